"""The buttons of a hand in play."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

import discord

from bot.commands.request import Buttons, Request
from bot.views.reply import button_id
from bot.views.text import inert
from cards import CardsError, parse_cards
from cards.english import quoted
from cards.games.game import Move
from cards.games.poker.rules import Act


@asynccontextmanager
async def _catching_up(to: Request, table_id: int) -> AsyncIterator[None]:
    """A refused press may come from a view that is out of date, so redraw that view too."""
    try:
        yield
    except CardsError as error:
        if to.public_message:
            await to.refuse(inert(str(error)))
            await to.app.screens.redraw(table_id)
        else:
            await to.app.screens.show_private(table_id, to)
            await to.refuse(inert(str(error)))


async def _play(to: Request, table_id: int, decision: int, chosen: Move) -> None:
    who = to.person.id
    async with _catching_up(to, table_id):
        change = await to.app.tables.act(
            table_id, lambda table, rng: table.move(who, decision, chosen, rng), to.public_message
        )
        others = tuple(player for player in change.called if player != who)  # the mover is watching
        await to.app.screens.show(replace(change, called=others), to)


async def _on_turn(
    to: Request, table_id: str, decision: str, picked: str = "", hint: bool = False
) -> None:
    async with _catching_up(to, int(table_id)):
        (await to.app.tables.load(int(table_id))).table.check_turn(to.person.id, int(decision))
        await to.app.screens.show_private(int(table_id), to, parse_cards(picked), hint)


async def my_cards(to: Request, table_id: str) -> None:
    await to.app.screens.show_private(int(table_id), to)


async def move(
    to: Request, table_id: str, decision: str, kind: str, amount: str, cards: str
) -> None:
    await _play(to, int(table_id), int(decision), Move(kind, int(amount), parse_cards(cards)))


async def pick(to: Request, table_id: str, decision: str, picked: str, _tapped: str) -> None:
    await _on_turn(to, table_id, decision, picked)


async def hint(to: Request, table_id: str, decision: str) -> None:
    await _on_turn(to, table_id, decision, hint=True)


async def offer_raises(to: Request, table_id: str, decision: str) -> None:
    await _on_turn(to, table_id, decision)


async def ask_amount(to: Request, table_id: str, decision: str, least: str, most: str) -> None:
    # A form must be the first answer, so the database is not asked until it comes back.
    form = discord.ui.Modal(title="Raise", custom_id=button_id("typed", table_id, decision))
    box = discord.ui.TextInput[discord.ui.Modal](
        custom_id="amount", placeholder=least, max_length=20
    )
    form.add_item(
        discord.ui.Label(text=f"Raise to ({int(least):,} to {int(most):,})", component=box)
    )
    await to.ask(form)


async def raise_typed(to: Request, table_id: str, decision: str, typed: str) -> None:
    if not re.fullmatch(r"\d+|\d{1,3}([,\s]\d{3})+", typed.strip()):
        raise CardsError(f"{quoted(typed)} is not a whole number of chips. Type one such as 120.")
    await _play(to, int(table_id), int(decision), Move(Act.RAISE, int(re.sub(r"\D", "", typed))))


BUTTONS: Buttons = {
    "cards": my_cards,
    "move": move,
    "pick": pick,
    "hint": hint,
    "raise": offer_raises,
    "amount": ask_amount,
    "typed": raise_typed,
}
