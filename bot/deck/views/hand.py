"""A player's private view: the mat, their hand, and their moves.

While the player holds cards, the moves are the last three rows on every page, so a second tap lands
on the same button. Above them are the cards, or the choices that a move needs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.deck.views import joining, mat, words
from bot.ui.hand import card_buttons, in_rows, picks_in_words
from bot.ui.limits import MENU_CHOICES
from bot.ui.reply import Button, Choice, Menu, Picture, Screen, button_id, rows
from bot.ui.words import clipped, labelled, lines, small
from cards.deck import HAND_SIZE
from cards.pieces import Pieces
from cards.poker.words import named
from cards.tabletop.mat import Verb
from cards.tabletop.packs import poker_hand
from cards.tabletop.visible import VisibleMat, VisibleMove
from cards.words import NOTHING, Message, joined, just, say, say_as, say_n, sentences

_MOST_BUTTONS = 20  # with the moves, this reaches Discord's limit of 40 components
_MOST_WORDED_BUTTONS = 8  # for cards with long names: more would not fit a phone
# A large hand has several rows of buttons, which leave a phone no room to picture it as well. A
# larger one, or a band of shown cards on the mat, leaves no room for the advice either.
_MOST_PICTURED, _MOST_ADVISED = 5, 15
_HOW_TO = say("Pick cards, then **Play** to the table, **Discard** to the pile, or another move.")

Controls = list[Sequence[Button | Menu]]


class Page(StrEnum):
    """What stands above the moves."""

    CARDS = "cards"
    PICK = "pick"  # as CARDS, but a large hand's menus pick cards instead of playing them
    PASS = "pass"
    RETURN = "return"
    TAKE = "take"


@dataclass(frozen=True, slots=True)
class OpenPage:
    """Where a player is in their view, and why their last tap did nothing."""

    page: Page = Page.CARDS
    note: Message = NOTHING


STALE = Screen(
    say("This view has stopped following the game."),
    rows=rows([Button(say("Show my cards"), "held", "primary")]),
    private=True,
)
_PASS, _RETURN = say_as("give cards", "Pass"), say_as("put cards back", "Return")
_BACK = Button(say("Back"), button_id("held-page", Page.PICK))


def which_hand(table: int, held: int) -> Screen:
    """For somebody who is in the game at the channel's table, and also holds cards of its deck."""
    buttons = [
        Button(say("At the table"), button_id("cards", table), "primary"),
        Button(say("From the deck"), "held", "primary"),
    ]
    text = say_n(
        "You are playing at the table, and also hold {n} card from the channel's deck. "
        "Which hand do you want?",
        "You are playing at the table, and also hold {n} cards from the channel's deck. "
        "Which hand do you want?",
        held,
    )
    return Screen(text, rows=rows(buttons), private=True)


def _move(
    visible: VisibleMat, label: Message, verb: Verb, *more: object, enabled: bool = True
) -> Button:
    return Button(
        label, button_id("held-move", verb, visible.versions[verb], *more), enabled=enabled
    )


def _by_menu(cards: Pieces) -> list[Pieces]:
    return [cards[at : at + MENU_CHOICES] for at in range(0, len(cards), MENU_CHOICES)]


def _menu(
    verb: Message, key: str, run: Pieces, most: int, picked: Pieces = (), least: int = 1
) -> Menu:
    choices = tuple(Choice(words.label(card), str(card.number), card in picked) for card in run)
    span = words.label(run[0], 19)
    if len(run) > 1:
        span = say("{first} to {last}", first=span, last=words.label(run[-1], 19))
    return Menu(labelled(verb, span), key, choices, least, most)


def _picking(visible: VisibleMat, at: int, run: Pieces) -> Menu:
    key = button_id("held-menu", f"{at}.{visible.since}")
    return _menu(say("Pick"), key, run, len(run), visible.picked, least=0)


def _has_buttons(visible: VisibleMat) -> bool:
    most = _MOST_BUTTONS - 1 if visible.awaited else _MOST_BUTTONS  # Show all takes a place
    return len(visible.hand) <= (most if visible.pack.ranked else _MOST_WORDED_BUTTONS)


def _cards(visible: VisibleMat, picking: bool) -> Controls:
    if _has_buttons(visible):
        buttons = card_buttons(
            visible.hand,
            label=lambda card: words.label(card, 25),
            tap=lambda card: button_id("held-pick", card.number, visible.since),
            picked=visible.picked,
            put_back=lambda card: button_id("held-drop", card.number, visible.since),
        )
        return [*in_rows(buttons, 5 if visible.pack.ranked else 2)]
    runs = list(enumerate(_by_menu(visible.hand)))
    if picking:
        return [[_picking(visible, at, run)] for at, run in runs]
    version = visible.versions[Verb.PLAY]
    return [
        [_menu(say("Play one"), button_id("held-one", version, at), run, 1)] for at, run in runs
    ]


def _passing(visible: VisibleMat) -> Controls:
    others = [holder.player for holder in visible.holders if holder.player.id != visible.viewer]
    buttons = [_move(visible, just(player.name), Verb.PASS, player.id) for player in others[:9]]
    anyone = Menu(
        say("Someone else") if others else say("Pass to"),
        button_id("held-move", Verb.PASS, visible.versions[Verb.PASS]),
    )
    return [[anyone], *in_rows([*buttons, _BACK], 4)]


def _returning(visible: VisibleMat) -> Controls:
    places = {
        say_as("a place in the deck", "Top"): Verb.RETURN_TOP,
        say_as("a place in the deck", "Middle"): Verb.RETURN_MIDDLE,
        say_as("a place in the deck", "Bottom"): Verb.RETURN_BOTTOM,
    }
    return [[*(_move(visible, label, verb) for label, verb in places.items()), _BACK]]


