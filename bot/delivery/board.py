"""A public message that is kept current, even where the bot is no member of the channel."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.delivery import outgoing
from bot.delivery.failures import DISCORD_ERRORS, is_final
from bot.delivery.responder import Responder
from bot.delivery.sender import EDIT_SECONDS, Sender
from bot.delivery.work import Work
from bot.views.reply import Picture, Reply


class Board:
    """It is edited through the newest token that can, or else as the bot's own message.

    A user-installed app has only tokens. When they have run out, the next move that must be
    announced posts the message anew, and calls `reposted`. `moved` is told of every new message,
    or that there is none.
    """

    def __init__(
        self,
        work: Work,
        render: Callable[[], Awaitable[Reply]],
        moved: Callable[[int | None], Awaitable[None]] | None = None,
        message: int | None = None,
        reposted: Callable[[], None] | None = None,
    ) -> None:
        self._reposted = reposted
        self._render, self._moved, self._message = render, moved, message
        self._sender = Sender(work, self._send)
        self._via: Responder | None = None  # whose `update` edits the message
        self._latest: Responder | None = None  # the last to act in the channel
        self._announcer: Responder | None = None
        self._anew = False
        self._shown: Reply | None = None
        self._picture: Picture | None = None

    def pressed(self, to: Responder) -> None:
        """Answer a press on the message by redrawing it."""
        self._latest = to
        self._sender.refresh(to)

    def refresh(self, to: Responder, announce: bool = False, anew: bool = False) -> None:
        """After a change. To `announce` it, post the message if there is none, or in any case."""
        self._latest = to
        if announce:
            self._announcer, self._anew = to, self._anew or anew
        self._sender.refresh()

    async def replace(self, to: Responder, message: int, shown: Reply) -> None:
        """Follow the message that `to` has just sent, and take the earlier one away."""
        earlier, via = self._message, self._via
        self._latest = to
        await self._follow(to, message, shown)
        self._sender.refresh()  # a move may have been made while it was on its way
        with suppress(*DISCORD_ERRORS):
            if via and not via.interaction.is_expired():
                await via.delete()
            elif own := self._own(earlier):
                await own.delete()

    async def _follow(
        self, via: Responder | None, message: int | None, shown: Reply | None
    ) -> None:
        changed = message != self._message
        self._via, self._message, self._shown, self._picture = via, message, shown, None
        if changed and self._moved:
            await self._moved(message)

    def _own(self, message: int | None) -> discord.PartialMessage | None:
        """The message as the bot itself can reach it, if it has been added here."""
        asked = self._latest.interaction if self._latest else None
        if not message or not asked or not asked.channel_id:
            return None
        if asked.is_user_integration() and not asked.is_guild_integration():
            return None
        channel: Any = asked.client.get_partial_messageable(asked.channel_id)
        return discord.PartialMessage(channel=channel, id=message)

    async def _send(self, press: Responder | None) -> None:
        if press and press.public_message == self._message:
            self._via = press
        elif press:
            await self._follow(press, press.public_message, None)
        announcer, anew = self._announcer, self._anew and not press
        reply = await self._render()
        if (anew or not await self._edit(reply)) and announcer:
            await announcer.defer()
            poster = Responder(announcer.interaction)  # the announcer still edits its own message
            await self.replace(poster, await poster.send(reply), reply)
            if self._reposted:
                self._reposted()
        if self._announcer is announcer:
            self._announcer, self._anew = None, False

    async def _edit(self, reply: Reply) -> bool:
        """Whether the message now shows `reply`."""
        if reply == self._shown:
            return True
        message, picture = self._message, self._picture
        self._shown = self._picture = None
        try:
            async with asyncio.timeout(EDIT_SECONDS):
                attached = await self._edit_somehow(reply, picture)
        except DISCORD_ERRORS as error:
            if not is_final(error):
                raise
            attached = None
        if message != self._message:  # it was replaced meanwhile
            return True
        if attached is None:
            await self._follow(None, None, None)
            return False
        self._shown, self._picture = reply, reply.picture if attached else None
        return True

    async def _edit_somehow(self, reply: Reply, has: Picture | None) -> bool | None:
        """Whether it has its picture, or None if there is no way to edit it."""
        if (via := self._via) and not via.interaction.is_expired():
            await via.update(reply, has)
            return via.attached
        if not self._latest or not (own := self._own(self._message)):
            return None
        _, attached = await outgoing.deliver(
            reply,
            lambda parcel: own.edit(**parcel.arguments(editing=True)),
            self._latest.can_attach,
            has=has,
        )
        return attached
