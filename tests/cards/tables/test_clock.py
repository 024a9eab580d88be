"""Turns, breaks and terms: each way that one player might bend them against another."""

from contextlib import suppress
from math import inf

import pytest

from cards import CardsError
from cards.games.game import Move
from cards.games.poker.blinds import Owed
from cards.tables import breaks, hosting, invitations, lobby, seats
from cards.tables.clock import DAY, MINUTE
from cards.tables.due import Step
from cards.tables.errors import OtherTableError, TermsChangedError
from cards.tables.outcome import Ending
from cards.tables.values import Presence
from tests.cards.tables import seating
from tests.cards.tables.seating import RNG, act, any_move, changed, person, settled, started

pytestmark = pytest.mark.usefixtures("thoughtless")


def left(table, who):
    return table.time_left(table.player(who))


def reserve(table, who):
    return table.clock.reserve(table.index_of(who))


def due(table):
    return table.due.step, table.due.seconds


def all_back(table):
    for player in table.people_in:
        table = breaks.come_back(table, player.id)
    return table


def joined(table, who):
    return seats.join(table, person(who), RNG)


# One person


def test_a_phone_that_is_put_down_loses_nothing():
    table = started("hearts", 1, 3)
    assert due(table) == (Step.PUT_AWAY, 30 * MINUTE)
    away = table.step(RNG)
    assert (away.private, due(away)) == (True, (Step.WAIT, inf))
    assert (away.deal, away.players) == (table.deal, table.players)
    assert any_move(away.after(7 * DAY), RNG).deal != table.deal
    with pytest.raises(OtherTableError, match="private"):
        joined(away, 2)


def test_computers_do_not_play_on_for_somebody_who_has_walked_away():
    table = started("holdem", 1, 5, terms="tournament", stack=10**9, blind=2, level=10_080)
    assert (table.step(RNG).deal, table.step(RNG).due.step) == (table.deal, Step.WAIT)


def test_whoever_joins_a_lone_player_starts_a_whole_turn():
    table = started("blackjack", 2).after(59)
    alone = seats.leave(table, 2)
    assert left(joined(settled(alone).after(600), 2), 1) == 60
    assert left(joined(alone, 2), 2) == 1  # their own turn does not start again


def test_a_place_in_line_starts_no_clock_and_lapses_with_the_table():
    table = joined(settled(seats.leave(started("hearts", 2, 2), 2)), 9)
    assert (table.is_in_line(9), table.due.step) == (True, Step.PUT_AWAY)
    assert table.step(RNG).line == ()


def test_a_slow_table_is_not_put_away_before_a_leaver_could_come_back():
    table = settled(seats.leave(started("hearts", 2, 2, timer=DAY), 2))
    assert due(table) == (Step.PUT_AWAY, 2 * DAY)
    assert due(started("hearts", 1, 3, timer=DAY)) == (Step.PUT_AWAY, 30 * MINUTE)


@pytest.mark.parametrize("terms", ["cash", "tournament"])
def test_a_rival_who_leaves_all_in_is_not_kept_from_the_result(terms):
    table = seats.leave(act(started("holdem", 2, terms=terms), "raise 1000"), 1)
    assert due(table) == (Step.TIME_OUT, 60)


def test_the_last_person_in_a_ranked_match_keeps_its_pace_and_pays_for_breaks():
    table = settled(seats.leave(seats.leave(started("cribbage", 3), 1), 2))
    assert table.due.step is Step.TIME_OUT
    rested = breaks.agree(breaks.take(table, 3, 5 * MINUTE), 3).step(RNG)
    assert reserve(rested, 3) == 15 * MINUTE


# Breaks


def test_nobody_else_can_cut_a_break_short():
    table = breaks.take(started("holdem", 3).after(20), 1, 5 * MINUTE)
    for pressed in (
        breaks.come_back(breaks.come_back(table, 2), 3),
        breaks.take(table, 2, MINUTE),
        seats.leave(table, 2),
        hosting.remove(table, 99, 1),
        hosting.end(table, person(99), moderator=True),
    ):
        assert left(pressed, 1) == 5 * MINUTE + 40


def test_the_taker_cannot_cut_it_short_for_a_rival_who_relied_on_it():
    table = breaks.come_back(breaks.take(started("holdem", 2), 2, 5 * MINUTE), 2)
    assert (left(table, 1), reserve(table, 2)) == (6 * MINUTE, 5 * MINUTE)
    table = breaks.come_back(table.after(MINUTE), 1)
    assert (left(table, 1), reserve(table, 2), table.clock.breaks) == (MINUTE, 9 * MINUTE, ())


def test_a_break_does_not_stop_those_who_play_on_or_take_back_a_bet():
    table = breaks.take(act(started("holdem", 2), "raise 500"), 1, 5 * MINUTE)
    table = hosting.end(table, person(1), moderator=False)
    ended = act(table, "fold")
    assert (ended.ending, [p.purse.chips for p in ended.players]) == (Ending.ENDED, [1020, 980])


def test_a_break_is_free_only_if_everybody_agrees():
    table = breaks.agree(breaks.take(started("holdem", 3), 1, 5 * MINUTE), 2)
    assert due(table) == (Step.END_BREAK, 5 * MINUTE)
    assert reserve(table.step(RNG), 1) == 5 * MINUTE
    assert reserve(seats.leave(table, 3).step(RNG), 1) == 5 * MINUTE
    assert reserve(breaks.agree(table, 3).step(RNG), 1) == 10 * MINUTE


def test_breaks_do_not_wind_a_turn_back():
    table = started("holdem", 2, timer=7 * DAY).after(7 * DAY - 1)
    for _ in range(40):
        table = all_back(breaks.take(table, 1, DAY))
    assert (left(table, 1), reserve(table, 1)) == (1, 14 * DAY)


