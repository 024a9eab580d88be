"""Each player's private view of a table, kept current through the press that last touched it."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.delivery.failures import DISCORD_ERRORS, cause, is_final
from bot.delivery.responder import Responder
from bot.store.tables import Sitting
from bot.views import tables as views
from bot.views.reply import Reply
from bot.views.tables.scene import Scene
from cards.card import Cards

log = logging.getLogger(__name__)
_EDIT_SECONDS = 2  # the table waits meanwhile, and discord.py would retry for 25


@dataclass(slots=True)
class _Open:
    to: Responder
    drawn: int | None  # a hash of the view with no cards picked, so picks outlast others' moves


async def _render(sitting: Sitting, who: int, picked: Cards = (), hint: bool = False) -> Reply:
    scene = Scene.of(sitting.id, sitting.table, sitting.deadline, who, picked, hint)
    return await asyncio.to_thread(views.private, scene)


class PrivateViews:
    def __init__(self) -> None:
        self._open: dict[int, dict[int, _Open]] = {}

    async def show(
        self, sitting: Sitting, to: Responder, picked: Cards = (), hint: bool = False
    ) -> None:
        """Redraw the private view that was pressed, or open one in place of the last."""
        who = to.interaction.user.id
        plain = await _render(sitting, who)
        reply = await _render(sitting, who, picked, hint) if picked or hint else plain
        await (to.send(reply) if to.public_message else to.update(reply))
        if sitting.table.ending:
            return
        viewers = self._open.setdefault(sitting.id, {})
        earlier, viewers[who] = viewers.get(who), _Open(to, hash(repr(plain)))
        if earlier and to.public_message and not earlier.to.interaction.is_expired():
            with suppress(*DISCORD_ERRORS):
                await earlier.to.delete()

    async def refresh(self, sitting: Sitting) -> None:
        viewers = self._open.get(sitting.id, {})
        await asyncio.gather(*(self._refresh(sitting, viewers, who) for who in list(viewers)))

    def drop(self, table_id: int) -> None:
        self._open.pop(table_id, None)

    async def _refresh(self, sitting: Sitting, viewers: dict[int, _Open], who: int) -> None:
        view = viewers[who]
        if view.to.interaction.is_expired():
            del viewers[who]
            return
        reply = await _render(sitting, who)
        if hash(repr(reply)) != view.drawn:
            view.drawn = None
            try:
                async with asyncio.timeout(_EDIT_SECONDS):
                    await view.to.update(reply)
                view.drawn = hash(repr(reply))
            except DISCORD_ERRORS as error:
                log.debug("Could not redraw a private view: %s", cause(error))
                if is_final(error):
                    del viewers[who]
