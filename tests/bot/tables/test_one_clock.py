"""Breaks, terms and pings, as players meet them."""

import pytest

from bot.store.ping_limit import MOST_PINGS_TO_ONE
from cards.tables.clock import DAY, HOUR, MINUTE
from cards.tables.outcome import Ending
from cards.words import duration
from tests.bot.club import labels, raw, text
from tests.bot.tables.test_challenge import at, invitations
from tests.bot.tables.test_monkey import forget
from tests.bot.tables.test_slow import Posts


@pytest.fixture(autouse=True)
def _note_alive_seldom(monkeypatch):
    monkeypatch.setattr("bot.tables.running._ALIVE_SECONDS", 6 * HOUR)


async def take_break(club, who, length):
    await club.press(who, "More")
    await club.choose(who, f"for {length}")


async def test_a_rival_cannot_turn_a_break_into_a_win(club):
    await club.start("holdem", club.bo)
    await club.wait(20)
    await take_break(club, club.ann, "5 minutes")
    await club.press(club.bo, "My cards")
    assert "Clocks are stopped." in text(club.table)
    await club.tap(club.bo, "I'm here")
    assert "⏸ The clock of Ann restarts <t:" in text(club.table)
    await club.wait(5 * MINUTE + 39)
    assert (club.actor, "break" in text(club.table)) == (club.ann, False)
    await club.wait(2)
    assert "**Bo** wins" in text(club.table)


async def test_a_second_pick_or_a_stranger_adds_no_break_and_agreeing_makes_it_free(club):
    await club.start("holdem", club.bo)
    ((table_id,),) = club.sql("SELECT id FROM tables")
    await take_break(club, club.ann, "2 minutes")
    before = club.stored
    for who, target in [
        (club.ann, "break:{}:120"),
        (club.cy, "break:{}:120"),
        (club.cy, "agree:{}"),
    ]:
        await club.send_id(who, club.table, target.format(table_id))
        assert ("⚠️" in club.told(who), club.stored) == (True, before)
    await club.press(club.bo, "More")
    page = club.view(club.bo)
    for _ in range(2):
        await club.press_late(club.bo, "Make the break free", page)
    await club.wait(2 * MINUTE + 1)
    await club.press(club.ann, "More")
    assert "Take a break (10 minutes left)" in str(raw(club.view(club.ann)))


async def test_calling_a_game_off_takes_everybody_and_can_be_taken_back(club):
    await club.start("gin", club.bo)
    await club.tap(club.ann, "More", "Call it off", "Yes, offer")
    assert "Ann offers to call the game off" in text(club.table)
    ((table_id,),) = club.sql("SELECT id FROM tables")
    await club.send_id(club.cy, club.table, f"offer:{table_id}:1:sure")
    await club.tap(club.ann, "More", "Play on")
    await club.press(club.bo, "More")
    await club.tap(club.bo, "Call it off", "Yes, offer")
    assert not club.stored.ending
    await club.tap(club.ann, "More", "Call it off", "Yes, end")
    assert (club.stored.ending, club.sql("SELECT * FROM standings")) == (Ending.AGREED, [])


async def test_a_change_of_terms_asks_again_and_an_old_join_agrees_to_nothing(club):
    await club.slash("play", game="gin", pace="by the day")
    lobby = club.table
    await club.press(club.bo, "Join")
    await club.wait(3 * HOUR)
    await club.choose(club.ann, "Quick", club.table)
    (ping,) = (each for each in club.seen_by(club.bo) if "have changed" in each.content)
    assert (
        [who.id for who in ping.mentions],
        f"{duration(club.stored.clock.pace)} a turn" in ping.content,
    ) == (
        [club.bo.id],
        True,
    )
    await club.press(club.ann, "Start")
    assert "without **Bo**" in text(club.view(club.ann))
    (join,) = (each for each in str(raw(lobby)).split("'") if each.startswith("join:"))
    await club.send_id(club.bo, ping, join)
    assert "have changed since you saw them" in club.told(club.bo)
    await club.press(club.bo, "Join", ping)
    await club.press(club.ann, "Start")
    assert [player.name for player in club.stored.players] == ["Ann", "Bo"]
    assert labels(next(each for each in club.seen_by(club.bo) if each.id == ping.id)) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("what", ["accepted", "declined", "changed", "closed", "started"])
