"""/play, and the buttons for taking a seat and running a table."""

from discord import Thread, app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.dealer.tables import Action
from bot.views.reply import Reply
from cards import CardsError
from cards.english import listed
from cards.games import GAMES
from cards.tables import table_for
from cards.tables.match import Match
from cards.tables.ring import Ring
from cards.tables.table import Table

DAY = 24 * 60 * 60


def _check_access(interaction: Interaction) -> None:
    """A table outlives its interaction, so the bot must be able to post in the channel itself."""
    user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
    if interaction.context.private_channel or (interaction.guild_id and user_only):
        raise CardsError(
            "A table needs me as a member, with View Channel and Send Messages. "
            "Add me to a server, or play in a direct message with me."
        )
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel}
    if isinstance(interaction.channel, Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if interaction.guild_id and (missing := [name for name, has in needed.items() if not has]):
        raise CardsError(
            f"To run a table here I need {listed(missing)}. Ask a moderator to allow it."
        )


@app_commands.command(description="Open a table, or bring this channel's table back into view")
@app_commands.describe(
    game="What to play",
    stack="Poker: chips for each player; 50 big blinds if left out",
    blind="Poker: the big blind; 20, or a fiftieth of the stack, if left out",
    timer="Seconds for a turn, from 10 to 86400 (a day); 60 in poker and 120 in cribbage",
)
@app_commands.choices(game=[app_commands.Choice(name=name, value=name) for name in GAMES])
async def play(
    interaction: Interaction,
    game: str,
    stack: app_commands.Range[int, 2, 1_000_000_000] | None = None,
    blind: app_commands.Range[int, 2, 1_000_000] | None = None,
    timer: app_commands.Range[int, 10, DAY] | None = None,
) -> None:
    async with responding(interaction) as to:
        _check_access(interaction)
        person = to.person
        change = await to.app.tables.open(
            interaction.id,
            to.channel,
            to.can_attach,
            lambda _: table_for(game).open(game, person, timer, stack, blind),
        )
        sitting = change.sitting
        await to.app.screens.post(sitting.id, to)
        if sitting.id != interaction.id and (game != sitting.table.game or stack or blind or timer):
            note = "This channel already has a table. End it, or use a thread, to open another."
            await to.send(Reply(note, private=True))


async def _press(to: Request, table_id: str, action: Action) -> None:
    change = await to.app.tables.act(int(table_id), action, to.public_message)
    await to.app.screens.show(change, to)


async def join(to: Request, table_id: str) -> None:
    await _press(to, table_id, lambda table, rng: table.join(to.person, rng))


async def leave(to: Request, table_id: str) -> None:
    await _press(to, table_id, lambda table, rng: table.leave(to.person.id, rng))


async def add_computer(to: Request, table_id: str, seated: str) -> None:
    await _press(to, table_id, lambda table, _: table.add_computer(to.person.id, int(seated)))


async def next_hand(to: Request, table_id: str, number: str) -> None:
    await _press(to, table_id, lambda table, rng: table.deal(to.person.id, int(number), rng))


async def rebuy(to: Request, table_id: str) -> None:
    def action(table: Table, _: object) -> Table:
        assert isinstance(table, Ring)
        return table.rebuy(to.person.id)

    await _press(to, table_id, action)


async def end(to: Request, table_id: str) -> None:
    may = to.interaction.permissions
    moderator = may.manage_messages or may.manage_channels or may.manage_guild or may.administrator
    await _press(to, table_id, lambda table, _: table.end(to.person.id, moderator))


async def rematch(to: Request, table_id: str) -> None:
    _check_access(to.interaction)
    last = (await to.app.tables.load(int(table_id))).table
    assert isinstance(last, Match)
    new_id, person = to.interaction.id, to.person
    change = await to.app.tables.open(
        new_id, to.channel, to.can_attach, lambda rng: last.rematch(person, rng)
    )
    if change.sitting.id != new_id:
        running = change.sitting.table
        if not isinstance(running, Match) or running.in_play or person.id not in running.invited:
            raise CardsError("This channel already has a table. Use /play to bring it into view.")
        change = await to.app.tables.act(
            change.sitting.id, lambda table, rng: table.join(person, rng)
        )
    await to.app.screens.post(change.sitting.id, to)
    await to.app.screens.ping(change)


COMMANDS: Commands = [play]
BUTTONS: Buttons = {
    "join": join,
    "leave": leave,
    "computer": add_computer,
    "hand": next_hand,
    "rebuy": rebuy,
    "end": end,
    "rematch": rematch,
}
