"""One of each kind of screen, made from invented players and cards, for the trial on Discord."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import TypeVar

from bot.daily import views as daily
from bot.deck.views import deal, hand, mat
from bot.delivery.clock import now
from bot.events.views import private, public
from bot.records.views import history, leaderboard, stats
from bot.scoring.views import cribbage, poker
from bot.server.views import help as help_pages
from bot.server.views import settings
from bot.store.channel import Channel
from bot.store.settings import ServerSettings
from bot.store.tables import StoredTable
from bot.tables.messages import view_of
from bot.tables.views import menu, pages
from bot.ui.reply import Button, Menu, Reply, Screen
from cards.cribbage.scoring import Rules
from cards.cribbage.summary import summarise_file
from cards.daily.days import today
from cards.daily.plays import Play
from cards.daily.results import Attempt, Result, Standing, Standings
from cards.events import entries
from cards.events.event import Event, Finish, Style, Terms
from cards.index import GAMES
from cards.person import Person
from cards.poker.questions import odds_of_text
from cards.results.leaderboards import CHIPS, LEADERBOARDS, LeaderboardRow, Ranking, Season
from cards.results.stats import Stats
from cards.tables import hosting, lobby
from cards.tables.setup import Setup
from cards.tables.table import Table
from cards.tabletop.dealing import DealtHand, face_down
from cards.tabletop.mat import Deal, Mat
from cards.tabletop.packs import STANDARD
from cards.tabletop.spare import Left
from cards.tabletop.visible import VisibleMat

Control = TypeVar("Control", bound=Button | Menu)
Samples = dict[str, Reply]  # by name
_PEOPLE = tuple(Person(who, name) for who, name in enumerate(("Ann", "Bo", "Cy", "Di"), 1))
_ANN = _PEOPLE[0]


def _server() -> Samples:
    usual = ServerSettings()
    menus = settings.rules_menu(usual.rules), settings.zone_menu(usual.zone, now())
    return {
        "/help": help_pages.page(help_pages.START, {}),
        "/settings": settings.panel(menus, saved=False, post=None),
    }


def _deck() -> Samples:
    face_up = DealtHand(STANDARD.pieces(range(0, 45, 9)), new_deck=False)
    asked = Deal(key=0, dealer=_ANN, players=_PEOPLE, size=13, notify=False)
    dealt, _ = face_down(Mat.new(STANDARD, Random(0)), asked, Random(0))
    return {
        "/deal": deal.one_hand(_ANN.name, face_up, Left(47), again=True),
        "/deck": mat.public(VisibleMat.of(dealt)),
        "/hand": hand.private(VisibleMat.of(dealt, _ANN.id), hand.OpenPage()),
    }


def _scoring() -> Samples:
    report = summarise_file(b"5H 5S JC 4D 6S", Rules.STANDARD)
    return {
        "/cribbage with a file": cribbage.scored_file("cribbage.txt", report, Rules.STANDARD),
        "/odds": poker.shares(odds_of_text("AK vs QQ", "2s 7s 9d", None)),
    }


def _stored(table: Table) -> StoredTable:
    place, at = Channel(1, 1, True), now()
    return StoredTable(
        id=0, channel=place, can_attach=True, deadline=at + 60, changed=at, table=table
    )


def _tables() -> Samples:
    hearts = GAMES["hearts"]
    opened = Setup().lobby(hearts.rules, hearts.formats, _ANN)
    dealt = lobby.start(opened, _ANN.id, Random(0))
    ended = _stored(hosting.end(dealt, _ANN, moderator=True, at_once=True))
    return {
        "the menu of games": menu.games({}, {}),
        "a lobby": pages.screen(view_of(_stored(opened))),
        "a table": pages.screen(view_of(_stored(dealt))),
        "a player's cards": pages.screen(view_of(_stored(dealt), _ANN.id)),
        "Game over": pages.screen(view_of(ended)),
        "/history": history.tables([(now(), view_of(ended, _ANN.id).scene)], skip=0, more=True),
    }


def _daily() -> Samples:
    day, play = today(None, UTC, now()), Play(score=3)
    first = Standing(1, _ANN, play.score)
    places = Standings(top=(first,), own=first, players=1)
    attempt = Attempt(person=_ANN, table_id=0, play=play, finished=now(), streak=2)
    result = Result(day=day, attempt=attempt, par=Play(), standings=places, leader=play, streak=2)
    return {
        "/daily": daily.invitation(day, players=1, streak=1, unfinished=0, closed=False),
        "the daily standings": daily.result(result, in_server=True, now=now()),
        "the daily post": daily.post(day, places, par=0),
    }


def _events() -> Samples:
    terms = Terms(rules=GAMES["euchre"].rules, style=Style.KNOCKOUT, seats=4, pace=60, minutes=20)
    planned = Event(terms=terms, organiser=_ANN, start=now() + 3600)
    for person in _PEOPLE:
        planned = entries.join(planned, person)
    started = entries.start_now(planned, now(), Random(0))
    won = replace(started.with_heat(0, points=(3, 0)), finish=Finish.PLAYED)
    return {
        "an event's sign-up": public.screen(0, planned),
        "an organiser's page": private.screen(0, planned, _ANN.id, private.Page()),
        "an event under way": public.screen(0, started),
        "an event's podium": public.screen(0, won),
    }


def _records() -> Samples:
    row = LeaderboardRow(1, _ANN.id, _ANN.name, score=40, wins=2, played=3, rating=0, rated_games=0)
    rankings = [Ranking(LEADERBOARDS[CHIPS], (row,), row)]
    board = leaderboard.LeaderboardPage(
        rankings, leaderboard.ALL, Season(1, None, None), present=1, asker=_ANN.id, moderator=True
    )
    page = stats.StatsPage(
        person=_ANN,
        game=GAMES["holdem"],
        played=[GAMES["holdem"], GAMES["hearts"]],
        stats=Stats(gains=(30, -20, 30), luck=(0, -15, 0)),
        since=datetime.fromtimestamp(now(), UTC),
        complete=True,
        private=True,
    )
    return {"/leaderboard": leaderboard.leaderboard(board), "/stats": stats.stats(page)}


def _off(control: Control) -> Control:
    return replace(control, enabled=False)


def _harmless(reply: Reply) -> Reply:
    """It notifies nobody, and none of its buttons can be pressed."""
    rows = tuple(tuple(map(_off, row)) for row in reply.rows)
    reply = replace(reply, rows=rows, pings=(), silent=True)
    if not isinstance(reply, Screen):
        return reply
    notice, cue = (each and replace(each, button=None) for each in (reply.notice, reply.cue))
    return replace(reply, offers=tuple(map(_off, reply.offers)), notice=notice, cue=cue)


def samples() -> Samples:
    """The first has no upload, so it needs only the right to post."""
    screens = _server() | _deck() | _scoring() | _tables() | _daily() | _events() | _records()
    return {name: _harmless(reply) for name, reply in screens.items()}
