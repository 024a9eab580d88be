"""One event's messages: the public one, its pings, and the view that follows each person."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.delivery import outgoing
from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS
from bot.delivery.private import PrivateViews
from bot.delivery.public import PublicMessage, Subject
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError
from bot.events import transactions
from bot.events.views import notices, private, public
from bot.events.views.private import Page
from bot.games.scene import Panel
from bot.store import events
from bot.store.database import Database
from bot.store.events import StoredEvent
from bot.tables.messages import TableMessages
from bot.tables.pings import Words
from bot.tables.running import LiveTables
from bot.ui.languages import language_of
from bot.ui.reply import Reply
from cards.events import running
from cards.events.event import Event

_MENTIONS = 64  # the most that fit in a message's 2,000 characters
_LINGER_SECONDS = 5  # players see the end of a hand this long before they are shown anything else
# A ping about a change of poker table is then deleted, or many would push cards off the screen.
_MOVE_PING_SECONDS = 60


def _pause(event: Event) -> object:
    """Which moment of rest the event is at, if any. Only then may its message push others up."""
    if event.started:
        return event.finish or event.next_round
    return event.start if event.reminded and not event.finish else None


def _alert(event: Event) -> object:
    """Before the start, entrants are pinged when this changes."""
    return event.finish, event.reminded and event.start


class EventMessages(Subject):
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        work: BackgroundWork,
        tables: LiveTables,
        stored: StoredEvent,
        abandon: Callable[[], Awaitable[None]],
    ) -> None:
        self.stored, channel = stored, stored.channel
        self.message = PublicMessage(
            client,
            work,
            self,
            channel.id,
            stored.message,
            stored.can_attach,
            language_of(channel.locale),
        )
        self._database, self._work, self._tables, self._abandon = database, work, tables, abandon
        self._channel = client.get_partial_messageable(channel.id)
        self._pages = PrivateViews(work, self._render_private, self._last_words)
        self._seating: dict[int, int] = {}  # each person's table, as they were last told
        self._own = running.tables_of(stored.event)  # each person's table, or their last
        self._watched: dict[int, int] = {}  # the table that each person last chose to watch
        # The views that each person was last moved out of. Holding them keeps them in memory, so
        # that a late tap on the old screen is recognised.
        self._earlier: dict[int, PrivateViews[Any]] = {}
        self._new, self._gone = stored.live, False

    def show(self, stored: StoredEvent) -> None:
        if stored.channel.locale != self.stored.channel.locale:
            self.message.language = language_of(stored.channel.locale)
            self.message.reword()
            self._pages.reword()
        before, self.stored, event = self.stored.event, stored, stored.event
        new, self._new = self._new, False
        if event == before and not new:
            return
        if new and (event.finish or not self.message.id):
            self.message.refresh()
        else:
            self.message.edit_in_place()
        if _pause(event) not in (None, _pause(before)):
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._repost, _pause(event))
        same = event.started == before.started
        self._pages.refresh(lambda _, page: page if same else page.afresh())
        if event.finish != before.finish:
            for views in filter(None, map(self._views_at, set(self._own.values()))):
                views.refresh()  # Game over says what comes next
        if stored.live and not event.started and (new or _alert(event) != _alert(before)):
            self._announce(event)
        self._follow_seating(event, is_new_round=len(event.rounds) != len(before.rounds))

    def _repost(self, pause: object) -> None:
        if _pause(self.stored.event) == pause and not self._gone:
            self.message.repost()

    def close(self) -> None:
        """The event is no longer stored, so none of its messages may go on looking live."""
        self._gone = True
        self.message.edit_in_place()
        self._pages.refresh()

    # Private views

    def _views_at(self, table_id: int | None) -> PrivateViews[Panel] | None:
        messages = self._tables.shown(table_id or 0)
        return messages.views if messages else None

    def _bring(
        self,
        who: int,
        to: PrivateViews[Any],
        page: object,
        from_own: bool,
        press: Responder | None = None,
    ) -> None:
        """Turn a person's open view of this event into `page` of `to`.

        It may be the view of a table that they watch, of the event's pages or, if `from_own`, of
        their own table. If they have several, the one under `press` is taken.
        """
        own = self._views_at(self._own.get(who)) if from_own else None
        found: list[PrivateViews[Any]] = [
            views for views in (own, self._views_at(self._watched.get(who)), self._pages) if views
        ]
        pressed = [views for views in found if press and views.is_pressed(press)]
        for views in pressed or found:
            if views.hand_over(who, to, page):
                self._earlier[who] = views
                return

    def show_page(self, to: Responder, page: Page) -> None:
        """Answer with one of the event's own pages. It does not replace cards that are in play."""
        who = to.interaction.user.id
        self.message.note(to)
        self._bring(who, self._pages, page, from_own=who not in self._seating, press=to)
        self._pages.show(to, page)

    def show_table(self, to: Responder, table: TableMessages) -> None:
        """Answer with the person's own table, or with one that they want to watch."""
        who, table_id = to.interaction.user.id, table.stored.id
        playing_at = self._seating.get(who, table_id)
        self._bring(who, table.views, Panel(), from_own=playing_at == table_id, press=to)
        self._watched[who] = table_id
        table.show_private(to, Panel())

    def _follow_seating(self, event: Event, is_new_round: bool) -> None:
        before, self._seating = self._seating, running.seating(event)
        moved = {who: table for who, table in self._seating.items() if before.get(who) != table}
        if is_new_round:
            for who in self._own.keys() - self._seating.keys():
                if views := self._views_at(self._own.pop(who)):
                    views.hand_over(who, self._pages, Page())
        if moved and event.stacks and before:
            loop = asyncio.get_running_loop()
            loop.call_later(
                _LINGER_SECONDS, lambda: self._work.start(self._seat(moved, briefly=True))
            )
        elif moved:
            self._work.start(self._seat(moved, briefly=False))

    async def _seat(self, moved: dict[int, int], briefly: bool) -> None:
        """Show people their new tables at once, ping them, and bring their views below the ping."""
        moved = {who: table for who, table in moved.items() if self._seating.get(who) == table}
        for who, table_id in moved.items():
            if views := self._views_at(table_id):
                self._bring(who, views, Panel(), from_own=True)
        self._own |= moved
        words = partial(notices.new_table, self.stored.id, self.stored.event)
        matters = {who: f"table {table_id}" for who, table_id in moved.items()}
        for who in await self._ping(matters, words, briefly):
            if views := self._views_at(moved[who]):
                views.move_down(only=who)

    async def _render_private(self, who: int, page: Page) -> Reply:
        if self._gone:
            return notices.gone(private=True)
        return private.screen(self.stored.id, self.stored.event, who, page)

    def _last_words(self) -> Reply | None:
        return None if self._gone or self.stored.event.finish else notices.asleep(self.stored.id)

    # Pings

    def _announce(self, event: Event) -> None:
        if event.finish:
            self.ping_entrants("off", partial(notices.called_off, event))
        elif event.reminded:
            self.ping_entrants(
                f"soon {event.start}", partial(notices.starts, self.stored.id, event)
            )

    def ping_entrants(self, about: str, words: Words) -> None:
        async def ping() -> None:
            await self._ping({each.id: about for each in self.stored.event.entrants}, words)

        self._work.start(ping())

    async def _ping(self, people: dict[int, str], words: Words, briefly: bool = False) -> list[int]:
        """Try once to ping each person about their matter, unless that was done. Return who was."""
        stored, at, pinged = self.stored, now(), list[int]()
        with suppress(*DISCORD_ERRORS, StoreUnavailableError):
            allowed = await self._database.run(
                lambda db: transactions.take_pings(db, stored, people, at)
            )
            for first in range(0, len(allowed), _MENTIONS):
                some = allowed[first : first + _MENTIONS]
                sent = await outgoing.post(self._channel, words(some), self.message.language)
                pinged += some
                if briefly:
                    asyncio.get_running_loop().call_later(_MOVE_PING_SECONDS, self._delete, sent)
        return pinged

    def _delete(self, ping: discord.Message) -> None:
        async def delete() -> None:
            with suppress(*DISCORD_ERRORS):
                await ping.delete()

        self._work.start(delete())

    # What the public message asks of its subject

    async def render(self) -> Reply:
        if self._gone:
            return notices.gone(private=False)
        return public.screen(self.stored.id, self.stored.event)

    async def moved(self, message: int, can_attach: bool) -> None:
        event_id = self.stored.id
        await self._database.run(lambda db: events.set_message(db, event_id, message, can_attach))

    async def drawn(self, reply: Reply) -> None:
        stored, at = self.stored, now()
        if stored.live and stored.event.finish and reply == await self.render():
            await self._database.run(lambda db: events.set_past(db, stored.id, at))

    async def channel_deleted(self) -> None:
        await self._abandon()
        await self.drawn(await self.render())
