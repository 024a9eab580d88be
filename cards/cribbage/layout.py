"""How a file lays its hands out: its columns, its row numbers, and what its headings say."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from cards.cribbage.written import CRIB, STARTER, Written, looks_like_a_hand, read_hand
from cards.english import listed, quoted
from cards.errors import CardsError
from cards.notation import columns
from cards.notation.columns import Holds
from cards.notation.phrases import scan
from cards.notation.words import SEPARATORS, SUIT_WORDS, any_of, faults_in

# "#4" numbers a hand. Any other "#" opens a comment, unless it is the heading of a first column.
NO_CONTENT = re.compile(
    rf"[{SEPARATORS}]*+(?:#(?![,;\t]|\d++[{SEPARATORS}]++(?!{any_of(SUIT_WORDS)})).*)?",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"(?<!hand)(?<=\S)\s++#(?!\d+[:.)]).*", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'"?sep=([^"])', re.IGNORECASE)
_ROW_NUMBER = re.compile(r"\s*([0-9]{1,9})\s+")
# Numbered headings can pass for cards: C2 is the two of clubs.
_NUMBERED_HEADINGS = re.compile(
    r"\b(card ?|rank ?|suit ?|[crs])1\b.{1,40}?\b\1[2]\b|^\W*(0\W+1,2,3,4|1,2,3,4,5\b)",
    re.IGNORECASE,
)
_HEADING_WORD = re.compile(r"(?i)(cards?|hands?|ranks?|suits?|no|[crs])?\d*|first|last|then|my")
_MARKED_AS_CRIB = re.compile(rf"(?i)\W*(?:\w+(?:['’]s)? )?{CRIB.pattern}\W*")
_SHORTEST_HAND = len("55J46")
_YES = ("yes", "y", "true", "x", "1", "crib")
_NO = ("no", "n", "false", "", "0", "hand")


def _is_hand(text: str) -> bool:
    return not _NUMBERED_HEADINGS.search(text) and looks_like_a_hand(text)


def _reads(reader: Callable[..., Written], *written: object) -> bool:
    try:
        reader(*written)
    except CardsError:
        return False
    return True


class Sheet:
    """A spreadsheet's columns, as its heading and first rows show them."""

    def __init__(self, delimiter: str, heading: str, lines: Sequence[str]) -> None:
        self.delimiter = delimiter
        rows = [columns.cells(line, delimiter) for line in lines]
        header, kinds = columns.cells(heading, delimiter), columns.survey(rows)
        self._header = header
        self._named = columns.named_as_other(header)
        self._starter = {
            at
            for at, name in enumerate(header)
            if STARTER.search(name) and "last" not in name.lower()
        }
        self._starter |= {
            at + 1 for at in self._starter if kinds[at : at + 2] == [Holds.RANK, Holds.SUIT]
        }
        cribs = {at for at, name in enumerate(header) if CRIB.search(name)}
        self._crib_flags = {
            at for at in cribs if all("".join(r[at : at + 1]).lower() in _YES + _NO for r in rows)
        }
        self._all_cribs = bool(cribs - self._crib_flags)
        unused = columns.without_cards(kinds, rows, self._named | self._crib_flags)
        self._unused = unused - self._starter - cribs
        numbered = all(row[0].strip().isdigit() for row in rows)
        self._surely_unused = {
            at for at in self._unused if at in self._named or (at == 0 and numbered)
        }
        if not any(_reads(self._hand, row, self._unused) for row in rows):
            self._unused = self._surely_unused  # a column of "other things" may be bad cards
        self.note = self._name_unused(rows)

    @property
    def is_plain(self) -> bool:
        """Whether a row means the same when its columns are not told apart."""
        return not (self._unused or self._starter or self._crib_flags or self._all_cribs)

    def _name_unused(self, rows: Sequence[columns.Row]) -> str | None:
        names = []
        for at in sorted(self._unused)[:3]:
            samples = (row[at] for row in (self._header, *rows) if row[at:] and row[at])
            names.append(f"{at + 1} ({quoted(next(samples, ''))})")
        if len(self._unused) > 3:
            names.append(f"{len(self._unused) - 3} more")
        if len(names) > 1:
            return f"columns {listed(names)} hold no cards, and are left out."
        return f"column {names[0]} holds no cards, and is left out." if names else None

    def read(self, line: str) -> Written:
        """The hand in a row. One that does not fit the columns may still be five cards."""
        row = columns.cells(line, self.delimiter)
        if len(row) == 1:
            return read_hand(line)
        try:
            return self._hand(row, self._unused)
        except CardsError as error:
            if self._unused == self._surely_unused or not row[1]:  # or Jack would fill the gap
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
            elif at not in self._named and _is_cards(cell):
                hand.append(cell)
        if starter:
            if len(scan(" ".join(starter))) > 1 and hand:
                raise CardsError("Its starter column should hold one card.")
            hand += ["starter:", *starter]
        written = read_hand(" ".join(hand))
        return written._replace(crib=True) if crib else written


