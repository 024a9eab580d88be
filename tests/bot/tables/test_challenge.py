"""Inviting people with /play, and a table's pace."""

from dataclasses import replace

import pytest

from bot.store import ping_limit
from cards.tables import seats
from cards.tables.invitations import rematch
from cards.tables.outcome import Ending
from cards.tables.values import Player
from tests.bot.club import labels, text
from tests.bot.tables.test_lobby import choose, ids, menu
from tests.cards.tables.seating import RNG, person, started

DAY = 86_400


def at(*people):
    return " ".join(f"<@{who.id}>" for who in people)


def invitations(club):
    return [m for m in club.seen_by(club.cy) if "invites you" in m.content]


def awaited(club):
    return [person.name for person in seats.awaited(club.stored)]


async def test_a_challenge_pings_once_and_starts_when_it_is_accepted(club):
    await club.slash("play", game="cribbage", players=at(club.bo, club.ann, club.bo))
    (ping,) = invitations(club)
    said, terms = ping.content.splitlines()
    assert said == f"{at(club.bo)} **Ann** invites you to play Cribbage."
    assert terms == "-# 2 minutes a turn · game to 121"
    assert ([who.id for who in ping.mentions], ping.flags.components_v2) == ([club.bo.id], False)
    await club.slash("play", game="cribbage")
    await club.restart()
    assert "Waiting for **Bo** to **Join**" in text(club.table)
    for _ in range(2):
        await club.press_late(club.bo, "Join", ping)
        assert (club.stored.in_play, ids(club)) == (True, [club.ann.id, club.bo.id])
    await club.press_late(club.bo, "Decline", ping)
    assert "You already have a seat" in club.told(club.bo)
    assert [m.id for m in invitations(club)] == [ping.id]


@pytest.mark.parametrize("button", ["Start", "Add computer"])
@pytest.mark.parametrize("accepted", [False, True])
async def test_somebody_who_drops_in_cannot_take_over_a_challenge(club, button, accepted):
    await club.slash("play", game="cribbage", players=at(club.bo))
    await club.press(club.cy, "Join")
    if accepted:
        await club.press(club.bo, "Join")
    await club.press(club.cy, button)
    assert "Ask the host" in text(club.view(club.cy))
    ((table_id,),) = club.sql("SELECT id FROM tables")
    await club.click_id(club.cy, club.view(club.cy), f"hand:{table_id}:1:sure")
    assert (club.stored.deal, len(ids(club))) == (None, 2 + accepted)


@pytest.mark.parametrize(
    ("options", "pace", "every"),
    [
        ({}, "By the day", "10 days"),
        ({}, "Relaxed", "150 minutes"),
        ({"timer": DAY}, "", "10 days"),
        ({"timer": DAY}, "Quick", "10 minutes"),
        ({"timer": DAY, "level": 2880}, "", "2 days"),
        ({"timer": 300}, "", "10 minutes"),
        ({"timer": 600}, "", "100 minutes"),
    ],
)
async def test_a_tournaments_blinds_keep_to_its_pace(club, options, pace, every):
    await club.slash("play", game="holdem", format="tournament", **options)
    if pace:
        await choose(club.ann, club.table, "Table options", pace)
    assert f"blinds rise every {every}:" in text(club.table)


async def test_a_kept_seat_is_free_only_once_it_is_declined(club):
    await club.slash("play", game="gin", players=at(club.bo))
    (ping,) = invitations(club)
    await club.press(club.cy, "Join")
    assert "kept for Bo" in club.told(club.cy)
    assert "Add computer" not in labels(club.table)
    await club.press(club.cy, "Decline")
    assert "No seat is being kept for you" in club.told(club.cy)
    assert (ids(club), awaited(club)) == ([club.ann.id], ["Bo"])
    for _ in range(2):
        await club.press_late(club.bo, "Decline", ping)
    assert sum("**Bo** has declined" in m.content for m in club.seen_by(club.ann)) == 1
    assert "Waiting for" not in text(club.table)
    await club.press(club.cy, "Join")
    assert (club.stored.deal, ids(club)) == (None, [club.ann.id, club.cy.id])


async def test_the_host_is_asked_before_going_on_without_somebody(club):
    await club.slash("play", game="gin", players=at(club.bo))
    (ping,) = invitations(club)
    await club.press(club.ann, "Start")
    assert (
        "with a computer, and without **Bo**? They cannot join once it has started."
        in club.told(club.ann)
    )
    assert not club.stored.deal
    await club.tap(club.ann, "Yes, start")
    await club.press_late(club.bo, "Join", ping)
    assert "This game has started" in club.told(club.bo)
    assert ids(club) == [club.ann.id, -1]


async def test_a_lock_does_not_shut_out_those_invited(club):
    await club.slash("play", game="hearts", players=at(club.bo))
    await club.press(club.ann, "More")
    await club.tap(club.ann, "Lock.*")
    for who in (club.cy, club.bo):
        await club.press(who, "Join")
    assert ids(club) == [club.ann.id, club.bo.id]
    await club.press(club.bo, "Leave")
    assert not awaited(club)


