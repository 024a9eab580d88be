"""Opening a table, and people and computers coming and going."""

from dataclasses import replace
from random import Random

from cards.errors import CardsError
from cards.games.game import Game, put
from cards.person import NOBODY, Person
from cards.tables import standins
from cards.tables.clock import Clock
from cards.tables.errors import (
    NoSeatError,
    OtherTableError,
    SeatKeptError,
    SeatsChangedError,
    TermsChangedError,
)
from cards.tables.formats.format import Format
from cards.tables.table import Table
from cards.tables.values import Player, Presence, new_computer
from cards.words import Message, listed, say

LONGEST_LINE = 20


def open_table(rules: type[Game], terms: Format, host: Person, timer: int | None = None) -> Table:
    clock = Clock(pace=timer or rules.default_timer)
    table = Table(rules=rules, format=terms, clock=clock, host=host.id)
    return with_seated(table, Player(id=host.id, name=host.name))


def open_like(table: Table, host: Person) -> Table:
    """A new lobby on the same terms."""
    table.check_unsponsored()  # a daily deal's terms hold its cards
    terms = table.format
    for player in table.players:  # their choice of partners is no term of the game
        terms = terms.forgetting(player.id)
    return replace(open_table(table.rules, terms, host, table.clock.pace), level=table.level)


def is_full(table: Table) -> bool:
    return len(table.seated) >= table.rules.sizes[-1]


def awaited(table: Table) -> list[Person]:
    """Those whom a rematch or a challenge is still waiting for. Their seats are kept."""
    return [person for person in table.invited if not table.player(person.id)]


def is_awaited(table: Table, who: int) -> bool:
    return any(person.id == who for person in awaited(table))


def has_place(table: Table, who: int) -> bool:
    """Whether this person is seated, is in line, or has a seat kept for them."""
    people: list[Player | Person] = [*table.seated, *table.line, *awaited(table)]
    return any(person.id == who for person in people)


def has_seat_for(table: Table, person: Person) -> bool:
    """Whether joining would get this person a seat, and not only a place in line for one."""
    try:
        joined = join(table, person, Random(0))
    except CardsError:
        return False
    return standins.allowed(table) or person not in joined.line


def join(table: Table, person: Person, rng: Random, revision: int | None = None) -> Table:
    """Take a seat, or come back to one. At a full table, take a computer's or wait in line.

    `revision` is that of the terms which the person saw.
    """
    table.check_open()
    player = next((p for p in table.seated if p.id == person.id), None)
    if table.private and not player:
        raise OtherTableError(say("That is somebody else's private game."))
    if revision not in (None, table.revision):
        raise TermsChangedError(say("The pace or the rules have changed since you saw them."))
    if player:
        if player.entry.out is not None:
            raise CardsError(say("You are out of this tournament."))
        if player.presence is Presence.IN and not player.turn.missed and player.entry.agreed:
            raise CardsError(say("You already have a seat."))
        table = with_seated(table, Player(id=person.id, name=person.name)).reviewed()
        return _started_if_all_here(table, person.id, rng).with_forced_moves(rng)
    if standins.allowed(table):
        return _take_over(table, person).with_forced_moves(rng)
    table.check_unsponsored()
    _check_not_ending(table)
    if not table.is_invited(person.id):
        _check_unlocked(table)
    if not has_room(table, person.id) and not table.contested:
        computers = [player for player in table.seated if player.computer]
        if not computers:
            if not is_full(table):
                raise NoSeatError(_kept(table))
            return _in_line(table, person)
        table = dismiss(table, computers[-1].id)
    table = with_seated(table, Player(id=person.id, name=person.name)).reviewed()
    return _started_if_all_here(table, person.id, rng)


def _started_if_all_here(table: Table, who: int, rng: Random) -> Table:
    """A challenge or a rematch starts by itself once its people, and no others, have joined."""
    order = [invited.id for invited in table.invited]
    agreed = {player.id for player in table.players if player.entry.agreed}
    if agreed != set(order) or not len(table.players) == len(order) >= table.rules.sizes[0]:
        return table
    players = sorted(table.players, key=lambda player: order.index(player.id))
    return replace(table, players=tuple(players)).deal_next(who, 1, rng)


def may_take_over(table: Table, who: int | None) -> bool:
    """Whether this person could take a seat from a stand-in. With None, whether anybody might."""
    if who is None or not standins.open_seats(table):
        return not table.sponsor and len(standins.open_seats(table)) > len(table.line)
    try:
        _take_over(table, Person(who, ""))
    except CardsError:
        return False
    return True


def _take_over(table: Table, person: Person) -> Table:
    """A player gets their own seat back at once. Anybody else waits in line for the next deal."""
    open_seats = standins.open_seats(table)
    if player := table.player(person.id):
        if standins.seat_of(table.players, player) not in open_seats:
            raise NoSeatError(say("Somebody else has your seat now, and you cannot take another."))
        players = standins.with_return(table, player)
        return replace(table, players=players, line=table.line[: len(open_seats) - 1]).reviewed()
    table.check_unsponsored()
    if table.is_in_line(person.id):
        raise CardsError(say("You already have a seat from the next hand."))
    if len(table.line) >= len(open_seats):
        raise NoSeatError(say("This game has started, and no seat is free."))
    _check_unlocked(table)
    return replace(table, line=(*table.line, person))


def leave(table: Table, who: int) -> Table:
    """Give up a seat, or a place in line."""
    if table.is_in_line(who):
        return _out_of_line(table, who)
    player, table = table.member(who), uninvited(table, who)
    table = _erased(table, who) or table.with_player(replace(player, presence=Presence.LEFT))
    return seat_next_in_line(table).reviewed()


