"""`from Hand import *` gives Card, Deck, Hand, evaluateHand, CARDRANKS and CARDSUITS."""

from cards.classic import *  # noqa: F403
