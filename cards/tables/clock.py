"""A table's clock: how long each turn has lasted, and the breaks that players take.

It counts seconds that it is told have passed, and knows nothing of the time of day.

A break does not stop the game. It stops the clock of each person until the time that they were
told, or until they say that they are back, so nobody can take back time that another was promised.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
_SLOW_TURN = 5 * MINUTE  # with a longer turn than this, nobody stays to watch the table
_TURNS_IN_RESERVE = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Break:
    """People are named by their index among the table's players."""

    taker: int  # who asked for it, and pays for it
    length: float
    left: float
    away: tuple[int, ...]  # whose clocks it still stops
    # Who has not agreed to it. It is free once there are none. If there was nobody to ask, or one
    # of them has left the table, the taker is listed instead, so that it never becomes free.
    unasked: tuple[int, ...]

    def asks(self, player: int | None) -> bool:
        return player in self.unasked and player != self.taker


@dataclass(frozen=True, slots=True, kw_only=True)
class Clock:
    pace: int  # the seconds for a turn
    played: float = 0  # since the first deal, without breaks and outages
    waited: float = 0  # since the game last went forward, or a lobby's terms were set
    # By seat, so that leaving and coming back does not start a turn again.
    used: Mapping[int, float] = field(default_factory=dict)
    spent: Mapping[int, float] = field(default_factory=dict)  # of each player's reserve
    breaks: tuple[Break, ...] = ()

    @property
    def slow(self) -> bool:
        """Whether turns are so long that players go away between them."""
        return self.pace > _SLOW_TURN

    @property
    def takes_days(self) -> bool:
        """Whether turns are so long that nobody means to finish today."""
        return self.pace >= HOUR

    def after(self, seconds: float, turns: Mapping[int, int]) -> Self:
        """The clock that much later. `turns` has the player at each seat whose time is running."""
        used = {
            seat: self.used.get(seat, 0) + max(0, seconds - self.away_for(player))
            for seat, player in turns.items()
        }
        return replace(
            self,
            played=self.played + max(0, seconds - self.break_left),
            waited=self.waited + seconds,
            used={**self.used, **used},
            breaks=tuple(replace(each, left=max(0, each.left - seconds)) for each in self.breaks),
        )

    # Turns

    def time_left(self, seat: int, player: int) -> float:
        """The seconds until this player runs out of time, if they do nothing."""
        return self.away_for(player) + max(0, self.pace - self.used.get(seat, 0))

    def with_whole_turn(self, seat: int) -> Self:
        used = {other: seconds for other, seconds in self.used.items() if other != seat}
        return replace(self, used=used)

    def with_shared_turn(self, seat: int, beside: int) -> Self:
        """A latecomer's turn ends with the others', so that joining delays nobody."""
        return replace(self, used={**self.used, seat: self.used.get(beside, 0)})

    def with_time_back(self, seconds: float, least: float) -> Self:
        """After an outage, each turn gets these seconds back, and has at least `least` left."""
        most = self.pace - least
        used = {seat: max(0, min(used - seconds, most)) for seat, used in self.used.items()}
        return replace(self, used=used, waited=0)

    # Breaks

    @property
    def full_reserve(self) -> int:
        """The seconds of breaks that each player may take at this table."""
        return 14 * DAY if self.takes_days else _TURNS_IN_RESERVE * max(MINUTE, self.pace)

    def reserve(self, player: int) -> float:
        return max(0, self.full_reserve - self.spent.get(player, 0))

    @property
    def break_left(self) -> float:
        return max((each.left for each in self.breaks), default=0)

    def away_for(self, player: int | None) -> float:
        """The seconds for which breaks still stop this player's clock."""
        return max((each.left for each in self.breaks if player in each.away), default=0)

    def with_break(self, taker: int, seconds: float, people: Iterable[int]) -> Self:
        """All of it comes out of the taker's reserve now, and what is not used is given back."""
        away = tuple(people)
        unasked = _without(away, taker) or (taker,)
        new = Break(taker=taker, length=seconds, left=seconds, away=away, unasked=unasked)
        return replace(self.charging(taker, seconds), breaks=(*self.breaks, new))

    def with_agreement(self, player: int) -> Self:
        breaks = (
            replace(each, unasked=_without(each.unasked, player)) if each.asks(player) else each
            for each in self.breaks
        )
        return replace(self, breaks=tuple(breaks))

    def with_return(self, player: int) -> Self:
        if not self.breaks:
            return self
        breaks = (replace(each, away=_without(each.away, player)) for each in self.breaks)
        return replace(self, breaks=tuple(breaks)).without_ended_breaks()

    def without_ended_breaks(self) -> Self:
        clock = self
        for each in self.breaks:
            if not each.left or not each.away:
                refund = each.left if each.unasked else each.length
                others = tuple(other for other in clock.breaks if other is not each)
                clock = replace(clock.charging(each.taker, -refund), breaks=others)
        return clock

    def charging(self, player: int, seconds: float) -> Self:
        return replace(self, spent={**self.spent, player: self.spent.get(player, 0) + seconds})

    def without_player(self, gone: int) -> Self:
        """The clock once a player is off the table's list, and those after them have moved up.

        Nobody who moves has been dealt in, so no break's `taker` changes.
        """

        def moved_up(players: Iterable[int]) -> tuple[int, ...]:
            return tuple(at - (at > gone) for at in players if at != gone)

        breaks = tuple(
            replace(
                each,
                away=moved_up(each.away),
                unasked=moved_up(each.taker if at == gone else at for at in each.unasked),
            )
            for each in self.breaks
        )
        spent = {at - (at > gone): seconds for at, seconds in self.spent.items() if at != gone}
        return replace(self, breaks=breaks, spent=spent)


def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(other for other in players if other != player)
