"""Judges cards, bids and passes by dealing the unseen cards many times and playing each deal out.

The work is a count of play-outs and never a time, so a seeded game repeats.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

import numpy as np

from cards.card import ALL_CARDS, Card, Cards
from cards.games.game import Move
from cards.games.tricks.deals import Known, deal_unseen
from cards.games.tricks.masks import (
    SUITS,
    Floats,
    Masks,
    Numbers,
    count,
    highest,
    lowest,
    mask,
    whole_suit,
    whole_suits,
)
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.rules import PLAY, SEATS, TrickGame

LEAST_EFFORT = 0.1  # below this there is no search, since even a few play-outs take milliseconds
_FEWEST_DEALS = 16
_REPLAYED = 2  # deals for each that is kept, since some will not fit the play so far
_FINALISTS = 3  # the most cards that are tried on more deals
_CLEARLY = 2.5  # standard errors
_OTHER_LEAD = 0.2  # how often another seat leads a suit at random, as nobody plays as expected
_DIGITS = 9  # of a mean. Processors differ in the last digits, which must never break a tie.


@dataclass(frozen=True, slots=True)
class Judgement:
    """What the play-outs say of a card, and of any others that are just as good."""

    cards: Cards  # from low to high
    plan: "Search"  # how the seat would go on
    behind: float  # by how much its mean worth is less than the best card's
    error: float  # the standard error of that

    @property
    def clearly_worse(self) -> bool:
        return self.behind > _CLEARLY * self.error


@dataclass(frozen=True, eq=False)
class Search(ABC):
    """One seat's thinking at one moment. Each game adds a rule of thumb and a result's worth.

    To judge a bid, give it a `view` as it would be after that bid, and call `played_out`.
    """

    pack: ClassVar[Cards] = ALL_CARDS
    playouts: ClassVar[int] = 6000  # for a move at full effort
    oversampling: ClassVar[int] = _REPLAYED  # deals for each kept: more where bids tell much
    as_expected: ClassVar[float] = 0.35  # how often a player's card is the rule of thumb's
    slight: ClassVar[float] = 0  # a difference in worth that is too small to tell a player of
    least_slip: ClassVar[float]  # the fewest points that are worth pointing out to a player

    view: TrickGame
    seat: int

    # What each game decides

    @abstractmethod
    def rule_of_thumb(self, p: Playouts, legal: Masks) -> Masks:
        """One of the `legal` cards for `p.seat`, in each play-out."""

    @abstractmethod
    def worth(self, p: Playouts) -> Floats:
        """What each finished play-out is worth to the thinking seat. More is better."""

    @abstractmethod
    def points(self, p: Playouts) -> Numbers:
        """What each finished play-out gains the thinking seat, in the game's own points."""

    def plans(self) -> Sequence["Search"]:
        """The ways in which the seat might play the rest of the hand."""
        return [self]

    def barred(self, p: Playouts) -> Masks | int:
        """Cards that may be led or discarded now only from a hand that has no other."""
        return 0

    def known(self) -> Known:
        """Where unseen cards are. Suits that a seat has failed to follow need no mention."""
        return {}

    def likelihood(self, dealt: Masks) -> Floats:
        """A weight for each deal, by how well the hands before the first lead fit the bidding."""
        return np.ones(dealt.shape[1])

    def unlike_others(self) -> Cards:
        """Cards that score differently from their neighbours in rank."""
        return ()

    # The search

    def best_card(self, rng: Random, effort: float = 1, among: Cards = ()) -> Move:
        """The play with the best mean, of the legal cards or of those `among` them."""
        options = self.options(among)
        if len(options) == 1:
            cards = options[0]
        elif effort < LEAST_EFFORT:
            cards = self._by_rule_of_thumb([card for run in options for card in run], rng)
        else:
            cards = self.judged(rng, effort, among)[0].cards
        return Move(PLAY, cards=cards[:1])

    def judged(self, rng: Random, effort: float = 1, among: Cards = ()) -> list[Judgement]:
        """The legal cards, best first, each with the plan that suits it.

        Half of the work tries every card on the same deals. The rest is for those that are close.
        """
        options, numbers = self.options(among), generator(rng)
        few, more = (self.deals_for(cards, effort / 2) for cards in (len(options), _FINALISTS))
        deals = numbers.permutation(self.deals(few + more, numbers), axis=1)
        worths = self._tried(dict.fromkeys(self.plans(), options), deals[:, :few], numbers)
        heat = _ranked(worths)
        close = [each for each in heat[:_FINALISTS] if not each.clearly_worse]
        if len(close) > 1 and any(each.error for each in close):
            by_plan = {a.plan: [b.cards for b in close if b.plan is a.plan] for a in close}
            final = self._tried(by_plan, deals[:, few:], numbers)
            close = _ranked({key: np.append(worths[key], final[key]) for key in final})
        ranked: dict[Cards, Judgement] = {}
        for each in close + heat:
            ranked.setdefault(each.cards, each)
        return list(ranked.values())

    @staticmethod
    def _tried(
        by_plan: dict["Search", list[Cards]], deals: Masks, rng: np.random.Generator
    ) -> dict[tuple[Cards, "Search"], Floats]:
        """The worth of each option and plan, in each deal."""
        return {
            (cards, plan): worth
            for plan, options in by_plan.items()
            for cards, worth in zip(
                options,
                plan.worth(plan.after_hand([o[0] for o in options], deals, rng)),
                strict=True,
            )
        }

    def after_trick(
        self, cards: Sequence[Card], deals: Masks, rng: np.random.Generator
    ) -> Playouts:
        """Each card played in each deal, and the trick finished by the rule of thumb."""
        p = Playouts(self.view, np.repeat(deals[:, None], len(cards), axis=1), rng)
        p.play(p.hand & np.array([[mask(self.view, [card])] for card in cards]))
        self._play_while(p, lambda: p.position > 0)
        return p

    def after_hand(self, cards: Sequence[Card], deals: Masks, rng: np.random.Generator) -> Playouts:
        """The same, with the whole hand finished."""
        return self.finished(self.after_trick(cards, deals, rng))

    def finished(self, p: Playouts) -> Playouts:
        self._play_while(p, lambda: p.tricks_left > 0)
        return p

    def results(self, cards: Sequence[Card], deals: Masks, rng: np.random.Generator) -> Floats:
        """For each card, its worth in each deal and then its points in each."""
        p = self.after_hand(cards, deals, rng)
        return np.stack([self.worth(p), self.points(p)], axis=1)

    def deals_for(self, options: int, effort: float) -> int:
        """How many deals to try each option on. `effort` is from 0 to 1."""
        return max(_FEWEST_DEALS, round(effort * self.playouts / options))

    def deals(self, wanted: int, rng: np.random.Generator) -> Masks:
        """Hands by seat and deal, which keep to all that is known, and fit what has happened."""
        view = self.view
        played = np.array([[mask(view, view.played_by(seat))] for seat in range(SEATS)])
        hands = deal_unseen(
            view, self.seat, self.pack, self.known(), wanted * self.oversampling, rng
        )
        # Weighing by the bids is quick, so it thins out the deals before the slow replay.
        hands = _drawn(hands, self.likelihood(hands | played), wanted * _REPLAYED, rng)
        return _drawn(hands, self._fit_to_play(hands | played, rng), wanted, rng)

    def _fit_to_play(self, dealt: Masks, rng: np.random.Generator) -> Floats:
        """Replays the tricks so far in each deal, for the chance that the others would play so."""
        chance = np.ones(dealt.shape[1])
        if not self.view.tricks:
            return chance
        p = Playouts(replace(self.view, tricks=()), dealt[:, None], rng)
        pack = mask(self.view, self.pack)
        for played in self.view.played:
            card = mask(self.view, [played])
            if p.seat[0, 0] != self.seat:
                chance *= self._chance_of_card(p, card, SUITS[self.view.suit_of(played)] & pack)[0]
            p.play(np.full_like(p.hand, card))
        return chance

    def _chance_of_card(self, p: Playouts, card: int, suit: int) -> Floats:
        """A player picks any suit, and in it the rule of thumb's card or else any other."""
        legal = p.legal(self.barred(p)) | card
        of_suit, others = legal & suit, suit & ~(p.played | p.hand)
        equals = of_suit & lowest(others & -card) - 1 & -(highest(others & card - 1) | 1)
        expected = self.as_expected * (self.rule_of_thumb(p, of_suit) & equals != 0) / count(equals)
        in_suit: Floats = expected + (1 - self.as_expected) / count(of_suit)
        return in_suit / count(whole_suits(legal) & 15)

    def played_out(
        self, hands: Masks, rng: np.random.Generator, leader: Numbers | None = None
    ) -> Playouts:
        """Hands by seat, option and deal, played to the end by the rule of thumb."""
        return self.finished(Playouts(self.view, hands, rng, leader))

    def _by_rule_of_thumb(self, cards: Sequence[Card], rng: Random) -> Cards:
        numbers = generator(rng)
        hands = deal_unseen(self.view, self.seat, self.pack, self.known(), 1, numbers)
        p = Playouts(self.view, hands[:, None], numbers)
        chosen = self.rule_of_thumb(p, p.hand & mask(self.view, cards)).item()
        return tuple(card for card in cards if mask(self.view, [card]) == chosen)

    def _play_while(self, p: Playouts, unfinished: Callable[[], bool]) -> None:
        while unfinished():
            if p.tricks_left == 1:
                p.play(p.hand)
                continue
            legal = p.legal(self.barred(p))
            if not p.position:
                at_random = p.chance(_OTHER_LEAD) & (p.seat != self.seat)
                legal &= ~(~whole_suit(p.any_of(legal)) * at_random)
            p.play(self.rule_of_thumb(p, legal))

    def options(self, among: Cards = ()) -> list[Cards]:
        """The legal cards, in runs that no card still in play can tell apart."""
        view, unlike = self.view, set(self.unlike_others())
        legal = [card for card in view.choice(self.seat).cards if not among or card in among]
        gone = [card for trick in view.finished for card in trick.cards]
        live = mask(view, self.pack) & ~mask(view, [*gone, *legal])
        runs: list[Cards] = []
        for card in view.in_order(legal):
            below, suit = runs[-1][-1] if runs else None, view.suit_of(card)
            if (
                below
                and view.suit_of(below) is suit
                and not unlike & {below, card}
                and not live & SUITS[suit] & mask(view, [card]) - mask(view, [below])
            ):
                runs[-1] += (card,)
            else:
                runs.append((card,))
        return runs


