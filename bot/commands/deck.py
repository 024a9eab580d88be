"""/deal and /draw: cards from the channel's own deck."""

import asyncio

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.commands.tabletop import people, showing
from bot.views import deck as views
from bot.views.tabletop import mat as mat_views
from bot.views.tabletop import rounds as round_views
from bot.views.tabletop.hand import Panel
from cards import CardsError
from cards.deck import HAND_SIZE
from cards.tabletop import dealing, moves
from cards.tabletop.dealing import Hand
from cards.tabletop.mat import Mat
from cards.tabletop.moves import MOST_IN_HAND
from cards.tabletop.rounds import Round
from cards.tabletop.sight import Sight

MOST_DEALT = 5000


@app_commands.command(description="Deal five cards from this channel's deck")
@app_commands.describe(
    hands="How many hands, 1 to 1,000",
    players="Mention up to ten people, to deal each of them a hand",
    private="Deal face down",
    cards="How many cards for each player; five if left out",
)
async def deal(
    interaction: Interaction,
    hands: app_commands.Range[int, 1, 1000] = 1,
    players: str | None = None,
    private: bool = False,
    cards: app_commands.Range[int, 1, MOST_IN_HAND] = HAND_SIZE,
) -> None:
    async with responding(interaction, "/deal players: @Alice @Bob private: True") as to:
        if players is None and not private:
            await deal_in_turn(to, hands, cards)
        elif hands > 1:
            raise CardsError("With players or private, everyone gets one hand. Leave out hands.")
        else:
            async with showing.offering_a_shuffle(to):
                await _deal_round(to, players, cards, private)


async def deal_in_turn(to: Request, hands: int = 1, size: int = HAND_SIZE) -> None:
    """Hands face up, for nobody to keep."""
    if hands * size > MOST_DEALT:
        raise CardsError(f"One deal has up to {MOST_DEALT:,} cards. Ask for fewer hands or cards.")
    me, rng = people.player(to), to.app.rng
    async with showing.offering_a_shuffle(to):
        change = await to.app.tabletop.decks.change(
            to.channel, lambda _, mat: dealing.in_turn(mat, me, hands, size, rng)
        )
        if hands == 1:
            reply = views.one_hand(me.name, change.result[0], change.left, size == HAND_SIZE)
        else:
            reply = await asyncio.to_thread(
                views.several_hands, me.name, change.result, change.left
            )
        await showing.answer(to, change, reply)


async def _deal_round(to: Request, mentions: str | None, size: int, face_down: bool) -> None:
    me, key, tabletop = people.player(to), to.interaction.id, to.app.tabletop
    pings = () if mentions is None else tuple(people.mentioned(mentions))
    players = await people.named(to, pings) or [me]

    def dealt(mat: Mat) -> tuple[Mat, Round]:
        mat, hands = dealing.a_round(mat, me, players, size, face_down, to.app.rng)
        return mat, Round.dealt(mat, players, hands, face_down)

    change = await tabletop.decks.begin_round(to.channel, key, dealt)
    held = change.result
    if held.scored or not face_down:
        await showing.answer(to, change, round_views.public(held, key, change.left, pings))
        return
    reply = mat_views.just_dealt(Sight.of(change.mat), players, held.new_deck, bool(pings))
    if (message := await showing.send(to, change, reply)) is not None:
        await tabletop.follow_mat(to, to.channel, message, change.mat, change.before.message)


@app_commands.command(description="Take cards from this channel's deck, unscored")
@app_commands.describe(count="How many cards; one if left out", private="Draw face down")
async def draw(
    interaction: Interaction, count: app_commands.Range[int, 1] = 1, private: bool = False
) -> None:
    async with responding(interaction) as to, showing.offering_a_shuffle(to):
        await (_draw_face_down if private else _draw_face_up)(to, count)


async def _draw_face_up(to: Request, count: int) -> None:
    me = people.player(to)

    def drawn(_: object, mat: Mat) -> tuple[Mat, list[Hand]]:
        dealing.check_left(mat, count)
        if count > MOST_IN_HAND:
            raise CardsError(f"Draw up to {MOST_IN_HAND} cards at a time.")
        return dealing.in_turn(mat, me, 1, count, to.app.rng)

    change = await to.app.tabletop.decks.change(to.channel, drawn)
    await showing.answer(to, change, views.drawn(me.name, change.result[0].cards, change.left))


async def _draw_face_down(to: Request, count: int) -> None:
    me, key, tabletop = people.player(to), to.interaction.id, to.app.tabletop

    def drawn(mat: Mat) -> tuple[Mat, Round]:
        dealing.check_left(mat, count)
        mat = moves.draw(mat, me, count)
        return mat, Round.of_draw(mat)

    change = await tabletop.decks.begin_round(to.channel, key, drawn)
    if await showing.answer(to, change, round_views.public(change.result, key, change.left)):
        tabletop.show_hand(to, to.channel, change.before.message, Panel())


COMMANDS: Commands = [deal, draw]
BUTTONS: Buttons = {"deal": deal_in_turn}
