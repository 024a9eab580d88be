"""What every game offers. A game is one deal, as an immutable value: a move gives a new one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Self

from typing_extensions import TypeVar

from cards.card import Card, Suit
from cards.errors import CardsError
from cards.pieces import AnyCard
from cards.words import Message, say

T = TypeVar("T")
C = TypeVar("C", bound=AnyCard, default=Card)
"""The cards of a game's pack. A saved field must name it, since msgspec ignores the default."""
Habits = Mapping[str, float]
"""Tallies of how a player has been seen to play, by the game's own names. Empty at first."""
# Translators: a suit in a sentence, with no article, as in "you have no {suit}".
SUIT_NAMES = {
    Suit.SPADES: say("spades"),
    Suit.DIAMONDS: say("diamonds"),
    Suit.HEARTS: say("hearts"),
    Suit.CLUBS: say("clubs"),
}


@dataclass(frozen=True, slots=True)
class Move(Generic[C]):
    kind: str
    amount: int = 0
    cards: tuple[C, ...] = ()


@dataclass(frozen=True, slots=True)
class Event(Generic[C]):
    """Something that happened. The cards of a secret event are for its seat alone."""

    kind: str
    seat: int
    amount: int = 0
    cards: tuple[C, ...] = ()
    secret: bool = False


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A variation that a table's host can turn on or off."""

    key: str  # stored
    title: Message
    usual: bool = False  # whether it is on unless the host says otherwise


class Game(ABC):
    """Subclasses are frozen dataclasses, whose fields are the saved form.

    Until a game is `over`, either some seats are `waiting`, or the dealer has a `step` to take.
    """

    title: ClassVar[Message]
    sizes: ClassVar[range]
    default_timer: ClassVar[int] = 60
    # The kinds of move after which the same turn goes on, as a draw does until the discard.
    turn_openers: ClassVar[tuple[str, ...]] = ()
    name: str  # its tag when saved, and its key in the index of games
    log: tuple[Event[Any], ...]

    @property
    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def under_way(self) -> bool:
        """False while bets are taken before any card is dealt.

        Until then the deal can be joined or called off, and only people are waited for.
        """
        return True

    @property
    def progress(self) -> int:
        """How far the deal has got, so that a player can later be told what has happened since."""
        return len(self.log)

    @abstractmethod
    def legal(self, seat: int) -> list[Move[Any]]:
        """The moves of a waiting seat. Of a range of amounts, the least and the most."""

    @abstractmethod
    def _apply(self, seat: int, move: Move[Any], rng: Random) -> Self: ...

    @property
    @abstractmethod
    def pause(self) -> float:
        """The seconds that players get to take in the table before the dealer's next step."""

    def move_seconds(self, people: Collection[int]) -> float:
        """The seconds that the people in these seats get before a computer's next move."""
        return 1.0

    @abstractmethod
    def step(self) -> Self:
        """The dealer's next step, such as a card of a run-out."""

    @abstractmethod
    def seen_by(self, seat: int | None) -> Self:
        """The same deal without the cards that this seat, or a spectator, may not see."""

    def last_card(self, seat: int) -> Move | None:
        """The play of a waiting seat's last card, if that leaves them nothing to decide."""
        return None

    def forced_move(self, seat: int) -> Move[Any] | None:
        """A waiting seat's only legal move. Others may not know that it has no more."""
        moves = set(self.legal(seat))
        return moves.pop() if len(moves) == 1 else None

    def betting_round(self, seat: int) -> int | None:
        """The betting round, so that an early Check/Fold can lapse when it changes.

        None if the game has no early moves, or this seat has none to make.
        """
        return None

    def still_in(self, seat: int) -> bool:
        """Whether the seat has a stake in how the deal ends."""
        return True

    def may_show(self, seat: int) -> bool:
        """Whether the seat has won this deal unseen, and may still turn its cards up."""
        return False

    def show(self, seat: int) -> Self:
        """The finished deal with this seat's cards face up. Only if it `may_show`."""
        return self

    def apply(self, seat: int, move: Move[Any], rng: Random) -> Self:
        """The game after a move, or a `CardsError` that says why it is not allowed."""
        if seat not in self.waiting:
            raise CardsError(say("It is not your turn."))
        return self._apply(seat, move, rng)

    # Calls, such as Cheat: moves that anybody may make out of turn, and nobody has to

    @property
    def open_play(self) -> int:
        """The `progress` just after the play that can now be challenged, or else 0.

        A call that challenges it has this as its amount, so it cannot be taken for another play.
        A game gives people time for that by waiting for the dealer's `step`.
        """
        return 0

    def calls(self, seat: int) -> list[Move[Any]]:
        """The calls that a seat may make now. They do not depend on any hidden card."""
        return []

    def call(self, seat: int, move: Move[Any], rng: Random) -> Self:
        """The game after one of the seat's `calls`, which it logs under the same kind and seat."""
        raise NotImplementedError

    def hurried(self) -> Self:
        """The game after the dealer's steps, where nobody is watching them."""
        game = self
        while not game.waiting and not game.over:
            game = game.step()
        return game

    def _log_seen_by(self, seat: int | None) -> tuple[Event[Any], ...]:
        return tuple(replace(e, cards=()) if e.secret and e.seat != seat else e for e in self.log)


