"""Finds a game from whatever somebody types for it, in their language or in English."""

from discord import app_commands

from bot.delivery.request import Interaction
from bot.games.index import LISTINGS
from bot.ui.languages import language_of
from bot.ui.limits import MENU_CHOICES
from cards import CardsError
from cards.words import ENGLISH, Language, quoted, say


def games_called(typed: str, language: Language) -> list[str]:
    """The games that have this in one of their names, with any exact match first."""
    wanted, whole, part = _folded(typed), list[str](), list[str]()
    for game, listing in LISTINGS.items():
        titles = (
            each.plain(title)
            for each in (language, ENGLISH)
            for title in (listing.title, listing.short_title)
        )
        names = [_folded(name) for name in (game, *titles, *listing.aliases)]
        if wanted == game:
            whole.insert(0, game)
        elif wanted in names:
            whole.append(game)
        elif any(wanted in name for name in names):
            part.append(game)
    return whole + part


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    language = language_of(interaction.locale.value)
    found = games_called(typed, language)[:MENU_CHOICES]
    return [app_commands.Choice(name=language.plain(LISTINGS[g].title), value=g) for g in found]


def game_called(typed: str, language: Language) -> str:
    if not _folded(typed) or not (found := games_called(typed, language)):
        raise CardsError(
            say("I know no game called {name}. /play by itself lists them.", name=quoted(typed))
        )
    return found[0]
