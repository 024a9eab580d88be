import re

import discord
import pytest
from pokerkit import HandHistory

from tests.bot.club import CARD_BUTTON, attached, cards_in, labels

MINUTE = 60


async def test_the_lobby(club):
    await club.slash("play", game="holdem", stack=500, blind=10, timer=90)
    assert labels(club.table) == ["Join", "Leave", "Add computer", "Start", "End"]
    assert "90 seconds a turn · 500 free chips · blinds 5/10" in club.table.content
    for who, label, why in [
        (club.ann, "Start", "takes two"),
        (club.ann, "Join", "already"),
        (club.bo, "Start", "not at"),
    ]:
        await club.press(who, label)
        assert why in club.told(who)
    await club.press(club.bo, "Join")
    await club.press(club.ann, "Leave")
    assert "**Bo** · host" in club.table.content


async def test_a_hand_to_the_showdown_and_the_leaderboard(club):
    await club.start("holdem", club.bo, club.cy)
    message = club.table.id
    assert labels(club.table)[:4] == ["Fold", "Call 20", "Raise", "All in"]
    await club.press(club.ann, "My cards")
    folded = cards_in(club.view(club.ann).content)
    await club.press(club.ann, "Fold")
    while "Fold" in labels(club.table):
        await club.press(club.actor, "Check|Call.*")
    assert club.table.id == message
    assert re.search(
        r"🏆 \*\*\w+\*\* wins the pot of 40 with .*\n-# `.*`: .*(beat|decides)", club.table.content
    )
    assert len(set(cards_in(club.table.content))) == 9
    assert not set(folded) & set(cards_in(club.table.content))
    board = (await club.slash("leaderboard")).content
    assert re.findall(r"([+-]\d+) · (\d) win", board) == [("+20", "1"), ("+0", "0"), ("-20", "0")]

    for who, known in ((club.ann, 3), (club.bo, 2)):
        reply = (await club.press(who, "History")).response
        (history,) = HandHistory.loads_all((await attached(reply))["holdem.phhs"].decode())
        assert reply.ephemeral
        assert sum("dh" in action and "?" not in action for action in history.actions) == known
        assert list(history)[-1].stacks == history.finishing_stacks


