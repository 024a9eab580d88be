"""Plain English text for the terminal and the log, and outside text made safe to show."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Such as "1 card" or "1,000 cards". Give the `plural` if it takes more than an "s"."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "Ann, Bo and Cy". There must be at least one item."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def _stand_in(unprintable: str) -> str:
    return " " if unprintable.isspace() else "?"


def printable(text: str, limit: int) -> str:
    """Outside text, made short and safe for one line of a terminal or a message."""
    shown = "".join(c if c.isprintable() else _stand_in(c) for c in text[:limit])
    return f"{shown}…" if len(text) > limit else shown


def quoted(text: str) -> str:
    """Outside text in quotation marks, cut short if it is long."""
    return f'"{printable(text, 40)}"'
