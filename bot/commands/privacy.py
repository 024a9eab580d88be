"""/privacy: what is stored, and erasing it."""

import asyncio
import logging

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.commands.settings import managed_server
from bot.dealer.forget import Forgotten, erase
from bot.live.clock import now
from bot.store import file
from bot.views import privacy as views
from bot.views.reply import Reply
from cards.english import listed

log = logging.getLogger(__name__)


def _summary(to: Request) -> Reply:
    policy = to.app.policy
    manager = bool(to.interaction.guild_id) and to.manages_server
    return views.summary(policy.url, policy.contact, policy.keep_days, manager)


@app_commands.command(description="What Card Dealer stores about you, and how to erase it")
async def privacy(interaction: Interaction) -> None:
    """Say what is stored, in private."""
    async with responding(interaction) as to:
        await to.send(_summary(to))


async def _erase(to: Request, who: int) -> Forgotten:
    app, at = to.app, now()
    with app.erasures.place_for(to.person.id):
        path = await app.database.run(file.path_of)
        forgotten = await app.database.run(lambda db: erase(db, who, at))
        for sitting in forgotten.sittings:
            app.tables.publish(sitting)
        for sitting in forgotten.ended:
            app.tables.publish(sitting)  # just after a restart it may have no stage yet
            app.tables.drop(sitting.id)
        if forgotten.records:
            await asyncio.to_thread(file.scrub, path)
    if forgotten.unreadable:
        log.warning(
            "Table %s is damaged, and may name somebody who asked to be forgotten",
            listed(forgotten.unreadable),
        )
    return forgotten


async def pressed(to: Request, subject: str, sure: str = "") -> None:
    """The buttons carry no id: they act on whoever presses, and on the server that they are in."""
    if subject == views.ME and sure:
        forgotten = await _erase(to, to.person.id)
        await to.update(views.forgotten(forgotten.records, bool(forgotten.unreadable)))
    elif subject == views.ME:
        await to.update(views.ASK_ME)
    elif subject == views.SERVER:
        server = managed_server(to)
        await to.update(
            views.erased((await _erase(to, server)).records) if sure else views.ASK_SERVER
        )
    else:
        await to.update(_summary(to))


COMMANDS: Commands = [privacy]
BUTTONS: Buttons = {views.HANDLER: pressed}
