"""A `Reply` as arguments for discord.py, kept within Discord's limits."""

import asyncio
import io
import zipfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import discord

from bot.delivery import components, failures
from bot.views.reply import TEXT_LIMIT, File, Picture, Reply, Screen, as_many_as_fit, length, lines

T = TypeVar("T")
LARGEST_FILE = 12 << 20  # two of these stay under the 25 MiB of a whole request
_NEEDS_PERMISSION = "I need the **Attach Files** permission here to send {}."
_UPLOAD_REFUSED = "Discord would not take {} here."


@dataclass(frozen=True, slots=True)
class Parcel:
    """A reply, with its picture drawn and its files small enough to send."""

    reply: Reply
    can_attach: bool
    uploads: tuple[File, ...] = ()
    keeps_picture: bool = False  # the message has this picture already

    @property
    def size(self) -> int:
        return sum(len(file.data) for file in self.uploads)

    def arguments(self, editing: bool) -> dict[str, Any]:
        reply = self.reply
        result: dict[str, Any] = {}
        if isinstance(reply, Screen):
            result["view"] = components.layout(reply, self.can_attach)
            if editing:
                result["content"] = None  # the message may have been a plain one
        else:
            result["content"] = _cut(reply.text)
            if reply.rows or editing:
                result["view"] = components.plain(reply.rows) if reply.rows else None
        if not self.keeps_picture:
            result["attachments" if editing else "files"] = list(map(self._file, self.uploads))
        if reply.pings and not editing:
            people = [discord.Object(who) for who in reply.pings]
            result["allowed_mentions"] = discord.AllowedMentions(users=people)
        return result

    def _file(self, file: File) -> discord.File:
        picture = self.reply.picture if file.name == components.PICTURE_NAME else None
        alt = picture.alt[: components.ALT_LIMIT] if picture else None
        return discord.File(io.BytesIO(file.data), file.name, description=alt)


def _cut(text: str) -> str:
    if length(text) <= TEXT_LIMIT:
        return text
    return "\n".join([*as_many_as_fit(text.splitlines(), TEXT_LIMIT - 1), "…"])


def _zipped(file: File) -> File:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return File(file.name.rpartition(".")[0] + ".zip", buffer.getvalue())


def _in_words(reply: Reply, excuse: str) -> Parcel:
    if reply.files:
        first = reply.files[0]
        text = lines(reply.text, excuse.format(first.name))
        start = first.data[:TEXT_LIMIT].decode(errors="ignore").replace("`", "'").strip()
        if shown := as_many_as_fit(start.splitlines(), TEXT_LIMIT - length(text) - 30):
            text += " It begins:\n```\n" + "\n".join(shown) + "\n```"
        reply = replace(reply, text=text)
    return Parcel(reply, can_attach=False)


async def _packed(reply: Reply, size_limit: int) -> Parcel:
    uploads = [File(components.PICTURE_NAME, reply.picture.png())] if reply.picture else []
    for file in reply.files:
        if len(file.data) > min(size_limit, LARGEST_FILE):
            file = await asyncio.to_thread(_zipped, file)
        uploads.append(file)
    return Parcel(reply, True, tuple(uploads))


async def deliver(
    reply: Reply,
    send: Callable[[Parcel], Awaitable[T]],
    can_attach: bool,
    *,
    size_limit: int = LARGEST_FILE,
    has: Picture | None = None,
) -> tuple[T, bool]:
    """Send as little as will do, and words alone if Discord refuses the uploads.

    `has` is the picture on the message being edited. Returns what `send` returned, and whether
    the message has its attachments.
    """
    if not can_attach:
        return await send(_in_words(reply, _NEEDS_PERMISSION)), False
    if has and has == reply.picture:
        try:
            return await send(Parcel(reply, True, keeps_picture=True)), True
        except discord.HTTPException as error:
            if not failures.may_be_the_upload(error):
                raise
    parcel = await _packed(reply, size_limit)
    try:
        return await send(parcel), True
    except discord.HTTPException as error:
        if not parcel.uploads or not failures.may_be_the_upload(error):
            raise
    return await send(_in_words(reply, _UPLOAD_REFUSED)), False
