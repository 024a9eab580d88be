"""The tables: a move, its chips, the next deadline and the history commit together."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from sqlite3 import Connection

from bot.dealer.records import record
from bot.store import sittings
from bot.store.channel import Channel
from bot.store.sittings import Sitting
from bot.store.snapshot import UnreadableError
from cards import CardsError
from cards.tables.due import Due
from cards.tables.table import Table

log = logging.getLogger(__name__)


class TableGoneError(CardsError):
    """The table has been deleted, or cannot be read."""


def load(db: Connection, table_id: int) -> Sitting:
    """Raises TableGoneError, with words for the player, if the table is missing or damaged."""
    try:
        if sitting := sittings.load(db, table_id):
            return sitting
    except UnreadableError:
        log.error("Table %d cannot be read", table_id)
        raise TableGoneError("That table's record is damaged. Open a new one with /play.") from None
    raise TableGoneError("That table is no longer stored. Open a new one with /play.")


def _commit(
    db: Connection, before: Sitting, table: Table, now: float, was_due: Due | None
) -> Sitting:
    deadline = None
    if due := table.due:
        deadline = now + due.seconds
        if due.continues(was_due) and before.deadline:
            deadline = min(deadline, before.deadline)
    drawn = before.drawn and table.ending == before.table.ending
    sitting = replace(before, table=table, deadline=deadline, changed=now, drawn=drawn)
    sittings.save(db, sitting)
    record(db, sitting, before.table)
    return sitting


def _as_of(sitting: Sitting, now: float) -> Table:
    return sitting.table.after(max(0, now - sitting.changed))


def open_table(
    db: Connection,
    table_id: int,
    channel: Channel,
    can_attach: bool,
    make: Callable[[Random], Table],
    rng: Random,
    now: float,
) -> Sitting:
    """Open a table, unless the channel has one: then the result is that table, unchanged."""
    if (running := sittings.open_in(db, channel)) is not None:
        try:
            return load(db, running)
        except TableGoneError:
            sittings.set_aside(db, running)
    table = make(rng)
    new = Sitting(
        id=table_id, channel=channel, can_attach=can_attach, deadline=None, changed=now, table=table
    )
    return _commit(db, new, table, now, None)


def act(db: Connection, table_id: int, action: Callable[[Table], Table], now: float) -> Sitting:
    """Apply what somebody does."""
    sitting = load(db, table_id)
    return _commit(db, sitting, action(_as_of(sitting, now)), now, sitting.table.due)


def step(db: Connection, table_id: int, rng: Random, now: float) -> Sitting:
    """Take the step that is due, unless somebody acted first."""
    sitting = load(db, table_id)
    if sitting.deadline is None or sitting.deadline > now:
        return sitting
    return _commit(db, sitting, _as_of(sitting, now).step(rng), now, None)


def postpone(db: Connection, table_ids: list[int], lost: float, now: float) -> list[Sitting]:
    """Give tables back lost time: up to a whole turn, and all of it on the clock of the blinds."""
    postponed = []
    for table_id in table_ids:
        with suppress(TableGoneError):
            sitting = load(db, table_id)
            if sitting.deadline is not None and (due := sitting.table.due):
                deadline = min(sitting.deadline + lost, now + due.seconds)
                changed = min(sitting.changed + lost, now)
                sitting = replace(sitting, deadline=deadline, changed=changed)
                sittings.save(db, sitting)
            postponed.append(sitting)
    return postponed
