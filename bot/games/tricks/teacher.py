"""The hint for a card: a plan, and a reason that is true of the card and not of the next best.

Each list of reasons has the most telling first. A false one is `False`, and is passed over.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from random import Random
from typing import Literal

from bot.games.chances import how_often
from bot.games.teaching import advised, as_good
from bot.ui.words import in_signs
from cards.card import Card, Suit
from cards.games.game import SUIT_NAMES, without
from cards.games.tricks.certain import still_out, sure_to_take, winning
from cards.games.tricks.comparison import Comparison, Means, compared
from cards.games.tricks.deals import voids
from cards.games.tricks.review import G, costliest
from cards.games.tricks.search import Search
from cards.words import NOTHING, Message, number, say, sentences

Reasons = Iterator[Message | Literal[False]]
_NOTABLY = 0.08  # a difference between two chances that is worth telling
_SOON_TOP = 2  # a card with no more than these unseen above it may yet be the top of its suit
_DEFENCE = 1.4  # fitted to play among strong computers


class Pair:
    """The advised card and a worse one, in the terms that reasons are made of."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison, self.means = comparison, comparison.means
        self.search, self.end = comparison.plan, comparison.end
        self.view, self.seat = view, seat = self.search.view, self.search.seat
        self.card, self.worse = card, worse = comparison.card, comparison.worse or comparison.card
        self.other = in_signs([worse])
        self.suit = SUIT_NAMES[view.suit_of(card)]
        self.leading = not view.trick
        self.ahead, self.other_ahead = winning(view, seat, card), winning(view, seat, worse)
        self.both_lose = not self.ahead and not self.other_ahead
        self.higher = view.rank_of(card) > view.rank_of(worse)
        self.cheaper = self._cost(card) < self._cost(worse)
        self.winner = view.winner(view.trick) if view.trick else None

    def only(self, test: Callable[[Card], bool]) -> bool:
        """Whether something is true of the advised card, and not of the other."""
        return test(self.card) and not test(self.worse)

    def sure(self, card: Card) -> bool:
        return sure_to_take(self.view, self.seat, card, self.search.pack)

    def out(self, suit: Suit | None) -> list[Card]:
        """The cards of a suit that the seat has not seen."""
        unseen = still_out(self.view, self.seat, self.search.pack)
        return [card for card in unseen if self.view.suit_of(card) is suit]

    def is_top(self, card: Card) -> bool:
        return not self._higher_out(card)

    def worth_saving(self, card: Card) -> bool:
        """Whether it has a fair chance of winning a later trick."""
        return self.is_trump(card) or self._higher_out(card) <= _SOON_TOP

    def empties_suit(self, card: Card) -> bool:
        """Whether it is the seat's last card of a suit that somebody may yet lead."""
        suit, kept = self.view.suit_of(card), without(self.view.hands[self.seat], (card,))
        followers = len(self.view.playing) - 1 if self.leading else 0
        return (
            suit not in map(self.view.suit_of, kept)
            and len(self.out(suit)) > followers
            and len(kept) > 1
        )

    def lacks(self, seat: int, card: Card) -> bool:
        """Whether a seat has shown that it has none of this card's suit."""
        return (seat, self.view.suit_of(card)) in voids(self.view)

    def may_trump(self, seat: int, card: Card) -> bool:
        trump = self.view.trump
        return (
            self.lacks(seat, card)
            and bool(self.out(trump))
            and (seat, trump) not in voids(self.view)
        )

    def is_trump(self, card: Card) -> bool:
        return self.view.suit_of(card) is self.view.trump

    def _higher_out(self, card: Card) -> int:
        rank = self.view.rank_of
        return sum(rank(other) > rank(card) for other in self.out(self.view.suit_of(card)))

    def _cost(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), self.view.rank_of(card)


Explainer = Callable[[Pair], tuple[Message, Reasons, Reasons]]
"""Gives the plan, the reasons that are certain, and those that come from play-outs."""


def card_hint(search: Search, card: Card, explain: Explainer, rng: Random) -> Message:
    move = say("Play {cards}", cards=in_signs([card]))
    if len(choice := search.view.choice(search.seat).cards) == 1:
        return advised(move, say("it is the only card that you may play"))
    pairs = [Pair(comparison) for comparison in compared(search, card, rng)]
    plan = explain(pairs[0])[0]
    if equal := pairs[0].comparison.as_good:
        other = in_signs([equal])
        also = say("{other} is as good.", other=other)
        for pair in pairs:  # a measured reason would leave no room for the card that is as good
            its_plan, certain, _ = explain(pair)
            if pair.comparison.worse and (reason := next(filter(None, certain), None)):
                return sentences(planned(move, its_plan, reason), also)
        if not any(winning(search.view, search.seat, each) for each in choice):
            return sentences(planned(move, plan, say("you cannot take this trick")), also)
        return planned(move, plan, as_good(other))
    for pair in pairs:  # where nothing tells it from the next best, a fact sets it above another
        its_plan, certain, measured = explain(pair)
        if reason := next(filter(None, chain(certain, measured)), None):
            return planned(move, its_plan, reason)
        if pair is pairs[0] and not pair.comparison.close:
            return planned(move, plan, _by_points(pair))
    return planned(move, plan, say("it is a close call with {other}", other=pairs[0].other))


