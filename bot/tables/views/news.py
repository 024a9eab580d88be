"""What has become of the players: who is out, has left or is away, and what the viewer can do."""

from collections.abc import Sequence

from bot.games.scene import Scene
from bot.games.view import GameView
from bot.tables.views import breaks
from bot.ui.reply import Button, Notice
from cards.tables import leaving, seats, standins
from cards.tables.formats.match import Match
from cards.tables.formats.rotation import owes_blinds
from cards.tables.leaving import Fate
from cards.tables.outcome import Exit
from cards.tables.table import Table
from cards.tables.values import Player, Presence
from cards.words import NOTHING, Argument, Message, listed, ordinal, say, say_n, sentences

_OWN_HAND = {
    Fate.FOLDS: say("You fold."),
    Fate.FOLDS_IF_ASKED: say("If the betting comes to you, you fold."),
    Fate.PLAYS_ON: say("Your hand plays on."),
    Fate.STANDS: say("Your bet is still played."),
}
_REMOVED = say("The host has removed you, after this hand.")
_FORFEITED = say("You left, and forfeited.")


def some(names: Sequence[Argument]) -> Message:
    """Such as "Ann and Bo", or "Ann and 3 others"."""
    if len(names) <= 2:
        return listed(names)
    return say_n(
        "{player} and {n} other", "{player} and {n} others", len(names) - 1, player=names[0]
    )


def _named(scene: Scene, players: Sequence[Player]) -> Message:
    return some([scene.short_name(player) for player in players])


def _place_of(table: Table, player: Player) -> Message:
    """Where somebody who is out of a tournament has finished, such as "3rd"."""
    places = table.format.places(table, None)
    return next(ordinal(each.rank) for each in places if table.players[each.player] == player)


def _was_moved(table: Table, player: Player) -> bool:
    """Whether somebody who has gone was sent on by the table's sponsor."""
    return bool(table.sponsor) and player.entry.out is None and not player.entry.gave_up


def broke(table: Table) -> list[Player]:
    """The people who must rebuy to be dealt in."""
    return [p for p in table.seated if not p.computer and table.format.may_rebuy(p)]


# The others


def stand_ins(scene: Scene) -> Message:
    """Who has whose seat in a match."""
    table, told = scene.table, []
    if not standins.allowed(table):
        return NOTHING
    for holder, starter in zip(standins.holders(table), standins.starters(table), strict=True):
        player, leaver = scene.short_name(holder), scene.short_name(starter)
        if holder != starter and table.ending:
            told.append(say("{player} stood in for {leaver}.", player=player, leaver=leaver))
        elif holder != starter:
            told.append(say("{player} stands in for {leaver}.", player=player, leaver=leaver))
    return sentences(*told)


def _lately_dealt_in(table: Table) -> list[Player]:
    """News lasts through the next deal, for whoever looked away. At the end it all matters."""
    if table.ending:
        return [player for player in table.players if player.dealt]
    earlier = table.dealt_into(table.previous) if table.in_play else []
    return [p for p in table.players if p in earlier or p in table.dealt_into(table.deal)]


def departures(scene: Scene) -> Message:
    """Who has gone out, left or been removed."""
    table, told = scene.table, []
    if isinstance(table.format, Match):
        return stand_ins(scene)
    players = [p for p in _lately_dealt_in(table) if table.ending or p.id != scene.viewer]
    out = [p for p in players if p.entry.out is not None and not p.purse.chips]
    gone = [p for p in players if p not in table.seated and p not in out]
    if len(out) == 1 and not table.ending:  # at the end, the final places say so
        told.append(
            say(
                "{player} is out, in {place} place.",
                player=scene.short_name(out[0]),
                place=_place_of(table, out[0]),
            )
        )
    elif out and not table.ending:
        told.append(say("{players} are out.", players=_named(scene, out)))
    if moved := [p for p in gone if _was_moved(table, p)]:
        n, names = len(moved), _named(scene, moved)
        told.append(
            say_n(
                "{players} moved to another table.",
                "{players} moved to other tables.",
                n,
                players=names,
            )
        )
    if left := [p for p in gone if not p.removed and p not in moved]:
        n, names = len(left), _named(scene, left)
        told.append(
            say_n(
                "{players} left, and forfeited.", "{players} left, and forfeited.", n, players=names
            )
            if table.format.contest
            else say_n("{players} left.", "{players} left.", n, players=names)
        )
    if removed := [p for p in gone if p.removed]:
        n, names = len(removed), _named(scene, removed)
        told.append(say_n("{players} was removed.", "{players} were removed.", n, players=names))
    return sentences(*told)


