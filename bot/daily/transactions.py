"""Beginning a day and an attempt, and scoring it in the transaction that ends its table."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.store import daily, settings, standings, tables
from bot.store.channel import Channel
from bot.store.daily import Post
from bot.store.tables import StoredTable
from bot.tables import transactions
from cards import CardsError
from cards.daily import days
from cards.daily.days import Day
from cards.daily.plays import Play
from cards.daily.results import Attempt, Result, Standings
from cards.person import Person
from cards.tables.clock import DAY
from cards.tables.outcome import Ending
from cards.tables.table import Table
from cards.tables.values import Sponsor
from cards.words import say

KIND = "daily"
MOST_LEADERS = 5
ALREADY_TRIED = say("You have had your attempt today. There is a new deal tomorrow.")
_QUIET_SECONDS = 7 * DAY  # with nobody playing, after which a server's posts stop


class NotDealtError(Exception):
    """The day has no deal yet, and there is none in stock."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Visit:
    """How the day stands for somebody."""

    day: Day
    dealt: bool  # false while its deal has still to be found
    closed: bool  # the standings take no more scores
    players: int
    streak: int
    tried: bool
    open_table: int  # today's if they have `tried`, and otherwise an earlier day's. 0 if none.
    result: Result | None


def today(db: Connection, owner: int, now: float) -> Day:
    last = daily.latest_day(db, owner)
    if (day := days.today(last, settings.load(db, owner).zone, now)) != last:
        daily.add_day(db, owner, day)
    return day


def deal(db: Connection, owner: int, day: Day) -> bool:
    """Give the day a deal from the stock if it needs one. False if there is none to give.

    Another release's deal is kept only if somebody has begun it.
    """
    keeps = daily.is_comparable(db, owner, day.number) or daily.is_begun(db, owner, day.number)
    if keeps and daily.deal(db, owner, day.number):
        return True
    return daily.deal_from_stock(db, owner, day)


def _open_table(db: Connection, owner: int, who: int) -> int:
    table_id = daily.latest_table(db, owner, who)
    return table_id if tables.is_open(db, table_id) else 0


def _streak(db: Connection, owner: int, number: int, who: int) -> int:
    return daily.streak(db, owner, number, standings.present_season(db, owner), who)


def result(db: Connection, owner: int, number: int, who: int) -> Result | None:
    """None until this person's attempt is over, since it tells of the cards."""
    day, dealt = daily.day(db, owner, number), daily.deal(db, owner, number)
    attempt = daily.attempt(db, owner, number, who)
    if not (day and dealt and dealt.par and attempt) or tables.is_open(db, attempt.table_id):
        return None
    places = daily.standings(db, owner, day, who, MOST_LEADERS)
    leader = daily.attempt(db, owner, number, places.top[0].person.id) if places.top else None
    return Result(
        day=day,
        attempt=attempt,
        par=dealt.par,
        standings=places,
        leader=leader.play if leader else None,
        streak=_streak(db, owner, number, who) if attempt.finished else 0,
    )


def visit(db: Connection, owner: int, who: int, now: float) -> Visit:
    day = today(db, owner, now)
    dealt = deal(db, owner, day)
    return Visit(
        day=day,
        dealt=dealt,
        closed=dealt and not daily.is_comparable(db, owner, day.number),
        players=daily.standings(db, owner, day, who, 1).players,
        streak=_streak(db, owner, day.number, who),
        tried=daily.has_tried(db, owner, who, now),
        open_table=_open_table(db, owner, who),
        result=result(db, owner, day.number, who),
    )


