"""The fights of /initiative, which are dealt from a channel's deck."""

import time
from collections.abc import Sequence
from sqlite3 import Connection

from bot.deck.transactions.change import Change, MatTransactions
from bot.store.channel import Channel
from bot.store.decks.rounds import FIGHTS
from cards import CardsError
from cards.person import Person
from cards.tabletop import initiative
from cards.tabletop.initiative import Fight, Fighter, Order
from cards.tabletop.mat import Mat
from cards.words import say


def _free_for_fights(mat: Mat) -> bool:
    """During a game a fight uses the spare deck, since a joker would reshuffle the game's cards."""
    return not mat.in_game


def _after_round(fight: Fight, shown: int) -> Fight:
    """The stored fight may be a round behind: Discord can show a message and report a failure."""
    if fight.round > shown:
        raise CardsError(say("Round {n} has been dealt already.", n=shown + 1))
    return Fight(fight.fighters, shown)


class Fights(MatTransactions):
    async def next_round(
        self, channel: Channel, key: int, dealer: Person, after: Fight | int
    ) -> Change[Order]:
        """`after` is a new fight, or the number of the round whose Next round was pressed."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, Order]:
            fight = after if isinstance(after, Fight) else _after_round(FIGHTS.load(db, key), after)
            mat, order = initiative.next_round(mat, fight, dealer, self._rng)
            FIGHTS.save(db, channel, key, order.fight, time.time(), author=dealer.id)
            return mat, order

        return await self._face_up(channel, _free_for_fights, work)

    async def rewind(self, channel: Channel, key: int, order: Order) -> None:
        """Step a fight back after a round that failed to send, so that Next round works again."""
        fight = Fight(order.fight.fighters, order.fight.round - 1)
        await self._database.run(lambda db: FIGHTS.save(db, channel, key, fight, time.time()))

    async def fighters(self, key: int) -> tuple[Fighter, ...]:
        return (await self._database.run(lambda db: FIGHTS.load(db, key))).fighters

    async def add(
        self, channel: Channel, key: int, dealer: Person, newcomers: Sequence[Fighter]
    ) -> Change[Order]:
        def work(db: Connection, mat: Mat) -> tuple[Mat, Order]:
            mat, order = initiative.join(mat, FIGHTS.load(db, key), newcomers, dealer, self._rng)
            FIGHTS.save(db, channel, key, order.fight, time.time())
            return mat, order

        return await self._face_up(channel, _free_for_fights, work)

    async def remove(self, channel: Channel, key: int, names: Sequence[str]) -> None:
        def work(db: Connection) -> None:
            FIGHTS.save(db, channel, key, FIGHTS.load(db, key).without(names), time.time())

        await self._database.run(work)
