"""Calls such as Cheat! and Catch, which any player may make out of turn."""

from random import Random
from typing import Any

from cards.errors import CardsError
from cards.games.game import Game, Move
from cards.tables.errors import EarlierTurnError, RepeatedMoveError
from cards.tables.table import Table
from cards.words import say

NOTICE_SECONDS = 1  # nobody can have seen a play and answered it any sooner
_TOO_LATE = say("That call came too late, so nothing changed.")


def call(table: Table, who: int, number: int, move: Move[Any], rng: Random) -> Table:
    """Make a call in deal `number`."""
    game, seat = _game_and_seat(table, who, number)
    if move not in game.calls(seat):
        if any((e.kind, e.seat) == (move.kind, seat) for e in game.log[move.amount :]):
            raise RepeatedMoveError(_TOO_LATE)
        own = move.amount and move.amount == game.open_play
        raise EarlierTurnError(say("That was your own play.") if own else _TOO_LATE)
    if move.amount and _play_is_unseen(table):
        raise EarlierTurnError(say("A new play came just then. Tap again if you mean it."))
    return table.with_call(seat, move, rng).continued(rng)


def let_stand(table: Table, who: int, number: int, play: int, rng: Random) -> Table:
    """A lone person gives up the rest of their time to challenge the game's `open_play`."""
    game, _ = _game_and_seat(table, who, number)
    if not table.alone or game.waiting or play != game.open_play or _play_is_unseen(table):
        raise RepeatedMoveError(_TOO_LATE)
    return table.after_the_dealer(rng).continued(rng)


def _game_and_seat(table: Table, who: int, number: int) -> tuple[Game, int]:
    """Raises CardsError unless deal `number` is in play, and this person is in it."""
    table.member(who)
    if not table.deal or not table.in_play or number != table.deal.number:
        raise CardsError(say("That hand is over."))
    if (seat := table.seat_of(who)) is None:
        raise CardsError(say("You are not in this hand."))
    return table.deal.game, seat


def _play_is_unseen(table: Table) -> bool:
    """Whether the last play is so new that a tap now must have been meant for the one before."""
    return not table.waiting and table.clock.waited < NOTICE_SECONDS
