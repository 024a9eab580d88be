"""/settings."""

from typing import Annotated, Any, Literal

from discord import app_commands

from bot.daily.transactions import post_in
from bot.delivery.clock import now
from bot.delivery.ids import UnknownButtonError
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.server import zones
from bot.server.services import ServerServices
from bot.server.views import settings as views
from bot.store import daily
from bot.store import settings as store
from bot.tables.commands.play import Timer
from bot.ui.languages import language_names
from bot.ui.limits import MENU_CHOICES
from bot.ui.reply import Reply
from cards import CardsError
from cards.cribbage.scoring import Rules
from cards.tables.lobby import LONGEST_TURN, SHORTEST_TURN
from cards.words import say


def managed_server(to: Request[ServerServices]) -> int:
    """The server's id, for somebody who may manage it. Asked at each press: roles change."""
    if not (server := to.interaction.guild_id):
        raise CardsError(say("That is for a server. Use it in one of the server's channels."))
    if not to.manages_server:
        raise CardsError(say("That needs the Manage Server permission. Ask somebody who has it."))
    return server


async def _change(
    to: Request[ServerServices], changes: dict[str, Any], saved: bool = False
) -> Reply:
    server = managed_server(to)
    chosen, post = await to.services.database.run(
        lambda db: (store.change(db, server, changes), daily.post_of(db, server))
    )
    if "pings" in changes:
        to.services.tables.review_pings(server)
    if chosen.language:
        to.interaction.client.languages[server] = chosen.language
    else:
        to.interaction.client.languages.pop(server, None)
    if "language" in changes:
        locale = to.locale(private=False)
        await to.services.database.run(lambda db: store.set_locale(db, server, locale))
        await to.services.tables.reload(server)
    menus = (
        views.zone_menu(chosen.zone, now()),
        views.post_menu(post.channel if post else None, to.channel.id),
        views.language_menu(chosen.language),
        views.rules_menu(chosen.rules),
        views.timer_menu(chosen.timer),
        views.pings_menu(chosen.pings),
    )
    return views.panel(menus, saved or bool(changes), post.channel if post else None)


async def _zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    # Each label is its value, since Discord sends the label when a command has been pasted.
    return [
        app_commands.Choice(name=key, value=key) for key in zones.matching(typed)[:MENU_CHOICES]
    ]


@app_commands.command(description="This server's time zone, daily post, turn timer and more")
@app_commands.describe(
    rules="How /cribbage counts when it is not told",
    timer="Seconds for a turn at new tables, from 10 to 604800 (a week)",
    pings="Whether a player is pinged for their turn, or when invited to a table",
    zone="The server's time zone: type a large city near you",
)
@app_commands.autocomplete(zone=_zones)
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
async def settings(
    interaction: Interaction,
    rules: Literal["simplified", "standard"] | None = None,
    timer: Timer | None = None,
    pings: Literal["on", "off"] | None = None,
    zone: app_commands.Range[str, None, 100] | None = None,
) -> None:
    """Show the settings, after changing any that are given."""
    async with responding(interaction, ServerServices) as to:
        given = {"rules": rules, "timer": timer, "pings": pings, "zone": zone}
        changes = {field: _value(field, str(value)) for field, value in given.items() if value}
        await to.send(await _change(to, changes))


async def picked(to: Request[ServerServices], field: str, value: str) -> None:
    """A choice from one of the menus."""
    try:
        changes = {field: _value(field, value)}
    except ValueError:
        raise UnknownButtonError from None
    await to.update(await _change(to, changes))


async def post_picked(
    to: Request[ServerServices], where: Annotated[str, views.POSTS.index]
) -> None:
    """Where the daily deal is announced."""
    server, here, at = managed_server(to), to.channel, now()
    if where == views.OFF:
        await to.services.database.run(lambda db: daily.stop_posts(db, server))
    elif where == views.HERE:
        if not to.bot_may_post:
            raise CardsError(say("I cannot post here. I need View Channel and Send Messages."))
        await to.services.database.run(lambda db: post_in(db, here, at))
        to.services.midnight.expect(at)
    await to.update(await _change(to, {}, saved=True))


def _value(field: str, text: str) -> object:
    if field == "rules":
        return Rules(text)
    if field == "timer":
        if (seconds := int(text)) and not SHORTEST_TURN <= seconds <= LONGEST_TURN:
            raise ValueError(text)
        return seconds or None
    if field == "pings" and text in ("on", "off"):
        return text == "on"
    if field == "zone":
        return zones.find(text)
    if field == "language" and text in (views.AUTOMATIC, *language_names()):
        return None if text == views.AUTOMATIC else text
    raise ValueError(text)


COMMANDS: Commands = [settings]
BUTTONS: Buttons = {views.HANDLER: picked, views.POST_HANDLER: post_picked}
