"""The one limit on pings, which a restart does not renew.

Each ping has a sender: the person who caused it, or the table whose turn it announces. Ids are
stored as digests, and for a day only, so that the count can outlast a request to be forgotten.
"""

from collections.abc import Iterable
from hashlib import blake2b
from sqlite3 import Connection

from cards.tables.clock import DAY

MOST_PINGS, MOST_PINGS_TO_ONE = 30, 5  # that one sender may have unanswered in a day


def _digest(*parts: object) -> bytes:
    return blake2b(repr(parts).encode(), digest_size=8).digest()


def take(
    db: Connection,
    sender: int,
    people: Iterable[int],
    about: str,
    now: float,
    most: int = MOST_PINGS,
) -> list[int]:
    """Count a ping to each of these people that the limit allows, and return them.

    Nobody is pinged twice `about` the same thing.
    """
    db.execute("DELETE FROM pings_sent WHERE at <= ?", (now - DAY,))
    allowed = []
    for who in people:
        key, pair = _digest(sender), _digest(sender, who)
        query = "SELECT count(*), total(pair = ?) FROM pings_sent WHERE sender = ? AND NOT answered"
        in_all, to_one = db.execute(query, (pair, key)).fetchone()
        if in_all < most and to_one < MOST_PINGS_TO_ONE:
            row = (_digest(who, about), key, pair, now)
            if db.execute("INSERT OR IGNORE INTO pings_sent VALUES (?, ?, ?, ?, 0)", row).rowcount:
                allowed.append(who)
    return allowed


def give_back(db: Connection, people: Iterable[int], about: str) -> None:
    """Discord did not take the message, so these people were not pinged after all."""
    db.executemany("DELETE FROM pings_sent WHERE id = ?", [(_digest(w, about),) for w in people])


def answered(db: Connection, sender: int, who: int) -> None:
    """This person came when called, so the sender's pings to them no longer count."""
    query = "UPDATE pings_sent SET answered = 1 WHERE sender = ? AND pair = ?"
    db.execute(query, (_digest(sender), _digest(sender, who)))
