"""What a game shows of itself while it is played. The frame around it is the same for all."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, Self, cast

from typing_extensions import TypeVar

from bot.games.scene import Scene
from bot.ui.question import Question
from bot.ui.reply import Picture, Rows
from cards.card import Cards
from cards.games.game import Game, Move
from cards.tables.values import Deal
from cards.words import NOTHING, Message, say, say_n

G = TypeVar("G", bound=Game, default=Any)


class Viewpoint(Generic[G]):
    """A deal as one viewer sees it. A game's view, teacher and record all start from this."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    @property
    def game(self) -> G:
        return cast(G, self.scene.deal.game)

    @property
    def seat(self) -> int:
        """The viewer's seat. Only for a viewer who has one."""
        assert self.scene.seat is not None
        return self.scene.seat

    @cached_property
    def names(self) -> list[str]:
        """The players' short names, by seat."""
        return list(map(self.scene.short_name, self.scene.table.dealt_into(self.scene.deal)))

    def looking_back(self, deal: Deal) -> Self:
        """The same for an earlier deal, which must already be as the viewer saw it."""
        table = self.scene.table.without_picks()
        table = replace(table, deal=deal, previous=None, between_turns=False)
        return type(self)(replace(self.scene, table=table, looking_back=True))


class GameView(Viewpoint[G], ABC):
    """What fills the frame's slots. A small line of a phone has about 45 characters."""

    @abstractmethod
    def picture(self) -> Picture:
        """The whole table, with the viewer's hand if they have one, and every score."""

    @abstractmethod
    def news(self, since: int | None = None) -> list[Message]:
        """What has just happened in this deal, as short sentences, oldest first.

        For a player that is what followed their last move. In a slow game moves may have been made
        for them, so `since` gives the game's `progress` when they last chose one.
        """

    def imposed(self) -> Message:
        """What was done to the player's hand since they last chose a move. It outlasts the news."""
        return NOTHING

    def tip(self) -> Message:
        """For the player in turn: what a word means, or why some cards are off.

        It takes a line from the news, so most tips are given only in the first hand.
        """
        return NOTHING

    @abstractmethod
    def result(self) -> Message:
        """How the finished deal went, and how it won the match if it did, in a few short lines.

        With the picture it holds every score and shown hand, and the move that ended the deal.
        """

    def your_turn(self) -> Message:
        """The cue for a player whose turn it is."""
        return say("**Your turn** to play")

    def their_turn(self, players: Message, count: int) -> Message:
        """The cue for everybody else. `players` names the `count` who are waited for."""
        return say_n("{players} to play", "{players} to play", count, players=players)

    def interlude(self) -> Message:
        """The cue while the dealer is busy, and nobody is waited for."""
        return say("One moment")

    @abstractmethod
    def moves(self) -> Rows:
        """A player's buttons, in three rows.

        The frame joins a short fourth row to the third, unless it holds a move out of turn.
        There are none once nobody has a move left in this deal, as during a cribbage show.
        """

    def public_moves(self) -> Rows:
        """The moves on the table's message: always the same buttons, some of them turned off."""
        return ()

    @property
    def pickable(self) -> Cards:
        """The cards that the player may pick from now, before a move that uses them."""
        return ()

    @property
    def most_picked(self) -> int:
        """Picking one card more than this puts the first back."""
        return 1

    def question(self, move: Move) -> Question | None:
        """What to ask before the player makes this move, if it may be a slip."""
        return None

    def forced(self, kind: str) -> Message:
        """Tells the player that their only move, of this kind, was made for them."""
        return say("You had only one move, so I made it.")

    def timed_out(self, kind: str) -> Message:
        """Tells the player that a move of this kind was made for them."""
        return say("Time ran out, so I moved for you.")
