import copy
import pickle
from collections import Counter
from random import Random

import pytest

from cards import Card, CardsError, Deck
from cards.deck import deal, deal_in_turn


def test_cards_print_in_words():
    assert [str(Card(code)) for code in ("TS", "AH", "2c")] == [
        "10 of Spades",
        "Ace of Hearts",
        "2 of Clubs",
    ]


def test_cards_order_by_rank_and_are_equal_only_with_the_same_suit():
    assert Card("AS") > Card("KS") > Card("2H")
    assert Card("2H") == Card("two of hearts") != Card("2S")
    assert not Card("2H") < Card("2S")
    assert not Card("2H") > Card("2S")
    assert Card("2H") <= Card("2S") <= Card("2H")


def test_a_card_is_a_value():
    card = Card("QD")
    assert copy.deepcopy(card) == pickle.loads(pickle.dumps(card)) == card
    with pytest.raises(AttributeError):
        card.rank = 2


@pytest.mark.parametrize("text", ["", "AS KS", "1", "ZZ"])
def test_a_card_is_exactly_one_card(text):
    with pytest.raises(CardsError):
        Card(text)


def test_a_new_deck_is_in_order_and_deals_from_the_front():
    assert [card.code for card in Deck()] == [r + s for s in "SDHC" for r in "23456789TJQKA"]
    cards, rest = Deck().draw(2)
    assert (cards, len(rest)) == ((Card("2S"), Card("3S")), 50)
    with pytest.raises(CardsError, match="50 cards left"):
        rest.draw(51)


def test_hands_11_21_and_31_open_a_deck():
    deals = list(deal_in_turn(Deck(), 35, Random(1)))
    assert [n for n, dealt in enumerate(deals, 1) if dealt.new_deck] == [11, 21, 31]
    assert len({card for dealt in deals[10:20] for card in dealt.hands[0]}) == 50


def test_a_round_comes_from_one_deck():
    dealt = deal(Deck(Deck().cards[:14]), Random(1), players=3)
    assert dealt.new_deck
    assert len(dealt.rest) == 37


class SwapWithAnyCard(Random):
    """The well-known wrong shuffle."""

    def shuffle(self, cards):
        for i in range(len(cards)):
            j = self.randrange(len(cards))
            cards[i], cards[j] = cards[j], cards[i]


def unevenness(rng, shuffles=10_000):
    """Chi-squared of cards against positions, in standard deviations above its mean."""
    seen = Counter(cell for _ in range(shuffles) for cell in enumerate(Deck().shuffled(rng)))
    expected, freedom = shuffles / 52, 51 * 51
    cells = [(position, card) for position in range(52) for card in Deck()]
    chi_squared = sum((seen[cell] - expected) ** 2 / expected for cell in cells) * 51 / 52
    return (chi_squared - freedom) / (2 * freedom) ** 0.5


def test_the_shuffle_is_uniform_and_a_biased_one_is_caught():
    assert abs(unevenness(Random(1))) < 4
    assert unevenness(SwapWithAnyCard(1)) > 20


def test_play_shuffles_from_the_operating_system(monkeypatch):
    asked = []
    monkeypatch.setattr("random._urandom", lambda size: asked.append(size) or bytes(size))
    Deck().shuffled()
    assert len(asked) == 51


def test_a_deck_can_be_made_from_text_or_codes():
    assert Deck("AS KD") == Deck(["AS", "KD"]) == Deck((Card("AS"), Card("KD")))
