"""An event's transactions. A table's outcome, the standings and the league commit together."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from sqlite3 import Connection

from bot.store import events, ping_limit, ratings, settings, standings
from bot.store import tables as table_store
from bot.store.events import StoredEvent
from bot.store.snapshot import UnreadableError
from bot.store.tables import StoredTable
from bot.tables import transactions as tables
from cards import CardsError
from cards.events import entries, poker, running
from cards.events.event import MOST_ENTRANTS, Event, Finish, Status, Style
from cards.results.ratings import Entrant
from cards.tables.formats.tournament import Tournament
from cards.tables.table import Table
from cards.words import say

log = logging.getLogger(__name__)
MOST_IN_A_SERVER, MOST_FOR_A_PERSON = 10, 3  # that are to come or under way


class EventGoneError(CardsError):
    """The event has been deleted, or cannot be read."""


def load(db: Connection, event_id: int) -> StoredEvent:
    try:
        if stored := events.load(db, event_id):
            return stored
    except UnreadableError:
        log.error("Event %d cannot be read", event_id)
    raise EventGoneError(say("That event is no longer stored."))


def create(db: Connection, new: StoredEvent, now: float) -> bool:
    """False if it is there already, as it is for a second tap."""
    if events.load(db, new.id):
        return False
    others = events.unfinished(db, new.channel.owner)
    if len(others) >= MOST_IN_A_SERVER:
        text = say("This server has {most} events, which is the most.", most=MOST_IN_A_SERVER)
        raise CardsError(text)
    own = [each for each in others if each.event.organiser.id == new.event.organiser.id]
    if len(own) >= MOST_FOR_A_PERSON:
        text = say("You have {most} events here, which is the most.", most=MOST_FOR_A_PERSON)
        raise CardsError(text)
    events.add(db, new, now)
    return True


def _save(db: Connection, before: StoredEvent, event: Event, now: float) -> StoredEvent:
    if event == before.event:
        return before
    stored, server = replace(before, event=event), before.channel.owner
    events.save(db, stored)
    if event.finish and not before.event.finish:
        if event.finish is Finish.PLAYED:
            standings.add(db, server, running.league_results(event))
            if event.terms.style is Style.TOURNAMENT:
                _rate(db, stored)
        if following := running.next_week(event, now, settings.load(db, server).zone):
            events.add(db, replace(stored, id=events.new_id(db, now), event=following), now)
    return stored


def _rate(db: Connection, stored: StoredEvent) -> None:
    """Poker is rated as one tournament. Each match has been rated at its own table."""
    server, name = stored.channel.owner, Tournament.board(stored.event.terms.rules)
    lines = enumerate(running.standings(stored.event), 1)
    field = [Entrant(line.people[0].id or -at, line.place, side=at) for at, line in lines]
    board = ratings.Board(server, standings.present_season(db, server), name)
    # Whoever was removed did not choose to lose, and keeps their rating.
    people = {e.id for e in stored.event.entrants if e.id and e.status is not Status.REMOVED}
    ratings.add(db, board, stored.id, field, people)
    standings.add(db, server, running.tournament_results(stored.event, name))


def follow(db: Connection, stored: StoredTable, before: Table) -> Table:
    """Called as each change to one of an event's tables is saved."""
    table = running.hurried(stored.table)
    assert table.sponsor
    if not running.is_news(table, before):
        return table
    try:
        loaded = load(db, table.sponsor.id)
    except EventGoneError:
        return table
    event, table = running.followed(loaded.event, stored.id, table, before, stored.changed)
    _save(db, loaded, event, stored.changed)
    return table


_FOLLOWERS = {running.KIND: follow}


def _with_time(db: Connection, event: Event, now: float) -> Event:
    """The event with a poker tournament's clock read from one of its tables.

    That time must not be saved here, since a table may yet be given back an outage.
    """
    if event.terms.style is Style.TOURNAMENT:
        for table_id in list(running.demands(event))[:1]:
            played = tables.load(db, table_id).as_of(now).clock.played
            event = replace(event, played=max(event.played, played))
    return event


def _restate_places(db: Connection, event: Event) -> None:
    """A late entrant changes the places that are stored at poker tables which have closed."""
    for number, heat in enumerate(event.heats):
        if heat.over and heat.table:
            with suppress(tables.TableGoneError):
                closed = tables.load(db, heat.table)
                table = poker.restated(event, number, closed.table)
                table_store.save(db, replace(closed, table=table))


def change(
    db: Connection, event_id: int, action: Callable[[Event], Event], now: float
) -> StoredEvent:
    """Save what a person makes of an event. Its tables follow when it is next advanced."""
    stored = load(db, event_id)
    event = action(_with_time(db, stored.event, now))
    if len(event.stacks) > len(stored.event.stacks):
        _restate_places(db, event)
    return _save(db, stored, replace(event, played=stored.event.played), now)


def advance(
    db: Connection, event_id: int, now: float, rng: Random
) -> tuple[StoredEvent, list[StoredTable]]:
    """Do all that is due, and return the event with the tables that it has opened."""
    stored, opened = load(db, event_id), []
    event = running.advanced(stored.event, now, rng)
    for number, table in running.new_tables(event, event_id, rng).items():
        new = StoredTable(
            id=events.new_id(db, now),
            channel=stored.channel,
            can_attach=stored.can_attach,
            deadline=None,
            changed=now,
            table=table,
        )
        opened.append(tables.open_table(db, new, None, _FOLLOWERS))
        event = event.with_heat(number, table=new.id)
    return _save(db, stored, event, now), opened


def catch_up(db: Connection, event_id: int, table_id: int, now: float) -> StoredTable | None:
    """Bring a table into line with its event. None if it is lost, and the event goes on without."""
    stored = load(db, event_id)
    try:
        loaded = tables.load(db, table_id)
    except tables.TableGoneError:
        if (number := stored.event.heat_at(table_id)) is not None:
            rest = running.play(stored.event).without_table(stored.event, number, now)
            _save(db, stored, rest, now)
        return None
    if loaded.table.outcome:
        return loaded
    table = loaded.as_of(now)
    event, table = running.followed(stored.event, table_id, table, table, now)
    _save(db, stored, event, now)
    return tables.commit(db, loaded, table, now, _FOLLOWERS)


def take_pings(
    db: Connection, stored: StoredEvent, people: dict[int, str], now: float
) -> list[int]:
    """Those who may be pinged, each about their own matter.

    Somebody who is playing has answered their earlier pings, so those do not count against them.
    """
    allowed = []
    for who, about in people.items():
        if stored.event.started and (entrant := stored.event.entrant(who)) and not entrant.away:
            ping_limit.answered(db, stored.id, who)
        most = MOST_ENTRANTS * ping_limit.MOST_PINGS_TO_ONE
        allowed += ping_limit.take(db, stored.id, [who], f"{stored.id} {about}", now, most)
    return allowed


def forget(db: Connection, event_id: int, who: int) -> tuple[int, list[int]]:
    """Delete a server's event, or take a person out of one.

    Returns how many rows that changed, and the event's tables.
    """
    try:
        stored = events.load(db, event_id)
    except UnreadableError:  # so one name cannot be taken out of it
        return events.delete(db, event_id), []
    rounds = stored.event.rounds if stored else ()
    its_tables = [heat.table for heats in rounds for heat in heats if heat.table]
    if events.delete_if_owned(db, event_id, who):
        return 1, its_tables
    if not stored or (event := entries.forget(stored.event, who)) == stored.event:
        return 0, []
    events.save(db, replace(stored, event=event))
    return 1, its_tables
