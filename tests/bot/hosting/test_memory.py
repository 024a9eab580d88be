"""What the bot keeps in memory has a bound, however long it runs."""

import subprocess
import sys
import weakref

import pytest
from PIL import Image

from bot.deck.pictures.faces import lying
from bot.ui.pictures import canvas, faces
from bot.ui.pictures.cache import cached
from bot.ui.pictures.canvas import PAPER
from cards.pieces import Face, Kind, Piece
from cards.words import ENGLISH


def test_the_cache_drops_the_longest_unused_picture_and_keeps_none_that_is_too_large():
    drawn = []

    @cached(mebibytes=1)
    def draw(name, side=300):
        drawn.append(name)
        return Image.new("RGBA", (side, side))  # two of the usual size fit

    for name in "ABACAB":
        draw(name)
    assert drawn == ["A", "B", "C", "B"]
    too_large = weakref.ref(draw("D", side=600))
    assert too_large() is None
    assert draw("A") is draw("A")


def home_made(number):
    return faces.sprite(*lying([Piece(0, Face(Kind.HOME_MADE, "", f"Omen {number}", ""))]), 500)


def words(number):
    return canvas._words(ENGLISH, f"Wilhelmina Montague wins {number} chips", 60, PAPER, 900)


@pytest.mark.parametrize(("draw", "count", "mebibytes"), [(home_made, 90, 112), (words, 24, 4)])
def test_large_pictures_do_not_make_a_cache_larger(draw, count, mebibytes):
    kept = filter(None, (image() for image in [weakref.ref(draw(n)) for n in range(count)]))
    assert 0 < sum(image.width * image.height * 4 for image in kept) <= mebibytes << 20


COMING_AND_GOING = """
import collections
from bot.hosting.serve import tune_interpreter

class Table:
    alive = most = 0
    def __init__(self):
        self.cycle, self.parts = self, [[] for _ in range(99)]
        Table.alive += 1
        Table.most = max(Table.most, Table.alive)
    def __del__(self):
        Table.alive -= 1

tune_interpreter()
collections.deque((Table() for _ in range(15_000)), maxlen=1000)
print(Table.most)
"""


@pytest.mark.exhaustive
def test_garbage_that_lived_long_does_not_pile_up():
    """A thousand things are in use at a time, and each is a cycle, as a table's messages are."""
    assert int(subprocess.check_output([sys.executable, "-c", COMING_AND_GOING])) < 4000
