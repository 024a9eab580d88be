"""The computer's play: each card is weighed by a few rules of thumb, which are its reasons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from cards.games.colours.rules import (
    CATCH,
    DRAW_TO_FIT,
    DRAWS,
    FORGOT,
    NAME,
    PLAY_AND_CALL,
    REVERSE_CARD,
    ROTATE,
    SEVEN_ZERO,
    SKIP_CARD,
    SUITS,
    SWAP,
    Colours,
    worth,
)
from cards.games.game import Habits, Move
from cards.games.matching import DRAW, DRAW_AND_KEEP, KEEP, PASS, PENALTY, PLAY, STARTER
from cards.pieces import Piece

_FORGETS, _EASY_FORGETS = 0.08, 0.3  # how often it forgets to call Last card
_NOTICES, _EASY_NOTICES = 0.7, 0.25  # how often it catches somebody else who forgot


class Reason(Enum):
    NO_FIT = auto()
    GOES_OUT = auto()
    ONLY_CARD = auto()
    EVEN = auto()  # with the next best move
    SMALLEST_HAND = auto()
    SAVES_WILD = auto()
    SAVES_DRAW = auto()
    SAVES_PAIR = auto()  # two of a number or sign, which can change the colour later
    OWN_COLOUR = auto()
    THEIR_GAP = auto()
    THEIR_WISH = auto()
    HINDERS = auto()
    AGAIN = auto()
    BETTER_HAND = auto()
    SHEDS = auto()


class Advice(NamedTuple):
    move: Move[Piece]
    reason: Reason  # what most sets it above the next best move


class Signs(NamedTuple):
    """What a seat's play has suggested about its colours."""

    lacks: str | None = None  # the colour in force when it last drew or passed
    wants: str | None = None  # the colour that it last named for a wild


def signs(game: Colours) -> list[Signs]:
    seen, suit = [Signs()] * game.players, ""
    for event in game.log:
        lacks, wants = seen[event.seat]
        if event.kind in (STARTER, PLAY):
            suit = event.cards[0].face.suit
        elif event.kind == NAME:
            suit = SUITS[event.amount]
            seen[event.seat] = Signs(None if lacks == suit else lacks, suit)
        elif event.kind in (DRAW, PASS):
            seen[event.seat] = Signs(suit, None if wants == suit else wants)
        elif event.kind == PENALTY:
            seen[event.seat] = Signs(None, wants)
        elif event.kind in (SWAP, ROTATE):
            seen = [Signs()] * game.players
    return seen


def _play_merits(
    game: Colours, seat: int, card: Piece, seen: Sequence[Signs]
) -> dict[Reason, float]:
    """How much each reason counts for a play. A card left in the colour in force counts 1."""
    rank, suit, neighbour = card.face.rank, card.face.suit, game.after(seat)
    rest = [other.face for other in game.hands[seat] if other != card]
    following = neighbour
    if rank == REVERSE_CARD and game.players > 2:
        following = (seat - game.direction) % game.players
    elif rank in (SKIP_CARD, REVERSE_CARD, *DRAWS):
        following = game.after(neighbour)
    again = following == seat and any(f.suit in (suit, "") or f.rank == rank for f in rest)
    danger = (
        game.counts[neighbour] <= 2
        and following != neighbour
        and (following == seat or game.counts[following] > game.counts[neighbour])
    )
    taken = len(rest)
    if SEVEN_ZERO.key in game.house and rank == "7":
        taken = min(count for other, count in enumerate(game.counts) if other != seat)
    elif SEVEN_ZERO.key in game.house and rank == "0":
        taken = game.counts[(seat - game.direction) % game.players]
    return {
        Reason.SAVES_WILD: 18 * bool(suit),
        Reason.SAVES_DRAW: 8 * (rank not in DRAWS),
        Reason.SAVES_PAIR: 3 * (not suit or all(face.rank != rank for face in rest)),
        Reason.OWN_COLOUR: sum(face.suit == suit for face in rest) if suit else 0,
        Reason.THEIR_GAP: 5 * (following != seat and suit == seen[following].lacks),
        Reason.THEIR_WISH: -8 * (following != seat and suit == seen[following].wants),
        Reason.HINDERS: danger * (8 + 8 * (rank in DRAWS)),
        Reason.AGAIN: 4 * again,
        Reason.BETTER_HAND: 6 * (len(rest) - taken),
        Reason.SHEDS: (game.target > 1) * worth([card]) / 20,
    }


