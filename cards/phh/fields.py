"""The fields of a hand history, checked, with amounts as whole chips."""

import tomllib
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from cards.english import quoted
from cards.errors import CardsError

_UNKNOWN_STACK = 10**30
_LARGEST = 10**18
_MOST_PLACES = 8


def load(text: str) -> list[Any]:
    """The hands of a .phh file (one) or a .phhs file (a section each)."""
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError, InvalidOperation) as error:
        raise CardsError(f"That is not a PHH file, which is written in TOML: {error}.") from None
    if not document:
        raise CardsError("That file has no hands. Give a .phh or .phhs file.")
    sections = [value for value in document.values() if isinstance(value, dict)]
    return sections if sections and "variant" not in document else [document]


@dataclass(frozen=True)
class Scale:
    """Money with decimals is played as its smallest unit."""

    places: int

    def chips(self, amount: Decimal) -> int:
        return int(amount * 10**self.places) if amount.is_finite() else _UNKNOWN_STACK

    def show(self, chips: int) -> str:
        if chips > _UNKNOWN_STACK // 2:
            return "inf"
        return format(Decimal(chips).scaleb(-self.places).normalize(), "f")


@dataclass(frozen=True)
class History:
    scale: Scale
    stacks: list[int]
    antes: list[int]
    trim_antes: bool
    blinds: list[int]  # a negative one is posted by a newcomer, and has no bearing on the order
    min_bet: int
    actions: list[list[str]]


def number(value: object, where: str) -> Decimal:
    try:
        amount = Decimal(str(value))
        if amount == Decimal("inf") and where == "starting_stacks":
            return amount
        if abs(amount) < _LARGEST and (amount >= 0 or where == "blinds_or_straddles"):
            return round(amount, _MOST_PLACES)
    except InvalidOperation:
        pass
    raise CardsError(f"{quoted(str(value))} in {where} is not an amount of chips.")


def _array(hand: dict[str, Any], field: str) -> list[Any]:
    if not isinstance(values := hand.get(field), list):
        raise CardsError(f"The field {field} is missing, or is not a list.")
    return values


def read(hand: dict[str, Any]) -> History:
    if (variant := hand.get("variant")) != "NT":
        found = (
            "The variant is missing"
            if variant is None
            else f"The variant is {quoted(str(variant))}"
        )
        raise CardsError(f'{found}. Only no-limit Hold\'em ("NT") can be replayed.')
    if "min_bet" not in hand:
        raise CardsError("The field min_bet is missing.")
    stacks, antes, blinds = (
        [number(value, field) for value in _array(hand, field)]
        for field in ("starting_stacks", "antes", "blinds_or_straddles")
    )
    if not 2 <= len(stacks) == len(antes) == len(blinds) <= 23 or not all(stacks):
        raise CardsError("Each of 2 to 23 players needs a stack above 0, an ante and a blind.")
    if len(stacks) == 2:  # the format lists the button's forced bets first
        antes, blinds = antes[::-1], blinds[::-1]
    min_bet = number(hand["min_bet"], "min_bet")
    actions = [
        w for action in _array(hand, "actions") if (w := str(action).partition("#")[0].split())
    ]
    raises = [number(words[2], "actions") for words in actions if words[1:-1] == ["cbr"]]

    written = [*hand["starting_stacks"], *hand["blinds_or_straddles"], hand["min_bet"]]
    money = any(isinstance(amount, Decimal) and amount.is_finite() for amount in written)
    amounts = [a for a in (*stacks, *antes, *blinds, min_bet, *raises) if a.is_finite()]
    places = max(-int(amount.normalize().as_tuple().exponent) for amount in amounts)
    scale = Scale(max(places, 2) if money or places > 0 else 0)
    return History(
        scale=scale,
        stacks=list(map(scale.chips, stacks)),
        antes=list(map(scale.chips, antes)),
        trim_antes=hand.get("ante_trimming_status") is True,
        blinds=list(map(scale.chips, blinds)),
        min_bet=scale.chips(min_bet),
        actions=actions,
    )
