"""The channel's deck, and the messages that show it."""

from random import Random

import discord

from bot.dealer.decks import Decks
from bot.delivery.work import Work
from bot.locks import Locks
from bot.store.database import Database


class Tabletop:
    def __init__(self, client: discord.Client, database: Database, rng: Random, work: Work) -> None:
        self.decks = Decks(database, rng)
        self.round_locks = Locks()
