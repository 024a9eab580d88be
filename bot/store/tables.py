"""Tables, open and closed. Their finished deals are in `history`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from sqlite3 import Connection

from bot.store import batches, history, snapshot
from bot.store.channel import Channel
from cards.tables.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredTable:
    """A table, and where and when it is being played."""

    id: int
    channel: Channel
    can_attach: bool
    message: int = 0  # 0 until it has one
    deadline: float | None  # of the step that is due: infinite if it waits, and None once closed
    changed: float  # the moment up to which its clock has been run
    drawn: bool = True  # false from when it ends or turns private, until its message shows that
    table: Table

    def as_of(self, now: float) -> Table:
        """The table, with the time since it was saved counted as played."""
        return self.table.after(max(0, now - self.changed))

    def is_hidden_from(self, who: int) -> bool:
        """Whether this is somebody else's private game. Its one player is its host."""
        return self.table.private and self.table.host != who


def load(db: Connection, table_id: int) -> StoredTable | None:
    """None if there is no such table. Raises UnreadableError if it is damaged."""
    row = db.execute(
        "SELECT channel, owner, in_server, locale, can_attach, message, deadline, changed, drawn, "
        "snapshot FROM tables WHERE id = ?",
        (table_id,),
    ).fetchone()
    if not row:
        return None
    channel, owner, in_server, locale, can_attach, message, deadline, changed, drawn, text = row
    return StoredTable(
        id=table_id,
        channel=Channel(channel, owner, bool(in_server), locale),
        can_attach=bool(can_attach),
        message=message,
        deadline=deadline,
        changed=changed,
        drawn=bool(drawn),
        table=snapshot.load(Table, text),
    )


def readable(db: Connection, table_id: int) -> StoredTable | None:
    """None if the table is missing or damaged."""
    with suppress(snapshot.UnreadableError):
        return load(db, table_id)
    return None


def save(db: Connection, stored: StoredTable) -> None:
    """Add a table, or update what play changes. Its message is left to `set_message`."""
    channel = stored.channel
    where = (stored.id, channel.id, channel.owner, channel.in_server, channel.locale)
    when = (stored.deadline, stored.changed, stored.drawn, not stored.table.in_channel)
    db.execute(
        "INSERT INTO tables (id, channel, owner, in_server, locale, can_attach, message, deadline, "
        "changed, drawn, private, snapshot) VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET deadline = excluded.deadline, changed = excluded.changed, "
        "drawn = excluded.drawn, private = excluded.private, snapshot = excluded.snapshot",
        (*where, stored.can_attach, *when, snapshot.save(stored.table)),
    )
    if channel.parent:
        db.execute(
            "INSERT OR IGNORE INTO threads (table_id, parent) VALUES (?, ?)",
            (stored.id, channel.parent),
        )


def open_in(db: Connection, channel: Channel) -> list[int]:
    """The channel's public tables that are open, the oldest first."""
    query = "SELECT id FROM tables WHERE channel = ? AND deadline IS NOT NULL AND NOT private"
    return sorted(table_id for (table_id,) in db.execute(query, (channel.id,)))


def opened_for(db: Connection, origin: int, private: bool = False) -> list[int]:
    """The open tables, public or else private, that have this origin. The oldest is first."""
    query = "SELECT id FROM tables WHERE origin = ? AND deadline IS NOT NULL AND private = ?"
    return sorted(table_id for (table_id,) in db.execute(query, (origin, private)))


def set_origin(db: Connection, table_id: int, origin: int) -> None:
    """Note what a table was opened from, so that a second press there finds it.

    That is the id of the message pressed, or of the table that it is a rematch of. For a table
    opened because another was full, it is minus that one's id.
    """
    db.execute("UPDATE tables SET origin = ? WHERE id = ?", (origin, table_id))


def open_up_to(db: Connection, newest: int) -> list[int]:
    """The open tables whose ids are no higher than this."""
    rows = db.execute("SELECT id FROM tables WHERE deadline IS NOT NULL")
    return [table_id for (table_id,) in rows if table_id <= newest]


def is_open(db: Connection, table_id: int) -> bool:
    """False also if there is no such table."""
    query = "SELECT 1 FROM tables WHERE id = ? AND deadline IS NOT NULL"
    return bool(db.execute(query, (table_id,)).fetchone())


def owner_of(db: Connection, table_id: int) -> int | None:
    """The server, or the person in a direct message. None if there is no such table."""
    row = db.execute("SELECT owner FROM tables WHERE id = ?", (table_id,)).fetchone()
    return row[0] if row else None


def delete(db: Connection, table_id: int) -> int:
    """Delete a table, with all the history that it still has. Returns 0 if it had gone."""
    return db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount


def remove_closed(db: Connection, before: float, most: int) -> int:
    """Delete up to `most` rows of the tables that closed before that time. Returns how many.

    A table's hands go first, since deleting it would take thousands of them at once.
    """
    old = db.execute(
        "SELECT id FROM tables WHERE deadline IS NULL AND changed < ? ORDER BY changed LIMIT ?",
        (before, most),
    )
    removed = 0
    for (table_id,) in old.fetchall():
        removed += history.delete(db, table_id, most - removed)
        if removed == most:
            break
        removed += delete(db, table_id)
    return removed


def unfinished(db: Connection) -> list[int]:
    """The tables that have a step to take, or whose messages do not yet show their end."""
    rows = db.execute(
        "SELECT id FROM tables WHERE deadline IS NOT NULL AND deadline < ? "
        "UNION SELECT id FROM tables WHERE NOT drawn",
        (inf,),
    )
    return [table_id for (table_id,) in rows]


def concerning(db: Connection, who: int) -> Iterator[list[int]]:
    """The tables that this id owns or that may hold it, a page at a time, the oldest first."""
    return batches.concerning(db, "tables", who)


def may_name(db: Connection, table_id: int, who: int) -> bool:
    """Whether this id is in a table's snapshot, which is far quicker than loading it."""
    query = f"SELECT 1 FROM tables WHERE id = :id AND {batches.NAMES}"
    return bool(db.execute(query, {"id": table_id, "who": who}).fetchone())


def set_aside(db: Connection, table_id: int) -> None:
    """Count a damaged table as closed, so that it takes no place in a limit. Its snapshot stays."""
    db.execute("UPDATE tables SET deadline = NULL WHERE id = ?", (table_id,))


def set_message(db: Connection, table_id: int, message: int, can_attach: bool) -> None:
    """Name the message that shows a table, and say whether it may have pictures."""
    db.execute(
        "UPDATE tables SET message = ?, can_attach = ? WHERE id = ?",
        (message, can_attach, table_id),
    )


def set_drawn(db: Connection, table_id: int) -> None:
    """Note that a table's message shows its end."""
    db.execute("UPDATE tables SET drawn = 1 WHERE id = ?", (table_id,))


def last_alive(db: Connection) -> float:
    """The latest time at which the bot is known to have been hearing players. 0 if never."""
    return float(db.execute("SELECT at FROM last_alive").fetchone()[0])


def set_last_alive(db: Connection, at: float) -> None:
    """Note that the bot is hearing players, so that a restart can tell how long it was down."""
    db.execute("UPDATE last_alive SET at = ?", (at,))
