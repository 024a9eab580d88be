"""Removes a person or a server from the database, whether or not the bot is running."""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.dealer import tables
from bot.errors import SetupError
from bot.store import erasure, file, settings, standings
from bot.store import tables as store
from bot.store.tables import Sitting
from cards.tables import seats


@dataclass(frozen=True, slots=True)
class Forgotten:
    """What was done, and the running tables that should show it."""

    records: int  # removed or changed
    sittings: list[Sitting]  # other people's tables, with nobody named in this person's seat
    ended: list[Sitting]  # their own tables that were open, as they were before they were deleted
    unreadable: list[int]  # tables that may name them, which were left as they are


def _unname(db: sqlite3.Connection, sitting: Sitting, who: int, now: float) -> Sitting:
    if not sitting.table.ending:
        return tables.act(db, sitting.id, lambda table: seats.forget(table, who), now)
    # A closed table keeps its age, so that it is not stored the longer for this.
    sitting = replace(sitting, table=seats.forget(sitting.table, who))
    store.save(db, sitting)
    return sitting


def erase(db: sqlite3.Connection, who: int, now: float) -> Forgotten:
    """Remove a person or a server, within the caller's transaction."""
    sittings, ended, unreadable = [], [], []
    for table_id in store.open_of(db, who):
        with suppress(tables.TableGoneError):
            ended.append(tables.load(db, table_id))
    deleted = store.delete_of(db, who)
    for table_id in erasure.tables_naming(db, who):
        try:
            sitting = tables.load(db, table_id)
        except tables.TableGoneError:
            unreadable.append(table_id)
            continue
        if seats.forget(sitting.table, who) != sitting.table:
            sittings.append(_unname(db, sitting, who, now))
    deleted += standings.forget(db, who) + settings.forget(db, who) + erasure.delete_rows(db, who)
    return Forgotten(len(sittings) + deleted, sittings, ended, unreadable)


def forget(path: Path, who: int) -> Forgotten:
    """Erase from outside the bot, which shows it at each table's next press or step."""
    file.require(path)
    with closing(file.connect(path)) as db:
        try:
            with db:
                erasure.begin(db)
                forgotten = erase(db, who, time.time())
            erasure.scrub(db)
        except sqlite3.OperationalError as error:
            raise SetupError(f"Could not finish: {error}. Try again.") from None
    return forgotten
