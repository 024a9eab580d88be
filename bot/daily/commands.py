"""/daily and its buttons. They name no player: each acts on whoever presses it."""

from contextlib import suppress
from functools import partial

from discord import app_commands

from bot.daily import transactions, views
from bot.daily.services import DailyServices
from bot.daily.transactions import ALREADY_TRIED, NotDealtError, Visit
from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.errors import StoreUnavailableError
from bot.games.scene import Panel
from bot.store import daily as store
from bot.store.tables import StoredTable
from bot.ui.reply import Screen
from cards import CardsError
from cards.words import say


async def _visit(to: Request[DailyServices]) -> Visit:
    owner, who, at = to.channel.owner, to.person.id, now()
    return await to.services.database.run(lambda db: transactions.visit(db, owner, who, at))


async def _show(to: Request[DailyServices], page: Screen) -> None:
    await (to.update(page) if to.in_private else to.send(page))


async def _front_page(to: Request[DailyServices], visit: Visit) -> None:
    if visit.tried and visit.open_table:
        (await to.services.tables.load(visit.open_table)).show_private(to, Panel())
    elif visit.result:
        await _show(to, views.result(visit.result, to.channel.in_server, now()))
    elif visit.tried:
        await _show(to, views.tried(visit.day, ALREADY_TRIED))
    else:
        page = views.invitation(
            visit.day, visit.players, visit.streak, visit.open_table, visit.closed
        )
        await _show(to, page)
        with suppress(StoreUnavailableError):
            await to.services.dealer.deal(to.channel.owner, visit.day)  # while they read


@app_commands.command(description="Today's deal: the same cards for everybody, against par")
async def daily(interaction: Interaction) -> None:
    async with responding(interaction, DailyServices) as to:
        await _front_page(to, await _visit(to))


async def _begin(to: Request[DailyServices]) -> list[StoredTable]:
    while True:  # a second time if the day had no deal, and a third if it ended meanwhile
        begin = partial(
            transactions.begin,
            table_id=to.interaction.id,
            channel=to.channel,
            can_attach=to.can_attach,
            person=to.person,
            now=now(),
        )
        try:
            return await to.services.database.run(begin)
        except NotDealtError:
            day = (await _visit(to)).day
            await _show(to, views.shuffling(day))
            await to.services.dealer.deal(to.channel.owner, day)


async def play(to: Request[DailyServices], warned: str = "") -> None:
    """Begin today's deal, or show how it stands.

    That gives up an earlier day's game, so the button must carry its id, as `warned`.
    """
    visit = await _visit(to)
    unwarned = visit.open_table and warned != str(visit.open_table)
    # A public button first brings up a private page, to wait for a deal on or to give a warning.
    needs_page = (visit.closed or not visit.dealt) and not to.in_private
    if visit.tried or unwarned or needs_page:
        await _front_page(to, visit)
        return
    *_, messages = [to.services.tables.publish(stored) for stored in await _begin(to)]
    messages.show_private(to, Panel())
    to.services.midnight.expect(messages.stored.table.format.secret_until)
    to.services.dealer.restock()


async def standings(to: Request[DailyServices], day: Number) -> None:
    owner, who = to.channel.owner, to.person.id
    result = await to.services.database.run(
        lambda db: transactions.result(db, owner, int(day), who)
    )
    if not result:
        raise CardsError(say("You have no result for that day. Play today's deal with /daily."))
    await to.send(views.result(result, to.channel.in_server, now()))


async def share(to: Request[DailyServices], day: Number) -> None:
    owner, who, number = to.channel.owner, to.person.id, int(day)
    if not to.may_post:
        raise CardsError(say("You cannot send messages here. Share it from /daily where you can."))
    result = await to.services.database.run(lambda db: transactions.share(db, owner, number, who))
    try:
        await to.send(views.shared(result), aside=True)
    except Exception:  # so that they can try again
        await to.services.database.run(lambda db: store.set_shared(db, owner, number, who, False))
        raise


COMMANDS: Commands = [daily]
BUTTONS: Buttons = {views.PLAY: play, views.STANDINGS: standings, views.SHARE: share}
