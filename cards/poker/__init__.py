"""Poker: what a hand is, which hand wins, and Hold'em odds."""

from cards.poker.lookup import strength
from cards.poker.odds import Equity, equity
from cards.poker.ranking import Category, Evaluation, evaluate

__all__ = ["Category", "Equity", "Evaluation", "equity", "evaluate", "strength"]
