"""How the computer plays its cards at hearts."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from cards.card import Cards
from cards.games.hearts import basics, policy
from cards.games.hearts.policy import HEARTS, JACK, NOBODY, PENALTIES, HeartsTurn
from cards.games.hearts.rules import MOON_OFF
from cards.games.tricks.deals import Known
from cards.games.tricks.masks import WHOLE_PACK, Floats, Masks, Numbers, count, mask
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.rules import SEATS
from cards.games.tricks.search import Search

_MOON_MARGIN = 2  # points. Real players stop a moon more often than play-outs do.
# The `moon_strength` at which a seat tries for the moon. It fears that rivals are bolder than it
# is itself, and it judges a try on any hand that is not hopeless.
_OWN_TRY, _RIVALS_TRY, _HOPELESS = -5, -45, -90
# The penalty cards that one seat takes before another tries to stop its moon. The thinking seat
# counts on nobody else to stop a rival, yet expects everybody to stop its own.
_ALARM, _LATE_ALARM = 3, 10
# A seat that takes trick after trick of points probably means to. This is how much each such
# trick, up to four, raises the log odds of a hand with one more of `moon_strength`.
_INTENT, _TELLING_TRICKS = 0.035, 4
_WIN = 100  # the worth of winning the match, in points
_SPREAD = 6  # roughly how far one hand moves a score from its mean, in points
_RISE = 8  # and how far it raises the highest score


@dataclass(frozen=True, eq=False)
class HeartsSearch(Search):
    playouts = 7000
    slight = 0.15
    least_slip = 2

    jack_counts: bool = False
    passed: Known = field(default_factory=dict)  # where the cards that it passed have gone
    for_the_moon: bool = False  # whether it plays for the moon in its play-outs

    @cached_property
    def scorers(self) -> list[int]:
        """Who took each trick that had points."""
        return [self.view.winner(t) for t in self.view.finished if basics.penalty(t.cards)]

    @property
    def threat(self) -> int | None:
        """A rival who has taken every point so far."""
        return (
            self.scorers[0] if len({*self.scorers}) == 1 and self.seat not in self.scorers else None
        )

    @property
    def might_shoot(self) -> bool:
        """Whether a try for the moon is worth playing out."""
        hand = np.array([mask(self.view, self.view.hands[self.seat])])
        return {*self.scorers} <= {self.seat} and self._moon_strength(hand).item() > _HOPELESS

    def rule_of_thumb(self, p: Playouts, legal: Masks) -> Masks:
        turn = HeartsTurn(p, legal)
        cards = policy.avoiding(turn)
        if self.jack_counts:
            cards = policy.for_the_jack(turn, cards)
        own = turn.scorer == turn.seat
        involved = (turn.seat == self.seat) | (turn.scorer == self.seat)
        alarmed = count(turn.taken) >= np.where(involved, _ALARM, _LATE_ALARM)
        turn.overrule(cards, alarmed & (turn.scorer < SEATS) & ~own, policy.stopping)
        turn.overrule(cards, own | (turn.scorer == NOBODY), self._shooting_if_strong)
        return cards

    def _shooting_if_strong(self, turn: HeartsTurn) -> Masks:
        own = turn.seat == self.seat
        strength = policy.moon_strength(turn.hand, turn.others, turn.taken)
        strong = strength >= np.where(own, _OWN_TRY, _RIVALS_TRY)
        cards = np.zeros_like(turn.hand)
        turn.overrule(cards, strong | own & self.for_the_moon, policy.shooting)
        return cards

    def worth(self, p: Playouts) -> Floats:
        """The others' mean points less its own. Near the end, its chance of winning counts too."""
        scored = self._scored(p)
        own = scored[self.seat]
        worth: Floats = (scored.sum(axis=0) - own) / (SEATS - 1) - own
        if max(totals := self.view.totals) + basics.MOON >= self.view.target:
            worth += _WIN * self._chance_of_winning(scored + np.reshape(totals, (SEATS, 1, 1)))
        return worth - _MOON_MARGIN * self.for_the_moon

    def points(self, p: Playouts) -> Numbers:
        own: Numbers = self._scored(p)[self.seat]
        return -own

    def plans(self) -> list[Search]:
        return [self, replace(self, for_the_moon=True)] if self.might_shoot else [self]

    def barred(self, p: Playouts) -> Masks | int:
        if p.tricks_left == self.view.hand_size:
            return PENALTIES if p.position else ~policy.FIRST_LEAD
        return 0 if p.position else HEARTS * ((p.played & PENALTIES) == 0)

    def known(self) -> Known:
        return self.passed

    def likelihood(self, dealt: Masks) -> Floats:
        if self.threat is None:
            return super().likelihood(dealt)
        strength = self._moon_strength(dealt[self.threat] & ~mask(self.view, self.view.played))
        odds: Floats = np.exp(_INTENT * min(len(self.scorers), _TELLING_TRICKS) * strength)
        return odds

    def unlike_others(self) -> Cards:
        return (basics.QUEEN, basics.JACK) if self.jack_counts else (basics.QUEEN,)

    def _moon_strength(self, hands: Masks) -> Numbers:
        played = mask(self.view, self.view.played)
        return policy.moon_strength(hands, WHOLE_PACK & ~(hands | played), np.array([played]))

    def _scored(self, p: Playouts) -> Numbers:
        """By seat, option and deal."""
        scored = policy.points_in(p.taken)
        to_the_others = 0 if MOON_OFF.key in self.view.house else basics.MOON
        scored = np.where((scored == basics.MOON).any(axis=0), to_the_others - scored, scored)
        if self.jack_counts:
            scored += basics.JACK_POINTS * count(p.taken & JACK)
        return scored

    def _chance_of_winning(self, totals: Numbers) -> Floats:
        """A lead counts for more, the fewer hands are left. It is certain once none is."""
        hands_left = np.ceil((self.view.target - totals.max(axis=0)) / _RISE).clip(0)
        odds = np.exp((totals.min(axis=0) - totals) / (_SPREAD * np.sqrt(hands_left) + 0.01))
        chance: Floats = odds[self.seat] / odds.sum(axis=0)
        return chance
