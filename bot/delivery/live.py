"""The one way to keep a message current. `public` and `private` say where each kind may go."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.delivery.clock import age
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.delivery.work import BackgroundWork
from bot.ui.reply import Reply

TOKEN_SECONDS = 14 * 60  # Discord gives an interaction's token 15 minutes
# An edit is given up after this. discord.py would retry it for 25 s, and then show an old state.
EDIT_SECONDS = 8


class LiveMessage(ABC):
    """A message that is drawn again whenever what it shows may have changed.

    It can be edited through the token of the interaction that sent it, or of a press on it.
    """

    _patience = 0.0  # the seconds that a press waits unanswered for an edit that is under way

    def __init__(self, work: BackgroundWork, message: int) -> None:
        self.id = message  # 0 until it is sent
        self._work = work
        self._sender = Sender(work, self._bring_up_to_date, self._patience, self._give_up_edit)
        self._editor: Responder | None = None  # whose token edits the message
        self._shown: Reply | None = None  # None if we do not know what it shows

    def refresh(self, press: Responder | None = None) -> None:
        """Bring it up to date soon, and answer this press on it by doing so."""
        self._sender.refresh(press)

    def reword(self) -> None:
        """Send it again though it shows the same, since the reader's language has changed."""
        self._shown = None
        self._sender.refresh()

    @abstractmethod
    async def _bring_up_to_date(self, press: Responder | None) -> None:
        """Show the newest state. Only one call runs at a time."""

    def _give_up_edit(self) -> bool:
        """Abandon the edit that a press has waited for. False if it must go on."""
        return False

    @property
    def _token(self) -> Responder | None:
        """The interaction that can edit the message, unless its token has run out."""
        editor = self._editor
        return editor if editor and age(editor.interaction.id) < TOKEN_SECONDS else None

    @asynccontextmanager
    async def _editing(self, seconds: float) -> AsyncIterator[asyncio.Timeout]:
        """Wraps an edit, and gives it up after these seconds.

        The message is then drawn again later, even if a newer edit succeeds meanwhile: the one that
        was given up may still reach Discord, and overwrite it.
        """
        self._shown = None  # an edit that fails may still have been made
        try:
            async with asyncio.timeout(seconds) as limit:
                yield limit
        except TimeoutError:
            asyncio.get_running_loop().call_later(EDIT_SECONDS, self._edit_again)
            raise

    def _edit_again(self) -> None:
        self._shown = None
        self._sender.refresh()
