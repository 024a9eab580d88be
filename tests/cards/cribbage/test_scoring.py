from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cards import CardsError, Deck, cribbage, parse_cards
from cards.card import unseen
from cards.cribbage import pegging
from cards.cribbage.scoring import Rules, score_as
from tests.cards.cribbage import referee

# Steven Lumetta, "Amusing Cribbage Facts": the number of hands that score 0, 1, 2 ... 29.
PUBLISHED = (
    "1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680 317340 "
    "19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"
)


@pytest.mark.parametrize(
    ("rules", "text", "points"),
    [
        ("simplified", "2c 2d 2h 5s 5c", 8),
        ("simplified", "6c 7d 7h 8s 9c", 8),
        ("simplified", "3c 4d 4h 6s 9c", 4),
        ("simplified", "Ah 4h 8h Th Kh", 7),
        ("simplified", "2h 4h 6h 8h Js", 0),
        ("simplified", "2c 3d Jh 9s 7h", 0),
        ("standard", "2c 4d 6h 8s Jh", 0),
        ("standard", "2c 4d 6s Jh 8h", 1),
        ("standard", "2h 4h 6h 8s Kh", 0),
        ("standard", "2h 4h 6h 8h Ks", 4),
        ("crib", "2h 4h 6h 8h Ks", 0),
        ("crib", "2h 4h 6h 8h Kh", 5),
        ("standard", "9c 9d Th Js 2d", 8),
        ("standard", "4c 4d 5h 5s 6d", 24),
        ("standard", "3c 3d 4h 5s Kd", 12),
        ("standard", "5c 5d 5h Js 5s", 29),
    ],
)
def test_known_hands(rules, text, points):
    assert score_as(parse_cards(text), Rules(rules)).total == points


def simplified_by_the_book(hand):
    worth = dict(zip("23456789TJQKA", [*range(2, 10), 10, 10, 10, 10, 11], strict=True))
    twos = list(combinations([card.code[0] for card in hand], 2))
    flush = 5 * (len({card.code[1] for card in hand}) == 1)
    return flush + sum(2 * (a == b) + 2 * (worth[a] + worth[b] == 15) for a, b in twos)


def test_totals_agree_with_their_combos_and_with_the_referee():
    rng = Random(1)
    for deck in (Deck().cards, Deck().cards[:20]):
        for _ in range(2500):
            five = rng.sample(deck, 5)
            for score, points in (
                (cribbage.score(five[:4], five[4]), referee.show(five, crib=False)),
                (cribbage.score(five[:4], five[4], crib=True), referee.show(five, crib=True)),
                (cribbage.score_simplified(five), simplified_by_the_book(five)),
            ):
                assert score.total == sum(combo.points for combo in score.combos) == points, five


def test_a_bad_hand_is_refused():
    with pytest.raises(CardsError, match="4 of Diamonds"):
        cribbage.score_simplified(parse_cards("2s 4d 4h 4c 4d"))
    with pytest.raises(CardsError, match="Found 5 cards"):
        cribbage.score(parse_cards("2s 3s 4s 5s 6s"), *parse_cards("7s"))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("7d 4s 7c 4c", [0, 0, 0, 0]),
        ("Kd 9s 4c 5c 3h", [0, 0, 0, 0, 5]),
        ("5d 5s 5c 5h", [0, 2, 8, 12]),
        ("2d 4s 3c Ah 3d", [0, 0, 3, 4, 0]),
        ("Qd Ks Ac", [0, 0, 0]),
    ],
)
def test_pegging(text, points):
    pile = parse_cards(text)
    assert [pegging.points(pile[: n + 1]) for n in range(len(pile))] == points


@pytest.mark.exhaustive
def test_every_hand_with_every_starter():
    counts = Counter()
    for hand in combinations(Deck(), 4):
        counts.update([cribbage.score(hand, starter).total for starter in unseen(hand)])
    assert [counts[points] for points in range(30)] == list(map(int, PUBLISHED.split()))
