"""An event's pictures: the standings, a knockout's bracket, and the podium."""

from msgspec import Struct

from bot.events.views import words
from bot.ui.pictures.canvas import (
    DUSK,
    GOLD,
    GREY,
    INK,
    MINT,
    OAK,
    PAPER,
    SLATE,
    STEEL,
    WIDTH,
    Canvas,
    Point,
    drawable,
    row,
)
from bot.ui.pictures.felt import MIDDLE, Cloth, Piece, Placed, Show, facts, picture
from bot.ui.pictures.labels import Words
from bot.ui.pictures.portraits import Who
from bot.ui.pictures.results import faces, names
from bot.ui.pictures.signs import Icon, sign
from bot.ui.reply import Picture
from bot.ui.words import phrases
from cards.events import matches, running
from cards.events.event import Entrant, Event, Heat, Standing, Style
from cards.words import NOTHING, Message, ordinal, say, say_as, say_n

_CLOTH = Cloth(DUSK)
_PITCH, _HEADING, _IN_A_COLUMN = 48, 36, 8
_MOST_IN_A_BRACKET = 8  # heats, in its first column
_SILVER = (200, 206, 216)


def _people(entrants: tuple[Entrant, ...]) -> tuple[Who, ...]:
    return tuple(Who(entrant.id, drawable(entrant.name, "?")) for entrant in entrants)


def progress(event: Event) -> Picture:
    """The bracket, from when it is small enough to read. Otherwise the top of the standings."""
    head_to_head = event.terms.style is Style.KNOCKOUT and event.terms.sides == 2
    if head_to_head and len(event.heats) <= _MOST_IN_A_BRACKET:
        return _bracket(event)
    return _standings(event)


# Standings


class Row(Piece, frozen=True):
    place: int  # 0 while all are level
    people: tuple[Who, ...]
    score: Message
    playing: bool
    width: int

    def paint(self, canvas: Canvas, at: Point) -> None:
        (x, y), half = at, self.width / 2
        ink = GREY if not self.playing else GOLD if self.place == 1 else PAPER
        canvas.plate(at, (self.width, _PITCH - 4), (*SLATE, 225), 12)
        left, right = x - half + 6, x + half - 10
        if self.place:
            canvas.write(self.place, (left + 17, y), 24, ink, 34)
            left += 36
        if self.width > MIDDLE or len(self.people) == 1:
            left = faces(canvas, self.people, (left, y), 32, SLATE) + 8
        right -= canvas.write(self.score, (right, y), 24, MINT, 90, "right") + 6
        canvas.write(names(self.people), (left, y), 22, ink, int(right - left), "left")

    def told(self, show: Show) -> Message:
        place = ordinal(self.place) if self.place else NOTHING
        return facts(
            names(self.people),
            place,
            self.score,
            not self.playing and say_as("of a tournament", "out"),
        )


