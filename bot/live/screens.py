"""A table's one public message. Edits go out in order, each from the newest state."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import discord

from bot.commands.request import MESSAGE_GONE
from bot.dealer.tables import Change, TableGoneError
from bot.delivery import failures, outgoing
from bot.delivery.failures import DISCORD_ERRORS, cause, code_of, is_final
from bot.delivery.responder import Responder
from bot.errors import StoreUnavailableError
from bot.live.private_views import PrivateViews
from bot.locks import Locks
from bot.store.tables import Sitting
from bot.views import tables as views
from bot.views.reply import Reply
from bot.views.tables.scene import Scene
from cards.card import Cards
from cards.tables.records import Ending

if TYPE_CHECKING:
    from bot.client import CardDealer

log = logging.getLogger(__name__)
PING_ABOVE_SECONDS = 300
_RETRY_SECONDS = (10, 30)  # after discord.py's own retries
_CURED_BY_A_NEW_MESSAGE = (
    failures.UNKNOWN_MESSAGE,
    failures.TOO_OLD_TO_EDIT,
    failures.THREAD_ARCHIVED,
)


async def _render(sitting: Sitting) -> Reply:
    return await asyncio.to_thread(
        views.public, Scene.of(sitting.id, sitting.table, sitting.deadline)
    )


class Screens:
    def __init__(self, bot: "CardDealer") -> None:
        self._bot = bot
        self._locks = Locks()
        self._private = PrivateViews()
        self._drawn: dict[int, int] = {}  # a hash of what each message shows
        self._pings: dict[int, int] = {}

    async def post(self, table_id: int, to: Responder) -> None:
        """Make the answer to `to` the table's message, in place of any earlier one."""
        async with self._locks[table_id]:
            sitting = await self._bot.tables.load(table_id)
            if message := await to.send(await _render(sitting)):
                await self._moved(sitting, message, to.can_attach)

    async def show(self, change: Change, to: Responder | None = None) -> None:
        """Show a change to everyone, answering the press that made it, if any."""
        sitting = change.sitting
        stale_ping = None if sitting.table.waiting else self._pings.pop(sitting.id, None)
        await self.redraw(sitting.id, to)
        await self.ping(change)
        await self._delete(sitting, stale_ping)

    async def show_private(
        self, table_id: int, to: Responder, picked: Cards = (), hint: bool = False
    ) -> None:
        async with self._locks[table_id]:
            await self._private.show(await self._bot.tables.load(table_id), to, picked, hint)

    async def redraw(self, table_id: int, to: Responder | None = None, attempt: int = 0) -> None:
        try:
            async with self._locks[table_id]:
                sitting = await self._bot.tables.load(table_id)
                answered = to is not None and await self._answer(sitting, to)
                refreshing = asyncio.create_task(self._private.refresh(sitting))
                try:
                    if not answered:
                        await self._edit(sitting)
                finally:
                    await refreshing
                    if sitting.table.ending:
                        self.drop(table_id)
        except TableGoneError:
            self.drop(table_id)
        except (*DISCORD_ERRORS, StoreUnavailableError) as error:
            log.warning("Could not draw table %d: %s", table_id, cause(error))
            await self._recover(table_id, error, attempt)
            if to:
                await to.defer()

    async def ping(self, change: Change) -> None:
        """An edit notifies nobody, so at a slow table a turn gets a message of its own."""
        sitting = change.sitting
        if not change.called or sitting.table.timer <= PING_ABOVE_SECONDS:
            return
        mentions = " ".join(f"<@{who}>" for who in change.called)
        allowed = discord.AllowedMentions(users=[discord.Object(who) for who in change.called])
        try:
            text = f"{mentions} it is your turn at {sitting.table.rules.title}."
            sent = await self._channel(sitting).send(text, allowed_mentions=allowed)
        except DISCORD_ERRORS as error:
            log.warning("Could not ping at table %d: %s", sitting.id, cause(error))
            return
        earlier, self._pings[sitting.id] = self._pings.get(sitting.id), sent.id
        await self._delete(sitting, earlier)

    def drop(self, table_id: int) -> None:
        self._private.drop(table_id)
        self._drawn.pop(table_id, None)
        self._pings.pop(table_id, None)

    async def _answer(self, sitting: Sitting, to: Responder) -> bool:
        """Answer a press by redrawing what was pressed. True if that was the table's message."""
        try:
            if not (pressed := to.public_message):
                await self._private.show(sitting, to)
                return False
            reply = await _render(sitting)
            await to.update(reply)
        except DISCORD_ERRORS as error:
            log.warning("Could not answer a press at table %d: %s", sitting.id, cause(error))
            gone = code_of(error) == failures.UNKNOWN_MESSAGE
            await (to.refuse(MESSAGE_GONE) if gone else to.defer())
            return False
        if pressed < sitting.message:
            return False
        if (pressed, to.can_attach) != (sitting.message, sitting.can_attach):
            await self._moved(sitting, pressed, to.can_attach)  # sent just before a crash
        self._drawn[sitting.id] = hash(repr(reply))
        return True

    async def _edit(self, sitting: Sitting) -> None:
        reply = await _render(sitting)
        if self._drawn.get(sitting.id) == hash(repr(reply)):
            return
        self._drawn.pop(sitting.id, None)
        try:
            await self._put(sitting, reply, sitting.can_attach)
        except discord.Forbidden as error:
            if error.code != failures.NO_PERMISSION or not sitting.can_attach:
                raise
            await self._put(sitting, reply, can_attach=False)
        self._drawn[sitting.id] = hash(repr(reply))

    async def _put(self, sitting: Sitting, reply: Reply, can_attach: bool) -> None:
        channel = self._channel(sitting)
        if sitting.message:
            try:
                message = channel.get_partial_message(sitting.message)
                await outgoing.deliver(
                    reply, lambda p: message.edit(**p.arguments(True)), can_attach
                )
                return
            except discord.HTTPException as error:
                if error.code not in _CURED_BY_A_NEW_MESSAGE:
                    raise
        sent, _ = await outgoing.deliver(
            reply, lambda p: channel.send(**p.arguments(False)), can_attach
        )
        await self._moved(sitting, sent.id, can_attach)

    async def _moved(self, sitting: Sitting, message: int, can_attach: bool) -> None:
        self._drawn.pop(sitting.id, None)
        await self._bot.tables.set_message(sitting.id, message, can_attach)
        if message != sitting.message:
            await self._delete(sitting, sitting.message)

    async def _recover(self, table_id: int, error: Exception, attempt: int) -> None:
        """A refusal is not retried: the timers run on, and close a table that nobody can reach."""
        if is_final(error):
            if code_of(error) == failures.UNKNOWN_CHANNEL:
                with suppress(StoreUnavailableError, TableGoneError):
                    await self._bot.tables.act(
                        table_id, lambda table, _: table.close(table.ending or Ending.ABANDONED)
                    )
                self.drop(table_id)
        elif attempt < len(_RETRY_SECONDS):
            asyncio.get_running_loop().call_later(
                _RETRY_SECONDS[attempt],
                lambda: self._bot.work.start(self.redraw(table_id, attempt=attempt + 1)),
            )

    async def _delete(self, sitting: Sitting, message: int | None) -> None:
        if message:
            with suppress(*DISCORD_ERRORS):
                await self._channel(sitting).get_partial_message(message).delete()

    def _channel(self, sitting: Sitting) -> discord.PartialMessageable:
        return self._bot.get_partial_messageable(sitting.channel.id)
