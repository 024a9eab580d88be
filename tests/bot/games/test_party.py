"""Colours, President and Cheat through the bot, and on the screen."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.index import LISTINGS, teacher
from bot.tables.commands.names import games_called
from bot.ui.reply import Menu
from cards import Deck, parse_cards
from cards.card import in_codes
from cards.pieces import COLOURS
from cards.words import ENGLISH
from tests.bot.browser import CHROMIUM
from tests.bot.club import alt, labels, text
from tests.bot.games.reading import record
from tests.bot.tables.test_one_screen import TALLEST_EVER, measured
from tests.bot.tables.test_results import page, parts, words
from tests.bot.ui.test_views import view
from tests.cards.games.party import after, cheat, colours, president
from tests.cards.tables.test_calls import claimed, play, table_with


async def seated(club, game):
    """Ann, Bo and Cy hold these cards, with their views open."""
    await club.start(game.name, club.bo, club.cy)
    await club.change(lambda table: replace(table, deal=replace(table.deal, game=game)))
    for who in club.members.values():
        await club.press(who, "My cards")


def test_uno_finds_colours_alone():
    assert games_called("UNO", ENGLISH) == ["colours"]
    assert "UNO" in str(LISTINGS["colours"].description)


async def test_a_forgotten_last_card_is_caught_once_from_the_channel(club):
    await seated(club, colours("5 red", "wild, 2 red", "3 red, 4 red, 6 red", "7 red, 8 red"))
    await club.tap(club.ann, "🌈", "🔷")
    assert "Catch Ann!" in text(club.view(club.bo))
    await club.wait(1.5)
    before = club.table
    await club.press(club.cy, "Catch")
    await club.press_late(club.bo, "Catch", before)
    assert club.stored.deal.game.counts == (3, 3, 2)
    assert "Cy caught Ann" in text(club.table)
    assert "Ann is caught!" in alt(club.table)
    assert "too late" in text(club.view(club.bo))


async def test_a_stack_of_draw_cards_is_shown_with_its_sum(club):
    spare = ", 1 green, 2 green"
    await seated(club, colours("5 red", "draw-two red" + spare, "draw-two blue" + spare, "5 blue"))
    await club.tap(club.ann, r"🔴\+2")
    await club.tap(club.bo, r"🔷\+2")
    assert "Red Draw Two, Blue Draw Two" in alt(club.table)
    assert "4 cards to draw" in alt(club.table)
    await club.tap(club.cy, "Draw 4")
    assert club.stored.deal.game.counts == (2, 2, 5)


def test_cards_that_you_had_to_draw_are_told_until_you_move():
    spare = ", 1 green, 2 green"
    hands = "draw-two red" + spare, "5 blue" + spare, "reverse red, 3 red, 4 red"
    table = play(table_with(colours("5 red", *hands, stock="6 red, 7 red, 8 red")), "draw-two red")
    table = replace(table, deal=replace(table.deal, game=after(table.deal.game, "draw")))
    table = play(table, "reverse red")
    assert "You had to draw 2 cards" in words(page(table, 2))
    assert "had to draw" not in words(page(table, 1))
    assert "had to draw" not in words(page(play(table, "draw"), 2))


async def test_your_own_wild_draw_four_asks_only_for_a_colour(club):
    await seated(club, colours("5 red", "draw-four, 2 red, 3 red", "4 red", "7 red"))
    await club.tap(club.ann, r"🌈\+4")
    assert "Draw 4" not in labels(club.view(club.ann))
    assert "to name a colour" in text(club.view(club.ann))


def test_the_last_card_is_told_and_values_that_do_not_count_are_not():
    table = play(table_with(colours("5 red", "1 red", "4 blue", "7 blue")), "1 red")
    seen = view(table, 2)
    assert "Player 1 played Red 1" in str(seen.result())
    assert "Red 1" not in str(seen.picture().alt)
    assert "worth" not in " ".join(map(str, record(table, 2).log()))


async def test_a_verdict_goes_with_the_next_claim(club):
    await seated(club, cheat("AC 5D 5H 6D", "2C 3C 4C"))
    await club.tap(club.ann, "Play A.*")
    await club.wait(2)
    await club.tap(club.cy, "Cheat!")
    assert "It was true" in text(club.table)
    assert "Took 1" in alt(club.table)
    await club.tap(club.bo, "Play 2.*")
    assert "Bo claimed" in text(club.table)
    assert "It was true" not in text(club.table)
    assert "Took" not in alt(club.table)


def test_picking_is_explained_and_cannot_slip_into_a_call_or_a_fifth_card():
    table = play(table_with(cheat("AC 5D", "2C 3C 4C 6C 7C")), "AC").step(Random(0))
    assert "Tap a rank once for each card" in words(page(table, 2))
    assert [(str(b.label), b.enabled) for b in page(table, 2).rows[-2]] == [("Cheat!", True)]
    table = table.pick(2, table.player(2).turn.decision, parse_cards("2C 3C 4C 6C"))
    off = [str(b.label) for row in view(table, 2).moves() for b in row if not b.enabled]
    assert off == ["7", "Cheat!"]


async def test_a_huge_hand_plays_from_a_menu_and_a_swap_is_chosen_from_one(club):
    reds = ", ".join(dict.fromkeys(c.face.code for c in COLOURS if c.face.suit == "red"))
    game = colours("5 red", reds, "1 blue, 2 blue", "3 blue, 4 blue", "5 blue", house=["swap"])
    await club.start("colours", club.bo, club.cy, computers=1)
    await club.change(lambda table: replace(table, deal=replace(table.deal, game=game)))
    await club.press(club.ann, "My cards")
    await club.choose(club.ann, "🔴7")
    await club.choose(club.ann, "Cy · 2")
    assert club.stored.deal.game.counts == (2, 2, 12, 1)


async def test_a_pair_is_one_tap(club):
    await seated(club, president("5C 5D 9C", "4C 4D 7C 7D 7H KC", "6C 8D"))
    await club.tap(club.ann, "5 5")
    assert labels(club.view(club.bo))[:2] == ["7 7", "Pass"]


def test_a_forced_pass_is_called_a_pass_and_goes_with_the_next_move():
    table = replace(table_with(president("AC 4D", "3C 5D", "3D 6D"), 2), private=True)
    game = after(replace(table.deal.game, turn=2), "6D")
    game = replace(game, hands=(parse_cards("4D 5C"), *game.hands[1:]))
    table = replace(table, deal=replace(table.deal, game=game)).step(Random(0))
    assert "I passed for you" in words(page(table, 1))
    assert "I passed for you" not in words(page(table.step(Random(0)), 1))


async def test_ranks_pick_cards_one_by_one_and_a_bluff_is_turned_up(club):
    await seated(club, cheat("AC 5D 5H 6D", "2C 3C 4C"))
    await club.tap(club.ann, "5", "5✓", "5✓✓", "5", "A", "Play.*")
    assert club.stored.deal.game.pile == parse_cards("AC 5D")
    assert "Ann claimed **two Aces**" in text(club.table)
    await club.wait(2)
    await club.tap(club.bo, "Cheat!")
    assert "Ace of Clubs, 5 of Diamonds" in alt(club.table)
    assert "**A bluff!** Ann took 2 cards" in text(club.table)


def test_no_page_button_or_hint_tells_a_true_claim_from_a_false_one():
    true, false = (claimed(cards).step(Random(0)) for cards in ("AC", "5D"))
    for who in (2, 3, 99, None):
        for name in ("cards", "log") if who else ("cards",):
            assert parts(true, who, name) == parts(false, who, name)
    assert teacher(view(true, 2).scene).hint(Random(1)) == teacher(view(false, 2).scene).hint(
        Random(1)
    )
    assert words(page(true, 1)) != words(page(false, 1))  # the claimant does see


def largest_hands():
    every, pack = ", ".join(card.face.code for card in COLOURS[:-20] + COLOURS[-8:]), Deck().cards
    yield colours("9 blue", every.replace("9 blue, ", "", 1).replace("9 blue, ", ""), "skip blue")
    yield cheat(in_codes(pack[:50]), in_codes(pack[50:51]))
    yield president(in_codes(pack[:18]), "2C", "3C")
    yield replace(president(in_codes(pack[:20]), "2C", "3C"), owing=(2, 0, 0), last_order=(0, 1, 2))


@pytest.mark.parametrize("game", list(largest_hands()), ids=lambda game: game.name)
def test_the_largest_hand_has_every_move_in_a_few_rows(game):
    seen = view(table_with(game), 1)
    rows = seen.moves()
    assert len(rows) <= 3 + (game.name == "cheat")  # Cheat! has a row to itself
    assert all(len(row) <= 5 for row in rows)
    offered = sum(len(c.choices) if isinstance(c, Menu) else c.enabled for row in rows for c in row)
    faces = {str([card.in_words() for card in move.cards]) for move in game.legal(0)}
    assert offered >= (13 if seen.pickable else len(faces))


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
async def test_the_largest_hand_fits_a_real_phone():
    screens = [page(table_with(game), 1) for game in largest_hands()]
    for screen, (tall, _) in zip(screens, await measured(screens), strict=True):
        assert tall <= TALLEST_EVER, words(screen)
