"""/leaderboard, its buttons, and new seasons."""

from dataclasses import replace
from sqlite3 import Connection

from discord import app_commands

from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.records import transactions
from bot.records.services import RecordsServices
from bot.records.views import leaderboard as views
from bot.store import standings
from bot.ui.question import SURE
from bot.ui.reply import Reply
from cards import CardsError
from cards.results.leaderboards import LEADERBOARDS, Ranking, Season
from cards.words import say


def _server(to: Request[RecordsServices]) -> int:
    if not to.channel.in_server:
        raise CardsError(say("Leaderboards belong to servers. Use /leaderboard in one."))
    return to.channel.owner


async def _read(to: Request[RecordsServices], board: str, season: int | None) -> Reply:
    server, who, moderator = _server(to), to.person.id, to.moderates

    def read(db: Connection) -> tuple[list[Ranking], Season, int]:
        present = standings.present_season(db, server)
        number = season or present
        if number > present:
            raise CardsError(
                say(
                    "There is no season {asked} yet. This is season {present}.",
                    asked=number,
                    present=present,
                )
            )
        rankings = [
            standings.ranking(db, server, number, each, who, views.MOST_LEADERS)
            for each in LEADERBOARDS.values()
        ]
        return rankings, standings.season(db, server, number), present

    rankings, dated, present = await to.services.database.run(read)
    return views.leaderboard(views.LeaderboardPage(rankings, board, dated, present, who, moderator))


@app_commands.command(description="This server's best players, season by season")
@app_commands.describe(season="An earlier season; the present one if left out")
async def leaderboard(
    interaction: Interaction, season: app_commands.Range[int, 1, 1_000_000] | None = None
) -> None:
    async with responding(interaction, RecordsServices) as to:
        await to.send(await _read(to, views.ALL, season))


async def board(
    to: Request[RecordsServices], asker: Number, season: Number, name: str = views.ALL
) -> None:
    """Turn to a leaderboard or a season. Anybody but the asker gets a copy, with their own row."""
    reply = await _read(to, name, int(season))
    if int(asker) == to.person.id:
        await to.update(reply)
    else:
        await to.send(replace(reply, private=True))


async def season(to: Request[RecordsServices], number: Number, answer: str = "") -> None:
    """Ask a moderator whether to start this season, and then do as they say."""
    server, new = _server(to), int(number)
    if not to.moderates:
        raise CardsError(say("Only a moderator can start a new season."))
    if not answer:
        await to.services.database.run(lambda db: transactions.check_new_season(db, server, new))
        await to.send(views.season_question(new, to.tapped))
    elif answer == SURE:
        await to.services.database.run(lambda db: transactions.new_season(db, server, new, now()))
        await to.update(Reply(say("You have started season {new}.", new=new)))
        await to.send(views.season_begun(new, to.person))
    else:
        await to.update(Reply(say("Nothing has changed.")))


COMMANDS: Commands = [leaderboard]
BUTTONS: Buttons = {"board": board, "season": season}
