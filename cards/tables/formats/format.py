"""What every format offers."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from cards.games.computers import timeout_move
from cards.games.game import Game, Move
from cards.tables.outcome import Ending, Exit, Outcome, Place, Unranked
from cards.tables.state import TableState
from cards.tables.values import Deal, Player, Players, Presence, Result
from cards.words import Message


@dataclass(frozen=True, slots=True)
class Options:
    """What a table was opened with. A format refuses those that it has no use for."""

    stack: int | None = None
    blind: int | None = None
    level: int | None = None
    target: int | None = None


class Format(ABC):
    """Subclasses are frozen dataclasses, whose fields are their saved options."""

    misses_allowed: ClassVar[int] = 2  # time-outs in a row, before a player is sat out
    misses_forfeit: ClassVar[bool] = False  # to be sat out is to lose, since all seats must play
    contest: ClassVar[bool] = False  # it has a winner, so to leave is to lose
    guards_double_taps: ClassVar[bool] = False  # a second tap could make a second bet
    ends_in_mid_hand: ClassVar[bool] = False  # it has no bets, so a hand can be left unfinished
    has_forced_moves: ClassVar[bool] = False  # a turn may offer only one move, unlike in betting
    has_undo: ClassVar[bool] = False  # in a private game
    has_hints: ClassVar[bool] = True
    name: str  # its tag when saved
    secret_until: float = 0  # others may be dealt the same cards before then, so none may be shown

    @classmethod
    @abstractmethod
    def of(cls, rules: type[Game], options: Options) -> Self: ...

    def paced(self, timer: int) -> Self:
        """The same options, with any clock of their own set to suit turns of this many seconds."""
        return self

    def without_secrets(self) -> Self:
        """As players may see it."""
        return self

    # Seats

    @abstractmethod
    def admit(self, table: TableState, player: Player) -> Player:
        """A newcomer as they sit down, or a `CardsError` if it is too late."""

    def takes_newcomers(self, table: TableState) -> bool:
        """Whether somebody could be given a seat of their own, rather than take one over."""
        return True

    def may_rebuy(self, player: Player) -> bool:
        return False

    def rebought(self, player: Player) -> Player:
        return player

    def forgetting(self, who: int) -> Self:
        """The same options, without this person's id."""
        return self

    # Deals

    def why_no_deal(self, table: TableState) -> Message | None:
        return None

    @property
    def waits_for_people(self) -> bool:
        """If not, the table makes everybody's moves."""
        return True

    def pause(self, table: TableState) -> float:
        """The seconds from the end of a deal to the next. With 0, they are one change."""
        return 8

    def ready(self, table: TableState) -> Players:
        """The players as the next deal finds them."""
        return table.players

    @abstractmethod
    def next_deal(self, table: TableState, rng: Random) -> tuple[tuple[int, ...], Game]:
        """The next deal's lineup and game."""

    def with_latecomers(self, table: TableState, deal: Deal) -> Deal:
        """A deal that is not yet under way, with seats for those who have become ready since."""
        return deal

    def thinking(self, game: Game, seat: int, rng: Random, effort: float) -> tuple[Random, float]:
        """The luck and the effort that a seat's move is worked out with, given those on offer."""
        return rng, effort

    def absent_move(self, game: Game, seat: int, rng: Random) -> Move:
        return timeout_move(game, seat, rng)

    def settle(self, table: TableState) -> Players:
        """The players after the deal that has just finished."""
        return table.players

    def review(self, table: TableState) -> tuple[Players, Ending | None]:
        """Who is out, and whether it is over. Asked after every change."""
        return table.players, None

    # Results

    @classmethod
    def board(cls, rules: type[Game]) -> str:
        """The name under which its results are kept for the leaderboard."""
        return rules.name

    @abstractmethod
    def places(self, table: TableState, ending: Ending | None) -> tuple[Place, ...]:
        """The best first. With no `ending`, how things stand."""

    def unranked(self, table: TableState) -> Unranked | None:
        """Why the deal in play will not reach the leaderboard, where a player might expect it."""
        if any(player.computer for player in table.dealt_into(table.deal)):
            return Unranked.COMPUTER
        return None

    def owes_a_result(self, table: TableState) -> bool:
        """Whether something has begun that will reach the leaderboard when it ends."""
        return bool(table.deal) and not self.unranked(table)

    def deal_results(self, table: TableState) -> list[Result]:
        """What a deal that has just finished adds to the leaderboard."""
        return []

    def outcome(self, table: TableState, ending: Ending) -> Outcome:
        if not table.deal:
            return Outcome(ending=ending, places=(), unranked=Unranked.UNFINISHED)
        outcome = Outcome(
            ending=ending, places=self.places(table, ending), unranked=self.unranked(table)
        )
        if self.contest and not outcome.unranked and not outcome.counted:
            return replace(outcome, unranked=Unranked.UNFINISHED)
        return outcome

    def with_exit(self, player: Player) -> Player:
        """The player, with a note of why they have gone from a contest."""
        if player.entry.gave_up or player.computer:
            return player
        if player.removed:
            return player.with_entry(gave_up=Exit.REMOVED)
        timed_out = player.presence is Presence.SITTING_OUT
        return player.with_entry(gave_up=Exit.TIMED_OUT if timed_out else Exit.LEFT)


def ranks(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Each player's rank, with the greatest merit first. Those of equal merit share one."""
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    rising = sorted(merits.values())
    return {at: 1 + len(rising) - bisect_right(rising, merits[at]) for at in best_first}
