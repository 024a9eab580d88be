"""Carries out the requests to erase, between other people's moves."""

import asyncio

from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError
from bot.events.live import LiveEvents
from bot.server.transactions.forget import Batch, Eraser
from bot.store import erasures
from bot.store.database import Database
from bot.tables.running import LiveTables

_RETRY_SECONDS = 5
Outcome = asyncio.Task[int | None]  # how many rows it dealt with, or None if the bot stopped first


class Erasures:
    """Runs one batch at a time over all requests, so a move never waits for more than one."""

    def __init__(
        self, database: Database, work: BackgroundWork, tables: LiveTables, events: LiveEvents
    ) -> None:
        self._database, self._work, self._tables, self._events = database, work, tables, events
        self._running: dict[int, Outcome] = {}
        self._turn = asyncio.Lock()

    async def begin(self, who: int) -> Outcome:
        """Store a request and start on it, unless that id is being erased already."""
        if running := self._running.get(who):
            return running
        await self._database.run(lambda db: erasures.add(db, who))
        return self._start(who)

    def holds_up(self, person: int, server: int | None) -> bool:
        """Whether either is being erased, so that whatever they did now might be erased too.

        The request may be from the command line, and interrupted. So the bot takes it up as well.
        """
        try:
            waiting = self._database.peek(erasures.unfinished)
        except StoreUnavailableError:
            return False  # nothing can be saved either
        theirs = [who for who in waiting if who in (person, server)]
        for who in theirs:
            self._start(who)
        return bool(theirs)

    async def resume(self) -> None:
        """Go on with the requests that an earlier run left unfinished."""
        while not self._work.stopping:
            try:
                for who in await self._database.run(erasures.unfinished):
                    self._start(who)
            except StoreUnavailableError:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return

    def _start(self, who: int) -> Outcome:
        if who not in self._running:
            task = self._running[who] = asyncio.create_task(self._erase(who))
            task.add_done_callback(lambda _: self._running.pop(who))
            self._work.include(task)
        return self._running[who]

    async def _erase(self, who: int) -> int | None:
        eraser, records = Eraser(who), 0
        while not self._work.stopping:
            try:
                batch = await self._batch(eraser)
            except StoreUnavailableError:
                eraser = Eraser(who)
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                records += batch.records
                if batch.last:
                    return records
        return None

    async def _batch(self, eraser: Eraser) -> Batch:
        """Commit one batch, and update the messages of its tables and events."""
        async with self._turn:
            batch = await self._database.run(eraser.next_batch)
            for stored in batch.changed:
                self._tables.publish(stored)
            for table_id in batch.deleted:
                self._tables.drop(table_id)
            for event_id in batch.events:
                self._events.wake(event_id)
            if batch.last:
                await self._database.scrub()
        return batch
