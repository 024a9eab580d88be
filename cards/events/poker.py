"""One poker tournament over several tables.

The event says who sits where and with what, and each table is made to match it. Players are sent
away only by their own table, between its hands. At every table, the big blind goes to whoever has
waited longest for it, wherever they posted it last. So no move repeats or skips it.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from cards.errors import CardsError
from cards.events.event import Event, Finish, Heat, Stack, Standing, Status
from cards.events.formats import SharedTournament
from cards.games.game import put
from cards.tables import seats
from cards.tables.clock import Clock
from cards.tables.formats.format import ranks
from cards.tables.formats.rotation import big_blind_of
from cards.tables.formats.tournament import LATE_LEVELS
from cards.tables.outcome import Ending
from cards.tables.table import Table
from cards.tables.values import Player, Presence, Purse
from cards.words import say

STACK, BLIND = 1000, 20


def start(event: Event, now: float, rng: Random) -> Event:
    entrants = len(event.entrants)
    tables = -(-entrants // event.terms.seats)
    draw = rng.sample(range(entrants), entrants)
    stacks = tuple(Stack(chips=STACK, heat=lot % tables, waited=lot // tables) for lot in draw)
    return replace(event, stacks=stacks, rounds=((Heat(),) * tables,))


def advanced(event: Event, now: float) -> Event:
    """Balance the heats that have no table yet. No table's change would do that for them."""
    for number in event.open_heats:
        if not event.heats[number].table:
            event = _between_hands(event, number)
    return event


def late_entry_seconds(event: Event) -> float:
    """How much longer people can enter.

    Entry closes once an entrant has been forgotten, or they could come back for a second stack.
    """
    if any(not entrant.id for entrant in event.entrants):
        return 0
    return max(0, LATE_LEVELS * 60 * event.terms.minutes - event.played)


def check_late_entry(event: Event, again: bool) -> None:
    if again:
        raise CardsError(say("You have had your stack in this tournament."))
    if not late_entry_seconds(event):
        raise CardsError(say("Entry to this event has closed."))


def with_latecomer(event: Event) -> Event:
    """The newest entrant has the big blind at once, so that nobody saves one by coming late."""
    waited = max(stack.waited for stack in event.stacks) + 1
    stacks = (*event.stacks, Stack(chips=STACK, heat=-1, waited=waited))
    return _moved(replace(event, stacks=stacks), len(stacks) - 1)


# Who sits where


def queue(event: Event, number: int) -> list[int]:
    """The entrants of a heat, in their order for the big blind."""
    here = [at for at, stack in enumerate(event.stacks) if stack.heat == number and not stack.out]
    return sorted(here, key=lambda at: (-event.stacks[at].waited, -event.stacks[at].arrived))


def _still_in(event: Event) -> int:
    return sum(not stack.out for stack in event.stacks)


def _sizes(event: Event) -> dict[int, int]:
    sizes = Counter(stack.heat for stack in event.stacks if not stack.out)
    return {number: sizes[number] for number in event.open_heats}


def _moved(event: Event, at: int) -> Event:
    """The entrant at the shortest table, or at a new one if all are full."""
    room = {n: size for n, size in _sizes(event).items() if size < event.terms.seats}
    number = min(room, key=room.__getitem__, default=len(event.heats))
    if not room:
        event = replace(event, rounds=((*event.heats, Heat()),))
    return event.with_stack(at, heat=number, arrived=max(s.arrived for s in event.stacks) + 1)


def _with_knockouts(event: Event, number: int, before: Event) -> Event:
    """Of those who go together, whoever left goes first, and then the shorter stack `before`."""
    going = {
        at: (not event.entrants[at].gone, before.stacks[at].chips)
        for at in queue(event, number)
        if event.entrants[at].gone or not event.stacks[at].chips
    }
    gone, order = max(stack.out or 0 for stack in event.stacks), sorted({*going.values()})
    for at, merit in going.items():
        event = event.with_stack(at, out=gone + 1 + order.index(merit))
    return event


def _broken_up(event: Event, number: int) -> Event:
    event = event.with_heat(number, points=())
    for at in () if event.finish else queue(event, number):
        event = _moved(event, at)
    return event


def _between_hands(event: Event, number: int, closed: bool = False) -> Event:
    """Break a table up if the others have room for all, or else bring it within one of them."""
    event = _with_knockouts(event, number, event)
    if _still_in(event) <= 1 and not event.finish:
        event = replace(event, finish=Finish.PLAYED)
    if closed or event.finish:
        return _broken_up(event, number)
    if _still_in(event) <= (len(event.open_heats) - 1) * event.terms.seats:
        # The first table is never the one to go, so that there is only ever one final table.
        return event if number == event.open_heats[0] else _broken_up(event, number)
    while len(here := queue(event, number)) > min(_sizes(event).values()) + 1:
        event = _moved(event, here[0])
    return event


