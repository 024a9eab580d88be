"""A table that another feature has set up."""

from dataclasses import replace

import pytest

from bot.games.scene import Postscript
from bot.server.transactions.sponsors import FOLLOWERS
from bot.store.channel import Channel
from bot.tables.services import TableServices
from bot.tables.sponsors import LiveSponsor
from bot.ui.reply import Button
from cards import CardsError
from cards.tables import breaks, hosting, invitations, lobby, seats
from cards.tables.values import Sponsor
from cards.words import say
from tests.bot.club import labels, text
from tests.cards.tables.seating import person, started
from tests.seeded import RNG


def sponsored(game, people, computers=0):
    return replace(started(game, people, computers), sponsor=Sponsor("quiz", 7), host=0)


@pytest.mark.parametrize(
    "action",
    [
        lambda table: hosting.end(table, person(9), moderator=True),
        lambda table: hosting.offer_end(table, 1, True),
        lambda table: breaks.take(table, 1, 60),
        lambda table: seats.join(seats.leave(table, 2), person(9), RNG),
        lambda table: invitations.rematch(table, person(1), RNG),
        lambda table: lobby.play_again(table, person(1), RNG),
    ],
)
def test_only_its_sponsor_decides_who_plays_and_for_how_long(action):
    action(started("hearts", 4))
    with pytest.raises(CardsError, match="cannot be done at this table"):
        action(sponsored("hearts", 4))


def test_one_person_among_computers_still_has_a_clock():
    assert not started("hearts", 1, 3).on_the_clock
    assert sponsored("hearts", 1, 3).on_the_clock


class Quiz(LiveSponsor):
    async def postscript(self, stored, viewer):
        return Postscript(say("That was round 7."), (Button("Next", "games"),))


async def test_its_sponsor_has_the_outcome_in_the_same_transaction(club, monkeypatch):
    def follow(db, stored, before):
        if stored.table.outcome and not before.outcome:
            db.execute("INSERT INTO seasons VALUES (1, 2, 0)")
            if refusals:
                raise CardsError(refusals.pop())
        return stored.table

    refusals = ["Not now."]
    monkeypatch.setitem(FOLLOWERS, "quiz", follow)
    tables = club.env.bot.services[TableServices].tables
    tables.sponsors["quiz"] = Quiz()
    table = sponsored("gin", 2)
    table = replace(table, players=(replace(table.players[0], id=club.ann.id), table.players[1]))
    await tables.open(5, Channel(club.channel.id, club.server.id, True), True, table)
    await club.wait(45)  # past the time for a turn's ping
    assert club.seen_by(club.bo) == []

    await club.slash("play")
    await club.send_id(club.ann, club.view(club.ann), "leave:5:sure")
    assert not club.stored.outcome
    assert club.sql("SELECT count(*) FROM seasons") == [(0,)]
    await club.send_id(club.ann, club.view(club.ann), "leave:5:sure")
    assert club.sql("SELECT count(*) FROM seasons") == [(1,)]
    assert "That was round 7." in text(club.view(club.ann))
    assert "Next" in labels(club.view(club.ann))
    assert "Rematch" not in labels(club.view(club.ann))
    assert club.seen_by(club.bo) == []
