"""The pages of an event that one person sees: their own, the standings, and the tables to watch."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, Self

from bot.events.views import public, words
from bot.ui.limits import MENU_CHOICES
from bot.ui.question import Asked
from bot.ui.reply import Button, Choice, Menu, Notice, Rows, Screen, button_id, rows
from bot.ui.words import bold, lines, markup, mentions, phrases, small
from cards import CardsError
from cards.events import entries, running
from cards.events.event import Entrant, Event, Finish, Standing, Status
from cards.words import NOTHING, Message, duration, joined, just, ordinal, say, sentences

_ON_A_PAGE = 16


@dataclass(frozen=True, slots=True)
class Page:
    name: Literal["own", "standings", "watch"] = "own"
    part: int = 0  # of the standings
    question: Asked | None = None
    refusal: Message = NOTHING  # why their last press was refused
    moderator: bool = False

    def afresh(self) -> Self:
        return replace(self, question=None, refusal=NOTHING)


def screen(event_id: int, event: Event, who: int, page: Page) -> Screen:
    if page.name == "standings" and event.started:
        return _standings(event_id, event, who, page.part)
    if page.name == "watch" and running.demands(event):
        return _watch(event_id, event)
    under_way = event.started and not event.finish
    title = phrases(bold(words.title(event)), under_way and words.stage(event))
    if page.question and not event.finish:
        return Screen(
            lines(title, page.question.text), rows=rows(page.question.answers), private=True
        )
    about = words.terms(event) if event.started else words.when(event.start)
    refusal = page.refusal and sentences(markup("⚠️"), page.refusal)
    return Screen(
        lines(title, small(about), _status(event, who), small(refusal)),
        rows=rows(*_own_controls(event_id, event, who), *_controls(event_id, event, who, page)),
        private=True,
        cue=Notice(small(public.cue(event))) if under_way else None,
    )


# A person's own page


def _status(event: Event, who: int) -> Message:
    me = event.entrant(who)
    if event.finish not in (None, Finish.PLAYED):
        return words.why_off(event)
    if not me:
        return say("You are not playing in this event.")
    if not event.started:
        time = duration(running.REMINDER_SECONDS)
        told = say("**You are in.** I will ping you {time} before.", time=time)
        if event.reminded:
            told = say("**You are in.** Your table will appear here.")
        return lines(told, _partner(event, me))
    line = next(line for line in running.standings(event) if me in line.people)
    place = ordinal(line.place)
    if me.status is Status.REMOVED:
        return say("You were removed from this event.")
    if me.gone:
        return say("You have left this event.")
    if event.finish:
        return say("You finished in **{place}** place.", place=place)
    if not line.playing:
        return say("**You are out**, in {place} place.", place=place)
    if who in running.seating(event):
        return say("Your game is under way.")
    return lines(_bye(event, who), say("Your next table will appear here, and I will ping you."))


def _bye(event: Event, who: int) -> Message:
    heat = running.play(event).heats_of(event).get(event.index_of(who) or 0)
    has_bye = heat is not None and len(event.heats[heat].sides) == 1
    return say("**You have a bye**, which counts as a win.") if has_bye else NOTHING


def _asking(event: Event, me: Entrant) -> Entrant | None:
    """Somebody who wants to be this person's partner, and whom they have not chosen."""
    return next((e for e in event.entrants if e.partner == me.id and e.id != me.partner), None)


def _partner(event: Event, me: Entrant) -> Message:
    if event.terms.team != 2:
        return NOTHING
    told = say("Choose a partner, or I will draw one for you.")
    if partner := entries.partner_of(event, me.id):
        told = say("Your partner is **{player}**.", player=partner.name)
    elif me.partner:
        chosen = event.entrant(me.partner)
        told = say(
            "You are partners once {player} has joined and chosen you too.",
            player=just(chosen.name) if chosen else mentions([me.partner]),
        )
    asking = _asking(event, me)
    return lines(
        told, say("**{player}** wants you as a partner.", player=asking.name) if asking else None
    )


def _own_controls(event_id: int, event: Event, who: int) -> Rows:
    me = event.entrant(who)
    entry = None
    if entries.is_playing(event, who):
        entry = words.button(say("Withdraw"), "withdraw", event_id)
    elif entries.takes_entries(event, who):
        entry = words.join_button(event_id)
    if event.finish:
        return rows(
            [words.standings_button(event_id), words.LEAGUE_BUTTON] if event.started else []
        )
    if event.started:
        seated = words.my_table_button(event_id) if who in running.seating(event) else None
        watch = words.button(say("Watch"), "watch", event_id)
        return rows([seated, watch, words.standings_button(event_id)], [entry])
    if not me or event.terms.team != 2:
        return rows([entry, words.LEAGUE_BUTTON])
    accept = None
    if asking := _asking(event, me):
        label = say("Partner {player}", player=asking.name)
        accept = Button(label, button_id("partner", event_id, asking.id), "success")
    choose = Menu(say("Choose a partner"), button_id("partner", event_id), least=0)
    return rows([choose], [entry, words.LEAGUE_BUTTON, accept])


def _controls(event_id: int, event: Event, who: int, page: Page) -> Rows:
    """The organiser's controls, which a moderator has too."""
    try:
        entries.check_control(event, who, page.moderator)
    except CardsError:
        return ()
    buttons, cancel = [], words.button(say("Cancel event"), "cancel", event_id, "danger")
    if not event.started:
        enough = len(event.entrants) >= event.terms.least
        start = Button(say("Start now"), button_id("begin", event_id), enabled=enough)
        buttons = [start, words.button(say("Change time"), "retime", event_id)]
    removal = Menu(say("Remove a player"), button_id("bar", event_id))
    return rows([removal] if event.entrants else [], buttons, [cancel])


# The other pages


def _back(event_id: int) -> Button:
    return words.button(say("Back"), "mytable", event_id, "primary")


def _line(line: Standing, who: int) -> Message:
    told = phrases(just(line.place), bold(words.names(line)), words.score(line))
    own = any(entrant.id == who for entrant in line.people)
    return joined("\xa0", [told, markup("◂")]) if own else told


def _standings(event_id: int, event: Event, who: int, part: int) -> Screen:
    everybody = running.standings(event)
    count = ceil(len(everybody) / _ON_A_PAGE)
    at = min(part, count - 1)
    shown = everybody[at * _ON_A_PAGE :][:_ON_A_PAGE]
    turns = [
        Button(say("Previous"), button_id("standings", event_id, at - 1), enabled=at > 0),
        Button(say("Next"), button_id("standings", event_id, at + 1), enabled=at + 1 < count),
    ]
    title = phrases(bold(words.title(event)), words.unit(event))
    return Screen(
        lines(title, small(lines(*(_line(line, who) for line in shown)))),
        rows=rows([_back(event_id), *(turns if count > 1 else ())]),
        private=True,
    )


def _watch(event_id: int, event: Event) -> Screen:
    seating, choices = running.seating(event), []
    for number, heat in enumerate(event.heats, 1):
        if heat.table and not heat.over:
            names = [each.name for each in event.entrants if seating.get(each.id) == heat.table]
            label = say("Table {number}", number=number)
            choices.append(Choice(label, str(heat.table), description=joined(", ", names)))
    prompt = say("Watch a table")
    menus = (
        [Menu(prompt, button_id("watch", event_id, at), tuple(choices[at : at + MENU_CHOICES]))]
        for at in range(0, len(choices), MENU_CHOICES)
    )
    title = phrases(bold(words.title(event)), words.stage(event))
    return Screen(title, rows=rows(*menus, [_back(event_id)]), private=True)
