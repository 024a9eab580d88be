"""Removes mats, rounds, fights and saved decks: on request, or when they have long been idle."""

from collections.abc import Callable, Iterator
from functools import partial
from sqlite3 import Connection

from bot.store import batches, snapshot
from bot.store.decks import authors, mats
from bot.store.decks.errors import DamagedDeckError
from cards.tabletop.initiative import Fight
from cards.tabletop.mat import Mat
from cards.tabletop.rounds import Round

# A bare number could be a card's, so this looks for a person's id with its key.
_NAMES = """instr(snapshot, '"id":' || :who || ',')"""
_READERS: dict[str, Callable[[str], Mat | Round | Fight]] = {
    "decks": mats.read,
    "rounds": partial(snapshot.load, Round, error=DamagedDeckError),
    "fights": partial(snapshot.load, Fight, error=DamagedDeckError),
}


def _forget_row(db: Connection, table: str, key: int, who: int) -> int:
    row = db.execute(f"SELECT owner, snapshot FROM {table} WHERE rowid = ?", (key,)).fetchone()
    if not row:
        return 0
    owner, text = row
    try:
        value = None if owner == who else _READERS[table](text).forget(who)
    except DamagedDeckError:  # so one name cannot be taken out of it
        value = None
    if value is None or (isinstance(value, Round) and not value.holdings):
        db.execute(f"DELETE FROM {table} WHERE rowid = ?", (key,))
    else:
        db.execute(f"UPDATE {table} SET snapshot = ? WHERE rowid = ?", (snapshot.save(value), key))
    return 1


def forget(db: Connection, who: int) -> Iterator[int]:
    """Remove all that is a person's or a server's, in steps that may be committed one by one.

    Each yields how many rows it removed or changed. In other people's channels, a person's
    cards go under the discards.
    """
    # Rounds go first: deleting the last mat that uses a pack deletes all its rounds at once.
    for table in ("rounds", "fights", "decks"):
        for page in batches.concerning(db, table, who, _NAMES):
            yield 0
            for key in page:
                yield _forget_row(db, table, key, who)
    for column in ("owner", "author"):
        yield from batches.delete(db, "saved_decks", column, who, key="rowid")
    while changed := authors.forget(db, who, batches.ROWS):
        yield changed


def remove_idle(db: Connection, before: float, most: int) -> int:
    """Remove up to `most` mats, rounds and fights untouched since `before`. Saved decks stay."""
    removed = 0
    for table in _READERS:
        idle = f"SELECT rowid FROM {table} WHERE touched < ? LIMIT ?"
        statement = f"DELETE FROM {table} WHERE rowid IN ({idle})"
        removed += db.execute(statement, (before, most - removed)).rowcount
    return removed
