"""Messages laid out for Discord. Where markdown is not shown, as on a button, they have none."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal
from urllib.parse import quote

from bot.ui import limits
from bot.ui.limits import length, whole_lines
from cards import Card, Suit
from cards.words import (
    NOTHING,
    Argument,
    Language,
    MaybeMessage,
    Message,
    Writer,
    joined,
    just,
    number,
    say,
    say_as,
    say_n,
)

_MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|^-|(?<=^\d)\.", re.MULTILINE)
_LIVE = re.compile(r"@|:(?=\S)|(?<=[a-z])\.(?=[a-z])", re.IGNORECASE)
_LEAST_SHORTENED = 10_000  # chips
_SIGNS = dict(zip("SDHC", "♠♦♥♣", strict=True))


@lru_cache(maxsize=1024)  # the same names are in every view of a table
def inert(text: str) -> str:
    """Text that shows as written: no markdown, ping, link or emoji code."""
    return _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


class Markdown(Writer):
    """Writes a message as Discord's markdown, in which every `str` argument is inert."""

    markdown = True

    def literal(self, text: str) -> str:
        return inert(text)


# Layout


def lines(*parts: MaybeMessage) -> Message:
    return joined("\n", filter(None, parts))


def phrases(*parts: MaybeMessage) -> Message:
    """Several things on one line, with dots between them."""
    return joined(" · ", filter(None, parts))


def labelled(label: Argument, value: Argument) -> Message:
    """Such as "Ann: 3 cards". It is translated, since French puts a space before the colon."""
    return say("{label}: {value}", label=label, value=value)


SEMICOLON = say_as("punctuation between the items of a list", ";")


def _with_semicolons(write: Writer, *items: Argument) -> str:
    return f"{write(SEMICOLON)} ".join(map(write, items))


def with_semicolons(items: Iterable[Argument]) -> Message:
    """A list whose items have commas of their own."""
    parts = tuple(items)
    return Message(_with_semicolons, parts) if parts else NOTHING


def _each_line(write: Writer, mark: str, message: Message) -> str:
    text = write(message)
    return mark + text.replace("\n", f"\n{mark}") if write.markdown else text


def small(message: MaybeMessage) -> Message:
    return Message.of(_each_line, "-# ", message) if message else NOTHING


def heading(message: Message) -> Message:
    return Message.of(_each_line, "### ", message)


def block_quote(message: Message) -> Message:
    return Message.of(_each_line, "> ", message)


def bullet(message: Message) -> Message:
    return joined("", ("• ", message))


def _bold(write: Writer, value: Argument) -> str:
    return f"**{write(value)}**" if write.markdown else write(value)


def bold(value: Argument) -> Message:
    return Message.of(_bold, value)


def _code(write: Writer, fence: str, value: Argument) -> str:
    text = write.language.plain(value)
    # Only a backtick means anything in code, and nothing can escape it.
    return fence + text.replace("`", "'") + fence[::-1] if write.markdown else text


def code(value: Argument) -> Message:
    """Text that can be copied exactly, such as a command to type."""
    return Message.of(_code, "`", value)


def code_block(value: Argument) -> Message:
    return Message.of(_code, "```\n", value)


# What Discord fills in, which means nothing outside markdown


def _markup(write: Writer, text: str) -> str:
    return text


def markup(text: str) -> Message:
    """Markdown that has no words of ours and no text of a user's. It is sent as it is."""
    return Message.of(_markup, text) if text else NOTHING


def mentions(people: Iterable[int]) -> Message:
    """They notify only the people whom the reply lists in its `pings`."""
    return markup(" ".join(f"<@{who}>" for who in people))


def channel_link(channel: int) -> Message:
    return markup(f"<#{channel}>")


def timestamp(moment: float, style: Literal["R", "d", "D", "f", "F"] = "R") -> Message:
    """A moment in the reader's time zone. R counts down, d and D are dates, f and F add a time."""
    return markup(f"<t:{round(moment)}:{style}>")


def link(label: Argument, url: str) -> Message:
    # Quoting escapes what would end the link early. The angle brackets stop a preview.
    address = quote(url, safe=":/?#@!$&+,;=%~")
    return joined("", (markup("["), label, markup(f"](<{address}>)")))


