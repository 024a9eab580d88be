"""Spades' computer against the last release's, and against a pair that plays by rule of thumb."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean

from benchmarks.arena import Clock, margin
from benchmarks.duels import (
    Player,
    ahead_by,
    lead,
    own_view,
    play_hand,
    played_both_ways,
    think_time,
)
from benchmarks.measure import Figure
from benchmarks.release import released_computer
from benchmarks.spades_rival import sound_move
from cards.games.spades.basics import BAG_LIMIT, BAG_PENALTY
from cards.games.spades.facts import SpadesFacts
from cards.games.spades.rules import Spades


def _game(seed: int, players: Sequence[Player]) -> list[Spades]:
    """Its finished hands. The seed alone decides the cards."""
    dealing, thinking = Random(seed), Random(f"thinking {seed}")
    hands = [play_hand(Spades.start(4, dealing), players, thinking)]
    while not hands[-1].decided:
        hands.append(play_hand(hands[-1].next_hand(dealing), players, thinking))
    return hands


def _net(hand: Spades) -> list[int]:
    """Each side's points, less its bags' share of the penalty to come."""
    return [hand.points[s] - BAG_PENALTY // BAG_LIMIT * hand.new_bags(s) for s in (0, 1)]


def spades_computer(deals: int = 500) -> Iterator[Figure]:
    """points a hand more than the last release's computer, with a bag counted as -10"""
    clock, results = Clock(), []
    with released_computer() as theirs:
        for seed in range(deals):
            dealt = Spades.start(4, Random(seed))
            hands = played_both_ways(dealt, own_view(clock.move), theirs, Random(seed))
            results.append(ahead_by(*map(_net, hands)))
    yield lead("the release", results)
    yield think_time(clock)


def spades_games(pairs: int = 30) -> Iterator[Figure]:
    """games to 500 against a rule-of-thumb pair, each played both ways with the same cards"""
    clock, wins, ours, theirs = Clock(), [], Counter(), Counter()
    computer, rival = own_view(clock.move), own_view(sound_move)
    for seed in range(pairs):
        won = []
        for side, players in enumerate([(computer, rival), (rival, computer)]):
            hands = _game(seed, players)
            won.append(side in hands[-1].winners(range(4)))
            for hand in hands:
                for seat in range(4):
                    tallies = ours if hand.side(seat) == side else theirs
                    tallies.update(SpadesFacts().open(hand, seat, 1))
        wins.append(mean(won))
    detail = f"±{margin(wins):.1%} at 95%, {2 * pairs} games, {ours['hands'] // 2} hands"
    yield Figure("games won", mean(wins), "{:.1%}", detail, least=0.7)
    for what, part, whole, form in (
        ("contracts made", "contracts made", "contracts", "{:.1%}"),
        ("nils made", "nils made", "nils", "{:.1%}"),
        ("nils bid, of all bids", "nils", "hands", "{:.1%}"),
        ("bags a hand", "bags", "hands", "{:.2f}"),
    ):
        detail = f"the rival {form.format(theirs[part] / theirs[whole])}"
        yield Figure(what, ours[part] / ours[whole], form, detail)
    yield think_time(clock)
