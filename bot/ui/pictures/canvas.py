"""Colours, smooth shapes and text, and the canvas that they are put on.

A sprite is an image in Pillow's mode "RGBa". Its colours are already multiplied by its opacity, so
pasting it is quick, and is right even on another sprite.
"""

import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import Literal

import font_roboto
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.ui.pictures.cache import cached
from bot.ui.words import Brief
from cards.words import ENGLISH, Argument, Language

Colour = tuple[int, ...]  # red, green, blue, and its opacity if it can be seen through
Point = tuple[float, float]
Size = tuple[int, int]
Align = Literal["left", "centre", "right"]

WIDTH = 600  # a phone shows it at half this size
SMALL = 20  # the smallest text that a phone shows legibly

FELT = (24, 122, 78)
TEAL = (18, 112, 124)
WINE = (128, 36, 56)
DUSK = (44, 56, 128)
SHADE = (0, 10, 10, 110)
SLATE = (22, 26, 38)
STEEL = (72, 84, 108)
PAPER = (252, 252, 248)
INK = (20, 20, 28)
RED = (208, 28, 44)
BLUE = (36, 84, 176)
GOLD = (252, 200, 60)  # only for what wins or scores
SKY = (104, 212, 252)  # only for whose turn it is, and what they have picked or drawn
MINT = (170, 236, 196)
SKIN = (252, 220, 184)
GREY = (156, 164, 172)
WOOD = (226, 186, 128)
OAK = (204, 160, 104)
WALNUT = (116, 76, 40)

_SMOOTH = 3  # shapes are drawn this much larger, then shrunk
_NARROWEST = 0.8  # text stays easy to read when narrowed to this share of its width
_LEAST_SIZE = 18
_SHORT_WORDS = re.compile(r" (\S{1,4}(?: \S{1,4})?)$")
_NO_CHARACTER = "\uffff"
_QUALITY = 77


def row(count: int, middle: float, pitch: float) -> list[float]:
    """The centres of `count` things in a line, `pitch` apart."""
    return [middle + (at - (count - 1) / 2) * pitch for at in range(count)]


def even_runs(count: int, most: int) -> list[slice]:
    """Split `count` things into the fewest runs of at most `most`, of nearly equal length."""
    size = ceil(count / ceil(count / most)) if count else 1
    return [slice(at, at + size) for at in range(0, count, size)]


def rounded(size: Size, radius: int) -> Image.Image:
    """The mask of a rectangle with round corners."""
    mask = Image.new("L", (size[0] * _SMOOTH, size[1] * _SMOOTH))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _SMOOTH, fill=255)
    return mask.reduce(_SMOOTH)


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    """A sprite of one colour, in the shape of a mask."""
    solid = Image.new("RGBA", mask.size, colour).convert("RGBa")
    return Image.composite(solid, Image.new("RGBa", mask.size, 0), mask)


def cut_out(image: Image.Image, radius: int) -> Image.Image:
    """A sprite of the image, with round corners."""
    image = image.convert("RGBA")
    image.putalpha(rounded(image.size, radius))
    return image.convert("RGBa")


@contextmanager
def sketch(canvas: "Canvas", grid: int) -> Iterator[ImageDraw.ImageDraw]:
    """A pen for shapes on a square grid, which are shrunk smoothly to fill the canvas."""
    large = Image.new("RGBA", (grid, grid))
    yield ImageDraw.Draw(large)
    canvas.put(large.convert("RGBa").resize(canvas.image.size, Image.Resampling.BOX), canvas.centre)


@cached(mebibytes=3)
def _plate(size: Size, radius: int, colour: Colour) -> Image.Image:
    return tinted(rounded(size, radius), colour)


