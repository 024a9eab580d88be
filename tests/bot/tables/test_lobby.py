"""A table before its first deal, as players use it."""

from dataclasses import replace

import pytest

from cards.index import GAMES
from cards.person import Person
from cards.tables import invitations, lobby, seats
from cards.tables.formats.match import Match
from cards.tables.outcome import Ending
from cards.tables.values import Level
from tests.bot.browser import CHROMIUM
from tests.bot.club import alt, raw, text
from tests.bot.tables.test_one_screen import NAME, TALLEST_EVER, measured
from tests.bot.ui.test_views import screen
from tests.cards.tables import seating
from tests.loopback import payloads


def menu(message, prompt):
    return next(p for p in payloads.parts(raw(message)) if p.get("placeholder") == prompt)


async def choose(who, message, prompt, words):
    found = menu(message, prompt)
    (value,) = (option["value"] for option in found["options"] if words in option["label"])
    await who.select(message, [value], custom_id=found["custom_id"])


def ids(club):
    return [player.id for player in club.stored.players]


async def test_start_with_too_few_offers_a_computer(club):
    await club.start("hearts", computers=2)
    assert "It takes 4 players. **Start** with a computer?" in club.told(club.ann)
    assert len(club.stored.players) == 3
    await club.restart()
    await club.tap(club.ann, "Yes, start")
    assert (club.stored.deal.number, len(club.stored.players)) == (1, 4)
    for who, why in [(club.ann, "Your turn"), (club.bo, "not at this table")]:
        await club.click_id(
            who, club.table, f"start:{club.sql('SELECT id FROM tables')[0][0]}:sure"
        )
        assert why in club.told(who)
    assert len(club.stored.players) == 4


async def test_a_friend_who_joins_during_the_question_takes_the_computers_place(club):
    await club.start("hearts", computers=2)
    await club.press(club.bo, "Join")
    assert "Every seat is taken. Press **Start**." in text(club.table)
    assert "with a computer" not in text(club.view(club.ann))
    await club.press(club.ann, "Start")
    assert (club.stored.in_play, set(ids(club))) == (True, {club.ann.id, club.bo.id, -1, -2})


async def test_choosing_partners(club):
    await club.slash("play", game="cribbage")
    await club.press(club.bo, "Join")
    for _ in range(2):
        await club.press(club.ann, "Add computer")
    assert (
        "**Ann** (host) and **Bo** against **Foxbot** (computer) and **Owlbot** (computer)"
        in text(club.table)
    )
    apart = "Ann and a computer against Bo and a computer"
    await choose(club.cy, club.table, "Choose partners", apart)
    assert "not at this table" in club.told(club.cy)
    assert "(host) and **Bo**" in text(club.table)
    for _ in range(2):
        await choose(club.bo, club.table, "Choose partners", apart)
        assert "(host) and **Foxbot** (computer) against **Bo** and **Owlbot** (computer)" in text(
            club.table
        )
    await club.restart()
    await club.press(club.ann, "Start")
    assert ids(club) == [club.ann.id, club.bo.id, -1, -2]


async def test_the_host_sets_house_rules_and_a_rematch_keeps_them(club):
    await club.slash("play", game="spades", target=200)
    await club.press(club.bo, "Join")
    await choose(club.bo, club.table, "Table options", "Turn on: No nil")
    assert "Only the host" in club.told(club.bo)
    assert "No nil" not in text(club.table)
    for words, on in [
        ("Turn on: No nil", True),
        ("Turn off: No nil", False),
        ("Turn on: No nil", True),
    ]:
        await choose(club.ann, club.table, "Table options", words)
        assert ("No nil" in text(club.table)) == on
    await club.restart()
    await club.press(club.bo, "Join")
    await club.press(club.ann, "Start")
    assert "It takes 4 players. **Start** with 2 computers?" in club.told(club.ann)
    await club.tap(club.ann, "Yes, start", "More")
    assert "game to 200 · No nil" in text(club.view(club.ann))
    assert "Ann and Bo against Foxbot and Owlbot" in text(club.view(club.ann))
    first = club.stored
    assert (first.deal.game.target, first.deal.game.house) == (200, ("no-nil",))

    await club.press(club.bo, "More")
    await club.tap(club.bo, "Leave", "Yes.*")
    await club.tap(club.ann, "Leave", "Yes.*")
    finished = club.table
    for who in (club.bo, club.ann):
        await club.press(who, "Rematch", finished)
    game = club.stored.deal.game
    assert (club.stored.ending, game.target, game.house) == (None, 200, ("no-nil",))
    assert ids(club) == [player.id for player in first.players]


