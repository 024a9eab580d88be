"""Challenges and rematches: new tables whose seats are kept for named people."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cards.errors import CardsError
from cards.person import Person
from cards.tables import seats, standins
from cards.tables.clock import Clock
from cards.tables.errors import OtherTableError, SeatedError
from cards.tables.table import Table
from cards.tables.values import Player
from cards.words import say, say_n


def check_room(table: Table, guests: int) -> None:
    if guests > (room := table.rules.sizes[-1] - len(table.seated)):
        raise CardsError(
            say_n(
                "{game} has seats for you and {n} other player. Name fewer.",
                "{game} has seats for you and {n} other players. Name fewer.",
                room,
                game=table.rules.title,
            )
        )


def invite(table: Table, guests: Sequence[Person]) -> Table:
    """Keep seats at a new table. It starts when they have all joined, if they are enough."""
    check_room(table, len(guests))
    return replace(table, invited=(*(Person(p.id, p.name) for p in table.seated), *guests))


def decline(table: Table, who: int) -> Table:
    """Give up a seat that is being kept."""
    table.check_open()
    if table.player(who) in table.seated:
        raise SeatedError(say("You already have a seat."))
    if not table.is_invited(who):
        raise CardsError(say("No seat is being kept for you."))
    return seats.uninvited(table, who)


def rematch(table: Table, person: Person, rng: Random) -> Table:
    """A new table, which starts when everyone from this one has joined it."""
    table.check_unsponsored()
    if not table.player(person.id):
        raise OtherTableError(say("A rematch is for those who played."))
    clock = Clock(pace=table.clock.pace)
    again = Table(
        rules=table.rules, format=table.format, clock=clock, host=person.id, level=table.level
    )
    regulars = _regulars(table)
    if all(player.id != person.id for player in regulars):
        raise OtherTableError(say("Somebody else has your seat, so a rematch is for them."))
    for player in regulars:
        if player.computer:
            again = seats.with_seated(again, Player(id=player.id, name=player.name, computer=True))
    if not any(player.forgotten for player in regulars):
        invited = (Person(p.id, p.name) for p in regulars if not p.removed)
        again = replace(again, invited=tuple(invited))
    if not again.is_invited(person.id) and not seats.has_room(again):
        again = replace(again, invited=())  # they were removed from a full table
    return seats.join(again, person, rng)


def _regulars(table: Table) -> list[Player]:
    """Whom a rematch is for. A computer that stood in gives its seat back."""
    if not standins.allowed(table):
        return list(table.players)
    pairs = zip(standins.holders(table), standins.starters(table), strict=True)
    return [starter if holder.computer else holder for holder, starter in pairs]
