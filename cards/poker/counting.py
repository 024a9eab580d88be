"""Chooses how to count equity, or says why the ranges cannot all be dealt at once.

NumPy is slow to import, so it is loaded only through here.
"""

from collections.abc import Sequence

import numpy as np

from cards.card import Cards, Rank
from cards.errors import CardsError
from cards.poker import matchups, multiway, postflop, preflop, sampling
from cards.poker.arrays import Ints, bits, holes_of, numbers
from cards.poker.ranges import RANDOM, Range
from cards.poker.results import Equity
from cards.poker.words import plural
from cards.words import NOTHING, Message, listed, quoted, say, say_n, sentences


def before_the_flop(hands: Sequence[Cards]) -> tuple[Equity, ...]:
    """The exact equity of known hands."""
    return tuple(map(Equity.of, preflop.count(holes_of(hands))))


def _arrays(player: Range) -> tuple[Ints, Ints]:
    """The range's hands, and their weights as the smallest whole numbers in that proportion."""
    holes = holes_of(player.hands)
    order = np.argsort(bits(holes))  # a set's order changes from run to run, and a sample must not
    if not player.weights:
        return holes[order], np.ones(len(holes), np.int64)
    weights = np.fromiter(map(player.weight, player.hands), np.int64)
    return holes[order], weights[order] // np.gcd.reduce(weights)


def _impossible(deals: Ints | None) -> bool:
    """Whether `every_deal` found that there is no deal. Its None means too many to list."""
    return deals is not None and len(deals) == 0


def _too_few_cards(players: Sequence[Range], cause: Message = NOTHING) -> CardsError:
    """The error for players who cannot all be dealt a hand. It never blames a "random" player."""
    *others, last = (quoted(player.name) for player in players if player.name != RANDOM.name)
    problem = say_n(
        "I find no hand left for {range}: its cards go to {n} other player, with {others}.",
        "I find no hand left for {range}: its cards go to {n} other players, with {others}.",
        len(others),
        range=last,
        others=listed(dict.fromkeys(others)),
    )
    return CardsError(sentences(problem, cause, say("Widen a range, or take a player out.")))


def _check_ranks(players: Sequence[Range]) -> None:
    """Refuse players who need more cards of some ranks than there are, naming the fewest ranks."""
    # Every set of ranks, smallest first, with a bit for each rank.
    sets = np.array(sorted(range(1, 1 << 13), key=int.bit_count), np.int16)
    holes = [holes_of(player.hands) for player in players]
    kinds = [np.unique(hands % 13, axis=0).astype(np.int16) for hands in holes]
    # [player, set] -> the fewest cards of those ranks in any of the player's hands
    needs = np.array([((sets >> k[:, :1] & 1) + (sets >> k[:, 1:] & 1)).min(axis=0) for k in kinds])
    usable = np.array([np.isin(np.arange(52), hands) for hands in holes])
    # [set] -> the cards of those ranks that the players who need them could hold
    supply = ((needs.T > 0) @ usable & (sets[:, None] >> np.arange(52) % 13 & 1)).sum(axis=1)
    if (short := needs.sum(axis=0) > supply).any():
        at = short.argmax()
        ranks = listed([plural(r) for r in reversed(Rank) if sets[at] >> r - 2 & 1], "or")
        raise _too_few_cards(
            [player for player, need in zip(players, needs[:, at], strict=True) if need],
            say(
                "Together they need {count} {ranks}, and can have only {most}.",
                count=int(needs[:, at].sum()),
                ranks=ranks,
                most=int(supply[at]),
            ),
        )


def _several(players: Sequence[Range], board: Ints) -> list[Equity]:
    """Three or more ranges, narrowest first: counted exactly if that is quick, or else sampled."""
    ranges, weights = zip(*map(_arrays, players), strict=True)
    deals = multiway.every_deal(ranges)
    if not _impossible(deals):
        if deals is not None and (exact := multiway.count(ranges, weights, deals, board)):
            return list(map(Equity.of, exact))
        if sample := sampling.count(ranges, weights, board):
            return sample
    _check_ranks(players)
    for seats in range(2, len(players)):  # name only the players whose ranges clash
        if _impossible(multiway.every_deal(ranges[:seats])):
            raise _too_few_cards(players[:seats])
    raise _too_few_cards(players)


def ranges_on(players: Sequence[Range], board: Cards) -> tuple[Equity, ...]:
    """The equity of ranges from which the board's cards and all known hands' are already gone."""
    if len(players) > 2:
        seats = sorted(range(len(players)), key=lambda seat: len(players[seat].hands))
        results = _several([players[seat] for seat in seats], numbers(board))
        return tuple(results[seats.index(seat)] for seat in range(len(players)))
    (first, second), weights = zip(*map(_arrays, players), strict=True)
    if board:
        both = postflop.count(first, second, weights, numbers(board))
    else:
        both = matchups.count(first, second, weights)
    if not both[0].deals:
        _check_ranks(players)
        raise _too_few_cards(players)
    return tuple(map(Equity.of, both))
