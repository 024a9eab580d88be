"""Format 2: seasons, who played at each table, and what their statistics need."""

from sqlite3 import Connection

from bot.store.upgrades import script

_SQL = """
ALTER TABLE standings RENAME TO standings_1;
CREATE TABLE standings (  -- the key comes first, or SQLite 3.40's quick_check sees damage
    server INTEGER NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    chips INTEGER NOT NULL,  -- the score, which SQLite keeps as REAL if it has a fraction
    wins INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, season, player, game)
) WITHOUT ROWID;
INSERT INTO standings SELECT server, 1, player, game, name, chips, wins, played FROM standings_1;
DROP TABLE standings_1;
CREATE TABLE seasons (  -- from the second on
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    PRIMARY KEY (server, number)
) WITHOUT ROWID;
CREATE TABLE attendance (
    player INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0,  -- the last hand that is in stats
    complete INTEGER NOT NULL DEFAULT 0,  -- the table has closed, and all of it is in stats
    stats TEXT,
    PRIMARY KEY (player, owner, table_id)
);
CREATE INDEX attendance_by_table ON attendance (table_id);
CREATE TABLE openings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    hands TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT OR IGNORE INTO attendance (player, owner, table_id, game)
SELECT json_extract(seat.value, '$.id'), owner, tables.id, json_extract(snapshot, '$.rules')
FROM tables, json_each(CASE WHEN json_valid(snapshot) THEN snapshot END, '$.players') AS seat
WHERE CASE WHEN seat.type = 'object'
    THEN json_extract(seat.value, '$.dealt') AND json_extract(seat.value, '$.id') > 0 END
AND EXISTS (SELECT 1 FROM hands WHERE table_id = tables.id)
"""


def upgrade(db: Connection) -> None:
    script.run(db, _SQL)