class ChipGame(Game):
    """Played for chips, by whoever is seated when it is dealt."""

    starting_stacks: tuple[int, ...]

    @classmethod
    @abstractmethod
    def start(cls, stacks: Sequence[int], stake: int, rng: Random) -> Self:
        """A new deal. `stake` is the least bet, which in poker is the big blind."""

    @property
    @abstractmethod
    def stacks(self) -> tuple[int, ...]:
        """The chips in front of each seat."""

    @property
    def winners(self) -> set[int]:
        """The seats that came out of a finished deal ahead."""
        pairs = zip(self.stacks, self.starting_stacks, strict=True)
        return {seat for seat, (now, before) in enumerate(pairs) if now > before}


class HouseGame(ChipGame):
    """Each seat bets against the house before the cards are dealt, so one seat is enough."""

    bet_unit: ClassVar[int] = 2  # bets are even, so that odds such as 3 to 2 can be paid
    usual_bets: tuple[int, ...]  # what each seat bet last, which one tap repeats

    @abstractmethod
    def with_seat(self, stack: int, usual_bet: int) -> Self:
        """The deal with one more seat, at the end. Only before it is `under_way`."""


class MatchGame(Game):
    """Played by the same seats, deal after deal, until a side wins."""

    usual_target: ClassVar[int]  # the score that it is played to
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()

    @classmethod
    def usual_house(cls) -> tuple[str, ...]:
        """The keys of the house rules that are on by default."""
        return tuple(rule.key for rule in cls.house_rules if rule.usual)

    @classmethod
    def targets(cls) -> Sequence[int]:
        """The scores that it may be played to: from a fifth of the usual to twice it."""
        return range(cls.usual_target // 5, cls.usual_target * 2 + 1)

    @classmethod
    def offered_targets(cls) -> Sequence[int]:
        """The few that a menu offers."""
        return (cls.usual_target + 1) // 2, cls.usual_target, 2 * cls.usual_target

    @classmethod
    @abstractmethod
    def start(
        cls,
        players: int,
        rng: Random,
        target: int | None = None,
        house: Sequence[str] | None = None,
    ) -> Self:
        """The first hand. `house` has the keys of the house rules in force. None is the usual."""

    @abstractmethod
    def next_hand(self, rng: Random) -> Self: ...

    @classmethod
    def sides(cls, players: int) -> int:
        """How many sides there are. With partners, seat N is on side N modulo this."""
        return players

    @property
    @abstractmethod
    def decided(self) -> bool:
        """Whether the match has been won."""

    @abstractmethod
    def winners(self, among: Sequence[int]) -> list[int]:
        """Which of these seats win if the match ends now."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def clockwise(after: int, seats: int) -> list[int]:
    """Every seat, from the one after `after` round to `after` itself."""
    return [(after + step) % seats for step in range(1, seats + 1)]


def without(hand: tuple[C, ...], cards: tuple[C, ...]) -> tuple[C, ...]:
    rest = tuple(card for card in hand if card not in cards)
    if len(rest) + len(cards) != len(hand):
        raise CardsError(say("Pick only cards that you hold, each once."))
    return rest


def only_own(hands: tuple[tuple[C, ...], ...], seat: int | None) -> tuple[tuple[C, ...], ...]:
    return tuple(hand if owner == seat else () for owner, hand in enumerate(hands))
