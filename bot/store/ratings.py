"""Each person's rating after each of their ranked games. The latest is their rating now."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import batches
from cards.results.ratings import Entrant, Rating, entrants, rated
from cards.tables.outcome import RatingChange
from cards.tables.table import Table

_MOST_GRAPHED = 1000
_OWN = "server = ? AND season = ? AND game = ? AND player = ?"


class Board(NamedTuple):
    """Whose ratings are compared. `game` is the name of a leaderboard."""

    server: int
    season: int
    game: str


def latest(db: Connection, board: Board, who: int) -> Rating:
    query = f"SELECT value, doubt, games FROM ratings WHERE {_OWN} ORDER BY games DESC LIMIT 1"
    return Rating(*db.execute(query, (*board, who)).fetchone() or ())


def history(db: Connection, board: Board, who: int) -> list[Rating]:
    """A person's latest ratings, the oldest first. If that is all, their starting one leads."""
    query = f"SELECT value, doubt, games FROM ratings WHERE {_OWN} ORDER BY games DESC LIMIT ?"
    rows = db.execute(query, (*board, who, _MOST_GRAPHED)).fetchall()
    start = [Rating()] if 0 < len(rows) < _MOST_GRAPHED else []
    return start + [Rating(*row) for row in reversed(rows)]


def _leads(db: Connection, board: Board, who: int) -> dict[int, int]:
    """How many more times a person has placed above each other than below them."""
    rows = db.execute(
        "SELECT other.player, sum((other.place > own.place) - (other.place < own.place)) "
        f"FROM (SELECT contest, place FROM ratings WHERE {_OWN}) AS own "
        "JOIN ratings AS other USING (contest) GROUP BY other.player",
        (*board, who),
    )
    return dict(rows)


def add(
    db: Connection, board: Board, contest: int, field: Sequence[Entrant], people: Collection[int]
) -> dict[int, RatingChange]:
    """Rate these `people`, who are in a `field` that has the best first. `contest` is its id."""
    before = {each.who: latest(db, board, each.who) for each in field}
    after = {
        each: rated(each, field, before, _leads(db, board, each.who))
        for each in field
        if each.who in people
    }
    db.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*board, e.who, r.games, contest, e.rank, r.value, r.doubt) for e, r in after.items()],
    )
    return {
        each.who: RatingChange(round(before[each.who].value), round(rating.value))
        for each, rating in after.items()
    }


def settle(db: Connection, server: int, season: int, table_id: int, table: Table) -> Table:
    """Rate a table that has just ended, and return it with each change in its outcome."""
    assert table.outcome
    players = [table.players[place.player] for place in table.outcome.counted]
    if not (people := [player.id for player in players if not player.forgotten]):
        return table
    board = Board(server, season, table.format.board(table.rules))
    changes = add(db, board, table_id, entrants(table), people)
    places = tuple(
        replace(place, rating=changes.get(table.players[place.player].id))
        for place in table.outcome.places
    )
    return replace(table, outcome=replace(table.outcome, places=places))


def forget(db: Connection, who: int) -> Iterator[int]:
    """Delete a person's or a server's ratings in batches, and yield how many rows."""
    key = "server, season, game, player, games"
    for column in ("server", "player"):
        yield from batches.delete(db, "ratings", column, who, key)
