"""What people do to an event: entrants sign up and withdraw, and its organiser controls it."""

from dataclasses import replace
from random import Random

from cards.errors import CardsError
from cards.events import running
from cards.events.event import MOST_ENTRANTS, Entrant, Event, Finish, Status
from cards.person import NOBODY, Person
from cards.words import say, say_n

_STARTED = say("This event has already started.")
_AT_STAKE = say("You have played in this event. Ask a moderator who has not.")


def _check_open(event: Event) -> None:
    if event.finish:
        raise CardsError(say("This event is over."))


def is_entered(event: Event, who: int) -> bool:
    entrant = event.entrant(who)
    return bool(entrant and not entrant.gone)


def is_playing(event: Event, who: int) -> bool:
    """Whether this person has entered, and has neither left nor been knocked out."""
    if event.finish or not is_entered(event, who):
        return False
    lines = (line for line in running.standings(event) if not line.playing)
    return all(entrant.id != who for line in lines for entrant in line.people)


def takes_entries(event: Event, who: int = -1) -> bool:
    """Whether this person, or else a newcomer, could join and has not."""
    try:
        return join(event, Person(who, "")) != event
    except CardsError:
        return False


def join(event: Event, person: Person) -> Event:
    """Sign up, enter late, or come back. Doing it twice changes nothing."""
    _check_open(event)
    if person.id in event.barred:
        raise CardsError(say("You were removed from this event, so you cannot join it again."))
    if is_entered(event, person.id):
        return event
    at = event.index_of(person.id)
    if event.started:
        running.play(event).check_late_entry(event, again=at is not None)
    if at is not None:
        return event.with_entrant(at, status=Status.IN, away=False)
    if len(event.entrants) >= MOST_ENTRANTS:
        raise CardsError(say("This event is full, with {most} players.", most=MOST_ENTRANTS))
    event = replace(event, entrants=(*event.entrants, Entrant(id=person.id, name=person.name)))
    return running.play(event).with_latecomer(event) if event.started else event


def withdraw(event: Event, who: int) -> Event:
    _check_open(event)
    if not is_playing(event, who):
        raise CardsError(say("You are not playing in this event."))
    return _without(event, who, Status.LEFT)


def _without(event: Event, who: int, status: Status) -> Event:
    if (at := event.index_of(who)) is None:
        return event
    if event.started:
        return event.with_entrant(at, status=status)
    return replace(event, entrants=event.entrants[:at] + event.entrants[at + 1 :])


def here(event: Event, who: int) -> Event:
    """This person has shown that they are not away, so their next table waits for them."""
    at = event.index_of(who)
    return event if at is None else event.with_entrant(at, away=False)


def ask_for_partner(event: Event, who: int, partner: int) -> Event:
    """They are a pair once each has asked for the other. With 0, the draw decides."""
    _check_open(event)
    if event.started:
        raise CardsError(_STARTED)
    if (at := event.index_of(who)) is None or event.terms.team != 2:
        raise CardsError(say("You are not playing in this event."))
    return event.with_entrant(at, partner=0 if partner == who else partner)


def partner_of(event: Event, who: int) -> Entrant | None:
    """Before the start, whoever has agreed to be this person's partner."""
    own = event.entrant(who)
    other = event.entrant(own.partner) if own and own.partner else None
    return other if other and other.partner == who else None


def forget(event: Event, who: int) -> Event:
    """Take a person out of the event, and their id and name off it."""
    event = _without(event, who, Status.LEFT)
    if (at := event.index_of(who)) is not None:
        event = event.with_entrant(at, id=NOBODY.id, name=NOBODY.name, partner=0)
    return replace(
        event,
        organiser=NOBODY if event.organiser.id == who else event.organiser,
        entrants=tuple(replace(e, partner=0) if e.partner == who else e for e in event.entrants),
        barred=tuple(other for other in event.barred if other != who),
    )


# The organiser's controls


def check_control(event: Event, who: int, moderator: bool) -> None:
    _check_open(event)
    if who != event.organiser.id and not moderator:
        raise CardsError(say("Only the organiser or a moderator can do that."))


def start_now(event: Event, now: float, rng: Random) -> Event:
    if event.started:
        raise CardsError(_STARTED)
    if len(event.entrants) < (least := event.terms.least):
        raise CardsError(
            say_n("It takes {n} player to start.", "It takes {n} players to start.", least)
        )
    return running.play(event).start(event, now, rng)


def move(event: Event, start: float) -> Event:
    if event.started:
        raise CardsError(_STARTED)
    return replace(event, start=start, reminded=False)


def cancel(event: Event, by: int | None = None) -> Event:
    """Matches in play go on to their end, and their results stand. Poker ends with its hand."""
    if by and event.started and event.entrant(by):
        raise CardsError(_AT_STAKE)
    return replace(event, finish=event.finish or Finish.CANCELLED, next_round=None)


def remove(event: Event, who: int, by: int) -> Event:
    """Put `who` out of the event, after the match or the poker hand that they are in.

    Somebody who has played may remove others only once knocked out, when they have nothing to gain.
    To have left is not enough, since they could come back.
    """
    knocked_out = is_entered(event, by) and not is_playing(event, by)
    if event.started and event.entrant(by) and not knocked_out:
        raise CardsError(_AT_STAKE)
    if not is_playing(event, who):
        raise CardsError(say("That person is not playing in this event."))
    return replace(_without(event, who, Status.REMOVED), barred=(*event.barred, who))
