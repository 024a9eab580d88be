"""Turns, time-outs and the steps that a table takes by itself."""

from dataclasses import replace

import pytest

from cards import CardsError
from cards.games.computers import COMPUTERS
from cards.games.game import Move
from cards.tables import seats, shortcuts
from cards.tables.due import Step
from cards.tables.outcome import Ending, Exit
from cards.tables.values import Presence
from tests.cards.games.stacked import Stacked
from tests.cards.tables.seating import RNG, act, any_move, changed, lobby, person, started, time_out


def move(table, kind, amount=0):
    """One move, and none of the steps that follow it."""
    return table.move(table.waiting[0].id, table.waiting[0].turn.decision, Move(kind, amount), RNG)


def due(table):
    return table.due.step, table.due.seconds


def test_the_button_moves_and_a_newcomer_waits_for_the_next_hand():
    table = seats.join(started("holdem", 3), person(4), RNG)
    assert table.deal.lineup == (1, 2, 0)
    table = act(table, "fold", "fold")
    assert due(table) == (Step.NEXT_DEAL, 8)
    assert table.step(RNG).deal.lineup == table.deal_next(2, 2, RNG).deal.lineup == (2, 3, 0, 1)
    with pytest.raises(CardsError, match="already been dealt"):
        table.step(RNG).deal_next(3, 2, RNG)


@pytest.mark.parametrize("leaver", [1, 2, 3])
def test_nobody_posts_the_big_blind_twice_on_going_heads_up(leaver):
    table = act(started("holdem", 3), "fold", "fold")
    again = seats.leave(table, leaver).step(RNG)
    assert again.deal.game.betting.bets == (20, 10)
    assert again.deal.lineup[0] != table.deal.lineup[1]


def test_computers_move_one_at_a_time_and_faster_once_no_person_is_in_the_hand():
    table = started("holdem", 1, computers=3)
    called, folded = move(table, "call"), move(table, "fold")
    assert (due(called), due(folded)) == ((Step.MOVE, 1), (Step.MOVE, 0.4))
    assert len(called.step(RNG).deal.game.log) == len(called.deal.game.log) + 1


def test_computers_rebuy_by_themselves():
    table = act(started("holdem", 1, computers=1), "fold")
    broke = changed(table, -1, chips=0)
    assert broke.deal_next(1, broke.deals_finished + 1, RNG).player(-1).purse.bought == 2000


def test_an_all_in_board_comes_street_by_street():
    table = move(move(started("holdem", 2), "raise", 1000), "call")
    boards = []
    while table.in_play:
        assert (due(table), table.deal.game.shown) == ((Step.DEALER, 2.5), True)
        table = table.step(RNG)
        boards.append(len(table.deal.game.board))
    assert boards == [3, 4, 5]


def test_two_turns_running_have_a_beat_between_them():
    table = move(act(started("holdem", 2), "call"), "check")
    assert (due(table), table.waiting) == ((Step.NEXT_TURN, 0.8), [])
    with pytest.raises(CardsError, match="nobody's turn"):
        table.move(2, table.player(2).turn.decision, Move("check"), RNG)
    assert table.step(RNG).waiting == [table.player(2)]


@pytest.mark.parametrize(("before", "made"), [("call", "check"), ("raise 40", "fold")])
def test_check_or_fold_ahead_of_the_turn(before, made):
    table = started("holdem", 2)
    table = act(shortcuts.move_early(table, 2, table.player(2).turn.decision, True), before)
    assert [e.kind for e in table.deal.game.log if e.seat == 0][1] == made
    assert (table.player(2).turn.early, table.player(2).turn.missed) == (None, 0)


def test_check_or_fold_can_be_taken_back_and_lapses_with_the_street():
    table = act(started("holdem", 3), "call")
    asked = shortcuts.move_early(table, 1, table.player(1).turn.decision, True)
    assert shortcuts.move_early(asked, 1, table.player(1).turn.decision, False) == table
    assert act(asked, "call", "check", "check", "raise 20").waiting[0].id == 1
    with pytest.raises(CardsError, match="your turn now"):
        shortcuts.move_early(table, 2, table.player(2).turn.decision, True)
    with pytest.raises(CardsError, match="too late"):
        shortcuts.move_early(table, 1, table.player(1).turn.decision - 1, True)


def test_a_time_out_checks_or_folds_and_two_sit_a_player_out():
    table = time_out(act(started("holdem", 2), "call"))
    assert [event.kind for event in table.deal.game.log[-2:]] == ["check", "board"]
    assert table.player(2).turn.done_for == "check"
    table = time_out(table)
    assert table.player(2).presence is Presence.SITTING_OUT
    table = act(table, "raise 20")
    assert (table.deal.game.winners, due(table)) == ({1}, (Step.CLOSE, 1800))
    with pytest.raises(CardsError, match="second player"):
        table.deal_next(1, 2, RNG)
    assert due(seats.join(table, person(2), RNG)) == (Step.NEXT_DEAL, 8)
    back = table.deal_next(2, 2, RNG).player(2)
    assert (back.presence, back.turn.missed, back.turn.done_for) == (Presence.IN, 0, "")


def test_a_move_between_time_outs_forgives_the_first():
    table = act(time_out(act(started("holdem", 2), "call")), "check", "check")
    assert time_out(table).player(2).presence is Presence.IN


