"""Removes a person or a server from the database, whether or not the bot is running."""

import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bot.dealer import tables
from bot.errors import SetupError
from bot.store import erasure, file, standings
from bot.store.tables import Sitting
from cards.tables import seats


@dataclass(frozen=True, slots=True)
class Forgotten:
    records: int  # removed or changed
    sittings: list[Sitting]  # other people's tables, with nobody named in this person's seat
    unreadable: list[int]  # tables that may name them, which were left as they are


def erase(db: sqlite3.Connection, who: int, now: float) -> Forgotten:
    sittings, unreadable = [], []
    for table_id in erasure.tables_naming(db, who):
        try:
            table = tables.load(db, table_id).table
        except tables.TableGoneError:
            unreadable.append(table_id)
            continue
        if seats.forget(table, who) != table:
            sittings.append(tables.act(db, table_id, lambda t: seats.forget(t, who), now))
    deleted = standings.forget(db, who) + erasure.delete_rows(db, who)
    return Forgotten(len(sittings) + deleted, sittings, unreadable)


def forget(path: Path, who: int) -> Forgotten:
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
