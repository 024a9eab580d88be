"""/deal and /draw: cards from the channel's own deck."""

import asyncio
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.deck.commands import answers
from bot.deck.services import DeckServices
from bot.deck.transactions.change import Change
from bot.deck.views import deal as views
from bot.deck.views import mat as mat_views
from bot.deck.views import rounds as round_views
from bot.deck.views.hand import OpenPage
from bot.delivery import people, typed
from bot.delivery.failures import DISCORD_ERRORS
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.ui.reply import Reply, button_id
from cards import CardsError
from cards.deck import HAND_SIZE
from cards.tabletop import dealing
from cards.tabletop.errors import RepeatedError, StaleError
from cards.tabletop.mat import Deal
from cards.tabletop.moves import MOST_IN_HAND
from cards.tabletop.rounds import Round
from cards.tabletop.visible import VisibleMat
from cards.words import say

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
    players: app_commands.Range[str, None, 1000] | None = None,
    private: bool = False,
    cards: app_commands.Range[int, 1, MOST_IN_HAND] = HAND_SIZE,
) -> None:
    async with responding(
        interaction, DeckServices, "/deal players: @Alice @Bob private: True"
    ) as to:
        if players is None and not private:
            await deal_in_turn(to, hands, cards)
        elif hands > 1:
            # Translators: "players", "private" and "hands" are options, and keep their English
            # names.
            raise CardsError(
                say("With players or private, everyone gets one hand. Leave out hands.")
            )
        else:
            async with answers.offering_help(to):
                await _deal_round(to, players, cards, private)


async def deal_in_turn(to: Request[DeckServices], hands: int = 1, size: int = HAND_SIZE) -> None:
    """Deal hands face up, straight to the discards."""
    if hands * size > MOST_DEALT:
        raise CardsError(
            say("One deal has up to {most} cards. Ask for fewer hands or cards.", most=MOST_DEALT)
        )
    me = to.person
    async with answers.offering_help(to):
        change = await to.services.deals.deal_in_turn(to.channel, me, hands, size)
        if hands == 1:
            reply = views.one_hand(me.name, change.result[0], change.left, size == HAND_SIZE)
        else:
            reply = await asyncio.to_thread(
                views.several_hands, me.name, change.result, change.left
            )
        await answers.answer(to, change, reply)


async def deal_again(to: Request[DeckServices]) -> None:
    """Five cards for whoever pressed Deal me one."""
    await deal_in_turn(to)


async def _deal_round(
    to: Request[DeckServices], mentions: str | None, size: int, face_down: bool
) -> None:
    me = to.person
    named = await people.named(to, [] if mentions is None else typed.mentioned(mentions))
    wanted = Deal(to.interaction.id, me, tuple(named or [me]), size, notify=bool(named))
    await (_deal_face_down if face_down else _deal_face_up)(to, wanted)


def _pings(wanted: Deal) -> tuple[int, ...]:
    return tuple(player.id for player in wanted.players if wanted.notify)


async def _deal_face_up(to: Request[DeckServices], wanted: Deal) -> None:
    change = await to.services.deals.deal_face_up(to.channel, wanted)
    reply = round_views.public(change.result, wanted.key, change.left, _pings(wanted))
    await answers.answer(to, change, reply)


async def _deal_face_down(to: Request[DeckServices], wanted: Deal) -> None:
    change = await to.services.deals.deal_face_down(to.channel, wanted)
    if change.result:
        await _announce(to, change, wanted, change.result)
    else:
        losers = dealing.losing(change.mat, wanted)
        yes = button_id("redeal", wanted.key, change.mat.moves)
        no = button_id("keep-cards", wanted.key)
        await to.send(views.ask_to_deal(losers).reply(to.tapped, yes, no))


async def deal_anyway(to: Request[DeckServices], key: Number, seen: Number) -> None:
    """Yes to a deal that takes people's cards."""
    deals = to.services.deals
    async with answers.offering_help(to):
        try:
            change = await deals.deal_anyway(to.channel, to.person.id, int(key), int(seen))
        except RepeatedError:
            await to.defer()
        except StaleError:
            await to.update(views.out_of_date("/deal"))
        else:
            with suppress(*DISCORD_ERRORS):  # the deal must still be announced, or put back
                await to.update(Reply(say("Dealing the new hands."), private=True))
            await _announce(to, change, *change.result)


async def cancel(to: Request[DeckServices], key: Number = "") -> None:
    """No to a shuffle, or to the deal with this `key`."""
    if key:
        await to.services.deals.cancel_deal(to.channel, to.person.id, int(key))
    await to.update(Reply(say("Cancelled."), private=True))


async def _announce(
    to: Request[DeckServices], change: Change[Any], made: Deal, round_: Round
) -> None:
    """Answer a face-down deal: five cards each with their round, and any other with the mat."""
    messages, pings = to.services.messages.after(change), _pings(made)
    losers = dealing.losing(change.before.mat, made)
    leftovers = views.last_game(losers, len(change.mat.layout.on_table))
    if round_.scored:
        reply = round_views.public(round_, made.key, change.left, pings, leftovers)
        if (sent := await answers.send(to, change, reply)) is not None:
            to.services.messages.redraw(to, change)
            await messages.round(made.key).follow(to, sent, round_views.public(round_, made.key))
    else:
        visible = VisibleMat.of(change.mat)
        reply = mat_views.just_dealt(visible, made.players, round_.new_deck, pings, leftovers)
        if (sent := await answers.send(to, change, reply)) is not None:
            await messages.follow_mat(to, sent, change.mat)


@app_commands.command(description="Take cards from this channel's deck, unscored")
@app_commands.describe(count="How many cards; one if left out", private="Draw face down")
async def draw(
    interaction: Interaction, count: app_commands.Range[int, 1] = 1, private: bool = False
) -> None:
    async with responding(interaction, DeckServices) as to, answers.offering_help(to):
        await (_draw_face_down if private else _draw_face_up)(to, count)


async def _draw_face_up(to: Request[DeckServices], count: int) -> None:
    if count > MOST_IN_HAND:
        raise CardsError(say("Draw up to {most} cards at a time.", most=MOST_IN_HAND))
    me = to.person
    change = await to.services.deals.draw_face_up(to.channel, me, count)
    await answers.answer(to, change, views.drawn(me.name, change.result[0].cards, change.left))


async def _draw_face_down(to: Request[DeckServices], count: int) -> None:
    key = to.interaction.id
    change = await to.services.deals.draw_face_down(to.channel, key, to.person, count)
    if await answers.answer(to, change, round_views.public(change.result, key, change.left)):
        await to.services.messages.after(change).show_hand(to, OpenPage())


COMMANDS: Commands = [deal, draw]
BUTTONS: Buttons = {"deal": deal_again, "redeal": deal_anyway, "keep-cards": cancel}
