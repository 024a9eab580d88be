"""One suite for every game at every table size, with random legal play."""

import json
import re
from random import Random

import pytest

from cards import CardsError, Deck
from cards.games import GAMES
from cards.games.cribbage.rules import Crib
from cards.tables import snapshot
from cards.tables.ring import Ring
from tests.cards.tables.seating import any_move, started

SIZES = [(name, size) for name, game in GAMES.items() for size in game.sizes]


def evening(name, size, seed, computers=0, hands=6):
    """Every state of a table, until a match ends or some hands of a ring game have."""
    rng = Random(seed)
    table = started(name, size - computers, computers, seed)
    for _ in range(2000):
        yield table
        if table.ending or (not table.in_play and table.hand.number == hands):
            return
        if table.in_play:
            timed_out = rng.random() < 0.05 and not any(p.missed for p in table.waiting)
            table = table.time_out(rng) if timed_out else any_move(table, rng)
        else:
            for player in table.broke:
                table = table.rebuy(player.id)
            table = table.deal(1, table.hand.number + 1, rng)
    pytest.fail("Play did not end.")


def all_cards(game):
    if isinstance(game, Crib):
        piles = [*game.hands, *game.played, *game.laid, game.from_deck, game.stock]
        piles.append([game.starter] if game.starter else [])
    else:
        piles = [*game.hands, game.board, game.stock, getattr(game, "discards", ())]
    return [card for pile in piles for card in pile]


def may_see(game, seat):
    """Worked out from the rules, without the game's own `seen_by`."""
    if isinstance(game, Crib):
        piles = [*game.played, [game.starter] if game.starter else []]
        piles += [e.cards for e in game.log if e.kind in ("cut", "crib")]
        piles += [] if seat is None else [game.hands[seat], game.laid[seat]]
    else:
        folded = {event.seat for event in game.log if event.kind == "fold"}
        live = [hand for owner, hand in enumerate(game.hands) if owner not in folded]
        piles = [game.board, *(live if game.over and len(live) > 1 else [])]
        piles += [e.cards for e in game.log if e.kind == "exchange" and e.seat == seat]
        piles += [] if seat is None else [game.hands[seat]]
    return {card.code for pile in piles for card in pile}


def codes_in(value):
    return set(re.findall(r'"([2-9TJQKA][SDHC])"', snapshot.save(value)))


@pytest.mark.parametrize(("name", "size"), SIZES)
@pytest.mark.parametrize("computers", [0, 1])
def test_chips_and_cards_are_conserved_and_nothing_leaks(name, size, computers):
    for table in evening(name, size, size, computers):
        game = table.hand.game
        assert sorted(c.code for c in all_cards(game)) == sorted(c.code for c in Deck())
        if isinstance(table, Ring):
            assert sum(p.chips for p in table.players) == sum(p.bought for p in table.players)
            assert sum(game.stacks) + game.betting.pot == sum(game.starting_stacks)
            assert min(game.stacks) >= 0
        for who in [None, *(player.id for player in table.players)]:
            view, place = table.seen_by(who), table.place_of(who)
            for hand, seen in ((table.hand, view.hand), (table.previous, view.previous)):
                assert not hand or codes_in(seen) == may_see(hand.game, hand.seat_of(place))


@pytest.mark.parametrize(("name", "size"), SIZES)
def test_saving_and_loading_changes_nothing(name, size):
    for table in evening(name, size, 100 + size):
        loaded = snapshot.load_table(snapshot.save(table))
        assert loaded == table
        assert snapshot.load_hand(snapshot.save(table.hand)) == table.hand
        if table.in_play:
            assert any_move(loaded, Random(1)) == any_move(table, Random(1))


@pytest.mark.parametrize("name", GAMES)
def test_a_move_out_of_turn_twice_or_by_a_spectator_is_refused(name):
    rng = Random(1)
    for table in evening(name, 3, 7, hands=3):
        if not table.in_play:
            continue
        player = table.waiting[0]
        move = rng.choice(table.hand.game.legal(table.seat_of(player.id)))
        moved = table.move(player.id, player.decision, move, rng)
        others = [(table, who) for who in (1, 2, 3, 99) if who != player.id]
        for state, who in [(moved, player.id), *others]:
            with pytest.raises(CardsError):
                state.move(who, player.decision, move, rng)


@pytest.mark.parametrize(("name", "size"), SIZES)
def test_an_abandoned_table_closes_itself(name, size):
    table = started(name, size)
    for _ in range(40):
        table = table if table.ending else table.time_out(Random(1))
    assert table.ending


@pytest.mark.parametrize("name", GAMES)
def test_a_computer_is_shown_only_its_own_view(name, monkeypatch):
    game, seen = GAMES[name], []
    choose = game.computer_move
    monkeypatch.setattr(
        game, "computer_move", lambda v, s, r: seen.append((v, s)) or choose(v, s, r)
    )
    list(evening(name, 3, 1, computers=2))
    assert seen
    for view, seat in seen:
        assert [owner for owner, hand in enumerate(view.hands) if hand] == [seat]
        assert view.stock == ()


@pytest.mark.parametrize(
    "damage",
    [
        lambda s: s[:-9],
        lambda s: s.replace('"format":1', '"format":99'),
        lambda s: s.replace('"AS"', '"ZZ"'),
        lambda s: json.dumps([s]),
    ],
)
def test_a_damaged_or_newer_snapshot_is_refused(damage):
    with pytest.raises(snapshot.UnreadableError):
        snapshot.load_table(damage(snapshot.save(started("holdem", 2))))