async def test_an_old_menu_changes_no_more_than_it_said(club):
    await club.slash("play", game="hearts")
    house = menu(club.table, "Table options")
    pressed = f"{house['custom_id']}:{house['options'][4]['value']}"
    for _ in range(2):
        await club.send_id(club.ann, club.table, pressed)
        assert club.stored.format.house == ("jack",)
    await club.press(club.ann, "Play now")
    await club.click_id(club.ann, club.table, pressed.replace(":on ", ":off "))
    assert "its options are fixed" in club.told(club.ann)
    assert club.stored.format.house == ("jack",)


async def test_cribbage_to_61(club):
    await club.slash("play", game="cribbage", target=61)
    assert "game to 61 · Unranked: the game is to less than the usual score" in text(club.table)
    await club.press(club.bo, "Join")
    await club.press(club.ann, "Start")
    await club.press(club.ann, "My cards")
    assert "unranked" in text(club.table)
    assert "Game to 61" in alt(club.view(club.ann))


async def test_a_target_that_does_not_suit_the_game_is_refused(club):
    for game, why in [
        ("holdem", "not to a score. Leave out target."),
        ("blackjack", "not to a score. Leave out target."),
        ("cribbage", "can be 61 or 121. Leave it out to play to 121."),
    ]:
        await club.slash("play", game=game, target=100)
        assert why in club.told(club.ann)
    assert not club.sql("SELECT * FROM tables")


def wordiest_lobbies(name):
    """Locked, short and with every house rule: as it fills, and while a rematch waits."""
    rules = GAMES[name].rules
    table = seating.lobby(name, rules.sizes[-1], target=rules.targets()[0])
    for rule in rules.house_rules:
        table = lobby.set_house_rule(table, 1, rule.key, True)
    for player in table.players:
        table = seating.changed(table, player.id, agreed=True)
    players = tuple(replace(player, name=f"{NAME}{player.id}") for player in table.players)
    table = replace(table, players=players, level=Level.STRONG)
    played = lobby.start(table, 1, seating.RNG).close(Ending.ENDED)
    again = invitations.rematch(played, seating.person(1), seating.RNG)
    yield from (table, seats.leave(table, 2), again, lobby.set_pace(table, 1, "relaxed"))
    if len(players) > 2:
        yield seats.join(again, seating.person(2), seating.RNG)


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
async def test_the_wordiest_lobbies_fit_a_phone():
    names = [name for name, game in GAMES.items() if Match in game.formats]
    screens = [screen(replace(t, locked=True)) for name in names for t in wordiest_lobbies(name)]
    full = seating.lobby("holdem", 9)
    players = tuple(replace(player, name=f"{NAME}{player.id}") for player in full.players)
    screens.append(screen(replace(full, players=players, locked=True, level=Level.STRONG)))
    guests = [Person(player.id, player.name) for player in players[1:]]
    invited = invitations.invite(replace(full, players=players[:1]), guests)
    screens.append(screen(replace(invited, players=players[:-1], locked=True)))
    sizes = await measured(screens)
    assert min(tall for tall, _ in sizes) > 300
    assert not [
        (tall, shown.text)
        for shown, (tall, _) in zip(screens, sizes, strict=True)
        if tall > TALLEST_EVER
    ]
