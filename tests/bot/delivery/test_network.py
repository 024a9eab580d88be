"""Delivery over a network with latency, a slow uplink and rate limits.

These assert on the order of events and on what reaches the server, not on how long anything takes:
the `delivery` benchmark has the times.
"""

import asyncio
import re
import signal
from random import Random

import pytest

from tests.loopback import payloads
from tests.loopback.network import Network
from tests.loopback.players import CARD, Party
from tests.loopback.rest import Fault
from tests.loopback.server import labelled, until
from tests.loopback.slow import start_with_a_ping

STUCK = 600  # seconds: longer than any test


@pytest.fixture
async def party(discord):
    party = Party(discord, "holdem", Random(1), 20)
    await party.look(timer=300)
    await party.play_until("▶")
    discord.rest.network = Network(latency=(0.08, 0.3), rate_limits=True)
    return party


async def test_a_move_is_shown_while_a_spectators_taps_are_all_stuck(discord, party):
    view = await party.view(1)
    for _ in range(8):
        tap = await discord.press(party.message, "My cards", who=9, wait=False)
        discord.rest.faults.append(Fault(tap.payload["token"], delay=STUCK))
        await asyncio.sleep(0.25)
    await party.press(view, "Call 10", 1)
    await until(lambda: party.actor == 2)


async def test_history_is_bounded_and_delays_no_deal(discord, party):
    await party.press(party.message, "Fold", 1)
    copies = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 2000)"
    copy = "SELECT table_id, -i, snapshot FROM hands, n"
    discord.sql(f"INSERT INTO hands {copies} {copy}")
    more = (await party.press(party.message, "More", 1)).message
    hands = (await discord.press(more, "History")).message
    presses = [await discord.press(hands, "Files", wait=False) for _ in range(5)]
    discord.rest.faults.append(Fault(f"webhooks.*{presses[0].payload['token']}", delay=STUCK))
    await until(lambda: all(press.message for press in presses[1:]))
    assert all("busy with your last" in press.text for press in presses[1:])
    assert "47 cards left" in (await discord.slash("deal")).text
    assert not presses[0].message


async def test_a_large_private_reply_is_acknowledged_before_it_is_uploaded(discord, party):
    await party.press(party.message, "Fold", 1)
    copies = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 500)"
    discord.sql(f"INSERT INTO hands {copies} SELECT table_id, -i, snapshot FROM hands, n")
    more = (await party.press(party.message, "More", 1)).message
    hands = (await discord.press(more, "History")).message
    discord.rest.network = Network(uplink=300_000)  # so that the file takes over three seconds
    reply = await discord.press(hands, "Files")
    assert len(discord.attached(reply.message)["holdem.phhs"]) * 8 > 3 * 300_000
    assert (reply.callback["type"], reply.private, discord.rest.late) == (6, True, 0)


async def test_an_hour_old_message_is_replaced_rather_than_rationed(discord, party):
    await discord.stop()
    old = discord.rest.messages.pop(party.message["id"])
    old["id"] = payloads.snowflake(seconds_ago=3700)
    discord.rest.messages[old["id"]] = old
    discord.sql("UPDATE tables SET message = ?", int(old["id"]))
    await discord.start()
    edit = f"PATCH /api/v10/channels/20/messages/{old['id']}"
    await until(lambda: edit in discord.rest.requests)
    public = [m for m in discord.rest.messages.values() if not m["flags"] & payloads.EPHEMERAL]
    assert public == [old]  # a restart alone posts nothing
    await party.press(old, "Call 10", 1)
    await until(lambda: old["id"] not in discord.rest.messages)
    assert party.message["flags"] & payloads.SILENT
    await party.play_until("flop|wins")
    assert discord.rest.requests.count(edit) == 1


async def test_a_private_view_catches_up_after_a_slow_502_and_holds_up_nothing(discord, party):
    view = await party.view(2)
    fault = Fault(f"PATCH .*{party.opened[2].payload['token']}", 502, delay=2.5)
    discord.rest.faults.append(fault)
    await party.press(party.message, "Call 10", 1)
    await until(lambda: party.actor == 2)
    await until(lambda: "Your turn" in payloads.text(view))
    assert not fault.times


