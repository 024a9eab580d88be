"""The mat that everyone sees, and the private pages behind its More button."""

from collections.abc import Sequence

from bot.deck.pictures.mat import mat
from bot.deck.views import words
from bot.ui.reply import Button, Picture, Reply, Screen, Style, button_id, rows
from bot.ui.words import (
    bold,
    card_count,
    clipped,
    first_that_fits,
    labelled,
    lines,
    mentions,
    phrases,
    small,
    with_semicolons,
)
from cards.deck import NEW_DECK
from cards.person import Person
from cards.tabletop.mat import Verb
from cards.tabletop.visible import Holder, VisibleMat
from cards.words import NOTHING, Message, listed, say, say_n, sentences

MY_CARDS = Button(say("My cards"), "held", "primary")
ON_MORE = (Verb.FLIP_TO_TABLE, Verb.CLEAR)  # the moves that are under More, and not on the mat
_RECENT = 4  # a whole trick


def _has(holder: Holder) -> list[Message]:
    tricks = [say_n("{n} trick", "{n} tricks", holder.tricks)] if holder.tricks else []
    return [card_count(holder.held), *tricks]


def _holding(holder: Holder) -> Message:
    return say(
        "{player} has {cards}.", player=words.name_of(holder.player), cards=listed(_has(holder))
    )


def in_play(visible: VisibleMat) -> Message:
    """Who has cards, counted as the mat's picture counts them."""
    on_table = sum(len(laid.cards) for laid in visible.table)
    table = say_n("The table has {n} card.", "The table has {n} cards.", on_table)
    holders = (_holding(holder) for holder in visible.holders if holder.held or holder.tricks)
    return clipped(lines(table if on_table else None, *holders), 600)


def _showing(visible: VisibleMat) -> list[Holder]:
    return [holder for holder in visible.holders if holder.face_up]


def pictured(visible: VisibleMat, alt: Message, with_hand: bool = False) -> Picture:
    people = [*(h.player for h in visible.holders), *(laid.player for laid in visible.table)]
    return mat(visible, {each.id: words.drawn_name(each) for each in people}, alt, with_hand)


def described(visible: VisibleMat) -> Message:
    """The picture of the mat, in words."""
    discards = say("Discards: {n}.", n=visible.discards)
    if top := visible.top_discard:
        discards = say("Discards: {n}, with {card} on top.", n=visible.discards, card=top)
    table = with_semicolons(
        labelled(laid.player.name, words.in_full(laid.cards)) for laid in visible.table
    )
    return sentences(
        say("Deck: {cards}.", cards=card_count(visible.left)),
        discards,
        *map(_holding, visible.holders[:12]),
        say("Table: {cards}.", cards=table) if table else say("Table: empty."),
        *(
            say("{player} shows {cards}.", player=h.player.name, cards=words.in_full(h.face_up))
            for h in _showing(visible)
        ),
    )


def _button(
    visible: VisibleMat, label: Message, verb: Verb, enabled: bool, style: Style = "secondary"
) -> Button:
    return Button(label, button_id("mat", verb, visible.versions[verb]), style, enabled)


def _screen(visible: VisibleMat, caption: Message, pings: tuple[int, ...] = ()) -> Screen:
    return Screen(
        phrases(bold(words.in_deck(visible.left)), words.title(visible.pack)),
        pictured(visible, described(visible)),
        rows(
            [
                MY_CARDS,
                _button(visible, say("Flip"), Verb.FLIP, visible.left > 0),
                _button(visible, say("Take trick"), Verb.TRICK, bool(visible.table)),
            ],
            [
                _button(visible, say("Reshuffle discards"), Verb.RESHUFFLE, visible.can_reshuffle),
                _button(visible, say("Undo"), Verb.TAKE_BACK, visible.revocable),
                Button(say("More"), "mat-more"),
            ],
        ),
        pings=pings,
        caption=caption,
    )


def public(visible: VisibleMat) -> Screen:
    """The mat, with the last few moves."""
    moves = [words.told(move) for move in visible.log[-_RECENT:]]
    said = clipped(words.texts(visible.log[-1].cards), 600) if visible.log else NOTHING
    return _screen(visible, lines(*map(small, moves[:-1]), *moves[-1:], said))


def just_dealt(
    visible: VisibleMat,
    players: Sequence[Person],
    new_deck: bool,
    pings: tuple[int, ...],
    leftovers: Message,
) -> Screen:
    """The mat as the answer to a face-down deal. `leftovers` tells of the last game's cards."""
    deal = visible.log[-1]
    caption = lines(
        NEW_DECK if new_deck else None,
        say_n(
            "{player} dealt {n} card face down to {players}.",
            "{player} dealt {n} cards face down to {players}.",
            deal.count,
            player=words.name_of(deal.player),
            players=listed(map(words.name_of, players)),
        ),
        leftovers,
        small(mentions(pings)),
    )
    return _screen(visible, caption, pings)


def _won(holder: Holder) -> Message:
    if not holder.won:
        return _holding(holder)
    player, won = words.name_of(holder.player), words.in_colour(holder.won)
    return say("{player} has {cards}: {won}", player=player, cards=listed(_has(holder)), won=won)


def _shown(holder: Holder) -> Message:
    return say(
        "{player} shows {cards}.",
        player=words.name_of(holder.player),
        cards=words.in_colour(holder.face_up),
    )


def more(visible: VisibleMat, page: str) -> Reply:
    """Everyone's won and shown cards, or else the log, above the mat's rarer moves."""
    if page == "won":
        text = lines(*map(_won, visible.holders), *map(_shown, _showing(visible)))
        text = text or say("Nobody has any cards.")
    else:
        moves = [words.told(move, 900) for move in visible.log[0 if page == "log" else -6 :]]
        # If they are too long for a message, the oldest give way.
        endings = [lines(*moves[at:]) for at in range(len(moves))]
        text = first_that_fits(*endings) if moves else say("No moves yet.")
    buttons = rows(
        [Button(say("Whole log"), "mat-more:log"), Button(say("Won cards"), "mat-more:won")],
        [
            _button(visible, say("Flip to table"), Verb.FLIP_TO_TABLE, visible.left > 0),
            _button(visible, say("Clear table"), Verb.CLEAR, bool(visible.table)),
        ],
    )
    return Reply(text, rows=buttons, private=True)
