"""A game of President."""

from bot.games.dealt_out import DealtOutView, set_label, with_last
from bot.games.president.picture import picture
from bot.games.president.words import PresidentRecord, events
from bot.ui.reply import Picture, Rows, Style
from cards.card import Cards
from cards.games.dealt_out import by_rank
from cards.games.game import Move
from cards.games.president.rules import GIVE, PASS, PLAY, President
from cards.words import NOTHING, Message, say, say_as, say_n

PASS_LABEL = say_as("make no move", "Pass")
_MOST_BUTTONS = 15


class PresidentView(DealtOutView[President]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        return events(self.game, self.names, since or 0)

    def tip(self) -> Message:
        return self.game.what_to_do(self.seat) if self._my_turn else NOTHING

    def result(self) -> Message:
        return PresidentRecord(self.scene).result()

    def your_turn(self) -> Message:
        if self.game.swapping:
            return say("**Your turn** to give")
        return super().your_turn() if self.game.to_beat else say("**Your turn** to lead")

    def their_turn(self, players: Message, count: int) -> Message:
        if not self.game.swapping:
            return super().their_turn(players, count)
        return say_n("{players} to give", "{players} to give", count, players=players)

    def moves(self) -> Rows:
        """Pass stays, turned off, wherever there is room, so that a second tap plays nothing."""
        game, scene = self.game, self.scene
        if game.swapping and self._my_turn:
            give = scene.move_picked(say("Give"), GIVE, len(scene.picked) == self.most_picked)
            return with_last(self.rank_buttons(), give)
        legal = game.legal(self.seat) if self._my_turn else []
        plays = [move for move in legal if move.kind == PLAY]
        if len(plays) < _MOST_BUTTONS:
            style: Style = "secondary" if plays else "success"
            passing = scene.move(PASS_LABEL, Move(PASS), style, Move(PASS) in legal)
            return with_last([scene.move(set_label(m.cards), m) for m in plays], passing)
        # Only a lead from a large hand has so many. Whole sets come first, and get the buttons.
        whole = by_rank(game.hands[self.seat]).values()
        plays.sort(key=lambda move: move.cards not in whole)
        return scene.moves_in_rows(plays, lambda move: set_label(move.cards), most=3)

    @property
    def pickable(self) -> Cards:
        return self.game.hands[self.seat] if self.game.swapping and self._my_turn else ()

    @property
    def most_picked(self) -> int:
        return self.game.owing[self.seat]

    def forced(self, kind: str) -> Message:
        if kind == PASS:
            return say("You could not beat that, so I passed for you.")
        return super().forced(kind)

    def timed_out(self, kind: str) -> Message:
        return {
            PLAY: say("Time ran out, so I played for you."),
            PASS: say("Time ran out, so I passed for you."),
        }.get(kind, super().timed_out(kind))

    @property
    def _my_turn(self) -> bool:
        return self.seat in self.game.waiting
