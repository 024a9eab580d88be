"""Removes a person or a server from the database, whether or not the bot is running."""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.dealer import turns
from bot.errors import SetupError
from bot.store import decks, file, settings, sittings, standings
from bot.store.sittings import Sitting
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
        return turns.act(db, sitting.id, lambda table: seats.forget(table, who), now)
    # A closed table keeps its age, so that it is not stored the longer for this.
    sitting = replace(sitting, table=seats.forget(sitting.table, who))
    sittings.save(db, sitting)
    return sitting


def erase(db: sqlite3.Connection, who: int, now: float) -> Forgotten:
    """Remove a person or a server, within the caller's transaction."""
    changed, ended, unreadable = [], [], []
    for table_id in sittings.open_of(db, who):
        with suppress(turns.TableGoneError):
            ended.append(turns.load(db, table_id))
    deleted = sittings.delete_of(db, who)
    for table_id in sittings.naming(db, who):
        try:
            sitting = turns.load(db, table_id)
        except turns.TableGoneError:
            unreadable.append(table_id)
            continue
        if seats.forget(sitting.table, who) != sitting.table:
            changed.append(_unname(db, sitting, who, now))
    deleted += standings.forget(db, who) + settings.forget(db, who) + decks.forget(db, who)
    return Forgotten(len(changed) + deleted, changed, ended, unreadable)


def forget(path: Path, who: int) -> Forgotten:
    """Erase from outside the bot, which shows it at each table's next press or step."""
    file.require(path)
    with closing(file.connect(path)) as db:
        try:
            with db:
                file.begin_beside_a_bot(db)
                forgotten = erase(db, who, time.time())
        except sqlite3.OperationalError as error:
            raise SetupError(f"Could not finish: {error}. Try again.") from None
    file.scrub(path)
    return forgotten
