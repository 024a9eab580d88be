"""One table's messages: the public one, each person's private view, and its ping."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.delivery.private import PrivateViews
from bot.delivery.public import PublicMessage, Subject
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.games.index import LISTINGS
from bot.games.scene import Panel, Postscript, Scene
from bot.games.view import GameView
from bot.store import tables
from bot.store.database import Database
from bot.store.tables import StoredTable
from bot.tables.pings import Pings
from bot.tables.sponsors import LiveSponsor
from bot.tables.views import notices, pages
from bot.ui.languages import language_of
from bot.ui.question import Asked
from bot.ui.reply import Reply
from cards import CardsError
from cards.tables.clock import Clock
from cards.tables.table import Table


def view_of(
    stored: StoredTable,
    viewer: int | None = None,
    panel: Panel | None = None,
    postscript: Postscript | None = None,
) -> GameView:
    """The table's view for one person, or for everybody. Every message of a table starts here."""
    table = stored.table.seen_by(viewer)
    scene = Scene(
        stored.id,
        table,
        stored.deadline,
        stored.changed,
        viewer,
        panel or Panel(),
        postscript=postscript,
    )
    return LISTINGS[table.rules.name].view(scene)


def _situation(table: Table, who: int) -> object:
    """When this changes, any hint, refusal or question in a person's view is out of date."""
    player = table.player(who)
    if not table.deal:
        return table.ending, table.seated, table.invited, table.revision
    forgotten = sum(each.forgotten for each in table.players)  # a question may name them
    turn = player and player.turn.decision, player in table.waiting
    return table.deals_finished, table.ending, turn, forgotten, table.deal.game.open_play


class _Visible(NamedTuple):
    table: Table
    deadline: float


def _visible(stored: StoredTable) -> _Visible:
    """The table without what nobody else sees, such as picks, so that those redraw no message."""
    table, clock = stored.table, stored.table.clock
    turns = (p.with_turn(picked=(), skips_forced=False) for p in table.players)
    players = tuple(player.with_entry(helped=False) for player in turns)
    breaks = tuple(replace(each, left=0) for each in clock.breaks)
    stopped = Clock(pace=clock.pace, breaks=breaks)  # running time shows only as the deadline
    return _Visible(replace(table, players=players, clock=stopped), round(stored.deadline or 0, 1))


