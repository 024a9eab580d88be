"""Colours: match the top card's colour or sign, call your last card, and be the first out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from cards.errors import CardsError
from cards.games.game import Event, HouseRule, Move, put
from cards.games.matching import DRAW, DRAW_AND_KEEP, KEEP, PASS, PENALTY, PLAY, MatchingGame
from cards.games.pace import Pace
from cards.games.scored import HandWon, Scoring
from cards.pieces import COLOUR_NAMES, COLOURS, Piece, Pieces
from cards.words import Message, say, say_as, say_n

STACKING = HouseRule("stack", say("Draw cards can be passed on, and add up"), usual=True)
DRAW_TO_FIT = HouseRule("until", say("Draw until you can play"))
SEVEN_ZERO = HouseRule("swap", say("A 7 swaps hands, and a 0 passes them all on"))

SUITS = tuple(COLOUR_NAMES)
SKIP_CARD, REVERSE_CARD, DRAW_TWO = "skip", "reverse", "draw-two"  # ranks, beside "0" to "9"
WILD, DRAW_FOUR = "wild", "draw-four"
DRAWS = {DRAW_TWO: 2, DRAW_FOUR: 4}
HAND_SIZE, CAUGHT_DRAWS, CATCH_SECONDS = 7, 2, 3

# Moves that follow a wild and a 7, and their events. The amounts are a place in SUITS and a seat.
NAME, SWAP = "name", "swap"
PLAY_AND_CALL = "play_and_call"  # Last card and a play in one move, as a computer makes them
LAST_CARD, CATCH = "last_card", "catch"  # calls, and their events
FORGOT, CAUGHT, ROTATE = "forgot", "caught", "rotate"  # events only
CALL_LAST: Move[Piece] = Move(LAST_CARD)


@dataclass(frozen=True)
class CardsLeft(Scoring):
    count: int


def in_order(cards: Iterable[Piece]) -> Pieces:
    return tuple(sorted(cards, key=lambda card: card.number))


def worth(cards: Iterable[Piece]) -> int:
    """A number is its value, an action 20 and a wild 50."""
    faces = (card.face for card in cards)
    return sum(int(face.rank) if face.rank.isdigit() else 20 if face.suit else 50 for face in faces)


@dataclass(frozen=True, kw_only=True)
class Colours(MatchingGame[Piece]):
    title = say_as("game", "Colours")
    sizes = range(2, 11)
    usual_target = 1  # one hand, with no counting of cards
    house_rules = (STACKING, DRAW_TO_FIT, SEVEN_ZERO)
    turn_openers = (DRAW, PLAY, PLAY_AND_CALL)
    pack_size, most_shuffles = len(COLOURS), 10
    # A person waits under 3 seconds for their turn, or 6 if there is a chance to catch somebody.
    pace = Pace(round_seconds=2.25, quickening=0.5)
    in_order = staticmethod(in_order)
    worth = staticmethod(worth)

    name: str = "colours"
    suit: str = SUITS[0]  # the colour in force
    owed: int = 0  # cards that the seat in turn must draw, unless it passes them on
    choosing: str = ""  # NAME or SWAP, while the seat in turn has that still to do
    called: bool = False  # the seat in turn has called Last card
    forgot_at: int = 0  # the `progress` just after somebody forgot it, while they can be caught
    paused: bool = False  # so that there is time to catch them

    @classmethod
    def targets(cls) -> Sequence[int]:
        return range(1, 1001)

    @classmethod
    def offered_targets(cls) -> Sequence[int]:
        return 1, 200, 500

    def fits(self, card: Piece) -> bool:
        face, rank = card.face, self.top.face.rank
        return face.rank == rank if self.owed else face.suit in ("", self.suit) or face.rank == rank

    def playable(self, seat: int) -> Pieces:
        return () if self.choosing else super().playable(seat)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.paused else super().waiting

    def turns(self) -> Iterator[Event[Piece]]:
        """Where a penalty can be passed on, taking it is a move."""
        kinds = (PLAY, DRAW, PASS, PENALTY) if STACKING.key in self.house else (PLAY, DRAW, PASS)
        return (event for event in reversed(self.log) if event.kind in kinds)

    def legal(self, seat: int) -> list[Move[Piece]]:
        if self.choosing == NAME:
            return [Move(NAME, at) for at in range(len(SUITS))]
        if self.choosing == SWAP:
            return [Move(SWAP, other) for other in range(self.players) if other != seat]
        other = KEEP if self.has_drawn else DRAW if self.can_draw or self.owed else PASS
        return [*(Move(PLAY, cards=(card,)) for card in self.playable(seat)), Move(other)]

    def scoring(self, side: int) -> list[Scoring]:
        if not (left := self.cards_won(side)):
            return []
        return [HandWon(1) if self.target == 1 else CardsLeft(worth(left), len(left))]

    def move_seconds(self, people: Collection[int]) -> float:
        """There is no pause within a turn, nor after the pause for a catch."""
        return 0 if self.choosing or self.forgot_at else super().move_seconds(people)

    def forced_move(self, seat: int) -> Move[Piece] | None:
        """Never while there is somebody to catch, since a move would end that."""
        return None if self.forgot_at else super().forced_move(seat)

    @property
    def _rule(self) -> Message:
        return say("Match the colour, number or sign, or play a wild.")

    def what_to_do(self, seat: int) -> Message:
        if self.choosing == NAME:
            return say("Name the colour that comes next.")
        if self.choosing == SWAP:
            return say("Choose whose hand you take for yours.")
        if self.owed and self.playable(seat):
            return say_n(
                "Pass it on, or draw {n} card.", "Pass it on, or draw {n} cards.", self.owed
            )
        if self.owed:
            return say("You have no card to pass it on with.")
        return super().what_to_do(seat)

    def _dealt(self, rng: Random) -> Self:
        pack, dealt = rng.sample(COLOURS, len(COLOURS)), HAND_SIZE * self.players
        hands = (pack[at : at + HAND_SIZE] for at in range(0, dealt, HAND_SIZE))
        # There are 32 other cards, and at least 38 are left, so there is always a number.
        starter = rng.choice([card for card in pack[dealt:] if card.face.rank.isdigit()])
        return replace(self._begun(hands, tuple(pack[dealt:]), starter), suit=starter.face.suit)

    # Last card and Catch

    @property
    def open_play(self) -> int:
        return self.forgot_at

    @property
    def exposed(self) -> int | None:
        """The seat that can be caught."""
        return self.log[self.forgot_at - 1].seat if self.forgot_at else None

    @property
    def pause(self) -> float:
        return CATCH_SECONDS

    def step(self) -> Self:
        return replace(self, paused=False)

    def calls(self, seat: int) -> list[Move[Piece]]:
        if self.over:
            return []
        going_down = self.counts[seat] == (1 if self.choosing else 2) and not self.called
        own = seat == self.exposed or (seat == self.turn and going_down)
        calls = [CALL_LAST] if own else []
        return calls if self.exposed in (None, seat) else [*calls, Move(CATCH, self.forgot_at)]

    def call(self, seat: int, move: Move[Piece], rng: Random) -> Self:
        game, exposed = self._noting(move.kind, seat), self.exposed
        if move.kind == LAST_CARD and seat != exposed:
            return replace(game, called=True)
        if move.kind == CATCH and exposed is not None:
            game = game._drawing(exposed, CAUGHT, CAUGHT_DRAWS, rng)
        return replace(game, forgot_at=0, paused=False)

    # Moves

    def _apply(self, seat: int, move: Move[Piece], rng: Random) -> Self:
        plain = {DRAW_AND_KEEP: DRAW, PLAY_AND_CALL: PLAY}.get(move.kind, move.kind)
        if replace(move, kind=plain) not in self.legal(seat):
            if not set(move.cards) <= set(self.hands[seat]):
                raise CardsError(say("You do not hold that card."))
            raise CardsError(self.what_to_do(seat))
        game = replace(self, forgot_at=0, choosing="")
        if move.kind == PLAY_AND_CALL and CALL_LAST in game.calls(seat):
            game = game.call(seat, CALL_LAST, rng)
        if plain == PLAY:
            return game._played(seat, move.cards[0], rng)
        if plain == NAME:
            game = replace(game, suit=SUITS[move.amount])._noting(NAME, seat, move.amount)
            return game._with_effect(seat, rng)
        if plain == SWAP:
            return game._swapping(seat, move.amount)
        if self.owed:
            return game._paying(seat, rng)
        return game._without_playing(seat, move.kind, rng, DRAW_TO_FIT.key in self.house)

    def _played(self, seat: int, card: Piece, rng: Random) -> Self:
        rank, suit = card.face.rank, card.face.suit
        game = self._discarding(seat, card)
        game = replace(game, suit=suit or self.suit, owed=self.owed + DRAWS.get(rank, 0))
        if game.over:  # the cards that are owed still count
            return game._paying(self.after(seat), rng) if game.owed else game
        if not suit:
            return replace(game, choosing=NAME)
        if SEVEN_ZERO.key in self.house and rank == "7":
            if self.players == 2:
                return game._swapping(seat, self.after(seat))
            return replace(game, choosing=SWAP)
        if SEVEN_ZERO.key in self.house and rank == "0":
            givers = [(each - self.direction) % self.players for each in range(self.players)]
            return game._noting(ROTATE, seat)._with_hands_of(givers)._moving_on(seat)
        return game._with_effect(seat, rng)

    def _with_effect(self, seat: int, rng: Random) -> Self:
        """The rest of a play that leaves every hand with its owner."""
        rank, following = self.top.face.rank, self.after(seat)
        if self.owed and STACKING.key not in self.house:
            game = self._paying(following, rng)
        elif rank == SKIP_CARD or (rank == REVERSE_CARD and self.players == 2):
            game = self._skipping(following)
        else:
            game = self._reversing(seat) if rank == REVERSE_CARD else self._moving_on(seat)
        if self.counts[seat] > 1 or self.called:
            return game
        return replace(game._noting(FORGOT, seat), forgot_at=game.progress + 1, paused=True)

    def _paying(self, seat: int, rng: Random) -> Self:
        return replace(self._drawing(seat, PENALTY, self.owed, rng), owed=0)._moving_on(seat)

    def _swapping(self, seat: int, other: int) -> Self:
        givers = put(put(tuple(range(self.players)), seat, other), other, seat)
        return self._noting(SWAP, seat, other)._with_hands_of(givers)._moving_on(seat)

    def _with_hands_of(self, givers: Sequence[int]) -> Self:
        hands = tuple(self.hands[giver] for giver in givers)
        return replace(self, hands=hands, counts=tuple(map(len, hands)))

    def _moving_on(self, seat: int) -> Self:
        return replace(super()._moving_on(seat), called=False)
