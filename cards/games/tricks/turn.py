"""What the seat to play can see in each play-out, in the terms that rules of thumb use."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from typing import Self

import numpy as np

from cards.games.tricks.masks import (
    Flags,
    Masks,
    Numbers,
    alone_in_suit,
    at_or_above,
    at_or_below,
    first,
    named_suits,
    suit_lengths,
    suits_where,
)
from cards.games.tricks.playouts import Playouts


class Turn:
    """A rule of thumb is given only this, so it cannot look at another hand.

    Properties with plural names are sets of cards, and need not be in the hand. So
    `legal & masters` has the cards that may be played and are the highest left in their suits.
    """

    def __init__(self, p: Playouts, legal: Masks, pack: int) -> None:
        self.seat, self.hand, self.legal = p.seat, p.hand, legal
        self.played, self.voids = p.played, p.voids
        self.others: Masks = pack & ~(p.played | p.hand)  # the cards that the other seats may hold
        self.trick, self.led, self.best, self.winner = p.trick, p.led, p.best, p.winner
        self.winners: Masks = legal & p.beating
        self.position, self.last, self.tricks_left = p.position, p.last_to_play, p.tricks_left
        self.trumps = p.trumps

    def only(self, places: Numbers) -> Self:
        """The same turn in some of the play-outs, which are counted along the flattened arrays."""
        some = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(some, name, value.take(places))
        return some

    def overrule(self, cards: Masks, where: Flags, rule: Callable[[Self], Masks]) -> None:
        """Changes `cards` to those that a rule picks, in the play-outs where it applies.

        A rule that gives 0 leaves the card alone. Most rules seldom apply, so this saves much work.
        """
        if (places := np.flatnonzero(where)).size:
            cards.put(places, first(rule(self.only(places)), cards.take(places)))

    def lacking(self, seat: Numbers) -> Masks:
        """The whole of each suit that a seat has failed to follow."""
        return named_suits(self.voids >> 4 * (seat & 3))

    def own_suits(self, most: int) -> Masks:
        """The suits in which the hand has at most so many cards."""
        return suits_where(suit_lengths(self.hand) <= most)

    def suits_out(self, least: int) -> Masks:
        """The suits in which the other seats have at least so many cards between them."""
        return suits_where(suit_lengths(self.others) >= least)

    @cached_property
    def losers(self) -> Masks:
        """The legal cards that cannot take this trick."""
        return self.legal ^ self.winners

    @cached_property
    def masters(self) -> Masks:
        """Cards with no higher one of their suit in another hand."""
        return ~at_or_below(self.others)

    @cached_property
    def lowest_left(self) -> Masks:
        """Cards with no lower one of their suit in another hand."""
        return ~at_or_above(self.others)

    @cached_property
    def nearly_masters(self) -> Masks:
        """Cards with at most one higher card of their suit in other hands."""
        return ~at_or_below(self.others & ~self.masters >> 4)

    @cached_property
    def nearly_lowest(self) -> Masks:
        """Cards with at most one lower card of their suit in other hands."""
        return ~at_or_above(self.others & ~self.lowest_left << 4)

    @cached_property
    def singletons(self) -> Masks:
        return alone_in_suit(self.hand)

    @cached_property
    def void(self) -> Flags:
        """Whether the seat cannot follow suit."""
        void: Flags = self.legal & self.led == 0
        return void

    @cached_property
    def partner_wins(self) -> Flags:
        wins: Flags = self.winner == self.seat ^ 2
        return wins

    @cached_property
    def best_is_master(self) -> Flags:
        master: Flags = self.best & self.masters != 0
        return master

    def still_to_play(self, seat: Numbers) -> Flags:
        """Whether a seat plays to this trick after this one, at a table of four."""
        return (seat - self.seat) & 3 < 4 - self.position
