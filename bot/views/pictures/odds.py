from PIL import Image

from bot.views.pictures.canvas import FELT, GOLD, PAPER, SHADE, plate, png, write
from bot.views.pictures.tiles import lay
from cards.poker.odds import Odds
from cards.poker.odds_words import percent

_WIDTH, _ROW, _BAR_LEFT, _BAR = 680, 104, 170, 350


def draw(odds: Odds) -> bytes:
    """The board, and each hand beside a bar of its share."""
    top = 130 if odds.board else 8
    image = Image.new("RGB", (_WIDTH, top + _ROW * len(odds.hands) + 8), FELT)
    lay(image, odds.board, (_WIDTH / 2, 66), 72)
    best = max(equity.share for equity in odds.equities)
    for row, (hand, equity) in enumerate(zip(odds.hands, odds.equities, strict=True)):
        y, colour = top + _ROW * (row + 0.5), GOLD if equity.share == best else PAPER
        lay(image, hand, (86, y), 64)
        plate(image, (_BAR_LEFT + _BAR / 2, y), (_BAR, 40), SHADE, 6)
        if length := 2 * round(equity.share * _BAR / 2):
            plate(image, (_BAR_LEFT + length / 2, y), (length, 40), colour, 6)
        write(image, percent(equity.share), (600, y), 40, colour, widest=140)
    return png(image)
