"""/daily through the real bot."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from bot.daily import dealer
from bot.hosting import client
from bot.server.transactions.retention import remove_batch
from bot.store import daily as store
from bot.store.schema import FORMAT
from cards.daily.days import COURSES
from cards.daily.deals import DailyDeal, easy_player
from cards.daily.plays import Play
from tests.bot.club import cards_in, labels, text
from tests.bot.daily.playing import PLAY, begin, play, rush, until_a_day_of, until_midnight
from tests.bot.records.test_leaderboard import ask
from tests.bot.server.test_settings import a_manager
from tests.bot.store.files import saved_as
from tests.loopback import payloads
from tests.loopback.server import until

DAY = 24 * 60 * 60
EASY = easy_player("")


@pytest.fixture(autouse=True)
def always_cribbage(request, monkeypatch):
    """It is the cheapest to play."""
    if "every_game" not in request.fixturenames:
        monkeypatch.setattr("cards.daily.days._ROTATION", (COURSES["cribbage"],))


@pytest.fixture
def every_game():
    """Keeps the usual rotation of games."""


def in_public(club):
    return [m for m in club.seen_by(club.cy) if not m.flags.ephemeral]


async def page(club, who):
    return text(await ask(club, "daily", who))


async def forget(club, who):
    await club.press(who, "Forget me", await ask(club, "privacy", who))
    await club.press(who, "Yes.*", club.seen_by(who)[-1])


async def post_here(club, manager):
    await club.slash("settings", manager)
    await club.choose(manager, "post: in this channel")
    await club.wait(1)


async def test_everybody_gets_the_same_cards_and_is_set_against_par_and_the_leader(club):
    await begin(club, club.ann)
    hands = club.stored.deal.game.hands
    assert not {"Hint", "Undo"} & set(labels(club.view(club.ann)))
    await rush(club)
    assert "**Level with par**" in text(club.view(club.ann))
    assert labels(club.view(club.ann))[:2] == ["Standings", "Share"]

    await club.restart()
    assert re.search("1 person has played", await page(club, club.bo))
    await club.tap(club.bo, PLAY)
    assert club.stored.deal.game.hands == hands
    laid = []

    def badly(table):
        laid.append(table.deal.game.legal(0)[-1])
        return laid[-1]

    await rush(club, badly)
    scores = dict(club.sql("SELECT name, score FROM daily_attempts"))
    front = club.stored.deal.game.front
    assert scores["Ann"] > scores["Bo"] == front[0] - front[1]
    await club.tap(club.bo, "Standings")
    shown = text(club.view(club.bo))
    assert f"{scores['Ann'] - scores['Bo']} points short of par" in shown
    assert re.search(r"2nd of 2 · 🔥 1 day in a row\n1 · \*\*Ann.*\n2 · \*\*Bo.*◂", shown)
    for other in "Par", "Ann":
        told = re.search(rf"unlike \*\*{other}\*\*: hand 1, before the play\n(.*) · {other}", shown)
        assert set(cards_in(told[1])) == set(laid[0].cards)
    assert await page(club, club.bo) == shown
    assert in_public(club) == []


async def test_a_new_release_closes_the_standings_of_a_day_that_has_been_played(club, monkeypatch):
    await play(club, club.ann, EASY)
    await begin(club, club.bo)
    assert "only for your streak" not in await page(club, club.cy)
    monkeypatch.setattr(store, "__version__", "the next")
    await rush(club)
    assert "too late for the standings · 🔥 1 day" in text(club.view(club.bo))
    assert "1st of 1" in await page(club, club.ann)
    assert "only for your streak" in await page(club, club.cy)
    await until_midnight(club)
    await play(club, club.bo)
    assert "1st of 1 · 🔥 2 days" in text(club.view(club.bo))


async def test_a_new_release_replaces_a_deal_that_nobody_has_begun(club, monkeypatch):
    await page(club, club.ann)
    monkeypatch.setattr(store, "__version__", "the next")
    assert "only for your streak" not in await page(club, club.ann)
    await play(club, club.ann)
    assert "1st of 1" in text(club.view(club.ann))
    assert club.sql("SELECT version FROM daily_days") == [("the next",)]


async def test_another_server_has_other_cards(club):
    await begin(club, club.ann)
    seen = [club.stored.deal.game.hands]
    server = club.env.create_guild()
    club.channel, ann = server.create_text_channel("cards"), server.add_member(club.ann.user)
    await begin(club, ann)
    assert club.stored.deal.game.hands not in seen


async def test_old_and_repeated_presses_give_no_help_and_no_second_attempt(club):
    invitation = await ask(club, "daily")
    for _ in range(2):
        await club.press_late(club.ann, PLAY, invitation)
    ((table_id,),) = club.sql("SELECT id FROM tables")
    await club.easy_move(club.ann)
    await club.settle()
    table, turn = club.stored, club.stored.players[0].turn
    for target in (
        f"hint:{table_id}:{turn.decision}",
        f"undo:{table_id}:{turn.moved_in}:{turn.moved_at}",
    ):
        await club.send_id(club.ann, club.view(club.ann), target)
        assert (club.stored.deal, club.stored.players) == (table.deal, table.players)
    await club.slash("daily")
    await club.tap(club.ann, "More", "Leave", "Yes.*")
    assert "gave this deal up" in text(club.view(club.ann))
    for again in "rematch", "rethread", "overflow":
        await club.send_id(club.ann, club.view(club.ann), f"{again}:{table_id}")
    await club.send_id(club.ann, club.view(club.ann), "daily")
    assert club.sql("SELECT id FROM tables") == [(table_id,)]
    assert cards_in(await page(club, club.ann)) == []


async def test_forget_me_gives_no_second_attempt_and_keeps_nothing_past_midnight(club):
    await play(club, club.ann)
    await begin(club, club.bo)
    for who in club.ann, club.bo:
        await forget(club, who)
        assert "had your attempt" in await page(club, who)
        await club.send_id(who, club.view(who), "daily")
    assert club.sql("SELECT * FROM daily_attempts") == club.sql("SELECT * FROM tables") == []
    assert len(club.sql("SELECT * FROM daily_tries")) == 2
    await club.restart()
    await until_midnight(club)
    assert club.sql("SELECT * FROM daily_tries") == []
    await play(club, club.ann)
    assert "1 day in a row" in text(club.view(club.ann))


@pytest.mark.exhaustive
async def test_nothing_tells_of_the_cards_until_the_day_is_over(club):
    await play(club, club.ann)
    ((table_id, day),) = club.sql("SELECT table_id, day FROM daily_attempts")
    over = club.view(club.ann)
    for _ in range(2):
        await club.press_late(club.ann, "Share", over)
    (shared,) = in_public(club)
    assert re.fullmatch(
        r"\*\*Ann\*\* · Level with par · 🔥 1 day in a row\n-# Daily deal · Cribbage · [\w ]+",
        text(shared),
    )
    await club.press(club.bo, PLAY, shared)
    await rush(club, hands=1)
    for target in (
        *(f"daily-standings:{day}", f"daily-share:{day}", f"cards:{table_id}"),
        *(f"log:{table_id}", f"history:{table_id}", f"sharehand:{table_id}:1"),
        *(f"page:{table_id}:0:0:1", f"pasthand:{table_id}:0:new:0:1"),
    ):
        for who in club.bo, club.cy:
            answer = (await club.send_id(who, shared, target)).response
            assert answer.ephemeral
            assert (cards_in(text(answer.message)), answer.attachments) == ([], []), target
    await club.slash("stats", club.cy, player=club.ann)
    assert "no statistics" in club.told(club.cy)
    await club.send_id(club.ann, shared, f"posthand:{table_id}:1:own")
    assert "Others are still playing" in club.told(club.ann)
    assert len(in_public(club)) == 1

    await until_midnight(club)
    assert "2 hands" in text(await ask(club, "stats", club.cy, player=club.ann))
    await club.send_id(club.ann, shared, f"sharehand:{table_id}:1")
    assert "Post here" in labels(club.seen_by(club.ann)[-1])


@pytest.mark.exhaustive
async def test_a_game_left_open_over_midnight_keeps_the_streak_but_misses_the_standings(club):
    await begin(club, club.ann)
    late = club.sql("SELECT id FROM tables")[0][0]
    await begin(club, club.bo)
    await until_midnight(club)
    assert "unfinished" in await page(club, club.ann)
    await club.tap(club.ann, "Finish it first")
    await rush(club, table_id=late)
    assert "too late for the standings · 🔥 1 day" in text(club.view(club.ann))
    await play(club, club.ann)
    assert "1st of 1 · 🔥 2 days" in text(club.view(club.ann))

    await club.send_id(club.bo, club.view(club.bo), "daily")  # which must first warn
    assert "Playing today's gives it up" in text(club.view(club.bo))
    await club.tap(club.bo, PLAY)
    assert len(club.sql("SELECT id FROM tables WHERE deadline IS NOT NULL")) == 1
    await rush(club)
    assert "1st of 2 · 🔥 1 day" in text(club.view(club.bo))


@pytest.mark.exhaustive
async def test_a_new_season_ends_streaks_and_retention_and_erasure_remove_days(club):
    manager = a_manager(club)
    await play(club, club.ann)
    await until_midnight(club)
    await club.send_id(manager, await ask(club, "help", manager), "season:2:sure")
    await play(club, club.ann)
    assert "🔥 1 day" in text(club.view(club.ann))

    ((first_end,),) = club.sql("SELECT min(ends) FROM daily_days")
    while await club.database.run(lambda db: remove_batch(db, first_end + DAY + 1)):
        pass
    assert club.sql("SELECT day FROM daily_attempts") == club.sql("SELECT number FROM daily_days")
    assert len(club.sql("SELECT * FROM daily_days")) == 1
    await post_here(club, manager)
    await club.press(manager, "Erase server data", await ask(club, "privacy", manager))
    await club.press(manager, "Yes.*", club.seen_by(manager)[-1])
    for table in "days", "attempts", "posts":
        assert club.sql(f"SELECT * FROM daily_{table}") == []


@pytest.mark.exhaustive
async def test_the_post_is_silent_names_the_winner_and_stops_after_a_quiet_week(club):
    manager = a_manager(club)
    await play(club, club.ann)
    await until_midnight(club)
    assert in_public(club) == []
    for _ in range(2):
        await post_here(club, manager)
    (post,) = in_public(club)
    assert "🏆 **Ann** won yesterday\n-# Level with par · 1 player" in text(post)
    assert club.env.backend.get_message(club.channel.id, post.id).flags & 1 << 12
    await club.restart()
    await club.wait(9 * DAY)
    assert len(in_public(club)) == 8
    assert club.sql("SELECT * FROM daily_posts") == []


@pytest.mark.exhaustive
async def test_each_regular_has_a_deal_in_stock_that_no_other_day_gets(club, monkeypatch):
    monkeypatch.setattr(client, "Dealer", lambda *given: dealer.Dealer(*given[:-1], True))
    await club.restart()
    await club.wait(600)
    assert len(club.sql("SELECT * FROM daily_stock")) == 2
    await play(club, club.ann)
    stock = club.sql("SELECT deal FROM daily_stock")
    assert len(stock) == 3
    await until_midnight(club)
    await begin(club, club.ann)
    today = club.sql("SELECT deal FROM daily_days ORDER BY number")[-1]
    assert today in stock
    assert today not in club.sql("SELECT deal FROM daily_stock")
    monkeypatch.setattr(store, "__version__", "the next")
    await club.restart()
    await club.wait(600)
    assert club.sql("SELECT version FROM daily_stock") == [("the next",)] * 3


async def test_todays_game_is_the_first_in_stock_soon_after_a_start(club, monkeypatch, every_game):
    monkeypatch.setattr(client, "Dealer", lambda *given: dealer.Dealer(*given[:-1], True))
    monkeypatch.setattr(dealer, "_SPARE", 1)
    monkeypatch.setattr("cards.daily.days._ROTATION", (COURSES["cribbage"], COURSES["gin"]))
    for _ in range(2):
        club.sql("DELETE FROM daily_stock")
        club.sql("DELETE FROM daily_days")
        await club.restart()
        await club.wait(31)
        first = club.sql("SELECT deal FROM daily_stock ORDER BY rowid")[0]
        await club.slash("daily")
        assert club.sql("SELECT deal FROM daily_days") == [first]
        await until_midnight(club)


@pytest.mark.exhaustive
async def test_a_damaged_deal_is_replaced_and_holds_up_no_post(club):
    await post_here(club, a_manager(club))
    await play(club, club.ann)
    club.sql("UPDATE daily_days SET deal = '{'")
    await play(club, club.bo)
    assert re.search("Level with par.*\n.*too late", text(club.view(club.bo)))
    club.sql("UPDATE daily_days SET deal = '{'")
    await until_midnight(club)
    assert len(in_public(club)) == 2


def test_no_table_of_an_earlier_release_is_kept_secret():
    with closing(saved_as("format-3-full.db", FORMAT)) as db:
        assert db.execute("SELECT DISTINCT secret_until FROM attendance").fetchall() == [(0,)]


@pytest.mark.exhaustive
async def test_five_thousand_days_turn_in_small_batches_and_find_no_deal(club):
    due = club.env.now().timestamp() + 60
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 5000) "
        "INSERT INTO daily_posts SELECT i, ?, '', ?, ? FROM n",
        *(club.channel.id, due, due),
    )
    await club.restart()
    await club.wait(due + 4.5 - club.env.now().timestamp())
    assert len(in_public(club)) == 50
    assert club.sql("SELECT count(*), count(deal) FROM daily_days") == [(50, 0)]


@pytest.mark.exhaustive
async def test_presses_and_a_restart_in_mid_hand_get_the_same_replies(club, every_game):
    await until_a_day_of(club, "hearts")
    await play(club, club.ann, EASY)
    wanted = club.stored.deal
    await begin(club, club.bo)
    moves = 0
    while not (table := club.stored).outcome:
        if not table.due.waits_for_people:
            await club.step()
            continue
        await club.make_move(club.bo, EASY(table))
        if (moves := moves + 1) == 3:
            await club.restart()
            await club.slash("daily", club.bo)
    assert club.stored.deal == wanted
    await club.tap(club.bo, "Standings")
    assert "**Ann** made all the same moves" in text(club.view(club.bo))


@pytest.mark.exhaustive
async def test_a_month_of_days(club, every_game):
    """Berlin's clocks go forward in it, and then the server moves to Los Angeles."""
    manager, berlin = a_manager(club), ZoneInfo("Europe/Berlin")
    start = datetime(club.env.now().year + 1, 3, 12, 9, tzinfo=berlin)
    await club.wait(start.timestamp() - club.env.now().timestamp())
    await club.slash("settings", manager, zone="Berlin")
    await post_here(club, manager)
    for number in range(1, 32):
        await play(club, club.ann, EASY)
        assert f"🔥 {number} day" in text(club.view(club.ann))
        if number == 24:
            await club.slash("settings", manager, zone="Los Angeles")
            assert "Next deal" in await page(club, club.ann)
        if number == 10:  # open over midnight
            await begin(club, club.bo)
        if not number % 4:
            await club.restart()
        await until_midnight(club, seconds_after=60)
        if number == 10:
            await rush(club)
        assert len(in_public(club)) == number + 1
        assert "🏆 **Ann** won yesterday" in text(in_public(club)[-1])
    days = club.sql("SELECT ends, deal FROM daily_days ORDER BY number")
    hours = [round((b[0] - a[0]) / 3600) for a, b in pairwise(days)]
    assert sorted(hours) == [23, *[24] * 29, 33]
    games = [re.search(r'"game":"(\w+)"', deal)[1] for _, deal in days[:31]]
    assert games == (games[:5] * 7)[:31]
    assert set(games) == set(COURSES)
    assert len({re.search(r'"seed":"(.*?)"', deal)[1] for _, deal in days[:31]}) > 4
    await until_midnight(club)
    await play(club, club.ann, EASY)
    assert "🔥 1 day" in text(club.view(club.ann))


@pytest.mark.parametrize("where", [{"server": None}, {"installed": False}])
async def test_it_works_in_a_direct_message_and_as_a_user_install(discord, where):
    with closing(sqlite3.connect(discord.database)) as db, db:
        for game in [*COURSES] * 4:  # so that the bot need not search
            store.add_to_stock(db, DailyDeal(game, "a seed", 0, par=Play()))
    view = (await discord.slash("daily", **where)).message
    for label in PLAY, "More", "Leave", "Yes.*":
        await discord.press(view, label, **where)
    await until(lambda: "gave this deal up" in payloads.text(view))
    again = await discord.slash("daily", **where)
    assert (again.private, "gave this deal up" in again.text) == (True, True)
