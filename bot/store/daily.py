"""The daily deal: days, attempts, the stock of deals, and the servers that want a post."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from hashlib import blake2b
from sqlite3 import Connection

from bot.store import batches, snapshot
from cards import __version__
from cards.daily.days import Day
from cards.daily.deals import DailyDeal
from cards.daily.plays import Play
from cards.daily.results import Attempt, Standing, Standings
from cards.person import Person
from cards.tables.clock import DAY

# Days


def _day(row: tuple[int, str, float] | None) -> Day | None:
    return Day(row[0], date.fromisoformat(row[1]), row[2]) if row else None


def latest_day(db: Connection, owner: int) -> Day | None:
    query = "SELECT number, date, ends FROM daily_days WHERE owner = ? ORDER BY number DESC LIMIT 1"
    return _day(db.execute(query, (owner,)).fetchone())


def day(db: Connection, owner: int, number: int) -> Day | None:
    query = "SELECT number, date, ends FROM daily_days WHERE owner = ? AND number = ?"
    return _day(db.execute(query, (owner, number)).fetchone())


def add_day(db: Connection, owner: int, new: Day) -> None:
    row = (owner, new.number, new.date.isoformat(), new.ends)
    db.execute("INSERT INTO daily_days VALUES (?, ?, ?, ?, NULL, NULL)", row)


def deal(db: Connection, owner: int, number: int) -> DailyDeal | None:
    """A day's deal. None if it has none or that is damaged, so that it is given another."""
    query = "SELECT deal FROM daily_days WHERE owner = ? AND number = ? AND deal IS NOT NULL"
    row = db.execute(query, (owner, number)).fetchone()
    with suppress(snapshot.UnreadableError):
        return snapshot.load(DailyDeal, row[0]) if row else None
    return None


def is_begun(db: Connection, owner: int, number: int) -> bool:
    """Whether anybody has an attempt at this day."""
    query = "SELECT 1 FROM daily_attempts WHERE owner = ? AND day = ?"
    return bool(db.execute(query, (owner, number)).fetchone())


def is_comparable(db: Connection, owner: int, number: int) -> bool:
    """Whether the day's deal plays now as it did for everybody so far.

    Another release's computers may reply differently, and a damaged deal is replaced by another.
    """
    query = "SELECT 1 FROM daily_days WHERE owner = ? AND number = ? AND version = ?"
    return bool(db.execute(query, (owner, number, __version__)).fetchone())


# The stock


def add_to_stock(db: Connection, found: DailyDeal) -> None:
    """This also throws out other releases' deals. Unlike `!=`, two ranges can use the index."""
    db.execute("DELETE FROM daily_stock WHERE version < :v OR version > :v", {"v": __version__})
    row = (found.game, __version__, snapshot.save(found))
    db.execute("INSERT INTO daily_stock VALUES (?, ?, ?)", row)


def deal_from_stock(db: Connection, owner: int, to: Day) -> bool:
    """Give a day a deal that no other will have. False if there is none of its game."""
    query = "SELECT rowid, deal FROM daily_stock WHERE version = ? AND game = ? LIMIT 1"
    if row := db.execute(query, (__version__, to.course.rules.name)).fetchone():
        db.execute("DELETE FROM daily_stock WHERE rowid = ?", row[:1])
        version = None if is_begun(db, owner, to.number) else __version__
        statement = "UPDATE daily_days SET deal = ?, version = ? WHERE owner = ? AND number = ?"
        db.execute(statement, (row[1], version, owner, to.number))
    return bool(row)


def in_stock(db: Connection) -> dict[str, int]:
    query = "SELECT game, count(*) FROM daily_stock WHERE version = ? GROUP BY game"
    return dict(db.execute(query, (__version__,)))


def regulars(db: Connection, now: float) -> int:
    """How many owners have been dealt today's deal or yesterday's."""
    query = "SELECT count(DISTINCT owner) FROM daily_days WHERE ends > ? AND deal IS NOT NULL"
    return int(db.execute(query, (now - DAY,)).fetchone()[0])


# Attempts


def attempt(db: Connection, owner: int, number: int, who: int) -> Attempt | None:
    row = db.execute(
        "SELECT name, table_id, play, finished, streak, shared FROM daily_attempts "
        "WHERE owner = ? AND day = ? AND player = ?",
        (owner, number, who),
    ).fetchone()
    if not row:
        return None
    name, table_id, play, finished, streak, shared = row
    return Attempt(
        person=Person(who, name),
        table_id=table_id,
        play=snapshot.load(Play, play),
        finished=finished,
        streak=streak,
        shared=bool(shared),
    )


def save_attempt(db: Connection, owner: int, number: int, season: int, saved: Attempt) -> None:
    who = (owner, number, saved.person.id, saved.person.name, saved.table_id)
    how = (snapshot.save(saved.play), saved.play.score, saved.finished)
    db.execute(
        "REPLACE INTO daily_attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*who, *how, season, saved.streak, saved.shared),
    )


