"""Crazy eights: match the top card's rank or suit, and be the first with no cards."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from cards.card import ALL_CARDS, Card, Rank, Suit
from cards.deck import Deck, deal
from cards.errors import CardsError
from cards.games.eights.basics import ACTION_CARDS, SUITS, in_order, play, suit_after, worth
from cards.games.game import SUIT_NAMES, Move
from cards.games.matching import DRAW, DRAW_AND_KEEP, KEEP, PASS, PENALTY, PLAY, MatchingGame
from cards.games.pace import Pace
from cards.games.scored import Scoring
from cards.words import Message, say, say_as


class Kind(Enum):
    """The groups in which the cards left in hands are counted up."""

    EIGHT = (Rank.EIGHT,)
    FACE = (Rank.JACK, Rank.QUEEN, Rank.KING)
    NUMBER = tuple(rank for rank in Rank if rank <= Rank.TEN and rank is not Rank.EIGHT)
    ACE = (Rank.ACE,)


@dataclass(frozen=True)
class CardsLeft(Scoring):
    kind: Kind
    count: int


@dataclass(frozen=True, kw_only=True)
class Eights(MatchingGame[Card]):
    title = say_as("game", "Crazy eights")
    sizes = range(2, 8)
    usual_target = 100
    house_rules = (ACTION_CARDS,)
    turn_openers = (DRAW,)
    pack_size, most_shuffles = len(ALL_CARDS), 5
    pace = Pace(round_seconds=2.7, quickening=0.7)  # a person waits under 4.3 seconds for a turn
    in_order = staticmethod(in_order)
    worth = staticmethod(worth)

    name: str = "eights"
    suit: Suit = Suit.SPADES  # in force

    def fits(self, card: Card) -> bool:
        return card.suit is self.suit or card.rank in (self.top.rank, Rank.EIGHT)

    @property
    def _rule(self) -> Message:
        suit = SUIT_NAMES[self.suit]
        return say("Follow {suit}, match the top card's rank, or play an eight.", suit=suit)

    def names_suit(self, seat: int, card: Card) -> bool:
        return card.rank is Rank.EIGHT and self.counts[seat] > 1

    def legal(self, seat: int) -> list[Move]:
        plays = [
            play(card, suit)
            for card in self.playable(seat)
            for suit in (SUITS if self.names_suit(seat, card) else (None,))
        ]
        if self.has_drawn:
            return [*plays, Move(KEEP)]
        return [*plays, Move(DRAW)] if self.can_draw else plays or [Move(PASS)]

    def scoring(self, side: int) -> list[Scoring]:
        left = self.cards_won(side)
        kinds = {kind: [card for card in left if card.rank in kind.value] for kind in Kind}
        return [CardsLeft(worth(cards), kind, len(cards)) for kind, cards in kinds.items() if cards]

    def _dealt(self, rng: Random) -> Self:
        size = 7 if self.players == 2 else 5
        dealt = deal(Deck().shuffled(rng), players=self.players, size=size)
        # Turning cards until one is not an eight would reveal that the skipped ones are eights.
        starter = rng.choice([card for card in dealt.rest.cards if card.rank is not Rank.EIGHT])
        return replace(self._begun(dealt.hands, dealt.rest.cards, starter), suit=starter.suit)

    def _apply(self, seat: int, move: Move, rng: Random) -> Self:
        if (Move(DRAW) if move.kind == DRAW_AND_KEEP else move) not in self.legal(seat):
            raise CardsError(self._why_not(seat, move))
        if move.kind != PLAY:
            return self._without_playing(seat, move.kind, rng)
        game = replace(self._discarding(seat, move.cards[0], move.amount), suit=suit_after(move))
        rank, following = game.top.rank, self.after(seat)
        if ACTION_CARDS.key in self.house and not game.over:
            if rank is Rank.TWO:
                return game._drawing(following, PENALTY, 2, rng)._moving_on(following)
            if rank is Rank.QUEEN:
                return game._skipping(following)
            if rank is Rank.ACE:
                return game._reversing(seat)
        return game._moving_on(seat)

    def _why_not(self, seat: int, move: Move) -> Message:
        if move.kind == PLAY and len(move.cards) == 1:
            (card,) = move.cards
            if card not in self.hands[seat]:
                return say("You do not hold that card.")
            if card in self.playable(seat):
                if self.names_suit(seat, card):
                    return say("Name a suit for the eight.")
                return say("That card names no suit.")
        return self.what_to_do(seat)
