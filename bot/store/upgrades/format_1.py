"""Format 1. `owner` is the server, or the person in a direct message."""

from sqlite3 import Connection

from bot.store.upgrades import script

_SQL = """
CREATE TABLE decks (
    channel INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    cards TEXT NOT NULL
);
CREATE TABLE holdings (
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    player INTEGER NOT NULL,
    cards TEXT NOT NULL,
    shown INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) WITHOUT ROWID;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    in_server INTEGER NOT NULL,
    can_attach INTEGER NOT NULL,
    message INTEGER NOT NULL,
    deadline REAL,  -- NULL once the table is closed
    patience INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel) WHERE deadline IS NOT NULL;
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE TABLE standings (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    chips INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, player, game)
) WITHOUT ROWID;
"""


def upgrade(db: Connection) -> None:
    script.run(db, _SQL)
