"""Every command, and every button's handler."""

from bot.commands import cribbage, deck, evaluate, guide, moves, odds, play, records, seats, server
from bot.commands.request import Buttons, Commands
from bot.commands.tabletop import hand, initiative, mat, rounds, shuffle

_TABLETOP = (deck, mat, shuffle, hand, rounds, initiative)
_GROUPS = (*_TABLETOP, evaluate, odds, cribbage, play, seats, moves, records, server, guide)

COMMANDS: Commands = [command for group in _GROUPS for command in getattr(group, "COMMANDS", ())]

# Buttons stay on old messages for good, so a released name keeps its arguments.
BUTTONS: Buttons = {
    name: handler for group in _GROUPS for name, handler in getattr(group, "BUTTONS", {}).items()
}
