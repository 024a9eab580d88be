"""Each player against the house: one is enough, and the next bets open as the last are paid."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.errors import CardsError
from cards.games.game import Game, HouseGame
from cards.tables.formats.cash import Cash
from cards.tables.formats.format import Options
from cards.tables.outcome import Unranked
from cards.tables.state import TableState
from cards.tables.values import Deal, Player, Result
from cards.words import say


def _game(deal: Deal) -> HouseGame:
    assert isinstance(deal.game, HouseGame)
    return deal.game


@dataclass(frozen=True, kw_only=True)
class House(Cash):
    """People come, go and rebuy as in a cash game. `blind` is the least bet, which is even."""

    name: str = "house"

    @classmethod
    def of(cls, rules: type[Game], options: Options) -> Self:
        terms = super().of(rules, options)
        least = terms.blind
        if options.blind and least % HouseGame.bet_unit:
            raise CardsError(
                say(
                    "Bets are even numbers. Make the least {lower} or {higher}.",
                    lower=least - 1,
                    higher=least + 1,
                )
            )
        return replace(terms, blind=least - least % HouseGame.bet_unit)

    def may_rebuy(self, player: Player) -> bool:
        return player.purse.chips < self.blind

    def pause(self, table: TableState) -> float:
        """No pause is needed: the last result stays in view while the bets are made."""
        return 0

    def next_deal(self, table: TableState, rng: Random) -> tuple[tuple[int, ...], Game]:
        assert issubclass(table.rules, HouseGame)
        empty = Deal(0, (), table.rules.start([], self.blind, rng))
        deal = self.with_latecomers(table, empty)
        return deal.lineup, deal.game

    def with_latecomers(self, table: TableState, deal: Deal) -> Deal:
        last = table.last_finished
        usual = dict(zip(last.lineup, _game(last).usual_bets, strict=True)) if last else {}
        for index, player in enumerate(table.players):
            room = len(deal.lineup) < table.rules.sizes[-1]
            if room and index not in deal.lineup and self.dealt_in(player) and not player.removed:
                game = _game(deal).with_seat(player.purse.chips, usual.get(index, self.blind))
                deal = replace(deal, lineup=(*deal.lineup, index), game=game)
        return deal

    def unranked(self, table: TableState) -> Unranked | None:
        """Nobody expects chips that were won from the house on a leaderboard."""
        return None

    def owes_a_result(self, table: TableState) -> bool:
        return False

    def deal_results(self, table: TableState) -> list[Result]:
        return []
