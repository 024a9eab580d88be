"""An event as an immutable value. Entrants, sides and heats are known by their index."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from cards.games.game import Game, MatchGame, put
from cards.person import Person

MOST_ENTRANTS = 128


class Style(StrEnum):
    ROUNDS = "rounds"  # everybody plays every round, against those with like results
    KNOCKOUT = "knockout"
    TOURNAMENT = "tournament"  # poker, over several tables


class Finish(StrEnum):
    PLAYED = "played"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    MISSED = "missed"  # the bot was down when it should have started


class Status(StrEnum):
    IN = "in"  # which includes those who were knocked out in play
    LEFT = "left"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    rules: type[Game]
    style: Style
    seats: int  # at a full table
    pace: int  # the seconds for a turn
    minutes: int  # for a round, or for a level of the blinds
    rounds: int = 0  # how many, in `Style.ROUNDS`. With 0, the number of entrants decides.
    weekly: bool = False

    @property
    def sides(self) -> int:
        """How many sides meet at a full table."""
        return self.rules.sides(self.seats) if issubclass(self.rules, MatchGame) else self.seats

    @property
    def team(self) -> int:
        """How many players make a side."""
        return self.seats // self.sides

    @property
    def least(self) -> int:
        """The fewest entrants with whom it can start: enough for one table."""
        return self.seats if self.team > 1 else self.rules.sizes[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    id: int  # 0 once they have been forgotten
    name: str
    status: Status = Status.IN
    partner: int = 0  # the id of whom they have asked for. It takes both to make a pair.
    away: bool = False  # they missed their last turn, so their next table does not wait for them

    @property
    def gone(self) -> bool:
        return self.status is not Status.IN


@dataclass(frozen=True, slots=True, kw_only=True)
class Heat:
    """One table of a round. A side that is alone in its heat has a bye."""

    sides: tuple[int | None, ...] = ()  # None is a computer. In poker, stacks name their heat.
    without: tuple[int, ...] = ()  # the partners who had gone when it was drawn
    table: int = 0  # its id, once it has been opened
    points: tuple[float, ...] | None = None  # of each side, once it is over

    @property
    def over(self) -> bool:
        return self.points is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class Stack:
    """An entrant's part in a poker tournament, as of their last finished hand."""

    chips: int
    heat: int
    waited: int  # hands since their last big blind
    arrived: int = 0  # higher for whoever came to their table later
    has_acted: bool = False  # whether they have ever made a move themselves
    out: int | None = None  # 1 for the first to go, and so on


@dataclass(frozen=True, slots=True)
class Standing:
    """A side's line in the standings. Sides that tie share a place."""

    place: int
    people: tuple[Entrant, ...]
    score: float | None  # points or chips, where the style has any
    playing: bool  # whether they are still in


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    terms: Terms
    organiser: Person
    start: float
    reminded: bool = False
    empty_weeks: int = 0  # how many of a weekly series have been called off in a row before it
    entrants: tuple[Entrant, ...] = ()  # once it has started, each keeps their index for good
    barred: tuple[int, ...] = ()  # the ids of those who were removed
    sides: tuple[tuple[int, ...], ...] = ()  # of a match game, in the order of the draw
    rounds: tuple[tuple[Heat, ...], ...] = ()  # poker has one, which lasts to the end
    next_round: float | None = None  # when it is dealt, during the pause between two
    stacks: tuple[Stack, ...] = ()  # of each entrant, in poker
    played: float = 0  # the seconds on the clock of the blinds
    finish: Finish | None = None

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    @property
    def heats(self) -> tuple[Heat, ...]:
        """Those of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def open_heats(self) -> list[int]:
        return [number for number, heat in enumerate(self.heats) if not heat.over]

    def index_of(self, who: int) -> int | None:
        return next((at for at, each in enumerate(self.entrants) if each.id == who), None)

    def entrant(self, who: int) -> Entrant | None:
        return next((each for each in self.entrants if each.id == who), None)

    def heat_at(self, table: int) -> int | None:
        """Which of the open heats is played at this table."""
        return next((at for at in self.open_heats if self.heats[at].table == table), None)

    def with_entrant(self, at: int, **changes: Any) -> Self:
        return replace(self, entrants=put(self.entrants, at, replace(self.entrants[at], **changes)))

    def with_stack(self, at: int, **changes: Any) -> Self:
        return replace(self, stacks=put(self.stacks, at, replace(self.stacks[at], **changes)))

    def with_heat(self, at: int, **changes: Any) -> Self:
        heats = put(self.heats, at, replace(self.heats[at], **changes))
        return replace(self, rounds=(*self.rounds[:-1], heats))
