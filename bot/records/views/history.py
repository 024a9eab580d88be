"""A person's tables, a table's hands in words, and its files. All are private."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.games.index import record
from bot.games.scene import Scene
from bot.games.view import GameView
from bot.tables.views import outcome, pages
from bot.ui.limits import MENU_CHOICES
from bot.ui.reply import Button, Choice, File, Menu, Reply, Rows, button_id, rows
from bot.ui.words import bold, lines, phrases, small, timestamp
from cards.tables.values import Deal
from cards.words import Message, just, listed, say, say_as, say_n

LIST = "list"  # in place of a table's id
NEWEST, BIGGEST = "new", "big"  # the orders of a table's hands
TABLES_A_PAGE = 5
PREVIOUS, NEXT = just("◀\ufe0e"), just("▶\ufe0e")


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a reader is. Its fields are in the ids of buttons, in this order."""

    skip: int  # the tables before the page of the list that they came from
    part: int  # of a hand that takes several pages, from 0
    hand: int


def link(label: Message, target: str, enabled: bool) -> Button:
    """A button to turn a page. A disabled one gets another id, since no two may share one."""
    return Button(label, target if enabled else button_id("off", target), enabled=enabled)


def turn(label: Message, table_id: int, to: Bookmark, enabled: bool = True) -> Button:
    target = button_id("page", table_id, to.skip, to.part, to.hand)
    return link(label, target, enabled)


def to_tables(label: Message, skip: int, enabled: bool = True) -> Button:
    return Button(label, button_id("page", LIST, skip), enabled=enabled)


def _to_hands(label: Message, scene: Scene, skip: int, hand: int = 0) -> Button:
    """To the list of a table's hands or, if none was finished, to how the table ended."""
    if not scene.table.deals_finished:
        return turn(label, scene.id, Bookmark(skip, 0, 0))
    return scene.button(label, "pasthands", skip, NEWEST, hand)


def _company(scene: Scene) -> Message | None:
    players = (p for p in scene.table.players if p.dealt and p.id != scene.viewer)
    names = [p.name for p in players if not (p.computer and p.entry.stands_in is not None)]
    if len(names) > 2:
        return say_n(
            "with {player} and {n} other",
            "with {player} and {n} others",
            len(names) - 1,
            player=names[0],
        )
    return say("with {players}", players=listed(names)) if names else None


def _entry(number: int, opened: float, scene: Scene | None) -> Message:
    date = timestamp(opened, "f")
    if not scene:
        return lines(phrases(just(number), say("A table whose record is damaged")), small(date))
    table, hands = scene.table, scene.table.deals_finished
    result = outcome.for_player(table, scene.viewer)
    length = say_n("{n} hand", "{n} hands", hands) if hands else say("Part of a hand")
    return lines(
        phrases(just(number), bold(table.rules.title), result),
        small(phrases(date, table.private and say_as("a game", "private"))),
        small(phrases(length, _company(scene))),
    )


def tables(page: Sequence[tuple[float, Scene | None]], skip: int, more: bool) -> Reply:
    """A page of tables, each with when it opened. One that cannot be read has no scene."""
    if not page and not skip:
        return Reply(
            say("You have not finished a hand here yet. Start with `/play`."), private=True
        )
    entries, buttons = [], []
    for number, (opened, scene) in enumerate(page, skip + 1):
        entries.append(_entry(number, opened, scene))
        if scene:
            buttons.append(_to_hands(just(number), scene, skip))
    turning = [
        to_tables(say("Newer"), skip - TABLES_A_PAGE, enabled=skip > 0),
        to_tables(say("Older"), skip + TABLES_A_PAGE, enabled=more),
    ]
    text = lines(say("**Your tables** · pick one to read"), *entries)
    return Reply(text, rows=rows(buttons, turning if skip or more else []), private=True)


def jumps(scene: Scene, hand: int, target: str) -> Menu | None:
    """Every hand, or of a long table those near this one and others spread over the rest."""
    last = scene.table.deals_finished
    if last < 3:
        return None
    numbers = set(range(1, last + 1))
    if last > MENU_CHOICES:
        near = numbers.intersection(range(hand - 5, hand + 6))
        steps = MENU_CHOICES - len(near) - 1
        numbers = near | {1 + (last - 1) * step // steps for step in range(steps + 1)}
    choices = tuple(Choice(say("Hand {hand}", hand=n), str(n)) for n in sorted(numbers))
    return Menu(say("Go to a hand"), target, choices)


def _controls(scene: Scene, at: Bookmark, parts: int) -> Rows:
    more = at.part + 1 < parts
    before = replace(at, part=at.part - 1) if at.part else Bookmark(at.skip, 0, at.hand - 1)
    after = replace(at, part=at.part + 1) if more else Bookmark(at.skip, 0, at.hand + 1)
    buttons = [
        turn(PREVIOUS, scene.id, before, at.part > 0 or at.hand > 1),
        turn(NEXT, scene.id, after, more or at.hand < scene.table.deals_finished),
        scene.button(say("Files"), "history"),
        _to_hands(say_as("a list of deals", "Hands"), scene, at.skip, at.hand)
        if at.hand
        else to_tables(say("Tables"), at.skip),
    ]
    return rows([jumps(scene, at.hand, button_id("page", scene.id, at.skip, 0))], buttons)


def hand(view: GameView, deal: Deal | None, at: Bookmark, opened: float) -> Reply:
    """One page of a finished deal, which must already be as the viewer saw it."""
    table, size = view.scene.table, record(view.scene).log_page
    heading = say("Hand {hand} of {all}", hand=at.hand, all=table.deals_finished)
    told = [say("This hand's record is damaged.")]
    if not at.hand:  # a table that ended in its first hand, or that the viewer left then
        heading, told = say("No hand was finished"), [say("It is still in play.")]
        deal = table.deal if table.outcome else None
    if deal:
        told = record(view.scene).looking_back(deal).log()
    if at.hand == table.deals_finished and (end := outcome.in_words(table)):
        told += [end[0], phrases(*end[1:])]
    parts = ceil(len(told) / size)
    at = replace(at, part=min(at.part, parts - 1))
    text = lines(
        phrases(
            bold(heading), parts > 1 and say("page {page} of {all}", page=at.part + 1, all=parts)
        ),
        small(phrases(table.rules.title, timestamp(opened, "D"))),
        small(lines(*told[at.part * size :][:size])),
    )
    return Reply(text, rows=_controls(view.scene, at, parts), private=True)


def files(view: GameView, deals: Sequence[Deal | None]) -> Reply:
    """The game's own file, and the same in words where that is written for programs."""
    scene, readable = view.scene, [deal for deal in deals if deal]
    reply = pages.history(view, readable)
    if damaged := len(deals) - len(readable):
        note = say_n("Left out as damaged: {n} hand.", "Left out as damaged: {n} hands.", damaged)
        reply = replace(reply, text=lines(reply.text, small(note)))
    if not readable:
        return reply
    if not reply.files[0].name.endswith(".txt"):
        told = record(scene).in_words(readable)
        assert isinstance(told.data, Message)
        text = lines(told.data, *outcome.in_words(scene.table))
        reply = replace(reply, files=(*reply.files, File(told.name, text)))
    return replace(reply, rows=rows([_to_hands(say("Read here"), scene, 0)]))
