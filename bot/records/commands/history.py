"""/history, its pages, and the History button."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import Annotated

import discord
from discord import app_commands

from bot.delivery.ids import Number, UnknownButtonError, check_number
from bot.delivery.jobs import HISTORY
from bot.delivery.outgoing import worded
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.records import reading
from bot.records.commands import hands, sharing
from bot.records.services import RecordsServices
from bot.records.views import history as views
from bot.records.views.hands import Place
from bot.store import attendance, tables
from bot.store import history as past_deals
from bot.store.tables import StoredTable
from bot.tables.messages import view_of
from bot.ui.languages import language_of
from bot.ui.reply import File, Reply


def _opened(table_id: int) -> float:
    """When a table was opened. Its id is that of the interaction, which includes the time."""
    return discord.utils.snowflake_time(table_id).timestamp()


async def _list(to: Request[RecordsServices], skip: int) -> Reply:
    owner, who = to.channel.owner, to.person.id

    def read(db: Connection) -> tuple[dict[int, StoredTable | None], bool]:
        ids = attendance.tables_of(db, owner, who, skip, views.TABLES_A_PAGE + 1)
        found = {key: tables.readable(db, key) for key in ids[: views.TABLES_A_PAGE]}
        return found, len(ids) > len(found)

    found, more = await to.services.database.run(read)
    listed = [
        (_opened(key), view_of(stored, who).scene if stored else None)
        for key, stored in found.items()
    ]
    return views.tables(listed, skip, more)


@app_commands.command(description="Your recent tables here, hand by hand, in private")
async def history(interaction: Interaction) -> None:
    async with responding(interaction, RecordsServices) as to:
        await to.send(await _list(to, 0))


def _check_table(part: str) -> None:
    if part != views.LIST:
        check_number(part)


async def page(
    to: Request[RecordsServices], table_id: Annotated[str, _check_table], *where: Number
) -> None:
    """Show the list of tables, or one hand's moves.

    For the list, `where` is how many tables to skip. For a hand, it is a Bookmark's fields, with
    the hand's number last because a menu may supply it.
    """
    if table_id == views.LIST and where:
        await to.update(await _list(to, int(where[0])))
        return
    if len(where) != 3 or table_id == views.LIST:
        raise UnknownButtonError
    skip, part, number = map(int, where)
    owner, who = to.channel.owner, to.person.id
    stored, text = await to.services.database.run(
        lambda db: reading.load_hand(db, int(table_id), owner, who, number)
    )
    bookmark, deal = views.Bookmark(skip, part, number), reading.as_seen(stored, who, text)
    await to.update(views.hand(view_of(stored, who), deal, bookmark, _opened(stored.id)))


async def of_table(to: Request[RecordsServices], table_id: Number) -> None:
    """A table's History button: its page of /history, as a message of its own."""
    owner, who, number = to.channel.owner, to.person.id, int(table_id)
    stored = await to.services.database.run(lambda db: reading.load(db, number, owner, who))
    if stored.table.deals_finished:
        await to.send(await hands.list_of_hands(to, Place(number, 0, views.NEWEST, 0)))
    else:
        start = views.Bookmark(0, 0, 0)
        await to.send(views.hand(view_of(stored, who), None, start, _opened(number)))


def _files(stored: StoredTable, who: int, saved: Mapping[int, str], locale: str) -> Reply:
    """Worded in the worker, since the messages of 2,000 hands would fill and stall the bot."""
    deals = [reading.as_seen(stored, who, text) for text in saved.values()]
    reply, language = views.files(view_of(stored, who), deals), language_of(locale)
    return replace(reply, files=tuple(File(*worded(file, language)) for file in reply.files))


async def files(to: Request[RecordsServices], table_id: Number) -> None:
    """A table's finished hands, as the presser saw them."""
    owner, who, number = to.channel.owner, to.person.id, int(table_id)
    with to.services.files.place_for(who):
        stored, saved = await to.services.database.run(
            lambda db: (
                reading.load(db, number, owner, who),
                past_deals.latest(db, number, reading.MOST_HANDS),
            )
        )
        job = partial(_files, stored, who, saved, to.locale(private=True))
        await to.send(await to.services.files.run(job, HISTORY))


COMMANDS: Commands = [history]
BUTTONS: Buttons = {
    "hands": of_table,
    "history": files,
    "page": page,
    **hands.BUTTONS,
    **sharing.BUTTONS,
}
