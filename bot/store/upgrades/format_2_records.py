"""Format 2: records."""

from sqlite3 import Connection


def upgrade(db: Connection) -> None:
    pass
