import re

from cards.cribbage.pegging import count
from cards.cribbage.scoring import value
from tests.bot.club import CARD_BUTTON, attached, cards_in, labels


async def take_turn(club, who):
    if "Tap 2 cards" in club.view(who).content:
        await club.press(who, CARD_BUTTON, club.view(who))
        await club.press(who, CARD_BUTTON, club.view(who))
        await club.press(who, "Lay away", club.view(who))
        return
    pile, view = club.stored.hand.game.pile, club.view(who)
    hand = cards_in(re.search("Your cards: .*", view.content)[0])
    assert cards_in(" ".join(labels(view))) == [c for c in hand if count(pile) + value(c) <= 31]
    await club.press(who, CARD_BUTTON, view)


async def reach_the_pegging(club):
    await club.start("cribbage", club.bo)
    for who in (club.ann, club.bo):
        await club.press(who, "My cards")
        await take_turn(club, who)


async def test_a_whole_game_with_one_tap_a_card_then_a_rematch(club):
    await club.start("cribbage", club.bo)
    assert "Ann cuts" in club.table.content
    for who in (club.ann, club.bo):
        await club.press(who, "My cards")
        assert "Hint" not in labels(club.view(who))
    while "Game over" not in club.table.content:
        if "hand 2" in club.table.content and "to lay away" in club.table.content:
            assert "in the crib" in club.table.content
            assert "Last hand you laid away" in club.view(club.actor).content
        await take_turn(club, club.actor)
    winner = re.search(r"🏆 \*\*(\w+)\*\* wins", club.table.content)[1]
    assert f"**{winner}** 121" in club.table.content
    assert f"**{winner}** · 1 win in 1 game" in (await club.slash("leaderboard")).content
    history = (await attached((await club.press(club.ann, "History")).response))[
        "cribbage-game.txt"
    ].decode()
    assert ("Ann lays away" in history, "Bo lays away" in history, "fifteen two" in history) == (
        True,
        False,
        True,
    )

    finished = club.table
    await club.press(club.cy, "Rematch", finished)
    assert "for those who played" in club.told(club.cy)
    await club.press(club.bo, "Rematch", finished)
    assert "A rematch!" in club.table.content
    await club.press(club.ann, "Rematch", finished)
    assert "hand 1" in club.table.content


async def test_a_restart_in_the_middle_of_the_pegging(club):
    await reach_the_pegging(club)
    await take_turn(club, club.actor)
    before = club.stored
    await club.restart()
    assert club.stored == before
    for _ in range(2):  # the second tap is on a view that could not be kept current
        await club.press(club.actor, CARD_BUTTON, club.view(club.actor))
    assert sum(map(len, club.stored.hand.game.played)) == 3


async def test_a_pick_outlasts_the_other_players_move(club):
    await club.start("cribbage", club.bo)
    for who in (club.ann, club.bo):
        await club.press(who, "My cards")
    await club.press(club.ann, CARD_BUTTON, club.view(club.ann))
    await take_turn(club, club.bo)
    assert labels(club.view(club.ann))[0].startswith("✓")


async def test_a_hint_against_computers_is_the_best_discard(club):
    await club.start("cribbage", computers=2)
    await club.press(club.ann, "My cards")
    await club.press(club.ann, "Hint", club.view(club.ann))
    await club.press(club.ann, "Lay away", club.view(club.ann))
    while "Hint" not in labels(club.view(club.ann)):
        await take_turn(club, club.ann)
    assert "the best choice" in club.view(club.ann).content


async def test_three_time_outs_forfeit(club):
    await club.start("cribbage", computers=3)
    await club.env.advance_time(3 * 120 - 1)
    assert "Game over" not in club.table.content
    await club.env.advance_time(1)
    assert "**Ann** forfeited. 🏆 **Computer 1** and **Computer 3** win!" in club.table.content


async def test_a_view_stays_current_after_a_refused_tap(club):
    await reach_the_pegging(club)
    early = club.bo if club.actor is club.ann else club.ann
    view = club.view(early)
    await club.press(early, CARD_BUTTON, view)
    await take_turn(club, club.actor)
    assert "not your turn" in club.told(early)
    assert club.view(early).id == view.id
    assert "Your turn" in club.view(early).content
