"""Breaks: taking one, and what everybody is told while it lasts."""

from bot.games.scene import Scene
from bot.ui.reply import Button, Choice, Menu, button_id
from bot.ui.words import markup, timestamp
from cards.tables import breaks
from cards.tables.clock import DAY, HOUR, MINUTE
from cards.words import NOTHING, Message, duration, listed, say, say_n, sentences


def told(scene: Scene) -> Message:
    """Until when clocks are stopped, and whose. Nothing if there is no break."""
    table, clock = scene.table, scene.table.clock
    if not clock.breaks:
        return NOTHING
    longest = max(clock.breaks, key=lambda each: each.left)
    taker, when = table.players[longest.taker], timestamp(scene.changed + longest.left)
    away, name = [table.players[index] for index in longest.away], scene.short_name(taker)
    if all(person in away for person in table.people_in):
        ends = say("⏸ **{player}'s break** ends {when}.", player=name, when=when)
        if taker.id == scene.viewer:
            ends = say("⏸ **Your break** ends {when}.", when=when)
        return sentences(ends, say("Clocks are stopped."))
    # Each person keeps the time that they were promised, whether or not they went anywhere.
    back = taker not in away and taker != scene.me and say("{player} is back.", player=name)
    if scene.me in away:
        return sentences(markup("⏸"), back, say("Your clock restarts {when}.", when=when))
    stopped = say_n(
        "The clock of {players} restarts {when}.",
        "The clocks of {players} restart {when}.",
        len(away),
        players=listed(map(scene.short_name, away)),
        when=when,
    )
    return sentences(markup("⏸"), back, stopped)


def come_back(scene: Scene) -> Button | None:
    clock, index = scene.table.clock, scene.table.index_of(scene.viewer)
    if not clock.away_for(index):
        return None
    if any(each.taker == index for each in clock.breaks):
        return scene.button(say("I'm back"), "back", style="primary")
    # The break is somebody else's, so the viewer may never have left.
    return scene.button(say("I'm here"), "back")


def agree(scene: Scene) -> Button | None:
    index = scene.table.index_of(scene.viewer)
    asked = any(each.asks(index) for each in scene.table.clock.breaks)
    return scene.button(say("Make the break free"), "agree") if asked else None


def _rounded(seconds: int) -> int:
    """Down to a length that reads well: 12 days, and not 17,290 minutes."""
    unit = next((unit for unit in (DAY, HOUR) if seconds >= 3 * unit), MINUTE)
    return seconds - seconds % unit


def menu(scene: Scene) -> Menu | None:
    if not (lengths := sorted(set(map(_rounded, breaks.lengths(scene.table, scene.viewer))))):
        return None
    choices = tuple(
        Choice(say("Stop the clocks for {time}", time=duration(each)), str(each))
        for each in lengths
    )
    prompt = say("Take a break ({time} left)", time=duration(lengths[-1]))
    return Menu(prompt, button_id("break", scene.id), choices)
