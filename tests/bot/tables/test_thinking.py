"""A computer thinks during its pause, and its move is made only if its decision still stands."""

import asyncio
import os
import signal
import sys
import threading
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.delivery.work import BackgroundWork
from bot.delivery.workers import Resident, WorkerLostError
from bot.tables import thinking
from bot.tables.services import TableServices
from bot.tables.thinking import Thinker
from cards.games.computers import COMPUTERS
from cards.index import GAMES
from cards.tables import seats
from cards.tables.due import Step
from cards.tables.formats.duplicate import Duplicate
from cards.tables.outcome import Ending
from tests.bot.club import alt, text
from tests.cards.tables.seating import RNG, lobby, person, started
from tests.loopback.players import Party
from tests.loopback.server import until


def computer_to_move(game):
    table = lobby(game, 1, computers=GAMES[game].rules.sizes[0] - 1).deal_next(1, 1, RNG)
    while table.due.step is not Step.MOVE:
        if ann := next(iter(table.waiting), None):
            move = table.deal.game.legal(table.seat_of(1))[-1]
            table = table.move(1, ann.turn.decision, move, RNG)
        else:
            table = table.step(RNG)
    return table


def watch(monkeypatch, game, before=lambda: None):
    """The effort of each of the game's thoughts from now on."""
    efforts, think = [], COMPUTERS[game].strong_move

    def watched(view, seat, rng, habits, effort):
        efforts.append(effort)
        before()
        return think(view, seat, rng, habits, effort)

    monkeypatch.setattr(COMPUTERS[game], "strong_move", watched)
    return efforts


def test_a_question_stands_through_a_rivals_pick_but_not_a_move_or_the_end():
    table = lobby("cribbage", 1, computers=1).deal_next(1, 1, RNG)
    thoughts, decision = table.think(RNG), table.player(1).turn.decision
    discard = table.deal.game.legal(0)[0]
    picked = table.pick(1, decision, discard.cards)
    assert picked.question == table.question
    after = picked.step(RNG, thoughts)
    assert after.player(1).turn.picked == discard.cards
    assert not set(thoughts[0].move.cards) & set(after.deal.game.hands[1])
    for changed in (after, table.close(Ending.ENDED), table.move(1, decision, discard, RNG)):
        assert changed.question != table.question


def test_a_leaver_who_comes_back_is_not_folded():
    table = seats.leave(started("holdem", 3), 1)
    assert seats.join(table, person(1), RNG).question != table.question


async def test_a_move_is_ready_before_its_pause_ends_and_is_not_made_sooner(club, monkeypatch):
    efforts = watch(monkeypatch, "cribbage")
    await club.start("cribbage", computers=1)
    await club.wait(0.9)
    assert (len(efforts), len(club.stored.waiting)) == (1, 2)
    await club.wait(0.11)
    assert (len(efforts), len(club.stored.waiting)) == (1, 1)


async def test_picking_cards_cannot_starve_a_computer(club, monkeypatch):
    await club.start("cribbage", computers=1)
    tables, loop = club.env.bot.services[TableServices].tables, asyncio.get_running_loop()
    ((table_id,),) = club.sql("SELECT id FROM tables")

    async def pick():
        async with tables.lock(table_id):
            loaded = (await tables.load(table_id)).stored
            ann, cards = loaded.table.players[0], loaded.table.deal.game.hands[0][:1]
            table = loaded.table.pick(ann.id, ann.turn.decision, cards)
            await tables.commit(loaded, table, loaded.changed)

    def interrupt():
        as_the_bot.run(asyncio.run_coroutine_threadsafe, pick(), loop).result(5)

    with club.env._bot_scope():
        as_the_bot = copy_context()
    efforts = watch(monkeypatch, "cribbage", interrupt)
    tables.thinker.forget(table_id)  # so that it is still thinking when its time comes
    await club.step()
    (ann,) = club.stored.waiting
    assert (ann.name, len(ann.turn.picked), len(efforts)) == ("Ann", 1, 1)


