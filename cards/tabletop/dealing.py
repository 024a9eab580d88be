"""Shuffling and dealing."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from cards.english import counted, listed
from cards.errors import CardsError
from cards.tabletop.layout import Layout, Seat
from cards.tabletop.mat import Mat, Verb, shuffled
from cards.tabletop.packs import Pack, Pieces, Pile
from cards.tabletop.record import Player

_MOST_NAMED = 10


class TooFewCardsError(CardsError):
    """A shuffle would bring enough cards back."""


@dataclass(frozen=True, slots=True)
class Hand:
    """Cards as they were dealt, and whether a new deck was opened for them."""

    cards: Pieces
    new_deck: bool


def who_has(holders: Sequence[tuple[Player, int]]) -> str:
    """Such as "Ann has 13 cards and Bo has 1 card"."""
    parts = [f"{who.name} has {counted(count, 'card')}" for who, count in holders[:_MOST_NAMED]]
    if rest := holders[_MOST_NAMED:]:
        parts.append(f"others have {sum(count for _, count in rest)}")
    return listed(parts)


def _new_deck(pack: Pack, layout: Layout, rng: Random) -> Layout:
    stock = shuffled(pack, layout.stock + layout.buried + layout.discards, rng)
    return replace(layout, stock=stock, buried=(), discards=())


def _take(pack: Pack, layout: Layout, count: int, rng: Random) -> tuple[Pile, Layout, bool]:
    """Cards from one deck, which is a new one if the old has too few."""
    new_deck = len(layout.stock) < count
    if new_deck:
        layout = _new_deck(pack, layout, rng)
    if count > pack.size:
        raise CardsError(
            f"That takes {counted(count, 'card')}, and the whole deck has {pack.size:,}. "
            "Deal fewer, or add copies with /shuffle."
        )
    if len(layout.stock) < count:
        raise TooFewCardsError(
            f"That takes {counted(count, 'card')}, and a new deck would have only "
            f"{len(layout.stock)}: {who_has(layout.holders())}."
        )
    return layout.stock[:count], replace(layout, stock=layout.stock[count:]), new_deck


def _split(cards: Pile, sizes: Sequence[int]) -> list[Pile]:
    hands = []
    for size in sizes:
        hands.append(cards[:size])
        cards = cards[size:]
    return hands


def gather(mat: Mat, player: Player, pack: Pack, rng: Random) -> Mat:
    """Take every card back, and shuffle `pack` in their place."""
    fresh = replace(Mat.new(pack, rng), moves=mat.moves)
    return fresh.after(fresh.layout, player, Verb.SHUFFLE)


def add_jokers(mat: Mat, player: Player, rng: Random) -> Mat:
    """Shuffle two jokers into the deck, and leave every other pile as it is."""
    if mat.pack.has_jokers or not mat.pack.ranked:
        raise CardsError("This deck has its jokers already, or is not one that takes them.")
    pack = replace(mat.pack, added_jokers=True)
    stock = shuffled(pack, (*mat.layout.stock, *range(mat.pack.size, pack.size)), rng)
    return replace(mat, pack=pack).after(replace(mat.layout, stock=stock), player, Verb.ADD_JOKERS)


def in_turn(mat: Mat, dealer: Player, hands: int, size: int, rng: Random) -> tuple[Mat, list[Hand]]:
    """Deal hands face up, one after another. Once seen, each goes under the discards."""
    layout, dealt = mat.layout, []
    for _ in range(hands):
        cards, layout, new_deck = _take(mat.pack, layout, size, rng)
        layout = replace(layout, buried=layout.buried + cards)
        dealt.append(Hand(mat.pack.pieces(cards), new_deck))
    return mat.after(layout, dealer, Verb.DEAL_UP, count=hands * size), dealt


def together(
    mat: Mat, dealer: Player, sizes: Sequence[int], rng: Random, reshuffle: bool = False
) -> tuple[Mat, list[Hand]]:
    """Deal hands face up, all from one deck, which `reshuffle` makes a new one."""
    layout = _new_deck(mat.pack, mat.layout, rng) if reshuffle else mat.layout
    cards, layout, new_deck = _take(mat.pack, layout, sum(sizes), rng)
    layout = replace(layout, buried=layout.buried + cards)
    hands = [Hand(mat.pack.pieces(hand), new_deck) for hand in _split(cards, sizes)]
    return mat.after(layout, dealer, Verb.DEAL_UP, count=len(cards)), hands


def a_round(
    mat: Mat, dealer: Player, players: Sequence[Player], size: int, face_down: bool, rng: Random
) -> tuple[Mat, list[Hand]]:
    """Discard these players' old hands and tricks, and deal each a new hand from one deck."""
    idle = [seat.player.id for seat in mat.layout.seats if not seat.hand and not seat.won]
    layout = mat.layout.without_seats([*idle, *(player.id for player in players)])
    mat = replace(mat, picks={who: p for who, p in mat.picks.items() if layout.seat_of(who)})
    sizes = [size] * len(players)
    if not face_down:
        return together(replace(mat, layout=layout), dealer, sizes, rng)
    cards, layout, new_deck = _take(mat.pack, layout, sum(sizes), rng)
    hands = _split(cards, sizes)
    for player, hand in zip(players, hands, strict=True):
        layout = layout.with_seat(Seat(player, mat.moves + 1, hand, won=(), tricks=0))
    dealt = [Hand(mat.pack.pieces(hand), new_deck) for hand in hands]
    return mat.after(layout, dealer, Verb.DEAL_DOWN, count=size), dealt


def check_left(mat: Mat, count: int) -> None:
    """A draw, unlike a deal, never opens a new deck."""
    if count > len(mat.layout.stock):
        left = counted(len(mat.layout.stock), "card")
        raise TooFewCardsError(f"The deck has {left} left, so you cannot draw {count:,}.")
