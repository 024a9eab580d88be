"""People at a table, who know only what they see and tap at random."""

import re

from tests.loopback.server import SERVER, labelled

CARD = r"\w+ (Spades|Diamonds|Hearts|Clubs)"


class Party:
    def __init__(self, discord, game, rng, channel, people=(1, 2), server=SERVER):
        self.discord, self.game, self.rng, self.people = discord, game, rng, people
        self.channel, self.server = channel, server
        self.message = None

    async def press(self, message, label, who):
        choices = labelled(message, label)
        if choices:
            return await self.discord.press(
                message, self.rng.choice(choices), who=who, server=self.server
            )
        return None

    async def look(self, **options):
        """Open the table, or bring it back into view."""
        where = {"who": self.people[0], "channel": self.channel, "server": self.server}
        self.message = (
            await self.discord.slash("play", {"game": self.game, **options}, **where)
        ).message

    async def step(self):
        """Do the next thing that the table's message asks for."""
        table, text = self.message, self.message["content"]
        if "Game over" in text:
            await self.look()
        elif absent := [who for who in self.people if not re.search(rf"user{who}\b", text)]:
            await self.press(table, "Join", absent[0])
        elif not (turn := re.search(r"▶ \*\*user(\d+)", text)):
            for who in self.people if labelled(table, "Rebuy") else ():
                await self.press(table, "Rebuy", who)
            await self.press(table, "Start|Next hand", self.people[0])
        elif labelled(table, "Fold"):
            label = self.rng.choice(["Check|Call.*"] * 12 + ["Fold", "All in"])
            await self.press(table, label, int(turn[1]))
        else:
            await self._use_cards(int(turn[1]))

    async def play_until(self, words):
        for _ in range(1000):
            if words in self.message["content"]:
                return
            await self.step()
        raise AssertionError(f"The table is stuck at {self.message['content']}")

    async def _use_cards(self, who):
        if not (opened := await self.press(self.message, "My cards", who)):
            return
        view = opened.message
        await self.press(view, CARD, who)
        if "Tap 2 cards" in view["content"]:
            await self.press(view, CARD, who)
        await self.press(view, "Lay away|Exchange.*", who)
