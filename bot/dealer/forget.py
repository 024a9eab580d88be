"""Removes a person or a server from the database, whether or not the bot is running."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import SystemRandom

from bot.dealer import tables
from bot.errors import SetupError
from bot.store import erasure, file


def _leave_tables(db: sqlite3.Connection, who: int) -> int:
    """Other people's tables and histories stay, with nobody named in this person's seat."""
    changed = 0
    for table_id in erasure.tables_naming(db, who):
        try:
            sitting = tables.load(db, table_id)
        except tables.TableGoneError:
            erasure.delete_table(db, table_id)
            changed += 1
            continue
        if (table := sitting.table.forget(who, SystemRandom())) != sitting.table:
            # A running bot shows the change when its alarm rings, so a new turn starts then.
            tables.commit(db, sitting, table, max(time.time(), sitting.deadline or 0))
            changed += 1
    return changed


def forget(path: Path, who: int) -> int:
    """Returns the number of records removed or changed."""
    file.require(path)
    with closing(file.connect(path)) as db:
        try:
            with db:
                erasure.begin(db)
                records = _leave_tables(db, who) + erasure.delete_rows(db, who)
            erasure.scrub(db)
        except sqlite3.OperationalError as error:
            raise SetupError(f"Could not finish: {error}. Try again.") from None
    return records
