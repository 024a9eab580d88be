"""Whether the bot can run a table here: it outlives its interaction, so needs access of its own."""

import discord

from bot.commands.request import Interaction
from cards import CardsError
from cards.english import listed

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def check_access(interaction: Interaction) -> None:
    user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
    if interaction.context.private_channel or (interaction.guild_id and user_only):
        raise CardsError(
            "A table needs me as a member, with View Channel and Send Messages. "
            "Add me to a server, or play in a direct message with me."
        )
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if interaction.guild_id and (missing := [name for name, has in needed.items() if not has]):
        raise CardsError(
            f"To run a table here I need {listed(missing)}. Ask a moderator to allow it."
        )
