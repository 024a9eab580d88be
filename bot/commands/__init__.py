"""Slash commands and buttons. Each asks the dealer or `cards`, and sends a view."""

from collections.abc import Awaitable, Callable
from typing import Any

from discord.app_commands import Command

from bot.commands import cribbage, deck, guide, moves, play, poker, records

COMMANDS: list[Command[Any, Any, None]] = [
    deck.deal,
    deck.draw,
    deck.deck,
    deck.shuffle,
    poker.evaluate,
    poker.odds,
    cribbage.cribbage,
    cribbage.discard,
    play.play,
    records.leaderboard,
    guide.guide,
]

# By the first part of a button's id; the other parts are the handler's arguments. Buttons stay
# on old messages for good, so a released name keeps its arguments.
BUTTONS: dict[str, Callable[..., Awaitable[None]]] = {
    "deal": deck.deal_one,
    "shuffle": deck.new_deck,
    "peek": deck.peek,
    "show": deck.show,
    "join": play.join,
    "leave": play.leave,
    "computer": play.add_computer,
    "hand": play.next_hand,
    "rebuy": play.rebuy,
    "end": play.end,
    "rematch": play.rematch,
    "cards": moves.my_cards,
    "move": moves.move,
    "pick": moves.pick,
    "hint": moves.hint,
    "raise": moves.offer_raises,
    "amount": moves.ask_amount,
    "typed": moves.raise_typed,
    "history": records.history,
}
