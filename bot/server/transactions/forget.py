"""Removes a person or a server from the database, whether or not the bot is running.

The work is a series of small steps. Each leaves the database fit to play on, and does no harm if
it is repeated, so a batch of them is a transaction and a kill loses at most that batch.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Connection

from bot.errors import SetupError
from bot.events import transactions as event_transactions
from bot.server.transactions.sponsors import FOLLOWERS
from bot.store import (
    attendance,
    daily,
    decks,
    erasures,
    events,
    file,
    history,
    ratings,
    settings,
    setups,
    standings,
    tables,
    visits,
)
from bot.store import seats as seat_store
from bot.store.erasures import Erasure
from bot.store.snapshot import UnreadableError
from bot.store.tables import StoredTable
from bot.tables import transactions
from cards.tables import seats
from cards.tables.table import Table

BATCH_SECONDS = 0.025
_PATIENCE_SECONDS = 30  # for a turn to write, which a running bot often has
_REST_SECONDS = 0.05  # long enough for a bot in another process, which polls for the lock


@dataclass(slots=True)
class Batch:
    """What one transaction did. Its tables' and events' messages must be updated afterwards."""

    records: int = 0  # how many stored rows were removed or changed
    changed: list[StoredTable] = field(default_factory=list)
    deleted: list[int] = field(default_factory=list)  # tables that were still open
    events: list[int] = field(default_factory=list)  # were changed or deleted
    last: bool = False  # the erasure is finished


class Eraser:
    """Carries out a stored request on one connection. After a failed batch, make a new Eraser."""

    def __init__(self, who: int) -> None:
        self._who = who
        self._batch = Batch()
        self._steps: Iterator[int] | None = None  # each yields how many rows it dealt with

    def next_batch(self, db: Connection) -> Batch:
        """Work for about BATCH_SECONDS, within the caller's transaction."""
        if not (request := erasures.load(db, self._who)):
            return Batch(last=True)  # another process has finished it, and play may have resumed
        self._steps = self._steps or self._all_steps(db, request)
        self._batch, end = Batch(), time.perf_counter() + BATCH_SECONDS
        for records in self._steps:
            self._batch.records += records
            if time.perf_counter() >= end:
                return self._batch
        return replace(self._batch, last=True)

    def _all_steps(self, db: Connection, request: Erasure) -> Iterator[int]:
        # Open tables go first, since leaving one adds to the standings, which are deleted next.
        parts = (self._open_tables, self._results, self._decks, self._other_tables)
        for done, part in enumerate(parts[request.parts_done :], request.parts_done + 1):
            yield from part(db, request)
            erasures.set_parts_done(db, self._who, done)
        erasures.remove(db, self._who)

    def _events(self, db: Connection, request: Erasure) -> Iterator[int]:
        """An event may have opened tables since the request, which the other steps would spare."""
        for page in events.concerning(db, self._who):
            yield 0
            for event_id in page:
                records, its_tables = event_transactions.forget(db, event_id, self._who)
                self._batch.events += [event_id] * records
                newer = (each for each in its_tables if each > request.newest_table)
                yield records + sum(sum(self._table(db, table_id)) for table_id in newer)

    def _open_tables(self, db: Connection, request: Erasure) -> Iterator[int]:
        yield from self._events(db, request)  # first, or one would seat the person again
        for table_id in tables.open_up_to(db, request.newest_table):
            yield from self._table(db, table_id)

    def _table(
        self, db: Connection, table_id: int, erases: Callable[[Table], bool] = lambda _: True
    ) -> Iterator[int]:
        """Delete their own table, or take them out of another's if `erases` says so."""
        if tables.owner_of(db, table_id) == self._who:
            yield from self._delete(db, table_id)
            return
        try:
            stored = tables.load(db, table_id) if tables.may_name(db, table_id, self._who) else None
        except UnreadableError:  # so one name cannot be taken out of it
            yield from self._delete(db, table_id)
            return
        if not stored or not erases(stored.table):
            yield 0
        elif self._is_theirs_alone(stored.table):
            yield from self._delete(db, table_id)
        else:
            yield self._remove_name(db, stored)

    def _results(self, db: Connection, _: Erasure) -> Iterator[int]:
        yield settings.forget(db, self._who)
        yield setups.forget(db, self._who)
        yield from standings.forget(db, self._who)
        yield from ratings.forget(db, self._who)
        yield from daily.forget(db, self._who)
        yield from attendance.forget(db, self._who)
        yield from visits.forget(db, self._who)
        yield seat_store.forget(db, self._who)

    def _decks(self, db: Connection, _: Erasure) -> Iterator[int]:
        return decks.forget(db, self._who)

    def _other_tables(self, db: Connection, request: Erasure) -> Iterator[int]:
        """A table opened since the request is spared, unless it only keeps a seat for them."""
        for page in tables.concerning(db, self._who):
            yield 0
            for table_id in page:
                if table_id <= request.newest_table:
                    yield from self._table(
                        db, table_id, lambda table: bool(table.ending) or self._is_awaited(table)
                    )
                elif tables.owner_of(db, table_id) != self._who:
                    yield from self._table(db, table_id, self._is_awaited)

    def _is_awaited(self, table: Table) -> bool:
        return seats.is_awaited(table, self._who)

    def _is_theirs_alone(self, table: Table) -> bool:
        """A private game is, unless it began in public and so is in other people's history too."""
        people = [player.id for player in table.players if player.id > 0]
        return table.private and people == [self._who]

    def _remove_name(self, db: Connection, stored: StoredTable) -> int:
        who = self._who
        if (table := seats.forget(stored.table, who)) == stored.table:
            return 0
        if stored.table.ending:
            # `changed` stays as it is, so that retention removes the table no later than before.
            stored = replace(stored, table=table)
            tables.save(db, stored)
        else:
            stored = transactions.act(
                db, stored.id, lambda t: seats.forget(t, who), time.time(), FOLLOWERS
            )
        self._batch.changed.append(stored)
        return 1

    def _delete(self, db: Connection, table_id: int) -> Iterator[int]:
        while history.delete(db, table_id):
            yield 0
        if tables.is_open(db, table_id):
            self._batch.deleted.append(table_id)
            with suppress(transactions.TableGoneError):
                self._batch.changed.append(transactions.load(db, table_id))
        yield tables.delete(db, table_id)


def forget(path: Path, who: int) -> int:
    """Erase from the command line, and return how many rows were removed or changed.

    A running bot shows it at each table's next press or step.
    """
    file.require(path)
    eraser, records = Eraser(who), 0
    with closing(file.Writer(path, _PATIENCE_SECONDS)) as writer:
        try:
            with writer.transaction() as db:
                erasures.add(db, who)
            while True:
                with writer.transaction() as db:
                    batch = eraser.next_batch(db)
                records += batch.records
                if batch.last:
                    break
                time.sleep(_REST_SECONDS)
        except sqlite3.OperationalError as error:
            raise SetupError(f"Could not finish: {error}. Try again.") from None
        writer.scrub()
    return records
