"""Whether the bot's memory levels off when all of it is used, by ever new people and channels."""

import asyncio
from itertools import count
from random import Random

from benchmarks.live import loopback
from benchmarks.measure import Figure, mebibytes
from cards.card import ALL_CARDS
from cards.pieces import BUILT_IN
from tests.loopback.players import Party
from tests.loopback.server import Loopback, labelled

ACTIONS_A_READING, READINGS, AT_ONCE = 4000, 10, 6
_MODERATOR = 1
_GAMES = ("holdem", "draw", "cribbage", "blackjack")
_RANGES = ("QQ+,AKs", "22+", "A2s+,KTs+", "random", "65s-T9s")


class _Visit:
    """Two people who come to a new channel, do one thing there, and leave."""

    def __init__(self, discord: Loopback, rng: Random, number: int) -> None:
        self.discord, self.rng = discord, rng
        self.channel, self.people = 1000 + number, (10_000 + 2 * number, 10_001 + 2 * number)

    async def slash(self, name: str, **options: object) -> dict[str, object]:
        asked = await self.discord.slash(name, options, who=self.people[0], channel=self.channel)
        message: dict[str, object] = asked.message
        return message

    async def tap(self, message: dict[str, object], times: int) -> None:
        for _ in range(times):
            there = message["id"] in self.discord.rest.messages
            if there and (buttons := labelled(message, ".*")):
                button = self.rng.choice(buttons)
                pressed = await self.discord.press(message, button, who=self.people[0], wait=False)
                await pressed.heard.wait()

    def cards(self, number: int) -> str:
        return " ".join(card.code for card in self.rng.sample(ALL_CARDS, number))

    async def table(self) -> None:
        game = self.rng.choice(_GAMES)
        party = Party(self.discord, game, self.rng, self.channel, self.people)
        await party.look(**{} if game == "cribbage" else {"stack": self.rng.randrange(500, 9000)})
        for _ in range(self.rng.randrange(3)):
            await party.press(party.message, "Add computer", self.people[0])
        for _ in range(16):
            await party.step()
        message = party.message
        for label in ("More", "End now", "End", "Yes.*"):
            if labelled(message, label):
                pressed = await self.discord.press(message, label, who=_MODERATOR, manager=True)
                message = pressed.message
        await self.slash("stats")
        await self.slash("history")

    async def hands(self) -> None:
        if self.rng.random() < 0.3:
            lines = (f"Omen {self.rng.randrange(10**6)},2,Beware" for _ in range(30))
            await self.slash("shuffle", file=("omens.csv", "\n".join(lines).encode()))
        else:
            await self.slash("shuffle", deck=self.rng.choice([*BUILT_IN]))
        players = " ".join(f"<@{who}>" for who in self.people)
        await self.slash("deal", players=players, private=True, cards=self.rng.randrange(3, 11))
        await self.tap(await self.slash("hand"), 8)
        await self.tap(await self.slash("deck"), 2)
        await self.slash("draw", count=self.rng.randrange(1, 3))

    async def questions(self) -> None:
        await self.slash("deal", hands=self.rng.randrange(1, 11))
        await self.slash("evaluate", cards=self.cards(7))
        await self.slash("cribbage", cards=self.cards(5))
        await self.slash("discard", cards=self.cards(6), crib="mine")
        await self.slash("odds", hands=f"{self.cards(2)} vs {self.rng.choice(_RANGES)}")
        await self.tap(await self.slash("initiative", names=f"Orc {self.channel}, Troll x2"), 1)
        await self.slash("leaderboard")


async def mixed() -> list[Figure]:
    """40,000 actions of every kind, each visit by new people in a new channel"""
    rng, numbers, memory = Random(12), count(), []

    async def visitors(discord: Loopback, until: int) -> None:
        while len(discord.rest.exchanges) < until:
            visit = _Visit(discord, rng, next(numbers))
            await rng.choice([visit.table, visit.hands, visit.questions])()

    async with loopback() as discord:
        await discord.start("benchmarks.forgetful", LOOPBACK_HURRY="1000")
        for reading in range(1, READINGS + 1):
            until = reading * ACTIONS_A_READING
            await asyncio.gather(*(visitors(discord, until) for _ in range(AT_ONCE)))
            memory.append(mebibytes(discord.process.pid))
    half = READINGS // 2
    added = max(memory[half:]) - max(memory[:half])
    detail = f"every {ACTIONS_A_READING:,} actions: " + " ".join(f"{m:.0f}" for m in memory)
    return [Figure("added in the second half", added, "{:.1f} MiB", detail, most=5)]
