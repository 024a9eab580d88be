"""/play and Rematch, which open tables."""

from functools import partial

from discord import app_commands

from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.delivery.responder import Responder
from bot.delivery.typed import Text
from bot.games.scene import Panel
from bot.store import directory
from bot.tables.commands import challenge
from bot.tables.commands.access import instead_of_a_thread, obstacle
from bot.tables.commands.menu import front_page, game_page, new_table, remember
from bot.tables.commands.names import game_called, suggest_games
from bot.tables.commands.threads import at_level
from bot.tables.messages import TableMessages
from bot.tables.services import TableServices
from bot.tables.transactions import ChannelFullError
from bot.tables.views import threads
from bot.tables.views.notices import invitation
from cards import CardsError
from cards.index import FORMATS, GAMES
from cards.tables import invitations, lobby, seats
from cards.tables.formats.format import Options
from cards.tables.setup import Setup
from cards.tables.table import Table
from cards.words import say

Timer = app_commands.Range[int, lobby.SHORTEST_TURN, lobby.LONGEST_TURN]
# A format is offered only if some game has another to choose instead.
_CHOOSABLE = {terms.name for game in GAMES.values() if game.formats[1:] for terms in game.formats}


@app_commands.command(description="Play a game, alone or with friends, or go on with one")
@app_commands.rename(terms="format")
@app_commands.describe(
    game="What to play; a menu of the games if left out",
    players="People to invite, such as @Bo @Cy; their seats are kept",
    stack="Chips for each player; 50 big blinds if left out",
    blind="The big blind, or the least bet; 20, or a fiftieth of the stack, if left out",
    timer="Seconds for a turn, up to 604800 (a week); or give pace instead",
    pace="How long a turn is: a minute or two, 15 minutes, or a day",
    terms="Poker: a cash game if left out",
    level="Tournament: minutes for each level; 10 if left out, or more if turns are slow",
    target="A game played to a score: that score, such as 61 in cribbage; the usual if left out",
)
@app_commands.choices(
    terms=[app_commands.Choice(name=name, value=name) for name in FORMATS if name in _CHOOSABLE],
    pace=[app_commands.Choice(name=name, value=name) for name in lobby.PACES],
)
@app_commands.autocomplete(game=suggest_games)
async def play(
    interaction: Interaction,
    game: app_commands.Range[str, None, 100] | None = None,
    players: Text | None = None,
    stack: app_commands.Range[int, 2, 1_000_000_000] | None = None,
    blind: app_commands.Range[int, 2, 1_000_000] | None = None,
    timer: Timer | None = None,
    terms: str | None = None,
    level: app_commands.Range[int, 1, 10_080] | None = None,
    target: app_commands.Range[int, 1, 10_000] | None = None,
    pace: str | None = None,
) -> None:
    async with responding(interaction, TableServices) as to:
        options = Options(stack, blind, level, target)
        has_options = options != Options() or timer or pace or terms or players
        if not game and has_options:
            raise CardsError(say("Those options need a game. Add game, or use /play by itself."))
        if timer and pace:
            # Translators: "timer" and "pace" are options, and keep their English names.
            raise CardsError(say("Both timer and pace say how long a turn is. Leave one out."))
        if not game:
            await to.send(await front_page(to))
            return
        game = game_called(game, to.language(private=True))
        if why_not := await obstacle(interaction):
            await to.send(await game_page(to, game, note=why_not))
        elif not has_options and (own := await _own_table(to, game)):
            await own.message.post(to)
        else:
            timer = lobby.paces(GAMES[game].rules)[pace] if pace else timer
            setup = Setup(format=terms, timer=timer, options=options)
            table = await new_table(to, game, setup)
            if players:
                table = await challenge.with_guests(to, table, players)
            if setup != Setup():
                await remember(to, game, setup)
            await _open(to, table, setup)


async def _own_table(to: Request[TableServices], game: str) -> TableMessages | None:
    """The channel's table of this game at which the person has a place, if there is one."""
    channel = to.channel
    for stored in await to.services.database.run(lambda db: directory.in_channel(db, channel)):
        if stored.table.rules.name == game and seats.has_place(stored.table, to.person.id):
            return await to.services.tables.load(stored.id)
    return None


async def _open(to: Request[TableServices], table: Table, setup: Setup) -> None:
    try:
        messages = await to.services.tables.open(
            to.interaction.id, to.channel, to.can_attach, table
        )
    except ChannelFullError:
        await to.send(threads.offer_new(table, setup, instead_of_a_thread(to.interaction)))
        return
    await messages.message.post(to)
    await challenge.announce(to, messages)


async def rematch(to: Request[TableServices], table_id: Number, level: str = "") -> None:
    """Everybody who presses it gets the same new table."""
    tables, new_id, person = to.services.tables, to.interaction.id, to.person
    ended = await tables.load_for(int(table_id), person.id)
    last = at_level(ended.stored.table, level)
    if last.private:
        again = lobby.play_again(last, person, tables.rng)
        messages = await tables.open(new_id, to.channel, to.can_attach, again, int(table_id))
        messages.show_private(to, Panel(), in_place=False)
        return
    if why_not := await obstacle(to.interaction):
        await to.refuse(why_not)
        return
    again = invitations.rematch(last, person, tables.rng)
    try:
        messages = await tables.open(new_id, to.channel, to.can_attach, again, int(table_id))
    except ChannelFullError:
        instead = instead_of_a_thread(to.interaction)
        await to.send(threads.offer_rematch(int(table_id), level, instead))
        return
    await _sit_down(to, messages.stored.id)
    if messages.stored.channel.id != to.channel.id:
        await to.send(threads.seated(messages.stored.channel.id))
        return
    await messages.message.post(to)
    if messages.stored.id == new_id:
        away = ended.pings.away(guest.id for guest in seats.awaited(again))
        await messages.pings.invite(person.id, away, partial(invitation, new_id, again, person))
    if messages.stored.table.deal:
        messages.show_private(Responder(to.interaction), Panel(), in_place=False)


async def _sit_down(to: Request[TableServices], table_id: int) -> None:
    """At a rematch. They saw the terms of the game that ended, which are the new table's first."""
    tables = to.services.tables
    async with tables.lock(table_id):
        stored, at = (await tables.load(table_id)).stored, now()
        if stored.table.player(to.person.id) not in stored.table.seated:
            joined = seats.join(stored.as_of(at), to.person, tables.rng, revision=0)
            await tables.commit(stored, joined, at)


COMMANDS: Commands = [play]
BUTTONS: Buttons = {"rematch": rematch, "decline": challenge.decline}
