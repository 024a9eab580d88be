import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import CardsError, Deck, parse_cards
from cards.card import parse_hands
from cards.poker.words import hand_block

SIGNS = {"S": "♠♤", "D": "♦♢", "H": "♥♡", "C": "♣♧"}
SEPARATORS = [
    " ",
    ", ",
    ";",
    "\t",
    "\xa0",
    "\u202f",
    '","',
    "` `",
    "] [",
    ") (",
    "\n",
    " | ",
    "' '",
]
hands = st.lists(st.sampled_from(Deck().cards), min_size=1, max_size=7, unique=True)


def forms(card):
    marks = {card.code[0], {"T": "10", "A": "1"}.get(card.code[0], card.code[0])}
    ranks, suit = [*sorted(marks), card.rank.name], str(card.suit)
    signs = [sign + selector for sign in SIGNS[card.code[1]] for selector in ("", "\ufe0f")]
    signs.append(f":{suit}:")
    return [
        *(mark + card.code[1] for mark in sorted(marks)),
        *(r + gap + s for r in ranks for gap in (" ", " of ", ",") for s in (suit, suit[:-1])),
        *(r + gap + sign for r in ranks for gap in ("", " ") for sign in signs),
        *(sign + gap + r for r in ranks for gap in ("", " ") for sign in signs),
    ]


@given(hands, st.data())
def test_any_hand_in_any_form_reads_back(hand, data):
    text = ""
    for card in hand:
        case = data.draw(st.sampled_from([str.lower, str.upper, str.title]))
        text += case(data.draw(st.sampled_from(forms(card))))
        text += data.draw(st.sampled_from(SEPARATORS))
    assert parse_cards(text) == tuple(hand)


@given(hands)
def test_cards_run_together(hand):
    assert parse_cards("".join(card.code.capitalize() for card in hand)) == tuple(hand)
    assert parse_cards("".join(SIGNS[c.code[1]][0] + c.code[0] for c in hand)) == tuple(hand)


@given(hands.filter(lambda hand: len(hand) >= 5))
def test_the_terminals_output_can_be_pasted_back(hand):
    assert parse_cards(f"\nHand drawn (3): \n{hand_block(hand)}\n") == tuple(hand)


@pytest.mark.parametrize("label", ["3. ", "3) ", "Hand 3: ", "hand #3,", "(3) ", "Ann: ", "- "])
def test_a_label_is_not_a_card(label):
    assert parse_cards(label + "♠ 5 ♦ K") == parse_cards("5S KD")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AS ace of spdes", '"spdes" is not a card, rank or suit. Did you mean "spades"?'),
        ("qeen hearts", 'Did you mean "queen"?'),
        ("AS KD 9", '"9" has no suit'),
        ("AS 9 KD", '"9" has no suit'),
        ("AS hearts KD", '"hearts" has no rank'),
        ("11S", '"11S" is not a card'),
        ("AS KX", '"KX" is not a card'),
        ("AS kings", '"kings" is not a card'),
        ("AS ?? KD", '"??" is not a card'),
        ("AS 🃏 KD", '"🃏" is not a card'),
        ("♠ A♦ K♥", '"♠" has no rank'),
        ("3. hearts 4S", '"hearts" has no rank'),
        ("Pair: Kng of Spades, King of Hearts", '"Kng"'),
        ("x" * 6000, '"' + "x" * 40 + '…"'),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(CardsError) as caught:
        parse_cards(text)
    assert message in str(caught.value)


def test_hands_are_parted_by_vs():
    assert parse_hands("AsKs VS. QdQh v 2c2d") == [parse_cards(t) for t in ("AsKs", "QdQh", "2c2d")]


@given(st.text() | st.text("AKT109 shdc♠:.ofİſK"))
def test_any_text_gives_cards_or_a_short_printable_error(text):
    try:
        outcome = " ".join(map(str, parse_cards(text)))
    except CardsError as error:
        outcome = str(error)
        assert len(outcome) < 200
    assert outcome.isprintable()


def calls_to_parse(text):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        with suppress(CardsError):
            parse_cards(text)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize(
    "unit", ["AS", "AS ", "a", "1", "♠", " ", ":spades:", "Pair: ", "hand ", "x "]
)
def test_work_grows_no_faster_than_the_text(unit):
    assert calls_to_parse(unit * 5000 + "!") <= 11 * calls_to_parse(unit * 500 + "!")
    # Backtracking inside a regular expression makes no calls, but would not finish this.
    with pytest.raises(CardsError):
        parse_cards(unit * (200_000 // len(unit)) + "!")
