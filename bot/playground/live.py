"""Makes SimCord's preview behave as a channel does: time passes, and typed commands run.

SimCord is made for tests. It holds an action open until the bot's short timers have rung, redraws
only after an action, and refuses one from a page that is a moment behind. None of that suits a
table that moves by itself. This module alone uses its private names, so its version is pinned.
"""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

import discord
import simcord

from bot.delivery.components import PICTURE_NAME
from bot.playground.scripts import ADDITIONS
from bot.playground.typed import Typist
from cards import CardsError

_TICK_SECONDS = 0.1
_SNAPSHOTS_KEPT = 32
_NOT_TAKEN = (
    "Discord would not take one of those values. Pick the command from the list to see why."
)


def _control(part: object, key: str) -> object:
    """What a page's snapshot shows on the button or menu with this key."""
    if isinstance(part, dict):
        if part.get("control_key") == key:
            return part.get("label"), part.get("placeholder")
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            if found := _control(child, key):
                return found
    return None


class ManualEnv(simcord.Env):
    """Once `manual`, a timer rings only when the clock is moved, so no action waits for it."""

    manual = False

    def take_over_timers(self) -> None:
        """Become manual, for the timers that were set while the bot started too."""
        self.manual = True
        for timer in self._work.callbacks:
            if timer.real_handle:
                timer.real_handle.cancel()

    def _schedule_timer(self, *timer: Any) -> None:
        if not self.manual:
            super()._schedule_timer(*timer)


class LivePage:
    """Stands between the browser and a preview that has not been entered yet."""

    def __init__(self, env: ManualEnv, preview: Any, typist: Typist) -> None:
        self.turn = asyncio.Lock()  # SimCord does one thing at a time
        self._env = env
        self._preview = preview
        self._typist = typist
        self._changed = False
        self._shown: deque[tuple[str, int, Any]] = deque(maxlen=_SNAPSHOTS_KEPT)
        self._simcord_action, self._preview._action = self._preview._action, self._action
        self._simcord_asset = self._preview._prepare_asset
        self._preview._prepare_asset = self._asset
        self._simcord_publish, self._preview._publish = self._preview._publish, self._publish
        server = self._preview._server
        self._simcord_static, server._static = server._static, self._static
        self._simcord_state, server._state = server._state, self._state
        env.take_over_timers()
        env.backend.subscribers.append(self._notice)

    async def keep_time(self) -> None:
        """Move the simulated clock along with the real one, and show what the bot then does."""
        before = time.perf_counter()  # SimCord moves `monotonic` with its own clock
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self.turn:
                now = time.perf_counter()
                await self._env.advance_time(now - before)
                before = now
                await self._catch_up()

    async def _catch_up(self) -> None:
        if self._changed and self._preview._active:
            self._changed = False
            await self._preview.refresh()

    async def _state(self, request: Any) -> Any:
        """Between an edit and its redrawing, SimCord would say that the picture is gone."""
        async with self.turn:
            await self._catch_up()
            return await self._simcord_state(request)

    def _notice(self, event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith("MESSAGE_"):
            self._changed = True

    async def _static(self, request: Any) -> Any:
        response = await self._simcord_static(request)
        for line, added in ADDITIONS.get(request.path.rpartition("/")[2], {}).items():
            response.text = response.text.replace(line, line + added)
        return response

    async def _asset(self, page_id: str | None, asset_id: str, **how: Any) -> Any:
        """SimCord decodes each picture in another process, too slowly for a table that moves."""
        _, record, body = self._preview._authorized_asset(page_id, asset_id)
        if record.filename == PICTURE_NAME:
            return "image/png", body, record.filename
        return await self._simcord_asset(page_id, asset_id, **how)

    def _publish(self, page: Any, **why: str) -> None:
        if page.layout == "channel" and page.target_id is not None:
            # A page that aims at one message stops following the end of the channel.
            page.target_id = page.window_end_id = None
        self._simcord_publish(page, **why)
        self._shown.append((page.id, page.revision, page.snapshot.get("messages")))

    async def _action(self, page_id: str | None, body: Any) -> Any:
        async with self.turn:
            page = self._preview._get_page(page_id)
            if isinstance(body, dict) and self._still_meant(page, body):
                body = body | {"published_revision": page.revision}
                if body.get("kind") == "send_message":
                    return await self._send(page, body)
                if body.get("kind") == "run_command":
                    body["options"] = {
                        name: self._typist.with_mentions(value) if isinstance(value, str) else value
                        for name, value in body["options"].items()
                    }
            return await self._simcord_action(page_id, body)

    def _still_meant(self, page: Any, body: dict[str, Any]) -> bool:
        """A button is known by its position, which another may have taken since it was drawn."""
        if body.get("kind") not in ("click", "select"):
            return True
        key, now = body.get("control_key", ""), page.snapshot.get("messages")
        return any(
            _control(then, key) == _control(now, key)
            for page_id, revision, then in self._shown
            if (page_id, revision) == (page.id, body.get("published_revision"))
        )

    async def _send(self, page: Any, body: dict[str, Any]) -> Any:
        line = str(body.get("content")).strip()
        if not line.startswith("/"):
            chat = body | {"content": self._typist.with_mentions(line)}
            return await self._simcord_action(page.id, chat)
        try:
            command, options = self._typist.read(line, page.command_catalog["entries"])
        except CardsError as hint:
            return await self._hint(page, body, str(hint))
        picked = {
            "kind": "run_command",
            "command_id": command["commandId"],
            "path": command["path"],
            "schema_fingerprint": command["schemaFingerprint"],
            "options": options,
        }
        receipt = await self._simcord_action(page.id, body | picked)
        return await self._hint(page, body, _NOT_TAKEN) if receipt["rejected"] else receipt

    async def _hint(self, page: Any, body: dict[str, Any], hint: str) -> Any:
        """Post the line as chat, so that it can be copied and mended, and the hint under it."""
        receipt = await self._simcord_action(page.id, body)
        backend = self._env.backend
        backend.create_message(
            page.channel_id, backend.bot_user.id, discord.utils.escape_markdown(hint)
        )
        await self._preview.refresh()
        return receipt
