"""The Discord client. It builds each feature's services, and routes presses to their handlers."""

import asyncio
import logging
from random import Random, SystemRandom
from types import NoneType
from typing import Any, cast

import discord
from discord import app_commands

from bot.daily.dealer import Dealer
from bot.daily.messages import DailySponsor, Midnight
from bot.daily.services import DailyServices
from bot.daily.transactions import KIND as DAILY
from bot.deck.messages import DeckMessages
from bot.deck.services import DeckServices
from bot.deck.transactions.deals import Deals
from bot.deck.transactions.decks import Decks
from bot.deck.transactions.fights import Fights
from bot.deck.transactions.library import Library
from bot.delivery import avatars
from bot.delivery.ids import UnknownButtonError, route
from bot.delivery.invite import invite_link
from bot.delivery.jobs import JobQueue
from bot.delivery.request import Client, Interaction, responding
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.delivery.workers import Resident
from bot.events.live import LiveEvents
from bot.events.services import EventServices
from bot.hosting import registration, stale
from bot.hosting.features import BUTTONS, SERVICES_OF_BUTTON
from bot.records.services import RecordsServices
from bot.scoring.services import ScoringServices
from bot.server.erasures import Erasures
from bot.server.policy import Policy
from bot.server.retention import keep_clearing
from bot.server.services import ServerServices
from bot.server.transactions.sponsors import FOLLOWERS
from bot.server.views import privacy
from bot.store import settings
from bot.store.database import Database
from bot.tables.running import LiveTables
from bot.tables.services import TableServices
from bot.ui.pictures import hands, portraits
from cards import CardsError
from cards.words import say

log = logging.getLogger(__name__)

RESTARTING = say("I am restarting. Nothing is lost: please try again in a moment.")


def _entered(data: Any) -> list[str]:
    """What was picked in a menu, or typed into a form's boxes."""
    boxes = [box["component"]["value"] for box in data.get("components", ())]
    return [*data.get("values", ()), *boxes]


class _Tree(app_commands.CommandTree["CardDealer"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        self.client.remove_if_stray(interaction)
        return await self.client.is_open(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        async with responding(interaction, NoneType):
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise CardsError(say("That command has changed. Reload Discord, or see /help."))
            raise error


class CardDealer(Client):
    """The bot. With `server`, its commands are registered there alone.

    With `worker`, its computers think there.
    """

    def __init__(
        self,
        database: Database,
        server: int | None = None,
        rng: Random | None = None,
        policy: Policy | None = None,
        worker: Resident | None = None,
    ) -> None:
        # Interactions need no intent, and with none there is no cache to grow with the servers.
        super().__init__(
            intents=discord.Intents.none(),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.tree = _Tree(
            self, allowed_contexts=registration.CONTEXTS, allowed_installs=registration.INSTALLS
        )
        rng, policy = rng or SystemRandom(), policy or Policy()
        self.work = BackgroundWork()
        self.languages = {}
        self._database, self._policy, self._server = database, policy, server
        self._tables = tables = LiveTables(self, database, rng, self.work, FOLLOWERS, worker)
        # Files have a queue of their own, so that a quick question never waits behind one.
        files = JobQueue(places=5, at_once=5)
        questions = JobQueue(places=5, at_once=1)
        # With no worker it keeps no stock, since the search would slow the event loop.
        self._dealer = dealer = Dealer(database, self.work, tables.thinker, rng, bool(worker))
        self._midnight = midnight = Midnight(self, database)
        tables.sponsors[DAILY] = DailySponsor(database)
        self._events = events = LiveEvents(self, database, self.work, tables)
        self._erasures = erasures = Erasures(database, self.work, tables, events)
        services = (
            DeckServices(
                decks=(decks := Decks(database, rng)),
                deals=Deals(database, rng),
                fights=Fights(database, rng),
                library=Library(database),
                messages=DeckMessages(self, self.work, decks),
                files=files,
                tables=tables,
            ),
            ScoringServices(database=database, files=files, questions=questions),
            TableServices(database=database, tables=tables, questions=questions),
            DailyServices(database=database, tables=tables, dealer=dealer, midnight=midnight),
            EventServices(database=database, events=events, tables=tables, questions=questions),
            RecordsServices(database=database, files=files, questions=questions),
            ServerServices(
                database=database,
                policy=policy,
                tables=tables,
                erasures=erasures,
                midnight=midnight,
            ),
        )
        self.services = {type(each): each for each in services}

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info("Invite the bot: %s", invite_link(self.application_id))
        self.languages = await self._database.run(settings.languages)
        await asyncio.to_thread(hands.prepare)
        await registration.register(self.tree, self._server)
        portraits.keep_expiring()
        if days := self._policy.keep_days:
            self.work.start(keep_clearing(self._database, self.work, days))

    def remove_if_stray(self, interaction: Interaction) -> None:
        """Remove a server's own copy of the commands, if an earlier run left it there."""
        data: Any = interaction.data or {}
        if (scope := int(data.get("guild_id", 0))) and scope != self._server:
            self.work.start(registration.clear(self.tree, scope))

    async def is_open(self, interaction: Interaction) -> bool:
        """Whether to handle an interaction. If not, this tells the person why."""
        if self.work.stopping:
            why_not = RESTARTING
        elif self._erasures.holds_up(interaction.user.id, interaction.guild_id):
            why_not = privacy.WAIT
        else:
            return True
        if interaction.type is not discord.InteractionType.autocomplete:  # which takes no message
            await Responder(interaction).refuse(why_not)
        return False

    async def on_interaction(self, interaction: Interaction) -> None:
        """Route presses and forms by their ids. Nothing waits for them, so nothing expires."""
        data: Any = interaction.data or {}
        handled_by = data.get("custom_id", "").partition(":")[0]
        services: type[Any] = SERVICES_OF_BUTTON.get(handled_by, NoneType)
        if services in (TableServices, DeckServices) or data.get("name") == "play":
            avatars.notice(interaction.user, self.work)  # they may be about to have a seat
        if "custom_id" in data and await self.is_open(interaction):
            async with responding(interaction, services) as to:
                try:
                    handler, arguments = route(BUTTONS, data["custom_id"], _entered(data))
                    await handler(to, *arguments)
                except UnknownButtonError:
                    deck = cast(DeckServices, self.services[DeckServices])
                    await stale.show_current(to, deck, data["custom_id"])

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        self.work.start(self._tables.resume(None))
        self.work.start(self._erasures.resume())
        self._dealer.start()
        self._midnight.ring()
        self._events.resume()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._tables.alarms.stop(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self.work.start(self._tables.resume(shard))

    on_shard_resumed = on_shard_connect
