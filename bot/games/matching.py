"""What crazy eights and Colours have in common on the screen."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.games import pictures
from bot.games.scene import Scene
from bot.games.scored import ScoredRecord
from bot.games.view import GameView
from bot.ui.pictures.faces import Laid, Lying
from bot.ui.pictures.felt import Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque
from bot.ui.pictures.piles import Pile
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from bot.ui.words import card_count
from cards.games.game import C, Event, Move
from cards.games.matching import (
    DRAW,
    DRAW_AND_KEEP,
    KEEP,
    PASS,
    PENALTY,
    PLAY,
    REVERSE,
    SHUFFLE,
    STARTER,
    MatchingGame,
)
from cards.words import NOTHING, Argument, Message, listed, say, say_as, say_n

G = TypeVar("G", bound=MatchingGame[Any])
LABELS = {DRAW: say_as("move", "Draw"), PASS: say_as("make no move", "Pass"), KEEP: say("Keep it")}
_MOST_WITH_DETAIL = 8  # lines of the score sheet. Any more are too thin for two rows of words.


def told(event: Event[C], name: Argument, written: Callable[[Iterable[C]], Message]) -> Message:
    """Any of the shared events but a play. Only the player who drew cards sees them."""
    cards, count = written(event.cards), event.amount
    if event.kind == STARTER:
        return say("{player} turned up {cards}", player=name, cards=cards)
    if event.kind == DRAW and cards:
        return say("You drew {cards}", cards=cards)
    if event.kind == DRAW:
        return say_n("{player} drew a card", "{player} drew {n} cards", count, player=name)
    if event.kind == PENALTY and cards:
        return say("You drew {cards} and missed a turn", cards=cards)
    if event.kind == PENALTY and count:
        return say("{player} drew {count} and missed a turn", player=name, count=count)
    return {
        REVERSE: say("Play reversed"),
        SHUFFLE: say("The discards became the stock"),
        PASS: say("{player} passed", player=name),
    }.get(event.kind, say("{player} missed a turn", player=name))


def stock(game: MatchingGame[Any]) -> Placed:
    top = Laid(None) if game.in_stock else None
    return Pile(top, 68, drawn_as(NOTHING, say("Stock")), game.in_stock), (214, 176)


def top_card(card: Laid) -> Placed:
    return Pile(card, 92, drawn_as(NOTHING, say("Top card"))), (304, 182)


def direction(game: MatchingGame[Any]) -> Placed:
    at = 150 if game.players > 6 else 116, 186
    if game.direction == 1:
        return Plaque(Icon.CLOCKWISE, drawn_as(NOTHING, say("Play goes clockwise."))), at
    return Plaque(Icon.ANTICLOCKWISE, drawn_as(NOTHING, say("Play goes anticlockwise."))), at


def score_sheet(
    scene: Scene, game: MatchingGame[C], lying: Callable[[Iterable[C]], Lying], cloth: Cloth
) -> Picture:
    """How a hand ended, with the cards that each player was left with."""

    def detail(hand: Sequence[C]) -> Message:
        if game.players > _MOST_WITH_DETAIL:
            return NOTHING
        if not hand:
            return say("went out")
        if game.target == 1:
            return card_count(len(hand))
        return say("worth {points}", points=game.worth(hand))

    lines = [
        replace(line, cards=lying(hand), detail=detail(hand))
        for line, hand in zip(pictures.score_lines(scene, game), game.hands, strict=True)
    ]
    people = tuple(scene.people[seat] for seat in game.hand_winners)
    banner = pictures.takes_the_hand(people, say("Nobody could move") if game.blocked else NOTHING)
    return pictures.sheet(scene, banner, lines, pictures.goal(scene, game.target), cloth)


class MatchingView(GameView[G]):
    @abstractmethod
    def events(self, start: int) -> list[Message]:
        """The log in sentences, from `start` on."""

    def news(self, since: int | None = None) -> list[Message]:
        """A player's news begins with their own last move, since it may have drawn a card."""
        if since is None:
            log, me = enumerate(self.game.log), self.scene.seat
            own = (at for at, e in log if e.seat == me and e.kind in (PLAY, DRAW, PASS))
            since = max(own, default=0)
        return self.events(since)

    def imposed(self) -> Message:
        assert self.scene.me
        log, turn = self.game.log, self.scene.me.turn
        if turn.moved_in == self.scene.deal.number:
            # Their own move comes first, and may be a draw that they chose.
            log = tuple(event for event in log[turn.moved_at :] if event.kind != SHUFFLE)[1:]
        if not (count := sum(len(e.cards) for e in log if e.secret and e.seat == self.seat)):
            return NOTHING
        return say_n("**You had to draw {n} card**", "**You had to draw {n} cards**", count)

    def last_play(self, card: Argument) -> Message:
        """Names the card that somebody went out with. Pictured, it would seem to be still held."""
        if 0 not in self.game.counts:
            return NOTHING
        return say(
            "{player} played {card}", player=self.names[self.game.counts.index(0)], card=card
        )

    def tip(self) -> Message:
        return self.game.what_to_do(self.seat) if self.legal else NOTHING

    def timed_out(self, kind: str) -> Message:
        if kind in (DRAW_AND_KEEP, KEEP):
            return say("Time ran out, so I drew for you.")
        if kind == PASS:
            return say("Time ran out, so I passed for you.")
        return say("Time ran out, so I played for you.")

    @cached_property
    def legal(self) -> list[Move[Any]]:
        """The viewer's moves, if it is their turn."""
        return self.game.legal(self.seat) if self.seat in self.game.waiting else []


class MatchingRecord(ScoredRecord[G]):
    log_page = 8

    def hands_left(
        self, written: Callable[[Iterable[Any]], Message], valued: bool = True
    ) -> list[Message]:
        """The last lines of a finished hand's moves. `valued` is whether their worth counts."""
        return [
            say(
                "{player} held {cards}, worth {points}",
                player=name,
                cards=written(hand),
                points=self.game.worth(hand),
            )
            if valued
            else say("{player} held {cards}", player=name, cards=written(hand))
            for name, hand in zip(self.full_names, self.game.hands, strict=True)
            if hand and self.game.over
        ]

    def headline(self) -> Message:
        winners = listed(self.names[seat] for seat in self.game.hand_winners)
        if self.game.blocked:
            return say("Nobody could move. The lowest hand: {players}.", players=winners)
        if self.game.target == 1:
            return say("{player} went out.", player=winners)
        return say("{player} went out, and scores the cards left.", player=winners)
