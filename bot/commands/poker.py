"""/evaluate and /odds."""

import asyncio

from discord import app_commands

from bot.responder import Interaction, responding
from bot.views import evaluate as evaluate_views
from bot.views import odds as odds_views
from cards import CardsError, parse_cards
from cards.card import parse_hands
from cards.poker.odds import odds as work_out_odds
from cards.poker.words import evaluate_each

MOST_COMPARED = 10


@app_commands.command(description="Name a poker hand, or compare hands parted by vs")
@app_commands.describe(cards="Five to seven cards, such as AS AD AH AC 2D")
async def evaluate(interaction: Interaction, cards: str) -> None:
    async with responding(interaction, "/evaluate AS AD AH AC 2D") as to:
        hands = parse_hands(cards)
        if len(hands) > MOST_COMPARED:
            raise CardsError(f"I compare up to {MOST_COMPARED} hands at once, not {len(hands)}.")
        results = evaluate_each(hands)
        if len(hands) == 1:
            await to.send(evaluate_views.one(hands[0], results[0]))
        else:
            await to.send(await asyncio.to_thread(evaluate_views.compared, results))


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
        question = parse_hands(hands), parse_cards(board), opponents
        await to.send(await asyncio.to_thread(lambda: odds_views.answer(work_out_odds(*question))))
