"""Gin's hints, lesson and easy computer, checked by a search that shares no code with them."""

import re
from collections import Counter
from random import Random

import pytest

from bot.games.gin.teacher import EXAMPLE, advice
from cards import Card
from cards.card import unseen
from cards.games.computers import easy_move, strong_move
from cards.games.game import Move
from cards.games.gin.rules import Gin
from tests.bot.games.reading import small_lines
from tests.cards.games.gin import (
    dealt,
    every_melding,
    is_meld,
    least_deadwood,
    left_by,
    played,
    subsets,
    value,
)


def as_codes(text):
    """As long as it looks, with cards such as TH."""
    signs = str.maketrans("♠♥♦♣\xa0", "SHDC ", "`\ufe0e")
    return re.sub("10(?=[SHDC])", "T", str(text).translate(signs))


def turns(deals, player):
    for seed in range(deals):
        game = Gin.start(2, rng := Random(seed))
        while not game.over:
            (seat,) = game.waiting
            move = player(game.seen_by(seat), seat, rng)
            yield game, seat, move
            game = game.apply(seat, move, rng)


def less(hand, card):
    return tuple(other for other in hand if other is not card)


def after_taking(hand, card):
    return min(least_deadwood((*less(hand, other), card)) for other in hand)


def as_deadwood(hand, card):
    """The least deadwood if the card replaces another, and is not melded."""
    return min(least_deadwood(less(hand, other)) for other in hand) + value([card])


def savings(game, hand):
    """For each card that has not been seen and would meld, the deadwood that it saves."""
    seat, now = game.waiting[0], least_deadwood(hand)
    seen = {c for e in game.log if e.kind != "draw" for c in e.cards} | set(game.hands[seat])
    melding = (card for card in unseen(seen) if could_meld(hand, card))
    left = {card: after_taking(hand, card) for card in melding}
    return {c: now - left[c] for c in left if left[c] < min(now, as_deadwood(hand, c))}


def could_meld(hand, card):
    return any(is_meld((card, *two)) for two in subsets(hand, 2) if len(two) == 2)


def checks(game, seat, move):
    hand, up = game.hands[seat], game.pile[-1] if game.pile else None
    kept = less(hand, move.cards[0]) if move.cards else hand

    def least():
        taken = game.log[-1].cards if game.log[-1].kind == "take" else ()
        return min(least_deadwood(less(hand, card)) for card in hand if card not in taken)

    def outs(ten):
        return len(savings(game, ten))

    def gins(ten):
        return sum(saved == least_deadwood(ten) for saved in savings(game, ten).values())

    def loose(ten):
        return min(
            (left_by(ten, melds), 10 - sum(map(len, melds))) for melds in every_melding(ten)
        )[1]

    def without(other):
        return less(hand, Card(other))

    def falls(now, after):
        return int(now) == least_deadwood(hand) > after_taking(hand, up) == int(after)

    def knocks_with(n):
        return int(n) == least_deadwood(kept) <= 10

    last = len(game.stock) < 4
    return {
        "you both passed the upcard": lambda: [e.kind for e in game.log[1:]] == ["pass"] * 2,
        r"\w\w would not lower your deadwood": lambda: (
            after_taking(hand, up) >= least_deadwood(hand)
        ),
        r"look for a meld. \w\w makes none, and (\d+) unseen cards? would": lambda n: (
            after_taking(hand, up) == as_deadwood(hand, up) and outs(hand) == int(n)
        ),
        r"\w\w would only swap one deadwood card for another": lambda: (
            after_taking(hand, up) == as_deadwood(hand, up)
        ),
        r"to meld \w\w, you would give up better chances": lambda: could_meld(hand, up),
        "it gives you gin": lambda: not after_taking(hand, up),
        r"it melds, so deadwood can fall from (\d+) to (\d+)": lambda *both: (
            falls(*both) and after_taking(hand, up) < as_deadwood(hand, up)
        ),
        r"cut your deadwood. It can fall from (\d+) to (\d+)": falls,
        "you have no deadwood, which earns 25 more": lambda: not least_deadwood(kept),
        r"it is your last turn, and (\d+) deadwood wins .*": lambda n: last and knocks_with(n),
        r"gin is (?:far off|a long shot), and (\d+) deadwood wins .*": knocks_with,
        r"wait for gin, which (\d+) unseen cards? gives? you": lambda n: (
            0 < least() <= 10 and not last and gins(kept) == int(n)
        ),
        "strike early. Your rival has had no time to make melds": lambda: (
            sum(e.kind == "discard" and e.seat != seat for e in game.log) < 2
        ),
        r"keep (\w\w) for now, as rivals throw high cards first": lambda other: (
            least_deadwood(kept) > least_deadwood(without(other))
        ),
        "wait, as a knock is undercut .*": lambda: 0 < least() <= 10,
        r"build towards gin, as (\d+) unseen cards? would meld": lambda n: outs(kept) == int(n),
        "any other card would break a meld": lambda: all(
            loose(less(hand, card)) > loose(kept) for card in kept if card not in game.log[-1].cards
        ),
        r"(\w\w) is just as good": lambda other: Card(other) in kept,
        r"keep (\w\w), which leaves more of your cards melded": lambda other: (
            loose(kept) < loose(without(other))
        ),
        r"cut your deadwood. It leaves (\d+) less than (\w\w)": lambda n, other: (
            least_deadwood(without(other)) - least_deadwood(kept) == int(n) > 0
        ),
        r"play for gin, which is likelier if you keep (\w\w)": lambda _: gins(kept),
        r"build melds. (\d+) unseen cards? will meld, but (\d+) if you throw (\w\w)": (
            lambda n, fewer, other: outs(kept) == int(n) > int(fewer) == outs(without(other))
        ),
        r"build melds. By keeping (\w\w), a draw melds more on average": lambda _: outs(kept),
        r"build melds. (\w\w) has better chances with two draws": lambda other: Card(other) in kept,
        r"shed risks early. (\w\w) is safer to throw later": lambda other: Card(other) in kept,
    }


