"""A whole file's report and figures, gathered for one reply."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

from cards.card import repeated
from cards.cribbage.report import Level, Note, Scored, score_text
from cards.cribbage.scoring import Rules
from cards.errors import CardsError
from cards.textfile import open_text
from cards.words import say

MOST_HANDS = 100_000
MOST_LINES = 1_100_000  # a spreadsheet may export a million empty rows
LONGEST_LINE = 1_000
_FIRST_HANDS = 3
_FIRST_NOTES = 5  # this many fit in a reply, however long they are


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A file's report and its problems in full, with the totals and the first few of each."""

    report: bytes
    scored: int
    points: int
    suitless: int
    best: Scored | None  # never one with a repeated card
    first_hands: list[Scored]
    problems: bytes  # every note, a line each
    notes: int
    left_out: int
    first_notes: list[Note]  # the most serious first


def summarise_file(data: bytes, rules: Rules) -> Summary:
    """Score a file that is to fit in one reply, and so has limits on its hands and lines."""
    text = open_text(data)
    if text.read().count("\n") > MOST_LINES:
        raise CardsError(
            say("That file has over {most} lines. Delete the empty ones.", most=MOST_LINES)
        )
    text.seek(0)
    return summarise(score_text(text, rules, LONGEST_LINE), MOST_HANDS)


def summarise(entries: Iterable[Scored | Note], most_hands: int) -> Summary:
    """Gather what `score_text` yields. Raises CardsError if there are over `most_hands` hands."""
    report, problems = io.BytesIO(), io.BytesIO()
    scored = points = suitless = 0
    best: Scored | None = None
    first_hands: list[Scored] = []
    counts = dict.fromkeys(Level, 0)
    first_notes: dict[Level, list[Note]] = {level: [] for level in Level}
    for entry in entries:
        if isinstance(entry, Scored):
            report.write(entry.report().encode())
            scored, points = scored + 1, points + entry.points
            if not entry.suited:
                suitless += 1
            if (not best or entry.points > best.points) and not repeated(entry.cards):
                best = entry
            if scored <= _FIRST_HANDS:
                first_hands.append(entry)
        else:
            problems.write(f"{entry}\n".encode())
            counts[entry.level] += 1
            if counts[entry.level] <= _FIRST_NOTES:
                first_notes[entry.level].append(entry)
        if scored + counts[Level.ERROR] > most_hands:
            raise CardsError(
                say("That file has over {most} hands, the limit. Split it up.", most=most_hands)
            )
    return Summary(
        report=report.getvalue(),
        scored=scored,
        points=points,
        suitless=suitless,
        best=best,
        first_hands=first_hands,
        problems=problems.getvalue(),
        notes=sum(counts.values()),
        left_out=counts[Level.ERROR],
        first_notes=[note for notes in first_notes.values() for note in notes][:_FIRST_NOTES],
    )
