"""The tables: a move, its chips, the next deadline and the history commit together."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from sqlite3 import Connection

from bot.store import tables
from bot.store.channel import Channel
from bot.store.database import Database
from bot.store.tables import Sitting
from cards import CardsError
from cards.tables.records import Standing
from cards.tables.snapshot import UnreadableError
from cards.tables.table import Table

log = logging.getLogger(__name__)
Action = Callable[[Table, Random], Table]


class TableGoneError(CardsError):
    pass


@dataclass(frozen=True, slots=True)
class Change:
    sitting: Sitting
    called: tuple[int, ...] = ()  # the people whose turn has just come


def load(db: Connection, table_id: int) -> Sitting:
    try:
        if sitting := tables.load(db, table_id):
            return sitting
    except UnreadableError:
        log.error("Table %d cannot be read", table_id)
        raise TableGoneError("That table's record is damaged. Open a new one with /play.") from None
    raise TableGoneError("That table is no longer stored. Open a new one with /play.")


def commit(db: Connection, before: Sitting, table: Table, now: float) -> Change:
    asked = {player.decision for player in before.table.waiting}
    called = tuple(player.id for player in table.waiting if player.decision not in asked)
    # Somebody joining or laying away does not wind back another player's clock.
    deadline = now + table.patience if called or not table.in_play else before.deadline
    sitting = replace(before, table=table, deadline=None if table.ending else deadline)
    tables.save(db, sitting)
    if table.last_finished and table.last_finished != before.table.last_finished:
        tables.add_hand(db, sitting.id, table.last_finished)
    if sitting.channel.in_server:
        for result in table.results_since(before.table):
            tables.add_result(db, sitting.channel.owner, table.game, result)
    return Change(sitting, called)


class Tables:
    def __init__(
        self,
        database: Database,
        rng: Random,
        now: Callable[[], float],
        on_deadline: Callable[[int, float | None], None],
    ) -> None:
        self._database, self._rng, self._now, self._on_deadline = database, rng, now, on_deadline

    async def open(
        self, table_id: int, channel: Channel, can_attach: bool, make: Callable[[Random], Table]
    ) -> Change:
        """Open a table, unless the channel has one: then the result is that table, unchanged."""

        def work(db: Connection, now: float) -> Change:
            if (running := tables.open_in(db, channel)) is not None:
                try:
                    return Change(load(db, running))
                except TableGoneError:
                    tables.set_aside(db, running)
            table = make(self._rng)
            sitting = Sitting(
                id=table_id,
                channel=channel,
                can_attach=can_attach,
                deadline=now + table.patience,
                table=table,
            )
            tables.save(db, sitting)
            return Change(sitting, tuple(player.id for player in table.waiting))

        return await self._change(work)

    async def load(self, table_id: int) -> Sitting:
        return await self._database.run(lambda db: load(db, table_id))

    async def act(self, table_id: int, action: Action, pressed_on: int | None = None) -> Change:
        """Apply `action`. `pressed_on` is the public message whose button asked for it."""

        def work(db: Connection, now: float) -> Change:
            sitting = load(db, table_id)
            if pressed_on is not None and pressed_on < sitting.message:
                raise CardsError("That is an old message. Use the table's newest one, or /play.")
            return commit(db, sitting, action(sitting.table, self._rng), now)

        return await self._change(work)

    async def expire(self, table_id: int) -> Change:
        """Time the table out, unless a move came first."""

        def work(db: Connection, now: float) -> Change:
            sitting = load(db, table_id)
            if sitting.deadline is None or sitting.deadline > now:
                return Change(sitting)
            return commit(db, sitting, sitting.table.time_out(self._rng), now)

        return await self._change(work)

    async def postpone(self, seconds: float, table_id: int | None = None) -> list[int]:
        """Make up for lost time at one table or all. Returns those that are open."""
        now = self._now()
        deadlines = await self._database.run(lambda db: tables.postpone(db, now, seconds, table_id))
        for open_id, deadline in deadlines.items():
            self._on_deadline(open_id, deadline)
        return list(deadlines)

    async def set_message(self, table_id: int, message: int, can_attach: bool) -> None:
        await self._database.run(lambda db: tables.set_message(db, table_id, message, can_attach))

    async def history(self, table_id: int, most: int) -> tuple[Sitting, list[str]]:
        """The table, and the snapshots of its latest finished hands."""
        return await self._database.run(
            lambda db: (load(db, table_id), tables.latest_hands(db, table_id, most))
        )

    async def leaders(self, server: int, games: list[str], most: int) -> list[Standing]:
        return await self._database.run(lambda db: tables.leaders(db, server, games, most))

    async def _change(self, work: Callable[[Connection, float], Change]) -> Change:
        now = self._now()
        change = await self._database.run(lambda db: work(db, now))
        self._on_deadline(change.sitting.id, change.sitting.deadline)
        return change
