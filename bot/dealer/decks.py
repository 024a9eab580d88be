"""The channel's deck."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Connection

from bot.store import decks
from bot.store.channel import Channel
from bot.store.database import Database
from cards import CardsError, Deck
from cards.card import Cards
from cards.deck import HAND_SIZE, Deal, deal, deal_in_turn
from cards.english import counted
from cards.rounds import Holding, Round


class TooFewCardsError(CardsError):
    pass


class Decks:
    def __init__(self, database: Database, rng: Random) -> None:
        self._database, self._rng = database, rng

    async def deal(self, channel: Channel, hands: int) -> list[Deal]:
        def work(db: Connection) -> list[Deal]:
            deals = list(deal_in_turn(self._load(db, channel), hands, self._rng))
            decks.save(db, channel, deals[-1].rest)
            return deals

        return await self._database.run(work)

    async def deal_round(
        self, channel: Channel, players: Sequence[int], round_id: int, face_down: bool
    ) -> tuple[Deal, Round]:
        def work(db: Connection) -> tuple[Deal, Round]:
            dealt = deal(self._load(db, channel), self._rng, len(players))
            hands = zip(players, dealt.hands, strict=True)
            held = Round(tuple(Holding(*hand, not face_down) for hand in hands), HAND_SIZE, True)
            decks.save(db, channel, dealt.rest)
            if face_down:
                decks.save_round(db, channel, round_id, held)
            return dealt, held

        return await self._database.run(work)

    async def draw(
        self, channel: Channel, count: int, who: int, round_id: int, face_down: bool
    ) -> tuple[Round, int]:
        """The cards drawn, and how many are left."""

        def work(db: Connection) -> tuple[Round, int]:
            deck = self._load(db, channel)
            if count > len(deck):
                left = counted(len(deck), "card")
                raise TooFewCardsError(f"The deck has {left} left, so you cannot draw {count:,}.")
            cards, rest = deck.draw(count)
            held = Round((Holding(who, cards, not face_down),), count, scored=False)
            decks.save(db, channel, rest)
            if face_down:
                decks.save_round(db, channel, round_id, held)
            return held, len(rest)

        return await self._database.run(work)

    async def left(self, channel: Channel) -> int:
        return await self._database.run(lambda db: len(self._load(db, channel)))

    async def shuffle(self, channel: Channel) -> None:
        await self._database.run(lambda db: decks.save(db, channel, Deck().shuffled(self._rng)))

    async def cards_of(self, round_id: int, who: int) -> tuple[Cards, bool]:
        """A player's own cards in a round, and whether they are a poker hand."""
        held = await self._database.run(lambda db: _round(db, round_id))
        return held.own(who).cards, held.scored

    async def show(self, channel: Channel, round_id: int, who: int) -> Round:
        def work(db: Connection) -> Round:
            held = _round(db, round_id).show(who)
            decks.save_round(db, channel, round_id, held)
            return held

        return await self._database.run(work)

    def _load(self, db: Connection, channel: Channel) -> Deck:
        deck = decks.load(db, channel)
        return Deck().shuffled(self._rng) if deck is None else deck


def _round(db: Connection, round_id: int) -> Round:
    if held := decks.load_round(db, round_id):
        return held
    raise CardsError("Those cards are no longer stored. Deal again with /deal.")
