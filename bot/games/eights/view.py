"""A game of crazy eights."""

from functools import cached_property
from itertools import dropwhile

from bot.games.eights.picture import picture
from bot.games.eights.words import EightsRecord, events
from bot.games.matching import LABELS, MatchingView
from bot.ui.hand import in_rows
from bot.ui.reply import Button, Picture, Rows, Style
from bot.ui.words import in_signs, lines, on_button, suit_on_button
from cards.card import Card, Cards, Rank
from cards.games.eights.basics import SUITS, play
from cards.games.eights.rules import Eights
from cards.games.game import Move
from cards.games.matching import DRAW, KEEP, PASS
from cards.words import Message, just, say

_ALL_AS_BUTTONS = 10  # a larger hand has buttons only for what can be played


class EightsView(MatchingView[Eights]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def events(self, start: int) -> list[Message]:
        return events(self.game, self.names, start, self.scene.seat)

    def tip(self) -> Message:
        return say("The next player must follow your suit.") if self.scene.picked else super().tip()

    def result(self) -> Message:
        return lines(self.last_play(in_signs((self.game.top,))), EightsRecord(self.scene).result())

    def your_turn(self) -> Message:
        return say("**Your turn** to name a suit") if self.scene.picked else super().your_turn()

    def moves(self) -> Rows:
        """Draw keeps its place while it is off, so that a second tap on it does nothing."""
        game, scene = self.game, self.scene
        if game.over:
            return ()
        legal = self.legal
        stuck = Move(DRAW if game.can_draw else PASS)
        style: Style = "secondary" if self._playable else "success"
        last = (scene.move(LABELS[stuck.kind], stuck, style, enabled=stuck in legal),)
        buttons = list(map(self._button, self._offered))
        if Move(KEEP) in legal:
            buttons.append(scene.move(LABELS[KEEP], Move(KEEP), style))
        cards = in_rows(buttons)
        if not scene.picked:
            return *cards, last
        # The suits go above the eight, which stays under the finger that has just tapped it.
        (eight,) = scene.picked
        suits = tuple(scene.move(just(suit_on_button(suit)), play(eight, suit)) for suit in SUITS)
        return suits, *dropwhile(lambda row: self._button(eight) not in row, cards), last

    @property
    def pickable(self) -> Cards:
        """An eight is picked, and then played by the button of its suit."""
        return tuple(card for card in self._playable if self.game.names_suit(self.seat, card))

    @cached_property
    def _playable(self) -> Cards:
        return self.game.playable(self.seat) if self.seat in self.game.waiting else ()

    @property
    def _offered(self) -> Cards:
        """The cards that get a button, with those that can be played first."""
        hand, playable = self.game.hands[self.seat], self._playable
        if self.game.has_drawn and self.seat in self.game.waiting:
            return self.game.drawn
        if len(hand) <= _ALL_AS_BUTTONS:
            return (*playable, *(card for card in hand if card not in playable))
        # One eight is as good as another. With only one, no hand needs over three rows.
        eights = tuple(card for card in playable if card.rank is Rank.EIGHT)
        hinted = self.scene.panel.hint.move.cards if self.scene.panel.hint else ()
        return (
            *(card for card in playable if card not in eights),
            *(self.scene.picked or [card for card in hinted if card in eights] or eights[:1]),
        )

    def _button(self, card: Card) -> Button:
        if card in self.pickable:
            return self.scene.cards_to_pick((card,))[0]
        return self.scene.move(on_button(card), play(card), enabled=card in self._playable)
