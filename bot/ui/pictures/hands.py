"""Hands laid out side by side, as they are dealt or scored."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.ui.pictures.canvas import GOLD, INK, PAPER, WIDTH, Canvas, Point, even_runs, row
from bot.ui.pictures.faces import WIDTHS, Laid, Lying, corner_of, height_of, laid, sprite
from bot.ui.pictures.felt import MIDDLE, TALLEST, Placed, felt, picture
from bot.ui.pictures.labels import Tag, Words
from bot.ui.pictures.piles import Fan
from bot.ui.pictures.strips import Strip, abreast, strip
from bot.ui.reply import Picture
from bot.ui.words import in_words, with_semicolons
from cards import Card, Deck
from cards.words import ENGLISH, NOTHING, Message

_DEALT = 112  # five of these lie side by side
# A hand of five alone is five strips, each with a card. Their width must be a multiple of 16.
_FIVE, _STRIP_WIDTH, _STRIP_HEIGHT, _STRIP_CARD = 5, 112, 176, 104
_GAP, _LABEL = 16, 30  # between groups, and the height of a group's label
_LEAST_NAMED = 98  # the width that a labelled group takes, however few its cards


class Group(NamedTuple):
    """Cards over a name, which is gold if they won."""

    label: Message
    cards: Lying
    won: bool = False


def prepare() -> None:
    """Draw every sprite now, so that no deal has to."""
    for card in Deck():
        sprite(Laid(card), _STRIP_CARD)
        sprite(Laid(card, gold=True), _STRIP_CARD)


def _flowed(
    groups: Sequence[Group], width: int, step: float, room: int
) -> list[list[tuple[Group, int]]]:
    """Rows of groups, each with its span. One that is too wide for a row is split."""
    rows: list[list[tuple[Group, int]]] = []
    for whole in groups:
        for run in even_runs(len(whole.cards), int((room - _GAP - width) / step) + 1):
            cards = whole.cards[run]
            span = max(
                ceil(width + step * (len(cards) - 1)) + _GAP, _LEAST_NAMED * bool(whole.label)
            )
            if not rows or sum(each for _, each in rows[-1]) + span > room:
                rows.append([])
            rows[-1].append((whole._replace(cards=cards), span))
    return rows


def spread(
    groups: Sequence[Group], at: Point, tallest: int, room: int = WIDTH, widest: int = _DEALT
) -> tuple[list[Placed], int]:
    """The groups as large as fit, hanging from the point `at`, and their height.

    Only the 52 overlap, since other cards may be known by words in their middle.
    """
    plain = all(isinstance(card.face, Card | None) for group in groups for card in group.cards)
    named = _LABEL * any(group.label for group in groups)
    ways = [
        (width, step)
        for width in WIDTHS[:-2]
        if width <= widest
        for step in (width * 1.05, *([width * 0.7, corner_of(width)] * plain))
    ]
    for width, step in ways:
        rows, pitch = _flowed(groups, width, step, room), height_of(width) + named + 12
        if len(rows) * pitch <= tallest and (
            len(rows) <= len(groups) or step == corner_of(width) or not plain
        ):
            break
    pieces: list[Placed] = []
    for some, y in zip(
        rows, row(len(rows), at[1] + (len(rows) * pitch - named) / 2, pitch), strict=True
    ):
        x = at[0] - sum(span for _, span in some) / 2
        for (label, cards, won), span in some:
            fan = Fan(cards, width, WIDTH, spread=step / width)
            pieces.append((fan, (x + span / 2, y)))
            if label:
                name = (
                    Tag(label, GOLD, INK, span)
                    if won
                    else Words(label, span - 8, size=22, ink=PAPER)
                )
                pieces.append((name, (x + span / 2, y + height_of(width) / 2 + 19)))
            x += span
    return pieces, len(rows) * pitch


def side_by_side(groups: Sequence[Group], alt: Message, tallest: int = TALLEST) -> Picture:
    pieces, height = spread(groups, (MIDDLE, 6), tallest - 12)
    return picture(pieces, height + 12, alt=alt)


@lru_cache(maxsize=52 * 2 * _FIVE)  # every card, plain and gold, in every place: about 3 MiB
def _strip(card: Laid, place: int) -> Strip:
    left = MIDDLE + _STRIP_WIDTH * (2 * place - _FIVE) // 2
    cloth = felt(_STRIP_HEIGHT, ENGLISH).image
    canvas = Canvas(cloth.crop((left, 0, left + _STRIP_WIDTH, _STRIP_HEIGHT)))
    canvas.put(sprite(card, _STRIP_CARD), canvas.centre)
    return strip(canvas)


def _five(cards: Lying) -> bytes:
    """The commonest picture of all is only joined, since its strips have been drawn before."""
    return abreast([_strip(card, place) for place, card in enumerate(cards)])


def pictured(hands: Sequence[Sequence[Card]], marked: Sequence[Collection[Card]]) -> Picture:
    """Hands of plain cards, with the `marked` ones in gold."""
    groups = [Group(NOTHING, laid(*each)) for each in zip(hands, marked, strict=True)]
    alt = with_semicolons(map(in_words, hands))
    if [len(hand) for hand in hands] == [_FIVE]:
        return Picture.of(_five, groups[0].cards, alt=alt)
    return side_by_side(groups, alt)
