from collections.abc import Collection, Sequence
from functools import cache

from PIL import Image

from bot.views.pictures import canvas
from bot.views.pictures.canvas import FELT, GOLD, GREY, INK, PAPER, SHADE, SLATE, plate, write
from bot.views.pictures.tiles import lay
from cards import Card
from cards.games.poker.pots import pots
from cards.games.poker.rules import Poker

_PLATE = (196, 64)
# Places clockwise from the bottom middle, as (column, row), and which of them each size uses.
_SMALL = [(1, 2), (0, 2), (0, 0), (1, 0), (2, 0), (2, 2)]
_LARGE = [(1, 3), (0, 3), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]
_USED = {
    2: "03",
    3: "024",
    4: "1245",
    5: "01245",
    6: "012345",
    7: "0134679",
    8: "01345679",
    9: "012346789",
}


@cache
def _cloth(width: int, height: int) -> Image.Image:
    image, centre = Image.new("RGB", (width, height), SHADE), (width / 2, height / 2 + 16)
    plate(image, centre, (width - 40, height - 130), FELT, 150)
    return image


def _seat(
    image: Image.Image, game: Poker, seat: int, name: str, at: canvas.Point, best: Collection[Card]
) -> None:
    (x, y), live = at, seat in game.betting.live
    lit = seat in game.waiting or seat in game.winners
    if live:
        cards: Sequence[Card | None] = game.hands[seat] or [None] * game.hand_size
        width, gap = (54, 6) if game.hand_size == 2 else (40, 1)
        lay(image, cards, (x, y - 36 - width * 0.7), width, gap, best)
    plate(image, at, _PLATE, GOLD if lit else SLATE, 12)
    colour = INK if lit else PAPER if live else GREY
    stack = f"{game.stacks[seat]:,}" if game.stacks[seat] or game.over else "all in"
    write(image, name, (x, y - 15), 26, colour, widest=180)
    write(image, stack if live else f"{stack} · folded", (x, y + 16), 24, colour, widest=180)
    if seat == len(game.hands) - 1:
        canvas.disc(image, (x - 80, y + 52), 34, PAPER)
        write(image, "D", (x - 80, y + 52), 24, INK)
    won = sum(pot.shares.get(seat, 0) for pot in game.pots)
    if chips := won or game.betting.bets[seat]:
        write(image, f"{'wins' if won else 'bet'} {chips:,}", (x + 8, y + 52), 26, GOLD, widest=136)


def draw(game: Poker, names: Sequence[str], order: Sequence[int], best: Collection[Card]) -> bytes:
    """`order` lists the seats round the table, so that people stay put as the button moves."""
    small = len(order) <= 6
    width, height = (680, 560 if game.board_size else 460) if small else (840, 770)
    image = _cloth(width, height).copy()
    slots, last_row = (_SMALL, 2) if small else (_LARGE, 3)
    for number, (seat, slot) in enumerate(zip(order, _USED[len(order)], strict=True), 1):
        column, row = slots[int(slot)]
        at = 114 + column * (width - 228) / 2, 122 + row * (height - 198) / last_row
        _seat(image, game, seat, canvas.drawable(names[seat], f"Seat {number}"), at, best)

    x, y = width / 2, height / 2
    spaces = [x + (at - 2) * 78 for at in range(game.board_size)]
    for space in spaces:
        plate(image, (space, y - 26), (72, 100), SHADE, 9)
    if game.board:
        lay(
            image,
            game.board,
            (sum(spaces[: len(game.board)]) / len(game.board), y - 26),
            72,
            marked=best,
        )
    piles = [pot.chips for pot in game.pots or pots(game.betting)]
    total = sum(piles) + sum(game.betting.bets)
    label = f"Pot {total:,}"
    if len(piles) > 1:
        label = (
            "Pots " + " + ".join(f"{chips:,}" for chips in piles)
            if len(piles) < 4
            else f"{len(piles)} pots, {total:,}"
        )
    write(image, label, (x, y + (52 if spaces else 4)), 32, PAPER, widest=390)
    return canvas.png(image)
