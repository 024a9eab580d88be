"""A message that a whole channel sees, kept current: a table, the mat, or a round of cards.

It is edited through a token while one lasts, which spares the channel's rate limit, and otherwise
as the bot's own message. Where the bot is only a user-installed app, tokens are all that it has.
When chat has pushed it up, or it is old or gone, it is posted again without a notification.
"""

import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import failures, outgoing
from bot.delivery.chat import chat_in
from bot.delivery.clock import age
from bot.delivery.failures import DISCORD_ERRORS, code_of, is_final
from bot.delivery.live import EDIT_SECONDS, TOKEN_SECONDS, LiveMessage
from bot.delivery.private import PrivateMessage
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.ui.reply import Reply
from cards.words import ENGLISH, Language

log = logging.getLogger(__name__)

# Discord rations edits of a message that is over an hour old, so we replace it before then.
_OLD_SECONDS = 40 * 60  # from this age, it is replaced between hands
_TOO_OLD_SECONDS = 55 * 60  # from this age, it is replaced at any move
_CHATTY_TURNS = 2  # after chat between this many turns, it is about to leave a phone's screen
# A rate-limited edit through a token is given up after this, and tried as the bot's own message.
_TOKEN_PATIENCE_SECONDS = 3
_CURED_BY_A_NEW_MESSAGE = (
    failures.UNKNOWN_MESSAGE,
    failures.TOO_OLD_TO_EDIT,
    failures.THREAD_ARCHIVED,
)


class Subject(ABC):
    """What a public message shows. It is told what becomes of the message."""

    follows_chat = True  # whether it is posted again when chat has pushed it up

    @abstractmethod
    async def render(self) -> Reply:
        """The newest state."""

    async def moved(self, message: int, can_attach: bool) -> None:
        """Another message now shows the subject."""
        return

    async def drawn(self, reply: Reply) -> None:
        """The message now shows `reply`."""
        return

    async def channel_deleted(self) -> None:
        return


