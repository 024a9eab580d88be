"""One hand against unknown hands: every deal where there are few, and a sample otherwise."""

from collections.abc import Iterable
from itertools import combinations
from math import sqrt

import numpy as np

from cards.card import Card, Cards, unseen
from cards.poker.arrays import POWERS, Ints, Tally, rank_and_suit, tables, tally

SAMPLES = 40_000


def _numbers(cards: Iterable[Card]) -> Ints:
    return np.array([13 * suit + rank for rank, suit in map(rank_and_suit, cards)], dtype=int)


def _every_deal(deck: Ints, to_come: int) -> Ints:
    """Rows of the river, if it is still to come, and one opponent's cards."""
    pairs = np.array(list(combinations(deck, 2)))
    if not to_come:
        return pairs
    return np.vstack(
        [np.insert(pairs[(pairs != card).all(axis=1)], 0, card, axis=1) for card in deck]
    )


def _sample(deck: Ints, size: int) -> Ints:
    rng = np.random.default_rng(0)  # so that a question always gets the same answer
    decks, rows = np.tile(deck.astype(np.int8), (SAMPLES, 1)), np.arange(SAMPLES)
    for top in range(size):
        picks = rng.integers(top, len(deck), SAMPLES)
        decks[rows, picks], decks[:, top] = decks[:, top].copy(), decks[rows, picks]
    return decks[:, :size].astype(int)


def count(hand: Cards, board: Cards, opponents: int) -> tuple[Tally, float]:
    """The hand's results, and the margin of its share at 95% confidence (0 if exact)."""
    deck, to_come = _numbers(unseen(hand + board)), 5 - len(board)
    exact = opponents == 1 and to_come <= 1
    dealt = _every_deal(deck, to_come) if exact else _sample(deck, to_come + 2 * opponents)
    rows = len(dealt)
    boards = np.hstack([np.tile(_numbers(board), (rows, 1)), dealt[:, :to_come]])
    holes = [np.tile(_numbers(hand), (rows, 1)), *np.hsplit(dealt[:, to_come:], opponents)]

    patterns = tables().pattern(POWERS[boards % 13].sum(axis=1))
    board_bits = (1 << boards).sum(axis=1)
    strengths = []
    for hole in holes:
        best = tables().unsuited[hole[:, 0] % 13, hole[:, 1] % 13, patterns]
        bits = board_bits | 1 << hole[:, 0] | 1 << hole[:, 1]
        for suit in range(4):
            best = np.maximum(best, tables().flush[bits >> 13 * suit & 0x1FFF])
        strengths.append(best)
    # A share lies between 0 and 1, so its standard deviation is at most a half.
    margin = 0.0 if exact else 1.96 * 0.5 / sqrt(rows)
    return tally(np.array(strengths), np.ones(rows, int))[0], margin
