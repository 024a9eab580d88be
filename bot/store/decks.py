"""Each channel's deck, and the cards dealt from it face down."""

from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from cards import Card, Deck
from cards.card import BY_CODE, Cards
from cards.rounds import Holding, Round


@dataclass(frozen=True, slots=True)
class Place:
    """A channel or thread, and whose it is: a server's, or a person's in a direct message."""

    channel: int
    owner: int
    in_server: bool


def _text(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _cards(text: str) -> Cards:
    return tuple([BY_CODE[code] for code in text.split()])


def load(db: Connection, place: Place) -> Deck | None:
    row = db.execute("SELECT cards FROM decks WHERE channel = ?", (place.channel,)).fetchone()
    return Deck(_cards(row[0])) if row else None


def save(db: Connection, place: Place, deck: Deck) -> None:
    db.execute("REPLACE INTO decks VALUES (?, ?, ?)", (place.channel, place.owner, _text(deck)))


def load_round(db: Connection, round_id: int) -> Round | None:
    rows = db.execute(
        "SELECT player, cards, shown, scored FROM holdings WHERE round = ? ORDER BY seat",
        (round_id,),
    ).fetchall()
    holdings = tuple(
        Holding(player, _cards(cards), bool(shown)) for player, cards, shown, _ in rows
    )
    return Round(holdings, len(holdings[0].cards), bool(rows[0][3])) if rows else None


def save_round(db: Connection, place: Place, round_id: int, dealt: Round) -> None:
    db.execute("DELETE FROM holdings WHERE round = ?", (round_id,))
    db.executemany(
        "INSERT INTO holdings VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (round_id, seat, place.owner, held.player, _text(held.cards), held.shown, dealt.scored)
            for seat, held in enumerate(dealt.holdings)
        ],
    )
