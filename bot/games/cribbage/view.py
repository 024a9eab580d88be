"""A game of cribbage."""

from bot.games.cribbage import words
from bot.games.cribbage.picture import picture
from bot.games.cribbage.teacher import reviewed
from bot.games.scored import side_names, signed
from bot.games.view import GameView
from bot.ui.reply import Button, Picture, Rows, rows
from bot.ui.words import labelled, lines
from cards.card import Cards
from cards.cribbage import pegging
from cards.games.cribbage.rules import Act, Crib
from cards.games.game import Event
from cards.words import NOTHING, Message, joined, say, say_n


class CribbageView(GameView[Crib]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        game, shows = self.game, self.game.shows
        if not game.starter:
            cut = say("{player} cut lowest, and deals", player=self.names[game.dealer])
            return [cut] if game.log else []
        if since is None or shows:
            # From one's own last choice, since it may have scored. A fourth card plays itself.
            me = self.scene.seat
            own = [at for at, e in enumerate(game.log) if e.kind == Act.PLAY and e.seat == me]
            since = max(own[: words.KEPT - 1], default=0)
        play = (event for event in game.log[since:] if event.kind not in (Act.CUT, *words.SHOWS))
        counted = (self._counted(s) for s in shows if s is shows[-1] or self._is_mine(s))
        return [*words.told(play, self.names), *counted]

    def tip(self) -> Message:
        if self.scene.deal.number > 1 or self.game.played[self.seat]:
            return NOTHING
        if self.game.starter:
            return say("The starter is part of every hand.")
        return say("The crib is an extra hand for the dealer.")

    def result(self) -> Message:
        """The picture has every hand and its points. This counts them, as far as there is room."""
        game = self.game
        # The Last hand page asks the teacher for the review, so it would be there twice.
        playing = self.scene.seat is not None and not self.scene.looking_back
        review = playing and reviewed(game, self.seat)
        if game.decided:
            last = next(event for event in reversed(game.log) if event.amount)
            (told,) = (
                [self._counted(last)] if last in game.shows else words.told([last], self.names)
            )
            won = say("The winning score: {score}", score=told)
            return lines(won, words.scores(game, self.names), review)
        shows = [show for show in game.shows if self._one_rival or self._is_mine(show)]
        shows = shows or [max(game.shows, key=lambda show: show.amount)]
        # Three full counts would not fit a phone, so then only the viewer's hand has its points.
        counted = (
            self._counted(s, brief=self._one_rival and (s.kind == Act.CRIB or s.seat != self.seat))
            for s in shows
        )
        return lines(self._pegged(), *counted, review)

    def your_turn(self) -> Message:
        game = self.game
        if game.starter:
            return super().your_turn() if game.pile else say("**Your turn** to lead")
        if game.owns_crib(self.seat):
            return say("**Your turn** to pick {count} for your crib", count=game.to_lay)
        return say("**Your turn** to pick {count} for their crib", count=game.to_lay)

    def their_turn(self, players: Message, count: int) -> Message:
        if not self.game.starter:
            return say_n("{players} to lay away", "{players} to lay away", count, players=players)
        if self.game.pile:
            return super().their_turn(players, count)
        return say("{player} to lead", player=players)

    def interlude(self) -> Message:
        return say("The show") if self._all_played else say("That ends the count")

    def moves(self) -> Rows:
        """Every card that was dealt keeps its place until the show."""
        scene, game = self.scene, self.game
        if game.over or self._all_played:
            return ()
        cards, laying = self._cards(), bool(self.pickable and scene.mover)
        # Lay away is on before enough are picked, since a quick tap may come before the redraw.
        return rows(
            cards[:3], cards[3:], [scene.move_picked(say("Lay away"), Act.LAY_AWAY, laying)]
        )

    @property
    def pickable(self) -> Cards:
        return () if self.game.laid[self.seat] else self.game.dealt(self.seat)

    @property
    def most_picked(self) -> int:
        return self.game.to_lay

    def timed_out(self, kind: str) -> Message:
        if kind == Act.LAY_AWAY:
            return say("Time ran out, so I laid away for you.")
        return say("Time ran out, so I played for you.")

    @property
    def _all_played(self) -> bool:
        return all(len(cards) == words.KEPT for cards in self.game.played)

    @property
    def _one_rival(self) -> bool:
        return self.scene.seat is not None and len(self.names) == 2

    def _pegged(self) -> Message:
        """The points that the picture's hands do not account for."""
        game = self.game
        play = [event for event in game.log if event.kind not in words.SHOWS]
        points = [signed(words.scored_by(game, side, play)) for side in range(len(game.front))]
        if self.scene.seat is not None and len(points) < len(self.names):
            side = game.side(self.seat)
            return say(
                "From the play: your side {ours}, theirs {theirs}",
                ours=points[side],
                theirs=points[1 - side],
            )
        each = (
            joined("\xa0", pair) for pair in zip(side_names(game, self.names), points, strict=True)
        )
        return say("From the play: {scores}", scores=joined(", ", each))

    def _is_mine(self, show: Event) -> bool:
        """Whether it is the viewer's hand, or the crib of their side."""
        if self.scene.seat is None:
            return False
        return self.game.owns_crib(self.seat) if show.kind == Act.CRIB else show.seat == self.seat

    def _counted(self, show: Event, brief: bool = False) -> Message:
        owner = words.owner(show, self.names)
        if self._is_mine(show):
            owner = say("Your crib") if show.kind == Act.CRIB else say("Your hand")
        elif self._one_rival:
            owner = say("Their crib") if show.kind == Act.CRIB else say("Their hand")
        count = words.in_brief if brief else words.itemised
        return labelled(owner, count(words.combos(show)))

    def _cards(self) -> list[Button]:
        scene, game, hand = self.scene, self.game, self.game.hands[self.seat]
        if self.pickable:
            return scene.cards_to_pick(self.pickable, enabled=bool(scene.mover))
        # Out of turn every card is on, so that a view that has stopped updating can still play.
        usable = pegging.playable(hand, game.pile) if scene.mover else hand
        return scene.cards_to_play(game.dealt(self.seat), Act.PLAY, usable)
