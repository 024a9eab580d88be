"""How a game tells of a deal afterwards: in Log, /history and files."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import ClassVar

from bot.games.statistics import Sums
from bot.games.view import G, Viewpoint
from bot.ui.reply import File
from bot.ui.words import lines
from cards.games.facts import GAIN
from cards.games.game import ChipGame
from cards.index import FACTS
from cards.tables import standins
from cards.tables.values import Deal
from cards.words import NOTHING, Argument, Message, joined, say


class Record(Viewpoint[G], ABC):
    """A deal in words. Only `log` and `in_words` may be asked before it is finished."""

    gain: ClassVar[Message] = say("Points ahead of opponents")  # what the tally GAIN measures

    @property
    def log_page(self) -> int:
        """How many lines of `log` make a page: fewer at a large table, whose lines are longer."""
        return max(2, min(6, 16 // len(self.scene.deal.lineup))) if self.scene.table.deal else 6

    @abstractmethod
    def summary(self) -> Message:
        """How the deal went, in a line."""

    def title(self) -> Message:
        """How it went for the viewer, for their list of hands."""
        return self.summary()

    def size(self) -> float:
        """How far the deal put the viewer ahead or behind, or anybody if they had no seat."""
        game, seat = self.game, self.scene.seat
        seats = range(len(self.scene.deal.lineup)) if seat is None else [seat]
        if isinstance(game, ChipGame):
            return max(abs(game.stacks[each] - game.starting_stacks[each]) for each in seats)
        return max(abs(FACTS[game.name].open(game, each, 1)[GAIN]) for each in seats)

    @abstractmethod
    def log(self) -> list[Message]:
        """Every move of the deal, and then its scores, a line at a time."""

    @staticmethod
    @abstractmethod
    def statistics(n: Sums) -> Iterator[Message]:
        """What anybody may read of a player's deals, from the sums of the game's `Facts`."""

    def stages(self) -> dict[Message, Deal]:
        """The deal as it stood at each stage of a replay, by name, if it has any."""
        return {}

    def at_stage(self) -> Message:
        """What happened at one of the `stages`, given as the scene's deal. It may be slow."""
        return NOTHING

    def in_words(self, deals: Sequence[Deal]) -> File:
        """The logs of these deals, which must already be as the viewer saw them."""
        hands = (
            lines(say("Hand {hand}", hand=d.number), *self.looking_back(d).log()) for d in deals
        )
        return File(f"{self.scene.table.rules.name}.txt", joined("\n\n", hands))

    def file(self, deals: Sequence[Deal]) -> File:
        """The deals in the game's own format for other programs, or else in words."""
        return self.in_words(deals)

    @cached_property
    def full_names(self) -> list[Argument]:
        """The players' whole names, by seat. The Log page has room only for short ones.

        A computer that stands in goes by its seat, since a person may have made the earlier moves.
        """
        first = standins.starters(self.scene.table)
        name = self.scene.short_name if self.scene.panel.page == "log" else attrgetter("name")
        return [
            say("{player}'s seat", player=name(first[player.entry.stands_in]))
            if player.computer and player.entry.stands_in is not None
            else name(player)
            for player in self.scene.table.dealt_into(self.scene.deal)
        ]
