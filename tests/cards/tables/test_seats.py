"""People coming and going, and what the host can do."""

import pytest

from bot.store import snapshot
from cards import CardsError
from cards.tables import hosting, invitations, seats
from cards.tables.due import Step
from cards.tables.outcome import Ending
from cards.tables.values import Presence
from tests.cards.tables.seating import RNG, act, any_move, changed, lobby, person, settled, started

MODERATOR = 99


def ids(table):
    return [player.id for player in table.seated]


def test_a_leaver_folds_in_turn_passes_on_the_host_and_keeps_their_chips():
    table = seats.leave(act(started("holdem", 3), "call"), 1)
    assert table.host == 2
    table = act(table, "call", "check", "check", "check")
    assert table.deal.game.betting.live == (0, 1)
    table = seats.join(act(table, "fold"), person(1), RNG)
    assert (table.player(1).purse.chips, table.player(1).purse.bought, table.host) == (980, 1000, 2)


def test_the_table_closes_when_the_last_person_leaves():
    table = settled(seats.leave(started("holdem", 1, computers=2), 1))
    assert (table.ending, table.deal.game.over) == (Ending.ABANDONED, True)


def test_people_who_are_never_dealt_in_leave_no_trace():
    table = before = started("holdem", 2)
    for number in range(3, 400, 2):
        table = seats.join(seats.join(table, person(number), RNG), person(number + 1), RNG)
        table = seats.leave(seats.leave(table, number), number + 1)
    assert table == before


def test_a_person_takes_a_computers_seat_at_a_full_table():
    assert ids(seats.join(lobby("draw", 1, computers=5), person(2), RNG)) == [1, -1, -2, -3, -4, 2]
    table = seats.join(started("draw", 1, computers=5), person(2), RNG)
    while table.deal.number == 1:
        table = any_move(table, RNG)
    assert -5 not in [player.id for player in table.dealt_into(table.deal)]


def test_computers_have_names_and_can_be_removed_and_come_back():
    table = act(started("holdem", 2, computers=2), "fold")
    assert [player.name for player in table.players[2:]] == ["Foxbot", "Owlbot"]
    fewer = seats.remove_computer(table, 1, 4)
    assert ids(fewer) == [1, 2, -1]
    assert seats.add_computer(fewer, 1, 3) == table
    for change in (seats.add_computer, seats.remove_computer):
        with pytest.raises(CardsError, match="seats have just changed"):
            change(fewer, 1, 4)


def test_a_full_cash_table_has_a_line():
    table = seats.join(seats.join(started("draw", 6), person(7), RNG), person(8), RNG)
    with pytest.raises(CardsError, match="already in line"):
        seats.join(table, person(7), RNG)
    assert (ids(seats.leave(table, 2))[-1], seats.leave(table, 2).line) == (7, (person(8),))
    assert ids(hosting.remove(seats.leave(table, 7), MODERATOR, 2))[-1] == 8
    with pytest.raises(CardsError, match="full"):
        seats.join(lobby("cribbage", 4), person(5), RNG)


def test_locked_seats():
    table = hosting.lock(started("holdem", 2), True)
    with pytest.raises(CardsError, match="locked"):
        seats.join(table, person(3), RNG)
    assert ids(seats.join(hosting.lock(table, False), person(3), RNG)) == [1, 2, 3]


def test_a_removed_player_finishes_the_hand():
    table = hosting.remove(act(started("holdem", 3), "raise 100"), MODERATOR, 2)
    assert (table.waiting[0].id, table.due.step) == (2, Step.TIME_OUT)
    table = act(table, "raise 300", "fold", "fold").step(RNG)
    assert (table.player(2).purse.chips, table.seat_of(2)) == (1120, None)
    with pytest.raises(CardsError, match="nobody can be put out"):
        hosting.remove(started("cribbage", 2), MODERATOR, 2)


