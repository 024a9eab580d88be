"""Searching and deleting a few rows at a time, so that moves need not wait for all of it.

The caller may commit, and others may write, between any two items that these yield.
"""

from collections.abc import Iterator
from sqlite3 import Connection

ROWS = 100
# Whether a row's snapshot, even a damaged one, has :who as a whole number.
# `instr` rules out most rows far quicker than GLOB would.
NAMES = "(instr(snapshot, :who) AND ' ' || snapshot || ' ' GLOB '*[^0-9]' || :who || '[^0-9]*')"


def concerning(db: Connection, table: str, who: int, names: str = NAMES) -> Iterator[list[int]]:
    """Scan an SQL table ROWS rows at a time, and yield the rowids that an id owns or is in."""
    page = (
        f"SELECT rowid, owner = :who OR {names} FROM {table} "
        f"WHERE rowid > :after ORDER BY rowid LIMIT {ROWS}"
    )
    after = -1
    while rows := db.execute(page, {"who": who, "after": after}).fetchall():
        after = rows[-1][0]
        yield [key for key, met in rows if met]


def delete(db: Connection, table: str, column: str, value: int, key: str) -> Iterator[int]:
    """Delete the rows with this value in an indexed column, and yield how many went each time."""
    some = f"SELECT {key} FROM {table} WHERE {column} = ? LIMIT {ROWS}"
    while rows := db.execute(f"DELETE FROM {table} WHERE ({key}) IN ({some})", (value,)).rowcount:
        yield rows
