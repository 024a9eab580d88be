"""Which computers play easy."""

from dataclasses import replace
from random import Random

import pytest

from cards import CardsError
from cards.games.computers import COMPUTERS, timeout_move
from cards.games.spades.rules import Spades
from cards.tables import invitations, lobby, seats
from cards.tables.outcome import Ending
from cards.tables.values import Level
from tests.cards.tables import seating


def easy_table(game, people):
    return lobby.play_now(seating.lobby(game, people), 1, Random(1), 4, newcomer=True)


def easy_seats(table):
    return [table.plays_easy(player) for player in table.dealt_into(table.deal)]


def test_a_persons_partner_is_strong():
    assert easy_seats(easy_table("spades", 1)) == [False, True, False, True]
    assert easy_seats(easy_table("hearts", 1)) == [False, True, True, True]
    assert lobby.computers_level(easy_table("spades", 3)) is Level.STRONG


def test_a_stand_in_is_strong():
    table = seats.leave(easy_table("hearts", 2), 2)
    assert easy_seats(table) == [False, False, True, True]


def test_each_computer_moves_at_its_level(monkeypatch):
    asked = set()

    def easy_move(game, seat, rng):
        asked.add(seat)
        return timeout_move(game, seat, rng)

    monkeypatch.setattr(COMPUTERS[Spades.name], "easy_move", easy_move)
    table = easy_table("spades", 1)
    for _ in range(4):  # the bids
        table = seating.any_move(table, Random(1))
    assert asked == {1, 3}


def test_the_level_is_fixed_at_the_deal_and_a_rematch_keeps_it():
    table = easy_table("hearts", 1)
    with pytest.raises(CardsError, match="fixed"):
        lobby.set_level(table, Level.STRONG)
    again = invitations.rematch(table.close(Ending.ENDED), seating.person(1), Random(1))
    assert easy_seats(again) == [False, True, True, True]
    assert not any(easy_seats(replace(again, level=None)))
