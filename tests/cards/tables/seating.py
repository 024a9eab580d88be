from random import Random

from cards.games.game import Move
from cards.tables import table_for
from cards.tables.records import Person

RNG = Random(0)


def person(number):
    return Person(number, f"Player {number}")


def lobby(game, people, computers=0, stack=None, blind=None):
    table = table_for(game).open(game, person(1), None, stack, blind)
    for number in range(2, people + 1):
        table = table.join(person(number), RNG)
    for _ in range(computers):
        table = table.add_computer(1, len(table.seated))
    return table


def started(game, people, computers=0, seed=0, **stakes):
    return lobby(game, people, computers, **stakes).deal(1, 1, Random(seed))


def act(table, kind, amount=0):
    player = table.waiting[0]
    return table.move(player.id, player.decision, Move(kind, amount), RNG)


def any_move(table, rng):
    player = rng.choice(table.waiting)
    move = rng.choice(table.hand.game.legal(table.seat_of(player.id)))
    return table.move(player.id, player.decision, move, rng)
