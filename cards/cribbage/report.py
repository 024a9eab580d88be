"""A file of hands, one to a line, and its report."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from cards import notation
from cards.card import ALL_CARDS, Card, Cards, check_count, check_distinct, repeated
from cards.cribbage.scoring import Rules, total
from cards.english import listed, quoted
from cards.errors import CardsError

_NAMES = {card: f"{card.rank.name.title()} {card.suit}" for card in ALL_CARDS}
_BY_WORDS = {
    rank.name.lower(): {card.suit.name.lower(): card for card in ALL_CARDS if card.rank is rank}
    for rank in {card.rank for card in ALL_CARDS}
}
_COMMENT = re.compile(r"^[\s\"']*#.*|\s#(?!\d+[:.)]).*")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)


class Scored(NamedTuple):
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


def _read_clean(line: str) -> Cards | None:
    """The fast path, for ten plain words."""
    try:
        a, b, c, d, e, f, g, h, i, j = line.lower().split()
        return _BY_WORDS[a][b], _BY_WORDS[c][d], _BY_WORDS[e][f], _BY_WORDS[g][h], _BY_WORDS[i][j]
    except (ValueError, KeyError):
        return None


def _is_hand(found: list[str | notation.Fault]) -> bool:
    """A title may hold a card by chance, as "Hands as dealt" holds the Ace of Spades."""
    faults = [item for item in found if isinstance(item, notation.Fault)]
    cards = len(found) - len(faults)
    if cards != 1 or isinstance(found[0], str):
        return cards > 0
    words = [fault for fault in faults[:12] if len(fault.word) > 2]
    return len(words) < 2 or 2 * sum(not word.nearest for word in words) < len(faults[:12])


def _read_hand(found: list[str | notation.Fault], number: int) -> Cards:
    # A spreadsheet's column of row numbers, which may count from 0.
    if len(found) == 6 and found[0] in [notation.Fault(str(n)) for n in (number, number - 1)]:
        found = found[1:]
    cards = tuple(map(Card, notation.codes_of(found)))
    check_count(cards, [5], "a cribbage hand")
    return cards


def score_lines(
    lines: Iterable[str], rules: Rules, longest: int | None = None
) -> Iterator[Scored | Note]:
    """Score each line as it comes. A bad line keeps its hand number; a line with no cards has none.

    Raises CardsError at the end if there was no hand at all.
    """
    number, blank, separator = 0, True, " "
    for at, line in enumerate(lines, 1):
        too_long = longest is not None and len(line.rstrip("\n")) > longest
        cards = None if too_long else _read_clean(line)
        if not cards:
            line = line.strip()[:longest]
            if at == 1 and (declared := _SEPARATOR_LINE.match(line)):
                separator = declared[1]
            found = notation.scan(_COMMENT.sub("", line.replace(separator, " ")))
            if not _is_hand(found):
                if any(map(str.isalnum, line)):
                    blank = False
                    yield Note(Level.PASSED_OVER, at, quoted(line))
                continue
        number += 1
        try:
            if too_long:
                raise CardsError(
                    f"It is longer than {longest:,} characters. Put one hand on a line."
                )
            cards = cards or _read_hand(found, number)
            if len(set(cards)) < 5:
                if rules is not Rules.SIMPLIFIED:
                    check_distinct(cards)
                twice = listed(f"the {card}" for card in repeated(cards))
                yield Note(Level.WARNING, at, f"hand {number} repeats {twice}. Scored as written.")
        except CardsError as error:
            yield Note(Level.ERROR, at, f"hand {number} is left out. {error}")
        else:
            yield Scored(number, cards, total(cards, rules))
    if not number:
        raise CardsError(
            f"That file {'is empty' if blank else 'has no hands'}: write five cards to a line, "
            "such as 5H 5S JC 4D 6S, and save it as plain text (.txt)."
        )
