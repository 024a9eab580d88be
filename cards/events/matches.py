"""An event of a match game, played as rounds or as a knockout."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random

from cards.errors import CardsError
from cards.events import pairing
from cards.events.event import Event, Finish, Heat, Standing, Status, Style
from cards.events.formats import TimedMatch
from cards.events.pairing import Group
from cards.games.game import MatchGame
from cards.tables import seats, standins
from cards.tables.clock import Clock
from cards.tables.formats.format import ranks
from cards.tables.table import Table
from cards.tables.values import Player, Players, Presence, new_computer
from cards.words import say

WIN = 3.0  # points. Last place has none, and the places between are spread evenly.
PAUSE_SECONDS = 30  # between rounds
_LEAST_ROUNDS = 3


def start(event: Event, now: float, rng: Random) -> Event:
    sides = pairing.teams(event.entrants, event.terms.team, rng)
    return _with_next_round(replace(event, sides=tuple(sides)), now)


def advanced(event: Event, now: float) -> Event:
    due = event.next_round is not None and event.next_round <= now
    return _with_next_round(event, now) if due else event


def length(event: Event) -> int:
    """How many rounds there are, if everybody plays them all: enough to leave one side unbeaten."""
    if event.terms.rounds:
        return event.terms.rounds
    sides, rounds = sum(len(_people_of(heat)) for heat in event.rounds[0]), _LEAST_ROUNDS
    while event.terms.sides**rounds < sides:
        rounds += 1
    return rounds


def is_last_round(event: Event) -> bool:
    if event.terms.style is Style.KNOCKOUT:
        return len(event.heats) == 1
    return len(event.rounds) >= length(event)


def check_late_entry(event: Event, again: bool) -> None:
    if event.terms.style is Style.KNOCKOUT or is_last_round(event):
        raise CardsError(say("Entry to this event has closed."))


def with_latecomer(event: Event) -> Event:
    """The newest entrant plays from the next round, with a computer as any partner."""
    return replace(event, sides=(*event.sides, (len(event.entrants) - 1,)))


# Rounds


def _people_of(heat: Heat) -> Group:
    """Its sides, without the computers."""
    return tuple(side for side in heat.sides if side is not None)


def _is_in(event: Event, side: int) -> bool:
    return not all(event.entrants[at].gone for at in event.sides[side])


def _scores(heat: Heat) -> dict[int, float]:
    """The points of each side of people. Empty until the heat is over."""
    pairs = zip(heat.sides, heat.points or (), strict=False)
    return {side: points for side, points in pairs if side is not None}


def through(heat: Heat) -> Group:
    """Who goes on in a knockout: the better half, rounded up. The draw settles a tie."""
    scores = _scores(heat)
    return tuple(sorted(scores, key=lambda side: (-scores[side], side))[: (len(scores) + 1) // 2])


def _playing(event: Event) -> list[int]:
    """The sides that are still in. In a knockout they are in the order of their heats."""
    sides = list(range(len(event.sides)))
    if event.terms.style is Style.KNOCKOUT and event.started:
        sides = [
            s
            for heat in event.heats
            for s in (through(heat) if heat.over else heat.sides)
            if s is not None
        ]
    return [side for side in sides if _is_in(event, side)]


def _points(event: Event) -> dict[int, float]:
    points = dict.fromkeys(range(len(event.sides)), 0.0)
    for heat in _all_heats(event):
        for side, won in _scores(heat).items():
            points[side] = round(points[side] + won, 1)
    return points


def _all_heats(event: Event) -> Iterator[Heat]:
    return (heat for heats in event.rounds for heat in heats)


def _groups(event: Event) -> list[Group]:
    """Who meets whom in the next round."""
    terms, sides, points = event.terms, _playing(event), _points(event)
    met = pairing.meetings(map(_people_of, _all_heats(event)))
    if terms.style is Style.ROUNDS:
        sides.sort(key=lambda side: -points[side])
    if terms.sides > 2:
        return pairing.tables(sides, pairing.table_sizes(terms, len(sides)), met)
    if terms.style is Style.ROUNDS:
        return pairing.pairs(sides, met)
    if not event.started:
        return pairing.bracket(sides)
    halves = zip(event.heats[::2], event.heats[1::2], strict=True)
    return [tuple(s for s in through(one) + through(other) if s in sides) for one, other in halves]


def _heat(event: Event, group: Group) -> Heat:
    if len(group) < 2:
        return Heat(sides=group, points=(WIN,) * len(group))
    computers = event.terms.least // event.terms.team - len(group)
    gone = (at for side in group for at in event.sides[side] if event.entrants[at].gone)
    return Heat(sides=(*group, *[None] * computers), without=tuple(gone))


def _with_next_round(event: Event, now: float) -> Event:
    event = replace(event, next_round=None)
    if _has_nobody_to_play(event):
        return replace(event, finish=Finish.PLAYED)
    heats = tuple(_heat(event, group) for group in _groups(event))
    return _reviewed(replace(event, rounds=(*event.rounds, heats)), now, pause=0)


def _has_nobody_to_play(event: Event) -> bool:
    """A knockout goes on with one side, whose byes then place it above those who left."""
    return len(_playing(event)) < (2 if event.terms.style is Style.ROUNDS else 1)


def _reviewed(event: Event, now: float, pause: float = PAUSE_SECONDS) -> Event:
    """Once every heat of the round is over, finish the event or set the next round's time."""
    if event.open_heats or event.finish:
        return event
    if is_last_round(event):
        return replace(event, finish=Finish.PLAYED)
    return advanced(replace(event, next_round=now + pause), now)


