"""Ranges with too many deals to count: a random sample of the deals.

Throwing out the deals in which two hands clash would leave almost none when the ranges overlap. So
each player in turn gets one of the hands that still fit. That favours the deals in which few hands
fitted. Rejection sampling corrects it: a deal is kept with a chance in proportion to its number of
choices. In a weighted range, a hand counts for as many choices as its weight.

The chance is 1 for the most choices that the sample met. A deal with more, too rare to be met, may
still matter, as when tiny weights are forced on somebody. So the margin allows for such deals.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import comb

import numpy as np
from numpy.typing import NDArray

from cards.errors import CardsError
from cards.poker.arrays import ONE_SUIT, Ints, bits, patterns_of, tables, tally, uneven
from cards.poker.results import Equity, SampledEquity, Tally
from cards.words import say

TRIES = 60_000
_MOST_UNMET = 0.1  # the widest margin allowed for deals too rare to be met, as a share of the pot
_AT_ONCE = 3_000
_CARD_BITS = 1 << np.arange(52)[:, None]


def _pick(weights: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """From [card, deal] weights: a card for each deal, as likely as its weight, and the totals."""
    running = weights.astype(np.int16 if weights.itemsize == 1 else np.int64)
    for card in range(1, 52):  # several times quicker than cumsum down a column
        running[card] += running[card - 1]
    mark = rng.integers(np.maximum(running[-1], 1), dtype=running.dtype)
    return (running[:-1] <= mark).sum(axis=0, dtype=np.int8).astype(int), running[-1]


def _pick_evenly(hands: Ints, free: Ints, rng: np.random.Generator) -> tuple[Ints, Ints, Ints]:
    """For each deal's `free` cards: the two cards of a hand that fits, and how many hands did."""
    partners = np.zeros(52, int)  # for each first card, a bit for each second card
    np.bitwise_or.at(partners, hands[:, 0], 1 << hands[:, 1])
    starting_with = np.bitwise_count(partners[:, None] & free) * (_CARD_BITS & free != 0)
    first, fitting = _pick(starting_with, rng)
    second, _ = _pick(_CARD_BITS & (partners[first] & free) != 0, rng)
    return first, second, fitting


def _pick_by_weight(
    hands: Ints, weights: Ints, free: Ints, rng: np.random.Generator
) -> tuple[Ints, Ints, Ints]:
    """As `_pick_evenly`, with each hand counted by its weight."""
    table = np.zeros((52, 52))  # floats multiply faster, and are exact at this size
    table[hands[:, 0], hands[:, 1]] = weights
    is_free = _CARD_BITS & free != 0
    first, fitting = _pick(table @ is_free * is_free, rng)
    second, _ = _pick(table.T[:, first] * is_free, rng)
    return first, second, fitting


def _deal_ranges(
    ranges: Sequence[Ints], weights: Sequence[Ints], rng: np.random.Generator
) -> tuple[Ints, NDArray[np.floating]]:
    """[deal, card] numbers, and for each deal the product of its players' numbers of choices."""
    free, choices = np.full(_AT_ONCE, _CARD_BITS.sum()), np.ones(_AT_ONCE)
    cards = np.zeros((_AT_ONCE, 2 * len(ranges)), int)
    for seat, hands in enumerate(ranges):
        if uneven(weights[seat]):
            first, second, fitting = _pick_by_weight(hands, weights[seat], free, rng)
        else:
            first, second, fitting = _pick_evenly(hands, free, rng)
        cards[:, 2 * seat], cards[:, 2 * seat + 1] = first, second
        free &= ~(1 << first | 1 << second)
        choices *= fitting
    return cards, choices


