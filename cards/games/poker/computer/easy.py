"""The easy player. It looks only at its own cards, never bluffs, and calls too often."""

from random import Random

from cards.card import Cards, unseen
from cards.games.game import Move
from cards.games.poker.acts import Act
from cards.games.poker.betting import Betting
from cards.games.poker.computer.hand_reading import HandReader
from cards.poker import Category, evaluate, strength

_SAMPLES = 60
_BETS_WITH, _RAISES_WITH = 0.15, 0.03  # the best hands, as a share of all
_CALLS_WITH, _CALLS_MUCH_WITH = 0.65, 0.15  # likewise, for a usual call and a costly one
_MUCH = 0.25  # a call of over this share of its stack is costly
_TRIFLE = 0.1  # it always calls a bet of up to this share of the pot
_UNPAIRED_HANDS = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)


def _shares_ahead(reader: HandReader, rng: Random) -> tuple[float, float]:
    """The shares of all hands that are better than ours now, and that are at least as good."""
    if not reader.history.street:
        return (reader.percentile(),) * 2
    ours, deck = strength(reader.hand + reader.board), unseen(reader.hand + reader.board)
    hands = [
        strength((*rng.sample(deck, len(reader.hand)), *reader.board)) for _ in range(_SAMPLES)
    ]
    return sum(h > ours for h in hands) / _SAMPLES, sum(h >= ours for h in hands) / _SAMPLES


def _adds_nothing(hand: Cards, board: Cards) -> bool:
    """Whether our own cards are in no pair, and there is no straight or flush."""
    ranks = [card.rank for card in hand + board]
    unpaired = all(ranks.count(card.rank) == 1 for card in hand)
    return unpaired and evaluate(hand + board).category not in _UNPAIRED_HANDS


def bet(reader: HandReader, betting: Betting) -> Move:
    """Bet a very good hand small, and call with most others unless that costs a lot."""
    spot = reader.history.spot(reader.seat)
    better, as_good = _shares_ahead(reader, reader.rng)
    wants_more = as_good < (_RAISES_WITH if spot.raises else _BETS_WITH)
    if wants_more and betting.raises and not spot.has_raised:
        return Move(Act.RAISE, betting.pot_raise(0.5))
    if not betting.to_call:
        return Move(Act.CHECK)
    if spot.to_call <= _TRIFLE * spot.pot or not better:
        return Move(Act.CALL)
    if spot.to_call > max(betting.min_bet, _MUCH * betting.stacks[reader.seat]):
        nothing = spot.street and _adds_nothing(reader.hand, reader.board)
        return Move(Act.CALL if better < _CALLS_MUCH_WITH and not nothing else Act.FOLD)
    return Move(Act.CALL if better < _CALLS_WITH else Act.FOLD)
