"""Cards dealt to people for a game that they run themselves."""

from dataclasses import dataclass, replace
from typing import Self

from cards.card import Cards
from cards.errors import CardsError


@dataclass(frozen=True, slots=True)
class Holding:
    player: int
    cards: Cards
    shown: bool


@dataclass(frozen=True, slots=True)
class Round:
    holdings: tuple[Holding, ...]
    size: int  # of each hand
    scored: bool  # as poker hands

    def own(self, who: int) -> Holding:
        if holding := next((held for held in self.holdings if held.player == who), None):
            return holding
        raise CardsError("You were not dealt into this round.")

    def show(self, who: int) -> Self:
        if self.own(who).shown:
            raise CardsError("Your cards are already face up.")
        holdings = (replace(h, shown=True) if h.player == who else h for h in self.holdings)
        return replace(self, holdings=tuple(holdings))

    def public(self) -> Self:
        holdings = (held if held.shown else replace(held, cards=()) for held in self.holdings)
        return replace(self, holdings=tuple(holdings))
