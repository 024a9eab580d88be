"""Draws again only those bands of a table's picture that have changed.

A move alters a seat or two, and about half of each viewer's picture stays as it was.
"""

import weakref
from itertools import pairwise
from typing import NamedTuple

import cachetools
from PIL import Image

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.strips import Strip, stacked, strip
from cards.words import Language

# The top of each band: the far seats, the middle, the near seats and the hand. A JPEG can be cut
# only at multiples of 16.
_EDGES = (0, 128, 240, 352)


class _Band(NamedTuple):
    strip: Strip
    images: list[weakref.ref[Image.Image]]  # the cloth and sprites that it was drawn from


def _bytes_in(band: _Band) -> int:
    """About how much memory a cached band takes, with its header and its key."""
    return sum(map(len, band.strip.runs)) + 2000 + 200 * len(band.images)


# The bands drawn lately. They may show avatars, so `portraits` empties this too.
drawn = cachetools.LRUCache[object, _Band](6 << 20, getsizeof=_bytes_in)


class BandedCanvas(Canvas):
    """Notes its sprites and draws them only in `jpeg`, so none may change once it is put."""

    def __init__(self, image: Image.Image, language: Language) -> None:
        super().__init__(image, language)
        self._layers: list[tuple[Image.Image, int, int]] = []

    def paste(self, sprite: Image.Image, left: int, top: int) -> None:
        self._layers.append((sprite, left, top))

    def jpeg(self) -> bytes:
        height = self.image.height
        edges = [edge for edge in _EDGES if edge < height]
        return stacked([self._band(top, bottom) for top, bottom in pairwise([*edges, height])])

    def _band(self, top: int, bottom: int) -> Strip:
        layers = [(s, x, y - top) for s, x, y in self._layers if top - s.height < y < bottom]
        key = id(self.image), top, *[(id(sprite), x, y) for sprite, x, y in layers]
        band = drawn.get(key)
        # Once an image is freed, another may be given its id.
        if not band or any(image() is None for image in band.images):
            canvas = Canvas(self.image.crop((0, top, self.image.width, bottom)))
            for layer in layers:
                canvas.paste(*layer)
            images = self.image, *(sprite for sprite, _, _ in layers)
            band = drawn[key] = _Band(strip(canvas), list(map(weakref.ref, images)))
        return band.strip
