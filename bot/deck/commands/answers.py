"""What the deck's commands share: sending a deal, turning somebody away, and shuffling."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.deck.services import DeckServices
from bot.deck.transactions.change import Change
from bot.deck.transactions.decks import held_until
from bot.deck.views import deal as views
from bot.deck.views import joining
from bot.delivery import failures
from bot.delivery.request import Request
from bot.ui.reply import Reply, button_id
from cards.tabletop.errors import OutsiderError, TooFewCardsError
from cards.tabletop.visible import VisibleMat
from cards.words import NOTHING, Message, say

log = logging.getLogger(__name__)
PUT_BACK = say("Discord would not show those cards, so I put them back. Please try again.")
TAKEN = say(
    "Those cards left the deck, but Discord may not have shown them. Face-down cards are in "
    "/hand, and the rest are under the discards."
)


async def send(to: Request[DeckServices], change: Change[Any], reply: Reply) -> int | None:
    """Send a deal, and return its id. On a failure, cards that nobody can have seen go back."""
    try:
        return await to.send(reply)
    except failures.DISCORD_ERRORS as error:
        log.warning("Discord did not take a deal: %s", failures.cause(error))
        unseen = failures.is_final(error) and failures.code_of(error) != failures.ALREADY_ANSWERED
    returned = unseen and await to.services.decks.rewind(change)
    await to.refuse(PUT_BACK if returned else TAKEN)
    to.services.messages.redraw(to, change)
    return None


async def answer(to: Request[DeckServices], change: Change[Any], reply: Reply) -> bool:
    """Send the reply, and bring the channel's other messages up to date."""
    sent = await send(to, change, reply) is not None
    if sent:
        to.services.messages.redraw(to, change)
    return sent


@asynccontextmanager
async def offering_help(to: Request[DeckServices]) -> AsyncIterator[None]:
    """Answer a refusal with the button that mends it: a shuffle, or asking to be dealt in."""
    try:
        yield
    except TooFewCardsError as error:
        await to.send(views.too_few(error.message))
    except OutsiderError:
        await turn_away(to)


async def turn_away(to: Request[DeckServices]) -> None:
    """Tell somebody that a game is using the deck, and what they can do."""
    until = held_until(await to.services.decks.look(to.channel), to.moderates)
    await to.send(joining.shut_out(until), aside=True)


async def gather(
    to: Request[DeckServices],
    deck: str | None,
    copies: int | None,
    understood: Message = NOTHING,
    agreed: int | None = None,
) -> None:
    """Shuffle, or ask first. After a yes, `agreed` is the move at which the person was asked.

    If the deck has just come from a file, the reply adds what was `understood` of it.
    """
    me = to.person
    try:
        change = await to.services.decks.shuffle(to.channel, me, deck, copies, agreed, to.moderates)
    except OutsiderError:
        if understood and deck:
            await to.send(Reply(views.saved_for_later(deck, understood), private=True))
        await turn_away(to)
        return
    if pack := change.result:
        name = pack.name if deck else ""
        yes = button_id("gather", change.mat.moves, copies or "", name)
        news = understood and views.saved_for_later(name, understood)
        question = views.ask_to_shuffle(VisibleMat.of(change.mat), news)
        await to.send(question.reply(to.tapped, yes, "keep-cards"))
        return
    to.services.messages.redraw(to, change)
    if agreed is not None:
        await to.update(Reply(say("Every card is back in the deck."), private=True))
    await to.send(views.shuffled(me.name, change.mat.pack, understood))
