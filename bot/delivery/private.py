"""Messages that one person sees, kept current.

Only an interaction's token can edit one. Each press on the message brings a new token, and when
the last is about to run out, the message says that it has stopped updating.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.delivery.failures import DISCORD_ERRORS, TOO_MANY_FOLLOWUPS, code_of, is_final
from bot.delivery.live import EDIT_SECONDS, TOKEN_SECONDS, LiveMessage
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.ui.reply import Reply

Page = TypeVar("Page")
OtherPage = TypeVar("OtherPage")
ClosingReply = Callable[[], Reply | None]
"""What replaces a view that can no longer be kept current. None if the view will stay true."""


class PrivateMessage(LiveMessage):
    """Discord rations edits through a token, but not the first answer to a press.

    So a press is not acknowledged while an edit is under way. It waits a moment for that edit, or
    cuts it short, and is then answered with the view itself.
    """

    _patience = 1

    def __init__(
        self,
        work: BackgroundWork,
        render: Callable[[], Awaitable[Reply]],
        closing_reply: ClosingReply,
        message: int,
    ) -> None:
        super().__init__(work, message)
        self.open = True
        self._render, self._closing_reply = render, closing_reply
        self._expiry: asyncio.TimerHandle | None = None
        self._moving = self._deleting = False
        self._sending_again = False
        self._deleted: set[int] = set()  # messages that it replaced, whose taps may still come
        self._rationed: asyncio.Timeout | None = None  # the time limit of an edit through a token

    def answers_for(self, pressed: int) -> bool:
        """Whether a press is on this view. One that is being sent has no id to tell by yet."""
        return self._sending_again or self.id in (pressed, 0) or pressed in self._deleted

    def take_over_from(self, other: "PrivateMessage") -> None:
        if other.open and other.id:
            self._deleted |= other._deleted | {other.id}
        other.delete()

    def show_instead(
        self, render: Callable[[], Awaitable[Reply]], closing_reply: ClosingReply
    ) -> None:
        """Become the view of something else."""
        self._render, self._closing_reply = render, closing_reply
        self.refresh()

    def move_down(self) -> None:
        """Send it again at the bottom of the chat."""
        self._moving = True
        self.refresh()

    def close(self) -> None:
        """Stop updating, with a last edit that says so."""
        self.open = False
        self._work.on_shutdown.discard(self.close)
        if self._expiry:
            self._expiry.cancel()
        self.refresh()

    def delete(self) -> None:
        self._deleting = True
        self.close()

    async def _bring_up_to_date(self, press: Responder | None) -> None:
        if self._deleting:
            token, self._editor = self._token, None
            if self.id:
                await _delete(token)
            if press:  # a newer view was asked for before this one was sent
                await press.leave_no_message()
            return
        if press and self._deleted and self.id not in (press.pressed, 0):
            # A press on a message that it replaced cannot edit this one, so it is sent anew.
            self._work.start(_delete(self._token))
            self._deleted.add(self.id)
            self.id = 0
        if press:  # first, so that a retry can answer it if drawing fails
            self._take_token(press)
        last = not self.open
        reply = self._closing_reply() if last else await self._render()
        if not reply or not self._editor:
            return
        try:
            await self._show(self._editor, reply)
        except DISCORD_ERRORS as error:
            if is_final(error):  # it was dismissed, or its token is dead
                self._editor = None
                self.close()
            raise
        if last:
            self._editor = self._shown = None  # nothing more will be sent, so free the memory

    def _take_token(self, press: Responder) -> None:
        self._editor = press
        if self._expiry:
            self._expiry.cancel()
        if self.open:
            self._expiry = asyncio.get_running_loop().call_later(TOKEN_SECONDS, self.close)
            self._work.on_shutdown.add(self.close)

    async def _show(self, token: Responder, reply: Reply) -> None:
        moving, self._moving = self._moving, False
        if not self.id:
            self.id = await token.send(reply)
        elif moving and (moved := await self._send_again(token, reply)):
            self._deleted.add(self.id)
            self.id = moved
        elif reply != self._shown:
            await self._edit(token, reply)
        self._shown = reply

    async def _send_again(self, token: Responder, reply: Reply) -> int | None:
        """The new message's id, or None if this token may send no more."""
        self._sending_again = True
        try:
            return await token.send_again(reply)
        except DISCORD_ERRORS as error:
            if code_of(error) != TOO_MANY_FOLLOWUPS:
                raise
            return None
        finally:
            self._sending_again = False

    async def _edit(self, token: Responder, reply: Reply) -> None:
        async with self._editing(EDIT_SECONDS) as limit:
            self._rationed = limit if token.answered else None
            try:
                await token.update(reply)
            finally:
                self._rationed = None

    def _give_up_edit(self) -> bool:
        if self._rationed and not self._rationed.expired():
            self._rationed.reschedule(asyncio.get_running_loop().time())
        return self._rationed is not None


