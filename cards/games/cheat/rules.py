"""Cheat: lay cards face down and claim the next rank. Anybody may call you a liar."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from cards.card import Cards, Rank
from cards.errors import CardsError
from cards.games.dealt_out import DealtOutGame, by_rank, ranks_from
from cards.games.game import Event, HouseRule, Move, clockwise, without
from cards.games.scored import HandWon, Scoring
from cards.words import Message, say, say_as

UP_OR_DOWN = HouseRule("near", say("Claim one rank up, one down or the same"))

# Moves. LAY with no cards lays all of the next rank. CLAIM follows it only under the house rule.
LAY, CLAIM, ACCEPT = "lay", "claim", "accept"
CHEAT = "cheat"  # the call. Its event shows the cards.
TAKE = "take"  # an event. Those of LAY and TAKE have a number of cards, and CLAIM's a rank.
MOST_LAID, CALL_SECONDS = 4, 5
MOST_CLAIMS = 8 * len(Rank)  # in a hand, so that it ends
_MOVE_SECONDS, _SHOW_SECONDS = 0.5, 3


class Claim(NamedTuple):
    """A play, and what came of it."""

    seat: int
    size: int
    rank: Rank
    cards: Cards  # if they were laid by, or shown to, whoever sees this game
    caller: int | None = None
    taken: int = 0  # the cards in the pile, if it was called

    @property
    def false(self) -> bool:
        """Whether it is known to be a lie."""
        return any(card.rank is not self.rank for card in self.cards)

    @property
    def taker(self) -> int | None:
        return self.seat if self.false and self.caller is not None else self.caller


@dataclass(frozen=True, kw_only=True)
class Cheat(DealtOutGame):
    title = say_as("game", "Cheat")
    usual_target = 1  # of hands won
    house_rules = (UP_OR_DOWN,)
    turn_openers = (LAY,)
    ranks = ranks_from(Rank.ACE)

    name: str = "cheat"
    pile: Cards = ()
    claimed: Rank = Rank.KING  # the latest claim. It starts as kings, so that aces come first.
    claims_made: int = 0
    paused: bool = False  # so that there is time to call

    @classmethod
    def targets(cls) -> Sequence[int]:
        return range(1, 6)

    @property
    def in_pile(self) -> int:
        return 4 * len(Rank) - sum(self.counts)

    @property
    def claimable(self) -> tuple[Rank, ...]:
        """The ranks that may be claimed next. The last is the usual one."""
        at = self.ranks.index(self.claimed)
        steps = (-1, 0, 1) if UP_OR_DOWN.key in self.house and self.claims_made else (1,)
        return tuple(self.ranks[(at + step) % len(Rank)] for step in steps)

    def claims(self) -> list[Claim]:
        """Every claim of the hand so far."""
        claims: list[Claim] = []
        for before, event in zip(self.log, self.log[1:], strict=False):
            if event.kind == CLAIM:
                claims.append(Claim(event.seat, before.amount, Rank(event.amount), before.cards))
            elif event.kind == TAKE:
                claims[-1] = claims[-1]._replace(
                    cards=before.cards, caller=before.seat, taken=event.amount
                )
        return claims

    @property
    def mid_turn(self) -> bool:
        return self._latest == LAY

    @property
    def ending(self) -> bool:
        """Whether no more cards will be laid, unless a call gives somebody their cards back."""
        return not self.mid_turn and (0 in self.counts or self.claims_made >= MOST_CLAIMS)

    @property
    def over(self) -> bool:
        return self.ending and not self.open_play

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.paused or self.over else (self.turn,)

    @property
    def winner(self) -> int:
        """Who has the fewest cards. Of several, the one whose turn would come first."""
        return min(clockwise(self.turn - 1, self.players), key=self.counts.__getitem__)

    def scoring(self, side: int) -> list[Scoring]:
        return [HandWon(1)] if side == self.winner else []

    def legal(self, seat: int) -> list[Move]:
        """Any one to four cards may be laid. Only those of a single rank are listed."""
        if self.mid_turn:
            return [Move(CLAIM, int(rank)) for rank in self.claimable]
        if self.ending:
            return [Move(ACCEPT)]
        sets = by_rank(self.hands[seat]).values()
        return [Move(LAY, cards=cards[:n]) for cards in sets for n in range(1, len(cards) + 1)]

    def honest_cards(self, seat: int) -> Cards:
        """All that the seat holds of a rank that it may claim: the one that it has most of."""
        sets = by_rank(self.hands[seat])
        return max((sets.get(rank, ()) for rank in reversed(self.claimable)), key=len)

    def what_to_do(self, seat: int) -> Message:
        """What the rules ask of the seat in turn."""
        if self.mid_turn:
            return say("Say which rank you have laid.")
        if self.ending:
            return say("This is the last claim. Call it, or let it stand.")
        if self.honest_cards(seat):
            return say("Play your true cards, or pick any one to four.")
        return say("You must bluff. Pick any one to four cards.")

    def forced_move(self, seat: int) -> Move | None:
        """Never while there is a claim to call, since a move would end that."""
        return None if self.open_play else super().forced_move(seat)

    def move_seconds(self, people: Collection[int]) -> float:
        return {LAY: 0, TAKE: _SHOW_SECONDS}.get(self._latest, _MOVE_SECONDS)

    def seen_by(self, seat: int | None) -> Self:
        """Claims that were not called stay secret, even after the hand."""
        return replace(super().seen_by(seat), pile=())

    # Calling Cheat

    @property
    def open_play(self) -> int:
        return self.progress if self._latest == CLAIM else 0

    @property
    def pause(self) -> float:
        return CALL_SECONDS

    def step(self) -> Self:
        return replace(self, paused=False)

    def calls(self, seat: int) -> list[Move]:
        return [Move(CHEAT, self.open_play)] if self.open_play and seat != self.log[-1].seat else []

    def call(self, seat: int, move: Move, rng: Random) -> Self:
        laid = self.log[-2]
        taker = laid.seat if any(card.rank is not self.claimed for card in laid.cards) else seat
        game = self._noting(CHEAT, seat, cards=laid.cards)._noting(TAKE, taker, len(self.pile))
        return replace(game._holding(taker, self.hands[taker] + self.pile), pile=(), paused=False)

    # Moves

    @property
    def _latest(self) -> str:
        return self.log[-1].kind if self.log else ""

    def _apply(self, seat: int, move: Move, rng: Random) -> Self:
        if self.mid_turn or self.ending:
            if move in self.legal(seat):
                return (
                    self._claiming(Rank(move.amount)) if move.amount else self._noting(ACCEPT, seat)
                )
        elif move.kind == LAY and 0 < len(move.cards or self.honest_cards(seat)) <= MOST_LAID:
            cards = self.in_order(move.cards or self.honest_cards(seat))
            laid = Event(LAY, seat, len(cards), cards, secret=True)
            game = self._holding(seat, without(self.hands[seat], cards))
            game = replace(game, pile=self.pile + cards, log=(*self.log, laid))
            return game if len(self.claimable) > 1 else game._claiming(self.claimable[0])
        raise CardsError(self.what_to_do(seat))

    def _claiming(self, rank: Rank) -> Self:
        return replace(
            self._noting(CLAIM, self.turn, int(rank)),
            claimed=rank,
            claims_made=self.claims_made + 1,
            turn=(self.turn + 1) % self.players,
            paused=True,
        )
