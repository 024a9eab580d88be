"""Format 2: the channel's deck."""

from sqlite3 import Connection


def upgrade(db: Connection) -> None:
    pass
