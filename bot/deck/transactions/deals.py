"""Dealing and drawing from a channel's deck."""

import time
from sqlite3 import Connection

from bot.deck.transactions.change import Change, MatTransactions
from bot.store.channel import Channel
from bot.store.decks.rounds import ROUNDS
from cards.deck import HAND_SIZE
from cards.person import Person
from cards.tabletop import dealing, moves, spare
from cards.tabletop.dealing import DealtHand
from cards.tabletop.mat import Deal, Mat
from cards.tabletop.rounds import Round


class Deals(MatTransactions):
    async def deal_in_turn(
        self, channel: Channel, dealer: Person, hands: int, size: int
    ) -> Change[list[DealtHand]]:
        """Hands that are shown one after another, and go straight to the discards."""

        def own_deck(mat: Mat) -> bool:
            too_small = size == HAND_SIZE and mat.pack.size < size  # a plain /deal must always work
            return spare.can_give(mat, dealer.id, hands * size) and not too_small

        return await self._face_up(
            channel, own_deck, lambda _, mat: dealing.in_turn(mat, dealer, hands, size, self._rng)
        )

    async def draw_face_up(
        self, channel: Channel, player: Person, count: int
    ) -> Change[list[DealtHand]]:
        """Cards that nobody keeps. A draw past the end of the channel's deck is refused."""

        def own_deck(mat: Mat) -> bool:
            if mat.shuts_out(player.id):
                return False
            dealing.check_left(mat, count)
            return True

        return await self._face_up(
            channel, own_deck, lambda _, mat: dealing.in_turn(mat, player, 1, count, self._rng)
        )

    async def draw_face_down(
        self, channel: Channel, key: int, player: Person, count: int
    ) -> Change[Round]:
        """Draw into the hand, and store the draw under `key` so that it can be shown later."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, Round]:
            mat.check_player(player.id)
            dealing.check_left(mat, count)
            mat = moves.draw(mat, player, count)
            self._keep(db, channel, key, round_ := Round.of_draw(mat))
            return mat, round_

        return await self._change(channel, work)

    async def deal_face_up(self, channel: Channel, deal: Deal) -> Change[Round]:
        sizes = [deal.size] * len(deal.players)

        def work(_: Connection, mat: Mat) -> tuple[Mat, Round]:
            mat, hands = dealing.together(mat, deal.dealer, sizes, self._rng)
            return mat, Round.dealt(mat, deal.players, hands, face_down=False)

        return await self._face_up(
            channel, lambda mat: spare.can_give(mat, deal.dealer.id, sum(sizes)), work
        )

    async def deal_face_down(self, channel: Channel, deal: Deal) -> Change[Round | None]:
        """Deal, unless that would interrupt a game: then the result is None, and the deal waits."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, Round | None]:
            dealt, round_ = self._face_down(mat, deal)  # first, so that nobody is asked in vain
            if dealing.interrupts(mat, deal):
                return dealing.postpone(mat, deal), None
            self._keep(db, channel, deal.key, round_)
            return dealt, round_

        return await self._change(channel, work)

    async def deal_anyway(
        self, channel: Channel, who: int, key: int, seen: int
    ) -> Change[tuple[Deal, Round]]:
        """Make the deal that this person was asked about at move `seen`."""

        def work(db: Connection, mat: Mat) -> tuple[Mat, tuple[Deal, Round]]:
            deal = dealing.confirmed(mat, who, key, seen)
            mat, round_ = self._face_down(mat, deal)
            self._keep(db, channel, key, round_)
            return mat, (deal, round_)

        return await self._change(channel, work)

    async def cancel_deal(self, channel: Channel, who: int, key: int) -> None:
        """Drop the deal that this person was asked about."""
        await self._change(channel, lambda _, mat: (dealing.withdraw(mat, who, key), None))

    def _face_down(self, mat: Mat, deal: Deal) -> tuple[Mat, Round]:
        mat, hands = dealing.face_down(mat, deal, self._rng)
        return mat, Round.dealt(mat, deal.players, hands, face_down=True)

    def _keep(self, db: Connection, channel: Channel, key: int, round_: Round) -> None:
        """Store a round if it has buttons, as a round of five or a draw has."""
        if round_.dealer and not round_.over and (round_.scored or round_.drawn):
            ROUNDS.save(db, channel, key, round_, time.time(), author=round_.dealer.id)