def begin(
    db: Connection, table_id: int, channel: Channel, can_attach: bool, person: Person, now: float
) -> list[StoredTable]:
    """Open a person's table for today, and close any earlier one. Theirs is the last returned."""
    owner, changed = channel.owner, []
    day, earlier = today(db, owner, now), _open_table(db, owner, person.id)
    if daily.has_tried(db, owner, person.id, now):
        if not earlier:
            raise CardsError(ALREADY_TRIED)
        return [transactions.load(db, earlier)]  # a double tap
    if not deal(db, owner, day):
        raise NotDealtError
    if earlier:
        try:
            changed.append(transactions.act(db, earlier, _abandoned, now, {KIND: follow}))
        except transactions.TableGoneError:
            tables.set_aside(db, earlier)  # it is damaged
    daily.add_try(db, owner, person.id, day.ends)
    season = standings.present_season(db, owner)
    attempt = Attempt(person=person, table_id=table_id, play=Play())
    daily.save_attempt(db, owner, day.number, season, attempt)
    if post := daily.post_of(db, owner):
        daily.save_post(db, replace(post, wanted=now, locale=channel.locale or post.locale))
    dealt = daily.deal(db, owner, day.number)
    assert dealt
    table = replace(dealt.table_for(person, day.ends), sponsor=Sponsor(KIND, day.number))
    new = StoredTable(
        id=table_id, channel=channel, can_attach=can_attach, deadline=None, changed=now, table=table
    )
    return [*changed, transactions.open_table(db, new, None, {KIND: follow})]


def _abandoned(table: Table) -> Table:
    return table.close(Ending.ABANDONED)


def _finished(db: Connection, stored: StoredTable, number: int) -> float:
    """When an attempt counts as finished: too late for the standings, if it cannot be compared."""
    owner = stored.channel.owner
    day = daily.day(db, owner, number)
    if day and not daily.is_comparable(db, owner, number):
        return max(stored.changed, day.ends)
    return stored.changed


def follow(db: Connection, stored: StoredTable, before: Table) -> Table:
    """Add each finished hand to its attempt. The last also extends the streak."""
    table, owner = stored.table, stored.channel.owner
    assert table.sponsor
    number, who = table.sponsor.id, table.host
    if table.deals_finished == before.deals_finished:
        return table
    attempt = daily.attempt(db, owner, number, who)
    if attempt and attempt.table_id == stored.id:  # or it has been erased
        attempt = replace(attempt, play=attempt.play.following(table, before))
        if table.ending is Ending.PLAYED:
            streak = _streak(db, owner, number, who) + 1
            attempt = replace(attempt, finished=_finished(db, stored, number), streak=streak)
        daily.save_attempt(db, owner, number, standings.present_season(db, owner), attempt)
    return table


def share(db: Connection, owner: int, number: int, who: int) -> Result:
    """A result to post, which is then marked so that it is posted only once."""
    found = result(db, owner, number, who)
    if not found or not found.attempt.finished:
        raise CardsError(say("You have no score to share. Play today's deal with /daily."))
    if found.attempt.shared:
        raise CardsError(say("You have already shared that score."))
    daily.set_shared(db, owner, number, who, True)
    return found


def post_in(db: Connection, channel: Channel, now: float) -> None:
    """Post in this channel from now on, beginning at once."""
    post = daily.post_of(db, channel.owner)
    if not post or post.channel != channel.id:
        daily.save_post(db, Post(channel.owner, channel.id, channel.locale, due=now, wanted=now))


@dataclass(frozen=True, slots=True)
class Announcement:
    post: Post
    day: Day
    yesterday: Standings | None
    par: int  # yesterday's


def turn(db: Connection, now: float, most: int) -> tuple[list[Announcement], float | None]:
    """Some of the posts that are due, and when there is next something to do.

    Each is marked as sent first, so that a kill repeats none.
    """
    daily.remove_tries(db, now)
    found = []
    for post in daily.due_posts(db, now, most):
        server = post.server
        if now - post.wanted > _QUIET_SECONDS:
            daily.stop_posts(db, server)
            continue
        day = today(db, server, now)
        daily.save_post(db, replace(post, due=day.ends))
        last, dealt = daily.day(db, server, day.number - 1), daily.deal(db, server, day.number - 1)
        places = daily.standings(db, server, last, 0, MOST_LEADERS) if last and dealt else None
        found.append(Announcement(post, day, places, dealt.par.score if dealt and dealt.par else 0))
    return found, daily.next_due(db)
