"""Slash commands and buttons. Each asks the dealer or `cards`, and sends a view."""
