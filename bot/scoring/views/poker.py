"""Poker hands named and compared, and their odds."""

from collections.abc import Sequence

from bot.scoring.pictures import odds as picture
from bot.ui.pictures.hands import pictured
from bot.ui.reply import Picture, Reply
from bot.ui.words import (
    bold,
    first_that_fits,
    in_signs,
    in_words,
    labelled,
    lines,
    phrases,
    small,
    with_semicolons,
)
from cards.card import Cards
from cards.english import printable
from cards.poker import Evaluation, odds_words
from cards.poker.ranking import making
from cards.poker.results import Odds, PlayerOdds
from cards.poker.words import named, rarity, verdict
from cards.words import NOTHING, Message, joined, just, say, say_n

_LONGEST_NAME = 80
_FEW_PLAYERS = 3  # any more get fewer figures each, so that the reply stays on one screen


def one_hand(hand: Cards, result: Evaluation, notes: Sequence[Message] = ()) -> Reply:
    spare = tuple(card for card in hand if card not in result.cards)
    text = lines(
        named(result),
        say("Best five: {cards}", cards=in_words(result.cards)),
        say("Left out: {cards}", cards=in_words(spare)) if spare else None,
        small(rarity(result.category, len(hand))),
        *map(small, notes),
    )
    return Reply(text, pictured([result.cards + spare], [making(result)]))


def compared(results: Sequence[Evaluation], notes: Sequence[Message] = ()) -> Reply:
    names = [say("Hand {hand}", hand=at) for at in range(1, len(results) + 1)]
    head = lines(joined(" ", ["🏆", verdict(names, results)]), *notes)
    pairs = list(zip(names, results, strict=True))
    texts = (
        lines(head, *(lines(phrases(name, named(hand)), show(hand.cards)) for name, hand in pairs))
        for show in (in_words, in_signs)
    )
    marked = [making(result) if result == max(results) else () for result in results]
    return Reply(first_that_fits(*texts), pictured([result.cards for result in results], marked))


def _holding(player: PlayerOdds, odds: Odds) -> Message:
    if player.written.cards:
        return in_signs(player.written.cards)
    # Weights take room, and so does what a range has made on a full board.
    roomy = len(odds.players) <= (2 if odds.weighted else _FEW_PLAYERS) and len(odds.board) < 5
    name = printable(player.written.name, _LONGEST_NAME if roomy else 24)
    return phrases(just(name), odds_words.size(player))


def _figures(player: PlayerOdds, odds: Odds) -> Message:
    """Wins and ties: as counts of boards if every hand is known, and otherwise as rates."""
    if len(odds.players) > _FEW_PLAYERS or len(odds.board) == 5:
        return NOTHING
    of_boards = not odds.has_ranges and not odds.opponents
    return odds_words.counts(player.equity) if of_boards else odds_words.rates(player.equity)


def _text(odds: Odds, in_full: bool) -> Message:
    body = [
        say("Share of the pot on {board}", board=in_signs(odds.board))
        if odds.board
        else say("Share of the pot before the flop")
    ]
    for player in odds.players:
        body.append(
            joined(" ", [bold(odds_words.percent(player.equity.share)), _holding(player, odds)])
        )
        if in_full:
            body += [small(odds_words.made(player, odds.board)), small(_figures(player, odds))]
        if outs := in_signs(player.outs):
            ahead = say_n(
                "Goes ahead with {n} card: {cards}",
                "Goes ahead with {n} cards: {cards}",
                len(player.outs),
                cards=outs,
            )
            body.append(small(ahead))
    return lines(*body, small(odds_words.method(odds)))


def _alt(odds: Odds) -> Message:
    parts = [say("Board: {cards}", cards=in_words(odds.board))] if odds.board else []
    for player in odds.players:
        holding = in_words(player.written.cards) or printable(player.written.name, _LONGEST_NAME)
        parts.append(labelled(holding, odds_words.percent(player.equity.share)))
    return with_semicolons(parts)


def shares(odds: Odds) -> Reply:
    """Each player's share, with their cards or their range's grid in the picture."""
    text = first_that_fits(_text(odds, in_full=True), _text(odds, in_full=False))
    return Reply(text, Picture.with_words(picture.draw, odds, alt=_alt(odds)))