def planned(move: Message, plan: Message, reason: Message) -> Message:
    # Translators: a plan is a short order, such as "Draw trumps". In its reason, {other} is the
    # card that was not chosen, and "it" is the one that was.
    return say("**{move}**. {plan}: {reason}.", move=move, plan=plan, reason=reason)


def against_a_defence(chance: float) -> Message:
    """How often a plan works at spades, from its chance in the play-outs.

    There the rivals go by rule of thumb. Ones who think find more ways to spoil it.
    """
    return how_often(chance**_DEFENCE)


def notable(chances: Means) -> bool:
    return chances.gain >= _NOTABLY and chances.card >= 0.25


def drawing_trumps(pair: Pair) -> bool:
    return pair.leading and pair.only(pair.is_trump) and bool(pair.out(pair.view.trump))


def to_win(pair: Pair) -> Reasons:
    """Where partners want tricks."""
    other, partner, view = pair.other, pair.seat ^ 2, pair.view
    yield pair.only(pair.sure) and say("it is sure to win, unlike {other}", other=other)
    yield drawing_trumps(pair) and say("fewer will be left to trump {other}", other=other)
    if pair.leading:
        rivals = (pair.seat ^ 1, pair.seat ^ 3)
        safe = pair.only(lambda card: not any(pair.may_trump(rival, card) for rival in rivals))
        yield safe and say("a rival may trump {other}", other=other)
        ruff = pair.only(lambda card: pair.may_trump(partner, card))
        yield ruff and say("your partner may trump {suit}", suit=pair.suit)
        yield pair.only(pair.is_top) and say("it is the top card in {suit}", suit=pair.suit)
    elif pair.ahead != pair.other_ahead:
        yield pair.ahead and say("it is the best so far, unlike {other}", other=other)
        yield pair.winner == partner and say("your partner is ahead, so save {other}", other=other)
        yield say("it saves {other} for a later trick", other=other)
    has_trump = any(map(pair.is_trump, view.hands[pair.seat]))
    frees = has_trump and not pair.is_trump(pair.card) and pair.only(pair.empties_suit)
    yield frees and say("it frees you to trump {suit}", suit=pair.suit)
    if pair.cheaper:
        yield pair.both_lose and say("neither can win, so keep {other}", other=other)
        yield pair.worth_saving(pair.worse) and say(
            "it saves {other} for a later trick", other=other
        )


def to_win_measured(pair: Pair) -> Reasons:
    ours = pair.means(pair.comparison.taker % 2 == pair.seat % 2)
    yield notable(ours) and say(
        "your side takes it {often}, more than with {other}",
        often=how_often(ours.card),
        other=pair.other,
    )
    tricks = side_tricks(pair)
    yield tricks.gain >= 0.1 and _expect_tricks(pair, tricks)


def to_lose(pair: Pair) -> Reasons:
    """Where the seat wants no trick."""
    other = pair.other
    yield not pair.ahead and pair.other_ahead and say("it cannot win, unlike {other}", other=other)
    yield (
        pair.both_lose and pair.higher and say("it is higher than {other}, yet loses", other=other)
    )
    both_win = pair.sure(pair.card) and pair.sure(pair.worse)
    yield both_win and pair.higher and say("{other} wins too, so shed this one", other=other)
    yield pair.only(pair.empties_suit) and say("it lets you discard on {suit}", suit=pair.suit)
    yield (
        pair.leading
        and pair.only(lambda card: not pair.is_top(card))
        and say("nobody can follow higher than {other}", other=other)
    )


def to_lose_measured(pair: Pair) -> Reasons:
    lost = pair.means(pair.comparison.taker != pair.seat)
    yield notable(lost) and say(
        "it loses {often}, more often than {other}",
        often=against_a_defence(lost.card),
        other=pair.other,
    )
    tricks = side_tricks(pair)
    yield tricks.gain <= -0.1 and _expect_tricks(pair, tricks)


def side_tricks(pair: Pair) -> Means:
    return pair.means(pair.end.tricks[pair.seat] + pair.end.tricks[pair.seat ^ 2])


def _expect_tricks(pair: Pair, tricks: Means) -> Message:
    return say(
        "your side takes about {tricks} tricks, or {others} with {other}",
        tricks=number(tricks.card, 1),
        others=number(tricks.other, 1),
        other=pair.other,
    )


def _by_points(pair: Pair) -> Message:
    """When the difference lies in later tricks, and has no one cause."""
    points = pair.means(pair.search.points(pair.end))
    if (cost := points.card - points.other) < 0.05:
        return say("at this score, {other} would help a rival more", other=pair.other)
    return say(
        "{other} costs about {cost} points more in later tricks",
        other=pair.other,
        cost=number(cost, 1 if cost < 2 else 0),
    )


def reviewed(game: G, seat: int, search_for: Callable[[G, int], Search], rng: Random) -> Message:
    """The seat's costliest card in a finished hand, if it played any."""
    if not game.played_by(seat):
        return NOTHING
    if not (slip := costliest(game, seat, search_for, rng)):
        return say("**Your cards:** nothing else was clearly better, by what you could know.")
    return say(
        "**Costliest card:** {played} in trick {trick}. By what you could know, {better} was "
        "better by about {cost} points.",
        played=in_signs([slip.played]),
        trick=slip.trick,
        better=in_signs([slip.better]),
        cost=number(slip.cost, 1 if slip.cost < 2 else 0),
    )
