"""A message in a channel that is kept current, and posted anew when it is buried or old."""

import asyncio
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress
from typing import Protocol

import discord

from bot.delivery import failures, outgoing
from bot.delivery.failures import DISCORD_ERRORS, code_of, is_final
from bot.delivery.responder import Responder
from bot.delivery.sender import EDIT_SECONDS, Sender
from bot.delivery.work import Work
from bot.views.reply import Picture, Reply

# Discord rations edits of a message that is over an hour old.
_OLD_SECONDS = 40 * 60
_TOO_OLD_SECONDS = 55 * 60
_TOKEN_SECONDS = 14 * 60
_SPELLS_OF_CHAT = 2  # each between two presses. More would push a hand off a phone's screen.
_CURED_BY_A_NEW_MESSAGE = (
    failures.UNKNOWN_MESSAGE,
    failures.TOO_OLD_TO_EDIT,
    failures.THREAD_ARCHIVED,
)


class Subject(Protocol):
    """What a public message shows, and tells of its fate."""

    def render(self) -> Reply: ...

    def own_messages(self) -> set[int | None]:
        """Others that go with this one, and so do not bury it."""

    def moved(self, message: int, can_attach: bool) -> Awaitable[None]: ...

    def drawn(self, reply: Reply) -> Awaitable[None]: ...

    def channel_deleted(self) -> Awaitable[None]: ...


def _age(snowflake: int) -> float:
    return (discord.utils.utcnow() - discord.utils.snowflake_time(snowflake)).total_seconds()


class PublicMessage:
    """Edited through the last press on it while its token lasts, to spare the channel's limit."""

    def __init__(
        self,
        client: discord.Client,
        work: Work,
        subject: Subject,
        channel: int,
        message: int,
        can_attach: bool,
    ) -> None:
        self.id = message  # 0 until it is sent
        self.refusal: int | None = None  # Discord's code, while it refuses our edits
        self._client, self._work, self._subject = client, work, subject
        self._channel = client.get_partial_messageable(channel)
        self._can_attach = can_attach
        self._sender = Sender(work, self._send)
        self._via: Responder | None = None
        self._shown: Reply | None = None
        self._picture: Picture | None = None
        self._posting = 0
        self._may_move = False
        self._chat: set[int] = set()  # the last message of each spell of it since ours
        self._own: deque[int | None] = deque(maxlen=40)

    def refresh(self, press: Responder | None = None) -> None:
        """Bring it up to date, and so answer a press on it."""
        self._sender.refresh(press)

    def surface(self) -> None:
        """This is a good moment to post it anew, if it is buried or getting old."""
        self._may_move = True

    def note_latest(self, channel: object) -> None:
        """Learn from a channel's last message whether there has been chat since ours."""
        self._own.extend(self._subject.own_messages().difference(self._own))
        latest = getattr(channel, "last_message_id", None)
        if latest and latest > self.id and latest not in self._own:
            self._chat.add(latest)

    async def post(self, to: Responder) -> None:
        """Make the answer to `to` this message, in place of any earlier one."""
        self._posting += 1
        try:
            reply = self._subject.render()
            message = await to.send(reply)
            await self._move_to(message, to, reply, to.attached)
        finally:
            self._posting -= 1
            self.refresh()

    async def _send(self, press: Responder | None) -> None:
        if self._posting:
            return
        if press and (pressed := press.public_message or 0) > self.id:
            await self._move_to(pressed, press, None, attached=False)  # sent just before a crash
        elif press and pressed == self.id:
            self._via = press
        elif press:
            self._work.start(press.defer())
        try:
            if await self._should_move():
                if press:
                    await press.defer()
                await self._post_anew()
            else:
                await self._edit()
        except DISCORD_ERRORS as error:
            if is_final(error):
                if self._via and not self.refusal:
                    self.refresh()  # a token may still edit the message that is there
                self.refusal = code_of(error)
            if code_of(error) == failures.UNKNOWN_CHANNEL:
                await self._subject.channel_deleted()
            raise

    async def _should_move(self) -> bool:
        may_move, self._may_move = self._may_move, False
        if not self.id:
            return True
        if self.refusal:
            return False
        if len(self._chat) >= _SPELLS_OF_CHAT:
            return True
        pressed = self._via and not self._via.answered  # and so has just told us the latest
        if may_move and not self._chat and not pressed:
            with suppress(*DISCORD_ERRORS, discord.InvalidData):
                async with asyncio.timeout(1):
                    self.note_latest(await self._client.fetch_channel(self._channel.id))
        if may_move and (self._chat or _age(self.id) > _OLD_SECONDS):
            return True
        return _age(self.id) > _TOO_OLD_SECONDS and self._subject.render() != self._shown

    async def _edit(self) -> None:
        message, reply = self.id, self._subject.render()
        if reply == self._shown:
            return
        picture, self._shown, self._picture = self._picture, None, None
        try:
            async with asyncio.timeout(EDIT_SECONDS):
                attached = await self._put(reply, picture)
        except discord.HTTPException as error:
            if error.code not in _CURED_BY_A_NEW_MESSAGE:
                raise
            if message == self.id and not self._posting:
                await self._post_anew()
            return
        if message == self.id:
            await self._shows(reply, attached)

    async def _put(self, reply: Reply, has: Picture | None) -> bool:
        if (via := self._via) and _age(via.interaction.id) < _TOKEN_SECONDS:
            try:
                await via.update(reply, has)
                return via.attached
            except discord.HTTPException:
                self._via = None  # the channel may do better
                self._work.start(via.defer())
        message = self._channel.get_partial_message(self.id)
        _, attached = await outgoing.deliver(
            reply,
            lambda parcel: message.edit(**parcel.arguments(editing=True)),
            self._can_attach,
            has=has,
        )
        self.refusal = None
        return attached

    async def _post_anew(self) -> None:
        reply = self._subject.render()
        sent, attached = await outgoing.deliver(
            reply,
            lambda parcel: self._channel.send(**parcel.arguments(editing=False)),
            self._can_attach,
        )
        self.refusal = None
        await self._move_to(sent.id, None, reply, attached)

    async def _move_to(
        self, message: int, via: Responder | None, reply: Reply | None, attached: bool
    ) -> None:
        earlier, latest = sorted([self.id, message])
        if earlier and earlier != latest:
            self._work.start(self._delete(earlier))
        if message != latest:
            return
        self.id, self._via, self._chat = message, via, set()
        self._shown = self._picture = None
        if via:
            self._can_attach = via.can_attach
        if reply:
            await self._shows(reply, attached)
        await self._subject.moved(message, self._can_attach)

    async def _shows(self, reply: Reply, attached: bool) -> None:
        self._shown, self._picture = reply, reply.picture if attached else None
        await self._subject.drawn(reply)

    async def _delete(self, message: int) -> None:
        with suppress(*DISCORD_ERRORS):
            await self._channel.get_partial_message(message).delete()
