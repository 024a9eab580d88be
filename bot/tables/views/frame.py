"""The frame round every game, on the table's message and in each private view.

Its slots are fixed, from the top:

    title     on the table's message only
    offers    Next hand, Rebuy and the like, where no late tap on a move can land
    picture
    news      the two newest items. Older ones go, since Log has them. There is room for only
              one above a result or a fourth row of moves, or if it is a two-line warning.
    cue       whose turn it is
    moves     or, once the hand is over, its result
    pages     Log, More, Rules and Hint. Undo or Join takes the room of Log, which More has too.

A chat grows upward from its foot, so nothing that comes or goes above the moves can shift them.
"""

from dataclasses import replace

from bot.games import index
from bot.games.scene import Scene
from bot.games.view import GameView
from bot.tables.views import breaks, learning, news, terms
from bot.ui.hand import picks_in_words
from bot.ui.reply import Button, Notice, Rows, Screen, rows
from bot.ui.words import bold, in_signs, lines, markup, phrases, small, timestamp
from cards.games.game import HouseGame
from cards.tables import shortcuts
from cards.tables.due import Step
from cards.tables.outcome import Unranked
from cards.tables.showing import may_show
from cards.words import NOTHING, Message, say, say_n, sentences

_MOVE_ROWS, _BUTTONS_IN_A_ROW = 3, 5
_IN_TURN = ("move:", "pick:", "picked:", "choose:")  # how the ids of a turn's buttons begin


def screen(view: GameView) -> Screen:
    """A table that has dealt its first hand, and has not ended."""
    scene, table = view.scene, view.scene.table
    private = scene.viewer is not None
    own = news.of_viewer(view) if private else None
    moves = _moves(view)
    crowded = not table.in_play or (own and moves) or len(moves) > _MOVE_ROWS
    room = 1 if crowded else 2  # items of news
    return Screen(
        NOTHING if private else _title(scene),
        view.picture(),
        rows(*moves, _pages(scene)),
        private=private,
        offers=_offers(scene, own),
        caption=small(lines(*_news(view, own)[-room:])),
        notice=None if table.in_play else Notice(small(view.result())),
        cue=Notice(cue(view)),
    )


def _title(scene: Scene) -> Message:
    table = scene.table
    title = say("**{game} · hand {hand}**", game=table.rules.title, hand=scene.deal.number)
    unranked = table.format.unranked(table) not in (None, Unranked.EVENT) and say("unranked")
    bets_made = isinstance(scene.deal.game, HouseGame) and table.under_way
    stakes = NOTHING if bets_made else terms.stakes(scene)
    return lines(title, small(phrases(stakes, terms.level(table), unranked)))


# News


def last_result(scene: Scene) -> Message:
    """How the latest finished hand went, in a line."""
    if not (deal := scene.table.last_finished):
        return NOTHING
    summary = index.record(scene).looking_back(deal).summary()
    return say("Hand {hand}: {result}", hand=deal.number, result=summary)


def refusal(scene: Scene) -> Message:
    return scene.panel.refusal and sentences(markup("⚠️"), scene.panel.refusal)


def picks(scene: Scene) -> Message:
    return picks_in_words(scene.picked, in_signs)


def _happenings(view: GameView) -> list[Message]:
    """The last hand's result until the viewer moves, and this hand's events since they did."""
    scene, table, me = view.scene, view.scene.table, view.scene.me
    start = NOTHING
    if scene.viewer is not None and not _tip(view):  # a private view has no title
        start = phrases(say("**Hand {hand}**", hand=scene.deal.number), terms.stakes_now(table))
    if not table.in_play:
        return [start]
    moved = me and me.turn.moved_in == scene.deal.number
    result = NOTHING if moved else last_result(scene)
    if not (me and table.clock.slow and scene.seat is not None):
        return [result, start, *view.news()]
    # In a slow game they were not there when the last hand ended, so that is news to them.
    if 0 < me.turn.moved_in < table.deals_finished:
        missed = table.deals_finished - me.turn.moved_in + 1
        result = sentences(
            say_n("{n} hand ended since you moved.", "{n} hands ended since you moved.", missed),
            result,
        )
    return [start, *view.news(since=me.turn.moved_at if moved else 0), result]


def _tip(view: GameView) -> Message:
    return view.tip() if view.scene.mover and view.scene.seat is not None else NOTHING


def _about_forced_moves(view: GameView) -> Message:
    """Tells of a forced move that was made for the viewer, or that Auto-play would have made."""
    scene = view.scene
    turn = scene.me.turn if scene.me and scene.table.private and scene.table.in_play else None
    if turn and turn.done_for and not turn.missed:
        return view.forced(turn.done_for)
    if not (scene.mover and scene.seat is not None and shortcuts.has_auto_play(scene.table)):
        return NOTHING
    forced = scene.deal.game.forced_move(scene.seat)
    return say("No choice? Turn on **Auto-play** in **More**.") if forced else NOTHING


