"""Hold'em and five-card draw."""

from bot.games.poker import words
from bot.games.poker.picture import picture
from bot.games.view import GameView
from bot.ui.question import Question
from bot.ui.reply import Button, Picture, Rows, rows
from bot.ui.words import lines, phrases, short_chips
from cards.card import Cards
from cards.games.game import Move
from cards.games.poker.acts import Act
from cards.games.poker.draw import Draw
from cards.games.poker.rules import Poker
from cards.words import NOTHING, Message, joined, say, say_as, say_n

LABELS: dict[str, Message] = {
    Act.FOLD: say_as("poker move", "Fold"),
    Act.CHECK: say_as("poker move", "Check"),
    Act.CALL: say_as("poker move", "Call"),
    Act.BET: say_as("poker move", "Bet"),
    Act.RAISE: say_as("poker move", "Raise"),
}
_CHOICES = (*LABELS, Act.EXCHANGE)  # the events that a player chose
_LEFT_TO_THE_PICTURE = (Act.BLIND, Act.RETURN, Act.SHOW)
_WIDE_AMOUNT = 1000  # beside "Raise to", four digits would wrap the row and move every button
_TERMS = {  # by the cards on the board
    0: say("Two players post blinds: forced bets."),
    3: say("The flop is 3 cards that all share."),
    4: say("The turn is the 4th shared card."),
    5: say("The river is the last shared card."),
}


class PokerView(GameView[Poker]):
    def picture(self) -> Picture:
        return picture(self.scene, self.game)

    def news(self, since: int | None = None) -> list[Message]:
        events = [event for event in self.game.log if event.kind not in _LEFT_TO_THE_PICTURE]
        seat = self.scene.seat
        own = (at + 1 for at, e in enumerate(events) if e.seat == seat and e.kind in _CHOICES)
        return words.told(self.game, events[max(own, default=0) :], self.names)

    def tip(self) -> Message:
        game = self.game
        if (most := words.within_reach(game.betting, self.seat)) < game.betting.pot:
            return say("You can win {most} of the {pot}.", most=most, pot=game.betting.pot)
        return self._new_term() if self.scene.deal.number == 1 else NOTHING

    def result(self) -> Message:
        """The picture has every shown hand, and what each seat won."""
        game, names = self.game, self.names
        last = [event for event in game.log if event.kind in _CHOICES][-1:]
        if self.scene.looking_back:  # it is news only to those who were watching
            last = []
        moves = phrases(*words.told(game, last + words.shown_by_choice(game), names))
        won = say(
            "{result}: {reason}.", result=words.won(game, names), reason=words.why(game, 0, names)
        )
        return lines(moves, joined(" ", ["🏆", won]), *self._side_pots())

    def your_turn(self) -> Message:
        betting = self.game.betting
        if betting.to_call:
            return say("**Your turn** to call {chips}", chips=betting.to_call)
        if any(betting.bets):
            return say("**Your turn** to check or raise")
        return say("**Your turn** to check or bet")

    def their_turn(self, players: Message, count: int) -> Message:
        betting = self.game.betting
        if betting.to_call:
            return say("{player} to call {chips}", player=players, chips=betting.to_call)
        if any(betting.bets):
            return say("{player} to check or raise", player=players)
        return say("{player} to check or bet", player=players)

    def interlude(self) -> Message:
        if not (odds := words.odds(self.game)):
            return super().interlude()
        if self.scene.seat in odds:
            return say("All in · your chances are {share}", share=odds[self.seat])
        return say("All in: the board runs out")

    def moves(self) -> Rows:
        if self.game.shown:
            return ()
        return rows([*self._calls(), self._all_in()], self._raises(), [self._early()])

    def public_moves(self) -> Rows:
        scene, on = self.scene, bool(self._allowed)
        label = LABELS[Act.RAISE if any(self.game.betting.bets) else Act.BET]
        more = scene.button(label, "raise", scene.decision, style="primary", enabled=on)
        return rows([*self._calls(), more])

    def question(self, move: Move) -> Question | None:
        betting, stack = self.game.betting, self.game.stacks[self.seat]
        if not betting.queue:
            return None
        if move.kind == Act.FOLD and not betting.to_call:
            return Question(say("**Fold?** Checking is free."), say("Yes, fold"))
        shove = move.kind == Act.RAISE and move.amount == stack + betting.bets[self.seat]
        if shove or (move.kind == Act.CALL and betting.to_call == stack):
            text = say_n(
                "**All in** for your last {n} chip?", "**All in** for your last {n} chips?", stack
            )
            return Question(text, say("Yes, all in"))
        return None

    def timed_out(self, kind: str) -> Message:
        return {
            Act.FOLD: say("Time ran out, so I folded for you."),
            Act.CHECK: say("Time ran out, so I checked for you."),
            Act.EXCHANGE: say("Time ran out, so I stood pat for you."),
        }[Act(kind)]

    def _new_term(self) -> Message:
        """Explains the word that a newcomer meets at this point of a hand."""
        return _TERMS[len(self.game.board)]

    def _side_pots(self) -> list[Message]:
        """What those who won only side pots were paid. The viewer's share has a line to itself."""
        game, told = self.game, []
        paid = {s: n for s, n in words.takings(game).items() if s not in game.pots[0].winners}
        if self.scene.seat in paid:
            own = say("**You** win {chips} on the side", chips=paid.pop(self.seat))
            told.append(words.with_hand(game, self.seat, own))
        if len(paid) == 1:
            ((seat, chips),) = paid.items()
            other = say("{player} wins {chips} on the side", player=self.names[seat], chips=chips)
            told.append(words.with_hand(game, seat, other))
        elif paid:
            told.append(
                say(
                    "{count} players win {chips} on the side",
                    count=len(paid),
                    chips=sum(paid.values()),
                )
            )
        return told

    @property
    def _betting(self) -> bool:
        """Whether this message's betting buttons are on."""
        return bool(self.scene.mover and self.game.betting.queue)

    @property
    def _allowed(self) -> range:
        """The totals that this message's buttons may raise to."""
        return self.game.betting.raises if self._betting else range(0)

    def _calls(self) -> list[Button]:
        """Check and Call each have a place, so that one never turns into the other."""
        move, on = self.scene.move, self._betting
        to_call = self.game.betting.to_call if on else 0
        call = say("Call {chips}", chips=short_chips(to_call)) if to_call else LABELS[Act.CALL]
        return [
            move(LABELS[Act.FOLD], Move(Act.FOLD), "danger", on),
            move(LABELS[Act.CHECK], Move(Act.CHECK), "success", on and not to_call),
            move(call, Move(Act.CALL), "success", to_call > 0),
        ]

    def _all_in(self) -> Button:
        most = self._allowed[-1] if self._allowed else 0
        return self.scene.move(say("All in"), Move(Act.RAISE, most), "danger", most > 0)

    def _raises(self) -> list[Button]:
        """Three raises, as totals: the least, then the next two of ½, 1 and 2 times the pot."""
        scene, betting, allowed = self.scene, self.game.betting, self._allowed
        verb = say("Raise to") if any(betting.bets) else LABELS[Act.BET]
        off = enumerate((verb, say("½ pot"), say_as("size of a bet", "Pot"), say("Other")))
        buttons = [scene.button(label, "off", slot, enabled=False) for slot, label in off]
        if len(allowed) < 2:
            return buttons
        sizes = {allowed[0], *map(betting.pot_raise, (0.5, 1, 2))}
        amounts = self._with_hinted(sorted(sizes - {allowed[-1]})[:3], allowed[:-1])
        labels = list(map(short_chips, amounts))
        if not any(betting.bets):
            labels[0] = say("Bet {chips}", chips=labels[0])
        elif amounts[-1] < _WIDE_AMOUNT:
            labels[0] = say("Raise to {chips}", chips=labels[0])
        else:
            labels[0] = say_as("short for Raise to", "To {chips}", chips=labels[0])
        for slot, amount in enumerate(amounts):
            buttons[slot] = scene.move(labels[slot], Move(Act.RAISE, amount), "primary")
        limits = scene.decision, allowed[0], allowed[-1]
        buttons[-1] = scene.button(say("Other"), "amount", *limits, Act.RAISE, style="primary")
        return buttons

    def _with_hinted(self, amounts: list[int], allowed: range) -> list[int]:
        """The raises on offer. While a hint shows, its raise takes the place of the nearest."""
        hint = self.scene.panel.hint
        if not hint or hint.move.kind != Act.RAISE or hint.move.amount not in allowed:
            return amounts
        wanted = hint.move.amount
        nearest = min(amounts, key=lambda amount: abs(amount - wanted))
        return sorted(wanted if amount == nearest else amount for amount in amounts)

    def _early(self) -> Button:
        """Check/Fold, which is pressed before one's turn and made when it comes."""
        scene, me = self.scene, self.scene.me
        assert me
        if me.turn.early is not None:
            return scene.button(say("✓ Check/Fold"), "early", me.turn.decision, 0, style="primary")
        may = self.game.betting_round(self.seat) is not None and me not in scene.table.waiting
        may = may and not scene.table.between_turns
        return scene.button(say("Check/Fold"), "early", me.turn.decision, 1, enabled=may)


