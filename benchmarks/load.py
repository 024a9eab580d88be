"""The bot's speed and memory under heavy use."""

import asyncio
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.cribbage import clean_file
from benchmarks.live import SERVERS, loopback, no_garbage_collection, spread
from benchmarks.measure import Figure, mebibytes
from bot.games.index import LISTINGS
from bot.store import file
from bot.store.channel import Channel
from bot.store.decks import mats
from bot.store.tables import StoredTable
from bot.tables import transactions
from cards.index import GAMES
from cards.person import Person
from cards.tables import seats
from cards.tables.formats.format import Options
from cards.tables.lobby import play_alone
from cards.tabletop.mat import Mat
from cards.tabletop.packs import STANDARD
from tests.cards.tables.seating import settled
from tests.loopback.players import Party
from tests.loopback.server import Loopback, until

USERS, STORED_DECKS, TABLES, PRIVATE_GAMES, SHARDS = 50, 100_000, 500, 2_000, 4
SECONDS, FILE_HANDS = 90, 100_000
SECONDS_A_MOVE, DEALS_A_SECOND = 10, 20
_FIRST_CHANNEL, _FIRST_OWNER = 10**6, 10**7


def _store_decks(path: Path) -> None:
    mat = Mat.new(STANDARD, Random(8))
    with closing(file.connect(path)) as db, db:
        db.execute("BEGIN")
        for number in range(STORED_DECKS):
            server = SERVERS[number % len(SERVERS)]
            mats.save(
                db, Channel(_FIRST_CHANNEL + number, server, in_server=True), mat, time.time()
            )


def _store_private_games(path: Path, rng: Random) -> None:
    """Games of every kind that wait for their one person."""
    with closing(file.connect(path)) as db, db:
        db.execute("BEGIN")
        for number, game in zip(range(1, PRIVATE_GAMES + 1), cycle(GAMES.values())):
            owner = Person(_FIRST_OWNER + number, f"Owner {number}")
            channel = Channel(_FIRST_CHANNEL + number, rng.choice(SERVERS), in_server=True)
            terms = game.formats[0].of(game.rules, Options())
            lobby = seats.open_table(game.rules, terms, owner, None)
            table = settled(play_alone(lobby, rng, LISTINGS[game.rules.name].size))
            new = StoredTable(
                id=number,
                channel=channel,
                can_attach=True,
                deadline=None,
                changed=time.time(),
                table=table,
            )
            transactions.open_table(db, new, None)


async def _flood(
    discord: Loopback, command: str, answer: str, count: int, channels: int = USERS
) -> tuple[float, str]:
    """Each user asks again as soon as they are answered. Returns the rate and the waits."""
    numbers, waits = iter(range(count)), []

    async def user(who: int) -> None:
        for number in numbers:
            channel = _FIRST_CHANNEL + number * 7919 % channels
            reply = await discord.slash(command, who=who, channel=channel)
            assert answer in reply.text
            assert len(reply.message["attachments"]) == (command == "deal")
            waits.append(reply.acknowledged)
            del discord.rest.exchanges[reply.payload["token"]]
            del discord.rest.messages[reply.message["id"]]

    start = time.perf_counter()
    await asyncio.gather(*map(user, range(1, USERS + 1)))
    return count / (time.perf_counter() - start), spread(waits)


async def deals() -> list[Figure]:
    """50 users at once, each deal with its picture and a durable commit"""
    async with loopback() as discord:
        await discord.start("benchmarks.pong")
        await _flood(discord, "ping", "pong", 1000)
        peer, peer_waits = await _flood(discord, "ping", "pong", 20_000)
        await discord.stop()

        await discord.start()
        await _flood(discord, "deal", " dealt ", 1000)
        ours, waits = await _flood(discord, "deal", " dealt ", 10_000)
        before = mebibytes(discord.process.pid)
        await discord.stop()

        _store_decks(discord.database)
        await discord.start()
        await _flood(discord, "deal", " dealt ", 50_000, STORED_DECKS)
        after, peak = (mebibytes(discord.process.pid, f) for f in ("VmRSS", "VmHWM"))
    return [
        Figure("pong", peer, "{:,.0f}/s", peer_waits),
        Figure("/deal", ours, "{:,.0f}/s", waits),
        Figure("/deal beside pong", ours / peer, "{:.0%}", least=0.15),
        Figure("peak memory", peak, "{:.0f} MiB", most=150),
        Figure("added by 100,000 decks and 50,000 deals", after - before, "{:.1f} MiB", most=10),
    ]


