"""One cribbage hand as a player writes it: perhaps with no suits, a named starter, or as a crib."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from cards.card import BY_CODE, Cards, check_count
from cards.cribbage.fast_path import bare_hand, with_placeholder_suits
from cards.cribbage.scoring import (
    CRIBBAGE_HAND,
    Combo,
    Rules,
    combos,
    of_ranks,
    suitless_total,
    total,
)
from cards.errors import CardsError
from cards.notation.phrases import scan, take_option
from cards.notation.tokens import RANKS, SEPARATORS, Fault, Found, codes_of, faults_in, plain
from cards.words import Message, say

STARTER = re.compile(
    r"(?<![a-z])(?:starters?|start|cut|turn(?:ed)?[ _-]?up|up[ _-]?card|flip)"
    r"(?:[ _-]?card)?(?![a-z])",
    re.IGNORECASE,
)
CRIB = re.compile(r"(?<![a-z])(?:cribs?|box)(?![a-z])", re.IGNORECASE)
_ANY_LABEL = re.compile("start|cut|up|flip|crib|box")  # a quick test for either STARTER or CRIB
_HAND_LABEL = re.compile(r"\bhand\s*[:=]", re.IGNORECASE)
_RANK_MARK = re.compile("10|[2-9tjqka]", re.IGNORECASE | re.ASCII)

# A score after the cards. With an arrow or a word such as "points", it cannot be meant as a rank.
_POINTS = r"(?:points?|pts?|scored?|total)\b"
_MARKED_SCORE = re.compile(
    rf"(?:(?:->|=>?|→|\b{_POINTS}(?: scored)?[ :=]*+) *+([0-9]{{1,2}})(?: ?{_POINTS})?"
    rf"|\b([0-9]{{1,2}}) ?{_POINTS})[{SEPARATORS}]*+$",
    re.IGNORECASE,
)
_LAST_NUMBER = re.compile(rf"(?<=[{SEPARATORS}])([0-9]{{1,2}})[{SEPARATORS}]*+$")
_LONGEST_SCORE = 30  # a score is looked for in this many characters at the end of a line
_ENDS_WITH_STARTER = re.compile(rf"{STARTER.pattern}\s*+$", re.IGNORECASE)


class Written(NamedTuple):
    """Five cards with the starter last. Unless `suited`, the suits are placeholders."""

    cards: Cards
    suited: bool = True
    crib: bool = False
    left_out: str = ""  # a number after the cards, such as the writer's own score

    def under(self, rules: Rules) -> Rules:
        """The rules that count this hand when `rules` are asked for."""
        return Rules.CRIB if self.crib and rules is Rules.STANDARD else rules

    def combos(self, rules: Rules) -> tuple[Combo, ...]:
        """What scores, with the cards taken as they are written."""
        if self.suited:
            return combos(self.cards, self.under(rules))
        return tuple(of_ranks(self.cards, rules))

    def points(self, rules: Rules) -> int:
        """The hand's total. Only the simplified rules accept a repeated card."""
        if not self.suited:
            return suitless_total(self.cards, rules)
        if rules is Rules.SIMPLIFIED and len(set(self.cards)) < 5:
            return sum(combo.points for combo in self.combos(rules))
        return total(self.cards, self.under(rules))


def looks_like_a_hand(text: str) -> bool:
    """Whether a line is meant as a hand, even a faulty one, rather than as a title.

    One card is not enough, since "Hands as dealt" holds the Ace of Spades. With under two cards,
    most of the words must look like attempts at cards.
    """
    if _ANY_LABEL.search(text.lower()):
        text = CRIB.sub("", STARTER.sub("", text))
    found = scan(text)
    faults = faults_in(found)
    cards = len(found) - len(faults)
    if cards > 1:
        return True
    faults = [fault for fault in faults[:12] if not fault.is_suit]
    meant = cards + sum(fault.cards_meant for fault in faults)
    words = cards + len(faults)
    if cards:
        return 3 * meant > 2 * words or (isinstance(found[0], str) and words >= 5)
    return meant >= 3 and 4 * meant >= 3 * words