async def test_a_game_that_ended_just_before_a_kill_is_redrawn(discord, party):
    await party.press(party.message, "Fold", 1)
    more = (await party.press(party.message, "More", 1)).message
    await party.press(more, "End", 1)
    await until(lambda: labelled(more, "Yes, end"))
    discord.rest.faults.append(fault := Fault("PATCH", delay=STUCK, times=9))
    await party.press(more, "Yes, end", 1)
    await until(lambda: discord.sql("SELECT deadline FROM tables") == [(None,)])
    await discord.stop(signal.SIGKILL)
    assert "Game over" not in party.text
    fault.times = 0
    await discord.start()
    await until(lambda: "Game over" in party.text)
    await until(lambda: discord.sql("SELECT drawn FROM tables") == [(1,)])


async def test_a_double_press_makes_one_move(discord, party):
    old = dict(party.message)
    await asyncio.gather(*(party.press(old, "Call 10", 1) for _ in range(2)))
    await until(lambda: party.actor == 2)
    assert party.text.count("calls") == 1


async def test_every_edit_carries_its_picture(discord):
    party = Party(discord, "holdem", Random(1), 20, people=(1, 2, 3))
    await party.look()
    await party.play_until("▶")
    views = [await party.view(who) for who in party.people]
    before = discord.rest.uploads
    await party.press(views[0], "Call 20", 1)
    await until(lambda: all("user1 calls" in payloads.text(m) for m in (party.message, *views[1:])))
    assert discord.rest.uploads - before == 4
    assert all(view["attachments"] for view in views)


@pytest.mark.parametrize("code", [50035, 400001])
async def test_a_table_goes_on_in_words_when_discord_refuses_its_picture(discord, party, code):
    discord.rest.faults.append(Fault("POST .*/callback", 400, code))
    await party.press(party.message, "Call 10", 1)
    await until(lambda: "user1: 980 chips, 2 cards, 20 in front" in party.text)
    assert not payloads.pictures(party.message)


async def test_a_ping_outlasts_a_restart_and_is_removed_at_the_move(discord):
    def pinged():
        return [m["pinged"] for m in discord.rest.messages.values() if m.get("pinged")]

    party = Party(discord, "holdem", Random(1), 20)
    await start_with_a_ping(party)
    await until(lambda: discord.sql("SELECT * FROM pings"))
    assert (await discord.stop(), pinged()) == (0, [[1]])
    await discord.start()
    await party.press(party.message, "Call 10", 1)
    await until(lambda: pinged() == [[2]])


async def test_private_views_say_so_when_the_bot_stops(discord, party):
    view = await party.view(1)
    assert await discord.stop() == 0
    assert ("stopped updating" in payloads.text(view), view["attachments"]) == (True, [])


async def test_requests_flow_again_after_a_global_429_that_we_gave_up_on(discord):
    discord.guilds.kinds[21] = payloads.PRIVATE_THREAD  # which we ask about, for a second at most
    discord.guilds.mentioned_in.add(21)
    discord.rest.network.block(4)
    party = Party(discord, "holdem", Random(1), 21)
    await start_with_a_ping(party)
    await until(lambda: any(note.pinged for note in discord.rest.notifications), 10)
    assert discord.rest.network.refusals == 1  # nothing was sent during the wait


async def two_hands(discord):
    await discord.slash("deal", {"players": "<@1> <@2>", "private": True, "cards": 7})
    await asyncio.sleep(1)  # a hand that opens before the mat has settled is sent again below it
    return {who: (await discord.slash("hand", who=who)).message for who in (1, 2)}


