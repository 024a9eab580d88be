"""How a computer plays poker: by the strength of its hand and the pot odds."""

from itertools import combinations
from random import Random

from cards.card import Cards, Rank, unseen
from cards.games.poker.betting import Betting
from cards.poker.lookup import strength
from cards.poker.ranking import Category, evaluate, making

SAMPLES = 80
BLUFF_RATE = 0.06


def winning_chance(hand: Cards, board: Cards, board_size: int, rivals: int, rng: Random) -> float:
    """The chance of beating `rivals` random hands, from a few sampled deals against one."""
    quick = Random(rng.getrandbits(64))  # the system's randomness is slow
    deck, to_come, score = unseen(hand + board), board_size - len(board), 0
    for _ in range(SAMPLES):
        cards = tuple(quick.sample(deck, to_come + len(hand)))
        mine, theirs = strength(hand + board + cards[:to_come]), strength(board + cards)
        score += (mine > theirs) + (mine >= theirs)
    # Beating one rival makes beating the next likelier, so the exponent grows slower than they do.
    return float((score / (2 * SAMPLES)) ** (rivals**0.8))


def _respecting_the_bet(betting: Betting, chance: float) -> float:
    """Whoever bets big is likely to hold more than a random hand."""
    pressure = min(1.0, max(0, betting.to_call - betting.min_bet) / (betting.pot - betting.to_call))
    return float(chance ** (1 + pressure))


def raise_to(betting: Betting, chance: float, rng: Random) -> int | None:
    if not betting.raises:
        return None
    fair = 1 / len(betting.live)
    edge = (_respecting_the_bet(betting, chance) - fair) / (1 - fair)
    if edge > (0.45 if betting.last_raise else 0.22):
        return betting.pot_raise(rng.choice([0.75, 1] if edge > 0.6 else [0.5, 0.75]))
    if not betting.to_call and len(betting.live) <= 3 and rng.random() < BLUFF_RATE:
        return betting.pot_raise(0.5)
    return None


def stays(betting: Betting, chance: float) -> bool:
    stake = betting.bets[betting.queue[0]] + betting.to_call
    to_win = betting.pot - sum(max(0, bet - stake) for bet in betting.bets)
    return _respecting_the_bet(betting, chance) >= betting.to_call / (to_win + betting.to_call)


def keep_for_draw(hand: Cards) -> Cards:
    """What is made; failing that, four to a flush or an open straight; or else the top card."""
    made = evaluate(hand)
    if made.category is Category.NOTHING:
        for four in combinations(made.cards, 4):
            open_ended = four[0].rank - four[3].rank == 3 and four[0].rank is not Rank.ACE
            if open_ended or len({card.suit for card in four}) == 1:
                return four
    return making(made)