@lru_cache(maxsize=256)
def _is_cards(cell: str) -> bool:
    found = scan(cell)
    return bool(found) and not faults_in(found)


class Layout:
    """Reads a file's lines in order, by what its first lines show."""

    def __init__(self, opening: Sequence[str]) -> None:
        declared = _SEPARATOR_LINE.match(opening[0])
        self._odd_separator = declared[1] if declared else " "
        lines = [line for line in opening if not NO_CONTENT.fullmatch(line)]
        hands = [line for line in lines if _is_hand(line.replace(self._odd_separator, " "))]
        titles = lines[: lines.index(hands[0])] if hands else []
        hands = [_COMMENT.sub("", line) for line in hands]

        self._sheet: Sheet | None = None
        self._heading = self.note = None
        if delimiter := declared[1] if declared else columns.find_delimiter(hands):
            heading = next((line for line in reversed(titles) if delimiter in line), "")
            sheet = Sheet(delimiter, heading, [line for line in hands if delimiter in line])
            self._heading = heading or None
            if not sheet.is_plain:
                self._sheet, self.note = sheet, sheet.note
        numbered = sum(
            _reads(read_hand, line[number.end() :])
            for line in hands
            if (number := _ROW_NUMBER.match(line)) and not _reads(read_hand, line)
        )
        self._numbered = not self._sheet and 0 < len(hands) <= 2 * numbered
        if self._numbered:
            self.note = "the number that starts each line is left out."
        self._starter_first = self._cribs = self._unclear = False

    @property
    def is_plain(self) -> bool:
        """Whether five cards on a line mean just what they say."""
        return not (self._sheet or self._starter_first or self._cribs or self._unclear)

    def read(self, line: str, number: int) -> Written | None:
        """The hand on a line, or None for a title. Raises CardsError for a faulty hand."""
        if line == self._heading:
            return None
        text = _COMMENT.sub("", line) if "#" in line else line
        if len(text) < _SHORTEST_HAND and text.isascii() and not _is_hand(text):
            self._obey(text)
            return None
        try:
            hand = self._hand(text, number)
            if not hand.suited and _NUMBERED_HEADINGS.search(text):
                return None
        except CardsError:
            if _is_hand(text.replace(self._odd_separator, " ")):
                raise
            self._obey(text)
            return None
        if self._unclear or (self._sheet and self._starter_first):
            raise CardsError('Its heading leaves the starter unclear. Write "cut:" before it.')
        return hand._replace(crib=True) if self._cribs else hand

    def _hand(self, text: str, number: int) -> Written:
        if self._sheet:
            return self._sheet.read(text)
        text = text.replace(self._odd_separator, " ")
        row = _ROW_NUMBER.match(text)
        if row and self._numbered:
            return read_hand(text[row.end() :], self._starter_first)
        try:
            return read_hand(text, self._starter_first)
        except CardsError:
            # Up to 10 it could be a card with no suit, unless it is this hand's own number.
            if row and (int(row[1]) == number or int(row[1]) > 10):
                hand = read_hand(text[row.end() :], self._starter_first)
                if hand.suited:
                    return hand
            raise

    def _obey(self, title: str) -> None:
        """A heading such as "Cut Hand" or "Cribs" holds for the lines up to the next heading."""
        words = re.findall(r"[^\W_]+", CRIB.sub(" ", STARTER.sub(" ", title)))
        if not all(map(_HEADING_WORD.fullmatch, words)) or not re.search(r"[^\W\d]", title):
            return
        self._cribs = bool(CRIB.search(title))
        self._starter_first = self._unclear = False
        if (label := STARTER.search(title)) and "last" not in title.lower():
            before, after = title[: label.start()].lower(), title[label.end() :].lower()
            if "first" in after or not re.search(r"card|hand|crib|\d", before):
                self._starter_first = bool(re.search(r"\w", after))
            else:
                self._unclear = bool(re.search(r"card|hand|\d", after))
