"""What poker games share: blinds, betting moves and the showdown. Each adds its own streets."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from cards.card import Card, Cards
from cards.deck import Deck, deal
from cards.errors import CardsError
from cards.games.game import ChipGame, Event, Move
from cards.games.poker.acts import Act
from cards.games.poker.betting import Betting
from cards.games.poker.blinds import Blinds
from cards.games.poker.pots import Pot, settle
from cards.poker import strength
from cards.words import say

_RUN_OUT_SECONDS = 2.5


@dataclass(frozen=True, kw_only=True)
class Poker(ChipGame):
    """The last seat has the button."""

    hand_size: ClassVar[int]
    board_size: ClassVar[int] = 0

    starting_stacks: tuple[int, ...]
    bring_in: int = 0  # the least call in the first round; `betting` resets its own
    betting: Betting
    hands: tuple[Cards, ...]
    stock: Cards
    board: Cards = ()
    shown: bool = False
    pots: tuple[Pot, ...] = ()  # empty until they are paid out
    log: tuple[Event[Card], ...] = ()

    @classmethod
    def start(
        cls, stacks: Sequence[int], stake: int, rng: Random, blinds: Blinds | None = None
    ) -> Self:
        dealt = deal(Deck().shuffled(rng), players=len(stacks), size=cls.hand_size)
        betting, log = (blinds or Blinds()).posted(stacks, stake)
        return cls(
            starting_stacks=tuple(stacks),
            bring_in=betting.bring_in,
            betting=betting,
            hands=tuple(tuple(sorted(hand, reverse=True)) for hand in dealt.hands),
            stock=dealt.rest.cards,
            log=log,
        )._advance()

    @property
    def big_blind_seat(self) -> int:
        return [event.seat for event in self.log if event.kind == Act.BLIND][-1]

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.betting.queue[:1]

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def over(self) -> bool:
        return bool(self.pots)

    @property
    def pause(self) -> float:
        return _RUN_OUT_SECONDS

    def step(self) -> Self:
        following = self._next_street()
        assert following
        return following._advance()

    def still_in(self, seat: int) -> bool:
        return seat in self.betting.live

    def betting_round(self, seat: int) -> int | None:
        may_bet = self.still_in(seat) and self.stacks[seat] and not self.shown and not self.over
        return len(self.board) if may_bet else None

    def legal(self, seat: int) -> list[Move]:
        raises = self.betting.raises
        ends = sorted({raises[0], raises[-1]}) if raises else []
        return [Move(Act.FOLD), self._staying(), *(Move(Act.RAISE, amount) for amount in ends)]

    @property
    def face_up(self) -> list[int]:
        """The seats whose cards everybody has seen."""
        show = Act.SHOW  # slow to look up, and every view asks about every seat
        return [event.seat for event in self.log if event.kind == show]

    def may_show(self, seat: int) -> bool:
        return self.over and self.still_in(seat) and not self.face_up

    def show(self, seat: int) -> Self:
        """It is no showdown, so `shown` stays false."""
        return replace(self, log=(*self.log, Event(Act.SHOW, seat, cards=self.hands[seat])))

    def seen_by(self, seat: int | None) -> Self:
        visible = {seat, *self.face_up}
        hands = tuple(hand if owner in visible else () for owner, hand in enumerate(self.hands))
        return replace(self, hands=hands, stock=(), log=self._log_seen_by(seat))

    def _staying(self) -> Move:
        return Move(Act.CALL if self.betting.to_call else Act.CHECK)

    def _apply(self, seat: int, move: Move, rng: Random) -> Self:
        before = self.betting
        if move.kind == Act.FOLD:
            betting, event = before.fold(), Event(Act.FOLD, seat)
        elif move.kind == Act.RAISE:
            kind = Act.RAISE if any(before.bets) else Act.BET
            betting, event = before.raise_to(move.amount), Event(kind, seat, move.amount)
        elif move.kind == self._staying().kind:
            betting, event = before.call(), Event(move.kind, seat, before.to_call)
        elif before.to_call:
            raise CardsError(say("You cannot do that now: call, raise or fold."))
        else:
            raise CardsError(say("You cannot do that now: check, raise or fold."))
        return replace(self, betting=betting, log=(*self.log, event))._advance()

    @abstractmethod
    def _next_street(self) -> Self | None:
        """What follows a round of betting, or None if it is the showdown."""

    def _advance(self) -> Self:
        """Go on until somebody has something to decide, or the pots are paid."""
        if self.waiting:
            return self
        seat, excess = self.betting.uncalled()
        returned = [Event(Act.RETURN, seat, excess)] if excess else []
        game = replace(self, betting=self.betting.collect(), log=(*self.log, *returned))
        live = game.betting.live
        if len(live) == 1:
            return game._pay({live[0]: 0})
        if game.betting.all_in and len(game.board) < game.board_size:
            return game._show()  # the board runs out a step at a time
        if following := game._next_street():
            return following._advance()
        return game._show()._pay({seat: strength(game.hands[seat] + game.board) for seat in live})

    def _show(self) -> Self:
        if self.shown:
            return self
        shows = [Event(Act.SHOW, seat, cards=self.hands[seat]) for seat in self.betting.live]
        return replace(self, shown=True, log=(*self.log, *shows))

    def _pay(self, strengths: dict[int, int]) -> Self:
        betting, pots = settle(self.betting, strengths)
        return replace(self, betting=betting, pots=pots)
