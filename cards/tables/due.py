"""What a table will do next if nobody acts, and how soon."""

from dataclasses import dataclass
from enum import Enum, auto

from cards.tables.clock import MINUTE

QUICK_SECONDS = 0.4  # for an automatic move, when no person is left in the hand
TOGETHER_SECONDS = 1  # for all those made while others are choosing theirs, as in a pass
BETWEEN_TURNS_SECONDS = 0.8
IDLE_SECONDS = 30 * MINUTE


class Step(Enum):
    MOVE = auto()  # of a computer, or of a person who is not waited for
    DEALER = auto()  # the game's own step
    NEXT_TURN = auto()  # of the person who has just moved, once a double tap is no longer likely
    NEXT_DEAL = auto()
    TIME_OUT = auto()
    END_BREAK = auto()
    PUT_AWAY = auto()  # an idle table of one person becomes their private game
    WAIT = auto()  # for ever: a private game does nothing until its player does
    CLOSE = auto()


@dataclass(frozen=True, slots=True)
class Due:
    step: Step
    seconds: float
    at_once: bool = False  # it is part of the change that led to it, so nobody sees it pending

    @property
    def waits_for_people(self) -> bool:
        """Whether the table takes this step only because nobody has acted."""
        return self.step not in (Step.MOVE, Step.DEALER, Step.NEXT_TURN, Step.NEXT_DEAL)