def _colour_merits(
    game: Colours, seat: int, suit: str, seen: Sequence[Signs]
) -> dict[Reason, float]:
    following = game.after(game.after(seat)) if game.owed else game.after(seat)
    held = sum(card.face.suit == suit for card in game.hands[seat])
    return {
        Reason.OWN_COLOUR: held + 4 * bool(held),
        Reason.THEIR_GAP: 2 * (following != seat and suit == seen[following].lacks),
        Reason.THEIR_WISH: -5 * (following != seat and suit == seen[following].wants),
    }


def _holds_back(game: Colours, seat: int) -> bool:
    """Whether to draw rather than play a wild, which is worth more as one of the last cards."""
    hand = game.hands[seat]
    coloured = sum(bool(card.face.suit) for card in hand)
    if game.owed or any(card.face.suit for card in game.playable(seat)) or coloured < 2:
        return False
    if game.has_drawn and len(hand) - coloured == 1:
        return False
    threat = min(count for other, count in enumerate(game.counts) if other != seat) <= 2
    return not threat and game.can_draw and DRAW_TO_FIT.key not in game.house


def advice(game: Colours, seat: int) -> Advice:
    """The best move of the seat in turn."""
    legal = game.legal(seat)
    if game.choosing == SWAP:
        return Advice(min(legal, key=lambda move: game.counts[move.amount]), Reason.SMALLEST_HAND)
    if len(legal) == 1:
        return Advice(legal[0], Reason.NO_FIT)
    if game.choosing == NAME:
        seen = signs(game)
        weighed = {m: _colour_merits(game, seat, SUITS[m.amount], seen) for m in legal}
    elif _holds_back(game, seat):
        return Advice(legal[-1], Reason.SAVES_WILD)
    else:
        plays = {move.cards[0].face: move for move in reversed(legal) if move.kind == PLAY}
        if len(plays) == 1:
            return Advice(legal[0], Reason.GOES_OUT if game.counts[seat] == 1 else Reason.ONLY_CARD)
        seen = signs(game)
        weighed = {m: _play_merits(game, seat, m.cards[0], seen) for m in plays.values()}
    best, second, *_ = sorted(weighed, key=lambda move: -sum(weighed[move].values()))
    leads = {reason: merit - weighed[second][reason] for reason, merit in weighed[best].items()}
    reason = max(leads, key=leads.__getitem__)
    return Advice(best, reason if leads[reason] > 0 else Reason.EVEN)


def _forgotten_this_round(game: Colours) -> bool:
    unmoved = set(range(game.players))
    for event in reversed(game.log):
        if event.kind == FORGOT:
            return True
        if event.kind in (PLAY, DRAW, PASS):
            unmoved.discard(event.seat)
            if not unmoved:
                break
    return False


def _calling(game: Colours, move: Move[Piece], forgets: bool) -> Move[Piece]:
    """The move, with Last card if that is due.

    Forgetting pauses the game for a catch, so computers do it at most once a round.
    """
    if move.kind != PLAY or game.counts[game.turn] != 2:
        return move
    return (
        move if forgets and not _forgotten_this_round(game) else replace(move, kind=PLAY_AND_CALL)
    )


def strong_move(
    game: Colours, seat: int, rng: Random, habits: Sequence[Habits], effort: float
) -> Move[Piece]:
    return _calling(game, advice(game, seat).move, rng.random() < _FORGETS)


def easy_move(game: Colours, seat: int, rng: Random) -> Move[Piece]:
    """Any card that fits, even a wild. With that it names the colour that it has most of."""
    legal = game.legal(seat)
    if game.choosing == NAME:
        held = Counter(card.face.suit for card in game.hands[seat])
        return max(legal, key=lambda move: held[SUITS[move.amount]])
    move = rng.choice([move for move in legal if move.kind == PLAY] or legal)
    return _calling(game, move, rng.random() < _EASY_FORGETS)


def timeout_move(game: Colours, seat: int, rng: Random) -> Move[Piece]:
    """A drawn card is always kept, so that nobody learns whether it fits."""
    if game.has_drawn:
        return Move(KEEP)
    move = advice(game, seat).move
    return Move(DRAW_AND_KEEP) if move.kind == DRAW else _calling(game, move, forgets=False)


def choose_call(game: Colours, seat: int, rng: Random, easy: bool) -> Move[Piece] | None:
    notices = rng.random() < (_EASY_NOTICES if easy else _NOTICES)
    return Move(CATCH, game.open_play) if notices and seat != game.exposed else None