async def _delete(token: Responder | None) -> None:
    if token:
        with suppress(*DISCORD_ERRORS):
            await token.delete()


class PrivateViews(Generic[Page]):
    """Each person's private view of one table or deck, and the page that they have open.

    A person has one view: opening it again deletes the earlier message.
    """

    def __init__(
        self,
        work: BackgroundWork,
        render: Callable[[int, Page], Awaitable[Reply]],
        closing_reply: ClosingReply,
    ) -> None:
        self._work, self._render, self._closing_reply = work, render, closing_reply
        self._messages: dict[int, PrivateMessage] = {}
        self._pages: dict[int, Page] = {}
        # By person: the message that `hand_over` gave away, to recognise a late tap on it.
        self._handed_over: WeakValueDictionary[int, PrivateMessage] = WeakValueDictionary()

    def page(self, who: int) -> Page | None:
        return self._pages.get(who)

    def is_open(self, who: int) -> bool:
        """Whether this person has a view that is being kept current."""
        return who in self._messages and self._messages[who].open

    def is_pressed(self, to: Responder) -> bool:
        """Whether this is a press on one of these views."""
        message = self._messages.get(to.interaction.user.id)
        return bool(message and to.pressed and message.id == to.pressed)

    def show(self, to: Responder, page: Page, in_place: bool = True) -> None:
        """Answer with the person's view. `in_place` lets it replace a pressed private message."""
        who = to.interaction.user.id
        pressed = to.pressed if in_place and not to.public_message else 0
        moved = self._handed_over.get(who)
        if pressed and moved and moved.open and moved.answers_for(pressed):
            moved.refresh(to)  # a late tap does not bring back what the message used to show
            return
        message = self._messages.get(who)
        same = message and pressed and message.answers_for(pressed)
        if not message or not same or not message.open:
            earlier, render = message, partial(self._render_for, who)
            message = PrivateMessage(self._work, render, self._closing_reply, pressed)
            if earlier and not same:
                message.take_over_from(earlier)
        self._messages[who], self._pages[who] = message, page
        message.refresh(to)

    def refresh(self, turn_page: Callable[[int, Page], Page] = lambda _, page: page) -> None:
        """Redraw every view that is open. `turn_page` gives the page that each goes on with."""
        for who, message in list(self._messages.items()):
            if message.open:
                self._pages[who] = turn_page(who, self._pages[who])
                message.refresh()
            else:
                del self._messages[who], self._pages[who]

    def reword(self) -> None:
        for message in self._messages.values():
            message.reword()

    def hand_over(self, who: int, other: "PrivateViews[OtherPage]", page: OtherPage) -> bool:
        """Turn a person's view into one of something else. False if they have none that is open."""
        if other is self or not self.is_open(who):
            return False
        self._handed_over[who] = message = self._messages.pop(who)
        del self._pages[who]
        other._handed_over.pop(who, None)
        if earlier := other._messages.get(who):
            message.take_over_from(earlier)
        other._messages[who], other._pages[who] = message, page
        message.show_instead(partial(other._render_for, who), other._closing_reply)
        return True

    def move_down(self, only: int | None = None) -> None:
        """Send every open view, or one person's, again at the bottom of the chat."""
        for who, message in self._messages.items():
            if message.open and only in (None, who):
                message.move_down()

    def _render_for(self, who: int) -> Awaitable[Reply]:
        return self._render(who, self._pages[who])
