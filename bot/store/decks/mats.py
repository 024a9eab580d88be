"""Each channel's mat, and the message that shows it."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.channel import Channel
from bot.store.decks.snapshots import DamagedDeckError, decode, encode
from cards.tabletop.mat import Mat
from cards.tabletop.packs import BUILT_IN


@dataclass(frozen=True, slots=True)
class Stored:
    """A mat, the message that is kept current with it, and when it last changed."""

    mat: Mat
    message: int | None
    touched: float


def read(snapshot: str) -> Mat:
    """A mat that has lost or gained a card counts as unreadable."""
    mat = decode(snapshot, Mat)
    if not (mat.pack.home_made or mat.pack.name in BUILT_IN) or not mat.whole:
        raise DamagedDeckError
    return mat


def load(db: Connection, channel: Channel) -> Stored | None:
    """None if the channel has not used its deck."""
    row = db.execute(
        "SELECT snapshot, message, touched FROM decks WHERE channel = ?", (channel.id,)
    ).fetchone()
    return Stored(read(row[0]), row[1], row[2]) if row else None


def save(db: Connection, channel: Channel, mat: Mat, now: float) -> None:
    """The message stays as it is."""
    db.execute(
        "INSERT INTO decks VALUES (?, ?, NULL, ?, ?) ON CONFLICT (channel) DO UPDATE "
        "SET owner = excluded.owner, touched = excluded.touched, snapshot = excluded.snapshot",
        (channel.id, channel.owner, now, encode(mat)),
    )


def set_message(db: Connection, channel: Channel, message: int | None) -> None:
    """Name the message that shows the mat."""
    db.execute("UPDATE decks SET message = ? WHERE channel = ?", (message, channel.id))
