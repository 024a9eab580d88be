"""An alarm for each table's next step. The deadlines themselves are in the database."""

import asyncio
from collections.abc import Callable
from math import inf

from bot.delivery.clock import now


class Alarms:
    """No alarm rings while the bot is starting or a shard is down, since players cannot move."""

    def __init__(self, ring: Callable[[int], None]) -> None:
        self.running = False
        self.stopped_at: float | None = None  # None until it has first run
        self._ring = ring
        self._alarms: dict[int, asyncio.TimerHandle] = {}
        self._down: set[int | None] = {None}  # shards; None stands for start-up

    def set_alarm(self, table_id: int, deadline: float | None) -> None:
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if deadline is not None and deadline < inf:
            loop = asyncio.get_running_loop()
            self._alarms[table_id] = loop.call_later(deadline - now(), self._due, table_id)

    def stop(self, shard: int) -> None:
        self._down.add(shard)
        if self.running:
            self.running, self.stopped_at = False, now()

    def reconnected(self, shard: int | None) -> bool:
        """Note that a shard is back. True if all are: then postpone deadlines, and `restart`."""
        self._down.discard(shard)
        return not self._down and not self.running

    def restart(self) -> None:
        self.running, self.stopped_at = not self._down, now()

    def _due(self, table_id: int) -> None:
        del self._alarms[table_id]
        if self.running:
            self._ring(table_id)
