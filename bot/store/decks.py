"""Each channel's deck, and the cards dealt from it face down."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.store.channel import Channel
from cards import Card, Deck
from cards.card import BY_CODE, Cards
from cards.rounds import Holding, Round


def _text(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _cards(text: str) -> Cards:
    return tuple([BY_CODE[code] for code in text.split()])


def load(db: Connection, channel: Channel) -> Deck | None:
    row = db.execute("SELECT cards FROM decks WHERE channel = ?", (channel.id,)).fetchone()
    return Deck(_cards(row[0])) if row else None


def save(db: Connection, channel: Channel, deck: Deck) -> None:
    db.execute("REPLACE INTO decks VALUES (?, ?, ?)", (channel.id, channel.owner, _text(deck)))


def load_round(db: Connection, round_id: int) -> Round | None:
    rows = db.execute(
        "SELECT player, cards, shown, scored FROM holdings WHERE round = ? ORDER BY seat",
        (round_id,),
    ).fetchall()
    holdings = tuple(
        Holding(player, _cards(cards), bool(shown)) for player, cards, shown, _ in rows
    )
    return Round(holdings, len(holdings[0].cards), bool(rows[0][3])) if rows else None


def save_round(db: Connection, channel: Channel, round_id: int, dealt: Round) -> None:
    db.execute("DELETE FROM holdings WHERE round = ?", (round_id,))
    db.executemany(
        "INSERT INTO holdings VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (
                round_id,
                seat,
                channel.owner,
                held.player,
                _text(held.cards),
                held.shown,
                dealt.scored,
            )
            for seat, held in enumerate(dealt.holdings)
        ],
    )
