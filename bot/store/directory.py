"""Finds open tables: a person's, and those in and under a channel."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.store import seats, tables
from bot.store.channel import Channel
from bot.store.tables import StoredTable

MOST = 100  # tables that one search reads: the newest
_PUBLIC = "deadline IS NOT NULL AND NOT private"
_IN_THREADS = f"SELECT id FROM threads JOIN tables ON id = table_id WHERE {_PUBLIC}"


def _readable(db: Connection, table_ids: Iterable[int]) -> list[StoredTable]:
    found = (tables.readable(db, table_id) for table_id in sorted(table_ids)[-MOST:])
    return [stored for stored in found if stored]


def of_person(db: Connection, who: int) -> list[StoredTable]:
    """A person's open tables, everywhere, with the one that changed last first."""
    found = _readable(db, seats.tables_of(db, who))
    return sorted(found, key=lambda stored: (stored.changed, stored.id), reverse=True)


def in_channel(db: Connection, channel: Channel) -> list[StoredTable]:
    """A channel's own public tables, the oldest first."""
    return _readable(db, tables.open_in(db, channel))


def in_sight_of(db: Connection, channel: Channel) -> list[StoredTable]:
    """The tables of a channel and its public threads. Whoever sees one of those sees them all."""
    query = (
        f"{_IN_THREADS} AND parent = :top "
        f"UNION SELECT id FROM tables WHERE channel IN (:top, :here) AND {_PUBLIC}"
    )
    rows = db.execute(query, {"top": channel.parent or channel.id, "here": channel.id})
    return _readable(db, (table_id for (table_id,) in rows))


def made_for(db: Connection, origin: int) -> list[StoredTable]:
    """The public tables that have this origin, the oldest first."""
    return _readable(db, tables.opened_for(db, origin))
