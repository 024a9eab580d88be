"""Where a table's messages are, and that they stay current whatever becomes of them."""

import re
from random import SystemRandom

import discord
import pytest

from bot.deck.services import DeckServices
from bot.hosting.client import CardDealer
from tests.bot.club import alt, cards_in, labels, text

MINUTE = 60


def pings(club):
    return [m.content for m in club.seen_by(club.cy) if "It is your turn" in m.content]


def test_the_bot_shuffles_with_the_systems_randomness(database):
    deck = CardDealer(database).services[DeckServices]
    assert {type(each._rng) for each in (deck.decks, deck.deals, deck.fights)} == {SystemRandom}


async def test_play_brings_the_table_back_and_a_deleted_message_returns(club):
    await club.start("holdem", club.bo)
    first = club.table
    await club.slash("play", club.bo, game="holdem")
    assert (text(club.table), club.table.id > first.id) == (text(first), True)
    assert first.id not in [message.id for message in club.seen_by(club.cy)]
    await club.env.bot.http.delete_message(club.channel.id, club.table.id)
    await club.wait(MINUTE)
    assert "**Bo** wins" in text(club.table)


@pytest.mark.parametrize("chat_first", [True, False])
async def test_a_buried_table_comes_down_with_its_private_views_at_the_next_hand(club, chat_first):
    await club.start("holdem", club.bo)
    first = club.table.id
    await club.press(club.bo, "My cards")
    await club.press(club.ann, "Fold")
    await club.step()
    assert club.table.id == first  # our own messages bury nothing
    if chat_first:
        await club.cy.send(club.channel, "nice hand")
    await club.tap(club.bo, "Fold")
    if not chat_first:
        await club.cy.send(club.channel, "nice hand")
    await club.step()
    chat, table, view = club.seen_by(club.bo)
    assert (chat.content, "hand 3" in text(table), "Hand 3" in text(view)) == (
        "nice hand",
        True,
        True,
    )
    await club.press(club.ann, "Call 10")
    assert "Your turn" in text(club.view(club.bo))


async def test_chat_between_turns_brings_the_table_down_in_the_middle_of_a_hand(club):
    await club.start("holdem", club.bo)
    first = club.table.id
    await club.press(club.bo, "My cards")
    await club.cy.send(club.channel, "go on")
    await club.press(club.ann, "Call 10")
    assert club.table.id == first
    await club.cy.send(club.channel, "raise!")
    await club.tap(club.bo, "Check")
    await club.settle()
    chat, table, view = club.seen_by(club.bo)[-3:]
    assert (chat.content, table.id) == ("raise!", club.table.id)
    assert "hand 1" in text(table)
    assert "Flop" in text(view)


async def test_a_player_is_pinged_once_at_half_time_and_the_ping_is_removed(club):
    await club.start("holdem", club.bo)
    await club.wait(29)
    assert pings(club) == []
    await club.wait(2)
    await club.press(club.cy, "Join")
    await club.wait(20)
    (ping,) = pings(club)
    assert ping.startswith(club.ann.mention)
    posted = [r.json for r in club.env.http_requests if r.path.endswith("/messages")]
    assert [message["allowed_mentions"] for message in posted] == [
        {"parse": [], "users": [club.ann.id]}
    ]
    await club.press(club.ann, "Call 10")
    assert pings(club) == []


@pytest.mark.exhaustive
async def test_a_slow_table_pings_at_once_and_outlives_its_tokens(club):
    await club.start("holdem", club.bo, timer=86_400)
    await club.wait(10 * 60 * MINUTE)
    await club.press(club.ann, "Call 10")
    assert pings(club) == [f"{club.bo.mention} It is your turn at Texas Hold'em."]
    await club.wait(24 * 60 * MINUTE)
    assert "Bo ran out of time" in text(club.table)


async def test_somebody_who_has_just_pressed_is_pinged_only_at_half_time(club):
    await club.start("holdem", club.bo, timer=600)
    assert pings(club) == []
    await club.press(club.ann, "Call 10")
    await club.wait(299)
    assert pings(club) == []
    await club.wait(2)
    assert [ping.split()[0] for ping in pings(club)] == [club.bo.mention]


async def test_of_two_who_move_together_only_the_one_who_is_away_is_pinged(club):
    await club.slash("play", game="cribbage", timer=600)
    await club.press(club.bo, "Join")
    await club.wait(61)
    await club.press(club.ann, "Start")
    assert pings(club) == [f"{club.bo.mention} It is your turn at Cribbage."]


