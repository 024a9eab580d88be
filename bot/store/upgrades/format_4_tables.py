"""Format 4: a table has a clock and an outcome, and may be private. A channel may have several.

A pause or a holiday becomes a break that ends when it would have, and keeps everybody's turn whole.
"""

import json
from sqlite3 import Connection

from bot.store.upgrades import script
from bot.store.upgrades.snapshots import Json

_DAY = 24 * 60 * 60
_PARTS = {
    "purse": ("chips", "bought", "owes"),
    "entry": ("stands_in", "out"),
    "turn": (
        "decision",
        "picked",
        "early",
        "skips_forced",
        "missed",
        "done_for",
        "moved_in",
        "moved_at",
    ),
}
_SQL = """
ALTER TABLE tables ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN origin INTEGER;
DROP INDEX one_table_a_channel;
CREATE INDEX public_tables ON tables (channel) WHERE deadline IS NOT NULL AND NOT private;
CREATE INDEX tables_by_origin ON tables (origin) WHERE origin IS NOT NULL;
CREATE TABLE seats (
    player INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (player, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);
CREATE TABLE pings_sent (
    id BLOB PRIMARY KEY,
    sender BLOB NOT NULL,
    pair BLOB NOT NULL,
    at REAL NOT NULL,
    answered INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX pings_by_sender ON pings_sent (sender);
CREATE INDEX pings_by_age ON pings_sent (at)
"""


def _people_in(table: Json) -> list[int]:
    return [
        at
        for at, player in enumerate(table["players"])
        if not player["computer"] and player["presence"] != "left" and player["out"] is None
    ]


def _clock(table: Json, seconds_left: float | None) -> Json:
    """`seconds_left` is how long the step that was due had to go, when the table was saved."""
    pace, players, holiday = table.pop("timer"), table["players"], table.pop("holiday")
    # A quick game's reserve is minutes, so the days that its pauses cost are not held against it.
    days = {at: 14 - p["holiday_days"] for at, p in enumerate(players) if pace >= 60 * 60}
    spent = {at: float(count * _DAY) for at, count in days.items() if count}
    breaks = []
    if table.pop("paused") and seconds_left is not None:
        people, length = _people_in(table), seconds_left + (holiday["seconds"] if holiday else 0)
        host = next((at for at, p in enumerate(players) if p["id"] == table["host"]), 0)
        taker = holiday["player"] if holiday else host
        spent[taker] = spent.get(taker, 0) + length
        unasked = [at for at in people if at != taker] if holiday else []  # a pause is paid for
        breaks = [
            {
                "taker": taker,
                "length": length,
                "left": seconds_left,
                "away": people,
                "unasked": unasked,
            }
        ]
    return {
        "pace": pace,
        "played": table.pop("played"),
        "waited": 0,
        "used": {},
        "spent": spent,
        "breaks": breaks,
    }


def _gave_up(table: Json, player: Json) -> str | None:
    """Why a contest went on, or ended, without this person."""
    form = table["format"]["name"]
    if player["computer"] or not table["deal"] or form not in ("match", "tournament"):
        return None
    if form == "tournament":
        if player["presence"] != "left" or (player["out"] is not None and not player["chips"]):
            return None
        return "removed" if player["removed"] else "left"
    if player["presence"] == "in" and not player["forfeited"]:
        return None
    return "timed out" if player["missed"] >= 3 else "left"


def _player(table: Json, player: Json) -> None:
    gave_up = _gave_up(table, player)
    for part, keys in _PARTS.items():
        player[part] = {key: player.pop(key) for key in keys}
    player["entry"] |= {"agreed": True, "gave_up": gave_up, "helped": False, "offers_end": 0}
    player["turn"]["number"] = player["turn"]["decision"]
    del player["forfeited"], player["holiday_days"]


def _outcome(table: Json) -> Json | None:
    """Its places take the rules to work out, so `by_the_rules` adds them afterwards."""
    if not (ending := table.pop("ending")):
        return None
    return {"ending": ending, "places": [], "unranked": None}


def upgrade(db: Connection) -> None:
    script.run(db, _SQL)
    for (table_id,) in db.execute("SELECT id FROM tables").fetchall():
        query = "SELECT deadline - changed, snapshot FROM tables WHERE id = ?"
        seconds_left, text = db.execute(query, (table_id,)).fetchone()
        try:
            table = json.loads(text)
            people = [table["players"][at] for at in _people_in(table)] + table["line"]
            seated = [person["id"] for person in people if person["id"] > 0]
            table["clock"], table["outcome"] = _clock(table, seconds_left), _outcome(table)
            for player in table["players"]:
                _player(table, player)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # a damaged table is left as it is
        table |= {"private": False, "revision": 0, "undo": None, "sponsor": None}
        text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
        db.execute("UPDATE tables SET snapshot = ? WHERE id = ?", (text, table_id))
        if seconds_left is not None:
            db.executemany(
                "INSERT OR IGNORE INTO seats VALUES (?, ?)", [(w, table_id) for w in seated]
            )
