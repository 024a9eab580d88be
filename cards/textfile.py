"""Bytes to text: UTF-16 where a byte-order mark says so, and otherwise UTF-8.

A byte that does not decode becomes U+FFFD, and it is for the caller to say what that means.
"""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import TextIO

import webencodings

from cards.errors import CardsError

_PIECE_BYTES = 1 << 16
_DOCUMENTS = ("%PDF-", "{\\rtf", "PK\x03\x04")  # these can hold long stretches of plain text
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")


def _check_plain(opening: str) -> None:
    readable = len(opening) - opening.count("\0") - opening.count("\ufffd")
    if opening.startswith(_DOCUMENTS) or len(_CONTROL.findall(opening)) > 1 + readable // 20:
        raise CardsError(
            "That file is not plain text. Open it in its own program, "
            "save it as plain text (.txt) or CSV, and try again."
        )


def stream_text(source: bytes | io.RawIOBase) -> Iterator[str]:
    """The text of `source` a piece at a time, for a file that may not fit in memory."""
    stream = io.BytesIO(source) if isinstance(source, bytes) else source
    pieces, _ = webencodings.iter_decode(iter(partial(stream.read, _PIECE_BYTES), b""), "utf-8")
    opening = next(pieces, "")
    _check_plain(opening)
    yield opening
    yield from pieces


def open_text(source: bytes | io.RawIOBase) -> TextIO:
    """The whole text of `source`, with every kind of line ending turned into a newline."""
    return io.StringIO("".join(stream_text(source)), newline=None)
