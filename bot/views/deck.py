"""Deals and draws from the channel's deck."""

from collections import Counter
from collections.abc import Sequence

from bot.views.pictures import hands as picture
from bot.views.reply import Button, File, Picture, Reply, button_id, first_that_fits, lines, rows
from bot.views.text import bold, cards_left, in_signs, in_words, named
from cards import Card, poker
from cards.card import Cards
from cards.deck import NEW_DECK, Deal
from cards.english import counted, listed
from cards.poker.ranking import making
from cards.poker.words import deal_blocks, verdict
from cards.rounds import Round

MOST_SHOWN = 10


def pictured(hands: Sequence[Sequence[Card | None]], marked: Sequence[Cards] = ()) -> Picture:
    alt = "; ".join(in_words(filter(None, hand)) or "cards face down" for hand in hands)
    return Picture.of(picture.draw, hands, marked, 2 if len(hands) > 5 else 1, alt=alt)


def _spread(cards: Sequence[Card | None]) -> Picture:
    across = 7 if len(cards) <= 21 else 11
    spread = [cards[at : at + across] for at in range(0, len(cards), across)]
    return Picture.of(picture.draw, spread, alt=in_words(filter(None, cards)) or "Cards face down")


def one_hand(name: str, dealt: Deal) -> Reply:
    (hand,) = dealt.hands
    result = poker.evaluate(hand)
    text = lines(
        NEW_DECK if dealt.new_deck else None,
        f"{bold(name)} dealt {named(result)}",
        in_words(hand),
        cards_left(len(dealt.rest)),
    )
    return Reply(text, pictured([hand], [making(result)]), rows([Button("Deal me one", "deal")]))


def several_hands(name: str, deals: Sequence[Deal]) -> Reply:
    hands = [dealt.hands[0] for dealt in deals]
    results = list(map(poker.evaluate, hands))
    heading, footing = f"{bold(name)} dealt {len(hands):,} hands.", cards_left(len(deals[-1].rest))
    if len(hands) <= MOST_SHOWN:
        body = [
            lines(
                NEW_DECK if dealt.new_deck else None, f"Hand {n} · {named(result)}", in_words(hand)
            )
            for n, (dealt, hand, result) in enumerate(zip(deals, hands, results, strict=True), 1)
        ]
        return Reply(lines(heading, *body, footing), pictured(hands, list(map(making, results))))

    tally = sorted(Counter(result.category for result in results).items(), reverse=True)
    best, decks = max(results), sum(dealt.new_deck for dealt in deals)
    text = lines(
        heading,
        NEW_DECK + (f" ({decks} times)" if decks > 1 else ""),
        *(f"• {category}: {count:,}" for category, count in tally),
        f"The best is hand {results.index(best) + 1}, {named(best)}",
        in_words(best.cards),
        footing,
    )
    report = File("hands.txt", "".join(deal_blocks(deals)).encode())
    return Reply(text, pictured([best.cards], [making(best)]), files=(report,))


def _round_of(held: Round, round_id: int, heading: str | None, footing: str | None) -> Reply:
    """A round as everybody may see it. Face-down hands must already be empty."""
    names = [f"<@{holding.player}>" for holding in held.holdings]
    hands = [holding.cards for holding in held.holdings]
    results = [poker.evaluate(hand) if hand and held.scored else None for hand in hands]
    hidden = [name for name, hand in zip(names, hands, strict=True) if not hand]
    outcome = None
    if len(hands) > 1:
        shown = [result for result in results if result]
        outcome = (
            f"Waiting for {listed(hidden)} to show." if hidden else f"🏆 {verdict(names, shown)}"
        )

    def text(brief: bool) -> str:
        body = []
        for name, hand, result in zip(names, hands, results, strict=True):
            made = named(result) if result else counted(held.size, "card")
            body += [f"{name} · {made}{'' if hand else ' face down'}"]
            body += [in_signs(hand) if brief else in_words(hand)] if hand else []
        return lines(heading, *body, outcome, footing)

    faces: list[Sequence[Card | None]] = [hand or [None] * held.size for hand in hands]
    marked = [making(result) if result else () for result in results]
    buttons = [
        Button("My cards", button_id("peek", round_id), "primary"),
        Button("Show", button_id("show", round_id)),
    ]
    drawing = pictured(faces, marked) if held.scored else _spread(faces[0])
    return Reply(first_that_fits(text(False), text(True)), drawing, rows(buttons if hidden else []))


def dealt_round(name: str, dealt: Deal, held: Round, round_id: int) -> Reply:
    heading = lines(NEW_DECK if dealt.new_deck else None, f"{bold(name)} dealt a round.")
    return _round_of(held, round_id, heading, cards_left(len(dealt.rest)))


def shown(before: str, held: Round, round_id: int) -> Reply:
    """A round after somebody shows, under the heading that its message had `before`."""
    return _round_of(held, round_id, before.partition("\n<@")[0], None)


def drawn(name: str, held: Round, round_id: int, left: int) -> Reply:
    if cards := held.holdings[0].cards:
        return Reply(
            lines(f"{bold(name)} drew {in_words(cards)}", cards_left(left)), _spread(cards)
        )
    return _round_of(held, round_id, f"{bold(name)} drew from the deck.", cards_left(left))


def own_cards(cards: Cards, scored: bool) -> Reply:
    if not scored:
        return Reply(f"Your cards: {in_words(cards)}", _spread(cards), private=True)
    result = poker.evaluate(cards)
    text = lines(f"You have {named(result)}", in_words(cards))
    return Reply(text, pictured([cards], [making(result)]), private=True)


def too_few(message: str) -> Reply:
    buttons = rows([Button("Shuffle", "shuffle", "primary")])
    return Reply(f"{message} Draw fewer, or shuffle a new deck of 52.", rows=buttons, private=True)


def remaining(left: int) -> Reply:
    return Reply(f"{counted(left, 'card')} left in the deck.")


def shuffled(name: str) -> Reply:
    return Reply(lines(f"{bold(name)} shuffled a new deck.", cards_left(52)))
