"""Each channel's mat, its rounds and fights, and each server's saved decks."""

from bot.store.decks.mats import load, save
from bot.store.decks.upkeep import forget, remove_idle

__all__ = ["forget", "load", "remove_idle", "save"]
