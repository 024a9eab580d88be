"""The house edge at blackjack, as the rules and the hint give it."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random

from benchmarks.measure import Figure
from cards.games.blackjack.rules import Act, Blackjack
from cards.games.game import Move

ROUNDS = 1_000_000
PUBLISHED_EDGE = 0.0040
_BET, _STACK = 2, 1000  # enough to split and double as often as the hint says


def blackjack() -> Iterator[Figure]:
    """a million rounds alone, each from a new shoe, with every move made by the hint"""
    rng, nets = Random(17), Counter[float]()
    betting, bet = Blackjack.start([_STACK], _BET, rng), Move(Act.AGAIN)
    for _ in range(ROUNDS):
        game = betting.apply(0, bet, rng)
        while not game.over:
            game = game.apply(0, game.hint(0), rng) if game.waiting else game.step()
        nets[(game.stacks[0] - _STACK) / _BET] += 1
    mean = sum(net * count for net, count in nets.items()) / ROUNDS
    variance = sum((net - mean) ** 2 * count for net, count in nets.items()) / (ROUNDS - 1)
    margin = 1.96 * sqrt(variance / ROUNDS)
    detail = f"published {PUBLISHED_EDGE:.2%}; margin ±{margin:.2%} at 95%"
    least, most = PUBLISHED_EDGE - margin, PUBLISHED_EDGE + margin
    yield Figure("house edge, of the first bet", -mean, "{:.2%}", detail, least, most)
