import asyncio
import logging
from collections.abc import Callable, Coroutine
from itertools import islice
from typing import Any

log = logging.getLogger(__name__)
_JOBS_A_PASS = 3  # with one, an overloaded bot redraws twice as late and answers no sooner


class Work:
    """The tasks in hand, which a shutdown waits for."""

    def __init__(self) -> None:
        self.stopping = False
        self.farewells: set[Callable[[], None]] = set()  # called when the bot is about to stop
        self._tasks: set[asyncio.Task[Any]] = set()
        self._line: dict[Callable[[], None], None] = {}  # a set that keeps its order

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        self.include(asyncio.create_task(job))

    def in_turn(self, job: Callable[[], None]) -> None:
        """Call `job` once, behind others like it. Only a few go in each pass of the event loop."""
        if not self._line:
            self.start(self._serve_line())
        self._line[job] = None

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

    async def _serve_line(self) -> None:
        while self._line:
            await asyncio.sleep(0)
            for job in list(islice(self._line, _JOBS_A_PASS)):
                del self._line[job]
                job()

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A bug in a background task", exc_info=error)
