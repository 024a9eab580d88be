"""Tasks that run in the background."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from itertools import islice
from typing import Any

log = logging.getLogger(__name__)
# Queued redraws that start in each pass of the event loop. Fewer would answer presses no sooner.
_JOBS_A_PASS = 3


class BackgroundWork:
    """The tasks that are running. A shutdown waits for them, and their bugs are logged."""

    def __init__(self) -> None:
        self.stopping = False
        self.on_shutdown: set[Callable[[], None]] = set()  # called when the bot is about to stop
        self._tasks: set[asyncio.Task[Any]] = set()
        self._queue: dict[Callable[[], None], None] = {}  # a set that keeps its order

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        self.include(asyncio.create_task(job))

    def in_turn(self, job: Callable[[], None]) -> None:
        """Queue `job`, unless it is queued already.

        Only a few run in each pass of the event loop, so a long queue cannot hold up a press.
        """
        if not self._queue:
            self.start(self._serve_queue())
        self._queue[job] = None

    def include(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._done)

    async def finish(self, seconds: float) -> None:
        """Begin the shutdown, and wait up to this long for every task."""
        self.stopping = True
        for callback in list(self.on_shutdown):
            callback()
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            log.warning("Stopping with %d replies unsent", len(self._tasks))

    async def _serve_queue(self) -> None:
        while self._queue:
            await asyncio.sleep(0)
            for job in list(islice(self._queue, _JOBS_A_PASS)):
                del self._queue[job]
                job()

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A bug in a background task", exc_info=error)
