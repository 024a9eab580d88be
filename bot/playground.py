"""The same bot in SimCord's simulated Discord, served to a browser on this computer."""

import asyncio
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import simcord

from bot.client import CardDealer
from bot.serve import stop_requested
from bot.store.database import Database

_MEMBERS = ("Alice", "Bob", "Carol")


async def _follow_timers(env: simcord.Env, preview: simcord.Preview) -> None:
    """A page redraws only after an action. SimCord's clock moves only when a timer rings."""
    shown = env.now()
    while True:
        await asyncio.sleep(0.5)
        if env.now() != shown:
            with suppress(simcord.SetupError, TimeoutError):  # somebody is acting: try again
                await preview.refresh()
                shown = env.now()


async def _host(bot: CardDealer) -> None:
    stop = stop_requested()
    async with simcord.run(bot, shard_count=1, check_errors=False) as env:
        assert bot.user
        await bot.user.edit(username="Card Dealer")
        server = env.create_guild("Card Dealer playground")
        channel = server.create_text_channel("card-table", topic="Type /help to begin")
        members = [server.add_member(env.create_user(name)) for name in _MEMBERS]
        mentions = " ".join(member.mention for member in members)
        await members[0].send(
            channel,
            "Type `/help` to begin, and switch player with **Viewing as**. "
            f"For the `players` of `/deal`, paste `{mentions}`",
        )
        async with env.preview(channel, viewers=members, layout="channel") as preview:
            print(f"The playground is at {preview.url}\nPress Ctrl-C to stop it.", flush=True)
            jobs = (stop.wait(), preview.wait_closed(), _follow_timers(env, preview))
            tasks = [asyncio.create_task(job) for job in jobs]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()


def run() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(Path(folder, "dealer.db"))) as database,
    ):
        asyncio.run(_host(CardDealer(database)))
