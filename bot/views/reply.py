"""A reply as plain data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

TEXT_LIMIT = 2000
Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = "secondary"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


Rows = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Reply:
    """The text must make sense alone: the bot may not be allowed to attach the picture."""

    text: str
    picture: Picture | None = None
    rows: Rows = ()
    files: tuple[File, ...] = ()
    private: bool = False


def button_id(handler: str, *arguments: object) -> str:
    """A button carries all that its handler needs, so it works after a restart."""
    return ":".join(map(str, (handler, *arguments)))


def rows(*groups: Iterable[Button | None]) -> Rows:
    kept = (tuple(button for button in group if button) for group in groups)
    return tuple(row for row in kept if row)


def length(text: str) -> int:
    """In UTF-16 units, the stricter way to count: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def first_that_fits(*texts: str) -> str:
    return next((text for text in texts if length(text) <= TEXT_LIMIT), texts[-1])


def as_many_as_fit(items: Sequence[str], room: int) -> list[str]:
    """The first lines that take no more than `room` together."""
    kept = []
    for item in items:
        room -= length(item) + 1
        if room < 0:
            break
        kept.append(item)
    return kept
