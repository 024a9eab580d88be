"""People who press anything at any moment, and a referee who keeps time without the `Clock`."""

from collections import Counter
from dataclasses import dataclass, replace
from math import inf
from random import Random

import pytest

from bot.store import snapshot
from cards import CardsError
from cards.tables import breaks, hosting, lobby, seats, shortcuts
from cards.tables.due import Step
from cards.tables.outcome import Verdict
from cards.tables.table import Table
from cards.tables.values import Presence
from tests.cards.tables import seating
from tests.cards.tables.seating import person

MINUTE, DAY = 60, 86_400
MODERATOR = 99
NEARLY = 0.02  # seconds
LONGEST_PAUSE = 20  # between hands
LEAST_AFTER_A_RESTART = 15


def terms_of(table):
    return table.clock.pace, {**vars(table.format), "partners": None}


def people_in(table):
    people = (p for p in table.players if not p.computer and p.entry.out is None)
    return {p.id for p in people if p.presence is not Presence.LEFT}


def is_alone(table):
    """Whether it has one person, and nobody's place on the leaderboard hangs on them."""
    begun = table.in_play or (table.deal and table.format.name in ("match", "tournament"))
    ranked = begun and table.format.name != "house" and not table.format.unranked(table)
    return len(people_in(table)) == 1 and not ranked


@dataclass
class Promise:
    """A break, as it was announced. People keep their number through Forget me."""

    taker: int
    until: float
    away: set
    unasked: set
    cost: float = 0


class Referee:
    def __init__(self, table):
        self.table, self.now = table, 0
        self.promises = []
        self.turns = {}  # by seat: the turn's number, and the seconds that it has used
        self.missed = set()
        self.stalled = 0  # since the game went forward, without breaks
        self.accepted = dict.fromkeys(people_in(table), terms_of(table))
        self.terms_set = 0
        self.seen = Counter()

    def away_for(self, who):
        return max([0, *(each.until - self.now for each in self.promises if who in each.away)])

    def timed(self):
        """Who is on the clock, by seat."""
        table = self.table
        waited_for = [] if is_alone(table) else filter(table.waits_for, table.waiting)
        return {table.seat_of(player.id): player for player in waited_for}

    def wait(self, seconds):
        table, pace = self.table, self.table.clock.pace
        for seat, player in self.timed().items():
            self.turns[seat][1] += max(0, seconds - self.away_for(player.id))
            assert self.turns[seat][1] < pace + NEARLY, "a turn overran"
        live = [each for each in self.promises if each.away and each.until > self.now]
        for each in live:
            each.cost += min(seconds, each.until - self.now)
        could_go_on = table.in_play or (table.deal and not table.format.why_no_deal(table))
        if could_go_on and not is_alone(table):
            self.stalled += max(0, seconds - max([0, *(each.until - self.now for each in live)]))
        assert self.stalled <= pace + LONGEST_PAUSE, "the game stalled"
        self.now += seconds
        for who in {each.taker for each in self.promises}:
            paid = sum(each.cost for each in self.promises if each.taker == who and each.unasked)
            assert paid < (14 * DAY if pace >= 3600 else 10 * pace) + NEARLY, "a reserve overran"

    def took_break(self, who, seconds):
        people = people_in(self.table)
        unasked = people - {who} or {"somebody else"}
        self.promises.append(Promise(who, self.now + seconds, people, unasked))
        self.seen["break"] += 1

    def agreed(self, who):
        for each in self.promises:
            if each.away and each.until > self.now:
                each.unasked.discard(who)

    def came_back(self, who):
        for each in self.promises:
            each.away.discard(who)

    def restarted(self, lost):
        most = self.table.clock.pace - LEAST_AFTER_A_RESTART
        for turn in self.turns.values():
            turn[1] = max(0, min(turn[1] - lost, most))
        self.stalled, self.terms_set = 0, self.now

    def timed_out(self, after):
        for seat, player in self.timed().items():
            if after.player(player.id).turn.missed > player.turn.missed:
                number, used = self.turns[seat]
                assert used > after.clock.pace - NEARLY, "a turn was cut short"
                assert (seat, number) not in self.missed, "a turn was missed twice"
                self.missed.add((seat, number))
                self.seen["time-out"] += 1

    def see(self, table):
        """Judge the table that a press or a step has led to."""
        before, self.table = self.table, table
        assert not before.outcome or table.outcome == before.outcome
        for each in self.promises:
            each.away &= people_in(table)
        self._check_terms(before)
        check_chips(table)
        if table.outcome:
            return check_outcome(table)
        self._follow_turns(before)
        for seat, player in self.timed().items():
            promised = self.away_for(player.id) + table.clock.pace - self.turns[seat][1]
            assert table.time_left(player) == pytest.approx(promised, abs=NEARLY), (
                "a deadline moved"
            )
        if is_alone(table) and table.deal:
            assert table.due.step not in (Step.TIME_OUT, Step.CLOSE), "one person is timed"
            self.seen["alone"] += 1
        if table.private:
            assert is_alone(table) or not people_in(table)
            assert not table.line
        if not table.in_play and not any(p.present for p in table.players if p.entry.out is None):
            assert table.due.waits_for_people, "it deals for nobody"
        return None

    def _follow_turns(self, before):
        table = self.table
        same_deal = before.deal and before.deal.number == table.deal.number
        moved = not same_deal or table.deal.game != before.deal.game
        self.stalled = 0 if moved or is_alone(table) else self.stalled
        if not same_deal or not table.in_play:
            self.turns = {}
        for seat in table.deal.game.waiting if table.in_play else ():
            number = table.dealt_into(table.deal)[seat].turn.number
            if seat not in self.turns:
                latecomer = same_deal and seat >= len(before.deal.lineup)
                used = self.turns[before.deal.game.waiting[0]][1] if latecomer else 0
                self.turns[seat] = [number, used]
            elif moved and number != self.turns[seat][0]:
                self.turns[seat] = [number, 0]
        if is_alone(table) and (seat := table.seat_of(*people_in(table))) in self.turns:
            self.turns[seat][1] = 0  # they are told of no deadline

    def _check_terms(self, before):
        table = self.table
        if terms_of(table) != terms_of(before):
            assert not before.deal, "the terms changed in play"
            self.terms_set = self.now
        if table.deal and not before.deal:
            patience = max(30 * MINUTE, 2 * table.clock.pace)
            assert self.now - self.terms_set < patience + NEARLY, "a stale lobby was started"
        for player in table.dealt_into(table.deal):
            if player.id > 0:
                assert self.accepted[player.id] == terms_of(table), "terms were never agreed"


