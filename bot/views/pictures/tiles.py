"""Rows of small cards on a full-colour picture."""

from collections.abc import Collection, Sequence

from PIL import Image

from bot.views.pictures.canvas import GOLD, Point, place, plate
from bot.views.pictures.faces import tile
from cards import Card


def lay(
    image: Image.Image,
    cards: Sequence[Card | None],
    centre: Point,
    width: int,
    gap: int = 6,
    marked: Collection[Card] = (),
) -> None:
    """A row of small cards, with the `marked` ones raised and edged in gold."""
    for at, card in enumerate(cards):
        sprite = tile(card, width)
        spot = (
            centre[0] + (at - (len(cards) - 1) / 2) * (width + gap),
            centre[1] - 6 if card in marked else centre[1],
        )
        if card in marked:
            plate(image, spot, (sprite.width + 8, sprite.height + 10), GOLD, width // 6)
        place(image, sprite, spot)