def _taking(visible: VisibleMat) -> Controls:
    table = tuple(card for laid in visible.table for card in laid.cards)
    version = visible.versions[Verb.TAKE_TABLE]
    menus: Controls = [
        [_menu(say("From the table"), button_id("held-table", version, at), run, len(run))]
        for at, run in enumerate(_by_menu(table))
    ]
    top = visible.top_discard
    label = say("Top discard: {card}", card=words.label(top, 25)) if top else say("Top discard")
    return [*menus, [_move(visible, label, Verb.TAKE_DISCARD, enabled=bool(top)), _BACK]]


def _moves(visible: VisibleMat) -> Controls:
    if visible.shut_out:
        return [[joining.ASK]]
    # Moves are on even with nothing picked, so that one can follow a pick before the redraw.
    holds, takes = bool(visible.hand), bool(visible.table or visible.top_discard)
    if visible.table:
        take = Button(say("Take"), button_id("held-page", Page.TAKE))
    else:
        take = _move(visible, say("Take"), Verb.TAKE_DISCARD, enabled=takes)
    # Show all comes last, so that it never takes the place of a button that was just tapped.
    show_all = Button(say("Show all"), button_id("held-all", visible.since), enabled=holds)
    moves = [
        [
            replace(
                _move(visible, say_as("play a card", "Play"), Verb.PLAY, enabled=holds),
                style="success",
            ),
            _move(visible, say_as("move", "Discard"), Verb.DISCARD, enabled=holds),
            Button(_PASS, button_id("held-page", Page.PASS), enabled=holds),
        ],
        [
            _move(visible, say_as("move", "Draw"), Verb.DRAW),
            take,
            _move(visible, say("Take trick"), Verb.TRICK, enabled=bool(visible.table)),
        ],
        [
            _move(visible, say("Show"), Verb.SHOW, enabled=holds),
            Button(_RETURN, button_id("held-page", Page.RETURN), enabled=holds),
            _move(visible, say("Undo"), Verb.TAKE_BACK, enabled=visible.revocable),
            *([show_all] if visible.awaited else []),
        ],
    ]
    return [row for row in moves if any(button.enabled for button in row)]


def _choices(visible: VisibleMat, page: Page) -> tuple[Message, Controls]:
    """What to do now, and the controls to do it with."""
    if visible.shut_out:
        return say("You are not in this game."), []
    picked = words.in_brief(visible.picked)
    if page is Page.TAKE and visible.table:
        return say("Take which?"), _taking(visible)
    if page is Page.PASS and picked:
        return say("Pass {cards} to whom?", cards=picked), _passing(visible)
    if page is Page.RETURN and picked:
        return say("Return {cards} to where in the deck?", cards=picked), _returning(visible)
    picking = bool(picked) or page is not Page.CARDS
    if picked:
        prompt = picks_in_words(visible.picked, words.in_brief)
    elif not visible.hand:
        prompt = say("Draw a card, or /deal.")
    elif page in (Page.PASS, Page.RETURN):
        button = _PASS if page is Page.PASS else _RETURN
        prompt = say("Pick the cards, then tap {button}.", button=button)
    elif _has_buttons(visible):
        crowded = len(visible.hand) > _MOST_ADVISED or any(h.face_up for h in visible.holders)
        prompt = NOTHING if crowded else _HOW_TO
    else:
        prompt = _HOW_TO if picking else say("Play one card, or tap a move to pick several.")
    return prompt, _cards(visible, picking)


def _news(visible: VisibleMat) -> list[VisibleMove]:
    """The last move. A pass to this player stays above it until somebody plays or discards."""
    passed = None
    for move in visible.log[:-1]:
        if move.to and move.to.id == visible.viewer:
            passed = move
        elif move.verb in (Verb.PLAY, Verb.DISCARD, Verb.DEAL_DOWN):
            passed = None
    return [*([passed] if passed else []), *visible.log[-1:]]


def _made(visible: VisibleMat) -> Message:
    """The hand's name in poker, if the last deal was of five cards each."""
    deals = [move.count for move in visible.log if move.verb is Verb.DEAL_DOWN]
    result = poker_hand(visible.hand)
    return (
        say("You have {hand}", hand=named(result))
        if result and deals[-1:] == [HAND_SIZE]
        else NOTHING
    )


def _picture(visible: VisibleMat) -> Picture:
    """The mat, and under it the hand, unless that is plain to see on several rows of buttons."""
    hand, worded = visible.hand, not visible.pack.ranked
    held = (
        say("Your hand: {cards}.", cards=words.in_full(hand, 900))
        if hand
        else say("You hold no cards.")
    )
    on_buttons = _has_buttons(visible) and not worded and len(hand) > _MOST_PICTURED
    return mat.pictured(visible, sentences(held, mat.described(visible)), with_hand=not on_buttons)


def private(visible: VisibleMat, opened: OpenPage) -> Screen:
    news = _news(visible)
    to_read = visible.picked[::-1] or (news[-1].cards if news else ())
    prompt, controls = _choices(visible, opened.page)
    cue = joined(" ", ["⚠️", opened.note]) if opened.note else small(prompt)
    return Screen(
        lines(*map(words.told, news))
        or say_n("You hold {n} card.", "You hold {n} cards.", len(visible.hand)),
        _picture(visible),
        rows(*controls, *_moves(visible)),
        private=True,
        caption=lines(_made(visible), clipped(words.texts(to_read), 900), cue),
    )