def dismiss(table: Table, who: int) -> Table:
    """Free a seat. Its player finishes the deal in play, so that nobody can be put out of a pot."""
    player, table = table.member(who), uninvited(table, who)
    return _erased(table, who) or table.with_player(replace(player, removed=True))


def seat_next_in_line(table: Table) -> Table:
    if standins.allowed(table):  # in such a match, those in line take over seats at the next deal
        return table
    while table.line and not is_full(table) and not table.locked and not table.ended_by:
        first, *rest = table.line
        table = with_seated(replace(table, line=tuple(rest)), Player(id=first.id, name=first.name))
    return table


def may_add_computer(table: Table, who: int | None) -> bool:
    """Whether `add_computer` would let this person. With None, whether it would let the host."""
    try:
        add_computer(table, table.acting_host if who is None else who, len(table.seated))
    except CardsError:
        return False
    return True


def add_computer(table: Table, who: int, seated: int) -> Table:
    """`seated` is how many seats `who` saw taken, so that a repeated request adds only one."""
    table.member(who)
    table.check_say(who)
    table.check_unsponsored()
    table.check_invited(who)
    if seated != len(table.seated):
        raise SeatsChangedError(say("The seats have just changed."))
    _check_not_ending(table)
    if is_full(table):
        raise CardsError(say("The table is full."))
    if not has_room(table):
        raise SeatKeptError(_kept(table))
    if table.contested and not table.format.unranked(table):
        raise CardsError(
            say("This game has started, and a computer would take it off the leaderboard.")
        )
    gone = [p for p in table.players if p.computer and p not in table.seated]
    if gone and not table.format.contest:
        return with_seated(table, gone[0])
    return with_seated(table, new_computer(table.players))


def remove_computer(table: Table, who: int, seated: int) -> Table:
    table.member(who)
    table.check_invited(who)
    if seated != len(table.seated):
        raise SeatsChangedError(say("The seats have just changed."))
    if table.contested:
        raise CardsError(say("This game has started, so its computers stay to the end."))
    if not (computers := [player for player in table.seated if player.computer]):
        raise CardsError(say("There is no computer at this table."))
    return seat_next_in_line(dismiss(table, computers[-1].id)).reviewed()


def rebuy(table: Table, who: int) -> Table:
    player = table.member(who)
    if not table.format.may_rebuy(player):
        raise CardsError(say("A rebuy is for when you are out of chips in a cash game."))
    return table.with_player(table.format.rebought(player).back()).reviewed()


def forget(table: Table, who: int) -> Table:
    """Unseat a person, and take their id and name off the table."""
    table, player = _out_of_line(table, who), table.player(who)
    if not table.ending and player and player.presence is not Presence.LEFT:
        table = leave(table, who)
    if (index := table.index_of(who)) is not None:
        nobody = replace(table.players[index], id=-1_000_000 - index, name=NOBODY.name, habits={})
        outcome = table.outcome and table.outcome.without_rating_of(index)
        table = replace(table, players=put(table.players, index, nobody), outcome=outcome)
    table = uninvited(table, who)
    if table.ended_by and table.ended_by.id == who:
        table = replace(table, ended_by=NOBODY)
    table = replace(table, format=table.format.forgetting(who))
    return replace(table, host=0) if table.host == who else table


def uninvited(table: Table, who: int) -> Table:
    return replace(table, invited=tuple(person for person in table.invited if person.id != who))


def _out_of_line(table: Table, who: int) -> Table:
    return replace(table, line=tuple(person for person in table.line if person.id != who))


def has_room(table: Table, who: int = 0) -> bool:
    """Whether a seat is neither taken nor kept for somebody else."""
    kept = 0 if table.is_invited(who) else len(awaited(table))
    return len(table.seated) + kept < table.rules.sizes[-1]


def _kept(table: Table) -> Message:
    names = listed(person.name for person in awaited(table))
    return say("The rest of the table is kept for {players}.", players=names)


def _check_not_ending(table: Table) -> None:
    if table.ended_by:
        raise NoSeatError(say("This is the table's last hand, so nobody new can be dealt in."))


def _check_unlocked(table: Table) -> None:
    if table.locked and any(player.present for player in table.seated):
        raise CardsError(say("The host has locked the seats. Ask them to unlock the table."))


def with_seated(table: Table, player: Player) -> Table:
    """Seat a newcomer, or bring a player back. The caller has checked that there is room."""
    if not (known := table.player(player.id)):
        table = replace(table, players=(*table.players, table.format.admit(table, player)))
        return table if player.computer else table.with_debts_of_the_forgotten(player.id)
    if table.format.contest and known not in table.seated:
        raise CardsError(say("You have left this game. Join the next one."))
    known = known.back().with_entry(agreed=True)
    return table.with_player(replace(known, name=player.name, removed=False))


def _in_line(table: Table, person: Person) -> Table:
    if table.is_in_line(person.id):
        raise CardsError(say("You are already in line for a seat."))
    if table.format.contest or len(table.line) >= LONGEST_LINE:
        raise NoSeatError(say("The table is full."))
    return replace(table, line=(*table.line, person))


def _erased(table: Table, who: int) -> Table | None:
    """The table with no trace of a player. None if that would shift an index that a deal uses."""
    index = table.index_of(who)
    if index is None or any(player.dealt for player in table.players[index:]):
        return None
    players = tuple(player for player in table.players if player.id != who)
    return replace(table, players=players, clock=table.clock.without_player(index))
