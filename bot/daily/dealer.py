"""Finds deals ahead of need, since one takes seconds of the computers' time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC
from functools import partial
from random import Random
from sqlite3 import Connection

from bot.daily import transactions
from bot.delivery.clock import now
from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError
from bot.store import daily
from bot.store.database import Database
from bot.tables.thinking import Thinker
from cards.daily.days import Day, games_from, today
from cards.daily.deals import Search

# The share of their usual search that the daily computers make. It is low, since they may not
# think less when the bot is busy: everybody must get the same replies.
EFFORT = 0.25
_SPARE = 2  # deals of each game, for newcomers
_SETTLING_SECONDS = 30  # after a start, which has work enough of its own
Run = Callable[[Callable[[], Search]], Awaitable[Search]]


def shortest(db: Connection, at: float) -> str | None:
    """The game with the fewest deals in stock. None if that is enough for all who play lately."""
    regulars, stock = daily.regulars(db, at), daily.in_stock(db)
    game = min(games_from(today(None, UTC, at)), key=lambda name: stock.get(name, 0))
    return game if stock.get(game, 0) < regulars + _SPARE else None


class Dealer:
    """Keeps the stock. A day takes its deal when first asked, so midnight starts no search."""

    def __init__(
        self,
        database: Database,
        work: BackgroundWork,
        thinker: Thinker,
        rng: Random,
        keeps_stock: bool,
    ) -> None:
        self._database, self._work, self._thinker, self._rng = database, work, thinker, rng
        self._awaited = asyncio.Lock()  # held during a search that somebody is waiting for
        self._keeps_stock, self._restocking = keeps_stock, False

    async def deal(self, owner: int, day: Day) -> None:
        """See that a day has its deal. If the stock has run out, this waits its turn to search."""
        take = partial(transactions.deal, owner=owner, day=day)
        if not await self._database.run(take):
            async with self._awaited:
                while not await self._database.run(take):
                    await self._find(day.course.rules.name, self._thinker.run)
        self.restock()

    def start(self) -> None:
        if self._keeps_stock:  # otherwise the playground would wait for this timer
            asyncio.get_running_loop().call_later(_SETTLING_SECONDS, self.restock)

    def restock(self) -> None:
        if self._keeps_stock and not self._restocking:
            self._restocking = True
            self._work.start(self._restock())

    async def _restock(self) -> None:
        try:
            with suppress(StoreUnavailableError):
                while game := await self._database.run(partial(shortest, at=now())):
                    await self._find(game, self._in_a_lull)
        finally:
            self._restocking = False

    async def _in_a_lull(self, job: Callable[[], Search]) -> Search:
        async with self._awaited:  # give way to any search that somebody is waiting for
            pass
        return await self._thinker.in_background(job)

    async def _find(self, game: str, run: Run) -> None:
        # The secret is the only source of the cards: no date or id goes into them.
        secret = f"{self._rng.getrandbits(128):x}"
        # Where no stock is kept, somebody always waits, so the computers go by rule of thumb.
        search = Search.of(game, secret, EFFORT if self._keeps_stock else 0)
        while not search.found:
            if self._work.stopping:
                raise StoreUnavailableError
            search = await run(partial(Search.advanced, search))
        await self._database.run(lambda db: daily.add_to_stock(db, search.deal))
