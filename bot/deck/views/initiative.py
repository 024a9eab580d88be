"""The order of a fight."""

from collections.abc import Sequence

from bot.deck.pictures.faces import lying
from bot.deck.views import words
from bot.ui import limits
from bot.ui.pictures.canvas import drawable
from bot.ui.pictures.hands import Group, side_by_side
from bot.ui.reply import Button, Choice, Form, Menu, Reply, Rows, button_id, rows
from bot.ui.words import bold, labelled, lines, mentions, small, with_semicolons
from cards.deck import NEW_DECK
from cards.tabletop.initiative import Fight, Fighter, Order, Trait, Turn
from cards.tabletop.packs import Pack
from cards.tabletop.spare import Left
from cards.words import Message, joined, just, listed, say, sentences


def _line(turn: Turn) -> Message:
    kept, *others = turn.cards
    line, cards = (
        joined(" ", [words.in_brief([kept]), bold(turn.fighter.name)]),
        words.in_brief(others),
    )
    note = {
        Trait.QUICK: say("(quick, also drew {cards})", cards=cards),
        Trait.HESITANT: say("(hesitant, also drew {cards})", cards=cards),
        None: say("(also drew {cards})", cards=cards),
    }[turn.fighter.trait]
    return sentences(line, cards and note)


def _buttons(fight: Fight, key: int, pack: Pack) -> Rows:
    return rows(
        [
            Button(say("Next round"), button_id("fight", key, fight.round), "primary"),
            Button(say("Add"), button_id("fight-add", key)),
            Button(say("Remove"), button_id("fight-remove", key)),
        ],
        [None if pack.has_jokers else Button(say("Add jokers"), "jokers")],
    )


def public(order: Order, key: int, pack: Pack, left: Left, pings: tuple[int, ...] = ()) -> Reply:
    """A round, first to act first."""
    turns = list(enumerate(order.turns, 1))
    text = lines(
        bold(say("Initiative · round {n}", n=order.fight.round)),
        small(say("A joker was out, so the deck was reshuffled.")) if order.after_joker else None,
        NEW_DECK if order.new_deck else None,
        *(joined(". ", [place, _line(turn)]) for place, turn in turns),
        small(mentions(pings)),
        words.remaining(left) if left.spare else None,
    )
    # The picture has room for only the start of a name, so its place tells like names apart.
    groups = [Group(just(drawable(f"{n} {t.fighter.name}")), lying(t.cards[:1])) for n, t in turns]
    alt = with_semicolons(labelled(t.fighter.name, t.cards[0]) for _, t in turns)
    drawing = side_by_side(groups, alt, tallest=240)
    return Reply(text, drawing, _buttons(order.fight, key, pack), pings=pings)


def who_joins(key: int) -> Form:
    title, label = say("Add to the fight"), say("Names, with commas between them")
    # Translators: "quick" is typed in English, whatever the language.
    example = say("Troll, Wolf quick")
    return Form(title, button_id("fight-added", key), label, example, limits.CUSTOM_ID)


def dealt_in(order: Order, key: int, pack: Pack, left: Left) -> Reply:
    text = lines(
        bold(say("Joining round {n}", n=order.fight.round)),
        NEW_DECK if order.new_deck else None,
        *map(_line, order.turns),
        small(say("Each acts after the higher cards of this round, and before the lower.")),
        words.remaining(left) if left.spare else None,
    )
    return Reply(text, rows=_buttons(order.fight, key, pack))


def who_leaves(fighters: Sequence[Fighter], key: int) -> Reply:
    names = dict.fromkeys(fighter.name for fighter in fighters)
    if not names:
        return Reply(say("Nobody is left in this fight."), private=True)
    choices = tuple(Choice(just(name), name) for name in names)
    menu = Menu(say("Pick one or more"), button_id("fight-remove", key), choices, most=len(choices))
    return Reply(say("Who leaves the fight?"), rows=rows([menu]), private=True)


def left(remover: str, names: Sequence[str]) -> Reply:
    return Reply(
        say(
            "**{player}** removed {fighters} from the fight.",
            player=remover,
            fighters=listed(map(bold, names)),
        )
    )


def unranked(cause: Message) -> Reply:
    """Offers a deck with ranks, where the channel's is tarot or home-made."""
    button = Button(say("Use the 54 cards with jokers"), "shuffle:1:jokers", "primary")
    return Reply(cause, rows=rows([button]), private=True)


def jokers_added(name: str) -> Reply:
    """The answer to Add jokers."""
    return Reply(
        say("{player} shuffled the Red Joker and the Black Joker into the deck.", player=bold(name))
    )
