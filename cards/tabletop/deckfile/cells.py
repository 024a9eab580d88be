"""What one cell can hold: words, a count, or a name with its count beside it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MOST_JOINED = 4  # the most characters that normalising turns into one
_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # in text copied from a terminal
_COUNT = re.compile(r"[x×]? ?(\d{1,9}(?:[.,]\d{1,2})?(?:e\+?0\d)?) ?[x×]?", re.IGNORECASE)
_MARKED = (
    re.compile(r"(?P<count>\d{1,4}) ?[xX×] (?P<name>.+)"),
    re.compile(r"[x×](?P<count>\d{1,4}) (?P<name>.+)"),
    re.compile(r"(?P<name>.+) \(?[x×] ?(?P<count>\d{1,4})\)?"),
    re.compile(r"(?P<name>.+) \(?(?P<count>\d{1,4})[x×]\)?"),
    re.compile(r"(?P<name>.+)[,;] ?(?P<count>\d{1,2})"),  # three digits may end "1,000"
)
_LEADING = re.compile(r"(?P<count>\d{1,3}) (?!of )(?P<name>.+)", re.IGNORECASE)
_TRAILING = re.compile(r"(?P<name>.+) [(X](?P<count>\d{1,3})\)?")
BULLET = re.compile(r"[-*+•] (\[[ xX]\] )?|\d{1,4}[.)] ")


class Counted(NamedTuple):
    """A line of a deck list. Unless it is `marked` as a count, the number may be part of a name."""

    name: str
    copies: int
    marked: bool


def tidy(text: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    if not text.isprintable():
        text = _COLOUR.sub("", text)
        hidden = {c for c in set(text) if unicodedata.category(c) in ("Cc", "Cf")}
        text = text.translate({ord(c): None for c in hidden if not (c.isspace() or c in _JOINERS)})
    return " ".join(text.split())


def composed(text: str, longest: int) -> str:
    """`text` with accents joined to their letters, unless it would be over `longest` even so.

    Normalising takes time by the square of a run of accents, and no other thread runs meanwhile.
    """
    return text if len(text) > MOST_JOINED * longest else unicodedata.normalize("NFC", text)


def count_in(cell: str) -> int | None:
    """The whole number in a cell such as "3", "x3", "3,0" or "3E+00"."""
    if not (found := _COUNT.fullmatch(cell)):
        return None
    number = float(found[1].replace(",", "."))
    return int(number) if number.is_integer() else None


def without_bullet(name: str) -> str:
    """A number such as "13." stays, since it may be the card's own."""
    found = BULLET.match(name)
    return name[found.end() :] if found and not name[0].isdigit() else name


def _counted(name: str, patterns: Iterable[re.Pattern[str]]) -> Counted | None:
    if bullet := BULLET.match(name):
        name = name[bullet.end() :]
    for pattern in patterns:
        if (found := pattern.fullmatch(name)) and any(map(str.isalpha, found["name"])):
            return Counted(found["name"].strip(), int(found["count"]), pattern in _MARKED)
    return None


def counts_beside(names: dict[int, str]) -> dict[int, Counted]:
    """The lines such as "3 Ambush", "2x Safe road" or "Bridge x4", but not "3 of Cups".

    "Beasts (5)" is one only where no line is written in those ways, since it may head a section.
    """
    for patterns in ((*_MARKED, _LEADING), (_TRAILING,)):
        found = {line: each for line, name in names.items() if (each := _counted(name, patterns))}
        if found:
            break
    return found
