"""Reads a PHH file: `load` parses it into hands, and `read` checks one hand's fields."""

import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from cards.english import printable, quoted
from cards.errors import CardsError
from cards.phh.amounts import Scale, as_text, number

MOST_CHARACTERS = 16_000_000
MOST_KEY_PARTS = 16
# tomllib takes time and memory by the square of a dotted key's length.
_DEEP_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MOST_KEY_PARTS}}}"""
)


def load(text: str) -> list[Any]:
    """The hands of a .phh file (one) or a .phhs file (a section each)."""
    if len(text) > MOST_CHARACTERS:
        raise CardsError(f"That file has over {MOST_CHARACTERS:,} characters. Split it up.")
    if _DEEP_KEY.search(text):
        raise CardsError(f"That is not a PHH file: it has a key of over {MOST_KEY_PARTS} parts.")
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        cause = printable(str(error), 200)  # it may quote a key of any length
        raise CardsError(
            f"That is not a PHH file, which is TOML saved as plain text in UTF-8: {cause}."
        ) from None
    if not document:
        raise CardsError("That file has no hands. Give a .phh or .phhs file.")
    sections = [value for value in document.values() if isinstance(value, dict)]
    if "variant" in document:  # a hand with no heading, and perhaps others after it
        return [document, *(section for section in sections if "variant" in section)]
    return sections or [document]


@dataclass(frozen=True)
class History:
    """What it takes to replay one hand, with each action split into words."""

    scale: Scale
    stacks: list[int]
    antes: list[int]
    trim_antes: bool
    blinds: list[int]  # a negative one is a newcomer's post, which does not change who acts first
    min_bet: int
    actions: list[list[str]]


def _array(hand: dict[str, Any], field: str) -> list[Any]:
    if not isinstance(values := hand.get(field), list):
        raise CardsError(f"The field {field} is missing, or is not a list.")
    return values


def other_finish(hand: dict[str, Any], stacks: Sequence[str]) -> str | None:
    """The hand's own finishing_stacks, if it has them and they are not `stacks`."""
    if not isinstance(recorded := hand.get("finishing_stacks"), list):
        return None
    written = [as_text(stack) for stack in recorded]
    with suppress(ArithmeticError):
        if list(map(Decimal, written)) == list(map(Decimal, stacks)):
            return None
    return printable(" ".join(written), 200)


def read(hand: dict[str, Any]) -> History:
    """One hand of `load`. Raises CardsError unless it is valid no-limit Hold'em."""
    if (variant := hand.get("variant")) != "NT":
        found = (
            "The variant is missing"
            if variant is None
            else f"The variant is {quoted(as_text(variant))}"
        )
        raise CardsError(f'{found}. Only no-limit Hold\'em ("NT") can be replayed.')
    if "min_bet" not in hand:
        raise CardsError("The field min_bet is missing.")
    if not isinstance(trim_antes := hand.get("ante_trimming_status", False), bool):
        raise CardsError("Write ante_trimming_status as true or false, with no quotes.")
    stacks, antes, blinds = (
        [number(value, field) for value in _array(hand, field)]
        for field in ("starting_stacks", "antes", "blinds_or_straddles")
    )
    same_length = len(antes) == len(stacks) and len(blinds) == len(stacks)
    if not (2 <= len(stacks) <= 23 and same_length and all(stacks)):
        raise CardsError("Each of 2 to 23 players needs a stack above 0, an ante and a blind.")
    if len(stacks) == 2:  # the format lists the button's forced bets first
        antes, blinds = antes[::-1], blinds[::-1]
    min_bet = number(hand["min_bet"], "min_bet")
    uncommented = (as_text(action).partition("#")[0] for action in _array(hand, "actions"))
    actions = [words for action in uncommented if (words := action.split())]
    raises = [number(words[2], "actions") for words in actions if words[1:-1] == ["cbr"]]

    # If any amount has decimals, the hand is played in cents, or in a smaller unit if it needs one.
    written = [*hand["starting_stacks"], *hand["blinds_or_straddles"], hand["min_bet"]]
    money = any(isinstance(amount, Decimal) and amount.is_finite() for amount in written)
    amounts = [a for a in (*stacks, *antes, *blinds, min_bet, *raises) if a.is_finite()]
    places = max(-int(amount.normalize().as_tuple().exponent) for amount in amounts)
    scale = Scale(max(places, 2) if money or places > 0 else 0)
    return History(
        scale=scale,
        stacks=list(map(scale.chips, stacks)),
        antes=list(map(scale.chips, antes)),
        trim_antes=trim_antes,
        blinds=list(map(scale.chips, blinds)),
        min_bet=scale.chips(min_bet),
        actions=actions,
    )
