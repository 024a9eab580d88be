"""The same cards under the names that students know: `from cards.classic import *`."""

from collections.abc import Iterable, Iterator
from typing import cast

import cards
from cards.card import check_count, check_distinct, mint
from cards.deck import HAND_SIZE, NEW_DECK, deal
from cards.poker.words import hand_block

__all__ = ["Card", "Deck", "Hand", "evaluateHand"]


class Card(cards.Card):
    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        card = cards.Card(text)
        return cast(Card, mint(cls, card.rank, card.suit))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, cards.Card) and self.code == other.code

    def __hash__(self) -> int:
        return hash(cards.Card(self.code))

    def getRank(self) -> str:
        return self.code[0]

    def getSuit(self) -> str:
        return self.code[1]


class _Pile:
    _cards: tuple[cards.Card, ...]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return (Card(card.code) for card in self._cards)

    def __str__(self) -> str:
        return "\n".join(map(str, self._cards))


class Deck(_Pile):
    """A deck that changes in place. It is in order until shuffled."""

    def __init__(self) -> None:
        self._cards = cards.Deck().cards

    def shuffle(self) -> None:
        self._cards = cards.Deck(self._cards).shuffled().cards


class Hand(_Pile):
    """`Hand(deck, True)` takes the deck's next five cards; `Hand(codes, False)` names them."""

    def __init__(self, source: Deck | Iterable[str | cards.Card], from_deck: bool) -> None:
        if isinstance(source, Deck) != bool(from_deck):
            raise cards.CardsError("Write Hand(deck, True), or Hand(five_cards, False).")
        if isinstance(source, Deck):
            dealt = deal(cards.Deck(source._cards))
            if dealt.new_deck:
                print(NEW_DECK)
            self._cards, source._cards = dealt.hands[0], dealt.rest.cards
        else:
            text = source if isinstance(source, str) else " ".join(map(str, source))
            self._cards = cards.parse_cards(text)
            check_count(self._cards, [HAND_SIZE], "a hand")
            check_distinct(self._cards)


def evaluateHand(hand: Hand) -> None:
    """Print the cards, an empty line and the name of the hand."""
    print(hand_block(hand._cards))
