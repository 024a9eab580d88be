"""Answers one interaction: in time, and in private where it should be."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.delivery import components, outgoing
from bot.delivery.chat import chat_in
from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS, cause, is_final
from bot.delivery.outgoing import Payload
from bot.ui.languages import language_of
from bot.ui.reply import Form, Reply, Screen
from cards.words import Language, Message, say

log = logging.getLogger(__name__)
T = TypeVar("T")
_USER_INSTALL = 1
_SLOW_UPLOAD = 100_000  # bytes: about a second on a poor uplink


class Responder:
    """Answers an interaction. Its "own message" is the last that it sent, or else the one pressed.

    A placeholder is the "thinking…" message that Discord shows for a deferred command.
    """

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction, self.arrived = interaction, now()
        # Whether its own message is private. Discord may make it so against our wishes.
        self.in_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self._chat = chat_in(interaction.client, interaction.channel_id or 0)
        self._chat.saw(interaction.channel)
        self._lock = asyncio.Lock()  # Discord takes only one first answer
        self._placeholder: bool | None = None  # whether it is private; None if there is none
        self._followup: discord.Message | None = None  # its own message, if not the first answer

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def can_attach(self) -> bool:
        return not self.interaction.guild_id or self.interaction.app_permissions.attach_files

    @property
    def is_member(self) -> bool:
        """Whether the bot itself is in this channel, and not only somebody's installed app."""
        # discord.py's own `is_user_integration` is true only for the person who installed it.
        installed_by = self.interaction._integration_owners.keys()
        return installed_by != {_USER_INSTALL} or self.interaction.context.dm_channel

    @property
    def pressed(self) -> int:
        """The message whose button was pressed, or 0 for a command."""
        return self.interaction.message.id if self.interaction.message else 0

    @property
    def public_message(self) -> int | None:
        """The message whose button was pressed, unless it is a private one."""
        message = self.interaction.message
        return message.id if message and not message.flags.ephemeral else None

    @property
    def _from_menu(self) -> bool:
        return "values" in (self.interaction.data or {})

    def locale(self, private: bool) -> str:
        """The person's own for what only they see, and otherwise the server's.

        A language that the server has fixed in /settings comes before both.
        """
        fixed: str | None = self.interaction.client.languages.get(self.interaction.guild_id)
        shared = None if private else self.interaction.guild_locale
        return fixed or (shared or self.interaction.locale).value

    def language(self, private: bool) -> Language:
        return language_of(self.locale(private))

    async def defer(self, private: bool = False) -> None:
        """Acknowledge, and answer later. A command gets a placeholder meanwhile."""
        async with self._lock:
            await self._acknowledge(private)

    async def send(self, reply: Reply, aside: bool = False) -> int:
        """Answer with a new message, and return its id. An `aside` does not become its own."""
        if isinstance(reply, Screen) and reply.pings:
            # A screen's ping is a blank notification, so its words go first, as a plain message.
            words = Reply(reply.caption or reply.text, private=reply.private, pings=reply.pings)
            message = await self.send(words)
            try:
                await self.update(reply)
            except DISCORD_ERRORS as error:
                if is_final(error):  # the words would announce something that nobody can see
                    with suppress(*DISCORD_ERRORS):
                        await self.delete()
                raise
            return message
        message = await self._deliver(reply, lambda payload: self._send(payload, aside))
        if reply.private or (aside and reply.pings):
            self._chat.leave_out(message)
        return message

    async def update(self, reply: Reply) -> None:
        """Redraw its own message."""
        await self._deliver(reply, self._update)

    async def send_again(self, reply: Reply) -> int:
        """Replace its own message with a new one, at the bottom of the chat."""
        await self.defer()  # or the new message would be the original response, and be deleted
        earlier = self._followup
        message = await self.send(reply)
        with suppress(*DISCORD_ERRORS):
            await (earlier.delete() if earlier else self.interaction.delete_original_response())
        return message

    async def delete(self) -> None:
        """Delete its own message."""
        if self._followup:
            await self._followup.delete()
        else:
            await self.interaction.delete_original_response()

    async def leave_no_message(self) -> None:
        """Acknowledge, when there turns out to be nothing to send."""
        await self.defer(private=True)
        if self._placeholder is not None:
            self._placeholder = None
            with suppress(*DISCORD_ERRORS):
                await self.interaction.delete_original_response()

    async def ask(self, form: Form) -> None:
        async with self._lock:
            await self.interaction.response.send_modal(components.modal(form, self.language(True)))

    async def refuse(self, text: Message) -> None:
        """Say in private why nothing was done. If even that fails, it is only logged."""
        try:
            await self.send(Reply(text, private=True), aside=True)
        except DISCORD_ERRORS as error:
            log.warning("Could not answer an interaction: %s", cause(error))

    async def _deliver(self, reply: Reply, send: Callable[[Payload], Awaitable[T]]) -> T:
        async def in_time(payload: Payload) -> T:
            if payload.size > _SLOW_UPLOAD:
                await self.defer(reply.private)
            async with self._lock:
                return await send(payload)

        limit, language = self.interaction.filesize_limit, self.language(reply.private)
        return await outgoing.deliver(reply, in_time, self.can_attach, limit, language)

    async def _acknowledge(self, private: bool = False) -> None:
        if self.answered:
            return
        command = self.interaction.type is discord.InteractionType.application_command
        try:
            if self._from_menu:
                # A menu keeps its choice until its message is edited, even with no change.
                await self.interaction.response.edit_message()
            else:
                await self.interaction.response.defer(ephemeral=private)
        except DISCORD_ERRORS as error:
            log.warning("Could not acknowledge an interaction: %s", cause(error))
        else:
            self._placeholder = private if command else None

    async def _send(self, payload: Payload, aside: bool) -> int:
        interaction, private = self.interaction, payload.reply.private
        if self._from_menu or (self.in_private and not private and self.is_member):
            await self._acknowledge()
        if not self.answered:
            sent = await interaction.response.send_message(
                ephemeral=private, **payload.arguments(editing=False)
            )
            self.in_private = sent.is_ephemeral()
            return sent.message_id or 0
        # An edit notifies nobody, so a reply that pings cannot fill the placeholder.
        if self._placeholder == private and not payload.reply.pings:
            filled = await interaction.edit_original_response(**payload.arguments(editing=True))
            self._placeholder, self.in_private = None, filled.flags.ephemeral
            return filled.id
        followup = await self._post_as_member(payload) or await self._follow_up(payload)
        if not aside:
            self._followup, self.in_private = followup, followup.flags.ephemeral
        if self._placeholder is not None:
            self._placeholder = None
            await interaction.delete_original_response()
        return followup.id

    async def _post_as_member(self, payload: Payload) -> discord.Message | None:
        """Send a public message as the bot's own. None if it is private, or the bot may not.

        Discord shows a followup as a reply to the first answer or the pressed message. If that is
        private, or is deleted later, everybody reads "Original message was deleted" above it.
        """
        if payload.reply.private or not self.is_member or not self.interaction.channel_id:
            return None
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id)
        try:
            sent: discord.Message = await channel.send(**payload.arguments(editing=False))
        except (discord.Forbidden, discord.NotFound):
            return None
        return sent

    async def _follow_up(self, payload: Payload) -> discord.Message:
        # A followup would fill the placeholder, whatever its privacy. So fill it first.
        if self._placeholder is not None:
            below = self.language(self._placeholder).plain(say("Answered below."))
            await self.interaction.edit_original_response(content=below)
        sent: discord.Message = await self.interaction.followup.send(
            ephemeral=payload.reply.private, wait=True, **payload.arguments(editing=False)
        )
        return sent

    async def _update(self, payload: Payload) -> None:
        arguments = payload.arguments(editing=True)
        if not self.answered:
            await self.interaction.response.edit_message(**arguments)
        elif self._followup:
            await self._followup.edit(**arguments)
        else:
            await self.interaction.edit_original_response(**arguments)
