from discord import app_commands

from bot.commands.request import Commands, Interaction, responding
from bot.views.help import HELP


@app_commands.command(name="help", description="What Card Dealer can do, with examples")
async def guide(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        await to.send(HELP)


COMMANDS: Commands = [guide]
