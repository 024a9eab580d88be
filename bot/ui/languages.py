"""The languages that the bot speaks: English, and one for each catalogue in `bot/locales`."""

import io
from collections.abc import Sequence
from datetime import date
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations
from pathlib import Path
from typing import Literal

from babel import Locale, dates, lists, numbers

from cards.words import ENGLISH, Language

CATALOGUES = Path(__file__).parents[1] / "locales"


# Babel is slow beside the rest of a message, and the same few numbers come again and again.
@lru_cache(maxsize=4096)
def _number(locale: str, value: float, places: int, signed: bool) -> str:
    digits = f"#,##0.{'0' * places}".rstrip(".")
    pattern = f"+{digits};-{digits}" if signed else digits
    return numbers.format_decimal(value, pattern, locale)


class Translated(Language):
    """A language whose sentences come from a gettext catalogue, and its formats from Babel."""

    def __init__(self, name: str, compiled: bytes) -> None:
        super().__init__()
        self._name = name
        self._gettext = GNUTranslations(io.BytesIO(compiled))

    @cached_property
    def _locale(self) -> Locale:
        return Locale.parse(self._name)

    def translate(self, text: str, context: str | None = None) -> str:
        return self._gettext.pgettext(context, text) if context else self._gettext.gettext(text)

    def translate_n(self, one: str, many: str, n: int) -> str:
        return self._gettext.ngettext(one, many, n)

    def number(self, value: float, places: int = 0, signed: bool = False) -> str:
        return _number(self._name, value, places, signed)

    def listed(self, items: Sequence[str], conjunction: Literal["and", "or"]) -> str:
        return lists.format_list(items, "or" if conjunction == "or" else "standard", self._locale)

    def ordinal_form(self, n: int) -> str:
        return self._locale.ordinal_form(n)

    def day(self, day: date) -> str:
        return dates.format_date(day, locale=self._locale)


@cache
def translations() -> dict[str, Language]:
    """The languages other than English, by their catalogues' names, such as "es" or "pt_BR"."""
    # The compiled files, which are kept in git: parsing the .po files would slow every start.
    return {path.stem: Translated(path.stem, path.read_bytes()) for path in CATALOGUES.glob("*.mo")}


def language_names() -> dict[str, str]:
    """Each language's name for itself, such as "Español". Empty if there is only English."""
    names = ["en", *sorted(translations())] if translations() else []
    return {name: (Locale.parse(name).language_name or name).capitalize() for name in names}


def language_of(locale: str) -> Language:
    """The language for a locale of Discord's, such as "es-419". With no catalogue it is English."""
    known = translations()
    return known.get(locale.replace("-", "_")) or known.get(locale.partition("-")[0], ENGLISH)
