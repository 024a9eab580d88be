"""Basic strategy for six decks, a dealer who peeks and stands on 17, and doubling after a split.

Each table gives the dealer's cards against which a move is right. An ace is 1.
"""

from collections.abc import Sequence
from random import Random

from cards.card import Card, Cards
from cards.games.blackjack.hands import PIPS, total
from cards.games.blackjack.rules import Act, Blackjack
from cards.games.game import Habits, Move

_ANY = range(1, 11)


def _from(low: int, high: int) -> range:
    return range(low, high + 1)


_SPLIT = {  # by the card that is paired
    1: _ANY,
    2: _from(2, 7),
    3: _from(2, 7),
    4: _from(5, 6),
    6: _from(2, 6),
    7: _from(2, 7),
    8: _ANY,
    9: (*_from(2, 6), 8, 9),
}
_DOUBLE_HARD = {9: _from(3, 6), 10: _from(2, 9), 11: _from(2, 10)}
_DOUBLE_SOFT = {
    13: _from(5, 6),
    14: _from(5, 6),
    15: _from(4, 6),
    16: _from(4, 6),
    17: _from(3, 6),
    18: _from(3, 6),
}
_STAND_HARD = {
    12: _from(4, 6),
    **dict.fromkeys(_from(13, 16), _from(2, 6)),
    **dict.fromkeys(_from(17, 21), _ANY),
}
_STAND_SOFT = {18: _from(2, 8), **dict.fromkeys(_from(19, 21), _ANY)}


def splits(pair: Cards, up: Card) -> bool:
    """Whether to split a pair against the dealer's card."""
    return PIPS[up] in _SPLIT.get(PIPS[pair[0]], ())


def doubles(cards: Cards, up: Card) -> bool:
    """Whether to double a hand that is not split."""
    points, soft = total(cards)
    return PIPS[up] in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(points, ())


def stands(cards: Cards, up: Card) -> bool:
    """Whether to stand, rather than hit, on a hand that is neither split nor doubled."""
    points, soft = total(cards)
    return PIPS[up] in (_STAND_SOFT if soft else _STAND_HARD).get(points, ())


def basic_strategy(game: Blackjack, seat: int) -> Move:
    """The best of the legal moves for the hand in play."""
    cards, up, legal = game.in_hand(seat).cards, game.dealer[0], game.legal(seat)
    if Move(Act.SPLIT) in legal and splits(cards, up):
        return Move(Act.SPLIT)
    if Move(Act.DOUBLE) in legal and doubles(cards, up):
        return Move(Act.DOUBLE)
    return Move(Act.STAND if stands(cards, up) else Act.HIT)


def strong_move(
    game: Blackjack, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    return easy_move(game, seat, rng)


def easy_move(game: Blackjack, seat: int, rng: Random) -> Move:
    """Everybody plays against the house, so the easy computer plays as well as the strong."""
    return basic_strategy(game, seat) if game.under_way else Move(Act.AGAIN)


def timeout_move(game: Blackjack, seat: int, rng: Random) -> Move:
    return Move(Act.STAND if game.under_way else Act.PASS)
