"""An erasure goes in batches, so it may be interrupted, and people may play between them."""

import asyncio
import signal
import sqlite3
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from bot.hosting.client import CardDealer
from bot.server.transactions import forget as forgetting
from bot.server.transactions.forget import Eraser, forget
from bot.store import batches, erasures, file
from bot.store import tables as table_store
from bot.store.channel import Channel
from bot.store.tables import StoredTable
from bot.tables import transactions
from cards.person import Person
from cards.tables import invitations, seats
from tests.bot.archive import store_format_1, store_tables
from tests.bot.events.evening import Evening
from tests.bot.server.test_privacy import PERSON, SERVER, traces
from tests.cards.tables.seating import lobby, person
from tests.loopback.server import until
from tests.seeded import RNG

GUEST = Person(PERSON, "Guest")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "dealer.db"


@pytest.fixture
def stepwise(monkeypatch):
    """Each batch is a single step, and the clock stands still."""
    monkeypatch.setattr(forgetting, "BATCH_SECONDS", 0)
    monkeypatch.setattr(forgetting, "_REST_SECONDS", 0)
    monkeypatch.setattr(forgetting.time, "time", lambda: 5.0)


def open_table(db, number, table, server=SERVER):
    channel = Channel(number, server, in_server=True)
    new = StoredTable(
        id=number, channel=channel, can_attach=True, deadline=None, changed=0, table=table
    )
    transactions.open_table(db, new, None)


def finish(db, who):
    """As a bot does that has just started."""
    eraser = Eraser(who)
    while not eraser.next_batch(db).last:
        pass


def count(path, rows):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


@pytest.mark.parametrize("who", [PERSON, SERVER])
def test_stopping_after_any_step_ends_in_the_same_records(who, path, stepwise):
    store_tables(path, 2, guest=PERSON, server=SERVER, hands=150)
    store_tables(path, 1, guest=3, server=7)
    with closing(file.connect(path)) as db:
        open_table(db, 10, seats.join(lobby("draw", 2), GUEST, RNG).deal_next(1, 1, RNG))
        erasures.add(db, who)
        endings, steps, last = set(), 0, False
        while not last:
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA foreign_keys = ON")
                eraser, steps = Eraser(who), steps + 1
                last = any(eraser.next_batch(copy).last for _ in range(steps))
                finish(copy, who)
                endings.add("\n".join(copy.iterdump()))
    (ending,) = endings
    assert (steps > 5, str(who) in ending, "Player 1" in ending) == (True, False, True)


def test_no_step_deletes_more_than_a_few_rows(path, stepwise):
    store_tables(path, 2, guest=PERSON, server=SERVER, hands=1000)
    with closing(file.connect(path)) as db, db:
        db.execute("BEGIN")
        db.executemany("INSERT INTO openings VALUES (1, ?, '')", [(n,) for n in range(2, 500)])
        db.executemany(
            "INSERT INTO standings VALUES (?, 1, ?, 'holdem', 'A', 0, 0, 0)",
            [(SERVER, n) for n in range(10, 500)],
        )
        erasures.add(db, SERVER)
        eraser, last = Eraser(SERVER), False
        while not last:
            before, last = db.total_changes, eraser.next_batch(db).last
            assert db.total_changes - before <= batches.ROWS + 1
    assert [count(path, rows) for rows in ("hands", "openings", "standings")] == [0, 0, 0]


def test_games_begun_during_an_erasure_go_on_but_a_rematch_brings_no_name_back(path, stepwise):
    store_tables(path, 3, guest=PERSON, server=SERVER)
    with closing(file.connect(path)) as db:
        open_table(db, 4, lobby("holdem", 2))
        erasures.add(db, PERSON)
        eraser = Eraser(PERSON)
        while not erasures.load(db, PERSON).parts_done:
            eraser.next_batch(db)
        transactions.act(db, 4, lambda table: seats.join(table, GUEST, RNG), 0)
        open_table(db, 5, seats.join(lobby("holdem", 2), GUEST, RNG))
        open_table(db, 6, invitations.rematch(table_store.load(db, 3).table, person(1), RNG))
        assert table_store.may_name(db, 6, PERSON)
        finish(db, PERSON)
        assert [n for n in range(1, 7) if table_store.may_name(db, n, PERSON)] == [4, 5]


def test_a_table_opened_while_its_server_is_erased_is_kept(path, stepwise):
    store_tables(path, 3, guest=PERSON, server=SERVER)
    with closing(file.connect(path)) as db:
        erasures.add(db, SERVER)
        open_table(db, 4, lobby("holdem", 2))
        finish(db, SERVER)
        assert db.execute("SELECT id FROM tables").fetchall() == [(4,)]


def test_an_interrupted_command_is_finished_by_running_it_again(path, stepwise, monkeypatch):
    def interrupt(_):
        if count(path, "tables WHERE snapshot LIKE '%Someone%'") == 2:
            raise KeyboardInterrupt

    store_tables(path, 5, guest=PERSON, server=SERVER)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(forgetting, "time", Mock(wraps=time, sleep=interrupt))
        forget(path, PERSON)
    assert count(path, "erasures") == 1
    assert forget(path, PERSON) == 3
    assert str(PERSON).encode() not in path.read_bytes()


def test_an_erasure_that_another_process_has_finished_takes_nothing_more(path, stepwise):
    store_tables(path, 1, guest=PERSON, server=SERVER)
    with closing(file.connect(path)) as db:
        erasures.add(db, PERSON)
        slower = Eraser(PERSON)
        slower.next_batch(db)
        finish(db, PERSON)
        store_tables(path, 1, guest=PERSON, server=SERVER)
        while not slower.next_batch(db).last:
            pass
    assert count(path, f"standings WHERE player = {PERSON}") == 1


