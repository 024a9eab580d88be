"""Poker tables, played through their buttons."""

import re

import discord
from pokerkit import HandHistory

from tests.bot.club import CARD_BUTTON, alt, attached, cards_in, labels, raw, text
from tests.loopback import payloads


def places(message):
    """Each row's labels, without their amounts, on or off."""
    rows = [part["components"] for part in payloads.parts(raw(message)) if part["type"] == 1]
    return [[re.sub(r" ?\d.*", "", button["label"]) for button in row] for row in rows]


async def check_down(club):
    while club.stored.in_play:
        await club.press(club.actor, "Check|Call.*")
        await club.settle()


async def test_the_lobby(club):
    await club.slash("play", game="holdem", stack=500, blind=10, timer=90)
    assert labels(club.table) == [
        "Play now",
        "Add computer",
        "Leave",
        "Join",
        "Rules",
        "More",
    ]
    assert "90 seconds a turn · 500 free chips · blinds 5/10" in text(club.table)
    for who, label, why in [
        (club.ann, "Join", "already"),
        (club.bo, "Play now", "not at"),
    ]:
        await club.press(who, label)
        assert why in club.told(who)
    await club.press(club.ann, "Add computer")
    assert "**Foxbot** (computer)" in text(club.table)
    await club.press(club.ann, "More")
    await club.tap(club.ann, "Remove computer")
    await club.press(club.bo, "Join")
    await club.press(club.ann, "Leave")
    assert "\n**Bo** (host)\n" in text(club.table)


async def test_a_hand_to_the_showdown_and_its_history(club):
    await club.start("holdem", club.bo, club.cy)
    message = club.table.id
    await club.press(club.ann, "My cards")
    folded = cards_in(alt(club.view(club.ann)))
    await club.press(club.ann, "Fold")
    await check_down(club)
    assert club.table.id == message
    assert re.search(r"🏆 \*\*\w+\*\* wins 40 with .*: .*(beat|decides|had)", text(club.table))
    assert len(set(cards_in(alt(club.table)))) == 9
    assert not set(folded) & set(cards_in(alt(club.table)))

    for who, known in ((club.ann, 3), (club.bo, 2)):
        await club.press(who, "More")
        reply = await club.files(who)
        (history,) = HandHistory.loads_all((await attached(reply))["holdem.phhs"].decode())
        assert reply.ephemeral
        assert sum("dh" in action and "?" not in action for action in history.actions) == known
        assert list(history)[-1].stacks == history.finishing_stacks


async def test_the_private_view_is_enough_for_a_whole_hand_and_the_next(club):
    await club.start("holdem", club.bo, club.cy)
    for who in club.members.values():
        await club.press(who, "My cards")
    await club.tap(club.ann, "Raise to 40")
    await club.tap(club.bo, "Fold")
    view = text(club.view(club.cy))
    assert "Ann raises to 40\n-# Bo folds" in view
    assert alt(club.view(club.cy)).splitlines()[1:] == [
        "Pot 70",
        "Cy: 980 chips, 2 cards, 20 in front, to move.",
        "Ann: 960 chips, 2 cards, 40 in front, dealer.",
        "Bo: 990 chips, folded.",
        "You have King-Jack",
    ]
    assert re.search(r"\*\*Your turn\*\* to call 20 · ends <t:\d+:R>", view)
    assert re.search(r"\*\*Cy\*\* to call 20 · ends <t:\d+:R>", text(club.view(club.ann)))
    await club.tap(club.cy, "Fold")
    assert "Cy folds\n-# 🏆 **Ann** wins 50" in text(club.view(club.bo))
    await club.wait(7.9)
    assert "hand 1" in text(club.table)
    await club.wait(0.2)
    for message in (club.table, club.view(club.bo)):
        assert re.search(r"Hand 1: \*\*Ann\*\* wins 50", text(message))