@pytest.mark.exhaustive
def test_every_reason_that_is_given_is_true():
    """What the rival may meld is a guess, so it is held to their real hands over many turns."""
    given, rival_melds = Counter(), Counter()
    for game, seat, move in turns(80, strong_move):
        text = as_codes(advice(game.seen_by(seat), seat, move))
        assert small_lines(f"💡 {text}") <= 2, text
        known, why = checks(game, seat, move), text.split(": ")[1][:-1]
        if match := re.search(r"Your rival is less likely to meld it than (\w\w)", why):
            rival_melds["discarded"] += could_meld(game.hands[1 - seat], move.cards[0])
            rival_melds["kept"] += could_meld(game.hands[1 - seat], Card(match[1]))
            continue
        (kind,) = (kind for kind in known if re.fullmatch(kind, why))
        given[kind] += 1
        if given[kind] <= 8:
            assert known[kind](*re.fullmatch(kind, why).groups()), (text, game.hands[seat])
    assert len(given) >= len(known) - 5  # a few need rare positions
    assert rival_melds["discarded"] < rival_melds["kept"]


def test_a_low_discard_says_why_the_high_card_stays():
    game = dealt("5C 5S 5H AD 8D 8S 9D TH QS QH", "KH KS 2H 3D 4S 6D 2S 3H 2C 7C", "JS", "6S")
    game = played(game, "pass", "pass", "draw")
    text = as_codes(advice(game.seen_by(0), 0, move := strong_move(game, 0, Random(0))))
    assert move.cards == (Card("AD"),)
    ours, theirs = (savings(game, less(game.hands[0], Card(code))) for code in ("AD", "TH"))
    assert f"{len(ours)} unseen cards will meld, but {len(theirs)} if you throw TH" in text


def test_the_easy_computer_breaks_no_meld_for_nothing_and_goes_past_no_knock_or_gin():
    moves = Counter()
    for game, seat, move in turns(12, easy_move):
        hand = game.hands[seat]
        moves[move.kind] += 1
        if move.cards:
            left = least_deadwood(less(hand, move.cards[0]))
            assert left == min(least_deadwood(less(hand, card)) for card in hand)
            assert (move.kind == "knock") == (left <= 10)
        elif move.kind == "take":
            assert could_meld(hand, game.pile[-1])
    assert set(moves) >= {"knock", "take"}
    game = dealt("5H 6H 7H TC TD TS JC QC KC KD", "KH KS 2H 3D 5S 6D 8S 9H JS 7C", "8H")
    assert easy_move(game, 0, Random(0)) == Move("take")
    assert easy_move(played(game, "take"), 0, Random(0)) == Move("knock", cards=(Card("KD"),))


def test_the_lessons_example_scores_what_it_says():
    game = dealt("5H 6H 7H 9C 9D 9S 4C AS 2S KD", "JC JD JH QC QD QH 2D 3C 4D 6S", "3S")
    game = played(game, "take", "knock KD")
    own, other = (hand.deadwood for hand in game.shown)
    assert f"{own} deadwood. Against {other}, it scores {game.points[0]}." in str(EXAMPLE.words)