class TableMessages(Subject):
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        work: BackgroundWork,
        stored: StoredTable,
        abandon: Callable[[int], Awaitable[None]],
        posted: Callable[[StoredTable], None],
        sponsor: LiveSponsor | None,
    ) -> None:
        self.stored, self._sponsor, self._posted = stored, sponsor, posted
        self.message = PublicMessage(
            client,
            work,
            self,
            stored.channel.id,
            stored.message,
            stored.can_attach,
            language_of(stored.channel.locale),
        )
        self.pings = Pings(client, database, work, stored, lambda: self.message.language)
        self._database, self._work, self._abandon = database, work, abandon
        self.views = PrivateViews(work, self._render_private, self._last_words)
        self._wordings: dict[int, Callable[[Table], Asked | None]] = {}
        self._visible: _Visible | None = None  # None until the first `update`
        self._gone = False

    def update(self, stored: StoredTable, overloaded: bool) -> None:
        """Mark every message out of date, if anything that others see has changed."""
        before, self.stored = self.stored, stored
        if stored.channel.locale != before.channel.locale:
            self.message.language = language_of(stored.channel.locale)
            self.message.reword()
            self.views.reword()
        was, visible = self._visible, _visible(stored)
        if visible == was:
            return
        table, self._visible = stored.table, visible
        moved = bool(was and was.table != visible.table)
        self._show_in_public(before.table, moved, overloaded)
        self.pings.follow(stored, before)

        def next_page(who: int, panel: Panel) -> Panel:
            if panel.question and panel.page == "more":
                panel = replace(panel, question=self._reworded(who))
            same = _situation(table, who) == _situation(before.table, who)
            return panel if same else panel.afresh()

        self.views.refresh(next_page)

    def _show_in_public(self, was: Table, moved: bool, overloaded: bool) -> None:
        stored, table = self.stored, self.stored.table
        if not table.in_channel:
            if not stored.drawn:
                self._work.start(self._leave_the_channel())
            return
        dealt = table.deal and table.deal.number != (was.deal and was.deal.number)
        resumed = len(table.clock.breaks) < len(was.clock.breaks)
        if dealt or resumed or table.ending != was.ending:
            self.message.repost_after_any_chat()
        elif overloaded and moved and self._is_only_for_spectators():
            return  # they see this move together with the next
        if table.ending:
            if not stored.drawn:
                self.message.refresh()
        elif stored.message and not moved:
            self.message.edit_in_place()  # only the deadline has moved, as after a restart
        else:
            self.message.refresh()

    def _is_only_for_spectators(self) -> bool:
        """Whether a computer is about to move, and every player has a private view to follow."""
        table = self.stored.table
        passing = bool(table.waiting) and all(player.computer for player in table.waiting)
        return passing and all(self.views.is_open(player.id) for player in table.people_in)

    async def _leave_the_channel(self) -> None:
        await self.message.remove()
        await self._database.run(lambda db: tables.set_drawn(db, self.stored.id))

    def keep_true(self, who: int, wording: Callable[[Table], Asked | None]) -> None:
        """Word this person's question under More afresh whenever the table changes."""
        self._wordings[who] = wording

    def _reworded(self, who: int) -> Asked | None:
        try:
            return self._wordings[who](self.stored.table)
        except CardsError:  # the step can no longer be taken
            return None

    def redraw(self, to: Responder, panel: Panel) -> None:
        """Answer a press that changed the table, by redrawing what was pressed."""
        if to.public_message and self.stored.table.in_channel and not self.message.refusal:
            self.message.refresh(to)
        else:
            self.show_private(to, panel)

    def panel(self, who: int) -> Panel | None:
        return self.views.page(who)

    def show_private(self, to: Responder, panel: Panel, in_place: bool = True) -> None:
        """Answer with the presser's private view. `in_place` lets it replace a private message."""
        self.message.note(to)
        if self.message.refusal and self.stored.table.in_channel:
            panel = replace(
                panel, refusal=panel.refusal or notices.why_frozen(self.message.refusal)
            )
            self.message.refresh()
        self.views.show(to, panel, in_place)

    def close(self) -> None:
        """The table is no longer stored, so none of its messages may go on looking live."""
        self._gone = True
        self.pings.stop()
        if self.stored.table.in_channel:
            self.message.edit_in_place()
        self.views.refresh()

    async def _render_private(self, who: int, panel: Panel) -> Reply:
        if self._gone:
            return notices.gone(private=True)
        if self.stored.is_hidden_from(who):
            return notices.now_private()
        return pages.screen(await self._view(who, panel))

    async def _view(self, viewer: int | None, panel: Panel) -> GameView:
        postscript = None
        if self._sponsor and self.stored.table.ending:
            postscript = await self._sponsor.postscript(self.stored, viewer)
        return view_of(self.stored, viewer, panel, postscript)

    def _last_words(self) -> Reply | None:
        if self._gone or self.stored.table.ending:
            return None
        return notices.asleep(self.stored.id)

    # What the public message asks of its subject

    async def render(self) -> Reply:
        if self._gone:
            return notices.gone(private=False)
        return pages.screen(await self._view(None, Panel()))

    async def moved(self, message: int, can_attach: bool) -> None:
        self.views.move_down()
        self._posted(self.stored)
        table_id = self.stored.id
        await self._database.run(lambda db: tables.set_message(db, table_id, message, can_attach))

    async def drawn(self, reply: Reply) -> None:
        if not self.stored.drawn and reply == await self.render():
            await self._database.run(lambda db: tables.set_drawn(db, self.stored.id))

    async def channel_deleted(self) -> None:
        if not self.stored.table.ending:
            await self._abandon(self.stored.id)
        await self.drawn(await self.render())