def without_table(event: Event, number: int, now: float) -> Event:
    """The players of a table that has been lost go on with the chips of their last hand."""
    return _between_hands(event, number, closed=True)


# Tables


def is_final(event: Event, number: int) -> bool:
    return event.open_heats == [number] and not event.finish


def heats_of(event: Event) -> dict[int, int]:
    """Where each entrant is playing, or else went out."""
    return {at: stack.heat for at, stack in enumerate(event.stacks)}


def table_for(event: Event, number: int) -> Table | None:
    """A heat's table, ready to be dealt. None while it has too few players."""
    if len(queue(event, number)) < 2:
        return None
    terms = event.terms
    form = SharedTournament(stack=STACK, blind=BLIND, minutes=terms.minutes)
    table = Table(rules=terms.rules, format=form, clock=Clock(pace=terms.pace), host=0)
    return _matching(event, number, table)


def _form(table: Table) -> SharedTournament:
    assert isinstance(table.format, SharedTournament)
    return table.format


def followed(
    event: Event, number: int, table: Table, before: Table, now: float
) -> tuple[Event, Table]:
    event = replace(event, played=max(event.played, table.clock.played))
    for player, at in zip(table.players, _form(table).entrants, strict=True):
        if event.stacks[at].heat != number or event.stacks[at].out:
            continue
        if player.entry.gave_up and not event.entrants[at].gone:
            event = event.with_entrant(at, status=Status.LEFT)
        elif event.entrants[at].gone and player in table.people_in and not table.outcome:
            removed = event.entrants[at].status is Status.REMOVED
            table = (seats.dismiss if removed else seats.leave)(table, player.id).reviewed()
    if table.deals_finished > before.deals_finished:
        event = _with_knockouts(_with_hand(event, table), number, before=event)
    if not table.in_play:
        event = _between_hands(event, number, closed=bool(table.outcome))
    table = _matching(event, number, table)
    if not event.heats[number].over:
        return event, table
    ending = {Finish.PLAYED: Ending.WON, None: Ending.MERGED}.get(event.finish, Ending.ENDED)
    return event, replace(table, outcome=None).close(ending)


def restated(event: Event, number: int, table: Table) -> Table:
    """A table that was broken up, after a late entry has put its losers one place lower."""
    return replace(_matching(event, number, table), outcome=None).close(Ending.MERGED)


def _with_hand(event: Event, table: Table) -> Event:
    assert table.deal
    for index in table.deal.lineup:
        player, at = table.players[index], _form(table).entrants[index]
        waited = 0 if index == big_blind_of(table.deal) else event.stacks[at].waited + 1
        has_acted = event.stacks[at].has_acted or bool(player.turn.moved_in)
        event = event.with_stack(at, chips=player.purse.chips, waited=waited, has_acted=has_acted)
        away = player.presence is Presence.SITTING_OUT
        event = event.with_entrant(at, away=away)
        if away and not has_acted and not player.purse.chips:  # they never turned up
            event = event.with_entrant(at, status=Status.LEFT)
    return event


def _matching(event: Event, number: int, table: Table) -> Table:
    """The table with the players, places and clock that the event has for it."""
    entrants, players = _form(table).entrants, table.players
    playing = [at for at in queue(event, number) if not event.entrants[at].gone]
    for at in playing:
        entrant = event.entrants[at]
        presence = Presence.SITTING_OUT if entrant.away else Presence.IN
        purse = Purse(chips=event.stacks[at].chips, bought=STACK)
        # As one who has been dealt in, they keep their index whatever they do next.
        new = Player(id=entrant.id, name=entrant.name, presence=presence, dealt=True, purse=purse)
        if at not in entrants:
            entrants, players = (*entrants, at), (*players, new)
        elif players[index := entrants.index(at)].presence is Presence.LEFT:
            players = put(players, index, new)
    places = ranks(_merits(event))
    here = [event.stacks[at].heat == number for at in entrants]
    players = tuple(
        player.with_entry(out=event.stacks[at].out)
        if stays
        else replace(player, presence=Presence.LEFT, purse=Purse())
        for player, at, stays in zip(players, entrants, here, strict=True)
    )
    form = replace(
        _form(table),
        entrants=entrants,
        ranks=tuple(places[at] * stays for at, stays in zip(entrants, here, strict=True)),
        queue=tuple(map(entrants.index, playing)),
    )
    clock = replace(table.clock, played=event.played)
    return replace(table, players=players, format=form, clock=clock)


# Standings


def _merits(event: Event) -> dict[int, tuple[int, ...]]:
    stacks = enumerate(event.stacks)
    return {at: (0, stack.out) if stack.out else (1, stack.chips) for at, stack in stacks}


def standings(event: Event) -> list[Standing]:
    places = (
        (place, event.entrants[at], event.stacks[at]) for at, place in ranks(_merits(event)).items()
    )
    return [
        Standing(place, (entrant,), None if stack.out else stack.chips, not stack.out)
        for place, entrant, stack in places
    ]
