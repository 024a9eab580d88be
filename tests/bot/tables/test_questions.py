"""Each question's promise, checked by making the move."""

from random import Random

import pytest

from bot.server.views.privacy import ASK_ME
from bot.tables.views import questions
from cards import CardsError
from cards.tables import breaks, hosting, invitations, leaving, seats
from cards.tables.leaving import Fate
from cards.tables.outcome import Ending
from tests.bot.club import labels, text
from tests.cards.tables.seating import RNG, act, any_move, lobby, person, settled, started

MODERATOR = 9


def tournament(people, computers=0, seed=0):
    return started("holdem", people, computers, seed, terms="tournament")


def words(question):
    return str(question.text)


def leave(table, who):
    return words(questions.before_leaving(table, who)), settled(seats.leave(table, who))


def end(table, who=1, moderator=False, at_once=False):
    how = (table, person(who), moderator, at_once)
    return words(questions.before_ending(*how)), hosting.end(*how)


def remove(table, whom, by=MODERATOR):
    return words(questions.before_removing(table, by, whom)), hosting.remove(table, by, whom)


def moves_of(table, who, deal=None):
    deal = deal or table.last_finished
    seat = deal.seat_of(table.index_of(who))
    return [event.kind for event in deal.game.log if event.seat == seat]


def places(table):
    return {table.players[each.player].id: each.rank for each in table.outcome.places}


def points(table):
    return {table.players[each.player].id: each.points for each in table.outcome.counted}


def played_out(table):
    """With everybody all in at every hand."""
    while not table.ending:
        if table.in_play and table.due.waits_for_people:
            player = table.waiting[0]
            move = table.deal.game.legal(table.seat_of(player.id))[-1]
            table = table.move(player.id, player.turn.decision, move, RNG)
        else:
            table = table.step(RNG)
    return table


def test_leaving_at_your_turn_folds_and_loses_what_was_put_in():
    asked, table = leave(started("holdem", 2), 1)
    assert asked == "Leave? You fold. That loses the 10 chips that you put in."
    assert table.player(1).purse.chips == 990


def test_leaving_out_of_turn_folds_only_if_the_betting_comes_round():
    asked, table = leave(started("holdem", 2), 2)
    assert "If the betting comes to you, you fold. That loses the 20 chips" in asked
    assert act(table, "call").player(2).purse.chips == 980
    assert act(table, "fold").player(2).purse.chips == 1010


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_a_leaver_who_is_all_in_plays_on_and_is_shown(game):
    asked, table = leave(act(started(game, 2), "raise 1000"), 1)
    assert "Your hand plays on" in asked
    assert "is shown" in asked
    assert ("with no draw" in asked) == (game == "draw")
    held = table.deal.game.hands[table.seat_of(1)]
    table = act(table, "call", *["exchange"] * (game == "draw"))
    assert table.deal.game.over
    assert set(table.seen_by(None).deal.game.hands[table.seat_of(1)]) == set(held)


@pytest.mark.parametrize("game", ["holdem", "draw", "blackjack"])
def test_a_leavers_hand_meets_the_fate_foretold_at_any_moment(game):
    met = set()
    for seed in range(150):
        rng, table = Random(seed), started(game, 3, seed=seed)
        for _ in range(rng.randrange(6)):
            table = any_move(table, rng)
        fate = leaving.fate(table, 2)
        assert bool(fate) == bool(questions.before_leaving(table, 2))
        if not fate:
            continue
        met.add(fate)
        before, kept = table, table.player(2).purse.chips - leaving.staked(table, 2)
        table = seats.leave(table, 2)
        while table.deals_finished == before.deals_finished:
            table = any_move(table, rng)
        since = moves_of(table, 2)[len(moves_of(before, 2, before.deal)) :]
        assert not {"call", "check", "bet", "raise", "hit", "double", "split"} & set(since)
        assert fate is Fate.FOLDS_IF_ASKED or ("fold" in since) == (fate is Fate.FOLDS)
        assert "fold" not in since or table.player(2).purse.chips == kept
    assert met == ({Fate.STANDS} if game == "blackjack" else set(Fate) - {Fate.STANDS})


def test_leaving_asks_nothing_when_it_costs_nothing():
    for table in (lobby("cribbage", 2), act(started("holdem", 3), "fold"), started("blackjack", 2)):
        assert questions.before_leaving(table, 1) is None


