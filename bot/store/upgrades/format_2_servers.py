"""Format 2: servers have settings, and closed tables can be found by their age."""

from sqlite3 import Connection

from bot.store.upgrades import script

_SQL = """
CREATE TABLE settings (
    server INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timer INTEGER,  -- NULL for each game's own
    pings INTEGER NOT NULL
);
CREATE INDEX closed_tables ON tables (changed) WHERE deadline IS NULL
"""


def upgrade(db: Connection) -> None:
    script.run(db, _SQL)
