"""Answers one interaction: in time, in private where it should be, and whatever goes wrong."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import discord

from bot import outgoing
from bot.errors import StoreUnavailableError
from bot.failures import DISCORD_ERRORS, UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, cause, code_of
from bot.store.decks import Place
from bot.views.reply import Reply, lines
from bot.views.text import inert, short_name
from cards import CardsError
from cards.tables.records import Person

if TYPE_CHECKING:
    from bot.client import CardDealer

log = logging.getLogger(__name__)
Interaction: TypeAlias = "discord.Interaction[CardDealer]"

APOLOGY = "Sorry, something went wrong on my side. It has been logged. Please try again."
TRY_AGAIN = "I cannot save anything just now, so nothing was changed. Please try again in a moment."
MESSAGE_GONE = "That message has been deleted. Use the newest one."
DEFER_AFTER = 1.2  # of Discord's three seconds, leaving room for one retry
_SLOW_UPLOAD = 200_000


class Responder:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self._turn = asyncio.Lock()  # Discord takes only one first answer
        self._thinking = False  # a public placeholder is waiting to be filled
        self._followup: discord.WebhookMessage | None = None

    @property
    def person(self) -> Person:
        return Person(self.interaction.user.id, short_name(self.interaction.user.display_name))

    @property
    def place(self) -> Place:
        channel, server = self.interaction.channel_id, self.interaction.guild_id
        assert channel
        return Place(channel, server or self.interaction.user.id, in_server=bool(server))

    @property
    def can_attach(self) -> bool:
        return not self.interaction.guild_id or self.interaction.app_permissions.attach_files

    @property
    def public_message(self) -> int | None:
        """The message whose button was pressed, unless it is a private one."""
        message = self.interaction.message
        return message.id if message and not message.flags.ephemeral else None

    async def defer(self) -> None:
        async with self._turn:
            if self.interaction.response.is_done():
                return
            try:
                await self.interaction.response.defer()
            except DISCORD_ERRORS as error:
                log.warning("Could not acknowledge an interaction: %s", cause(error))
            else:
                self._thinking = (
                    self.interaction.type is discord.InteractionType.application_command
                )

    async def send(self, reply: Reply, aside: bool = False) -> int | None:
        """Answer with a new message, and return its id. `update` passes over an aside."""
        if sum(len(file.data) for file in reply.files) > _SLOW_UPLOAD and not reply.private:
            await self.defer()
        interaction = self.interaction
        async with self._turn:
            if not interaction.response.is_done():
                sent = await interaction.response.send_message(
                    ephemeral=reply.private, **await self._arguments(reply, editing=False)
                )
                return sent.message_id
            if self._thinking and not reply.private:
                message = await interaction.edit_original_response(
                    **await self._arguments(reply, editing=True)
                )
                self._thinking = False
                return message.id
            # A followup would fill the placeholder, in public. So fill it first, and drop it after.
            if self._thinking:
                await interaction.edit_original_response(content="Answered in private.")
            followup: discord.WebhookMessage = await interaction.followup.send(
                ephemeral=reply.private, wait=True, **await self._arguments(reply, editing=False)
            )
            if not aside:
                self._followup = followup
            if self._thinking:
                self._thinking = False
                await interaction.delete_original_response()
            return followup.id

    async def update(self, reply: Reply) -> None:
        """Redraw the message last sent, or else the one whose button was pressed."""
        arguments = await self._arguments(reply, editing=True)
        async with self._turn:
            if not self.interaction.response.is_done():
                await self.interaction.response.edit_message(**arguments)
            elif self._followup:
                await self._followup.edit(**arguments)
            else:
                await self.interaction.edit_original_response(**arguments)

    async def delete(self) -> None:
        """Delete the message that `update` would redraw."""
        await (
            self._followup.delete()
            if self._followup
            else self.interaction.delete_original_response()
        )

    async def ask(self, modal: discord.ui.Modal) -> None:
        modal.stop()  # its answer is routed by its id, like a button's
        async with self._turn:
            await self.interaction.response.send_modal(modal)

    async def refuse(self, text: str) -> None:
        try:
            await self.send(Reply(text, private=True), aside=True)
        except DISCORD_ERRORS as error:
            log.warning("Could not answer an interaction: %s", cause(error))

    async def _arguments(self, reply: Reply, editing: bool) -> dict[str, Any]:
        limit = self.interaction.filesize_limit
        return await outgoing.arguments(reply, self.can_attach, editing=editing, size_limit=limit)


@asynccontextmanager
async def responding(
    interaction: Interaction, example: str | None = None
) -> AsyncIterator[Responder]:
    """The one place that sorts users' mistakes from faults and bugs."""
    to, work = Responder(interaction), interaction.client.work
    work.include(asyncio.current_task())
    watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, lambda: work.start(to.defer()))
    try:
        yield to
    except CardsError as error:
        await to.refuse(lines(inert(str(error)), example and f"For example: `{example}`"))
    except StoreUnavailableError:
        await to.refuse(TRY_AGAIN)
    except DISCORD_ERRORS as error:
        log.warning("Discord did not take a reply: %s", cause(error))
        if (code := code_of(error)) != UNKNOWN_INTERACTION:
            await to.refuse(MESSAGE_GONE if code == UNKNOWN_MESSAGE else APOLOGY)
    except Exception:
        log.exception(
            "A bug in %s", interaction.command.name if interaction.command else "a button"
        )
        await to.refuse(APOLOGY)
    finally:
        watchdog.cancel()