async def test_an_invitation_loses_its_buttons_when_they_can_no_longer_work(club, what, restart):
    await club.slash("play", game="gin", players=at(club.bo), pace="relaxed")
    await (club.restart() if restart else club.press(club.cy, "Rules"))
    (ping,) = invitations(club)
    assert ("15 minutes a turn" in ping.content, labels(ping)) == (True, ["Join", "Decline"])
    if what in ("accepted", "declined"):
        await club.press(club.bo, "Join" if what == "accepted" else "Decline", ping)
    elif what == "changed":
        await club.choose(club.ann, "Quick", club.table)
    elif what == "closed":
        await club.step()
    else:
        await club.press(club.ann, "Start")
        await club.tap(club.ann, "Yes, start")
    assert (labels(invitations(club)[0]), invitations(club)[0].content) == ([], ping.content)
    assert not club.sql("SELECT * FROM pings WHERE message = ?", ping.id)


async def test_an_invitation_keeps_its_buttons_for_the_guest_who_has_not_answered(club):
    await club.slash("play", game="hearts", players=at(club.bo, club.cy))
    await club.press(club.bo, "Decline", invitations(club)[0])
    assert labels(invitations(club)[0]) == ["Join", "Decline"]


async def test_a_turn_pings_once_through_breaks_leaving_and_restarts(club):
    await club.start("hearts", club.bo, club.cy, computers=1, timer=7 * DAY)
    posts = Posts(club)
    await club.wait(4 * DAY)
    assert sorted(posts.new()[0]) == sorted(who.id for who in club.members.values())
    for _ in range(2):
        await take_break(club, club.bo, "1 day")
        await club.wait(DAY + 60)
        await club.restart()
    await club.press(club.cy, "More")
    await club.tap(club.cy, "Leave", "Yes, forfeit", "I'm back")
    await club.restart()
    await club.wait(DAY)
    assert (posts.new()[0], len(club.stored.on_the_clock)) == ([], 3)


async def test_neither_a_restart_nor_forget_me_renews_the_limit_which_all_pings_share(club):
    await club.slash("play", game="gin", pace="relaxed")
    await club.press(club.bo, "Join")
    await club.wait(2 * MINUTE)
    posts = Posts(club)
    for pace in ("By the day", "Relaxed") * 4:
        await club.choose(club.ann, pace, club.table)
    assert posts.new()[0] == [club.bo.id] * MOST_PINGS_TO_ONE
    await club.restart()
    await forget(club, club.ann)
    await club.slash("play", game="hearts", players=at(club.bo, club.cy))
    assert posts.new()[0] == [club.cy.id]


async def test_whoever_is_away_is_told_once_of_the_end_a_rematch_and_a_refusal(club):
    def said_to(who, words):
        return sum(
            words in each.content and who.mention in each.content for each in club.seen_by(who)
        )

    await club.start("gin", club.bo, timer=DAY)
    await club.wait(HOUR)
    await club.press(club.ann, "More")
    await club.tap(club.ann, "Leave", "Yes, forfeit")
    finished = club.table
    await club.restart()
    for _ in range(2):
        await club.press(club.ann, "Rematch", finished)
    await club.wait(HOUR)
    (ping,) = invitations(club)
    for _ in range(2):
        await club.press_late(club.bo, "Decline", ping)
    await club.restart()
    assert said_to(club.bo, "is over. Bo won. Ann left, and forfeited.") == 1
    assert (said_to(club.bo, "invites you"), said_to(club.ann, "has declined")) == (1, 1)
    assert said_to(club.ann, "is over") == 0


async def test_somebody_who_is_watching_is_not_pinged_about_them(club):
    await club.start("gin", club.bo)
    posts = Posts(club)
    await club.tap(club.ann, "More", "Leave", "Yes, forfeit")
    await club.press(club.ann, "Rematch")
    assert (posts.new()[0], invitations(club)) == ([], [])
