"""Tables, their finished hands, and the leaderboard."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.channel import Channel
from cards.tables import snapshot
from cards.tables.records import Hand, Result, Standing
from cards.tables.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitting:
    """A table, and where and when it is being played."""

    id: int
    channel: Channel
    can_attach: bool
    message: int = 0  # 0 until it has one
    deadline: float | None
    table: Table


def load(db: Connection, table_id: int) -> Sitting | None:
    row = db.execute(
        "SELECT channel, owner, in_server, can_attach, message, deadline, snapshot "
        "FROM tables WHERE id = ?",
        (table_id,),
    ).fetchone()
    if not row:
        return None
    channel, owner, in_server, can_attach, message, deadline, text = row
    return Sitting(
        id=table_id,
        channel=Channel(channel, owner, bool(in_server)),
        can_attach=bool(can_attach),
        message=message,
        deadline=deadline,
        table=snapshot.load_table(text),
    )


def save(db: Connection, sitting: Sitting) -> None:
    channel, table = sitting.channel, sitting.table
    where = (
        sitting.id,
        channel.id,
        channel.owner,
        channel.in_server,
        sitting.can_attach,
        sitting.message,
    )
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
        "deadline = excluded.deadline, patience = excluded.patience, snapshot = excluded.snapshot",
        (*where, sitting.deadline, table.patience, snapshot.save(table)),
    )


def open_in(db: Connection, channel: Channel) -> int | None:
    row = db.execute(
        "SELECT id FROM tables WHERE channel = ? AND deadline IS NOT NULL", (channel.id,)
    ).fetchone()
    return row[0] if row else None


def set_aside(db: Connection, table_id: int) -> None:
    """Free the channel, and keep the row as it is."""
    db.execute("UPDATE tables SET deadline = NULL WHERE id = ?", (table_id,))


def set_message(db: Connection, table_id: int, message: int, can_attach: bool) -> None:
    db.execute(
        "UPDATE tables SET message = ?, can_attach = ? WHERE id = ?",
        (message, can_attach, table_id),
    )


def postpone(db: Connection, now: float, seconds: float, table_id: int | None) -> dict[int, float]:
    """Give open tables back lost time, up to a whole turn. Returns the new deadlines."""
    chosen = "deadline IS NOT NULL AND (:id IS NULL OR id = :id)"
    values = {"now": now, "seconds": seconds, "id": table_id}
    db.execute(
        f"UPDATE tables SET deadline = min(deadline + :seconds, :now + patience) WHERE {chosen}",
        values,
    )
    return dict(db.execute(f"SELECT id, deadline FROM tables WHERE {chosen}", values))


def add_hand(db: Connection, table_id: int, hand: Hand) -> None:
    db.execute("INSERT INTO hands VALUES (?, ?, ?)", (table_id, hand.number, snapshot.save(hand)))


def latest_hands(db: Connection, table_id: int, most: int) -> list[str]:
    rows = db.execute(
        "SELECT snapshot FROM hands WHERE table_id = ? ORDER BY number DESC LIMIT ?",
        (table_id, most),
    )
    return [text for (text,) in rows][::-1]


def add_result(db: Connection, server: int, game: str, result: Result) -> None:
    db.execute(
        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT (server, player, game) "
        "DO UPDATE SET name = excluded.name, chips = chips + excluded.chips, "
        "wins = wins + excluded.wins, played = played + 1",
        (server, result.player.id, game, result.player.name, result.chips, result.won),
    )


def leaders(db: Connection, server: int, games: list[str], most: int) -> list[Standing]:
    rows = db.execute(
        "SELECT name, sum(chips) AS net, sum(wins) AS won, sum(played) AS total FROM standings "
        f"WHERE server = ? AND game IN ({', '.join('?' * len(games))}) "
        "GROUP BY player ORDER BY net DESC, won DESC, total LIMIT ?",
        (server, *games, most),
    )
    return [Standing(*row) for row in rows]