def check_chips(table):
    if table.format.name in ("cash", "tournament"):
        assert sum(p.purse.chips - p.purse.bought for p in table.players) == 0, "chips were lost"
    assert all(player.purse.chips >= 0 for player in table.players)


def check_outcome(table):
    outcome, places = table.outcome, table.outcome.places
    assert table.due is None
    assert len({place.player for place in places}) == len(places)
    for place in places:
        assert place.rank == 1 + sum(other.rank < place.rank for other in places)
    assert [place.rank for place in places] == sorted(place.rank for place in places)
    assert all(place.rank == 1 and not place.exit for place in outcome.winners)
    for at, player in enumerate(table.players):
        if player.dealt and not player.computer and table.deal:
            assert outcome.place_of(at), "a player has no place"
            if table.format.contest and player.entry.gave_up:
                assert outcome.place_of(at).verdict is Verdict.LOST, "a loss was dodged"


class Evening:
    """Everybody at the table is hostile, so each is also the others' victim."""

    def __init__(self, name, terms, timer, seed):
        self.rng = rng = Random(f"{name} {terms} {timer} {seed}")
        size = seating.size_near(name, rng.choice([2, 3, 4]))
        people = rng.choice([1, min(2, size), size, size, size])
        table = seating.lobby(name, people, size - people, terms, timer)
        self.referee, self.everybody = Referee(table), range(1, people + 3)
        self.looked = dict.fromkeys(self.everybody, table)

    def play(self, moments):
        for _ in range(moments):
            if self.referee.table.outcome:
                break
            self.rng.choices([self.wait, self.step, self.press, self.restart], [4, 3, 12, 0.3])[0]()
        return self.referee

    def wait(self):
        table = self.referee.table
        seconds = min(table.due.seconds, 30 * DAY) * self.rng.choice([0.01, 0.3, 0.9, 0.999])
        self.referee.wait(seconds)
        self.referee.see(table.after(seconds))

    def step(self):
        referee, table = self.referee, self.referee.table
        ends = table.due.step in (Step.CLOSE, Step.PUT_AWAY)
        if table.due.seconds == inf or (ends and self.rng.random() < 0.7):
            return
        after = seating.quick_step(table, self.rng)
        referee.wait(table.due.seconds)
        referee.timed_out(after)
        referee.see(after)

    def restart(self):
        table, lost = self.referee.table, self.rng.choice([0, 5, 3600])
        loaded = snapshot.load(Table, snapshot.save(table))
        assert loaded == table
        self.referee.restarted(lost)
        clock = loaded.clock.with_time_back(lost, LEAST_AFTER_A_RESTART)
        self.referee.see(replace(loaded, clock=clock))

    def press(self):
        presses = {
            self.move: 8,
            self.start: 2 if self.referee.table.deal else 10,
            self.join: 6,
            self.take_break: 4,
            self.agree: 1.5,
            self.come_back: 3,
            self.go: 1,
            self.go_and_join: 1.5,
            self.change_terms: 0 if self.referee.table.deal else 5,
            self.rule: 1.5,
            self.tinker: 2,
        }
        (press,) = self.rng.choices(list(presses), list(presses.values()))
        try:
            self.referee.see(press(self.referee.table, self.rng.choice(self.everybody)))
        except CardsError:
            return
        self.referee.seen[press.__name__] += 1

    def move(self, table, who):
        if not (players := [player for player in table.waiting if player.present]):
            raise CardsError("Nobody can move.")
        player = self.rng.choice(players)
        move = self.rng.choice(table.deal.game.legal(table.seat_of(player.id)))
        self.referee.came_back(player.id)
        return table.move(player.id, player.turn.decision, move, self.rng)

    def start(self, table, who):
        if table.deal:
            return table.deal_next(who, table.deals_finished + 1, self.rng)
        return lobby.start(table, who, self.rng)

    def join(self, table, who):
        """Press Join on the message as it was when they last looked."""
        seen, self.looked[who] = self.looked[who], table
        joined = seats.join(table, person(who), self.rng, seen.revision)
        self.referee.accepted[who] = terms_of(seen)
        return joined

    def take_break(self, table, who):
        offered = breaks.lengths(table, who) or [DAY]
        seconds = self.rng.choice([*offered, 99 * DAY])
        taken = breaks.take(table, who, seconds)
        self.referee.took_break(who, min(seconds, offered[-1]))
        return taken

    def agree(self, table, who):
        table = breaks.agree(table, who)
        self.referee.agreed(who)
        return table

    def come_back(self, table, who):
        table = breaks.come_back(table, who)
        self.referee.came_back(who)
        return table

    def go(self, table, who):
        if table.format.contest and self.rng.random() < 0.7:  # or few would last
            return table
        return self.rng.choice([seats.leave, seats.forget])(table, who)

    def go_and_join(self, table, who):
        self.referee.see(self.go(table, who))
        return self.join(self.referee.table, who)

    def change_terms(self, table, who):
        hosting.check_host(table, who, moderator=False)
        if (rules := lobby.house_rules(table)) and self.rng.random() < 0.5:
            rule = self.rng.choice(list(rules))
            changed = lobby.set_house_rule(table, who, rule.key, not rules[rule])
        else:
            changed = lobby.set_pace(table, who, self.rng.choice(lobby.PACES))
        if terms_of(changed) != terms_of(table):
            self.referee.accepted[who] = terms_of(changed)
        return changed

    def rule(self, table, who):
        """What a host or a moderator may do, though they may be playing."""
        who = self.rng.choice([who, who, table.host, MODERATOR])
        moderator, order = who == MODERATOR or self.rng.random() < 0.3, self.rng.random()
        hosting.check_host(table, who, moderator)
        if order < 0.1:
            return hosting.end(table, person(who), moderator, at_once=order < 0.03)
        if order < 0.5:
            return hosting.remove(table, who, self.rng.choice(self.everybody))
        return hosting.lock(table, order < 0.65)

    def tinker(self, table, who):
        turn, seated = table.member(who).turn, len(table.seated)
        presses = [
            lambda: hosting.offer_end(table, who, self.rng.random() < 0.6),
            lambda: seats.add_computer(table, who, seated),
            lambda: seats.remove_computer(table, who, seated),
            lambda: seats.rebuy(table, who),
            lambda: shortcuts.move_early(table, who, turn.decision, self.rng.random() < 0.5),
            lambda: shortcuts.skip_forced(table, who, not turn.skips_forced, self.rng),
            lambda: shortcuts.undo(table, who, turn.moved_in, turn.moved_at),
        ]
        return self.rng.choice(presses)()
