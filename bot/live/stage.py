"""One table on screen: its message, each person's private view, and its pings."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.catalog import CATALOG
from bot.delivery.public import PublicMessage
from bot.delivery.responder import Responder
from bot.delivery.window import Window
from bot.delivery.work import Work
from bot.live.pings import Pings
from bot.store import sittings
from bot.store.database import Database
from bot.store.sittings import Sitting
from bot.views.reply import Reply
from bot.views.tables import calls, private, public
from bot.views.tables.game_view import GameView
from bot.views.tables.scene import Panel, Scene
from cards.tables.table import Table


def view_of(sitting: Sitting, viewer: int | None = None, panel: Panel | None = None) -> GameView:
    """The table's view for one person, or for everybody."""
    table = sitting.table.seen_by(viewer)
    scene = Scene(sitting.id, table, sitting.deadline, sitting.changed, viewer, panel or Panel())
    return CATALOG[table.rules.name].view(scene)


def _moment(table: Table, who: int) -> object:
    """When this changes, a person's picks and questions are out of date."""
    player = table.player(who)
    return table.deals_finished, table.ending, player and player.decision, player in table.waiting


class Stage:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        work: Work,
        sitting: Sitting,
        abandon: Callable[[int], Awaitable[None]],
    ) -> None:
        self.sitting = sitting
        self._database, self._work, self._abandon = database, work, abandon
        self._windows: dict[int, Window] = {}
        self._panels: dict[int, Panel] = {}
        self.pings = Pings(client, database, work, sitting.channel)
        self._new, self._gone = True, False
        self.message = PublicMessage(
            client, work, self, sitting.channel.id, sitting.message, sitting.can_attach
        )

    def show(self, sitting: Sitting) -> None:
        """Mark every message out of date, if the table has changed."""
        before, self.sitting = self.sitting, sitting
        unchanged = (sitting.table, sitting.deadline) == (before.table, before.deadline)
        new, self._new = self._new, False
        if unchanged and not new:
            return
        table = sitting.table
        if table.deal and table.deal.number != (before.table.deal and before.table.deal.number):
            self.message.surface()
        if not table.ending or not sitting.drawn:
            self.message.refresh()
        self.pings.follow(sitting, before)
        for who, window in list(self._windows.items()):
            if not window.open:
                del self._windows[who], self._panels[who]
                continue
            if _moment(table, who) != _moment(before.table, who):
                self._panels[who] = self._panels[who].afresh()
            window.refresh()

    def answer(self, to: Responder) -> None:
        """Answer a press that changed the table, by redrawing what was pressed."""
        if to.public_message and not self.message.refusal:
            self.message.note_latest(to.interaction.channel)
            self.message.refresh(to)
        else:
            self.tell(to, Panel())

    def panel(self, who: int) -> Panel | None:
        return self._panels.get(who)

    def tell(self, to: Responder, panel: Panel) -> None:
        """Answer with the presser's private view. Each person has one, so none pile up."""
        who = to.interaction.user.id
        self.message.note_latest(to.interaction.channel)
        if self.message.refusal:
            panel = replace(panel, said=panel.said or calls.why_frozen(self.message.refusal))
            self.message.refresh()
        self._panels[who] = panel
        if who not in self._windows:
            self._windows[who] = Window(self._work, lambda: self._private(who), self._parting)
        self._windows[who].show(to)

    def close(self) -> None:
        """The table is no longer stored, so none of its messages may go on looking live."""
        self._gone = True
        self.pings.stop()
        self.message.refresh()
        for window in self._windows.values():
            window.refresh()

    async def _private(self, who: int) -> Reply:
        if self._gone:
            return calls.gone(private=True)
        return private.screen(view_of(self.sitting, who, self._panels.get(who)))

    def _parting(self) -> Reply | None:
        if self._gone or self.sitting.table.ending:
            return None
        return private.asleep(self.sitting.id)

    # For the public message

    def render(self) -> Reply:
        if self._gone:
            return calls.gone(private=False)
        return public.screen(view_of(self.sitting))

    def own_messages(self) -> set[int | None]:
        return {self.pings.message, *(window.message for window in self._windows.values())}

    async def moved(self, message: int, can_attach: bool) -> None:
        for window in self._windows.values():
            window.sink()
        table_id = self.sitting.id
        await self._database.run(lambda db: sittings.set_message(db, table_id, message, can_attach))

    async def drawn(self, reply: Reply) -> None:
        if not self.sitting.drawn and reply == self.render():
            await self._database.run(lambda db: sittings.set_drawn(db, self.sitting.id))

    async def channel_deleted(self) -> None:
        if not self.sitting.table.ending:
            await self._abandon(self.sitting.id)
        await self.drawn(self.render())
