"""A table's finished deals, and their openings: the hands as they were first dealt."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.store import batches, snapshot
from cards.card import Cards, in_codes, parse_cards
from cards.tables.table import Table
from cards.tables.values import Deal


def add(db: Connection, table_id: int, finished: Deal) -> None:
    row = (table_id, finished.number, snapshot.save(finished))
    db.execute("INSERT INTO hands VALUES (?, ?, ?)", row)


def deal(db: Connection, table_id: int, number: int) -> str | None:
    """The snapshot of one finished deal."""
    query = "SELECT snapshot FROM hands WHERE table_id = ? AND number = ?"
    row = db.execute(query, (table_id, number)).fetchone()
    return row[0] if row else None


def latest(db: Connection, table_id: int, most: int) -> dict[int, str]:
    """The snapshots of the last finished deals, by number, in the order that they were played."""
    query = "SELECT number, snapshot FROM hands WHERE table_id = ? ORDER BY number DESC LIMIT ?"
    return dict(reversed(db.execute(query, (table_id, most)).fetchall()))


def amend(db: Connection, table_id: int, table: Table, before: Table) -> None:
    """Save again any finished deal that has had an event since, as when cards are shown."""
    events = {
        d.number: len(d.game.log) for d in (before.previous, before.deal) if d and d.game.over
    }
    for each in (table.previous, table.deal):
        if each and each.number in events and len(each.game.log) > events[each.number]:
            db.execute(
                "UPDATE hands SET snapshot = ? WHERE table_id = ? AND number = ?",
                (snapshot.save(each), table_id, each.number),
            )


def add_opening(db: Connection, table_id: int, number: int, hands: Sequence[Cards]) -> None:
    """Keep the hands of a deal as they were dealt, unless they are kept already."""
    text = ",".join(map(in_codes, hands))
    db.execute("INSERT OR IGNORE INTO openings VALUES (?, ?, ?)", (table_id, number, text))


def read_opening(text: str | None) -> list[Cards]:
    """The hands that `add_opening` kept, if it kept any."""
    return [parse_cards(hand) for hand in text.split(",")] if text else []


def delete(db: Connection, table_id: int, most: int = batches.ROWS) -> int:
    """Delete up to `most` of a table's hands and their openings, and return how many rows."""
    removed = 0
    for part in ("hands", "openings"):
        some = f"SELECT number FROM {part} WHERE table_id = :id LIMIT :most"
        statement = f"DELETE FROM {part} WHERE table_id = :id AND number IN ({some})"
        removed += db.execute(statement, {"id": table_id, "most": most - removed}).rowcount
    return removed
