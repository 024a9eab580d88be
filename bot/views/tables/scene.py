"""What a game's view is given, and what it must offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from bot.views.reply import Button, Reply, Style, button_id
from cards.card import Card, Cards
from cards.games.game import Move
from cards.tables.records import Hand, Player
from cards.tables.table import Table


def _joined(cards: Sequence[Card]) -> str:
    return "".join(card.code for card in cards)


@dataclass(frozen=True, slots=True)
class Scene:
    """A table as one viewer may see it. Build it with `of`, which takes the other cards out."""

    id: int
    table: Table
    deadline: float | None
    viewer: int | None  # None is everybody
    picked: Cards  # in the private view, before a move with several cards
    hint: bool

    @classmethod
    def of(
        cls,
        table_id: int,
        table: Table,
        deadline: float | None,
        viewer: int | None = None,
        picked: Cards = (),
        hint: bool = False,
    ) -> Self:
        return cls(table_id, table.seen_by(viewer), deadline, viewer, picked, hint)

    @property
    def seat(self) -> int | None:
        return None if self.viewer is None else self.table.seat_of(self.viewer)

    @property
    def my_turn(self) -> bool:
        return any(player.id == self.viewer for player in self.table.waiting)

    @property
    def decision(self) -> int:
        """The viewer's next decision, or on the public message that of the player to act."""
        place = self.table.place_of(self.viewer)
        return (self.table.waiting[0] if place is None else self.table.players[place]).decision

    def players(self, hand: Hand | None = None) -> list[Player]:
        hand = hand or self.table.hand
        return [self.table.players[place] for place in hand.players] if hand else []

    def button(
        self, label: str, handler: str, *arguments: object, style: Style = "secondary"
    ) -> Button:
        return Button(label, button_id(handler, self.id, *arguments), style)

    def move(
        self, label: str, move: Move, style: Style = "secondary", enabled: bool = True
    ) -> Button:
        target = button_id(
            "move", self.id, self.decision, move.kind, move.amount, _joined(move.cards)
        )
        return Button(label, target, style, enabled)

    def picker(self, card: Card, most: int) -> Button:
        """A card that a tap picks or puts back. Picking one too many puts the first back."""
        chosen = card in self.picked
        after = [c for c in self.picked if c != card] if chosen else [*self.picked, card][-most:]
        target = button_id("pick", self.id, self.decision, _joined(after), card.code)
        return Button(
            f"{'✓ ' * chosen}{card.rank} {card.suit}", target, "primary" if chosen else "secondary"
        )


class GameView(Protocol):
    def public(self, scene: Scene) -> Reply: ...

    def private(self, scene: Scene) -> Reply: ...

    def history(self, scene: Scene, hands: Sequence[Hand]) -> tuple[str, str]:
        """A file's name and text."""
