"""Three or more ranges, counted exactly where there are few enough ways to deal them."""

from collections.abc import Sequence

import numpy as np

from cards.poker import postflop, preflop
from cards.poker.arrays import Ints, added, bits, tally
from cards.poker.results import Tally

# Each limit is a few tenths of a second's work.
_MOST_PAIRINGS = 2_000_000
_MOST_PREFLOP_HANDS = 600
_MOST_SHOWN_HANDS = 80_000_000
_AT_ONCE = 200_000


def every_deal(ranges: Sequence[Ints]) -> Ints | None:
    """[deal, player] -> which hand of the range, with no card twice. None if there are too many."""
    deals, used = np.zeros((1, 0), np.int16), np.zeros(1, np.int64)
    for hands in map(bits, ranges):
        if len(deals) * len(hands) > _MOST_PAIRINGS:
            return None
        deal, hand = np.nonzero(used[:, None] & hands == 0)
        deals = np.column_stack([deals[deal], hand.astype(np.int16)])
        used = used[deal] | hands[hand]
    return deals


def _before_the_flop(ranges: Sequence[Ints], deals: Ints) -> list[Tally] | None:
    if deals.size > 24 * _MOST_PREFLOP_HANDS:  # four suits can be swapped in only 24 ways
        return None
    holes = np.stack([hands[deals[:, seat]] for seat, hands in enumerate(ranges)], axis=1)
    _, chosen, alike = np.unique(
        preflop.shapes(holes), axis=0, return_index=True, return_counts=True
    )
    if len(chosen) * len(ranges) > _MOST_PREFLOP_HANDS:
        return None
    return added(np.array([preflop.count(deal) for deal in holes[chosen]]) * alike[:, None, None])


def _after_the_flop(ranges: Sequence[Ints], deals: Ints, board: Ints) -> list[Tally] | None:
    boards = postflop.every_board(board)
    if deals.size * len(boards) > _MOST_SHOWN_HANDS:
        return None
    ranked = [postflop.strengths(hands, boards) for hands in ranges]
    parts, step = [], _AT_ONCE // len(boards)
    for start in range(0, len(deals), step):
        some = deals[start : start + step]
        shown = np.stack([table[some[:, seat]].ravel() for seat, table in enumerate(ranked)])
        shown = shown.compress(shown.all(axis=0), axis=1)
        parts.append(tally(shown, np.ones(shown.shape[1], int)))
    return added(parts)


def count(ranges: Sequence[Ints], deals: Ints, board: Ints) -> list[Tally] | None:
    """Each range's results over these deals and every board, or None if that would be slow."""
    return _after_the_flop(ranges, deals, board) if len(board) else _before_the_flop(ranges, deals)
