import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Work:
    """The tasks in hand, which a shutdown waits for."""

    def __init__(self) -> None:
        self.stopping = False
        self.farewells: set[Callable[[], None]] = set()  # called when the bot is about to stop
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        self.include(asyncio.create_task(job))

    def include(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._done)

    async def finish(self, seconds: float) -> None:
        self.stopping = True
        for farewell in list(self.farewells):
            farewell()
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            log.warning("Stopping with %d replies unsent", len(self._tasks))

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A bug in a background task", exc_info=error)
