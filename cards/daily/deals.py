"""A day's deal, and the search for one in which play matters."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.daily.days import COURSES
from cards.daily.plays import SEAT, Play
from cards.games.computers import easy_move, strong_move
from cards.games.game import Move
from cards.person import Person
from cards.tables import lobby, seats
from cards.tables.formats.duplicate import Duplicate
from cards.tables.table import Table

# A deal is kept if the easy computer falls short of par this often. Once may be bad luck.
EASY_PLAYS = 2
_TESTER = Person(1, "Par")
_UNUSED = Random(0)  # a table asks for one, but a duplicate game takes all its luck from its seed

Player = Callable[[Table], Move]


@dataclass(frozen=True, slots=True)
class DailyDeal:
    game: str
    seed: str
    effort: float
    par: Play | None = None  # what the strong computer made of the seat, once that is known

    def table_for(self, person: Person, secret_until: float = 0) -> Table:
        course = COURSES[self.game]
        terms = Duplicate(
            target=course.rules.targets()[-1],  # out of reach, so that every hand is played
            house=course.rules.usual_house(),
            seed=self.seed,
            hands=course.hands,
            effort=self.effort,
            secret_until=secret_until,
        )
        table = seats.open_table(course.rules, terms, person)
        return lobby.play_alone(table, _UNUSED, course.rules.sizes[0])


def par_move(table: Table) -> Move:
    assert table.deal
    view = table.deal.game.seen_by(SEAT)
    rng, effort = table.format.thinking(view, SEAT, _UNUSED, 1)
    return strong_move(view, SEAT, rng, effort=effort)


def easy_player(luck: str) -> Player:
    def move(table: Table) -> Move:
        assert table.deal
        view = table.deal.game.seen_by(SEAT)
        return easy_move(view, SEAT, Random(f"{luck} {table.deal.number} {view.progress}"))

    return move


def stepped(table: Table, player: Player) -> Table:
    """The table after its own next step, or else the player's move or Next hand."""
    if table.due and table.due.waits_for_people:
        person = table.players[SEAT]
        if not table.in_play:
            return table.deal_next(person.id, table.deals_finished + 1, _UNUSED)
        return table.move(person.id, person.turn.decision, player(table), _UNUSED)
    return table.step(_UNUSED)


@dataclass(frozen=True, slots=True, kw_only=True)
class Search:
    """Tries deal after deal, a move at a time, so that a worker can do other things in between.

    Each is played at a real table, first for par and then by the easy computer.
    """

    secret: str  # every seed is made from it
    deal: DailyDeal
    table: Table
    play: Play  # at that table, so far
    tries: int = 1
    easy_plays: int = 0  # how often the easy computer has fallen short of par on this deal

    @classmethod
    def of(cls, game: str, secret: str, effort: float, tries: int = 1) -> Self:
        deal = DailyDeal(game, f"{secret}-{tries}", effort)
        return cls(
            secret=secret, deal=deal, table=deal.table_for(_TESTER), play=Play(), tries=tries
        )

    @property
    def found(self) -> bool:
        return bool(self.deal.par) and self.easy_plays == EASY_PLAYS

    def advanced(self) -> Self:
        deal = self.deal
        player = easy_player(f"{deal.seed} {self.easy_plays}") if deal.par else par_move
        table = stepped(self.table, player)
        play = self.play.following(table, self.table)
        if not table.outcome:
            return replace(self, table=table, play=play)
        again = replace(self, table=deal.table_for(_TESTER), play=Play())
        if not deal.par:
            return replace(again, deal=replace(deal, par=play))
        if deal.par.score - play.score >= COURSES[deal.game].gap:
            return replace(again, easy_plays=self.easy_plays + 1)
        return self.of(deal.game, self.secret, deal.effort, self.tries + 1)
