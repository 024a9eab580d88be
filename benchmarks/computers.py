"""How well the computer players play. As at a table, each sees only its own seat's view."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev

from benchmarks.measure import Figure
from cards.games.cribbage.rules import Crib
from cards.games.game import Game, Move
from cards.games.poker.draw import Draw
from cards.games.poker.holdem import Holdem

Strategy = Callable[[Game, int, Random], Move]
_BLIND, _STACK = 20, 1000


def _computer(view: Game, seat: int, rng: Random) -> Move:
    return view.computer_move(seat, rng)


def _random(view: Game, seat: int, rng: Random) -> Move:
    return rng.choice(view.legal(seat))


def _always_call(view: Game, seat: int, rng: Random) -> Move:
    """At the draw it exchanges as well as the computer does."""
    staying = (move for move in view.legal(seat) if move.kind in ("check", "call"))
    return next(staying, None) or _computer(view, seat, rng)


def _play(game: Game, rival: Strategy, ours: int, rng: Random) -> Game:
    while not game.over:
        seat = game.waiting[0]
        strategy = _computer if seat == ours else rival
        game = game.apply(seat, strategy(game.seen_by(seat), seat, rng), rng).hurried()
    return game


def _margin(results: Sequence[float]) -> float:
    """Of their mean, at 95% confidence."""
    return 1.96 * stdev(results) / sqrt(len(results))


def poker_computer() -> Iterator[Figure]:
    """big blinds won in 100 hands, over 10,000 heads-up hands with stacks of 50"""
    for rules in (Holdem, Draw):
        for name, rival in (("always-call", _always_call), ("random", _random)):
            rng, won = Random(6), []
            for seat in [0, 1] * 5000:
                game = _play(rules.start([_STACK] * 2, _BLIND, rng), rival, seat, rng)
                won.append(100 * (game.stacks[seat] - _STACK) / _BLIND)
            margin = _margin(won)
            detail = f"margin ±{margin:.0f} at 95%"
            yield Figure(f"{rules.title} against {name}", mean(won), "{:+.0f}", detail, 2 * margin)


def cribbage_computer() -> Iterator[Figure]:
    """1,000 two-player games to 121"""
    rng, won = Random(7), []
    for seat in [0, 1] * 500:
        game = _play(Crib.start(2, rng), _random, seat, rng)
        while not game.decided:
            game = _play(game.next_hand(rng), _random, seat, rng)
        won.append(game.score(seat) > game.score(1 - seat))
    detail = f"margin ±{_margin(won):.1%} at 95%"
    yield Figure("wins against random legal play", mean(won), "{:.1%}", detail, least=0.9)
