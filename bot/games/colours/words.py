"""A hand of Colours in words."""

from collections.abc import Iterator, Sequence

from bot.games.colours.faces import colour, in_signs
from bot.games.matching import MatchingRecord, told
from bot.games.statistics import Sums, fact
from bot.ui.words import card_count
from cards.games.colours.rules import (
    CATCH,
    CAUGHT,
    FORGOT,
    LAST_CARD,
    NAME,
    ROTATE,
    SUITS,
    SWAP,
    CardsLeft,
    Colours,
)
from cards.games.matching import PLAY
from cards.games.scored import Scoring
from cards.words import NOTHING, Argument, Message, say


def _told(game: Colours, at: int, names: Sequence[Argument]) -> Message:
    event = game.log[at]
    name = names[event.seat]
    if event.kind == PLAY:
        return say("{player} played {card}", player=name, card=event.cards[0])
    if event.kind == NAME:
        return say("{player} named {colour}", player=name, colour=colour(SUITS[event.amount]))
    if event.kind == SWAP:
        return say("{player} swapped hands with {other}", player=name, other=names[event.amount])
    if event.kind == CAUGHT:
        catcher = names[next(e.seat for e in game.log[at::-1] if e.kind == CATCH)]
        return say(
            "**{player} caught {other}**, who drew {count}",
            player=catcher,
            other=name,
            count=event.amount,
        )
    own = {
        LAST_CARD: say("{player} called **Last card!**", player=name),
        ROTATE: say("Every hand was passed on"),
        CATCH: NOTHING,
        FORGOT: NOTHING,
    }
    return own[event.kind] if event.kind in own else told(event, name, in_signs)


def events(game: Colours, names: Sequence[Argument], start: int = 0) -> list[Message]:
    return list(filter(None, (_told(game, at, names) for at in range(start, len(game.log)))))


class ColoursRecord(MatchingRecord[Colours]):
    gain = say("Wins beyond a fair share")

    def moves(self) -> list[Message]:
        valued = self.game.target > 1 or self.game.blocked
        return [*events(self.game, self.full_names), *self.hands_left(in_signs, valued)]

    def reason(self, part: Scoring) -> Message:
        return card_count(part.count) if isinstance(part, CardsLeft) else say("won the hand")

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield n.won()
        yield fact(say("Cards drawn"), say("{mean} a hand", mean=n.mean("drawn")))
        yield fact(say("Caught others"), n.times("catches"))
        yield fact(say("Was caught"), n.times("caught"))
