"""Replies and private views of version 1.0, with the cards that each stands for."""

RELEASED_TEXTS = {
    (
        "**Ann** dealt **Pair**: two Jacks, King-Queen-4 kickers\n"
        "Queen of Clubs, Jack of Spades, King of Hearts, Jack of Diamonds, 4 of"
        " Spades\n"
        "-# 47 cards left in the deck"
    ): "QC JS KH JD 4S",
    (
        "**Ann** drew Ace of Hearts, 8 of Diamonds, King of Spades\n-# 44 cards left in the deck"
    ): "AH 8D KS",
    (
        "**Four of a kind**: four Aces, 9 kicker\n"
        "Best five: Ace of Spades, Ace of Diamonds, Ace of Hearts, Ace of Clubs"
        ", 9 of Hearts\n"
        "Left out: 2 of Diamonds, 3 of Clubs\n"
        "-# About 1 in 595 seven-card hands (0.17%)"
    ): "AS AD AH AC 9H 2D 3C",
    (
        "**5 points**\n"
        "3 of Hearts, 4 of Spades, 5 of Diamonds, King of Clubs\n"
        "Starter: 9 of Spades\n"
        "• Fifteen `5♦\ufe0e\xa0K♣\ufe0e`: 2\n"
        "• Run of three `3♥\ufe0e\xa04♠\ufe0e\xa05♦\ufe0e`: 3\n"
        "-# Standard rules: the last card is the starter, and an ace is 1."
    ): "3H 4S 5D KC 9S",
    (
        "You have **King high**, offsuit\n"
        "King of Hearts, Jack of Diamonds\n"
        "▶ Your turn. Pot 30, stack 990. Raises are to the amount shown."
    ): "KH JD",
    ("You have **Queen high**, offsuit\nQueen of Clubs, Jack of Spades"): "QC JS",
    (
        "You have **Nothing**: Ace high\n"
        "Ace of Hearts, King of Spades, Jack of Hearts, 8 of Diamonds, 7 of Spa"
        "des\n"
        "▶ Your turn. Pot 30, stack 990. Raises are to the amount shown."
    ): "AH KS JH 8D 7S",
    (
        "You have **Pair**: two Jacks, King-Queen-4 kickers\n"
        "King of Hearts, Queen of Clubs, Jack of Spades, Jack of Diamonds, 4 of"
        " Spades"
    ): "KH QC JS JD 4S",
    (
        "Your cards: Ace of Hearts, Ace of Diamonds, 4 of Spades, 8 of Diamonds"
        ", Jack of Spades, King of Spades\n"
        "▶ Tap 2 cards for your crib, then **Lay away**."
    ): "AH AD 4S 8D JS KS",
    (
        "Your cards: 4 of Diamonds, 5 of Hearts, 7 of Diamonds, 7 of Spades, Ja"
        "ck of Diamonds, Queen of Clubs\n"
        "▶ Tap 2 cards for Ann's crib, then **Lay away**."
    ): "4D 5H 7D 7S JD QC",
}
