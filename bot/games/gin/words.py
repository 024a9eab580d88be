"""A hand of gin rummy in words."""

from collections.abc import Iterator, Sequence

from bot.games.scored import ScoredRecord, signed
from bot.games.statistics import Sums, fact
from bot.ui.words import in_signs, labelled, lines, phrases
from cards.card import Cards
from cards.games.game import Event
from cards.games.gin.basics import Act
from cards.games.gin.melds import Melded
from cards.games.gin.rules import Deadwood, GameBonus, Gin, HandsWon, ShutOut, Undercut
from cards.games.scored import Scoring
from cards.words import NOTHING, Argument, Message, joined, say, say_as, say_n

_RUN_OUT = say("The stock is down to two cards, so nobody scores.")


def meld_kind(meld: Cards) -> Message:
    return say_as("meld", "set") if meld[0].rank is meld[1].rank else say_as("meld", "run")


def told(game: Gin, event: Event, name: Argument) -> Message:
    cards = in_signs(event.cards)
    match event.kind:
        case Act.UPCARD:
            return say("{player} turns up {cards}", player=name, cards=cards)
        case Act.PASS:
            return say("{player} passes", player=name)
        case Act.DRAW if cards:
            return say("{player} draws {cards}", player=name, cards=cards)
        case Act.DRAW:
            return say("{player} draws", player=name)
        case Act.TAKE:
            return say("{player} takes {cards}", player=name, cards=cards)
        case Act.DISCARD:
            return say("{player} discards {cards}", player=name, cards=cards)
    if left := game.shown[event.seat].deadwood:
        return say(
            "{player} discards {cards} and knocks with {left}", player=name, cards=cards, left=left
        )
    if game.big_gin:
        return say(
            "{player} goes gin with all 11 cards, counting {cards}", player=name, cards=cards
        )
    return say("{player} discards {cards} and goes gin", player=name, cards=cards)


def turns(game: Gin, names: Sequence[Argument], start: int = 0) -> list[Message]:
    """A line for each turn, from the event `start` of the log."""
    said: list[Message] = []
    for event in game.log[start:]:
        begun = event.kind in (Act.DISCARD, Act.KNOCK) and bool(said) and said.pop()
        said.append(phrases(begun, told(game, event, names[event.seat])))
    return said


def _laid_out(hand: Melded) -> Message:
    left = say("deadwood {points} ({cards})", points=hand.deadwood, cards=in_signs(hand.unmatched))
    return phrases(
        *(joined(" ", [meld_kind(meld), in_signs(meld)]) for meld in hand.melds),
        say("lays off {cards}", cards=in_signs(hand.laid_off)) if hand.laid_off else None,
        left if hand.unmatched else say("no deadwood"),
    )


class GinRecord(ScoredRecord[Gin]):
    def moves(self) -> list[Message]:
        game, names = self.game, self.full_names
        if (knocker := game.knocker) is None:
            return turns(game, names) + ([_RUN_OUT] if game.over else [])
        hands = (labelled(names[s], _laid_out(game.shown[s])) for s in (knocker, 1 - knocker))
        return [*turns(game, names), *hands]

    def reason(self, part: Scoring) -> Message:
        match part:
            case Deadwood(own=0):
                return say("deadwood")
            case Deadwood(own=own, other=other):
                return say("deadwood {other} less {own}", other=other, own=own)
            case GameBonus():
                return say("the game")
            case ShutOut():
                return say("a shut-out")
            case HandsWon(hands=hands):
                return say_n("{n} hand", "{n} hands", hands)
        return say("undercut") if isinstance(part, Undercut) else say_as("no deadwood", "gin")

    def result(self) -> Message:
        return lines(super().result(), *self._end_bonuses(self.names))

    def log(self) -> list[Message]:
        """The last line of a finished hand is the score, which counts the bonuses."""
        log = super().log()
        return [*log[:-1], *self._end_bonuses(self.full_names), *log[-1:]]

    def _end_bonuses(self, names: Sequence[Argument]) -> list[Message]:
        said = []
        for seat, name in enumerate(names):
            parts = [
                say("{text} ({detail})", text=self.reason(part), detail=signed(part.points))
                for part in self.game.end_bonuses(seat)
            ]
            if parts:
                said.append(
                    say("Bonus for {player}: {parts}", player=name, parts=joined(", ", parts))
                )
        return said

    def headline(self) -> Message:
        """The move that ended the hand, and what the least obvious word of its score means."""
        last = self.game.log[-1]
        return lines(told(self.game, last, self.names[last.seat]), self._term())

    def _term(self) -> Message:
        game = self.game
        if (knocker := game.knocker) is None:
            return _RUN_OUT
        if not game.shown[knocker].deadwood:
            return say("Gin is no deadwood, and nothing is laid off against it.")
        if game.points[1 - knocker]:
            return say("A knocker without the lower deadwood is undercut.")
        if game.shown[1 - knocker].laid_off:
            return say("Cards laid off fit the knocker's melds, and count 0.")
        return NOTHING

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield n.lead(say("Won {share} of them", share=n.share("won")))
        if n["knocks"]:
            deadwood = say("{mean} deadwood on average", mean=n.mean("knocked with", "knocks"))
            yield fact(say("Knocks won"), n.out_of("knocks won", "knocks"), deadwood)
        for label, name in (say("Gins"), "gins"), (say("Undercuts"), "undercuts"):
            if n[name]:
                yield fact(label, n[name])
