"""The computers at spades.

The strong one plays out many deals: see `search`. The easy one bids only its surest tricks, and
gives no thought to bags.
"""

from collections.abc import Mapping, Sequence
from random import Random

from cards.card import Card, Cards, Rank, Suit
from cards.games.game import Habits, Move
from cards.games.spades.basics import BID, LOOK, NIL
from cards.games.spades.partner import sound_cards
from cards.games.spades.rules import Spades
from cards.games.spades.search import SpadesSearch
from cards.games.tricks.easy import simple_card
from cards.games.tricks.rules import PLAY, TrickGame

_USUAL_SPADES = 3


def easy_bid(hand: Cards, partners_bid: int) -> int:
    """Its aces, high spades and long spades, and never nil."""
    spades = [card for card in hand if card.suit is Suit.SPADES]
    high = sum(card.rank is Rank.ACE for card in hand) + (Card("KS") in spades)
    tricks = high + max(len(spades) - _USUAL_SPADES, 0)
    return max(min(tricks, len(hand) - partners_bid), 1)


def easy_card(view: TrickGame, seat: int, bids: Mapping[int, int], rng: Random) -> Card:
    sound = sound_cards(view, seat, bids)
    if bids[seat] == NIL and not view.won_by(seat):  # a bid that it took over from a person
        return min(sound)
    return simple_card(view, seat, sound, rng)


def easy_move(game: Spades, seat: int, rng: Random) -> Move:
    if game.blind_bidder is not None:
        return Move(LOOK)
    if game.leader is None:
        partners = game.bids.get(seat ^ 2)
        return Move(BID, max(easy_bid(game.hands[seat], partners or 0), game.least_bid(partners)))
    return Move(PLAY, cards=(easy_card(game, seat, game.bids, rng),))


def search_for(game: Spades, seat: int) -> SpadesSearch:
    return SpadesSearch(game.seen_by(seat), seat)


def strong_move(
    game: Spades, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    return search_for(game, seat).move(rng, effort)


def timeout_move(game: Spades, seat: int, rng: Random) -> Move:
    """Nobody is signed up for a blind nil while they are away."""
    return Move(LOOK) if game.blind_bidder is not None else search_for(game, seat).move(rng)
