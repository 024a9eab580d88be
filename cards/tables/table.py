"""A table: dealing, moving, and the steps that it takes by itself.

It is an immutable value. Each action returns a new table, or raises CardsError. The other actions
are functions in the modules beside this one, such as `seats`, `lobby`, `hosting` and `calls`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from cards.card import Cards
from cards.errors import CardsError
from cards.games.computers import choose_call, observed
from cards.games.game import Move, put
from cards.games.poker.blinds import Owed
from cards.tables import standins
from cards.tables.due import Step
from cards.tables.errors import (
    TermsChangedError,
    TooFewPlayersError,
)
from cards.tables.formats import rotation
from cards.tables.outcome import Ending
from cards.tables.turns import Turns
from cards.tables.values import Deal, Player, Presence, Result, Thought
from cards.words import say, say_n


@dataclass(frozen=True, kw_only=True)
class Table(Turns):
    def seen_by(self, who: int | None) -> Self:
        """The same table without the cards that this person, or a spectator, may not see."""
        index = self.index_of(who)
        deal, previous = (each and each.seen_by(index) for each in (self.deal, self.previous))
        undo = self.undo and self.undo.seen_by(self.seat_of(who))
        table, terms = self.without_picks(but=who), self.format.without_secrets()
        return replace(table, deal=deal, previous=previous, undo=undo, format=terms)

    def without_picks(self, but: int | None = None) -> Self:
        table = self
        for player in self.players:
            if player.turn.picked and player.id != but:
                table = table.with_player(player.with_turn(picked=()))
        return table

    def results_since(self, before: "Table") -> list[Result]:
        """What one change adds to the leaderboard."""
        results = []
        if self.deals_finished > before.deals_finished and not self.format.unranked(self):
            results += self.format.deal_results(self)
        if self.outcome and not before.outcome:
            for place in self.outcome.counted:
                board, won = self.format.board(self.rules), place in self.outcome.winners
                results.append(Result(board, self.players[place.player], place.points, won))
        return [result for result in results if not result.player.forgotten]

    # What players do

    def deal_next(self, who: int, number: int, rng: Random) -> Self:
        """Start deal `number` without waiting, which also ends this player's sitting out."""
        self.member(who)
        self.check_say(who)
        self.check_invited(who)
        if self.in_play or number != self.deals_finished + 1:
            raise CardsError(say("That hand has already been dealt."))
        if not self.deal and len(self.seated) < self.rules.sizes[0]:
            least = self.rules.sizes[0]
            raise TooFewPlayersError(say_n("It takes {n} player.", "It takes {n} players.", least))
        if not all(player.entry.agreed for player in self.seated):
            raise TermsChangedError(say("Not everybody has agreed to the new pace or rules."))
        table = self
        if self.member(who).presence is Presence.SITTING_OUT:
            table = self.with_player(self.member(who).back())
        if reason := self.format.why_no_deal(table):
            raise CardsError(reason)
        return table._dealt(rng).continued(rng)

    def first_deal(self, rng: Random) -> Self:
        """Start a table whose players a sponsor has seated."""
        return self._dealt(rng).continued(rng)

    def move(self, who: int, decision: int, move: Move[Any], rng: Random) -> Self:
        """Make a person's move in their turn. It must carry their present `decision`."""
        seat = self.check_turn(who, decision)
        assert self.deal
        game, player = self.deal.game, self.member(who).back()
        player = player.with_turn(moved_in=self.deal.number, moved_at=game.progress)
        table = self.with_player(player).off_break(who)
        if self.private and self.format.has_undo:
            table = replace(table, undo=game)
        table = table._play(seat, move, rng).continued(rng)
        if self.format.guards_double_taps and any(player.id == who for player in table.waiting):
            return replace(table, between_turns=True)
        return table

    def pick(self, who: int, decision: int, cards: Cards) -> Self:
        """Set the cards that a player has picked for their move. They lapse once it is made."""
        self.check_turn(who, decision)
        return self.with_player(self.member(who).with_turn(picked=cards))

    # What happens to a table

    def after(self, seconds: float) -> Self:
        """The same table, that much later."""
        if self.outcome:
            return self
        if not self.deal:
            return replace(self, clock=replace(self.clock, waited=self.clock.waited + seconds))
        if self.alone:  # a tournament's blinds do not go on rising while its one player is away
            seconds = min(seconds, self.clock.pace + self.clock.break_left)
        seats = map(self._seat, self.on_the_clock)
        turns = {seat: self.deal.lineup[seat] for seat in seats}
        return replace(self, clock=self.clock.after(seconds, turns))

    def step(self, rng: Random, thoughts: Sequence[Thought] = ()) -> Self:
        """Wait for what is due and do it. `thoughts` are its moves, if `think` has been run."""
        due, table = self.due, self
        assert due
        moves = {thought.player.id: thought.move for thought in thoughts or self.think(rng)}
        for player in self.players:
            if player.turn.done_for and not player.turn.missed:  # a forced move is old news now
                table = table.with_player(player.with_turn(done_for=""))
        movers = table.moved_for
        table = table.after(due.seconds) if due.seconds else table
        match due.step:
            case Step.MOVE:
                for player in movers:
                    if self.private and player.present:  # so that they can be told of it
                        table = table.with_player(player.with_turn(done_for=moves[player.id].kind))
                    table = table._play(self._seat(player), moves[player.id], rng)
            case Step.DEALER:
                table = table.after_the_dealer(rng)
            case Step.NEXT_TURN:
                table = replace(table, between_turns=False)
            case Step.NEXT_DEAL:
                table = table._dealt(rng)
            case Step.TIME_OUT:
                table = table._timed_out(movers, moves, rng)
            case Step.PUT_AWAY:
                table = replace(table, private=True, line=())
            case Step.CLOSE:
                table = table.close(Ending.ABANDONED)
        return table.continued(rng)

    def with_forced_moves(self, rng: Random) -> Self:
        """Make the only legal move of whoever has asked for that, and whatever follows at once.

        It is made at once, not as a step: a view that lacks their cards could not tell it was due.
        """
        for player in self.waiting:
            if self.deal and player.turn.skips_forced and self.waits_for(player):
                seat = self._seat(player)
                if move := self.deal.game.forced_move(seat):
                    return self._play(seat, move, rng).continued(rng)
        return self

    def close(self, ending: Ending) -> Self:
        """End the table. A deal that is not yet under way is called off, and leaves no trace."""
        if self.outcome:
            return self
        table = self
        if self.in_play and not self.under_way:
            table = replace(table, deal=self.previous, previous=None)
        outcome, clock = self.format.outcome(table, ending), replace(self.clock, breaks=())
        return replace(table, outcome=outcome, clock=clock, line=(), between_turns=False, undo=None)

    def with_player(self, player: Player) -> Self:
        """The table with this in place of the player who has its id."""
        index = self.index_of(player.id)
        assert index is not None
        return replace(self, players=put(self.players, index, player))

    def off_break(self, who: int) -> Self:
        """The table with no break stopping this person's clock."""
        index = self.index_of(who)
        if index is None or not self.clock.breaks:
            return self
        return replace(self, clock=self.clock.with_return(index))

    def with_debts_of_the_forgotten(self, who: int) -> Self:
        """A newcomer may be a player who was forgotten, so starts with that player's debts."""
        forgotten = [at for at, player in enumerate(self.players) if player.forgotten]
        if not forgotten or (index := self.index_of(who)) is None:
            return self
        spent = max(self.clock.spent.get(at, 0) for at in forgotten)
        debts = {rotation.with_debts(self)[at].purse.owes for at in forgotten}
        owes = next((debt for debt in (Owed.BOTH, Owed.SMALL) if debt in debts), Owed.NOTHING)
        table = self.with_player(self.players[index].with_purse(owes=owes))
        return replace(table, clock=self.clock.charging(index, spent)) if spent else table

    def new_decision(self, player: Player, new_turn: bool = True) -> Self:
        """Give a player the next `decision` number. None is reused, so old buttons do nothing."""
        number = self.decisions + 1
        turn = number if new_turn else player.turn.number
        player = player.with_turn(number=turn, decision=number, picked=(), early=None)
        return replace(self.with_player(player), decisions=number)

    def reviewed(self) -> Self:
        """Draw the consequences of a change: who is out, who is host, and whether it is over."""
        if self.outcome:
            return self
        table = self
        for player in self.players:
            if player.removed and player.presence is not Presence.LEFT and not self.under_way:
                table = table.with_player(replace(player, presence=Presence.LEFT))
        players, ending = self.format.review(table)
        table = replace(table, players=players)
        if ending:
            return table.close(ending)
        table = table._with_stand_ins()._without_ended_breaks()._with_whole_turn_if_alone()
        if table.under_way and not self.format.ends_in_mid_hand:
            return table._with_a_host()
        if table.all_would_end:
            return table.close(Ending.AGREED)
        if table.ended_by:
            return table.close(Ending.ENDED)
        if all(player.computer for player in table.seated):
            return table.close(Ending.ABANDONED)
        return table._with_latecomers()._with_a_host()

    def continued(self, rng: Random) -> Self:
        """The table `reviewed`, and after every step and forced move that follows with no pause."""
        table = self.reviewed()
        following = table.due
        if following and following.at_once:
            return table.step(rng)
        return table.with_forced_moves(rng)

    def with_call(self, seat: int, move: Move[Any], rng: Random) -> Self:
        """The table after a legal call, which changes nobody's time or `decision`.

        The move before it can no longer be undone, since a call may have shown cards.
        """
        assert self.deal
        game, clock = self.deal.game.call(seat, move, rng), self.clock
        if game.open_play != self.deal.game.open_play:
            clock = replace(clock, waited=0)
        return replace(self, clock=clock, undo=None)._with_deal(replace(self.deal, game=game))

    def after_the_dealer(self, rng: Random) -> Self:
        """The table after the dealer's next step, or after a computer's call in its place.

        Computers call only now, so people can call first and no timing gives a hand away.
        """
        assert self.deal
        game = self.deal.game
        if game.open_play:
            seats = list(enumerate(self.dealt_into(self.deal)))
            for seat, player in rng.sample(seats, len(seats)):
                if player.computer and game.calls(seat):
                    move = choose_call(game.seen_by(seat), seat, rng, self.plays_easy(player))
                    if move:
                        return self.with_call(seat, move, rng)
        table = replace(self, clock=replace(self.clock, waited=0))
        return table._with_deal(replace(self.deal, game=game.step()))

    # Helpers

    def _without_ended_breaks(self) -> Self:
        """A break does not wait for somebody who has gone."""
        if not self.clock.breaks:
            return self
        table = replace(self, clock=self.clock.without_ended_breaks())
        for player in self.players:
            if player not in self.people_in:
                table = table.off_break(player.id)
        return table

    def _with_whole_turn_if_alone(self) -> Self:
        """A lone person is told no deadline, so they get a whole turn when somebody joins."""
        if not self.alone or (seat := self.seat_of(self.people_in[0].id)) is None:
            return self
        return replace(self, clock=self.clock.with_whole_turn(seat))

    def _with_latecomers(self) -> Self:
        """Deal in whoever joins while bets are taken. They share the others' deadline."""
        if not self.deal or not self.in_play or self.under_way:
            return self
        deal = self.format.with_latecomers(self, self.deal)
        table, first = replace(self, deal=deal), deal.game.waiting[0]
        number = self.dealt_into(deal)[first].turn.decision
        for seat in range(len(self.deal.lineup), len(deal.lineup)):
            player = self.dealt_into(deal)[seat]
            player = player.with_turn(number=number, decision=number, early=None)
            table = table.with_player(replace(player, dealt=True))
            table = replace(table, clock=table.clock.with_shared_turn(seat, beside=first))
        return table

    def _with_stand_ins(self) -> Self:
        """Hand each seat of the deal in play to whoever holds it now. Its turn goes on."""
        if not self.deal or not self.in_play or not standins.allowed(self):
            return self
        if (lineup := standins.lineup(self)) == self.deal.lineup:
            return self
        table = replace(self, deal=replace(self.deal, lineup=lineup))
        for before, now in zip(self.deal.lineup, lineup, strict=True):
            if before != now:
                leaver = self.players[before].with_turn(picked=())
                holder = replace(self.players[now], dealt=True).with_turn(number=leaver.turn.number)
                table = table.with_player(leaver).new_decision(holder, new_turn=False)
        return table

    def _with_a_host(self) -> Self:
        return self if self.acting_host == self.host else replace(self, host=self.acting_host)

    def _dealt(self, rng: Random) -> Self:
        table = replace(self, players=self.format.ready(self))
        if standins.allowed(table):
            table = replace(table, players=standins.with_newcomers(table, table.line), line=())
            for person in self.line:
                table = table.with_debts_of_the_forgotten(person.id)
        lineup, game = self.format.next_deal(table, rng)
        for index in lineup:
            player = replace(table.players[index], dealt=True)
            table = table.new_decision(player.with_turn(done_for="") if self.private else player)
        # Players who move at the same time share a number, so one public button serves them all.
        asked = [table.players[lineup[seat]] for seat in game.waiting]
        for player in asked[1:]:
            table = table.with_player(player.with_turn(decision=asked[0].turn.decision))
        clock = replace(table.clock, used={}, waited=0)
        table = replace(table, previous=self.deal, invited=(), clock=clock)
        return table._with_deal(Deal(self.deals_finished + 1, lineup, game))

    def _with_deal(self, deal: Deal) -> Self:
        table = replace(self, deal=deal)
        for seat, player in enumerate(self.dealt_into(deal)):
            if player.turn.early not in (None, deal.game.betting_round(seat)):
                table = table.with_player(player.with_turn(early=None))
        if not deal.game.over:
            return table
        if any(player.computer for player in table.dealt_into(deal)):
            seen = deal.game.seen_by(None)
            for seat, player in enumerate(table.dealt_into(deal)):
                habits = observed(seen, seat, player.habits)
                table = table.with_player(replace(player, habits=habits))
        return replace(table, players=self.format.settle(table), undo=None)

    def _play(self, seat: int, move: Move, rng: Random) -> Self:
        assert self.deal
        game = self.deal.game.apply(seat, move, rng)
        goes_on = move.kind in game.turn_openers and seat in game.waiting
        clock = replace(self.clock if goes_on else self.clock.with_whole_turn(seat), waited=0)
        table = self.new_decision(self.players[self.deal.lineup[seat]], new_turn=not goes_on)
        return replace(table, clock=clock)._with_deal(replace(self.deal, game=game))

    def _timed_out(self, late: Sequence[Player], moves: Mapping[int, Move], rng: Random) -> Self:
        table = self
        for player in late:
            missed = player.turn.missed + 1
            presence = Presence.SITTING_OUT if missed >= self.format.misses_allowed else Presence.IN
            table = table.with_player(replace(player.with_turn(missed=missed), presence=presence))
        if (table := table.reviewed()).outcome:
            return table
        for player in late:
            table = table._with_turn_played(self._seat(player), moves[player.id], rng)
        return table

    def _with_turn_played(self, seat: int, move: Move, rng: Random) -> Self:
        """Play the rest of a missed turn, whoever has the seat now, so that it is missed once."""
        before = self.dealt_into(self.deal)[seat]
        table = self if before.computer else self.with_player(before.with_turn(done_for=move.kind))
        table = table._play(seat, move, rng)
        after = table.dealt_into(table.deal)[seat]
        if after.turn.number != before.turn.number:
            return table
        return table._with_turn_played(seat, table._move_for(after, rng, effort=1), rng)
