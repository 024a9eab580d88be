"""Games with chosen cards."""

from dataclasses import replace
from random import Random

from cards import parse_cards
from cards.card import unseen
from cards.games.game import Move
from cards.games.poker.holdem import Holdem


class Stacked(Random):
    """A shuffle that brings the given cards to the front."""

    def __init__(self, text):
        super().__init__(0)
        self.front = parse_cards(text)

    def shuffle(self, cards):
        cards[:] = [*self.front, *unseen(self.front)]


def holdem(stacks, blind, cards=""):
    """The last seat has the button. `cards` are each seat's two in turn, then the board."""
    return Holdem.start(stacks, blind, Stacked(cards)).hurried()


def bet(game, moves):
    """Play moves such as "call, raise 20, fold", each by whoever is to act."""
    for words in moves.split(","):
        kind, *amount = words.split()
        game = game.apply(game.waiting[0], Move(kind, *map(int, amount)), Random(0)).hurried()
    return game


def with_hands(game, *hands, **fields):
    return replace(game, hands=tuple(map(parse_cards, hands)), **fields)
