"""What one person can store outside the servers that have added the bot."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.store import decks, file, visits
from bot.store.channel import Channel
from bot.store.decks import mats
from bot.store.decks.mats import MOST_KEPT
from cards.tabletop.mat import Mat
from cards.tabletop.packs import STANDARD

ANN, BO, SERVER = 1, 2, 10


@pytest.fixture
def db(tmp_path):
    with closing(file.connect(tmp_path / "dealer.db")) as db, db:
        db.execute("BEGIN")
        yield db


def use(db, channel, visitor, now):
    mats.save(
        db, Channel(channel, SERVER, True, visitor=visitor), Mat.new(STANDARD, Random(0)), now
    )


def channels(db):
    return {channel for (channel,) in db.execute("SELECT channel FROM decks")}


def test_a_visitor_keeps_the_mats_that_they_used_last(db):
    use(db, 1, None, now=0)
    use(db, 2, BO, now=0)
    use(db, 3, ANN, now=0)
    use(db, 3, None, now=0)  # the server has since added the bot
    anns = range(100, 100 + MOST_KEPT)
    for channel in anns:
        use(db, channel, ANN, now=channel)
    use(db, 100, ANN, now=1000)
    assert channels(db) == {1, 2, 3, *anns}
    use(db, 999, ANN, now=1001)
    assert channels(db) == {1, 2, 3, *anns, 999} - {101}


def test_forgetting_takes_a_visitors_id_off_a_servers_mat(db):
    use(db, 1, ANN, now=0)
    assert sum(decks.forget(db, ANN)) == 1
    assert db.execute("SELECT channel, author FROM decks").fetchall() == [(1, None)]


def test_only_a_visitors_oldest_unplayed_tables_are_deleted(db):
    def open_table(key, visitor, deadline=None):
        db.execute(
            "INSERT INTO tables (id, channel, owner, in_server, can_attach, message, deadline, "
            "changed, drawn, snapshot) VALUES (?, ?, ?, 1, 1, 0, ?, 0, 1, '')",
            (key, key, SERVER, deadline),
        )
        visits.add(db, key, Channel(key, SERVER, True, visitor=visitor))

    open_table(1, None), open_table(2, BO), open_table(3, ANN, deadline=9), open_table(4, ANN)
    db.execute("INSERT INTO hands VALUES (4, 1, '')")
    unplayed = range(10, 15 + visits.MOST_UNPLAYED)
    for key in unplayed:
        open_table(key, ANN)
    open_table(999, ANN, deadline=9)
    kept = {key for (key,) in db.execute("SELECT id FROM tables")}
    assert kept == {1, 2, 3, 4, *unplayed[6:], 999}
    sum(visits.forget(db, ANN))
    assert db.execute("SELECT visitor FROM visits").fetchall() == [(BO,)]


async def test_only_use_outside_the_bots_servers_counts_against_a_person(loopback):
    await loopback.start()
    places = {20: {}, 21: {"server": 77, "installed": False}, 22: {"server": None}}
    for channel, where in places.items():
        await loopback.slash("deal", channel=channel, who=ANN, **where)
    for channel in (20, 22):
        await loopback.slash("play", {"game": "holdem"}, channel=channel, **places[channel])
    with closing(sqlite3.connect(loopback.database)) as db:
        assert dict(db.execute("SELECT channel, author FROM decks")) == {20: None, 21: ANN, 22: ANN}
        visited = "SELECT channel, visitor FROM visits JOIN tables ON id = table_id"
        assert dict(db.execute(visited)) == {22: ANN}
