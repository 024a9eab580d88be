"""How a hand or a game ended: a banner, and the score sheet."""

from msgspec import Struct

from bot.ui.pictures.canvas import (
    GOLD,
    INK,
    MINT,
    PAPER,
    SLATE,
    WIDTH,
    Align,
    Canvas,
    Colour,
    Point,
    clear,
    row,
)
from bot.ui.pictures.faces import WIDTHS, Lying, height_of
from bot.ui.pictures.felt import Piece, Show, facts
from bot.ui.pictures.labels import Words
from bot.ui.pictures.piles import Fan
from bot.ui.pictures.portraits import Who, portrait
from bot.ui.pictures.signs import Icon, sign
from bot.ui.words import lines
from cards.words import NOTHING, Message, listed, number, say, say_as

HEADING = 26  # the height of a sheet's first line
_STACKED = 176  # a banner this tall has its faces above its words
_TALL_LINE = 128  # with this much, a line's cards go under its name
_POINTS, _TOTAL = 470, 544  # the middles of a sheet's two columns of figures


def names(people: tuple[Who, ...]) -> Message:
    return listed(who.name for who in people)


def faces(canvas: Canvas, people: tuple[Who, ...], at: Point, size: int, rim: Colour) -> float:
    """Overlapping faces, from the left of `at`. It returns where they end."""
    right = at[0]
    for place, who in enumerate(people):
        x = at[0] + size * (0.5 + 0.78 * place)
        canvas.plate((x, at[1]), (size + 2 * (2 + size // 40),) * 2, rim)
        canvas.put(portrait(who, size), (x, at[1]))
        right = x + size / 2
    return right


class Banner(Piece, frozen=True):
    """Who won, and how. With an emblem it is a feat or a whole game, and the cloth celebrates."""

    title: Message
    detail: Message = NOTHING
    people: tuple[Who, ...] = ()
    emblem: Icon | None = None
    height: int = 96

    def paint(self, canvas: Canvas, at: Point) -> None:
        """The faces are beside the words, or above them if there is room."""
        people, (x, y) = self.people[:3], at
        stacked = bool(people) and self.height >= _STACKED
        size = 72 if stacked else min(80, self.height * 3 // 5) // 8 * 8
        wide = round(size * (0.22 + 0.78 * len(people))) if people else 0
        large = 2 * min(22 if stacked else 26, self.height // 5 + 2 * bool(self.emblem))
        indent = wide + 18 if people and not stacked else 0
        room = WIDTH - indent - 40
        text = max(canvas.measure(self.title, large, room), canvas.measure(self.detail, 24, room))
        left, faces_y = x - (indent + text) / 2, y + size / 6 * bool(self.emblem)
        y -= 14 * bool(self.detail)
        if stacked:
            left, faces_y, y = (
                x - wide / 2,
                y - 20 + 10 * bool(self.emblem),
                y + 44 + 8 * bool(self.emblem),
            )
        canvas.glow((x, y + 8), ((indent + text) // 40 * 40 + 20, 48), (0, 0, 0, 110), 24, 14)
        faces(canvas, people, (left, faces_y), size, GOLD)
        if self.emblem and people:
            canvas.put(sign(self.emblem, size // 2, GOLD), (left + wide / 2, faces_y - size * 0.7))
        align: Align = "left" if indent else "centre"
        x = left + indent if indent else x
        canvas.write(self.title, (x + 1, y + 3), large, INK, room, align)
        canvas.write(self.title, (x, y), large, GOLD, room, align)
        canvas.write(self.detail, (x, y + large / 2 + 13), 24, PAPER, room, align)

    def told(self, show: Show) -> Message:
        return lines(self.title, self.detail)


class Line(Struct, frozen=True):
    """A player's or a side's line of a sheet."""

    people: tuple[Who, ...]
    total: int | Message | None  # None if it is on another line of the same people
    points: int | None = None  # for this hand, once it is counted
    detail: Message = NOTHING
    cards: Lying = ()
    won: bool = False
    title: Message = NOTHING  # in place of their names

    def paint(self, canvas: Canvas) -> None:
        """The line fills the canvas, whose bottom edge cuts off cards that are too tall."""
        width, height = canvas.image.size
        canvas.plate(canvas.centre, (width, height), GOLD if self.won else (*SLATE, 225), 12)
        if self.won:
            canvas.plate(canvas.centre, (width - 4, height - 4), SLATE, 10)
        under = bool(self.cards) and height >= _TALL_LINE - 4
        y, size = (28, 44) if under else (height / 2, min(56, (height - 10) // 4 * 4))
        left = faces(canvas, self.people, (10, y), size, GOLD if self.won else SLATE) + 10
        beside = bool(self.cards) and not under
        room = int((204 if beside else _POINTS - 38) - left)
        level, ink = y - min(12, height // 4) * bool(self.detail), GOLD if self.won else PAPER
        name = self.title or names(self.people)
        canvas.write(name, (left, level), 20 + 2 * (height > 48), ink, room, "left")
        canvas.write(self.detail, (left, 2 * y - level), 20, MINT, room, "left")
        if self.points is not None:
            canvas.write(number(self.points, signed=bool(self.points)), (_POINTS, y), 26, MINT, 56)
        if self.total is not None:
            canvas.write(self.total, (_TOTAL, y), 32, ink, 68)
        top, (middle, across) = (58, (width / 2, width - 16)) if under else (4, (322, 232))
        most = next((w for w in WIDTHS[4:-2] if height_of(w) <= height - top), WIDTHS[-3])
        fan = Fan(self.cards, most, across)
        tall = height_of(fan.layout()[0])
        fan.paint(canvas, (middle, max(top + tall / 2, (top + height - 4) / 2)))

    def told(self, show: Show) -> Message:
        return facts(
            self.title or names(self.people),
            show(self.cards),
            self.detail,
            self.points is not None and say("scored {points}", points=self.points),
            self.total is not None and say("{points} in all", points=self.total),
        )


class Sheet(Piece, frozen=True):
    """The scores at the end of a hand, with any cards that made them."""

    lines: tuple[Line, ...]
    caption: Message
    height: int

    def paint(self, canvas: Canvas, at: Point) -> None:
        top, pitch = at[1] - self.height / 2, (self.height - HEADING) // len(self.lines)
        canvas.write(self.caption, (18, top + 12), ink=MINT, room=410, align="left")
        if any(line.points is not None for line in self.lines):
            Words(say_as("score for this hand", "Hand"), 68).paint(canvas, (_POINTS + 6, top + 12))
        Words(say("Total"), 68).paint(canvas, (_TOTAL + 6, top + 12))
        levels = row(len(self.lines), at[1] + HEADING / 2, pitch)
        for line, y in zip(self.lines, levels, strict=True):
            strip = clear((WIDTH - 12, pitch - 4), canvas.language)
            line.paint(strip)
            canvas.put(strip.image, (at[0], y))

    def told(self, show: Show) -> Message:
        return lines(*(line.told(show) for line in self.lines), self.caption)