def _most_choices(ranges: Sequence[Ints], weights: Sequence[Ints]) -> float:
    """A number of choices that no deal can pass: each player's hands, less those surely blocked."""
    most = 1.0
    for seat, hands in enumerate(ranges):
        table = np.zeros((52, 52))
        table[hands[:, 0], hands[:, 1]] = weights[seat] if uneven(weights[seat]) else 1
        table += table.T
        blocks = table.sum(axis=1)  # by card
        # Two cards that are out may block the same hand, so each counts only half of such hands.
        alone = blocks - np.sort(table)[:, 53 - 2 * seat :].sum(axis=1) / 2
        by_all = sum(alone[earlier].sum(axis=1).min() for earlier in ranges[:seat])
        by_one = [(blocks[e].sum(axis=1) - table[e[:, 0], e[:, 1]]).min() for e in ranges[:seat]]
        most *= table.sum() / 2 - max([by_all, *by_one])
    return most


def _without_random(ranges: Sequence[Ints], weights: Sequence[Ints], board: Ints) -> Sequence[Ints]:
    """The ranges, without those at the end that are any two cards, with no weights."""
    known = [hands[0] for hands in ranges if len(hands) == 1]
    gone = bits(np.unique(np.concatenate([board, *known])))
    any_two = comb(52 - int(gone).bit_count(), 2)
    while ranges and np.count_nonzero(bits(ranges[-1]) & gone == 0) == any_two:
        if uneven(weights[len(ranges) - 1]):
            break
        ranges = ranges[:-1]
    return ranges


def _deal_any(cards: Ints, more: int, rng: np.random.Generator) -> Ints:
    """Each row of cards, and then `more` from the rest of the deck."""
    used, columns = bits(cards), [cards]
    for _ in range(more):
        card, again = np.zeros(len(cards), int), np.arange(len(cards))
        while len(again):
            card[again] = rng.integers(52, size=len(again))
            again = again[used[again] >> card[again] & 1 == 1]
        used |= 1 << card
        columns.append(card)
    return np.column_stack(columns)


def _showdown(holes: Sequence[Ints], boards: Ints) -> list[Tally]:
    patterns, on_board, strengths = patterns_of(boards), bits(boards), []
    for hole in holes:
        best = tables().unsuited[hole[:, 0] % 13, hole[:, 1] % 13, patterns]
        seven = on_board | 1 << hole[:, 0] | 1 << hole[:, 1]
        for suit in range(4):
            best = np.maximum(best, tables().flush[seven >> 13 * suit & ONE_SUIT])
        strengths.append(best)
    return tally(np.array(strengths), np.ones(len(boards), int))


def count(ranges: Sequence[Ints], weights: Sequence[Ints], board: Ints) -> list[Equity] | None:
    """Each range's equity, or None if no deal was found. Give the narrowest range first."""
    rng = np.random.default_rng(0)  # so that a question always gets the same answer
    # Whoever may hold any two cards has as many choices in every deal, and is dealt with the board.
    limited = _without_random(ranges, weights, board)
    batches = [_deal_ranges(limited, weights, rng) for _ in range(TRIES // _AT_ONCE)]
    cards, choices = map(np.concatenate, zip(*batches, strict=True))
    if not choices.any():
        return None
    # At 95% confidence, what is never met in n tries has a chance of under 3 in n.
    unmet = float(3 * _most_choices(limited, weights) / choices.sum())
    if unmet > _MOST_UNMET:
        raise CardsError(
            say(
                "Those ranges fight over the same cards too much for me to give fair odds. "
                "Leave out any tiny weights, widen a range, or take a player out."
            )
        )
    cards = cards[rng.random(TRIES) * choices.max() < choices]
    cards = np.hstack([np.tile(board, (len(cards), 1)), cards])
    cards = _deal_any(cards, 5 + 2 * len(ranges) - cards.shape[1], rng)
    dealt = np.roll(cards, -len(board), axis=1)
    tallies = _showdown(np.hsplit(dealt[:, :-5], len(ranges)), dealt[:, -5:])
    return [replace(SampledEquity.of(each), _unmet=unmet) for each in tallies]
