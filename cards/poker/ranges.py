"""Ranges: the hands that a Hold'em player may hold. `range_text` reads them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from typing import NamedTuple, Self

from cards.card import ALL_CARDS, Card, Cards, check_count, check_distinct, run_together
from cards.errors import CardsError
from cards.notation.tokens import RANK_CODES
from cards.poker.weights import FULL
from cards.words import Message, listed, quoted, say

MAX_HANDS = 9
HOLDEM_HAND = say("a Hold'em hand")


class Kind(NamedTuple):
    """Hands that differ only in their suits. `suits` is "s", "o", or "" for either."""

    high: int
    low: int
    suits: str = ""

    def __str__(self) -> str:
        return RANK_CODES[self.high - 2] + RANK_CODES[self.low - 2] + self.suits


@dataclass(frozen=True, slots=True)
class Range:
    """What one player may hold. `cards` is empty unless the player was given as exact cards."""

    name: str
    hands: frozenset[Cards]  # each with its cards in the order of a new deck
    cards: Cards = ()
    weights: Mapping[Cards, int] = field(default_factory=dict, hash=False)  # if under FULL

    @classmethod
    def exactly(cls, cards: Cards, what: Message = HOLDEM_HAND) -> Self:
        """A player whose two cards are known. `what` names them if there are not two."""
        check_count(cards, [2], what)
        check_distinct(cards)
        hand = tuple(sorted(cards, key=ALL_CARDS.index))
        return cls(run_together(cards), frozenset([hand]), cards)

    def without(self, gone: Collection[Card]) -> Self:
        """The range, less the hands that need any of these cards."""
        return replace(self, hands=frozenset(filter(set(gone).isdisjoint, self.hands)))

    def weight(self, hand: Cards) -> int:
        """How often the player holds this hand, from 0 to FULL."""
        return self.weights.get(hand, FULL) if hand in self.hands else 0


RANDOM = Range("random", frozenset(combinations(ALL_CARDS, 2)))


@cache
def hands_of(kind: Kind) -> frozenset[Cards]:
    """The 6 hands of a pair, the 4 suited, the 12 offsuit, or all 16."""
    ranks = {kind.high, kind.low}
    return frozenset(
        (first, second)
        for first, second in combinations([card for card in ALL_CARDS if card.rank in ranks], 2)
        if {first.rank, second.rank} == ranks
        and kind.suits in ("", "s" if first.suit is second.suit else "o")
    )


def check_players(count: int) -> None:
    """Odds are between two to nine players."""
    if not 2 <= count <= MAX_HANDS:
        raise CardsError(
            say("Odds take 2 to {most} hands, not {count}.", most=MAX_HANDS, count=str(count))
        )


def narrowed(players: Sequence[Range], board: Cards) -> list[Range]:
    """Each range without the hands that need a card of the board or of a known hand."""
    known = [*(card for player in players for card in player.cards), *board]
    check_distinct(known)
    left = [player if player.cards else player.without(known) for player in players]
    for player, rest in zip(players, left, strict=True):
        if not rest.hands:
            raise CardsError(
                say(
                    "{text} has no hand left: {reason}. Widen the range, or change those cards.",
                    text=quoted(player.name),
                    reason=_blockers(player, known, board),
                )
            )
    return left


def _blockers(player: Range, known: Sequence[Card], board: Cards) -> Message:
    """Such as "the board has the Ace of Spades"."""
    needed = {card for hand in player.hands for card in hand}
    on_board = [card for card in board if card in needed]
    held = [card for card in known if card in needed and card not in board]
    if not held:
        # Translators: a list of cards comes with no articles: put it after a colon, or the like.
        return say("the board has the {cards}", cards=listed(on_board))
    if not on_board:
        return say("other players hold the {cards}", cards=listed(held))
    return say(
        "the board has the {cards}, and other players hold the {held}",
        cards=listed(on_board),
        held=listed(held),
    )
