"""What every table does: seating, whose move it is, computer players and time-outs.

A table is an immutable value. Each action returns a new table, or raises CardsError.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Self

from cards.english import listed
from cards.errors import CardsError
from cards.games import GAMES
from cards.games.game import Game, Move, put
from cards.tables.records import Ending, Hand, Person, Player, Presence, Result

IDLE_SECONDS = 30 * 60


@dataclass(frozen=True, kw_only=True)
class Table(ABC):
    misses_allowed: ClassVar[int]

    game: str
    timer: int
    host: int
    players: tuple[Player, ...] = ()  # once dealt in, a player keeps their place for good
    hand: Hand | None = None
    previous: Hand | None = None  # the last finished hand, where the next follows at once
    decisions: int = 0
    ending: Ending | None = None

    @classmethod
    def open(
        cls, game: str, host: Person, timer: int | None, stack: int | None, blind: int | None
    ) -> Self:
        timer = timer or GAMES[game].default_timer
        return cls(game=game, timer=timer, host=host.id)._staked(stack, blind)._seat(host)

    # What there is to see

    @property
    def rules(self) -> type[Game]:
        return GAMES[self.game]

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.presence is not Presence.LEFT]

    @property
    def in_play(self) -> bool:
        return bool(self.hand and not self.hand.game.over and not self.ending)

    @property
    def waiting(self) -> list[Player]:
        if not self.hand or self.ending:
            return []
        return [self.players[self.hand.players[seat]] for seat in self.hand.game.waiting]

    @property
    def hands_finished(self) -> int:
        return self.hand.number - (not self.hand.game.over) if self.hand else 0

    @property
    def last_finished(self) -> Hand | None:
        """Only while the table still holds it: the history has the rest."""
        return self.hand if self.hand and self.hand.game.over else self.previous

    @property
    def patience(self) -> int:
        """The seconds until `time_out` is due."""
        return self.timer if self.in_play else max(IDLE_SECONDS, 2 * self.timer)

    def place_of(self, who: int | None) -> int | None:
        return next((place for place, p in enumerate(self.players) if p.id == who), None)

    def seat_of(self, who: int) -> int | None:
        return self.hand.seat_of(self.place_of(who)) if self.hand else None

    def seen_by(self, who: int | None) -> Self:
        place = self.place_of(who)
        hand, previous = (h and h.seen_by(place) for h in (self.hand, self.previous))
        return replace(self, hand=hand, previous=previous)

    def results_since(self, before: "Table") -> list[Result]:
        if any(player.computer for player in self.players):
            return []
        return [result for result in self._results(before) if not result.player.forgotten]

    # What people do

    def join(self, person: Person, rng: Random) -> Self:
        self._check_open()
        if any(p.id == person.id and p.presence is Presence.IN for p in self.players):
            raise CardsError("You already have a seat.")
        table = self
        if len([p for p in self.seated if p.id != person.id]) >= self.rules.sizes[-1]:
            computer = next((p for p in reversed(self.seated) if p.computer), None)
            if not computer:
                raise CardsError("The table is full. Wait for a seat, or play in a thread.")
            if self.in_play:
                raise CardsError("The table is full. Join after this hand, in a computer's place.")
            table = self._unseat(computer.id)
        return table._seat(person)

    def add_computer(self, who: int, seated: int) -> Self:
        self._member(who)
        if seated != len(self.seated):
            raise CardsError("The seats changed as you pressed. Press again to add a computer.")
        if seated >= self.rules.sizes[-1]:
            raise CardsError("The table is full.")
        number = 1 + max((-p.id for p in self.players if p.computer), default=0)
        return self._seat(Person(-number, f"Computer {number}"))._with(-number, computer=True)

    def deal(self, who: int, number: int, rng: Random) -> Self:
        """Start hand `number`."""
        self._member(who)
        if self.in_play or number != (self.hand.number if self.hand else 0) + 1:
            raise CardsError("That hand has already been dealt.")
        if len(self.seated) < self.rules.sizes[0]:
            raise CardsError("It takes two to play. Wait for a friend, or press Add computer.")
        return self._deal(who, rng)._run(rng)

    def check_turn(self, who: int, decision: int) -> int:
        """The seat of a player whose decision this is."""
        player, seat = self._member(who), self.seat_of(who)
        if not self.in_play:
            raise CardsError("That hand is over.")
        if seat is None:
            raise CardsError("You are not in this hand.")
        if player not in self.waiting:
            raise CardsError(
                f"It is not your turn: waiting for {listed(p.name for p in self.waiting)}."
            )
        if decision != player.decision:
            raise CardsError("That button is from an earlier turn, so nothing changed.")
        return seat

    def move(self, who: int, decision: int, move: Move, rng: Random) -> Self:
        seat = self.check_turn(who, decision)
        return self._with(who, missed=0)._play(seat, move, rng)._run(rng)

    def leave(self, who: int, rng: Random) -> Self:
        self._member(who)
        table = self._unseat(who)._run(rng)
        if people := [player.id for player in table.seated if not player.computer]:
            return replace(table, host=self.host if self.host in people else people[0])
        return table if table.ending else table.close(Ending.ABANDONED)

    def end(self, who: int, moderator: bool) -> Self:
        self._check_open()
        if who != self.host and not moderator:
            raise CardsError("Only the host or a moderator can end the table.")
        return self.close(Ending.ENDED)

    # What happens to a table

    def time_out(self, rng: Random) -> Self:
        if not self.hand or not self.in_play:
            return self.close(Ending.ABANDONED)
        table = self
        for player in self.waiting:
            table = table._with(player.id, missed=player.missed + 1)
        if gone := [p.id for p in table.waiting if p.missed >= self.misses_allowed]:
            return table._absent(gone)._run(rng)
        for seat in self.hand.game.waiting:
            table = table._play(seat, self.hand.game.seen_by(seat).timeout_move(seat, rng), rng)
        return table._run(rng)

    def close(self, ending: Ending) -> Self:
        return replace(self, ending=ending)

    def forget(self, who: int, rng: Random) -> Self:
        """Unseat a person and take their id and name off the table."""
        seated = not self.ending and any(player.id == who for player in self.seated)
        table = self.leave(who, rng) if seated else self
        if (place := table.place_of(who)) is not None:
            table = table._with(who, id=-1_000_000 - place, name="Someone")
        return replace(table, host=0 if table.host == who else table.host)

    # What each kind of table decides

    @abstractmethod
    def _staked(self, stack: int | None, blind: int | None) -> Self: ...

    @abstractmethod
    def _deal(self, who: int, rng: Random) -> Self: ...

    @abstractmethod
    def _hand_over(self, hand: Hand, rng: Random) -> Self: ...

    @abstractmethod
    def _absent(self, ids: list[int]) -> Self:
        """These players have timed out too often."""

    @abstractmethod
    def _results(self, before: "Table") -> list[Result]: ...

    def _move_for(self, player: Player, view: Game, seat: int, rng: Random) -> Move | None:
        """The move of a player who is not waited for."""
        return view.computer_move(seat, rng) if player.computer else None

    def _seat(self, person: Person) -> Self:
        return replace(self, players=(*self.players, Player(id=person.id, name=person.name)))

    def _unseat(self, who: int) -> Self:
        if self.hand:
            return self._with(who, presence=Presence.LEFT)
        return replace(self, players=tuple(p for p in self.players if p.id != who))

    # The workings

    def _check_open(self) -> None:
        if self.ending:
            raise CardsError("That game is over. Start another with /play.")

    def _member(self, who: int) -> Player:
        self._check_open()
        if player := next((p for p in self.seated if p.id == who), None):
            return player
        raise CardsError("You are not at this table. Press Join when a seat is open.")

    def _with(self, who: int, **changes: Any) -> Self:
        place = self.place_of(who)
        assert place is not None
        return replace(
            self, players=put(self.players, place, replace(self.players[place], **changes))
        )

    def _new_decision(self, place: int) -> Self:
        """Numbers are never used twice, so no old button can pass for a new one."""
        number = self.decisions + 1
        return replace(self._with(self.players[place].id, decision=number), decisions=number)

    def _begin(self, places: tuple[int, ...], game: Game, rng: Random) -> Self:
        hand = Hand(self.hand.number + 1 if self.hand else 1, places, game := game.hurried())
        table = replace(self, hand=hand)
        for place in places:
            table = table._new_decision(place)
        return table._hand_over(hand, rng) if game.over else table

    def _play(self, seat: int, move: Move, rng: Random) -> Self:
        assert self.hand
        hand = replace(self.hand, game=self.hand.game.apply(seat, move, rng).hurried())
        table = replace(self, hand=hand)._new_decision(hand.players[seat])
        return table._hand_over(hand, rng) if hand.game.over else table

    def _run(self, rng: Random) -> Self:
        """Make every move that needs no person."""
        table = self
        while ready := table._ready_move(rng):
            table = table._play(*ready, rng)
        return table

    def _ready_move(self, rng: Random) -> tuple[int, Move] | None:
        if self.hand and self.in_play:
            for seat, player in zip(self.hand.game.waiting, self.waiting, strict=True):
                if move := self._move_for(player, self.hand.game.seen_by(seat), seat, rng):
                    return seat, move
        return None
