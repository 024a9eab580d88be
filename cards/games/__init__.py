"""The games that tables play. Not public: only their saved form is kept stable."""

from cards.games.cribbage.rules import Crib
from cards.games.game import Game
from cards.games.poker.draw import Draw
from cards.games.poker.holdem import Holdem

GAMES: dict[str, type[Game]] = {game.name: game for game in (Holdem, Draw, Crib)}