def set_shared(db: Connection, owner: int, number: int, who: int, shared: bool) -> None:
    statement = "UPDATE daily_attempts SET shared = ? WHERE owner = ? AND day = ? AND player = ?"
    db.execute(statement, (shared, owner, number, who))


def latest_table(db: Connection, owner: int, who: int) -> int:
    """The id of the table of a person's latest attempt, or 0."""
    query = "SELECT table_id FROM daily_attempts WHERE player = ? AND owner = ? ORDER BY day DESC"
    return int((db.execute(query, (who, owner)).fetchone() or (0,))[0])


def streak(db: Connection, owner: int, number: int, season: int, who: int) -> int:
    """A person's streak as of that day. One that reached the day before is still alive."""
    row = db.execute(
        "SELECT streak FROM daily_attempts WHERE player = ? AND owner = ? AND day IN (?, ?) "
        "AND season = ? AND finished IS NOT NULL ORDER BY day DESC",
        (who, owner, number, number - 1, season),
    ).fetchone()
    return int(row[0]) if row else 0


def standings(db: Connection, owner: int, of: Day, who: int, most: int) -> Standings:
    """The first `most` places, and this person's."""
    rows = db.execute(
        """
        SELECT place, player, name, score, players FROM (
            SELECT *, rank() OVER (ORDER BY score DESC) AS place, count(*) OVER () AS players,
                row_number() OVER (ORDER BY score DESC, finished) AS line
            FROM daily_attempts WHERE owner = ? AND day = ? AND finished < ?
        ) WHERE line <= ? OR player = ? ORDER BY line
        """,
        (owner, of.number, of.ends, most, who),
    ).fetchall()
    found = [Standing(place, Person(key, name), score) for place, key, name, score, _ in rows]
    own = next((each for each in found if each.person.id == who), None)
    return Standings(top=tuple(found[:most]), own=own, players=rows[0][-1] if rows else 0)


# Tries: who has had their attempt today. These hold no id, so they can outlast an erasure.


def _digest(owner: int, who: int) -> bytes:
    return blake2b(f"{owner} {who}".encode(), digest_size=8).digest()


def has_tried(db: Connection, owner: int, who: int, now: float) -> bool:
    query = "SELECT 1 FROM daily_tries WHERE digest = ? AND until > ?"
    return bool(db.execute(query, (_digest(owner, who), now)).fetchone())


def add_try(db: Connection, owner: int, who: int, until: float) -> None:
    db.execute("REPLACE INTO daily_tries VALUES (?, ?)", (_digest(owner, who), until))


def remove_tries(db: Connection, now: float) -> None:
    """Remove a batch of the tries whose day has ended."""
    some = f"SELECT digest FROM daily_tries WHERE until <= ? LIMIT {10 * batches.ROWS}"
    db.execute(f"DELETE FROM daily_tries WHERE digest IN ({some})", (now,))


# Posts


@dataclass(frozen=True, slots=True)
class Post:
    server: int
    channel: int
    locale: str
    due: float
    wanted: float  # when it was turned on, or somebody last played


def post_of(db: Connection, server: int) -> Post | None:
    row = db.execute("SELECT * FROM daily_posts WHERE server = ?", (server,)).fetchone()
    return Post(*row) if row else None


def due_posts(db: Connection, now: float, most: int) -> list[Post]:
    query = "SELECT * FROM daily_posts WHERE due <= ? ORDER BY due LIMIT ?"
    return [Post(*row) for row in db.execute(query, (now, most))]


def save_post(db: Connection, post: Post) -> None:
    row = (post.server, post.channel, post.locale, post.due, post.wanted)
    db.execute("REPLACE INTO daily_posts VALUES (?, ?, ?, ?, ?)", row)


def stop_posts(db: Connection, server: int) -> int:
    return db.execute("DELETE FROM daily_posts WHERE server = ?", (server,)).rowcount


# Upkeep


def next_due(db: Connection) -> float | None:
    """When a post is next due, or a try is next to be removed."""
    first = "SELECT min(due) AS at FROM daily_posts UNION SELECT min(until) FROM daily_tries"
    due: float | None = db.execute(f"SELECT min(at) FROM ({first})").fetchone()[0]
    return due


def remove_old(db: Connection, before: float, most: int) -> int:
    """Delete up to `most` rows of old days. A day more is kept, since a streak rests on it."""
    old = f"SELECT owner, number FROM daily_days WHERE ends < ? ORDER BY ends LIMIT {most}"
    some = f"SELECT rowid FROM daily_attempts WHERE (owner, day) IN ({old}) LIMIT {most}"
    limit = (before - DAY,)
    removed = db.execute(f"DELETE FROM daily_attempts WHERE rowid IN ({some})", limit).rowcount
    days = f"DELETE FROM daily_days WHERE (owner, number) IN ({old})"
    return removed or db.execute(days, limit).rowcount


def forget(db: Connection, who: int) -> Iterator[int]:
    """Delete a person's or a server's rows in batches, and yield how many."""
    yield stop_posts(db, who)
    for column in ("player", "owner"):
        yield from batches.delete(db, "daily_attempts", column, who, key="rowid")
    yield from batches.delete(db, "daily_days", "owner", who, key="rowid")
