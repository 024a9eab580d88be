"""The `players` option of /play: keeping seats for people, telling them, and their Decline."""

from functools import partial

from bot.delivery import people, typed
from bot.delivery.clock import now
from bot.delivery.ids import Number
from bot.delivery.request import Request
from bot.store import settings
from bot.store.ping_limit import MOST_PINGS, MOST_PINGS_TO_ONE
from bot.tables.messages import TableMessages
from bot.tables.services import TableServices
from bot.tables.views import notices
from cards import CardsError
from cards.tables import invitations, seats
from cards.tables.table import Table
from cards.words import say


async def with_guests(to: Request[TableServices], table: Table, mentions: str) -> Table:
    """A new table, with a seat kept for each person mentioned."""
    if not to.interaction.guild_id and to.interaction.context.dm_channel:
        raise CardsError(say("Nobody else can see this chat. Use players in a server."))
    ids = [who for who in typed.mentioned(mentions) if who != to.person.id]
    if not ids:
        raise CardsError(say("You already have a seat. Mention the people whom you want to play."))
    invitations.check_room(table, len(ids))
    guests = await people.looked_up(to, ids)
    if bots := [guest.person.name for guest in guests if guest.is_bot]:
        raise CardsError(
            say("{name} is a bot. To play a computer, leave it out of players.", name=bots[0])
        )
    return invitations.invite(table, [guest.person for guest in guests])


async def announce(to: Request[TableServices], messages: TableMessages) -> None:
    """Ping those whom a new table awaits, and tell the host of any who were not pinged."""
    stored = messages.stored
    if not (guests := seats.awaited(stored.table)):
        return
    words = partial(notices.invitation, stored.id, stored.table, to.person)
    pinged = await messages.pings.invite(to.person.id, [guest.id for guest in guests], words)
    if rest := [guest for guest in guests if guest.id not in pinged]:
        server = await to.services.database.run(lambda db: settings.load(db, stored.channel.owner))
        too_many = notices.too_many_pings(MOST_PINGS, MOST_PINGS_TO_ONE)
        why = too_many if server.pings else notices.PINGS_OFF
        await to.send(notices.not_pinged(rest, why), aside=True)


async def decline(to: Request[TableServices], table_id: Number) -> None:
    tables, person = to.services.tables, to.person
    async with tables.lock(int(table_id)):
        messages = await tables.load_for(int(table_id), person.id)
        stored, at = messages.stored, now()
        await tables.commit(stored, invitations.decline(stored.as_of(at), person.id), at)

    async def tell(people: list[int]) -> None:
        await to.send(notices.declined(stored.table, person, people))

    waiting = messages.pings.away(player.id for player in stored.table.people_in)
    if not await messages.pings.call(person.id, waiting, f"declined by {person.id}", tell):
        await tell([])