async def test_a_computer_thinks_less_while_others_wait_to_and_background_work_goes_last(
    monkeypatch,
):
    monkeypatch.setattr(thinking, "FULL_EFFORT", 1)
    thinker, table = Thinker(RNG, BackgroundWork(), None), computer_to_move("cribbage")
    go = threading.Event()
    efforts = watch(monkeypatch, "cribbage", go.wait)
    thinker.look_ahead(1, table)
    background = asyncio.create_task(thinker.in_background(efforts.copy))
    for table_id in (2, 3):
        await asyncio.sleep(0)
        thinker.look_ahead(table_id, table)
    go.set()
    assert await background == [1, 1 / 2, 1 / 3]


class Stuck:
    """A worker that never gets a turn on the processor."""

    def __init__(self):
        self.jobs = 0

    async def run(self, job):
        self.jobs += 1
        await asyncio.Event().wait()


async def test_a_computer_does_not_join_a_long_queue_unless_it_plays_the_daily_deal(monkeypatch):
    thinker = Thinker(RNG, BackgroundWork(), worker := Stuck())
    table, efforts = computer_to_move("cribbage"), watch(monkeypatch, "cribbage")
    for table_id in range(20):
        thinker.look_ahead(table_id, table)
    (thought,) = await thinker.thoughts(19, table)
    assert set(thought.move.cards) < set(table.deal.game.hands[1])
    assert (worker.jobs, efforts) == (4, [0] * 16)
    daily = Duplicate(target=121, seed="seed", hands=1, effort=0.25)
    thinker.look_ahead(20, replace(table, format=daily))
    await asyncio.sleep(0)
    assert (worker.jobs, len(efforts)) == (5, 16)


async def test_a_lost_worker_costs_no_move_and_changes_none():
    class Doomed:
        async def run(self, job):
            raise WorkerLostError

    table = computer_to_move("holdem")
    lost, plain = (Thinker(Random(1), BackgroundWork(), each) for each in (Doomed(), None))
    assert await lost.thoughts(1, table) == await plain.thoughts(1, table) != []


@pytest.mark.exhaustive
@pytest.mark.full_strength  # as the worker is
async def test_a_seed_gives_the_same_moves_in_a_worker_as_here(caplog):
    there, here = (Thinker(Random(1), BackgroundWork(), each) for each in (Resident(), None))
    for game in (name for name, listed in GAMES.items() if listed.rules.sizes[0] > 1):
        for _ in range(3):
            table = computer_to_move(game)
            assert await there.thoughts(1, table) == await here.thoughts(1, table) != []
    assert await there.in_background(partial(os.getpid)) != os.getpid()
    assert not caplog.records


def workers_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return [c for c in children if "spawn_main" in Path(f"/proc/{c}/cmdline").read_text()]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
async def test_computers_play_on_after_their_worker_is_killed_and_after_sigterm(discord):
    party = Party(discord, "holdem", Random(1), 1000, (1,))
    await party.look()
    for _ in range(5):
        await party.press(party.message, "Add computer", 1)
    await party.start(1, "Start|Play now")
    (worker,) = await until(lambda: workers_of(discord.process.pid))
    os.kill(worker, signal.SIGKILL)
    before = party.text
    await until(lambda: party.text != before)
    for each in await until(lambda: set(workers_of(discord.process.pid)) - {worker}):
        os.kill(each, signal.SIGTERM)  # as a service manager does
    assert await discord.stop() == 0
    assert "A bug" not in discord.log
    await discord.start()
    await party.play_until("Hand 2")


async def test_an_overloaded_bot_skips_only_public_redraws_that_no_player_needs(club):
    async def play_a_card():
        """The table's message each time that a computer is about to move, up to Ann's next turn."""
        await club.easy_move(club.ann)
        shown = set()
        while not club.stored.due.waits_for_people:
            shown.add((alt(club.table), alt(club.view(club.ann))))
            await club.step()
        assert "▶ **Ann**" in text(club.table)
        return [len(set(each)) for each in zip(*shown, strict=True)]

    await club.start("spades", computers=3)
    await club.settle()
    public, private = await play_a_card()
    assert public == private > 1
    tables = club.env.bot.services[TableServices].tables
    tables._next_to_move.locked = lambda: True
    public, private = await play_a_card()
    assert public == 1 < private
