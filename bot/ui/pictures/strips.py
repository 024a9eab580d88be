"""JPEGs joined from strips, so that a part of a picture that was written before is used again.

A JPEG with restart markers is a header and then runs of pixels, 16 tall, that do not depend on
each other. Pillow writes each strip as a file, and here their runs are put under one header.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, cycle
from typing import NamedTuple

from bot.ui.pictures.canvas import Canvas

_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"  # JPEG's markers
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]  # between runs, in rotation
_RESTART = re.compile(b"\xff[\xd0-\xd7]")


class Strip(NamedTuple):
    width: int
    height: int
    header: bytes
    runs: list[bytes]  # each is as wide as the strip


def strip(canvas: Canvas) -> Strip:
    file = canvas.jpeg()
    scan = file.index(_SCAN) + 2
    start = scan + int.from_bytes(file[scan : scan + 2])  # that segment begins with its length
    return Strip(*canvas.image.size, file[:start], _RESTART.split(file[start : -len(_END)]))


def _file(header: bytes, width: int, height: int, runs: Iterable[bytes]) -> bytes:
    at = header.index(_FRAME) + 5  # where it gives the size
    sized = header[:at], height.to_bytes(2), width.to_bytes(2), header[at + 4 :]
    first, *rest = runs
    return b"".join([*sized, first, *chain(*zip(cycle(_RESTARTS), rest)), _END])


def stacked(strips: Sequence[Strip]) -> bytes:
    """A JPEG of strips of one width, from the top. Each height but the last is a multiple of 16."""
    runs, height = chain(*(each.runs for each in strips)), sum(each.height for each in strips)
    return _file(strips[0].header, strips[0].width, height, runs)


def abreast(strips: Sequence[Strip]) -> bytes:
    """A JPEG of strips of one size, from the left. Their width is a multiple of 16."""
    first, runs = strips[0], chain(*zip(*(each.runs for each in strips), strict=True))
    return _file(first.header, first.width * len(strips), first.height, runs)
