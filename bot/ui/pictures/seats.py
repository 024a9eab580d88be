"""A player's seat, which is drawn one way in every game, and where the seats go."""

from collections.abc import Sequence

import cachetools
from msgspec.structs import replace
from PIL import Image

from bot.ui.pictures.cache import cached
from bot.ui.pictures.canvas import (
    GOLD,
    GREY,
    INK,
    MINT,
    PAPER,
    SKY,
    SLATE,
    SMALL,
    STEEL,
    Canvas,
    Colour,
    Point,
    clear,
    row,
)
from bot.ui.pictures.faces import Laid, Lying, sprite
from bot.ui.pictures.felt import MIDDLE, Piece, Placed, Show, facts
from bot.ui.pictures.labels import Tag
from bot.ui.pictures.piles import Fan
from bot.ui.pictures.portraits import Who, avatar_of, portrait, with_faces
from bot.ui.words import card_count
from cards.words import NOTHING, Language, Message, just, say, say_as

WIDE, NARROW = 184, 116
TOP, BOTTOM = 74, 296  # the levels of the far seats and the near ones
_CROWDED_TOP = 66  # with over six seats, so that three fit down each side
SIDE_COLOURS = ((84, 156, 255), (255, 112, 96), (190, 132, 255))  # of partnerships and pegs
_HEIGHT, _MOST_BACKS = 52, 13
_FOOT = 52  # how far a seat's sprite reaches below the middle of its plate


class Seat(Piece, frozen=True):
    """A name plate, by which it is placed. Its cards stand on that, and its note hangs below."""

    who: Who
    score: Message = NOTHING  # under the name
    badge: Tag | None = None  # beside the score
    note: Tag | None = None  # what they last did
    backs: int = 0  # how many cards they hold face down
    counted: bool = False  # whether that number is written on them
    cards: Lying = ()  # face up, in place of the backs
    side: Colour | None = None
    dealer: bool = False
    turn: bool = False
    out: bool = False
    won: bool = False
    holding: bool = False  # their hand is below, so no backs are drawn
    width: int = WIDE

    def paint(self, canvas: Canvas, at: Point) -> None:
        # At the bottom of a table, a note below would cover the viewer's hand.
        above = at[1] >= BOTTOM and not self.cards and self.width > NARROW
        avatar = avatar_of(self.who)
        drawn = _sprite(self, above and bool(self.note), canvas.language, avatar)
        canvas.put(drawn, (at[0], at[1] + _FOOT - drawn.height / 2))

    def told(self, show: Show) -> Message:
        return facts(
            self.who.name,
            self.score,
            self.badge.words if self.badge else None,
            show(self.cards) or (self.backs > 0 and card_count(self.backs)),
            self.note.words if self.note else None,
            self.dealer and say("dealer"),
            self.turn and say("to move"),
        )


def _colours(seat: Seat) -> tuple[Colour, Colour, Colour]:
    """The colours of a seat's plate, its name and its score."""
    if seat.turn or seat.won:
        return SKY if seat.turn else GOLD, INK, INK
    return (SLATE, GREY, GREY) if seat.out else (SLATE, PAPER, MINT)


