"""What players can see of the channel's deck, and that it is named truly."""

import pytest
from PIL import ImageChops

from bot.deck.pictures.faces import lying
from cards.pieces import BUILT_IN, Piece
from cards.tabletop.packs import Pack, poker_hand
from cards.words import ENGLISH
from tests.bot.browser import CHROMIUM, playground
from tests.bot.club import CARD_BUTTON, alt, attached, cards_in, labels, on_button, raw, text
from tests.bot.deck.cardroom import deal_to, hand_of, move, sit_down, stored, the_mat
from tests.loopback import payloads


def artwork(piece, width):
    return lying([piece])[0].face.image(width, ENGLISH)


def newest(club):
    return club.seen_by(club.cy)[-1]


async def test_hand_opens_the_cards_wherever_they_are_held(club):
    await club.start("cribbage", club.bo)
    await club.slash("hand")
    at_table = cards_in(" ".join(labels(club.view(club.ann))))
    assert len(at_table) == 6
    await club.slash("hand", club.cy)
    assert "You hold 0 cards" in text(club.view(club.cy))
    await deal_to(club, club.ann, cards=7)
    await club.slash("hand")
    await club.tap(club.ann, "At the table")
    assert cards_in(" ".join(labels(club.view(club.ann)))) == at_table
    await club.slash("hand")
    await club.tap(club.ann, "From the deck")
    assert len(hand_of(club, club.ann)) == 7


@pytest.mark.parametrize("deck", BUILT_IN)
def test_only_cards_of_the_standard_deck_make_a_poker_hand(deck):
    assert bool(poker_hand(Pack.of(deck).pieces(range(5)))) == (deck in ("standard", "jokers"))


async def test_no_message_names_a_euchre_hand_as_poker(club):
    await club.slash("shuffle", deck="euchre")
    both = f"{club.ann.mention} {club.bo.mention}"
    for options in ({}, {"hands": 2}, {"hands": 20}, {"players": both}):
        await club.slash("deal", **options)
    await sit_down(club, club.ann, club.bo, cards=5)
    said = text(club.view(club.ann))
    for who in (club.ann, club.bo):
        await club.tap(who, "Show all")
    said += "".join(map(text, club.seen_by(club.ann)))
    assert not [word for word in ("High", "Pair", "Kind", "Straight", "🏆") if word in said]


async def test_shown_cards_stay_on_the_mat_and_the_round_until_they_leave_the_hand(club):
    await sit_down(club, club.ann, club.bo, cards=5)
    first, second, *_ = hand_of(club, club.ann)

    def in_view():
        on_round = cards_in(text(club.seen_by(club.cy)[0]))
        assert cards_in(alt(the_mat(club)).partition("Ann shows")[2]) == on_round
        return on_round

    await move(club, club.ann, [first], "Show")
    await move(club, club.ann, [second], "Show")
    await club.tap(club.bo, *["Draw"] * 5)
    assert in_view() == [first, second]
    await move(club, club.ann, [first], "Play")
    assert in_view() == [second]
    await club.press(club.ann, "Undo", the_mat(club))
    assert in_view() == [first, second]


async def test_a_shown_card_is_in_the_pictures(club):
    await sit_down(club, club.ann, club.bo, cards=5)
    cards, pictures = hand_of(club, club.ann)[:2], []
    for card in cards:
        await move(club, club.ann, [card], "Show")
        pictures += [await attached(m) for m in (club.seen_by(club.cy)[0], the_mat(club))]
    assert all(pictures)
    assert (pictures[0] != pictures[2], pictures[1] != pictures[3]) == (True, True)


@pytest.mark.parametrize("buttons", [("Pass", "Bo"), ("Return", "Top")])
async def test_shown_cards_do_not_tell_which_card_left_face_down(club, buttons):
    await sit_down(club, club.ann, club.bo, cards=7)
    shown = hand_of(club, club.ann)[:2]
    await move(club, club.ann, shown, "Show")
    assert cards_in(alt(the_mat(club))) == shown
    await move(club, club.ann, shown[:1], *buttons)
    assert cards_in(alt(the_mat(club))) == []


async def test_won_cards_have_their_suits_colours(club):
    await sit_down(club, club.ann, cards=20)
    cards = hand_of(club, club.ann)[::3]
    await move(club, club.ann, cards, "Play", "Take trick")
    await club.press(club.ann, "More", the_mat(club))
    await club.press(club.ann, "Won cards", club.seen_by(club.ann)[-1])
    assert club.told(club.ann).endswith(": " + ", ".join(map(on_button, cards)))
    assert "\ufe0f" in club.told(club.ann)


