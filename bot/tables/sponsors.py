"""How a feature that has set up a table hears of it once a change is committed.

What it must store together with the change belongs in its `transactions.Follow`.
"""

from abc import ABC, abstractmethod

from bot.games.scene import Postscript
from bot.store.tables import StoredTable


class LiveSponsor(ABC):
    @abstractmethod
    async def postscript(self, stored: StoredTable, viewer: int | None) -> Postscript:
        """Its own line and buttons for Game over, for one person or (None) for everybody."""

    def changed(self, stored: StoredTable) -> None:
        """One of its tables has been saved, or loaded."""
        return

    def reload(self, server: int) -> None:
        """The server's language has changed."""
        return