def _with_starter_last(text: str, label: re.Match[str]) -> Found:
    """The cards, with the one that `label` marks moved to the end: "cut: 5S" or "5S (cut)"."""
    left, right = text[: label.start()], _HAND_LABEL.sub(" ", text[label.end() :])
    if STARTER.search(right):
        raise CardsError(say("It names two starters. Name one."))
    before = scan(left) if left else []
    after = scan(right.lstrip(" ="), labelled=False)
    bracketed = left.rstrip().endswith(("(", "[")) and right.lstrip().startswith((")", "]"))
    if not after or (before and bracketed):
        return before[:-1] + after + before[-1:]
    if not before or len(after) == 1 or right.lstrip().startswith((":", "=")):
        return before + after[1:] + after[:1]
    raise CardsError(
        say('It is unclear which card is the starter. Write "{word}:" before it.', word=label[0])
    )


def without_suits(
    found: Found, sizes: Collection[int] = (5,), what: Message = CRIBBAGE_HAND
) -> Cards | None:
    """Cards with placeholder suits, if all that was found is three or more bare ranks."""
    words = [fault.meaning for fault in faults_in(found)]
    if len(words) < len(found):
        return None
    if len(words) == 1 and "".join(marks := _RANK_MARK.findall(words[0])) == words[0]:
        words = marks
    if len(words) < 3 or not RANKS.keys() >= set(words):
        return None
    check_count(words, sizes, what)
    try:
        return with_placeholder_suits([RANKS[word] for word in words])
    except IndexError:
        raise CardsError(say("It has five cards of one rank. A deck has only four.")) from None


def read_hand(text: str, starter_first: bool = False) -> Written:
    """The five cards in `text`, or else CardsError. The caller checks for repeated cards."""
    if not starter_first and (bare := bare_hand(text)):
        return Written(*bare)
    text = text.rstrip()
    end = max(0, len(text) - _LONGEST_SCORE)
    score = _MARKED_SCORE.search(text, end)
    if score and not _ENDS_WITH_STARTER.search(cards := text[: score.start()]):  # not "cut = 5"
        return _only_cards(cards, starter_first)._replace(left_out=score[1] or score[2])
    try:
        return _only_cards(text, starter_first)
    except CardsError:
        if score := _LAST_NUMBER.search(text, end):
            with suppress(CardsError):
                hand = _only_cards(text[: score.start()], starter_first)
                if hand.suited or score[1] not in RANKS:  # or it is a sixth rank like the others
                    return hand._replace(left_out=score[1])
        raise


def _only_cards(text: str, starter_first: bool) -> Written:
    cribs, label = 0, None
    if _ANY_LABEL.search(text.lower()):
        text, cribs = CRIB.subn("", plain(text))
        label = STARTER.search(text)
    found = _with_starter_last(text, label) if label else scan(text)
    if starter_first and not label:
        found = found[1:] + found[:1]
    if found and isinstance(found[0], Fault) and (ranks := without_suits(found)):
        return Written(ranks, False, cribs > 0)
    cards = tuple([BY_CODE[code] for code in codes_of(found)])
    check_count(cards, [5], CRIBBAGE_HAND)
    return Written(cards, True, cribs > 0)


def reads(reader: Callable[..., Written], *written: object) -> bool:
    """Whether `reader` finds a hand in what is `written`."""
    try:
        reader(*written)
    except CardsError:
        return False
    return True


def take_rules(
    text: str, given: str | None, default: Rules = Rules.SIMPLIFIED
) -> tuple[str, Rules]:
    """`text` without a typed "rules: standard", and the rules asked for."""
    pattern = rf"\brules?\s*[:=]\s*({'|'.join(Rules)})\b"
    text, rules = take_option(text, "rules", pattern, given)
    return text, Rules(rules or default)


def take_whose_crib(text: str, given: str | None) -> tuple[str, str | None]:
    """`text` without a typed "crib: mine", and "mine", "theirs" or None."""
    text = re.sub(r"(?i)\bmy crib\b", "crib: mine", text)
    text = re.sub(r"(?i)\btheir crib\b", "crib: theirs", text)
    return take_option(text, "crib", r"\bcrib\s*[:=]\s*(mine|theirs)\b", given)
