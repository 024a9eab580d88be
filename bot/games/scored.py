"""How a match with a score sheet tells of a hand: each side's points, with their reasons."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from bot.games.record import Record
from bot.ui.words import bold, labelled, lines
from cards.games.game import MatchGame
from cards.games.scored import ScoredGame, Scoring
from cards.words import NOTHING, Argument, Message, joined, number, say

G = TypeVar("G", bound=ScoredGame[Any])


def signed(points: int) -> Message:
    return number(points, signed=bool(points))


def side_names(game: MatchGame, names: Sequence[Argument]) -> list[Message]:
    """Such as "Ann & Cy", from the names by seat."""
    sides = game.sides(len(names))
    return [joined(" & ", names[side::sides]) for side in range(sides)]


class ScoredRecord(Record[G]):
    @abstractmethod
    def reason(self, part: Scoring) -> Message:
        """What one part of a score is for, such as "3 bags"."""

    @abstractmethod
    def moves(self) -> list[Message]:
        """The lines of the log that come before the scores."""

    def headline(self) -> Message:
        """What the finished hand will be remembered for, if anything."""
        return NOTHING

    def result(self) -> Message:
        """For the game's view: the headline, and a line for each side that scored."""
        if self.game.target == 1:  # one hand, so its points are not worth telling
            return self.headline()
        sides = enumerate(side_names(self.game, self.names))
        scored = (self._scored(side, name) for side, name in sides if self.game.scoring(side))
        return lines(self.headline(), *scored)

    def summary(self) -> Message:
        if self.game.target == 1:
            return self.headline()
        pairs = zip(side_names(self.game, self.names), self.game.points, strict=True)
        scored = (joined("\xa0", [name, signed(points)]) for name, points in pairs if points)
        return joined(", ", scored) or say("nobody scored")

    def title(self) -> Message:
        game = self.game
        if game.target == 1 or self.scene.seat is None:
            return self.summary()
        if not game.scoring(side := game.side(self.seat)):
            return self.summary()
        points, reasons = game.points[side], joined(", ", map(self.reason, game.scoring(side)))
        if game.sides(game.players) < game.players:
            return say("your side scored {points}: {reasons}", points=points, reasons=reasons)
        return say("you scored {points}: {reasons}", points=points, reasons=reasons)

    def log(self) -> list[Message]:
        if not self.game.over:
            return self.moves()
        sides = side_names(self.game, self.full_names)
        totals = (joined("\xa0", pair) for pair in zip(sides, self.game.totals, strict=True))
        score = say("Score: {scores}", scores=joined(", ", totals))
        return [
            *self.moves(),
            *map(self._scored, range(len(sides)), sides),
            *self._sheet(sides),
            score,
        ]

    def _sheet(self, sides: Sequence[Message]) -> list[Message]:
        """Each side's points in the latest hands, unless this is the first."""
        game = self.game
        first, columns = game.carried_hands + 1, zip(*game.sheet, game.points, strict=True)
        return [
            say(
                "{side}, from hand {hand}: {points}",
                side=name,
                hand=first,
                points=joined(", ", map(signed, points)),
            )
            for name, points in zip(sides, columns, strict=True)
            if game.sheet
        ]

    def _scored(self, side: int, name: Message) -> Message:
        """Such as "Ann & Cy +42: bid 4, took 6 (+40), 2 bags (+2)"."""
        parts = self.game.scoring(side)
        reasons = [
            say("{text} ({detail})", text=self.reason(part), detail=signed(part.points))
            if len(parts) > 1
            else self.reason(part)
            for part in parts
        ]
        score = joined(" ", [bold(name), signed(self.game.points[side])])
        return labelled(score, joined(", ", reasons)) if parts else score
