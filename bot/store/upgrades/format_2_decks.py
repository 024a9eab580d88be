"""Format 2: a channel's deck becomes a mat, which knows where every card is.

Format 1 kept only the undealt cards, so the rest go face down under the discards. It did not say
which channel a face-down round was in, so each such round keeps its own cards, apart from any mat.
"""

import json
import time
from itertools import groupby
from sqlite3 import Connection
from typing import Any

from bot.store.upgrades import script

# `touched` has no index, since every deal would have to write to it.
_SQL = """
ALTER TABLE decks RENAME TO old_decks;
CREATE TABLE decks (
    channel INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    message INTEGER,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE TABLE fights (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE TABLE saved_decks (
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    author INTEGER NOT NULL,
    size INTEGER NOT NULL,
    cards TEXT NOT NULL,
    PRIMARY KEY (owner, key)
);
"""
_RANKS = {rank: rank for rank in "23456789"}
_RANKS |= {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_SUITS = {"S": "Spades", "D": "Diamonds", "H": "Hearts", "C": "Clubs"}
_NAMES = {r + s: f"{_RANKS[r]} of {_SUITS[s]}" for s in _SUITS for r in _RANKS}
_NUMBERS = {code: number for number, code in enumerate(_NAMES)}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _mat(cards: str) -> str:
    # A damaged code is carried over as it is: that one deck will not load, and nothing is lost.
    stock = [_NUMBERS.get(code, code) for code in cards.split()]
    buried = sorted(set(_NUMBERS.values()).difference(stock))
    return _json(
        {
            "pack": {"name": "standard", "copies": 1, "home_made": [], "added_jokers": False},
            "layout": {"stock": stock, "buried": buried, "discards": [], "table": [], "seats": []},
            "moves": 0,
            "log": [],
            "earlier": None,
            "picks": {},
        }
    )


def _piece(code: str) -> dict[str, Any]:
    face = {"kind": "plain", "code": code, "name": _NAMES.get(code), "text": ""}
    return {"number": _NUMBERS.get(code), "face": face}


def _round(rows: list[Any]) -> str:
    holdings = [
        {
            "player": {"id": player, "name": ""},
            "state": "shown" if shown else "held",
            "cards": [_piece(code) for code in cards.split()],
            "since": None,
        }
        for _, _, player, cards, shown, _ in rows
    ]
    *_, cards, _, scored = rows[0]
    return _json(
        {
            "dealer": None,
            "holdings": holdings,
            "size": len(cards.split()),
            "drawn": not scored,
            "new_deck": False,
        }
    )


def upgrade(db: Connection) -> None:
    """Old rows count as touched at this moment."""
    now = time.time()
    script.run(db, _SQL)
    for channel, owner, cards in db.execute("SELECT channel, owner, cards FROM old_decks"):
        db.execute(
            "INSERT INTO decks VALUES (?, ?, NULL, ?, ?)", (channel, owner, now, _mat(cards))
        )
    holdings = db.execute(
        "SELECT round, owner, player, cards, shown, scored FROM holdings ORDER BY round, seat"
    )
    for key, group in groupby(holdings, lambda row: row[0]):
        rows = list(group)
        db.execute("INSERT INTO rounds VALUES (?, ?, ?, ?)", (key, rows[0][1], now, _round(rows)))
    script.run(db, "DROP TABLE old_decks; DROP TABLE holdings")
