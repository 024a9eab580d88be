"""A server's settings, as menus. Each choice names its setting: a closed menu shows no more."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.server import zones
from bot.ui.languages import language_names
from bot.ui.reply import Choice, Menu, Screen, button_id, rows
from bot.ui.words import bold, channel_link, lines, phrases, small
from cards.cribbage.scoring import Rules
from cards.words import Message, duration, say

HANDLER, POST_HANDLER = "settings", "settings-post"
POSTS = OFF, HERE, ELSEWHERE = "off", "here", "elsewhere"
AUTOMATIC = "automatic"  # in place of a language
_TIMERS = (15, 30, 60, 120, 300, 900, 3600, 6 * 3600, 24 * 3600, 3 * 24 * 3600, 7 * 24 * 3600)


def _menu(field: str, labels: dict[str, Message], chosen: str) -> Menu:
    choices = (Choice(label, value, value == chosen) for value, label in labels.items())
    return Menu(labels[chosen], button_id(HANDLER, field), tuple(choices))


def rules_menu(rules: Rules) -> Menu:
    labels = {
        Rules.SIMPLIFIED.value: say("Scoring: simplified rules"),
        Rules.STANDARD.value: say("Scoring: standard rules"),
    }
    return _menu("rules", labels, rules.value)


def timer_menu(timer: int | None) -> Menu:
    """0 stands for each game's own timer."""
    labels = {"0": say("Turn timer: each game's own")}
    for seconds in sorted({*_TIMERS, timer or 60}):
        labels[str(seconds)] = say("Turn timer: {time}", time=duration(seconds))
    return _menu("timer", labels, str(timer or 0))


def pings_menu(pings: bool) -> Menu:
    labels = {"on": say("Pings: on"), "off": say("Pings: off")}
    return _menu("pings", labels, "on" if pings else "off")


def zone_menu(zone: ZoneInfo, now: float) -> Menu:
    """Each zone shows its time, so that a manager need only compare it with their own clock."""
    times = {key: datetime.fromtimestamp(now, ZoneInfo(key)) for key in (*zones.COMMON, zone.key)}
    clocks = {key: f"{time:%H:%M}" for key, time in times.items()}
    labels = {
        key: say("Time zone: {city} ({time})", city=zones.city(key), time=clocks[key])
        for key in sorted(times, key=lambda key: times[key].utcoffset() or timedelta())
    }
    return _menu("zone", labels, zone.key)


def post_menu(channel: int | None, here: int) -> Menu:
    labels = {OFF: say("Daily deal post: off"), HERE: say("Daily deal post: in this channel")}
    chosen = HERE if channel else OFF
    if channel and channel != here:
        chosen, labels[ELSEWHERE] = ELSEWHERE, say("Daily deal post: in another channel")
    return replace(_menu("", labels, chosen), id=button_id(POST_HANDLER))


def language_menu(language: str | None) -> Menu | None:
    """None if the bot speaks only English."""
    if not (names := language_names()):
        return None
    labels = {AUTOMATIC: say("Language: as in Discord")}
    labels |= {key: say("Language: {language}", language=name) for key, name in names.items()}
    return _menu("language", labels, language if language in names else AUTOMATIC)


def panel(menus: Iterable[Menu | None], saved: bool, post: int | None) -> Screen:
    """The reply to /settings. It is a screen, since a plain message holds only five menus."""
    posted = say(
        "The post in {channel} stops if nobody plays for a week.", channel=channel_link(post or 0)
    )
    notes = lines(
        post and posted,
        say("For another city, type `/settings zone:`."),
        say("Scoring is for `/cribbage`, not for games. Simplified rules have no runs or nobs."),
        say("To keep me to a channel or role: Server Settings > Integrations."),
    )
    text = lines(phrases(bold(say("This server's settings")), saved and say("saved")), small(notes))
    return Screen(text, rows=rows(*([menu] for menu in menus)), private=True)
