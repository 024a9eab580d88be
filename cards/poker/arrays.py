"""Hand strengths as NumPy tables, for ranking many hands at once. Built on first use.

Ranks are 0 to 12 here. A pattern is a multiset of ranks, known by its index among those of its
size, and a mask has a bit for each rank held in one suit.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from cards.card import Card, Suit
from cards.poker.odds import WHOLE_POT
from cards.poker.ranking import as_strength, rank_flush, rank_unsuited

Ints = NDArray[np.integer]
Tally = tuple[int, int, int, int]
"""A hand's wins, ties and pots won (in parts of WHOLE_POT), and the number of boards."""

POWERS = 7 ** np.arange(13)
SUITS = list(Suit)


@dataclass(frozen=True)
class Tables:
    boards: Ints  # the 6,175 five-card patterns, as their ranks
    keys: Ints  # and as their sums of POWERS, ascending
    unsuited: Ints  # [hole rank, hole rank, board pattern] -> strength, if there is no flush
    flush: Ints  # [mask] -> strength, or 0 with under five cards

    def pattern(self, keys: Ints) -> Ints:
        return np.searchsorted(self.keys, keys)


def rank_and_suit(card: Card) -> tuple[int, int]:
    return card.rank - 2, SUITS.index(card.suit)


def _add_a_card(keys: Ints, strengths: Ints) -> tuple[Ints, Ints, Ints]:
    """A hand is as strong as the best of the hands that are one card short of it."""
    grown, index = np.unique((POWERS[:, None] + keys).ravel(), return_inverse=True)
    best = np.zeros(len(grown), np.int32)
    np.maximum.at(best, index, np.tile(strengths, 13))
    return grown, best, index.reshape(13, -1)


@cache
def tables() -> Tables:
    fives = [p for p in combinations_with_replacement(range(2, 15), 5) if p[0] != p[4]]
    fives.sort(key=lambda ranks: ranks[::-1])
    boards = np.array(fives) - 2
    keys = POWERS[boards].sum(axis=1)
    five = np.array([as_strength(rank_unsuited(ranks)) for ranks in fives], np.int32)
    keys_of_six, six, to_six = _add_a_card(keys, five)
    _, seven, to_seven = _add_a_card(keys_of_six, six)

    flush = np.zeros(1 << 13, np.int32)
    for size in (5, 6, 7):
        for ranks in combinations(range(2, 15), size):
            flush[sum(1 << rank for rank in ranks) >> 2] = as_strength(rank_flush(ranks))
    return Tables(boards, keys, np.ascontiguousarray(seven[to_seven][:, to_six]), flush)


def tally(strengths: Ints, weights: Ints) -> list[Tally]:
    """Count results from [hand, board] strengths, each board standing for `weights` boards."""
    leads = strengths == strengths.max(axis=0)
    winners = leads.sum(axis=0, dtype=np.uint8)
    alone = winners == 1
    wins = np.einsum("hb,b->h", leads, weights * alone)
    split = np.flatnonzero(~alone)
    tied, tied_weights = leads.take(split, axis=1), weights[split]
    ties = tied @ tied_weights
    pots = WHOLE_POT * wins + tied @ (tied_weights * WHOLE_POT // winners[split])
    boards = int(weights.sum())
    return [(int(w), int(t), int(p), boards) for w, t, p in zip(wins, ties, pots, strict=True)]
