"""The computers at hearts.

The strong one plays out many deals: see `search`. The easy one plays low and minds the queen,
but plans nothing.
"""

from collections.abc import Sequence
from random import Random

from cards.card import Card, Cards, Suit
from cards.games.game import Habits, Move
from cards.games.hearts.basics import QUEEN, TO_PASS
from cards.games.hearts.passing import best_pass
from cards.games.hearts.rules import JACK_RULE, PASS, Hearts
from cards.games.hearts.search import HeartsSearch
from cards.games.tricks.certain import winning
from cards.games.tricks.rules import PLAY, SEATS, TrickGame

_HIGH_CARDS = 7


def easy_pass(hand: Cards, rng: Random) -> Cards:
    """Any three from the higher half of its hand."""
    return tuple(rng.sample(sorted(hand)[-_HIGH_CARDS:], TO_PASS))


def easy_card(view: TrickGame, seat: int, rng: Random) -> Card:
    legal = view.choice(seat).cards
    if QUEEN in legal and not winning(view, seat, QUEEN):
        return QUEEN
    legal = tuple(card for card in legal if card is not QUEEN) or legal
    if not view.trick:
        calm = [card for card in legal if card.suit is not Suit.SPADES or card < QUEEN]
        suit = rng.choice(calm or legal).suit
        return min(card for card in legal if card.suit is suit)
    return min(legal) if legal[0].suit is view.trick.cards[0].suit else rng.choice(legal)


def easy_move(game: Hearts, seat: int, rng: Random) -> Move:
    if game.leader is None:
        return Move(PASS, cards=game.in_order(easy_pass(game.hands[seat], rng)))
    return Move(PLAY, cards=(easy_card(game, seat, rng),))


def search_for(game: Hearts, seat: int) -> HeartsSearch:
    passed = dict.fromkeys(game.passed[seat], ((seat + game.passing_by) % SEATS,))
    return HeartsSearch(game.seen_by(seat), seat, JACK_RULE.key in game.house, passed)


def strong_move(
    game: Hearts, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    search = search_for(game, seat)
    if game.leader is None:
        return Move(PASS, cards=best_pass(search, game.passing_by, rng, effort))
    return search.best_card(rng, effort)
