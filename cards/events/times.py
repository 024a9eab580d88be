"""Reads a start time as people type it, in English, Spanish, Portuguese, German or French.

`dateparser` reads days and delays. The time of day is taken out first, because it would drop that
of "morgen um 20 Uhr" without a word, and read "amanhã às 20h" as twenty hours on.
"""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from cards.errors import CardsError
from cards.tables.clock import DAY
from cards.words import quoted, say

MOST_DAYS_AHEAD = 60
LONGEST = 60  # characters
_LANGUAGES = ["en", "es", "pt", "de", "fr"]


def _words(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


# These are matched in lower case, without accents.
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_DELAY = re.compile("^(?:in|en|dentro de|em|daqui a|dans) ")
_CLOCK = re.compile(
    r"(?<![\w/.:-])(?P<at>(?:at|a las?|as?|um) )?(?P<hour>\d{1,2})"
    r"(?:(?:[:h]| h |\.(?=\d\d ?(?:uhr|[ap]m)))(?P<minute>\d\d))?"
    r" ?(?P<unit>[ap]\.?m\.?|h|hs|uhr|heures?|horas?|o'clock)?(?![\w/:-]|\.\d)"
)
_MORNING = _words(
    r"a\.?m(?= ?$)|(?:in the )?morning|(?:de|por) la manana|da manha|morgens|du matin"
)
_EVENING = _words(
    "tonight|(?:in the )?(?:evening|afternoon)|(?:at )?night|(?:(?:de|por) la |da |a )?"
    "(?:tarde|noche|noite)|abends?|nachmittags?|(?:du )?soir"
)
_NIGHT = _words("tonight|night|evening|noche|noite|abends?|soir")
_NIGHT_ENDS = 4  # an hour before this one, said with "night", is after midnight
_NEXT = _words("next|proxim[oa]|que v[ie]+[nm]e?|nachsten?|prochain")
_FILLER = _words("on|this|the|el|est[ae]|n[ao]|nesta|am|diesen|kommenden|ce|le")
_SAID_OTHERWISE = {
    _words("half an hour|media hora|meia hora|einer halben stunde|une demi-heure"): "30 min",
    _words("noon|midday|(?:al )?mediodia|(?:ao )?meio-dia|mittags?|midi"): "12:00",
    _words("pasado manana|depois de amanha|apres-demain"): "2 days",
}


def readings(typed: str, now: float, zone: tzinfo) -> list[float]:
    """Every moment that the text may mean, earliest first. More than one is a doubt to ask about.

    Raises CardsError if it means none that an event can start at.
    """
    text = unicodedata.normalize("NFKD", typed.casefold()).encode("ascii", "ignore").decode()
    text = " ".join(text.replace(",", " ").split())
    for words, plainer in _SAID_OTHERWISE.items():
        text = words.sub(plainer, text)
    if not (moments := _moments(text, now, zone)):
        raise CardsError(
            say(
                # Translators: the examples must be times that /event can read.
                "I cannot read {text} as a time. Give a day and a time of day, such as "
                '"Friday 20:00", or a wait, such as "in 30 minutes".',
                text=quoted(typed),
            )
        )
    return possible(moments, now)


def possible(moments: list[float], now: float) -> list[float]:
    """Those at which an event can start. Raises CardsError if there are none."""
    if not (ahead := sorted({moment for moment in moments if moment > now})):
        raise CardsError(say("That time has passed. Give a later one."))
    if not (near := [moment for moment in ahead if moment <= now + MOST_DAYS_AHEAD * DAY]):
        raise CardsError(say("Give a time in the next {days} days.", days=MOST_DAYS_AHEAD))
    return near


def _moments(text: str, now: float, zone: tzinfo) -> list[float]:
    if stamp := _STAMP.fullmatch(text):
        return [float(stamp[1])]
    text, is_delay = _DELAY.subn("", text)
    # In "in 2h" and "dans 1h30", what looks like a time of day is a wait.
    clocks = [
        found
        for found in _CLOCK.finditer(text)
        if (found["at"] or found["minute"] or found["unit"]) and (found.start() or not is_delay)
    ]
    if not clocks:
        return _after_delay(re.sub(r"(\d)h(\d\d)$", r"\1h \2m", text), now)
    rest = f"{text[: clocks[-1].start()]} {text[clocks[-1].end() :]}"
    times = _times_of_day(clocks[-1], rest)
    # "Friday night at 1" is on Saturday, and until the night ends it is still Friday's.
    late = any(each.hour < _NIGHT_ENDS for each in times) and bool(_NIGHT.search(rest))
    today = (datetime.fromtimestamp(now, zone) - late * timedelta(hours=_NIGHT_ENDS)).date()
    days, step = _days(_EVENING.sub("", _MORNING.sub("", rest)), today)
    moments = []
    for day in days:
        for of_day in times:
            moment = datetime.combine(day + late * timedelta(days=1), of_day, zone)
            if moment.timestamp() <= now:
                moment += step
            # When the clocks change, a time comes twice or not at all. Either is a doubt.
            moments += [moment.replace(fold=fold).timestamp() for fold in (0, 1)]
    return moments


def _times_of_day(clock: re.Match[str], rest: str) -> list[time]:
    hour, minute, unit = int(clock["hour"]), int(clock["minute"] or 0), clock["unit"] or ""
    if hour > 23 or minute > 59:
        return []
    if (clock["at"], unit) == ("um ", "am"):  # German for "on" or "in the", as in "um 8 am Abend"
        unit = ""
    hours = [hour]
    if 1 <= hour <= 12:
        after_midnight = hour % 12 < _NIGHT_ENDS and _NIGHT.search(rest)
        if unit.startswith("a") or _MORNING.search(rest) or after_midnight:
            hours = [hour % 12]
        elif unit.startswith("p") or _EVENING.search(rest):
            hours = [hour % 12 + 12]
        elif hour < 12 and not clock["hour"].startswith("0"):
            hours = [hour, hour + 12]
    return [time(each, minute) for each in hours]


def _days(text: str, today: date) -> tuple[list[date], timedelta]:
    """The days that the text may mean, and how much later it means if the time has passed."""
    text, is_next = _NEXT.subn("", text)
    text, week = " ".join(_FILLER.sub("", text).split()), timedelta(weeks=1)
    if not text:
        return [] if is_next else [today], timedelta(days=1)
    noon = datetime.combine(today, time(12))
    if relative := _parsed(text, noon, "relative-time", "day"):
        return [relative.date()], timedelta()
    # From yesterday, since a weekday would otherwise never be today.
    orders = ["YMD"] if re.match(r"\d{4}", text) else ["DMY", "MDY"]
    found = (_parsed(text, noon - timedelta(days=1), "absolute-time", "day", o) for o in orders)
    days = sorted({each.date() for each in found if each})
    if re.search(r"\d", text):
        return days, timedelta()
    if is_next:  # to some people "next Friday" is the first to come, and to others the one after
        return [each for day in days for each in (day, day + week) if each != today], week
    return days, week


def _after_delay(text: str, now: float) -> list[float]:
    base = datetime.fromtimestamp(now, UTC).replace(tzinfo=None)
    later = _parsed(text, base, "relative-time", "time")
    return [now + (later - base).total_seconds()] if later else []


def _parsed(
    text: str, base: datetime, parser: str, period: str, order: str = "DMY"
) -> datetime | None:
    """None unless the text is as exact as `period`, and names no time zone of its own."""
    from dateparser.date import DateDataParser  # it takes a third of a second to load

    reader = DateDataParser(
        languages=_LANGUAGES,
        settings={
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": [parser],
            "DATE_ORDER": order,
            "TIMEZONE": "UTC",
        },
    )
    found = reader.get_date_data(text)
    when: datetime | None = found.date_obj
    return when if when and found.period == period and not when.tzinfo else None
