"""Scores attached files one at a time, out of the way of other commands."""

import asyncio
import time
from collections.abc import Iterable, Iterator

import discord

from bot.failures import DISCORD_ERRORS
from cards import CardsError
from cards.cribbage.report import score_lines
from cards.cribbage.scoring import Rules
from cards.cribbage.summary import Summary, summarise
from cards.textfile import open_text

MOST_BYTES = 8 << 20
MOST_HANDS = 100_000
LONGEST_LINE = 1_000
MOST_WAITING = 5
_DOWNLOAD_SECONDS = 30


def _giving_way(lines: Iterable[str]) -> Iterator[str]:
    """Python would switch threads only every 5 ms, and a deal waits for a switch many times."""
    characters = 0
    for line in lines:
        yield line
        characters += len(line)
        if characters > 2000:
            characters = 0
            time.sleep(0.0001)


def _score(data: bytes, rules: Rules) -> Summary:
    return summarise(score_lines(_giving_way(open_text(data)), rules, LONGEST_LINE), MOST_HANDS)


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except DISCORD_ERRORS:
        raise CardsError(
            "The download of that file failed, or its link has expired. Attach it again."
        ) from None


class FileQueue:
    def __init__(self) -> None:
        self._people: set[int] = set()
        self._scoring = asyncio.Lock()

    async def score(self, who: int, file: discord.Attachment, rules: Rules) -> Summary:
        if file.size > MOST_BYTES:
            raise CardsError(f"That file is over the limit of {MOST_BYTES >> 20} MiB. Split it up.")
        if who in self._people:
            raise CardsError("I am busy with your last file. Send this one when that is done.")
        if len(self._people) >= MOST_WAITING:
            raise CardsError("I am busy with other people's files. Try again in a moment.")
        self._people.add(who)
        try:
            data = await _download(file)
            async with self._scoring:
                return await asyncio.to_thread(_score, data, rules)
        finally:
            self._people.discard(who)
