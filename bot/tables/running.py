"""The open tables: their locks, their messages, and the steps that they take by themselves."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from math import inf
from random import Random
from sqlite3 import Connection
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.delivery.clock import now
from bot.delivery.work import BackgroundWork
from bot.delivery.workers import Resident
from bot.errors import StoreUnavailableError
from bot.store import directory, tables
from bot.store.channel import Channel
from bot.store.database import Database
from bot.store.tables import StoredTable
from bot.tables import transactions
from bot.tables.alarms import Alarms
from bot.tables.gateway import can_hear
from bot.tables.messages import TableMessages
from bot.tables.sponsors import LiveSponsor
from bot.tables.thinking import Thinker
from bot.tables.transactions import Followers, TableGoneError
from bot.tables.views import notices
from cards.tables.errors import OtherTableError
from cards.tables.outcome import Ending
from cards.tables.table import Table

log = logging.getLogger(__name__)
_RETRY_SECONDS = 15
_ALIVE_SECONDS = 5 * 60  # how often the time is stored, to tell after a crash when it happened
_REDRAWS_A_SECOND = 25  # after a restart: half of what Discord allows, to leave room for players


def _is_due(stored: StoredTable) -> bool:
    return stored.deadline is not None and stored.deadline <= now()


class LiveTables:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        database: Database,
        rng: Random,
        work: BackgroundWork,
        followers: Followers,
        worker: Resident | None,
    ) -> None:
        self.rng, self._followers = rng, followers
        self.sponsors: dict[str, LiveSponsor] = {}  # by kind. Each adds itself at start-up.
        self.alarms = Alarms(lambda table_id: work.start(self._on_alarm(table_id)))
        self._client, self._database, self._work = client, database, work
        self._open: dict[int, TableMessages] = {}  # those that have a step to take
        # The others are here too, for as long as one of their messages is being kept current.
        self._messages: WeakValueDictionary[int, TableMessages] = WeakValueDictionary()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._stepping: set[int] = set()  # the tables that are taking a step
        self.thinker = Thinker(rng, work, worker)
        self._next_to_move = asyncio.Lock()  # held while a computer waits for redraws to go out
        self._next_alive: asyncio.TimerHandle | None = None
        work.on_shutdown.add(self._note_alive)

    def lock(self, table_id: int) -> asyncio.Lock:
        """Hold it from `load` to `commit`, so that presses take effect one by one, in order."""
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def open(
        self,
        table_id: int,
        channel: Channel,
        can_attach: bool,
        table: Table,
        origin: int | None = None,
    ) -> TableMessages:
        """Save a new table, unless one is open for this `origin`. The caller shows it."""
        new = StoredTable(
            id=table_id,
            channel=channel,
            can_attach=can_attach,
            deadline=None,
            changed=now(),
            table=table,
        )
        stored = await self._database.run(
            lambda db: transactions.open_table(db, new, origin, self._followers)
        )
        return self.publish(stored)

    async def played_by(self, channel: Channel, who: int) -> TableMessages | None:
        """The channel's table at which this person is playing. Of several, one that awaits them."""
        here = await self._database.run(lambda db: directory.in_channel(db, channel))
        own = [s for s in here if s.table.deal and s.table.player(who) in s.table.people_in]
        own.sort(key=lambda s: (s.table.player(who) in s.table.waiting, s.changed))
        return await self.load(own[-1].id) if own else None

    async def load(self, table_id: int) -> TableMessages:
        return await self._run(table_id, lambda db: transactions.load(db, table_id))

    def shown(self, table_id: int) -> TableMessages | None:
        """A table's messages, if it has a step to take or one of them is being kept current."""
        return self._messages.get(table_id)

    async def load_for(self, table_id: int, who: int) -> TableMessages:
        """The table whose button this person has pressed, unless it is another's private game."""
        messages = await self.load(table_id)
        if messages.stored.is_hidden_from(who):
            raise OtherTableError(notices.NOT_YOURS)
        return messages

    async def commit(self, loaded: StoredTable, table: Table, at: float) -> None:
        """Save what a person made of the `loaded` table, and then `publish` it."""
        await self._run(
            loaded.id, lambda db: transactions.commit(db, loaded, table, at, self._followers)
        )

    def publish(self, stored: StoredTable) -> TableMessages:
        """Set the alarm of a table that has just been loaded or saved, and update its messages."""
        self.alarms.set_alarm(stored.id, stored.deadline)
        sponsor = self.sponsors[stored.table.sponsor.kind] if stored.table.sponsor else None
        if not (messages := self._messages.get(stored.id)):
            messages = TableMessages(
                self._client,
                self._database,
                self._work,
                stored,
                self._abandon,
                self._uncover,
                sponsor,
            )
            self._messages[stored.id] = messages
        if stored.table.ending or stored.deadline == inf:
            self._open.pop(stored.id, None)
        else:
            self._open[stored.id] = messages
            if not self._next_alive:
                self._note_alive()
        self.thinker.look_ahead(stored.id, stored.table)
        messages.update(stored, overloaded=self._next_to_move.locked())
        if sponsor:
            sponsor.changed(stored)
        return messages

    def drop(self, table_id: int) -> None:
        """Let go of a table that is no longer stored. If it was open, its messages say so."""
        self.alarms.set_alarm(table_id, None)
        self._open.pop(table_id, None)
        self.thinker.forget(table_id)
        if (messages := self._messages.pop(table_id, None)) and not messages.stored.table.ending:
            messages.close()

    def review_pings(self, server: int) -> None:
        """The server has turned its pings on or off."""
        for messages in self._open.values():
            if messages.stored.channel.owner == server:
                messages.pings.review()

    async def reload(self, server: int) -> None:
        """The server's language has changed, which each of its tables learns as it is loaded."""
        for sponsor in self.sponsors.values():
            sponsor.reload(server)
        for table_id, messages in list(self._messages.items()):
            if messages.stored.channel.owner == server and not messages.stored.table.ending:
                with suppress(TableGoneError):
                    await self.load(table_id)

    async def resume(self, shard: int | None) -> None:
        """A shard has connected, or (None) the bot has started. Give players back lost time."""
        if not self.alarms.reconnected(shard):
            return
        since, at = self.alarms.stopped_at, now()
        try:
            postponed = await self._database.run(lambda db: transactions.resume(db, since, at))
        except StoreUnavailableError:
            self._later(lambda: self.resume(None))
            return
        self.alarms.restart()
        for stored in postponed:
            self.alarms.set_alarm(stored.id, stored.deadline)
        for number, stored in enumerate(postponed, 1):
            if self._work.stopping:
                return
            with suppress(TableGoneError, StoreUnavailableError):
                await self.load(stored.id)
            if not number % _REDRAWS_A_SECOND:
                await asyncio.sleep(1)

    def _uncover(self, posted: StoredTable) -> None:
        """A table's new message has pushed up other tables' private views, so send those again."""
        for other in self._open.values():
            if other.stored.channel == posted.channel and other.stored.table.in_play:
                for player in other.stored.table.people_in:
                    if not posted.table.player(player.id):
                        other.views.move_down(player.id)

    async def _run(self, table_id: int, work: Callable[[Connection], StoredTable]) -> TableMessages:
        try:
            return self.publish(await self._database.run(work))
        except TableGoneError:
            self.drop(table_id)
            raise

    async def _on_alarm(self, table_id: int) -> None:
        if self._work.stopping or table_id in self._stepping:  # a step sets the alarm as it ends
            return
        self._stepping.add(table_id)
        try:
            await self._step(table_id)
        except StoreUnavailableError:
            self._later(lambda: self._restart_turn(table_id))
        except TableGoneError:
            self.drop(table_id)
        finally:
            self._stepping.discard(table_id)

    async def _step(self, table_id: int) -> None:
        """Take the step that is due, on the table as it was last published.

        People may press while a computer thinks. Its move is then made on the table as they left
        it, if it is still the same decision. `commit_step` drops a step that is out of date.
        """
        messages = self._open.get(table_id) or await self.load(table_id)
        asked, thoughts = messages.stored.table, []
        if not asked.due or not _is_due(messages.stored):
            self.alarms.set_alarm(table_id, messages.stored.deadline)
            return
        if asked.due.waits_for_people and not await can_hear(self._client):
            log.warning("The gateway is silent, so table %d is not timed out", table_id)
            self._later(lambda: self._restart_turn(table_id))
            return
        if asked.needs_thought:
            thoughts = await self.thinker.thoughts(table_id, asked)
            await self._after_redraws()
        async with self.lock(table_id):
            stored = messages.stored
            if stored.table.question != asked.question or not _is_due(stored):
                self.alarms.set_alarm(table_id, stored.deadline)
                return
            if self._work.stopping:  # players are being turned away, so none may be timed out
                return
            done = now()  # so that the thinking is not taken from the next player's time
            table = stored.as_of(done).step(self.rng, thoughts)
            await self._run(
                table_id,
                lambda db: transactions.commit_step(db, stored, table, done, self._followers),
            )

    async def _after_redraws(self) -> None:
        """Wait behind the queued redraws, so that computers move no faster than we can draw."""
        async with self._next_to_move:
            reached = asyncio.Event()
            self._work.in_turn(reached.set)
            await reached.wait()

    async def _restart_turn(self, table_id: int) -> None:
        """With the database or the gateway out nobody could move, so the turn starts again."""
        at = now()
        try:
            postponed = await self._database.run(
                lambda db: transactions.postpone(db, [table_id], inf, at)
            )
        except StoreUnavailableError:
            self._later(lambda: self._restart_turn(table_id))
            return
        for stored in postponed:
            self.publish(stored)

    async def _abandon(self, table_id: int) -> None:
        with suppress(TableGoneError):
            async with self.lock(table_id):
                loaded = (await self.load(table_id)).stored
                await self.commit(loaded, loaded.table.close(Ending.ABANDONED), now())

    def _note_alive(self) -> None:
        """Store the time every few minutes while a table is open, and once more on stopping."""
        self._next_alive = None
        if self._open:
            loop = asyncio.get_running_loop()
            self._next_alive = loop.call_later(_ALIVE_SECONDS, self._note_alive)
            if self.alarms.running:
                self._work.start(self._store_alive(now()))

    async def _store_alive(self, at: float) -> None:
        with suppress(StoreUnavailableError):
            await self._database.run(lambda db: tables.set_last_alive(db, at))

    def _later(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        asyncio.get_running_loop().call_later(_RETRY_SECONDS, lambda: self._work.start(job()))
