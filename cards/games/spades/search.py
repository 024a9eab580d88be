"""Spades' computer. It judges bids and cards alike by its side's chance of winning the game."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

import numpy as np

from cards.games.game import Event, Move, clockwise
from cards.games.spades.basics import BID, BLIND, LOOK, NIL
from cards.games.spades.counting import (
    certain_tricks,
    chance_of_bid,
    likely_bid,
    likely_tricks,
    nil_flaws,
)
from cards.games.spades.match_score import MatchScore, by_side
from cards.games.spades.partner import sound_cards
from cards.games.spades.policy import SpadesTurn, quick_card
from cards.games.spades.rules import Spades
from cards.games.tricks.masks import WHOLE_PACK, Floats, Masks, Numbers, mask
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.rules import SEATS
from cards.games.tricks.search import Search, generator, mean_and_error

_POINT = 1e-4  # a point's own worth, so that it still plays well in a game that is won or lost
_BID_EFFORT = 1.5  # of a card's, since a bid matters more
_HOPELESS = 0.05  # a chance of making a bid
_MOST_NIL_FLAWS = 4  # with more, a nil is not worth judging


@dataclass(frozen=True, slots=True)
class BidJudgement:
    bid: int
    worth: float  # the mean
    error: float  # its standard error
    tricks: float  # that the seat takes, on average
    made: float  # the chance that a nil succeeds, or else that the side makes its contract


@dataclass(frozen=True, eq=False)
class SpadesSearch(Search):
    playouts = 9000
    oversampling = 6
    as_expected = 0.2
    slight = 0.0015
    least_slip = 15

    view: Spades
    imagined_bids: Numbers | None = None  # by seat, option and deal, while a bid is judged

    def move(self, rng: Random, effort: float = 1) -> Move:
        if self.view.blind_bidder is not None:
            blind, looking = self.judged_blind(rng, effort)
            return Move(BLIND if blind.worth > looking.worth else LOOK)
        if self.view.leader is None:
            return Move(BID, self.judged_bids(rng, effort)[0].bid)
        return self.best_card(rng, effort, sound_cards(self.view, self.seat, self.bids))

    def judged_bids(
        self, rng: Random, effort: float, among: tuple[int, ...] = ()
    ) -> list[BidJudgement]:
        """The likely bids, or those `among` the legal ones, best first."""
        options, numbers = among or self._likely_bids(), generator(rng)
        deals = self.deals(self.deals_for(len(options), effort * _BID_EFFORT), numbers)
        judgements = self._judge(np.reshape(options, (-1, 1)), deals, numbers)
        # A hopeless overbid can seem best only by misleading the imagined rivals.
        fewest = min(set(options) - {NIL}, default=NIL)
        sound = (each for each in judgements if each.bid <= fewest or each.made >= _HOPELESS)
        return sorted(sound, key=lambda each: -each.worth)

    def judged_blind(self, rng: Random, effort: float) -> tuple[BidJudgement, BidJudgement]:
        """A blind nil, and a look at the cards with the usual bid, over hands of every kind."""
        view, numbers = self.view, generator(rng)
        deals = self.deals(self.deals_for(2, effort), numbers)
        deals[self.seat] = WHOLE_PACK ^ deals.sum(axis=0)
        bidden = replace(view, log=(*view.log, Event(BLIND, self.seat)))
        (blind,) = replace(self, view=bidden)._judge(None, deals, numbers)
        (looking,) = self._judge(None, deals, numbers)
        return blind, looking

    def _judge(
        self, options: Numbers | None, deals: Masks, rng: np.random.Generator
    ) -> list[BidJudgement]:
        """Each of a column of bids. With none, the seat's bid is imagined as the others' are."""
        view = self.view
        hands = np.repeat(deals[:, None], 1 if options is None else len(options), axis=1)
        bids = np.ones_like(hands)
        made_already: dict[int, Numbers | int] = (
            dict(self.bids) if options is None else {**self.bids, self.seat: options}
        )
        for seat, bid in made_already.items():
            bids[seat] = bid
        for seat in clockwise(view.dealer, SEATS):
            if seat not in made_already:
                partners = bids[seat ^ 2] if seat ^ 2 in made_already else None
                made_already[seat] = bids[seat] = self._imagined_bid(deals[seat], partners)
        begun = replace(view, leader=(view.dealer + 1) % SEATS)
        bidden = replace(self, view=begun, imagined_bids=bids)
        p = bidden.played_out(hands, rng)
        means, errors = mean_and_error(bidden.worth(p))
        own, spare = p.tricks[self.seat], by_side(p.tricks * (bids != NIL) - bids)[self.seat & 1]
        made = np.where(bids[self.seat] == NIL, own == 0, spare >= 0).mean(axis=1).tolist()
        judged = bids[self.seat, :, 0].tolist()
        return list(map(BidJudgement, judged, means, errors, own.mean(axis=1).tolist(), made))

    def _imagined_bid(self, hands: Masks, partners: Numbers | None) -> Numbers:
        """By rule of thumb, within the house rules and the tricks that its partner has left."""
        view = self.view
        if partners is None:
            return likely_bid(hands, NIL in view.allowed_bids)
        least = np.array([view.least_bid(bid) for bid in range(view.hand_size + 1)])[partners]
        bids = likely_bid(hands, (partners != NIL) & (least == NIL))
        allowed: Numbers = np.maximum(np.minimum(bids, view.hand_size - partners), least)
        return allowed

    def rule_of_thumb(self, p: Playouts, legal: Masks) -> Masks:
        return quick_card(SpadesTurn(p, legal, self._all_bids))

    def worth(self, p: Playouts) -> Floats:
        chance, lead = self.score.outlook(self.view.side(self.seat), self._all_bids, p.tricks)
        return chance + _POINT * lead

    def points(self, p: Playouts) -> Numbers:
        """Its side's points for the hand, less the others'."""
        totals, _ = self.score.after(self._all_bids, p.tricks)
        scored, side = totals - np.reshape(self.score.totals, (2, 1, 1)), self.seat & 1
        lead: Numbers = scored[side] - scored[1 - side]
        return lead

    def barred(self, p: Playouts) -> Masks | int:
        return 0 if p.position else p.trumps * (p.played & p.trumps == 0)

    def likelihood(self, dealt: Masks) -> Floats:
        weights = np.ones(dealt.shape[1])
        for seat, bid in self.bids.items():
            if seat != self.seat and Event(BLIND, seat) not in self.view.log:
                weights *= chance_of_bid(dealt[seat], bid)
        return weights

    @cached_property
    def bids(self) -> dict[int, int]:
        return self.view.bids

    @cached_property
    def score(self) -> MatchScore:
        return MatchScore.of(self.view)

    @cached_property
    def _all_bids(self) -> Numbers:
        if self.imagined_bids is not None:
            return self.imagined_bids
        return np.reshape([self.bids[seat] for seat in range(SEATS)], (SEATS, 1, 1))

    def _likely_bids(self) -> tuple[int, ...]:
        """Those near its count, and none under its certain tricks or over what its partner left."""
        view, partners = self.view, self.bids.get(self.seat ^ 2)
        hand, certain = (
            np.array([mask(view, view.hands[self.seat])]),
            certain_tricks(view.hands[self.seat]),
        )
        least = view.least_bid(partners)
        most = view.hand_size - (view.allowed_bids[0] if partners is None else partners)
        if most <= least:
            return (least,)
        fewest = max(least, min(certain, most), 1)
        counted = max(min(round(likely_tricks(hand)[0]), most), fewest)
        bids = tuple(range(max(counted - 2, fewest), min(counted + 2, most) + 1))
        safe = not certain and nil_flaws(hand)[0] <= _MOST_NIL_FLAWS
        return (NIL, *bids) if least == NIL and partners != NIL and safe else bids
