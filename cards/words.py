"""Messages: what is to be said, kept as a value until the reader's language is known.

`str(message)` is plain English, which is all that the library and the terminal need. The bot adds
other languages and markdown. `docs/words.md` says how to write messages.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, Protocol, Self, TypeVarTuple

from cards import english

Parts = TypeVarTuple("Parts")
FORGOTTEN = "Someone"
"""Stored in place of a forgotten person's name. It is the one `str` that is translated."""


# Not frozen, which would double the time to make one. `Final` lets the type checker forbid changes.
@dataclass(slots=True, unsafe_hash=True)
class Message:
    """A function that writes some text, with its arguments. It can be hashed and pickled."""

    write: Final[Callable[..., str]]
    parts: Final[tuple[object, ...]]

    @classmethod
    def of(cls, write: Callable[["Writer", *Parts], str], *parts: *Parts) -> Self:
        return cls(write, parts)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        return ENGLISH.plain(self)


class Named(Protocol):
    """A value that has a name in each language, as a card does."""

    def in_words(self) -> Message: ...


Argument = Message | Named | int | str
"""A `str` is never translated and never markup: it is a name, or something that was typed."""
MaybeMessage = Message | Literal[False, "", 0] | None
"""Whatever `condition and say(...)` may give."""


class Language:
    """English, in which the messages are written. The bot subclasses it for other languages."""

    def __init__(self) -> None:
        self.plain = Writer(self)

    def translate(self, text: str, context: str | None = None) -> str:
        return text

    def translate_n(self, one: str, many: str, n: int) -> str:
        return one if n == 1 else many

    def number(self, value: float, places: int = 0, signed: bool = False) -> str:
        kind = f".{places}f" if places or isinstance(value, float) else "d"
        return format(value, f"{'+' if signed else ''},{kind}")

    def listed(self, items: Sequence[str], conjunction: Literal["and", "or"]) -> str:
        return english.listed(items, conjunction)

    def ordinal_form(self, n: int) -> str:
        """Which ending the ordinal takes, by the name that Unicode's CLDR gives to its group."""
        if n % 100 in (11, 12, 13):
            return "other"
        return {1: "one", 2: "two", 3: "few"}.get(n % 10, "other")

    def day(self, day: date) -> str:
        return f"{day.day} {day:%b %Y}"


class Writer:
    """Turns a message, or an argument of one, into plain text in a language."""

    markdown = False

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, value: Argument) -> str:
        if isinstance(value, Message):
            return value.write(self, *value.parts)
        if hasattr(value, "in_words"):  # before the rest, since a rank is an int and a suit a str
            return self(value.in_words())
        if not isinstance(value, str):
            return self.integer(value)
        return self(_SOMEONE) if value == FORGOTTEN else self.literal(value)

    def literal(self, text: str) -> str:
        return text

    def integer(self, value: int) -> str:
        return self.language.number(value)


ENGLISH = Language()
Arguments = tuple[tuple[str, Argument], ...]


def _filled(write: Writer, text: str, arguments: Arguments) -> str:
    if not write.markdown:
        text = text.replace("**", "")
    return text.format_map({name: write(value) for name, value in arguments})


def _say(write: Writer, text: str, context: str | None, arguments: Arguments) -> str:
    return _filled(write, write.language.translate(text, context), arguments)


def _say_n(write: Writer, one: str, many: str, n: int, arguments: Arguments) -> str:
    return _filled(write, write.language.translate_n(one, many, n), (("n", n), *arguments))


def say(text: str, /, **arguments: Argument) -> Message:
    """A whole sentence or label, such as `say("{player} folds", player=name)`."""
    return Message(_say, (text, None, tuple(arguments.items())))


def say_n(one: str, many: str, n: int, /, **arguments: Argument) -> Message:
    """A sentence whose wording depends on a count, which it knows as `{n}`."""
    return Message(_say_n, (one, many, n, tuple(arguments.items())))


def say_as(context: str, text: str, /, **arguments: Argument) -> Message:
    """For words with several meanings, such as `say_as("poker move", "Check")`."""
    return Message(_say, (text, context, tuple(arguments.items())))


_SOMEONE = say_as("the name of a person who has been forgotten", "Someone")


def _nothing(write: Writer) -> str:
    return ""


NOTHING = Message.of(_nothing)  # the only message that is false


def _joined(write: Writer, separator: str, *items: Argument) -> str:
    return separator.join(map(write, items))


def joined(separator: str, items: Iterable[Argument]) -> Message:
    """The items with punctuation between them. It is `NOTHING` if there are none."""
    parts = tuple(items)
    return Message(_joined, (separator, *parts)) if parts else NOTHING


def just(value: Argument) -> Message:
    """A name, a number or a card by itself, where a message is wanted."""
    if isinstance(value, Message):
        return value
    return NOTHING if value == "" else Message(_joined, ("", value))


def sentences(*parts: MaybeMessage) -> Message:
    """Whole sentences, one after another."""
    return joined(" ", filter(None, parts))


def _listed(write: Writer, conjunction: Literal["and", "or"], *items: Argument) -> str:
    return write.language.listed(list(map(write, items)), conjunction)


def listed(items: Iterable[Argument], conjunction: Literal["and", "or"] = "and") -> Message:
    """Such as "Ann, Bo and Cy". There must be at least one item."""
    return Message(_listed, (conjunction, *items))


def quoted(text: str) -> Message:
    """Outside text in quotation marks, cut short if it is long."""
    return say('"{text}"', text=english.printable(text, 40))


def _number(write: Writer, value: float, places: int, signed: bool) -> str:
    return write.language.number(value, places, signed)


def number(value: float, places: int = 0, signed: bool = False) -> Message:
    """Such as "4.25" or "+1,200". A whole number with no plus sign is an argument as it is."""
    return Message.of(_number, value, places, signed)


def percent(share: float, places: int = 0) -> Message:
    """Such as "25%" for 0.25."""
    return say("{number}%", number=number(100 * share, places))


# Translators: a place in a ranking. Use a form that needs no gender, or the masculine. Where all
# ordinals are alike, give each group the same.
def _ordinal(write: Writer, n: int) -> str:
    match write.language.ordinal_form(n):
        case "one":
            return write(say_as("ordinal of the CLDR group one", "{n}st", n=n))
        case "two":
            return write(say_as("ordinal of the CLDR group two", "{n}nd", n=n))
        case "few":
            return write(say_as("ordinal of the CLDR group few", "{n}rd", n=n))
    return write(say_as("ordinal", "{n}th", n=n))


def ordinal(n: int) -> Message:
    """Such as "1st" or "12th"."""
    return Message.of(_ordinal, n)


def duration(seconds: int) -> Message:
    """In the largest unit that is exact, such as "2 days" or "90 seconds"."""
    if seconds % 86400 == 0:
        return say_n("{n} day", "{n} days", seconds // 86400)
    if seconds % 3600 == 0:
        return say_n("{n} hour", "{n} hours", seconds // 3600)
    if seconds % 60 == 0:
        return say_n("{n} minute", "{n} minutes", seconds // 60)
    return say_n("{n} second", "{n} seconds", seconds)


def _day(write: Writer, when: date) -> str:
    return write.language.day(when)


def day(when: date) -> Message:
    """Such as "3 Jan 2026"."""
    return Message.of(_day, when)
