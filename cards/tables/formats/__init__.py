"""Formats: who is dealt in, what a result means, and when a table ends."""
