"""Cribbage scores as players say them."""

from cards.cribbage.scoring import Combo, Kind, Rules
from cards.words import Message, say, say_as

RULES_IN_BRIEF = {
    Rules.SIMPLIFIED: say(
        "Simplified rules: an ace is 11, a fifteen is two cards, no runs or nobs."
    ),
    Rules.STANDARD: say("Standard rules: the last card is the starter, and an ace is 1."),
    Rules.CRIB: say("Crib rules: as standard, but only a five-card flush counts."),
}
NO_SUITS = say("No suits, so flush and nobs were not counted.")

# Translators: the length of a run or a flush, or how many runs, pairs or fifteens a hand has.
NUMBERS = {
    2: say("two"), 3: say("three"), 4: say("four"), 5: say("five"), 6: say("six"),
    7: say("seven"), 8: say("eight"),
}  # fmt: skip


def _names(combo: Combo) -> tuple[Message, Message]:
    match combo.kind, len(combo.cards):
        case Kind.PAIR, 2:
            return say("a pair"), say_as("cribbage", "Pair")
        case Kind.PAIR, 3:
            return say("a pair royal"), say("Pair royal")
        case Kind.PAIR, _:
            return say("a double pair royal"), say("Double pair royal")
        case Kind.RUN, cards:
            size = NUMBERS[cards]
            return say("a run of {size}", size=size), say("Run of {size}", size=size)
        case Kind.FLUSH, cards:
            size = NUMBERS[cards]
            return say("a flush of {size}", size=size), say("Flush of {size}", size=size)
        case Kind.NOBS, _:
            return say("his nobs"), say("His nobs")
        case Kind.FIFTEEN, _:
            return say("fifteen"), say("Fifteen")
    return say("thirty-one"), say("Thirty-one")


def name(combo: Combo) -> Message:
    """Inside a sentence, such as "a run of three"."""
    return _names(combo)[0]


def label(combo: Combo) -> Message:
    """At the start of a line, such as "Run of three"."""
    return _names(combo)[1]