@pytest.mark.parametrize("bets", [["bet 40"], ["bet 40", "bet 20"]])
def test_a_blackjack_leavers_bet_is_won_or_lost(bets):
    asked, table = leave(act(started("blackjack", 2), *bets), 1)
    assert "Your bet of 40 is still won or lost: you stand on" in asked
    while not table.deals_finished:
        table = act(table, "stand" if table.under_way else "bet 20")
    (hand,), net = table.last_finished.game.hands[0], table.last_finished.game.net(0)
    assert (len(hand.cards), hand.bet, table.player(1).purse.chips) == (2, 40, 1000 + net)


def test_the_last_person_to_leave_is_told_that_the_table_closes():
    table = started("holdem", 1, computers=1)
    asked, table = leave(table, 1)
    assert asked.endswith("The table then closes.")
    assert table.ending is Ending.ABANDONED


def test_an_all_in_leaver_forfeits_a_tournament_even_if_the_hand_wins():
    won = set()
    for seed in range(8):
        asked, table = leave(act(tournament(2, seed=seed), "raise 1000"), 1)
        assert "You forfeit the tournament, even if this hand wins. Your hand plays on" in asked
        assert asked.endswith("Player 2 wins the tournament.")
        table = act(table, "call")
        won.add(table.player(1).purse.chips > 1000)
        assert places(table) == {2: 1, 1: 2}
    assert won == {True, False}


@pytest.mark.parametrize(("moves", "worth"), [([], 0), (["raise 600", "raise 1000", "fold"], 1)])
def test_a_tournaments_leaver_is_told_when_the_others_lose_a_point(moves, worth):
    asked, table = leave(act(tournament(3), *moves), 1)
    assert ("Nobody gets a point for outlasting you" in asked) == (not worth)
    assert sorted(points(played_out(table)).values()) == [0, worth, 2 * (1 + worth)]


@pytest.mark.parametrize("step", [leave, end])
@pytest.mark.parametrize(
    ("people", "computers", "promise", "winners"),
    [
        (2, 0, "Player 2 wins.", {2}),
        (1, 3, "Foxbot and Catbot win. Owlbot loses too.", {-1, -3}),
    ],
)
def test_forfeiting_a_match_names_who_wins_and_who_else_loses(
    step, people, computers, promise, winners
):
    asked, table = step(started("cribbage", people, computers), 1)
    assert asked.endswith(f"You forfeit, which ends the game for everyone. {promise}")
    assert {who for who, place in places(table).items() if place == 1} == winners


@pytest.mark.parametrize("step", [leave, end])
@pytest.mark.parametrize("computers", [0, 1])
def test_giving_up_a_seat_says_that_the_others_play_on_and_what_it_costs(step, computers):
    asked, table = step(started("cribbage", 3, computers), 1)
    assert "A computer takes your seat, and the others play on." in asked
    assert (table.ending, table.ended_by, len(table.seated)) == (None, None, 3 + computers)
    assert ("come back" in asked, seats.may_take_over(table, 1)) == (True, True)
    said, ended = end(table, who=9, moderator=True)
    lost = [result.player.id for result in ended.results_since(table) if not result.won]
    assert lost == ([] if computers else [1])
    assert (
        ("You lose on the leaderboard" in asked) == ("Player 1 still loses" in said) == bool(lost)
    )


def test_a_match_that_a_moderator_ends_has_no_result():
    asked, table = end(started("cribbage", 2), who=9, moderator=True)
    assert "Nobody wins or loses it" in asked
    assert (table.ending, table.outcome.winners, points(table)) == (Ending.ENDED, [], {})


def test_end_waits_for_the_hand_even_during_a_break():
    asked, table = end(breaks.take(started("holdem", 2), 2, 300))
    assert asked == "End the table for everyone, after this hand?"
    assert (table.ending, act(table, "fold").ending) == (None, Ending.ENDED)


@pytest.mark.parametrize(
    ("game", "move", "at_once"), [("holdem", "raise 100", True), ("blackjack", "bet 40", False)]
)
def test_ending_at_once_returns_the_bets(game, move, at_once):
    asked, table = end(act(started(game, 2), move), moderator=at_once, at_once=at_once)
    assert asked.endswith("now? This hand's bets are returned.")
    assert (table.ending, [p.purse.chips for p in table.players]) == (Ending.ENDED, [1000, 1000])


def test_ending_a_tournament_costs_its_points_unless_the_hand_decides_it():
    asked, table = end(tournament(2), MODERATOR, True)
    assert asked.endswith("Unless this hand decides the tournament, nobody gets points for it.")
    assert (act(table, "fold").ending, points(act(table, "fold"))) == (Ending.ENDED, {})
    assert sorted(points(act(table, "raise 1000", "call")).values()) == [0, 2]
    asked, table = end(act(tournament(2), "fold"), MODERATOR, True)
    assert asked.endswith("Nobody will get points for this tournament.")
    assert (table.ending, points(table)) == (Ending.ENDED, {})
    assert "points" not in end(tournament(2, computers=1), MODERATOR, True)[0]


