"""Every feature's commands and buttons."""

from types import ModuleType

from bot.daily import commands as daily
from bot.daily.services import DailyServices
from bot.deck.commands import deal, hand, initiative, mat, rounds, shuffle
from bot.deck.services import DeckServices
from bot.delivery.request import Buttons, Commands
from bot.events.commands import buttons as event_buttons
from bot.events.commands import event
from bot.events.services import EventServices
from bot.records.commands import history, leaderboard, stats
from bot.records.services import RecordsServices
from bot.scoring.commands import cribbage, poker
from bot.scoring.services import ScoringServices
from bot.server.commands import help as help_pages
from bot.server.commands import privacy, settings
from bot.server.services import ServerServices
from bot.tables.commands import directory, lobby, menu, moves, pages, play, seats, threads
from bot.tables.services import TableServices

# By the class of the services that they use. Each module lists its own COMMANDS and BUTTONS.
_FEATURES: dict[type, tuple[ModuleType, ...]] = {
    DeckServices: (deal, mat, shuffle, hand, rounds, initiative),
    ScoringServices: (poker, cribbage),
    TableServices: (play, directory, threads, menu, lobby, seats, moves, pages),
    DailyServices: (daily,),
    EventServices: (event, event_buttons),
    RecordsServices: (leaderboard, stats, history),
    ServerServices: (privacy, settings, help_pages),
}
_MODULES = {module: services for services, modules in _FEATURES.items() for module in modules}

COMMANDS: Commands = [each for module in _MODULES for each in getattr(module, "COMMANDS", ())]
# Ids may change between releases: see `stale`. A button whose meaning changes needs a new name.
BUTTONS: Buttons = {
    name: handler for module in _MODULES for name, handler in getattr(module, "BUTTONS", {}).items()
}
SERVICES_OF_BUTTON = {
    name: _MODULES[module] for module in _MODULES for name in getattr(module, "BUTTONS", ())
}
