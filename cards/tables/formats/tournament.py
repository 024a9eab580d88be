"""A tournament: equal stacks, rising blinds and no rebuys, until one player has the chips."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.errors import CardsError
from cards.games.computers import leaving_move
from cards.games.game import Game, Move
from cards.games.poker.rules import Poker
from cards.tables.formats.chips import ForChips, chip_game, stack_and_blind
from cards.tables.formats.format import Options, ranks
from cards.tables.outcome import Ending, Exit, Place, Unranked, Verdict
from cards.tables.state import TableState
from cards.tables.values import Deal, Player, Players, Presence
from cards.words import Message, say

LATE_LEVELS = 3
_MINUTES = 10
_TURNS_A_LEVEL = 10
_TOP_LEVEL = 70  # by this level, even the smallest starting blind is more than all the chips


def _big_blind(table: TableState) -> int:
    game = chip_game(table.deal)
    assert isinstance(game, Poker)
    return game.betting.min_bet


def _all_chips(table: TableState) -> int:
    return sum(player.purse.chips for player in table.players)


@dataclass(frozen=True, kw_only=True)
class Tournament(ForChips):
    contest = True

    name: str = "tournament"
    minutes: int  # for each level

    @classmethod
    def of(cls, rules: type[Game], options: Options) -> Self:
        stack, blind = stack_and_blind(options)
        return cls(stack=stack, blind=blind, minutes=options.level or _MINUTES)

    def paced(self, timer: int) -> Self:
        return replace(self, minutes=_TURNS_A_LEVEL * timer // 60)

    def level(self, table: TableState) -> int:
        """From 1, by the clock. A deal is played at the level that it was dealt in."""
        return min(1 + int(table.clock.played // (60 * self.minutes)), _TOP_LEVEL)

    def blind_at(self, level: int) -> int:
        """The starting blind times 1, 1.5, 2, 3, 4, 6 and so on."""
        doublings, half_step = divmod(level - 1, 2)
        blind = self.blind << doublings
        return blind + blind // 2 if half_step else blind

    def blind_now(self, table: TableState) -> int:
        return min(self.blind_at(self.level(table)), _all_chips(table))

    def level_dealt(self, table: TableState) -> tuple[int, int]:
        """The level of the deal on the table, and its big blind."""
        blind = _big_blind(table)
        return max(n for n in range(1, _TOP_LEVEL + 1) if self.blind_at(n) <= blind), blind

    def next_rise(self, table: TableState) -> tuple[int, float] | None:
        """The big blind to come, and at how many seconds of play."""
        level = self.level(table)
        if self.blind_at(level) <= _big_blind(table):
            level += 1
        if (blind := min(self.blind_at(level), _all_chips(table))) <= _big_blind(table):
            return None
        return blind, (level - 1) * 60 * self.minutes

    def admit(self, table: TableState, player: Player) -> Player:
        if self.level(table) > LATE_LEVELS:
            raise CardsError(
                say(
                    "Entry closed after level {level}. Join the next tournament.", level=LATE_LEVELS
                )
            )
        if any(entrant.forgotten for entrant in table.players):
            raise CardsError(
                say(
                    "Entry has closed: I have forgotten a player, so I cannot tell who has had "
                    "a stack. Join the next tournament."
                )
            )
        if len(table.players) >= table.rules.sizes[-1]:
            raise CardsError(say("This tournament is full. Join the next one."))
        return super().admit(table, player)

    def dealt_in(self, player: Player) -> bool:
        return player.entry.out is None

    def why_no_deal(self, table: TableState) -> Message | None:
        if not any(player.present for player in table.people_in):
            return say("Everyone is sitting out.")
        return None

    def absent_move(self, game: Game, seat: int, rng: Random) -> Move:
        return leaving_move(game, seat, rng)

    def review(self, table: TableState) -> tuple[Players, Ending | None]:
        if not table.deal:
            return table.players, None
        players = self._with_leavers_noted(table)
        if table.in_play:
            return players, None
        players = _with_knockouts(players, table.deal)
        left = list(filter(self.dealt_in, players))
        if not left and max(players, key=lambda player: player.entry.out or 0).entry.gave_up:
            return players, Ending.FORFEIT  # the last of them left together
        if len(left) <= 1:
            return players, Ending.WON if all(player.dealt for player in left) else Ending.ABANDONED
        # Computers do not play on with nobody to watch: their chips place them.
        return players, Ending.WON if all(player.computer for player in left) else None

    def _with_leavers_noted(self, table: TableState) -> Players:
        """The players, with an `Exit` for each who has left while still in the tournament."""
        return tuple(
            self.with_exit(p) if p.presence is Presence.LEFT and self.dealt_in(p) else p
            for p in table.players
        )

    @classmethod
    def board(cls, rules: type[Game]) -> str:
        return cls.name

    def places(self, table: TableState, ending: Ending | None) -> tuple[Place, ...]:
        """A point for each player beaten, and twice that for the winner."""

        def merit(player: Player) -> tuple[int, int]:
            if ending and not player.dealt:
                return (-1, 0)  # an untouched stack beats nobody
            if (out := player.entry.out) is not None:
                return (1, out)
            return (0, 0) if player.entry.gave_up else (2, player.purse.chips)

        order = ranks({at: merit(player) for at, player in enumerate(table.players)})
        # A winner with no chips lost them to somebody who then left. That leaver counts as beaten.
        stacks = [player.purse.chips for player in table.players]
        last_in = table.deal.lineup if table.deal and not stacks[next(iter(order))] else ()
        beaten = [at for at in order if self.is_beaten(stacks[at]) or at in last_in]
        places = []
        for at, rank in order.items():
            player, verdict, points = table.players[at], Verdict.NONE, 0
            if ending is Ending.WON:
                won = rank == 1 and not player.entry.gave_up
                verdict = Verdict.WON if won else Verdict.LOST
                points = sum(order[other] > rank for other in beaten) * (2 if won else 1)
            elif player.entry.gave_up or not self.dealt_in(player):
                verdict = Verdict.LOST
            chips = player.purse.chips if self.dealt_in(player) else None
            place = Place(player=at, rank=rank, verdict=verdict, chips=chips, points=points)
            places.append(replace(place, exit=player.entry.gave_up))
        return tuple(places)

    def unranked(self, table: TableState) -> Unranked | None:
        if any(player.computer for player in table.players):
            return Unranked.COMPUTER
        return Unranked.REMOVAL if any(player.removed for player in table.players) else None

    def is_beaten(self, chips: int) -> bool:
        """Whoever walks away with half a stack was not beaten, so earns the others no point."""
        return 2 * chips < self.stack


def _with_knockouts(players: Players, deal: Deal) -> Players:
    """The players after a hand, with a number for each who has gone broke or left.

    Of those who go together, whoever left goes first, even if their hand won. Then the shorter
    stack at the deal's start does.
    """
    before = dict(zip(deal.lineup, chip_game(deal).starting_stacks, strict=True))
    going = {
        at: (p.entry.gave_up is not Exit.LEFT, p.purse.chips > 0, p.purse.chips or before[at])
        for at, p in enumerate(players)
        if p.entry.out is None and (not p.purse.chips or p.presence is Presence.LEFT)
    }
    gone, order = max(player.entry.out or 0 for player in players), sorted({*going.values()})
    return tuple(
        player.with_entry(out=gone + 1 + order.index(going[at])) if at in going else player
        for at, player in enumerate(players)
    )
