"""The computer counts the cards played, and keeps the hand that is easiest to be rid of.

A set is cards of one rank, and it holds the pile if nobody beats it, which wins the next lead. A
set that will be beaten uses up a lead or a turn. So each set is a burden, and the less of one the
likelier it is to hold.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import comb
from random import Random
from typing import NamedTuple

from cards.card import Cards, Rank
from cards.games.dealt_out import by_rank
from cards.games.game import Habits, Move
from cards.games.president.rules import GIVE, PASS, PLAY, President

_SURE = 0.85  # a chance of holding the pile that a plan can rest on
_LEAD = 0.9  # what having the lead is worth, in low sets
_HOLDS = 1.0  # what a set that is sure to hold is worth
_HEIGHT = 0.8  # how much easier the highest rank is to be rid of than the lowest
_HURRY = 0.25  # what it is worth to play at all, rather than sit out the pile


class Reason(Enum):
    ONLY_MOVE = auto()
    GOES_OUT = auto()
    RUNS_OUT = auto()  # it should hold the pile, and so should all but one of the sets left
    HARDEST = auto()  # the set that is hardest to be rid of
    TAKES_LEAD = auto()
    CHEAPEST = auto()
    SAVES = auto()
    LEAST_MISSED = auto()


class Advice(NamedTuple):
    move: Move
    reason: Reason


class _Counter:
    """The chance that a set holds the pile, from the cards that this seat has not seen."""

    def __init__(self, game: President, seat: int) -> None:
        self._game, self._seat = game, seat
        played = (card for event in game.log if event.kind == PLAY for card in event.cards)
        seen = Counter(card.rank for card in (*played, *game.hands[seat]))
        self._unseen = sorted((game.strength(rank), 4 - seen[rank]) for rank in Rank)
        self._rivals = {s: count for s, count in enumerate(game.counts) if count and s != seat}
        self._known: dict[tuple[Rank, int], float] = {}

    def holds(self, rank: Rank, size: int, passed: Sequence[int] = ()) -> float:
        total, chance = sum(self._rivals.values()), 1.0
        rivals = [count for seat, count in self._rivals.items() if seat not in passed]
        for _, left in self._unseen[self._game.strength(rank) + 1 :]:
            if left >= size:
                ways = sum(
                    comb(held, got) * comb(total - held, left - got)
                    for held in rivals
                    for got in range(size, left + 1)
                )
                chance *= max(0, 1 - ways / comb(total, left))
        return chance

    def burden(self, rank: Rank, size: int) -> float:
        """Of a set that is kept. High cards may be played one at a time, to hold more piles."""
        if not size:
            return 0
        if (rank, size) not in self._known:
            height = _HEIGHT * self._game.strength(rank) / (len(Rank) - 1)
            whole = 1 - height - _HOLDS * self.holds(rank, size)
            parts = (self.burden(rank, n) + self.burden(rank, size - n) for n in range(1, size))
            self._known[rank, size] = min([whole, *parts])
        return self._known[rank, size]

    def relief(self, sets: Mapping[Rank, Cards], cards: Cards) -> float:
        """How much lighter the hand is without these cards."""
        return sum(
            self.burden(rank, len(sets[rank])) - self.burden(rank, len(sets[rank]) - len(gone))
            for rank, gone in by_rank(cards).items()
        )


def advice(game: President, seat: int) -> Advice:
    legal, sets, count = game.legal(seat), by_rank(game.hands[seat]), _Counter(game, seat)
    if game.swapping:
        return Advice(max(legal, key=lambda m: count.relief(sets, m.cards)), Reason.LEAST_MISSED)
    plays = [move for move in legal if move.kind == PLAY]
    if last := [move for move in plays if len(move.cards) == game.counts[seat]]:
        return Advice(last[0], Reason.GOES_OUT)
    if len(legal) == 1:
        return Advice(legal[0], Reason.ONLY_MOVE)
    holds = {m: count.holds(m.cards[0].rank, len(m.cards), game.passed) for m in plays}
    weak = {rank for rank, cards in sets.items() if count.holds(rank, len(cards)) < _SURE}
    for move in sorted(plays, key=lambda move: -len(move.cards)):
        rank = move.cards[0].rank
        left = len(sets[rank]) - len(move.cards)
        weak_left = len(weak - {rank}) + (left and count.holds(rank, left) < _SURE)
        if holds[move] >= _SURE and weak_left <= 1:
            return Advice(move, Reason.RUNS_OUT)
    if not game.to_beat:
        whole = [move for move in plays if move.cards == sets[move.cards[0].rank]]
        return Advice(max(whole, key=lambda move: count.relief(sets, move.cards)), Reason.HARDEST)
    gains = {move: count.relief(sets, move.cards) + _LEAD * holds[move] for move in plays}
    best = max(gains, key=gains.__getitem__)
    closest = min(held for other, held in enumerate(game.counts) if held and other != seat)
    if gains[best] + _HURRY + (closest <= 2) < 0:
        return Advice(Move(PASS), Reason.SAVES)
    return Advice(best, Reason.TAKES_LEAD if holds[best] >= _SURE else Reason.CHEAPEST)


def strong_move(
    game: President, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    return advice(game, seat).move


def easy_move(game: President, seat: int, rng: Random) -> Move:
    """Its lowest cards that will do, even if that breaks up a set."""
    if game.swapping:
        return Move(GIVE, cards=game.hands[seat][: game.owing[seat]])
    plays = [move for move in game.legal(seat) if move.kind == PLAY]
    return min(
        plays,
        key=lambda move: (game.strength(move.cards[0].rank), -len(move.cards)),
        default=Move(PASS),
    )
