"""Each channel's mat, its rounds and fights, and each server's saved decks."""

from bot.store.decks.upkeep import forget, remove_idle

__all__ = ["forget", "remove_idle"]
