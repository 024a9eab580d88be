"""What happened in a hand of poker, for a message or a plain-text history."""

from collections.abc import Sequence

from bot.views.text import Show
from cards import poker
from cards.english import counted, listed
from cards.games.game import Event
from cards.games.poker.rules import Act, Poker
from cards.poker.words import decider, describe

STREETS = {3: "flop", 4: "turn", 5: "river"}
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def told(event: Event, names: Sequence[str], show: Show) -> str:
    name, amount = names[event.seat], event.amount
    match event.kind:
        case Act.BOARD:
            return f"{STREETS[amount]} {show(event.cards)}"
        case Act.EXCHANGE if amount:
            thrown = f" ({show(event.cards)})" if event.cards else ""
            return f"{name} exchanges {counted(amount, 'card')}{thrown}"
        case Act.SHOW:
            return f"{name} shows {show(event.cards)}"
    return (
        name
        + " "
        + {
            Act.BLIND: f"posts {amount:,}",
            Act.FOLD: "folds",
            Act.CHECK: "checks",
            Act.CALL: f"calls {amount:,}",
            Act.BET: f"bets {amount:,}",
            Act.RAISE: f"raises to {amount:,}",
            Act.RETURN: f"takes back {amount:,} uncalled",
            Act.EXCHANGE: "stands pat",
        }[Act(event.kind)]
    )


def shown_hands(game: Poker) -> dict[int, poker.Evaluation]:
    seats = game.betting.live if game.shown else ()
    return {seat: poker.evaluate(game.hands[seat] + game.board) for seat in seats}


def _pot_name(number: int, pots: int) -> str:
    if not number:
        return "the main pot" if pots > 1 else "the pot"
    return f"the {_ORDINALS[number - 1]} side pot" if pots > 2 else "the side pot"


def payouts(game: Poker, names: Sequence[str], show: Show) -> list[tuple[str, str]]:
    """For each pot: who won it with what, and why."""
    hands, outcomes = shown_hands(game), []
    for number, pot in enumerate(game.pots):
        which = _pot_name(number, len(game.pots))
        won = f"{names[pot.winners[0]]} wins {which} of {pot.chips:,}"
        if len(pot.winners) > 1:
            shares = listed(f"{names[seat]} ({chips:,})" for seat, chips in pot.shares.items())
            won = f"{shares} split {which} of {pot.chips:,}"
        if len(pot.contenders) == 1:
            outcomes.append(
                (won, "Everyone else folded." if not hands else "Nobody else was in it.")
            )
            continue
        best = hands[pot.winners[0]]
        beaten = [hands[seat] for seat in pot.contenders if seat not in pot.winners]
        why = "the same five ranks tie" if len(pot.winners) > 1 else decider(best, max(beaten))
        outcomes.append(
            (f"{won} with {best.category}: {describe(best)}", f"{show(best.cards)}: {why}.")
        )
    return outcomes


def history(game: Poker, names: Sequence[str], number: int, show: Show) -> str:
    held = zip(names, game.starting_stacks, game.hands, game.stacks, strict=True)
    seats = [
        f"{name}: {before:,} before, {after:,} after, held {show(hand) if hand else 'hidden cards'}"
        for name, before, hand, after in held
    ]
    events = [told(event, names, show) for event in game.log]
    results = [f"{won}. {why}" for won, why in payouts(game, names, show)]
    return "\n".join([f"Hand {number}, {names[-1]} on the button", *seats, *events, *results, ""])
