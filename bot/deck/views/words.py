"""Cards, players and moves in words."""

from collections.abc import Iterable, Sequence

from bot.deck.pictures.faces import tag
from bot.ui.limits import ALT_TEXT, TEXT, length
from bot.ui.pictures.canvas import drawable
from bot.ui.reply import File
from bot.ui.words import (
    Markdown,
    as_many_as_fit,
    block_quote,
    bold,
    card_count,
    clipped,
    first_that_fits,
    in_signs,
    inert,
    labelled,
    lines,
    markup,
    on_button,
    small,
)
from cards.person import Person
from cards.pieces import Face, Piece
from cards.tabletop.mat import Verb
from cards.tabletop.packs import Pack
from cards.tabletop.spare import Left
from cards.tabletop.visible import VisibleMove
from cards.words import ENGLISH, NOTHING, Message, joined, just, say, say_n

_BRIEF = 400  # characters for a list of cards inside a sentence


def _name(card: Face | Piece) -> Message:
    """A card's name, after the number that stands for it in pictures if there is one."""
    number = tag(card if isinstance(card, Face) else card.face)
    return joined(" ", [markup(number), card]) if number else card.in_words()


def label(piece: Piece, longest: int = 80) -> Message:
    """A card on a button or in a menu."""
    return on_button(piece.card) if piece.card else clipped(_name(piece), longest)


def in_full(pieces: Iterable[Piece], room: int = ALT_TEXT) -> Message:
    """Cards by their full names, as many as fit in `room` characters."""
    return as_many_as_fit(map(_name, pieces), room)


def in_brief(pieces: Sequence[Piece], room: int = _BRIEF) -> Message:
    """Cards by their signs, where they have them."""
    one_by_one = as_many_as_fit((in_signs([p.card]) if p.card else _name(p) for p in pieces), room)
    cards = [card for piece in pieces if (card := piece.card)]
    if cards and len(cards) == len(pieces):
        return first_that_fits(in_signs(cards), one_by_one, room=room)
    return one_by_one


def in_colour(pieces: Sequence[Piece]) -> Message:
    """As `in_brief`, but with the red suits red, for counting a pile."""
    return as_many_as_fit((on_button(p.card) if p.card else _name(p) for p in pieces), _BRIEF)


def _with_text(pieces: Iterable[Piece]) -> list[Face]:
    return list(dict.fromkeys(piece.face for piece in pieces if piece.face.text))


def texts(pieces: Iterable[Piece]) -> Message:
    """What home-made cards say, once each."""
    return lines(*(block_quote(labelled(bold(_name(f)), f.text)) for f in _with_text(pieces)))


def names_length(pieces: Iterable[Piece]) -> int:
    """About how many characters it takes to list these cards in full."""
    return sum(length(inert(str(_name(piece)))) + len(", ") for piece in pieces)


def with_texts(
    head: Message, pieces: Sequence[Piece], foot: Message
) -> tuple[Message, tuple[File, ...]]:
    """A message with its cards' texts above its `foot`.

    The texts also come as a file if the cards take over half of the message. That leaves the other
    half for our own words, whose length depends on the reader's language.
    """
    faces, said = _with_text(pieces), texts(pieces)
    if not faces or names_length(pieces) + length(Markdown(ENGLISH)(said)) <= TEXT // 2:
        return lines(head, said, foot), ()
    listing = joined("", (joined("", [labelled(_name(face), face.text), "\n"]) for face in faces))
    note = small(say("The file has every card's text."))
    cut = lines(clipped(lines(head, said), TEXT * 2 // 3), note, foot)
    return first_that_fits(lines(head, said, foot), cut), (File("cards.txt", listing),)


def drawn_name(player: Person) -> str:
    """A name for a picture. One that was stored in a script that the font lacks gets a number."""
    return drawable(player.name, f"#{player.id % 1000}")


def name_of(player: Person) -> Message:
    """A name in bold. If pictures cannot draw it, the name that they use follows."""
    if drawable(player.name):
        return bold(player.name)
    return say("**{player}** ({alias})", player=player.name, alias=drawn_name(player))


def remaining(left: Left) -> Message:
    """The last line of a deal, which says so if the cards came from the spare."""
    if not left.spare:
        return small(in_deck(left.cards))
    note = say_n(
        "From the spare deck, which has {n} card left. The channel's deck is untouched.",
        "From the spare deck, which has {n} cards left. The channel's deck is untouched.",
        left.cards,
    )
    return small(note)


def in_deck(cards: int) -> Message:
    return say_n("{n} card left in the deck", "{n} cards left in the deck", cards)


def title(pack: Pack) -> Message:
    """The deck's name, with its copies and any jokers that were added."""
    deck = just(pack) if pack.copies == 1 else joined(" × ", [pack.copies, pack])
    return say("{deck} with jokers", deck=deck) if pack.added_jokers else deck


def told(move: VisibleMove, room: int = _BRIEF) -> Message:
    """A move, naming only the cards that the viewer may see."""
    who, to = name_of(move.player), name_of(move.to) if move.to else NOTHING
    cards = in_brief(move.cards, room) or card_count(move.count)
    return {
        Verb.SHUFFLE: say("{player} shuffled a new deck", player=who),
        Verb.RESHUFFLE: say(
            "{player} shuffled {cards} from the discards into the deck", player=who, cards=cards
        ),
        Verb.ADD_JOKERS: say("{player} shuffled two jokers into the deck", player=who),
        Verb.DEAL_UP: say("{player} dealt {cards} face up", player=who, cards=cards),
        Verb.DEAL_DOWN: say("{player} dealt hands of {cards} face down", player=who, cards=cards),
        Verb.DEAL_IN: say("{player} let {other} into the game", player=who, other=to),
        Verb.DRAW: say("{player} drew {cards}", player=who, cards=cards),
        Verb.PLAY: say("{player} played {cards}", player=who, cards=cards),
        Verb.DISCARD: say("{player} discarded {cards}", player=who, cards=cards),
        Verb.PASS: say("{player} passed {cards} to {other}", player=who, cards=cards, other=to),
        Verb.SHOW: say("{player} showed {cards}", player=who, cards=cards),
        Verb.RETURN_TOP: say("{player} put {cards} on top of the deck", player=who, cards=cards),
        Verb.RETURN_MIDDLE: say(
            "{player} put {cards} into the middle of the deck", player=who, cards=cards
        ),
        Verb.RETURN_BOTTOM: say("{player} put {cards} under the deck", player=who, cards=cards),
        Verb.TAKE_DISCARD: say("{player} took the discard, {cards}", player=who, cards=cards),
        Verb.TAKE_TABLE: say("{player} took {cards} from the table", player=who, cards=cards),
        Verb.TRICK: say("{player} took the trick {cards}", player=who, cards=cards),
        Verb.FLIP: say("{player} flipped {cards}", player=who, cards=cards),
        Verb.FLIP_TO_TABLE: say("{player} flipped {cards} onto the table", player=who, cards=cards),
        Verb.CLEAR: say("{player} cleared {cards} from the table", player=who, cards=cards),
        Verb.FOLD: say("{player} folded", player=who),
        Verb.END_ROUND: say("{player} ended the round, and its hands were discarded", player=who),
        Verb.TAKE_BACK: say("{player} took back their move with {cards}", player=who, cards=cards),
    }[move.verb]
