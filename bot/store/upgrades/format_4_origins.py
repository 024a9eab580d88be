"""Format 4: what a table was opened from moves from `threads` to `tables`."""

from sqlite3 import Connection

from bot.store.upgrades import script

_SQL = """
UPDATE tables SET origin = (
    SELECT CASE WHEN threads.origin IN (SELECT id FROM tables) THEN -threads.origin
    ELSE threads.origin END FROM threads WHERE table_id = tables.id
) WHERE id IN (SELECT table_id FROM threads WHERE threads.origin IS NOT NULL);
ALTER TABLE threads DROP COLUMN origin
"""


def upgrade(db: Connection) -> None:
    """An origin that is a full table's id is negated. See `tables.set_origin`."""
    script.run(db, _SQL)