async def _seat_parties(discord: Loopback, rng: Random, tables: int) -> list[Party]:
    games = [("holdem", 6), *((game, max(2, LISTINGS[game].size)) for game in GAMES)]
    parties = []
    for number in range(tables):
        game, size = games[number % len(games)]
        first = 10_000 + 10 * number  # new people, since one person has only so many tables
        people, server = tuple(range(first, first + size)), SERVERS[number * 7 % len(SERVERS)]
        parties.append(Party(discord, game, rng, 1000 + number, people, server))
        await parties[-1].look(timer=300)
        await parties[-1].play_until("▶")
    return parties


async def crowd() -> list[Figure]:
    """5,000 servers, 100,000 decks, 2,000 private games, 500 busy tables, 20 deals a second"""
    rng, big_file = Random(9), {"file": ("big.txt", clean_file(FILE_HANDS))}

    async def play(party: Party) -> None:
        for _ in range(1000):
            await asyncio.sleep(rng.expovariate(1 / SECONDS_A_MOVE))
            await party.step()

    async def deal() -> None:
        for _ in range(10_000):
            await asyncio.sleep(rng.expovariate(DEALS_A_SECOND))
            number = rng.randrange(STORED_DECKS)
            server = SERVERS[number % len(SERVERS)]
            await discord.slash("deal", channel=_FIRST_CHANNEL + number, server=server, wait=False)

    async with loopback(SERVERS, SHARDS) as discord:
        _store_decks(discord.database)
        _store_private_games(discord.database, rng)
        await discord.start()
        await until(lambda: f"Ready in {len(SERVERS)} servers" in discord.log)
        parties = await _seat_parties(discord, rng, TABLES)
        with no_garbage_collection():
            start = time.perf_counter()
            tasks = [asyncio.create_task(job) for job in (deal(), *map(play, parties))]
            await asyncio.sleep(SECONDS * 2 / 3)
            file_start = time.perf_counter()
            scored = await discord.slash("cribbage", big_file, server=SERVERS[0])
            assert f"{FILE_HANDS:,} hands scored" in scored.text
            file_end = time.perf_counter()
            await asyncio.sleep(SECONDS / 3)
            end, peak = time.perf_counter(), mebibytes(discord.process.pid, "VmHWM")
            assert all(task.cancel() for task in tasks)
            await asyncio.sleep(3)

    asked = [x for x in discord.rest.exchanges.values() if x.sent >= start]
    waits = {x.sent: x.acknowledged for x in asked if x.acknowledged is not None}
    during = [wait for sent, wait in waits.items() if file_start < sent < file_end]
    return [
        Figure("interactions", len(asked) / (end - start), "{:.0f}/s", spread(waits.values())),
        Figure("missed their three seconds", len(asked) - len(waits), "{}", most=0),
        Figure("the 100,000-hand file", file_end - file_start, "{:.1f} s"),
        Figure("the longest wait meanwhile", max(during), "{:.2f} s", spread(during), most=3),
        Figure("peak memory", peak, "{:.0f} MiB"),
    ]


async def hours() -> list[Figure]:
    """eight tables play the moves of six hours, without the pauses"""

    async def play(party: Party, hours: int) -> None:
        for _ in range(hours * 3600 // SECONDS_A_MOVE):
            while not await party.step():
                pass

    async with loopback(SERVERS) as discord:
        await discord.start(LOOPBACK_HURRY="1000")
        parties, memory = await _seat_parties(discord, Random(10), 8), []
        for hours in (2, 4):
            await asyncio.gather(*(play(party, hours) for party in parties))
            memory.append(mebibytes(discord.process.pid))
    detail = f"from {memory[0]:.0f} MiB, over {len(discord.rest.exchanges):,} interactions in all"
    return [
        Figure("added after the second hour", memory[1] - memory[0], "{:.1f} MiB", detail, most=10)
    ]
