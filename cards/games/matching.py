"""What crazy eights and Colours share: match the top card or draw, until a hand is empty."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import ClassVar, Self

from cards.games.game import C, Event, Move, only_own, put
from cards.games.pace import Pace
from cards.games.scored import ScoredGame
from cards.words import Message, say, sentences

# Moves, which are events too. A pass is for when there is nothing to draw.
PLAY, DRAW, PASS = "play", "draw", "pass"
# Moves only
KEEP, DRAW_AND_KEEP = "keep", "draw_and_keep"
# Events only. A penalty is any number of cards drawn in place of a turn, whatever its stored name.
STARTER, SHUFFLE, PENALTY, SKIP, REVERSE = "starter", "shuffle", "draw_two", "skip", "reverse"


@dataclass(frozen=True, kw_only=True)
class MatchingGame(ScoredGame[C]):
    pack_size: ClassVar[int]
    most_shuffles: ClassVar[int]  # in one hand, or the same cards could go round for ever
    pace: ClassVar[Pace]

    counts: tuple[int, ...] = ()  # of each seat's cards, which everybody can see
    stock: tuple[C, ...] = ()
    discards: tuple[C, ...] = ()  # the top card is last
    turn: int = 0
    direction: int = 1  # 1 is to the left, and -1 to the right
    has_drawn: bool = False  # the seat in turn has drawn a card, and must play or keep it

    @staticmethod
    @abstractmethod
    def in_order(cards: Iterable[C]) -> tuple[C, ...]:
        """As a hand is held."""

    @staticmethod
    @abstractmethod
    def worth(cards: Iterable[C]) -> int:
        """What these cards give the winner, if they are left in a hand."""

    @abstractmethod
    def fits(self, card: C) -> bool: ...

    @property
    @abstractmethod
    def _rule(self) -> Message:
        """Which cards fit now."""

    @property
    def top(self) -> C:
        return self.discards[-1]

    @property
    def in_stock(self) -> int:
        return self.pack_size - sum(self.counts) - len(self.discards)

    @property
    def can_draw(self) -> bool:
        """Whether the stock has a card, or can be made again from the discards."""
        if self.in_stock:
            return True
        shuffles = sum(event.kind == SHUFFLE for event in self.log)
        return len(self.discards) > 1 and shuffles < self.most_shuffles

    @property
    def drawn(self) -> tuple[C, ...]:
        """The card that the seat in turn must play or keep, if there is one that we may see."""
        draws = (event for event in reversed(self.log) if event.kind == DRAW)
        return next(draws).cards[-1:] if self.has_drawn else ()

    def after(self, seat: int) -> int:
        return (seat + self.direction) % self.players

    def playable(self, seat: int) -> tuple[C, ...]:
        """The cards that the seat in turn may play. After a draw, at most the one drawn."""
        return tuple(filter(self.fits, self.drawn if self.has_drawn else self.hands[seat]))

    def turns(self) -> Iterator[Event[C]]:
        """Each play, draw and pass, the latest first."""
        return (event for event in reversed(self.log) if event.kind in (PLAY, DRAW, PASS))

    @property
    def blocked(self) -> bool:
        """Whether everybody has passed in turn."""
        if self.in_stock:
            return False
        return sum(turn.kind == PASS for turn in islice(self.turns(), self.players)) == self.players

    @property
    def over(self) -> bool:
        return 0 in self.counts or self.blocked

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.over else (self.turn,)

    @property
    def hand_winners(self) -> list[int]:
        """Of a finished hand: the seat that went out, or else those with the lowest hand."""
        if 0 in self.counts:
            return [self.counts.index(0)]
        held = list(map(self.worth, self.hands))
        return [seat for seat, points in enumerate(held) if points == min(held)]

    def cards_won(self, seat: int) -> list[C]:
        """The cards left in other hands that this seat scores."""
        if seat not in (winners := self.hand_winners):
            return []
        return [card for s, hand in enumerate(self.hands) if s not in winners for card in hand]

    def move_seconds(self, people: Collection[int]) -> float:
        """A draw and what follows it share one pause."""
        return 0 if self.has_drawn else self.pace.pause(self.turns(), people, self.players)

    def seen_by(self, seat: int | None) -> Self:
        """The hands are shown at the end, to be scored."""
        hands = self.hands if self.over else only_own(self.hands, seat)
        return replace(self, hands=hands, stock=(), log=self._log_seen_by(seat))

    def forced_move(self, seat: int) -> Move[C] | None:
        """Never after a draw, since keeping a card at once would tell that it does not fit."""
        return None if self.has_drawn else super().forced_move(seat)

    def what_to_do(self, seat: int) -> Message:
        """What the rules ask of the seat in turn."""
        if self.has_drawn:
            if self.playable(seat):
                return say("Play the card that you drew, or keep it.")
            return say("The card that you drew does not fit, so keep it.")
        if not self.playable(seat):
            if self.can_draw:
                return say("You have no card that fits, so draw.")
            return say("You have no card that fits, so pass.")
        return sentences(not self.can_draw and say("There is nothing to draw."), self._rule)

    # The parts of a move

    def _begun(self, hands: Iterable[Iterable[C]], stock: tuple[C, ...], starter: C) -> Self:
        held = tuple(map(self.in_order, hands))
        return replace(
            self,
            hands=held,
            counts=tuple(map(len, held)),
            stock=tuple(card for card in stock if card != starter),
            discards=(starter,),
            turn=self.after(self.dealer),
            log=(Event(STARTER, self.dealer, cards=(starter,)),),
        )

    def _without_playing(self, seat: int, kind: str, rng: Random, until_fit: bool = False) -> Self:
        """The game after a draw, a pass or keeping a card."""
        if kind not in (DRAW, DRAW_AND_KEEP):
            return (self._noting(PASS, seat) if kind == PASS else self)._moving_on(seat)
        game = self._drawing(seat, DRAW, self.pack_size if until_fit else 1, rng, until_fit)
        # The turn goes on even if the card does not fit, or everybody would know that.
        return replace(game, has_drawn=True) if kind == DRAW else game._moving_on(seat)

    def _discarding(self, seat: int, card: C, amount: int = 0) -> Self:
        game = self._holding(seat, (other for other in self.hands[seat] if other != card))
        game = replace(game, discards=(*self.discards, card), has_drawn=False)
        return game._noting(PLAY, seat, amount, (card,))

    def _drawing(
        self, seat: int, kind: str, count: int, rng: Random, until_fit: bool = False
    ) -> Self:
        """The seat draws that many cards, or as many as there are."""
        game, drawn = self, list[C]()
        while len(drawn) < count and game.can_draw:
            if not game.stock:
                stock = list(game.discards[:-1])
                rng.shuffle(stock)
                game = replace(game, stock=tuple(stock), discards=(game.top,))
                game = game._noting(SHUFFLE, seat)
            drawn.append(game.stock[0])
            game = replace(game, stock=game.stock[1:])
            game = game._holding(seat, (*game.hands[seat], drawn[-1]))
            if until_fit and self.fits(drawn[-1]):
                break
        event = Event(kind, seat, len(drawn), tuple(drawn), secret=True)
        return replace(game, log=(*game.log, event))

    def _skipping(self, seat: int) -> Self:
        return self._noting(SKIP, seat)._moving_on(seat)

    def _reversing(self, seat: int) -> Self:
        return replace(self, direction=-self.direction)._noting(REVERSE, seat)._moving_on(seat)

    def _holding(self, seat: int, cards: Iterable[C]) -> Self:
        hand = self.in_order(cards)
        return replace(
            self, hands=put(self.hands, seat, hand), counts=put(self.counts, seat, len(hand))
        )

    def _moving_on(self, seat: int) -> Self:
        return replace(self, turn=self.after(seat), has_drawn=False)