def _news(view: GameView, own: Notice | None) -> list[Message]:
    """All that there is to tell, with what matters most to the viewer last."""
    scene, hint = view.scene, view.scene.panel.hint
    if hint:
        told = [sentences(markup("💡"), hint.text), picks(scene)]
        if (count := len(scene.picked)) and set(hint.move.cards) == set(scene.picked):
            done = say_n("That card is already picked.", "Those cards are already picked.", count)
            told = [sentences(told[0], done)]
    else:
        imposed = scene.table.in_play and scene.seat is not None and view.imposed()
        last = picks(scene) or imposed or _about_forced_moves(view)
        told = [_tip(view), *_happenings(view), last]
        told += [news.of_others(scene), breaks.told(scene), own.text if own else NOTHING]
    return [item for item in (*told, refusal(scene)) if item]


# The cue


def cue(view: GameView) -> Message:
    """Whose turn it is, or what else the table is waiting for."""
    scene, table = view.scene, view.scene.table
    if not table.in_play:
        return _between_hands(scene)
    if not table.waiting:
        told = view.interlude()
    elif scene.viewer is not None and scene.mover:
        told = view.your_turn()
    elif scene.me in table.waiting and scene.me and table.has_no_choice(scene.me):
        told = say("Your only move plays itself")
    else:
        names = news.some([bold(scene.short_name(player)) for player in table.waiting])
        told = view.their_turn(names, len(table.waiting))
    return sentences(markup("▶"), phrases(told, _countdown(scene)))


def _between_hands(scene: Scene) -> Message:
    table = scene.table
    if not (reason := table.format.why_no_deal(table)):
        if table.due and table.due.waits_for_people:
            return say("▶ Press **Next hand** to go on")
        at = scene.changed + table.format.pause(table) - table.clock.waited
        return say("▶ Dealing again {when}", when=timestamp(at))
    if not (table.due and table.due.step is Step.CLOSE):
        return small(reason)
    closes = say("The table closes {when}.", when=timestamp(scene.deadline or 0))
    return small(sentences(reason, closes))


def _countdown(scene: Scene) -> Message:
    """The viewer's own, or else the soonest. Nothing if nobody's time is running."""
    table = scene.table
    if not (timed := table.on_the_clock):
        return NOTHING
    left = min(map(table.time_left, [scene.me] if scene.me and scene.me in timed else timed))
    # A bare "in 57 seconds" would read as when the turn begins.
    return say("ends {when}", when=timestamp(scene.changed + left))


# Buttons


def last_hand_button(scene: Scene) -> Button | None:
    return scene.button(say("Last hand"), "last") if scene.table.last_finished else None


def show_button(scene: Scene) -> Button | None:
    """For the winner of the scene's deal, if nobody saw their cards."""
    if not may_show(scene.table, scene.viewer, scene.deal):
        return None
    return scene.button(say("Show cards"), "showhand", scene.deal.number)


def _next_hand_button(scene: Scene) -> Button | None:
    table, viewer = scene.table, scene.viewer
    if table.in_play or table.format.why_no_deal(table):
        return None
    if viewer is not None and (scene.me not in table.seated or table.has_no_say(viewer)):
        return None
    return scene.button(say("Next hand"), "hand", table.deals_finished + 1, style="success")


def _offers(scene: Scene, own: Notice | None) -> tuple[Button, ...]:
    offers = [own.button if own else None]
    broke = scene.viewer is None and news.broke(scene.table)
    rebuy = scene.button(say("Rebuy"), "rebuy", style="primary") if broke else None
    # A player's result stays within reach while the next hand's bets are taken.
    if not (scene.table.in_play if scene.viewer is None else scene.table.under_way):
        offers += [_next_hand_button(scene), rebuy or last_hand_button(scene), show_button(scene)]
    else:
        offers.append(rebuy)
    return tuple(filter(None, offers))


def _moves(view: GameView) -> Rows:
    """There are none for somebody who is away or has left, since the table moves for them."""
    scene = view.scene
    if not scene.table.in_play:
        return ()
    if scene.viewer is None:
        return view.public_moves()
    if scene.seat is None or not (scene.me and scene.me.present):
        return ()
    moves = learning.with_hint_marked(scene, view.moves())
    if not scene.mover and (scene.table.private or scene.table.has_no_choice(scene.me)):
        # A card that is about to play itself would vanish from under their finger.
        moves = rows(
            *(
                [replace(c, enabled=False) if c.id.startswith(_IN_TURN) else c for c in row]
                for row in moves
            )
        )
    # A call such as Cheat! keeps a row to itself, since tapping it by mistake is costly.
    if len(moves) <= _MOVE_ROWS or moves[-1][0].id.startswith("call:"):
        return moves
    if len(moves[-2] + moves[-1]) <= _BUTTONS_IN_A_ROW:
        return *moves[:-2], moves[-2] + moves[-1]  # such as Pass, after a hand's last cards
    return moves


def _pages(scene: Scene) -> list[Button | None]:
    log, more = scene.button(say("Log"), "log"), scene.button(say("More"), "more")
    if scene.viewer is None:
        mine = scene.button(say("My cards"), "cards", style="primary")
        return [mine, news.join_button(scene) or log, more]  # a fourth wraps in a long language
    rules, hint = scene.button(say("Rules"), "rules"), learning.hint_button(scene)
    if undo := learning.undo_button(scene):  # a phone's row holds four, so Log is left to More
        return [rules, more, undo, hint]
    return [log, more, rules, hint]
