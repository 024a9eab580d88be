"""What a game can say of its finished deals, for a player's statistics."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from cards.card import Cards
from cards.games.game import Game

G = TypeVar("G", bound=Game)
Tallies = Mapping[str, float]
"""Numbers that add up from deal to deal, by the game's own names. The names are stored."""

GAIN = "gain"  # how far a deal put the seat ahead, which every game tallies
LUCK = "luck"  # the part of the gain that was more than the odds promised


@dataclass(frozen=True, slots=True)
class Fact:
    """A line of statistics, in plain text."""

    label: str
    value: str
    remark: str = ""


class Facts(ABC, Generic[G]):
    """Open facts are worked out from a spectator's view, so they cannot betray a card."""

    gain: ClassVar[str]  # what its graph shows
    footnote: ClassVar[str] = ""

    def opening(self, game: G) -> tuple[Cards, ...]:
        """The hands as dealt, while a deal still has them, if it will not when it is finished."""
        return ()

    @abstractmethod
    def open(self, game: G, seat: int, scale: float) -> Tallies:
        """From the deal as everybody saw it. A chip counts as `scale`."""

    @abstractmethod
    def hidden(self, game: G, seat: int, opening: Cards) -> Tallies:
        """From the deal as this seat saw it. `opening` is empty where it was not kept."""

    @abstractmethod
    def open_words(self, tallies: Tallies) -> list[Fact]:
        """The sums of `open`, for anybody."""

    @abstractmethod
    def hidden_words(self, tallies: Tallies) -> list[Fact]:
        """The sums of `hidden`, for their owner alone."""
