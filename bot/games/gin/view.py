"""A game of gin rummy."""

from functools import cached_property

from bot.games.gin.picture import picture
from bot.games.gin.words import GinRecord, turns
from bot.games.view import GameView
from bot.ui.hand import in_rows
from bot.ui.question import Question
from bot.ui.reply import Button, Picture, Rows, rows
from bot.ui.words import in_signs, on_button
from cards.card import Card
from cards.games.game import Move
from cards.games.gin.basics import NEVER_DRAWN, Act
from cards.games.gin.masks import deadwood_after_discard, mask
from cards.games.gin.melds import best_melds
from cards.games.gin.rules import Gin
from cards.words import NOTHING, Message, say, say_as

LABELS: dict[str, Message] = {
    Act.PASS: say_as("make no move", "Pass"),
    Act.DRAW: say_as("move", "Draw"),
}
_FIRST_TURNS = (  # what a newcomer is told, a turn at a time
    say("A meld is 3 or more alike, or in a row in one suit. Deadwood is the points of the rest."),
    say("Knock to stop. Less deadwood wins."),
)


class GinView(GameView[Gin]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        log, seat = self.game.log, self.scene.seat
        if self._new_card:
            if log[-1].kind == Act.DRAW:
                return [say("You drew {cards}", cards=in_signs(log[-1].cards))]
            return [say("You took {cards}", cards=in_signs(log[-1].cards))]
        start = max((at + 1 for at, event in enumerate(log) if event.seat == seat), default=0)
        return turns(self.game, self.names, max(start, 1))  # the first upcard is in the picture

    def tip(self) -> Message:
        game = self.game
        if knock := self._knock:
            card = in_signs(knock.cards)
            if self._least:
                return say("Knock discards {card} and leaves {left}.", card=card, left=self._least)
            if game.big_gin:
                bonus = game.bonuses.big_gin
                return say("All 11 cards meld, for a bonus of {bonus}.", bonus=bonus)
            return say(
                "Gin discards {card}, for a bonus of {bonus}.", card=card, bonus=game.bonuses.gin
            )
        if game.stock_left <= NEVER_DRAWN + 2:
            return say("Nobody scores once the stock is down to 2.")
        turns = sum(e.kind == Act.DISCARD and e.seat == self.seat for e in game.log)
        return _FIRST_TURNS[turns] if not game.sheet and turns < len(_FIRST_TURNS) else NOTHING

    def result(self) -> Message:
        return GinRecord(self.scene).result()

    def your_turn(self) -> Message:
        if self.game.discarding:
            return say("**Your turn** to discard")
        if Act.PASS in (ways := self.game.ways_to_begin):
            return say("**Your turn** to take or pass")
        return (
            say("**Your turn** to draw or take")
            if Act.TAKE in ways
            else say("**Your turn** to draw")
        )

    def moves(self) -> Rows:
        """Ten cards, and under them Take, Draw, the new card and Knock.

        Nothing moves during a turn, so a double tap on Draw or Take discards nothing.
        """
        scene, game, new = self.scene, self.game, self._new_card
        if game.over:
            return ()
        ten = best_melds(tuple(card for card in game.hands[self.seat] if card is not new)).cards
        usable = list(game.deadwood_after(self.seat)) if new and scene.mover else []
        cards = scene.cards_to_play((*ten, new) if new else ten, Act.DISCARD, usable)
        third = [*self._beginning(), *cards[len(ten) :], self._knock_button()]
        return rows(*in_rows(cards[: len(ten)]), third)

    def question(self, move: Move) -> Question | None:
        """Nobody knocks, or goes past a gin or their last chance to knock, unawares."""
        game = self.game
        if move == self._knock and (left := self._least):
            text = say(
                "Discard {card} and end the hand with {left} deadwood?",
                card=in_signs(move.cards),
                left=left,
            )
            return Question(text, say("Yes, knock"))
        if move.kind == Act.DISCARD and self._knock:
            if not self._least:
                return Question(
                    say("You have **gin**. Discard and play on instead?"), say("Play on")
                )
            if game.stock_left == NEVER_DRAWN:
                return Question(
                    say("Unless you **knock** now, nobody scores."), say_as("move", "Discard")
                )
        if move.kind in LABELS and Act.TAKE in game.ways_to_begin:
            upcard, hand = game.pile[-1:], game.hands[self.seat]
            if not deadwood_after_discard(mask(hand + upcard), keeping=mask(upcard)):
                text = say("Taking {card} gives you **gin**. Leave it?", card=in_signs(upcard))
                return Question(text, LABELS[move.kind])
        return None

    def timed_out(self, kind: str) -> Message:
        return {
            Act.PASS: say("Time ran out, so I passed for you."),
            Act.DRAW: say("Time ran out, so I drew for you."),
            Act.TAKE: say("Time ran out, so I took the upcard for you."),
            Act.DISCARD: say("Time ran out, so I discarded for you."),
            Act.KNOCK: say("Time ran out, so I knocked for you."),
        }[Act(kind)]

    @property
    def _new_card(self) -> Card | None:
        """The card that the viewer has just drawn or taken."""
        game = self.game
        return (
            game.log[-1].cards[0] if game.discarding and self.scene.seat in game.waiting else None
        )

    @cached_property
    def _knock(self) -> Move | None:
        return self.game.best_knock(self.seat)

    @property
    def _least(self) -> int:
        """The deadwood that the best discard leaves."""
        return min(self.game.deadwood_after(self.seat).values())

    def _knock_button(self) -> Button | None:
        if not self._knock or not self.scene.mover:
            return None
        label = say("Knock") if self._least else say_as("no deadwood", "Gin")
        return self.scene.move(label, self._knock, "danger")

    def _beginning(self) -> list[Button]:
        """Take and Draw keep the labels that they were tapped with, and so their widths."""
        scene, game = self.scene, self.game
        ways = game.ways_to_begin if scene.mover and not game.discarding else ()
        other = Act.PASS if Act.PASS in game.ways_to_begin else Act.DRAW
        take = say_as("move", "Take")
        if self.seat in game.waiting:
            upcard = game.log[-1].cards if game.log[-1].kind == Act.TAKE else game.pile[-1:]
            take = say("Take {card}", card=on_button(upcard[0]))
        return [
            scene.move(take, Move(Act.TAKE), enabled=Act.TAKE in ways),
            scene.move(LABELS[other], Move(other), enabled=other in ways),
        ]
