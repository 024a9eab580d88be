"""What people made of a day's deal."""

from dataclasses import dataclass

from cards.daily.days import Day
from cards.daily.plays import Play
from cards.person import Person


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    person: Person
    table_id: int
    play: Play
    finished: float | None = None  # when. None while it is open, or if they gave it up.
    streak: int = 0  # the days in a row that they have finished, with this one
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # people who tie share one
    person: Person
    score: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Standings:
    """The ranking of those who finished before the day ended."""

    top: tuple[Standing, ...]  # of people who tie, whoever finished first is first
    own: Standing | None
    players: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """All that somebody may know once their attempt is over."""

    day: Day
    attempt: Attempt
    par: Play
    standings: Standings
    leader: Play | None
    streak: int  # as it stands now