async def test_a_private_view_never_passes_old_cards_off_as_current(club):
    await club.start("holdem", club.bo, timer=3600)
    await club.press(club.bo, "My cards")
    await club.wait(13 * MINUTE)
    await club.tap(club.bo, "Log", "Back")
    await club.wait(13 * MINUTE)
    assert cards_in(alt(club.view(club.bo)))
    await club.wait(1.5 * MINUTE)
    view = club.view(club.bo)
    assert ("stopped updating" in text(view), alt(view), labels(view)) == (True, "", ["My cards"])
    await club.tap(club.bo, "My cards")
    await club.press(club.ann, "Call 10")
    assert "Your turn" in text(club.view(club.bo))


async def test_a_table_is_posted_anew_before_it_is_an_hour_old(club):
    await club.start("holdem", club.bo, timer=86_400)
    first = club.table.id
    await club.wait(30 * MINUTE)
    await club.press(club.ann, "Call 10")
    assert club.table.id == first
    await club.wait(26 * MINUTE)
    await club.press(club.bo, "Check")
    assert "Flop" in text(club.table)
    assert first not in [message.id for message in club.seen_by(club.cy)]


async def test_without_attach_files_a_table_gives_the_full_words(club):
    denied = {club.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    club.channel = club.server.create_text_channel("plain", overwrites=denied)
    await club.start("holdem", club.bo)
    assert "Ann: 990 chips, 2 cards, 10 in front, dealer, to move." in text(club.table)
    await club.press(club.ann, "My cards")
    assert (club.table.attachments, len(cards_in(text(club.view(club.ann))))) == ([], 2)


async def test_nobody_is_timed_out_for_our_downtime(club):
    await club.start("holdem", club.bo)
    club.sql("UPDATE tables SET deadline = deadline - 3600")
    await club.restart()
    await club.wait(MINUTE - 1)
    assert club.actor is club.ann
    await club.wait(1)
    assert "**Bo** wins" in text(club.table)


async def test_a_pause_between_computer_moves_survives_a_restart(club):
    await club.start("holdem", computers=3)
    await club.restart()
    await club.wait(1.1)
    assert len(club.stored.deal.game.log) == 3


async def test_the_clock_stands_still_while_the_gateway_is_down(club):
    await club.start("holdem", club.bo, timer=300)
    await club.wait(200)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_disconnect", 0)
    await club.wait(10 * MINUTE)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_resumed", 0)
    await club.wait(100 + MINUTE - 1)  # it may have been silent for a minute before
    assert club.actor is club.ann
    await club.wait(2)
    assert "**Bo** wins" in text(club.table)


async def start_without_tokens(club):
    """After a restart only the channel's own route reaches the table's message."""
    await club.start("holdem", club.bo)
    await club.restart()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("status", "code", "closes"),
    [(404, 10003, True), (403, 50001, False), (403, 50013, False), (503, 0, False)],
)
async def test_a_table_that_cannot_be_reached_closes_and_stops_trying(club, status, code, closes):
    await start_without_tokens(club)
    club.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await club.wait(MINUTE)
    assert bool(club.stored.ending) == closes
    await club.wait(60 * MINUTE)
    before = len(club.env.http_requests)
    await club.wait(600 * MINUTE)
    assert (bool(club.stored.ending), len(club.env.http_requests)) == (True, before)


async def test_when_edits_are_refused_the_next_press_says_why(club):
    await start_without_tokens(club)
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await club.wait(MINUTE)
    await club.press(club.bo, "My cards")
    assert re.search("will not let me update.*mention me", club.told(club.bo))


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 50013), (500, 0), (429, 30046)])
async def test_the_table_is_shown_after_one_refused_edit(club, status, code):
    await start_without_tokens(club)
    club.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await club.wait(MINUTE + 3)
    assert "**Bo** wins" in text(club.table)


async def test_one_unreadable_table_does_not_stop_the_others(club):
    broken = club.channel
    await club.start("holdem", club.bo)
    club.sql("UPDATE tables SET snapshot = substr(snapshot, 1, 50)")
    club.channel = club.server.create_text_channel("other")
    await club.start("holdem", club.bo)
    club.expects_errors = True
    await club.restart()
    await club.wait(MINUTE)
    assert "**Bo** wins" in text(club.table)
    club.channel = broken
    await club.press(club.ann, "Fold")
    assert "damaged" in club.told(club.ann)
    await club.start("draw", club.bo)
    assert "Five-card draw" in text(club.table)
    assert len(club.sql("SELECT * FROM tables WHERE length(snapshot) = 50")) == 1
