"""Reading and shuffling a channel's deck, and the moves that its players make."""

import time
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from bot.deck.transactions.change import Change, MatTransactions
from bot.deck.transactions.library import pack_for
from bot.store.channel import Channel
from bot.store.decks import mats
from bot.store.decks.rounds import ROUNDS
from cards import CardsError
from cards.person import Person
from cards.tabletop import dealing, moves, rounds
from cards.tabletop.errors import OutsiderError
from cards.tabletop.mat import Mat, Verb
from cards.tabletop.packs import STANDARD, Pack, Pile
from cards.tabletop.rounds import Round

_ABANDONED_SECONDS = 30 * 60


def held_until(stored: mats.StoredMat, moderator: bool) -> float | None:
    """When somebody outside the game may end it with a shuffle, or None if they may now."""
    until = stored.touched + _ABANDONED_SECONDS
    return None if moderator or stored.mat.layout.played_out or until <= time.time() else until


class Decks(MatTransactions):
    async def look(self, channel: Channel) -> mats.StoredMat:
        """The mat as it is, or a new one that is not yet stored."""
        return await self._database.run(lambda db: self._load(db, channel))

    async def move(
        self,
        channel: Channel,
        player: Person,
        verb: Verb,
        seen: int,
        cards: Pile = (),
        to: Person | None = None,
    ) -> Change[None]:
        """A move that was offered at version `seen`, with `cards` or else the player's picks."""

        def work(_: Connection, mat: Mat) -> tuple[Mat, None]:
            mat.check_player(player.id)
            mat.check_current(player.id, verb, seen)
            chosen = cards or mat.picked_by(player.id)
            return moves.make(mat, player, verb, chosen, to, self._rng), None

        return await self._change(channel, work)

    async def pick(
        self, channel: Channel, who: int, since: int, add: Pile = (), drop: slice | Pile = ()
    ) -> Change[None]:
        """Change the picks in the hand dealt at move `since`. A slice is of the sorted hand."""

        def work(_: Connection, mat: Mat) -> tuple[Mat, None]:
            mat.check_hand(who, since)
            seat = mat.layout.seat_of(who)
            hand = [card.number for card in mat.pack.sorted(seat.hand if seat else ())]
            return moves.pick(mat, who, add, hand[drop] if isinstance(drop, slice) else drop), None

        return await self._change(channel, work)

    async def shuffle(
        self,
        channel: Channel,
        player: Person,
        deck: str | None,
        copies: int | None,
        agreed: int | None,
        moderator: bool,
    ) -> Change[Pack | None]:
        """Shuffle, unless other people have cards and the player has not `agreed` at some move.

        In that case the result is the pack that they must be asked about.
        """

        def work(db: Connection, mat: Mat) -> tuple[Mat, Pack | None]:
            pack = pack_for(db, channel.owner, mat.pack, deck, copies)
            if agreed is not None:
                mat.check_current(player.id, Verb.SHUFFLE, agreed)
            if mat.shuts_out(player.id) and held_until(self._load(db, channel), moderator):
                raise OutsiderError
            others = any(who.id != player.id for who in mat.layout.holders())
            if agreed is None and (others or mat.shuts_out(player.id)):
                return mat, pack
            return dealing.gather(mat, player, pack, self._rng), None

        return await self._change(channel, work)

    async def add_jokers(self, channel: Channel, player: Person) -> Change[None]:
        return await self._change(
            channel, lambda _, mat: (dealing.add_jokers(mat, player, self._rng), None)
        )

    async def deal_in(self, channel: Channel, player: Person, newcomer: Person) -> Change[None]:
        return await self._change(
            channel, lambda _, mat: (dealing.deal_in(mat, player, newcomer), None)
        )

    async def rewind(self, change: Change[Any]) -> bool:
        """Undo a change that nobody saw. False if another has followed it."""

        def work(_: Connection, mat: Mat) -> tuple[Mat, bool]:
            if (mat.moves, mat.spare) != (change.mat.moves, change.mat.spare):
                return mat, False
            if change.left.spare:
                return replace(mat, spare=change.before.mat.spare), True
            return mat.rewound_to(change.before.mat), True

        return (await self._change(change.channel, work)).result

    async def set_message(self, channel: Channel, message: int | None) -> None:
        """Store which message shows the mat."""

        def work(db: Connection) -> None:
            # Saving over a stored mat would record `channel.visitor`, who may have left since.
            if not mats.load(db, channel):
                mats.save(db, channel, Mat.new(STANDARD, self._rng), time.time())
            mats.set_message(db, channel, message)

        await self._database.run(work)

    async def show(
        self, channel: Channel, player: Person, seen: int, whole_hand: bool
    ) -> Change[int | None]:
        """Show cards. If that is a player's showdown in a round, the result is the round's key."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, int | None]:
            cards, seat = moves.to_show(mat, player, seen, whole_hand), mat.seat_for(player)
            if seat.round is None or seat.shown or set(cards) != set(seat.hand):
                return moves.show(mat, player, cards), None
            round_ = None
            with suppress(CardsError):  # the round may have ended, or be no longer stored
                mat, round_ = rounds.show(mat, ROUNDS.load(db, seat.round).on(mat), player)
            if not round_:
                return rounds.showdown(mat, player, cards), None
            ROUNDS.save(db, channel, seat.round, round_, time.time())
            return mat, seat.round

        return await self._change(channel, work)

    async def round(self, channel: Channel, key: int) -> Round:
        """A round as it stands now."""
        return await self._database.run(
            lambda db: ROUNDS.load(db, key).on(self._load(db, channel).mat)
        )

    async def in_round(
        self, channel: Channel, key: int, move: Callable[[Mat, Round], tuple[Mat, Round]]
    ) -> Change[Round]:
        """A change to a round, and perhaps to the mat."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, Round]:
            mat, round_ = move(mat, ROUNDS.load(db, key).on(mat))
            ROUNDS.save(db, channel, key, round_, time.time())
            return mat, round_

        return await self._change(channel, work)
