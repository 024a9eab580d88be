"""How a computer pegs: it looks ahead to the next player's best reply, and its own answer."""

from collections import defaultdict
from math import comb

from cards.card import Card, Cards, Rank, unseen
from cards.cribbage.pegging import LIMIT, count, playable, points
from cards.cribbage.scoring import value
from cards.games.game import without


def _best_answer(hand: Cards, pile: Cards) -> int:
    return max((points((*pile, card)) for card in playable(hand, pile)), default=0)


def _outlook(hand: Cards, pile: Cards, hidden: Cards, rival_holds: int) -> float:
    """Our mean gain over the next two cards, if the rival makes the best reply it holds."""
    if count(pile) == LIMIT:
        return 0
    by_rank: dict[Rank, list[Card]] = defaultdict(list)
    for card in playable(hidden, pile):
        by_rank[card.rank].append(card)
    replies = [(points((*pile, cards[0])), cards) for cards in by_rank.values()]
    mean, left, lacks = 0.0, len(hidden), 1.0  # lacks: the chance of no better reply
    for loss, cards in sorted(replies, key=lambda reply: -reply[0]):
        left -= len(cards)
        lacks_this_too = comb(left, rival_holds) / comb(len(hidden), rival_holds)
        mean += (lacks - lacks_this_too) * (_best_answer(hand, (*pile, cards[0])) - loss)
        lacks = lacks_this_too
    return mean + lacks * (1 + _best_answer(hand, pile))  # the go is ours


def peg(hand: Cards, pile: Cards, seen: Cards, rival_holds: int) -> Card:
    hidden = tuple(unseen(seen))

    def worth(card: Card) -> tuple[float, int]:
        after = (*pile, card)
        outlook = _outlook(without(hand, (card,)), after, hidden, rival_holds)
        return points(after) + outlook, value(card)  # low cards are kept for the go

    return max(playable(hand, pile), key=worth)
