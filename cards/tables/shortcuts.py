"""What makes play easier where it costs nobody else: forced and early moves, Hint and Undo."""

from dataclasses import replace
from random import Random

from cards.errors import CardsError
from cards.tables.errors import RepeatedMoveError
from cards.tables.table import Table
from cards.words import say


def has_auto_play(table: Table) -> bool:
    """Whether players may ask for their forced moves to be made. A private game always does so."""
    return table.clock.slow and table.format.has_forced_moves and not table.private


def skip_forced(table: Table, who: int, wanted: bool, rng: Random) -> Table:
    """Have this player's forced moves made for them from now on, or stop that."""
    player = table.member(who)
    if not has_auto_play(table):
        raise CardsError(say("Forced moves are made only in a slow match."))
    return table.with_player(player.with_turn(skips_forced=wanted)).with_forced_moves(rng)


def move_early(table: Table, who: int, decision: int, wanted: bool) -> Table:
    """Ask in advance to check or fold at the next turn, or take that back."""
    player, seat = table.member(who), table.seat_of(who)
    game = table.deal and table.deal.game
    betting_round = game.betting_round(seat) if game and seat is not None else None
    if betting_round is None or decision != player.turn.decision:
        raise CardsError(say("It is too late for that."))
    if wanted and player in table.waiting:
        raise CardsError(say("It is your turn now."))
    return table.with_player(player.with_turn(early=betting_round if wanted else None))


def helped(table: Table, who: int) -> Table:
    """Note that this person has had help, which keeps the game out of their record."""
    return table.with_player(table.member(who).with_entry(helped=True))


def undo(table: Table, who: int, number: int, moved_at: int) -> Table:
    """Take back the person's last move of this hand, and all that followed it.

    The deal's `number` and `moved_at` name that move, so that an old button takes back no other.
    """
    player = table.member(who)
    named = (number, moved_at) == (player.turn.moved_in, player.turn.moved_at)
    if not (table.deal and table.undo and named):
        raise RepeatedMoveError(say("There is no move of yours to take back."))
    deal, clock = replace(table.deal, game=table.undo), replace(table.clock, waited=0)
    table = replace(helped(table, who), deal=deal, clock=clock, undo=None)
    for each in table.dealt_into(deal):  # so that no move made for what followed still stands
        table = table.new_decision(each.with_turn(done_for=""))
    return table
