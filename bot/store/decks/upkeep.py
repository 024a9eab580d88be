"""Erasure and retention."""

import logging
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from bot.store.decks import mats
from bot.store.decks.snapshots import DamagedDeckError, decode, encode
from cards.tabletop.initiative import Fight
from cards.tabletop.mat import Mat
from cards.tabletop.rounds import Round

log = logging.getLogger(__name__)

_READERS: dict[str, Callable[[str], Mat | Round | Fight]] = {
    "decks": mats.read,
    "rounds": partial(decode, kind=Round),
    "fights": partial(decode, kind=Fight),
}


def _unname(db: Connection, table: str, who: int) -> int:
    changed = 0
    naming = f"SELECT rowid, snapshot FROM {table} WHERE instr(snapshot, ?)"
    for key, snapshot in db.execute(naming, (f'"id":{who},',)).fetchall():
        try:
            value = _READERS[table](snapshot).forget(who)
        except DamagedDeckError:
            log.warning(
                "Row %d of %s may name that id, but cannot be read. It was left.", key, table
            )
            continue
        if isinstance(value, Round) and not value.holdings:
            db.execute(f"DELETE FROM {table} WHERE rowid = ?", (key,))
        else:
            db.execute(f"UPDATE {table} SET snapshot = ? WHERE rowid = ?", (encode(value), key))
        changed += 1
    return changed


def forget(db: Connection, who: int) -> int:
    """Remove all that is a person's or a server's. Returns the records removed or changed.

    In other people's channels, a person's cards go under the discards.
    """
    records = db.execute("DELETE FROM saved_decks WHERE ? IN (owner, author)", (who,)).rowcount
    for table in _READERS:
        records += db.execute(f"DELETE FROM {table} WHERE owner = ?", (who,)).rowcount
        records += _unname(db, table, who)
    return records


def remove_idle(db: Connection, before: float, most: int) -> int:
    """Remove up to `most` mats, rounds and fights untouched since `before`. Saved decks stay."""
    removed = 0
    for table in _READERS:
        idle = f"SELECT rowid FROM {table} WHERE touched < ? LIMIT ?"
        statement = f"DELETE FROM {table} WHERE rowid IN ({idle})"
        removed += db.execute(statement, (before, most - removed)).rowcount
    return removed
