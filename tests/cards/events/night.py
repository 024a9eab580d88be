"""Whole events on real tables, with people who do not turn up, leave and ask to be forgotten."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

from bot.games.index import LISTINGS
from cards import CardsError
from cards.events import entries, poker, running
from cards.events.event import Event, Finish, Style, Terms
from cards.games.computers import easy_move, leaving_move
from cards.index import GAMES
from cards.tables import seats
from cards.tables.due import Step
from cards.tables.formats.rotation import big_blind_of
from cards.tables.outcome import Ending
from cards.tables.values import Thought
from tests.cards.tables.seating import person

ORGANISER = person(1000)


def signed_up(game, style, people, minutes=20, **terms):
    rules = GAMES[game].rules
    usual = rules.sizes[-1] if style is Style.TOURNAMENT else LISTINGS[game].size
    terms = Terms(rules=rules, style=style, seats=usual, pace=60, minutes=minutes, **terms)
    event = Event(terms=terms, organiser=ORGANISER, start=0)
    for number in range(1, people + 1):
        event = entries.join(event, person(number))
    return event


class Night:
    """Does with an event and its tables what the bot does, and checks them at every change."""

    def __init__(self, event, seed=0, absent=()):
        self.event, self.rng, self.absent = event, Random(seed), set(absent)
        self.tables, self.now, self._ids, self._demands = {}, 0, count(1), {}
        self.misses = Counter()  # by person
        self.waited = {}  # the hands that each entrant has played since their big blind
        self.settle()

    @property
    def open(self):
        return [key for key, table in self.tables.items() if not table.outcome]

    def table_of(self, who):
        return running.seating(self.event)[who]

    def change(self, key, table):
        before, table = self.tables[key], running.hurried(table)
        if table.deal.number > before.deal.number:
            self.check_big_blind(table)
        if running.is_news(table, before):
            self.event, table = running.followed(self.event, key, table, before, self.now)
            self.tables[key] = table
            self.check()
        self.tables[key] = table

    def settle(self):
        """Do all that is due, until nothing changes."""
        while True:
            was = self.event
            self.event = running.advanced(self.event, self.now, self.rng)
            for number, table in running.new_tables(self.event, 1, self.rng).items():
                self.tables[key := next(self._ids)] = table
                self.event = self.event.with_heat(number, table=key)
                self.check_big_blind(table)
            seen, self._demands = self._demands, running.demands(self.event)
            for key in [key for key, value in self._demands.items() if seen.get(key) != value]:
                table = self.tables[key]
                self.event, table = running.followed(self.event, key, table, table, self.now)
                self.change(key, table)
            if self.event == was:
                return self.check(settled=True)

    def step(self, key):
        """A person's move at this table, or else the table's own next step."""
        table, rng = self.tables[key], self.rng

        def move(player):
            game, seat = table.deal.game, table.seat_of(player.id)
            if self.event.stacks and player.id in self.absent:
                return leaving_move(game, seat, rng)
            if self.event.stacks:
                return game.legal(seat)[-1] if rng.random() < 0.6 else rng.choice(game.legal(seat))
            return easy_move(game, seat, rng)

        here = [p for p in table.on_the_clock if p.id not in self.absent]
        if here and table.due.waits_for_people:
            player = here[0]
            table = table.after(10).move(player.id, player.turn.decision, move(player), rng)
        else:
            if table.due.step is Step.TIME_OUT:
                self.misses.update(player.id for player in table.moved_for)
            table = table.step(rng, [Thought(player, move(player)) for player in table.moved_for])
        self.change(key, table)

    def trouble(self):
        """Somebody withdraws, leaves their table, is forgotten or removed, or comes late."""
        who, kind = self.rng.randint(1, len(self.event.entrants)), self.rng.randrange(6)
        try:
            if kind == 0:
                self.event = entries.withdraw(self.event, who)
            elif kind == 1 and (key := running.seating(self.event).get(who)):
                self.change(key, seats.leave(self.tables[key], who))
            elif kind == 2:
                self.event = entries.forget(self.event, who)
                for key in [key for key, table in self.tables.items() if table.player(who)]:
                    self.change(key, seats.forget(self.tables[key], who))
            elif kind == 3:
                self.event = entries.remove(self.event, who, by=ORGANISER.id)
            elif kind == 4:
                self.event = entries.join(self.event, person(len(self.event.entrants) + 1))
            else:
                self.absent.add(who)
        except CardsError:
            pass
        self.settle()

    def play(self, trouble=0.0, until=lambda: False):
        while (self.open or not self.event.finish) and not until():
            busy = [key for key in self.open if self.tables[key].due.step is not Step.CLOSE]
            if not busy:
                assert not self.open
                self.now = running.due(self.event)
                self.settle()
                continue
            key, before = self.rng.choice(busy), self.event
            for _ in range(self.rng.randint(1, 12)):
                if self.event is before and not self.tables[key].outcome:
                    self.step(key)
            if (self.event is not before and self.rng.random() < 0.8) or len(busy) < 3:
                self.settle()
            if self.rng.random() < trouble:
                self.trouble()
        return self

    # What must always hold

    def check(self, settled=False):
        event, tables = self.event, [self.tables[key] for key in self.open]
        sitting = Counter(p.id for table in tables for p in table.people_in if p.id > 0)
        assert set(sitting.values()) <= {1}, "somebody is at two tables"
        if settled:
            assert sum(table.in_channel for table in tables) <= 1
        if not event.stacks:
            return
        assert sum(stack.chips for stack in event.stacks) == poker.STACK * len(event.entrants)
        for table in tables:
            for player, at in zip(table.players, table.format.entrants, strict=True):
                if player in table.people_in:
                    assert player.purse.chips == event.stacks[at].chips
        if settled and not event.finish:
            sizes = {n: len(poker.queue(event, n)) for n in event.open_heats}
            assert max(sizes.values()) <= event.terms.seats
            if sum(sizes.values()) > (len(sizes) - 1) * event.terms.seats:
                for number, size in sizes.items():
                    table = self.tables.get(event.heats[number].table)
                    assert (table and table.in_play) or size <= min(sizes.values()) + 1

    def check_big_blind(self, table):
        """Nobody who has played has it ahead of somebody who has gone longer without."""
        if not self.event.stacks:
            return
        entrants = table.format.entrants
        big, dealt = entrants[big_blind_of(table.deal)], [entrants[at] for at in table.deal.lineup]
        if big in self.waited:
            assert self.waited[big] == max(self.waited.get(at, 0) for at in dealt)
        self.waited |= {at: self.waited[at] + 1 for at in dealt if at in self.waited} | {big: 0}

    def check_the_end(self):
        event, lines = self.event, running.standings(self.event)
        assert event.finish is Finish.PLAYED
        placed = [entrant for line in lines for entrant in line.people]
        assert Counter(placed) == Counter(event.entrants), "everybody has one place"
        places = [line.place for line in lines]
        assert places == [1 + sum(other < place for other in places) for place in sorted(places)]
        assert max(self.misses.values(), default=0) <= 1, "somebody was waited for twice"
        finals = [table for table in self.tables.values() if table.in_channel]
        assert len(finals) <= 1 or event.stacks


class QuickNight(Night):
    """No card is played: those who are absent leave, and each match ends on a random score."""

    def step(self, key):
        table = self.tables[key]
        if absent := [player for player in table.people_in if player.id in self.absent]:
            return self.change(key, seats.leave(table, absent[0].id))
        return self.end(key, [self.rng.randrange(9) for _ in table.deal.game.totals])

    def end(self, key, scores):
        table = self.tables[key]
        deal = replace(table.deal, game=replace(table.deal.game, carried=tuple(scores)))
        self.change(key, replace(table, deal=deal).close(Ending.WON))