class DrawView(PokerView):
    def your_turn(self) -> Message:
        return say("**Your turn** to pick discards") if self._drawing else super().your_turn()

    def their_turn(self, players: Message, count: int) -> Message:
        if self._drawing:
            return say("{player} to draw", player=players)
        return super().their_turn(players, count)

    def moves(self) -> Rows:
        if not self._drawing:
            return super().moves()
        scene, count, choosing = self.scene, len(self.scene.picked), bool(self.scene.mover)
        label = say("Draw {count}", count=count) if count else say("Stand pat")
        # Draw stands where All in did. That asks first, so a double tap on either costs nothing.
        draw = scene.move_picked(label, Act.EXCHANGE, choosing)
        # Picking makes no move, so the cards can stand where the raises did.
        second = scene.cards_to_pick(self.pickable) if choosing else self._raises()
        return rows([*self._calls(), draw], second, [self._early()])

    @property
    def pickable(self) -> Cards:
        return self.game.hands[self.seat] if self._drawing else ()

    @property
    def most_picked(self) -> int:
        return self.game.hand_size

    def _new_term(self) -> Message:
        assert isinstance(self.game, Draw)
        if self._drawing:
            return say("To stand pat is to keep all five.")
        return NOTHING if self.game.has_drawn else super()._new_term()

    @property
    def _drawing(self) -> bool:
        assert isinstance(self.game, Draw)
        return bool(self.game.drawing)
