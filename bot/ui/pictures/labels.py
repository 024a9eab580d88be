"""Words and figures on the cloth: tags, the pot, plaques and plain text."""

from PIL import Image

from bot.ui.pictures.cache import cached
from bot.ui.pictures.canvas import (
    BLUE,
    INK,
    MINT,
    PAPER,
    RED,
    SHADE,
    SLATE,
    SMALL,
    Canvas,
    Colour,
    Point,
    clear,
    row,
    sketch,
    wrapped,
)
from bot.ui.pictures.felt import Piece, Show, facts
from bot.ui.pictures.signs import Icon, sign
from cards import Suit
from cards.words import Argument, Language, Message, just

# The least amount that each colour of chip stands for. None is gold: that marks a win.
_CHIPS = ((1000, INK), (100, BLUE), (0, RED))


@cached(mebibytes=1)
def _chip(colour: Colour, size: int) -> Image.Image:
    canvas = clear((size, size))
    with sketch(canvas, 200) as pen:
        pen.circle((100, 100), 99, colour)
        for angle in range(0, 360, 60):
            pen.pieslice((1, 1, 199, 199), angle - 12, angle + 12, PAPER)
        pen.circle((100, 100), 68, colour)
        pen.circle((100, 100), 50, colour, PAPER, 9)
        pen.circle((100, 100), 99, None, INK, 6)
    return canvas.image


@cached(mebibytes=2)
def _tag(tag: "Tag", language: Language) -> Image.Image:
    indent = tag.size + 2 if tag.chips else 0
    room, tall = tag.room - indent - 12, tag.size + 6
    width = clear((1, 1), language).measure(tag.words, tag.size, room) + indent + tall - 12
    canvas = clear((width, tall), language)
    canvas.plate(canvas.centre, (width, tall - 2), tag.colour)
    canvas.write(tag.words, (width / 2 + indent / 2, tall / 2), tag.size, tag.ink, room)
    if tag.chips:
        canvas.put(
            _chip(next(c for least, c in _CHIPS if tag.chips >= least), tall), (tall / 2, tall / 2)
        )
    return canvas.image


class Tag(Piece, frozen=True):
    """A few words on a pill, with a chip if they are about a bet."""

    words: Message
    colour: Colour = SLATE
    ink: Colour = PAPER
    room: int = 180
    chips: int = 0
    size: int = SMALL

    def sprite(self, language: Language) -> Image.Image:
        return _tag(self, language)

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.put(self.sprite(canvas.language), at)

    def told(self, show: Show) -> Message:
        return self.words


@cached(mebibytes=1)
def _heap(*colours: Colour) -> Image.Image:
    canvas = clear((16 + 20 * len(colours), 44))
    for colour, x in zip(colours, row(len(colours), canvas.centre[0], 20), strict=True):
        for y in (26, 22, 18):
            canvas.put(_chip(colour, 36), (x, y))
    return canvas.image


class Pot(Piece, frozen=True):
    """A heap of chips, with its amount beside it or under it."""

    chips: int
    words: Message
    room: int

    def paint(self, canvas: Canvas, at: Point) -> None:
        (x, y), beside = at, self.room > 140
        room = self.room - 84 * beside
        colours = [colour for least, colour in _CHIPS if self.chips >= least]
        if beside:
            heap = 14 + 10 * len(colours)
            x -= canvas.write(self.words, (x + heap, y), 36, PAPER, room) / 2 + 4
        else:
            y -= 14
            canvas.write(self.words, (x, y + 40), 28, PAPER, room)
        canvas.put(_heap(*colours), (x, y))

    def told(self, show: Show) -> Message:
        return self.words


class Plaque(Piece, frozen=True):
    """What decides a move, large, over its name: the trumps, the count, the suit in force."""

    value: Suit | Icon | Message | int
    label: Message
    room: int = 120

    def paint(self, canvas: Canvas, at: Point) -> None:
        (x, y), value = at, self.value
        if isinstance(value, Suit):
            canvas.glow((x, y - 11), (60, 60), SHADE, 30, 3)
            canvas.plate((x, y - 13), (60, 60), PAPER)
            canvas.put(sign(value, 40), (x, y - 13))
        elif isinstance(value, Icon):
            canvas.put(sign(value, 48, MINT), (x, y - 11))
        else:
            canvas.write(value, (x, y - 6), 52, PAPER, self.room)
        canvas.write(self.label, (x, y + 32), ink=MINT, room=self.room)

    def told(self, show: Show) -> Message:
        return self.label if isinstance(self.value, Icon) else facts(self.label, just(self.value))


class Words(Piece, frozen=True):
    """Text printed on the cloth. It wraps, and shrinks to keep to `most` lines."""

    words: Argument
    room: int
    most: int = 1
    size: int = SMALL
    ink: Colour = MINT

    def paint(self, canvas: Canvas, at: Point) -> None:
        if self.most == 1:
            canvas.write(self.words, at, self.size, self.ink, self.room)
            return
        text, room = canvas.language.plain(self.words), self.room
        while len(rows := wrapped(text, self.size, room)) > self.most and room < 2 * self.room:
            room += 10  # longer lines, which `write` then narrows
        for line, y in zip(rows, row(len(rows), at[1], self.size + 3), strict=True):
            canvas.write(line, (at[0], y), self.size, self.ink, self.room)

    def told(self, show: Show) -> Message:
        return just(self.words)
