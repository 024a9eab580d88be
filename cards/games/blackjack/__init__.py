"""Blackjack: hands, the shoe, the rules of a round, and basic strategy."""
