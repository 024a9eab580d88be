"""The requests to erase a person or a server that are not yet finished."""

from dataclasses import dataclass
from sqlite3 import Connection


@dataclass(frozen=True, slots=True)
class Erasure:
    """A request, and how far it has got."""

    who: int
    newest_table: int  # the highest table id at the time of the request; later tables are spared
    parts_done: int  # how many of the Eraser's parts are finished


def add(db: Connection, who: int) -> None:
    """Store a request. One that was left unfinished starts again."""
    db.execute("REPLACE INTO erasures SELECT ?, coalesce(max(id), 0), 0 FROM tables", (who,))


def load(db: Connection, who: int) -> Erasure | None:
    """The request to erase this id. None if it has been finished."""
    query = "SELECT who, newest_table, parts_done FROM erasures WHERE who = ?"
    row = db.execute(query, (who,)).fetchone()
    return Erasure(*row) if row else None


def unfinished(db: Connection) -> list[int]:
    """The people and servers that are waiting."""
    return [who for (who,) in db.execute("SELECT who FROM erasures")]


def set_parts_done(db: Connection, who: int, parts: int) -> None:
    """Note where to go on after a restart."""
    db.execute("UPDATE erasures SET parts_done = ? WHERE who = ?", (parts, who))


def remove(db: Connection, who: int) -> None:
    """Delete a finished request, which is the last row that holds that id."""
    db.execute("DELETE FROM erasures WHERE who = ?", (who,))
