"""A sprite for each card, at any size and in any state."""

from collections.abc import Collection, Hashable, Iterable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw

from bot.ui.pictures.cache import cached
from bot.ui.pictures.canvas import (
    BLUE,
    GOLD,
    GREY,
    INK,
    PAPER,
    RED,
    SKY,
    Canvas,
    clear,
    cut_out,
    lettering,
    tinted,
)
from bot.ui.pictures.courts import figure
from bot.ui.pictures.signs import Icon, colour_of, sign
from bot.ui.words import rank_sign
from cards import Card, Rank, Suit
from cards.words import ENGLISH, Language, Message

WIDTHS = (124, 112, 92, 76, 68, 60, 52, 44, 36, 30)  # few, since each needs its own sprites
LARGEST = 160  # the width in a hand of a few cards, of which only the tops show
_LARGEST_TOP = 148  # the height at which such a card's sprite is cut off
_LEAST_FULL = 76  # a smaller card has a larger corner, and one pip or half a figure
_MARGIN = 4  # round a sprite, for its shadow
_THREAD, _EDGE, _POWER = (104, 140, 212), (176, 180, 184), (112, 52, 184)
_DIM, _CREAM = (158, 166, 168, 255), (255, 247, 214)


class Artwork(Hashable, Protocol):
    """A card that is not one of the 52. In a fan, only the left third of it may show."""

    def image(self, width: int, language: Language) -> Image.Image:
        """Its face in "RGB", `height_of(width)` tall. The corners are rounded for it."""

    def in_words(self) -> Message: ...


Face = Card | Artwork | None  # None is a card face down


class Laid(Struct, frozen=True, cache_hash=True):
    """A card as it lies."""

    face: Face
    dim: bool = False  # it cannot be played now
    gold: bool = False  # it wins or scores
    picked: bool = False
    new: bool = False  # it has just come to the hand
    power: Icon | Suit | str | None = None  # a badge under its corner, such as "+2"
    cut_off: bool = False  # nothing under its corner shows, so a badge goes beside that
    apart: bool = False  # it begins a new group, such as a meld

    @property
    def has_badge(self) -> bool:
        return bool(self.picked or self.power or self.new)


Lying = tuple[Laid, ...]


def laid(faces: Iterable[Face], gold: Collection[Face] = (), dim: bool = False) -> Lying:
    return tuple([Laid(face, dim, face in gold) for face in faces])


def grouped(*groups: Lying) -> Lying:
    """One row, with a gap before each group."""
    return tuple(replace(card, apart=not at) for group in groups for at, card in enumerate(group))


def height_of(width: int) -> int:
    return width * 7 // 5


def drawn_height(width: int) -> int:
    """How much of a card's height its sprite has."""
    return _LARGEST_TOP if width == LARGEST else height_of(width)


def corner_of(width: int) -> int:
    """How much of a card's width must show for its rank and suit to be read."""
    return width // 3 if width >= _LEAST_FULL else width // 2


def _sides(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (-1, 1)]


