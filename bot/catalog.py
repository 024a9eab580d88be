"""The one list of games: each choice of /play, with its rules, its formats and its view."""

from dataclasses import dataclass

from bot.views.tables.blackjack import BlackjackView
from bot.views.tables.cribbage import CribbageView
from bot.views.tables.game_view import GameView
from bot.views.tables.poker import DrawView, HoldemView
from cards.games.blackjack.rules import Blackjack
from cards.games.cribbage.rules import Crib
from cards.games.game import Game
from cards.games.poker.draw import Draw
from cards.games.poker.holdem import Holdem
from cards.tables.formats.cash import Cash
from cards.tables.formats.format import Format
from cards.tables.formats.house import House
from cards.tables.formats.match import Match
from cards.tables.formats.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Entry:
    rules: type[Game]
    formats: tuple[type[Format], ...]  # the first is the default
    view: type[GameView]


_ENTRIES = (
    Entry(Holdem, (Cash, Tournament), HoldemView),
    Entry(Draw, (Cash, Tournament), DrawView),
    Entry(Crib, (Match,), CribbageView),
    Entry(Blackjack, (House,), BlackjackView),
)

CATALOG = {entry.rules.name: entry for entry in _ENTRIES}
FORMATS = {terms.name: terms for entry in _ENTRIES for terms in entry.formats}
