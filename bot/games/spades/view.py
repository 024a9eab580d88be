"""A game of spades."""

from bot.games.spades.picture import picture
from bot.games.spades.words import SpadesRecord
from bot.games.tricks.view import TrickView
from bot.ui.hand import in_rows
from bot.ui.question import Question
from bot.ui.reply import Picture, Rows, Style, rows
from cards.games.game import Move
from cards.games.spades.basics import BID, BLIND, LOOK, NIL
from cards.games.spades.rules import Spades
from cards.words import NOTHING, Message, just, say

_RARE_BID = 10  # one so high is probably a slip of the finger


class SpadesView(TrickView[Spades]):
    record = SpadesRecord

    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def tip(self) -> Message:
        game = self.game
        if game.blind_bidder is not None:
            return say("Blind nil: take no trick, unseen, to win 200 or else lose 200.")
        if self.seat not in game.bids:
            if game.least_bid(game.bids.get(self.seat ^ 2)) > game.allowed_bids[0]:
                return say("Your side must bid at least 4.")
            if NIL in game.allowed_bids:
                return say("How many tricks will you take? Nil is none.")
            return say("How many tricks will you take?")
        begun = game.sheet or game.finished
        return super().tip() or (NOTHING if begun else say("10 extra tricks (bags) cost 100."))

    def your_turn(self) -> Message:
        return say("**Your turn** to bid") if self.game.leader is None else super().your_turn()

    def their_turn(self, players: Message, count: int) -> Message:
        if self.game.blind_bidder is not None:
            return say("{player} may bid blind nil", player=players)
        if self.game.leader is None:
            return say("{player} to bid", player=players)
        return super().their_turn(players, count)

    def moves_before_play(self) -> Rows:
        game, scene = self.game, self.scene
        if game.blind_bidder is not None:
            look = scene.move(say("See my cards"), Move(LOOK), "success")
            blind = scene.move(say("Blind nil"), Move(BLIND), "danger")
            return rows([look, blind]) if self.seat == game.blind_bidder else ()
        # They are on before the viewer's turn, so that a view that has stopped updating can bid.
        to_bid, least = self.seat not in game.bids, game.least_bid(game.bids.get(self.seat ^ 2))
        style: Style = "success" if scene.mover else "secondary"
        labels = {n: say("Nil") if n == NIL else just(n) for n in game.allowed_bids}
        return in_rows(
            [scene.move(labels[n], Move(BID, n), style, to_bid and n >= least) for n in labels]
        )

    def question(self, move: Move) -> Question | None:
        if move.kind == BLIND:
            text = say("Bid blind nil? If you take a trick, your side loses 200.")
            return Question(text, say("Bid blind nil"))
        if move.kind != BID or (bid := move.amount) < _RARE_BID:
            return None
        cost = self.game.contract_points(self.game.contract(self.game.side(self.seat)) + bid)
        text = say(
            "Bid {tricks}? If your side falls short, it loses {cost}.", tricks=bid, cost=cost
        )
        return Question(text, say("Bid {tricks}", tricks=bid))

    def timed_out(self, kind: str) -> Message:
        if kind == LOOK:
            return say("Time ran out, so you did not bid blind nil.")
        return say("Time ran out, so I bid for you.") if kind == BID else super().timed_out(kind)
