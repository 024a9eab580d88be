"""The play: what a card scores as it is laid on the count."""

from itertools import takewhile

from cards.card import Card, Cards
from cards.cribbage.scoring import Combo, Kind, is_run, value

LIMIT = 31


def count(pile: Cards) -> int:
    """What the cards laid since the count last started add up to."""
    return sum(map(value, pile))


def playable(hand: Cards, pile: Cards) -> list[Card]:
    """The cards of `hand` that would not take the count past 31."""
    room = LIMIT - count(pile)
    return [card for card in hand if value(card) <= room]


def pegs(pile: Cards) -> list[Combo]:
    """What the last card of `pile` scores, leaving out the point for a go."""
    combos = []
    if kind := {15: Kind.FIFTEEN, LIMIT: Kind.THIRTY_ONE}.get(count(pile)):
        combos.append(Combo(kind, pile, 2))
    alike = len(list(takewhile(lambda card: card.rank is pile[-1].rank, reversed(pile))))
    if alike > 1:
        combos.append(Combo(Kind.PAIR, pile[-alike:], alike * (alike - 1)))
    if size := next((n for n in range(len(pile), 2, -1) if is_run(pile[-n:])), 0):
        combos.append(Combo(Kind.RUN, pile[-size:], size))
    return combos


def points(pile: Cards) -> int:
    """The total of `pegs`."""
    return sum(combo.points for combo in pegs(pile))
