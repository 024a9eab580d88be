"""Scored hands, scored files, and what to lay away."""

from collections.abc import Sequence

from bot.ui.pictures.faces import laid
from bot.ui.pictures.hands import Group, pictured, side_by_side
from bot.ui.reply import Button, File, Reply, button_id, rows
from bot.ui.words import (
    bold,
    bullet,
    code,
    code_block,
    in_signs,
    in_words,
    labelled,
    lines,
    markup,
    rank_sign,
    small,
    with_sign,
)
from cards.card import Cards, in_codes
from cards.cribbage import Discard
from cards.cribbage.advice import Dealt
from cards.cribbage.report import Scored
from cards.cribbage.scoring import Rules
from cards.cribbage.summary import Summary
from cards.cribbage.words import NO_SUITS, RULES_IN_BRIEF, label
from cards.cribbage.written import Written
from cards.english import printable
from cards.words import Message, Writer, joined, listed, number, say, say_as, say_n, sentences

RECOUNT = "recount"
_CHOICES_LISTED = 5
_ASK_FOR_STANDARD = say("For the standard count, send the file again with `rules: standard`.")
_RECOUNTS = {
    Rules.SIMPLIFIED: say("Show the simplified count"),
    Rules.STANDARD: say("Show the standard count"),
    Rules.CRIB: say("Show the crib count"),
}


def _points(points: int) -> Message:
    return say_n("{n} point", "{n} points", points)


def _in_short(cards: Cards, suited: bool) -> Message:
    return in_signs(cards) if suited else joined("-", map(rank_sign, cards))


def _in_full(cards: Cards, suited: bool) -> Message:
    return in_words(cards) if suited else joined(", ", (card.rank for card in cards))


def _count(hand: Written, rules: Rules) -> Message:
    points = _points(hand.points(rules))
    return {
        Rules.SIMPLIFIED: say("Simplified rules give **{points}**", points=points),
        Rules.STANDARD: say("Standard rules give **{points}**", points=points),
        Rules.CRIB: say("Crib rules give **{points}**", points=points),
    }[hand.under(rules)]


def _recount(hand: Written, rules: Rules) -> Button:
    cards = in_codes(hand.cards) if hand.suited else "-".join(map(rank_sign, hand.cards))
    written = f"{cards} crib" if hand.crib else cards
    return Button(_RECOUNTS[hand.under(rules)], button_id(RECOUNT, rules, written))


def typed_hand(hand: Written, rules: Rules) -> Reply:
    """One hand, counted by the rules asked for, with a button for the other rules."""
    if rules is Rules.CRIB:
        hand, rules = hand._replace(crib=True), Rules.STANDARD
    simplified, suited = rules is Rules.SIMPLIFIED, hand.suited
    other = Rules.STANDARD if simplified else Rules.SIMPLIFIED
    combos = hand.combos(rules)
    names = [sentences(label(combo), _in_short(combo.cards, suited)) for combo in combos]
    text = lines(
        _count(hand, rules),
        _count(hand, other) if simplified and hand.points(other) != hand.points(rules) else None,
        _in_full(hand.cards if simplified else hand.cards[:4], suited),
        not simplified and say("Starter: {card}", card=_in_full(hand.cards[4:], suited)),
        *(bullet(labelled(name, c.points)) for name, c in zip(names, combos, strict=True)),
        not suited and NO_SUITS,
        say("The {number} after the cards is left out.", number=hand.left_out)
        if hand.left_out
        else None,
        small(RULES_IN_BRIEF[hand.under(rules)]),
    )
    scoring = tuple(card for combo in combos for card in combo.cards)
    drawing = pictured([hand.cards], [scoring]) if suited else None
    return Reply(text, drawing, rows([_recount(hand, other)]))


def _listed_hand(hand: Scored) -> Message:
    cards = _in_short(hand.cards, hand.suited)
    return say(
        "Hand {n}: {cards} {points}", n=hand.number, cards=cards, points=_points(hand.points)
    )


def _best(hand: Scored) -> Message:
    best = say("Best: hand {n} with **{points}**", n=hand.number, points=_points(hand.points))
    return lines(best, _in_full(hand.cards, hand.suited))


