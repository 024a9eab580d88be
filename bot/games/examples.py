"""The picture of a lesson: worked examples, each a row of cards with a few words."""

from math import ceil
from typing import NamedTuple

from bot.games.teaching import Lesson
from bot.ui.pictures.canvas import PAPER, WIDTH, row
from bot.ui.pictures.faces import Artwork, laid
from bot.ui.pictures.felt import MIDDLE, Placed, picture
from bot.ui.pictures.labels import Words
from bot.ui.pictures.piles import Fan
from bot.ui.words import in_signs, labelled, lines
from cards.card import Card, Cards
from cards.words import Message, joined

_MOST_LINES = 3  # more examples than this go in a grid, over their words
_ROW_HEIGHT, _ACROSS = 96, 3  # and the columns of that grid


class Example(NamedTuple):
    cards: tuple[Card | Artwork, ...]
    winner: Card | Cards | None  # drawn in gold
    words: Message  # a short sentence


def _placed(example: Example, at: int, in_grid: bool) -> list[Placed]:
    cards, winner, words = example
    lying = laid(cards, gold=winner if isinstance(winner, tuple) else [winner])
    if in_grid:
        down, across = divmod(at, _ACROSS)
        x, top = row(_ACROSS, MIDDLE, WIDTH / _ACROSS)[across], 8 + down * _ROW_HEIGHT
        return [(Fan(lying, 44, 184), (x, top + 32)), (Words(words, 192, ink=PAPER), (x, top + 78))]
    y, room = 4 + (at + 0.5) * _ROW_HEIGHT, min(64 * len(cards), 300)
    told = Words(words, WIDTH - room - 36, most=3, size=22, ink=PAPER)
    return [(Fan(lying, 60, room), (12 + room / 2, y)), (told, ((WIDTH + room + 12) / 2, y))]


def _named(example: Example) -> Message:
    plain = [card for card in example.cards if isinstance(card, Card)]
    return in_signs(plain) if plain else joined(", ", example.cards)


def illustrated(aim: Message, turn: Message, score: Message, *examples: Example) -> Lesson:
    in_grid = len(examples) > _MOST_LINES
    pieces = [piece for at, each in enumerate(examples) for piece in _placed(each, at, in_grid)]
    height = _ROW_HEIGHT * (ceil(len(examples) / _ACROSS) if in_grid else len(examples))
    told = (labelled(_named(e), e.words) if e.cards else e.words for e in examples)
    return Lesson(aim, turn, score, picture(pieces, height + 8, alt=lines(*told)))
