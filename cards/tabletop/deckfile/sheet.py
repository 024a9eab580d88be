"""A file's rows, whatever its format, and a choice of what its columns mean."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from cards.notation.delimited import NumberedRow
from cards.words import Message, quoted, say

MOST_LINES = 10_000
MOST_COLUMNS = 16_384  # as many as a spreadsheet has
OPENING = 20  # rows, in which to look for the headings and the delimiter
BESIDE = -1  # in place of a column: each count is written beside its name


@dataclass(frozen=True)
class Columns:
    """Where the cards are. They begin at row `start`, and the row above that has the headings."""

    start: int
    name: int
    count: int | None = None
    text: int | None = None
    keep_unlike: bool = False  # whether the lines that are unlike the others are cards


class Tabs(NamedTuple):
    """The titles of a workbook's sheets, but for those that are hidden or empty."""

    titles: tuple[str, ...] = ()


class Hidden(NamedTuple):
    """What a workbook's author has hidden, and so is not read."""

    lines: Sequence[int] = ()
    columns: Sequence[int] = ()
    sheets: int = 0


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank."""

    rows: list[NumberedRow]
    is_list: bool = False  # plain text, where a whole line is one cell
    tabs: Tabs = field(default_factory=Tabs)
    tab: int = 0  # which of them this is
    hidden: Hidden = field(default_factory=Hidden)

    @cached_property
    def filled(self) -> list[int]:
        """The columns that have anything in them."""
        return sorted({at for _, cells in self.rows for at, cell in enumerate(cells) if cell})

    def label(self, column: int, start: int) -> Message:
        """A column by its heading, or else by its letter."""
        heading = cell_at(self.rows[start - 1][1], column) if start else ""
        name = quoted(heading) if heading else get_column_letter(column + 1)
        return say("column {name}", name=name)


def cell_at(cells: list[str], column: int | None) -> str:
    """The cell's text, which is empty if the row has no such column."""
    return cells[column] if column is not None and 0 <= column < len(cells) else ""
