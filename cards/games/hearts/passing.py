"""How the computer picks three cards to pass: by playing out the hands that it could keep."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from random import Random

import numpy as np

from cards.card import Card, Cards, Rank, Suit
from cards.games.hearts import policy
from cards.games.hearts.basics import MOON, TO_PASS
from cards.games.hearts.search import HeartsSearch
from cards.games.tricks.masks import mask
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.search import LEAST_EFFORT, generator, rounded

_ROUNDS = (36, 9, 3)  # how many passes are still tried in each round, as the worse ones drop out
_ROUND_EFFORT = 1.2  # of a card's play-outs
_MOON_SPARES = 4  # the cards from which a pass for the moon is picked


def best_pass(search: HeartsSearch, passing_by: int, rng: Random, effort: float) -> Cards:
    hand, numbers = search.view.hands[search.seat], generator(rng)
    passes = _safest_first(hand)
    if effort < LEAST_EFFORT:
        return passes[0]
    sums, deals = dict.fromkeys(passes, 0.0), 0
    for size in _ROUNDS:
        passes = passes[:size]
        worth = search.worth(
            _played_out(search, passes, passing_by, numbers, effort * _ROUND_EFFORT)
        )
        deals += worth.shape[1]
        for cards, total in zip(passes, worth.sum(axis=1), strict=True):
            sums[cards] += total
        passes.sort(key=lambda cards: -rounded(sums[cards] / deals))
    if search.might_shoot:
        low = list(combinations(sorted(hand, key=_use_for_the_moon)[:_MOON_SPARES], TO_PASS))
        bold = replace(search, for_the_moon=True)
        means = bold.worth(_played_out(bold, low, passing_by, numbers, effort / 4)).mean(axis=1)
        if means.max() > sums[passes[0]] / deals:
            return low[int(means.argmax())]
    return passes[0]


def risk_of_moon(search: HeartsSearch, passing_by: int, cards: Cards, rng: Random) -> float | None:
    """If this pass is best followed by a try for the moon, the points that a miss would cost."""
    if not search.might_shoot:
        return None
    bold, numbers = replace(search, for_the_moon=True), generator(rng)
    careful, p = (_played_out(plan, [cards], passing_by, numbers, 0.25) for plan in (search, bold))
    points = policy.points_in(p.taken[search.seat])
    # A hand that is strong enough tries for the moon even on the careful plan.
    if bold.worth(p).mean() <= search.worth(careful).mean() and (points == MOON).mean() < 0.5:
        return None
    misses = points[points < MOON]
    return float(misses.mean()) if misses.size else 0


def _safest_first(hand: Cards) -> list[Cards]:
    """Every pass, by a rough measure of what it keeps, to choose those worth playing out."""
    suits = [(suit, [card for card in sorted(hand) if card.suit is suit]) for suit in Suit]
    return sorted(
        combinations(hand, TO_PASS),
        key=lambda passed: sum(
            _danger(suit, tuple(card.rank for card in held if card not in passed))
            for suit, held in suits
        ),
    )


@lru_cache(maxsize=1024)  # since most of a hand's 286 passes leave a given suit alone
def _danger(suit: Suit, ranks: tuple[Rank, ...]) -> float:
    """Of keeping these ranks, from low to high. Each low card lets the suit be ducked once."""
    if suit is Suit.SPADES:
        guards = sum(rank < Rank.QUEEN for rank in ranks)
        return (len(ranks) - guards) * max(12 - 3 * guards, 1) - guards
    return sum(max(rank - 3 - 2.5 * n, 0) for n, rank in enumerate(ranks)) + 2 * bool(ranks)


def _use_for_the_moon(card: Card) -> int:
    """A low heart is the worst card to keep, since it gives a point away."""
    return card.rank - 6 * (card.suit is Suit.HEARTS and card.rank < Rank.TEN)


def _played_out(
    search: HeartsSearch,
    passes: list[Cards],
    passing_by: int,
    rng: np.random.Generator,
    effort: float,
) -> Playouts:
    """Each pass in each deal. The others pass by rule of thumb."""
    kept = search.deals(search.deals_for(len(passes), effort), rng)
    given = np.zeros_like(kept)
    for _ in range(TO_PASS):
        given |= policy.to_pass(kept & ~given)
    given = np.repeat(given[:, None], len(passes), axis=1)
    given[search.seat] = [[mask(search.view, cards)] for cards in passes]
    hands = kept[:, None] & ~given | np.roll(given, passing_by, axis=0)
    leader = (hands & policy.FIRST_LEAD).argmax(axis=0)
    return search.played_out(hands, rng, leader)