# Tables


def _seats(event: Event, heat: Heat) -> list[int | None]:
    """The entrant for each seat, where there is one. Partners sit opposite each other."""
    teams = [() if side is None else event.sides[side] for side in heat.sides]
    return [
        team[member] if member < len(team) and team[member] not in heat.without else None
        for member in range(event.terms.team)
        for team in teams
    ]


def is_final(event: Event, number: int) -> bool:
    """Whether a heat is the final. In `Style.ROUNDS`, that is the leaders' last table."""
    playable = (at for at, heat in enumerate(event.heats) if len(heat.sides) > 1)
    return is_last_round(event) and number == next(playable, None)


def heats_of(event: Event) -> dict[int, int]:
    """The heat of the latest round for each entrant who has one."""
    heats = enumerate(event.heats)
    return {at: n for n, heat in heats for at in _seats(event, heat) if at is not None}


def table_for(event: Event, number: int) -> Table | None:
    """A heat's table, ready to be dealt."""
    terms, players = event.terms, Players()
    assert issubclass(terms.rules, MatchGame)
    for at in _seats(event, event.heats[number]):
        if at is None:
            players += (new_computer(players),)
        else:
            entrant = event.entrants[at]
            presence = Presence.SITTING_OUT if entrant.away else Presence.IN
            players += (Player(id=entrant.id, name=entrant.name, presence=presence),)
    target, house = terms.rules.usual_target, terms.rules.usual_house()
    form = TimedMatch(target=target, house=house, minutes=terms.minutes)
    clock = Clock(pace=terms.pace)
    return Table(rules=terms.rules, format=form, clock=clock, host=0, players=players)


def _has_gone(player: Player) -> bool:
    return bool(player.entry.gave_up) and not player.present


def followed(
    event: Event, number: int, table: Table, before: Table, now: float
) -> tuple[Event, Table]:
    """To leave a table is to leave the event, and the other way round."""
    for seat, at in enumerate(_seats(event, event.heats[number])):
        player = table.players[seat]
        if at is None or event.entrants[at].status is Status.REMOVED:
            continue
        if _has_gone(player) != _has_gone(before.players[seat]):
            event = event.with_entrant(at, status=Status.LEFT if _has_gone(player) else Status.IN)
        elif event.entrants[at].gone and not _has_gone(player) and not table.outcome:
            table = seats.leave(table, player.id)
    if not table.outcome:
        return event, table
    for seat, at in enumerate(_seats(event, event.heats[number])):
        if at is not None:
            event = event.with_entrant(
                at, away=table.players[seat].presence is Presence.SITTING_OUT
            )
    points = _points_at(table, len(event.heats[number].sides))
    return _reviewed(event.with_heat(number, points=points), now), table


def without_table(event: Event, number: int, now: float) -> Event:
    """A heat whose table has been lost is a draw."""
    points = (WIN / 2,) * len(event.heats[number].sides)
    return _reviewed(event.with_heat(number, points=points), now)


def _points_at(table: Table, sides: int) -> tuple[float, ...]:
    """Each side's share of a win, by how many it beat. One whose people all gave up has none."""
    assert table.outcome
    places = {place.player: place for place in table.outcome.places}
    starters = list(enumerate(standins.starters(table)))

    def rank(side: int) -> float:
        seated = starters[side::sides]
        counted = [at for at, player in seated if not player.computer] or [at for at, _ in seated]
        return min((places[at].rank for at in counted if not places[at].exit), default=inf)

    order = list(map(rank, range(sides)))
    beaten = (sum(other > own for other in order) + (order.count(own) - 1) / 2 for own in order)
    shares = zip(order, beaten, strict=True)
    return tuple(0.0 if own == inf else round(WIN * n / (sides - 1), 1) for own, n in shares)


# Standings


def _merits_in_rounds(event: Event) -> dict[int, tuple[float, ...]]:
    """Those who stayed come first. Then points decide, and then the points of those they met."""
    points, met = _points(event), Counter[int]()
    for heat in _all_heats(event):
        for side in _scores(heat):
            met[side] += sum(round(10 * points[other]) for other in _scores(heat) if other != side)
    return {side: (_is_in(event, side), won, met[side]) for side, won in points.items()}


def _merits_in_knockout(event: Event) -> dict[int, tuple[float, ...]]:
    """The round that each side reached, and how it did there."""
    return {
        side: (reached, _scores(heat).get(side, WIN))
        for reached, heats in enumerate(event.rounds)
        for heat in heats
        for side in _people_of(heat)
    }


def standings(event: Event) -> list[Standing]:
    has_points = event.terms.style is Style.ROUNDS
    merits = _merits_in_rounds(event) if has_points else _merits_in_knockout(event)
    points, playing = _points(event), set(_playing(event))
    return [
        Standing(
            place,
            tuple(event.entrants[at] for at in event.sides[side]),
            points[side] if has_points else None,
            side in playing,
        )
        for side, place in ranks(merits).items()
    ]
