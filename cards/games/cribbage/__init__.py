"""A game of cribbage, and its computer player."""
