"""A hand of hearts in words."""

from collections.abc import Iterator, Sequence

from bot.games.statistics import Sums, fact
from bot.games.tricks.words import TrickRecord
from bot.ui.words import in_signs, phrases
from cards.card import Cards
from cards.games.hearts.basics import JACK, JACK_POINTS, penalty
from cards.games.hearts.rules import JACK_RULE, CardTaken, Hearts, Moon
from cards.games.scored import Scoring
from cards.games.tricks.rules import SEATS, Trick
from cards.words import NOTHING, Argument, Message, say, say_n


def points_in(game: Hearts, cards: Cards) -> int:
    """What these cards cost whoever takes them, unless the moon is shot."""
    jack = JACK_RULE.key in game.house and JACK in cards
    return penalty(cards) + (JACK_POINTS if jack else 0)


class HeartsRecord(TrickRecord[Hearts]):
    gain = say("Points fewer than opponents")

    def before_play(self, names: Sequence[Argument]) -> list[Message]:
        if not (by := self.game.passing_by):
            return [say("Nobody passes in this hand")]
        return [
            say(
                "{player} passed {cards} to {other}",
                player=names[seat],
                cards=in_signs(cards),
                other=names[(seat + by) % SEATS],
            )
            for seat, cards in enumerate(self.game.passed)
            if cards
        ]

    def prize(self, trick: Trick) -> Message:
        points = points_in(self.game, trick.cards)
        return say_n("{n} point", "{n} points", points) if points else super().prize(trick)

    def reason(self, part: Scoring) -> Message:
        match part:
            case Moon(points):
                return say("the moon was shot") if points > 0 else say("shot the moon")
            case CardTaken(card=card):
                # Translators: the jack of diamonds and the queen of spades, as things that were
                # taken.
                return say("the jack") if card is JACK else say("the queen")
        return say_n("{n} heart", "{n} hearts", part.points)

    def headline(self) -> Message:
        if (shooter := self.game.shooter) is not None:
            return say(
                "{player} took all 26 points, which shoots the moon.", player=self.names[shooter]
            )
        early = len(self.game.tricks) < self.game.hand_size
        return say("No points were left to take.") if early else NOTHING

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield fact(n.hands, say("{mean} points a hand", mean=n.mean("points")))
        yield fact(say("Took the queen"), phrases(n.times("queens"), n.share("queens")))
        yield fact(say("Shot the moon"), n.times("moons"))
