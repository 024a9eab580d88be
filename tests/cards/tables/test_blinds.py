"""The blinds go round, whoever comes and goes."""

import warnings
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs
from pokerkit import HandHistory

from bot.store import snapshot
from cards import CardsError
from cards.phh import writer
from cards.phh.history import load
from cards.phh.replay import replay
from cards.tables import hosting, seats
from cards.tables.due import Step
from cards.tables.table import Table
from cards.tables.values import Presence
from tests.cards.games.test_pokerkit import compare_stacks
from tests.cards.tables.seating import RNG, act, any_move, changed, lobby, person, started


def posted(table, kind="blind"):
    players = table.dealt_into(table.deal)
    return {players[e.seat].id: e.amount for e in table.deal.game.log if e.kind == kind}


def folded(table):
    while table.in_play:
        table = act(table, "fold") if table.due.waits_for_people else table.step(RNG)
    return table


def next_hand(table):
    return folded(table).step(RNG)


@pytest.mark.parametrize("terms", ["cash", "tournament"])
@pytest.mark.parametrize(("gone", "blinds"), [(2, {3: 10, 4: 20}), (3, {4: 20})])
def test_the_next_player_posts_the_big_blind_whoever_goes_out(terms, gone, blinds):
    table = started("holdem", 4, terms=terms)
    assert posted(table) == {2: 10, 3: 20}
    table = next_hand(seats.leave(folded(table), gone))
    assert posted(table) == blinds
    assert posted(next_hand(table)) == {4: 10, 1: 20}


def test_the_big_blind_moves_on_when_somebody_joins():
    table = next_hand(next_hand(started("holdem", 3)))
    assert posted(table) == {1: 10, 2: 20}
    assert posted(next_hand(seats.join(table, person(4), RNG))) == {2: 10, 3: 20}


def test_a_big_blind_that_nobody_meets_is_the_whole_pot():
    table = folded(next_hand(seats.leave(folded(started("holdem", 4)), 3)))
    assert ([pot.chips for pot in table.deal.game.pots], table.player(4).purse.chips) == (
        [20],
        1000,
    )


@pytest.mark.parametrize("away", [Presence.SITTING_OUT, Presence.LEFT])
def test_missed_blinds_are_made_up_once(away):
    table = next_hand(changed(folded(started("holdem", 5)), 4, presence=away))
    assert posted(table) == {3: 10, 5: 20}
    table = next_hand(seats.join(table, person(4), RNG))
    assert (posted(table, "post"), posted(table, "post dead")) == ({4: 20}, {4: 10})
    table = act(table, "call", "call")
    assert (table.waiting[0].id, table.deal.game.betting.to_call) == (4, 0)
    table = next_hand(table)
    assert (posted(table, "post"), posted(table, "post dead")) == ({}, {})


def test_a_missed_small_blind_is_posted_dead():
    table = next_hand(seats.leave(folded(started("holdem", 4)), 3))
    table = next_hand(seats.join(table, person(3), RNG))
    assert (posted(table, "post"), posted(table, "post dead")) == ({}, {3: 10})


def test_coming_back_for_the_big_blind_costs_nothing_more():
    table = changed(folded(started("holdem", 4)), 4, presence=Presence.SITTING_OUT)
    for _ in range(3):
        table = next_hand(table)
    table = next_hand(seats.join(table, person(4), RNG))
    assert (posted(table), posted(table, "post dead")) == ({3: 10, 4: 20}, {})


def test_a_stored_hand_keeps_the_price_that_it_was_dealt_with():
    table = changed(lobby("holdem", 3), 3, chips=5).deal_next(1, 1, RNG)
    game = table.deal.game  # as the upgrade from format 2 leaves it
    game = replace(game, bring_in=0, betting=structs.replace(game.betting, bring_in=0))
    stored = replace(table, deal=replace(table.deal, game=game))
    assert (stored.deal.game.betting.to_call, table.deal.game.betting.to_call) == (10, 20)
    check_export(act(stored, "call", *["check"] * 7).deal.game, seen := Counter())
    assert not seen["short big blind"]  # so PokerKit refereed it


