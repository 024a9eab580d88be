"""What happened in a hand of cribbage, for a message or a plain-text history."""

from collections.abc import Sequence

from bot.views.text import Show
from cards.cribbage import pegging
from cards.cribbage.scoring import Rules, score_as
from cards.cribbage.words import count_aloud
from cards.english import listed
from cards.games.cribbage.rules import DOUBLE_SKUNK_LINE, SKUNK_LINE, Crib, Step
from cards.games.game import Event


def is_show(event: Event) -> bool:
    return event.kind in (Step.SHOW, Step.CRIB)


def told(event: Event, names: Sequence[str], show: Show) -> str:
    name, cards = names[event.seat], event.cards
    match event.kind:
        case Step.CUT:
            return f"{name} cuts {show(cards)}"
        case Step.STARTER:
            return f"The starter is {show(cards)}" + f": two for his heels to {name}" * bool(
                event.amount
            )
        case Step.PLAY:
            played = f"{name} plays {show(cards[-1:])} for a count of {pegging.count(cards)}"
            return f"{played}: {count_aloud(pegging.pegs(cards), show)}" if event.amount else played
        case Step.GO:
            return f"{name} says go"
        case Step.PEG_GO:
            return f"{name} pegs one for the go"
        case Step.LAST_CARD:
            return f"{name} pegs one for last card"
    return ": ".join(shown(event, names, show, each_combo=False))


def shown(event: Event, names: Sequence[str], show: Show, each_combo: bool) -> tuple[str, str]:
    """What a hand or the crib scored, and its count."""
    rules, where = (Rules.CRIB, "the crib") if event.kind == Step.CRIB else (Rules.STANDARD, "hand")
    scored = f"{names[event.seat]} scores {event.amount} in {where} {show(event.cards[:4])}"
    return scored, count_aloud(score_as(event.cards, rules).combos, show if each_combo else None)


def sides(game: Crib, names: Sequence[str]) -> list[str]:
    return [
        listed(name for seat, name in enumerate(names) if game.side(seat) == side)
        for side in range(len(game.front))
    ]


def skunk(points: int) -> str | None:
    return (
        "double skunked"
        if points < DOUBLE_SKUNK_LINE
        else "skunked"
        if points < SKUNK_LINE
        else None
    )


def history(game: Crib, names: Sequence[str], number: int, show: Show) -> str:
    laid = [
        f"{names[seat]} lays away {show(cards)}" for seat, cards in enumerate(game.laid) if cards
    ]
    cuts = [told(event, names, show) for event in game.log if event.kind == Step.CUT]
    rest = [told(event, names, show) for event in game.log if event.kind != Step.CUT]
    pegs = ", ".join(
        f"{side} {points}" for side, points in zip(sides(game, names), game.front, strict=True)
    )
    return "\n".join(
        [f"Hand {number}, dealt by {names[game.dealer]}", *cuts, *laid, *rest, f"Score: {pegs}", ""]
    )
