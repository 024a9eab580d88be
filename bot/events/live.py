"""The events that are to come or under way: each takes its own steps, and shows them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.delivery.clock import now
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError
from bot.events import transactions
from bot.events.messages import EventMessages
from bot.events.transactions import EventGoneError
from bot.events.views import notices
from bot.games.scene import Postscript
from bot.store import events
from bot.store.database import Database
from bot.store.events import StoredEvent
from bot.store.tables import StoredTable
from bot.tables.running import LiveTables
from bot.tables.sponsors import LiveSponsor
from cards.events import entries, running
from cards.events.event import Event
from cards.tables.clock import MINUTE
from cards.words import NOTHING

_CHECK_SECONDS = 5 * MINUTE  # between looks at every table, in case one has been lost
_RETRY_SECONDS, _CONNECTING_SECONDS = 15, 1


class LiveEvent:
    """It works out each step from what is stored, so a restart loses none and repeats none."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        work: BackgroundWork,
        tables: LiveTables,
        stored: StoredEvent,
        on_finish: Callable[[int], None],
    ) -> None:
        self.id, self._on_finish = stored.id, on_finish
        self.messages = EventMessages(client, database, work, tables, stored, self._abandon)
        self._database, self._work, self._tables = database, work, tables
        self._sender = Sender(work, self._advance)
        self._alarm: asyncio.TimerHandle | None = None  # all that keeps a live event in memory
        self._met: dict[int, object] = {}  # by table: what the event last asked of it
        self._news: dict[int, object] = {}  # by table: what `hear_of` last saw

    @property
    def event(self) -> Event:
        return self.messages.stored.event

    def wake(self) -> None:
        """Soon do whatever is due."""
        self._sender.refresh()

    def hear_of(self, stored: StoredTable) -> None:
        """Most changes to a table are moves, which are nothing to its event."""
        table = stored.table
        news = table.deals_finished, table.ending, [player.presence for player in table.players]
        if self._news.get(stored.id) != news:
            self._news[stored.id] = news
            self.wake()

    async def change(self, action: Callable[[Event], Event]) -> None:
        """Save what a person makes of the event. If `action` raises, nothing is changed."""
        at = now()
        self.show(await self._database.run(lambda db: transactions.change(db, self.id, action, at)))
        self.wake()

    def show(self, stored: StoredEvent) -> None:
        if stored.event.finish and not self.event.finish:
            self._on_finish(stored.channel.owner)
        self.messages.show(stored)

    async def _advance(self, _: Responder | None) -> None:
        if self._work.stopping:
            return
        if not self._tables.alarms.running:  # not connected yet, so nobody could play a new table
            self._set_alarm(_CONNECTING_SECONDS)
            return
        self._set_alarm(_RETRY_SECONDS)  # in case this fails
        at, rng = now(), self._tables.rng
        try:
            stored, opened = await self._database.run(
                lambda db: transactions.advance(db, self.id, at, rng)
            )
            for table in opened:
                self._tables.publish(table)
            self.show(stored)
            demands, new = running.demands(stored.event), {table.id for table in opened}
            for table_id, demand in demands.items():
                if table_id not in new and self._met.get(table_id) != demand:
                    await self._catch_up(table_id)
        except EventGoneError:
            self.messages.close()
            self._set_alarm(None)
            return
        self._met, due = demands, running.due(stored.event)
        if due is not None:
            self._set_alarm(due - now())
        else:
            self._set_alarm(_CHECK_SECONDS if demands else None)

    async def _catch_up(self, table_id: int) -> None:
        async with self._tables.lock(table_id):
            at = now()
            stored = await self._database.run(
                lambda db: transactions.catch_up(db, self.id, table_id, at)
            )
            if stored:
                self._tables.publish(stored)
        self.wake()  # that may have changed the event too

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        loop = asyncio.get_running_loop()
        self._alarm = None if seconds is None else loop.call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._met = {}
        self.wake()

    async def _abandon(self) -> None:
        with suppress(EventGoneError):
            await self.change(entries.cancel)


class LiveEvents(LiveSponsor):
    def __init__(
        self, client: discord.Client, database: Database, work: BackgroundWork, tables: LiveTables
    ) -> None:
        self._client, self._database, self._work, self._tables = client, database, work, tables
        self._events: WeakValueDictionary[int, LiveEvent] = WeakValueDictionary()
        tables.sponsors[running.KIND] = self

    async def load(self, event_id: int) -> LiveEvent:
        """Raises EventGoneError if it is missing or damaged."""
        stored = await self._database.run(lambda db: transactions.load(db, event_id))
        if live := self._events.get(event_id):
            live.show(stored)
            return live
        live = LiveEvent(
            self._client, self._database, self._work, self._tables, stored, self.resume
        )
        self._events[event_id] = live
        if stored.live:
            live.wake()
        return live

    def resume(self, server: int | None = None) -> None:
        """Take up every live event, or those of a server that may have a new one for next week."""
        self._work.start(self._resume(server))

    async def _resume(self, server: int | None) -> None:
        try:
            for event_id in await self._database.run(lambda db: events.live(db, server)):
                if event_id not in self._events and not self._work.stopping:
                    with suppress(EventGoneError):
                        await self.load(event_id)
        except StoreUnavailableError:
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self.resume, server)

    def wake(self, event_id: int) -> None:
        """Something else, such as an erasure, has changed or deleted this event."""
        if live := self._events.get(event_id):
            live.wake()

    def reload(self, server: int) -> None:
        for live in self._events.values():
            if live.messages.stored.channel.owner == server and live.messages.stored.live:
                live.wake()

    def changed(self, stored: StoredTable) -> None:
        assert stored.table.sponsor
        if live := self._events.get(stored.table.sponsor.id):
            live.hear_of(stored)

    async def postscript(self, stored: StoredTable, viewer: int | None) -> Postscript:
        assert stored.table.sponsor
        event_id = stored.table.sponsor.id
        try:
            loaded = await self._database.run(lambda db: transactions.load(db, event_id))
        except EventGoneError:
            return Postscript(NOTHING)
        return notices.postscript(event_id, loaded.event, stored.table, viewer)