def test_a_reversed_card_keeps_its_number_upright():
    for number, face in enumerate(BUILT_IN["tarot"]):
        upright, turned = (artwork(Piece(n, face), 180) for n in (number, ~number))
        _, top, _, bottom = ImageChops.difference(upright, turned).getbbox()
        assert 0.2 < top / upright.height < bottom / upright.height < 0.82, face.name


async def test_cards_that_the_font_cannot_name_are_numbered(club):
    await club.slash("shuffle", file=("loot.txt", "宝箱\n罠\nGold 剣\nGold 盾\nRope".encode()))
    said = text(await club.slash("draw", count=5))
    for name in ("#1 宝箱", "#2 罠", "#3 Gold 剣", "#4 Gold 盾"):
        assert name in said
    assert "#5" not in said
    assert len({artwork(p, 50).tobytes() for p in stored(club).pack.pieces(range(5))}) == 5


@pytest.mark.exhaustive
@pytest.mark.parametrize("long", [0, 380])
@pytest.mark.parametrize("how", ["one", "two", "many", "round", "draw", "shown"])
async def test_every_face_up_card_comes_with_its_text(club, how, long):
    size = {"two": 10, "many": 60, "round": 10}.get(how, 5)
    cards = "".join(f"Omen {n},says {n}!{'x' * long}\n" for n in range(size))
    await club.slash("shuffle", file=("omens.csv", f"name,text\n{cards}".encode()))
    both = f"{club.ann.mention} {club.bo.mention}"
    options = {
        "two": {"hands": 2},
        "many": {"hands": 12},
        "round": {"players": both},
        "draw": {"count": 5},
        "shown": {"private": True},
    }
    await club.slash("draw" if how == "draw" else "deal", **options.get(how, {}))
    if how == "shown":
        assert "says" not in text(newest(club))
        await club.press(club.ann, "Show all", newest(club))
    dealt = newest(club)
    said = text(dealt) + (await attached(dealt)).get("cards.txt", b"").decode()
    assert [n for n in range(size) if f"says {n}!{'x' * long}" not in said] == []


@pytest.mark.parametrize("size", [5, 7])
async def test_a_deal_says_what_it_leaves_on_the_table(club, size):
    await deal_to(club, club.ann, cards=size)
    assert "still has" not in text(newest(club))
    await club.slash("hand")
    await move(club, club.ann, hand_of(club, club.ann)[:2], "Play")
    await deal_to(club, club.ann, cards=size)
    assert "The table still has 2 cards" in text(newest(club))


async def test_the_mats_moves_account_for_every_card_dealt_face_up(club):
    await club.slash("shuffle")
    for who, count in ((club.bo, 1), (club.ann, 2), (club.bo, 3), (club.bo, 4)):
        await club.slash("draw", who, count=count)
    await club.slash("deck")
    assert "**Ann** dealt 2 cards face up\n**Bo** dealt 8 cards face up" in text(the_mat(club))


async def test_picks_survive_opening_the_hand_again(club):
    await sit_down(club, club.ann, cards=5)
    picked = hand_of(club, club.ann)[:2]
    await move(club, club.ann, picked)
    await club.press(club.ann, "My cards", club.seen_by(club.cy)[0])
    await club.slash("deck")
    await club.press(club.ann, "My cards", the_mat(club))
    await club.slash("hand")
    await club.tap(club.ann, "Play")
    assert cards_in(alt(the_mat(club))) == picked


async def test_a_hand_has_no_row_of_dead_buttons(club):
    def live_rows():
        rows = [part for part in payloads.parts(raw(club.view(club.ann))) if part["type"] == 1]
        return [any(not b.get("disabled") for b in row["components"]) for row in rows]

    await club.slash("hand")
    assert live_rows() == [True]
    await club.tap(club.ann, "Draw", CARD_BUTTON, "Play")
    assert live_rows() == [True, True]


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_rounds_buttons_fit_one_line_of_a_phone(tmp_path):
    with playground(tmp_path, 390, 844) as alice:
        alice.type("/deal players: @Alice @Bob private: True")
        alice.press("Show all")
        alice.wait_for("Waiting for Bob")
        buttons = alice.buttons("My cards|Show all|Fold|End").all()
        assert (len(buttons), len({button.bounding_box()["y"] for button in buttons})) == (4, 1)
