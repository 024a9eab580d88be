"""The messages of each channel's deck: its mat, its rounds, and each person's hand."""

import time
from collections import OrderedDict
from typing import Any

import discord

from bot.deck.transactions.change import Change
from bot.deck.transactions.decks import Decks
from bot.deck.views import hand, mat, rounds
from bot.delivery.private import PrivateViews
from bot.delivery.public import PublicMessage, Subject
from bot.delivery.responder import Responder
from bot.delivery.work import BackgroundWork
from bot.store.channel import Channel
from bot.store.decks.mats import StoredMat
from bot.ui.reply import Reply
from cards import CardsError
from cards.tabletop.mat import Mat
from cards.tabletop.visible import VisibleMat

_KEPT_SECONDS = 20 * 60  # by then Discord lets us edit none of an idle channel's replies
_KEPT_ROUNDS = 10  # for each channel; an older round's message is found again by a press on it
_BREAK_SECONDS = 30 * 60  # after this long a mat has probably scrolled away


class _Round(Subject):
    follows_chat = False

    def __init__(self, decks: Decks, channel: Channel, key: int) -> None:
        self._decks, self._channel, self._key = decks, channel, key

    async def render(self) -> Reply:
        try:
            round_ = await self._decks.round(self._channel, self._key)
            mat = (await self._decks.look(self._channel)).mat
            return rounds.public(round_, self._key, face_up=round_.face_up(mat))
        except CardsError as error:  # it was erased in the meantime
            return Reply(error.message)


class ChannelMessages(Subject):
    """One channel's messages that are being kept current."""

    def __init__(
        self,
        client: discord.Client,
        work: BackgroundWork,
        decks: Decks,
        channel: Channel,
        stored: StoredMat,
    ) -> None:
        self._client, self._work, self._decks, self._channel = client, work, decks, channel
        self.used = time.monotonic()
        self.mat = PublicMessage(
            client, work, self, channel.id, stored.message or 0, can_attach=True
        )
        self._after_break = bool(stored.message) and time.time() - stored.touched > _BREAK_SECONDS
        self.hands = PrivateViews(work, self._render_hand, lambda: hand.STALE)
        self._rounds: dict[int, PublicMessage] = {}
        self.asked_at: dict[int, int] = {}  # the move at which each person asked to be dealt in

    def show_move(self, to: Responder) -> None:
        """Show a move that only the mat reports, posting the mat if it is missing or buried."""
        self.mat.note(to)
        if self._after_break:
            self._after_break = False
            self.mat.repost_after_any_chat()
        self.mat.refresh()
        self.refresh_hands()

    async def show_hand(self, to: Responder, opened: hand.OpenPage, in_place: bool = True) -> None:
        """Answer with the person's hand, `in_place` of a private message that they pressed."""
        on_mat = self.mat.was_pressed(to)
        if on_mat:
            await self.mat.borrow_token(to)
        self.hands.show(to, opened, in_place and not on_mat)

    async def follow_mat(self, to: Responder, message: int, shown: Mat) -> None:
        """Keep the mat that `to` has just sent current, and delete any earlier one."""
        self.refresh_hands()
        await self.mat.follow(to, message, mat.public(VisibleMat.of(shown)))

    def round(self, key: int) -> PublicMessage:
        """The message of a face-down round or draw."""
        if key not in self._rounds:
            if len(self._rounds) == _KEPT_ROUNDS:
                del self._rounds[next(iter(self._rounds))]
            subject = _Round(self._decks, self._channel, key)
            self._rounds[key] = PublicMessage(
                self._client, self._work, subject, self._channel.id, 0, can_attach=True
            )
        return self._rounds[key]

    def refresh_rounds(self, to: Responder, change: Change[Any]) -> None:
        """Edit the message of any round in which `change` has altered the face-up cards."""
        for seat in change.mat.layout.seats:
            before = change.before.mat.layout.seat_of(seat.player.id)
            if before and before.face_up != seat.face_up and seat.round in self._rounds:
                self._rounds[seat.round].note(to)
                self._rounds[seat.round].edit_in_place()

    def refresh_hands(self) -> None:
        self.hands.refresh(lambda _, opened: hand.OpenPage(opened.page))  # without any old note

    async def _render_hand(self, who: int, opened: hand.OpenPage) -> Reply:
        return hand.private(VisibleMat.of((await self._decks.look(self._channel)).mat, who), opened)

    # As the `Subject` of the mat's message

    async def render(self) -> Reply:
        return mat.public(VisibleMat.of((await self._decks.look(self._channel)).mat))

    async def moved(self, message: int, can_attach: bool) -> None:
        self._after_break = False
        self.hands.move_down()
        await self._decks.set_message(self._channel, message)


class DeckMessages:
    """The messages of every channel whose deck has been used lately."""

    def __init__(self, client: discord.Client, work: BackgroundWork, decks: Decks) -> None:
        self._client, self._work, self._decks = client, work, decks
        self._channels: OrderedDict[int, ChannelMessages] = OrderedDict()  # longest unused first

    async def of(self, channel: Channel) -> ChannelMessages:
        """A channel's messages. This may read the store, so after a commit use `after`."""
        return self._find(channel) or self._open(channel, await self._decks.look(channel))

    def after(self, change: Change[Any]) -> ChannelMessages:
        """The messages of the channel in which `change` was made."""
        return self._open(change.channel, change.before)

    def redraw(self, to: Responder, change: Change[Any]) -> None:
        """Edit any mat and open hands, after a change that has an answer of its own."""
        if change.before.message or change.channel.id in self._channels:
            messages = self.after(change)
            messages.mat.note(to)
            messages.mat.edit_in_place()
            messages.refresh_hands()

    def _find(self, channel: Channel) -> ChannelMessages | None:
        now, channels = time.monotonic(), self._channels
        while channels and now - next(iter(channels.values())).used > _KEPT_SECONDS:
            channels.popitem(last=False)
        if messages := channels.get(channel.id):
            channels.move_to_end(channel.id)
            messages.used = now
        return messages

    def _open(self, channel: Channel, stored: StoredMat) -> ChannelMessages:
        if not self._find(channel):
            self._channels[channel.id] = ChannelMessages(
                self._client, self._work, self._decks, channel, stored
            )
        return self._channels[channel.id]
