"""A table for chips: people come and go between hands, and rebuy when broke."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.errors import CardsError
from cards.games.game import ChipGame, Game, Move, clockwise
from cards.tables.records import Hand, Person, Player, Presence, Result
from cards.tables.table import Table

BLIND = 20
BLINDS_IN_A_STACK = 50


@dataclass(frozen=True, kw_only=True)
class Ring(Table):
    misses_allowed = 2

    stack: int = 0
    blind: int = 0

    @property
    def broke(self) -> list[Player]:
        return [player for player in self.seated if not player.chips and not player.computer]

    def rebuy(self, who: int) -> Self:
        if self._member(who) not in self.broke:
            raise CardsError("You still have chips. A rebuy is for when you are broke.")
        return self._buy_in(who)

    def _buy_in(self, who: int) -> Self:
        bought = next(player.bought for player in self.players if player.id == who)
        return self._with(who, chips=self.stack, bought=bought + self.stack)

    def _staked(self, stack: int | None, blind: int | None) -> Self:
        blind = blind or (max(2, stack // BLINDS_IN_A_STACK) if stack else BLIND)
        stack = stack or blind * BLINDS_IN_A_STACK
        if stack < blind:
            raise CardsError(
                f"A stack of {stack:,} cannot pay a blind of {blind:,}. "
                "Raise the stack or lower the blind."
            )
        return replace(self, stack=stack, blind=blind)

    def _seat(self, person: Person) -> Self:
        if self.place_of(person.id) is None:
            return super()._seat(person)._buy_in(person.id)
        return self._with(person.id, name=person.name, presence=Presence.IN, missed=0)

    def _deal(self, who: int, rng: Random) -> Self:
        table = self
        if self._member(who).presence is Presence.SITTING_OUT:
            table = self._with(who, presence=Presence.IN, missed=0)
        for player in self.seated:
            if player.computer and not player.chips:
                table = table._buy_in(player.id)
        players = table.players
        last_button = self.hand.players[-1] if self.hand else -1
        order = clockwise(last_button, len(players))
        ready = [p for p in order if players[p].presence is Presence.IN and players[p].chips]
        if len(ready) < 2 or all(players[place].computer for place in ready):
            raise CardsError(
                "A hand needs two players with chips, one of them a person. "
                "Press Rebuy, Join or Add computer."
            )
        places = (*ready[1:], ready[0])
        last = self.hand.players if self.hand else ()
        if len(places) == 2 < len(last) and places[0] == last[1]:
            places = places[::-1]  # going heads-up, nobody posts the big blind twice running
        assert issubclass(self.rules, ChipGame)
        game = self.rules.start([players[place].chips for place in places], self.blind, rng)
        return table._begin(places, game, rng)

    def _hand_over(self, hand: Hand, rng: Random) -> Self:
        # Chips change hands only here, so closing the table returns an unfinished hand's bets.
        assert isinstance(hand.game, ChipGame)
        table = self
        for place, chips in zip(hand.players, hand.game.stacks, strict=True):
            table = table._with(self.players[place].id, chips=chips)
        return table

    def _absent(self, ids: list[int]) -> Self:
        table = self
        for who in ids:
            table = table._with(who, presence=Presence.SITTING_OUT)
        return table

    def _move_for(self, player: Player, view: Game, seat: int, rng: Random) -> Move | None:
        assert isinstance(view, ChipGame)
        if player.presence is Presence.LEFT:
            return view.leaving_move(seat, rng)
        if player.presence is Presence.SITTING_OUT:
            return view.timeout_move(seat, rng)
        return super()._move_for(player, view, seat, rng)

    def _results(self, before: Table) -> list[Result]:
        hand = self.last_finished
        if not hand or hand == before.last_finished:
            return []
        assert isinstance(hand.game, ChipGame)
        return [
            Result(
                self.players[place],
                chips - before.players[place].chips,
                seat in hand.game.winners,
            )
            for seat, (place, chips) in enumerate(zip(hand.players, hand.game.stacks, strict=True))
        ]
