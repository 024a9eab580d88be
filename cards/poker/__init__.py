"""Poker: what a hand is, which hand wins, and Hold'em odds."""

from cards.poker.lookup import strength
from cards.poker.odds import equity, range_equity
from cards.poker.ranking import Category, Evaluation, evaluate
from cards.poker.results import Equity

__all__ = ["Category", "Equity", "Evaluation", "equity", "evaluate", "range_equity", "strength"]
