"""The pauses before computers' moves, in games where many of them may move in a row."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from cards.games.game import Event

_LONGEST_PAUSE = 0.8
_LEAST_ROUND = 3  # moves that are made at the usual pace, even at a table of two


class Pace(NamedTuple):
    """The computers share `round_seconds` for one round of the table.

    If they go on for longer, as after a skip, each pause is `quickening` times the one before, so
    a person's wait has a limit.
    """

    round_seconds: float
    quickening: float

    def pause(self, turns: Iterable[Event[Any]], people: Collection[int], seats: int) -> float:
        """`turns` has an event for each turn taken, the latest first."""
        waited = 0
        for turn in turns:
            if turn.seat in people:
                break
            waited += 1
        moves = max(_LEAST_ROUND, seats - 1)
        usual = min(_LONGEST_PAUSE, self.round_seconds / moves)
        return usual * self.quickening ** max(0, waited + 1 - moves)
