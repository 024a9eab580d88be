"""Writes a hand played at a table as a hand history."""

from collections.abc import Sequence

import tomli_w

from cards.card import run_together
from cards.games.poker.acts import Act
from cards.games.poker.holdem import Holdem
from cards.games.poker.rules import small_blind

_ACTIONS = {
    Act.FOLD: "p{seat} f",
    Act.CHECK: "p{seat} cc",
    Act.CALL: "p{seat} cc",
    Act.BET: "p{seat} cbr {amount}",
    Act.RAISE: "p{seat} cbr {amount}",
    Act.SHOW: "p{seat} sm {cards}",
    Act.BOARD: "d db {cards}",
}


def section(game: Holdem, names: Sequence[str], number: int) -> str:
    """One finished hand of a .phhs file. Cards that are not in `game` are written as unknown."""
    seats, blind = len(names), game.betting.min_bet
    actions = [
        f"d dh p{seat} {run_together(hand) or '????'}" for seat, hand in enumerate(game.hands, 1)
    ]
    actions += [
        form.format(seat=event.seat + 1, amount=event.amount, cards=run_together(event.cards))
        for event in game.log
        if (form := _ACTIONS.get(Act(event.kind)))
    ]
    fields = {
        "variant": "NT",
        "antes": [0] * seats,
        "blinds_or_straddles": [small_blind(blind), blind] + [0] * (seats - 2),
        "min_bet": blind,
        "starting_stacks": game.starting_stacks,
        "actions": actions,
        "hand": number,
        "players": list(names),
        "finishing_stacks": game.stacks,
    }
    return tomli_w.dumps({str(number): fields})
