"""What every change to a channel's deck does: load the mat, apply a rule, and commit."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from sqlite3 import Connection
from typing import Generic, TypeVar

from bot.store.channel import Channel
from bot.store.database import Database
from bot.store.decks import mats
from cards.tabletop import spare
from cards.tabletop.mat import Mat
from cards.tabletop.packs import STANDARD
from cards.tabletop.spare import Left

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Change(Generic[T]):
    """What was stored before, the mat after, and whatever else came of it."""

    channel: Channel
    before: mats.StoredMat
    mat: Mat
    result: T
    left: Left


class MatTransactions:
    """The base of those that apply the rules in `cards.tabletop` to a stored mat."""

    def __init__(self, database: Database, rng: Random) -> None:
        self._database, self._rng = database, rng

    async def _change(
        self, channel: Channel, work: Callable[[Connection, Mat], tuple[Mat, T]]
    ) -> Change[T]:
        """Store the mat that `work` makes. If it raises, nothing changes."""

        def transaction(db: Connection) -> Change[T]:
            before = self._load(db, channel)
            mat, result = work(db, before.mat)
            return self._saved(
                db, Change(channel, before, mat, result, Left(len(mat.layout.stock)))
            )

        return await self._database.run(transaction)

    async def _face_up(
        self,
        channel: Channel,
        own_deck: Callable[[Mat], bool],
        work: Callable[[Connection, Mat], tuple[Mat, T]],
    ) -> Change[T]:
        """As `_change`, but `work` deals from the spare deck unless `own_deck` allows the mat's."""

        def transaction(db: Connection) -> Change[T]:
            before = self._load(db, channel)
            dealt = spare.face_up(before.mat, partial(work, db), self._rng, own_deck(before.mat))
            return self._saved(db, Change(channel, before, *dealt))

        return await self._database.run(transaction)

    def _saved(self, db: Connection, change: Change[T]) -> Change[T]:
        """Only a move counts as using the deck. A lesser change, such as a pick, is just kept."""
        if change.mat.moves != change.before.mat.moves:
            mats.save(db, change.channel, change.mat, time.time())
        elif change.mat is not change.before.mat:
            mats.amend(db, change.channel, change.mat)
        return change

    def _load(self, db: Connection, channel: Channel) -> mats.StoredMat:
        return mats.load(db, channel) or mats.StoredMat(Mat.new(STANDARD, self._rng), None, 0)
