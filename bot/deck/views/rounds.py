"""Rounds dealt face up or face down, and cards drawn face down."""

from collections.abc import Mapping, Sequence

from bot.deck.pictures.faces import lying
from bot.deck.views import words
from bot.deck.views.deal import scoring
from bot.ui.pictures.hands import Group, side_by_side
from bot.ui.question import Question
from bot.ui.reply import Button, Picture, Reply, button_id, rows
from bot.ui.words import card_count, labelled, lines, mentions, phrases, small, with_semicolons
from cards.deck import NEW_DECK
from cards.pieces import Pieces
from cards.poker.words import named, verdict
from cards.tabletop.packs import poker_hand
from cards.tabletop.rounds import Holding, Round, Status
from cards.tabletop.spare import Left
from cards.words import NOTHING, Message, joined, just, listed, say, say_as, say_n

ASK_TO_END = Question(
    say("**End their round?** Whoever has not shown yet loses it."), say("Yes, end"), say("Cancel")
)
ENDED = Reply(say("The round is over."), private=True)

_FATES = {
    Status.FOLDED: say_as("poker", "folded"),
    Status.ABSENT: say("did not show"),
    Status.GATHERED: say("cards gathered up"),
}


def _outcome(round_: Round) -> tuple[list[Holding], Message]:
    """Who has won, and the words for how the round stands."""
    if len(round_.holdings) == 1 or not round_.scored:
        return [], NOTHING
    if last := round_.unopposed:
        return [last], say(
            "🏆 {player} wins: nobody else is left in.", player=words.name_of(last.player)
        )
    if not round_.over:
        awaited = listed(words.name_of(h.player) for h in round_.having(Status.HELD))
        return [], say("Waiting for {players}.", players=awaited)
    shown = round_.having(Status.SHOWN)
    results = {h: result for h in shown if (result := poker_hand(h.cards))}
    if len(shown) < 2:
        return [], say("The round ended with no winner.")
    if len(results) < len(shown):
        return [], say("Not every hand is a poker hand, so the winner is yours to name.")
    names, best = [words.name_of(holding.player) for holding in results], max(results.values())
    outcome = joined(" ", ["🏆", verdict(names, [*results.values()])])
    return [holding for holding in results if results[holding] == best], outcome


def _status(round_: Round, holding: Holding) -> Message:
    if holding.state is Status.HELD and holding.cards:
        return say_n("shows {n} card", "shows {n} cards", len(holding.cards))
    if holding.state is Status.HELD:
        return say_n("{n} card face down", "{n} cards face down", round_.size)
    if holding.state is not Status.SHOWN:
        return _FATES[holding.state]
    result = poker_hand(holding.cards) if round_.scored else None
    return named(result) if result else card_count(len(holding.cards))


def _picture(round_: Round, winners: Sequence[Holding]) -> Picture:
    groups, alt = [], []
    for holding in round_.holdings:
        name, won = just(words.drawn_name(holding.player)), holding in winners
        if won:
            name = (
                say("{player} wins", player=name)
                if len(winners) == 1
                else say("{player} ties", player=name)
            )
        elif holding.state is Status.FOLDED:
            name = say("{player} folded", player=name)
        elif holding.state is Status.ABSENT:
            name = say("{player} did not show", player=name)
        hidden = 0 if holding.state is Status.SHOWN else round_.size - len(holding.cards)
        cards = holding.cards + (None,) * hidden
        groups.append(Group(name, lying(cards, scoring(holding.cards) if won else ()), won))
        alt.append(labelled(name, words.in_full(holding.cards) or say("face down")))
    return side_by_side(groups, with_semicolons(alt))


def _heading(round_: Round) -> Message:
    if not round_.dealer:
        return say("Cards drawn from the deck.") if round_.drawn else say("A round of cards.")
    if round_.drawn:
        return say("{player} drew from the deck.", player=words.name_of(round_.dealer))
    return say("{player} dealt a round.", player=words.name_of(round_.dealer))


def _buttons(round_: Round, key: int) -> list[Button]:
    buttons = [
        Button(say("My cards"), button_id("peek", key), "primary"),
        Button(
            say("Show all") if round_.scored else say("Show drawn cards"), button_id("show", key)
        ),
    ]
    if round_.scored:
        buttons.append(Button(say_as("give up a hand", "Fold"), button_id("round-fold", key)))
    if len(round_.holdings) > 1:
        ready = bool(round_.having(Status.SHOWN))
        buttons.append(Button(say("End"), button_id("round-finish", key), enabled=ready))
    return buttons


def public(
    round_: Round,
    key: int,
    left: Left | None = None,
    pings: tuple[int, ...] = (),
    leftovers: Message = NOTHING,
    face_up: Mapping[int, Pieces] | None = None,
) -> Reply:
    """A round as everybody may see it.

    Only its first message has `left`, `pings`, and the `leftovers` that tell of the last game's
    cards. `face_up` is what each player has shown of a hand that is still held.
    """
    round_ = round_.public(face_up or {})
    winners, outcome = _outcome(round_)
    # In words, more than a few hands would not fit a phone's screen.
    show = words.in_brief if len(round_.holdings) * round_.size > 20 else words.in_full
    body, room = [], 1000 // len(round_.holdings)
    for holding in round_.holdings:
        body += [
            phrases(words.name_of(holding.player), _status(round_, holding)),
            show(holding.cards, room),
        ]
    head = lines(round_.new_deck and NEW_DECK, _heading(round_), leftovers, *body)
    foot = lines(outcome, small(mentions(pings)), words.remaining(left) if left else None)
    seen = [card for holding in round_.holdings for card in holding.cards]
    text, files = words.with_texts(head, seen, foot)
    buttons = [] if round_.over else _buttons(round_, key)
    return Reply(text, _picture(round_, winners), rows(buttons), files, pings=pings)
