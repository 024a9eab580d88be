"""The channel's deck."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Connection

from bot.store import decks
from bot.store.database import Database
from bot.store.decks import Place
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

    async def deal(self, place: Place, hands: int) -> list[Deal]:
        def work(db: Connection) -> list[Deal]:
            deals = list(deal_in_turn(self._load(db, place), hands, self._rng))
            decks.save(db, place, deals[-1].rest)
            return deals

        return await self._database.run(work)

    async def deal_round(
        self, place: Place, players: Sequence[int], round_id: int, face_down: bool
    ) -> tuple[Deal, Round]:
        def work(db: Connection) -> tuple[Deal, Round]:
            dealt = deal(self._load(db, place), self._rng, len(players))
            hands = zip(players, dealt.hands, strict=True)
            held = Round(tuple(Holding(*hand, not face_down) for hand in hands), HAND_SIZE, True)
            decks.save(db, place, dealt.rest)
            if face_down:
                decks.save_round(db, place, round_id, held)
            return dealt, held

        return await self._database.run(work)

    async def draw(
        self, place: Place, count: int, who: int, round_id: int, face_down: bool
    ) -> tuple[Round, int]:
        """The cards drawn, and how many are left."""

        def work(db: Connection) -> tuple[Round, int]:
            deck = self._load(db, place)
            if count > len(deck):
                left = counted(len(deck), "card")
                raise TooFewCardsError(f"The deck has {left} left, so you cannot draw {count:,}.")
            cards, rest = deck.draw(count)
            held = Round((Holding(who, cards, not face_down),), count, scored=False)
            decks.save(db, place, rest)
            if face_down:
                decks.save_round(db, place, round_id, held)
            return held, len(rest)

        return await self._database.run(work)

    async def left(self, place: Place) -> int:
        return await self._database.run(lambda db: len(self._load(db, place)))

    async def shuffle(self, place: Place) -> None:
        await self._database.run(lambda db: decks.save(db, place, Deck().shuffled(self._rng)))

    async def cards_of(self, round_id: int, who: int) -> tuple[Cards, bool]:
        """A player's own cards in a round, and whether they are a poker hand."""
        held = await self._database.run(lambda db: _round(db, round_id))
        return held.own(who).cards, held.scored

    async def show(self, place: Place, round_id: int, who: int) -> Round:
        def work(db: Connection) -> Round:
            held = _round(db, round_id).show(who)
            decks.save_round(db, place, round_id, held)
            return held

        return await self._database.run(work)

    def _load(self, db: Connection, place: Place) -> Deck:
        deck = decks.load(db, place)
        return Deck().shuffled(self._rng) if deck is None else deck


def _round(db: Connection, round_id: int) -> Round:
    if held := decks.load_round(db, round_id):
        return held
    raise CardsError("Those cards are no longer stored. Deal again with /deal.")
