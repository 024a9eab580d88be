"""PokerKit referees random Hold'em hands. docs/testing.md gives the differences allowed."""

import warnings
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from cards.games.game import Move
from cards.games.poker.holdem import Holdem
from cards.phh import writer
from cards.phh.history import load
from cards.phh.replay import replay

MANUAL = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(automation for automation in Automation if automation not in MANUAL)


def codes(cards):
    return "".join(card.code.capitalize() for card in cards)


def catch_up(state, game):
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            dealt = len(state.board_cards)
            state.deal_board(codes(game.board[dealt : dealt + (1 if dealt else 3)]))
        elif state.actor_index is not None and game.over and not state.checking_or_calling_amount:
            assert game.betting.answered[state.actor_index] is None
            assert (
                sum(s > 0 for s, live in zip(state.stacks, state.statuses, strict=True) if live)
                == 1
            )
            state.check_or_call()  # the last player with chips, whom we do not ask
        else:
            return


def compare_raises(state, betting, differences):
    least, ours = state.min_completion_betting_or_raising_to_amount, betting.raises
    if ours:
        assert (least, state.max_completion_betting_or_raising_to_amount) == (ours[0], ours[-1])
    elif least is not None:
        # The round's only raises were all-ins below the big blind, after this player had acted.
        assert 0 < betting.last_raise < betting.min_bet
        assert max(betting.bets) - betting.answered[betting.actor] < betting.min_bet
        differences["short opening all-in"] += 1
    return ours


def refereed_hand(rng, differences):
    blind = rng.choice([2, 4, 10])
    stacks = [rng.randint(1, rng.choice([4, 20, 100]) * blind) for _ in range(rng.randint(2, 9))]
    game = Holdem.start(stacks, blind, rng)
    if len(stacks) > 2 and stacks[1] < blind:
        # The rest of the hand can be refereed only at PokerKit's price for a short big blind.
        game = replace(game, bring_in=0, betting=structs.replace(game.betting, bring_in=0))
    game = game.hurried()
    state = NoLimitTexasHoldem.create_state(
        AUTOMATIONS, True, 0, (blind // 2, blind), blind, stacks, len(stacks), mode=Mode.TOURNAMENT
    )
    for seat, hand in enumerate(game.hands):
        state.deal_hole(codes(hand), seat)
    catch_up(state, game)
    while not game.over:
        seat, betting = game.waiting[0], game.betting
        assert (state.actor_index, state.checking_or_calling_amount) == (seat, betting.to_call)
        raises, roll = compare_raises(state, betting, differences), rng.random()
        if raises and roll < 0.25:
            move = Move(
                "raise", rng.choice([raises[0], raises[-1], rng.choice(raises[: 3 * blind])])
            )
            state.complete_bet_or_raise_to(move.amount)
        elif betting.to_call and roll > 0.7:
            move = Move("fold")
            state.fold()
        else:
            move = Move("call" if betting.to_call else "check")
            state.check_or_call()
        game = game.apply(seat, move, rng).hurried()
        catch_up(state, game)
    assert not state.status
    compare_stacks(game, state.stacks, differences)
    return game


def compare_stacks(game, theirs, differences):
    if tuple(theirs) != game.stacks:
        split = [pot for pot in game.pots if len(pot.winners) > 1]
        sharing = {seat for pot in split for seat in pot.winners}
        odd = sum(pot.chips % len(pot.winners) for pot in split)
        assert sum(theirs) == sum(game.stacks)
        for seat, (a, b) in enumerate(zip(theirs, game.stacks, strict=True)):
            assert abs(a - b) <= (odd if seat in sharing else 0)
        differences["odd chips"] += 1


@pytest.mark.parametrize(
    ("seed", "hands"),
    [(0, 120), *(pytest.param(s, 2500, marks=pytest.mark.exhaustive) for s in (1, 2))],
)
def test_legal_actions_and_payouts(seed, hands):
    rng, differences = Random(seed), Counter()
    for _ in range(hands):
        refereed_hand(rng, differences)
    print(differences)
    assert differences.total() < hands / 10  # so the exceptions cannot swallow the rule


@pytest.mark.exhaustive
def test_our_histories_load_in_pokerkit_and_theirs_replay_here():
    rng, differences = Random(3), Counter()
    games = [refereed_hand(rng, differences) for _ in range(100)]
    text = "\n".join(
        writer.section(game.seen_by(0), ['Zoë "Z" \\ 🃏'] * len(game.hands), number)
        for number, game in enumerate(games, 1)
    )
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        theirs = list(HandHistory.loads_all(text))
        for game, history, ours in zip(games, theirs, load(text), strict=True):
            *_, state = history
            assert not state.status
            assert history.finishing_stacks == list(game.stacks)
            compare_stacks(game, state.stacks, differences)
            assert replay(ours) == (list(map(str, game.stacks)), True)
            rewritten = HandHistory.from_game_state(history.create_game(), state).dumps()
            assert replay(load(rewritten)[0]) == replay(ours)
