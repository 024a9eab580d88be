"""The questions about a deck's file: which sheet, how to read it, and whether to replace a deck."""

from dataclasses import astuple

from bot.deck.transactions.library import Taken
from bot.deck.uploads import MINUTES, Upload
from bot.deck.views.reading import ROLES, Role, chosen_sheet, headings, result, source
from bot.ui.limits import MENU_CHOICES
from bot.ui.question import Question, Tapped, answers
from bot.ui.reply import Button, Choice, Menu, Reply, button_id, rows
from bot.ui.words import card_count, lines, mentions
from cards.english import printable
from cards.tabletop.deckfile.files import Understood
from cards.tabletop.deckfile.reading import Reading
from cards.tabletop.deckfile.sheet import BESIDE, OPENING, Columns, Sheet, Tabs, cell_at
from cards.words import Message, duration, quoted, say, say_n, sentences

_BESIDES_COLUMNS: dict[Role, list[int | None]] = {
    "name": [],
    "count": [None, BESIDE],
    "text": [None],
}

CANCELLED = Reply(say("Nothing was changed."), private=True)
ACCEPTED = Reply(say("Your deck is saved."), private=True)
GONE = Reply(
    say(
        "I no longer have that file. I keep only your newest, for {time} or until I restart. "
        "Attach it to /shuffle again.",
        time=duration(MINUTES * 60),
    ),
    private=True,
)


def _in_id(value: int | None) -> str:
    return "none" if value is None else str(int(value))


def _shown(upload: Upload, found: Understood) -> tuple[object, ...]:
    """Every id carries how the file is read, so a tap saves just what its message says."""
    return upload.key, found.sheet.tab, *map(_in_id, astuple(found.columns))


def _cancel(upload: Upload) -> Button:
    return Button(say("Cancel"), button_id("file-cancel", upload.key))


def _with_example(label: Message, example: str) -> Message:
    return say("{text} ({detail})", text=label, detail=example) if example else label


def _column_choices(sheet: Sheet, columns: Columns, role: Role) -> tuple[Choice, ...]:
    chosen = getattr(columns, role)
    offered = [*_BESIDES_COLUMNS[role], *([] if sheet.is_list and role != "name" else sheet.filled)]
    if chosen not in (offered := offered[: MENU_CHOICES - 1]):
        offered.append(chosen)
    first = sheet.rows[min(columns.start, len(sheet.rows) - 1)][1]

    def label(column: int | None) -> Message:
        example = printable(cell_at(first, column), 16)
        return _with_example(source(sheet, columns.start, role, column), example)

    return tuple(Choice(label(at), _in_id(at), at == chosen) for at in offered)


def _heading_choices(sheet: Sheet, chosen: int) -> tuple[Choice, ...]:
    tops = [printable(", ".join(filter(None, cells)), 24) for _, cells in sheet.rows[:OPENING]]
    return tuple(
        Choice(_with_example(headings(sheet, start), top), str(start), start == chosen)
        for start, top in enumerate(["", *tops])
    )


def _ask_for_sheet(upload: Upload, tabs: Tabs) -> Reply:
    choices = (Choice(quoted(title), str(at)) for at, title in enumerate(tabs.titles))
    menu = Menu(say("Pick a sheet"), button_id("file-sheet", upload.key), tuple(choices))
    text = say("**{deck}** has several sheets. Which one is the deck?", deck=upload.deck)
    return Reply(text, rows=rows([menu], [_cancel(upload)]), private=True)


def _outcome(found: Understood) -> Message:
    if not isinstance(found.outcome, Reading):
        return say("As set below, I cannot read it. {problem}", problem=found.outcome.message)
    size = len(found.outcome.cards)
    return lines(
        say_n("As set below, it has **{n} card**.", "As set below, it has **{n} cards**.", size),
        result(found, found.outcome),
    )


def ask(upload: Upload, found: Understood | Tabs) -> Reply:
    """Which sheet to read, or whether it has been read rightly."""
    if isinstance(found, Tabs):
        return _ask_for_sheet(upload, found)
    sheet, columns, shown = found.sheet, found.columns, _shown(upload, found)
    choices = {"start": _heading_choices(sheet, columns.start)} | {
        role: _column_choices(sheet, columns, role) for role in ROLES
    }
    menus = [
        [Menu(say("Pick one"), button_id("file-pick", *shown, part), offered)]
        for part, offered in choices.items()
        if len(offered) > 1
    ]
    save, readable = button_id("file-save", "ask", *shown), isinstance(found.outcome, Reading)
    buttons = [Button(say("Save and shuffle"), save, "primary", readable)]
    if found.unlike:
        label = say("Leave them out") if columns.keep_unlike else say("Keep those lines")
        switch = button_id("file-pick", *shown, "keep", _in_id(not columns.keep_unlike))
        buttons.append(Button(label, switch))
    if len(sheet.tabs.titles) > 1:
        buttons.append(Button(say("Other sheet"), button_id("file-sheet", upload.key)))
    text = lines(
        say("Check **{deck}** before I save it.", deck=upload.deck),
        chosen_sheet(sheet),
        sentences(*found.doubts),
        _outcome(found),
    )
    return Reply(text, rows=rows(*menus, [*buttons, _cancel(upload)]), private=True)


def _already_saved(taken: Taken) -> Message:
    deck, cards = taken.by.name, card_count(taken.by.size)
    if taken.is_own:
        return say(
            "You have already saved a deck called **{deck}** here, with {cards}.",
            deck=deck,
            cards=cards,
        )
    return say(
        "{author} has already saved a deck called **{deck}** here, with {cards}.",
        author=mentions([taken.by.author]),
        deck=deck,
        cards=cards,
    )


def ask_to_replace(upload: Upload, found: Understood, taken: Taken, tapped: Tapped) -> Reply:
    """Whether a new deck takes the place of the saved one of its name, or both are kept."""
    assert isinstance(found.outcome, Reading)
    text = lines(
        _already_saved(taken),
        say("Replace it? It would be gone for good.")
        if taken.may_replace
        else say("Only they, or a moderator, can replace it."),
        say_n(
            "**Keep both** saves this file's {n} card as **{deck}**.",
            "**Keep both** saves this file's {n} cards as **{deck}**.",
            len(found.outcome.cards),
            deck=taken.free_name,
        ),
    )
    shown = _shown(upload, found)
    replace, both = (button_id("file-save", how, *shown) for how in (taken.by.pack, "both"))
    if taken.may_replace:
        question = Question(text, say("Yes, replace"), say("Keep both"))
        buttons = question.asked(tapped, replace, both).answers
    else:
        buttons = answers(tapped, Button(say("Keep both"), both))
    return Reply(text, rows=rows([*buttons, _cancel(upload)]), private=True)
