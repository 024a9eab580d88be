"""More: a table's terms, and every control that is not a move."""

from bot.games.scene import Scene
from bot.tables.views import breaks, frame, outcome, terms
from bot.ui.reply import Button, Choice, Menu, Rows, Screen, button_id, rows
from bot.ui.words import bold, lines, phrases, small
from cards.tables import hosting, seats, shortcuts, standins
from cards.words import Message, joined, just, say

_AUTO_PLAY = say("**Auto-play** moves when you have no choice. It is instant, so others can tell.")


def _auto_play(scene: Scene) -> Button | None:
    me = scene.me
    if not me or me not in scene.table.people_in or not shortcuts.has_auto_play(scene.table):
        return None
    if me.turn.skips_forced:
        return scene.button(say("Auto-play: on"), "forced", 0, style="success")
    return scene.button(say("Auto-play: off"), "forced", 1)


def _removal(scene: Scene) -> Menu | None:
    table = scene.table
    others = [
        player for player in table.people_in if player.id != scene.viewer and not player.removed
    ]
    if not others or not hosting.may_remove(table, scene.viewer):
        return None
    choices = tuple(Choice(just(player.name), str(player.id)) for player in others)
    return Menu(say("Remove a player"), button_id("host", scene.id, "remove"), choices)


def _offer_end(scene: Scene) -> Button | None:
    if not scene.me or not hosting.may_offer_end(scene.table, scene.viewer):
        return None
    if scene.table.offers_end(scene.me):
        return scene.button(say("Play on"), "offer", 0)
    return scene.button(say("Call it off"), "offer", 1)


def _host_controls(scene: Scene) -> Rows:
    """Only those that could do something here. For a contest's player, End would only be Leave."""
    table, moderator = scene.table, scene.panel.moderator
    has_say = scene.viewer is not None and not table.has_no_say(scene.viewer)
    in_charge = has_say and (scene.viewer == table.acting_host or moderator)
    if table.private or table.sponsor or not in_charge:
        return ()
    lock, order = (say("Unlock"), "unlock") if table.locked else (say("Lock"), "lock")
    lockable = table.format.takes_newcomers(table) or standins.allowed(table)
    may_end = not hosting.is_entrant(table, scene.viewer)
    may_force = may_end and moderator and not table.format.ends_in_mid_hand
    buttons = [
        scene.button(say("End"), "end", style="danger") if may_end else None,
        scene.button(lock, "host", order) if lockable else None,
        scene.button(say("End now"), "end", "now", style="danger", enabled=table.under_way)
        if may_force
        else None,
    ]
    return rows(buttons, [_removal(scene)])


def _computers(scene: Scene) -> list[Button]:
    table, seated = scene.table, len(scene.table.seated)
    if not table.format.takes_newcomers(table):
        return []
    may_add = scene.viewer is not None and seats.may_add_computer(table, scene.viewer)
    may_remove = scene.me in table.seated and any(player.computer for player in table.seated)
    may_remove = may_remove and not (table.deal and table.format.contest)
    return [
        scene.button(say("Add computer"), "computer", seated, enabled=may_add),
        scene.button(say("Remove computer"), "computer", seated, "remove", enabled=may_remove),
    ]


def _explained(scene: Scene, controls: Rows) -> Message:
    """A line for each of these buttons whose label is too short to say what it does."""
    meanings = {
        button_id("end", scene.id): say("**End** closes the table for everybody."),
        button_id("end", scene.id, "now"): say("**End now** does not wait for the hand."),
        button_id("offer", scene.id, 1): say("**Call it off**: no winner, if all agree."),
        button_id("leave", scene.id): say("**Leave** forfeits the game.")
        if hosting.is_entrant(scene.table, scene.viewer)
        else say("**Leave** gives up your seat."),
    }
    return lines(*(meanings.get(each.id) for row in controls for each in row if each.enabled))


def _about(scene: Scene, controls: Rows) -> Message:
    table, game = scene.table, scene.table.rules.title
    title = bold(game)
    if table.private:
        title = say("**{game}** · your private game", game=game)
    elif host := table.player(table.acting_host):
        title = say("**{game}** · {host} is the host", game=game, host=scene.short_name(host))
    unranked = None if table.private else table.format.unranked(table)
    in_line = joined(", ", (person.name for person in table.line))
    details = lines(
        phrases(*terms.options(table), terms.level(table)),
        outcome.UNRANKED[unranked] if unranked else None,
        in_line and say("In line: {people}", people=in_line),
        _AUTO_PLAY if _auto_play(scene) else None,
        _explained(scene, controls),
    )
    return lines(title, small(details))


def screen(scene: Scene) -> Screen:
    table = scene.table
    has_place = scene.me in table.seated or table.is_in_line(scene.viewer)
    controls = rows(
        [breaks.menu(scene)],
        [breaks.come_back(scene), breaks.agree(scene), _auto_play(scene)],
        *_host_controls(scene),
        _computers(scene),
        [_offer_end(scene)],
        [  # Leave is third, which keeps a second tap clear of its question's Yes
            scene.button(say("Rules"), "rules"),
            scene.button(say("History"), "hands", enabled=bool(table.deals_finished)),
            scene.button(say("Leave"), "leave", style="danger", enabled=has_place),
        ],
        [
            scene.button(say("Back"), "cards", style="primary"),
            scene.button(say("Log"), "log") if table.deal else None,
            frame.last_hand_button(scene),
        ],
    )
    shown = () if scene.panel.question else controls  # a question has the page to itself
    return Screen(_about(scene, shown), rows=shown)
