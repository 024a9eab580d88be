"""/leaderboard and the History button."""

import asyncio
from functools import partial

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.views import tables as table_views
from bot.views.leaderboard import leaderboard as leaderboard_view
from bot.views.reply import Reply
from bot.views.tables.scene import Scene
from cards import CardsError
from cards.games import GAMES
from cards.tables import snapshot, table_for
from cards.tables.ring import Ring

MOST_LEADERS = 10
MOST_HANDS = 2_000


@app_commands.command(description="This server's net chips and wins")
async def leaderboard(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        if not interaction.guild_id:
            raise CardsError("Leaderboards belong to servers. Use /leaderboard in one.")
        leaders = partial(to.app.tables.leaders, interaction.guild_id, most=MOST_LEADERS)
        for_chips = [name for name in GAMES if table_for(name) is Ring]
        matches = {
            game.title: await leaders([name])
            for name, game in GAMES.items()
            if name not in for_chips
        }
        await to.send(leaderboard_view(await leaders(for_chips), matches))


async def history(to: Request, table_id: str) -> None:
    sitting, saved = await to.app.tables.history(int(table_id), MOST_HANDS)
    scene = Scene.of(sitting.id, sitting.table, sitting.deadline, to.person.id)
    place = sitting.table.place_of(scene.viewer)

    def render() -> Reply:
        return table_views.history(
            scene, [snapshot.load_hand(text).seen_by(place) for text in saved]
        )

    await to.send(await asyncio.to_thread(render))


COMMANDS: Commands = [leaderboard]
BUTTONS: Buttons = {"history": history}
