"""Tables and hands as JSON: their dataclass fields, with cards as codes, under a format number.

Renaming or removing a field changes the format: raise FORMAT, and convert older ones in `_load`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from cards.card import Card
from cards.games import GAMES
from cards.games.game import Game
from cards.tables import table_for
from cards.tables.records import Hand
from cards.tables.table import Table

FORMAT = 1
T = TypeVar("T")


class UnreadableError(Exception):
    """The snapshot is damaged, or from a newer version."""


def save(value: Table | Hand) -> str:
    snapshot = {"format": FORMAT, "body": value}
    return msgspec.json.encode(snapshot, enc_hook=lambda card: card.code).decode()


def _custom(kind: type, saved: Any) -> Card | Game:
    if kind is Card:
        return Card(saved)
    return msgspec.convert(saved, GAMES[saved["name"]], dec_hook=_custom)


def _load(text: str, kind_of: Callable[[Any], type[T]]) -> T:
    try:
        snapshot = msgspec.json.decode(text)
        if snapshot["format"] != FORMAT:
            raise UnreadableError
        return msgspec.convert(snapshot["body"], kind_of(snapshot["body"]), dec_hook=_custom)
    except (msgspec.MsgspecError, LookupError, TypeError):
        raise UnreadableError from None  # the cause may quote hidden cards


def load_table(text: str) -> Table:
    return _load(text, lambda body: table_for(body["game"]))


def load_hand(text: str) -> Hand:
    return _load(text, lambda body: Hand)
