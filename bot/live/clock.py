"""Turn timers. Deadlines live in the database; here there is only an alarm for each."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from math import inf
from typing import TYPE_CHECKING, Any

import discord

from bot.dealer.tables import TableGoneError
from bot.errors import StoreUnavailableError
from bot.live.pulse import can_hear

if TYPE_CHECKING:
    from bot.client import CardDealer

log = logging.getLogger(__name__)
_RETRY_SECONDS = 15
_ROUTINE_SECONDS = 2  # a reconnection that is not worth redrawing every table for
_SILENT_SECONDS = 60  # how long a connection can be dead before discord.py says so


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Clock:
    """It stands still while the bot cannot hear players, and then gives that time back."""

    def __init__(self, bot: "CardDealer") -> None:
        self._bot = bot
        self._alarms: dict[int, asyncio.TimerHandle] = {}
        self._deaf: set[int | None] = {None}  # shards that are down; None stands for start-up
        self._stopped_at: float | None = -inf

    def set_alarm(self, table_id: int, deadline: float | None) -> None:
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if deadline is not None:
            loop = asyncio.get_running_loop()
            self._alarms[table_id] = loop.call_later(deadline - now(), self._ring, table_id)

    def stop(self, shard: int) -> None:
        self._deaf.add(shard)
        if self._stopped_at is None:
            self._stopped_at = now()

    async def resume(self, shard: int | None) -> None:
        self._deaf.discard(shard)
        if self._deaf or self._stopped_at is None:
            return
        lost = now() - self._stopped_at
        try:
            open_tables = await self._bot.tables.postpone(lost + _SILENT_SECONDS)
        except StoreUnavailableError:
            self._retry(lambda: self.resume(None))
            return
        self._stopped_at = now() if self._deaf else None
        if lost > _ROUTINE_SECONDS:
            for table_id in open_tables:  # one at a time, to leave room for players
                if not self._bot.work.stopping:
                    await self._bot.screens.redraw(table_id)

    def _retry(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        asyncio.get_running_loop().call_later(_RETRY_SECONDS, lambda: self._bot.work.start(job()))

    def _ring(self, table_id: int) -> None:
        del self._alarms[table_id]
        if self._stopped_at is None and not self._bot.work.stopping:
            self._bot.work.start(self._time_out(table_id))

    async def _time_out(self, table_id: int) -> None:
        if not await can_hear(self._bot):
            log.warning("The gateway is silent, so table %d is not timed out", table_id)
            self._retry(lambda: self._reprieve(table_id))
            return
        try:
            change = await self._bot.tables.expire(table_id)
        except StoreUnavailableError:
            self._retry(lambda: self._reprieve(table_id))
        except TableGoneError:
            self._bot.screens.drop(table_id)
        else:
            log.debug("The timer rang at table %d", table_id)
            await self._bot.screens.show(change)

    async def _reprieve(self, table_id: int) -> None:
        """With the database or the gateway out nobody could move, so the turn starts again."""
        try:
            await self._bot.tables.postpone(inf, table_id)
        except StoreUnavailableError:
            self._retry(lambda: self._reprieve(table_id))
        else:
            await self._bot.screens.redraw(table_id)