def _late(scene: Scene, late: list[Player]) -> Message:
    terms, names = scene.table.format, _named(scene, late)
    told = say_n(
        "{players} ran out of time.", "{players} ran out of time.", len(late), players=names
    )
    at_risk = [
        p for p in late if terms.misses_forfeit and p.turn.missed + 1 == terms.misses_allowed
    ]
    if not at_risk:
        return told
    if at_risk == late:
        return sentences(told, say("The next miss forfeits."))
    names = listed(map(scene.short_name, at_risk))
    return sentences(told, say("The next miss forfeits for {players}.", players=names))


def _absence(scene: Scene) -> Message:
    """Who is out of chips, late or away. Only the most pressing of those is told."""
    table, public = scene.table, scene.viewer is None
    people = [
        p for p in table.seated if not p.computer and p.entry.out is None and p.id != scene.viewer
    ]
    if penniless := [p for p in broke(table) if p in people]:
        return say("Out of chips: {players}.", players=_named(scene, penniless))
    if late := [p for p in people if p.turn.missed and p.presence is Presence.IN]:
        return _late(scene, late)
    if away := [p for p in people if p.presence is Presence.SITTING_OUT]:
        told = say("Sitting out: {players}.", players=_named(scene, away))
        return sentences(told, public and not table.sponsor and say("**Join** to come back."))
    rebuying = [p for p in table.seated if p.computer and table.format.may_rebuy(p)]
    if table.in_play or not rebuying:
        return NOTHING
    return say_n(
        "{players} is out of chips, and rebuys.",
        "{players} are out of chips, and rebuy.",
        len(rebuying),
        players=_named(scene, rebuying),
    )


def _coming_end(scene: Scene) -> Message:
    table = scene.table
    if ender := table.ended_by:
        name = scene.short_name(player) if (player := table.player(ender.id)) else ender.name
        return say("Final hand: {player} is ending the table.", player=name)
    if table.all_would_end:
        return say("Everybody has agreed to stop after this hand.")
    offering = [player for player in table.people_in if table.offers_end(player)]
    if table.alone or not offering:
        return NOTHING
    return say_n(
        "{players} offers to call the game off. See **More**.",
        "{players} offer to call the game off. See **More**.",
        len(offering),
        players=_named(scene, offering),
    )


def of_others(scene: Scene) -> Message:
    """What has become of everybody but the viewer. A coming end matters more than an absence."""
    told = sentences(departures(scene), _coming_end(scene) or _absence(scene))
    if not told and scene.viewer is None and scene.table.line:
        return say("In line for a seat: {people}", people=len(scene.table.line))
    return told


# The viewer


def join_button(scene: Scene) -> Button | None:
    """None if this is a match with no seat for the viewer."""
    table, label = scene.table, say("Join")
    if not table.format.takes_newcomers(table):
        if not seats.may_take_over(table, scene.viewer):
            return None
        if scene.viewer is not None:
            label = say("I'm back") if scene.me else say("Take over")
    return scene.button(
        label, "join", table.revision, style="primary" if scene.viewer else "secondary"
    )


