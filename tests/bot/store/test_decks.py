"""Decks from the first format, strict loading, erasure and retention."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import decks, file
from bot.store.channel import Channel
from bot.store.decks import mats
from cards import parse_cards
from tests.bot.club import cards_in, on_button
from tests.bot.deck.cardroom import deal_to, hand_of, move, stored
from tests.loopback import payloads
from tests.loopback.server import until

OLD = Path(__file__).with_name("saved") / "format-1-full.db"


def old_rows(statement):
    with closing(sqlite3.connect(f"{OLD.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute(statement).fetchall()


def test_old_decks_keep_their_order_and_hide_the_rest(tmp_path):
    with closing(file.connect(Path(shutil.copy(OLD, tmp_path)))) as db:
        for channel, owner, cards in old_rows("SELECT * FROM decks"):
            mat = mats.load(db, Channel(channel, owner, True)).mat
            assert tuple(p.card for p in mat.pack.pieces(mat.layout.stock)) == parse_cards(cards)
            assert mat.layout.discards == ()
        assert decks.remove_idle(db, time.time() - 60, 99) == 0
        assert [decks.remove_idle(db, time.time() + 60, 3) for _ in range(3)] == [3, 2, 0]


async def test_old_rounds_carry_on_with_their_buttons(loopback):
    shutil.copy(OLD, loopback.database)
    await loopback.start()
    rows = old_rows("SELECT round, player, cards, shown FROM holdings WHERE owner = 10")
    for key, player, cards, shown in rows:
        message = (await loopback.slash("deal")).message
        own = await loopback.press(message, {"custom_id": f"peek:{key}"}, who=player)
        if not shown:
            await until(lambda view=own: payloads.pictures(view.message))
            hand = payloads.pictures(own.message)[0]["description"].partition(".")[0]
            assert set(cards_in(hand)) == set(parse_cards(cards))
            await loopback.press(message, {"custom_id": f"show:{key}"}, who=player)
            wanted = set(parse_cards(cards))
            await until(lambda m=message, w=wanted: w <= set(cards_in(payloads.text(m))))
            assert ("** wins: " in payloads.text(message)) == (player == 3)
    assert "A bug" not in loopback.log


@pytest.mark.parametrize(
    "damage",
    [
        lambda mat: mat.pop("picks"),
        lambda mat: mat["layout"].update(extra=1),
        lambda mat: mat["layout"]["stock"].pop(),
    ],
)
async def test_a_damaged_deck_is_reported_and_left(club, damage):
    shown = await club.slash("deck")
    mat = json.loads(club.sql("SELECT snapshot FROM decks")[0][0])
    damage(mat)
    club.sql("UPDATE decks SET snapshot = ?", json.dumps(mat))
    for command in ("deal", "shuffle"):
        assert "left it untouched" in (await club.slash(command)).content
    assert "left it untouched" in (await club.ann.click(shown, label="Flip")).response.content
    assert club.sql("SELECT snapshot FROM decks") == [(json.dumps(mat),)]


async def test_forgetting_a_person_and_then_the_server(club):
    await club.slash("shuffle", club.bo, file=("mine.txt", b"Card"))
    await club.slash("shuffle", club.bo, deck="standard")
    await club.slash("initiative", names=f"{club.bo.mention}, Orc")
    await deal_to(club, club.ann, club.bo)
    for player in (club.ann, club.bo):
        await club.slash("hand", player)
    first, second, third, *_ = hand_of(club, club.bo)
    await move(club, club.bo, [first], "Pass", "Ann")
    await move(club, club.bo, [second], "Play", on_button(third))

    def everything():
        tables = ("decks", "rounds", "fights", "saved_decks")
        return [row for table in tables for row in club.sql(f"SELECT * FROM {table}")]

    assert await club.database.run(lambda db: sum(decks.forget(db, club.bo.id))) == 4
    assert (str(club.bo.id) in str(everything()), '"Bo"' in str(everything())) == (False, False)
    assert [player.name for player in stored(club).layout.holders()] == ["Someone"]
    await club.database.run(lambda db: sum(decks.forget(db, club.server.id)))
    assert everything() == []
