"""A pack in play: where its cards are, and what has just happened to them."""

from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import Self

from msgspec.structs import replace

from cards.errors import CardsError
from cards.tabletop.layout import Layout, Seat
from cards.tabletop.packs import Pack, Pile, upright
from cards.tabletop.record import NOBODY, Player, Record

LOG_LENGTH = 30


class Verb(StrEnum):
    """The moves."""

    SHUFFLE = "shuffle"
    RESHUFFLE = "reshuffle"
    ADD_JOKERS = "jokers"
    DEAL_UP = "deal-up"
    DEAL_DOWN = "deal-down"
    DRAW = "draw"
    PLAY = "play"
    DISCARD = "discard"
    PASS = "pass"
    SHOW = "show"
    RETURN_TOP = "top"
    RETURN_MIDDLE = "middle"
    RETURN_BOTTOM = "bottom"
    TAKE_DISCARD = "take-discard"
    TAKE_TABLE = "take-table"
    TRICK = "trick"
    FLIP = "flip"
    FLIP_TO_TABLE = "flip-table"
    CLEAR = "clear"
    FOLD = "fold"
    END_ROUND = "end-round"
    TAKE_BACK = "back"


# These show nobody a card that they had not seen, so they can be taken back.
_REVOCABLE = {Verb.PLAY, Verb.DISCARD, Verb.TAKE_DISCARD, Verb.TAKE_TABLE, Verb.TRICK, Verb.CLEAR}
# What these do depends on what lies on the mat, so the player must have seen it as it is.
_BY_SIGHT = {Verb.TAKE_DISCARD, Verb.TRICK, Verb.FLIP, Verb.FLIP_TO_TABLE, Verb.CLEAR}


class RepeatedError(CardsError):
    """The second tap of a double tap."""


class Event(Record, frozen=True):
    """A move that was made."""

    number: int
    player: Player
    verb: Verb
    count: int
    cards: Pile  # empty if the move does not show them
    to: Player | None


def shuffled(pack: Pack, cards: Iterable[int], rng: Random) -> Pile:
    """The cards in random order, and either way up if the pack is read so."""
    pile = sorted(map(upright, cards))
    rng.shuffle(pile)
    if pack.reversible:
        return tuple(rng.choice((card, ~card)) for card in pile)
    return tuple(pile)


class Mat(Record, frozen=True):
    """All there is to a channel's deck. `moves` and `dealing` make one mat from another."""

    pack: Pack
    layout: Layout
    moves: int
    log: tuple[Event, ...]
    earlier: Layout | None  # before the last move, if that can be taken back
    picks: dict[int, Pile]  # the cards that each person has picked out of their hand

    @classmethod
    def new(cls, pack: Pack, rng: Random) -> Self:
        """A shuffled pack that nobody has touched."""
        layout = Layout(shuffled(pack, range(pack.size), rng), (), (), (), ())
        return cls(pack, layout, moves=0, log=(), earlier=None, picks={})

    @property
    def whole(self) -> bool:
        """Whether every card is in exactly one place."""
        return sorted(map(upright, self.layout.every_card)) == list(range(self.pack.size))

    def seat_for(self, player: Player) -> Seat:
        """A person's seat under their present name, or the empty one that they would get."""
        if seat := self.layout.seat_of(player.id):
            return replace(seat, player=player)
        return Seat(player, since=self.moves + 1, hand=(), won=(), tricks=0)

    def picked_by(self, who: int) -> Pile:
        """In the order picked."""
        return self.picks.get(who, ())

    def can_take_back(self, who: int | None) -> bool:
        """Whether the last move was this person's, and of a kind that can be undone."""
        return self.earlier is not None and self.log[-1].player.id == who

    def after(
        self,
        layout: Layout,
        player: Player,
        verb: Verb,
        cards: Pile = (),
        *,
        count: int = 0,
        to: Player | None = None,
    ) -> Self:
        """The mat after a move that leaves `layout`. Give `count` for cards that stay unnamed."""
        event = Event(self.moves + 1, player, verb, count or len(cards), cards, to)
        log = self.log
        if log and verb is Verb.DEAL_UP and log[-1].verb is verb:
            log = log[:-1]  # each has a message of its own, and they would crowd out the rest
        picks = {
            who: picked
            for who, picked in self.picks.items()
            if who != player.id and (seat := layout.seat_of(who)) and set(picked) <= set(seat.hand)
        }
        earlier = self.layout if verb in _REVOCABLE else None
        log = (*log, event)[-LOG_LENGTH:]
        return type(self)(self.pack, layout, event.number, log, earlier, picks)

    def rewound_to(self, earlier: Self) -> Self:
        """An earlier mat under a new move number, since a number never comes twice."""
        return replace(earlier, moves=self.moves + 1)

    def check_tap(self, who: int, verb: Verb, seen: int) -> None:
        """Refuse a tap on a button drawn at move `seen`, if it may no longer mean what it did."""
        if seen == self.moves:
            return
        since = [event for event in self.log if event.number > seen]
        if any(event.player.id == who and event.verb is verb for event in since):
            raise RepeatedError("You have just done that.")
        reshuffled = any(event.verb is Verb.SHUFFLE for event in since)
        # A move that was undone leaves no event, and a full log may have lost some.
        log_cannot_tell = not since or len(since) == LOG_LENGTH
        if verb in _BY_SIGHT or reshuffled or log_cannot_tell:
            raise CardsError("The cards moved before your tap. Look again.")

    def forget(self, who: int) -> Self:
        """With this person's cards discarded and their name gone. What they played stays."""

        def unnamed(player: Player) -> Player:
            return NOBODY if player.id == who else player

        layout = self.layout.without_seats([who])
        table = tuple(replace(play, player=unnamed(play.player)) for play in layout.table)
        log = tuple(
            replace(e, player=unnamed(e.player), to=e.to and unnamed(e.to)) for e in self.log
        )
        picks = {other: picked for other, picked in self.picks.items() if other != who}
        return type(self)(self.pack, replace(layout, table=table), self.moves, log, None, picks)
