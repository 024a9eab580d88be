"""Cards of any pack: the channel's decks, and the packs of games that do not use the usual 52.

A `Face` is what is printed on a card, and a `Piece` is one card of a pack. The library's `Card`
stays apart, since it is built for fast scoring and each of the 52 exists only once.
"""

import re
from enum import StrEnum
from itertools import starmap
from typing import Final, Protocol, runtime_checkable

import msgspec

from cards.card import ALL_CARDS, BY_CODE, Card, Rank
from cards.errors import CardsError
from cards.words import Argument, Message, just, quoted, say, say_as


class Kind(StrEnum):
    """What sort of card it is, and so what its face's code means."""

    PLAIN = "plain"  # "AS"
    STRIPPED = "stripped"  # as PLAIN, in a deck without the low ranks, such as euchre's
    JOKER = "joker"  # "Red" or "Black"
    TRUMP = "trump"  # its numeral
    MINOR = "minor"  # "Page Cups"
    COLOURS = "colours"  # "7 red", "skip blue", or "wild" with no colour
    HOME_MADE = "home-made"  # its place among the deck's different cards, once it is saved


RANKED = (Kind.PLAIN, Kind.STRIPPED)


class Face(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What is printed on a card. A built-in card's `name` is in English for every reader."""

    kind: Kind
    code: str
    name: str
    text: str

    @property
    def rank(self) -> str:
        """Of a minor tarot card or a card of Colours, such as "Page" or "skip"."""
        return self.code.partition(" ")[0]

    @property
    def suit(self) -> str:
        """Of a minor tarot card or a card of Colours, such as "Cups" or "blue". A wild has none."""
        return self.code.partition(" ")[2]

    def in_words(self) -> Message:
        return _NAMES.get(self) or just(self.name)


class Piece:
    """One card of a pack. Two may have the same face."""

    # Not a dataclass, which msgspec would save field by field, with no chance to use the `code`.
    __slots__ = ("face", "number")

    def __init__(self, number: int, face: Face) -> None:
        self.number: Final = number
        self.face: Final = face

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and self.number == other.number and self.face == other.face

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        return f"Piece({self.number}, {self.face!r})"

    def __str__(self) -> str:
        return str(self.in_words())

    def in_words(self) -> Message:
        return say("{card} (reversed)", card=self.face) if self.reversed else self.face.in_words()

    @property
    def code(self) -> str:
        """Such as "c17", for buttons' ids and snapshots. `GAME_CARDS` looks it up."""
        return f"{self.face.kind[0]}{self.number}"

    @property
    def reversed(self) -> bool:
        """Whether it lies upside down."""
        return self.number < 0

    @property
    def card(self) -> Card | None:
        """The one of the 52 that it stands for, if any."""
        return BY_CODE[self.face.code] if self.face.kind in RANKED else None


Pieces = tuple[Piece, ...]


@runtime_checkable
class AnyCard(Protocol):
    """A `Card` or a `Piece`: all that code shared by every game needs to know of one."""

    @property
    def code(self) -> str: ...

    def in_words(self) -> Message: ...


# The built-in packs. Saved games name cards by their places here, so a released one never changes.

_NAMES: dict[Face, Message] = {}


def _face(kind: Kind, code: str, name: Message) -> Face:
    face = Face(kind, code, str(name), "")
    _NAMES[face] = name
    return face


def _from(lowest: Rank) -> tuple[Face, ...]:
    kind = Kind.PLAIN if lowest is Rank.TWO else Kind.STRIPPED
    return tuple(_face(kind, c.code, c.in_words()) for c in ALL_CARDS if c.rank >= lowest)


JOKERS = _face(Kind.JOKER, "Red", say("Red Joker")), _face(Kind.JOKER, "Black", say("Black Joker"))

_TRUMPS = {
    "0": say_as("tarot", "The Fool"),
    "I": say_as("tarot", "The Magician"),
    "II": say_as("tarot", "The High Priestess"),
    "III": say_as("tarot", "The Empress"),
    "IV": say_as("tarot", "The Emperor"),
    "V": say_as("tarot", "The Hierophant"),
    "VI": say_as("tarot", "The Lovers"),
    "VII": say_as("tarot", "The Chariot"),
    "VIII": say_as("tarot", "Strength"),
    "IX": say_as("tarot", "The Hermit"),
    "X": say_as("tarot", "Wheel of Fortune"),
    "XI": say_as("tarot", "Justice"),
    "XII": say_as("tarot", "The Hanged Man"),
    "XIII": say_as("tarot", "Death"),
    "XIV": say_as("tarot", "Temperance"),
    "XV": say_as("tarot", "The Devil"),
    "XVI": say_as("tarot", "The Tower"),
    "XVII": say_as("tarot", "The Star"),
    "XVIII": say_as("tarot", "The Moon"),
    "XIX": say_as("tarot", "The Sun"),
    "XX": say_as("tarot", "Judgement"),
    "XXI": say_as("tarot", "The World"),
}
TAROT_SUITS = {
    "Wands": say_as("tarot", "Wands"),
    "Cups": say_as("tarot", "Cups"),
    "Swords": say_as("tarot", "Swords"),
    "Pentacles": say_as("tarot", "Pentacles"),
}
TAROT_RANKS: dict[str, Argument] = {
    "Ace": Rank.ACE,
    **{str(n): n for n in range(2, 11)},
    "Page": say_as("tarot", "Page"),
    "Knight": say_as("tarot", "Knight"),
    "Queen": say_as("tarot", "Queen"),
    "King": say_as("tarot", "King"),
}
_ARCANA = tuple(_face(Kind.TRUMP, numeral, name) for numeral, name in _TRUMPS.items())
_MINORS = tuple(
    _face(Kind.MINOR, f"{r} {s}", say_as("tarot", "{rank} of {suit}", rank=rank, suit=suit))
    for s, suit in TAROT_SUITS.items()
    for r, rank in TAROT_RANKS.items()
)

BUILT_IN = {
    "standard": _from(Rank.TWO),
    "jokers": _from(Rank.TWO) + JOKERS,
    "euchre": _from(Rank.NINE),
    "piquet": _from(Rank.SEVEN),
    "pinochle": _from(Rank.NINE) * 2,
    "tarot": _ARCANA + _MINORS,
    "arcana": _ARCANA,
}
"""The decks that a channel can choose, by the names that are typed and stored."""

COLOUR_NAMES = {
    "red": say("Red"),
    "yellow": say("Yellow"),
    "green": say("Green"),
    "blue": say("Blue"),
}
_COLOUR_RANKS: dict[str, Argument] = {
    **{str(n): n for n in range(10)},
    "skip": say_as("card", "Skip"),
    "reverse": say_as("card", "Reverse"),
    "draw-two": say_as("card", "Draw Two"),
}
_COLOURED = [
    _face(Kind.COLOURS, f"{r} {c}", say("{colour} {rank}", colour=colour, rank=rank))
    for c, colour in COLOUR_NAMES.items()
    for r, rank in _COLOUR_RANKS.items()
    for _ in range(1 if r == "0" else 2)
]
_WILD = _face(Kind.COLOURS, "wild", say_as("card", "Wild"))
_WILD_FOUR = _face(Kind.COLOURS, "draw-four", say_as("card", "Wild Draw Four"))
COLOURS = tuple(starmap(Piece, enumerate(_COLOURED + [_WILD] * 4 + [_WILD_FOUR] * 4)))
"""The 108 cards of Colours, numbered in the order that a hand is held."""

GAME_CARDS: dict[str, AnyCard] = {**BY_CODE, **{piece.code: piece for piece in COLOURS}}
"""Every card that a game at a table may hold, by its code."""


def by_codes(text: str) -> tuple[AnyCard, ...]:
    """The cards whose codes are run together in a button's id, such as "ASTD" or "c17"."""
    codes = re.findall(r"[a-z]\d+|..?", text)
    if not set(codes) <= GAME_CARDS.keys():
        raise CardsError(say("{text} is not a card.", text=quoted(text)))
    return tuple(GAME_CARDS[code] for code in codes)
