"""Tables: the people around a game. Not public: only their saved form is kept stable."""

from cards.games import GAMES
from cards.games.game import ChipGame
from cards.tables.match import Match
from cards.tables.ring import Ring
from cards.tables.table import Table


def table_for(game: str) -> type[Table]:
    return Ring if issubclass(GAMES[game], ChipGame) else Match
