"""Transactions, on a thread of their own so that the event loop never waits on the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from bot.errors import SetupError, StoreUnavailableError
from bot.store import file

log = logging.getLogger(__name__)
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """Runs functions of a connection in the order that they arrive.

    Those that arrive during one commit are committed together, with one wait for the disk. Each
    has a savepoint, so one that raises is rolled back without the others.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._claim = file.claim(path)
        try:
            self._writer = file.Writer(path)
        except SetupError:
            self._claim.close()
            raise
        self._reader = file.reader(path)
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def run(self, work: Work[T]) -> T:
        """The result of `work`, once what it wrote is on the disk."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, future))
        if not self._committer or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return await future

    def peek(self, work: Work[T]) -> T:
        """Read what is committed, without waiting. It blocks the event loop, so it must be tiny."""
        try:
            return work(self._reader)
        except sqlite3.Error:
            raise StoreUnavailableError from None

    async def scrub(self) -> None:
        """Between two commits, empty the log that holds earlier copies of what was deleted."""
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.scrub)

    def close(self) -> None:
        """Wait for the commit in progress, and give up the file."""
        self._thread.shutdown()
        self._reader.close()  # first, since only a writer can remove the log
        self._writer.close()
        self._claim.close()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            outcomes = await loop.run_in_executor(self._thread, self._commit, [w for w, _ in batch])
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    def _commit(self, batch: list[Work[Any]]) -> list[Any]:
        try:
            with self._writer.transaction() as db:
                return [self._attempt(db, work) for work in batch]
        except sqlite3.Error as error:
            log.error("The database is unavailable: %s", error)
            return [StoreUnavailableError() for _ in batch]

    def _attempt(self, db: sqlite3.Connection, work: Work[Any]) -> Any:
        # Savepoints of one name stack up, and the commit releases them all.
        db.execute("SAVEPOINT work")
        try:
            return work(db)
        except sqlite3.OperationalError:
            raise  # SQLite may have rolled back the whole batch
        except Exception as error:
            db.execute("ROLLBACK TO work")
            return error
