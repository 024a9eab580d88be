"""Events. One is `live` until it has finished, and its message says so."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from bot.store import batches, snapshot
from bot.store.channel import Channel
from bot.store.snapshot import UnreadableError
from cards.events.event import Event

_DISCORD_EPOCH = 1_420_070_400
_BITS_AFTER_THE_TIME = 22


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredEvent:
    id: int
    channel: Channel
    can_attach: bool
    message: int = 0  # 0 until it has one
    live: bool = True
    event: Event


def load(db: Connection, event_id: int) -> StoredEvent | None:
    """None if there is no such event. Raises UnreadableError if it is damaged."""
    query = "SELECT channel, owner, locale, can_attach, message, live, snapshot FROM events"
    if not (row := db.execute(f"{query} WHERE id = ?", (event_id,)).fetchone()):
        return None
    channel, owner, locale, can_attach, message, live, text = row
    return StoredEvent(
        id=event_id,
        channel=Channel(channel, owner, True, locale),
        can_attach=bool(can_attach),
        message=message,
        live=bool(live),
        event=snapshot.load(Event, text),
    )


def add(db: Connection, stored: StoredEvent, now: float) -> None:
    channel = stored.channel
    where = (stored.id, channel.id, channel.owner, channel.locale, stored.can_attach)
    db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?, ?, 0, 1, ?, ?)",
        (*where, now, snapshot.save(stored.event)),
    )


def save(db: Connection, stored: StoredEvent) -> None:
    statement = "UPDATE events SET snapshot = ? WHERE id = ?"
    db.execute(statement, (snapshot.save(stored.event), stored.id))


def set_message(db: Connection, event_id: int, message: int, can_attach: bool) -> None:
    statement = "UPDATE events SET message = ?, can_attach = ? WHERE id = ?"
    db.execute(statement, (message, can_attach, event_id))


def set_past(db: Connection, event_id: int, now: float) -> None:
    """Note that an event is no longer live. The time for which it is kept counts from now."""
    db.execute("UPDATE events SET live = 0, changed = ? WHERE id = ? AND live", (now, event_id))


def live(db: Connection, server: int | None = None) -> list[int]:
    """The ids of the live events of one server, or of all."""
    query = "SELECT id FROM events WHERE live AND (owner = :server OR :server IS NULL)"
    return [event_id for (event_id,) in db.execute(query, {"server": server})]


def unfinished(db: Connection, server: int) -> list[StoredEvent]:
    """A server's events that are to come or under way, the earliest first."""
    found = []
    for event_id in live(db, server):
        with suppress(UnreadableError):
            found.append(load(db, event_id))
    kept = (stored for stored in found if stored and not stored.event.finish)
    return sorted(kept, key=lambda stored: stored.event.start)


def new_id(db: Connection, now: float) -> int:
    """For a table or an event that no interaction gives its id. It sorts by time, as theirs do.

    Discord counts up from the bottom of each millisecond's ids, so these count down from the top.
    """
    chosen = (int(1000 * (now - _DISCORD_EPOCH)) + 1 << _BITS_AFTER_THE_TIME) - 1
    taken = "SELECT 1 FROM tables WHERE id = :id UNION SELECT 1 FROM events WHERE id = :id"
    while db.execute(taken, {"id": chosen}).fetchone():
        chosen -= 1
    return chosen


def concerning(db: Connection, who: int) -> Iterator[list[int]]:
    """The events that this id owns or that may hold it, a page at a time."""
    return batches.concerning(db, "events", who)


def delete(db: Connection, event_id: int) -> int:
    return db.execute("DELETE FROM events WHERE id = ?", (event_id,)).rowcount


def delete_if_owned(db: Connection, event_id: int, server: int) -> int:
    statement = "DELETE FROM events WHERE id = ? AND owner = ?"
    return db.execute(statement, (event_id, server)).rowcount


def remove_past(db: Connection, before: float, most: int) -> int:
    """Delete up to `most` of the events that ended before that time, and return how many."""
    some = "SELECT id FROM events WHERE NOT live AND changed < ? LIMIT ?"
    return db.execute(f"DELETE FROM events WHERE id IN ({some})", (before, most)).rowcount
