"""/tables: a person's own tables, and those with a free seat.

Somebody may no longer be allowed to see the channel of a table that they sit at. So a line has only
the game and its state. Discord, which knows what they may see, fills in the channel's name.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.games.index import LISTINGS
from bot.tables.views import menu
from bot.ui.reply import Button, Screen, button_id, rows
from bot.ui.words import bold, channel_link, lines, link, phrases, small, timestamp
from cards.person import Person
from cards.tables import seats
from cards.tables.table import Table
from cards.words import Message, say, say_n

_ON_A_PAGE = 5  # which fit a phone even if each has a long thread name that wraps
_NONE = say("You are at no table, and none here has a free seat. Open one with /play.")


@dataclass(frozen=True, slots=True)
class Listing:
    """A table, and where it is."""

    table: Table
    deadline: float
    changed: float
    server: int | None
    channel: int
    message: int  # 0 until it has one


def _link(each: Listing) -> Message:
    path = [each.server or "@me", each.channel, each.message]
    url = "https://discord.com/channels/" + "/".join(str(part) for part in path if part)
    game = link(LISTINGS[each.table.rules.name].short_title, url)
    if not each.server:
        return game
    return say("{game} in {channel}", game=game, channel=channel_link(each.channel))


def _wanted(each: Listing, who: int) -> Message | None:
    """What the table needs of this person."""
    table = each.table
    if seats.is_awaited(table, who):
        return say("A seat is kept for you")
    if (player := table.player(who)) and player in table.waiting and table.waits_for(player):
        ends = say("ends {when}", when=timestamp(each.changed + table.time_left(player)))
        return phrases(say("Your turn"), not table.alone and ends)
    return None


def _state(table: Table) -> Message:
    """For a table that needs nothing of this person."""
    if not table.deal:
        return say("Not started")
    if table.clock.breaks:
        return say("On a break")
    return say("Somebody else's turn") if table.in_play else say("Between hands")


def _free(each: Listing) -> Message:
    table = each.table
    people = sum(not player.computer for player in table.seated)
    taken = say_n(
        "{people} of {n} player", "{people} of {n} players", table.rules.sizes[-1], people=people
    )
    return phrases(taken, say("In play") if table.deal else say("Not started"))


def page(
    person: Person,
    own: Sequence[Listing],
    near: Sequence[Listing],
    private: Mapping[int, Table],
    number: int,
) -> Screen:
    """`own` are this person's public tables, and `near` those that they can see.

    `private` has their games from every server, so that one can always be given up for another.
    """
    own = sorted(own, key=lambda each: each.deadline)
    wanted = [(each, _wanted(each, person.id)) for each in own]
    entries = [(say("Waiting for you"), lines(_link(s), small(what))) for s, what in wanted if what]
    title = say("Your other tables") if entries else say("Your tables")
    entries += [(title, lines(_link(s), small(_state(s.table)))) for s, what in wanted if not what]
    entries += [
        (say("Free seats here"), lines(_link(each), small(_free(each))))
        for each in near
        if not seats.has_place(each.table, person.id) and seats.has_seat_for(each.table, person)
    ]
    last = max(0, len(entries) - 1) // _ON_A_PAGE
    number = max(0, min(number, last))
    told = []
    for title, group in groupby(entries[number * _ON_A_PAGE :][:_ON_A_PAGE], lambda e: e[0]):
        told += [bold(title), *(text for _, text in group)]
    turn = [
        Button(say("Previous"), button_id("tables", number - 1), enabled=number > 0),
        Button(say("Next"), button_id("tables", number + 1), enabled=number < last),
    ]
    controls = rows([menu.continuing(private)], turn if last else [])
    nothing = say("You have only private games.") if private else _NONE
    return Screen(lines(*told) or nothing, rows=controls, private=True)
