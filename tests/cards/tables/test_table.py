from random import Random

import pytest

from cards import CardsError
from cards.tables import snapshot
from cards.tables.records import Ending, Presence, Result
from tests.cards.tables.seating import RNG, act, any_move, lobby, person, started


def test_the_button_moves_and_a_newcomer_waits_for_the_next_hand():
    table = started("holdem", 3).join(person(4), RNG)
    assert table.hand.players == (1, 2, 0)
    table = act(act(table, "fold"), "fold").deal(2, 2, RNG)
    assert table.hand.players == (2, 3, 0, 1)
    with pytest.raises(CardsError, match="already been dealt"):
        table.deal(3, 2, RNG)


def test_a_leaver_folds_in_turn_passes_on_the_host_and_keeps_their_chips():
    table = act(started("holdem", 3), "call").leave(1, RNG)
    assert table.host == 2
    table = act(act(act(act(table, "call"), "check"), "check"), "check")
    assert table.hand.game.betting.live == (0, 1)
    table = act(table, "fold").join(person(1), RNG)
    assert (table.players[0].chips, table.players[0].bought, table.host) == (980, 1000, 2)


def test_the_table_closes_when_the_last_person_leaves():
    table = started("holdem", 1, computers=2).leave(1, RNG)
    assert table.ending is Ending.ABANDONED
    assert table.hand.game.over


def test_ending_returns_the_bets_of_an_unfinished_hand():
    table = act(started("holdem", 2), "raise", 500)
    with pytest.raises(CardsError, match="host or a moderator"):
        table.end(2, moderator=False)
    assert [player.chips for player in table.end(9, moderator=True).players] == [1000, 1000]


def test_a_time_out_checks_or_folds_and_two_sit_a_player_out():
    table = act(started("holdem", 2), "call").time_out(RNG)
    assert [event.kind for event in table.hand.game.log[-2:]] == ["check", "board"]
    table = table.time_out(RNG)
    assert table.players[1].presence is Presence.SITTING_OUT
    table = act(table, "raise", 20)
    assert table.hand.game.winners == {1}
    with pytest.raises(CardsError, match="two players with chips"):
        table.deal(1, 2, RNG)
    assert table.join(person(2), RNG).deal(1, 2, RNG).in_play


def test_a_move_between_time_outs_forgives_the_first():
    table = act(act(started("holdem", 2), "call").time_out(RNG), "check")
    assert act(table, "check").time_out(RNG).players[1].presence is Presence.IN


def test_only_a_broke_player_rebuys():
    before = act(started("holdem", 2), "raise", 1000)
    table = act(before, "call")
    loser, winner = sorted(table.players, key=lambda player: player.chips)
    assert set(table.results_since(before)) == {
        Result(loser, -1000, False),
        Result(winner, 1000, True),
    }
    with pytest.raises(CardsError, match="still have chips"):
        table.rebuy(winner.id)
    again = table.rebuy(loser.id)
    assert (again.players[loser.id - 1].bought, again.results_since(table)) == (2000, [])


def test_a_person_takes_a_computers_seat_at_a_full_table():
    table = lobby("draw", 1, computers=5).join(person(2), RNG)
    assert [player.id for player in table.seated] == [1, -1, -2, -3, -4, 2]
    with pytest.raises(CardsError, match="full"):
        lobby("draw", 6).join(person(7), RNG)


@pytest.mark.parametrize(
    ("game", "stakes", "message"),
    [("holdem", {"stack": 10, "blind": 20}, "cannot pay"), ("cribbage", {"blind": 20}, "no chips")],
)
def test_bad_stakes_are_refused(game, stakes, message):
    with pytest.raises(CardsError, match=message):
        lobby(game, 1, **stakes)


def test_leaving_a_match_forfeits_it_for_the_partnership():
    before = started("cribbage", 4)
    table = before.leave(1, RNG)
    assert (table.ending, table.winners) == (Ending.FORFEIT, [1, 3])
    assert [result.won for result in table.results_since(before)] == [False, True, False, True]


def test_three_time_outs_forfeit_a_match():
    table, rng, missed = started("cribbage", 1, computers=1), Random(1), 0
    while not table.ending:
        table, missed = table.time_out(rng), missed + 1
    assert (missed, table.winners) == (3, [1])


def test_a_rematch_starts_in_the_same_seats_once_everyone_is_back():
    table, rng = started("cribbage", 2, computers=1), Random(1)
    with pytest.raises(CardsError, match="has started"):
        table.join(person(3), rng)
    while not table.ending:
        table = any_move(table, rng)
    again = table.rematch(person(2), rng)
    assert not again.in_play
    again = again.join(person(1), rng)
    assert (again.in_play, [player.id for player in again.players]) == (True, [1, 2, -1])


@pytest.mark.parametrize("game", ["holdem", "cribbage"])
def test_forgetting_leaves_no_trace(game):
    table = lobby(game, 1).join(person(123456789), RNG).deal(1, 1, RNG).leave(1, RNG)
    assert "123456789" not in snapshot.save(table.forget(123456789, RNG))


def test_a_forgotten_player_gets_no_standing_and_is_not_awaited_for_a_rematch():
    before = started("cribbage", 2)
    table = before.forget(1, RNG)
    assert [result.player.id for result in table.results_since(before)] == [2]
    assert table.rematch(person(2), RNG).invited == ()


@pytest.mark.parametrize("leaver", [1, 2, 3])
def test_nobody_posts_the_big_blind_twice_on_going_heads_up(leaver):
    table = act(act(started("holdem", 3), "fold"), "fold")
    again = table.leave(leaver, RNG).deal(leaver % 3 + 1, 2, RNG)
    assert again.hand.game.betting.bets == (20, 10)
    assert again.hand.players[0] != table.hand.players[1]


def test_dealing_the_next_hand_brings_a_player_back_with_a_clean_slate():
    table = act(act(started("holdem", 2), "call").time_out(RNG).time_out(RNG), "raise", 20)
    player = table.deal(2, 2, RNG).players[1]
    assert (player.presence, player.missed) == (Presence.IN, 0)
