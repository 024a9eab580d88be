"""Commands about a server itself."""

from bot.commands import privacy, settings
from bot.commands.request import Buttons, Commands
from bot.views.privacy import HANDLER as PRIVACY
from bot.views.settings import HANDLER as SETTINGS

COMMANDS: Commands = [privacy.privacy, settings.settings]
BUTTONS: Buttons = {PRIVACY: privacy.pressed, SETTINGS: settings.picked}
