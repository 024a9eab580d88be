"""/leaderboard and the History button."""

from sqlite3 import Connection

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.dealer import tables as dealer
from bot.live.stage import view_of
from bot.store import snapshot, standings, tables
from bot.views.leaderboard import leaderboard as leaderboard_view
from bot.views.reply import Reply
from bot.views.tables import pages
from cards import CardsError
from cards.tables.records import Deal

MOST_LEADERS = 10
MOST_HANDS = 2_000


@app_commands.command(description="This server's net chips and wins")
async def leaderboard(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        if not (server := interaction.guild_id):
            raise CardsError("Leaderboards belong to servers. Use /leaderboard in one.")

        def read(db: Connection) -> Reply:
            chips = standings.leaders(db, server, ["holdem", "draw"], MOST_LEADERS)
            wins = standings.leaders(db, server, ["cribbage"], MOST_LEADERS)
            return leaderboard_view(chips, {"Cribbage": wins})

        await to.send(await to.app.database.run(read))


async def history(to: Request, table_id: str) -> None:
    who, number = to.person.id, int(table_id)
    with to.app.files.place_for(who):
        sitting, saved = await to.app.database.run(
            lambda db: (dealer.load(db, number), tables.latest_deals(db, number, MOST_HANDS))
        )

        def render() -> Reply:
            index = sitting.table.index_of(who)
            deals = [snapshot.load(Deal, text).seen_by(index) for text in saved]
            return pages.history(view_of(sitting, who), deals)

        await to.send(await to.app.files.run(render))


COMMANDS: Commands = [leaderboard]
BUTTONS: Buttons = {"history": history}
