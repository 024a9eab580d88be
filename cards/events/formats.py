"""The formats of an event's tables. One missed turn sits a player out, so nobody waits twice."""

from dataclasses import dataclass, replace
from random import Random

from cards.games.game import Game, MatchGame
from cards.games.poker.blinds import Blinds
from cards.games.poker.rules import Poker
from cards.tables import standins
from cards.tables.formats.match import Match
from cards.tables.formats.rotation import big_blind_of
from cards.tables.formats.tournament import Tournament
from cards.tables.outcome import Ending, Place, Unranked, Verdict
from cards.tables.state import TableState
from cards.tables.values import Player, Players, Presence
from cards.words import Message, say

OVERTIME_MINUTES = 5  # for the last hand, after which it plays itself out


@dataclass(frozen=True, kw_only=True)
class TimedMatch(Match):
    """A match whose last hand is the one in play when its time is up.

    The table plays for whoever is sat out. They forfeit only by missing a whole hand.
    """

    misses_allowed, has_hints = 1, False

    name: str = "timed match"
    minutes: int
    hurried: bool = False  # overtime has run out, so the table makes everybody's moves

    @property
    def waits_for_people(self) -> bool:
        return not self.hurried

    def seconds_left(self, table: TableState) -> float:
        return 60 * self.minutes - table.clock.played

    def is_overdue(self, table: TableState) -> bool:
        return not self.hurried and self.seconds_left(table) <= -60 * OVERTIME_MINUTES

    def takes_newcomers(self, table: TableState) -> bool:
        return False

    def ready(self, table: TableState) -> Players:
        return table.players

    def review(self, table: TableState) -> tuple[Players, Ending | None]:
        if not table.deal:
            return table.players, None
        game, number = table.deal.game, table.deal.number
        assert isinstance(game, MatchGame)
        excused = {
            at
            for at, player in enumerate(table.players)
            if player.presence is Presence.SITTING_OUT
            and (not game.over or player.turn.moved_in == number)
        }
        players = tuple(
            replace(p, presence=Presence.IN) if at in excused else p
            for at, p in enumerate(table.players)
        )
        players = tuple(p if p.present else self.with_exit(p) for p in players)
        if _is_walkover(replace(table, players=players), game):
            ending: Ending | None = Ending.FORFEIT
        else:
            players, ending = super().review(replace(table, players=players))
        if not ending and game.over and self.seconds_left(table) <= 0:
            ending = Ending.WON if self.hurried or _has_a_leader(table, game) else None
        return tuple(
            table.players[at] if at in excused else p for at, p in enumerate(players)
        ), ending


def _has_a_leader(table: TableState, game: MatchGame) -> bool:
    seats = len(standins.starters(table))
    return len({seat % game.sides(seats) for seat in game.winners(range(seats))}) == 1


def _is_walkover(table: TableState, game: MatchGame) -> bool:
    """Whether one of two sides has nobody left, so that there is no use in stand-ins."""
    starters = standins.starters(table)
    if game.sides(len(starters)) != 2:
        return False
    return not all(any(player.present for player in starters[side::2]) for side in (0, 1))


@dataclass(frozen=True, kw_only=True)
class SharedTournament(Tournament):
    """One of a tournament's several tables. `poker.py` seats its players, and ends it.

    A player who was moved to another table has left this one, with no chips and no place.
    """

    misses_allowed, has_hints = 1, False

    name: str = "shared tournament"
    entrants: tuple[int, ...] = ()  # for each player, their index in the event
    ranks: tuple[int, ...] = ()  # for each player, their place in the event, or 0 if they moved
    queue: tuple[int, ...] = ()  # the players of the next deal, in their order for the big blind

    def takes_newcomers(self, table: TableState) -> bool:
        return False

    def dealt_in(self, player: Player) -> bool:
        return player.entry.out is None and player.purse.chips > 0

    def why_no_deal(self, table: TableState) -> Message | None:
        return say("Waiting for players from other tables.") if len(self.queue) < 2 else None

    def next_deal(self, table: TableState, rng: Random) -> tuple[tuple[int, ...], Game]:
        """The small blind falls to whoever had the big one, and is dead if they have gone."""
        assert issubclass(table.rules, Poker)
        lineup, dead_small = self.queue, False
        if len(lineup) > 2:
            dead_small = table.deal is not None and lineup[-1] != big_blind_of(table.deal)
            lineup = lineup if dead_small else (lineup[-1], *lineup[:-1])
        stacks = [table.players[index].purse.chips for index in lineup]
        return lineup, table.rules.start(stacks, self.blind_now(table), rng, Blinds(dead_small))

    def settle(self, table: TableState) -> Players:
        """Nobody owes a blind, since even those who are away are dealt in."""
        return super().settle(replace(table, previous=None))

    def review(self, table: TableState) -> tuple[Players, Ending | None]:
        return self._with_leavers_noted(table), None

    def places(self, table: TableState, ending: Ending | None) -> tuple[Place, ...]:
        places = []
        for rank, at in sorted((rank, at) for at, rank in enumerate(self.ranks) if rank):
            player, verdict = table.players[at], Verdict.NONE
            if ending is Ending.WON and rank == 1 and not player.entry.gave_up:
                verdict = Verdict.WON
            elif player.entry.gave_up or not self.dealt_in(player):
                verdict = Verdict.LOST
            chips = player.purse.chips if self.dealt_in(player) else None
            place = Place(player=at, rank=rank, verdict=verdict, chips=chips)
            places.append(replace(place, exit=player.entry.gave_up))
        return tuple(places)

    def unranked(self, table: TableState) -> Unranked | None:
        return Unranked.EVENT
