"""How the computer plays gin rummy: it looks one draw ahead, at every card that it has not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp
from random import Random

from cards.card import Card
from cards.games.game import Event, Habits, Move
from cards.games.gin.basics import NEVER_DRAWN, Act, Bonuses
from cards.games.gin.masks import BIT, CARD, Mask, bits, deadwood, mask, melds_with
from cards.games.gin.memory import Memory
from cards.games.gin.prospects import Prospects, Weight
from cards.games.gin.rules import Gin

_DANGER = Weight(-4.1, -12)  # of a discard that the opponent could meld
_HOPELESS = 14  # a discard that leaves so much more deadwood than the best has broken a meld
_SAFELY = 1.5  # a knock probably wins the match if its mean is this many times the points needed


@dataclass(frozen=True, slots=True)
class Discard:
    """A discard, with the reasons for and against it."""

    card: Card
    kept: Prospects
    danger: float  # the chance that the opponent could meld it
    worths: dict[str, float]  # of the cards kept, and of the danger

    @property
    def worth(self) -> float:
        return sum(self.worths.values())


@dataclass(frozen=True, slots=True)
class Outlook:
    """Whether a hand short of gin should knock, or play on for gin or an undercut, in points.

    The numbers are fitted to play against a mix of patient opponents and ones who knock at once.
    """

    deadwood: int
    earliness: float
    bonuses: Bonuses

    @property
    def their_deadwood(self) -> float:
        """On average, after laying off."""
        return 1.5 + 44.4 * self.earliness + 9.9 * self.earliness**2

    @property
    def undercut_chance(self) -> float:
        odds = exp(-1.8) * (self.deadwood / 5) ** 0.87 * (15 / self.their_deadwood) ** 2.22
        return float(odds / (1 + odds))

    @property
    def knocking(self) -> float:
        """What a knock scores, on average."""
        return self.their_deadwood - self.deadwood - self._risk + self.bonuses.hand

    def waiting(self, kept: Prospects, danger: float) -> float:
        """How much more it is worth to keep these cards, by a discard with this danger."""
        hope = 3.1 * kept.gin_bonus + 47.6 * kept.meld_chance - 1.9 * kept.loose - 6.5 * danger
        in_hand = 0.24 * self.their_deadwood + 0.65 * self.bonuses.hand * (1 - self.earliness)
        return 2.3 + hope + 0.7 * self._risk - in_hand

    @property
    def _risk(self) -> float:
        """An undercut also moves the bonus for the hand from one side to the other."""
        return self.undercut_chance * (self.bonuses.undercut + 2 * self.bonuses.hand)


@dataclass(frozen=True, kw_only=True)
class Computer:
    seat: int
    hand: Mask
    log: tuple[Event, ...]
    draws_left: int
    knock_limit: int
    bonuses: Bonuses
    needs: int  # the points that would win the match

    @cached_property
    def memory(self) -> Memory:
        return Memory.of(self.seat, self.hand, self.log)

    def wants(self, upcard: Card) -> bool:
        """Whether to take it. It must lower the deadwood, or computers could swap for ever."""
        card, had = BIT[upcard], deadwood(self.hand)
        left = {CARD[each]: deadwood(self.hand ^ each | card) for each in bits(self.hand)}
        if not (least := min(left.values())) or least >= had:
            return not least
        best, now = self.choices(left, taking=card)[0], self.prospects(self.hand)
        gain = best.worth - sum(now.worths(self.memory.earliness).values())
        a_draw = 2 + 7 * now.meld_chance + 27 * now.gin_chance
        return best.kept.deadwood < had and gain + 1.8 * melds_with(self.hand, card) > a_draw

    def end_of_turn(self, deadwood_after: Mapping[Card, int]) -> Move:
        choices = self.choices(deadwood_after)
        least = min(choices, key=lambda choice: choice.kept.deadwood)
        if self._knocks(least.kept.deadwood, choices[0]):
            return Move(Act.KNOCK, cards=(least.card,))
        return Move(Act.DISCARD, cards=(choices[0].card,))

    def choices(self, deadwood_after: Mapping[Card, int], taking: Mask = 0) -> list[Discard]:
        """The discards that are worth a thought, from the best to the worst."""
        most, earliness = min(deadwood_after.values()) + _HOPELESS, self.memory.earliness
        choices = []
        for card in (card for card, left in deadwood_after.items() if left <= most):
            kept = self.prospects(self.hand ^ BIT[card] | taking)
            danger = self.memory.danger(BIT[card])
            worths = kept.worths(earliness) | {"danger": _DANGER.at(earliness) * danger}
            choices.append(Discard(card, kept, danger, worths))
        return sorted(choices, key=lambda choice: -choice.worth)

    def prospects(self, hand: Mask) -> Prospects:
        return Prospects.of(hand, self.memory, self.bonuses)

    def outlook(self, deadwood: int) -> Outlook:
        return Outlook(deadwood, self.memory.earliness, self.bonuses)

    @property
    def catches_them_cold(self) -> bool:
        """Whether a knock finds the opponent with nearly all the deadwood that they were dealt."""
        return self.memory.turns < 2

    def knock_wins_match(self, deadwood: int) -> bool:
        """Whether it probably does, so that no bonus is worth waiting for."""
        return self.outlook(deadwood).knocking - self.bonuses.hand >= _SAFELY * self.needs

    def _knocks(self, deadwood: int, otherwise: Discard) -> bool:
        if not deadwood or deadwood > self.knock_limit:
            return not deadwood
        outlook = self.outlook(deadwood)
        if self.draws_left < 2:  # it will not draw again
            return outlook.knocking > 0
        waiting = outlook.waiting(otherwise.kept, otherwise.danger)
        return waiting <= 0 or self.catches_them_cold or self.knock_wins_match(deadwood)


def computer_for(game: Gin, seat: int) -> Computer:
    """What the strong computer works out in this seat, from what the seat may see."""
    view = game.seen_by(seat)
    return Computer(
        seat=seat,
        hand=mask(view.hands[seat]),
        log=view.log,
        draws_left=game.stock_left - NEVER_DRAWN,
        knock_limit=game.knock_limit,
        bonuses=game.bonuses,
        needs=game.target - game.totals[seat],
    )


def strong_move(game: Gin, seat: int, rng: Random, habits: Sequence[Habits], effort: float) -> Move:
    computer = computer_for(game, seat)
    if game.discarding:
        return computer.end_of_turn(game.deadwood_after(seat))
    kind, *taking = game.ways_to_begin
    return Move(Act.TAKE if taking and computer.wants(game.pile[-1]) else kind)


def easy_move(game: Gin, seat: int, rng: Random) -> Move:
    """It remembers nothing, plans nothing, and knocks as soon as it can."""
    if game.discarding:
        left = game.deadwood_after(seat)
        return game.best_knock(seat) or Move(Act.DISCARD, cards=(min(left, key=left.__getitem__),))
    kind, *taking = game.ways_to_begin
    useful = taking and melds_with(mask(game.hands[seat]), BIT[game.pile[-1]])
    return Move(Act.TAKE if useful else kind)