# Where the pips go, from -1 to 1 across and down.
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _sides(-1, 1),
    5: [*_sides(-1, 1), (0, 0)],
    6: _sides(-1, 0, 1),
    7: [*_sides(-1, 0, 1), (0, -0.5)],
    8: [*_sides(-1, 0, 1), (0, -0.5), (0, 0.5)],
    9: [*_sides(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    10: [*_sides(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def _back(width: int) -> Image.Image:
    """A lattice in a white border, with nothing that looks like a suit."""
    border, step = max(2, width // 18), 3 * max(12, width // 6)
    size = (width - 2 * border, height_of(width) - 2 * border)
    lattice = Image.new("RGB", (3 * size[0], 3 * size[1]), BLUE)
    pen, (x, y) = ImageDraw.Draw(lattice), (lattice.width / 2, lattice.height / 2)
    for line in range(-8, 9):
        for lean in (-y, y):
            pen.line((x + line * step - lean, 0, x + line * step + lean, 2 * y), _THREAD, 3)
    canvas = Canvas(Image.new("RGB", (width, height_of(width)), PAPER))
    canvas.put(cut_out(lattice.reduce(3), width // 20 + 1), canvas.centre)
    return canvas.image


def _front(card: Card, width: int) -> Image.Image:
    canvas, ink = Canvas(Image.new("RGB", (width, height_of(width)), PAPER)), colour_of(card.suit)
    (x, y), unit, court = canvas.centre, width / 100, Rank.TEN < card.rank < Rank.ACE

    def pip(size: int) -> Image.Image:
        return sign(card.suit, round(size * unit))

    def corner(across: int, rank_size: int, pip_size: int) -> None:
        rank = lettering(rank_sign(card), round(rank_size * unit), round((2 * across - 4) * unit))
        canvas.put(tinted(rank, ink), (across * unit, rank_size * 0.56 * unit))
        canvas.put(pip(pip_size), (across * unit, (rank_size + pip_size / 2 + 2) * unit))

    def half_figure(across: int, down: int) -> Image.Image:
        size = round(across * unit), round(down * unit)
        return figure(card.rank, ink == RED).resize(size, Image.Resampling.BOX)

    if width < _LEAST_FULL:
        if court:
            canvas.image.paste(half_figure(62, 76), (round(36 * unit), round(62 * unit)))
        else:
            canvas.put(pip(50), (68 * unit, 108 * unit))
        corner(26, 54, 34)
        return canvas.image
    for upside_down in (False, True):
        if court:
            half = half_figure(54, 60)
            canvas.image.paste(half, (round(x - half.width / 2), round(y) - half.height))
        for across, down in _PIPS.get(card.rank, ()):
            if (down > 0) == upside_down:
                canvas.put(pip(16), (x + 12.5 * unit * across, y - 44 * unit * abs(down)))
        corner(16, 34, 22)
        canvas.image = canvas.image.rotate(180)
    if card.rank is Rank.ACE:
        canvas.put(pip(52), (x, y))
    return canvas.image


def _badge(canvas: Canvas, card: Laid, width: int) -> None:
    """Draw the card's tick, power or plus by its corner, which still shows in a fan."""
    size = max(20, width * 28 // 100)
    at = _MARGIN + corner_of(width) / 2, _MARGIN + width * (0.74 if width >= _LEAST_FULL else 1.14)
    if card.cut_off:
        at = _MARGIN + corner_of(width) + size * 0.4, _MARGIN + width * 0.46
    shape = Icon.TICK if card.picked else card.power or "+"
    colour, ink = (_POWER, PAPER) if shape is card.power else (SKY, INK)
    canvas.plate(at, (size, size), colour)
    if isinstance(shape, Icon | Suit):
        canvas.put(sign(shape, size * 2 // 3, ink), at)
    else:
        canvas.put(tinted(lettering(shape, size * 3 // 4, size - 4), ink), at)


def _upright(card: Laid, width: int, language: Language) -> Image.Image:
    face, size, radius = card.face, (width, height_of(width)), width // 14 + 2
    if isinstance(face, Card):
        image = _front(face, width)
    else:
        image = face.image(width, language) if face else _back(width)
    if card.gold:
        image = ImageChops.multiply(image, Image.new("RGB", size, _CREAM))
    edge = SKY if card.picked or card.new else GOLD if card.gold else _EDGE if face else GREY
    inset = 1 if edge in (_EDGE, GREY) else 3 + width // 60
    canvas = clear((size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN))
    x, y = canvas.centre[0], _MARGIN + size[1] / 2
    canvas.glow((x - 1, y + 1), size, (0, 0, 0, 120), radius, 2)
    canvas.plate((x, y), size, edge, radius)
    inside = image.crop((inset, inset, size[0] - inset, size[1] - inset))
    canvas.put(cut_out(inside, radius - inset), (x, y))
    if card.has_badge:
        _badge(canvas, card, width)
    return canvas.image.crop((0, 0, canvas.image.width, drawn_height(width) + 2 * _MARGIN))


# Room for every card at every angle of a hand. With less, a busy bot spends much of its time
# turning the same cards again. A quiet one never fills it.
@cached(mebibytes=112)
def _sprite(card: Laid, width: int, angle: int, language: Language) -> Image.Image:
    if card.dim:
        lit = _sprite(replace(card, dim=False), width, angle, language)
        return ImageChops.multiply(lit, Image.new("RGBa", lit.size, _DIM))
    if angle:
        return _sprite(card, width, 0, language).rotate(-angle, Image.Resampling.BILINEAR, True)
    return _upright(card, width, language)


def sprite(card: Laid, width: int, angle: int = 0, language: Language = ENGLISH) -> Image.Image:
    """The card with its shadow, turned clockwise by `angle` degrees."""
    if card.apart:
        card = replace(card, apart=False)
    return _sprite(card, width, angle, ENGLISH if isinstance(card.face, Card) else language)
