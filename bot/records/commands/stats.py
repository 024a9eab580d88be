"""/stats and its buttons.

Hands are counted when somebody first asks, and the sums are kept. So a deal costs the table
nothing, and the hands of earlier releases are counted like any others.
"""

from functools import partial
from sqlite3 import Connection

import discord
from discord import app_commands

from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.records import counting
from bot.records.services import RecordsServices
from bot.records.views import stats as views
from bot.store import attendance, ratings, standings, tables
from bot.store import stats as store
from bot.store.stats import Uncounted
from bot.ui.pictures.portraits import known_as
from bot.ui.reply import Reply
from cards.index import GAMES, ListedGame
from cards.person import Person
from cards.results.ratings import Rating
from cards.words import FORGOTTEN

HANDS_A_TURN = 100  # hands counted in one go; other requests may use the worker in between
MOST_TURNS = 30


def _counted(parts: list[Uncounted], who: int) -> list[tuple[Uncounted, str]]:
    return [(part, counting.add_hands(part, who)) for part in parts]


async def _catch_up(to: Request[RecordsServices], who: int, game: str, private: bool) -> bool:
    """Count hands that are not yet counted, up to a limit. Returns False if some remain."""
    owner, at = to.channel.owner, now()

    def save_and_fetch(done: list[tuple[Uncounted, str]], db: Connection) -> list[Uncounted]:
        for part, text in done:
            store.save(db, who, part, text)
        return store.uncounted(db, owner, who, game, at, HANDS_A_TURN)

    parts = await to.services.database.run(partial(save_and_fetch, []))
    for turn in range(MOST_TURNS):
        if not parts:
            break
        if turn:
            await to.defer(private)
        done = await to.services.questions.run(partial(_counted, parts, who))
        parts = await to.services.database.run(partial(save_and_fetch, done))
    return not parts


def _ratings(db: Connection, owner: int, who: int, game: ListedGame) -> tuple[int, list[Rating]]:
    """The present season, and a person's ratings in it. Both kinds of poker share one."""
    season, board = standings.present_season(db, owner), game.formats[-1].board(game.rules)
    return season, ratings.history(db, ratings.Board(owner, season, board), who)


async def _stats(
    to: Request[RecordsServices],
    person: Person,
    game: str | None,
    private: bool,
    other_graph: bool = False,
) -> Reply:
    owner, who, at = to.channel.owner, person.id, now()
    played = await to.services.database.run(lambda db: attendance.games_of(db, owner, who, at))
    if not played:
        return views.nothing(person, own=who == to.person.id)
    chosen = game if game and game in played else played[0]
    for _ in range(2):  # a second time only to count damaged sums again
        complete = await _catch_up(to, who, chosen, private)
        saved = await to.services.database.run(lambda db: store.load(db, owner, who, chosen, at))
        total, damaged = await to.services.questions.run(partial(counting.total, saved))
        if not damaged:
            break
        await to.services.database.run(partial(store.reset, who=who, table_ids=damaged))
    season, rated = await to.services.database.run(
        lambda db: _ratings(db, owner, who, GAMES[chosen])
    )
    page = views.StatsPage(
        person=person,
        game=GAMES[chosen],
        played=[game for name, game in GAMES.items() if name in played],
        stats=total if private and who == to.person.id else total.for_everybody(),
        since=discord.utils.snowflake_time(min(saved, default=0)),
        complete=complete and not damaged,
        private=private,
        ratings=rated,
        season=season,
        other_graph=other_graph,
    )
    return await to.services.questions.run(partial(views.stats, page))


@app_commands.command(description="A player's results here, and how lucky they have been")
@app_commands.describe(player="Whose to show the channel; your own, in private, if left out")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async with responding(interaction, RecordsServices) as to:
        person = to.person
        if player:
            person = Person(player.id, known_as(player.display_name, player.name))
        with to.services.questions.place_for(to.person.id):
            private = person.id == to.person.id
            await to.defer(private)  # a worker may have to start, and a later deferral is public
            await to.send(await _stats(to, person, None, private))


def _name(db: Connection, owner: int, who: int) -> str:
    """A button has only a person's id, so they go by their name at their latest table."""
    for table_id in attendance.tables_of(db, owner, who, 0, 1):
        stored = tables.readable(db, table_id)
        if stored and (player := stored.table.player(who)):
            return player.name
    return FORGOTTEN


async def turn_to(to: Request[RecordsServices], who: Number, game: str, action: str = "") -> None:
    """Show another game or graph, count more hands, or share what everybody may know."""
    person, owner = to.person, to.channel.owner
    with to.services.questions.place_for(to.person.id):
        if int(who) != person.id:
            name = await to.services.database.run(lambda db: _name(db, owner, int(who)))
            person = Person(int(who), name)
        if action == views.SHARE:
            await to.send(await _stats(to, person, game, private=False))
        else:
            private, other_graph = not to.public_message, action == views.OTHER_GRAPH
            await to.update(await _stats(to, person, game, private, other_graph))


COMMANDS: Commands = [stats]
BUTTONS: Buttons = {"stats": turn_to}
