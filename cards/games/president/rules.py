"""President: beat the last play with as many cards of a higher rank, and be the first out."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Self

from cards.card import Card, Cards, Rank
from cards.errors import CardsError
from cards.games.dealt_out import DealtOutGame, by_rank, ranks_from
from cards.games.game import Event, HouseRule, Move, clockwise, put, without
from cards.games.pace import Pace
from cards.games.scored import Scoring
from cards.words import Message, say, say_as, say_n

EQUAL_SKIPS = HouseRule("equal", say("An equal rank may be played, and skips a player"))
REVOLUTIONS = HouseRule("revolt", say("Four of a kind reverses the ranks"))

PLAY, PASS, GIVE = "play", "pass", "give"  # moves and events. A gift's amount is who gets it.
GET, SKIP, CLEAR, REVOLUTION, OUT = "get", "skip", "clear", "revolution", "out"  # events only
FIRST_CARD = Card("3C")
POINTS = (2, 1)  # for the first out, and the second
_TWO_SWAPS = 5  # the fewest players with whom the second and the second-last swap too
_PACE = Pace(round_seconds=3.5, quickening=0.75)  # a person waits under 6 seconds for a turn


@dataclass(frozen=True)
class Finish(Scoring):
    place: int  # from 1


@dataclass(frozen=True, kw_only=True)
class President(DealtOutGame):
    title = say_as("game", "President")
    usual_target = 7
    house_rules = (EQUAL_SKIPS, REVOLUTIONS)
    ranks = ranks_from(Rank.THREE)

    name: str = "president"
    last_order: tuple[int, ...] = ()  # the seats as they went out in the hand before
    owing: tuple[int, ...] = ()  # for each seat, the cards that it has still to give back
    to_beat: Cards = ()  # none when the seat in turn leads
    ahead: int = 0  # who played them
    passed: tuple[int, ...] = ()  # since the pile was cleared
    out: tuple[int, ...] = ()  # in the order that they went
    reversed: bool = False  # whether threes are high

    def strength(self, rank: Rank) -> int:
        """From 0 for the lowest rank to 12."""
        place = (rank - Rank.THREE) % len(Rank)
        return len(Rank) - 1 - place if self.reversed else place

    @property
    def least(self) -> int:
        """The strength that the next play needs."""
        if not self.to_beat:
            return 0
        return self.strength(self.to_beat[0].rank) + (EQUAL_SKIPS.key not in self.house)

    @property
    def opening(self) -> bool:
        """Whether the next play is the first of the game, which needs the three of clubs."""
        return not self.log

    @property
    def over(self) -> bool:
        return len(self.out) == self.players - 1

    @property
    def order(self) -> tuple[int, ...]:
        """The seats of a finished hand, from the President down."""
        return *self.out, *(seat for seat in range(self.players) if seat not in self.out)

    @property
    def waiting(self) -> tuple[int, ...]:
        givers = tuple(seat for seat, count in enumerate(self.owing) if count)
        return () if self.over else givers or (self.turn,)

    @property
    def swapping(self) -> bool:
        return any(self.owing)

    def partner(self, seat: int) -> int:
        """Whom this seat swaps with: the first with the last, and so on."""
        return self.last_order[-1 - self.last_order.index(seat)]

    def legal(self, seat: int) -> list[Move]:
        """Suits do not count, so there is one play for each rank and number of cards."""
        hand = self.hands[seat]
        if self.swapping:
            return [Move(GIVE, cards=cards) for cards in combinations(hand, self.owing[seat])]
        plays = [
            Move(PLAY, cards=cards[:size])
            for cards in by_rank(hand).values()
            for size in range(1, len(cards) + 1)
            if self._may_play(cards[:size])
        ]
        return [*plays, Move(PASS)] if self.to_beat else plays

    def what_to_do(self, seat: int) -> Message:
        """What the rules ask of a waiting seat."""
        if self.swapping:
            return say_n("Give back any {n} card.", "Give back any {n} cards.", self.owing[seat])
        if self.opening:
            return say("The game starts with the three of clubs.")
        if not self.to_beat:
            return say("Lead one to four cards of one rank.")
        if len(self.legal(seat)) == 1:
            return say("You cannot beat that, so pass.")
        return say("Beat it, or pass until the pile is cleared.")

    def scoring(self, side: int) -> list[Scoring]:
        places = enumerate(zip(self.out, POINTS, strict=False), 1)
        return [Finish(points, place) for place, (seat, points) in places if seat == side]

    def move_seconds(self, people: Collection[int]) -> float:
        turns = (event for event in reversed(self.log) if event.kind in (PLAY, PASS))
        return _PACE.pause(turns, people, self.players)

    def next_hand(self, rng: Random) -> Self:
        """The last seats give up their best cards at once, since they have no choice."""
        order, game = self.order, super().next_hand(rng)
        game = replace(game, last_order=order, turn=order[-1])
        for seat, count in zip(order, (2, 1) if self.players >= _TWO_SWAPS else (2,), strict=False):
            giver = game.partner(seat)
            game = game._giving(giver, game.hands[giver][-count:])
            game = replace(game, owing=put(game.owing, seat, count))
        return game

    def _dealt(self, rng: Random) -> Self:
        game = super()._dealt(rng)
        first = next(seat for seat, hand in enumerate(game.hands) if FIRST_CARD in hand)
        return replace(game, turn=first, owing=(0,) * self.players)

    def _may_play(self, cards: Cards) -> bool:
        if len({card.rank for card in cards}) != 1 or (self.opening and FIRST_CARD not in cards):
            return False
        as_many = len(self.to_beat) in (0, len(cards))
        return as_many and self.strength(cards[0].rank) >= self.least

    def _apply(self, seat: int, move: Move, rng: Random) -> Self:
        if self.swapping:
            if move.kind == GIVE and len(move.cards) == self.owing[seat]:
                game = self._giving(seat, self.in_order(move.cards))
                return replace(game, owing=put(self.owing, seat, 0))
        elif move.kind == PLAY and self._may_play(move.cards):
            return self._played(seat, self.in_order(move.cards))
        elif move == Move(PASS) and self.to_beat:
            return replace(self._noting(PASS, seat), passed=(*self.passed, seat))._moving_on(seat)
        raise CardsError(self.what_to_do(seat))

    def _giving(self, seat: int, cards: Cards) -> Self:
        other = self.partner(seat)
        game = self._holding(seat, without(self.hands[seat], cards))
        game = game._holding(other, self.hands[other] + cards)
        told = Event(GIVE, seat, other, cards, True), Event(GET, other, seat, cards, True)
        return replace(game, log=self.log + told)

    def _played(self, seat: int, cards: Cards) -> Self:
        game = self._holding(seat, without(self.hands[seat], cards))._noting(PLAY, seat, 0, cards)
        game = replace(game, to_beat=cards, ahead=seat)
        if len(cards) == 4 and REVOLUTIONS.key in self.house:
            game = replace(game, reversed=not self.reversed)._noting(REVOLUTION, seat)
        if not game.counts[seat]:
            game = replace(game, out=(*self.out, seat))._noting(OUT, seat, len(self.out) + 1)
        equal = bool(self.to_beat) and self.to_beat[0].rank is cards[0].rank
        return game if game.over else game._moving_on(seat, skips=equal)

    def _moving_on(self, seat: int, skips: bool = False) -> Self:
        """The pile is cleared when the turn comes round to its top play, or no rank beats that."""
        game, seats = self, clockwise(seat, self.players)
        left = [s for s in seats[: seats.index(self.ahead)] if self.counts[s]]
        left = [s for s in left if s not in self.passed]
        if skips and left:
            game = game._noting(SKIP, left.pop(0))
        if left and self.least < len(Rank):
            return replace(game, turn=left[0])
        leader = next(s for s in clockwise(self.ahead - 1, self.players) if self.counts[s])
        return replace(game._noting(CLEAR, leader), turn=leader, to_beat=(), passed=())