# Discord's limits, which can be applied only once the language is known


def _first_that_fits(write: Writer, room: int, *wordings: Message) -> str:
    texts = map(write, wordings[:-1])
    return next((text for text in texts if length(text) <= room), None) or write(wordings[-1])


def first_that_fits(*wordings: Message, room: int = limits.TEXT) -> Message:
    """The first that takes no more than `room` characters, or else the last."""
    return Message(_first_that_fits, (room, *wordings))


def _clipped(write: Writer, message: Message, room: int) -> str:
    return whole_lines(write(message), room)


def clipped(message: Message, room: int) -> Message:
    """As many of its lines as fit in `room` characters, so that what follows is not cut off."""
    return Message.of(_clipped, message, room) if message else NOTHING


def _as_many_as_fit(write: Writer, room: int, *items: Argument) -> str:
    texts = list(map(write, items))
    text = ", ".join(texts)
    while length(text) > room and len(texts) > 1:
        texts.pop()
        rest, first = len(items) - len(texts), markup(", ".join(texts))
        text = write(say_n("{first} and {n} more", "{first} and {n} more", rest, first=first))
    return text


def as_many_as_fit(items: Iterable[Argument], room: int) -> Message:
    """A list in at most `room` characters, such as "Ann, Bo and 3 more". The first always stays."""
    parts = tuple(items)
    return Message(_as_many_as_fit, (room, *parts)) if parts else NOTHING


# Cards and chips


def card_count(count: int) -> Message:
    return say_n("{n} card", "{n} cards", count)


def rank_sign(card: Card) -> str:
    """The rank as a card prints it, such as "10" or "K". Signs are the same in every language."""
    return card.code[0].replace("T", "10")


def with_sign(card: Card) -> str:
    """Such as "10♠", with the suit as text: as an emoji, a black suit vanishes on a dark theme."""
    return rank_sign(card) + _SIGNS[card.code[1]] + "\ufe0e"


def suit_on_button(suit: Suit) -> str:
    """A red suit is an emoji, so that a heart is not tapped for a spade."""
    return _SIGNS[suit.name[0]] + ("\ufe0f" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "\ufe0e")


def on_button(card: Card) -> Message:
    return just(rank_sign(card) + suit_on_button(card.suit))


def _in_signs(write: Writer, *cards: Card) -> str:
    if not write.markdown:
        return " ".join(map(with_sign, cards))
    space = "\xa0" if len(cards) <= 5 else " "  # a hand stays on one line of a phone
    return f"`{space.join(map(with_sign, cards))}`"


def in_signs(cards: Iterable[Card]) -> Message:
    """Such as "10♠ K♦", in a code span where there is markdown."""
    parts = tuple(cards)
    return Message(_in_signs, parts) if parts else NOTHING


@cache  # every picture's alt text names dozens of cards
def _card_name(language: Language, card: Card) -> str:
    return language.plain(card)


def _in_words(write: Writer, *cards: Card) -> str:
    return ", ".join([_card_name(write.language, card) for card in cards])


def in_words(cards: Iterable[Card]) -> Message:
    """Such as "10 of Spades, King of Diamonds"."""
    parts = tuple(cards)
    return Message(_in_words, parts) if parts else NOTHING


# Translators: on a button or a chip. At most 9 characters.
def short_chips(chips: int) -> Message:
    """An amount where room is short, such as 12K or 1.2M. It is never rounded up."""
    if chips < _LEAST_SHORTENED:
        return just(str(chips))
    size = next(size for size in (10**9, 10**6, 10**3) if chips >= size)
    whole, tenths = divmod(10 * chips // size, 10)
    n = number(whole + tenths / 10, 1) if whole < 10 and tenths else whole
    if size == 10**3:
        return say_as("thousands", "{n}K", n=n)
    return say_as("millions", "{n}M", n=n) if size == 10**6 else say_as("billions", "{n}B", n=n)


class Brief(Writer):
    """Writes a message as plain text in which large numbers are as short as chips on a button."""

    def integer(self, value: int) -> str:
        return self(short_chips(value)) if value >= _LEAST_SHORTENED else super().integer(value)
