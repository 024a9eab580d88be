"""A table's transactions. A move, its chips, the next deadline and the history commit together."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from bot.store import attendance, history, ratings, seats, standings, tables, visits
from bot.store.snapshot import UnreadableError
from bot.store.tables import StoredTable
from cards import CardsError
from cards.index import FACTS
from cards.tables.errors import TooManyTablesError
from cards.tables.table import Table
from cards.words import say

log = logging.getLogger(__name__)
MOST_IN_A_CHANNEL, MOST_FOR_A_PERSON = 5, 25  # open tables
_DISTANT = 10  # an outage does not move a deadline that is this many times its length away
_UNNOTICED_SECONDS = 60  # how long a connection can be dead before discord.py says so
_LEAST_SECONDS = 60  # that a player has left after an outage, if a turn is that long

Follow = Callable[[Connection, StoredTable, Table], Table]
"""Tells a sponsor of a change to its table: as it is about to be saved, and as it was before.

It returns the table to save, which it may have changed further. What it writes commits with that.
"""
Followers = Mapping[str, Follow]  # by the kind of sponsor
_NOBODY: Followers = {}


class TableGoneError(CardsError):
    """The table has been deleted, or cannot be read."""


class ChannelFullError(CardsError):
    """The channel has as many public tables as it may."""


def load(db: Connection, table_id: int) -> StoredTable:
    """Raises TableGoneError, with words for the player, if the table is missing or damaged."""
    try:
        if stored := tables.load(db, table_id):
            return stored
    except UnreadableError:
        log.error("Table %d cannot be read", table_id)
        raise TableGoneError(
            say("That table's record is damaged. Open a new one with /play.")
        ) from None
    raise TableGoneError(say("That table is no longer stored. Open a new one with /play."))


def record(db: Connection, stored: StoredTable, before: Table) -> None:
    """Add what a change has finished to the table's history, and to the leaderboard."""
    table, facts = stored.table, FACTS.get(stored.table.rules.name)
    if facts and table.deal and (hands := facts.opening(table.deal.game)):
        history.add_opening(db, stored.id, table.deal.number, hands)
    if table.last_finished and table.deals_finished > before.deals_finished:
        history.add(db, stored.id, table.last_finished)
    history.amend(db, stored.id, table, before)
    attendance.follow(db, stored, before)
    if stored.channel.in_server and (results := table.results_since(before)):
        standings.add(db, stored.channel.owner, results)


def _save(
    db: Connection, before: StoredTable, table: Table, now: float, followers: Followers
) -> StoredTable:
    was = before.table
    if table.sponsor:
        table = followers[table.sponsor.kind](db, replace(before, table=table, changed=now), was)
    if table.outcome and not was.outcome and before.channel.in_server:
        server = before.channel.owner
        table = ratings.settle(db, server, standings.present_season(db, server), before.id, table)
    deadline = now + due.seconds if (due := table.due) else None
    leaves_the_channel = was.in_channel and (table.private or table.ending != was.ending)
    drawn = before.drawn and not leaves_the_channel
    stored = replace(before, table=table, deadline=deadline, changed=now, drawn=drawn)
    tables.save(db, stored)
    is_new = before.deadline is None
    for who in seats.follow(db, stored.id, table, None if is_new else was):
        if not table.sponsor:
            check_tables_of(db, who)
    record(db, stored, was)
    return stored


def check_tables_of(db: Connection, who: int, more: int = 0) -> None:
    """Refuse if this person has too many open tables, or would have with this many `more`."""
    if _more_than(db, MOST_FOR_A_PERSON - more, seats.tables_of(db, who)):
        raise TooManyTablesError(
            say("You have {most} open tables, which is the most.", most=MOST_FOR_A_PERSON)
        )


def _more_than(db: Connection, most: int, table_ids: list[int]) -> bool:
    """Whether these tables are too many. One that cannot be read is set aside, to make room."""
    if (count := len(table_ids)) > most:
        for table_id in table_ids:
            try:
                load(db, table_id)
            except TableGoneError:
                tables.set_aside(db, table_id)
                count -= 1
    return count > most


def open_table(
    db: Connection, new: StoredTable, origin: int | None, followers: Followers = _NOBODY
) -> StoredTable:
    """Open a table. If one is open for the same `origin`, the result is that one, unchanged."""
    private = new.table.private
    if origin and (opened := tables.opened_for(db, origin, private)):
        return load(db, opened[0])
    limited = not (private or new.table.sponsor)
    if limited and _more_than(db, MOST_IN_A_CHANNEL - 1, tables.open_in(db, new.channel)):
        raise ChannelFullError(
            say("This channel has {most} tables, which is the most.", most=MOST_IN_A_CHANNEL)
        )
    stored = _save(db, new, new.table, new.changed, followers)
    if origin:
        tables.set_origin(db, new.id, origin)
    visits.add(db, new.id, new.channel)
    return stored


def act(
    db: Connection,
    table_id: int,
    action: Callable[[Table], Table],
    now: float,
    followers: Followers = _NOBODY,
) -> StoredTable:
    """Load, change and save a table, for work such as an erasure that is all one transaction."""
    stored = load(db, table_id)
    return _save(db, stored, action(stored.as_of(now)), now, followers)


def commit(
    db: Connection, loaded: StoredTable, table: Table, now: float, followers: Followers = _NOBODY
) -> StoredTable:
    """Save what a person made of the table that was `loaded`."""
    stored = load(db, loaded.id)
    if stored.table != loaded.table:  # only an erasure writes without waiting for the table's lock
        raise CardsError(say("The table changed just then, so nothing was done. Please try again."))
    return _save(db, stored, table, now, followers)


def commit_step(
    db: Connection, loaded: StoredTable, table: Table, now: float, followers: Followers = _NOBODY
) -> StoredTable:
    """Save the table's own step, unless the table or its deadline has changed since `loaded`."""
    stored = load(db, loaded.id)
    if (stored.table, stored.deadline) != (loaded.table, loaded.deadline):
        return stored
    return _save(db, stored, table, now, followers)


def _with_time_back(stored: StoredTable, lost: float, now: float) -> StoredTable:
    """The table as of now, as if the last `lost` seconds had not passed."""
    since = now - stored.changed
    table = stored.table.after(max(0, since - lost))
    table = replace(table, clock=table.clock.with_time_back(max(0, lost - since), _LEAST_SECONDS))
    assert table.due
    return replace(stored, table=table, deadline=now + table.due.seconds, changed=now)


def postpone(db: Connection, table_ids: list[int], lost: float, now: float) -> list[StoredTable]:
    """Give back the seconds `lost` to an outage, where a deadline is near enough for it to matter.

    A turn gets back no more than its whole length. Its tournament's blinds get back all of it.
    """
    postponed = []
    for table_id in table_ids:
        with suppress(TableGoneError):
            stored = load(db, table_id)
            if stored.deadline is not None and stored.deadline - now < _DISTANT * lost:
                stored = _with_time_back(stored, lost, now)
                tables.save(db, stored)
            postponed.append(stored)
    return postponed


def resume(db: Connection, down_since: float | None, now: float) -> list[StoredTable]:
    """Postpone every table after an outage. For a restart, `down_since` is None."""
    if down_since is None:
        down_since = tables.last_alive(db)
    tables.set_last_alive(db, now)
    return postpone(db, tables.unfinished(db), max(0, now - down_since) + _UNNOTICED_SECONDS, now)
