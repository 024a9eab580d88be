"""The daily deal's pages. What is public gives scores only against par, which spoils nothing."""

from bot.games.scene import Postscript
from bot.ui.reply import Button, Reply, Screen, button_id, rows
from bot.ui.words import bold, heading, in_signs, lines, markup, phrases, small, timestamp
from cards import Suit
from cards.daily.days import Day
from cards.daily.plays import Choice, Play
from cards.daily.results import Result, Standing, Standings
from cards.games.euchre.basics import MAKE
from cards.games.game import SUIT_NAMES, Move
from cards.games.gin.basics import Act
from cards.games.hearts.rules import Hearts
from cards.games.spades.basics import BID
from cards.games.tricks.rules import TrickGame
from cards.words import (
    NOTHING,
    Message,
    day,
    joined,
    just,
    listed,
    number,
    ordinal,
    say,
    say_as,
    say_n,
    sentences,
)

PLAY, STANDINGS, SHARE = "daily", "daily-standings", "daily-share"
_PLAY = Button(say("Play today's deal"), button_id(PLAY), "success")
_TRUMPS: dict[str, Suit] = {kind: suit for suit, kind in MAKE.items()}


def _title(of: Day) -> Message:
    return say("Daily deal · {game}", game=of.course.rules.title)


def _next_deal(of: Day) -> Message:
    return say("Next deal {when}", when=timestamp(of.ends))


def _streak(days: int) -> Message:
    return say_n("🔥 {n} day in a row", "🔥 {n} days in a row", days) if days else NOTHING


def _against_par(lead: int) -> Message:
    if lead > 0:
        return say_n("{n} point better than par", "{n} points better than par", lead)
    if lead < 0:
        return say_n("{n} point short of par", "{n} points short of par", -lead)
    return say("Level with par")


def _finishers(players: int) -> Message:
    return say_n("{n} person has played", "{n} people have played", players) if players else NOTHING


# Before an attempt


def invitation(of: Day, players: int, streak: int, unfinished: int, closed: bool) -> Screen:
    """`unfinished` is their table from an earlier day, or 0. `closed` standings take no score."""
    rules = say_n(
        "Everybody here gets the same hand, against the same computers.",
        "Everybody here gets the same {n} hands, against the same computers.",
        of.course.hands,
    )
    aim = say("Your score is your lead in points.")
    if of.course.rules is Hearts:
        aim = say("Each point that you take costs you one, and a moon scores 26.")
    late = say(
        "The computers may no longer reply as they did for par and for earlier players, "
        "so this deal now counts only for your streak."
    )
    text = lines(
        heading(_title(of)),
        sentences(rules, say("Can you beat **par**, the strong computer's score in your seat?")),
        small(sentences(aim, say("You have one attempt, with no clock, Hint or Undo."))),
        small(phrases(_streak(streak), _finishers(players), _next_deal(of))),
        closed and late,
        bool(unfinished) and say("Your last deal is unfinished. Playing today's gives it up."),
    )
    buttons = [_PLAY]
    if unfinished:
        finish = Button(say("Finish it first"), button_id("cards", unfinished), "primary")
        buttons = [Button(_PLAY.label, button_id(PLAY, unfinished)), finish]
    return Screen(text, rows=rows(buttons), private=True)


def shuffling(of: Day) -> Screen:
    wait = say("Finding a deal where play matters… It will appear here.")
    return Screen(lines(heading(_title(of)), wait), private=True)


def tried(of: Day, why: Message) -> Screen:
    return Screen(lines(heading(_title(of)), why, small(_next_deal(of))), private=True)


# Afterwards


def _move(move: Move) -> Message:
    cards = in_signs(move.cards)
    if suit := _TRUMPS.get(move.kind):
        if move.amount:
            return say("{suit} as trumps, alone", suit=SUIT_NAMES[suit])
        return say("{suit} as trumps", suit=SUIT_NAMES[suit])
    named = {
        BID: say_as("a move, in a list", "bid {tricks}", tricks=move.amount),
        Act.DRAW: say_as("a move, in a list", "draw"),
        Act.TAKE: say_as("a move, in a list", "take {card}", card=cards),
        Act.KNOCK: say_as("a move, in a list", "knock with {card}", card=cards),
    }
    return named.get(move.kind) or cards or say_as("a move, in a list", "pass")


