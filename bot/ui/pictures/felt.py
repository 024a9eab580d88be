"""A picture is a cloth with pieces on it. Each piece draws itself, and says itself in alt text."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import cos, pi, sin
from random import Random

from msgspec import Struct
from PIL import Image, ImageDraw, ImageOps

from bot.ui.limits import ALT_TEXT, length
from bot.ui.pictures.bands import BandedCanvas
from bot.ui.pictures.cache import cached
from bot.ui.pictures.canvas import FELT, GOLD, PAPER, SKY, WIDTH, Canvas, Colour, Point
from bot.ui.pictures.faces import Lying
from bot.ui.reply import Picture
from bot.ui.words import SEMICOLON, Brief, with_sign
from cards import Card
from cards.words import NOTHING, Argument, Language, Message, Writer, joined, say

TABLE = 344  # the height of a table with no hand under it
TALLEST = 440
MIDDLE = WIDTH // 2
Show = Callable[[Lying], Message]
"""Writes cards for alt text: by name if there is room, and otherwise by sign."""


class Piece(Struct, frozen=True, cache_hash=True):
    """Something on the cloth, as plain data. A subclass lists its fields."""

    def paint(self, canvas: Canvas, at: Point) -> None:
        raise NotImplementedError

    def told(self, show: Show) -> Message:
        """Its lines of the alt text."""
        return NOTHING


Placed = tuple[Piece, Point]  # a piece, and where its centre goes


class Cloth(Struct, frozen=True):
    colour: Colour = FELT
    oval: bool = False  # a printed line, which the seats stand on
    arc: int = 0  # the level of a printed curve, round a dealer
    festive: Point | None = None  # the centre of a burst of light and confetti


class _Reader(Writer):
    """Writes alt text."""


class _SignReader(_Reader):
    """Writes cards as signs, for alt text that would be too long in full."""


class _BareReader(_SignReader, Brief):
    """Writes only what the picture has, for alt text that is still too long."""


def _drawn_as(write: Writer, drawn: Argument, told: Argument) -> str:
    return write(told if type(write) in (_Reader, _SignReader) else drawn)


def drawn_as(drawn: Argument, told: Argument) -> Message:
    """Words that are short in the picture, such as "2/4", and whole in its alt text."""
    return Message.of(_drawn_as, drawn, told)


def _cards(write: Writer, cards: Lying) -> str:
    brief, text = isinstance(write, _SignReader), ""
    for card in cards:
        if text:
            text += f"{write(SEMICOLON)} " if card.apart else " " if brief else ", "
        if brief and isinstance(card.face, Card):
            text += with_sign(card.face).rstrip("\ufe0e")  # every character counts
        else:
            text += write(card.face or say("a card face down"))
    return text


def _show(cards: Lying) -> Message:
    return Message.of(_cards, cards) if cards else NOTHING


def facts(subject: Argument, *parts: Argument | bool | None) -> Message:
    """A line of alt text, such as "Ann: 3 cards, dealer". Parts that are false are left out."""
    told = joined(", ", [part for part in parts if part and part is not True])
    if not (subject and told):
        return joined("", filter(None, [subject, told]))
    return say("{subject}: {facts}.", subject=subject, facts=told)


@lru_cache(maxsize=2048)  # the views of a table have most of their pieces in common
def _told(reader: type[_Reader], language: Language, piece: Piece) -> str:
    return reader(language)(piece.told(_show))


def _alt(write: Writer, *placed: Placed) -> str:
    for reader in (_Reader, _SignReader, _BareReader):
        text = "\n".join(filter(None, [_told(reader, write.language, p) for p, _ in placed]))
        if length(text) <= ALT_TEXT:
            break
    return write.literal(text)


def _celebrate(pen: ImageDraw.ImageDraw, x: float, y: float) -> None:
    for ray in range(0, 36, 2):
        edges = (pi * ray / 18, pi * (ray + 1) / 18)
        ends = [(x + 1600 * cos(angle), y + 1600 * sin(angle)) for angle in edges]
        pen.polygon([(x, y), *ends], (255, 240, 180, 26))
    rng = Random(8)  # the same confetti every time
    for colour in (GOLD, GOLD, PAPER, SKY, (255, 120, 140)) * 14:
        far = rng.choice((-1, 1)) * rng.triangular(300, WIDTH, WIDTH)
        spot = WIDTH + far, y + rng.uniform(-130, 90), rng.uniform(5, 11)
        pen.regular_polygon(spot, rng.choice((3, 4)), rng.randrange(90), colour)


@cached(mebibytes=12)
def _woven(cloth: Cloth, height: int) -> Image.Image:
    """The bare cloth, lightest in the middle. It is drawn at twice its size, to be smooth."""
    light = Image.radial_gradient("L").resize((2 * WIDTH, 2 * height), Image.Resampling.BILINEAR)
    red, green, blue = cloth.colour
    dark = red // 3, green // 3, blue // 3
    image = ImageOps.colorize(light.point(lambda far: far * far // 255), (red, green, blue), dark)
    pen = ImageDraw.Draw(image, "RGBA")
    if cloth.oval:
        pen.rounded_rectangle((110, 130, 1090, 600), 235, (255, 255, 255, 10), (*PAPER, 44), 4)
    if cloth.arc:
        pen.ellipse((-60, -500, 1260, 2 * cloth.arc), (0, 0, 0, 36), (*PAPER, 70), 5)
    if cloth.festive:
        _celebrate(pen, 2 * cloth.festive[0], 2 * cloth.festive[1])
    return image.reduce(2)


def felt(height: int, language: Language, cloth: Cloth | None = None) -> Canvas:
    """A bare cloth to draw on."""
    return Canvas(_woven(cloth or Cloth(), height).copy(), language)


def _draw(
    language: Language, placed: tuple[Placed, ...], height: int, cloth: Cloth, live: bool
) -> bytes:
    canvas = (
        BandedCanvas(_woven(cloth, height), language) if live else felt(height, language, cloth)
    )
    for piece, at in placed:
        piece.paint(canvas, at)
    return canvas.jpeg()


def picture(
    pieces: Iterable[Placed],
    height: int,
    cloth: Cloth | None = None,
    alt: Message | None = None,
    live: bool = False,
) -> Picture:
    """The pieces are drawn in order, and told in that order unless there is another `alt`.

    A `live` picture is one that the next move will change a little.
    """
    placed = tuple(pieces)
    told = alt or Message(_alt, placed)
    return Picture.with_words(_draw, placed, height, cloth or Cloth(), live, alt=told)
