"""Face-down rounds and fights, each under the id of the command that began it."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Generic, TypeVar

from bot.store.channel import Channel
from bot.store.decks.snapshots import decode, encode
from cards import CardsError
from cards.tabletop.initiative import Fight
from cards.tabletop.rounds import Round

T = TypeVar("T", Round, Fight)


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """A table of values that buttons lead back to."""

    table: str
    kind: type[T]
    gone: str

    def load(self, db: Connection, key: int) -> T:
        """Raises, with words for the player, if it is no longer there."""
        row = db.execute(f"SELECT snapshot FROM {self.table} WHERE id = ?", (key,)).fetchone()
        if not row:
            raise CardsError(self.gone)
        return decode(row[0], self.kind)

    def save(self, db: Connection, channel: Channel, key: int, value: T, now: float) -> None:
        """Add it, or replace it."""
        db.execute(
            f"REPLACE INTO {self.table} VALUES (?, ?, ?, ?)",
            (key, channel.owner, now, encode(value)),
        )


ROUNDS = Shelf("rounds", Round, "Those cards are no longer stored. Deal again with /deal.")
FIGHTS = Shelf("fights", Fight, "That fight is no longer stored. Begin again with /initiative.")
