"""The computer follows where the cards have gone, and learns who lies and who calls."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from math import comb
from random import Random
from typing import NamedTuple

from cards.card import ALL_CARDS, Card, Cards, Rank
from cards.games.cheat.rules import CHEAT, CLAIM, LAY, MOST_LAID, Cheat, Claim
from cards.games.game import Habits, Move

_BARE = (0, 0.75, 0.2, 0.04, 0.01)  # how often somebody with none of a rank claims that many
_PADS = 0.15  # how often somebody adds a false card to true ones, until we know them better
_EASY_CALLS = 0.08  # how often the easy computer calls a claim that might be true
_SHED = 1.5  # what it is worth to be rid of a spare card, in cards picked up
_LIE_TURNS = 1.5  # the turns that it would rather wait than tell one more lie
# It calls if a lie is this likely. The second is for a claimant who is nearly out of cards.
_SURE, _SURE_ENOUGH = 0.9, 0.8


class Reason(Enum):
    ONLY_MOVE = auto()
    TRUE = auto()
    PADDED = auto()
    MUST_BLUFF = auto()
    NEAREST = auto()
    IMPOSSIBLE = auto()  # with the cards that we hold or have laid, there would be over four
    LAST_CHANCE = auto()
    UNLIKELY = auto()


class Advice(NamedTuple):
    move: Move
    reason: Reason


# Calling


def _chances_held(game: Cheat, seat: int, claims: Sequence[Claim]) -> list[float]:
    """For each card of the last claim's rank, the chance that its claimant had it."""
    *earlier, last = claims
    counts, pile = list(game.counts), game.players
    for claim in reversed(claims):  # back to the deal
        counts[claim.seat] += claim.size
        if claim.taker is not None:
            counts[claim.taker] -= claim.taken
    cards = [card for card in ALL_CARDS if card.rank is last.rank and card not in game.hands[seat]]
    shares = [count * (other != seat) for other, count in enumerate(counts)]
    places = {card: [share / sum(shares) for share in (*shares, 0)] for card in cards}
    for claim in earlier:
        held = sum(chances[claim.seat] for chances in places.values())
        for card, chances in places.items():
            if card in claim.cards:
                chances[:] = [0] * pile + [1]
            elif not claim.cards:
                # People lay all that they have of the rank. About a third of the cards are lies.
                moved = 0.3 * claim.size / counts[claim.seat]
                if claim.rank is last.rank:
                    moved = 1
                    _lean(chances, claim.seat, 0.6 * claim.size / max(held, 0.1))
                chances[pile] += moved * chances[claim.seat]
                chances[claim.seat] *= 1 - moved
            elif claim.rank is last.rank and claim.seat != seat:
                _lean(chances, claim.seat, 0.1)  # they would have laid it
            if claim.taker is not None:
                chances[claim.taker] += chances[pile]
                chances[pile] = 0
                _lean(chances, seat, 0)  # it is not in our hand now, and we did not lay it
        counts[claim.seat] -= claim.size
        if claim.taker is not None:
            counts[claim.taker] += claim.taken
    return [chances[last.seat] for chances in places.values()]


def _lean(chances: list[float], place: int, factor: float) -> None:
    """Make one place that many times as likely, unless it is certain."""
    if (total := sum(chances) + (factor - 1) * chances[place]) > 1e-9:
        chances[place] *= factor
        chances[:] = [chance / total for chance in chances]


def _out_of_reach(game: Cheat, seat: int, claims: Sequence[Claim]) -> int:
    """The cards of the last claim's rank that this seat holds, or has laid on this pile."""
    cards = list(game.hands[seat])
    for claim in reversed(claims[:-1]):
        if claim.caller is not None:
            break
        cards += claim.cards
    return sum(card.rank is claims[-1].rank for card in cards)


def doubt(game: Cheat, seat: int, claims: Sequence[Claim]) -> float:
    """The chance that the last claim is false."""
    last, held = claims[-1], [1.0]  # the chance that they had none of the rank, one, and so on
    for chance in _chances_held(game, seat, claims):
        held = [a * (1 - chance) + b * chance for a, b in zip([*held, 0], [0, *held], strict=True)]
    shown = [c for c in claims if c.seat == last.seat and c.caller is not None and c.size > 1]
    pads = (2 * _PADS + sum(claim.false for claim in shown)) / (3 + len(shown))
    true = sum(
        p * (1 - pads if n == last.size else 0.05) for n, p in enumerate(held) if n >= last.size
    )
    false = held[0] * _BARE[last.size] + pads * sum(held[1 : last.size])
    return false / (true + false) if true else 1


