"""A file of hands, one to a line, and its report."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TextIO

from cards.card import ALL_CARDS, Cards, Rank, repeated
from cards.cribbage.fast_path import LETTER_CASES, bare_hand
from cards.cribbage.layout import NO_CONTENT, Layout
from cards.cribbage.scoring import Rules, suitless_total, total
from cards.errors import CardsError
from cards.words import Message, joined, listed, quoted, say

LONGEST_LINE = 10_000
# A line that is not scored, such as a title or a faulty hand, is slow to read. A file is given up
# after this many, with an allowance for the hands that it does have.
MOST_UNUSED_LINES = 10_000
_CHARACTERS_FOR_ONE_MORE = 60  # this much scored text allows one more unused line
_UNUSED_LINE = 20  # an unused line counts once more for every so many characters
_OPENING_LINES = 30
_OPENING_CHARACTERS = 4_000

# The report is in English for every reader, since programs compare it byte for byte.
_NO_SUITS = "no suits, so flush and nobs were not counted"
_RANK_NAMES = {card: card.rank.name.title() for card in ALL_CARDS}
_NAMES = {card: f"{_RANK_NAMES[card]} {card.suit}" for card in ALL_CARDS}
_WORDS = {
    case(rank.name): {case(card.suit.name): card for card in ALL_CARDS if card.rank is rank}
    for rank in Rank
    for case in LETTER_CASES
}


@dataclass(slots=True)  # a frozen one, or a NamedTuple, is twice as slow to make
class Scored:
    """A hand and its points. Unless it is `suited`, the suits are placeholders."""

    number: int
    cards: Cards
    points: int
    suited: bool = True

    def report(self) -> str:
        """Its two lines of the report, and an empty one."""
        if not self.suited:
            ranks = ", ".join([_RANK_NAMES[card] for card in self.cards])
            return f"Hand {self.number}: {ranks} ({_NO_SUITS})\nPoints scored: {self.points}\n\n"
        a, b, c, d, e = self.cards
        return (
            f"Hand {self.number}: {_NAMES[a]}, {_NAMES[b]}, {_NAMES[c]}, {_NAMES[d]}, {_NAMES[e]}\n"
            f"Points scored: {self.points}\n\n"
        )


class _TooFewHandsError(CardsError):
    """So many lines are not hands that the rest is not read."""


class Level(Enum):
    """How serious a note is, the worst first."""

    ERROR = say("Error")
    WARNING = say("Warning")
    NOTE = say("Note")
    PASSED_OVER = say("Passed over")


class Note(NamedTuple):
    """Something to tell the user about a line. It never goes into the report."""

    level: Level
    line: int
    text: Message

    def __str__(self) -> str:
        return str(self.in_words())

    def in_words(self) -> Message:
        line = str(self.line)  # as an editor shows it, with no comma
        return say(
            "{level}, line {line}: {text}", level=self.level.value, line=line, text=self.text
        )


def _left_out(line: int, hand: int, cause: Message) -> Note:
    return Note(Level.ERROR, line, say("hand {n} is left out. {cause}", n=str(hand), cause=cause))


def _lines(text: TextIO, longest: int) -> Iterator[str]:
    """Each line, without its ending. One over `longest` is cut short, so it cannot fill memory."""
    for line in iter(partial(text.readline, longest + 1), ""):
        yield line.rstrip("\n")
        while len(line) > longest and line[-1] != "\n":
            line = text.readline(longest + 1)


def _opening(lines: Iterator[str]) -> list[str]:
    """Enough lines to show a file's layout."""
    opening, hands, room = [], 0, _OPENING_CHARACTERS
    for line in islice(lines, _OPENING_CHARACTERS):
        opening.append(line)
        if not NO_CONTENT.fullmatch(line):
            hands += 1
        room -= min(len(line), _OPENING_CHARACTERS // 10)
        if hands == _OPENING_LINES or room < 0:
            break
    return opening


def _entries(layout: Layout, line: str, at: int, number: int, rules: Rules) -> list[Scored | Note]:
    """What becomes of a line that has content: a hand, a problem, or a title."""
    try:
        if not (hand := layout.read(line, number)):
            return [Note(Level.PASSED_OVER, at, quoted(line.strip()))]
        scored = Scored(number, hand.cards, hand.points(rules), hand.suited)
    except CardsError as error:
        return [_left_out(at, number, error.message)]
    notes = []
    if hand.left_out and not layout.has_scores:
        layout.has_scores = True
        left_out = say(
            "the last column ({text}) holds no card. "
            "A number after five cards is left out, here and below.",
            text=quoted(hand.left_out),
        )
        notes.append(Note(Level.NOTE, at, left_out))
    if len(set(hand.cards)) < 5:
        # Translators: a card comes with no article, and is of either gender: write "the card
        # {card}", or the like.
        twice = listed(say("the {card}", card=card) for card in repeated(hand.cards))
        warning = say("hand {n} repeats {cards}. Scored as written.", n=str(number), cards=twice)
        notes.append(Note(Level.WARNING, at, warning))
    return [*notes, scored]


def score_text(text: TextIO, rules: Rules, longest: int = LONGEST_LINE) -> Iterator[Scored | Note]:
    """Score each line of a text as it comes. A faulty hand keeps its number; a title has none.

    Raises CardsError if no hand can be scored, or far more lines are unusable than not.
    """
    entries = score_lines(text, rules, longest)
    notes: list[Note] = []  # held back, so that a file that gives nothing gets one message
    with suppress(_TooFewHandsError):
        for entry in entries:
            if isinstance(entry, Scored):
                return chain(notes, [entry], entries)
            notes.append(entry)
    if not notes:
        raise CardsError(
            say("That file is empty. Write five cards to a line, such as 5H 5S JC 4D 6S.")
        )
    nothing = say(
        "That file has no hand that I can score. Save it as plain text (.txt or CSV) in UTF-8, "
        "with five cards to a line, such as 5H 5S JC 4D 6S."
    )
    if fault := next((note for note in notes if note.level is Level.ERROR), None):
        raise CardsError(joined("\n", [nothing, fault]))
    raise CardsError(nothing)


def score_lines(text: TextIO, rules: Rules, longest: int = LONGEST_LINE) -> Iterator[Scored | Note]:
    """What becomes of each line, whether or not any is a hand."""
    lines = _lines(text, longest)
    opening = _opening(lines)
    layout = Layout([line if len(line) <= longest else "" for line in opening])
    if layout.note:
        yield Note(Level.NOTE, 1, layout.note)
    number = unused = characters = 0
    plain = layout.is_plain
    cards: Cards
    for at, line in enumerate(chain(opening, lines), 1):
        if not (size := len(line)):
            continue
        if size > longest:
            cause = say(
                "It is longer than {most} characters. Put one hand on a line.", most=longest
            )
            entries: list[Scored | Note] = [_left_out(at, number + 1, cause)]
        else:
            words = line.split()
            try:  # the fast path, for five different cards with nothing around them
                if plain and len(words) == 10:
                    a, b, c, d, e, f, g, h, i, j = words
                    cards = _WORDS[a][b], _WORDS[c][d], _WORDS[e][f], _WORDS[g][h], _WORDS[i][j]
                    yield Scored(number + 1, cards, total(cards, rules))
                    number, characters = number + 1, characters + size
                    continue
                if plain and size > 4 and (bare := bare_hand(line)):
                    cards, suited = bare
                    points = total(cards, rules) if suited else suitless_total(cards, rules)
                    yield Scored(number + 1, cards, points, suited)
                    number, characters = number + 1, characters + size
                    continue
            except (KeyError, CardsError):
                pass
            if NO_CONTENT.fullmatch(line):
                continue
            entries = _entries(layout, line, at, number + 1, rules)
        yield from entries
        if isinstance(last := entries[-1], Scored):
            number, characters = number + 1, characters + size
            continue
        if last.level is Level.ERROR:
            number += 1
        plain = layout.is_plain
        unused += 1 + size // _UNUSED_LINE if size <= longest else 1
        if unused > MOST_UNUSED_LINES + characters // _CHARACTERS_FOR_ONE_MORE:
            raise _TooFewHandsError(
                say(
                    "Stopped at line {line}: too much of that file is not hands. "
                    "Write five cards to a line, such as 5H 5S JC 4D 6S.",
                    line=at,
                )
            )
