"""The buttons of /history that list a table's hands, and show or replay one."""

from collections.abc import Mapping, Sequence
from functools import partial
from sqlite3 import Connection
from typing import Annotated

from bot.delivery.ids import Number
from bot.delivery.jobs import HISTORY
from bot.delivery.request import Buttons, Request
from bot.games.index import record
from bot.records import reading
from bot.records.services import RecordsServices
from bot.records.views import hands as views
from bot.records.views.history import BIGGEST, NEWEST
from bot.store import history
from bot.store.tables import StoredTable
from bot.tables.messages import view_of
from bot.ui.reply import Reply
from cards import CardsError
from cards.words import say

Order = Annotated[str, (NEWEST, BIGGEST).index]


def _by_size(stored: StoredTable, who: int, saved: Mapping[int, str]) -> list[int]:
    """The numbers of these hands, the biggest first, and the newest of those that are level."""
    table, sizes = record(view_of(stored, who).scene), {}
    for number, text in saved.items():
        deal = reading.as_seen(stored, who, text)
        sizes[number] = table.looking_back(deal).size() if deal else 0
    return sorted(sizes, key=lambda number: (sizes[number], number), reverse=True)


async def _ordered(to: Request[RecordsServices], stored: StoredTable, order: str) -> Sequence[int]:
    who, last = to.person.id, stored.table.deals_finished
    if order == NEWEST:
        return range(last, 0, -1)
    with to.services.files.place_for(who):
        saved = await to.services.database.run(
            lambda db: history.latest(db, stored.id, reading.MOST_HANDS)
        )
        return await to.services.files.run(partial(_by_size, stored, who, saved), HISTORY)


async def list_of_hands(to: Request[RecordsServices], at: views.Place) -> Reply:
    owner, who = to.channel.owner, to.person.id
    stored = await to.services.database.run(lambda db: reading.load(db, at.table, owner, who))
    if not (ordered := await _ordered(to, stored, at.order)):
        raise CardsError(say("No hand has finished at that table."))

    def read(db: Connection) -> dict[int, str | None]:
        return {each: history.deal(db, at.table, each) for each in views.on_page(ordered, at.hand)}

    saved = await to.services.database.run(read)
    page = {each: reading.past(stored, who, text) for each, text in saved.items()}
    return views.listing(view_of(stored, who).scene, at, ordered, page)


async def listing(
    to: Request[RecordsServices], table_id: Number, skip: Number, order: Order, number: Number
) -> None:
    at = views.Place(int(table_id), int(skip), order, int(number))
    await to.update(await list_of_hands(to, at))


async def hand(
    to: Request[RecordsServices],
    table_id: Number,
    skip: Number,
    order: Order,
    stage: Number,
    number: Number,
) -> None:
    """The hand's number comes last, because a menu may supply it."""
    at = views.Place(int(table_id), int(skip), order, int(number))
    owner, who = to.channel.owner, to.person.id
    stored, text = await to.services.database.run(
        lambda db: reading.load_hand(db, at.table, owner, who, at.hand)
    )
    past = reading.past(stored, who, text)
    if past and int(stage) > 0 and record(past.scene).stages():
        with to.services.questions.place_for(who):
            reply = await to.services.questions.run(partial(views.stage, past, at, int(stage)))
    else:
        reply = views.ending(past, at, stored.table.deals_finished)
    await to.update(reply)


BUTTONS: Buttons = {"pasthands": listing, "pasthand": hand}
