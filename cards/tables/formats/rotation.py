"""How the blinds go round a poker table, by the dead-button rule.

The big blind moves to the next player who is dealt in. The small blind falls to whoever had the
big one, and is dead if they have gone. Whoever sits before the blinds acts last, as the button.
"""

from collections.abc import Collection
from itertools import takewhile

from cards.games.game import clockwise
from cards.games.poker.blinds import Blinds, Owed
from cards.games.poker.rules import Poker
from cards.tables.state import TableState
from cards.tables.values import Deal, Player, Players


def big_blind_of(deal: Deal) -> int:
    """Who has the big blind in a deal, by their index among the table's players."""
    assert isinstance(deal.game, Poker)
    return deal.lineup[deal.game.big_blind_seat]


def next_hand(table: TableState, playing: Collection[int]) -> tuple[tuple[int, ...], Blinds]:
    """The lineup of those players, with the button last, and what they post."""
    if not table.deal:
        button, *others = sorted(playing)
        return (*others, button), Blinds()
    small = big_blind_of(table.deal)
    lineup = tuple(index for index in clockwise(small, len(table.players)) if index in playing)
    if len(lineup) == 2:
        return lineup, Blinds()
    big, dead_small = lineup[0], small not in playing
    if not dead_small:
        lineup = (small, *lineup[:-1])
    owed = {
        seat: table.players[index].purse.owes for seat, index in enumerate(lineup) if index != big
    }
    return lineup, Blinds(dead_small, owed)


def with_debts(table: TableState) -> Players:
    """The players, with the blinds that they owe once the latest hand is over."""
    if not (table.deal and table.previous and issubclass(table.rules, Poker)):
        return table.players
    small, big, lineup = big_blind_of(table.previous), big_blind_of(table.deal), table.deal.lineup
    passed = takewhile(lambda index: index != big, clockwise(small, len(table.players)))
    owes = {index: Owed.BOTH for index in passed if table.players[index].dealt}
    if small not in lineup:
        owes[small] = Owed.SMALL
    # Heads-up nothing extra is posted, so the button's debt stands.
    owes |= dict.fromkeys(lineup if len(lineup) > 2 else [big], Owed.NOTHING)
    return tuple(p.with_purse(owes=owes.get(i, p.purse.owes)) for i, p in enumerate(table.players))


def owes_blinds(table: TableState, player: Player) -> bool:
    return with_debts(table)[table.players.index(player)].purse.owes is not Owed.NOTHING
