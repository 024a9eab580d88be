"""Answering in time, and keeping messages current. It knows nothing of cards or games."""
