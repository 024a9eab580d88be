"""What every game offers. A game is one hand, as an immutable value: a move gives a new one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self, TypeVar

from cards.card import Cards
from cards.errors import CardsError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Move:
    kind: str
    amount: int = 0
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. The cards of a secret event are for its seat alone."""

    kind: str
    seat: int
    amount: int = 0
    cards: Cards = ()
    secret: bool = False


class Game(ABC):
    """Subclasses are frozen dataclasses, whose fields are the saved form."""

    title: ClassVar[str]
    sizes: ClassVar[range]
    default_timer: ClassVar[int] = 60
    name: str
    log: tuple[Event, ...]

    @property
    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now. Empty once the hand is over."""

    @abstractmethod
    def legal(self, seat: int) -> list[Move]:
        """The moves of a waiting seat. Of a range of amounts, the least and the most."""

    @abstractmethod
    def _apply(self, seat: int, move: Move, rng: Random) -> Self: ...

    @abstractmethod
    def seen_by(self, seat: int | None) -> Self:
        """The same hand without the cards that this seat, or a spectator, may not see."""

    @abstractmethod
    def computer_move(self, seat: int, rng: Random) -> Move:
        """A good move. Tables ask this of `seen_by(seat)`, so it cannot cheat."""

    def timeout_move(self, seat: int, rng: Random) -> Move:
        return self.computer_move(seat, rng)

    @property
    def over(self) -> bool:
        return not self.waiting

    def apply(self, seat: int, move: Move, rng: Random) -> Self:
        if seat not in self.waiting:
            raise CardsError("It is not your turn.")
        return self._apply(seat, move, rng)

    def _log_seen_by(self, seat: int | None) -> tuple[Event, ...]:
        return tuple(replace(e, cards=()) if e.secret and e.seat != seat else e for e in self.log)


class RingGame(Game):
    """Played for chips, by whoever is seated when a hand starts. The last seat has the button."""

    @classmethod
    @abstractmethod
    def start(cls, stacks: Sequence[int], blind: int, rng: Random) -> Self: ...

    @property
    @abstractmethod
    def stacks(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def winners(self) -> set[int]: ...

    @abstractmethod
    def leaving_move(self, seat: int) -> Move:
        """The move of a player who has left."""


class MatchGame(Game):
    """Played by the same seats, hand after hand, until a side wins."""

    @classmethod
    @abstractmethod
    def start(cls, players: int, rng: Random) -> Self: ...

    @abstractmethod
    def next_hand(self, rng: Random) -> Self: ...

    @classmethod
    def sides(cls, players: int) -> int:
        """Fewer than the players where there are partners. Seats join the sides in turn."""
        return players

    @abstractmethod
    def score(self, seat: int) -> int: ...

    @property
    @abstractmethod
    def decided(self) -> bool:
        """Whether the side with the highest score has won."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def clockwise(after: int, seats: int) -> list[int]:
    """Every seat, from the one after `after` round to `after` itself."""
    return [(after + step) % seats for step in range(1, seats + 1)]


def without(hand: Cards, cards: Cards) -> Cards:
    rest = tuple(card for card in hand if card not in cards)
    if len(rest) + len(cards) != len(hand):
        raise CardsError("Pick only cards that you hold, each once.")
    return rest


def only_own(hands: tuple[Cards, ...], seat: int | None) -> tuple[Cards, ...]:
    return tuple(hand if owner == seat else () for owner, hand in enumerate(hands))
