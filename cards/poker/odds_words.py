"""Odds in words."""

from collections import Counter

from cards import words
from cards.card import Cards
from cards.poker.lookup import strength
from cards.poker.ranking import Category, evaluate
from cards.poker.results import Equity, Odds, PlayerOdds
from cards.poker.weights import FULL
from cards.poker.words import describe
from cards.words import NOTHING, Message, joined, number, say, say_as, say_n, sentences


def percent(share: float) -> Message:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    if 0 < share < 0.0005:
        return joined("", ["<", words.percent(0.001, 1)])
    if 0.9995 <= share < 1:
        return joined("", [">", words.percent(0.999, 1)])
    return words.percent(share, 1)


def bar(share: float, width: int) -> str:
    """A share, drawn in `width` characters."""
    return ("█" * round(share * width)).ljust(width, "░")


def rates(result: Equity) -> Message:
    wins, ties = percent(result.wins / result.deals), percent(result.ties / result.deals)
    return say("win {wins}, tie {ties}", wins=wins, ties=ties)


def counts(result: Equity) -> Message:
    """Such as "15 wins, 0 ties, 29 losses"."""
    wins, ties = (
        say_n("{n} win", "{n} wins", result.wins),
        say_n("{n} tie", "{n} ties", result.ties),
    )
    return joined(", ", [wins, ties, say_n("{n} loss", "{n} losses", result.losses)])


def _in_hands(weight: int) -> Message:
    """Such as "6" or "4.5"."""
    if weight < FULL / 100:
        return joined("", ["<", number(0.01, 2)])
    hands = round(weight / FULL, 2)
    return number(hands, next(places for places in range(3) if round(hands, places) == hands))


def size(player: PlayerOdds) -> Message:
    """Such as "34 hands", "30 of 34 hands" if some are blocked, or "34 hands, 32 by weight"."""
    written, left = len(player.written.hands), len(player.left.hands)
    hands = say_n("{n} hand", "{n} hands", written)
    if left != written:
        hands = say_n("{left} of {n} hand", "{left} of {n} hands", written, left=left)
    if not player.written.weights:
        return hands
    weight = _in_hands(sum(map(player.left.weight, player.left.hands)))
    return say("{hands}, {weight} by weight", hands=hands, weight=weight)


def made(player: PlayerOdds, board: Cards) -> Message:
    """On a full board, what the hand is, or how many of the range's hands are of each kind."""
    if len(board) < 5:
        return NOTHING
    hands = {strength(hand + board): hand for hand in player.left.hands}
    if len(hands) == 1:
        best = evaluate(hands.popitem()[1] + board)
        return say("{label}: {value}", label=_name(best.category), value=describe(best))
    kinds = Counter[Category]()
    for hand in player.left.hands:
        kinds[evaluate(hand + board).category] += player.left.weight(hand)
    best_first = sorted(kinds, reverse=True)
    return joined(", ", (joined(" ×", [_name(k), _in_hands(kinds[k])]) for k in best_first))


def _name(category: Category) -> Message:
    return (
        say_as("poker hand", "High card") if category is Category.NOTHING else category.in_words()
    )


def method(odds: Odds) -> Message:
    """What was counted, with the margin if it was a sample."""
    result, unknown = odds.equities[0], odds.opponents
    if result.sampled:
        how = say_n(
            "Sampled from {n} deal: margin ±{margin} at 95% confidence.",
            "Sampled from {n} deals: margin ±{margin} at 95% confidence.",
            result.deals,
            margin=words.percent(result.margin, 1),
        )
    elif odds.weighted:
        how = say("Exact, with each hand counted by its weight.")
    elif unknown or odds.has_ranges:
        how = say_n(
            "Exact, over {n} possible deal.", "Exact, over {n} possible deals.", result.deals
        )
    else:
        how = say_n(
            "Exact, over {n} possible board.", "Exact, over {n} possible boards.", result.deals
        )
    against = say_n("Against {n} unknown hand.", "Against {n} unknown hands.", unknown)
    return sentences(against if unknown else None, how)
