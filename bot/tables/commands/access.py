"""Whether the bot can run a table here: it outlives its interaction, so needs access of its own.

An interaction's token hides a lack of access for 15 minutes, so this is asked before a table opens.
"""

import asyncio
from collections.abc import Awaitable

import discord
from discord import ChannelType

from bot.delivery.failures import DISCORD_ERRORS
from bot.delivery.invite import invite_link
from bot.delivery.request import Interaction
from bot.tables.views import threads
from bot.ui.words import link, mentions
from cards.words import Message, listed, say, say_as

_PATIENCE_SECONDS = 1
_PERMISSIONS = {
    "view_channel": say_as("Discord permission", "View Channel"),
    "send_messages": say_as("Discord permission", "Send Messages"),
    "send_messages_in_threads": say_as("Discord permission", "Send Messages in Threads"),
    "create_public_threads": say_as("Discord permission", "Create Public Threads"),
    "connect": say_as("Discord permission", "Connect"),
}


async def is_hidden(lookup: Awaitable[object]) -> bool:
    """Whether Discord refuses to show us something. If it is slow or failing, the table opens."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await lookup
    except DISCORD_ERRORS as error:
        return isinstance(error, discord.Forbidden | discord.NotFound)
    return False


def _missing(interaction: Interaction, *needed: str) -> list[Message]:
    """The names of those of these permissions that the bot lacks here."""
    return [_PERMISSIONS[each] for each in needed if not getattr(interaction.app_permissions, each)]


def _missing_for_a_table(interaction: Interaction) -> list[Message]:
    if isinstance(interaction.channel, discord.Thread):
        return _missing(interaction, "view_channel", "send_messages_in_threads")
    if isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        return _missing(interaction, "view_channel", "send_messages", "connect")
    return _missing(interaction, "view_channel", "send_messages")


async def obstacle(interaction: Interaction) -> Message | None:
    """Why there can be no table here, and what to do about it."""
    client, server, channel = interaction.client, interaction.guild_id, interaction.channel
    url = invite_link(interaction.application_id, server)
    user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
    if interaction.context.private_channel or (server and user_only):
        return say(
            "A table needs me as a member. {add_me}, or play in a direct message with me.",
            add_me=link(say("Add me to a server"), url),
        )
    if not server:
        return None
    missing = _missing_for_a_table(interaction)
    # Permissions can look right where the bot is no member, so ask about a server that is new.
    in_doubt = missing or not client.get_guild(server)
    if in_doubt and await is_hidden(client.fetch_guild(server, with_counts=False)):
        return say(
            "This server has my commands, but a table needs me as a member. "
            "Somebody with Manage Server can {invite_me}.",
            invite_me=link(say("invite me"), url),
        )
    if missing:
        return say(
            "To run a table here I need {permissions}. Ask a moderator to allow it.",
            permissions=listed(missing),
        )
    private_thread = channel and channel.type is ChannelType.private_thread
    if channel and private_thread and await is_hidden(client.fetch_channel(channel.id)):
        assert client.user
        return say(
            "I am not in this private thread. Mention {bot} in a message here "
            "to let me in, and then try again.",
            bot=mentions([client.user.id]),
        )
    return None


def instead_of_a_thread(interaction: Interaction) -> Message | None:
    """What will work, where there can be no thread. None where there can be one."""
    if not interaction.guild_id:
        return say("To open another, end one, or press **Play now** in /play.")
    if isinstance(interaction.channel, discord.Thread):
        return say("For another, use /play in the main channel, or in a new thread or post.")
    if not isinstance(interaction.channel, discord.TextChannel):
        return say("This chat cannot have threads. For another table, use /play in a text channel.")
    if not interaction.permissions.send_messages_in_threads:
        return say(
            "You cannot write in threads here. For another table, use /play in another channel."
        )
    return None


def thread_obstacle(interaction: Interaction) -> Message | None:
    """Why the bot cannot make a thread for a table here, and the cure."""
    missing = _missing(
        interaction, "view_channel", "create_public_threads", "send_messages_in_threads"
    )
    return instead_of_a_thread(interaction) or (threads.needs(missing) if missing else None)
