import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import CardsError
from cards.phh.history import load
from cards.phh.replay import replay
from tests.cards.test_cli import run

DEALT = "d dh p1 KsKh, d dh p2 ????, d dh p3 AsAh, "
RUN_OUT = "d db 2c7d9h, d db Js, d db 3c"


def history(actions, **changes):
    values = {
        "variant": '"NT"',
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": actions.split(", "),
    }
    return "".join(f"{key} = {value}\n" for key, value in (values | changes).items())


def stacks(text):
    final, finished = replay(load(text)[0])
    return " ".join(final) + ("" if finished else " so far")


@pytest.mark.parametrize(
    ("actions", "changes", "final"),
    [
        ("p3 cbr 6 # a comment, , # another, p1 f, p2 f", {}, "99 98 103"),
        (f"p3 cbr 100, p1 cc, p2 f, p3 sm -, p1 sm KsKh, {RUN_OUT}", {}, "0 98 202"),
        (f"p3 cbr 100, p1 cc, p2 f, {RUN_OUT}, p1 sm KsKh, p3 sm", {}, "202 98 0"),
        (f"p3 cbr 100, p1 f, p2 cc, p2 sm 9c9d, {RUN_OUT}", {}, "99 201 0"),
        ("p3 cbr 6, p1 f, p2 f", {"antes": [0, 3, 0]}, "99 95 106"),
        ("p1 f, p2 f", {"blinds_or_straddles": [1, 2, 4]}, "99 98 103"),
        (
            "p3 cbr 0.75, p1 f, p2 f",
            {"blinds_or_straddles": [0.1, 0.25, 0], "min_bet": 0.25},
            "99.9 99.75 100.35",
        ),
        ("p3 cbr 6, p1 f, p2 f", {"starting_stacks": "[inf, 50, inf]"}, "inf 48 inf"),
        (f"p3 cc, p1 f, p2 cc, {RUN_OUT}", {"starting_stacks": [9, 9, 2]}, "8 7 5"),
        (f"p1 f, {RUN_OUT}", {"starting_stacks": [9, 9, 1], "antes": [2, 2, 2]}, "6 8 5"),
        ("p3 cbr 6", {}, "99 98 94 so far"),
    ],
)
def test_replay(actions, changes, final):
    assert stacks(history(DEALT + actions, **changes)) == final


def test_a_hand_with_no_heading_does_not_hide_those_after_it():
    hands = load(history("p3 f") + "[notes]\nby = 'Ann'\n[2]\n" + history("p3 cc"))
    assert [hand["actions"] for hand in hands] == [["p3 f"], ["p3 cc"]]


@pytest.mark.parametrize(
    ("actions", "changes", "message"),
    [
        ("p1 f", {}, '"p1 f" is illegal. It is p3\'s turn.'),
        ("p3 f", {"ante_trimming_status": '"true"'}, "true or false"),
        ("p3 cbr 3", {}, "least bet or raise is to 4"),
        ("p3 cbr 500", {}, "most is 100"),
        ("p3 cbr lots", {}, '"lots" in actions'),
        ("p3 f, p1 f, p2 cc", {}, "round is over"),
        ("p3 cc, p1 cc, p2 cc, p1 cc", {}, "round is over"),
        ("p3 cc, d db 2c7d9h", {}, "p1's turn"),
        ("p3 cc, p1 cc, p2 cc, d db As7d9h", {}, "Ace of Spades"),
        ("p3 cbr 100, p1 cc, p2 f, p1 sm QsQh", {}, "not the cards"),
        ("p4 f", {}, "not an action"),
        ("p3 f", {"variant": '"PO"'}, 'variant is "PO"'),
        ("p3 f", {"antes": [0]}, "an ante and a blind"),
        ("p3 f", {"min_bet": "nan"}, "not an amount"),
        ("p3 f", {"min_bet": ""}, "not a PHH file"),
    ],
)
def test_a_fault_is_named(actions, changes, message):
    with pytest.raises(CardsError, match=message):
        stacks(history(DEALT + actions, **changes))


WORDS = [
    "p1",
    "p2",
    "p3",
    "d",
    "db",
    "dh",
    "sm",
    "cc",
    "f",
    "cbr",
    "7",
    "100",
    "-",
    "2c3c4c",
    "????",
]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join), max_size=6))
def test_any_actions_give_stacks_or_an_error(actions):
    try:
        outcome = stacks(history(DEALT + ", ".join(actions)))
    except CardsError as error:
        outcome = str(error)
    assert outcome[0].isdigit() or outcome.endswith(".")


def test_the_command_names_a_bad_hand_and_goes_on():
    hands = [DEALT + "p3 f, p1 f", DEALT + "p2 f", DEALT + "p3 cc"]
    status, out, err = run(
        "replay -", "".join(f"[{n}]\n{history(h)}" for n, h in enumerate(hands, 1))
    )
    assert (status, out) == (1, "Hand 1: 99 101 100\nHand 3: 99 98 98\n")
    assert err.startswith('Hand 2: "p2 f" is illegal.')
    assert "Hand 3 stops before its end" in err


@pytest.mark.parametrize(
    ("actions", "changes", "final"),
    [
        ("p3 cc, p1 cc", {}, "90 0 90 so far"),
        ("p3 cc, p1 cc", {"finishing_stacks": [90, 0, 90]}, "90 0 90 so far"),
        ("p3 cc, p1 cc", {"finishing_stacks": [80.0, 0, 80]}, "80 0 80 so far"),
        ("p3 cc, p1 cc", {"finishing_stacks": '["a", [], nan]'}, "90 0 90 so far"),
        ("p3 cbr 30", {}, "90 0 70 so far"),  # too little by the full blind
        ("p3 cbr 40, p1 cbr 60", {}, "40 0 60 so far"),  # too little by the largest blind posted
    ],
)
def test_a_short_big_blind_is_replayed_by_either_rule(actions, changes, final):
    short = {"blinds_or_straddles": [10, 20, 0], "min_bet": 20, "starting_stacks": [100, 5, 100]}
    assert stacks(history(DEALT + actions, **short, **changes)) == final
