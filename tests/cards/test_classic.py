import random
import subprocess
import sys

import pytest

import cards
from cards.classic import CARDRANKS, CARDSUITS, Card, Deck, Hand, evaluateHand


def test_a_card_has_its_getters_and_is_the_same_card():
    assert (Card("2H").getRank(), Card("TS").getSuit(), Card("TS").getRank()) == ("2", "S", "T")
    assert Card("2H") == Card("2H") == cards.Card("2H") == Card("2h") < Card("3S")
    assert len({Card("2H"), cards.Card("2H"), Card("2S")}) == 2


def test_a_hand_takes_the_next_five(capsys):
    deck = Deck()
    assert str(Hand(deck, True)).splitlines() == [f"{n} of Spades" for n in range(2, 7)]
    assert str(deck).startswith("7 of Spades\n8 of Spades\n")
    before = str(deck)
    deck.shuffle()
    assert str(deck) != before
    assert sorted(str(deck).splitlines()) == sorted(before.splitlines())
    for _ in range(10):
        Hand(deck, True)
    assert (capsys.readouterr().out, len(deck)) == ("Dealing a new deck.\n", 47)


def test_evaluate_hand_prints_as_the_terminal_does(capsys):
    evaluateHand(Hand(("AS", "2S", "3C", "4H", "5D"), False))
    assert capsys.readouterr().out == (
        "Ace of Spades\n2 of Spades\n3 of Clubs\n4 of Hearts\n5 of Diamonds\n\nStraight\n"
    )


@pytest.mark.parametrize(
    "arguments", [(("AS",) * 5, False), (("AS",), False), (("AS",), True), (Deck(), False)]
)
def test_a_bad_hand_is_refused(arguments):
    with pytest.raises(cards.CardsError):
        Hand(*arguments)


def test_the_rest_of_the_names():
    deck = Deck()
    assert (deck.deal().getRank(), Hand(deck).getCard(0), len(deck)) == ("2", Card("3S"), 46)
    assert ("".join(CARDRANKS), "".join(CARDSUITS)) == ("23456789TJQKA", "SDHC")


def test_the_shuffle_follows_the_seed():
    def dealt(seed):
        random.seed(seed)
        deck = Deck()
        deck.shuffle()
        return [str(Hand(deck)) for _ in range(12)]

    assert dealt(1) == dealt(1) != dealt(2)


def test_the_examples_run_in_their_folder():
    def run(*arguments):
        command = [sys.executable, "-B", *arguments]
        return subprocess.check_output(command, cwd="examples", input="2\n", text=True)

    assert "Hand drawn (2): " in run("Poker.py")
    assert run("-c", "from Hand import *; evaluateHand(Hand(Deck()))").endswith("Straight Flush\n")
