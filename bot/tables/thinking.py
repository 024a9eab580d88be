"""Works out computers' moves during their pauses, in a worker. Under load they think less."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from bot.delivery.work import BackgroundWork
from bot.delivery.workers import Resident, WorkerLostError
from cards.tables.due import Step
from cards.tables.formats.duplicate import Duplicate
from cards.tables.table import Table
from cards.tables.values import Thought

T = TypeVar("T")
FULL_EFFORT = 1.0  # of a computer that has the worker to itself
# Even the least search costs half as much as a full one, so no more than these fit in a pause.
_MOST_IN_THE_QUEUE = 4
_GIVES_WAY_SECONDS = 5  # the longest that a background job waits for a lull


class _Plan(NamedTuple):
    question: object
    thoughts: asyncio.Task[list[Thought]]


def _think(table: Table, seed: int, effort: float) -> list[Thought]:
    return table.think(Random(seed), effort)


def _may_skip_the_search(table: Table) -> bool:
    """The daily deal's computers, and moves that are made for people, always take their time."""
    return all(p.computer for p in table.moved_for) and not isinstance(table.format, Duplicate)


async def _by_rule_of_thumb(table: Table, seed: int) -> list[Thought]:
    """It takes about a millisecond, which is no more than handing it to the worker would."""
    return _think(table, seed, effort=0)


class Thinker:
    """With no `worker` it thinks on a thread, which a simulated Discord knows how to wait for.

    Nothing here is stored: after a restart, a move is simply worked out again.
    """

    def __init__(self, rng: Random, work: BackgroundWork, worker: Resident | None) -> None:
        self._rng, self._work, self._worker = rng, work, worker
        self._thread = ThreadPoolExecutor(1, "computer")
        self._plans: dict[int, _Plan] = {}  # by table
        self._busy: set[asyncio.Task[list[Thought]]] = set()  # the worker's queue
        self._background = asyncio.Lock()

    def look_ahead(self, table_id: int, table: Table) -> None:
        """Begin on a move as soon as it is due, so that its pause does not depend on the cards."""
        if (plan := self._plans.get(table_id)) and plan.question == table.question:
            return
        self.forget(table_id)
        due = table.due
        if due and due.step is Step.MOVE and table.needs_thought and not self._work.stopping:
            self._begin(table_id, table)

    def forget(self, table_id: int) -> None:
        self._plans.pop(table_id, None)

    async def thoughts(self, table_id: int, table: Table) -> list[Thought]:
        """The moves of the step that is due. They are usually ready."""
        plan = self._plans.get(table_id)
        if not plan or plan.question != table.question:
            plan = self._begin(table_id, table)
        try:
            return await plan.thoughts
        except Exception:
            self.forget(table_id)  # so that a bug is not the answer to every later try
            raise

    async def in_background(self, job: Callable[[], T]) -> T:
        """Run a `partial` of a top-level function, in a lull between tables' thoughts.

        Tables wait while it runs, so it should be no longer than one move.
        """
        async with self._background:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVES_WAY_SECONDS):
                    while self._busy:
                        await asyncio.wait(self._busy)
            return await self.run(job)

    def _begin(self, table_id: int, table: Table) -> _Plan:
        seed = self._rng.getrandbits(64)
        if len(self._busy) >= _MOST_IN_THE_QUEUE and _may_skip_the_search(table):
            task = asyncio.create_task(_by_rule_of_thumb(table, seed))
        else:
            effort = FULL_EFFORT / (len(self._busy) + len(table.moved_for))
            task = asyncio.create_task(self.run(partial(_think, table, seed, effort)))
            self._busy.add(task)
            task.add_done_callback(self._busy.discard)
        self._work.include(task)
        plan = self._plans[table_id] = _Plan(table.question, task)
        return plan

    async def run(self, job: Callable[[], T]) -> T:
        """Run it in its turn. If the worker dies, it is done here, with the same result."""
        if self._worker:
            with suppress(WorkerLostError):
                return await self._worker.run(job)
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)