def come_or_go(table, rng):
    who = rng.randint(1, 7)
    with suppress(CardsError):
        match rng.choice(["join"] * 4 + ["rebuy"] * 3 + ["leave", "sit out", "remove", "computer"]):
            case "join":
                return seats.join(table, person(who), rng)
            case "rebuy":
                return seats.rebuy(table, who)
            case "leave":
                return seats.leave(table, who)
            case "remove":
                return hosting.remove(table, 99, who)
            case "computer" if sum(player.computer for player in table.players) < 2:
                return seats.add_computer(table, who, len(table.seated))
            case "sit out" if table.member(who):
                return changed(table, who, presence=Presence.SITTING_OUT).reviewed()
    return table


def random_hands(game, terms, rng):
    """The table at the end of each hand."""
    table = lobby(game, rng.randint(2, 6), terms=terms, stack=rng.choice([70, 300]), blind=20)
    table = table.deal_next(1, 1, rng)
    while not (table.ending or table.private) and table.deals_finished < 20:
        before = table
        idle = not table.in_play and table.format.why_no_deal(table)
        if rng.random() < (0.95 if idle else 0.1 if table.in_play else 0.7):
            table = come_or_go(table, rng)
        elif table.due.step is Step.TIME_OUT and rng.random() < 0.6:
            table = changed(table.step(rng), table.waiting[0].id, missed=0)
        else:
            table = any_move(table, rng)
        if table.deals_finished > before.deals_finished:
            yield table


def check_export(game, seen):
    text = writer.section(game.seen_by(None), ["Ann"] * len(game.hands), 1)
    assert replay(load(text)[0]) == (list(map(str, game.stacks)), True)
    if game.bring_in > max(e.amount for e in game.log if e.kind in ("blind", "post")):
        seen["short big blind"] += 1  # where PokerKit's rule differs
        return
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # at a fold where checking is free
        *_, state = next(iter(HandHistory.loads_all(text)))
    assert not state.status
    compare_stacks(game, state.stacks, seen)


@pytest.mark.parametrize("tables", [8, pytest.param(60, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize(
    ("game", "terms"), [("holdem", "cash"), ("holdem", "tournament"), ("draw", "cash")]
)
def test_the_blinds_through_random_comings_and_goings(game, terms, tables):
    seen = Counter()
    for seed in range(tables):
        last, known, missed = None, set(), {}
        for table in random_hands(game, terms, Random(seed)):
            hand, ring = table.deal.game, [player.id for player in table.players]
            playing = [player.id for player in table.dealt_into(table.deal)]
            *small, big = posted(table)
            if last is not None:
                onward = ring[ring.index(last) + 1 :] + ring[: ring.index(last)]
                assert big == next(who for who in onward if who in playing)
                if len(playing) > 2:
                    assert small == ([last] if last in playing else [])
                missed |= {who: 30 for who in onward[: onward.index(big)] if who in known}
                missed |= {} if last in playing else {last: 10}
            missed.pop(big, None)
            paid = Counter(posted(table, "post")) + Counter(posted(table, "post dead"))
            for who, stack in zip(playing, hand.starting_stacks, strict=True):
                assert paid[who] == (min(stack, missed.pop(who, 0)) if len(playing) > 2 else 0)
            assert playing == sorted(playing, key=(ring * 2)[ring.index(playing[0]) :].index)
            assert sum(hand.stacks) == sum(hand.starting_stacks)
            assert snapshot.load(Table, snapshot.save(table)) == table
            if game == "holdem":
                check_export(hand, seen)
            seen.update({"dead small": not small, "heads-up": len(playing) == 2, "owed": len(paid)})
            last, known = big, known | set(playing)
    print(seen)
    assert seen["dead small"]
    assert seen["heads-up"]
    assert bool(seen["owed"]) == (terms == "cash")