async def test_every_button_keeps_its_place(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "My cards")
    for _ in range(6):
        assert places(club.table)[0][:3] == ["Fold", "Check", "Call"]
        own = places(club.view(club.ann))
        assert (own[0], own[2]) == (
            ["Fold", "Check", "Call", "All in"],
            ["Check/Fold"],
        )
        await club.press(club.actor, "Check|Call.*")
        await club.settle()
    await check_down(club)
    # Next hand is above the picture, far from where the moves were.
    _, offers, picture, *_ = raw(club.table)["components"]
    assert (offers["components"][0]["label"], "items" in picture) == ("Next hand", True)


async def test_raising_by_a_button_and_by_typing(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Raise")
    assert labels(club.view(club.ann))[3:7] == ["Raise to 40", "60", "100", "Other"]
    await club.tap(club.ann, "60")
    assert "Call 40" in labels(club.table)
    await club.press(club.bo, "Raise")
    for typed, why in [("lots", "not a whole"), ("70", "least is 100"), ("1,001", "most is 1,000")]:
        await club.bo.submit_modal(await club.tap(club.bo, "Other"), {"amount": typed})
        assert why in text(club.view(club.bo))
    await club.bo.submit_modal(await club.tap(club.bo, "Other"), {"amount": "1000"})
    assert "**All in** for your last 980" in text(club.view(club.bo))
    form = await club.tap(club.bo, "Back", "Other")
    await club.restart()
    await club.bo.submit_modal(form, {"amount": " 150 "})
    assert "Bo raises to 150" in text(club.table)


async def test_an_all_in_asks_first_and_runs_out_with_its_odds_and_the_loser_rebuys(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Raise")
    before = club.stored
    await club.tap(club.ann, "All in")
    assert (labels(club.view(club.ann)), club.stored) == (["Yes, all in", "Back"], before)
    await club.tap(club.ann, "Yes, all in")
    assert "Ann raises to 1,000, all in" in text(club.table)
    await club.press(club.bo, "Call 980")
    await club.tap(club.bo, "Yes, all in")
    for board in (0, 3, 4):
        assert len(cards_in(alt(club.table))) == 4 + board
        assert sum(map(float, re.findall(r"([\d.]+)%", alt(club.table)))) == 100
        assert "your chances are" in text(club.view(club.ann))
        await club.step()
    (loser,) = (club.members[p.name] for p in club.stored.players if not p.purse.chips)
    assert "Out of chips" in text(club.table)
    assert "You are out of chips" in text(club.view(loser))
    await club.tap(loser, "Rebuy")
    assert sorted(re.findall(r"([\d,]+) chips", alt(club.table))) == ["1,000", "2,000"]
    await club.press(club.ann, "Next hand")
    assert "hand 2" in text(club.table)


async def test_a_fold_asks_first_only_when_checking_is_free(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "Call 10")
    await club.press(club.bo, "Fold")
    assert ("Checking is free" in club.told(club.bo), club.actor) == (True, club.bo)
    await club.tap(club.bo, "Yes, fold")
    assert "**Ann** wins 40" in text(club.table)


async def test_check_or_fold_ahead_of_the_turn(club):
    await club.start("holdem", club.bo)
    await club.press(club.bo, "My cards")
    await club.tap(club.bo, "Check/Fold", "✓ Check/Fold", "Check/Fold")
    await club.press(club.ann, "Call 10")
    await club.wait(1.1)
    assert "Bo checks\n-# Flop" in text(club.table)


async def test_each_computer_move_is_seen_and_the_log_has_them_all(club):
    await club.start("holdem", computers=5)
    seen = []
    while "Fold" not in labels(club.table):
        await club.wait(1.001)
        seen.append(len(club.stored.deal.game.log))
    assert seen == [3, 4, 5]
    await club.press(club.ann, "Fold")
    await club.settle()
    await club.press(club.ann, "Next hand")
    await club.press(club.bo, "More")
    await club.tap(club.bo, "Log")
    log = club.told(club.bo)
    while "Earlier" in labels(club.view(club.bo)):
        await club.tap(club.bo, "Earlier")
        log = f"{club.told(club.bo)}\n{log}"
    assert re.search(r"(?s)Hand 1.*Ann\b.* folds?.* wins the .*Hand 2.*posts 20", log)
    assert not set(cards_in(log)) & set(club.stored.previous.game.hands[-1])


async def test_refused_presses_change_nothing_and_do_not_pile_up(club):
    await club.start("holdem", club.bo)
    before = club.stored
    for who, label, why in [
        (club.bo, "Fold", "not your turn"),
        (club.bo, "Raise", "not your turn"),
        (club.cy, "Fold", "not at this table"),
        (club.cy, "My cards", "no seat"),
    ]:
        await club.press(who, label)
        assert why in club.told(who)
        assert sum(message.flags.ephemeral for message in club.seen_by(who)) == 1
    assert club.stored == before


async def test_end_asks_first_and_waits_for_the_hand(club):
    await club.start("holdem", club.bo)
    await club.press(club.bo, "More")
    assert labels(club.view(club.bo)) == ["Add computer", "Rules", "Leave", "Back", "Log"]
    await club.press(club.ann, "More")
    await club.tap(club.ann, "End")
    assert not club.stored.ended_by
    await club.tap(club.ann, "Yes, end")
    assert "Final hand: Ann is ending the table" in text(club.table)
    await club.press(club.ann, "Fold")
    assert re.search(r"(?s)Game over.*Bo\*\* \(\+10\).*Ann ended the table", text(club.table))
    history = await attached(await club.files(club.bo, club.table))
    assert b"# Game over. Ann ended the table.\n# 1st Bo +10" in history["holdem.phhs"]
    await club.slash("play", game="draw")
    assert "Five-card draw" in text(club.table)


async def test_a_moderator_ends_the_table_at_once_and_bets_go_back(club):
    role = club.server.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = club.server.add_member(club.env.create_user("Mo"), roles=[role])
    await club.start("holdem", club.bo)
    await club.press(moderator, "More")
    await club.tap(moderator, "End now", "Yes, end")
    assert text(club.table).count("(+0)") == 2
    assert "Mo ended the table. The unfinished hand's bets were returned" in text(club.table)


async def test_the_host_takes_a_break_locks_and_removes(club):
    await club.start("holdem", club.bo)
    await club.press(club.ann, "More")
    await club.choose(club.ann, "for 10 minutes")
    await club.tap(club.ann, "More", "Lock")
    await club.wait(9 * 60)
    assert ("Ann's break" in text(club.table), club.actor) == (True, club.ann)
    await club.press(club.cy, "Join")
    assert "locked" in club.told(club.cy)
    await club.press(club.ann, "More")
    await club.tap(club.ann, "I'm back", "More", "Unlock")
    await club.choose(club.ann, "Bo")
    await club.tap(club.ann, "Yes, remove")
    await club.press(club.cy, "Join")
    assert "in from the next hand" in club.told(club.cy)
    await club.press(club.ann, "Fold")
    await club.step()
    assert [p.name for p in club.stored.dealt_into(club.stored.deal)] == ["Cy", "Ann"]


async def test_missed_blinds_are_announced_made_up_and_logged(club):
    await club.start("holdem", club.bo, club.cy)
    await club.press(club.ann, "Fold")
    await club.press(club.bo, "Fold")
    await club.press(club.ann, "More")
    await club.tap(club.ann, "Leave")  # just before her big blind
    await club.step()
    await club.press(club.ann, "Join")
    assert "You owe the blinds that you missed" in club.told(club.ann)
    await club.press(club.cy, "Fold")
    await club.step()
    await club.press(club.ann, "More")
    await club.tap(club.ann, "Log")
    assert re.search("(?s)Ann posts 20 owed.*Ann posts 10 dead", text(club.view(club.ann)))
    assert "Ann: 970 chips" in alt(club.table)


async def test_somebody_in_line_is_pinged_when_seated(club):
    guests = [club.server.add_member(club.env.create_user(f"G{n}")) for n in range(5)]
    await club.start("draw", *guests)
    await club.press(club.bo, "Join")
    assert "1st in line" in club.told(club.bo)
    await club.press(guests[0], "More")
    await club.tap(guests[0], "Leave", "Yes, leave")
    assert f"{club.bo.mention} You have a seat" in club.seen_by(club.cy)[-1].content


async def test_time_outs_are_said_with_the_way_back(club):
    await club.start("holdem", club.bo)
    await club.press(club.bo, "My cards")
    await club.press(club.ann, "Call 10")
    await club.wait(50)
    await club.press(club.cy, "Join")  # which does not wind back the clock
    await club.wait(10.1)
    assert "Bo ran out of time" in text(club.table)
    assert "I checked for you. Move next time, or you sit out" in text(club.view(club.bo))
    await club.wait(60)
    assert "Sitting out: Bo. **Join** to come back" in text(club.table)
    await club.tap(club.bo, "I'm back")
    assert "Sitting out" not in text(club.table)
    await club.wait(3600)
    assert "nobody was playing" in text(club.table)


async def test_two_quick_taps_pick_both_and_draws_are_shown(club):
    await club.start("draw", club.bo)
    await club.press(club.ann, "Call 10")
    await club.press(club.bo, "Check")
    await club.settle()
    await club.press(club.bo, "My cards")
    before = cards_in(alt(club.view(club.bo)))
    ids = [b["custom_id"] for b in payloads.buttons(raw(club.view(club.bo)))]
    first, second, *_ = (each for each in ids if each.startswith("pick:"))
    for custom_id in (first, second, second):  # all as they stood before the first tap
        await club.click_id(club.bo, club.view(club.bo), custom_id)
    assert "Draw 2" in labels(club.view(club.bo))
    draw = next(each for each in ids if each.startswith("picked:"))
    await club.click_id(club.bo, club.view(club.bo), draw)
    assert set(before) & set(cards_in(alt(club.view(club.bo)))) == set(before[2:])
    await club.press(club.ann, "My cards")
    await club.tap(club.ann, CARD_BUTTON, CARD_BUTTON, "Stand pat")
    assert re.search(r"(?s)Ann: .*stood pat.*Bo: .*drew 2", alt(club.table))
    await check_down(club)
    for who, own in ((club.bo, True), (club.cy, False)):
        await club.press(who, "More")
        story = (await attached(await club.files(who)))["draw.txt"].decode()
        assert "Bo draws 2" in story
        assert (set(before[:2]) <= set(cards_in(story))) == own


async def test_a_tournament_from_its_lobby_to_a_rematch(club):
    await club.slash("play", game="cribbage", format="tournament")
    assert "no such format" in club.told(club.ann)
    await club.slash("play", game="holdem", format="tournament", level=2, timer=300)
    assert "blinds rise every 2 minutes: 10/20, 15/30, 20/40" in text(club.table)
    await club.press(club.bo, "Join")
    await club.press(club.ann, "Start")
    rise = round(club.env.now().timestamp()) + 120
    await club.wait(100)
    await club.press(club.ann, "Call 10")
    assert f"level 1: 10/20 · then 15/30 <t:{rise}:R>" in text(club.table)
    club.sql("UPDATE tables SET changed = changed - 3600, deadline = deadline - 3600")
    club.sql("UPDATE last_alive SET at = at - 3600")
    await club.restart()  # after an hour down
    assert f"then 15/30 <t:{rise}:R>" in text(club.table)
    await club.wait(20)
    await check_down(club)
    await club.step()
    assert "level 2: 15/30" in text(club.table)
    while not club.stored.ending:
        if club.stored.due.waits_for_people:
            who = club.actor
            await club.press(who, "My cards")
            await club.tap(who, "All in" if "All in" in labels(club.view(who)) else "Call.*")
            if "Yes, all in" in labels(club.view(who)):
                await club.tap(who, "Yes, all in")
        else:
            await club.step()
    assert re.search(r"(?s)Game over.*🏆 1st.*2,000 chips.*2nd", text(club.table))
    finished = club.table
    await club.press(club.bo, "Rematch", finished)
    await club.press(club.ann, "Rematch", finished)
    assert "level 1: 10/20" in text(club.table)


async def test_one_person_can_play_in_a_direct_message(club):
    person = club.env.create_user("Di")
    table = (await person.slash("play", game="holdem")).response
    await person.click(table, label="Add computer")
    await person.click(table, label="Start")
    assert "hand 1" in text(table.message)
