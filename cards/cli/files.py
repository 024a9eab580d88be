"""The files that commands read, with progress for long ones."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TextIO

from cards.english import printable
from cards.errors import CardsError
from cards.textfile import open_text

_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def reading(name: str) -> Iterator[TextIO]:
    try:
        raw = io.FileIO(sys.stdin.fileno(), closefd=False) if name == "-" else io.FileIO(name)
    except OSError as error:
        raise CardsError(
            f"Cannot read {printable(name, 200)}: {error.strerror}. "
            "Name a text file, or - for standard input."
        ) from None
    with raw:
        yield open_text(raw)


def tell(message: object) -> None:
    """Write a line to standard error, over any progress shown there."""
    print(f"{_CLEAR_LINE * sys.stderr.isatty()}{message}", file=sys.stderr)


def with_progress(text: TextIO) -> Iterator[str]:
    # A report that scrolls by on the terminal is its own sign of progress.
    return _counted_lines(text) if sys.stderr.isatty() and not sys.stdout.isatty() else text


def _counted_lines(text: TextIO) -> Iterator[str]:
    size, lines, due = os.fstat(text.fileno()).st_size, 0, time.monotonic() + 0.5
    try:
        while batch := list(islice(text, 2000)):
            yield from batch
            lines += len(batch)
            if time.monotonic() > due:
                due = time.monotonic() + 0.2
                part = f" ({text.buffer.tell() / size:.0%})" if size and text.seekable() else ""
                print(f"{_CLEAR_LINE}{lines:,} lines{part}", end="", file=sys.stderr, flush=True)
    finally:
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
