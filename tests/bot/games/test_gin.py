"""Gin rummy, as its players see it."""

import re
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from bot.games.gin.teacher import GinTeacher
from bot.ui.words import lines
from cards import parse_cards
from cards.games.computers import strong_move
from cards.games.game import Move
from cards.games.gin.rules import Gin
from tests.bot.club import card_labels, text
from tests.bot.games.reading import record, teacher
from tests.bot.tables.test_results import page
from tests.bot.ui.test_views import screen, view
from tests.cards.games.gin import dealt, played
from tests.cards.games.test_gin import KNOCKER, READY, SCATTERED, knocked
from tests.cards.games.test_gin_computer import OTHER
from tests.cards.tables.layouts import may_see
from tests.cards.tables.seating import started


def table_of(game):
    table = started("gin", 2)
    return replace(table, deal=replace(table.deal, game=game))


def knocks(game):
    return {str(b.label) for b in chain(*screen(table_of(game), 1).rows)} & {"Knock", "Gin"}


def plain(words):
    return str(words).replace("\ufe0e", "").replace("\xa0", " ")


def test_knock_and_gin_are_offered_only_when_legal():
    assert knocks(played(dealt(KNOCKER, SCATTERED, "7D"), "take")) == {"Knock"}
    assert knocks(played(dealt(KNOCKER, SCATTERED, "8H"), "take")) == {"Gin"}
    assert knocks(played(dealt(SCATTERED, KNOCKER, "7D"), "take")) == set()
    assert knocks(played(dealt(KNOCKER, SCATTERED, "7D"), "take", "discard KD")) == set()


@pytest.mark.parametrize(("upcard", "asks"), [("8H", True), ("7D", False)])
def test_nobody_goes_past_a_gin_unawares(upcard, asks):
    game = dealt(KNOCKER, SCATTERED, upcard)
    assert bool(view(table_of(game), 1).question(Move("pass"))) == asks
    taken = view(table_of(played(game, "take")), 1)
    assert bool(taken.question(Move("discard", cards=parse_cards("KD")))) == asks


def test_a_knock_asks_first_and_does_what_it_says_but_gin_does_not_ask():
    knock = Move("knock", cards=parse_cards("KD"))
    gin, game = (played(dealt(KNOCKER, SCATTERED, upcard), "take") for upcard in ("8H", "7D"))
    assert not view(table_of(gin), 1).question(knock)
    asked = plain(view(table_of(game), 1).question(knock).text)
    assert asked == "Discard K♦ and end the hand with 7 deadwood?"
    assert played(game, "knock KD").shown[0].deadwood == 7


def test_the_house_bonuses_are_in_the_rules_the_result_and_the_log():
    house, hand = ("big", "end"), "5H 6H 7H 9C 9D 9S JC QC KC TC"
    game = played(dealt(hand, SCATTERED, "8H", house=house, sheet=((15, 0),)), "take")
    assert str(view(table_of(game), 1).tip()) == "All 11 cards meld, for a bonus of 31."
    table = table_of(game.apply(0, game.best_knock(0), None))
    for told in (view(table, 2).result(), lines(*record(table, 2).log())):
        assert "goes gin with all 11 cards" in str(told)
        assert "deadwood (+60), gin (+31)" in str(told)
        assert ": the game (+100), a shut-out (+100), 2 hands (+50)" in str(told)
    assert "356" in str(record(table, 2).log()[-1])
    plain_rules, rules = (str(GinTeacher.lesson(each, 100).score) for each in ((), house))
    assert all(words in rules and words not in plain_rules for words in ("is 31", "25 for each"))


def test_the_hand_is_told_in_its_melds_with_the_new_card():
    alt = str(screen(table_of(played(dealt(KNOCKER, SCATTERED, "7D"), "take")), 1).picture.alt)
    assert "; 5 of Hearts, 6 of Hearts, 7 of Hearts;" in alt
    assert "Deadwood: 17 · 7 of Diamonds, King of Diamonds." in alt
    assert "Just received: 7 of Diamonds." in alt


def test_the_end_of_a_hand_has_the_lay_offs_and_the_sum():
    shown = view(table_of(knocked(SCATTERED, "AD")), 2)
    assert re.search(
        "3 of Hearts, 4 of Hearts;.*deadwood 53 · 2 laid off", str(shown.picture().alt)
    )
    assert "+52: deadwood 53 less 1" in str(shown.result())
    assert "lays off 3♥ 4♥ · deadwood 53" in plain(lines(*record(shown.scene.table, 2).log()))
    undercut = str(view(table_of(knocked(READY, "7D")), 1).result())
    assert "+27: deadwood 7 less 5 (+2), undercut (+25)" in undercut


def with_unseen_cards_swapped(game, seat, rng):
    seen = may_see(game, seat)
    hidden = [c for pile in (*game.hands, game.stock) for c in pile if c.code not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    log = tuple(replace(event, cards=swapped(event.cards)) for event in game.log)
    return replace(game, hands=tuple(map(swapped, game.hands)), stock=swapped(game.stock), log=log)


def test_swapping_unseen_cards_changes_no_view_and_no_move_of_the_computer():
    rng = Random(2)
    game = Gin.start(2, rng)
    while not game.over:
        (mover,) = game.waiting
        move = strong_move(game, mover, rng)
        assert strong_move(with_unseen_cards_swapped(game, mover, rng), mover, rng) == move
        for who, seat in ((1, 0), (99, None)):
            other = with_unseen_cards_swapped(game, seat, rng)
            assert other.hands != game.hands
            for part in ("cards", "log"):
                assert page(table_of(other), who, part) == page(table_of(game), who, part)
        game = game.apply(mover, move, rng)


async def test_a_turn_is_two_taps_and_a_double_tap_discards_nothing(club):
    await club.start("gin", computers=1)
    await club.press(club.ann, "My cards")
    await club.settle()
    before = screen(club.stored, club.ann.id).rows
    await club.tap(club.ann, "Take .*")
    after = screen(club.stored, club.ann.id).rows
    assert [b.label for b in chain(*after)][:12] == [b.label for b in chain(*before)][:12]
    assert "You took" in text(club.view(club.ann))
    assert not any(b.enabled for b in after[2])
    await club.restart()
    await club.press(club.ann, "My cards")
    await club.tap(club.ann, card_labels(club.view(club.ann))[0])
    assert [event.kind for event in club.stored.deal.game.log[-2:]] == ["take", "discard"]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (dealt(KNOCKER, SCATTERED, "8H"), "Take 8♥: it gives you gin."),
        (dealt(KNOCKER, SCATTERED, "QH"), "Pass: Q♥ would not lower your deadwood."),
        (
            played(dealt(KNOCKER, SCATTERED, "8H"), "take"),
            "Gin: you have no deadwood, which earns 25 more.",
        ),
        (
            played(
                dealt("AC 2C 3C 4D 4H 9D TH JH 2D 6C", OTHER, "4C"),
                "take",
            ),
            "Discard 2♦: build melds. 4 unseen cards will meld, but 3 if you throw 10♥.",
        ),
    ],
)
def test_a_hint_names_the_move_and_a_true_reason(game, said):
    assert plain(str(teacher(table_of(game), 1).hint(Random(0)).text)) == said
