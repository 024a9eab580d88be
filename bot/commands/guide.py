"""/help."""

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.views.help import HELP, PAGES


@app_commands.command(name="help", description="What Card Dealer can do, with examples")
async def guide(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        await to.send(HELP)


async def turn_to(to: Request, subject: str) -> None:
    await to.update(PAGES.get(subject, HELP))


COMMANDS: Commands = [guide]
BUTTONS: Buttons = {"help": turn_to}
