"""The games that tables play. Not public: only their saved form is kept stable."""

from cards.games.crib import Crib
from cards.games.draw import Draw
from cards.games.game import Game
from cards.games.holdem import Holdem

GAMES: dict[str, type[Game]] = {game.name: game for game in (Holdem, Draw, Crib)}
