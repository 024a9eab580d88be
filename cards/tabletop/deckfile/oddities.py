"""The lines of a deck that are unlike the others. None of them becomes a card in silence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from cards.notation.delimited import NumberedRow
from cards.tabletop.deckfile.cells import BULLET, count_in, counts_beside
from cards.tabletop.deckfile.sheet import BESIDE, Columns, Sheet, cell_at

_COMMENT = re.compile(r"#+ |//")
_RULE = re.compile(r"[-=_*#~ ]{3,}")
_TOTAL = re.compile(r"(\w+ )?total\W+x?\d.*|\d+ cards\b.*", re.IGNORECASE)
_SIZED = re.compile(r".*\(\d+( \w+)?\)\W*")  # such as "Beasts (5)"
_LOOKS = [  # how a heading, a remark or a total may differ from the cards round it
    re.compile(r"[#/*=\[<>;_~%].*|--.*"),
    re.compile(r".*:\W*"),
    _SIZED,
    re.compile(r"[^a-z]*[A-Z]{4}[^a-z]*"),
    _TOTAL,
]
_LONG = 40  # a line with more characters may be a paragraph
_ENOUGH = 200  # only this many characters of a line are matched against `_LOOKS`


class Oddities(NamedTuple):
    """What stands out among a sheet's lines, which are given by their numbers."""

    notes: set[int]  # comments and headings, which are never cards
    unlike: set[int]  # these may be cards
    in_doubt: bool  # whether only the author can say if the unlike lines are cards
    likely_cards: bool


def is_comment(cells: Sequence[str]) -> bool:
    """Such as "# my deck", "// spare" or "-----"."""
    first, *rest = filter(None, cells)
    marked = _COMMENT.match(first) or _RULE.fullmatch(first)
    return bool(marked) and all(count_in(cell) is None for cell in rest)


def _paragraphs(rows: Sequence[NumberedRow]) -> Iterator[list[int]]:
    """The line numbers, parted where a line is blank or missing."""
    lines: list[int] = []
    for line, _ in rows:
        if lines and line > lines[-1] + 1:
            yield lines
            lines = []
        lines.append(line)
    if lines:
        yield lines


def _few(names: dict[int, str], lines: Iterable[int]) -> set[int]:
    """These lines, if they are fewer than half. Otherwise they are the usual sort."""
    found = set(lines)
    return found if 2 * len(found) < len(names) else set()


def _by_looks(names: dict[int, str]) -> set[int]:
    """Lines that have a look which most lack."""
    unlike: set[int] = set()
    for look in _LOOKS:
        unlike |= _few(names, (n for n, name in names.items() if look.fullmatch(name[:_ENOUGH])))
    longest = max(_LONG, 4 * median(map(len, names.values()))) if names else _LONG
    return unlike | {line for line, name in names.items() if len(name) > longest}


def _in_table(rows: Sequence[NumberedRow], columns: Columns, notes: set[int]) -> Oddities:
    """Rows of a single cell among fuller ones, and rows that look odd and have no count."""
    cells = {line: row for line, row in rows if line not in notes}
    names = {line: cell_at(row, columns.name) for line, row in cells.items()}
    lone = {line for line, row in cells.items() if sum(map(bool, row)) == 1}
    counted = {line for line, row in cells.items() if cell_at(row, columns.count)}
    # A line with a count, such as "Orc x3", is a card even if few other lines have counts.
    unlike = ((lone if counted else _few(names, lone)) | _by_looks(names)) - counted
    unlike |= _few(names, (line for line, name in names.items() if name.startswith(("#", "//"))))
    return Oddities(notes, unlike, bool(unlike), all(names[line] for line in unlike))


def _in_list(rows: Sequence[NumberedRow], columns: Columns, notes: set[int]) -> Oddities:
    """A count, or else a bullet, marks a card. With neither, lines are compared by their looks."""
    names = {line: cell_at(cells, columns.name) for line, cells in rows if line not in notes}
    paragraphs = list(_paragraphs([row for row in rows if row[0] in names]))
    counts = counts_beside(names) if columns.count == BESIDE else {}
    firsts = {first for first, *_ in paragraphs} - counts.keys()
    titles = {line for line in firsts if names[line].rstrip("*_").endswith(":")}
    if counts:
        titles |= {line for line in firsts if _SIZED.fullmatch(names[line][:_ENOUGH])}
    if 2 * len(titles) <= len(names):
        notes |= titles
        names = {line: name for line, name in names.items() if line not in titles}
    marked = set(counts) or {line for line, name in names.items() if BULLET.match(name)}
    if not marked:
        written = {line for line, cells in rows if not _RULE.fullmatch("".join(cells))}
        alone = _few(names, (line for line in names if not {line - 1, line + 1} & written))
        unlike = alone | _by_looks(names)
        return Oddities(notes, unlike, bool(unlike), likely_cards=False)
    unlike = names.keys() - marked
    unlike |= _few(
        names, (n for n, name in names.items() if name.startswith("#") or _TOTAL.fullmatch(name))
    )
    last = max(marked)
    headings = {
        line
        for lines in paragraphs
        for line in takewhile(lambda line: line not in marked and line < last, lines)
    }
    most = 2 * len(unlike) > len(names)
    return Oddities(notes, unlike, most or not unlike <= headings, likely_cards=most)


def oddities(sheet: Sheet, columns: Columns) -> Oddities:
    """What stands out among the rows below the headings."""
    rows = sheet.rows[columns.start :]
    notes = {line for line, cells in rows if is_comment(cells)}
    return (_in_list if len(sheet.filled) == 1 else _in_table)(rows, columns, notes)
