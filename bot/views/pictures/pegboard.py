from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.views.pictures import canvas
from bot.views.pictures.canvas import BLUE, FELT, GOLD, INK, PAPER, RED, SLATE, disc, plate, write
from bot.views.pictures.tiles import lay
from cards.cribbage.pegging import count
from cards.games.cribbage.rules import TARGET, Crib
from cards.games.game import Event

_WIDTH, _LANE, _STREET = 720, 24, 40
_COLOURS = (RED, BLUE, SLATE)
_SHOW_ROW = 78


def _street_height(sides: int) -> int:
    return sides * _LANE + 22


def _hole(points: int, side: int, sides: int) -> canvas.Point:
    """Three streets of forty, in fives, with the start before them and 121 after."""
    street, along = divmod(min(max(points, 1), TARGET - 1) - 1, _STREET)
    x = 56 + along * 14 + along // 5 * 8 + {0: -26, TARGET: 30}.get(points, 0)
    return x, 104 + street * _street_height(sides) + side * _LANE


@cache
def _board(sides: int) -> Image.Image:
    height = 3 * _street_height(sides) + 14
    image = Image.new("RGB", (_WIDTH, 76 + height), FELT)
    plate(image, (_WIDTH / 2, 76 + height / 2), (_WIDTH - 16, height), canvas.WOOD, 14)
    for points in range(TARGET + 1):
        for side in range(sides):
            disc(image, _hole(points, side, sides), 6, canvas.WALNUT)
        if points and not points % 10:
            x, y = _hole(points, 0, sides)
            write(image, str(points), (x, y - 16), 16, canvas.WALNUT)
    return image


def _pegs(image: Image.Image, game: Crib, sides: Sequence[str]) -> None:
    room = (_WIDTH - 8) // len(sides)
    for side, name in enumerate(sides):
        x, colour = 4 + room * (side + 0.5), _COLOURS[side]
        plate(image, (x, 38), (room - 8, 56), colour, 12)
        write(image, name, (x - 36, 38), 28, PAPER, widest=room - 100)
        write(image, str(game.front[side]), (x + room / 2 - 44, 38), 38, PAPER)
        disc(image, _hole(game.back[side], side, len(sides)), 14, colour)
        disc(image, _hole(game.front[side], side, len(sides)), 26, PAPER)
        disc(image, _hole(game.front[side], side, len(sides)), 22, colour)


def _play(image: Image.Image, game: Crib, y: float) -> None:
    lay(image, [game.starter], (62, y), 72)
    write(image, "starter", (62, y + 70), 24, PAPER)
    lay(
        image,
        game.pile,
        (362, y),
        72 if len(game.pile) <= 6 else 54 if len(game.pile) <= 8 else 34,
        4,
    )
    if game.starter:
        disc(image, (656, y), 88, GOLD)
        write(image, str(count(game.pile)), (656, y), 50, INK)
        write(image, "count", (656, y + 70), 24, PAPER)


def draw(game: Crib, sides: Sequence[str], shows: Sequence[tuple[str, Event]]) -> bytes:
    """The pegs, over the hands just shown if there are any, or else the cards in play."""
    board = _board(len(sides))
    below = len(shows) * _SHOW_ROW + 20 if shows else 162
    image = Image.new("RGB", (_WIDTH, board.height + below), FELT)
    image.paste(board)
    _pegs(image, game, sides)
    if not shows:
        _play(image, game, board.height + 68)
    for row, (name, show) in enumerate(shows):
        y = board.height + 10 + (row + 0.5) * _SHOW_ROW
        write(image, name, (130, y), 28, PAPER, widest=230)
        lay(image, show.cards[:4], (374, y), 50)
        lay(image, show.cards[4:], (534, y), 50)
        write(image, f"+{show.amount}", (640, y), 40, GOLD)
    return canvas.png(image)
