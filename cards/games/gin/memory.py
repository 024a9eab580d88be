"""What a seat can tell of its opponent's hand, from the cards that they took and let go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, prod
from typing import Self

from cards.games.game import Event
from cards.games.gin.basics import HAND_SIZE, Act
from cards.games.gin.masks import (
    CARD,
    PACK,
    Mask,
    bits,
    mask,
    melds_in,
    next_but_one,
    next_in_suit,
    points,
    same_rank,
)

# What a card that they took, or let go, adds to the log-odds that they hold one near it.
# These and the other numbers here are fitted to the hands that computers held in play.
_NEARNESS = ((same_rank, 1.15, -0.57), (next_in_suit, 1.17, -0.5), (next_but_one, 0.84, -0.22))
_KEPT_FOR_A_POINT, _KEPT_FOR_A_MELD = -0.083, 0.25  # late on, they hold low cards that can meld
_TOGETHER = 0.26  # late on, how much likelier they are to hold two cards that go together
_EARLINESS_LEFT = 0.85  # after each of their turns
_THREES = [meld for meld in melds_in(PACK) if meld.bit_count() == 3]
_PARTNERS = {bit: [tuple(bits(meld ^ bit)) for meld in _THREES if meld & bit] for bit in CARD}


@dataclass(frozen=True)
class Memory:
    unseen: Mask  # in the stock or in the opponent's hand
    taken: Mask  # upcards that the opponent took and still holds
    refused: Mask  # discarded by the opponent, or left lying
    turns: int  # how many the opponent has had

    @classmethod
    def of(cls, seat: int, hand: Mask, log: Sequence[Event]) -> Self:
        seen, taken, refused, upcard, turns = hand, 0, 0, 0, 0
        for event in log:
            cards = mask(event.cards)
            seen |= cards
            if event.kind in (Act.UPCARD, Act.DISCARD):
                upcard = cards
            if event.seat == seat or event.kind == Act.UPCARD:
                continue
            if event.kind == Act.TAKE:
                taken |= cards
            else:
                refused |= upcard
                taken &= ~cards
                turns += event.kind == Act.DISCARD
        return cls(PACK & ~seen, taken, refused, turns)

    @cached_property
    def earliness(self) -> float:
        """From 1 at the deal towards 0. A card taken shows a meld, so it counts as a turn more."""
        return _EARLINESS_LEFT ** (self.turns + self.taken.bit_count())

    @cached_property
    def held(self) -> dict[Mask, float]:
        """For each card, the chance that the opponent holds it."""
        odds = {card: exp(self._appeal(card)) for card in bits(self.unseen)}
        unknown = HAND_SIZE - self.taken.bit_count()
        scale = unknown / sum(odds.values()) * len(odds) / (len(odds) - unknown)
        for _ in range(2 if unknown else 0):  # until the chances add up to their unknown cards
            scale *= unknown / sum(scale * each / (1 + scale * each) for each in odds.values())
        chances = {card: scale * each / (1 + scale * each) for card, each in odds.items()}
        return dict.fromkeys(CARD, 0.0) | chances | dict.fromkeys(bits(self.taken), 1.0)

    @cached_property
    def draws(self) -> dict[Mask, float]:
        """For each unseen card, the chance that it is the next in the stock."""
        total = sum(1 - self.held[card] for card in bits(self.unseen))
        return {card: (1 - self.held[card]) / total for card in bits(self.unseen)}

    def danger(self, card: Mask) -> float:
        """The chance that the opponent holds two cards that make a meld with this one."""
        held, together = self.held, 1 + _TOGETHER * (1 - self.earliness)
        pairs = [(held[one], held[other]) for one, other in _PARTNERS[card]]
        return 1 - prod([1 - min(a, b, a * b * together) for a, b in pairs if a and b])

    def reach(self, card: Mask) -> float:
        """Over the melds that this card could make with two draws, the sum of their chances."""
        draws = self.draws
        return sum([draws[a] * draws[b] for a, b in _PARTNERS[card] if a in draws and b in draws])

    def _appeal(self, card: Mask) -> float:
        appeal = 0.0
        for near, taken, refused in _NEARNESS:
            cards = near(card)
            appeal += taken * (cards & self.taken).bit_count()
            appeal += refused * (cards & self.refused).bit_count()
        gone = PACK & ~(self.unseen | self.taken)
        melds = sum([not (one | other) & gone for one, other in _PARTNERS[card]])
        kept = _KEPT_FOR_A_POINT * points(card) + _KEPT_FOR_A_MELD * melds
        return appeal + (1 - self.earliness) * kept
