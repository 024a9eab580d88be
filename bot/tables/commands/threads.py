"""Another table for those who find no room: in the channel or, if that is full, in a thread."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS, TITLE_BLOCKED, code_of
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Request
from bot.store import directory
from bot.store import tables as table_store
from bot.tables import transactions
from bot.tables.commands import challenge
from bot.tables.commands.access import is_hidden, thread_obstacle
from bot.tables.commands.menu import GameName, SetupCode, in_place_of_the_menu, new_table
from bot.tables.messages import TableMessages
from bot.tables.services import TableServices
from bot.tables.transactions import ChannelFullError
from bot.tables.views import threads as views
from cards.person import Person
from cards.tables import invitations, seats
from cards.tables.setup import Setup
from cards.tables.table import Table
from cards.tables.values import Level
from cards.words import Language

_PATIENCE_SECONDS = 4


async def _seat_with_others(to: Request[TableServices], origin: int) -> TableMessages | None:
    """The table already made for `origin` at which this person has a seat, or now gets one."""
    tables, person, who, here = to.services.tables, to.person, to.person.id, to.channel.id
    made = await to.services.database.run(lambda db: directory.made_for(db, origin))
    # With no gateway intent, a deleted thread is noticed only by asking for it.
    fetch = to.interaction.client.fetch_channel
    made = [s for s in made if s.channel.id == here or not await is_hidden(fetch(s.channel.id))]
    for stored in made:
        if seats.has_place(stored.table, who) and not seats.is_awaited(stored.table, who):
            return await tables.load(stored.id)
    for each in made:
        async with tables.lock(each.id):
            messages, at = await tables.load(each.id), now()
            stored, table = messages.stored, messages.stored.as_of(at)
            # They chose the terms that it was opened with, so are not seated under any others.
            if not table.revision and seats.has_seat_for(table, person):
                await tables.commit(stored, seats.join(table, person, tables.rng), at)
            if seats.has_place(messages.stored.table, who):
                return messages
    return None


async def _make_thread(
    parent: discord.TextChannel, table: Table, host: Person, language: Language
) -> discord.Thread:
    """Its title has the host's name, unless the server's AutoMod objects to that."""
    kinds = discord.ChannelType
    make = partial(
        parent.create_thread,
        type=kinds.news_thread if parent.is_news() else kinds.public_thread,
        auto_archive_duration=10080 if table.clock.slow else 1440,  # minutes
    )
    try:
        return await make(name=language.plain(views.name(table, host)))
    except discord.HTTPException as error:
        if error.code != TITLE_BLOCKED:
            raise
    return await make(name=language.plain(views.name(table, None)))


async def _in_new_thread(to: Request[TableServices], table: Table) -> TableMessages | None:
    """None if there can be no thread, which the person is told."""
    parent, table_id = to.interaction.channel, to.interaction.id
    if why_not := thread_obstacle(to.interaction):
        await to.refuse(why_not)
        return None
    assert isinstance(parent, discord.TextChannel)
    who = to.person.id  # asked first, so that no thread is made for a table that is then refused
    await to.services.database.run(lambda db: transactions.check_tables_of(db, who, more=1))
    if not to.services.threads.take(to.person.id, parent.id, at := now()):
        await to.refuse(views.TOO_MANY)
        return None
    try:
        thread = await _make_thread(parent, table, to.person, to.language(private=False))
    except DISCORD_ERRORS as error:
        to.services.threads.give_back(to.person.id, parent.id, at)
        await to.refuse(views.BLOCKED if code_of(error) == TITLE_BLOCKED else views.REFUSED)
        return None
    channel = replace(to.channel, id=thread.id, parent=parent.id)
    return await to.services.tables.open(table_id, channel, to.can_attach, table)


async def _make(to: Request[TableServices], table: Table) -> TableMessages | None:
    try:
        return await to.services.tables.open(to.interaction.id, to.channel, to.can_attach, table)
    except ChannelFullError:
        return await _in_new_thread(to, table)


async def _find_or_make(
    to: Request[TableServices], origin: int, table: Table
) -> TableMessages | None:
    """All presses with one `origin` lead to one table, until that is full too."""
    async with to.services.origin_locks.setdefault(origin, asyncio.Lock()):
        if messages := await _seat_with_others(to, origin):
            return messages
        if messages := await _make(to, table):
            table_id = messages.stored.id
            await to.services.database.run(lambda db: table_store.set_origin(db, table_id, origin))
        return messages


async def open_elsewhere(to: Request[TableServices], origin: int, table: Table) -> None:
    """Answer a private offer with a seat: in the channel if it has room, or else in a thread."""
    await to.defer()
    # Discord rations threads, and discord.py waits its turn in silence, even for minutes.
    opening = asyncio.create_task(_find_or_make(to, origin, table))
    await asyncio.wait([opening], timeout=_PATIENCE_SECONDS)
    if not opening.done():
        with suppress(*DISCORD_ERRORS):
            await to.update(views.waiting())
    if not (messages := await opening):
        return
    channel, is_new = messages.stored.channel.id, messages.stored.id == to.interaction.id
    if channel == to.channel.id:
        await in_place_of_the_menu(to, messages)
    else:
        await to.update(views.seated(channel))
        if is_new:
            await to.send(views.opened(table, to.person, channel), aside=True)
    if is_new:
        await challenge.announce(to, messages)


async def overflow(to: Request[TableServices], table_id: Number) -> None:
    """Another table, for somebody who found no seat at this one."""
    full = await to.services.tables.load_for(int(table_id), to.person.id)
    # Negated, since the table's own id is the origin of its rematch.
    await open_elsewhere(to, -int(table_id), seats.open_like(full.stored.table, to.person))


async def rematch(to: Request[TableServices], table_id: Number, level: str = "") -> None:
    """The offer that Rematch makes when the channel is full."""
    tables = to.services.tables
    last = (await tables.load_for(int(table_id), to.person.id)).stored.table
    again = invitations.rematch(at_level(last, level), to.person, tables.rng)
    await open_elsewhere(to, int(table_id), again)


def at_level(table: Table, level: str) -> Table:
    """The table that a rematch is modelled on. Its button may ask for strong computers."""
    return replace(table, level=Level.STRONG) if level == Level.STRONG else table


async def thread(to: Request[TableServices], game: GameName, code: SetupCode) -> None:
    """The offer that /play makes when the channel is full. Any guests are mentioned in it."""
    table = await new_table(to, game, Setup.from_code(code))
    offer = to.interaction.message
    if offer and offer.raw_mentions:
        table = await challenge.with_guests(
            to, table, " ".join(f"<@{n}>" for n in offer.raw_mentions)
        )
    await open_elsewhere(to, to.pressed, table)


BUTTONS: Buttons = {"thread": thread, "overflow": overflow, "rethread": rematch}
