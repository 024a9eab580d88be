"""The Discord client, and the parts that commands reach through it."""

import asyncio
import logging
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands

from bot.app import App, AppClient
from bot.commands.access import PERMISSIONS
from bot.commands.index import BUTTONS, COMMANDS
from bot.commands.request import Interaction, responding
from bot.delivery.failures import cause
from bot.delivery.responder import Responder
from bot.delivery.work import Work
from bot.errors import SetupError
from bot.live.tables import LiveTables
from bot.store.database import Database
from bot.tabletop import Tabletop
from bot.views.pictures import hands
from cards import CardsError

log = logging.getLogger(__name__)

RESTARTING = "I am restarting. Nothing is lost: please try again in a moment."


def _entered(data: Any) -> list[str]:
    """What was picked in a menu, or typed into a form's boxes."""
    boxes = [box["component"]["value"] for box in data.get("components", ())]
    return [*data.get("values", ()), *boxes]


class _Tree(app_commands.CommandTree["CardDealer"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await self.client.is_open(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        async with responding(interaction):
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise CardsError("That command has changed. Reload Discord, or see /help.")
            raise error


class CardDealer(AppClient):
    def __init__(
        self, database: Database, server: int | None = None, rng: Random | None = None
    ) -> None:
        # Interactions need no intent, and with none there is no cache to grow with the servers.
        super().__init__(
            intents=discord.Intents.none(),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        rng = rng or SystemRandom()
        work = Work()
        self.app = App(
            database=database,
            rng=rng,
            work=work,
            tabletop=Tabletop(self, database, rng, work),
            tables=LiveTables(self, database, rng, work),
        )
        self._server = discord.Object(server) if server else None

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info(
            "Invite the bot: %s",
            discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS),
        )
        await asyncio.to_thread(hands.prepare)
        for command in COMMANDS:
            self.tree.add_command(command, guild=self._server)
        try:
            await self.tree.sync(guild=self._server)
        except discord.HTTPException as error:
            if self._server and error.status in (403, 404):
                raise SetupError(
                    f"The bot is not in server {self._server.id}. Invite it with the link above, "
                    "or correct or remove DISCORD_GUILD_ID."
                ) from None
            if error.status == 400:
                raise SetupError(
                    f"Discord refused the commands ({cause(error)}). In the Developer Portal, "
                    "under Installation, check that User Install and Guild Install are ticked."
                ) from None
            raise
        log.info("Registered %d commands", len(COMMANDS))

    async def is_open(self, interaction: Interaction) -> bool:
        if self.app.work.stopping:
            await Responder(interaction).refuse(RESTARTING)
            return False
        return True

    async def on_interaction(self, interaction: Interaction) -> None:
        """Route presses and forms by their ids. Nothing waits for them, so nothing expires."""
        data: Any = interaction.data or {}
        if "custom_id" in data and await self.is_open(interaction):
            name, *arguments = data["custom_id"].split(":")
            async with responding(interaction) as to:
                if name not in BUTTONS:
                    raise CardsError("I do not know that button. See /help.")
                await BUTTONS[name](to, *arguments, *_entered(data))

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        self.app.work.start(self.app.tables.resume(None))

    async def on_shard_disconnect(self, shard: int) -> None:
        self.app.tables.clock.stop(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self.app.work.start(self.app.tables.resume(shard))

    on_shard_resumed = on_shard_connect
