"""A game of euchre."""

from bot.games.euchre.picture import picture
from bot.games.euchre.words import EuchreRecord
from bot.games.tricks.view import TrickView
from bot.ui.hand import in_rows
from bot.ui.reply import Button, Picture, Rows, Style, rows
from bot.ui.words import in_signs, suit_on_button
from cards.card import Cards, Suit
from cards.games.euchre.basics import ALONE, DISCARD, KITTY, MAKE, PASS, SWAP
from cards.games.euchre.rules import Euchre
from cards.games.game import SUIT_NAMES, Move
from cards.games.tricks.rules import PLAY
from cards.words import NOTHING, Message, just, say, say_as, sentences

_HANDS_WITH_TIPS = 3  # about the bowers, which cost a line of news


class EuchreView(TrickView[Euchre]):
    record = EuchreRecord

    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        game, news = self.game, super().news(since)
        if self.scene.seat is not None and self.seat not in game.playing and not game.over:
            news.append(say("Your partner is going alone, so you sit out."))
        return news

    def tip(self) -> Message:
        game = self.game
        if game.swappable(self.seat):
            return say("You may first swap 3 nines or tens for the 3 unseen cards.")
        if not game.made:
            return sentences(self._how_to_bid(), say("Alone, all 5 tricks score 4."))
        if game.hands_before >= _HANDS_WITH_TIPS:
            return NOTHING
        trumps = SUIT_NAMES[game.made]
        if jack := [card for card in game.hands[self.seat] if game.suit_of(card) is not card.suit]:
            return say(
                "Your {card} counts as {suit}: it is the second-best trump.",
                card=in_signs(jack),
                suit=trumps,
            )
        if game.made in (Suit.HEARTS, Suit.DIAMONDS):
            return say("Both red jacks (the bowers) are the top trumps, {suit} first.", suit=trumps)
        return say("Both black jacks (the bowers) are the top trumps, {suit} first.", suit=trumps)

    def your_turn(self) -> Message:
        if self.game.leader is not None:
            return super().your_turn()
        return say("**Your turn** to discard") if self.game.made else say("**Your turn** to bid")

    def their_turn(self, players: Message, count: int) -> Message:
        if self.game.leader is not None:
            return super().their_turn(players, count)
        if self.game.made:
            return say("{player} to discard", player=players)
        return say("{player} to bid", player=players)

    def moves_before_play(self) -> Rows:
        """Pass has the same place in both rounds, so that a second tap there names no suit."""
        game, scene = self.game, self.scene
        if game.made:
            # A card is picked first, so that a double tap on Pick it up throws none away.
            discard = scene.move_picked(say_as("move", "Discard"), DISCARD, enabled=True)
            cards = in_rows(scene.cards_to_pick(self.pickable))
            return (*cards, (discard,)) if cards else ()
        turned, no = game.turned_up[0].suit, self._bid(say_as("make no move", "Pass"), Move(PASS))
        if not game.turned_down:
            yes = say("Pick it up") if self.seat == game.dealer else say("Order it up")
            alone = self._bid(say("Go alone"), Move(MAKE[turned], ALONE), "primary")
            return (
                rows([no, self._bid(yes, Move(MAKE[turned]), "success"), alone]) + self._swapping()
            )
        signs = {MAKE[suit]: suit_on_button(suit) for suit in Suit if suit is not turned}
        return rows(
            [self._bid(say("{suit} alone", suit=signs[kind]), Move(kind, ALONE)) for kind in signs],
            [no, *(self._bid(just(signs[kind]), Move(kind)) for kind in signs)],
        )

    @property
    def pickable(self) -> Cards:
        game = self.game
        if len(low := game.swappable(self.seat)) > KITTY:
            return low
        discarding = game.made and game.leader is None and self.seat == game.dealer
        return game.hands[self.seat] if discarding else ()

    @property
    def most_picked(self) -> int:
        return 1 if self.game.made else KITTY

    def timed_out(self, kind: str) -> Message:
        if kind == SWAP:
            return say("Time ran out, so I swapped three cards and bid for you.")
        if kind == PLAY:
            return super().timed_out(kind)
        if kind == PASS:
            return say("Time ran out, so I passed for you.")
        if kind == DISCARD:
            return say("Time ran out, so I discarded for you.")
        return say(
            "Time ran out, so I made {suit} trumps for you.", suit=SUIT_NAMES[Suit[kind.upper()]]
        )

    def _swapping(self) -> Rows:
        """A hand with more than three low cards picks which of them go."""
        game, scene, label = self.game, self.scene, say("Swap 9s and 10s")
        on = self.seat in game.waiting
        if cards := scene.cards_to_pick(self.pickable, on):
            return rows(cards, [scene.move_picked(label, SWAP, on)])
        low = game.swappable(self.seat)
        return rows([self._bid(label, Move(SWAP, cards=low), "primary")]) if low else ()

    def _how_to_bid(self) -> Message:
        game, dealing = self.game, self.seat == self.game.dealer
        if game.stuck and dealing:
            return say("As dealer you must name other trumps.")
        if game.turned_down:
            return say("You may name other trumps, and then need 3 tricks.")
        suit = SUIT_NAMES[game.turned_up[0].suit]
        if game.only_alone(self.seat):
            return say("You may make {suit} trumps only alone.", suit=suit)
        if dealing:
            return say("Pick it up to make {suit} trumps, and need 3 tricks.", suit=suit)
        return say("Order it up: the dealer takes it, and {suit} are trumps.", suit=suit)

    def _bid(self, label: Message, move: Move, style: Style = "secondary") -> Button:
        allowed = self.seat in self.game.waiting and move in self.game.legal(self.seat)
        return self.scene.move(label, move, style, enabled=allowed)
