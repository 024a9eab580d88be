"""The one parser: cards as people write them, to codes such as "AS".

Text is cut into words at separators. A word is a rank, a suit, or whole cards run together.
Anything else is a fault, so nothing is dropped in silence. Every step is linear in the text.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from cards.english import quoted
from cards.errors import CardsError

RANK_CODES = "23456789TJQKA"
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_RANK_WORDS = dict(zip(_RANK_NAMES.split(), RANK_CODES, strict=True)) | {"deuce": "2"}
_RANK_MARKS = {code.lower(): code for code in RANK_CODES} | {"10": "T", "1": "A"}
_RANKS = _RANK_WORDS | _RANK_MARKS

_SUIT_NAMES = {"spades": "S", "diamonds": "D", "hearts": "H", "clubs": "C"}
_SUIT_WORDS = _SUIT_NAMES | {name[:-1]: code for name, code in _SUIT_NAMES.items()}
_SIGNS = dict(zip("♠♦♥♣♤♢♡♧❤", "SDHCSDHCH", strict=True))
_SIGN_OF = dict(zip("sdhc", _SIGNS, strict=False))
_SUITS = _SUIT_WORDS | _SIGNS | {code.lower(): code for code in "SDHC"}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_SEPARATORS = r"""\s,;:.|/\\*_+&·•\-–—"'`´‘’‚“”„«»()\[\]{}<>\x1a\ufffd"""
_WORD = re.compile(f"[^{_SEPARATORS}]+")
_INVISIBLE = re.compile("[\0\ufe0e\ufe0f\u20e3\u200b-\u200f\u2060\ufeff]")
_SHORTCODE = re.compile(f":({_any_of(_SUIT_WORDS)}):", re.IGNORECASE | re.ASCII)
# A rank in words takes no suit letter, or "kings" would be the King of Spades.
_JOINED_CARD = re.compile(
    f"({_any_of(_RANK_WORDS)})(?:of)?({_any_of(_SUIT_WORDS | _SIGNS)})"
    f"|({_any_of(_RANK_MARKS)})(?:of)?({_any_of(_SUITS)})"
    f"|({_any_of(_SIGNS)})({_any_of(_RANKS)})"
)
_VERSUS = re.compile(r"\b(?:vs|versus|v)\b", re.IGNORECASE)

_NUMBER_LABEL = re.compile(
    rf"[{_SEPARATORS}]*+(?:hand(?: drawn)?[ #(]{{0,3}}\d++(?![^{_SEPARATORS}])"
    rf"|\d++[.):](?!(?:{_any_of(_SUIT_WORDS)}|[sdhc])\b))",
    re.IGNORECASE,
)
_NAME_LABEL = re.compile(r"[^:\n]{1,40}:\**\s")

# What our own output puts before and after the cards, so that it can be pasted back.
_HAND_NAME = "(?:Royal |Straight )?Flush|(?:Four|Three) of a kind|Full House|Straight|Two pair|Pair"
_OWN_HEADING = re.compile(
    rf"[\s\S]{{0,120}}?(?:(?:{_HAND_NAME}|Nothing)\**: [\s\S]{{0,80}}?"
    r"|(?: drew|\d points?|, suited|, offsuit|pocket \**Pair)\**\s)"
    r"(?=\b\w{1,5} of (?:Spades|Diamonds|Hearts|Clubs))"
)
_OWN_PHRASES = re.compile(
    rf"\b(?:{_HAND_NAME}|Nothing|Points scored: \d{{1,2}}|Left out:|Starter:|Board:"
    r"|Dealing a new deck|Hand drawn \(\d{1,9}\)|\d{1,2} cards? left in the deck)(?!\w)|-# "
    r"|About 1 in [\d,.]{1,9} \w{3,5}-card hands \([\d.]{1,9}%\)"
    r"|• [A-Z][a-z -]{2,24} `?(?:\w{1,2}[♠♦♥♣]\s?){1,5}`?: \d\d?"
    r"|(?:▶ (?:Tap|Your turn)|(?:Simplified|Standard|Crib) rules:)[^♠♦♥♣]{0,160}$"
)


@dataclass(frozen=True, slots=True)
class Fault:
    """A word that is not part of a card."""

    word: str

    @property
    def nearest(self) -> str | None:
        return _nearest(self.word.lower()) if 2 < len(self.word) < 12 else None

    def __str__(self) -> str:
        word = quoted(self.word)
        if self.word.lower() in _RANKS:
            return f"{word} has no suit. Follow it with spades, diamonds, hearts or clubs."
        if self.word.lower() in _SUITS:
            return f"{word} has no rank. Put one from 2 to Ace before it."
        if self.nearest:
            return f'{word} is not a card, rank or suit. Did you mean "{self.nearest}"?'
        return f"{word} is not a card, rank or suit. Write cards like AS, 10h or Ace of Spades."


@lru_cache(maxsize=1024)
def _nearest(word: str) -> str | None:
    return next(iter(get_close_matches(word, [*_RANK_WORDS, *_SUIT_NAMES], 1, 0.66)), None)


def _split_joined(word: str) -> list[str] | None:
    codes, at = [], 0
    while at < len(word):
        if not (match := _JOINED_CARD.match(word, at)):
            return None
        rank, suit = match[1] or match[3] or match[6], match[2] or match[4] or match[5]
        codes.append(_RANKS[rank] + _SUITS[suit])
        at = match.end()
    return codes


def _scan_words(text: str) -> Iterator[str | Fault]:
    half = ""  # a rank, or a suit sign, that waits for the rest of its card
    for word in _WORD.findall(text):
        low = word.lower()
        if low in _SUITS and half.lower() in _RANKS:
            yield _RANKS[half.lower()] + _SUITS[low]
            half = ""
        elif low in _RANKS and half in _SIGNS:
            yield _RANKS[low] + _SIGNS[half]
            half = ""
        elif low not in ("of", "and"):
            opens = low in _RANKS or low in _SIGNS
            codes = [] if opens else _split_joined(low)
            if codes is None:
                yield Fault(word)
            elif half:
                yield Fault(half)
            yield from codes or ()
            half = word if opens else ""
    if half:
        yield Fault(half)


def _mentions_a_card(text: str) -> bool:
    return any(
        isinstance(item, str) or item.word.lower() in _SUIT_WORDS for item in _scan_words(text)
    )


def scan(text: str) -> list[str | Fault]:
    """Every card code and every fault in `text`, in order. A leading label is passed over."""
    text = _SHORTCODE.sub(
        lambda code: f" {_SIGN_OF[code[1][0].lower()]} ", _INVISIBLE.sub("", text)
    )
    for pattern in (_NUMBER_LABEL, _OWN_HEADING, _NAME_LABEL):
        if (label := pattern.match(text)) and not _mentions_a_card(label[0]):
            text = text[label.end() :]
            break
    found = list(_scan_words(text))
    if any(isinstance(item, Fault) for item in found):
        return list(_scan_words(_OWN_PHRASES.sub(" ", text)))
    return found


def codes_of(found: Iterable[str | Fault]) -> list[str]:
    """The codes of a scan that found no fault."""
    codes = []
    for item in found:
        if isinstance(item, Fault):
            raise CardsError(str(item))
        codes.append(item)
    return codes


def split_hands(text: str) -> list[str]:
    return _VERSUS.split(text)
