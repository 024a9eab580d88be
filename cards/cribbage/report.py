"""A file of hands, one to a line, and its report."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from cards import notation
from cards.card import ALL_CARDS, Card, Cards, Rank, check_count, check_distinct, repeated
from cards.cribbage.scoring import Rules, combos, total
from cards.english import listed, quoted
from cards.errors import CardsError

_NAMES = {card: f"{card.rank.name.title()} {card.suit}" for card in ALL_CARDS}
_CASES = (str.lower, str.title, str.upper)
_WORDS = {
    case(rank.name): {case(card.suit.name): card for card in ALL_CARDS if card.rank is rank}
    for rank in Rank
    for case in _CASES
}
_COMMENT = re.compile(r"^[\s\"']*#.*|(?<!hand)\s#(?!\d+[:.)]).*", re.IGNORECASE)
_NUMBER_CELL = re.compile(r'^"?[0-9]+"?[,;\t]')
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)


@dataclass(slots=True)  # a frozen one, or a NamedTuple, is twice as slow to make
class Scored:
    number: int
    cards: Cards
    points: int

    def report(self) -> str:
        a, b, c, d, e = self.cards
        return (
            f"Hand {self.number}: {_NAMES[a]}, {_NAMES[b]}, {_NAMES[c]}, {_NAMES[d]}, {_NAMES[e]}\n"
            f"Points scored: {self.points}\n\n"
        )


class Level(Enum):
    ERROR = "Error"
    WARNING = "Warning"
    PASSED_OVER = "Passed over"


class Note(NamedTuple):
    """Something to tell the user about a line. It never goes into the report."""

    level: Level
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.level.value}, line {self.line}: {self.text}"


def _is_hand(found: list[str | notation.Fault]) -> bool:
    """A title may hold a card by chance, as "Hands as dealt" holds the Ace of Spades."""
    faults = [item for item in found if isinstance(item, notation.Fault)]
    cards = len(found) - len(faults)
    if cards != 1 or isinstance(found[0], str):
        return cards > 0
    words = [fault for fault in faults[:12] if len(fault.word) > 2]
    return len(words) < 2 or 2 * sum(not word.nearest for word in words) < len(faults[:12])


def _row_number(found: list[str | notation.Fault]) -> int | None:
    """A bare number before five cards."""
    first = found[0].word if isinstance(found[0], notation.Fault) else ""
    return int(first) if len(found) == 6 and re.fullmatch("[0-9]{1,9}", first) else None


def _score_found(
    found: list[str | notation.Fault], number: int, at: int, rules: Rules
) -> Iterator[Scored | Note]:
    try:
        cards = tuple(map(Card, notation.codes_of(found)))
        check_count(cards, [5], "a cribbage hand")
        if rules is not Rules.SIMPLIFIED:
            check_distinct(cards)
    except CardsError as error:
        yield _left_out(number, at, str(error))
        return
    if twice := [f"the {card}" for card in repeated(cards)]:
        yield Note(Level.WARNING, at, f"hand {number} repeats {listed(twice)}. Scored as written.")
        yield Scored(number, cards, sum(combo.points for combo in combos(cards, rules)))
    else:
        yield Scored(number, cards, total(cards, rules))


def _left_out(number: int, at: int, cause: str) -> Note:
    return Note(Level.ERROR, at, f"hand {number} is left out. {cause}")


def score_lines(
    lines: Iterable[str], rules: Rules, longest: int = sys.maxsize
) -> Iterator[Scored | Note]:
    """Score each line as it comes. A bad line keeps its hand number; a line with no cards has none.

    Raises CardsError at the end if there was no hand at all.
    """
    number, blank, numbered, separator = 0, True, False, " "
    for at, line in enumerate(lines, 1):
        try:  # the fast path, for five different cards in ten plain words
            a, b, c, d, e, f, g, h, i, j = line.split()
            cards = _WORDS[a][b], _WORDS[c][d], _WORDS[e][f], _WORDS[g][h], _WORDS[i][j]
            points = total(cards, rules)
        except (ValueError, KeyError, CardsError):
            pass
        else:
            if len(line) <= longest:
                number += 1
                yield Scored(number, cards, points)
                continue

        text = line.strip()[:longest]
        if at == 1 and (declared := _SEPARATOR_LINE.match(text)):
            separator = declared[1]
        # Else a row's number would pass for the rank that is missing from its next cell.
        cells = _NUMBER_CELL.sub("", text) if numbered else text
        found = notation.scan(_COMMENT.sub("", cells.replace(separator, " ")))
        if _is_hand(found):
            number += 1
            # Up to 10 it could be a card with no suit, unless it or an earlier one fits its row.
            row = _row_number(found) if cells == text else None
            if row is not None and (numbered or row > 10 or row in (number - 1, number, at)):
                found, numbered = found[1:], True
            if len(line.rstrip("\n")) > longest:
                cause = f"It is longer than {longest:,} characters. Put one hand on a line."
                yield _left_out(number, at, cause)
            else:
                yield from _score_found(found, number, at, rules)
        elif any(map(str.isalnum, text)):
            blank = False
            yield Note(Level.PASSED_OVER, at, quoted(text))
    if not number:
        raise CardsError(
            f"That file {'is empty' if blank else 'has no hands'}: write five cards to a line, "
            "such as 5H 5S JC 4D 6S, and save it as plain text (.txt)."
        )
