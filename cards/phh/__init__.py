"""Poker Hand History (PHH) files of no-limit Hold'em: https://phh.readthedocs.io."""
