"""Partners, targets and house rules."""

from dataclasses import replace
from itertools import permutations

import pytest

from cards import CardsError
from cards.games.cribbage.rules import Crib
from cards.games.euchre.rules import Euchre
from cards.games.hearts.rules import Hearts
from cards.games.spades.rules import Spades
from cards.tables import invitations, lobby, seats
from cards.tables.formats.format import Options
from cards.tables.formats.match import Match
from cards.tables.outcome import Ending
from tests.cards.tables import seating
from tests.cards.tables.seating import RNG, any_move, person


def arriving(rules, *arrivals):
    """Player 1's table, joined by people's numbers and by "computer"."""
    table = seats.open_table(rules, Match.of(rules, Options()), person(1))
    for who in arrivals:
        if who == "computer":
            table = seats.add_computer(table, 1, len(table.seated))
        else:
            table = seats.join(table, person(who), RNG)
    return table


def partner(table, who):
    """Who sits opposite once the game starts, which must be whom the lobby showed."""
    dealt = lobby.start(table, 1, RNG)
    opposite = dealt.dealt_into(dealt.deal)[dealt.seat_of(who) ^ 2]
    (side,) = (side for side in lobby.sides(table) if table.player(who) in side)
    assert table.player(opposite.id) in side
    return lobby.COMPUTER if opposite.computer else opposite.id


@pytest.mark.parametrize("rules", [Crib, Spades, Euchre])
def test_two_friends_are_partners_in_whatever_order_the_seats_filled(rules):
    for order in permutations([2, "computer", "computer"]):
        assert partner(arriving(rules, *order), 1) == 2


@pytest.mark.parametrize(
    "arrivals", [[2], ["computer", 2], [2, 3], [2, "computer", 3], [2, 3, 4]], ids=str
)
def test_every_choice_of_partner_is_dealt_and_kept_by_a_rematch(arrivals):
    table = arriving(Spades, *arrivals)
    people = [1, *(who for who in arrivals if who != "computer")]
    for one in people:
        assert len(lobby.partners_for(table, one)) == min(len(people), 3)
        for other in lobby.partners_for(table, one):
            chosen = lobby.pair(table, one, other)
            assert partner(chosen, one) == other
            played = lobby.start(chosen, 1, RNG).close(Ending.ENDED)
            again = invitations.rematch(played, person(people[-1]), RNG)
            for who in reversed(people[:-1]):
                shown = [[player.id for player in side] for side in lobby.sides(again)]
                assert shown == [[p.id for p in played.players[side::2]] for side in (0, 1)]
                again = seats.join(again, person(who), RNG)
            assert again.deal
            assert [p.id for p in again.players] == [p.id for p in played.players]


def test_chosen_partners_stay_together_when_a_newcomer_takes_a_computers_seat():
    table = lobby.pair(arriving(Spades, 2, 3, "computer"), 1, lobby.COMPUTER)
    assert partner(seats.join(table, person(4), RNG), 2) == 3


def test_a_choice_lapses_when_one_of_the_pair_leaves():
    table = seats.leave(lobby.pair(arriving(Spades, 2, 3), 1, 3), 3)
    assert partner(table, 1) == 2
    with pytest.raises(CardsError, match="seats have just changed"):
        lobby.pair(table, 1, 3)


def test_a_forgotten_persons_id_is_not_kept_as_a_partner():
    table = lobby.pair(arriving(Spades, 2, 3), 1, 2)
    assert seats.forget(table, 2).format.partners == ()


def test_a_game_without_partners_has_no_sides():
    for table in (arriving(Hearts, 2, 3, 4), arriving(Crib, 2, 3), seating.lobby("holdem", 4)):
        assert (lobby.sides(table), lobby.partners_for(table, 1)) == (None, [])


@pytest.mark.parametrize(
    ("rules", "allowed", "refused", "words"),
    [
        (Crib, [61, 121], [60, 91, 122], "61 or 121"),
        (Hearts, [20, 200], [19, 201], "20 to 200"),
        (Spades, [100, 1000], [99, 1001], "100 to 1,000"),
        (Euchre, [2, 20], [1, 21], "2 to 20"),
    ],
)
def test_each_games_targets(rules, allowed, refused, words):
    for target, unranked in zip(allowed, [True, False], strict=True):
        table = replace(arriving(rules, 2, 3, 4), format=Match.of(rules, Options(target=target)))
        table = lobby.start(table, 1, RNG)
        assert table.deal.game.target == target
        assert bool(table.format.unranked(table)) == unranked
    for target in refused:
        with pytest.raises(CardsError, match=words):
            Match.of(rules, Options(target=target))


def test_cribbage_to_61_ends_there_and_reaches_no_leaderboard():
    table = seating.started("cribbage", 2, target=61)
    while not table.ending:
        before, table = table, any_move(table, RNG)
    assert (table.ending, max(table.deal.game.front)) == (Ending.WON, 61)
    assert table.results_since(before) == []