def own_leaving(scene: Scene) -> Message:
    """For a viewer who has left the deal on the table: that, and what becomes of their hand."""
    table, me = scene.table, scene.me
    if not me or me.presence is not Presence.LEFT or me.removed:
        return NOTHING
    if _was_moved(table, me):
        return say("You have been moved to another table.")
    if standins.allowed(table):
        if me.entry.stands_in is not None:
            return say("You have given up the seat.")
        timed_out = me.entry.gave_up is Exit.TIMED_OUT
        return say("You kept running out of time, and forfeited.") if timed_out else _FORFEITED
    if scene.seat is None:
        return NOTHING
    fate = leaving.fate(table, me.id)
    left = _FORFEITED if table.format.contest and me.purse.chips else say("You have left.")
    return sentences(left, fate and _OWN_HAND[fate])


def _without_a_seat(scene: Scene) -> Notice | None:
    table, me = scene.table, scene.me
    line = [person.id for person in table.line]
    if scene.viewer in line and standins.allowed(table):
        return Notice(say("You take over from the next hand, unranked, unless the leaver returns."))
    if scene.viewer in line:
        place = ordinal(line.index(scene.viewer) + 1)
        return Notice(
            say("You are {place} in line. I will ping you when you have a seat.", place=place)
        )
    if left := own_leaving(scene):
        return Notice(left, join_button(scene) if standins.allowed(table) else None)
    if me and me.entry.out is not None:
        return Notice(say("**You are out**, in {place} place.", place=_place_of(table, me)))
    if me and me.removed:
        gone = me.presence is Presence.LEFT
        return Notice(say("The host has taken you off the table.") if gone else _REMOVED)
    if not me and table.sponsor:
        return Notice(say("You are watching."))
    return None if me in table.seated else Notice(say("You have no seat."), join_button(scene))


def _time_out(view: GameView, me: Player) -> Notice | None:
    scene, terms = view.scene, view.scene.table.format
    done = view.timed_out(me.turn.done_for) if me.turn.done_for else NOTHING
    if me.presence is Presence.SITTING_OUT:
        back = scene.button(say("I'm back"), "join", scene.table.revision, style="primary")
        risk = terms.misses_forfeit and say("Miss a whole hand, and you forfeit.")
        return Notice(sentences(done, say("You are sitting out."), risk), back)
    if not me.turn.missed or scene.table.alone:
        return None
    left = terms.misses_allowed - me.turn.missed
    warning = say_n("Move next time, or you sit out.", "{n} more misses sit you out.", left)
    if terms.misses_forfeit:
        warning = say_n("Move next time, or you forfeit.", "{n} more misses forfeit.", left)
    return Notice(sentences(done, warning))


def of_viewer(view: GameView) -> Notice | None:
    """Why the viewer is not playing, or what a time-out did, with any button that mends it."""
    scene, table, me = view.scene, view.scene.table, view.scene.me
    if back := breaks.come_back(scene):  # even if they were removed, since their hand waits
        return Notice(_REMOVED if me and me.removed else NOTHING, back)
    if notice := _without_a_seat(scene):
        return notice
    assert me
    if not me.entry.agreed:
        return Notice(
            say("The terms have changed. Join again to play under them."), join_button(scene)
        )
    if table.format.may_rebuy(me):
        rebuy = scene.button(say("Rebuy"), "rebuy", style="primary")
        return Notice(say("You are out of chips. Rebuy, for free, to be dealt in."), rebuy)
    if notice := _time_out(view, me):
        return notice
    if not table.deal or scene.seat is not None or table.ended_by:
        return None
    if standins.allowed(table):
        return Notice(say("You have your seat back for the next hand."))
    dealt_in = say_n(
        "You are in from the next hand, with {n} chip.",
        "You are in from the next hand, with {n} chips.",
        me.purse.chips,
    )
    owes = not table.sponsor and owes_blinds(table, me)
    return Notice(sentences(dealt_in, owes and say("You owe the blinds that you missed.")))
