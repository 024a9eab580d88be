"""Everybody's face: a person's avatar, or their initial until that arrives, or a robot animal."""

import asyncio
import io
import math
from dataclasses import dataclass

import cachetools
from msgspec import Struct
from PIL import Image, ImageOps

from bot.ui.pictures import bands
from bot.ui.pictures.cache import bytes_in, cached
from bot.ui.pictures.canvas import INK, PAPER, SKY, SLATE, Colour, clear, cut_out, drawable, sketch
from cards.person import short_name

AVATAR_SIZE = 128  # pixels across
MOST_BYTES = 100_000  # of an avatar's file. Even noise is smaller at that size.
MOST_PEOPLE = 4000  # each is kept as a JPEG of about 4 kB
_HOUR = 3600
_KEPT_SECONDS = 23 * _HOUR  # so that `keep_expiring` drops each within a day

_COLOURS = (
    (196, 84, 60), (176, 116, 24), (52, 140, 96), (36, 132, 168),
    (84, 100, 204), (148, 84, 196), (196, 68, 132),
)  # fmt: skip
# Each animal's ground, its head, and its left ear or horn on a grid of 100 by 100.
_BEASTS: dict[str, tuple[Colour, Colour, tuple[int, ...]]] = {
    "Fox": ((255, 224, 178), (238, 112, 36), (20, 50, 18, 10, 46, 32)),
    "Owl": ((208, 196, 250), (132, 92, 60), (20, 48, 12, 20, 50, 34)),
    "Cat": ((255, 200, 216), (112, 120, 140), (20, 50, 24, 14, 46, 32)),
    "Elk": ((196, 232, 180), (160, 108, 56), (34, 34, 9, 22, 24, 22, 22, 8, 31, 19, 37, 9, 41, 34)),
    "Yak": ((184, 224, 248), (96, 68, 56), (26, 50, 8, 38, 12, 16, 18, 32, 34, 36)),
    "Emu": ((252, 236, 160), (68, 124, 156), (42, 34, 32, 12, 45, 20, 50, 6, 50, 34)),
    "Bee": ((176, 228, 232), (244, 184, 20), (38, 34, 30, 20, 22, 16, 28, 8, 36, 14, 43, 34)),
    "Bat": ((255, 208, 150), (92, 60, 140), (24, 66, 4, 56, 12, 48, 8, 24, 28, 32, 34, 16, 44, 34)),
    "Eel": ((190, 210, 255), (32, 156, 128), (24, 68, 6, 66, 12, 58, 6, 48, 24, 50, 50, 14)),
    "Ram": ((250, 190, 170), (150, 140, 128), (40, 32, 24, 22, 8, 34, 6, 54, 18, 64, 16, 44)),
}  # fmt: skip


class Who(Struct, frozen=True, cache_hash=True):
    """Somebody in a picture, by a name that the font can draw."""

    id: int
    name: str
    computer: bool = False


@dataclass
class Avatar:
    """A person's avatar, which has no file until it has been fetched."""

    key: str  # changes when they choose another
    file: bytes = b""
    retry_at: float = math.inf  # by the event loop's clock, after a fetch has failed


# In memory only, and by the person's id.
avatars: cachetools.TTLCache[int, Avatar] = cachetools.TTLCache(MOST_PEOPLE, _KEPT_SECONDS)
# The one cache of sprites that may show an avatar, so that Forget me can empty it.
with_faces = cachetools.LRUCache[object, Image.Image](14 << 20, getsizeof=bytes_in)


def known_as(name: str, username: str) -> str:
    """The name to store. It is the username if the font lacks most letters of the display name.

    So the text and the pictures call a person the same.
    """
    drawn = 2 * sum(map(str.isalnum, drawable(name))) > sum(map(str.isalnum, name))
    return short_name(name if drawn else username or name)


def checked(png: bytes) -> bytes:
    """A fetched avatar as a small JPEG. It raises ValueError or OSError if it is not fit to use."""
    if len(png) > MOST_BYTES:
        raise ValueError("The avatar's file is too large.")
    image = Image.open(io.BytesIO(png), formats=["PNG"])  # this reads only the header
    if max(image.size) > AVATAR_SIZE:
        raise ValueError("The avatar has too many pixels.")
    square = ImageOps.fit(image.convert("RGBA"), (96, 96))
    flat, file = Image.new("RGB", square.size, SLATE), io.BytesIO()
    flat.paste(square, mask=square)
    flat.save(file, "JPEG", quality=85)
    return file.getvalue()


def forget(who: int) -> None:
    """What was drawn from an avatar can outlast it, so that goes even if they have none now."""
    avatars.pop(who, None)
    _drop_drawings()


def keep_expiring() -> None:
    """Drop old avatars and their drawings, now and every hour. A cache does so only when used."""
    avatars.expire()
    _drop_drawings()
    asyncio.get_running_loop().call_later(_HOUR, keep_expiring)


def _drop_drawings() -> None:
    with_faces.clear()
    bands.drawn.clear()


@cachetools.cached(with_faces)
def _photo(file: bytes, size: int) -> Image.Image:
    return cut_out(Image.open(io.BytesIO(file)).resize((size, size)), size // 2)


@cached(mebibytes=1)
def _initial(letter: str, colour: Colour, size: int) -> Image.Image:
    canvas = clear((size, size))
    canvas.plate(canvas.centre, (size, size), colour)
    canvas.write(letter, canvas.centre, size * 3 // 5)
    return canvas.image


@cached(mebibytes=1)
def _robot(beast: str, size: int) -> Image.Image:
    (ground, head, ear), canvas = _BEASTS.get(beast, _BEASTS["Fox"]), clear((size, size))
    with sketch(canvas, 400) as pen:
        pen.circle((200, 200), 200, ground)
        for side in (-4, 4):
            points = zip(ear[::2], ear[1::2], strict=True)
            pen.polygon([(200 + side * (x - 50), 4 * y) for x, y in points], head)
        pen.rounded_rectangle((72, 120, 328, 350), 104, head)
        pen.rounded_rectangle((98, 176, 302, 266), 45, INK)
        for x in (152, 248):
            pen.circle((x, 221), 24, SKY)
        pen.polygon((168, 286, 232, 286, 200, 324), PAPER)
    return canvas.image


def avatar_of(who: Who) -> bytes:
    """Their avatar's JPEG. It is empty if they have none, or it has not arrived."""
    avatar = avatars.get(who.id)
    return avatar.file if avatar else b""


def portrait(who: Who, size: int) -> Image.Image:
    """A round sprite that is `size` across."""
    if who.computer:
        return _robot(who.name[:3], size)
    if file := avatar_of(who):
        return _photo(file, size)
    letter = next(filter(str.isalnum, who.name), "?").upper()
    return _initial(letter, _COLOURS[who.id % len(_COLOURS)], size)
