"""Moves out of turn: Last card, Catch and Cheat."""

from dataclasses import replace
from random import Random

import pytest

from cards import CardsError
from cards.games.cheat.rules import CALL_SECONDS, CHEAT
from cards.games.colours.rules import CALL_LAST, CATCH, CATCH_SECONDS
from cards.games.game import Move
from cards.tables import calls
from cards.tables.due import Step
from cards.tables.errors import EarlierTurnError, RepeatedMoveError
from cards.tables.values import Level
from tests.cards.games.party import cheat, colours, move_for
from tests.cards.tables.seating import lobby, private
from tests.seeded import RNG


def table_with(game, computers=0):
    """Player 1 has seat 0, and so on."""
    table = lobby(game.name, game.players - computers, computers).deal_next(1, 1, RNG)
    return replace(table, deal=replace(table.deal, game=game))


def play(table, words):
    player = table.waiting[0]
    return table.move(player.id, player.turn.decision, move_for(table.deal.game, words), RNG)


def forgot(computers=0):
    game = colours("5 red", "1 red, 2 red", "3 red, 4 red, 6 red", "7 red, 8 red, 9 red")
    return play(table_with(game, computers), "1 red")


def claimed(cards="5D", computers=0):
    return play(table_with(cheat("AC 5D 6D", "2C 3C 4C"), computers), cards)


def challenge(table):
    return Move(CHEAT if table.rules.name == "cheat" else CATCH, table.deal.game.open_play)


@pytest.mark.parametrize("position", [forgot, claimed])
def test_two_calls_at_once_give_one_result_and_a_double_tap_is_no_mistake(position):
    table = position().after(2)
    called = calls.call(table, 3, 1, challenge(table), RNG)
    assert called.deal.game.counts[0] == 3
    with pytest.raises(EarlierTurnError, match="too late") as late:
        calls.call(called, 2, 1, challenge(table), RNG)
    assert not isinstance(late.value, RepeatedMoveError)
    with pytest.raises(RepeatedMoveError):
        calls.call(called, 3, 1, challenge(table), RNG)


@pytest.mark.parametrize("position", [forgot, claimed])
def test_a_call_changes_no_clock_decision_or_miss(position):
    table = position().step(RNG).after(20)
    for who in (2, 3):  # the player in turn, and another
        called = calls.call(table, who, 1, challenge(table), RNG)
        assert called.players == table.players
        assert called.due == table.due == replace(table.due, step=Step.TIME_OUT, seconds=40)


@pytest.mark.parametrize(
    ("position", "seconds"), [(forgot, CATCH_SECONDS), (claimed, CALL_SECONDS)]
)
def test_the_next_turn_and_its_clock_wait_for_the_time_to_call(position, seconds):
    table = position()
    assert (table.waiting, table.due.step, table.due.seconds) == ([], Step.DEALER, seconds)
    assert table.step(RNG).time_left(table.player(2)) == 60


def test_a_late_tap_is_never_taken_for_the_next_play():
    first = claimed()
    second = play(first.step(RNG), "2C")
    with pytest.raises(EarlierTurnError, match="too late"):
        calls.call(second.after(2), 3, 1, challenge(first), RNG)
    with pytest.raises(EarlierTurnError, match="new play"):  # the button changed under the finger
        calls.call(second.after(0.6), 3, 1, challenge(second), RNG)
    with pytest.raises(CardsError, match="hand is over"):
        calls.call(second.after(2), 3, 0, challenge(second), RNG)


@pytest.mark.parametrize(("who", "words"), [(1, "your own"), (99, "not at this table")])
def test_neither_the_claimant_nor_a_stranger_can_call(who, words):
    table = claimed().after(2)
    with pytest.raises(CardsError, match=words):
        calls.call(table, who, 1, challenge(table), RNG)


def test_last_card_counts_just_before_the_play_or_just_after_it():
    table = table_with(colours("5 red", "1 red, 2 red", "3 red, 4 red, 6 red"))
    decision, move = table.player(1).turn.decision, move_for(table.deal.game, "1 red")
    early = calls.call(table, 1, 1, CALL_LAST, RNG).move(1, decision, move, RNG)
    late = calls.call(table.move(1, decision, move, RNG), 1, 1, CALL_LAST, RNG)
    for each in (early, late):
        assert ([p.id for p in each.waiting], each.deal.game.open_play) == ([2], 0)


def test_computers_catch_only_when_a_person_has_had_three_seconds():
    table = forgot(computers=2)
    assert (table.due.seconds, table.deal.game.counts[0]) == (CATCH_SECONDS, 1)
    assert {table.step(Random(seed)).deal.game.counts[0] for seed in range(40)} == {1, 3}


def test_computers_take_as_long_over_a_true_claim_as_a_false_one_and_answer_alike():
    true, false = claimed("AC", computers=2), claimed("5D", computers=2)
    assert true.due == false.due
    for seed in range(5):
        kinds = [[e.kind for e in t.step(Random(seed)).deal.game.log] for t in (true, false)]
        assert kinds[0] == kinds[1]


def test_only_a_lone_person_can_cut_the_pause_short():
    alone, shared = claimed(computers=2).after(1), claimed().after(1)
    number = alone.deal.game.open_play
    assert calls.let_stand(alone, 1, 1, number, RNG).waiting
    for table, wanted in (shared, number), (alone, number - 2), (claimed(computers=2), number):
        with pytest.raises(RepeatedMoveError):
            calls.let_stand(table, 1, 1, wanted, RNG)


def test_undo_cannot_go_back_past_cards_that_were_turned_up():
    table = private("cheat", 3)
    table = replace(table, deal=replace(table.deal, game=cheat("AC AD 5D 6D", "2C 3C 4C")))
    table = play(replace(table, level=Level.EASY), "AC")
    table = table.step(Random(0)).step(RNG)
    table = table.after(2)
    assert table.undo
    assert not calls.call(table, 1, 1, challenge(table), RNG).undo
