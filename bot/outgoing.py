"""A `Reply` as arguments for discord.py, kept within Discord's limits."""

import asyncio
import io
import zipfile
from dataclasses import replace
from typing import Any

import discord

from bot.views.reply import TEXT_LIMIT, File, Reply, Rows, as_many_as_fit, length, lines

_ALT_LIMIT = 1024
_LARGEST_FILE = 12 << 20  # two of these stay under the 25 MiB of a whole request


def _zipped(file: File) -> File:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return File(file.name.rpartition(".")[0] + ".zip", buffer.getvalue())


def _without_attachments(reply: Reply) -> Reply:
    if not reply.files:
        return replace(reply, picture=None)
    first = reply.files[0]
    text = lines(reply.text, f"I need the **Attach Files** permission here to send {first.name}.")
    start = first.data[:TEXT_LIMIT].decode(errors="ignore").replace("`", "'").strip().splitlines()
    if shown := as_many_as_fit(start, TEXT_LIMIT - length(text) - 30):
        text += " It begins:\n```\n" + "\n".join(shown) + "\n```"
    return replace(reply, text=text, picture=None, files=())


def _view(rows: Rows) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for b in buttons:
            style = discord.ButtonStyle[b.style]
            view.add_item(
                discord.ui.Button(
                    label=b.label, custom_id=b.id, style=style, disabled=not b.enabled, row=row
                )
            )
    view.stop()  # presses are routed by their ids, so discord.py need not remember the view
    return view


async def arguments(
    reply: Reply, can_attach: bool, *, editing: bool, size_limit: int = _LARGEST_FILE
) -> dict[str, Any]:
    reply = reply if can_attach else _without_attachments(reply)
    files = []
    if reply.picture:
        alt = reply.picture.alt[:_ALT_LIMIT]
        files.append(discord.File(io.BytesIO(reply.picture.png), "cards.png", description=alt))
    for file in reply.files:
        if len(file.data) > min(size_limit, _LARGEST_FILE):
            file = await asyncio.to_thread(_zipped, file)
        files.append(discord.File(io.BytesIO(file.data), file.name))
    text = reply.text
    if length(text) > TEXT_LIMIT:
        text = "\n".join([*as_many_as_fit(text.splitlines(), TEXT_LIMIT - 1), "…"])
    result: dict[str, Any] = {"content": text, "attachments" if editing else "files": files}
    if reply.rows or editing:
        result["view"] = _view(reply.rows) if reply.rows else None
    return result
