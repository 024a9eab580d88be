"""A table for one game to its end: seats are fixed, and leaving forfeits."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.errors import CardsError
from cards.games.game import MatchGame
from cards.tables.records import Ending, Hand, Person, Presence, Result
from cards.tables.table import Table


@dataclass(frozen=True, kw_only=True)
class Match(Table):
    misses_allowed = 3

    invited: tuple[int, ...] = ()  # to a rematch, in their old seats

    @property
    def winners(self) -> list[int]:
        """The seats of the leading side, among the sides that nobody left."""
        if self.ending not in (Ending.WON, Ending.FORFEIT):
            return []
        game, seats = self._game, range(len(self.players))
        sides = game.sides(len(seats))
        gone = {seat % sides for seat in seats if self.players[seat].presence is Presence.LEFT}
        stayed = [seat for seat in seats if seat % sides not in gone]
        return game.winners(stayed)

    @property
    def _game(self) -> MatchGame:
        assert self.hand
        assert isinstance(self.hand.game, MatchGame)
        return self.hand.game

    def join(self, person: Person, rng: Random) -> Self:
        if self.in_play and self.place_of(person.id) is None:
            raise CardsError("This game has started. Join the next one, or play in a thread.")
        table = super().join(person, rng)
        if {player.id for player in table.players} != set(self.invited):
            return table
        players = sorted(table.players, key=lambda player: self.invited.index(player.id))
        return replace(table, players=tuple(players)).deal(person.id, 1, rng)

    def rematch(self, person: Person, rng: Random) -> Self:
        """A new table, which starts when everyone from this one has joined it."""
        if self.place_of(person.id) is None:
            raise CardsError("A rematch is for those who played. Start your own game with /play.")
        computers = tuple(replace(p, decision=0) for p in self.players if p.computer)
        all_known = not any(player.forgotten for player in self.players)
        invited = tuple(player.id for player in self.players) if all_known else ()
        table = type(self)(game=self.game, timer=self.timer, host=person.id, invited=invited)
        return replace(table, players=computers).join(person, rng)

    def forget(self, who: int, rng: Random) -> Self:
        table = super().forget(who, rng)
        return replace(table, invited=()) if who in self.invited else table

    def _staked(self, stack: int | None, blind: int | None) -> Self:
        if stack or blind:
            raise CardsError(f"{self.rules.title} has no chips. Leave out stack and blind.")
        return self

    def _seat(self, person: Person) -> Self:
        if self.hand:
            raise CardsError("This game has started, so its seats are fixed.")
        return super()._seat(person)

    def _unseat(self, who: int) -> Self:
        return self._absent([who]) if self.hand else super()._unseat(who)

    def _deal(self, who: int, rng: Random) -> Self:
        assert issubclass(self.rules, MatchGame)
        seats = len(self.players)
        return self._begin(tuple(range(seats)), self.rules.start(seats, rng), rng)

    def _hand_over(self, hand: Hand, rng: Random) -> Self:
        if self._game.decided:
            return self.close(Ending.WON)
        return replace(self, previous=hand)._begin(hand.players, self._game.next_hand(rng), rng)

    def _absent(self, ids: list[int]) -> Self:
        table = self.close(Ending.FORFEIT)
        for who in ids:
            table = table._with(who, presence=Presence.LEFT)
        return table

    def _results(self, before: Table) -> list[Result]:
        if before.ending or not (winners := self.winners):
            return []
        return [Result(player, 0, seat in winners) for seat, player in enumerate(self.players)]
