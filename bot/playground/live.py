"""Makes SimCord's preview behave as a channel does: time passes, and typed commands run.

SimCord is made for tests. It holds an action open until the bot's short timers have rung, redraws
only after an action, and refuses one from a page that is a moment behind. None of that suits a
table that moves by itself. This uses its private names, so its version is pinned.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
import simcord

from bot.delivery.components import PICTURE_NAME
from bot.playground import patches
from bot.playground.typed import Typist
from bot.playground.world import World, languages
from cards import CardsError

_TICK_SECONDS = 0.1
_SNAPSHOTS_KEPT = 32
_LONGEST_ECHO = 500  # characters: escaped and with its hint, a line must fit in a message
_NOT_TAKEN = (
    "Discord would not take one of those values. Pick the command from the list to see why."
)


class _Shown(NamedTuple):
    """What one revision of a page showed. A browser may still be showing it."""

    page: str
    revision: int
    messages: dict[str, Any]
    pictures: dict[str, bytes]  # by asset id


def _controls(part: object) -> Iterator[dict[str, Any]]:
    """The buttons and menus in this part of a page's snapshot."""
    if isinstance(part, dict):
        if "control_key" in part and "custom_id" in part:
            yield part
        part = list(part.values())
    if isinstance(part, list):
        for child in part:
            yield from _controls(child)


class ManualEnv(simcord.Env):
    """Once `manual`, a timer rings only when the clock is moved, so no action waits for it."""

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        super().__init__(bot, **options)
        self.manual = False
        self._simcord_schedule = patches.replace(self, "_schedule_timer", self._schedule)

    def start_clock_at_present(self) -> None:
        """SimCord's clock starts on a fixed day, but the page counts down by the browser's."""
        patches.replace(self.backend.clock, "_epoch", datetime.now(UTC))

    def take_over_timers(self) -> None:
        """Become manual, for the timers that were set while the bot started too."""
        self.manual = True
        for timer in self._work.callbacks:
            if timer.real_handle:
                timer.real_handle.cancel()

    def _schedule(self, *timer: Any) -> None:
        if not self.manual:
            self._simcord_schedule(*timer)


class LivePage:
    """Stands between the browser and a preview that has not been entered yet."""

    def __init__(self, env: ManualEnv, preview: Any, world: World) -> None:
        self.turn = asyncio.Lock()  # SimCord does one thing at a time
        self._env, self._preview, self._world = env, preview, world
        self._typist = Typist({name: member.id for name, member in world.members.items()})
        self._changed = False
        self._shown: deque[_Shown] = deque(maxlen=_SNAPSHOTS_KEPT)
        self._page_files = patches.page_files()
        self._simcord_action = patches.replace(preview, "_action", self._action)
        self._simcord_asset = patches.replace(preview, "_prepare_asset", self._asset)
        self._simcord_publish = patches.replace(preview, "_publish", self._publish)
        self._simcord_static = patches.replace(preview._server, "_static", self._static)
        self._simcord_state = patches.replace(preview._server, "_state", self._state)
        env.take_over_timers()
        for change in ("commit_message", "edit_message", "delete_message"):
            self._notice(change)
        env.backend.subscribers.append(self._keep_threads)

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

    def _notice(self, change: str) -> None:
        """Note each call of this backend method. SimCord has no events for private messages."""

        def noticed(*what: Any, **how: Any) -> Any:
            self._changed = True
            return make(*what, **how)

        make = patches.replace(self._env.backend, change, noticed)

    def _keep_threads(self, event: str, _: object) -> None:
        """Save a new thread at once, so that even a kill does not lose the way to its table."""
        if event == "THREAD_CREATE":
            self._world.save()

    async def _static(self, request: Any) -> Any:
        response = await self._simcord_static(request)
        if patched := self._page_files.get(request.path.rpartition("/")[2]):
            response.text = patched
        return response

    async def _asset(self, page_id: str | None, asset_id: str, **how: Any) -> Any:
        """SimCord forgets a picture at the next edit, and decodes it too slowly for a table."""
        for shown in self._shown:
            if shown.page == page_id and asset_id in shown.pictures:
                return "image/jpeg", shown.pictures[asset_id], PICTURE_NAME
        return await self._simcord_asset(page_id, asset_id, **how)

    def _publish(self, page: Any, **why: str) -> None:
        if page.layout == "channel" and page.target_id is not None:
            # A page that aims at one message stops following the end of the channel.
            page.target_id = page.window_end_id = None
        locale = self._world.locale_of(page.viewer.id)
        patches.replace(self._preview, "locale", locale)  # the page writes times in it
        self._simcord_publish(page, **why)
        page.snapshot["places"] = [
            {"id": str(each.id), "name": each.name, "thread": each.is_thread}
            for each in self._world.channels()
        ]
        page.snapshot |= {"languages": languages(), "language": locale}
        pictures = {
            asset.id: self._preview._blobs[asset.digest].data
            for asset in page.assets.values()
            if asset.filename == PICTURE_NAME and asset.digest
        }
        self._shown.append(_Shown(page.id, page.revision, page.snapshot["messages"], pictures))

    async def _action(self, page_id: str | None, body: Any) -> Any:
        async with self.turn:
            await self._catch_up()
            page = self._preview._get_page(page_id)
            kind = body.get("kind") if isinstance(body, dict) else None
            if kind == "viewer" and (locale := body.pop("language", None)) in languages():
                self._world.locales[page.viewer.id] = locale
            if kind:
                self._enter(page, body.pop("channel_id", None) if kind == "viewer" else None)
            if kind in ("click", "select"):
                body = self._aimed_again(page, body)
            elif kind:
                body = body | {"published_revision": page.revision}
            if kind == "send_message":
                return await self._send(page, body)
            if kind == "run_command":
                body["options"] = {
                    name: self._typist.with_mentions(value) if isinstance(value, str) else value
                    for name, value in body["options"].items()
                }
            return await self._simcord_action(page_id, body)

    def _enter(self, page: Any, asked_for: str | None) -> None:
        """A preview has one channel, so it is given the page's own for each action."""
        channels = {str(each.id): each for each in self._world.channels()}
        channel = channels.get(str(asked_for)) or channels[str(page.channel_id)]
        page.channel_id = channel.id
        patches.replace(self._preview, "channel", channel)

    def _aimed_again(self, page: Any, tap: dict[str, Any]) -> dict[str, Any]:
        """SimCord knows a button by its place, which an edit may move. Discord knows its id.

        If the id has left the message, the tap keeps its old revision, and so is refused.
        """
        seen, message = tap.get("seen_revision", tap.get("published_revision")), tap["target_id"]
        ids = [
            control["custom_id"]
            for shown in self._shown
            if (shown.page, shown.revision) == (page.id, seen)
            for control in _controls(shown.messages.get(message))
            if control["control_key"] == tap["control_key"]
        ]
        for control in _controls(page.snapshot["messages"].get(message)):
            if control["custom_id"] in ids:
                place = control["control_key"]
                return tap | {"control_key": place, "published_revision": page.revision}
        return tap | {"published_revision": seen}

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
        """Only its typist sees the hint. The line is above it, to be copied and mended."""
        backend = self._env.backend
        line = body["content"].strip()[:_LONGEST_ECHO]
        backend.create_message(
            page.channel_id,
            backend.bot_user.id,
            discord.utils.escape_markdown(f"{line}\n{hint}"),
            flags=discord.MessageFlags(ephemeral=True).value,
            interaction_metadata={"user": {"id": str(page.viewer.id)}},
            broadcast=False,
        )
        return await self._simcord_action(page.id, body | {"kind": "refresh"})
