"""The buttons of a deal in play: moves, picks, Hint and Undo."""

from dataclasses import replace
from typing import Any

from bot.delivery import typed
from bot.delivery.ids import Flag, Number
from bot.delivery.request import Buttons, Request
from bot.delivery.typed import LONGEST_AMOUNT
from bot.games import index
from bot.games.scene import Panel, move_arguments
from bot.tables.commands.pressing import Press, pressing, worked_out
from bot.tables.services import TableServices
from bot.tables.views import learning
from bot.ui.hand import with_pick, without_pick
from bot.ui.reply import Form, button_id
from cards import CardsError, parse_cards
from cards.games.game import Move
from cards.games.poker.acts import Act
from cards.pieces import by_codes
from cards.tables import calls, shortcuts
from cards.words import just, say, say_as


async def _make(
    press: Press, table_id: str, decision: str, chosen: Move[Any], sure: str = ""
) -> None:
    """Make a move, or ask about it first if it looks like a slip."""
    table = press.table.move(press.who, int(decision), chosen, press.rng)
    if not sure and (question := press.view.question(chosen)):
        press.ask(question, button_id("move", table_id, decision, *move_arguments(chosen)), Panel())
        return
    await press.commit(table)
    press.redraw()


async def move(
    to: Request[TableServices],
    table_id: Number,
    decision: Number,
    kind: str,
    amount: Number,
    cards: str,
    sure: str = "",
) -> None:
    """A button made by `Scene.move`, such as Call. Its id has every one of these arguments."""
    async with pressing(to, table_id) as press:
        await _make(press, table_id, decision, Move(kind, int(amount), by_codes(cards)), sure)


async def choose(
    to: Request[TableServices], table_id: Number, decision: Number, kind: str, amount: Number
) -> None:
    """A move whose amount is chosen from a menu."""
    await move(to, table_id, decision, kind, amount, "")


async def move_picked(
    to: Request[TableServices], table_id: Number, decision: Number, kind: str
) -> None:
    """A move with the cards that are picked now, even if the message does not show them yet."""
    async with pressing(to, table_id) as press:
        picked = press.table.member(press.who).turn.picked
        await _make(press, table_id, decision, Move(kind, cards=picked))


async def call(
    to: Request[TableServices], table_id: Number, deal: Number, kind: str, play: Number
) -> None:
    """A call out of turn, such as Cheat! or Catch. Poker's Call is a `move`."""
    async with pressing(to, table_id) as press:
        await press.commit(
            calls.call(press.table, press.who, int(deal), Move(kind, int(play)), press.rng)
        )
        press.redraw()


async def let_stand(
    to: Request[TableServices], table_id: Number, deal: Number, play: Number
) -> None:
    async with pressing(to, table_id) as press:
        await press.commit(calls.let_stand(press.table, press.who, int(deal), int(play), press.rng))
        press.redraw()


async def move_early(
    to: Request[TableServices], table_id: Number, decision: Number, wanted: Flag
) -> None:
    async with pressing(to, table_id) as press:
        await press.commit(
            shortcuts.move_early(press.table, press.who, int(decision), wanted == "1")
        )
        press.redraw()


async def pick(
    to: Request[TableServices], table_id: Number, decision: Number, codes: str, wanted: Flag
) -> None:
    """Pick cards, or put them back."""
    async with pressing(to, table_id) as press:
        press.table.check_turn(press.who, int(decision))
        view = press.view
        picked = view.scene.picked
        for card in parse_cards(codes):
            if wanted == "1" and card in view.pickable:
                picked = with_pick(picked, card, view.most_picked)
            else:
                picked = without_pick(picked, card)
        await press.commit(press.table.pick(press.who, int(decision), picked))
        press.show(Panel(hint=press.panel.hint))


async def offer_raises(to: Request[TableServices], table_id: Number, decision: Number) -> None:
    async with pressing(to, table_id) as press:
        press.table.check_turn(press.who, int(decision))
        press.show(Panel())


async def ask_amount(
    to: Request[TableServices],
    table_id: Number,
    decision: Number,
    least: Number,
    most: Number,
    kind: str,
) -> None:
    """The form for a raise, or for a bet against the house."""
    # A form must be the first answer, so the database is not asked until it comes back.
    low, high = int(least), int(most)
    title, label = say("Bet or raise"), say("Total: {least} to {most}", least=low, most=high)
    if kind == Act.BET:
        title, label = (
            say_as("a form's title", "Bet"),
            say("An even number: {least} to {most}", least=low, most=high),
        )
    target = button_id("typed", table_id, decision, kind)
    await to.ask(Form(title, target, label, just(least), LONGEST_AMOUNT))


async def amount_typed(
    to: Request[TableServices], table_id: Number, decision: Number, kind: str, text: str
) -> None:
    async with pressing(to, table_id) as press:
        await _make(press, table_id, decision, Move(kind, typed.amount(text)))


async def hint(to: Request[TableServices], table_id: Number, decision: Number) -> None:
    view = None
    async with pressing(to, table_id) as press:
        press.table.check_turn(press.who, int(decision))
        if not press.table.format.has_hints:
            raise CardsError(say("This game has no hints."))
        if not learning.may_hint(press.view.scene):
            raise CardsError(say("Hints are for games against computers."))
        view = press.view
    if not view:
        return
    try:
        advice = await worked_out(
            to, index.teacher(view.scene).hint, f"{table_id} decision {decision}"
        )
    except CardsError as busy:
        async with pressing(to, table_id) as press:
            press.show(replace(press.panel, refusal=busy.message))
        return
    async with pressing(to, table_id) as press:
        press.table.check_turn(press.who, int(decision))  # the turn may have passed meanwhile
        # A card that needs a suit named is left for them to tap: if picked, a tap would undo that.
        pickable = () if advice.move.amount else view.pickable
        table = shortcuts.helped(press.table, press.who)
        if pickable and set(advice.move.cards) <= set(pickable):
            table = table.pick(press.who, int(decision), advice.move.cards)
        await press.commit(table)
        press.show(Panel(hint=advice))


async def undo(
    to: Request[TableServices], table_id: Number, deal: Number, moved_at: Number
) -> None:
    async with pressing(to, table_id) as press:
        await press.commit(shortcuts.undo(press.table, press.who, int(deal), int(moved_at)))
        press.show(Panel())


BUTTONS: Buttons = {
    "move": move,
    "choose": choose,
    "picked": move_picked,
    "call": call,
    "stand": let_stand,
    "early": move_early,
    "pick": pick,
    "raise": offer_raises,
    "amount": ask_amount,
    "typed": amount_typed,
    "hint": hint,
    "undo": undo,
}
