"""Every message of every game, at every size: nothing leaks, and all fits Discord's limits."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.views import tables as views
from bot.views.pictures import hands
from bot.views.reply import length
from bot.views.tables.crib_words import skunk
from bot.views.tables.scene import Scene
from cards import Deck
from tests.bot.club import cards_in
from tests.cards.tables.seating import RNG, act, lobby
from tests.cards.tables.test_every_game import SIZES, evening, may_see

TABLE_ID = 2**63 - 1


def check(reply, allowed):
    buttons = [button for row in reply.rows for button in row]
    shown = " ".join(
        [reply.text, reply.picture.alt if reply.picture else "", *(b.label for b in buttons)]
    )
    in_ids = re.findall("[2-9TJQKA][SDHC]", " ".join(button.id for button in buttons))
    assert {card.code for card in cards_in(shown)} | set(in_ids) <= allowed
    assert length(reply.text) <= 2000
    assert len(reply.rows) <= 5
    assert all(len(row) <= 5 for row in reply.rows)
    assert len({button.id for button in buttons}) == len(buttons)
    assert all(len(button.id) <= 100 and len(button.label) <= 80 for button in buttons)


def with_long_names(table):
    return replace(table, players=tuple(replace(p, name="*🃏" * 10) for p in table.players))


@pytest.mark.parametrize(("name", "size"), SIZES)
def test_no_message_shows_a_card_that_its_audience_may_not_see(name, size):
    for step, table in enumerate(map(with_long_names, evening(name, size, size, hands=2))):
        if step % 3 and table.in_play and (step > 60 or size > 4):
            continue
        for who in (None, 1 + step % size):
            dealt = [hand for hand in (table.hand, table.previous) if hand]
            allowed = set().union(*(may_see(h.game, h.seat_of(table.place_of(who))) for h in dealt))
            scene = Scene.of(TABLE_ID, table, 1e9, who)
            reply = views.private(scene) if who else views.public(scene)
            assert reply.private == bool(who)
            check(reply, allowed)


def test_nine_all_ins_with_eight_pots_fit_one_message():
    table = lobby("holdem", 9)
    players = (replace(p, chips=100 * p.id) for p in table.players)
    table = replace(table, players=tuple(players)).deal(1, 1, RNG)
    while table.in_play:
        raises = table.hand.game.betting.raises
        table = act(table, "raise", raises[-1]) if raises else act(table, "call")
    reply = views.public(Scene.of(TABLE_ID, with_long_names(table), 1e9))
    assert reply.text.count("🏆") == 8
    assert "the main pot of 900" in reply.text
    assert "the 7th side pot of 200" in reply.text
    check(reply, may_see(table.hand.game, None))


def test_the_lobby_names_partners_only_where_there_are_any():
    def text(game, size):
        return views.public(Scene.of(TABLE_ID, lobby(game, size), 1e9)).text

    assert "Seats 1 and 3 against 2 and 4." in text("cribbage", 4)
    assert "against" not in text("cribbage", 3) + text("holdem", 4)


def test_skunks():
    assert list(map(skunk, (60, 61, 90, 91))) == ["double skunked", "skunked", "skunked", None]


def test_every_card_has_a_picture_of_its_own():
    card = Deck().cards[0]
    pictures = {hands.draw([[card]]) for card in (*Deck(), None)} | {hands.draw([[card]], [[card]])}
    assert len(pictures) == 54
    assert {Image.open(io.BytesIO(png)).mode for png in pictures} == {"P"}
