"""Scored hands, scored files and discard advice."""

from collections.abc import Sequence

from bot.views.deck import pictured
from bot.views.reply import File, Reply, as_many_as_fit, lines
from bot.views.text import bold, in_signs, in_words, inert, small
from cards.cribbage import Combo, Discard, Score
from cards.cribbage.scoring import Rules
from cards.cribbage.summary import Summary
from cards.cribbage.words import DISCARD_CAVEAT, RULES_IN_BRIEF, name
from cards.english import counted, listed, printable

_NOTES_ROOM = 900


def _label(combo: Combo) -> str:
    return name(combo).removeprefix("a ").capitalize()


def typed_hand(score: Score) -> Reply:
    *hand, last = score.cards
    combos = score.combos
    text = lines(
        f"**{counted(score.total, 'point')}**",
        in_words(score.cards)
        if score.rules is Rules.SIMPLIFIED
        else f"{in_words(hand)}\nStarter: {last}",
        *(f"• {_label(combo)} {in_signs(combo.cards)}: {combo.points}" for combo in combos),
        small(RULES_IN_BRIEF[score.rules]),
    )
    scoring = tuple(card for combo in combos for card in combo.cards)
    return Reply(text, pictured([score.cards], [scoring]))


def scored_file(file_name: str, summary: Summary, rules: Rules) -> Reply:
    notes = as_many_as_fit([f"• {inert(str(note))}" for note in summary.first_notes], _NOTES_ROOM)
    files = [File("cribbage-report.txt", summary.report)] if summary.best else []
    if unlisted := summary.notes - len(notes):
        notes.append(f"…and {unlisted:,} more: see cribbage-problems.txt.")
        files.append(File("cribbage-problems.txt", summary.problems))
    left_out = f", {summary.left_out:,} left out" if summary.left_out else ""
    heading = (
        f"{bold(printable(file_name, 60))}: {counted(summary.scored, 'hand')} scored{left_out}"
    )
    if not (best := summary.best):
        return Reply(lines(heading, *notes), files=tuple(files), private=True)
    text = lines(
        heading,
        f"Mean {summary.points / summary.scored:.2f} points. "
        f"Best: hand {best.number:,} with **{counted(best.points, 'point')}**",
        in_words(best.cards),
        *(
            f"Hand {h.number}: {in_signs(h.cards)} {counted(h.points, 'point')}"
            for h in summary.first_hands
        ),
        *notes,
        small(RULES_IN_BRIEF[rules]),
    )
    return Reply(text, files=tuple(files))


def choice_line(choice: Discard, own_crib: bool) -> str:
    return (
        f"{in_signs(choice.discard)} **{choice.total:.2f}** = hand {choice.hand:.2f} "
        f"({choice.lowest} to {choice.highest}) {'+' if own_crib else '−'} crib {choice.crib:.2f}"
    )


def discards(choices: Sequence[Discard], own_crib: bool) -> Reply:
    best = choices[0]
    text = lines(
        f"To {'your' if own_crib else 'their'} crib, lay away **{listed(best.discard)}**.",
        f"Keep {in_words(best.keep)}",
        *(
            f"{rank} · {choice_line(choice, own_crib)}"
            for rank, choice in enumerate(choices[:5], 1)
        ),
        small(f"Mean points under the standard rules. {DISCARD_CAVEAT}"),
    )
    return Reply(text, pictured([best.keep + best.discard], [best.discard]))
