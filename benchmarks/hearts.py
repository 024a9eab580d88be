"""How well the computer plays hearts, with two seats each and every deal played both ways."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import mean

import numpy as np

from benchmarks.arena import Clock, margin
from benchmarks.duels import (
    Player,
    ahead_by,
    both_ways,
    lead,
    own_view,
    played_both_ways,
    think_time,
)
from benchmarks.measure import Figure
from benchmarks.release import released_computer
from cards.games.game import Move
from cards.games.hearts import policy
from cards.games.hearts.basics import penalty
from cards.games.hearts.computer import search_for
from cards.games.hearts.rules import Hearts
from cards.games.tricks.masks import WHOLE_PACK, mask
from tests.cards.games.hearts import dealt
from tests.cards.games.spiel import ismcts_at_hearts

_STRONG_HAND = -45  # the least `moon_strength` of a hand that is made to try for the moon


def hearts_computer(deals: int = 400) -> Iterator[Figure]:
    """points a hand fewer than the last release's computer, seat for seat, over every pass"""
    clock = Clock()
    with released_computer() as theirs:
        games = (dealt(seed, 1 + seed % 4) for seed in range(deals))
        pairs = [
            played_both_ways(g, own_view(clock.move), theirs, Random(n))
            for n, g in enumerate(games)
        ]
    yield lead("the release", [-ahead_by(even.points, odd.points) for even, odd in pairs], least=1)
    by_us = [
        hand.shooter % 2 == way
        for pair in pairs
        for way, hand in enumerate(pair)
        if hand.shooter is not None
    ]
    yield Figure("moons shot", sum(by_us), "{}", f"the release {by_us.count(False)}")
    yield think_time(clock)


def _shooter(game: Hearts, players: Sequence[Player], rng: Random) -> int | None:
    """Plays only until two seats have points, since there is then no moon."""
    while not game.over and sum(penalty(game.taken(seat)) > 0 for seat in range(4)) < 2:
        seat = game.waiting[0]
        game = game.apply(seat, players[seat](game, seat, rng), rng)
    return game.shooter


def hearts_moons(hands: int = 400) -> Iterator[Figure]:
    """how often the moon is shot among four computers"""
    players = [own_view(Clock().move)] * 4
    shot = [_shooter(dealt(n, 1 + n % 4), players, Random(n)) is not None for n in range(hands)]
    yield Figure("moons", mean(shot), "{:.1%}", f"±{margin(shot):.1%}, {hands} hands", most=1 / 8)


def _all_out(view: Hearts, seat: int, rng: Random) -> Move:
    """Tries for the moon whatever the risk."""
    return replace(search_for(view, seat), for_the_moon=True).best_card(rng, effort=0.1)


def _strong_for_seat_0(game: Hearts) -> bool:
    hand = np.array([mask(game, game.hands[0])])
    return policy.moon_strength(hand, WHOLE_PACK ^ hand, hand * 0).item() >= _STRONG_HAND


def hearts_stopping(deals: int = 400) -> Iterator[Figure]:
    """how often three computers let a strong hand shoot the moon, when it plainly tries to"""
    games = list(islice(filter(_strong_for_seat_0, map(dealt, count())), deals))
    with released_computer() as released:
        ours, theirs = (
            [_shooter(game, [own_view(_all_out), *[player] * 3], Random(0)) == 0 for game in games]
            for player in (own_view(Clock().move), released)
        )
    gap = margin([a - b for a, b in zip(ours, theirs, strict=True)])
    detail = f"the release {mean(theirs):.0%}; the gap ±{gap:.0%} at 95%, {deals} deals"
    yield Figure("moons made", mean(ours), "{:.0%}", detail, most=mean(theirs) - gap)


def hearts_ismcts() -> Iterator[Figure]:
    """points a hand fewer than OpenSpiel's ISMCTSBot at 1,000 simulations, with no pass"""
    clock = Clock()
    ours = own_view(clock.move)
    fewer = [-both_ways(dealt(seed), ours, ismcts_at_hearts, Random(seed)) for seed in range(120)]
    yield lead("ISMCTSBot", fewer, least=3)
    yield think_time(clock)
