"""Ratings, by OpenSkill's Bradley-Terry model, on the scale that chess players know.

A game is rated as a set of duels, one between each two rivals who placed differently. That lets a
leaver place below their own partner, and lets a duel that proves nothing new count for less.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from openskill.models import BradleyTerryFull

from cards.games.game import MatchGame
from cards.tables import standins
from cards.tables.table import Table

START = 1500
SETTLED = 10  # a rating is marked as a guess until it has this many games
FULL_LEAD = 2  # wins ahead of one rival, past which their duels count for less
_FIRST_DOUBT, _LEAST_DOUBT = 120, 40  # with no least, a veteran's rating would stop moving
_MOST_DUELS = 16  # for each player. In a larger field they are spread evenly over the places.
# With this much luck in a game, 100 points ahead wins 64% of them, as in Elo's system.
_MODEL = BradleyTerryFull(mu=START, sigma=_FIRST_DOUBT, beta=123, tau=0)


@dataclass(frozen=True, slots=True)
class Rating:
    value: float = START
    doubt: float = _FIRST_DOUBT  # one standard deviation
    games: int = 0


@dataclass(frozen=True, slots=True)
class Entrant:
    who: int
    rank: int  # 1 is the best
    side: int  # partners share one


def entrants(table: Table) -> list[Entrant]:
    """Those who began a contest that has ended, the best first."""
    assert table.outcome
    sides = len(table.players)
    if issubclass(table.rules, MatchGame):
        sides = table.rules.sides(len(standins.starters(table)))
    places = (place for place in table.outcome.places if not place.stood_in)
    return [Entrant(table.players[p.player].id, p.rank, p.player % sides) for p in places]


def rated(
    own: Entrant, field: Sequence[Entrant], ratings: Mapping[int, Rating], leads: Mapping[int, int]
) -> Rating:
    """One entrant's rating after a game. `field` has them all, the best first.

    `leads` has how many more duels they had won than lost against each rival, before this game.
    """

    def side_of(entrant: Entrant) -> list[Rating]:
        partners = (e for e in field if e.side == entrant.side and e != entrant)
        return [ratings[each.who] for each in (entrant, *partners)]

    rivals = [each for each in field if each.side != own.side]
    rivals = rivals[:: ceil(len(rivals) / _MOST_DUELS) or 1]
    sides = len({each.side for each in field})
    before = ratings[own.who]
    value, doubt = before.value, before.doubt
    for rival in (each for each in rivals if each.rank != own.rank):
        teams = [[_MODEL.rating(r.value, r.doubt) for r in side_of(e)] for e in (own, rival)]
        after = _MODEL.rate(teams, ranks=[own.rank, rival.rank])[0][0]
        # One lucky game wins all its duels at once, so together they count as less than two.
        weight = 2 * (sides - 1) / sides / len(rivals)
        weight *= (FULL_LEAD / max(FULL_LEAD, abs(leads.get(rival.who, 0)))) ** 2
        value += weight * (after.mu - before.value)
        doubt += weight * (after.sigma - before.doubt)
    return Rating(value, max(doubt, _LEAST_DOUBT), before.games + 1)
