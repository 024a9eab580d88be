"""The least that a discord.py bot can do, as the peer of /deal."""

import os

import discord


class Pong(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents.none())
        self.tree = discord.app_commands.CommandTree(self)

    async def setup_hook(self) -> None:
        @self.tree.command()
        async def ping(interaction: discord.Interaction) -> None:
            await interaction.response.send_message("pong")

        await self.tree.sync()


if __name__ == "__main__":
    Pong().run(os.environ["DISCORD_TOKEN"], log_handler=None)
