"""A round of blackjack."""

from bot.games.blackjack import words
from bot.games.blackjack.picture import picture
from bot.games.view import GameView
from bot.ui.question import Question
from bot.ui.reply import Button, Picture, Rows, Style, rows
from bot.ui.words import in_signs, lines, short_chips
from cards.games.blackjack.hands import total
from cards.games.blackjack.rules import Act, Blackjack, Phase
from cards.games.game import Move
from cards.words import NOTHING, Message, listed, ordinal, say, say_n, sentences

_STYLES: dict[str, Style] = {Act.HIT: "success", Act.STAND: "danger"}
_RASH_HIT = 17  # a hard total at which a hit is more likely a slip than a choice
_MOST_TOLD = 2  # other people's hands in a result. The picture has them all.


class BlackjackView(GameView[Blackjack]):
    """No player's cards are secret, so a whole round can be played from the table's message."""

    def picture(self) -> Picture:
        return picture(self.scene)

    def news(self, since: int | None = None) -> list[Message]:
        """Other people's bets, and the deal, are left to the picture."""
        game, seat = self.game, self.scene.seat
        if not game.under_way and seat is not None and seat not in game.to_bet:
            if own := game.hands[seat]:
                return [say("Your bet of {chips} stands for this hand.", chips=own[0].bet)]
            return [say("You have no bet this hand.")]
        news: list[Message] = []
        for event, told in zip(game.log, words.events(game, self.names), strict=True):
            if event.kind not in (Act.BET, Act.DEAL):
                news = [] if event.seat == seat else [*news, told]
        return news

    def tip(self) -> Message:
        game = self.game
        soft = game.under_way and total(game.in_hand(self.seat).cards).soft
        return say("Soft means that the ace is 11 or 1.") if soft else NOTHING

    def result(self) -> Message:
        game, seat = self.game, self.scene.seat
        summary = words.BlackjackRecord(self.scene).summary()
        if not game.dealer:
            return summary
        if seat is not None and game.hands[seat]:
            hands = [words.result(None, hand, game.dealer) for hand in game.hands[seat]]
        else:
            seats = zip(self.names, game.hands, strict=True)
            hands = [words.result(name, hand, game.dealer) for name, own in seats for hand in own]
            hands = hands if len(hands) <= _MOST_TOLD else [summary]
        cards, count = in_signs(game.dealer), words.counts(game.dealer)
        return lines(say("Dealer has {cards}: {total}", cards=cards, total=count), *hands)

    def your_turn(self) -> Message:
        if not self.game.under_way:
            return say("**Your turn** to bet")
        return self._with_all_in(say("**Your turn** on {hand}", hand=self._in_hand()))

    def their_turn(self, players: Message, count: int) -> Message:
        if not self.game.under_way:
            return say_n("{players} to bet", "{players} to bet", count, players=players)
        return self._with_all_in(
            say("{player} to play on {hand}", player=players, hand=self._in_hand())
        )

    def interlude(self) -> Message:
        return {
            Phase.PEEK: say("The dealer peeks for blackjack"),
            Phase.DEALER: say("The dealer plays"),
        }.get(self.game.phase, say("Dealing"))

    def moves(self) -> Rows:
        """The buttons stay while the dealer plays, since the next bets open at once."""
        plays = self._plays()
        if not self.game.under_way:  # in Split's place, so that the bottom row need not change
            plays[-1] = self.scene.move(say("No bet"), Move(Act.PASS), enabled=self._betting)
        return rows(plays, [self._again(), *self._other_bets()])

    def public_moves(self) -> Rows:
        scene = self.scene
        change = scene.button(say("Change bet"), "bets", enabled=self._betting)
        hint = scene.button(say("Hint"), "hint", scene.decision, enabled=self._playing)
        return rows(self._plays(), [self._again(), change, hint])

    def question(self, move: Move) -> Question | None:
        game = self.game
        if game.is_all_in(self.seat, move):
            cost = game.cost(self.seat, move)
            asked = say("**Bet {chips}**?", chips=cost)
            if game.under_way:
                asked = say("**{move}** for {chips} more?", move=words.PLAYS[move.kind], chips=cost)
            warning = say("It is all that you have.")
            if left := game.stacks[self.seat] - cost:
                warning = say("It leaves {chips}, less than a bet.", chips=left)
            return Question(sentences(asked, warning), say("Yes, all in"))
        if move.kind == Act.HIT:
            points, soft = total(game.in_hand(self.seat).cards)
            if points >= _RASH_HIT and not soft:
                return Question(say("**Hit** on hard {total}?", total=points), say("Yes, hit"))
        return None

    def timed_out(self, kind: str) -> Message:
        if kind == Act.STAND:
            return say("Time ran out, so I stood for you.")
        return say("Time ran out, so you have no bet.")

    @property
    def _playing(self) -> bool:
        """Whether this message's Hit and Stand are on."""
        return bool(self.scene.mover) and self.game.under_way

    @property
    def _betting(self) -> bool:
        """Whether this message's betting buttons are on."""
        return bool(self.scene.mover) and not self.game.under_way

    def _in_hand(self) -> Message:
        """The total of the hand that is being played, and which it is after a split."""
        game, seat = self.game, self.game.waiting[0]
        hand = game.in_hand(seat)
        count = words.counts(hand.cards, hand.from_split)
        if not hand.from_split:
            return count
        # Translators: which of a player's split hands. {nth} is a masculine ordinal, such as "2nd".
        return say("the {nth} hand, {total}", nth=ordinal((game.turn(seat) or 0) + 1), total=count)

    def _with_all_in(self, cue: Message) -> Message:
        """The cue warns of a play that takes the last chips, since its button has no room to."""
        game, seat = self.game, self.game.waiting[0]
        costly = [words.PLAYS[move.kind] for move in game.legal(seat) if game.is_all_in(seat, move)]
        return (
            say("{cue} · {moves} is all in", cue=cue, moves=listed(costly, "or")) if costly else cue
        )

    def _plays(self) -> list[Button]:
        legal = self.game.legal(self.game.waiting[0]) if self._playing else []
        return [
            self.scene.move(label, Move(kind), _STYLES.get(kind, "primary"), Move(kind) in legal)
            for kind, label in words.PLAYS.items()
        ]

    def _again(self) -> Button:
        """The button that repeats the bet of whoever taps it. The table has one for everybody."""
        scene, game = self.scene, self.game
        people = [s for s, p in enumerate(scene.table.dealt_into(scene.deal)) if not p.computer]
        seats = [seat for seat in people if seat in game.to_bet] or people
        if scene.seat is not None:
            seats = [scene.seat]
        again, amounts = Move(Act.AGAIN), {game.usual_bets[seat] for seat in seats}
        all_in = [seat in game.to_bet and game.is_all_in(seat, again) for seat in seats]
        if any(all_in):
            label = say("All in") if all(all_in) else say("Same/all in")
            return scene.move(label, again, "danger", self._betting)
        label = (
            say("Bet {chips}", chips=short_chips(*amounts))
            if len(amounts) == 1
            else say("Same bet")
        )
        return scene.move(label, again, "success", self._betting)

    def _other_bets(self) -> list[Button]:
        """Half the usual bet, twice it, and any amount."""
        scene, usual, bets = self.scene, self.game.usual_bets[self.seat], self.game.bets(self.seat)
        half = max(usual // 2 - usual // 2 % bets.step, bets[0])
        buttons = []
        for exact, amount in ((usual // 2, half), (2 * usual, 2 * usual)):
            possible, move = amount != usual and amount in bets, Move(Act.BET, amount)
            label = short_chips(amount if possible else exact)
            if possible and self._betting and self.game.is_all_in(self.seat, move):
                label = say("All in")
            buttons.append(scene.move(label, move, "primary", possible and self._betting))
        form = scene.decision, bets[0], bets[-1], Act.BET
        other = scene.button(say("Other"), "amount", *form, style="primary", enabled=self._betting)
        return [*buttons, other]