def _plate(canvas: Canvas, seat: Seat) -> None:
    (x, y), (colour, ink, score_ink) = canvas.centre, _colours(seat)
    narrow, lit = seat.width <= NARROW, seat.turn or seat.won
    size, radius = ((seat.width, 48), 12) if narrow else ((seat.width, _HEIGHT), _HEIGHT // 2)
    canvas.glow((x, y + 2 * (not lit)), size, colour if lit else (0, 0, 0, 130), radius, 3)
    canvas.plate((x, y), size, PAPER if lit else STEEL, radius)
    canvas.plate((x, y), (size[0] - 2, size[1] - 2), colour, radius - 1)
    left = x - seat.width / 2 + (7 if narrow else _HEIGHT + 4)
    room = seat.width - (13 if narrow else _HEIGHT + 16)
    canvas.write(seat.who.name, (left, y - 11 * bool(seat.score)), SMALL, ink, room, "left")
    taken = canvas.write(seat.score, (left, y + 12), 20 if narrow else 22, score_ink, room, "left")
    if seat.badge:
        badge = replace(seat.badge, room=room - taken + 6).sprite(canvas.language)
        canvas.put(badge, (left + room + 4 - badge.width / 2, y + 12))


def _seat(canvas: Canvas, seat: Seat, note_above: bool) -> None:
    """A narrow seat has no room for the face beside the name, so that goes above."""
    (x, y), narrow = canvas.centre, seat.width <= NARROW
    left = x - seat.width / 2
    face, size = ((x + 39, y - 43), 36) if narrow else ((left + _HEIGHT / 2, y), 46)
    middle, room = (x - 19, 76) if narrow else (x + 14, seat.width - 40)
    aside = 0  # how far the note moves over
    if seat.cards:
        tops = clear((room + 12, 72), canvas.language)  # the rest is behind the plate
        Fan(seat.cards, 44, room).paint(tops, (tops.centre[0], 36))
        canvas.put(tops.image, (middle, y - (35 if narrow else 42)))  # clear of the note above
    elif seat.backs and not seat.holding:
        canvas.put(_backs(min(seat.backs, _MOST_BACKS), room), (middle, y - 36))
        if seat.counted:
            aside = 40 * note_above  # or it would cover the count
            Tag(just(seat.backs), PAPER, INK).paint(
                canvas, (left + 18 if aside else middle, y - 39)
            )
    _plate(canvas, seat)
    if narrow or seat.side:
        canvas.plate(face, (size + 6, size + 6), seat.side or _colours(seat)[0])
    canvas.put(portrait(seat.who, size), face)
    if seat.out:
        canvas.plate(face, (size, size), (*SLATE, 150))
    if seat.dealer:
        spot = (x + 46, y + 14) if narrow else (left + 8, y - 22)
        canvas.plate(spot, (28, 28), INK)
        canvas.plate(spot, (24, 24), PAPER)
        canvas.write(say_as("letter on the dealer's button", "D"), spot, 18, INK, 20)
    if seat.note:
        note = replace(seat.note, room=seat.width + 4 - aside)
        note.paint(canvas, (x + aside / 2, y + (-39 if note_above else 36)))


@cachetools.cached(with_faces)
def _sprite(seat: Seat, note_above: bool, language: Language, avatar: bytes) -> Image.Image:
    """Every view of a table has the same seats. `avatar` is only part of the cache's key."""
    canvas = clear((seat.width + 16, 152), language)
    _seat(canvas, seat, note_above)
    _, top, _, _ = canvas.image.getbbox() or (0, 0, 0, 0)
    return canvas.image.crop((0, top, canvas.image.width, canvas.centre[1] + _FOOT))


@cached(mebibytes=8)
def _backs(count: int, room: int) -> Image.Image:
    canvas = clear((room + 24, 56))
    for x in row(count, 0, min(20, (room - 44) / count)):
        canvas.put(sprite(Laid(None), 36, round(x / 2.4)), (canvas.centre[0] + x, 38 + x * x / 300))
    return canvas.image


# By the number of seats: the levels of those at each side, and how many are along the top.
_RINGS: dict[int, tuple[tuple[int, ...], int]] = {
    1: ((), 0),
    2: ((), 1),
    3: ((), 2),
    4: ((), 3),
    5: ((BOTTOM,), 2),
    6: ((BOTTOM,), 3),
    7: ((272, 152), 2),
    8: ((272, 152), 3),
    9: ((BOTTOM, 181, _CROWDED_TOP), 2),
    10: ((BOTTOM, 181, _CROWDED_TOP), 3),
}


def ring(seats: Sequence[Seat], first: int = 0) -> list[Placed]:
    """Up to ten seats, clockwise from `first` at the bottom.

    The levels from 124 to 226 are left for the game. Over six seats leave only their middle 350 px.
    """
    (levels, along), crowded = _RINGS[len(seats)], len(seats) > 6
    edge = 62 if crowded else 100
    pitch = (120 if along == 3 else 160) if crowded else (200 if along == 3 else 290)
    places = [
        (MIDDLE, BOTTOM),
        *((edge, y) for y in levels),
        *((x, _CROWDED_TOP if crowded else TOP) for x in row(along, MIDDLE, pitch)),
        *((2 * MIDDLE - edge, y) for y in reversed(levels)),
    ]
    nearest, *others = *seats[first:], *seats[:first]
    if crowded:
        others = [replace(seat, width=NARROW) for seat in others]
    return list(zip([nearest, *others], places, strict=True))