def _file_heading(file_name: str, summary: Summary, rules: Rules) -> Message:
    hands = say_n("{n} hand", "{n} hands", summary.scored)
    scored = {
        Rules.SIMPLIFIED: say("{hands} scored by the simplified rules", hands=hands),
        Rules.STANDARD: say("{hands} scored by the standard rules", hands=hands),
        Rules.CRIB: say("{hands} scored by the crib rules", hands=hands),
    }[rules]
    if summary.left_out:
        scored = joined(", ", [scored, say_n("{n} left out", "{n} left out", summary.left_out)])
    return labelled(bold(printable(file_name, 60)), scored)


def scored_file(file_name: str, summary: Summary, rules: Rules) -> Reply:
    notes = [bullet(note.in_words()) for note in summary.first_notes]
    files = [File("cribbage-report.txt", summary.report)]
    if unlisted := summary.notes - len(notes):
        files.append(File("cribbage-problems.txt", summary.problems))
        more = say_n(
            "…and {n} more: see {file}.",
            "…and {n} more: see {file}.",
            unlisted,
            file=markup(files[-1].name),
        )
        notes.append(more)
    suitless = say_n(
        "{n} hand had no suits, so flush and nobs were not counted.",
        "{n} hands had no suits, so flush and nobs were not counted.",
        summary.suitless,
    )
    text = lines(
        _file_heading(file_name, summary, rules),
        say("Mean {points} points", points=number(summary.points / summary.scored, 2)),
        _best(summary.best) if summary.best else None,
        *map(_listed_hand, summary.first_hands),
        suitless if summary.suitless else None,
        *notes,
        small(RULES_IN_BRIEF[rules]),
        rules is Rules.SIMPLIFIED and small(_ASK_FOR_STANDARD),
    )
    return Reply(text, files=tuple(files))


def _signs(cards: Cards, suited: bool) -> str:
    return " ".join(map(with_sign if suited else rank_sign, cards))


def _table(write: Writer, suited: bool, own_crib: bool, choices: tuple[Discard, ...]) -> str:
    """Columns of figures, narrow enough that no row wraps on a phone."""
    # Translators: the headings of columns that are 8, 6, 7 and 7 characters wide.
    table = [write(say("Lay away  Hand   Crib    Net"))]
    for choice in choices:
        cards = _signs(choice.discard, suited)
        # A suit sign is followed by a variation selector, which has no width.
        cards += " " * (8 - len(cards.replace("\ufe0e", "")))
        hand, net = write(number(choice.hand, 2)), write(number(choice.total, 2))
        crib = write(number(choice.crib if own_crib else -choice.crib, 2, signed=True))
        table.append(f"{cards}{hand:>6}{crib:>7}{net:>7}")
    return "\n".join(table)


def advice(dealt: Dealt, choices: Sequence[Discard], own_crib: bool) -> Reply:
    """The best choice in a sentence, the best few in a table, and what each figure is."""
    best = choices[0]
    away = listed(card if dealt.suited else card.rank for card in best.discard)
    if own_crib:
        lay = say("Lay away the **{cards}** to your crib.", cards=away)
        key = say(
            "Average points for the **hand** you keep and for your **crib**. "
            "**Net** is the hand plus the crib."
        )
    else:
        lay = say("Lay away the **{cards}** to their crib.", cards=away)
        key = say(
            "Average points for the **hand** you keep and for their **crib**. "
            "**Net** is the hand minus the crib."
        )
    worth = _points(best.highest)
    if best.lowest < best.highest:
        worth = say("{first} to {last}", first=best.lowest, last=worth)
    text = lines(
        lay,
        say("Keep {cards}: {points}", cards=code(_signs(best.keep, dealt.suited)), points=worth),
        code_block(Message.of(_table, dealt.suited, own_crib, tuple(choices[:_CHOICES_LISTED]))),
        small(sentences(key, dealt.caveat())),
    )
    if not dealt.suited:
        return Reply(text)
    alt = say(
        "Keep {kept}. Lay away {cards}.", kept=in_words(best.keep), cards=in_words(best.discard)
    )
    groups = (
        Group(say_as("heading of cards in a picture", "Keep"), laid(best.keep)),
        Group(say_as("heading of cards in a picture", "Lay away"), laid(best.discard)),
    )
    return Reply(text, side_by_side(groups, alt, tallest=190))
