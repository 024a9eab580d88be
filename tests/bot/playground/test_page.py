"""The page keeps up with a bot that edits its messages."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.bot.browser import CHROMIUM, playground

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH"),
    pytest.mark.exhaustive,
]
CARD = "(?:10|[2-9AJQK])[♠♥♦♣].?"
COUNT_FRAMES_WITH_NO_PICTURE = """message => {
  window.frames_seen = { all: 0, bare: 0 };
  const look = () => {
    frames_seen.all += 1;
    frames_seen.bare += !message.querySelector(".media-lightbox-trigger img")?.naturalWidth;
    requestAnimationFrame(look);
  };
  look();
}"""


@pytest.fixture
def player(tmp_path):
    with playground(tmp_path, 390, 844) as player:
        yield player


@pytest.fixture
def hand(player):
    """Alice's private view of seven cards."""
    player.paste("/deal players: @Alice @Bob cards: 7 private: yes")
    player.press("My cards")
    yield player.last
    player.settle()
    player.page.unroute_all(behavior="ignoreErrors")


def slow_down(player, pattern):
    def later(route):
        player.page.wait_for_timeout(300)
        route.continue_()

    player.page.route(pattern, later)


@contextmanager
def held(player, pattern):
    """Such requests get no answer until the block ends."""
    waiting = []
    player.page.route(pattern, lambda route: waiting.append(route))
    yield
    assert waiting
    for route in waiting:
        route.continue_()
    player.page.unroute(pattern)


def middle(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def cards(hand):
    return hand.locator(".component-button").filter(has_text=re.compile(CARD))


def picked(hand):
    return cards(hand).and_(hand.locator(".button-style-1"))


def test_no_frame_lacks_the_picture_while_a_new_one_is_on_its_way(player, hand):
    slow_down(player, "**/api/assets/*")
    hand.evaluate(COUNT_FRAMES_WITH_NO_PICTURE)
    player.press("Draw")
    player.press("Draw")
    expect(cards(hand)).to_have_count(9)
    frames = player.page.evaluate("frames_seen")
    assert (frames["bare"], frames["all"] > 5) == (0, True)


def test_a_picture_can_be_fetched_after_the_next_edit(player, hand):
    with player.page.expect_request("**/api/assets/*") as fetched:
        player.press("Draw")
    player.press("Draw")
    again = player.page.request.get(fetched.value.url, headers=fetched.value.all_headers())
    assert (again.status, again.body()[6:10]) == (200, b"JFIF")


def test_taps_during_a_redraw_all_count(player, hand):
    slow_down(player, "**/api/action")
    for place in [middle(card) for card in cards(hand).all()[:3]]:
        player.page.mouse.click(*place)
    expect(picked(hand)).to_have_count(3)


def test_a_finger_that_is_down_when_a_redraw_comes_still_taps(player, hand):
    mouse = player.page.mouse
    first, second = [middle(card) for card in cards(hand).all()[:2]]
    slow_down(player, "**/api/action")
    mouse.click(*first)
    mouse.move(*second)
    mouse.down()
    player.page.wait_for_timeout(1000)
    mouse.up()
    expect(picked(hand)).to_have_count(2)


def test_lines_sent_while_the_page_is_busy_all_run_once(player, hand):
    page = player.page
    with held(player, "**/api/action"):
        cards(hand).first.click()
        page.click("#channel-composer-input")
        for line in ("first in line", "/evaluate 2S 2D 7H 7C 9D"):
            page.keyboard.insert_text(line)
            page.keyboard.press("Enter")
            page.keyboard.press("Enter")
    player.wait_for("Two pair")
    assert re.findall("first in line|Two pair", player.text) == ["first in line", "Two pair"]


def test_a_command_from_the_list_waits_for_a_busy_page(player, hand):
    page = player.page
    player.pick_command("evaluate", cards="3S 3D 3H 7C 9D")
    with held(player, "**/api/action"):
        cards(hand).first.click()
        page.press("input[data-option=cards]", "Enter")
        page.press("input[data-option=cards]", "Enter")
    player.wait_for("Three of a kind")
    assert player.text.count("Three of a kind") == 1


def test_a_choice_from_a_menu_waits_for_a_busy_page(player):
    player.paste("/settings")
    with held(player, "**/api/action"):
        player.page.keyboard.insert_text("meanwhile")
        player.page.keyboard.press("Enter")
        player.page.locator(".select-trigger").last.click()
        player.page.get_by_role("option", name="off").click()
    player.wait_for("meanwhile")
    player.paste("/settings")
    expect(player.last.locator(".select-trigger").last).to_contain_text("off", ignore_case=True)


def test_a_menu_that_comes_back_offers_the_same_choice_again(player):
    player.paste("/play")
    for _ in range(2):
        player.last.get_by_text("Trick-taking", exact=True).last.click()
        player.page.get_by_role("option", name="Spades").click()
        expect(player.last).to_contain_text("With a partner")
        player.press("Back")


def test_a_line_runs_before_the_list_of_commands_has_loaded(player):
    player.settle()
    with held(player, "**/api/commands"):
        player.become("Carol")
        player.paste("/evaluate 4S 4D 4H 4C 9D")
        assert "Four of a kind" in player.last.inner_text()


def test_a_card_under_the_pointer_does_not_look_picked(hand):
    cards(hand).first.hover()
    expect(cards(hand).first).to_have_css("background-color", "rgb(66, 67, 74)")


def test_only_its_typist_sees_a_mistyped_command_and_its_hint(player):
    player.type("/dael")
    assert re.search(r"Only you.*/dael.*Did you mean /deal\?", player.last.inner_text(), re.DOTALL)
    assert player.page.input_value("#channel-composer-input") == ""
    player.become("Bob")
    assert "dael" not in player.text


def test_a_countdown_runs_by_the_browsers_clock(player):
    player.paste("/play holdem")
    player.become("Bob")
    player.press("Join")
    player.press("Start")
    countdown = player.page.locator("time.discord-timestamp").last
    expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))
    expect(countdown).not_to_have_text(countdown.inner_text())
    left = countdown.evaluate("time => Date.parse(time.dateTime) - Date.now()") / 1000
    assert int(countdown.inner_text().split()[1]) == pytest.approx(left, abs=3)