async def test_names_that_cannot_be_seated_open_no_table(club):
    for players, why in [
        (at(club.ann), "You already have a seat"),
        (at(club.env.bot.user), "is a bot"),
        ("<@&5>", "mentions a role"),
        ("@everyone", "mentions a role"),
        ("Bo", "is not a person"),
        (at(club.bo, club.cy), "seats for you and 1 other player."),
    ]:
        await club.slash("play", game="gin", players=players)
        assert why in club.told(club.ann)
    await club.slash("play", players=at(club.bo))
    assert "need a game" in club.told(club.ann)
    assert not club.sql("SELECT * FROM tables")


async def test_past_the_limit_seats_are_kept_with_no_ping(club):
    pinged = []
    for number in range(6):
        club.channel = club.server.create_text_channel(f"room-{number}")
        await club.slash("play", game="hearts", players=at(club.bo, *[club.cy] * (number == 5)))
        pinged += [who.id for ping in invitations(club) for who in ping.mentions]
    assert pinged == [club.bo.id] * 5 + [club.cy.id]
    assert "I kept a seat for **Bo**, but sent no ping. In 24 hours" in club.told(club.ann)
    assert awaited(club) == ["Bo", "Cy"]


async def test_the_limit_in_all_is_each_senders_own_and_lasts_a_day(database):
    async def take(sender, people, now):
        about = f"{sender} at {now}"
        return await database.run(lambda db: ping_limit.take(db, sender, people, about, now))

    assert await take(1, range(100, 140), 0) == list(range(100, 130))
    assert (await take(1, [7], DAY - 1), await take(2, [7], DAY - 1)) == ([], [7])
    assert await take(1, [7], DAY) == [7]


async def test_a_server_with_pings_off_gets_none(club):
    club.sql(
        "INSERT INTO settings (server, rules, timer, pings) VALUES (?, 'standard', NULL, 0)",
        club.server.id,
    )
    await club.slash("play", game="gin", players=at(club.bo))
    assert (invitations(club), awaited(club)) == ([], ["Bo"])
    assert "turned pings off" in club.told(club.ann)


async def test_forget_me_gives_up_one_kept_seat_and_leaves_no_id(club):
    await club.slash("play", game="hearts", players=at(club.bo, club.cy))
    await club.press(club.bo, "Forget me", (await club.slash("privacy", club.bo)).message)
    await club.press(club.bo, "Yes.*", club.seen_by(club.bo)[-1])
    assert awaited(club) == ["Cy"]
    assert str(club.bo.id) not in club.sql("SELECT snapshot FROM tables")[0][0]


async def test_the_host_picks_a_pace_which_the_lobby_and_a_rematch_keep(club):
    await club.slash("play", game="cribbage", players=at(club.bo))
    await choose(club.cy, club.table, "Table options", "Relaxed")
    assert "Only the host" in club.told(club.cy)
    for pace, seconds in [("Relaxed", 900), ("Quick", 120), ("By the day", DAY)]:
        await choose(club.ann, club.table, "Table options", pace)
        assert club.stored.clock.pace == seconds
    assert "1 day a turn" in text(club.table)
    old = menu(club.table, "Table options")["custom_id"]
    await club.restart()
    await club.wait(1.5 * DAY)
    await club.press(club.bo, "Join")
    await club.click_id(club.ann, club.table, f"{old}:quick")
    assert "its options are fixed" in club.told(club.ann)
    host = club.stored.players[0]
    assert rematch(club.stored.close(Ending.ENDED), host, RNG).clock.pace == DAY


async def test_a_turn_can_be_a_week(club):
    await club.slash("play", game="gin", timer=7 * DAY)
    assert "7 days a turn" in text(club.table)


def test_somebody_whom_a_full_rematch_would_not_invite_can_still_open_it():
    table = started("holdem", 9, terms="tournament")
    table = replace(table, players=(*table.players, Player(id=10, name="Jo", removed=True)))
    assert [player.id for player in rematch(table, person(10), RNG).seated] == [10]


async def test_an_old_rematch_does_not_accept_a_challenge_to_another_game(club):
    await club.start("cribbage", club.bo)
    await club.tap(club.bo, "More", "Leave", "Yes.*")
    finished = club.table
    await club.slash("play", game="gin", players=at(club.bo))
    await club.press(club.bo, "Rematch", finished)
    assert (club.stored.rules.name, awaited(club)) == ("cribbage", ["Ann"])
    await club.slash("tables", club.bo)
    assert "A seat is kept for you" in club.told(club.bo)


async def test_a_relaxed_lobby_waits_a_day_for_those_invited(club):
    await club.slash("play", game="gin", players=at(club.bo), timer=900)
    (ping,) = invitations(club)
    await club.wait(DAY - 60)
    assert not club.stored.ending
    await club.wait(120)
    await club.press_late(club.bo, "Decline", ping)
    assert "That game is over" in club.told(club.bo)
