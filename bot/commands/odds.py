"""/odds."""

from discord import app_commands

from bot.commands.request import Commands, Interaction, responding
from bot.views import odds as odds_views
from cards.poker.odds import odds as work_out_odds
from cards.poker.questions import odds_question


@app_commands.command(description="Exact Texas Hold'em odds")
@app_commands.describe(
    hands="Two to nine hands, such as AsKs vs QdQh, or one hand alone",
    board="The three, four or five cards on the table",
    opponents="For one hand alone: how many unknown hands it faces; one if left out",
)
async def odds(
    interaction: Interaction,
    hands: str,
    board: str = "",
    opponents: app_commands.Range[int, 1, 8] | None = None,
) -> None:
    async with responding(interaction, "/odds AsKs vs QdQh board: 2s 7s 9d") as to:
        question = odds_question(hands, board, opponents)
        with to.app.questions.place_for(to.person.id):
            result = await to.app.questions.run(lambda: work_out_odds(*question))
            await to.send(odds_views.answer(result))


COMMANDS: Commands = [odds]