def _where(of: Day, choice: Choice) -> Message:
    turn = say("turn {turn}", turn=choice.turn)
    if not choice.turn:
        turn = say("before the play")
    elif issubclass(of.course.rules, TrickGame):
        turn = say("trick {trick}", trick=choice.turn)
    hand = [say("hand {hand}", hand=choice.hand)] if of.course.hands > 1 else []
    return joined(", ", (*hand, turn))


def _parting(result: Result, other: Play, name: Message) -> Message:
    if not (parting := result.attempt.play.parting(other)):
        return small(say("{player} made all the same moves as you.", player=bold(name)))
    own, theirs = parting
    where = say("First unlike {player}: {where}", player=bold(name), where=_where(result.day, own))
    moves = phrases(
        say("You: {move}", move=_move(own.move)),
        say("{player}: {move}", player=name, move=_move(theirs.move)),
    )
    return small(lines(where, moves))


def _signed(score: int) -> Message:
    return number(score, signed=bool(score))


def _score(result: Result, in_server: bool) -> Message:
    attempt, own, par = result.attempt, result.standings.own, result.par.score
    if not attempt.finished:
        return say("You gave this deal up, so it has no score.")
    scores = say("You {own}, par {par}", own=_signed(attempt.play.score), par=_signed(par))
    place = say("too late for the standings")
    if own:
        place = say(
            "{place} of {players}", place=ordinal(own.place), players=result.standings.players
        )
    details = phrases(scores, in_server and place, _streak(result.streak))
    return lines(bold(_against_par(attempt.play.score - par)), small(details))


def _row(standing: Standing, result: Result) -> Message:
    line = phrases(just(standing.place), bold(standing.person.name), _signed(standing.score))
    return joined("\xa0", (line, markup("◂"))) if standing == result.standings.own else line


def _share_button(result: Result) -> list[Button]:
    button = Button(say("Share"), button_id(SHARE, result.day.number))
    return [button] if result.attempt.finished else []


def result(found: Result, in_server: bool, now: float) -> Screen:
    """The standings, and where the viewer's play first parted from par's and the leader's."""
    places, partings = found.standings, []
    shown = dict.fromkeys(filter(None, (*places.top, places.own))) if in_server else {}
    if found.attempt.finished:
        partings.append(_parting(found, found.par, say("Par")))
        if found.leader and places.top[0] != places.own:
            partings.append(_parting(found, found.leader, just(places.top[0].person.name)))
    over = now >= found.day.ends
    text = lines(
        heading(_title(found.day)),
        _score(found, in_server),
        *(_row(standing, found) for standing in shown),
        *partings,
        small(day(found.day.date) if over else _next_deal(found.day)),
    )
    buttons = [*_share_button(found), _PLAY if over else None]
    return Screen(text, rows=rows(buttons), private=True)


def postscript(found: Result | None, in_server: bool) -> Postscript:
    """For Game over. There is no result once the day's records have been removed."""
    if not found:
        return Postscript(NOTHING, (_PLAY,), headline=heading(say("Game over")))
    label = say("Standings") if in_server else say("Compare with par")
    more = Button(label, button_id(STANDINGS, found.day.number), "primary")
    headline = lines(heading(_title(found.day)), _score(found, in_server))
    return Postscript(NOTHING, (more, *_share_button(found)), headline=headline)


# In public


def shared(found: Result) -> Reply:
    lead = found.attempt.play.score - found.par.score
    text = lines(
        phrases(bold(found.attempt.person.name), _against_par(lead), _streak(found.streak)),
        small(phrases(_title(found.day), day(found.day.date))),
    )
    return Reply(text, rows=rows([_PLAY]))


def post(of: Day, yesterday: Standings | None, par: int) -> Reply:
    won = NOTHING
    if yesterday and yesterday.top:
        names = [bold(each.person.name) for each in yesterday.top if each.place == 1]
        winners = say_n(
            "🏆 {players} won yesterday",
            "🏆 {players} won yesterday",
            len(names),
            players=listed(names),
        )
        played = say_n("{n} player", "{n} players", yesterday.players)
        won = lines(winners, small(phrases(_against_par(yesterday.top[0].score - par), played)))
    return Reply(lines(heading(_title(of)), won), rows=rows([_PLAY]), silent=True)
