"""The home-made decks that a server has saved. Names are matched in any case."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.decks.snapshots import decode, encode
from cards.tabletop.packs import Face


@dataclass(frozen=True, slots=True)
class Listing:
    """A saved deck, without its cards."""

    name: str
    author: int
    size: int


def listings(db: Connection, owner: int) -> dict[str, Listing]:
    """By their names in lower case."""
    rows = db.execute(
        "SELECT key, name, author, size FROM saved_decks WHERE owner = ? ORDER BY key", (owner,)
    )
    return {key: Listing(*rest) for key, *rest in rows}


def cards_of(db: Connection, owner: int, listing: Listing) -> tuple[Face, ...]:
    """A face for each card."""
    (cards,) = db.execute(
        "SELECT cards FROM saved_decks WHERE owner = ? AND key = ?",
        (owner, listing.name.casefold()),
    ).fetchone()
    return decode(cards, tuple[Face, ...])


def save(db: Connection, owner: int, name: str, author: int, cards: tuple[Face, ...]) -> None:
    """Add a deck, or replace the one of that name."""
    db.execute(
        "REPLACE INTO saved_decks VALUES (?, ?, ?, ?, ?, ?)",
        (owner, name.casefold(), name, author, len(cards), encode(cards)),
    )


def remove(db: Connection, owner: int, name: str) -> None:
    """Channels that are using the deck keep their own copies."""
    db.execute("DELETE FROM saved_decks WHERE owner = ? AND key = ?", (owner, name.casefold()))
