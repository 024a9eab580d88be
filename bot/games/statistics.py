"""The parts from which a game words its statistics, out of the tallies that its `Facts` keep."""

from collections import Counter

from bot.ui.words import bold, lines, phrases, small
from cards.games.facts import GAIN, Tallies
from cards.words import NOTHING, Argument, Message, just, number, percent, say, say_n


def fact(label: Message, value: Argument, remark: Message = NOTHING) -> Message:
    return lines(phrases(bold(label), just(value)), small(remark))


def wins(count: int) -> Message:
    return say_n("{n} win", "{n} wins", count)


class Sums:
    """Tallies, read as whole numbers. One that was never counted is 0."""

    def __init__(self, tallies: Tallies) -> None:
        self.exact = Counter(tallies)

    def __getitem__(self, name: str) -> int:
        return round(self.exact[name])

    def mean(self, name: str, count: str = "hands", places: int = 1) -> Message:
        return number(self.exact[name] / self[count], places)

    def share(self, name: str, count: str = "hands") -> Message:
        return percent(self[name] / self[count])

    def times(self, name: str) -> Message:
        return say_n("{n} time", "{n} times", self[name])

    def out_of(self, name: str, count: str) -> Message:
        return say("{part} of {whole}", part=self[name], whole=self[count])

    @property
    def hands(self) -> Message:
        return say_n("{n} hand", "{n} hands", self["hands"])

    # The lines with which a game's statistics may begin

    def won(self) -> Message:
        return fact(self.hands, phrases(wins(self["won"]), self.share("won")))

    def lead(self, remark: Message = NOTHING) -> Message:
        if (gain := self[GAIN]) < 0:
            return fact(self.hands, say_n("{n} point behind", "{n} points behind", -gain), remark)
        return fact(self.hands, say_n("{n} point ahead", "{n} points ahead", gain), remark)

    def chips_won(self) -> Message:
        gain = self[GAIN]
        net = say_n("{net} chip", "{net} chips", abs(gain), net=number(gain, signed=True))
        return fact(self.hands, phrases(wins(self["won"]), net))
