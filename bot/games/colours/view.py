"""A game of Colours."""

from bot.games.colours.faces import colour_sign, in_signs
from bot.games.colours.picture import picture
from bot.games.colours.words import ColoursRecord, events
from bot.games.matching import LABELS, MatchingView
from bot.ui.hand import in_rows
from bot.ui.reply import Button, Choice, Menu, Picture, Rows, Style, button_id
from bot.ui.words import lines
from cards.games.colours.rules import CALL_LAST, CATCH, NAME, SUITS, SWAP, Colours
from cards.games.game import Move
from cards.games.matching import DRAW, KEEP, PASS, PLAY
from cards.pieces import Piece, Pieces
from cards.words import NOTHING, Message, joined, say

_CARD_BUTTONS = 10  # two rows. A hand with more faces has buttons only for what can be played.


def label(game: Colours, move: Move[Piece], names: list[str]) -> Message:
    """A move's name, on its button and in a hint."""
    if move.kind == PLAY:
        return in_signs(move.cards)
    if move.kind == NAME:
        return colour_sign(SUITS[move.amount])  # four names would not fit a row
    if move.kind == SWAP:
        return joined(" · ", (names[move.amount], game.counts[move.amount]))
    return say("Draw {count}", count=game.owed) if game.owed else LABELS[move.kind]


class ColoursView(MatchingView[Colours]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def events(self, start: int) -> list[Message]:
        return events(self.game, self.names, start)

    def tip(self) -> Message:
        game = self.game
        if CALL_LAST in game.calls(self.seat) and (game.choosing or game.playable(self.seat)):
            return say("Tap **Last card** as you go down to one.")
        return NOTHING if game.choosing else super().tip()

    def result(self) -> Message:
        return lines(self.last_play(self.game.top), ColoursRecord(self.scene).result())

    def your_turn(self) -> Message:
        if self.game.choosing == NAME:
            return say("**Your turn** to name a colour")
        return say("**Your turn** to swap hands") if self.game.choosing else super().your_turn()

    def interlude(self) -> Message:
        seat = self.game.exposed
        if seat is None or seat == self.scene.seat:
            return say("**Quick!** Tap **Last card**")
        return say("**Catch {player}!** One card, and no call", player=self.names[seat])

    def moves(self) -> Rows:
        """The last row never changes, so a late tap finds its own button or one that is off."""
        game, scene = self.game, self.scene
        stuck: Move[Piece] = Move(DRAW if game.can_draw or game.owed else PASS)
        words = label(game, stuck, self.names) if stuck in self.legal else LABELS[stuck.kind]
        style: Style = "success" if len(self.legal) == 1 else "secondary"
        last_card = scene.call(say("Last card"), CALL_LAST, "success")
        row = scene.move(words, stuck, style, stuck in self.legal), last_card, self._catch
        return *(self._choices() if self.legal and game.choosing else self._cards()), row

    def public_moves(self) -> Rows:
        return ((self._catch,),)

    @property
    def _catch(self) -> Button:
        return self.scene.call(say("Catch"), Move(CATCH, self.game.open_play))

    def _button(self, move: Move[Piece]) -> Button:
        words = label(self.game, move, self.names)
        return self.scene.move(words, move, enabled=move in self.legal)

    def _choices(self) -> Rows:
        """The colours or hands to choose, above the card just played, clear of a second tap."""
        played = (self._button(Move(PLAY, cards=(self.game.top,))),)
        if self.game.choosing == NAME or len(self.legal) <= 2:
            return tuple(map(self._button, self.legal)), played
        choices = (Choice(label(self.game, m, self.names), str(m.amount)) for m in self.legal)
        target = button_id("choose", self.scene.id, self.scene.decision, SWAP)
        return ((Menu(say("Swap hands with…"), target, tuple(choices)),),)

    def _cards(self) -> Rows:
        game = self.game
        if self.legal and game.has_drawn:
            drawn = self._button(Move(PLAY, cards=game.drawn))
            style: Style = "secondary" if drawn.enabled else "success"
            return ((drawn, self.scene.move(LABELS[KEEP], Move(KEEP), style)),)
        if len(hand := _one_of_each(game.hands[self.seat])) <= _CARD_BUTTONS:
            return in_rows([self._button(Move(PLAY, cards=(card,))) for card in hand])
        plays = [move for move in self.legal if move.kind == PLAY and move.cards[0] in hand]
        return self.scene.moves_in_rows(plays, lambda move: in_signs(move.cards), most=2)


def _one_of_each(hand: Pieces) -> Pieces:
    """The first card with each face."""
    return tuple(card for at, card in enumerate(hand) if not at or card.face != hand[at - 1].face)