def test_the_role_of_host_passes_on_when_the_host_sits_out():
    table = time_out(changed(started("holdem", 2), 1, missed=1))
    assert (table.player(1).presence, table.host) == (Presence.SITTING_OUT, 2)


def test_somebody_who_has_just_gone_broke_gets_time_to_rebuy():
    table = act(started("holdem", 3), "raise 1000", "call", "fold")
    (loser,) = (player for player in table.players if not player.purse.chips)
    assert due(table) == (Step.NEXT_DEAL, 20)
    with pytest.raises(CardsError, match="out of chips"):
        seats.rebuy(table, 3)
    again = seats.rebuy(table, loser.id)
    assert (due(again), again.player(loser.id).purse.bought) == ((Step.NEXT_DEAL, 8), 2000)
    assert again.results_since(table) == []


@pytest.mark.parametrize("stack", [1000, 1_000_000_000])
def test_a_starting_stack_counts_as_a_thousand_chips(stack):
    before = move(started("holdem", 2, stack=stack), "raise", stack)
    results = act(before, "call").results_since(before)
    assert sorted((r.board, r.score, r.won) for r in results) == [
        ("holdem", -1000, False),
        ("holdem", 1000, True),
    ]


def test_a_hand_counts_if_no_computer_was_dealt_into_it():
    table = seats.add_computer(started("holdem", 2), 1, 2)
    assert len(act(table, "fold").results_since(table)) == 2
    table = act(table, "fold").step(RNG)
    assert table.format.unranked(table)
    table = seats.remove_computer(table, 1, 3)
    while table.in_play:
        table, before = any_move(table, RNG), table
        assert table.results_since(before) == []
    table = replace(table, players=tuple(p.with_purse(chips=99) for p in table.players)).step(RNG)
    assert len(act(table, "fold").results_since(table)) == 2


def test_a_split_pot_is_nobodys_win():
    before = lobby("holdem", 2).deal_next(1, 1, Stacked("2c 3d 2d 3c As Ks Qs Js Ts"))
    results = act(before, "raise 1000", "call").results_since(before)
    assert [(result.score, result.won) for result in results] == [(0, False), (0, False)]


def test_leaving_a_match_of_two_forfeits_it():
    table = started("cribbage", 2)
    while not table.deals_finished:
        table = any_move(table, RNG)
    left = seats.leave(table, 1)
    assert left.ending is Ending.FORFEIT
    assert [r.player.id for r in left.results_since(table) if r.won] == [2]


def test_a_match_that_nobody_played_has_no_winner():
    table = changed(changed(started("cribbage", 2), 1, missed=2), 2, missed=2)
    ended = table.step(RNG)
    assert (ended.ending, ended.outcome.winners) == (Ending.FORFEIT, [])
    assert [result.won for result in ended.results_since(table)] == [False, False]


def test_three_time_outs_forfeit_a_match():
    table = started("cribbage", 2)
    for _ in range(3):
        assert not table.ending
        while table.on_the_clock != [table.player(1)]:
            two = table.player(2)
            if two in table.on_the_clock:
                choice = table.deal.game.legal(table.seat_of(2))[0]
                table = table.move(2, two.turn.decision, choice, RNG)
            else:
                table = table.step(RNG)
        table = table.step(RNG)
    assert [(p.rank, p.player, p.exit) for p in table.outcome.places] == [
        (1, 1, None),
        (2, 0, Exit.TIMED_OUT),
    ]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("holdem", {"stack": 10, "blind": 20}, "cannot pay"),
        ("holdem", {"level": 5}, "Only a tournament"),
        ("cribbage", {"blind": 20}, "no chips"),
    ],
)
def test_bad_options_are_refused(game, options, message):
    with pytest.raises(CardsError, match=message):
        lobby(game, 1, **options)


def test_a_button_from_an_earlier_turn_makes_no_move():
    table = started("holdem", 2)
    later = act(table, "call", "check", "check")
    assert later.waiting[0].id == 1
    with pytest.raises(CardsError, match="earlier turn"):
        later.move(1, table.player(1).turn.decision, Move("fold"), RNG)


def test_habits_are_learnt_from_what_a_spectator_saw(monkeypatch):
    def observed(game, seat, habits):
        return {"cards seen": sum(map(len, game.hands)), "hands": habits.get("hands", 0) + 1}

    monkeypatch.setattr(COMPUTERS["holdem"], "observed", observed)
    assert act(started("holdem", 1, 1), "fold").player(1).habits == {"cards seen": 0, "hands": 1}
    assert act(started("holdem", 2), "fold").player(1).habits == {}  # no computer would use them


def test_a_slow_table_is_not_closed_sooner_than_two_turns():
    assert due(lobby("holdem", 1, timer=86_400)) == (Step.CLOSE, 2 * 86_400)


@pytest.mark.parametrize(
    ("options", "stakes"),
    [
        ({}, (1000, 20)),
        ({"stack": 5000}, (5000, 100)),
        ({"stack": 9}, (9, 2)),
        ({"blind": 4}, (200, 4)),
    ],
)
def test_the_stack_and_the_blind_follow_from_each_other(options, stakes):
    terms = lobby("holdem", 1, **options).format
    assert (terms.stack, terms.blind) == stakes
