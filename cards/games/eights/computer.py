"""The computer's play: each card is weighed by a few rules of thumb, which are its reasons."""

from collections.abc import Sequence
from enum import Enum, auto
from math import isclose
from random import Random
from typing import NamedTuple

from cards.card import Rank, Suit
from cards.games.eights.basics import ACTION_CARDS, play, suit_after, worth
from cards.games.eights.rules import Eights
from cards.games.game import Habits, Move
from cards.games.matching import DRAW, DRAW_AND_KEEP, KEEP, PASS, PENALTY, PLAY, STARTER


class Reason(Enum):
    NO_FIT = auto()
    DRAWN_NO_FIT = auto()
    GOES_OUT = auto()
    DRAWN = auto()  # only the card just drawn may be played
    ONLY_CARD = auto()
    EVEN = auto()  # with the next best play
    SAVES_EIGHT = auto()
    OWN_SUIT = auto()
    THEIR_GAP = auto()
    HINDERS = auto()
    AGAIN = auto()
    SHEDS = auto()


class Advice(NamedTuple):
    move: Move
    reason: Reason  # what most sets it above the next best play
    next_best: Move | None = None


def lacking(game: Eights, seat: int) -> set[Suit]:
    """The suits that a seat drew or passed on, since it was last made to draw two."""
    suits, in_force = set[Suit](), game.suit
    for event in game.log:
        if event.kind in (STARTER, PLAY):
            in_force = suit_after(event)
        if event.seat != seat:
            continue
        if event.kind in (DRAW, PASS):
            suits.add(in_force)
        elif event.kind == PENALTY:
            suits.clear()
        elif event.kind == PLAY and event.amount:  # a player names a suit that they hold
            suits.discard(in_force)
    return suits


def merits(game: Eights, seat: int, move: Move) -> dict[Reason, float]:
    """How much each reason counts for a play. A card left in the suit in force counts 1."""
    (card,), suit = move.cards, suit_after(move)
    rest = [other for other in game.hands[seat] if other is not card]
    in_suit = sum(other.suit is suit and other.rank is not Rank.EIGHT for other in rest)
    action = card.rank if ACTION_CARDS.key in game.house else None
    skips, neighbour = action in (Rank.TWO, Rank.QUEEN), game.after(seat)
    if action is Rank.ACE:
        following = (seat - game.direction) % game.players
    else:
        following = game.after(neighbour) if skips else neighbour
    danger = game.counts[neighbour] <= 2
    again = following == seat and (in_suit > 0 or any(c.rank is card.rank for c in rest))
    return {
        Reason.SAVES_EIGHT: 20 * (card.rank is not Rank.EIGHT),
        Reason.OWN_SUIT: in_suit,
        Reason.THEIR_GAP: 1.5 * (following != seat and suit in lacking(game, following)),
        Reason.HINDERS: (following != neighbour) * 3 * danger + (action is Rank.TWO),
        Reason.AGAIN: 3 * again,
        Reason.SHEDS: worth([card]) / 10,
    }


def advice(game: Eights, seat: int) -> Advice:
    """The best move of the seat in turn. It never draws while it can play."""
    legal = game.legal(seat)
    weighed = {move: merits(game, seat, move) for move in legal if move.kind == PLAY}
    if not weighed:
        return Advice(legal[0], Reason.DRAWN_NO_FIT if game.has_drawn else Reason.NO_FIT)
    best, *others = sorted(weighed, key=lambda move: -sum(weighed[move].values()))
    if game.counts[seat] == 1:
        return Advice(best, Reason.GOES_OUT)
    if not others:
        return Advice(best, Reason.DRAWN if game.has_drawn else Reason.ONLY_CARD)
    leads = {reason: merit - weighed[others[0]][reason] for reason, merit in weighed[best].items()}
    even = isclose(sum(leads.values()), 0, abs_tol=1e-9)
    return Advice(best, Reason.EVEN if even else max(leads, key=leads.__getitem__), others[0])


def easy_move(game: Eights, seat: int, rng: Random) -> Move:
    """Any card that fits, even an eight. With that it names the suit of another of its cards."""
    if not (playable := game.playable(seat)):
        return game.legal(seat)[0]
    card = rng.choice(playable)
    if not game.names_suit(seat, card):
        return play(card)
    plain = [other for other in game.hands[seat] if other.rank is not Rank.EIGHT]
    return play(card, rng.choice(plain or [card]).suit)


def strong_move(
    game: Eights, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move:
    return advice(game, seat).move


def timeout_move(game: Eights, seat: int, rng: Random) -> Move:
    """A move that ends the turn. A drawn card is kept, so that nobody learns whether it fits."""
    if game.has_drawn:
        return Move(KEEP)
    move = advice(game, seat).move
    return Move(DRAW_AND_KEEP) if move.kind == DRAW else move
