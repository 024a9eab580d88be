import asyncio
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.cli import main
from bot.errors import SetupError, StoreUnavailableError
from bot.server.transactions.forget import forget
from bot.store import settings
from bot.store.channel import Channel
from bot.store.database import Database
from bot.store.decks import mats
from bot.store.schema import FORMAT
from tests.bot.club import cards_in
from tests.loopback.players import Party

SAVED = Path(__file__).with_name("saved")
PLACE = Channel(20, 10, in_server=True)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_there_is_a_saved_database_of_each_earlier_format():
    assert {int(path.stem.split("-")[1]) for path in SAVED.glob("*.db")} >= set(range(1, FORMAT))


def test_only_its_owner_can_read_the_database(tmp_path):
    path = Path(shutil.copy(SAVED / "format-1.db", tmp_path))
    with closing(Database(path)):
        assert mode(path) == mode(path.with_name(path.name + "-wal")) == 0o600


async def test_work_that_fails_costs_the_rest_of_its_batch_nothing(database):
    def save(server, fail=False):
        def work(db):
            settings.change(db, server, {"timer": 30})
            assert not fail

        return database.run(work)

    outcomes = await asyncio.gather(save(1), save(2, fail=True), save(3), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), AssertionError, type(None)]
    assert await database.run(lambda db: db.execute("SELECT server FROM settings").fetchall()) == [
        (1,),
        (3,),
    ]


async def test_a_full_database_takes_nothing_of_a_batch(database):
    await database.run(lambda db: db.execute("PRAGMA max_page_count = 1"))
    saves = [
        database.run(lambda db, n=n: settings.change(db, n, {"timer": 30})) for n in range(1000)
    ]
    assert {type(o) for o in await asyncio.gather(*saves, return_exceptions=True)} == {
        StoreUnavailableError
    }
    assert await database.run(lambda db: db.execute("SELECT * FROM settings").fetchall()) == []


def with_sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return damage


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (
            lambda path: path.write_bytes(
                path.read_bytes()[:8192] + b"x" * (path.stat().st_size - 8192)
            ),
            "damaged",
        ),
        (with_sql("PRAGMA user_version = 99"), "newer version"),
        (with_sql("PRAGMA application_id = 0"), "another program"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_untouched(tmp_path, damage, message):
    path = Path(shutil.copy(SAVED / "format-1.db", tmp_path))
    damage(path)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=message):
        Database(path)
    assert path.read_bytes() == before


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(SetupError, match="folder exists"):
        Database(tmp_path / "nowhere" / "dealer.db")


async def test_a_backup_while_the_bot_runs(discord, monkeypatch, capsys):
    monkeypatch.chdir(discord.folder)
    await discord.slash("deal")
    assert main(["backup", "copy.db"]) == 0
    await discord.slash("deal")
    assert main(["backup", "copy.db"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert mode(Path("copy.db")) == mode(discord.database) == 0o600
    with closing(Database(Path("copy.db"))) as copy:
        assert len((await copy.run(lambda db: mats.load(db, PLACE))).mat.layout.stock) == 47


async def test_forgetting_a_person_and_then_a_server_while_the_bot_runs(discord, monkeypatch):
    monkeypatch.chdir(discord.folder)
    person, server = 1234567890123456, 876543210987654321
    party = Party(discord, "holdem", Random(1), 20, people=(1, 2, person), server=server)
    await party.look()
    await party.play_until("hand 2")
    await discord.slash("deal", {"private": True}, who=person, server=server)
    await discord.slash("deal", who=person, server=None, channel=30)
    await discord.slash("play", {"game": "draw"}, who=person, server=None, channel=30)

    def traces(number):
        stored = b"".join(path.read_bytes() for path in Path().glob("dealer.db*"))
        return stored.count(str(number).encode()) + stored.count(number.to_bytes(8, "big"))

    assert traces(person)
    assert main(["forget", str(person)]) == 0
    assert not traces(person)
    more = (await party.press(party.message, "More", 1)).message
    hands = (await discord.press(more, "History", server=server)).message
    history = await discord.press(hands, "Files", server=server)
    assert b'"Someone"' in discord.attached(history.message)["holdem.phhs"]
    assert traces(server)
    assert main(["forget", str(server)]) == 0
    assert not traces(server)
    assert "no longer stored" in (await party.press(party.message, "Join", 1)).text


async def test_others_play_on_after_a_person_is_forgotten(club):
    players = "".join(member.mention for member in club.members.values())
    dealt = await club.slash("deal", players=players, private=True)
    await club.start("holdem", club.bo, club.cy)
    forget(club.path, club.ann.id)
    await club.press(club.bo, "More")
    await club.tap(club.bo, "Log")
    assert "Someone" in club.told(club.bo)
    for who in (club.bo, club.cy):
        await who.click(dealt, label="Show all")
    assert len(cards_in(dealt.content)) == 10


async def test_forget_deletes_a_table_that_it_cannot_read(club, monkeypatch):
    await club.start("holdem", club.bo)
    club.sql("""UPDATE tables SET snapshot = replace(snapshot, '"blind":', '"blunt":')""")
    club.expects_errors = True
    monkeypatch.setenv("DEALER_DATABASE", str(club.path))
    assert main(["forget", str(club.ann.id)]) == 0
    assert club.sql("SELECT * FROM tables") == []
