"""The commands and buttons that look back at what has been played."""

from bot.commands import history, leaderboard, stats
from bot.commands.request import Buttons, Commands

COMMANDS: Commands = [*leaderboard.COMMANDS, *stats.COMMANDS, *history.COMMANDS]
BUTTONS: Buttons = leaderboard.BUTTONS | stats.BUTTONS | history.BUTTONS
