"""Cribbage: scoring hands, and what to lay away."""

from cards.cribbage.discards import Discard, rank_discards
from cards.cribbage.scoring import Combo, Kind, Score, score, score_simplified

__all__ = ["Combo", "Discard", "Kind", "Score", "rank_discards", "score", "score_simplified"]
