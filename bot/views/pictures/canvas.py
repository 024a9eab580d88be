"""Colours, smooth shapes and text, and small PNGs."""

import io
import unicodedata
from functools import cache, lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]

FELT = (20, 100, 64)
SHADE = (12, 64, 44)
SLATE = (28, 32, 44)
PAPER = (252, 252, 248)
INK = (20, 20, 28)
RED = (208, 28, 44)
BLUE = (36, 84, 176)
GOLD = (252, 200, 60)
SKIN = (252, 220, 184)
GREY = (156, 164, 172)
WOOD = (224, 184, 128)
WALNUT = (116, 76, 40)

_BLENDS = [
    *((PAPER, colour) for colour in (INK, RED, BLUE, GOLD, FELT, SHADE, SLATE, SKIN, GREY)),
    *((GOLD, colour) for colour in (INK, RED, BLUE, FELT, SHADE, SLATE)),
    *((WOOD, colour) for colour in (WALNUT, FELT, RED, BLUE, INK)),
    *((FELT, colour) for colour in (SHADE, SLATE, RED, BLUE)),
    (SKIN, INK),
    (SLATE, GREY),
]
_SMOOTH = 3  # shapes are drawn this much larger, then shrunk
_NO_CHARACTER = "\uffff"


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(
        [
            a + (b - a) * step // 8
            for pair in _BLENDS
            for step in range(9)
            for a, b in zip(*pair, strict=True)
        ]
    )
    return image


def indexed(image: Image.Image) -> Image.Image:
    """The image in the one shared palette, so that sprites can be pasted byte for byte."""
    return image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    # A palette and light compression are several times quicker than Pillow's defaults.
    buffer = io.BytesIO()
    image = image if image.mode == "P" else indexed(image)
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


@lru_cache(maxsize=128)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _SMOOTH, height * _SMOOTH))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _SMOOTH, fill=255)
    return mask.reduce(_SMOOTH)


def stamp(image: Image.Image, mask: Image.Image, centre: Point, colour: Colour) -> None:
    corner = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
    image.paste(colour, corner, mask)


def place(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    corner = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    image.paste(sprite, corner, sprite)


def plate(
    image: Image.Image, centre: Point, size: tuple[int, int], colour: Colour, radius: int
) -> None:
    stamp(image, _rounded(*size, radius), centre, colour)


def disc(image: Image.Image, centre: Point, size: int, colour: Colour) -> None:
    plate(image, centre, (size, size), colour, size // 2)


def cut_out(image: Image.Image, radius: int) -> Image.Image:
    image.putalpha(_rounded(*image.size, radius))
    return image


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker one, and the only one that every Pillow has.
    return ImageFont.truetype(font_roboto.RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, widest: int = 2000) -> Image.Image:
    """A mask of bold text, centred on its capitals and narrowed to fit."""
    font = _font(size)
    mask = Image.new("L", (int(font.getlength(text)) + 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((1, round(size * 1.1)), text, 255, font, "ls")
    if mask.width > widest:
        return mask.resize((widest, mask.height), Image.Resampling.HAMMING)
    return mask


def write(
    image: Image.Image, text: str, centre: Point, size: int, colour: Colour, widest: int = 2000
) -> None:
    """Bold text about its centre, narrowed if it is wider than `widest`."""
    stamp(image, lettering(text, size, widest), centre, colour)


@lru_cache(maxsize=4096)
def _in_font(character: str) -> bool:
    # A font draws the same box for every character that it lacks.
    box = lettering(_NO_CHARACTER, 16)
    return character.isprintable() and lettering(character, 16) != box


def drawable(name: str, fallback: str = "") -> str:
    """The part of a name that the font can draw, or `fallback` if that has no letter or digit."""
    # Fancy letters such as circled ones become plain, and accents join their letters.
    words = unicodedata.normalize("NFKC", name).split()
    kept = " ".join(filter(None, ("".join(filter(_in_font, word)) for word in words)))
    return kept if any(map(str.isalnum, kept)) else fallback
