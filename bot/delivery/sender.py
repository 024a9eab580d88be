"""Keeps the edits of one message in order, and retries those that fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS, cause, is_final
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError

log = logging.getLogger(__name__)
RETRY_SECONDS = (2, 10, 30)


class Sender:
    """Runs `send` once at a time, and again if the message went out of date meanwhile.

    `send` must draw the newest state, so states that it has missed are skipped. It is given the
    latest press on the message, if there has been one since it last ran.
    """

    def __init__(
        self,
        work: BackgroundWork,
        send: Callable[[Responder | None], Awaitable[None]],
        patience: float = 0,
        give_up: Callable[[], bool] = lambda: False,
    ) -> None:
        """A press waits for a `send` that is under way until either is `patience` seconds old.

        Then `give_up` may end that `send`. If it returns False, the press is acknowledged instead.
        """
        self._work, self._send, self._patience, self._give_up = work, send, patience, give_up
        self._press: Responder | None = None
        self._stale = False
        self._failures = 0
        self._running = False  # a task has been started
        self._sending_since: float | None = None

    def refresh(self, press: Responder | None = None) -> None:
        """Mark the message out of date, and answer this press on it by redrawing it."""
        self._stale = True
        if not press:  # nobody is waiting for this one, so presses go first
            self._work.in_turn(self._start)
            return
        if self._press:
            self._work.start(self._press.defer())
        self._press = press
        if self._sending_since is None:
            self._start()
        elif (wait := min(self._sending_since, press.arrived) + self._patience - now()) > 0:
            asyncio.get_running_loop().call_later(wait, self._stop_waiting, press)
        else:
            self._stop_waiting(press)

    def _stop_waiting(self, press: Responder) -> None:
        if press is self._press and not self._give_up():
            self._work.start(press.defer())

    def _start(self) -> None:
        if self._stale and not self._running:
            self._running = True
            self._work.start(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._stale:
                press, self._press, self._stale = self._press, None, False
                self._sending_since = now()
                try:
                    await self._send(press)
                    self._failures = 0
                except (*DISCORD_ERRORS, StoreUnavailableError) as error:
                    log.warning("Could not bring a message up to date: %s", cause(error))
                    self._try_later(error)
                finally:
                    if press:
                        await press.defer()
        finally:
            self._running, self._sending_since = False, None

    def _try_later(self, error: Exception) -> None:
        if is_final(error) or self._stale or self._failures == len(RETRY_SECONDS):
            self._failures = 0
            return
        asyncio.get_running_loop().call_later(RETRY_SECONDS[self._failures], self.refresh)
        self._failures += 1
