"""The values that a table is made of."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from cards.card import Cards
from cards.games.game import Game, Habits, Move
from cards.games.poker.blinds import Owed
from cards.tables.outcome import Exit

_COMPUTERS = [f"{beast}bot" for beast in "Fox Owl Cat Elk Yak Emu Bee Bat Eel Ram".split()]  # noqa: SIM905


class Presence(StrEnum):
    IN = "in"
    SITTING_OUT = "sitting out"
    LEFT = "left"


class Level(StrEnum):
    """How well computers play."""

    EASY = "easy"
    STRONG = "strong"


@dataclass(frozen=True, slots=True, kw_only=True)
class Purse:
    """A player's chips, as of the end of the last deal."""

    chips: int = 0
    bought: int = 0
    owes: Owed = Owed.NOTHING


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A player's part in the game as a whole, from which its outcome is worked out."""

    agreed: bool = True  # false if the terms have changed since they joined
    stands_in: int | None = None  # the seat of a match that they took over after it began
    out: int | None = None  # of a tournament: 1 for the first to go, and so on
    gave_up: Exit | None = None  # why a contest went on without them. Coming back leaves it set.
    helped: bool = False  # whether they have used Hint or Undo
    offers_end: int = 0  # the deal until whose end they would call the contest off


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """A player's next move, and how their latest went."""

    number: int = 0  # stays the same through a turn of several moves, such as a draw and a discard
    decision: int = 0  # the number that their next move must carry
    picked: Cards = ()  # for that move, if it takes several cards. Only they may see these.
    early: int | None = None  # the betting round in which they asked to check or fold in advance
    skips_forced: bool = False  # whether a move that leaves them no choice is made for them
    missed: int = 0  # time-outs in a row
    done_for: str = ""  # the kind of move last made for them: at a time-out, or a forced one
    moved_in: int = 0  # the number of the deal in which they last chose a move
    moved_at: int = 0  # the game's `progress` just before that move


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    """A person or a computer at a table."""

    id: int  # negative for a computer, or a person who has asked to be forgotten
    name: str
    computer: bool = False
    presence: Presence = Presence.IN
    removed: bool = False  # by the host, which takes effect after the deal in play
    dealt: bool = False  # whether they have ever been dealt in at this table
    purse: Purse = Purse()
    entry: Entry = Entry()
    turn: Turn = Turn()
    habits: Habits = field(default_factory=dict)

    @property
    def forgotten(self) -> bool:
        return self.id < 0 and not self.computer

    @property
    def present(self) -> bool:
        """Whether this is a person whom the table waits for."""
        return self.presence is Presence.IN and not self.computer

    def with_purse(self, **changes: Any) -> Self:
        return replace(self, purse=replace(self.purse, **changes))

    def with_entry(self, **changes: Any) -> Self:
        return replace(self, entry=replace(self.entry, **changes))

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def back(self) -> Self:
        """The player as present again, with their time-outs wiped out."""
        if self.presence is Presence.IN and not (self.turn.missed or self.turn.done_for):
            return self
        return replace(self.with_turn(missed=0, done_for=""), presence=Presence.IN)


Players = tuple[Player, ...]


def new_computer(players: Players) -> Player:
    """One with an id and, if there is one left, a name that none of these players has."""
    taken = {player.name for player in players}
    name = next((name for name in _COMPUTERS if name not in taken), _COMPUTERS[0])
    number = min((player.id for player in players if player.computer), default=0) - 1
    return Player(id=number, name=name, computer=True)


@dataclass(frozen=True, slots=True)
class Deal:
    """A game and who is in it. It names nobody, so histories hold nothing personal."""

    number: int
    lineup: tuple[int, ...]  # for each seat, its index in the table's players
    game: Game

    def seat_of(self, index: int | None) -> int | None:
        return self.lineup.index(index) if index in self.lineup else None

    def seen_by(self, index: int | None) -> Self:
        return replace(self, game=self.game.seen_by(self.seat_of(index)))


@dataclass(frozen=True, slots=True)
class Sponsor:
    """Another feature, such as an event, that has set up a table and wants its outcome.

    It decides who plays and for how long, so the table has no host's controls and no rematch.
    """

    kind: str
    id: int  # which of that kind, in the feature's own terms
    in_channel: bool = False  # whether the table has a public message


@dataclass(frozen=True, slots=True)
class Thought:
    """A move worked out for a player."""

    player: Player
    move: Move


@dataclass(frozen=True, slots=True)
class Result:
    """What one deal, match or tournament adds to a player's row on a leaderboard."""

    board: str
    player: Player
    score: float
    won: bool
