from itertools import combinations
from random import Random
from statistics import mean

import pytest

from cards import CardsError, Deck, cribbage, parse_cards
from cards.card import unseen
from cards.cribbage.discards import rank_choices
from cards.cribbage.scoring import Rules, total


def plain_crib(discard, rest):
    return mean(
        total((*discard, *others, starter), Rules.CRIB)
        for starter in rest
        for others in combinations([card for card in rest if card != starter], 4 - len(discard))
    )


@pytest.mark.parametrize(
    "six", [parse_cards("Jh 5h 6h 9h Js 5s"), tuple(Random(4).sample(Deck().cards, 6))]
)
def test_every_discard_equals_a_plain_enumeration(six):
    choices, rest = cribbage.rank_discards(six, own_crib=True), unseen(six)
    assert {choice.discard for choice in choices} == set(combinations(six, 2))
    for choice in choices:
        scores = [cribbage.score(choice.keep, starter).total for starter in rest]
        assert (choice.lowest, choice.highest) == (min(scores), max(scores))
        assert choice.hand == pytest.approx(mean(scores))
        assert choice.crib == pytest.approx(plain_crib(choice.discard, rest))


def test_a_single_discard_equals_a_plain_enumeration():
    five = parse_cards("Jh 5h 6h 9c 5s")
    jack = next(choice for choice in rank_choices(five, True) if choice.discard == five[:1])
    assert jack.crib == pytest.approx(plain_crib(five[:1], unseen(five)))


@pytest.mark.parametrize(("own_crib", "sign"), [(True, 1), (False, -1)])
def test_the_crib_counts_for_or_against(own_crib, sign):
    choices = cribbage.rank_discards(parse_cards("5h 5s 7c 8d 9s Kc"), own_crib=own_crib)
    assert [c.total for c in choices] == sorted(
        (c.hand + sign * c.crib for c in choices), reverse=True
    )


@pytest.mark.parametrize(
    ("text", "message"), [("5h 5s", "Found 2"), ("5h 5h 2c 3c 4c 6c", "5 of Hearts")]
)
def test_a_bad_hand_is_refused(text, message):
    with pytest.raises(CardsError, match=message):
        cribbage.rank_discards(parse_cards(text))
