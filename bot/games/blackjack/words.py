"""Blackjack in words: totals, moves, and why each hand won or lost."""

from collections.abc import Iterator, Sequence

from bot.games.record import Record
from bot.games.statistics import Sums, fact
from bot.ui.words import in_signs, labelled, phrases
from cards.card import Cards
from cards.games.blackjack.hands import Hand, Verdict, is_natural, total
from cards.games.blackjack.rules import DEALER, Act, Blackjack
from cards.games.game import Event
from cards.words import Argument, Message, say, say_as

PLAYS: dict[str, Message] = {
    Act.HIT: say_as("blackjack move", "Hit"),
    Act.STAND: say_as("blackjack move", "Stand"),
    Act.DOUBLE: say_as("blackjack move", "Double"),
    Act.SPLIT: say_as("blackjack move", "Split"),
}
_MOST_NAMED = 2  # in a summary


def counts(cards: Cards, from_split: bool = False) -> Message:
    """Such as "soft 17", "bust 24" or "blackjack"."""
    if is_natural(cards) and not from_split:
        return say("blackjack")
    count = total(cards)
    if count.bust:
        return say("bust {total}", total=count.points)
    if count.soft:
        return say("soft {total}", total=count.points)
    return say("hard {total}", total=count.points)


def why(hand: Hand, dealer: Cards) -> Message:
    """What decided a hand, in few enough words for its place in the picture."""
    ours, theirs = total(hand.cards).points, total(dealer).points
    return {
        Verdict.NATURAL: say("blackjack"),
        Verdict.DEALER_BUST: say("{total}, dealer bust", total=ours),
        Verdict.HIGHER: say("{total} beats {dealer}", total=ours, dealer=theirs),
        Verdict.PUSH: say("{total} ties {dealer}", total=ours, dealer=theirs),
        Verdict.BOTH_NATURAL: say("blackjacks tie"),
        Verdict.LOWER: say("{total} loses to {dealer}", total=ours, dealer=theirs),
        Verdict.BUST: say("bust with {total}", total=ours),
        Verdict.DEALER_NATURAL: say("dealer blackjack"),
    }[hand.verdict(dealer)]


def fared(name: Argument | None, net: int) -> Message:
    """Such as "Ann won 20". With no name it is the viewer."""
    if name is None:
        if net:
            return (
                say("You won {chips}", chips=net)
                if net > 0
                else say("You lost {chips}", chips=-net)
            )
        return say("You broke even")
    if net > 0:
        return say("{player} won {chips}", player=name, chips=net)
    if net < 0:
        return say("{player} lost {chips}", player=name, chips=-net)
    return say("{player} broke even", player=name)


def result(name: Argument | None, hand: Hand, dealer: Cards) -> Message:
    """Such as "Ann won 20 with K♠ 9♦: 19 beats 18"."""
    how, cards = fared(name, hand.net(dealer)), in_signs(hand.cards)
    return say("{result} with {cards}: {reason}", result=how, cards=cards, reason=why(hand, dealer))


def _told(event: Event, names: Sequence[Argument]) -> Message:
    name = say("Dealer") if event.seat == DEALER else names[event.seat]
    cards, last = in_signs(event.cards), in_signs(event.cards[-1:])
    match event.kind:
        case Act.BET:
            return say("{player} bets {chips}", player=name, chips=event.amount)
        case Act.PASS:
            return say("{player} makes no bet", player=name)
        case Act.DEAL if event.seat == DEALER:
            return say("{player} shows {cards}", player=name, cards=cards)
        case Act.DEAL:
            return say("{player} gets {cards}", player=name, cards=cards)
        case Act.PEEK:
            return say("Dealer has no blackjack")
        case Act.TURN_UP:
            return say("{player} turns up {cards}", player=name, cards=last)
        case Act.STAND:
            return say("{player} stands", player=name)
        case Act.SPLIT:
            return say("{player} splits {cards}", player=name, cards=cards)
        case Act.DOUBLE:
            return say("{player} doubles, and draws {cards}", player=name, cards=last)
    return say("{player} draws {cards}", player=name, cards=last)


def events(game: Blackjack, names: Sequence[Argument]) -> list[Message]:
    """A sentence for each event of the log, with the total that it led to."""
    said, split = [], set()
    for event in game.log:
        line = _told(event, names)
        if event.kind == Act.SPLIT:
            split.add(event.seat)
        elif len(event.cards) > 1:
            line = labelled(line, counts(event.cards, event.seat in split))
        said.append(line)
    return said


class BlackjackRecord(Record[Blackjack]):
    gain = say("Chips")

    def summary(self) -> Message:
        game, seat = self.game, self.scene.seat
        if not (seats := [seat for seat, own in enumerate(game.hands) if own]):
            return say("No bets")
        if seat is not None and seat in seats:
            return fared(None, game.net(seat))
        if len(seats) <= _MOST_NAMED:
            return phrases(*(fared(self.names[seat], game.net(seat)) for seat in seats))
        return say("{some} of {all} beat the dealer", some=len(game.winners), all=len(seats))

    def log(self) -> list[Message]:
        game, said = self.game, events(self.game, self.full_names)
        if game.over:
            for name, own in zip(self.full_names, game.hands, strict=True):
                said += [result(name, hand, game.dealer) for hand in own]
        return said or [say("No bets yet")]

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield n.chips_won()
        yield fact(say("Blackjacks"), n["blackjacks"])
        yield fact(say("Pushes"), n["pushed"])
        yield fact(say("Busts"), n["busts"])
