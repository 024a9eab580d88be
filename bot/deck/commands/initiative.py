"""/initiative: who acts first in a fight."""

from datetime import timedelta

from discord import app_commands
from msgspec.structs import replace

from bot.deck.commands import answers
from bot.deck.commands.fighters import read_fighters
from bot.deck.services import DeckServices
from bot.deck.views import initiative as views
from bot.delivery import people, typed
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.ui.reply import Reply
from cards import CardsError
from cards.tabletop.errors import UnrankedError
from cards.tabletop.initiative import Fight
from cards.words import say

_SECOND_TAP = timedelta(seconds=3)


@app_commands.command(description="Deal a card to each fighter, and list who acts first")
@app_commands.describe(names="Mentions and names, such as: @Ann quick, @Bo x2, Orc hesitant")
async def initiative(interaction: Interaction, names: typed.Text) -> None:
    async with responding(
        interaction, DeckServices, "/initiative @Ann @Bo x2, Goblins, Orc chief"
    ) as to:
        fighters = read_fighters(names)
        pings = tuple(dict.fromkeys(fighter.id for fighter in fighters if fighter.id))
        known = {player.id: player.name for player in await people.named(to, pings)}
        named = (replace(f, name=known[f.id]) if f.id else f for f in fighters)
        await _deal(to, interaction.id, Fight((), round=0).joined_by(list(named)), pings)


async def _deal(
    to: Request[DeckServices], key: int, after: Fight | int, pings: tuple[int, ...] = ()
) -> None:
    fights = to.services.fights
    async with answers.offering_help(to):
        try:
            change = await fights.next_round(to.channel, key, to.person, after)
        except UnrankedError as error:
            await to.send(views.unranked(error.message))
            return
        reply = views.public(change.result, key, change.mat.pack, change.left, pings)
        if not await answers.answer(to, change, reply):
            await fights.rewind(to.channel, key, change.result)


async def next_round(to: Request[DeckServices], key: Number, after: Number) -> None:
    """Deal the round after the one that the button is on, once only.

    The reply has its own Next round on the same spot, so that one takes no tap for a moment.
    """
    message = to.interaction.message
    if int(after) > 1 and message and to.interaction.created_at - message.created_at < _SECOND_TAP:
        raise CardsError(
            say("Round {n} has only just been dealt. Tap again for the next.", n=after)
        )
    await _deal(to, int(key), int(after))


async def ask_who_joins(to: Request[DeckServices], key: Number) -> None:
    await to.ask(views.who_joins(int(key)))


async def add_fighters(to: Request[DeckServices], key: Number, names: str) -> None:
    """Deal newcomers into the present round, whichever round's button was pressed."""
    newcomers = read_fighters(names)
    if any(fighter.id for fighter in newcomers):
        raise CardsError(say("Type their names: a form cannot mention people."))
    async with answers.offering_help(to):
        change = await to.services.fights.add(to.channel, int(key), to.person, newcomers)
        to.services.messages.redraw(to, change)
        await to.send(views.dealt_in(change.result, int(key), change.mat.pack, change.left))


async def remove_fighters(to: Request[DeckServices], key: Number, *names: str) -> None:
    """Offer a menu of the fighters, and then take out those that were picked from it."""
    if not names:
        await to.send(views.who_leaves(await to.services.fights.fighters(int(key)), int(key)))
        return
    await to.services.fights.remove(to.channel, int(key), names)
    await to.update(Reply(say("Removed."), private=True))
    await to.send(views.left(to.person.name, names))


async def add_jokers(to: Request[DeckServices]) -> None:
    """Shuffle two jokers into the channel's deck."""
    async with answers.offering_help(to):
        change = await to.services.decks.add_jokers(to.channel, to.person)
        to.services.messages.redraw(to, change)
        await to.send(views.jokers_added(to.person.name))


COMMANDS: Commands = [initiative]
BUTTONS: Buttons = {
    "fight": next_round,
    "fight-add": ask_who_joins,
    "fight-added": add_fighters,
    "fight-remove": remove_fighters,
    "jokers": add_jokers,
}
