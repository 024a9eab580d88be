"""The leaderboard."""

from sqlite3 import Connection

from cards.tables.records import Result, Row


def add(db: Connection, server: int, result: Result) -> None:
    db.execute(
        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT (server, player, game) "
        "DO UPDATE SET name = excluded.name, chips = chips + excluded.chips, "
        "wins = wins + excluded.wins, played = played + 1",
        (server, result.player.id, result.board, result.player.name, result.score, result.won),
    )


def leaders(db: Connection, server: int, boards: list[str], most: int) -> list[Row]:
    rows = db.execute(
        "SELECT name, sum(chips) AS net, sum(wins) AS won, sum(played) AS total FROM standings "
        f"WHERE server = ? AND game IN ({', '.join('?' * len(boards))}) "
        "GROUP BY player ORDER BY net DESC, won DESC, total LIMIT ?",
        (server, *boards, most),
    )
    return [Row(name, round(chips), wins, played) for name, chips, wins, played in rows]


def forget(db: Connection, who: int) -> int:
    """Delete a person's or a server's rows, and return how many."""
    return db.execute("DELETE FROM standings WHERE ? IN (server, player)", (who,)).rowcount
