"""Who has a place at each open table, so that a person's tables are found without a search."""

from sqlite3 import Connection

from cards.tables.table import Table


def _people(table: Table | None) -> set[int]:
    """Those seated or in line. Not the invited, or strangers could use up a person's limit."""
    if not table or table.outcome:
        return set()
    ids = [player.id for player in table.people_in] + [person.id for person in table.line]
    return {who for who in ids if who > 0}


def follow(db: Connection, table_id: int, table: Table, before: Table | None) -> set[int]:
    """Note who has come and gone, and return those who have come."""
    now, earlier = _people(table), _people(before)
    for who in earlier - now:
        db.execute("DELETE FROM seats WHERE player = ? AND table_id = ?", (who, table_id))
    for who in now - earlier:
        db.execute("INSERT OR IGNORE INTO seats VALUES (?, ?)", (who, table_id))
    return now - earlier


def tables_of(db: Connection, who: int) -> list[int]:
    """A person's open tables, everywhere, with the one that changed last first."""
    rows = db.execute(
        "SELECT id FROM seats JOIN tables ON id = table_id "
        "WHERE player = ? AND deadline IS NOT NULL ORDER BY changed DESC, id DESC",
        (who,),
    )
    return [table_id for (table_id,) in rows]


def forget(db: Connection, who: int) -> int:
    """Delete any rows that damaged tables have kept for a person, and return how many."""
    return db.execute("DELETE FROM seats WHERE player = ?", (who,)).rowcount
