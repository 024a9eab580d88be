"""Every command, and every button's handler."""

from bot.commands import (
    cribbage,
    deck,
    evaluate,
    guide,
    history,
    leaderboard,
    moves,
    odds,
    play,
    privacy,
    seats,
    settings,
    stats,
)
from bot.commands.request import Buttons, Commands
from bot.commands.tabletop import hand, initiative, mat, rounds, shuffle

_TABLETOP = (deck, mat, shuffle, hand, rounds, initiative)
_TABLES = (play, seats, moves, leaderboard, stats, history)
_GROUPS = (*_TABLETOP, evaluate, odds, cribbage, *_TABLES, privacy, settings, guide)

COMMANDS: Commands = [command for group in _GROUPS for command in getattr(group, "COMMANDS", ())]

# Buttons stay on old messages for good, so a released name keeps its arguments.
BUTTONS: Buttons = {
    name: handler for group in _GROUPS for name, handler in getattr(group, "BUTTONS", {}).items()
}