def reason_to_call(game: Cheat, seat: int) -> Reason | None:
    """Why to call, or None. A wrong call costs us the pile, and a right one hurts one rival."""
    claims = game.claims()
    last = claims[-1]
    if last.size + _out_of_reach(game, seat, claims) > 4:
        return Reason.IMPOSSIBLE
    if game.ending:
        return Reason.LAST_CHANCE if game.winner != seat else None
    needed = _SURE_ENOUGH if game.counts[last.seat] <= 2 else _SURE
    return Reason.UNLIKELY if doubt(game, seat, claims) > needed else None


def choose_call(game: Cheat, seat: int, rng: Random, easy: bool) -> Move | None:
    """An easy computer looks only at its own hand, and now and then calls on a whim."""
    if easy:
        held = sum(card.rank is game.claimed for card in game.hands[seat])
        whim = rng.random() < _EASY_CALLS
        calls = 0 in game.counts or game.log[-2].amount + held > 4 or whim
    else:
        calls = reason_to_call(game, seat) is not None
    return Move(CHEAT, game.open_play) if calls else None


# Playing


def _plan(game: Cheat, seat: int, true_cards: Cards) -> tuple[list[Card], int]:
    """Choose the turn on which to go out. That claim is always called, so it must be true.

    Returns the cards other than `true_cards`, the most spare first, and how many extra lies it
    takes to be rid of them by then, beyond the turns on which it must lie anyway.
    """
    at = game.ranks.index(game.claimable[-1])
    coming = [game.ranks[(at + turn * game.players) % len(Rank)] for turn in range(len(Rank))]
    due = {card: coming.index(card.rank) for card in game.hands[seat] if card not in true_cards}
    held = Counter(due.values())

    def excess(last: int) -> int:
        bare = sum(not held[turn] for turn in range(bool(true_cards), last))
        return max(0, sum(turn > last for turn in due.values()) - bare)

    within_reach = [turn for turn in held if turn < len(due) + bool(true_cards)]
    last = min(within_reach, key=lambda turn: turn + _LIE_TURNS * excess(turn), default=0)

    def spareness(card: Card) -> tuple[bool, int, int]:
        turn = due[card]
        return turn > last, held[turn] - (turn == last), turn

    return sorted(due, key=spareness, reverse=True), excess(last)


def _risk(game: Cheat, seat: int, true: int, size: int) -> float:
    """The chance that a false claim is called: on a whim, or by a hand that disproves it."""
    own = [claim for claim in game.claims() if claim.seat == seat]
    whim = (0.1 + sum(c.caller is not None and not c.false for c in own)) / (
        1 + sum(not claim.false for claim in own)
    )
    unseen, left = 4 * len(Rank) - game.counts[seat], 4 - true
    ways = sum(
        comb(count, got) * comb(unseen - count, left - got)
        for other, count in enumerate(game.counts)
        if other != seat
        for got in range(5 - size, left + 1)
    )
    return min(1, whim + ways / comb(unseen, left))


def _claim(game: Cheat, laid: Cards, rng: Random) -> Move:
    """The truest rank, by the cards just laid."""
    ranks = Counter(card.rank for card in laid)
    shuffled = rng.sample(game.claimable, len(game.claimable))
    return Move(CLAIM, int(max(shuffled, key=ranks.__getitem__)))


def advice(game: Cheat, seat: int, rng: Random) -> Advice:
    if game.mid_turn:
        move = _claim(game, game.log[-1].cards, rng)
        true = all(card.rank == move.amount for card in game.log[-1].cards)
        return Advice(move, Reason.TRUE if true else Reason.NEAREST)
    if game.ending:
        return Advice(game.legal(seat)[0], Reason.ONLY_MOVE)
    true_cards = game.honest_cards(seat)
    spare, excess = _plan(game, seat, true_cards)
    least = len(true_cards) or 1

    def gain(size: int) -> float:
        """Each further card is shed if the claim stands. If it does not, we take the pile."""
        honest = size == len(true_cards)
        risk = 0 if honest else _risk(game, seat, len(true_cards), size)
        return _SHED * (size - least) * rng.uniform(0.5, 1.5) - risk * (game.in_pile + size)

    size = max(
        range(least, min(MOST_LAID, least + excess, game.counts[seat] - 1) + 1),
        key=gain,
        default=least,
    )
    move = Move(LAY, cards=(*true_cards, *spare)[:size])
    if not true_cards:
        return Advice(move, Reason.MUST_BLUFF)
    return Advice(move, Reason.PADDED if size > least else Reason.TRUE)


def strong_move(
    game: Cheat, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    return advice(game, seat, rng).move


def easy_move(game: Cheat, seat: int, rng: Random) -> Move:
    """It tells the truth when it can, and otherwise lays any one card."""
    if game.mid_turn:
        return _claim(game, game.log[-1].cards, rng)
    if game.ending:
        return game.legal(seat)[0]
    return Move(LAY, cards=game.honest_cards(seat) or (rng.choice(game.hands[seat]),))
