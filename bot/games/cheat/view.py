"""A game of Cheat."""

from dataclasses import replace

from bot.games.cheat.picture import picture
from bot.games.cheat.words import CheatRecord, events
from bot.games.dealt_out import DealtOutView, set_label, with_last
from bot.ui.reply import Button, Picture, Rows
from bot.ui.words import in_signs, lines
from cards.card import Cards, Rank
from cards.games.cheat.rules import ACCEPT, CHEAT, LAY, MOST_CLAIMS, MOST_LAID, TAKE, Cheat
from cards.games.game import Move
from cards.poker.words import plural
from cards.words import Message, listed, say, say_as, say_n

CALL, LET_STAND = say_as("a call", "Cheat!"), say("Let it stand")


class CheatView(DealtOutView[Cheat]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        """A verdict goes once there is a new claim, or it would seem to be about that one."""
        if self._learning:
            return []  # the one line is the tip's, and the picture has the claim
        game = self.game
        settled = (at + 1 for at, event in enumerate(game.log[:-1]) if event.kind == TAKE)
        told = events(game, self.names, max([since or 0, *settled]))
        left = MOST_CLAIMS - game.claims_made
        if 0 < left <= len(Rank):
            warning = say_n(
                "{n} claim left, then the fewest cards win",
                "{n} claims left, then the fewest cards win",
                left,
            )
            told.insert(-1, warning)
        return told

    def tip(self) -> Message:
        if not self.pickable:
            return self.game.what_to_do(self.seat)
        if self.game.honest_cards(self.seat):
            return say("Tap a rank once for each card, up to four.")
        return say("You must bluff. Tap a rank for each card.")

    def result(self) -> Message:
        called = self.game.claims()[-1].caller is not None
        call = events(self.game, self.names)[-2:] if called else []
        return lines(*call, CheatRecord(self.scene).result())

    def your_turn(self) -> Message:
        if self.game.ending:
            return say("**Your turn** to decide")
        return say("**Your turn**: {ranks}", ranks=self._ranks)

    def their_turn(self, players: Message, count: int) -> Message:
        if self.game.ending:
            return super().their_turn(players, count)
        return say("{player} to claim {ranks}", player=players, ranks=self._ranks)

    def interlude(self) -> Message:
        if (seat := self.game.log[-1].seat) == self.scene.seat:
            return say("Will anybody call you?")
        return say("Do you believe **{player}**?", player=self.names[seat])

    def moves(self) -> Rows:
        """Cheat! always has the bottom row, and is off while cards are picked."""
        game, scene = self.game, self.scene
        if self.seat not in game.waiting:
            return ((self._call, *self._let_stand),)
        if game.ending:
            return ((self._call, scene.move(LET_STAND, Move(ACCEPT))),)
        if game.mid_turn:
            claims = (scene.move(plural(Rank(m.amount)), m) for m in game.legal(self.seat))
            return tuple(claims), (self._call, *self._let_stand)
        ranks, cards = self.rank_buttons(), scene.picked or game.honest_cards(self.seat)
        named = set_label(cards) if cards[1:] else in_signs(cards)  # "Play 4" might mean four cards
        words = say("Play {cards}", cards=named) if cards else say("Play")
        play = scene.move_picked(words, LAY, bool(cards))
        call = replace(self._call, enabled=False, style="secondary") if scene.picked else self._call
        return *with_last(ranks, play), (call, *self._let_stand)

    def public_moves(self) -> Rows:
        return ((self._call,),)

    @property
    def pickable(self) -> Cards:
        game = self.game
        lays = self.seat in game.waiting and not (game.ending or game.mid_turn)
        return game.hands[self.seat] if lays else ()

    @property
    def most_picked(self) -> int:
        return MOST_LAID

    def timed_out(self, kind: str) -> Message:
        return say("Time ran out, so I played for you.")

    @property
    def _learning(self) -> bool:
        """Whether the viewer is to lay cards, in their first turn."""
        scene = self.scene
        if scene.seat is None or scene.deal.number > 1 or not self.pickable:
            return False
        return all(claim.seat != scene.seat for claim in self.game.claims())

    @property
    def _ranks(self) -> Message:
        return listed(map(plural, self.game.claimable), "or")

    @property
    def _call(self) -> Button:
        return self.scene.call(CALL, Move(CHEAT, self.game.open_play))

    @property
    def _let_stand(self) -> list[Button]:
        """Only a lone person may cut short the time for calling."""
        scene, game = self.scene, self.game
        play = scene.deal.number, game.open_play
        button = scene.button(LET_STAND, "stand", *play, enabled=game.paused)
        return [button] if scene.table.alone else []