async def test_a_tap_on_a_view_that_was_just_replaced_leaves_one_that_is_kept_current(discord):
    hands = await two_hands(discord)
    newer = (await discord.slash("hand")).message
    await until(lambda: hands[1]["id"] not in discord.rest.messages)
    tap = await discord.press(hands[1], "Draw", in_flight=True, wait=False)
    view = await until(lambda: tap.message, 3)
    await until(lambda: newer["id"] not in discord.rest.messages, 3)
    await discord.press(hands[2], "Draw", who=2)
    await until(lambda: "Deck: 36" in str(discord.rest.messages[view["id"]]), 5)


@pytest.mark.parametrize("tapped", [0, 1], ids=["the old message", "the new one"])
async def test_a_tap_on_a_view_that_is_moving_down_leaves_one_that_is_kept_current(discord, tapped):
    def views():
        own = re.escape(labelled(hands[1], CARD)[0]["label"])
        return [m for m in discord.rest.messages.values() if labelled(m, own)]

    hands = await two_hands(discord)
    discord.rest.faults.append(Fault("DELETE .*webhooks", delay=0.8, times=2))
    for left in 37, 36:  # a mat that is buried twice comes down, and the hands follow it
        discord.chat(20)
        await discord.press(hands[2], "Draw", who=2)
        await until(lambda left=left: f"{left} cards left" in str(discord.rest.screens["20"]), 8)
    await until(lambda: len(views()) == 2, 5)
    await discord.press(views()[tapped], "Draw", wait=False)
    await asyncio.sleep(1.5)
    await discord.slash("draw", who=2)
    await until(lambda: ["Deck: 34" in str(view) for view in views()] == [True], 5)


def use_up_the_ration(discord, **network):
    discord.rest.network = network = Network(tokens_rationed=True, **network)
    for _ in range(30):
        network.ration("PATCH", ["webhooks", "1000", payloads.snowflake()], "20")
    return network


async def test_taps_in_quick_succession_are_shown_while_tokens_are_out_of_their_ration(discord):
    hands = await two_hands(discord)
    use_up_the_ration(discord, latency=(0.2, 0.2))
    for card in labelled(hands[1], CARD)[:3]:  # each comes while the last is being answered
        await discord.press(hands[1], card, wait=False)
        await asyncio.sleep(0.05)
    await until(lambda: sum(b["style"] == 1 for b in labelled(hands[1], f".*{CARD}")) == 3, 5)


@pytest.mark.parametrize("pause", [0, 1.2])  # for which the other's hand waits to be edited
async def test_every_tap_is_shown_while_tokens_are_out_of_their_ration(discord, pause):
    hands = await two_hands(discord)
    network = use_up_the_ration(discord)
    for who, left in (1, 37), (2, 36), (1, 35), (2, 34):
        tap = await discord.press(hands[who], "Draw", who=who, wait=False)
        await until(lambda tap=tap: tap.callback)
        # Only the answer to a tap is not rationed, so that must be what shows the move.
        assert (tap.callback["type"], f"Deck: {left}" in str(hands[who])) == (7, True)
        await asyncio.sleep(0.1 + pause)
    await until(lambda: "34 cards left" in str(discord.rest.screens["20"]), 8)
    assert (network.refusals > 0, discord.rest.late) == (True, 0)


async def test_a_hand_catches_up_when_the_ration_is_renewed(discord):
    hands = await two_hands(discord)
    discord.rest.network = network = Network(tokens_rationed=True, minute=12)
    for _ in range(25):
        await discord.press(hands[1], "Draw")
        await asyncio.sleep(0.2)
    await until(lambda: all("Deck: 13" in str(hand) for hand in hands.values()), 45)
    assert (network.refusals > 0, discord.rest.late) == (True, 0)


async def test_a_table_catches_up_after_a_global_429_that_outlasts_its_edit(discord, party):
    view = await party.view(1)
    # With no token to edit through, the edit is the bot's own, which the global limit holds.
    discord.rest.faults.append(Fault("PATCH .*/webhooks/", 401, 50027, times=9))
    discord.rest.network.block(12)
    await party.press(view, "Call 10", 1)
    await until(lambda: party.actor == 2, 30)
    assert discord.rest.network.refusals == 1
