"""How the computer plays its cards at euchre, and what it reads into the others' moves."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from cards.card import Card, Cards
from cards.games.euchre import basics, policy
from cards.games.euchre.basics import DISCARD, KITTY, LOW_CARDS, PACK, PASS
from cards.games.euchre.rules import PARTNER_ALONE, Euchre
from cards.games.game import Move
from cards.games.tricks.deals import ASIDE, Known, voids
from cards.games.tricks.masks import Floats, Masks, Numbers, count, mask
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.rules import SEATS, Trick
from cards.games.tricks.search import Search, logistic
from cards.games.tricks.turn import Turn

_DEALING = 0.4  # what having the next deal is worth, in points
_STEEPNESS = 1.27  # how quickly a lead becomes a likely win
_TRICK = 0.001  # so that it still plays for tricks that cannot change the score
_DOUBT = 0.45  # how much players differ over the strength that a bid needs
_ENOUGH_IF_FORCED = 7  # the strength for a bid that has to be alone
_ODD_BID = 0.05  # the chance of a bid or a pass that the hand does not explain
_ODD_DISCARD = 0.2  # the odds of a discard that the hand does not explain


@dataclass(frozen=True, eq=False)
class EuchreSearch(Search):
    """A worth is the side's chance of winning the match."""

    pack = PACK
    playouts = 9000
    oversampling = 4
    slight = 0.001
    least_slip = 0.3

    view: Euchre
    maker: Numbers | int  # by deal, when the bidding is imagined too

    @property
    def turned_up(self) -> Card:
        return self.view.turned_up[0]

    def forced_alone(self, turn: int) -> bool:
        """Whether a house rule lets the bidder at this turn make trumps only alone."""
        return turn == policy.PARTNERS_TURN and PARTNER_ALONE.key in self.view.house

    def spare_strength(self, hands: Masks, turn: int) -> tuple[Floats, Numbers]:
        """As `policy.spare_strength`, under the house rules."""
        spare, suits = policy.spare_strength(hands, turn, self.turned_up)
        if self.forced_alone(turn):
            spare = spare + policy.enough(turn, self.turned_up) - _ENOUGH_IF_FORCED
        return spare, suits

    def best_card(self, rng: Random, effort: float = 1, among: Cards = ()) -> Move:
        """Leaves its partner a safe trick, even where the play-outs would take it."""
        legal = among or self.view.choice(self.seat).cards
        under = tuple(card for card in legal if not self._takes_from_partner(card))
        leave_it = 0 < len(under) < len(legal) and self._trick_is_safe()
        return super().best_card(rng, effort, under if leave_it else legal)

    def rule_of_thumb(self, p: Playouts, legal: Masks) -> Masks:
        turn = Turn(p, legal, self._in_play)
        if p.position:
            return policy.follow(turn)
        lost = p.of(p.tricks, p.seat ^ 1) + p.of(p.tricks, p.seat ^ 3)
        return policy.lead(turn, self.maker, lost)

    def worth(self, p: Playouts) -> Floats:
        spare = p.tricks[self.seat] + p.tricks[self.seat ^ 2] - basics.TRICKS / 2
        worth: Floats = self.chance_of_winning(self.points(p)) + _TRICK * spare
        return worth

    def points(self, p: Playouts) -> Numbers:
        """The other side's count as negative."""
        tricks = p.tricks[self.seat] + p.tricks[self.seat ^ 2]
        march = basics.MARCH if p.players == SEATS else basics.LONE_MARCH
        by_tricks = np.array([-basics.EUCHRED] * basics.TO_MAKE + [basics.MADE, basics.MADE, march])
        making = (self.maker ^ self.seat) & 1 == 0
        points: Numbers = np.where(making, by_tricks[tricks], -by_tricks[::-1][tricks])
        return points

    def chance_of_winning(self, points: Numbers) -> Floats:
        """After its side scores these points, or the other side does if they are negative."""
        view, side = self.view, self.view.side(self.seat)
        we_need = view.target - view.totals[side] - points.clip(0)
        they_need = view.target - view.totals[1 - side] + points.clip(None, 0)
        lead = they_need - we_need + (-_DEALING if view.side(view.dealer) == side else _DEALING)
        # A lead counts for more, the fewer hands are left.
        chance = logistic(_STEEPNESS * lead / np.sqrt((we_need + they_need).clip(1)))
        return np.where(we_need <= 0, 1, np.where(they_need <= 0, 0, chance))

    def known(self) -> Known:
        """A dealer is taken to have kept the turned-up card, until the play shows otherwise."""
        view, dealer = self.view, self.view.dealer
        discards = [event for event in view.log if event.kind == DISCARD]
        kept = (
            bool(discards)
            and dealer != self.seat
            and (dealer, self.turned_up.suit) not in voids(view)
            and len(view.played_by(dealer)) < view.hand_size
        )
        known: dict[Card, Collection[int]] = {}
        if view.swap and (not discards or dealer == self.seat):  # only low cards can be aside
            known = {card: range(SEATS) for card in PACK if card not in LOW_CARDS}
        known[self.turned_up] = (dealer if kept else ASIDE,)
        return known | {card: (ASIDE,) for event in view.log for card in event.cards}

    def likelihood(self, dealt: Masks) -> Floats:
        view, weights = self.view, np.ones(dealt.shape[1])
        for fit in self._fits_to_bidding(dealt):
            weights *= _ODD_BID + (1 - _ODD_BID) * fit
        if view.trump and view.log[-1].kind == DISCARD and view.dealer != self.seat:
            aside = mask(view, PACK) ^ dealt.sum(axis=0)
            if view.swap:
                weights *= np.where(count(aside & mask(view, LOW_CARDS)) >= KITTY, 1, 1e-6)
            weights *= _ODD_DISCARD + policy.chance_of_keeping(
                dealt[view.dealer], aside, view.trump
            )
        return weights

    @cached_property
    def _in_play(self) -> int:
        """The pack, less a card that everybody saw turned down."""
        turned_down = self.view.trump is not self.turned_up.suit
        return mask(self.view, PACK) ^ mask(self.view, [self.turned_up]) * turned_down

    def _fits_to_bidding(self, dealt: Masks) -> Iterator[Floats]:
        """For each of the others' bids and passes, its chance in each deal."""
        view, trump = self.view, self.view.trump
        for turn, bid in enumerate(view.bidding):
            if bid.seat == self.seat:
                continue
            hand = policy.swap_bowers(dealt[bid.seat], trump) if trump else dealt[bid.seat]
            if bid.kind == PASS:
                yield logistic(-self.spare_strength(hand, turn)[0] / _DOUBT)
            elif trump:
                strength = policy.strength(hand, trump)
                alone = logistic((strength - policy.ENOUGH_ALONE) / _DOUBT)
                if self.forced_alone(turn):
                    yield logistic((strength - _ENOUGH_IF_FORCED) / _DOUBT)
                elif bid.amount:
                    yield alone
                elif turn == policy.LAST_TURN:  # a stuck dealer's best suit may be weak
                    spare = policy.spare_strength(hand, turn, self.turned_up)[0]
                    best = spare + policy.enough(turn, self.turned_up)
                    yield np.exp((strength - best) / _DOUBT)
                else:
                    spare = strength - policy.enough(turn, self.turned_up)
                    yield logistic(spare / _DOUBT) * (1 - alone / 2)

    def _beats(self, card: Card, trick: Trick) -> bool:
        return self.view.winner(Trick((*trick.seats, ASIDE), (*trick.cards, card))) == ASIDE

    def _takes_from_partner(self, card: Card) -> bool:
        trick = self.view.trick
        if not trick or self.view.winner(trick) != self.seat ^ 2:
            return False
        return self._beats(card, trick)

    def _trick_is_safe(self) -> bool:
        """Whether its partner's card wins, unless an opponent who may well follow suit trumps."""
        view, trick, after = self.view, self.view.tricks[-1], self.view.next_playing(self.seat)
        if after in trick.seats:
            return True
        known, lacking, seen = self.known(), voids(view), view.hands[self.seat] + view.played
        may_hold = [
            card
            for card in PACK
            if card not in seen
            and after in known.get(card, (after,))
            and (after, view.suit_of(card)) not in lacking
        ]
        led = view.suit_of(trick.cards[0])
        following = [card for card in may_hold if view.suit_of(card) is led]
        return not any(self._beats(card, trick) for card in following or may_hold)
