"""/deal, /draw, /deck and /shuffle: the channel's own deck."""

import asyncio
import re

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.dealer.decks import TooFewCardsError
from bot.views import deck as views
from cards import CardsError
from cards.english import quoted

MOST_PLAYERS = 10
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")


def _mentioned(text: str) -> list[int]:
    if stray := [w for w in re.split(r"[\s,;&]+", _MENTION.sub(" ", text)) if w not in ("", "and")]:
        raise CardsError(
            f"{quoted(stray[0])} is not a person. Type @ and pick each player from the list."
        )
    players = list(dict.fromkeys(map(int, _MENTION.findall(text))))
    if not 1 <= len(players) <= MOST_PLAYERS or max(players) >= 1 << 63:
        raise CardsError(
            f"Mention 1 to {MOST_PLAYERS} people. One deck has no more hands than that."
        )
    return players


@app_commands.command(description="Deal five cards from this channel's deck")
@app_commands.describe(
    hands="How many hands, 1 to 1,000",
    players="Mention up to ten people, to deal each of them a hand",
    private="Deal face down",
)
async def deal(
    interaction: Interaction,
    hands: app_commands.Range[int, 1, 1000] = 1,
    players: str | None = None,
    private: bool = False,
) -> None:
    async with responding(interaction, "/deal players: @Alice @Bob private: True") as to:
        if players is not None or private:
            if hands > 1:
                raise CardsError(
                    "With players or private, everyone gets one hand. Leave out hands."
                )
            people = [to.person.id] if players is None else _mentioned(players)
            dealt, held = await to.app.tabletop.decks.deal_round(
                to.channel, people, interaction.id, private
            )
            public = held.public()
            await to.send(
                await asyncio.to_thread(
                    views.dealt_round, to.person.name, dealt, public, interaction.id
                )
            )
        elif hands > 1:
            deals = await to.app.tabletop.decks.deal(to.channel, hands)
            await to.send(await asyncio.to_thread(views.several_hands, to.person.name, deals))
        else:
            await deal_one(to)


async def deal_one(to: Request) -> None:
    (dealt,) = await to.app.tabletop.decks.deal(to.channel, 1)
    await to.send(views.one_hand(to.person.name, dealt))


@app_commands.command(description="Take cards from this channel's deck, unscored")
@app_commands.describe(count="How many cards; one if left out", private="Draw face down")
async def draw(
    interaction: Interaction, count: app_commands.Range[int, 1] = 1, private: bool = False
) -> None:
    async with responding(interaction) as to:
        try:
            held, left = await to.app.tabletop.decks.draw(
                to.channel, count, to.person.id, interaction.id, private
            )
        except TooFewCardsError as error:
            await to.send(views.too_few(str(error)))
            return
        await to.send(views.drawn(to.person.name, held.public(), interaction.id, left))
        if private:
            await to.send(views.own_cards(held.own(to.person.id).cards, scored=False))


@app_commands.command(description="How many cards are left in this channel's deck")
async def deck(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        await to.send(views.remaining(await to.app.tabletop.decks.left(to.channel)))


@app_commands.command(description="Start a new deck in this channel")
async def shuffle(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        await new_deck(to)


async def new_deck(to: Request) -> None:
    await to.app.tabletop.decks.shuffle(to.channel)
    await to.send(views.shuffled(to.person.name))


async def peek(to: Request, round_id: str) -> None:
    await to.send(
        views.own_cards(*await to.app.tabletop.decks.cards_of(int(round_id), to.person.id))
    )


async def show(to: Request, round_id: str) -> None:
    async with to.app.tabletop.round_locks[int(round_id)]:  # so that edits go out in order
        held = await to.app.tabletop.decks.show(to.channel, int(round_id), to.person.id)
        before = to.interaction.message.content if to.interaction.message else ""
        await to.update(await asyncio.to_thread(views.shown, before, held.public(), int(round_id)))


COMMANDS: Commands = [deal, draw, deck, shuffle]
BUTTONS: Buttons = {"deal": deal_one, "shuffle": new_deck, "peek": peek, "show": show}