@cached(mebibytes=2)
def _glow(size: Size, radius: int, colour: Colour, blur: int) -> Image.Image:
    mask = Image.new("L", (size[0] + 4 * blur, size[1] + 4 * blur))
    mask.paste(rounded(size, radius), (2 * blur, 2 * blur))
    return tinted(mask.filter(ImageFilter.GaussianBlur(blur)), colour)


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker one, and the only one that every Pillow has.
    return ImageFont.truetype(font_roboto.RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int) -> tuple[Image.Image, int]:
    """A character's mask, padded for parts that overhang, and its advance width."""
    font = _font(size)
    advance = round(font.getlength(character))
    mask = Image.new("L", (advance + size, size * 3 // 2))
    ImageDraw.Draw(mask).text((size // 2, round(size * 1.1)), character, 255, font, "ls")
    return mask, advance


@lru_cache(maxsize=4096)
def length(text: str, size: int) -> int:
    """The text's width in pixels, before any narrowing."""
    return sum(_glyph(character, size)[1] for character in text) + 2


def wrapped(text: str, size: int, room: int) -> list[str]:
    """Lines that break between words, and at each newline."""
    rows: list[str] = []
    for line in text.splitlines():
        rows.append("")
        for word in line.split(" "):
            if rows[-1] and length(f"{rows[-1]} {word}", size) > room:
                rows.append("")
            rows[-1] = f"{rows[-1]} {word}".lstrip()
    return rows


def lettering(text: str, size: int, room: int) -> Image.Image:
    """A mask of bold text, centred on its capitals and narrowed to fit."""
    # Pasting cached letters is several times quicker than asking the font for each new text.
    mask, pen = Image.new("L", (length(text, size), size * 3 // 2)), 1
    for character in text:
        glyph, advance = _glyph(character, size)
        mask.paste(255, (pen - size // 2, 0), glyph)
        pen += advance
    return mask.resize((min(mask.width, room), mask.height), Image.Resampling.HAMMING)


@lru_cache(maxsize=4096)
def _in_font(character: str) -> bool:
    # A font draws the same box for every character that it lacks.
    return character.isprintable() and _glyph(character, 20) != _glyph(_NO_CHARACTER, 20)


@lru_cache(maxsize=4096)  # every view of a table asks about the same names
def drawable(name: str, fallback: str = "") -> str:
    """The part of a name that the font can draw, or `fallback` if that has no letter or digit."""
    # Fancy letters such as circled ones become plain, and accents join their letters.
    words = unicodedata.normalize("NFKC", name).split()
    kept = " ".join(filter(None, ("".join(filter(_in_font, word)) for word in words)))
    return kept if any(map(str.isalnum, kept)) else fallback


def _fits(text: str, size: int, room: int) -> bool:
    return length(text, size) * _NARROWEST <= room


def fitted(language: Language, words: Argument, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: 1,250,000 becomes 1.2M, then it shrinks, and then it is cut."""
    text, tail = language.plain(words), ""
    if not _fits(text, size, room):
        text = Brief(language)(words)
    while size > _LEAST_SIZE and not _fits(text, size, room):
        size -= 2
    if _fits(text, size, room):
        return text, size
    ending = _SHORT_WORDS.search(text)  # it may be all that tells "Player 2" from "Player 3"
    if ending and _fits(ending[1], size, room // 2):
        text, tail = text[: ending.start()], ending[1]
    while len(text) > 1 and not _fits(f"{text}…{tail}", size, room):
        text = text[:-1].rstrip()
    return f"{text}…{tail}", size


@cached(mebibytes=4)
def _words(language: Language, words: Argument, size: int, ink: Colour, room: int) -> Image.Image:
    return tinted(lettering(*fitted(language, words, size, room), room), ink)


class Canvas:
    """An image that is being drawn in a language. Things are placed by their centres."""

    def __init__(self, image: Image.Image, language: Language = ENGLISH) -> None:
        self.image, self.language = image, language
        self.centre = image.width / 2, image.height / 2

    def put(self, sprite: Image.Image, at: Point) -> None:
        width, height = sprite.size
        self.paste(sprite, round(at[0] - width / 2), round(at[1] - height / 2))

    def paste(self, sprite: Image.Image, left: int, top: int) -> None:
        self.image.paste(sprite, (left, top), sprite)

    def plate(self, at: Point, size: Size, colour: Colour, radius: int | None = None) -> None:
        """A rectangle with round corners. With no radius, it has round ends or is a circle."""
        self.put(_plate(size, min(size) // 2 if radius is None else radius, colour), at)

    def glow(self, at: Point, size: Size, colour: Colour, radius: int, blur: int) -> None:
        """A blurred plate: a halo or a shadow."""
        self.put(_glow(size, radius, colour, blur), at)

    def measure(self, words: Argument, size: int = SMALL, room: int = WIDTH) -> int:
        """The width that `write` would take."""
        return _words(self.language, words, size, PAPER, room).width

    def write(
        self,
        words: Argument,
        at: Point,
        size: int = SMALL,
        ink: Colour = PAPER,
        room: int = WIDTH,
        align: Align = "centre",
    ) -> int:
        """One line of text, made to fit `room` pixels. It returns the width that it took."""
        sprite = _words(self.language, words, size, ink, room)
        shift = {"left": 0.5, "centre": 0, "right": -0.5}[align] * sprite.width
        self.put(sprite, (at[0] + shift, at[1]))
        return sprite.width

    def jpeg(self) -> bytes:
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=_QUALITY, restart_marker_rows=1)  # for strips.py
        return file.getvalue()


def clear(size: Size, language: Language = ENGLISH) -> Canvas:
    """A canvas with nothing on it, whose image is a sprite."""
    return Canvas(Image.new("RGBa", size, 0), language)