def _drawn(hands: Masks, weights: Floats, wanted: int, rng: np.random.Generator) -> Masks:
    """Deals in proportion to their weights. Even steps repeat fewer than random draws would."""
    steps = (np.arange(wanted) + rng.random()) * weights.sum() / (wanted + 1e-6)
    return hands[:, np.searchsorted(weights.cumsum(), steps)]


def _ranked(worths: dict[tuple[Cards, Search], Floats]) -> list[Judgement]:
    """Best first. They were tried on the same deals, so their differences are known well."""
    table = np.array(list(worths.values()))
    behind, errors = mean_and_error(table[table.mean(axis=1).round(_DIGITS).argmax()] - table)
    judgements = (Judgement(*key, b, e) for key, b, e in zip(worths, behind, errors, strict=True))
    return sorted(judgements, key=lambda each: each.behind)


def generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def mean_and_error(worth: Floats) -> tuple[list[float], list[float]]:
    """Each option's mean over its deals, and the standard error of that."""
    errors = worth.std(axis=1, ddof=1) / np.sqrt(worth.shape[1])
    return worth.mean(axis=1).round(_DIGITS).tolist(), errors.round(_DIGITS).tolist()


def rounded(mean: float) -> float:
    return round(float(mean), _DIGITS)


def logistic(log_odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chance