@pytest.mark.parametrize("subject", ["person", "server"])
async def test_those_being_erased_must_wait_so_that_no_new_play_is_lost(club, subject):
    lobby_message = await club.slash("play", club.bo, game="holdem")
    who = club.ann.id if subject == "person" else club.server.id
    for attempt in (
        lambda: club.ann.click(lobby_message, label="Join"),
        lambda: club.slash("deal", private=True),
    ):
        # As an interrupted `card-dealer forget` leaves it, unknown to the running bot.
        club.sql("INSERT INTO erasures VALUES (?, 0, 0)", who)
        await attempt()
        assert "I am erasing" in club.told(club.ann)
        await club.settle()
        assert (count(club.path, "erasures"), count(club.path, "decks")) == (0, 0)
    assert [player.name for player in club.stored.players] == ["Bo"]
    await club.slash("deal", private=True)
    assert count(club.path, "decks") == 1


async def test_a_suggestion_is_not_answered_with_a_message_during_an_erasure(club):
    club.sql("INSERT INTO erasures VALUES (?, 0, 0)", club.ann.id)
    assert not await club.ann.autocomplete(club.channel, "play", "game", "he")
    assert not club.seen_by(club.ann)


async def test_others_need_not_wait_for_somebody_to_be_forgotten(club):
    club.sql("INSERT INTO erasures VALUES (?, 0, 0)", club.ann.id)
    await club.slash("deal", club.bo)
    assert count(club.path, "decks") == 1


async def test_damaged_records_are_deleted_if_they_name_the_person_and_only_then(club):
    await Evening(club).plan("gin", people=2)
    await club.start("holdem", club.bo)
    await club.slash("deal", players=club.ann.mention + club.bo.mention, private=True)
    await club.slash("initiative", names=f"{club.ann.mention}, Orc")
    kinds = ("events", "tables", "decks", "rounds", "fights")
    for kind in kinds:
        club.sql(f"UPDATE {kind} SET snapshot = 'damaged' || snapshot")
    for other in (club.cy.id, club.ann.id // 10):
        forget(club.path, other)
    assert [count(club.path, kind) for kind in kinds] == [1] * len(kinds)

    club.expects_errors = True
    page = await club.slash("privacy")
    for label in ("Forget me", "Yes, forget me"):
        await club.ann.click(page, label=label)
    assert "You are forgotten" in page.content
    assert [count(club.path, kind) for kind in kinds] == [0] * len(kinds)
    assert str(club.ann.id).encode() not in club.path.read_bytes()


async def test_a_double_tap_starts_one_erasure(database):
    store_tables(database.path, 3, guest=PERSON, server=SERVER)
    running = CardDealer(database)._erasures
    first, second = await asyncio.gather(running.begin(PERSON), running.begin(PERSON))
    assert first is second
    assert await first == 3 + 3 + 1  # tables, attendance and a standing


async def test_an_erasure_held_up_by_a_full_disk_says_so_and_then_finishes(club, monkeypatch):
    save, faults = table_store.save, [sqlite3.OperationalError("database or disk is full")]

    def failing(db, stored):
        if stored.id == 2 and faults:
            raise faults.pop()
        save(db, stored)

    store_tables(club.path, 3, guest=club.ann.id, server=SERVER)
    monkeypatch.setattr(table_store, "save", failing)
    club.expects_errors = True
    page = await club.slash("privacy")
    for label in ("Forget me", "Yes, forget me"):
        await club.ann.click(page, label=label)
    await club.wait(2)
    assert ("Erasing…" in page.content, page.components) == (True, [])
    await club.wait(5)
    assert "You are forgotten" in page.content
    assert count(club.path, "tables WHERE snapshot LIKE '%Guest%'") == 0


def test_an_upgraded_rematch_names_each_guest_as_at_their_latest_table_in_its_channel(path):
    store_format_1(path, 40)
    with closing(sqlite3.connect(path)) as db, db:
        rename = "UPDATE tables SET snapshot = replace(snapshot, ?, ?) WHERE id = ?"
        db.executemany(rename, [("user2", "Earlier", 18), ("user2", "Latest", 20)])
        db.execute(rename, ('"invited":[1,2]', '"invited":[2,9]', 39))
    with closing(file.connect(path)) as db:
        names = [[guest.name for guest in table_store.load(db, n).table.invited] for n in (19, 39)]
    assert names == [["user1", "Latest"], ["user2", "Someone"]]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
async def test_the_next_start_finishes_an_erasure(loopback, stop):
    discord, me = loopback, {"who": PERSON, "server": SERVER}
    naming = "tables WHERE snapshot LIKE '%Guest%'"
    store_tables(discord.database, 2000, guest=PERSON, server=SERVER)
    await discord.start()
    page = (await discord.slash("privacy", **me)).message
    await discord.press(page, "Forget me", **me)
    await discord.press(page, "Yes, forget me", wait=False, **me)
    await until(lambda: not count(discord.database, f"{naming} AND id = 1"))
    await discord.stop(stop)
    assert 0 < count(discord.database, naming) < 2000
    assert "A bug" not in discord.log

    await discord.start()
    await until(lambda: not count(discord.database, "erasures"), 30)
    assert await discord.stop() == 0
    assert not traces(discord, PERSON)
    assert count(discord.database, "tables WHERE snapshot LIKE '%Someone%'") == 2000
    assert "A bug" not in discord.log
