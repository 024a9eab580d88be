"""The kinds of a poker game's moves and events."""

from enum import StrEnum


class Act(StrEnum):
    """A move's kind, or an event's."""

    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    RAISE = "raise"  # to an amount
    EXCHANGE = "exchange"
    # The rest happen, but are nobody's move.
    BLIND = "blind"
    BET = "bet"  # a round's first raise
    RETURN = "return"
    BOARD = "board"
    SHOW = "show"
