"""Every parser of users' text, and awkward texts for it. The fuzz test and a benchmark use them."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.deck.commands.fighters import read_fighters
from bot.delivery import typed
from cards import CardsError
from cards.cribbage.advice import read_dealt
from cards.cribbage.scoring import Rules
from cards.cribbage.summary import summarise_file
from cards.cribbage.written import read_hand, take_rules, take_whose_crib
from cards.phh.history import load
from cards.phh.replay import replay
from cards.poker.questions import hands_to_compare, odds_question
from cards.poker.words import evaluate_each
from cards.tabletop.deckfile import files

# Accents of two classes, in the wrong order, are the most work for Unicode normalisation.
ACCENTS = "\u0301\u0316"
FILLERS = (*" \t\n,;:#.-+\"'(\\1a", "\xa0", "\u200b", "♠", "٣", "²", "İ", "\0", ACCENTS)
HISTORY = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 99.5]
actions = ["d dh p1 AsKs", "d dh p2 ????", "p2 cbr 6", "p1 cc", "d db 2c7d9h", "p1 cbr 4", "p2 f"]
"""


class Parser(NamedTuple):
    read: Callable[[str], object]
    samples: tuple[str, ...]  # texts that it accepts
    longest: int | None = None  # of a typed text; None for a file

    def attempt(self, text):
        """The refusal, if there is one."""
        try:
            self.read(text)
        except CardsError as error:
            return str(error)
        return None


def _cribbage_file(text):
    return summarise_file(text.encode(), Rules.STANDARD)


def _histories(text):
    """Like `cards replay`, it goes on after a bad hand."""
    *others, last = load(text)
    for hand in others:
        with suppress(CardsError):
            replay(hand)
    return replay(last)


def _deck(filename, data):
    outcome = files.understand(filename, data, tab=0).outcome
    if isinstance(outcome, CardsError):
        raise outcome
    return outcome


PARSERS = {
    "cards": Parser(
        lambda text: evaluate_each(hands_to_compare(text)),
        (
            "AS KD vs 2c 2d board: 5h 9s Jc",
            "Pair: Ace of Spades, A♥, 3 :clubs: 4d 🂮",
            "l'as de cœur et Pikass x 2c 2d on 5h9sJc",
        ),
        typed.LONGEST_TEXT,
    ),
    "cribbage hand": Parser(
        lambda text: read_hand(take_rules(text, None)[0]).combos(Rules.STANDARD),
        ("Hand 1: 5H 5S JC 4D cut: 6S rules: standard", "crib 5 5 J 4 6"),
        typed.LONGEST_TEXT,
    ),
    "discard": Parser(
        lambda text: read_dealt(take_whose_crib(text, None)[0]),
        ("5H 5S JC 4D 6S 9C crib: mine",),
        typed.LONGEST_TEXT,
    ),
    "ranges": Parser(
        odds_question,
        (
            "QQ+,A2s-A5s vs pocket tens on 2s 7s 9d",
            "board: 2s 7s 9d; AK suited opponents: 3",
            "AKs:0.5,AhQh: 1,JJ(75) vs [50]TT,99[/50],88@25",
        ),
        typed.LONGEST_RANGES,
    ),
    "initiative": Parser(read_fighters, ("<@1> <@!2> x2, Orc chief × 3",), typed.LONGEST_TEXT),
    "mentions": Parser(typed.mentioned, ("<@1>, <@!2> and <@3>",), typed.LONGEST_TEXT),
    "amounts": Parser(typed.amount, ("1,200", "120"), typed.LONGEST_AMOUNT),
    "deck name": Parser(files.deck_name, ("My_deck.csv",), 1_024),
    "cribbage file": Parser(
        _cribbage_file,
        (
            "Cribs\n1 5H 5S JC 4D 6S # a note\n2 5 5 J 4 6\n",
            'sep=,\nNo,Hand,Starter,Notes\n1,"5H 5S JC 4D",6S,crib\n',
        ),
    ),
    "deck file": Parser(
        lambda text: _deck("deck.csv", text.encode()),
        ('Name,Count,Text\nFarm,2,"Grow, eat"\nTotal,2\n', "sep=;\nInn;x3\n"),
    ),
    "deck list": Parser(
        lambda text: _deck("deck.txt", text.encode()),
        ("```\nAmbush\nStorm\t2\n", "3 Ambush\n2x Inn\nBridge (x4)\n"),
    ),
    "PHH": Parser(_histories, (HISTORY, f"[1]\n{HISTORY}")),
}


def tokens(sample):
    return re.findall(r"<@!?\d+>|\w+|\W", sample)


def run_of(unit, size):
    """About `size` characters of `unit`, over and over."""
    if unit == ACCENTS:
        return "".join(accent * (size // 2) for accent in ACCENTS)
    return unit * (size // len(unit))