@pytest.mark.parametrize(
    ("timer", "most"), [(60, 10 * MINUTE), (900, 150 * MINUTE), (DAY, 14 * DAY)]
)
def test_a_host_cannot_keep_a_rival_waiting_past_their_reserve(timer, most):
    table, waited = started("holdem", 2, timer=timer), 0
    with suppress(CardsError):
        for _ in range(999):
            table = breaks.take(table, 1, min(breaks.lengths(table, 1), default=DAY))
            table, waited = table.step(RNG), waited + table.due.seconds
    assert (waited, left(table, 1)) == (most, timer)


def test_somebody_who_has_folded_cannot_freeze_the_last_hand():
    table = hosting.end(act(started("holdem", 3, timer=DAY), "fold"), person(1), moderator=False)
    assert act(breaks.take(table, 1, 14 * DAY), "fold").ending is Ending.ENDED


def test_a_break_stops_the_blinds():
    table = breaks.take(started("holdem", 2, terms="tournament"), 1, 5 * MINUTE)
    assert table.after(5 * MINUTE + 7).clock.played == 7


def test_leaving_on_a_break_still_forfeits():
    table = seats.leave(breaks.take(started("cribbage", 2, timer=DAY), 2, DAY), 2)
    assert (table.ending, table.clock.breaks) == (Ending.FORFEIT, ())


@pytest.mark.parametrize("who", [3, 99])
def test_no_break_for_somebody_who_has_not_been_dealt_in(who):
    with pytest.raises(CardsError):
        breaks.take(joined(started("holdem", 2), 3), who, MINUTE)


def test_a_break_still_covers_a_newcomer_when_another_goes():
    table = breaks.take(joined(joined(started("holdem", 2), 3), 4), 1, 5 * MINUTE)
    table = seats.leave(breaks.come_back(table, 3), 3)
    assert table.clock.away_for(table.index_of(4)) == 5 * MINUTE
    assert all_back(table).clock.breaks == ()


@pytest.mark.parametrize(("game", "people"), [("holdem", 3), ("cribbage", 3)])
def test_being_forgotten_does_not_refill_a_reserve(game, people):
    table = breaks.take(started(game, people, timer=DAY), 3, 14 * DAY).step(RNG)
    table = joined(seats.forget(table, 3), 3)
    while table.seat_of(3) is None:
        table = any_move(table, RNG)
    assert breaks.lengths(table, 3) == []


def test_being_forgotten_does_not_clear_blinds_that_are_owed():
    table = changed(act(started("holdem", 3), "fold", "fold"), 3, owes=Owed.BOTH)
    assert joined(seats.forget(table, 3), 3).player(3).purse.owes is Owed.BOTH


# Turns


def test_leaving_and_coming_back_starts_nobodys_clock_again():
    table = joined(seats.leave(started("hearts", 4).after(45), 2), 2)
    assert [left(table, who) for who in (1, 2, 3, 4)] == [15] * 4


@pytest.mark.parametrize("game", ["gin", "eights"])
def test_a_turn_of_several_moves_is_timed_and_missed_once(game):
    table = started(game, 2)
    while Move("draw") not in table.deal.game.legal(table.deal.game.waiting[0]):
        table = any_move(table, RNG)
    (player,) = table.waiting
    missed = table.step(RNG)
    assert (missed.player(player.id).turn.missed, missed.waiting[0].id) == (1, 3 - player.id)
    drawn = table.after(20).move(player.id, player.turn.decision, Move("draw"), RNG)
    assert left(drawn, player.id) == table.clock.pace - 20


def test_sitting_out_and_coming_back_does_not_put_off_the_next_deal():
    table = act(started("holdem", 3), "fold", "fold").after(5)
    table = joined(changed(table, 2, presence=Presence.SITTING_OUT).reviewed(), 2)
    assert due(table) == (Step.NEXT_DEAL, 3)


# Terms


def test_a_change_of_pace_asks_everybody_again():
    table = lobby.set_pace(seating.lobby("cribbage", 3, timer=DAY), 1, "quick")
    assert [player.id for player in lobby.undecided(table)] == [2, 3]
    for press in (lambda: table.deal_next(1, 1, RNG), lambda: seats.join(table, person(2), RNG, 0)):
        with pytest.raises(TermsChangedError):
            press()
    dealt = lobby.start(seats.join(table, person(2), RNG, table.revision), 1, RNG)
    assert ([player.id for player in dealt.players], dealt.clock.pace) == ([1, 2], 120)


def test_a_place_in_line_is_no_consent_to_new_terms():
    table = lobby.set_pace(joined(seating.lobby("draw", 6, timer=DAY), 7), 1, "quick")
    assert not seats.leave(table, 2).player(7)


def test_a_challenge_does_not_start_on_terms_that_a_guest_has_not_seen():
    table = invitations.invite(seating.lobby("gin", 1, timer=DAY), [person(2)])
    assert seats.join(table, person(2), RNG, 0).clock.pace == DAY
    with pytest.raises(TermsChangedError):
        seats.join(lobby.set_pace(table, 1, "quick"), person(2), RNG, 0)


@pytest.mark.parametrize(("timer", "life"), [(60, 30 * MINUTE), (DAY, 2 * DAY)])
def test_a_host_cannot_keep_a_lobby_open_until_the_others_are_asleep(timer, life):
    table = seating.lobby("cribbage", 2, timer=timer).after(life - 10)
    table = seats.leave(joined(hosting.lock(seats.add_computer(table, 1, 2), False), 3), 3)
    assert due(table) == (Step.CLOSE, 10)
