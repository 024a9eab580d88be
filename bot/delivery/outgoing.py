"""A `Reply` as arguments for discord.py. Here its messages become text in one language."""

import asyncio
import io
import zipfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import discord

from bot.delivery import components, failures
from bot.ui import limits
from bot.ui.limits import length, whole_lines
from bot.ui.reply import File, Reply, Screen
from bot.ui.words import clipped, code_block, lines
from cards.words import ENGLISH, Language, Message, just, say, sentences

T = TypeVar("T")

LARGEST_FILE = 12 << 20  # two of these stay under the 25 MiB of a whole request
_LEAST_EXCERPT = 40  # characters: less of a file is not worth showing


class Upload(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Payload:
    """A reply, with its picture drawn and its files small enough to send."""

    reply: Reply
    can_attach: bool
    uploads: tuple[Upload, ...] = ()
    language: Language = ENGLISH

    @property
    def size(self) -> int:
        return sum(len(file.data) for file in self.uploads)

    def arguments(self, editing: bool) -> dict[str, Any]:
        reply, language = self.reply, self.language
        result: dict[str, Any] = {}
        picture = reply.picture if self.can_attach else None
        alt = components.label(picture.alt, language, limits.ALT_TEXT) if picture else None
        if isinstance(reply, Screen):
            result["view"] = components.layout(reply, alt, language)
            if editing:
                result["content"] = None  # the message may have been a plain one
        else:
            result["content"] = whole_lines(components.markdown(reply.text, language), limits.TEXT)
            if reply.rows or editing:
                result["view"] = components.plain(reply.rows, language) if reply.rows else None
        # Discord does not promise that an edit can keep its picture, so each sends it again.
        result["attachments" if editing else "files"] = [_file(file, alt) for file in self.uploads]
        if reply.pings:  # also for an edit, which would otherwise stop highlighting the mentions
            people = [discord.Object(who) for who in reply.pings]
            result["allowed_mentions"] = discord.AllowedMentions(users=people)
        if reply.silent and not editing:
            result["silent"] = True
        return result


def _file(file: Upload, alt: str | None) -> discord.File:
    description = alt if file.name == components.PICTURE_NAME else None
    return discord.File(io.BytesIO(file.data), file.name, description=description)


def worded(file: File, language: Language) -> Upload:
    data = file.data
    return Upload(file.name, language.plain(data).encode() if isinstance(data, Message) else data)


def _zipped(file: Upload) -> Upload:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return Upload(file.name.rpartition(".")[0] + ".zip", buffer.getvalue())


def _in_words(reply: Reply, language: Language, refused: bool) -> Payload:
    """The reply with no uploads. It says why its file is missing, and shows how that begins."""
    if reply.files:
        name, data = worded(reply.files[0], language)
        excuse = say("I need the **Attach Files** permission here to send {file}.", file=name)
        if refused:
            excuse = say("Discord would not take {file} here.", file=name)
        text = lines(reply.text, excuse)
        begins = sentences(text, say("It begins:"))
        room = limits.TEXT - length(components.markdown(lines(begins, code_block("")), language))
        start = data[: limits.TEXT].decode(errors="ignore").strip()
        if start and room > _LEAST_EXCERPT:
            text = lines(begins, code_block(clipped(just(start), room)))
        reply = replace(reply, text=text)
    return Payload(reply, can_attach=False, language=language)


async def packed(reply: Reply, language: Language, size_limit: int) -> Payload:
    """The reply with its picture drawn, and with any file over `size_limit` zipped."""
    picture = reply.picture
    uploads = [Upload(components.PICTURE_NAME, picture.jpeg(language))] if picture else []
    for file in reply.files:
        upload = worded(file, language)
        if len(upload.data) > min(size_limit, LARGEST_FILE):
            upload = await asyncio.to_thread(_zipped, upload)
        uploads.append(upload)
    return Payload(reply, True, tuple(uploads), language)


async def deliver(
    reply: Reply,
    send: Callable[[Payload], Awaitable[T]],
    can_attach: bool,
    size_limit: int = LARGEST_FILE,
    language: Language = ENGLISH,
) -> T:
    """Send a reply with its picture and files, or in words alone if Discord will not take them."""
    if not can_attach:
        return await send(_in_words(reply, language, refused=False))
    payload = await packed(reply, language, size_limit)
    try:
        return await send(payload)
    except discord.HTTPException as error:
        if not payload.uploads or not failures.may_be_the_upload(error):
            raise
    return await send(_in_words(reply, language, refused=True))


async def post(
    channel: discord.abc.Messageable, reply: Reply, language: Language, can_attach: bool = False
) -> discord.Message:
    """Send a reply as the bot's own message, in answer to nobody."""
    return await deliver(
        reply,
        lambda payload: channel.send(**payload.arguments(editing=False)),
        can_attach,
        language=language,
    )
