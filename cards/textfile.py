"""Reads text files as people and programs save them, as a stream."""

import codecs
import io
import re
from typing import TextIO

from cards.errors import CardsError

_SNIFF = 1 << 16
_SAVE_AS_TEXT = "save it as plain text (.txt) and try again"
_SAVE_AS_CSV = "save it as CSV or plain text (.txt) and try again"
_NOT_TEXT = [
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0|....ftyp(hei|avi|mif)",
        "a picture",
        f"type what it shows into a text editor, {_SAVE_AS_TEXT}",
    ),
    (rb"%PDF-", "a PDF", f"copy its text into a text editor, {_SAVE_AS_TEXT}"),
    (rb"\{\\rtf", "rich text (RTF)", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*?word/", "a Word file", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*?xl/", "an Excel file", _SAVE_AS_CSV),
    (rb"PK\x03\x04|\x1f\x8b", "an office document or an archive", f"open it, {_SAVE_AS_TEXT}"),
    (rb"\xd0\xcf\x11\xe0", "an older Word or Excel file", _SAVE_AS_CSV),
]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\ufffd]")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# A stream cannot be read twice, so bytes that are not UTF-8 are mended as they come.
codecs.register_error("cards.windows-1252", _as_windows_1252)


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 with no mark shows by the zero half of its Latin letters.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > max(1, len(head) // 10):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def open_text(source: bytes | io.RawIOBase) -> TextIO:
    """The text of `source`, with every kind of line ending turned into a newline."""
    stream = io.BufferedReader(io.BytesIO(source) if isinstance(source, bytes) else source, _SNIFF)
    head = stream.peek()
    for signature, kind, cure in _NOT_TEXT:
        if re.match(signature, head, re.DOTALL):
            raise CardsError(f"That is {kind}, not plain text: {cure}.")
    encoding = _encoding(head)
    errors = "cards.windows-1252" if encoding == "utf-8-sig" else "replace"
    sample = head.decode(encoding, errors)
    if len(_CONTROL.findall(sample)) > 1 + len(sample) // 20:
        raise CardsError(f"That file is not text: open it in its own program, {_SAVE_AS_TEXT}.")
    return io.TextIOWrapper(stream, encoding, errors)
