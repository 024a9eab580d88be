"""What the daily deal says by itself: its part of Game over, and each server's post."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.daily import transactions, views
from bot.daily.transactions import Announcement
from bot.delivery import outgoing
from bot.delivery.clock import now
from bot.delivery.failures import DISCORD_ERRORS, cause
from bot.delivery.request import Client
from bot.errors import StoreUnavailableError
from bot.games.scene import Postscript
from bot.store import daily
from bot.store.database import Database
from bot.store.tables import StoredTable
from bot.tables.sponsors import LiveSponsor
from bot.ui.languages import language_of

log = logging.getLogger(__name__)
POSTS_A_SECOND = 10  # a fifth of what Discord allows, to leave room for players
_RETRY_SECONDS = 60
_LONGEST_SLEEP = 60 * 60  # in case the machine's clock is changed meanwhile


class DailySponsor(LiveSponsor):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def postscript(self, stored: StoredTable, viewer: int | None) -> Postscript:
        table, owner = stored.table, stored.channel.owner
        assert table.sponsor
        number = table.sponsor.id
        result = await self._database.run(
            lambda db: transactions.result(db, owner, number, table.host)
        )
        return views.postscript(result, stored.channel.in_server)


class Midnight:
    """As each day ends, sends its server's post and forgets who has had their attempt.

    One alarm serves all servers. Whatever it missed while the bot was down is due at the start.
    """

    def __init__(self, client: Client, database: Database) -> None:
        self._client, self._database = client, database
        self._alarm: asyncio.TimerHandle | None = None
        self._rings_at = 0.0

    def expect(self, moment: float) -> None:
        """Set the alarm for this moment, unless it will ring sooner."""
        at = now()
        wait = min(max(0, moment - at), _LONGEST_SLEEP)
        if self._alarm and self._rings_at <= at + wait:
            return
        if self._alarm:
            self._alarm.cancel()
        self._rings_at = at + wait
        self._alarm = asyncio.get_running_loop().call_later(wait, self.ring)

    def ring(self) -> None:
        """Do what is due, up to POSTS_A_SECOND posts. The rest follow a second later."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if not self._client.work.stopping:
            self._client.work.start(self._turn(now()))

    async def _turn(self, at: float) -> None:
        take = partial(transactions.turn, now=at, most=POSTS_A_SECOND)
        try:
            announcements, due = await self._database.run(take)
        except StoreUnavailableError:
            announcements, due = [], at + _RETRY_SECONDS
        if due:
            self.expect(max(due, at + 1))
        await asyncio.gather(*map(self._post, announcements))

    async def _post(self, told: Announcement) -> None:
        server, channel = told.post.server, self._client.get_partial_messageable(told.post.channel)
        try:
            await outgoing.deliver(
                views.post(told.day, told.yesterday, told.par),
                lambda payload: channel.send(**payload.arguments(editing=False)),
                can_attach=False,
                language=language_of(self._client.languages.get(server, told.post.locale)),
            )
        except (discord.Forbidden, discord.NotFound):
            with suppress(StoreUnavailableError):
                await self._database.run(lambda db: daily.stop_posts(db, server))
        except DISCORD_ERRORS as error:
            log.warning("Could not post a daily deal: %s", cause(error))
