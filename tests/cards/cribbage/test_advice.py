from itertools import combinations
from statistics import mean

import pytest

from cards import CardsError, cribbage, parse_cards
from cards.card import unseen
from cards.cli import main
from cards.cribbage.advice import read_dealt
from cards.cribbage.scoring import Kind
from tests.cards.cribbage import referee


def test_five_cards_have_five_choices_that_the_referee_agrees_with():
    five = parse_cards("Jh 5h 6h 9h 5s")
    choices = cribbage.rank_discards(five)
    assert {choice.discard for choice in choices} == set(combinations(five, 1))
    for choice in choices:
        scores = [referee.show((*choice.keep, starter), False) for starter in unseen(five)]
        assert choice.hand == pytest.approx(mean(scores))


def by_rank(five):
    combos = cribbage.score(five[:4], five[4]).combos
    return sum(combo.points for combo in combos if combo.kind not in (Kind.FLUSH, Kind.NOBS))


def test_with_no_suits_flush_and_nobs_are_not_counted():
    dealt = read_dealt("J 5 6 9 2 K")  # whose stand-in suits are all alike
    choices, rest = dealt.choices(own_crib=False), unseen(dealt.cards)
    for choice in choices:
        assert choice.hand == pytest.approx(mean(by_rank((*choice.keep, cut)) for cut in rest))
    jack = next(choice for choice in choices if choice.discard == dealt.cards[:2])
    cribs = [by_rank(jack.discard + others) for others in combinations(rest, 3)]
    assert jack.crib == pytest.approx(mean(cribs))
    assert jack.total == pytest.approx(jack.hand - jack.crib)


@pytest.mark.parametrize(
    ("text", "choices"), [("5 5 J 4 6 9", 11), ("5-5-5-5-10-10", 3), ("55J46", 4), ("a,2,3,4,k", 5)]
)
def test_with_no_suits_each_choice_of_ranks_is_listed_once(text, choices):
    assert len(read_dealt(text).choices(own_crib=True)) == choices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5 5 5 5 5 6", "five cards of one rank"),
        ("5 6 7 8", "Found 4 cards, but a hand to discard from takes 5 or 6"),
        ("2h 3h 4h 5h 6h 7h 8h", "Found 7 cards"),
        ("5h 5s J 4d 6s", '"J" has no suit'),
        ("5h 5h 4c 4d 6s", "5 of Hearts appears more than once"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_refused(text, cause):
    with pytest.raises(CardsError, match=cause):
        read_dealt(text)


def test_the_terminal_shows_no_suit_that_was_not_typed(capsys):
    assert main(["discard", "5", "5", "J", "4", "6"]) == 0
    _, best, *_, caveat = capsys.readouterr().out.splitlines()
    assert best.split()[:5] == ["J", "5", "5", "4", "6"]
    assert "flush and nobs were not counted" in caveat
