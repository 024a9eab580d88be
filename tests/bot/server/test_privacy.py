"""/privacy, erasing, and how long records are kept."""

import time
from contextlib import closing
from random import Random

import pytest

from bot.hosting.client import CardDealer
from bot.server.policy import Policy
from bot.server.transactions import retention
from bot.server.transactions.forget import forget
from bot.server.views import privacy
from bot.store import file
from tests.bot.browser import CHROMIUM, playground
from tests.bot.club import labels
from tests.bot.words import english
from tests.loopback import payloads
from tests.loopback.players import Party
from tests.loopback.server import labelled, until
from tests.loopback.slow import start_with_a_ping

PERSON, SERVER = 1234567890123456, 876543210987654321
DAY = 24 * 60 * 60


def traces(discord, number):
    stored = b"".join(path.read_bytes() for path in discord.folder.glob("dealer.db*"))
    return stored.count(str(number).encode()) + stored.count(number.to_bytes(8, "big"))


async def test_forget_me_asks_first_and_running_tables_show_it_at_once(loopback):
    discord = loopback
    await discord.start(
        DEALER_PRIVACY_URL="https://example.org/p", DEALER_CONTACT="a@b.org", DEALER_KEEP_DAYS="90"
    )
    me = {"who": PERSON, "server": SERVER}
    party = Party(discord, "holdem", Random(1), 20, people=(2, 3, PERSON), server=SERVER)
    await party.look()
    for who in (3, PERSON):
        await party.press(party.message, "Join", who)
    await party.start(2)
    await party.press(party.message, "Fold", party.actor)
    await discord.slash("deal", {"private": True}, **me)
    alone = Party(discord, "draw", Random(1), 30, people=(PERSON,), server=None)
    await alone.look()

    page = (await discord.slash("privacy", **me)).message
    assert page["flags"] & payloads.EPHEMERAL
    for words in ("(<https://example.org/p>)", "`a@b.org`", "after 90 days"):
        assert words in page["content"]
    assert [button["label"] for button in payloads.buttons(page)] == ["Forget me"]
    for label in ("Forget me", "No", "Forget me"):
        await discord.press(page, label, **me)
    assert traces(discord, PERSON)
    assert "user1234" in str(party.message)

    assert "You are forgotten" in (await discord.press(page, "Yes, forget me", **me)).text
    assert not traces(discord, PERSON)
    await until(lambda: "user1234" not in str(party.message))
    assert "Someone" in str(party.message)
    await until(lambda: "This table is closed" in alone.text)
    again = await discord.press(page, {"custom_id": "privacy:me:sure"}, **me)
    assert "nothing stored about you" in again.text
    assert "A bug" not in discord.log


async def test_a_manager_erases_the_server_and_its_tables_stop_looking_live(discord):
    manager = {"server": SERVER, "manager": True}
    party = Party(discord, "holdem", Random(1), 20, server=SERVER)
    elsewhere = Party(discord, "holdem", Random(1), 21)
    for each in (party, elsewhere):
        await start_with_a_ping(each)
    await discord.slash("settings", {"timer": 45}, **manager)
    await discord.slash("deal", server=SERVER)
    view = await party.view(1)

    def pings():
        return [m["channel_id"] for m in discord.rest.messages.values() if m.get("pinged")]

    await until(lambda: sorted(pings()) == ["20", "21"])
    page = (await discord.slash("privacy", **manager)).message
    await discord.press(page, "Erase server data", **manager)
    demoted = await discord.press(page, "Yes, erase", server=SERVER)
    assert ("Manage Server" in demoted.text, traces(discord, SERVER) > 0) == (True, True)

    assert "are erased" in (await discord.press(page, "Yes, erase", **manager)).text
    assert not traces(discord, SERVER)
    for message in (party.message, view):
        await until(lambda message=message: "This table is closed" in payloads.text(message))
        assert (payloads.buttons(message), message["attachments"]) == ([], [])
    await until(lambda: pings() == ["21"])
    assert "**user2** wins" in (await elsewhere.press(elsewhere.message, "Fold", 1)).text
    await party.look()
    assert labelled(party.message, "Play now")


@pytest.mark.parametrize(
    ("url", "contact", "line"),
    [
        (None, None, "-# My host has given no policy or contact."),
        (
            "https://example.org/a_b%20c(d)?e=1#f",
            "a_b@example.org",
            "[Privacy policy](<https://example.org/a_b%20c%28d%29?e=1#f>) · "
            "Contact: `a_b@example.org`",
        ),
        (None, "https://example.org/ask", "[Contact the host](<https://example.org/ask>)"),
        (None, "`@everyone` **now**", "Contact: `'@everyone' **now**`"),
    ],
)
def test_the_hosts_links_work_and_the_rest_is_inert(url, contact, line):
    assert english(privacy.summary(url, contact, None, False).text).splitlines()[-1] == line


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_on_a_phone_a_double_tap_cannot_erase(tmp_path):
    with playground(tmp_path, width=390, height=800) as alice:
        alice.type("/privacy")
        for label in ("Forget me", "Erase server data"):
            tapped = alice.buttons(label).last.bounding_box()
            alice.press(label)
            yes = alice.buttons("Yes.*").last.bounding_box()
            left, right = sorted([tapped, yes], key=lambda box: box["x"])
            assert left["x"] + left["width"] <= right["x"]
            alice.press("No")


async def close_a_table(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Fold")
    await club.press(club.ann, "More")
    await club.tap(club.ann, "End", "Yes, end")
    assert club.stored.ending


def counts(club):
    names = ("tables", "hands", "standings")
    return [club.sql(f"SELECT count(*) FROM {name}")[0][0] for name in names]


async def test_old_closed_tables_go_only_if_the_host_says_so(club):
    await close_a_table(club)
    await club.wait(400 * DAY)
    await club.restart()
    assert counts(club) == [1, 1, 2]

    await close_a_table(club)
    await club.env.restart_bot(CardDealer(club.database, policy=Policy(keep_days=1)))
    await club.wait(1)
    assert counts(club) == [1, 1, 2]
    assert "go after 1 day." in (await club.slash("privacy")).content
    await club.wait(DAY - 2 * 3600)
    assert counts(club) == [1, 1, 2]
    await club.start("holdem", club.bo, timer=DAY)
    club.sql("UPDATE tables SET changed = 0 WHERE deadline IS NOT NULL")
    await club.wait(4 * 3600)
    assert counts(club) == [1, 0, 2]
    assert "Fold" in labels(club.table)


async def test_an_idle_deck_goes_and_one_in_use_stays(club):
    await club.slash("deal")
    club.sql("UPDATE decks SET touched = 0")
    club.channel = club.server.create_text_channel("busy")
    await club.slash("deal")
    await club.env.restart_bot(CardDealer(club.database, policy=Policy(keep_days=30)))
    await club.wait(1)
    assert club.sql("SELECT channel FROM decks") == [(club.channel.id,)]


async def test_a_long_table_is_removed_in_small_batches(club):
    await close_a_table(club)
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 250) "
        "INSERT INTO hands SELECT table_id, i, snapshot FROM hands, n"
    )
    left = []
    with closing(file.connect(club.path)) as db:
        while retention.remove_batch(db, time.time() + DAY):
            left.append(counts(club)[:2])
    assert left == [[1, 150], [1, 50], [0, 0]]


async def test_forgetting_somebody_does_not_make_a_closed_table_younger(club):
    await close_a_table(club)
    club.sql("UPDATE tables SET changed = 5")
    assert forget(club.path, club.bo.id)
    assert club.sql("SELECT changed FROM tables") == [(5,)]
