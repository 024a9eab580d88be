"""An edit notifies nobody, so what somebody must not miss gets a message of its own."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

import discord

from bot.delivery import outgoing
from bot.delivery.chat import chat_in
from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS, is_final
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.work import BackgroundWork
from bot.errors import StoreUnavailableError
from bot.store import ping_limit, pings, settings
from bot.store.database import Database
from bot.store.pings import Turn
from bot.store.tables import StoredTable
from bot.tables.views import notices
from bot.ui.reply import Reply
from cards.tables import lobby, seats
from cards.tables.outcome import Exit
from cards.tables.table import Table
from cards.tables.values import Player
from cards.words import Language

WATCHING_SECONDS = 60  # somebody who has pressed a button as lately as this can see the table
# An invitation is stored like a turn's ping, as this player and the revision of the table's terms.
_INVITED = -1
Words = Callable[[list[int]], Reply]
"""A message that pings these people."""


def _turn(table: Table, player: Player) -> Turn:
    return table.players.index(player), player.turn.number


def _open_invitation(table: Table) -> set[Turn]:
    """The invitation as a turn that is waited for, while anybody can still use its buttons."""
    wanted = not table.outcome and (seats.awaited(table) or lobby.undecided(table))
    return {(_INVITED, table.revision)} if wanted else set()


def _told_of_the_end(table: Table) -> list[int]:
    """Those who were playing. A quick cash table that closes is no news to anybody."""
    if not (table.clock.slow or (table.deal and table.format.contest)):
        return []
    players = table.dealt_into(table.deal) if table.deal and table.format.contest else table.seated
    return [p.id for p in players if p.id > 0 and p.entry.gave_up is not Exit.LEFT]


class Pings:
    """Every ping that a table sends. Each is sent once, within the limit of `store.ping_limit`.

    A turn's comes at half time or, at a slow table, when it begins if its player is not watching.
    It is removed when nobody in it is waited for. An invitation stays, but loses its buttons.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        work: BackgroundWork,
        stored: StoredTable,
        language: Callable[[], Language],
    ) -> None:
        self._chat = chat_in(client, stored.channel.id)
        self._channel = client.get_partial_messageable(stored.channel.id)
        self._database, self._stored, self._language = database, stored, language
        self._work, self._sender = work, Sender(work, self._send)
        self._alarm: asyncio.TimerHandle | None = None
        self._waited: dict[Turn, float] = {}  # each with the moment at which its ping is due
        self._invitation: set[Turn] = set()
        self._unwatched: set[Turn] = set()  # those that began while their player was away
        # The pings that are in the channel, by message. None until they are loaded.
        self._standing: dict[int, set[Turn]] | None = None
        self._pressed: dict[int, float] = {}  # when each person last pressed a button

    def note_press(self, who: int) -> None:
        self._pressed = {**self._watching(), who: now()}

    def away(self, people: Iterable[int]) -> list[int]:
        """Those of these people who are not watching the table."""
        watching = self._watching()
        return [who for who in people if who not in watching]

    def follow(self, stored: StoredTable, before: StoredTable) -> None:
        """Send, schedule or remove pings after a change to the table."""
        self._stored, table = stored, stored.table
        if not (table.in_channel or before.table.in_channel):
            return
        self._invitation = _open_invitation(table)
        self._follow_turns(before.table)
        in_line = {person.id for person in before.table.line}
        if seated := [player.id for player in table.seated if player.id in in_line]:
            words = partial(notices.seated, stored.id, table)
            self._tell(stored.id, seated, f"seat {table.decisions}", words, promised=True)
        if table.revision != before.table.revision:
            asked = self.away(player.id for player in table.seated if not player.entry.agreed)
            words = partial(notices.terms_changed, stored.id, table)
            if asked:
                self.soon(self.invite(table.host, asked, words))
        if table.outcome and not stored.drawn:
            words = partial(notices.ended, table)
            self._tell(stored.id, self.away(_told_of_the_end(table)), "end", words)

    def _tell(
        self, sender: int, people: list[int], about: str, words: Words, promised: bool = False
    ) -> None:
        """Ping these people soon, if they may be."""
        if people:
            self.soon(
                self.call(
                    sender, people, about, lambda allowed: self._post(words(allowed)), promised
                )
            )

    def soon(self, pinging: Awaitable[object]) -> None:
        """Try once, without holding up whoever caused it."""

        async def try_once() -> None:
            with suppress(*DISCORD_ERRORS, StoreUnavailableError):
                await pinging

        self._work.start(try_once())

    async def invite(self, sender: int, people: list[int], words: Words) -> list[int]:
        """Ask these people to join under the present terms, and return those who were pinged."""
        revision = self._stored.table.revision

        async def send(allowed: list[int]) -> None:
            await self._post_standing(words(allowed), {(_INVITED, revision)})
            self._sender.refresh()  # the table may have changed meanwhile

        return await self.call(sender, people, f"terms {revision}", send)

    async def call(
        self,
        sender: int,
        people: list[int],
        about: str,
        send: Callable[[list[int]], Awaitable[object]],
        promised: bool = False,
    ) -> list[int]:
        """Have `send` ping those of these people who may be pinged, and return them.

        A ping that they were `promised` is sent even where the server has turned pings off.
        """
        owner, at, about = self._stored.channel.owner, now(), f"{self._stored.id} {about}"

        def take(db: Connection) -> list[int]:
            wanted = promised or settings.load(db, owner).pings
            return ping_limit.take(db, sender, people, about, at) if wanted else []

        if allowed := await self._database.run(take):
            try:
                await send(allowed)
            except DISCORD_ERRORS:
                await self._database.run(lambda db: ping_limit.give_back(db, allowed, about))
                raise
        return allowed

    async def _post(self, reply: Reply) -> int:
        """Send a message to the table's channel, and return its id."""
        await self._chat.look()  # the ping is about to hide any chat from us
        sent = await outgoing.post(self._channel, reply, self._language())
        self._chat.leave_out(sent.id)
        return sent.id

    async def _post_standing(self, reply: Reply, turns: set[Turn]) -> None:
        """Post a ping that must be withdrawn once none of these turns is waited for."""
        table_id, standing = self._stored.id, await self._loaded()
        standing[message := await self._post(reply)] = turns
        await self._database.run(lambda db: pings.add(db, table_id, message, turns))

    async def _loaded(self) -> dict[int, set[Turn]]:
        if self._standing is None:
            table_id = self._stored.id
            loaded = await self._database.run(lambda db: pings.load(db, table_id))
            if self._standing is None:  # or another task has loaded them meanwhile
                self._standing = loaded
                for message in loaded:
                    self._chat.leave_out(message)
        return self._standing

    def review(self) -> None:
        """Post or remove the turn's ping, as the server now wishes."""
        self._sender.refresh()

    def stop(self) -> None:
        """The table is gone, so nobody is waited for."""
        self._waited, self._invitation = {}, set()
        self._ring()

    def _watching(self) -> dict[int, float]:
        since = now() - WATCHING_SECONDS
        return {who: at for who, at in self._pressed.items() if at > since}

    def _follow_turns(self, before: Table) -> None:
        stored, table = self._stored, self._stored.table
        earlier = {_turn(before, player) for player in before.on_the_clock}
        self._waited = {}
        for player in table.on_the_clock:
            index, _ = turn = _turn(table, player)
            if table.clock.slow and turn not in earlier and self.away([player.id]):
                self._unwatched.add(turn)
            wait = table.time_left(player) - table.clock.pace / 2
            if turn in self._unwatched:
                wait = table.clock.away_for(index)
            self._waited[turn] = stored.changed + wait
        self._unwatched &= self._waited.keys()
        self._ring()

    def _ring(self) -> None:
        """Bring the pings up to date, now and when the next is due."""
        if self._alarm:
            self._alarm.cancel()
        if later := [moment - now() for moment in self._waited.values() if moment > now()]:
            self._alarm = asyncio.get_running_loop().call_later(min(later), self._ring)
        self._sender.refresh()

    async def _send(self, _: Responder | None) -> None:
        owner = self._stored.channel.owner
        standing = await self._loaded()
        if standing.keys() - {pings.WITHDRAWN}:
            allowed = (await self._database.run(lambda db: settings.load(db, owner))).pings
            for message, turns in list(standing.items()):
                wanted = self._invitation.union(self._waited if allowed else ())
                if message != pings.WITHDRAWN and not turns & wanted:
                    await self._withdraw(message, standing)
        # A deadline that passed while the bot was down is about to be moved, so is not announced.
        if (self._stored.deadline or 0) > now():
            owed = {turn for turn, moment in self._waited.items() if moment <= now()}
            if turns := owed.difference(*standing.values()):
                await self._ping(turns)

    async def _ping(self, turns: set[Turn]) -> None:
        stored, table = self._stored, self._stored.table
        people = {table.players[index].id: (index, number) for index, number in sorted(turns)}
        deadline = None if turns <= self._unwatched else stored.deadline

        async def send(allowed: list[int]) -> None:
            reply = notices.turn(stored.id, table, allowed, deadline)
            await self._post_standing(reply, {people[who] for who in allowed})

        for number in sorted({number for _, number in turns}):
            asked = [who for who, turn in people.items() if turn[1] == number]
            await self.call(stored.id, asked, f"turn {number}", send)

    async def _withdraw(self, message: int, standing: dict[int, set[Turn]]) -> None:
        """Delete a turn's ping, or take an invitation's buttons off.

        If Discord refuses for good, it counts as done, so that it holds up no later ping.
        """
        ping = self._channel.get_partial_message(message)
        called = [turn for turn in standing[message] if turn[0] != _INVITED]
        try:
            await (ping.delete() if called else ping.edit(view=None))
        except discord.HTTPException as error:
            if not is_final(error):
                raise
        table_id, players = self._stored.id, self._stored.table.players
        # Somebody who has left may come back to the same turn, days later.
        unplayed = {(at, number) for at, number in called if players[at].turn.number == number}
        came = [players[at].id for at, _ in called if not players[at].turn.missed]

        def note(db: Connection) -> None:
            pings.remove(db, table_id, message)
            pings.add(db, table_id, pings.WITHDRAWN, unplayed)
            for who in came:
                ping_limit.answered(db, table_id, who)

        await self._database.run(note)
        del standing[message]
        standing.setdefault(pings.WITHDRAWN, set()).update(unplayed)
