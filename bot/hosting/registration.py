"""Keeps the commands registered in one scope: a server, or everywhere (None).

Discord keeps each scope's commands until they are replaced, and shows people both kinds.
"""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.delivery.failures import DISCORD_ERRORS, ENTRY_POINT_LEFT_OUT, cause
from bot.errors import SetupError
from bot.hosting.features import COMMANDS
from bot.ui.languages import language_of, translations

log = logging.getLogger(__name__)
Tree = app_commands.CommandTree[Any]

CONTEXTS = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
INSTALLS = app_commands.AppInstallationType(guild=True, user=True)
# For leftover commands. Each takes a request, and Discord allows 50 a second. In other servers,
# a leftover is removed when somebody uses it.
_SERVERS_SEARCHED = 40
_ENTRY_POINT = 4  # the kind of command that Discord itself adds when Activities are turned on
# The texts that are translated, each with its context in a catalogue. Names stay in English.
TEXT_KINDS = {
    Place.command_description: "command",
    Place.parameter_description: "option",
    Place.choice_name: "choice",
}


class CommandTranslator(app_commands.Translator):
    """discord.py asks this about each text of each command, so none has to be marked."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in TEXT_KINDS:
            return None
        text = language_of(locale.value).translate(string.message, TEXT_KINDS[context.location])
        return None if text == string.message else text


def _guild(scope: int | None) -> discord.Object | None:
    return discord.Object(scope) if scope else None


def where(scope: int | None) -> str:
    """A scope in words."""
    return f"in server {scope}" if scope else "everywhere"


async def _sync(tree: Tree, scope: int | None) -> dict[str, int]:
    """Replace a scope's commands with the tree's. Returns their ids by name."""
    try:
        return {command.name: command.id for command in await tree.sync(guild=_guild(scope))}
    except discord.HTTPException as error:
        if error.code != ENTRY_POINT_LEFT_OUT:
            raise
    # discord.py does not know this kind of command, so it cannot list it with the others.
    http, app = tree.client.http, tree.client.application_id
    kept = [each for each in await http.get_global_commands(app) if each["type"] == _ENTRY_POINT]
    ours = [await c.get_translated_payload(tree, CommandTranslator()) for c in tree.get_commands()]
    synced = await http.bulk_upsert_global_commands(app, ours + kept)
    return {each["name"]: int(each["id"]) for each in synced if each["type"] != _ENTRY_POINT}


async def register(tree: Tree, scope: int | None) -> None:
    """Register the commands, and then take away any that an earlier run left elsewhere."""
    if translations():
        await tree.set_translator(CommandTranslator())
    for command in COMMANDS:
        tree.add_command(command, guild=_guild(scope))
    try:
        ids = await _sync(tree, scope)
    except discord.HTTPException as error:
        if scope and error.status in (403, 404):
            raise SetupError(
                f"The bot is not in server {scope}. Invite it with the link above, "
                "or correct or remove DISCORD_GUILD_ID."
            ) from None
        if error.status == 400:
            raise SetupError(
                f"Discord refused the commands ({cause(error)}). "
                "They need both User Install and Guild Install. Run: card-dealer setup"
            ) from None
        raise
    tree.client.command_ids = ids
    log.info("Registered %d commands %s", len(COMMANDS), where(scope))
    try:
        for stray in await strays(tree, scope):
            await clear(tree, stray)
    except DISCORD_ERRORS as error:
        log.warning("Could not look for an earlier run's commands: %s", cause(error))


async def registered(tree: Tree, scope: int | None) -> list[app_commands.AppCommand] | None:
    """What Discord has in a scope. None for a server that the app has not been added to."""
    try:
        commands = await tree.fetch_commands(guild=_guild(scope))
    except (discord.Forbidden, discord.NotFound):
        return None
    return [command for command in commands if command.type.value != _ENTRY_POINT]


async def strays(tree: Tree, scope: int | None) -> list[int | None]:
    """The other scopes that have commands."""
    servers = [guild.id async for guild in tree.client.fetch_guilds(limit=_SERVERS_SEARCHED)]
    others = [other for other in (None, *servers) if other != scope]
    found = await asyncio.gather(*(registered(tree, other) for other in others))
    return [other for other, commands in zip(others, found, strict=True) if commands]


async def clear(tree: Tree, stray: int | None) -> None:
    """Remove the commands of a scope that is not ours, and so is empty in the tree."""
    try:
        await _sync(tree, stray)
    except DISCORD_ERRORS as error:
        log.warning("Could not remove the commands left %s: %s", where(stray), cause(error))
    else:
        log.info("Removed the commands that an earlier run left %s", where(stray))


def _shape(part: Any) -> object:
    """What a command or option must agree on to work. Discord leaves out what is empty."""
    choices = [choice["value"] for choice in part.get("choices") or ()]
    options = [_shape(option) for option in part.get("options") or ()]
    return part["name"], part["type"], bool(part.get("required")), choices, options


def out_of_date(tree: Tree, commands: list[app_commands.AppCommand]) -> list[str]:
    """The names of those that are missing from `commands`, differ there, or should be gone."""
    ours = {command.name: _shape(command.to_dict(tree)) for command in COMMANDS}
    theirs = {command.name: _shape(command.to_dict()) for command in commands}
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))
