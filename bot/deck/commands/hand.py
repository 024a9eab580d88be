"""/hand, and the buttons of a player's private view.

A button carries a number by which an old or double tap is known. `seen` is the version of the mat
at which its move was offered, and `since` the move at which its hand was dealt.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from discord import app_commands

from bot.deck.messages import ChannelMessages
from bot.deck.services import DeckServices
from bot.deck.views.hand import OpenPage, Page, which_hand
from bot.delivery import people
from bot.delivery.ids import Number, check_number
from bot.delivery.request import Buttons, Commands, Interaction, Request, responding
from bot.games.scene import Panel
from bot.store.decks.errors import DamagedDeckError
from bot.ui.advice import with_advice
from bot.ui.limits import MENU_CHOICES
from cards import CardsError
from cards.person import Person
from cards.tabletop.errors import NothingPickedError, RepeatedError
from cards.tabletop.mat import Verb
from cards.tabletop.packs import Pile
from cards.words import say


@app_commands.command(description="Open your hand in private, to play, pass and draw cards")
async def hand(interaction: Interaction) -> None:
    async with responding(interaction, DeckServices) as to:
        if not (table := await to.services.tables.played_by(to.channel, to.person.id)):
            await open_hand(to)
            return
        seat = (await to.services.decks.look(to.channel)).mat.layout.seat_of(to.person.id)
        if seat and seat.hand:
            await to.send(which_hand(table.stored.id, len(seat.hand)))
        else:
            table.show_private(to, Panel())


async def open_hand(to: Request[DeckServices]) -> None:
    """Show the person's hand from the channel's deck."""
    async with _refusing_in_view(to) as messages:
        await messages.show_hand(to, OpenPage())


@asynccontextmanager
async def _refusing_in_view(to: Request[DeckServices]) -> AsyncIterator[ChannelMessages]:
    """Gives the channel's messages, and shows a refusal inside the hand's own message.

    A message of its own would push the hand off a phone's screen.
    """
    messages = await to.services.messages.of(to.channel)
    try:
        yield messages
    except RepeatedError:
        await messages.show_hand(to, OpenPage())
    except NothingPickedError as error:
        await messages.show_hand(to, OpenPage(Page.PICK, error.message))
    except DamagedDeckError:
        raise  # there is no hand to show
    except CardsError as error:
        await messages.show_hand(to, OpenPage(note=with_advice(error)))


async def _move(
    to: Request[DeckServices],
    verb: Verb,
    seen: str,
    cards: Pile = (),
    recipient: Person | None = None,
) -> None:
    async with _refusing_in_view(to) as messages:
        change = await to.services.decks.move(
            to.channel, to.person, verb, int(seen), cards, recipient
        )
        await messages.show_hand(to, OpenPage())
        messages.show_move(to)
        messages.refresh_rounds(to, change)


async def _show(to: Request[DeckServices], seen: str, whole_hand: bool) -> None:
    async with _refusing_in_view(to) as messages:
        change = await to.services.decks.show(to.channel, to.person, int(seen), whole_hand)
        await messages.show_hand(to, OpenPage())
        if change.result is None:
            messages.show_move(to)
            messages.refresh_rounds(to, change)
        else:
            message = messages.round(change.result)
            message.note(to)
            message.refresh()
            to.services.messages.redraw(to, change)


async def _pick(
    to: Request[DeckServices], page: Page, since: str, add: Pile = (), drop: slice | Pile = ()
) -> None:
    async with _refusing_in_view(to) as messages:
        await to.services.decks.pick(to.channel, to.person.id, int(since), add, drop)
        await messages.show_hand(to, OpenPage(page))


async def _recipient(to: Request[DeckServices], who: int) -> Person:
    if people.resolved(to, who).get("bot"):
        raise CardsError(say("A bot cannot hold cards. Pass them to a person."))
    if seat := (await to.services.decks.look(to.channel)).mat.layout.seat_of(who):
        return seat.player
    return (await people.named(to, [who]))[0]


async def move(
    to: Request[DeckServices], name: Annotated[str, Verb], seen: Number, target: Number = ""
) -> None:
    """A move with the picked cards, if it needs any. `target` is whom to pass them to."""
    if Verb(name) is Verb.SHOW:
        await _show(to, seen, whole_hand=False)
    else:
        recipient = await _recipient(to, int(target)) if target else None
        await _move(to, Verb(name), seen, recipient=recipient)


async def show_all(to: Request[DeckServices], since: Number) -> None:
    """Show a whole hand to the round that is waiting for it."""
    await _show(to, since, whole_hand=True)


async def play_one(to: Request[DeckServices], seen: Number, _menu: str, card: Number) -> None:
    """Play a card chosen from a large hand's menu."""
    await _move(to, Verb.PLAY, seen, (int(card),))


async def take(to: Request[DeckServices], seen: Number, _menu: str, *cards: Number) -> None:
    """Take the cards chosen from the table."""
    await _move(to, Verb.TAKE_TABLE, seen, tuple(map(int, cards)))


async def pick(to: Request[DeckServices], card: Number, since: Number) -> None:
    """Add a card to those picked."""
    await _pick(to, Page.CARDS, since, add=(int(card),))


async def drop(to: Request[DeckServices], card: Number, since: Number) -> None:
    """Put a picked card back among the rest."""
    await _pick(to, Page.CARDS, since, drop=(int(card),))


def _check_menu(menu: str) -> None:
    position, since = menu.split(".")
    check_number(position)
    check_number(since)


async def pick_in_menu(
    to: Request[DeckServices], menu: Annotated[str, _check_menu], *cards: Number
) -> None:
    """Replace the picks among one menu's cards. `menu` is its position, a dot, and `since`."""
    position, _, since = menu.partition(".")
    start = int(position) * MENU_CHOICES
    await _pick(to, Page.PICK, since, tuple(map(int, cards)), slice(start, start + MENU_CHOICES))


async def turn_to(to: Request[DeckServices], page: Annotated[str, Page]) -> None:
    """Show the choices that a move needs."""
    await (await to.services.messages.of(to.channel)).show_hand(to, OpenPage(Page(page)))


COMMANDS: Commands = [hand]
BUTTONS: Buttons = {
    "held": open_hand,
    "held-move": move,
    "held-all": show_all,
    "held-one": play_one,
    "held-table": take,
    "held-pick": pick,
    "held-drop": drop,
    "held-menu": pick_in_menu,
    "held-page": turn_to,
}
