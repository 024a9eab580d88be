"""The values that a table is made of."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from cards.games.game import Game


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


class Presence(StrEnum):
    IN = "in"
    SITTING_OUT = "sitting out"
    LEFT = "left"


class Ending(StrEnum):
    ENDED = "ended"
    ABANDONED = "abandoned"
    WON = "won"
    FORFEIT = "forfeit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    id: int  # negative if it is nobody's account
    name: str
    computer: bool = False
    presence: Presence = Presence.IN
    chips: int = 0  # between hands
    bought: int = 0
    missed: int = 0  # time-outs in a row
    decision: int = 0  # the number that this player's next move must carry

    @property
    def forgotten(self) -> bool:
        return self.id < 0 and not self.computer


@dataclass(frozen=True, slots=True)
class Hand:
    """A game and who is in it. It names nobody, so histories hold nothing personal."""

    number: int
    players: tuple[int, ...]  # for each seat, its place in the table's players
    game: Game

    def seat_of(self, place: int | None) -> int | None:
        return self.players.index(place) if place in self.players else None

    def seen_by(self, place: int | None) -> Self:
        return replace(self, game=self.game.seen_by(self.seat_of(place)))


@dataclass(frozen=True, slots=True)
class Result:
    """What one hand or match adds to a player's standing."""

    player: Player
    chips: int
    won: bool


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    chips: int
    wins: int
    played: int