def test_the_host_cannot_take_back_a_bet_by_ending_but_a_moderator_can_force_it():
    table = act(started("holdem", 2), "raise 500")
    for who, at_once in ((2, False), (1, True)):
        with pytest.raises(CardsError, match="host"):
            hosting.end(table, person(who), moderator=False, at_once=at_once)
    ending = hosting.end(table, person(1), moderator=False)
    assert not ending.ending
    ended = act(ending, "raise 1000", "fold")
    assert (ended.ending, [player.purse.chips for player in ended.players]) == (
        Ending.ENDED,
        [500, 1500],
    )
    forced = hosting.end(table, person(9), moderator=True, at_once=True)
    assert (forced.ended_by, [p.purse.chips for p in forced.players]) == (person(9), [1000, 1000])


def test_a_player_who_ends_a_match_forfeits_it():
    table = started("cribbage", 2)
    for moderator in (False, True):
        ended = hosting.end(table, person(1), moderator, at_once=moderator)
        assert [place.player for place in ended.outcome.winners] == [1]
    ended = hosting.end(table, person(9), moderator=True)
    assert (ended.ending, ended.outcome.winners) == (Ending.ENDED, [])


def test_a_rematch_starts_in_the_same_seats_once_everyone_is_back():
    table = started("cribbage", 2, computers=1)
    with pytest.raises(CardsError, match="has started"):
        seats.join(table, person(3), RNG)
    again = invitations.rematch(seats.leave(table, 1), person(2), RNG)
    assert (again.in_play, seats.awaited(again)) == (False, [person(1)])
    again = seats.join(again, person(1), RNG)
    assert (again.in_play, ids(again)) == (True, [1, 2, -1])


@pytest.mark.parametrize("game", ["draw", "cribbage"])
def test_forgetting_leaves_no_trace(game):
    who = person(123456789)
    table = seats.join(lobby(game, 1), who, RNG).deal_next(1, 1, RNG)
    ended = hosting.end(table, who, moderator=True, at_once=True)
    in_line = seats.join(started("draw", 6), who, RNG)
    for state in (table, ended, in_line, invitations.rematch(ended, person(1), RNG)):
        assert str(who.id) in snapshot.save(state)
        assert str(who.id) not in snapshot.save(seats.forget(state, who.id))


def test_a_forgotten_player_gets_no_standing_and_is_not_awaited_for_a_rematch():
    before = started("holdem", 2)
    table = settled(seats.forget(before, 1))
    assert [result.player.id for result in table.results_since(before)] == [2]
    assert (
        invitations.rematch(seats.forget(started("cribbage", 2), 1), person(2), RNG).invited == ()
    )


def test_a_lock_holds_the_line_but_not_a_table_that_everyone_has_deserted():
    table = hosting.lock(seats.join(started("draw", 6), person(7), RNG), True)
    table = seats.leave(table, 2)
    assert (7 in ids(table), 7 in ids(hosting.lock(table, False))) == (False, True)
    deserted = changed(
        hosting.lock(started("holdem", 1, 1), True), 1, presence=Presence.SITTING_OUT
    )
    assert seats.join(deserted, person(2), RNG).host == 2


def test_the_line_has_an_end():
    table = started("draw", 6)
    for number in range(7, 27):
        table = seats.join(table, person(number), RNG)
    with pytest.raises(CardsError, match="full"):
        seats.join(table, person(27), RNG)


def test_a_rematch_that_starts_a_player_short_awaits_nobody():
    table = invitations.rematch(started("holdem", 3, terms="tournament"), person(1), RNG)
    table = seats.join(table, person(2), RNG).deal_next(1, 1, RNG)
    assert seats.join(table, person(3), RNG).deal == table.deal


def test_a_rematch_opens_after_the_only_opponent_was_removed():
    table = act(hosting.remove(started("holdem", 2, terms="tournament"), MODERATOR, 2), "fold")
    assert ids(invitations.rematch(table, person(1), RNG)) == [1]