class PublicMessage(LiveMessage):
    def __init__(
        self,
        client: discord.Client,
        work: BackgroundWork,
        subject: Subject,
        channel: int,
        message: int,
        can_attach: bool,
        language: Language = ENGLISH,
    ) -> None:
        super().__init__(work, message)
        self.refusal: int | None = None  # Discord's code, while it refuses the bot's own requests
        self._subject = subject
        self._channel = client.get_partial_messageable(channel)
        self._can_attach = can_attach
        self._is_member = True
        self.language = language  # the server's. Each command or press brings it up to date.
        self._latest: Responder | None = None  # the last command or press, whose token can post
        self._posting = 0  # calls of `post` under way, which hold back every edit
        self._may_post = False  # whether the change to be shown is worth a new message
        self._at_a_pause = False  # see `repost_after_any_chat`
        self._must_move = False  # see `repost`
        self._removed = False
        self._chat = chat_in(client, channel)
        self._lines: set[int] = set()  # ids of chat since it was posted: the newest at each turn
        self._leave_out_of_chat(message)
        # Where Discord makes it private, each other person's copy, by their id.
        self._copies: dict[int, PrivateMessage] = {}

    def refresh(self, press: Responder | None = None) -> None:
        """Show a move, in a new message if this one is far up the chat, old or missing."""
        self._may_post = True
        super().refresh(press)

    def edit_in_place(self, press: Responder | None = None) -> None:
        """Show a change that is not worth a new message."""
        super().refresh(press)

    async def remove(self) -> None:
        """Delete it for good."""
        self._removed = True
        if self.id:
            await self._delete(self.id, self._token)

    def repost(self) -> None:
        """Post it again at the bottom of the chat, wherever it is now."""
        self._must_move = True
        self.refresh()

    def repost_after_any_chat(self) -> None:
        """Nobody is about to tap it, so the next `refresh` posts it again after any chat at all."""
        self._at_a_pause = True

    def note(self, to: Responder) -> None:
        """Learn from a command or press whether there has been chat, and what we may do here."""
        self._latest, self._is_member, self._can_attach = to, to.is_member, to.can_attach
        self.language = to.language(private=False)
        self._note_chat()

    def was_pressed(self, press: Responder) -> bool:
        """Whether the press was on this message, or on the person's private copy of it."""
        return bool(press.pressed) and (press.pressed == self.id or bool(self._copy_under(press)))

    async def borrow_token(self, press: Responder) -> None:
        """Call before answering a press on this message in private, to keep its token for edits.

        Only a user-installed app needs it. A token edits its first answer, and acknowledging a
        press makes the pressed message that answer.
        """
        self.note(press)
        self.id = self.id or press.pressed
        if not self._is_member and press.pressed == self.id:
            await press.defer()
            self._editor = Responder(press.interaction)
        elif copy := self._copy_under(press):
            await press.defer()
            copy.refresh(Responder(press.interaction))

    async def post(self, to: Responder) -> None:
        """Answer `to` with the subject, in place of any earlier message."""
        self._posting += 1
        try:
            reply = await self._subject.render()
            await self.follow(to, await to.send(reply), reply)
        finally:
            self._posting -= 1
            self.edit_in_place()

    async def follow(self, to: Responder, message: int, shown: Reply) -> None:
        """Keep the message that `to` has just sent current, in place of any earlier one."""
        self.note(to)
        await self._move_to(message, to, shown)
        self.edit_in_place()  # a move may have been made while it was on its way

    async def _bring_up_to_date(self, press: Responder | None) -> None:
        if self._posting or self._removed:
            return
        if press:
            await self._take_token(press)
        may_post, self._may_post = self._may_post, False
        try:
            if may_post and await self._should_move():
                if press:
                    await press.defer()
                await self._post_again()
            elif not await self._edit() and may_post and not self._posting:
                await self._post_again()
        except DISCORD_ERRORS as error:
            self._may_post = self._may_post or may_post  # for the next try
            if is_final(error):
                if self._token and not self.refusal:
                    self.edit_in_place()  # a token may still edit the message that is there
                self.refusal = code_of(error)
            if code_of(error) == failures.UNKNOWN_CHANNEL:
                await self._subject.channel_deleted()
            raise

    async def _take_token(self, press: Responder) -> None:
        """Edit through this press from now on, unless it was on a copy that has been replaced."""
        self.note(press)
        if press.pressed == self.id:
            self._editor = press
        elif (copy := self._copy_under(press)) and copy.open:
            copy.refresh(press)
        elif press.pressed > self.id:  # it was sent just before a crash, and its id was not stored
            await self._move_to(press.pressed, press, None)
        elif not self._is_member and (press.in_private or not self._token):
            # An earlier copy, but the only one that this person sees or that we can edit.
            self._keep_as_copy(press)
            self.id = 0
            await self._move_to(press.pressed, press, None)
        else:
            self._work.start(press.defer())

    def _note_chat(self) -> None:
        if self._subject.follows_chat and (latest := self._chat.latest) > self.id:
            self._lines.add(latest)

    def _leave_out_of_chat(self, message: int) -> None:
        if message and self._subject.follows_chat:
            self._chat.leave_out(message)

    async def _should_move(self) -> bool:
        """Whether to post it again at the bottom of the chat, rather than edit it."""
        at_a_pause, self._at_a_pause = self._at_a_pause, False
        must_move, self._must_move = self._must_move, False
        if must_move or not self.id:
            return True
        if self.refusal:
            return False
        self._lines = set(filter(self._chat.includes, self._lines))
        buried = len(self._lines) >= _CHATTY_TURNS
        just_pressed = self._editor and not self._editor.answered  # so chat is known already
        if (at_a_pause or buried) and self._is_member and not just_pressed:
            await self._chat.look()  # for the channel's other tables too, before we post over it
            self._note_chat()
        if buried or (at_a_pause and (self._lines or age(self.id) > _OLD_SECONDS)):
            return True
        return age(self.id) > _TOO_OLD_SECONDS and await self._subject.render() != self._shown

    async def _edit(self) -> bool:
        """Bring the message up to date where it is. False if that takes a new message."""
        if not (message := self.id):
            return False
        reply = await self._subject.render()
        if reply == self._shown:
            return True
        edited = await self._edit_by_token(reply) or await self._edit_as_member(reply)
        if message != self.id:  # it was replaced meanwhile
            return True
        if edited:
            await self._now_shows(reply)
        return edited

    async def _edit_by_token(self, reply: Reply) -> bool:
        if not (token := self._token):
            return False
        has_channel = self._is_member and not self.refusal
        try:
            async with self._editing(_TOKEN_PATIENCE_SECONDS if has_channel else EDIT_SECONDS):
                await token.update(reply)
        except DISCORD_ERRORS as error:
            if not has_channel and not is_final(error):
                raise
            if self._editor is token:
                self._editor = None
            self._work.start(token.defer())
            return False
        return True

    async def _edit_as_member(self, reply: Reply) -> bool:
        if not self._is_member:
            return False
        message = self._channel.get_partial_message(self.id)
        try:
            async with self._editing(EDIT_SECONDS):
                await outgoing.deliver(
                    reply,
                    lambda payload: message.edit(**payload.arguments(editing=True)),
                    self._can_attach,
                    language=self.language,
                )
        except discord.HTTPException as error:
            if error.code in _CURED_BY_A_NEW_MESSAGE:
                return False
            if not is_final(error) or not self._can_post_by_token:
                raise
            log.warning("Discord refused an edit in a channel: %s", failures.cause(error))
            self.refusal = code_of(error)
            return False
        self.refusal = None
        return True

    @property
    def _can_post_by_token(self) -> bool:
        return bool(self._latest and age(self._latest.interaction.id) < TOKEN_SECONDS)

    async def _post_again(self) -> None:
        reply = await self._subject.render()
        silent = replace(reply, silent=True)
        if self._is_member and not (self.refusal and self._can_post_by_token):
            try:
                sent = await outgoing.post(self._channel, silent, self.language, self._can_attach)
            except discord.Forbidden:
                if not self._can_post_by_token:
                    raise
            else:
                self.refusal = None
                await self._move_to(sent.id, None, reply)
                return
        if self._latest and self._can_post_by_token:
            await self._latest.defer()
            poster = Responder(self._latest.interaction)  # a second one, for a second message
            await self._move_to(await poster.send(silent), poster, reply)

    async def _move_to(self, message: int, editor: Responder | None, shown: Reply | None) -> None:
        """Follow whichever is newer, this message or the present one, and delete the other."""
        if message < self.id:
            self._work.start(self._delete(message, editor))
            return
        if self.id not in (0, message) and not self._keep_as_copy(editor):
            self._work.start(self._delete(self.id, self._token))
        copy = self._copies.pop(editor.interaction.user.id, None) if editor else None
        if copy and copy.id != message:
            copy.delete()
        self.id, self._editor, self._shown, self._lines = message, editor, None, set()
        self._leave_out_of_chat(message)
        if shown:
            await self._now_shows(shown)
        await self._subject.moved(message, self._can_attach)

    def _keep_as_copy(self, other: Responder | None) -> bool:
        """Keep the present message if Discord made it private for somebody else. True if so."""
        mine = self._editor
        if not (mine and other and mine.in_private):
            return False
        if mine.interaction.user == other.interaction.user:
            return False
        copy = PrivateMessage(self._work, self._subject.render, lambda: None, self.id)
        self._copies[mine.interaction.user.id] = copy
        copy.refresh(mine)
        return True

    def _copy_under(self, press: Responder) -> PrivateMessage | None:
        copy = self._copies.get(press.interaction.user.id)
        return copy if copy and copy.id == press.pressed else None

    async def _now_shows(self, reply: Reply) -> None:
        self._shown = reply
        for copy in self._copies.values():
            copy.refresh()
        await self._subject.drawn(reply)

    async def _delete(self, message: int, token: Responder | None) -> None:
        with suppress(*DISCORD_ERRORS):
            if token and (self.refusal or not self._is_member):
                await token.delete()
            elif self._is_member:
                await self._channel.get_partial_message(message).delete()
