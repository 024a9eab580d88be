"""Blackjack with chosen cards."""

from random import Random

from cards import parse_cards
from cards.card import ALL_CARDS
from cards.games.blackjack.rules import Blackjack
from cards.games.game import Move


class Rigged(Random):
    """Draws the given cards from one shoe, and then at random.

    They are each bettor's two, the dealer's up card and hole card, and those that follow.
    """

    def __init__(self, text, seed=0):
        super().__init__(seed)
        self.wanted, self.shoe = list(parse_cards(text)), list(ALL_CARDS * 6)

    def randrange(self, size):
        if not self.wanted:
            return super().randrange(size)
        index = self.shoe.index(self.wanted.pop(0))
        del self.shoe[index]
        return index


def dealt(cards, seats=1, stack=1000):
    """Everybody has bet 20, and the dealer has not yet peeked."""
    game, rng = Blackjack.start([stack] * seats, 20, Random(0)), Rigged(cards)
    for seat in range(seats):
        game = game.apply(seat, Move("again"), rng)
    return game


def played(cards, moves="", **table):
    """After moves such as "hit stand", each by whoever is to act."""
    game = dealt(cards, **table).hurried()
    for kind in moves.split():
        game = game.apply(game.waiting[0], Move(kind), Random(0)).hurried()
    return game
