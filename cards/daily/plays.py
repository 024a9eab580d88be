"""How somebody played a deal: their score, and each move that they made."""

from dataclasses import dataclass
from typing import Self

from cards.card import Cards
from cards.games.cribbage import rules as cribbage
from cards.games.game import Game, Move
from cards.games.gin.basics import Act
from cards.games.gin.rules import Gin
from cards.games.hearts.basics import MOON
from cards.games.hearts.rules import PASS, Hearts
from cards.games.scored import ScoredGame
from cards.games.tricks.rules import PLAY, TrickGame
from cards.tables.table import Table

SEAT = 0  # where every person sits, so that all get the same cards


@dataclass(frozen=True, slots=True)
class Choice:
    hand: int
    turn: int  # or trick, from 1. It is 0 for a pass, a bid or a discard before the play.
    move: Move


@dataclass(frozen=True, slots=True)
class Play:
    score: int = 0  # the higher the better, in every game
    choices: tuple[Choice, ...] = ()

    def following(self, table: Table, before: Table) -> Self:
        """This play with one more hand, if the change from `before` to `table` finished one."""
        if not (deal := table.last_finished) or table.deals_finished == before.deals_finished:
            return self
        choices = (Choice(deal.number, turn, move) for turn, move in _moves(deal.game))
        return type(self)(_score(deal.game), (*self.choices, *choices))

    def parting(self, other: "Play") -> tuple[Choice, Choice] | None:
        """The first move in which two plays differ. Both made it from the same position."""
        pairs = zip(self.choices, other.choices, strict=False)
        return next(((own, theirs) for own, theirs in pairs if own != theirs), None)


def _score(game: Game) -> int:
    """The seat's lead so far. In hearts it is minus the points taken, or plus 26 for a moon."""
    if isinstance(game, cribbage.Crib):
        return game.front[0] - game.front[1]
    if isinstance(game, Hearts):
        return MOON if game.shooter == SEAT else -game.totals[SEAT]
    assert isinstance(game, ScoredGame)
    return game.totals[0] - game.totals[1]


def _plays(cards: Cards) -> list[tuple[int, Move]]:
    return [(turn, Move(PLAY, cards=(card,))) for turn, card in enumerate(cards, 1)]


def _gin_moves(game: Gin) -> list[tuple[int, Move]]:
    moves, turn = [], 1
    for event in game.log:
        if event.seat == SEAT and event.kind != Act.UPCARD:
            # What came off the stock was no part of the choice, and the other player never saw it.
            moves.append((turn, Move(event.kind, cards=() if event.secret else event.cards)))
            turn += event.kind not in game.turn_openers
    return moves


def _moves(game: Game) -> list[tuple[int, Move]]:
    """The seat's moves in a finished hand, each with its turn."""
    if isinstance(game, Gin):
        return _gin_moves(game)
    if isinstance(game, cribbage.Crib):
        laid = tuple(card for card in game.dealt(SEAT) if card in game.laid[SEAT])
        return [(0, Move(cribbage.Act.LAY_AWAY, cards=laid)), *_plays(game.played[SEAT])]
    assert isinstance(game, TrickGame)
    before = [Move(each.kind, each.amount, each.cards) for each in game.log if each.seat == SEAT]
    if isinstance(game, Hearts):
        before = [Move(PASS, cards=game.passed[SEAT])]
    return [*((0, move) for move in before), *_plays(game.played_by(SEAT))]