def test_a_host_who_ends_a_tournament_only_leaves_it():
    asked, table = end(tournament(3))
    assert asked.startswith("You cannot end the game for the others. Leave? You forfeit")
    table = played_out(table)
    assert (table.ending, places(table)[1], len(points(table))) == (Ending.WON, 3, 3)


def test_calling_a_game_off_says_whether_the_others_have_agreed():
    table = started("cribbage", 2)
    assert "If everybody agrees" in words(questions.before_calling_off(table, 2))
    table = hosting.offer_end(table, 2, True)
    asked, ended = end(table)
    assert asked == "Call the game off? The others agree. Nobody wins it."
    assert (table.ending, ended.ending, ended.outcome.winners) == (None, Ending.AGREED, [])


def test_a_removed_player_finishes_the_hand_and_may_return_unless_it_is_locked():
    asked, table = remove(started("holdem", 3), 1)
    assert asked.endswith("this hand first. They can join again, unless you Lock the table.")
    table = act(table, "fold", "fold")
    assert table.player(1) not in table.seated
    assert len(seats.join(table, person(1), RNG).seated) == 3
    with pytest.raises(CardsError, match="locked"):
        seats.join(hosting.lock(table, True), person(1), RNG)


def test_a_removed_players_blackjack_bet_is_played():
    asked, table = remove(act(started("blackjack", 2), "bet 40"), 1)
    assert "Their bet is still played." in asked
    assert act(table, "pass").last_finished.game.hands[0][0].bet == 40


def test_removing_an_entrant_costs_everybody_the_tournaments_points():
    asked, table = remove(tournament(3), 3)
    assert "They cannot come back to the tournament. Nobody will get points" in asked
    with pytest.raises(CardsError, match="You have left"):
        seats.join(table, person(3), RNG)
    assert played_out(table).results_since(table) == []
    assert "points" not in remove(lobby("holdem", 3, terms="tournament"), 3)[0]


@pytest.mark.parametrize(("game", "terms"), [("cribbage", None), ("holdem", "tournament")])
def test_starting_a_rematch_says_whether_the_missing_can_still_join(game, terms):
    table = invitations.rematch(started(game, 3, terms=terms), person(1), RNG)
    table = seats.join(table, person(2), RNG)
    asked, table = words(questions.before_starting(table)), table.deal_next(1, 1, RNG)
    if terms:
        assert asked == "Start without Player 3? They can still enter in the first 3 levels."
        assert seats.join(table.after(29 * 60), person(3), RNG).player(3)
    else:
        assert asked == "Start without Player 3? They cannot join once it has started."
    with pytest.raises(CardsError):
        seats.join(table.after(30 * 60), person(3), RNG)


def test_being_forgotten_does_to_a_table_what_its_question_says():
    assert "a bet that you have made stays in" in str(ASK_ME.text)
    assert settled(seats.forget(started("holdem", 2), 1)).player(2).purse.chips == 1010
    assert "That ends a match of two. In a larger one a computer takes your seat" in str(
        ASK_ME.text
    )
    assert seats.forget(started("cribbage", 2), 1).ending is Ending.FORFEIT
    larger = seats.forget(started("cribbage", 3), 1)
    assert (larger.ending, larger.dealt_into(larger.deal)[0].computer) == (None, True)
    assert "a tournament, which nobody else can then enter" in str(ASK_ME.text)
    with pytest.raises(CardsError, match="Entry has closed"):
        seats.join(seats.forget(tournament(3), 1), person(4), RNG)


async def test_an_open_question_is_reworded_as_the_table_changes(club):
    await club.start("holdem", club.bo)
    await club.press(club.bo, "More")
    await club.tap(club.bo, "Leave")
    assert "If the betting comes to you" in text(club.view(club.bo))
    await club.press(club.ann, "Fold")
    assert "You have nothing at stake now" in text(club.view(club.bo))
    await club.step()
    assert "You fold. That loses the 10 chips" in text(club.view(club.bo))
    await club.tap(club.bo, "Yes, leave")
    await club.settle()
    assert club.stored.player(club.bo.id).purse.chips == 1000


async def test_a_question_goes_when_its_step_can_no_longer_be_taken(club):
    await club.start("blackjack", club.bo)
    await club.press(club.ann, "More")
    await club.choose(club.ann, "Bo")
    assert "Yes, remove" in labels(club.view(club.ann))
    await club.press(club.bo, "More")
    await club.tap(club.bo, "Leave")
    assert "Yes, remove" not in labels(club.view(club.ann))
