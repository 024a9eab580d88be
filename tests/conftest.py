import gc

import pytest
from hypothesis import settings

from cards.games.euchre.search import EuchreSearch
from cards.games.hearts.search import HeartsSearch
from cards.games.spades.search import SpadesSearch
from tests.seeded import RNG

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")

# At Python's own threshold, looking for garbage takes about a tenth of the run.
gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Starting the bot as a process takes seconds, so those tests are among the long ones."""
    for item in items:
        if "loopback" in item.fixturenames:
            item.add_marker(pytest.mark.exhaustive)


def pytest_collection_finish():
    gc.freeze()  # modules and tests last for the whole run, so they need no looking at


@pytest.fixture(autouse=True)
def _same_cards_in_any_order():
    RNG.seed(0)


@pytest.fixture(autouse=True)
def _quick_trick_computers(request, monkeypatch):
    """They do a seventh of their usual work, unless a test is marked `full_strength`."""
    if not request.node.get_closest_marker("full_strength"):
        for search in (HeartsSearch, SpadesSearch, EuchreSearch):
            monkeypatch.setattr(search, "playouts", search.playouts // 7)
