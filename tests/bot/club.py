"""A simulated server with three members, and ways to read what they see."""

import re
import sqlite3
from contextlib import closing
from random import Random

from bot.client import CardDealer
from cards import Card
from cards.tables import snapshot

CARD_BUTTON = r"\w+ (Spades|Diamonds|Hearts|Clubs)"


def cards_in(text):
    """Every card that a text names, in words or in signs."""
    words = r"\b(?:\d+|Jack|Queen|King|Ace) (?:of )?(?:Spades|Diamonds|Hearts|Clubs)"
    return [Card(found) for found in re.findall(rf"{words}|(?:10|[2-9JQKA])[♠♦♥♣]", text)]


def labels(message):
    return [b.label for row in message.components for b in row.children if not b.disabled]


async def attached(reply):
    return {file.filename: await file.read() for file in reply.attachments}


class Club:
    def __init__(self, env, database, path):
        self.env, self.database, self.path, self.expects_errors = env, database, path, False
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("cards")
        self.members = {
            name: self.server.add_member(env.create_user(name)) for name in ("Ann", "Bo", "Cy")
        }
        self.ann, self.bo, self.cy = self.members.values()

    async def slash(self, name, who=None, **options):
        return (await (who or self.ann).slash(self.channel, name, **options)).response

    async def restart(self):
        await self.env.restart_bot(CardDealer(self.database, rng=Random(2)))

    def seen_by(self, who):
        return self.channel.history(viewer=who)

    @property
    def table(self):
        titles = "### (Game over|Texas|Five-card|Cribbage)"
        shown = [m for m in self.seen_by(self.cy) if re.match(titles, m.content)]
        return [m for m in shown if "From this server" not in m.content][-1]

    def view(self, who):
        views = [m for m in self.seen_by(who) if m.flags.ephemeral]
        return [m for m in views if re.search("You have |Your cards|game is over", m.content)][-1]

    def told(self, who):
        """The last thing said to one person alone."""
        message = self.seen_by(who)[-1]
        assert message.flags.ephemeral
        return message.content

    @property
    def actor(self):
        return self.members[re.search(r"▶ \*\*(\w+)", self.table.content)[1]]

    async def press(self, who, pattern, message=None):
        message = message or self.table
        label = next(label for label in labels(message) if re.fullmatch(pattern, label))
        result = await who.click(message, label=label)
        assert result.acknowledged
        return result

    async def start(self, game, *guests, computers=0, **options):
        await self.slash("play", game=game, **options)
        for guest in guests:
            await self.press(guest, "Join")
        for _ in range(computers):
            await self.press(self.ann, "Add computer")
        await self.press(self.ann, "Start")

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    @property
    def stored(self):
        return snapshot.load_table(self.sql("SELECT snapshot FROM tables ORDER BY id")[-1][0])
