"""A match of three or more goes on without a leaver, and nobody gains by coming or going."""

from random import Random

import pytest

from bot.store import snapshot
from cards import CardsError
from cards.games.computers import COMPUTERS
from cards.games.hearts.rules import Hearts
from cards.results.stats import Stats, of_deal, with_result
from cards.tables import hosting, invitations, seats
from cards.tables.due import Step
from cards.tables.errors import RepeatedMoveError
from cards.tables.outcome import Ending, Exit
from cards.tables.table import Table
from tests.cards.tables.seating import RNG, any_move, changed, lobby, person, settled, started


@pytest.fixture(autouse=True)
def quick_computers(monkeypatch):
    monkeypatch.setattr(
        COMPUTERS[Hearts.name], "strong_move", lambda game, seat, *_: game.legal(seat)[0]
    )


def names(table):
    return [player.name for player in table.dealt_into(table.deal)]


def until(table, done, rng=RNG):
    while not done(table):
        table = any_move(table, rng)
    return table


def next_deal(table):
    return until(table, lambda later: later.deal.number > table.deal.number)


def results(table):
    """Whether each person won, once the game has been played out."""
    ended = until(table, lambda later: later.ending)
    return {result.player.id: result.won for result in ended.results_since(table)}, ended


def test_a_computer_takes_a_leavers_hand_and_the_game_stays_ranked():
    before = started("hearts", 4)
    table = seats.leave(before, 2)
    assert names(table) == ["Player 1", "Foxbot", "Player 3", "Player 4"]
    assert (table.ending, table.format.unranked(table)) == (None, None)
    assert table.deal.game == before.deal.game
    assert not any(table.seen_by(2).deal.game.hands)
    won, ended = results(table)
    (winner,) = ended.deal.game.winners(range(4))
    assert won == {who: who == winner + 1 and who != 2 for who in (1, 2, 3, 4)}


def test_a_third_time_out_ends_the_turn_so_coming_back_cannot_miss_it_again():
    table = changed(started("hearts", 4), 3, missed=2).step(RNG)
    assert (names(table)[2], table.player(3).entry.gave_up) == ("Foxbot", Exit.TIMED_OUT)
    back = seats.join(table, person(3), RNG)
    assert (back.deal.game.to_pass, back.due.step, back.due.seconds) == ((), Step.TIME_OUT, 60)


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_winning_seat_wins_for_its_partner_but_not_for_a_leaver_or_an_onlooker(comes_back):
    table = seats.leave(started("cribbage", 4), 1)
    table = seats.join(table, person(1 if comes_back else 9), RNG)
    table = next_deal(table)
    won, ended = next(r for r in map(results, [table] * 30) if r[0][3])
    assert won == {1: False, 2: False, 3: True, 4: False}
    assert [with_result(Stats(), ended, who).contests for who in (1, 9)] == [1, 0]


def test_a_player_gets_only_their_own_seat_back():
    table = seats.leave(seats.leave(started("hearts", 4), 1), 3)
    assert names(seats.join(table, person(3), RNG))[::2] == ["Foxbot", "Player 3"]
    table = next_deal(seats.join(table, person(9), RNG))
    assert names(table)[::2] == ["Player 9", "Owlbot"]
    with pytest.raises(CardsError, match="cannot take another"):
        seats.join(table, person(1), RNG)


def test_a_hand_counts_for_whoever_holds_the_seat_at_its_end():
    table = next_deal(seats.join(seats.leave(started("cribbage", 3), 1), person(9), RNG))
    table = until(table, lambda later: later.deals_finished == 2)
    deals = table.previous, table.deal
    counted = {who: [len(of_deal(table, d, who).gains) for d in deals] for who in (1, 2, 9)}
    assert counted == {1: [0, 0], 2: [1, 1], 9: [0, 1]}


def test_a_table_with_nobody_left_closes_and_everybody_loses():
    table = seats.leave(seats.leave(started("cribbage", 3), 1), 2)
    ended = seats.leave(table, 3)
    assert ended.ending is Ending.FORFEIT
    assert [(r.player.id, r.won) for r in ended.results_since(table)] == [
        (who, False) for who in (1, 2, 3)
    ]


def test_a_rematch_has_the_people_and_no_stand_in_computer():
    table = seats.join(seats.leave(seats.leave(started("hearts", 4), 1), 2), person(9), RNG)
    over = hosting.end(next_deal(table), person(8), True)
    with pytest.raises(CardsError, match="has your seat"):
        invitations.rematch(over, person(1), RNG)
    again = invitations.rematch(over, person(3), RNG)
    assert [invited.id for invited in again.invited] == [9, 2, 3, 4]
    assert [player.id for player in again.players] == [3]


@pytest.mark.parametrize(("game", "people"), [("hearts", 4), ("cribbage", 3), ("cribbage", 4)])
@pytest.mark.parametrize("seed", range(3))
def test_however_people_come_and_go_nobody_sees_two_hands_of_a_deal(game, people, seed):
    rng, table, seen = Random(seed), started(game, people, seed=seed), {}
    steps = [seats.leave, seats.forget, *[lambda t, who: seats.join(t, person(who), rng)] * 4]
    for _ in range(400):
        try:
            change = rng.choice(steps)
            table = change(table, rng.randint(2, 7)) if rng.random() < 0.4 else any_move(table, rng)
        except CardsError:
            continue
        if table.ending:
            break
        assert len(table.seated) == people
        for who in range(1, 8):
            for deal in filter(None, (table.previous, table.deal)):
                if (seat := deal.seat_of(table.index_of(who))) is not None:
                    assert seen.setdefault((who, deal.number), seat) == seat
    assert any(who > people for who, _ in seen)
    assert snapshot.load(Table, snapshot.save(table)) == table


def test_whoever_wins_a_trick_leads_at_once_and_a_second_tap_is_no_move():
    table = started("hearts", 4)
    while True:
        mover, before = table.waiting[0], table
        move = table.deal.game.legal(table.seat_of(mover.id))[0]
        table = table.move(mover.id, mover.turn.decision, move, RNG)
        if table.deal.game.tricks and table.deal.game.waiting == before.deal.game.waiting:
            break
    assert [player.id for player in table.waiting] == [mover.id]
    with pytest.raises(RepeatedMoveError):
        table.move(mover.id, mover.turn.decision, move, RNG)


def test_last_cards_play_themselves_and_are_no_time_outs():
    table = until(started("hearts", 4), lambda later: len(later.deal.game.finished) == 12)
    for _ in range(4):
        assert (table.due.step, table.due.seconds) == (Step.MOVE, table.deal.game.move_seconds([]))
        assert not table.needs_thought
        table = table.step(RNG)
    assert table.deal.game.over
    assert not any(player.turn.missed or player.turn.done_for for player in table.players)


def test_computers_pass_together_after_one_pause():
    table = lobby("hearts", 1, computers=3).deal_next(1, 1, RNG)
    assert table.due.seconds == 1
    assert table.step(RNG).waiting == settled(table).waiting == [table.player(1)]


def test_a_stand_in_does_not_restart_the_clock_of_those_who_are_passing():
    table = seats.leave(started("hearts", 4).after(20), 2)
    assert [player.name for player in table.moved_for] == ["Foxbot"]
    table = table.step(RNG)
    assert ([player.id for player in table.moved_for], table.due.seconds) == ([1, 3, 4], 40)
