import re
from pathlib import Path

import pytest

from tests.bot.browser import CHROMIUM, playground


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
def test_a_newcomer_deals_uploads_a_file_and_plays_a_hand(tmp_path):
    with playground(tmp_path) as player:
        player.slash("deal")
        assert "47 cards left" in player.text
        player.page.wait_for_function(
            "() => document.querySelector('img[alt*=\" of \"]')?.naturalWidth > 600"
        )
        player.slash("cribbage", file=Path("docs/cribbage.txt").resolve())
        assert "7 hands scored" in player.text
        player.slash("play", game="holdem")
        player.become("Bob")
        player.press("Join")
        player.press("Start")
        player.press("My cards")
        assert "You have" in player.text
        player.become("Alice")
        assert "You have" not in player.text
        player.press("Fold")
        assert re.search("Bob wins the pot of 20", player.text)
    assert list(tmp_path.iterdir()) == []
