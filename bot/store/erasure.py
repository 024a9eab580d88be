"""Finding and deleting what is stored about a person or a server."""

from sqlite3 import Connection

from bot.store import decks


def tables_naming(db: Connection, who: int) -> list[int]:
    """Every table that may hold this id."""
    rows = db.execute("SELECT id FROM tables WHERE instr(snapshot, ?)", (str(who),))
    return [table_id for (table_id,) in rows]


def delete_table(db: Connection, table_id: int) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def delete_rows(db: Connection, who: int) -> int:
    """Returns the number of records removed or changed."""
    statements = (
        "DELETE FROM tables WHERE owner = :id",
        "DELETE FROM standings WHERE :id IN (server, player)",
    )
    rows = sum(db.execute(statement, {"id": who}).rowcount for statement in statements)
    return rows + decks.forget(db, who)


def begin(db: Connection) -> None:
    db.execute("PRAGMA busy_timeout = 30000")  # a running bot takes the lock often
    db.execute("BEGIN IMMEDIATE")


def scrub(db: Connection) -> None:
    """Empty the write-ahead log, which holds earlier copies of what was deleted."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
