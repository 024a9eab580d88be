"""/cribbage and /discard."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.commands.attachments import download
from bot.commands.request import Commands, Interaction, responding
from bot.views import cribbage as views
from cards import CardsError, parse_cards
from cards.cribbage import rank_discards
from cards.cribbage.report import score_lines
from cards.cribbage.scoring import Rules, score_as
from cards.cribbage.summary import Summary, summarise
from cards.textfile import open_text

MOST_HANDS = 100_000
LONGEST_LINE = 1_000


def _score(data: bytes, rules: Rules) -> Summary:
    return summarise(score_lines(open_text(data), rules, LONGEST_LINE), MOST_HANDS)


@app_commands.command(description="Score a cribbage hand, or a file of them")
@app_commands.describe(
    file="A text file with five cards to a line",
    cards="Five cards, such as 5H 5S JC 4D 6S. Under standard rules the last is the starter",
    rules="Simplified if left out: an ace is 11, and there are no runs",
)
async def cribbage(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    cards: str | None = None,
    rules: Literal["simplified", "standard", "crib"] = "simplified",
) -> None:
    async with responding(interaction, None if file else "/cribbage cards: 5H 5S JC 4D 6S") as to:
        if file and cards is None:
            with to.app.files.place_for(to.person.id):
                data = await download(file)
                summary = await to.app.files.run(lambda: _score(data, Rules(rules)))
                await to.send(views.scored_file(file.filename, summary, Rules(rules)))
        elif cards is not None and not file:
            await to.send(views.typed_hand(score_as(parse_cards(cards), Rules(rules))))
        else:
            raise CardsError(f"Attach a file or type five cards{', not both' if file else ''}.")


@app_commands.command(description="Which two of six cribbage cards to lay away")
@app_commands.describe(cards="Six cards, such as 5H 5S JC 4D 6S 9C", crib="Whose crib it is")
async def discard(interaction: Interaction, cards: str, crib: Literal["mine", "theirs"]) -> None:
    async with responding(interaction, "/discard 5H 5S JC 4D 6S 9C crib: mine") as to:
        choices = await asyncio.to_thread(rank_discards, parse_cards(cards), crib == "mine")
        await to.send(views.discards(choices, crib == "mine"))


COMMANDS: Commands = [cribbage, discard]
