"""What can be asked of a table: who is waited for, who may act, and what it will do next."""

from dataclasses import dataclass
from math import inf
from random import Random

from cards.errors import CardsError
from cards.games.computers import easy_move, leaving_move, strong_move, timeout_move
from cards.games.game import Game, MatchGame, Move
from cards.person import Person
from cards.tables import due, standins
from cards.tables.clock import DAY
from cards.tables.due import Due, Step
from cards.tables.errors import EarlierTurnError, OtherTableError, RepeatedMoveError
from cards.tables.formats.format import Format
from cards.tables.state import TableState
from cards.tables.values import Deal, Level, Player, Presence, Sponsor, Thought
from cards.words import listed, say

_EARLIER_TURN = say("That move was for an earlier turn, so nothing changed.")
_SAME_MOMENT = 0.01  # seconds: clocks that started together differ only by rounding


@dataclass(frozen=True, kw_only=True)
class Turns(TableState):
    """All of a table's fields. Nothing here changes one: `Table` adds the actions."""

    format: Format
    host: int
    decisions: int = 0  # the highest `Turn.decision` given out so far
    between_turns: bool = False  # a short wait before one person bets again, against double taps
    private: bool = False  # it is one person's own game, with no place in a channel
    revision: int = 0  # how often its terms have changed, so that nobody joins terms unseen
    undo: Game | None = None  # in a private match, the deal as it was before the person's last move
    locked: bool = False
    level: Level | None = None  # of its computers, which are strong if nobody has chosen
    line: tuple[Person, ...] = ()  # waiting for a seat
    invited: tuple[Person, ...] = ()  # to a rematch or a challenge, in the order of their seats
    ended_by: Person | None = None  # who pressed End. It closes once no hand is under way.
    sponsor: Sponsor | None = None

    @property
    def in_channel(self) -> bool:
        """Whether it has a public message, and so takes one of its channel's places."""
        return not self.private and (not self.sponsor or self.sponsor.in_channel)

    @property
    def alone(self) -> bool:
        """Whether it is one person's game, which keeps nobody waiting and so has no clock.

        A ranked game never is: those who have left it are still owed its result. Nor is a
        sponsor's, unless it is private.
        """
        if self.sponsor and not self.private:
            return False
        return len(self.people_in) == 1 and not self.format.owes_a_result(self)

    @property
    def contested(self) -> bool:
        """Whether it is a match or a tournament that has begun, so that to leave is to lose."""
        return bool(self.deal and self.format.contest)

    @property
    def waiting(self) -> list[Player]:
        """Those whose move it is."""
        if not self.deal or self.outcome or self.between_turns:
            return []
        return [self.players[self.deal.lineup[seat]] for seat in self.deal.game.waiting]

    @property
    def due(self) -> Due | None:
        """What the table will do next if nobody acts. None once it has ended."""
        if self.outcome:
            return None
        following = self._due_in_play(self.deal) if self.deal and self.in_play else self._due_idle
        ends = min((each.left for each in self.clock.breaks), default=inf)
        return Due(Step.END_BREAK, ends) if ends < following.seconds else following

    @property
    def moved_for(self) -> list[Player]:
        """Those for whom the step that is due makes a move."""
        step = self.due.step if self.due else None
        if step is Step.MOVE:
            return self._automatic
        if step is not Step.TIME_OUT:
            return []
        first = min(map(self.time_left, self.on_the_clock))
        return [p for p in self.on_the_clock if self.time_left(p) < first + _SAME_MOMENT]

    @property
    def on_the_clock(self) -> list[Player]:
        """The people who will miss their turn if they do nothing."""
        return [] if self.alone else [p for p in self.waiting if self.waits_for(p)]

    def time_left(self, player: Player) -> float:
        """The seconds that somebody who is on the clock has left, with any break."""
        assert self.deal
        seat = self._seat(player)
        return self.clock.time_left(seat, self.deal.lineup[seat])

    @property
    def acting_host(self) -> int:
        """The host, or whoever the role passes to if they have gone, are away or are out."""
        if self.sponsor:
            return self.host
        people = [p for p in self.seated if not p.computer and not self.has_no_say(p.id)]
        able = [player.id for player in people if player.present] or [p.id for p in people]
        return self.host if self.host in able or not able else able[0]

    @property
    def all_would_end(self) -> bool:
        """Whether everybody who is still in a contest has offered to call it off."""
        people = self.people_in
        return len(people) > 1 and all(map(self.offers_end, people))

    def offers_end(self, player: Player) -> bool:
        """An offer lapses with the next deal, or a later loser could take up an old one."""
        return bool(self.deal and player.entry.offers_end >= self.deal.number)

    def is_in_line(self, who: int | None) -> bool:
        return any(person.id == who for person in self.line)

    def is_invited(self, who: int) -> bool:
        return any(person.id == who for person in self.invited)

    def waits_for(self, player: Player) -> bool:
        """Whether the table would wait for this player's move, rather than make it."""
        if not self.format.waits_for_people:
            return False
        return player.present and player.turn.early is None and not self._no_choice(player)

    def has_no_choice(self, player: Player) -> bool:
        """Whether it is this player's turn, and their move is about to play itself."""
        return self._no_choice(player) is not None

    def plays_easy(self, player: Player) -> bool:
        """Whether this is an easy computer. One that a person depends on is always strong."""
        if (
            self.level is not Level.EASY
            or not player.computer
            or player.entry.stands_in is not None
        ):
            return False
        if not issubclass(self.rules, MatchGame) or (seat := self.seat_of(player.id)) is None:
            return True
        players = self.dealt_into(self.deal)
        sides = self.rules.sides(len(players))
        return all(p.computer and p.entry.stands_in is None for p in players[seat % sides :: sides])

    def has_no_say(self, who: int) -> bool:
        """Whether this person is out of a contest that other people are still in."""
        still_in = [player.id for player in self.people_in if not player.removed]
        entered = self.contested and self.player(who)
        return bool(entered and still_in and who not in still_in)

    # Checks, each of which raises CardsError

    def check_open(self) -> None:
        if self.ending:
            raise OtherTableError(say("That game is over."))

    def check_unsponsored(self) -> None:
        if self.sponsor:
            raise CardsError(say("That cannot be done at this table."))

    def check_say(self, who: int) -> None:
        """Somebody who is out of a contest decides nothing for those who are still in it."""
        if self.has_no_say(who):
            raise CardsError(say("You are out, so that is for those who are still in."))

    def check_invited(self, who: int) -> None:
        """Somebody who only dropped in on a challenge or a rematch cannot settle who plays it."""
        invited = [person.id for person in self.invited]
        if not self.deal and len(invited) > 1 and who not in (self.acting_host, *invited):
            raise CardsError(
                say("This table was opened for invited players. Ask the host to do that.")
            )

    def member(self, who: int) -> Player:
        """The player who is this person, if they are at an open table."""
        self.check_open()
        player = self.player(who)
        if not player or player.presence is Presence.LEFT:
            raise CardsError(say("You are not at this table."))
        return player

    def check_turn(self, who: int, decision: int) -> int:
        """The player's seat. Raises CardsError unless it is their turn, with this number."""
        mover = self.player(who)
        if mover and decision < mover.turn.decision and not self.format.guards_double_taps:
            raise RepeatedMoveError(_EARLIER_TURN)
        player, seat = self.member(who), self.seat_of(who)
        if not self.in_play:
            raise CardsError(say("That hand is over."))
        if seat is None:
            raise CardsError(say("You are not in this hand."))
        if not self.waiting:
            raise CardsError(say("It is nobody's turn just now."))
        if player not in self.waiting:
            names = listed(each.name for each in self.waiting)
            raise CardsError(say("It is not your turn, but {players}'s.", players=names))
        if decision != player.turn.decision:
            raise EarlierTurnError(_EARLIER_TURN)
        return seat

    # The moves that it makes for computers and absent people

    @property
    def needs_thought(self) -> bool:
        """Whether `think` may take a while."""
        return any(not self._no_choice(player) for player in self.moved_for)

    def think(self, rng: Random, effort: float = 1) -> list[Thought]:
        """The moves that the step that is due will make."""
        return [Thought(player, self._move_for(player, rng, effort)) for player in self.moved_for]

    @property
    def question(self) -> object:
        """The position that `think` is asked about, without the cards that people have picked.

        Moves that were thought of in advance are still good as long as this has not changed.
        """
        return self.deal and self.deal.game, [p.with_turn(picked=()) for p in self.moved_for]

    # Helpers

    @property
    def _automatic(self) -> list[Player]:
        """Those whom the table moves for now."""
        return [player for player in self.waiting if not self.waits_for(player)]

    @property
    def _due_idle(self) -> Due:
        """Between deals, and before the first."""
        if self.deal and not self.format.why_no_deal(self):
            pause = self.format.pause(self)
            # One person keeps nobody waiting, so the result stays until they ask for the next hand.
            waits = pause and self.alone and not self.line
            return self._due_alone if waits else self._soon(Step.NEXT_DEAL, pause)
        if self.deal and self.alone:
            return self._due_alone
        if self.deal:
            return Due(Step.CLOSE, self.clock.break_left + self._patience)
        # No press keeps a lobby open, or its host could start it when the others are long gone.
        return self._soon(Step.CLOSE, self._patience)

    @property
    def _patience(self) -> float:
        """The seconds for which a table waits for somebody to come, or to come back."""
        least = DAY if self.clock.slow and self.invited else due.IDLE_SECONDS
        return max(least, 2 * self.clock.pace)

    @property
    def _due_alone(self) -> Due:
        if self.private:
            return Due(Step.WAIT, inf)
        return Due(Step.PUT_AWAY, self._patience if standins.open_seats(self) else due.IDLE_SECONDS)

    def _due_in_play(self, deal: Deal) -> Due:
        if self.between_turns:
            return self._soon(Step.NEXT_TURN, due.BETWEEN_TURNS_SECONDS)
        if not (waiting := self.waiting):
            return self._soon(Step.DEALER, deal.game.pause)
        if self._automatic:
            people = [seat for seat, player in enumerate(self.dealt_into(deal)) if player.present]
            followed = any(map(deal.game.still_in, people))
            seconds = deal.game.move_seconds(people) if followed else due.QUICK_SECONDS
            if not deal.game.under_way:
                seconds = 0
            elif len(waiting) > 1:
                seconds = due.TOGETHER_SECONDS
            return self._soon(Step.MOVE, seconds)
        if self.alone:
            return self._due_alone
        return Due(Step.TIME_OUT, min(map(self.time_left, waiting)))

    def _soon(self, step: Step, seconds: float) -> Due:
        """A step that follows the last by this long, whatever is pressed in between."""
        return Due(step, max(0, seconds - self.clock.waited), at_once=not seconds)

    def _seat(self, player: Player) -> int:
        seat = self.seat_of(player.id)
        assert seat is not None
        return seat

    def _no_choice(self, player: Player) -> Move | None:
        """A move that plays itself: a last card or, where no rival sees it, any forced one."""
        seat = self.seat_of(player.id)
        if not self.deal or seat is None or seat not in self.deal.game.waiting:
            return None
        if self.private and player.present and self.format.has_forced_moves:
            return self.deal.game.forced_move(seat)
        return self.deal.game.last_card(seat)

    def _move_for(self, player: Player, rng: Random, effort: float) -> Move:
        assert self.deal
        if only_move := self._no_choice(player):
            return only_move
        seat = self._seat(player)
        view = self.deal.game.seen_by(seat)
        rng, effort = self.format.thinking(view, seat, rng, effort)
        if self.plays_easy(player):
            return easy_move(view, seat, rng)
        if player.computer:
            habits = [each.habits for each in self.dealt_into(self.deal)]
            return strong_move(view, seat, rng, habits, effort)
        if player.presence is Presence.LEFT:
            return leaving_move(view, seat, rng)
        if player.presence is Presence.SITTING_OUT:
            return self.format.absent_move(view, seat, rng)
        return timeout_move(view, seat, rng)
