"""What an event does by itself, whatever its style: it starts, opens tables and follows them."""

from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from random import Random
from typing import Protocol

from cards.events import matches, poker
from cards.events.event import Event, Finish, Standing, Status, Style
from cards.events.formats import SharedTournament, TimedMatch
from cards.tables.clock import MINUTE
from cards.tables.outcome import Ending
from cards.tables.table import Table
from cards.tables.values import Player, Result, Sponsor

KIND = "event"  # the `Sponsor.kind` of its tables
LEAGUE = "events"  # the name of its leaderboard
REMINDER_SECONDS = 10 * MINUTE
LATEST_START_SECONDS = 15 * MINUTE  # any later, and the entrants would have given up waiting
MOST_EMPTY_WEEKS = 3


class Play(Protocol):
    """What `matches` and `poker` each offer. A `number` is that of a heat of the latest round."""

    def start(self, event: Event, now: float, rng: Random) -> Event: ...
    def advanced(self, event: Event, now: float) -> Event: ...
    def check_late_entry(self, event: Event, again: bool) -> None: ...
    def with_latecomer(self, event: Event) -> Event: ...
    def is_final(self, event: Event, number: int) -> bool: ...
    def heats_of(self, event: Event) -> dict[int, int]: ...
    def table_for(self, event: Event, number: int) -> Table | None: ...
    def followed(
        self, event: Event, number: int, table: Table, before: Table, now: float
    ) -> tuple[Event, Table]: ...
    def without_table(self, event: Event, number: int, now: float) -> Event: ...
    def standings(self, event: Event) -> list[Standing]: ...


def play(event: Event) -> Play:
    return poker if event.terms.style is Style.TOURNAMENT else matches


def due(event: Event) -> float | None:
    """When it next does something by the time of day."""
    if event.finish:
        return None
    if event.started:
        return event.next_round
    return event.start - (0 if event.reminded else REMINDER_SECONDS)


def advanced(event: Event, now: float, rng: Random) -> Event:
    """The event once all that is due has been done. It may then have tables to open."""
    if event.finish:
        return event
    if event.started:
        return play(event).advanced(event, now)
    if now < event.start:
        return replace(event, reminded=now >= event.start - REMINDER_SECONDS)
    if len(event.entrants) < event.terms.least:
        return replace(event, finish=Finish.TOO_FEW)
    if now > event.start + LATEST_START_SECONDS:
        return replace(event, finish=Finish.MISSED)
    return play(event).start(event, now, rng)


def new_tables(event: Event, event_id: int, rng: Random) -> dict[int, Table]:
    """The tables that must now be opened, already dealt, by their heats."""
    tables = {}
    for number in () if event.finish else event.open_heats:
        if not event.heats[number].table and (table := play(event).table_for(event, number)):
            sponsor = Sponsor(KIND, event_id, in_channel=play(event).is_final(event, number))
            tables[number] = replace(table, sponsor=sponsor).first_deal(rng)
    return tables


def hurried(table: Table) -> Table:
    """A match stops waiting for people once its overtime is over."""
    if isinstance(table.format, TimedMatch) and table.format.is_overdue(table):
        return replace(table, format=replace(table.format, hurried=True))
    return table


def is_news(table: Table, before: Table) -> bool:
    """Whether a change to a table may concern its event. Most moves do not."""
    if isinstance(table.format, SharedTournament) and not table.in_play:
        return True
    now, earlier = ([player.presence for player in each.players] for each in (table, before))
    return bool(table.outcome) or now != earlier


def followed(
    event: Event, table_id: int, table: Table, before: Table, now: float
) -> tuple[Event, Table]:
    """An event and one of its tables, once each has caught up with the other."""
    if (number := event.heat_at(table_id)) is None:
        return event, table
    if table.in_channel and table.ending is Ending.ABANDONED:  # the channel has been deleted
        event = replace(event, finish=event.finish or Finish.CANCELLED)
    event, table = play(event).followed(event, number, table, before, now)
    if table.sponsor and not table.outcome and play(event).is_final(event, number):
        table = replace(table, sponsor=replace(table.sponsor, in_channel=True))
    return event, table


def demands(event: Event) -> dict[int, object]:
    """For each open table, a value that changes when the event needs it to be `followed`."""
    heats = play(event).heats_of(event)
    gone = {at for at, entrant in enumerate(event.entrants) if entrant.gone}
    tables = {event.heats[n].table: n for n in event.open_heats if event.heats[n].table}
    if event.terms.style is Style.TOURNAMENT:
        out = [stack.out for stack in event.stacks]
        return dict.fromkeys(tables, (heats, gone, out, event.open_heats, event.finish))
    return {table: {at for at in gone if heats.get(at) == n} for table, n in tables.items()}


def tables_of(event: Event) -> dict[int, int]:
    """Each person's table in the latest round, by their id, even if they have finished there."""
    tables = {at: event.heats[n].table for at, n in play(event).heats_of(event).items()}
    return {event.entrants[at].id: table for at, table in tables.items() if table}


def seating(event: Event) -> dict[int, int]:
    """As `tables_of`, but only for those who are playing now."""
    out = {at for at, stack in enumerate(event.stacks) if stack.out}
    playing = {e.id for at, e in enumerate(event.entrants) if not e.gone and at not in out}
    tables = {event.heats[number].table for number in event.open_heats}
    return {who: at for who, at in tables_of(event).items() if who in playing and at in tables}


def standings(event: Event) -> list[Standing]:
    return play(event).standings(event) if event.started else []


def league_results(event: Event) -> list[Result]:
    """A point for playing and one for each person beaten, doubled for a winner.

    Those who left earn nothing, and nothing is earned for beating them.
    """
    stayed = [
        (s.place, entrant) for s in standings(event) for entrant in s.people if not entrant.gone
    ]
    results = []
    for place, entrant in stayed:
        points = (1 + sum(other > place for other, _ in stayed)) * (2 if place == 1 else 1)
        results.append(Result(LEAGUE, Player(id=entrant.id, name=entrant.name), points, place == 1))
    return results


def tournament_results(event: Event, board: str) -> list[Result]:
    """`league_results` for the leaderboard of tournaments, where those who left have a loss."""
    left = [
        Player(id=e.id, name=e.name) for e in event.entrants if e.status is Status.LEFT and e.id
    ]
    stayed = [replace(result, board=board) for result in league_results(event)]
    return stayed + [Result(board, player, 0, won=False) for player in left]


def next_week(event: Event, now: float, zone: tzinfo) -> Event | None:
    """What follows a weekly event that has finished, at the same time of day in `zone`."""
    empty_weeks = 0 if event.started else event.empty_weeks + 1
    repeats = event.terms.weekly and event.organiser.id and event.finish is not Finish.CANCELLED
    if not repeats or empty_weeks >= MOST_EMPTY_WEEKS:
        return None
    start = datetime.fromtimestamp(event.start, zone) + timedelta(weeks=1)
    while start.timestamp() <= now:
        start += timedelta(weeks=1)
    return Event(
        terms=event.terms,
        organiser=event.organiser,
        start=start.timestamp(),
        empty_weeks=empty_weeks,
        barred=event.barred,
    )