def _rows(shown: list[Standing], top: int, columns: int, placed: bool) -> list[Placed]:
    length, width = -(-len(shown) // columns), WIDTH // columns - 12
    across = row(columns, MIDDLE, width + 8)
    return [
        (
            Row(line.place * placed, _people(line.people), words.score(line), line.playing, width),
            (across[at // length], top + _PITCH * (at % length + 0.5)),
        )
        for at, line in enumerate(shown)
    ]


def _bottom(pieces: list[Placed]) -> int:
    return int(max(y for _, (_, y) in pieces)) + _PITCH // 2 + 6


def _standings(event: Event) -> Picture:
    everybody = running.standings(event)
    shown = everybody[: 2 * _IN_A_COLUMN]
    placed = event.terms.style is not Style.KNOCKOUT and everybody[-1].place > 1
    rest = len(everybody) - len(shown)
    caption = phrases(words.unit(event), rest and say_n("{n} more", "{n} more", rest))
    pieces = [(Words(caption or say("Standings"), WIDTH - 40), (MIDDLE, _HEADING / 2 + 2))]
    rows = _rows(shown, _HEADING, 1 + (len(shown) > _IN_A_COLUMN), placed)
    return picture([*pieces, *rows], _bottom(rows), _CLOTH)


# The bracket


class Side(Struct, frozen=True):
    name: Message
    lost: bool
    won: bool


_BYE = Side(say_as("in place of a rival", "bye"), lost=True, won=False)


class Tie(Piece, frozen=True):
    """A heat of the bracket, with a line to where its winner goes."""

    sides: tuple[Side, ...]
    width: int
    rise: float | None  # how far below it the next heat is. None for the final.

    def paint(self, canvas: Canvas, at: Point) -> None:
        x, y = at
        if self.rise is not None:
            right = x + self.width / 2
            canvas.plate((right + 3, y), (8, 2), STEEL, 0)
            canvas.plate((right + 7, y + self.rise / 2), (2, int(abs(self.rise)) + 2), STEEL, 0)
            canvas.plate((right + 11, y + self.rise), (8, 2), STEEL, 0)
        canvas.plate(at, (self.width, 50), (*SLATE, 225), 8)
        canvas.plate(at, (self.width - 12, 1), STEEL, 0)
        for side, level in zip(self.sides, (y - 12, y + 13), strict=False):
            ink = GREY if side.lost else GOLD if side.won else PAPER
            canvas.write(
                side.name, (x - self.width / 2 + 6, level), 20, ink, self.width - 12, "left"
            )

    def told(self, show: Show) -> Message:
        if len(self.sides) < 2:
            return NOTHING
        one, other = sorted(self.sides, key=lambda side: side.lost)
        if other == _BYE:
            return facts(one.name, other.name)
        if other.lost:
            # Translators: either may be one name or two, so avoid a verb that must agree.
            return say("{side} beat {rivals}", side=one.name, rivals=other.name)
        return say("{side} against {rivals}", side=one.name, rivals=other.name)


def _side(event: Event, side: int, heat: Heat | None = None) -> Side:
    people = _people(tuple(event.entrants[at] for at in event.sides[side]))
    played = bool(heat and heat.over and len(heat.sides) > 1)
    won = bool(heat and played and side in matches.through(heat))
    return Side(names(people), lost=played and not won, won=won)


def _sides(event: Event, heat: Heat) -> tuple[Side, ...]:
    sides = tuple(_side(event, side, heat) for side in heat.sides if side is not None)
    return (*sides, _BYE) if len(sides) == 1 else sides


def _bracket(event: Event) -> Picture:
    rounds = [heats for heats in event.rounds if len(heats) <= _MOST_IN_A_BRACKET]
    columns = [[_sides(event, heat) for heat in heats] for heats in rounds]
    going_on = [[_side(event, side) for side in matches.through(heat)] for heat in event.heats]
    while len(going_on) > 1:
        pairs = zip(going_on[::2], going_on[1::2], strict=True)
        columns.append([(*one, *other) for one, other in pairs])
        going_on = [[] for _ in columns[-1]]
    height, pitch = max(120, 54 * len(columns[0]) + 8), WIDTH // max(2, len(columns))
    pieces: list[Placed] = []
    for x, ties in zip(row(len(columns), MIDDLE, pitch), columns, strict=True):
        apart = (height - 8) / len(ties)
        for at, y in enumerate(row(len(ties), height / 2, apart)):
            rise = apart * (0.5 - at % 2) if len(ties) > 1 else None
            pieces.append((Tie(ties[at], pitch - 14, rise), (x, y)))
    return picture(pieces, height, _CLOTH)


# The podium

_FLOOR = 290
_STEPS = (MIDDLE, MIDDLE - 196, MIDDLE + 196)


class Step(Piece, frozen=True):
    """It is placed by the middle of its foot."""

    place: int
    people: tuple[Who, ...]
    score: Message

    def paint(self, canvas: Canvas, at: Point) -> None:
        metal, height = ((GOLD, 120), (_SILVER, 92), (OAK, 72))[self.place - 1]
        x, top = at[0], at[1] - height
        canvas.plate((x, top + height / 2), (188, height), metal, 10)
        canvas.write(ordinal(self.place), (x, top + 24), 34, INK, 170)
        canvas.write(self.score, (x, top + 55), 22, INK, 170)
        size, people = 80 if self.place == 1 else 64, self.people[:2]
        for who, y in zip(people, row(len(people), top - 6 - 12 * len(people), 24), strict=True):
            canvas.write(who.name, (x, y), 24, PAPER, 184)
        y = top - 16 - 24 * len(people) - size / 2
        faces(canvas, people, (x - size * (0.11 + 0.39 * len(people)), y), size, metal)
        if self.place == 1:
            canvas.put(sign(Icon.CROWN, 36, GOLD), (x, y - size / 2 - 8))

    def told(self, show: Show) -> Message:
        return facts(names(self.people), ordinal(self.place), self.score)


def podium(event: Event) -> Picture:
    everybody = running.standings(event)
    pieces: list[Placed] = [
        (Step(line.place, _people(line.people), _score(event, line)), (x, _FLOOR))
        for line, x in zip(everybody, _STEPS, strict=False)
    ]
    rows = _rows(everybody[3:7], _FLOOR + 6, 2, placed=True) if everybody[3:] else []
    height = _bottom(rows) if rows else _FLOOR + 8
    return picture([*pieces, *rows], height, Cloth(DUSK, festive=(MIDDLE, 110)))


def _score(event: Event, line: Standing) -> Message:
    score = words.score(line)
    return say("{points} pts", points=score) if score and not event.stacks else NOTHING
