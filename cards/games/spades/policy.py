"""How spades is played inside a play-out. Each rule lists its choices, with the best first."""

from functools import partial

import numpy as np

from cards.card import Rank
from cards.games.spades.basics import NIL
from cards.games.spades.match_score import by_side
from cards.games.tricks.masks import (
    WHOLE_PACK,
    Flags,
    Masks,
    Numbers,
    as_bits,
    at_least,
    at_or_below,
    count,
    first,
    highest,
    lowest,
    whole_suits,
)
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.turn import Turn

_OWN, _PARTNERS = 1, 4  # bits of `nils`
# By `nils`, how far to the left the one that matters sits: the partner's, or else a rival's.
_NIL_AT = np.array([0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 1, 1, 2, 2, 2, 2])


class SpadesTurn(Turn):
    def __init__(self, p: Playouts, legal: Masks, bids: Numbers) -> None:
        """`bids` go by seat, option and deal, or are the same in every option and deal."""
        super().__init__(p, legal, WHOLE_PACK)
        short, nils = p.once_a_trick(partial(_standing, bids=bids))
        self.we_need, self.they_need = p.of(short, p.seat & 1), p.of(short, ~p.seat & 1)
        self.spare_tricks = p.tricks_left - self.we_need - self.they_need  # which will be bags
        # A bit for each nil that has taken no trick, from this seat round to the left.
        self.nils: Numbers = nils * 0b10001 >> p.seat & 15

    @property
    def nil_seat(self) -> Numbers:
        seat: Numbers = (self.seat + _NIL_AT.take(self.nils)) & 3
        return seat

    @property
    def best_is_low(self) -> Flags:
        low: Flags = self.best & at_least(Rank.TEN) == 0
        return low


def _standing(p: Playouts, bids: Numbers) -> tuple[Numbers, Numbers]:
    """The tricks that each side still needs, and a bit for each seat whose nil is alive."""
    nil = bids == NIL
    alive = nil & (p.tricks == 0)
    short = np.maximum(by_side(bids - p.tricks * ~nil), 0)
    return short, as_bits(alive)


def quick_card(t: SpadesTurn) -> Masks:
    cards = _follow(t) if t.position else _lead(t)
    t.overrule(cards, ~_wants_tricks(t), _duck)
    if t.nils.any():
        t.overrule(cards, t.nils & _OWN != 0, _keeping_nil)
        t.overrule(cards, t.nils & (_OWN | _PARTNERS) == _PARTNERS, _covering_nil)
        t.overrule(cards, (t.nils & (_OWN | _PARTNERS) == 0) & (t.nils != 0), _attacking_nil)
    return cards


def _wants_tricks(t: SpadesTurn) -> Flags:
    """For its own contract, or to set the other side's. Any other trick would be a bag."""
    left = t.tricks_left
    may_set = (t.they_need >= max(left - 2, 1)) & (t.they_need <= left)
    return ((t.we_need > 0) & (t.we_need <= left) | may_set) & (t.spare_tricks < 4)


def _lead(t: SpadesTurn) -> Masks:
    """Trumps if the hand is its side's, or else a short suit, a master or a low card."""
    side, trumps = t.legal & ~t.trumps, t.legal & t.trumps
    drawing = trumps & ~t.lowest_left * (2 * t.we_need > t.tricks_left)
    cashing = trumps & t.masters * (count(t.hand & t.masters) >= t.we_need)
    short = side & t.own_suits(2) if t.tricks_left > 8 else 0 * side
    trumps_first = first(cashing, drawing) * (2 * t.they_need <= t.tricks_left)
    return highest(first(trumps_first, short, side & t.masters, lowest(first(side, t.legal))))


def _follow(t: SpadesTurn) -> Masks:
    """Plays high over a low card, and otherwise wins cheaply unless its partner is ahead."""
    taking = lowest(t.winners * ~t.partner_wins)
    if not t.last:
        high = t.winners
        if t.position == 1:  # its partner is still to come, so it keeps its best card back
            second_best = t.legal & ~t.trumps & at_or_below(t.hand) >> 4
            high = first(second_best, lowest(t.legal & t.trumps), high)
        taking = first(highest(high) * t.best_is_low, taking)
    cards = first(taking, lowest(t.legal))
    t.overrule(cards, t.void, _trump_or_discard)
    return cards


def _trump_or_discard(t: SpadesTurn) -> Masks:
    """With bags to come it uses up its highest trump, which would take one of them later."""
    partner_holds = t.partner_wins & (t.best_is_master | t.last)
    low = lowest(first(t.winners * ~partner_holds, t.legal & ~t.trumps, t.legal))
    return first(highest(t.legal & t.trumps) * (t.spare_tricks >= 3), low)


def _duck(t: SpadesTurn) -> Masks:
    if not t.position:
        return first(highest(t.legal & t.trumps) * (t.they_need > 0), lowest(t.legal))
    return highest(first(t.losers, lowest(t.legal) if t.position == 1 else t.legal))


def _keeping_nil(t: SpadesTurn) -> Masks:
    """Gets rid of the most dangerous card that loses."""
    if not t.position:
        return lowest(first(t.legal & ~t.masters, t.legal))
    unguarded = t.losers & ~whole_suits(t.hand & t.nearly_lowest)
    return highest(first(t.losers & t.trumps, unguarded, t.losers, lowest(t.legal)))


def _covering_nil(t: SpadesTurn) -> Masks:
    """Leads what its partner can throw cards on, and plays high before or over the partner."""
    can_wait = t.spare_tricks >= 2
    if not t.position:
        void = t.legal & t.lacking(t.nil_seat) * can_wait
        followed = t.legal & ~(t.lacking(t.seat + 1) | t.lacking(t.seat + 3))
        return highest(first(lowest(void), t.legal & t.masters, followed, t.legal))
    low = first(t.legal & ~t.trumps, t.legal) * can_wait
    if t.position == 1:
        return first(highest(t.winners & t.led), lowest(first(t.winners, low)))
    return lowest(first(t.winners * t.partner_wins, low))


def _attacking_nil(t: SpadesTurn) -> Masks:
    """Leads low, stays under the nil's card, and sheds high cards when that is too late."""
    nil_seat = t.nil_seat
    if not t.position:
        followed = t.legal & ~t.lacking(nil_seat)
        side = followed & ~t.trumps * (2 * t.we_need <= t.tricks_left)
        return lowest(first(side, followed & ~t.masters * (t.spare_tricks >= 1)))
    may_win = t.still_to_play(nil_seat) & t.best_is_low & (t.best & t.led != 0)
    under = t.losers * (may_win | (t.winner == nil_seat))
    shedding = t.winners * ((t.spare_tricks >= 2) & (t.position > 1))
    return highest(first(under, lowest(t.legal) * may_win, shedding))
