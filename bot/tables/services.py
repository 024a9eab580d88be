"""What this feature's commands are given at start-up."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.delivery.jobs import JobQueue
from bot.store.database import Database
from bot.tables.limits import ThreadLimit
from bot.tables.running import LiveTables


@dataclass(frozen=True, kw_only=True)
class TableServices:
    database: Database
    tables: LiveTables
    questions: JobQueue
    threads: ThreadLimit = field(default_factory=ThreadLimit)
    # By what was pressed. Each makes people who found no room share one new table.
    origin_locks: WeakValueDictionary[int, asyncio.Lock] = field(
        default_factory=WeakValueDictionary
    )
