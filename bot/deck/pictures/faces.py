"""The faces of jokers, tarot and home-made cards, and how a card of any pack is laid."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from bot.deck.pictures.emblems import emblem
from bot.ui.pictures.canvas import (
    BLUE,
    FELT,
    INK,
    PAPER,
    RED,
    SLATE,
    WALNUT,
    Canvas,
    Colour,
    drawable,
    length,
    tinted,
    wrapped,
)
from bot.ui.pictures.faces import Laid, Lying, height_of
from cards.pieces import TAROT_RANKS, TAROT_SUITS, Face, Kind, Piece, Pieces
from cards.words import Language, Message, say, say_as

_WIDTH, _HEIGHT = 180, 252  # they are drawn at this size, then shrunk
_MIDDLE = _WIDTH / 2
_ROOM = _WIDTH - 24
_SUIT_COLOURS = {"Wands": FELT, "Cups": RED, "Swords": BLUE, "Pentacles": WALNUT}
_BORDERS = (BLUE, RED, FELT, WALNUT, SLATE)


def _blank(canvas: Canvas, border: Colour, ground: Colour) -> None:
    canvas.image.paste(border, (0, 0, _WIDTH, _HEIGHT))
    canvas.plate(canvas.centre, (_WIDTH - 14, _HEIGHT - 14), ground, 14)


def _title(canvas: Canvas, text: str, y: float, height: int, colour: Colour) -> None:
    """Words centred on the height `y`, as large as fit. A long word may be narrowed a little."""
    for size in (48, 40, 34, 28, 24, 20):
        rows = wrapped(text, size, _ROOM)
        if len(rows) * size <= height and max(length(row, size) for row in rows) <= _ROOM * 1.25:
            break
    rows = rows[: height // size]
    for at, row in enumerate(rows):
        canvas.write(row, (_MIDDLE, y + (at - (len(rows) - 1) / 2) * size), size, colour, _ROOM)


def _joker(canvas: Canvas, face: Face) -> None:
    colour = RED if face.code == "Red" else INK
    canvas.put(tinted(emblem("Joker", 52), colour), (31, 34))  # all that shows in a fan
    canvas.put(tinted(emblem("Joker", 128), colour), (_MIDDLE + 8, 122))
    canvas.write(say_as("printed on the card", "JOKER"), (_MIDDLE, 214), 46, colour, _ROOM)


def _figure(canvas: Canvas, name: str, y: int, colour: Colour, upside_down: bool) -> None:
    """A tarot card's emblem. Only this turns over: upside down, 6 would read as 9, and IX as XI."""
    if not upside_down:
        canvas.put(tinted(emblem(name, 114), colour), (_MIDDLE, y))
        return
    canvas.put(tinted(emblem(name, 80).rotate(180), colour), (_MIDDLE, y - 20))
    canvas.plate((_MIDDLE, y + 42), (_WIDTH - 14, 38), colour, 4)
    canvas.write(say("reversed"), (_MIDDLE, y + 41), 36, INK if colour == PAPER else PAPER, _ROOM)


def _trump(canvas: Canvas, face: Face, upside_down: bool) -> None:
    _blank(canvas, PAPER, SLATE)
    _figure(canvas, face.name, 114, PAPER, upside_down)
    canvas.write(face.code, (_MIDDLE, 32), 32)
    _title(canvas, canvas.language.plain(face), 208, 60, PAPER)


def _minor(canvas: Canvas, face: Face, upside_down: bool) -> None:
    colour = _SUIT_COLOURS[face.suit]
    _blank(canvas, colour, PAPER)
    _figure(canvas, face.suit, 136, colour, upside_down)
    canvas.write(canvas.language.plain(TAROT_RANKS[face.rank]), (_MIDDLE, 42), 54, colour, _ROOM)
    canvas.write(TAROT_SUITS[face.suit], (_MIDDLE, 220), 32, colour, _ROOM)


def tag(face: Face) -> str:
    """A number, such as "#3", for a home-made card whose name the font cannot draw in full."""
    if face.kind is not Kind.HOME_MADE:
        return ""
    whole = drawable(face.name).split() == unicodedata.normalize("NFKC", face.name).split()
    return "" if whole else f"#{face.code}"


def _home_made(canvas: Canvas, face: Face) -> None:
    _blank(canvas, _BORDERS[sum(map(ord, face.name)) % len(_BORDERS)], PAPER)
    number, name = tag(face), drawable(face.name)
    if number and name:
        canvas.write(number, (_MIDDLE, 48), 60, INK, _ROOM)
        _title(canvas, name, _HEIGHT / 2 + 36, _HEIGHT - 104, INK)
    elif number:
        canvas.write(number, canvas.centre, 90, INK, _ROOM)
    else:
        _title(canvas, name, _HEIGHT / 2, _HEIGHT - 32, INK)


class Artwork(NamedTuple):
    """A card that is not one of the 52."""

    face: Face
    upside_down: bool

    def image(self, width: int, language: Language) -> Image.Image:
        canvas, face = Canvas(Image.new("RGB", (_WIDTH, _HEIGHT), PAPER), language), self.face
        if face.kind is Kind.JOKER:
            _joker(canvas, face)
        elif face.kind is Kind.TRUMP:
            _trump(canvas, face, self.upside_down)
        elif face.kind is Kind.MINOR:
            _minor(canvas, face, self.upside_down)
        else:
            _home_made(canvas, face)
        return canvas.image.resize((width, height_of(width)), Image.Resampling.HAMMING)

    def in_words(self) -> Message:
        return self.face.in_words()


def lying(pieces: Iterable[Piece | None], gold: Pieces = (), picked: Pieces = ()) -> Lying:
    """Cards of any pack, ready for a picture. `None` is a card face down."""
    return tuple(
        Laid(p.card or Artwork(p.face, p.reversed), gold=p in gold, picked=p in picked)
        if p
        else Laid(None)
        for p in pieces
    )
