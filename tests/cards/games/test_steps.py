"""What the dealer does comes one step at a time, so that a table can show each."""

from random import Random

from cards import parse_cards
from cards.games.game import Move
from tests.cards.games.stacked import bet, holdem
from tests.cards.games.test_crib import pegging, play


def test_an_all_in_board_comes_a_street_at_a_time_with_the_hands_face_up():
    game = bet(holdem([100, 100], 2, "AsAh KsKh 2c7d9hJs3c"), "raise 100")
    game = game.apply(0, Move("call"), Random(0))
    for cards in (0, 3, 4):
        assert (len(game.board), game.waiting, game.over, game.stacks) == (cards, (), False, (0, 0))
        assert game.seen_by(None).hands == game.hands
        assert game.pause > 0
        game = game.step()
    assert (len(game.board), game.over, game.stacks) == (5, True, (200, 0))
    assert [event.kind for event in game.log].count("show") == 2


def lay(game, card):
    return game.apply(game.waiting[0], Move("play", cards=parse_cards(card)), Random(0))


def test_the_last_card_of_a_count_stays_on_the_pile_until_the_next_step():
    for last, pegs in (("6d", 2), ("5d", 1)):
        game = lay(play(pegging(f"Kd 5h {last} 9d", "Qs 7s 8s 9s"), "Kd Qs 5h"), last)
        assert (len(game.pile), game.waiting, game.over) == (4, (), False)
        assert game.log[-1].amount == pegs
        following = game.step()
        assert (following.pile, following.waiting, following.front) == ((), (1,), game.front)


def test_the_show_counts_one_hand_at_each_step():
    game = lay(play(pegging("Ad Ah As Ac", "Ks Qs Kh Qh"), "Ad Ks Ah Qs As Ac Kh"), "Qh")
    assert (game.shows, game.log[-1].kind) == ([], "last-card")
    for kind, seat, points in (("show", 0, 12), ("show", 1, 4), ("crib", 1, 12)):
        assert (game.waiting, game.over) == ((), False)
        before, game = game, game.step()
        assert [(e.kind, e.seat) for e in game.log[len(before.log) :]] == [(kind, seat)]
        assert game.front[seat] - before.front[seat] == points
    assert game.over
