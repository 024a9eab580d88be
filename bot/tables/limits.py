"""How many threads the bot makes for one person. A restart forgets the count."""

from contextlib import suppress

from cards.tables.clock import DAY

_MOST_IN_ALL, _MOST_IN_A_CHANNEL = 15, 5  # in a day


class ThreadLimit:
    def __init__(self) -> None:
        self._made: list[tuple[int, int, float]] = []  # for whom, in which channel, and when

    def take(self, person: int, channel: int, now: float) -> bool:
        """Whether they may have another thread here. If so, it is counted."""
        self._made = [(who, where, at) for who, where, at in self._made if at > now - DAY]
        channels = [where for who, where, _ in self._made if who == person]
        if len(channels) >= _MOST_IN_ALL or channels.count(channel) >= _MOST_IN_A_CHANNEL:
            return False
        self._made.append((person, channel, now))
        return True

    def give_back(self, person: int, channel: int, taken: float) -> None:
        """A thread that Discord refused does not count."""
        with suppress(ValueError):
            self._made.remove((person, channel, taken))
