"""A spreadsheet of hands: which columns hold the cards, the starter, or a mark for a crib."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cards.cribbage.written import CRIB, STARTER, Written, read_hand, reads
from cards.errors import CardsError
from cards.notation import columns
from cards.notation.columns import Holds
from cards.notation.phrases import scan
from cards.notation.tokens import faults_in, plain, scan_words
from cards.words import Message, listed, quoted, say, say_n

_MARKED_AS_CRIB = re.compile(rf"(?i)\W*(?:\w+(?:['’]s)? )?{CRIB.pattern}\W*")
_CARD_NUMBER = re.compile(r"(?i)\W*(?:card|rank|suit|[crs])[ _#]*([1-5])(?:[ _]*(?:rank|suit))?\W*")
_YES = ("yes", "y", "true", "x", "1", "crib")
_NO = ("no", "n", "false", "", "0", "hand")


def _cell(row: columns.Row, at: int) -> str:
    return row[at] if at < len(row) else ""


@lru_cache(maxsize=256)
def _is_cards(cell: str) -> bool:
    found = scan_words(plain(cell))
    return bool(found) and not faults_in(found)


def _moved(header: columns.Row) -> dict[int, int]:
    """Where columns headed "Card 1" to "Card 5" are out of order, the one to read at each place."""
    numbers = {at: n[1] for at, name in enumerate(header) if (n := _CARD_NUMBER.fullmatch(name))}
    in_order = sorted(numbers, key=numbers.__getitem__)
    return {at: other for at, other in zip(numbers, in_order, strict=True) if at != other}


class Spreadsheet:
    """A spreadsheet's columns, as its heading and first rows show them."""

    def __init__(self, delimiter: str, heading: str, lines: Sequence[str]) -> None:
        self.delimiter = delimiter
        self._moved = _moved(columns.cells(heading, delimiter))
        rows = [self._cells(line) for line in lines]
        header, kinds = self._cells(heading), columns.survey(rows)
        self._header = header
        # The sets below hold the indexes of columns.
        self._named_as_other = columns.named_as_other(header)
        self._starter = {
            at
            for at, name in enumerate(header)
            if STARTER.search(name) and "last" not in name.lower()
        }
        self._starter |= {  # a starter's suit may be in the column after its rank
            at + 1 for at in self._starter if kinds[at : at + 2] == [Holds.RANK, Holds.SUIT]
        }
        cribs = {at for at, name in enumerate(header) if CRIB.search(name)}
        self._crib_flags = {
            at for at in cribs if all(_cell(row, at).lower() in _YES + _NO for row in rows)
        }
        self._all_cribs = bool(cribs - self._crib_flags)
        named = self._named_as_other | self._crib_flags
        guesses = [
            columns.without_cards(each, rows, named) - self._starter - cribs
            for each in (kinds, columns.with_names(kinds, rows))
        ]
        numbered = all(row[0].strip().isdigit() for row in rows)
        self._surely_unused = {
            at for at in guesses[0] if at in self._named_as_other or (at == 0 and numbered)
        }
        good = (guess for guess in guesses if any(reads(self._hand, row, guess) for row in rows))
        # If no row can be read, the doubtful columns may be mistyped cards.
        self._unused = next(good, self._surely_unused)
        self.note = self._name_unused(rows)

    @property
    def is_plain(self) -> bool:
        """Whether every column is just cards, so that a row can be read as an ordinary line."""
        return not (
            self._unused or self._starter or self._crib_flags or self._all_cribs or self._moved
        )

    def _cells(self, line: str) -> columns.Row:
        row = columns.cells(line, self.delimiter)
        if not self._moved or len(row) <= max(self._moved):
            return row
        return [row[self._moved.get(at, at)] for at in range(len(row))]

    def _name_unused(self, rows: Sequence[columns.Row]) -> Message | None:
        names = []
        for at in sorted(self._unused)[:3]:
            samples = (row[at] for row in (self._header, *rows) if _cell(row, at))
            names.append(
                say("{text} ({detail})", text=str(at + 1), detail=quoted(next(samples, "")))
            )
        if len(self._unused) > 3:
            names.append(say("{count} more", count=str(len(self._unused) - 3)))
        if not names:
            return None
        return say_n(
            "column {columns} holds no cards, and is left out.",
            "columns {columns} hold no cards, and are left out.",
            len(names),
            columns=listed(names),
        )

    def read(self, line: str) -> Written:
        """The hand in a row. One that does not fit the columns may still be five cards."""
        row = self._cells(line)
        if len(row) == 1:
            return read_hand(line)
        try:
            return self._hand(row, self._unused)
        except CardsError as error:
            if self._unused == self._surely_unused or not row[1]:  # "Jack" may be a name
                raise
            try:
                return self._hand(row, self._surely_unused)
            except CardsError:
                raise error from None

    def _hand(self, row: columns.Row, unused: set[int]) -> Written:
        hand, starter, crib = [], [], self._all_cribs
        for at, cell in enumerate(row):
            if at in self._starter:
                starter.append(cell)
            elif at in self._crib_flags and cell.lower() in _YES + _NO:
                crib |= cell.lower() in _YES
            elif at not in unused:
                hand.append(cell)
            elif cell.isdigit():
                continue
            elif STARTER.fullmatch(cell.strip(" :")):
                hand.append(cell)
            elif _MARKED_AS_CRIB.fullmatch(cell):
                crib = True
            elif at not in self._named_as_other and _is_cards(cell):
                hand.append(cell)
        if starter:
            if len(scan(" ".join(starter))) > 1 and hand:
                raise CardsError(say("Its starter column should hold one card."))
            hand += ["starter:", *starter]
        written = read_hand(" ".join(hand))
        return written._replace(crib=True) if crib else written
