"""The playground's server: its people and channels, and the chat that outlasts a restart."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import discord
import msgspec
import simcord
from babel import Locale
from simcord import interactions
from simcord.backend.models import Channel, Message

from bot.errors import SetupError
from bot.playground import patches
from bot.ui.languages import language_of

_ENGLISH = "en-US"
_MANAGER = "Alice"
_OTHERS = ("Bob", "Carol", "Dave", "Erin", "Frank")
_WELCOME = (
    "Type `/help` to begin, or try `/deal players: @Alice @Bob`. "
    "To attach a file, click the command in the list. "
    "Switch player with **Viewing as**, and channel or language at the top. "
    "Alice manages this server, and her language is also the server's."
)
_OWNER_ONLY = 0o600  # the chat holds people's private hands
_MESSAGES_KEPT = 50  # in each channel: as many as the page shows


@dataclass
class _Chat:
    threads: list[Channel]
    messages: list[Message]
    files: dict[str, bytes]  # by URL


@cache
def languages() -> dict[str, str]:
    """One of Discord's locales for each language that the bot speaks, with its own name for it."""
    codes = [_ENGLISH, *(locale.value for locale in discord.Locale)]
    first = {language_of(code): code for code in reversed(codes)}
    return {
        code: str(Locale.parse(code, sep="-").language_name).capitalize()
        for code in codes
        if code in first.values()
    }


def chat_file_for(database: Path) -> Path:
    """The file beside it that holds the chat, and marks the database as a playground's."""
    chat_file = Path(f"{database}.chat")
    if chat_file.exists():
        return chat_file
    if database.exists():
        raise SetupError(
            f"{database} has no {chat_file.name} beside it, so it is not a playground's, and its "
            "tables would be closed. It was left untouched. Give --keep a new name."
        )
    try:
        chat_file.touch(_OWNER_ONLY)
    except OSError as error:
        raise SetupError(
            f"Cannot use {database}: {error.strerror}. Give --keep a file in a writable folder."
        ) from None
    return chat_file


class World:
    """The simulated server, with the same ids at every start.

    Ids come from the time, so make it before the clock is set to the present. It must also be there
    before the bot starts, which closes any table whose channel it cannot find.
    """

    def __init__(self, env: simcord.Env, chat_file: Path) -> None:
        self._env, self._backend, self._chat_file = env, env.backend, chat_file
        self._server = server = env.create_guild("Card Dealer playground")
        self.first_channel = server.create_text_channel("card-table", topic="Type /help to begin")
        managers = server.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        self.members = {_MANAGER: server.add_member(env.create_user(_MANAGER), roles=[managers])}
        self.members |= {name: server.add_member(env.create_user(name)) for name in _OTHERS}
        server.create_text_channel("lounge")
        self.locales: dict[int, str] = {}  # of the people who have changed theirs
        self._simcord_payload = patches.replace(interactions, "base_payload", self._with_locales)
        if chat_file.stat().st_size:
            self._load()

    def locale_of(self, person: int) -> str:
        return self.locales.get(person, _ENGLISH)

    def _with_locales(self, *what: Any, **how: Any) -> Any:
        """SimCord says that every interaction is in English."""
        record, payload = self._simcord_payload(*what, **how)
        payload["locale"] = self.locale_of(how["user_id"])
        payload["guild_locale"] = self.locale_of(self.members[_MANAGER].id)
        return record, payload

    async def welcome(self) -> None:
        if not self._backend.messages[self.first_channel.id]:
            await self.members[_MANAGER].send(self.first_channel, _WELCOME)

    def channels(self) -> list[simcord.ChannelHandle]:
        """Each channel, followed by its threads."""
        ordered = sorted(
            self._backend.channels.values(), key=lambda each: (each.parent_id or each.id, each.id)
        )
        return [simcord.ChannelHandle(self._env, self._server, each) for each in ordered]

    def save(self) -> None:
        backend = self._backend
        messages = [
            message
            for channel in backend.messages.values()
            for message in list(channel.values())[-_MESSAGES_KEPT:]
        ]
        urls = (file["url"] for message in messages for file in message.attachments)
        threads = [channel for channel in backend.channels.values() if channel.is_thread]
        chat = _Chat(threads, messages, {url: backend.cdn._blobs[url] for url in urls})
        partial = Path(f"{self._chat_file}.partial")
        partial.touch(_OWNER_ONLY)
        partial.write_bytes(msgspec.msgpack.encode(chat))
        partial.replace(self._chat_file)

    def _load(self) -> None:
        try:
            chat = msgspec.msgpack.decode(self._chat_file.read_bytes(), type=_Chat)
        except (OSError, msgspec.DecodeError):
            raise SetupError(
                f"Cannot read the playground's chat in {self._chat_file}. "
                "Empty that file to go on without the chat and its threads."
            ) from None
        backend = self._backend
        for thread in chat.threads:
            backend.channels[thread.id], backend.messages[thread.id] = thread, {}
            backend.guilds[self._server.id].thread_ids.append(thread.id)
        for message in chat.messages:
            backend.messages[message.channel_id][message.id] = message
            backend.channels[message.channel_id].last_message_id = message.id
        backend.cdn._blobs.update(chat.files)
