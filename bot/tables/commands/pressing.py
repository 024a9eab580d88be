"""The steps of every press on a table: load, decide, commit, show.

A handler takes them in order:

    async with pressing(to, table_id) as press:     # load
        table = seats.rebuy(press.table, press.who)  # decide
        await press.commit(table)                    # commit
        press.redraw()                               # show

`commit` goes through `running.py`, which saves the table (`transactions.py`), sets its alarm and
marks its messages out of date (`messages.py`). Each message then asks `views/pages.py` for its
screen, and `bot/delivery` words and sends that.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from bot.delivery.clock import now
from bot.delivery.request import Request
from bot.games.scene import Panel
from bot.games.view import GameView
from bot.tables.messages import TableMessages, view_of
from bot.tables.services import TableServices
from bot.tables.transactions import TableGoneError
from bot.tables.views import threads
from bot.ui.advice import with_advice
from bot.ui.question import SURE, Asked, Question
from bot.ui.reply import button_id
from cards import CardsError
from cards.tables.errors import NoSeatError, RepeatedMoveError
from cards.tables.table import Table
from cards.words import NOTHING, Message

T = TypeVar("T")


class Press:
    """One press, and the table as it found it."""

    def __init__(self, to: Request[TableServices], messages: TableMessages) -> None:
        self._to, self._messages, self._loaded, self._at = to, messages, messages.stored, now()
        self.who, self.rng = to.person.id, to.services.tables.rng
        # A press can come before an outage has been given back, and must not count it as played.
        running = to.services.tables.alarms.running
        self.table = self._loaded.as_of(self._at) if running else self._loaded.table

    @property
    def view(self) -> GameView:
        """What the presser may see of the table."""
        return view_of(self._loaded, self.who)

    @property
    def panel(self) -> Panel:
        """The page that was pressed, without any refusal or question that was on it."""
        panel = self._messages.panel(self.who)
        if not panel or self._to.public_message:
            return Panel(moderator=self._to.moderates)
        return replace(panel, refusal=NOTHING, question=None)

    async def commit(self, table: Table) -> None:
        """Save the changed table. Everybody's messages follow."""
        await self._to.services.tables.commit(self._loaded, table, self._at)

    def redraw(self, panel: Panel | None = None) -> None:
        """Answer by redrawing the message that was pressed, at `panel` if it is a private one."""
        self._messages.redraw(self._to, panel or Panel())

    def show(self, panel: Panel) -> None:
        """Answer with the presser's private view, wherever they pressed."""
        self._messages.show_private(self._to, panel)

    async def offer_table(self, why: Message) -> None:
        """Offer the same game at another table, to somebody who has found no seat."""
        await self._to.defer()  # or the offer would become the message that `show` redraws
        await self._to.send(threads.offer_like(why, self._loaded.id), aside=True)

    def _asked(self, question: Question, target: str) -> Asked:
        back = button_id("cards", self._loaded.id)
        return question.asked(self._to.tapped, button_id(target, SURE), back)

    def ask(self, question: Question, target: str, panel: Panel) -> None:
        """Answer with a question. Its yes presses the button `target` again, with SURE added."""
        self.show(replace(panel, question=self._asked(question, target)))

    def ask_under_more(self, ask: Callable[[Table], Question | None], target: str) -> None:
        """The same, for a question that outlasts a turn. It is reworded as the table changes."""

        def wording(table: Table) -> Asked | None:
            question = ask(table)
            return self._asked(question, target) if question else None

        panel = Panel("more", question=wording(self.table), moderator=self._to.moderates)
        self._messages.keep_true(self.who, wording)
        self.show(panel)


@asynccontextmanager
async def pressing(to: Request[TableServices], table_id: str) -> AsyncIterator[Press]:
    """Load a table, and hold it for one press. A refusal is shown in the presser's private view."""
    tables = to.services.tables
    async with tables.lock(int(table_id)):
        messages = await tables.load_for(int(table_id), to.person.id)
        messages.pings.note_press(to.person.id)
        press = Press(to, messages)
        try:
            yield press
        except TableGoneError:
            raise
        except RepeatedMoveError:
            press.show(press.panel)
        except NoSeatError as error:
            await press.offer_table(error.message)
        except CardsError as error:
            press.show(replace(press.panel, refusal=with_advice(error)))


async def worked_out(to: Request[TableServices], job: Callable[[Random], T], seed: str) -> T:
    """Do slow work, such as a hint. Call it outside `pressing`, so that the table is not held.

    The same question has the same seed, so asking twice gives the same answer.
    """
    with to.services.questions.place_for(to.person.id):
        return await to.services.questions.run(partial(job, Random(seed)))
