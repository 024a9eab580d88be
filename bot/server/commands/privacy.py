"""/privacy: what is stored, and erasing it."""

import asyncio
from collections.abc import Callable

from discord import app_commands

from bot.deck.services import DeckServices
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.server.commands.settings import managed_server
from bot.server.services import ServerServices
from bot.server.views import privacy as views
from bot.ui.pictures import portraits
from bot.ui.reply import Reply

_QUICK_SECONDS = 1
_EDITABLE_SECONDS = 14 * 60  # Discord lets a reply be edited for fifteen minutes


def _summary(to: Request[ServerServices]) -> Reply:
    policy = to.services.policy
    manager = bool(to.interaction.guild_id) and to.manages_server
    return views.summary(policy.url, policy.contact, policy.keep_days, manager)


@app_commands.command(description="What Card Dealer stores about you, and how to erase it")
async def privacy(interaction: Interaction) -> None:
    """Say what is stored, in private."""
    async with responding(interaction, ServerServices) as to:
        await to.send(_summary(to))


async def _erase(to: Request[ServerServices], who: int, done: Callable[[int], Reply]) -> None:
    Request(to.interaction, DeckServices).services.uploads.forget(who)
    portraits.forget(who)
    outcome = await to.services.erasures.begin(who)
    to.interaction.client.languages.pop(who, None)
    await asyncio.wait([outcome], timeout=_QUICK_SECONDS)
    if not outcome.done() or outcome.result() is None:
        await to.update(views.ERASING)
        await asyncio.wait([outcome], timeout=_EDITABLE_SECONDS)
    if outcome.done() and (records := outcome.result()) is not None:
        await to.update(done(records))


async def pressed(to: Request[ServerServices], subject: str, sure: str = "") -> None:
    """The buttons carry no id: they act on whoever presses, and on the server that they are in."""
    if subject == views.ME and sure:
        await _erase(to, to.person.id, views.forgotten)
    elif subject == views.ME:
        await to.update(views.ask(subject, to.tapped))
    elif subject == views.SERVER:
        server = managed_server(to)
        if sure:
            await _erase(to, server, views.erased)
        else:
            await to.update(views.ask(subject, to.tapped))
    else:
        await to.update(_summary(to))


COMMANDS: Commands = [privacy]
BUTTONS: Buttons = {views.HANDLER: pressed}
