"""Values as JSON, read strictly."""

from typing import TypeVar

import msgspec

from cards import CardsError

T = TypeVar("T")


class DamagedDeckError(CardsError):
    """What is stored is damaged. It is left as it is."""

    def __init__(self) -> None:
        super().__init__(
            "I cannot read what is stored of those cards, and have left it untouched. Tell "
            "whoever runs this bot. Meanwhile a thread or another channel has a deck of its own."
        )


def encode(value: object) -> str:
    """Text rather than bytes, so that SQL can search it."""
    return msgspec.json.encode(value).decode()


def decode(text: str, kind: type[T]) -> T:
    """An unknown or missing key is an error."""
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.MsgspecError:
        raise DamagedDeckError from None  # the cause may quote hidden cards
