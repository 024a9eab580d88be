"""Runs a step's SQL within the upgrade's one transaction."""

from sqlite3 import Connection


def run(db: Connection, script: str) -> None:
    """Run statements separated by semicolons. `executescript` would commit the transaction."""
    for statement in script.split(";"):
        db.execute(statement)
