"""What an event's screens have in common."""

from datetime import datetime, tzinfo

from bot.ui.reply import Button, Style, button_id
from bot.ui.words import lines, markup, phrases, timestamp
from cards.events import matches, poker
from cards.events.event import Event, Finish, Standing
from cards.events.event import Style as Play
from cards.events.running import LEAGUE
from cards.tables.formats.tournament import LATE_LEVELS
from cards.words import (
    NOTHING,
    Message,
    day,
    duration,
    just,
    listed,
    number,
    say,
    say_as,
    say_n,
    sentences,
)

LEAGUE_BUTTON = Button(say("League"), button_id("board", 0, 0, LEAGUE))


def button(label: Message, handler: str, event_id: int, style: Style = "secondary") -> Button:
    return Button(label, button_id(handler, event_id), style)


def join_button(event_id: int) -> Button:
    return button(say("Join"), "enter", event_id, "success")


def my_table_button(event_id: int) -> Button:
    return button(say("My table"), "mytable", event_id, "primary")


def standings_button(event_id: int) -> Button:
    return button(say("Standings"), "standings", event_id)


def title(event: Event) -> Message:
    return say("{game} night", game=event.terms.rules.title)


def when(moment: float) -> Message:
    return phrases(timestamp(moment, "F"), timestamp(moment))


def stage(event: Event) -> Message:
    """How far an event that is under way has got."""
    if event.stacks:
        left = sum(not stack.out for stack in event.stacks)
        return say_n("{left} of {n} left", "{left} of {n} left", len(event.stacks), left=left)
    if event.terms.style is Play.ROUNDS:
        return say(
            "round {round} of {rounds}", round=len(event.rounds), rounds=matches.length(event)
        )
    if matches.is_last_round(event):
        return say_as("last round", "final")
    return say("round {round}", round=len(event.rounds))


def terms(event: Event) -> Message:
    """All that somebody agrees to by joining."""
    chosen, time = event.terms, duration(60 * event.terms.minutes)
    if chosen.style is Play.TOURNAMENT:
        told = [
            say("a tournament with {chips} free chips and no rebuys", chips=poker.STACK),
            say("blinds rise every {time}", time=time),
            say_n("late entry for {n} level", "late entry for {n} levels", LATE_LEVELS),
        ]
    else:
        rounds = matches.length(event) if event.started else chosen.rounds
        style = say_n("{n} round", "{n} rounds", rounds) if rounds else say("3 or more rounds")
        told = [say("a knockout") if chosen.style is Play.KNOCKOUT else style]
        told += [say("up to {time} a round", time=time)]
    weekly = chosen.weekly and say("every week")
    return phrases(*told, say("{time} a turn", time=duration(chosen.pace)), weekly)


def how_it_works(event: Event) -> Message:
    """How it is scored, and how the numbers are made up."""
    chosen = event.terms
    if chosen.style is Play.TOURNAMENT:
        return say("Tables are kept even, and joined as people go out. If you are away, you fold.")
    if chosen.style is Play.ROUNDS:
        scoring = say("A win is 3 points, and you meet those with like results.")
        spare = say("An odd one out has a bye, which is a win: the lowest placed who has had none.")
    else:
        scoring = say("The better half of each table goes on.")
        spare = say("Byes are drawn by lot.")
    return sentences(
        scoring,
        spare if chosen.sides == 2 else say("Computers fill any empty seats, evenly."),
        chosen.team > 1 and say("Those with no partner are paired by lot, or with a computer."),
        say("Miss a whole hand, and you forfeit."),
    )


def why_off(event: Event) -> Message:
    if event.finish is Finish.TOO_FEW:
        return say(
            "Called off: it takes {least} players, and {entered} signed up.",
            least=event.terms.least,
            entered=len(event.entrants),
        )
    if event.finish is Finish.MISSED:
        return say("Called off: I was offline when it should have started.")
    return say("This event was cancelled.")


def names(line: Standing) -> Message:
    return listed(entrant.name for entrant in line.people)


def score(line: Standing) -> Message:
    """A side's points or chips, with no unit."""
    if line.score is None:
        return NOTHING
    return just(int(line.score)) if line.score == int(line.score) else number(line.score, 1)


def unit(event: Event) -> Message:
    if event.terms.style is Play.KNOCKOUT:
        return NOTHING
    return say("Chips") if event.stacks else say("Points")


def time_choices(moments: list[float], zone: tzinfo, target: str) -> tuple[Message, list[Button]]:
    """A question about a doubtful time. Each button adds its moment to the id `target`."""
    shown = [(moment, datetime.fromtimestamp(moment, zone)) for moment in moments[:4]]
    text = lines(
        say("**Which do you mean?** The buttons are in this server's time zone."),
        *(sentences(markup("-"), when(moment)) for moment, _ in shown),
    )
    labels = [(at, sentences(day(t.date()), just(f"{t:%H:%M %Z}"))) for at, t in shown]
    return text, [Button(label, button_id(target, round(at)), "primary") for at, label in labels]
