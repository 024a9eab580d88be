"""Answers one interaction: in time, and in private where it should be."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.delivery import outgoing
from bot.delivery.failures import DISCORD_ERRORS, cause
from bot.delivery.outgoing import Parcel
from bot.views.reply import Picture, Reply

log = logging.getLogger(__name__)
T = TypeVar("T")
_SLOW_UPLOAD = 100_000  # bytes: about a second on a poor uplink


class Responder:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.attached = False  # whether the last reply went with its picture and files
        self._turn = asyncio.Lock()  # Discord takes only one first answer
        self._placeholder: bool | None = None  # whether the one to be filled is private
        self._followup: discord.WebhookMessage | None = None

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def can_attach(self) -> bool:
        return not self.interaction.guild_id or self.interaction.app_permissions.attach_files

    @property
    def public_message(self) -> int | None:
        """The message whose button was pressed, unless it is a private one."""
        message = self.interaction.message
        return message.id if message and not message.flags.ephemeral else None

    async def defer(self, private: bool = False) -> None:
        """Acknowledge, and answer later. A command gets a placeholder meanwhile."""
        async with self._turn:
            if self.answered:
                return
            command = self.interaction.type is discord.InteractionType.application_command
            try:
                await self.interaction.response.defer(ephemeral=private)
            except DISCORD_ERRORS as error:
                log.warning("Could not acknowledge an interaction: %s", cause(error))
            else:
                self._placeholder = private if command else None

    async def send(self, reply: Reply, aside: bool = False) -> int:
        """Answer with a new message, and return its id. `update` passes over an aside."""
        return await self._deliver(reply, lambda parcel: self._send(parcel, aside))

    async def update(self, reply: Reply, has: Picture | None = None) -> None:
        """Redraw the message last sent, or else the one pressed. `has` is its present picture."""
        await self._deliver(reply, self._update, has)

    async def send_again(self, reply: Reply) -> int:
        """Post the message that `update` would redraw anew, at the bottom of the chat."""
        await self.defer()  # or the new message would be the original response, and be deleted
        earlier = self._followup
        message = await self.send(reply)
        with suppress(*DISCORD_ERRORS):
            await (earlier.delete() if earlier else self.interaction.delete_original_response())
        return message

    async def delete(self) -> None:
        """Delete the message that `update` would redraw."""
        if self._followup:
            await self._followup.delete()
        else:
            await self.interaction.delete_original_response()

    async def ask(self, modal: discord.ui.Modal) -> None:
        modal.stop()  # its answer is routed by its id, like a button's
        async with self._turn:
            await self.interaction.response.send_modal(modal)

    async def refuse(self, text: str) -> None:
        try:
            await self.send(Reply(text, private=True), aside=True)
        except DISCORD_ERRORS as error:
            log.warning("Could not answer an interaction: %s", cause(error))

    async def _deliver(
        self, reply: Reply, send: Callable[[Parcel], Awaitable[T]], has: Picture | None = None
    ) -> T:
        async def in_time(parcel: Parcel) -> T:
            if parcel.size > _SLOW_UPLOAD:
                await self.defer(reply.private)
            async with self._turn:
                return await send(parcel)

        limit = self.interaction.filesize_limit
        result, self.attached = await outgoing.deliver(
            reply, in_time, self.can_attach, size_limit=limit, has=has
        )
        return result

    async def _send(self, parcel: Parcel, aside: bool) -> int:
        interaction, private = self.interaction, parcel.reply.private
        if not self.answered:
            sent = await interaction.response.send_message(
                ephemeral=private, **parcel.arguments(editing=False)
            )
            return sent.message_id or 0
        # An edit notifies nobody, so a reply that pings cannot fill the placeholder.
        if self._placeholder == private and not parcel.reply.pings:
            filled = await interaction.edit_original_response(**parcel.arguments(editing=True))
            self._placeholder = None
            return filled.id
        # A followup would fill the placeholder, whatever its privacy. So fill it first.
        if self._placeholder is not None:
            await interaction.edit_original_response(content="Answered below.")
        followup: discord.WebhookMessage = await interaction.followup.send(
            ephemeral=private, wait=True, **parcel.arguments(editing=False)
        )
        if not aside:
            self._followup = followup
        if self._placeholder is not None:
            self._placeholder = None
            await interaction.delete_original_response()
        return followup.id

    async def _update(self, parcel: Parcel) -> None:
        arguments = parcel.arguments(editing=True)
        if not self.answered:
            await self.interaction.response.edit_message(**arguments)
        elif self._followup:
            await self._followup.edit(**arguments)
        else:
            await self.interaction.edit_original_response(**arguments)