async def test_raising_by_a_button_and_by_typing(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Raise")
    assert labels(club.view(club.ann))[:3] == ["Minimum 40", "Pot 60", "Amount…"]
    await club.press(club.ann, "Pot 60", club.view(club.ann))
    assert "Call 40" in labels(club.table)
    await club.press(club.bo, "Raise")
    for typed, why in [
        ("lots", "not a whole number"),
        ("70", "least is 100"),
        ("1,001", "most is 1,000"),
    ]:
        form = await club.press(club.bo, "Amount…", club.view(club.bo))
        await club.bo.submit_modal(form, {"amount": typed})
        assert why in club.told(club.bo)
    form = await club.press(club.bo, "Amount…", club.view(club.bo))
    await club.restart()
    await club.bo.submit_modal(form, {"amount": " 150 "})
    assert "Bo raises to 150" in club.table.content


async def test_an_all_in_shows_the_odds_and_the_loser_rebuys(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "All in")
    await club.press(club.bo, "All in")
    assert re.search(
        r"Odds when all in before the flop: Bo [\d.]+%, Ann [\d.]+%", club.table.content
    )
    await club.press(club.ann, "Next hand")
    assert "Rebuy" in club.told(club.ann)
    await club.press(club.members[club.stored.broke[0].name], "Rebuy")
    await club.press(club.ann, "Next hand")
    assert "hand 2" in club.table.content


async def test_a_press_out_of_turn_or_by_a_spectator_changes_nothing(club):
    await club.start("holdem", club.bo)
    before = club.stored
    for who, label, why in [
        (club.bo, "Fold", "not your turn"),
        (club.bo, "Raise", "not your turn"),
        (club.cy, "Fold", "not at this table"),
        (club.cy, "My cards", "no cards"),
        (club.bo, "End", "host or a moderator"),
    ]:
        await club.press(who, label)
        assert why in club.told(who)
    assert club.stored == before


async def test_a_moderator_ends_the_table_and_bets_go_back(club):
    role = club.server.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = club.server.add_member(club.env.create_user("Mo"), roles=[role])
    await club.start("holdem", club.bo)
    await club.press(club.ann, "All in")
    await club.press(moderator, "End")
    assert "Game over" in club.table.content
    assert club.table.content.count("+0 (1,000 chips)") == 2
    await club.slash("play", game="draw")
    assert "Five-card draw" in club.table.content


async def test_play_brings_the_table_back_and_a_deleted_message_returns(club):
    await club.start("holdem", club.bo)
    first = club.table
    await club.slash("play", club.cy, game="draw")
    assert "already has a table" in club.told(club.cy)
    assert (club.table.content, club.table.id > first.id) == (first.content, True)
    assert first.id not in [message.id for message in club.seen_by(club.cy)]
    await club.env.bot.http.delete_message(club.channel.id, club.table.id)
    await club.env.advance_time(MINUTE)
    assert "Ann folds" in club.table.content


async def test_time_outs_and_the_closing_of_an_abandoned_table(club):
    await club.start("holdem", club.bo)
    await club.env.advance_time(MINUTE - 10)
    await club.press(club.cy, "Join")
    assert "Fold" in labels(club.table)
    await club.env.advance_time(10)
    assert "Ann folds" in club.table.content
    assert "timed out" in club.table.content
    await club.env.advance_time(30 * MINUTE)
    assert "nobody was playing" in club.table.content


async def test_a_slow_table_pings_and_outlives_its_tokens(club):
    await club.start("holdem", club.bo, timer=86_400)
    await club.press(club.bo, "My cards")
    await club.env.advance_time(20 * 60 * MINUTE)
    await club.press(club.ann, "Call 10")
    pings = [m.content for m in club.seen_by(club.cy) if "it is your turn" in m.content]
    assert pings == [f"{club.bo.mention} it is your turn at Texas Hold'em."]
    posted = [
        r.json
        for r in club.env.http_requests
        if r.method == "POST" and r.path.endswith("/messages")
    ]
    assert posted[-1]["allowed_mentions"] == {"parse": [], "users": [club.bo.id]}
    await club.env.advance_time(24 * 60 * MINUTE)
    assert "Bo checks" in club.table.content
    await club.press(club.ann, "End")
    assert not any("it is your turn" in m.content for m in club.seen_by(club.cy))


async def test_nobody_is_timed_out_for_our_downtime(club):
    await club.start("holdem", club.bo)
    club.sql("UPDATE tables SET deadline = deadline - 3600")
    await club.restart()
    await club.env.advance_time(MINUTE - 1)
    assert club.actor is club.ann
    await club.env.advance_time(1)
    assert "Ann folds" in club.table.content


async def test_the_clock_stands_still_while_the_gateway_is_down(club):
    await club.start("holdem", club.bo, timer=300)
    await club.env.advance_time(200)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_disconnect", 0)
    await club.env.advance_time(10 * MINUTE)
    with club.env._bot_scope():
        club.env.bot.dispatch("shard_resumed", 0)
    await club.env.advance_time(100 + MINUTE - 1)  # it may have been silent for a minute before
    assert club.actor is club.ann
    await club.env.advance_time(2)
    assert "Ann folds" in club.table.content


async def test_draw_is_picked_in_private_and_a_computer_keeps_it_off_the_leaderboard(club):
    await club.start("draw", computers=1)
    while "to exchange" not in club.table.content:
        await club.press(club.ann, "Check|Call.*|Next hand")
    await club.press(club.ann, "My cards")
    before = cards_in(club.view(club.ann).content)
    for _ in range(2):
        await club.press(club.ann, CARD_BUTTON, club.view(club.ann))
    await club.press(club.ann, "Exchange 2 cards", club.view(club.ann))
    assert set(before) & set(cards_in(club.view(club.ann).content)) == set(before[2:])
    while "Fold" in labels(club.table):
        await club.press(club.ann, "Check|Call.*")
    for who, own in ((club.ann, True), (club.bo, False)):
        text = (await attached((await club.press(who, "History")).response))["draw.txt"].decode()
        assert "Ann exchanges 2 cards" in text
        assert (f"({before[0].code} {before[1].code})" in text) == own
    assert "No results yet" in (await club.slash("leaderboard")).content


async def test_one_person_can_play_in_a_direct_message(club):
    person = club.env.create_user("Di")
    table = (await person.slash("play", game="holdem")).response
    await person.click(table, label="Add computer")
    await person.click(table, label="Start")
    assert "hand 1" in table.content
    assert "belong to servers" in (await person.slash("leaderboard")).response.content


@pytest.mark.parametrize(
    ("status", "code", "closes"),
    [(404, 10003, True), (403, 50001, False), (403, 50013, False), (503, 0, False)],
)
async def test_a_table_that_cannot_be_reached_closes_and_stops_trying(club, status, code, closes):
    await club.start("holdem", club.bo)
    club.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    before = len(club.env.http_requests)
    await club.env.advance_time(MINUTE)
    assert bool(club.stored.ending) == closes
    await club.env.advance_time(600 * MINUTE)
    assert club.stored.ending
    assert len(club.env.http_requests) - before <= 6


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 50013), (500, 0)])
async def test_the_table_is_shown_after_one_refused_edit(club, status, code):
    await club.start("holdem", club.bo)
    club.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await club.env.advance_time(MINUTE + 10)
    assert "Ann folds" in club.table.content


async def test_a_message_too_old_for_more_edits_is_replaced(club):
    await club.start("holdem", club.bo)
    old = club.table.id
    club.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await club.env.advance_time(MINUTE + 1)
    assert "Ann folds" in club.table.content
    assert old not in [message.id for message in club.seen_by(club.ann)]


async def test_one_unreadable_table_does_not_stop_the_others(club):
    broken = club.channel
    await club.start("holdem", club.bo)
    club.sql("UPDATE tables SET snapshot = substr(snapshot, 1, 50)")
    club.channel = club.server.create_text_channel("other")
    await club.start("holdem", club.bo)
    club.expects_errors = True
    await club.restart()
    await club.env.advance_time(MINUTE)
    assert "Ann folds" in club.table.content
    club.channel = broken
    await club.press(club.ann, "Fold")
    assert "damaged" in club.told(club.ann)
    await club.start("draw", club.bo)
    assert "Five-card draw" in club.table.content


async def test_the_history_is_there_in_a_later_hand_and_after_ending_in_one(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Fold")
    await club.press(club.ann, "Next hand")
    assert "History" in labels(club.table)
    await club.press(club.ann, "End")
    assert "1 finished hand" in (await club.press(club.bo, "History")).response.content
