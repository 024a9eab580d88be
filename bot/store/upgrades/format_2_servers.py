"""Format 2: servers."""

from sqlite3 import Connection


def upgrade(db: Connection) -> None:
    pass
