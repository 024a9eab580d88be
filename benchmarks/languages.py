"""What another language costs."""

import asyncio
import time
from collections import Counter

from benchmarks.live import loopback
from benchmarks.measure import Figure, cpu_seconds, timed
from bot.ui.languages import translations
from tests.loopback.server import Loopback

ROUNDS, DEALS = 20, 100
_ENGLISH = "en-US"


async def _deals(discord: Loopback, locale: str) -> float:
    start = cpu_seconds(discord.process.pid)
    for _ in range(DEALS):
        dealt = await discord.slash("deal", channel=21, locale=locale)
    assert ("in the deck" in dealt.message["content"]) == (locale == _ENGLISH)
    await asyncio.sleep(0.05)
    return cpu_seconds(discord.process.pid) - start


async def languages() -> list[Figure]:
    """The CPU time of /deal in each language, beside English in the same process"""
    loading, loaded = timed(translations.__wrapped__, 3, time.process_time)
    locales = [{"es": "es-ES"}.get(name, name.replace("_", "-")) for name in sorted(loaded)]
    spent: Counter[str] = Counter()
    async with loopback() as discord:
        await discord.start(LOOPBACK_HURRY="20")
        order = [_ENGLISH, *locales]
        for locale in order:
            await _deals(discord, locale)  # fills the caches
        for _ in range(ROUNDS):  # they alternate, so that a busy machine slows all alike
            order.reverse()
            for locale in order:
                spent[locale] += await _deals(discord, locale)
    english = f"English takes {1000 * spent[_ENGLISH] / ROUNDS / DEALS:.2f} ms"
    return [
        Figure(f"loading {len(loaded)} catalogues", 1000 * loading, "{:.0f} ms", most=50),
        *(
            Figure(f"a deal in {each}", spent[each] / spent[_ENGLISH], "{:.1%}", english, most=1.05)
            for each in locales
        ),
    ]
