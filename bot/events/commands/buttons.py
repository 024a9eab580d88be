"""An event's buttons. Each answers with the presser's own page of it, or with a table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Request
from bot.events.commands.event import read_time
from bot.events.live import LiveEvent
from bot.events.services import EventServices
from bot.events.transactions import EventGoneError
from bot.events.views import notices, questions
from bot.events.views.private import Page
from bot.ui.question import SURE, Question
from bot.ui.reply import button_id
from cards import CardsError
from cards.events import entries, running, times
from cards.events.event import Event


class Press:
    """One press on an event's button."""

    def __init__(self, to: Request[EventServices], live: LiveEvent) -> None:
        self._to, self.live, self.who = to, live, to.person.id

    @property
    def event(self) -> Event:
        return self.live.event

    def show(self, page: Page | None = None) -> None:
        page = replace(page or Page(), moderator=self._to.moderates)
        self.live.messages.show_page(self._to, page)

    def ask(self, question: Question, handler: str, *arguments: object) -> None:
        """Answer with a question. Its yes calls `handler` with these arguments, and SURE."""
        yes = button_id(handler, self.live.id, *arguments, SURE)
        no = button_id("event", self.live.id)
        self.show(Page(question=question.asked(self._to.tapped, yes, no)))

    def controlled(self, action: Callable[[Event], Event]) -> Callable[[Event], Event]:
        """The action, refused unless the presser may use the organiser's controls."""
        who, moderator = self.who, self._to.moderates

        def checked(event: Event) -> Event:
            entries.check_control(event, who, moderator)
            return action(event)

        return checked

    async def control(
        self,
        action: Callable[[Event], Event],
        sure: str,
        question: Question,
        handler: str,
        *arguments: object,
    ) -> None:
        """Use an organiser's control if they are `sure`. Otherwise try it out, and then `ask`."""
        if sure:
            await self.live.change(self.controlled(action))
            self.show()
        else:
            self.controlled(action)(self.event)
            self.ask(question, handler, *arguments)


@asynccontextmanager
async def pressing(to: Request[EventServices], event_id: str) -> AsyncIterator[Press]:
    """Load an event of this server. A refusal is shown on the presser's page."""
    live = await to.services.events.load(int(event_id))
    if live.messages.stored.channel.owner != to.channel.owner:
        raise EventGoneError(notices.GONE)
    press = Press(to, live)
    try:
        yield press
    except EventGoneError:
        raise
    except CardsError as error:
        press.show(Page(refusal=error.message))


# Anybody


async def own_page(to: Request[EventServices], event_id: Number) -> None:
    async with pressing(to, event_id) as press:
        press.show()


async def enter(to: Request[EventServices], event_id: Number) -> None:
    async with pressing(to, event_id) as press:
        await press.live.change(partial(entries.join, person=to.person))
        press.show()


async def withdraw(to: Request[EventServices], event_id: Number, sure: str = "") -> None:
    async with pressing(to, event_id) as press:
        action = partial(entries.withdraw, who=press.who)
        if press.event.started and not sure:
            action(press.event)  # so that nobody is asked about what would then be refused
            press.ask(questions.before_withdrawing(press.event, press.who), "withdraw")
        else:
            await press.live.change(action)
            press.show()


async def partner(to: Request[EventServices], event_id: Number, whom: Number = "0") -> None:
    async with pressing(to, event_id) as press:
        await press.live.change(partial(entries.ask_for_partner, who=press.who, partner=int(whom)))
        press.show()


async def my_table(to: Request[EventServices], event_id: Number) -> None:
    async with pressing(to, event_id) as press:
        if (entrant := press.event.entrant(press.who)) and entrant.away:
            await press.live.change(partial(entries.here, who=press.who))
        if table_id := running.seating(press.event).get(press.who):
            press.live.messages.show_table(to, await to.services.tables.load(table_id))
        else:
            press.show()


async def watch(to: Request[EventServices], event_id: Number, *picked: Number) -> None:
    """With one table there is nothing to choose. `picked` is a menu's number, then a table."""
    async with pressing(to, event_id) as press:
        playing = list(running.demands(press.event))
        chosen = [int(table) for table in picked[1:]] or playing
        if len(chosen) == 1 and chosen[0] in playing:
            press.live.messages.show_table(to, await to.services.tables.load(chosen[0]))
        else:
            press.show(Page("watch"))


async def standings(to: Request[EventServices], event_id: Number, part: Number = "0") -> None:
    async with pressing(to, event_id) as press:
        press.show(Page("standings", part=max(0, int(part))))


# The organiser, or a moderator


async def start_now(to: Request[EventServices], event_id: Number, sure: str = "") -> None:
    async with pressing(to, event_id) as press:
        action = partial(entries.start_now, now=now(), rng=to.services.tables.rng)
        await press.control(action, sure, questions.before_starting(press.event), "begin")


async def cancel(to: Request[EventServices], event_id: Number, sure: str = "") -> None:
    async with pressing(to, event_id) as press:
        action = partial(entries.cancel, by=press.who)
        await press.control(action, sure, questions.before_cancelling(press.event), "cancel")


async def remove(
    to: Request[EventServices], event_id: Number, whom: Number, sure: str = ""
) -> None:
    async with pressing(to, event_id) as press:
        action = partial(entries.remove, who=int(whom), by=press.who)
        await press.control(
            action, sure, questions.before_removing(press.event, int(whom)), "bar", whom
        )


async def ask_time(to: Request[EventServices], event_id: Number) -> None:
    # A form must be the first answer, so the database is not asked until it comes back.
    await to.ask(questions.new_time(int(event_id)))


async def time_typed(to: Request[EventServices], event_id: Number, typed: str) -> None:
    async with pressing(to, event_id) as press:
        # Tried out first, so that somebody who would be refused costs no worker's time.
        press.controlled(partial(entries.move, start=0))(press.event)
        moments, zone = await read_time(to, typed[: times.LONGEST])
        if len(moments) == 1:
            await _move(press, moments[0])
        else:
            press.show(Page(question=questions.which_time(press.live.id, moments, zone)))


async def time_chosen(to: Request[EventServices], event_id: Number, start: Number) -> None:
    async with pressing(to, event_id) as press:
        await _move(press, *times.possible([int(start)], now()))


async def _move(press: Press, start: float) -> None:
    await press.live.change(press.controlled(partial(entries.move, start=start)))
    press.show()
    if start - now() > running.REMINDER_SECONDS:  # or else the reminder tells them
        words = partial(notices.moved, press.live.id, press.event)
        press.live.messages.ping_entrants(f"moved {start}", words)


BUTTONS: Buttons = {
    "event": own_page,
    "enter": enter,
    "withdraw": withdraw,
    "partner": partner,
    "mytable": my_table,
    "watch": watch,
    "standings": standings,
    "begin": start_now,
    "cancel": cancel,
    "bar": remove,
    "retime": ask_time,
    "retimed": time_typed,
    "startat": time_chosen,
}
