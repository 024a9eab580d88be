"""A sprite for each card. `None` is a card face down."""

from functools import cache

from PIL import Image

from bot.views.pictures.canvas import BLUE, GREY, PAPER, RED, cut_out, plate, stamp, write
from bot.views.pictures.courts import figure
from bot.views.pictures.suits import colour_of, sign
from cards import Card, Rank, Suit

WIDTH, HEIGHT = 124, 172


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


def _index(card: Card) -> str:
    return "10" if card.rank is Rank.TEN else card.code[0]


def _back(width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width, height), PAPER)
    margin, step = max(6, width // 10), max(12, width // 6)
    plate(image, (width / 2, height / 2), (width - margin, height - margin), BLUE, width // 16)
    across, down = (width - 2 * margin) // step, (height - 2 * margin) // step
    for column in range(across):
        for row in range(down):
            centre = (
                (width + (2 * column + 1 - across) * step) / 2,
                (height + (2 * row + 1 - down) * step) / 2,
            )
            stamp(image, sign(Suit.DIAMONDS, step - 3), centre, PAPER)
    return image


def _front(card: Card) -> Image.Image:
    image, colour = Image.new("RGB", (WIDTH, HEIGHT), PAPER), colour_of(card.suit)
    x, y = WIDTH / 2, HEIGHT / 2
    if card.rank is Rank.ACE:
        stamp(image, sign(card.suit, 58), (x, y), colour)
    elif card.rank > Rank.TEN:
        image.paste(figure(card.rank, colour == RED, (60, 132)), (32, 20))
    for across, down in _PIPS.get(card.rank, ()):
        pip = sign(card.suit, 21).rotate(180 if down > 0 else 0)
        stamp(image, pip, (x + 14 * across, y + 58 * down), colour)
    for _ in range(2):
        write(image, _index(card), (19, 23), 40, colour, widest=31)
        stamp(image, sign(card.suit, 24), (18, 55), colour)
        image = image.rotate(180)
    return image


@cache
def face(card: Card | None) -> Image.Image:
    return cut_out(_front(card) if card else _back(WIDTH, HEIGHT), 10)


@cache
def tile(card: Card | None, width: int) -> Image.Image:
    """A small card that is all index, for tables."""
    height = width * 7 // 5
    if not card:
        return cut_out(_back(width, height), width // 8)
    image, colour = Image.new("RGB", (width, height), GREY), colour_of(card.suit)
    plate(image, (width / 2, height / 2), (width - 2, height - 2), PAPER, width // 8)
    write(image, _index(card), (width / 2, height * 0.28), width * 2 // 3, colour, width - 6)
    stamp(image, sign(card.suit, width * 5 // 9), (width / 2, height * 0.73), colour)
    return cut_out(image, width // 8)
