"""Time zones, found by the names of their cities."""

import unicodedata
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cards import CardsError
from cards.words import quoted, say

# As many as a menu holds beside the server's own, from west to east.
COMMON = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Mexico_City"),
    *("America/Chicago", "America/Bogota", "America/New_York", "America/Santiago"),
    *("America/Sao_Paulo", "UTC", "Europe/London", "Europe/Berlin", "Africa/Johannesburg"),
    *("Europe/Athens", "Europe/Istanbul", "Asia/Dubai", "Asia/Karachi", "Asia/Kolkata"),
    *("Asia/Jakarta", "Asia/Singapore", "Asia/Tokyo", "Australia/Brisbane", "Australia/Sydney"),
    "Pacific/Auckland",
)
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def city(key: str) -> str:
    """Such as "New York" for "America/New_York"."""
    return key.rpartition("/")[2].replace("_", " ")


def _simplified(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


@cache
def _keys() -> dict[str, str]:
    """Each city's zone, with its simplified form. Not Etc/GMT+1, which is an hour behind GMT."""
    keys = sorted(key for key in available_timezones() if key.partition("/")[0] in _REGIONS)
    return {key: _simplified(key) for key in (*COMMON, *keys)}


def matching(typed: str) -> list[str]:
    """The keys that contain this, whatever its case and accents. The common ones are first."""
    wanted = _simplified(typed)
    return [key for key, simple in _keys().items() if wanted in simple]


def find(typed: str) -> ZoneInfo:
    """The zone that has this key, or is named after this city."""
    wanted = _simplified(typed)
    for key in matching(typed):
        if wanted in (_keys()[key], _simplified(city(key))):
            return ZoneInfo(key)
    raise CardsError(
        say(
            "I know no time zone called {name}. Type a large city near you, in English, "
            "and pick from the list.",
            name=quoted(typed),
        )
    )
