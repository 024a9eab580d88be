"""What the release with format 1 stored, and the buttons that it left on messages."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.store import attendance, file, sittings, snapshot
from bot.store.decks import mats
from bot.store.decks.rounds import FIGHTS, ROUNDS
from bot.store.decks.saved import listings
from bot.store.schema import FORMAT
from cards.tables import hosting
from cards.tables.records import Deal, Person
from tests.cards.tables.layouts import LAYOUTS
from tests.cards.tables.seating import any_move
from tests.loopback import payloads
from tests.loopback.server import SERVER, until

SAVED = Path(__file__).with_name("saved")
OLD = SAVED / "format-1-full.db"
MESSAGES = json.loads(OLD.with_suffix(".json").read_text(encoding="utf-8"))


def rows(path, statement):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(OLD, tmp_path / "dealer.db"))


def same(saved, loaded):
    """Every saved value is in the attribute of its name, so that a renamed field fails here."""
    if isinstance(saved, dict):
        for key, value in saved.items():
            same(value, getattr(loaded, key))
    elif isinstance(saved, list):
        for value, item in zip(saved, loaded, strict=True):
            same(value, item)
    else:
        assert saved == getattr(loaded, "code", loaded)


def as_deal(hand):
    return hand and {"number": hand["number"], "lineup": hand["players"], "game": hand["game"]}


@pytest.mark.parametrize("name", ["format-1.db", "format-1-full.db"])
def test_every_stored_value_of_a_table_is_there_after_the_upgrade(name, tmp_path):
    path = shutil.copy(SAVED / name, tmp_path)
    columns = "id, channel, owner, in_server, can_attach, message, deadline, snapshot"
    with closing(file.connect(Path(path))) as db:
        for table_id, *where, text in rows(SAVED / name, f"SELECT {columns} FROM tables"):
            now, old = sittings.load(db, table_id), json.loads(text)["body"]
            channel = now.channel.id, now.channel.owner, now.channel.in_server
            assert [*channel, now.can_attach, now.message, now.deadline] == where
            assert now.table.rules.name == old.pop("game")
            assert [person.id for person in now.table.invited] == old.pop("invited", [])
            terms = {key: old.pop(key) for key in ("stack", "blind") if key in old}
            deals = {"deal": as_deal(old.pop("hand")), "previous": as_deal(old["previous"])}
            same(old | deals | {"format": terms}, now.table)
            saved = rows(SAVED / name, f"SELECT snapshot FROM hands WHERE table_id = {table_id}")
            history = [
                snapshot.load(Deal, text) for text in sittings.latest_deals(db, table_id, 99)
            ]
            same([as_deal(json.loads(text)["body"]) for (text,) in saved], history)
        standings = "SELECT server, player, game, name, chips, wins, played FROM standings"
        assert sorted(db.execute(standings)) == sorted(rows(SAVED / name, standings))


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.db")), ids=lambda path: path.name)
def test_each_saved_table_plays_to_its_end(saved, tmp_path):
    rng = Random(1)
    with closing(file.connect(Path(shutil.copy(saved, tmp_path)))) as db:
        assert sittings.unfinished(db)
        for table_id in sittings.unfinished(db):
            table = sittings.load(db, table_id).table
            if not table.deal and len(table.seated) > 1:
                table = table.deal_next(table.host, 1, rng)
            if not table.format.contest:
                table = hosting.end(table, Person(table.host, "host"), moderator=False)
            while not table.ending:
                table = any_move(table, rng)
            if table.deal:
                assert table.deal.game.over
                LAYOUTS[table.rules.name].check(table)


def test_every_record_of_format_2_loads(tmp_path):
    with closing(file.connect(Path(shutil.copy(SAVED / "format-2.db", tmp_path)))) as db:

        def column(statement):
            return [value for (value,) in db.execute(statement)]

        deals = [snapshot.load(Deal, text) for text in column("SELECT snapshot FROM hands")]
        assert {deal.game.name for deal in deals} == {"holdem", "draw", "cribbage", "blackjack"}
        packs = [mats.read(text).pack.size for text in column("SELECT snapshot FROM decks")]
        assert packs == [33, 52, 54]
        (held,) = (ROUNDS.load(db, key) for key in column("SELECT id FROM rounds"))
        (fight,) = (FIGHTS.load(db, key) for key in column("SELECT id FROM fights"))
        assert (len(held.holdings), len(fight.fighters)) == (2, 2)
        assert [listing.size for listing in listings(db, SERVER).values()] == [33]
        stats = column("SELECT stats FROM attendance WHERE stats IS NOT NULL")
        assert list(map(attendance.read_stats, stats))


def test_a_rematch_knows_whom_it_waits_for(path):
    with closing(file.connect(path)) as db:
        invited = [sittings.load(db, number).table.invited for number in sittings.unfinished(db)]
    assert list(filter(None, invited)) == [(Person(1, "user1"), Person(2, "user2"))]


def test_a_snapshot_that_cannot_be_upgraded_is_kept_as_it_is(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("""UPDATE tables SET snapshot = replace(snapshot, '"blind":', '"blunt":')""")
        db.execute("UPDATE hands SET snapshot = substr(snapshot, 1, 40)")
    damaged = (
        "SELECT snapshot FROM tables WHERE snapshot LIKE '%blunt%' UNION SELECT snapshot FROM hands"
    )
    before = rows(path, damaged)
    file.connect(path).close()
    assert rows(path, damaged) == before


def test_a_kill_during_the_upgrade_loses_nothing(path):
    script = (
        "import os, pathlib, sys; from bot.store import file, schema;"
        "schema.UPGRADES[-1].append(lambda db: os.kill(os.getpid(), 9));"
        "file.connect(pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == -signal.SIGKILL
    with (
        closing(sqlite3.connect(path)) as db,
        closing(sqlite3.connect(f"{OLD.as_uri()}?mode=ro", uri=True)) as old,
    ):
        assert list(db.iterdump()) == list(old.iterdump())
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    file.connect(path).close()
    assert rows(path, "PRAGMA user_version") == [(FORMAT,)]  # which the older release refuses


async def test_every_old_button_works(loopback, path):
    """Each is pressed by everyone at its table. Whoever may use it gets what it is for."""
    rest = loopback.rest
    for saved in MESSAGES:
        flags = payloads.EPHEMERAL if saved["private_to"] else 0
        old = payloads.message(saved["channel"], flags) | {"id": str(saved["id"]), "content": "old"}
        rest.messages[old["id"]] = saved["message"] = old
    before = dict(
        rows(path, "SELECT channel, json_extract(snapshot, '$.body.decisions') FROM tables")
    )
    await loopback.start()
    moves_first = sorted(
        ((saved, target) for saved in MESSAGES for target in saved["buttons"]),
        key=lambda pair: (not pair[1].startswith(("move", "hand")), pair[1].startswith("leave")),
    )
    for saved, target in moves_first:
        for who in [saved["private_to"]] if saved["private_to"] else (1, 2, 3, 4):
            rest.messages.setdefault(saved["message"]["id"], saved["message"])
            where = {"who": who, "server": None if saved["channel"] == 30 else SERVER}
            press = await loopback.press(
                saved["message"], {"custom_id": target}, wait=False, **where
            )
            await until(press.heard.is_set)
            assert "do not know" not in json.dumps(press.callback), target
    assert await loopback.stop() == 0
    assert "ERROR" not in loopback.log
    after = dict(
        rows(
            path,
            "SELECT channel, json_extract(snapshot, '$.decisions') FROM tables ORDER BY id DESC",
        )
    )
    moved = {
        saved["what"]
        for saved in MESSAGES
        if after.get(saved["channel"], 0) > before.get(saved["channel"], 0)
    }
    playable = {saved["what"] for saved, t in moves_first if t.startswith(("move", "hand"))}
    assert playable - moved <= {
        "cribbage rematch",
        "holdem between hands, one broke",
    }  # a player short
