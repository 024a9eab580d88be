"""The computers at euchre.

The strong one plays out many deals: see `search`. The easy one bids by counting its trumps, and
never goes alone.
"""

from collections.abc import Sequence
from random import Random

from cards.card import Card, Cards, Rank, Suit
from cards.games.euchre.basics import DISCARD, MAKE, PASS, SAME_COLOUR
from cards.games.euchre.bidding import Bidding
from cards.games.euchre.rules import Euchre
from cards.games.euchre.search import EuchreSearch
from cards.games.game import Habits, Move
from cards.games.tricks.easy import cheapest, simple_card
from cards.games.tricks.rules import PLAY

_ENOUGH = 5  # trumps, where a bower counts as two


def easy_bid(hand: Cards, legal: list[Move]) -> Move:
    def strength(suit: Suit) -> int:
        return sum(_as_trump(card, suit) for card in hand)

    if not (suits := [suit for suit in Suit if Move(MAKE[suit]) in legal]):
        return Move(PASS)  # since it could only go alone
    best = max(suits, key=strength)
    return Move(PASS) if strength(best) < _ENOUGH and Move(PASS) in legal else Move(MAKE[best])


def _as_trump(card: Card, trump: Suit) -> int:
    bower = card.rank is Rank.JACK and trump in (card.suit, SAME_COLOUR[card.suit])
    return 2 if bower else int(card.suit is trump)


def easy_move(game: Euchre, seat: int, rng: Random) -> Move:
    hand = game.hands[seat]
    if game.leader is not None:
        return Move(PLAY, cards=(simple_card(game, seat, game.choice(seat).cards, rng),))
    if game.made:
        return Move(DISCARD, cards=(cheapest(game, hand),))
    taking_up = seat == game.dealer and not game.turned_down
    return easy_bid(hand + game.turned_up if taking_up else hand, game.legal(seat))


def search_for(game: Euchre, seat: int) -> EuchreSearch:
    maker = seat if game.maker is None else game.maker
    return EuchreSearch(game.seen_by(seat), seat, maker=maker)


def bidding_for(game: Euchre, seat: int) -> Bidding:
    return Bidding(search_for(game, seat))


def strong_move(
    game: Euchre, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    if game.leader is None:
        return bidding_for(game, seat).best_move(game.legal(seat), rng, effort)
    return search_for(game, seat).best_card(rng, effort)
