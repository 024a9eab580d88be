"""A game of hearts."""

from bot.games.hearts.picture import picture
from bot.games.hearts.words import HeartsRecord
from bot.games.tricks.view import TrickView
from bot.ui.hand import in_rows
from bot.ui.reply import Picture, Rows
from bot.ui.words import in_signs
from cards.card import Cards
from cards.games.hearts.basics import TO_PASS
from cards.games.hearts.rules import PASS, Hearts
from cards.games.tricks.rules import SEATS
from cards.words import NOTHING, Message, say, say_n

_PASS_LABELS = {1: say("Pass left"), 2: say("Pass across"), 3: say("Pass right")}


class HeartsView(TrickView[Hearts]):
    record = HeartsRecord

    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        """What was received is told until the viewer has played."""
        game, seat = self.game, self.scene.seat
        if seat is not None and (cards := game.received(seat)) and not game.played_by(seat):
            giver = self.names[(seat - game.passing_by) % SEATS]
            return [say("{player} passed you {cards}", player=giver, cards=in_signs(cards))]
        return [] if game.tricks and not game.finished else super().news(since)

    def tip(self) -> Message:
        game = self.game
        if self.pickable:
            taker = self.names[(self.seat + game.passing_by) % SEATS]
            return say("Pick 3 cards for {player}.", player=taker)
        begun = game.sheet or game.finished
        return super().tip() or (NOTHING if begun else say("Avoid hearts and the spade queen."))

    def your_turn(self) -> Message:
        return say("**Your turn** to pass") if self.game.to_pass else super().your_turn()

    def their_turn(self, players: Message, count: int) -> Message:
        if self.game.to_pass:
            return say_n("{players} to pass", "{players} to pass", count, players=players)
        return super().their_turn(players, count)

    def moves_before_play(self) -> Rows:
        game, scene, passing = self.game, self.scene, bool(self.pickable)
        dealt = game.in_order(game.hands[self.seat] + game.passed[self.seat])
        # Pass is on before three are picked, since a quick tap may come before the redraw.
        send = scene.move_picked(_PASS_LABELS[game.passing_by], PASS, passing)
        return *in_rows(scene.cards_to_pick(dealt, enabled=passing)), (send,)

    @property
    def pickable(self) -> Cards:
        return self.game.hands[self.seat] if self.seat in self.game.to_pass else ()

    @property
    def most_picked(self) -> int:
        return TO_PASS

    def timed_out(self, kind: str) -> Message:
        if kind == PASS:
            return say("Time ran out, so I passed three cards for you.")
        return super().timed_out(kind)
