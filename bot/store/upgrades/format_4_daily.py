"""Format 4: the daily deal."""

from sqlite3 import Connection

from bot.store.upgrades import script

_SQL = """
CREATE TABLE daily_days (
    owner INTEGER NOT NULL,
    number INTEGER NOT NULL,
    date TEXT NOT NULL,
    ends REAL NOT NULL,
    deal TEXT,
    version TEXT,
    PRIMARY KEY (owner, number)
);
CREATE INDEX daily_days_by_end ON daily_days (ends);
CREATE TABLE daily_attempts (
    owner INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    play TEXT NOT NULL,
    score INTEGER NOT NULL,
    finished REAL,
    season INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (owner, day, player)
);
CREATE INDEX daily_attempts_by_player ON daily_attempts (player, owner, day);
CREATE TABLE daily_tries (digest BLOB PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX daily_tries_by_end ON daily_tries (until);
CREATE TABLE daily_stock (
    game TEXT NOT NULL,
    version TEXT NOT NULL,
    deal TEXT NOT NULL
);
CREATE INDEX daily_stock_by_game ON daily_stock (version, game);
CREATE TABLE daily_posts (
    server INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    locale TEXT NOT NULL,
    due REAL NOT NULL,
    wanted REAL NOT NULL
);
CREATE INDEX daily_posts_by_time ON daily_posts (due);
ALTER TABLE attendance ADD COLUMN secret_until REAL NOT NULL DEFAULT 0
"""


def upgrade(db: Connection) -> None:
    script.run(db, _SQL)
