"""A private message that is kept current.

Only the token of an interaction can edit one, and a token lasts 15 minutes. Each press on the
message brings a new one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.delivery.failures import DISCORD_ERRORS, is_final
from bot.delivery.responder import Responder
from bot.delivery.sender import EDIT_SECONDS, Sender
from bot.delivery.work import Work
from bot.views.reply import Picture, Reply

OPEN_SECONDS = 14 * 60
Render = Callable[[], Awaitable[Reply]]
Parting = Callable[[], Reply | None]


class _Pane:
    """One message."""

    def __init__(self, work: Work, render: Render, parting: Parting, message: int | None) -> None:
        self.message = message  # None until it is sent
        self.open = True
        self.sinking = False
        self.sender = Sender(work, self._send)
        self._work, self._render, self._parting = work, render, parting
        self._via: Responder | None = None
        self._shown: Reply | None = None
        self._picture: Picture | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._unwanted = False

    def close(self) -> None:
        """Stop, with a last edit that says so."""
        self.open = False
        self._work.farewells.discard(self.close)
        if self._alarm:
            self._alarm.cancel()
        self.sender.refresh()

    def remove(self) -> None:
        self._unwanted = True
        self.close()

    async def _send(self, press: Responder | None) -> None:
        if self._unwanted:
            await self._delete()
            return
        reply = await self._render() if self.open else self._parting()
        if press:
            self._adopt(press)
        if not reply or not self._via:
            return
        try:
            await self._draw(self._via, reply)
        except DISCORD_ERRORS as error:
            if is_final(error):  # it was dismissed, or its token is dead
                self._via = None
                self.close()
            raise

    def _adopt(self, press: Responder) -> None:
        self._via = press
        if self._alarm:
            self._alarm.cancel()
        if self.open:
            self._alarm = asyncio.get_running_loop().call_later(OPEN_SECONDS, self.close)
            self._work.farewells.add(self.close)

    async def _draw(self, via: Responder, reply: Reply) -> None:
        sinking, self.sinking = self.sinking, False
        if reply == self._shown and not sinking:
            return
        picture, self._shown, self._picture = self._picture, None, None
        if self.message is None:
            self.message = await via.send(reply)
        elif sinking:
            self.message = await via.send_again(reply)
        else:
            async with asyncio.timeout(EDIT_SECONDS):
                await via.update(reply, picture)
        self._shown, self._picture = reply, reply.picture if via.attached else None

    async def _delete(self) -> None:
        via, self._via = self._via, None
        if via and self.message and not via.interaction.is_expired():
            with suppress(*DISCORD_ERRORS):
                await via.delete()


class Window:
    """One person's private view of something. Opening it again takes the earlier message away.

    `render` gives the newest state. `parting` replaces it when it can no longer be kept current,
    or gives None if what it shows will stay true.
    """

    def __init__(self, work: Work, render: Render, parting: Parting) -> None:
        self._work, self._render, self._parting = work, render, parting
        self._pane: _Pane | None = None

    @property
    def open(self) -> bool:
        return bool(self._pane and self._pane.open)

    @property
    def message(self) -> int | None:
        return self._pane.message if self._pane else None

    def show(self, to: Responder) -> None:
        """Answer with the view: in place if a private message was pressed, or else in a new one."""
        message, pane = to.interaction.message, self._pane
        pressed = message.id if message and not to.public_message else None
        same = pane and pressed and pane.message in (pressed, None)
        if not pane or not same or not pane.open:
            if pane and not same:
                pane.remove()
            pane = self._pane = _Pane(self._work, self._render, self._parting, pressed)
        pane.sender.refresh(to)

    def refresh(self) -> None:
        if self._pane and self._pane.open:
            self._pane.sender.refresh()

    def sink(self) -> None:
        """Bring it down to the bottom of the chat."""
        if self._pane and self._pane.open:
            self._pane.sinking = True
            self._pane.sender.refresh()
