"""A round of blackjack: the bets, each hand in turn, and then the dealer's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Self

from cards.card import Card, Cards
from cards.errors import CardsError
from cards.games.blackjack import shoe
from cards.games.blackjack.hands import BEST, PIPS, Hand, is_natural, total
from cards.games.game import Event, HouseGame, Move, put
from cards.words import Message, say, say_as

DEALER = -1  # in place of a seat, in the log
MOST_HANDS = 4
DEALER_STANDS = 17
_CARD_SECONDS = 1.0


class Act(StrEnum):
    """The cards of an event are the whole hand, as the event left it."""

    BET = "bet"  # an amount
    AGAIN = "again"  # repeat the seat's last bet; it is logged as BET
    PASS = "pass"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    # The rest are events only.
    DEAL = "deal"
    PEEK = "peek"  # the dealer checks the hole card, and has no blackjack
    TURN_UP = "turn up"


class Phase(StrEnum):
    BETS = "bets"
    PEEK = "peek"
    PLAY = "play"
    DEALER = "dealer"
    PAID = "paid"


def _hand(cards: Cards, bet: int, from_split: bool, last_card: bool = False) -> Hand:
    """A hand, which is done if that was its last card or it has 21 or more."""
    return Hand(cards, bet, from_split, last_card or total(cards).points >= BEST)


def _next_phase(hands: Sequence[Sequence[Hand]]) -> Phase:
    return Phase.DEALER if all(hand.done for own in hands for hand in own) else Phase.PLAY


@dataclass(frozen=True, kw_only=True)
class Blackjack(HouseGame):
    """The shoe is shuffled when the last bet is in, so until then there are no cards."""

    title = say_as("game", "Blackjack")
    sizes = range(1, 8)

    name: str = "blackjack"
    least: int  # the minimum bet
    starting_stacks: tuple[int, ...]
    usual_bets: tuple[int, ...]
    to_bet: tuple[int, ...]  # the seats that have not bet or passed yet
    hands: tuple[tuple[Hand, ...], ...]  # by seat: none without a bet, and several after a split
    phase: Phase = Phase.BETS
    dealer: Cards = ()  # face up
    hole: Cards = ()
    shoe: Cards = ()
    log: tuple[Event[Card], ...] = ()

    @classmethod
    def start(cls, stacks: Sequence[int], stake: int, rng: Random) -> Self:
        return cls(
            least=stake,
            starting_stacks=tuple(stacks),
            usual_bets=(stake,) * len(stacks),
            to_bet=tuple(range(len(stacks))),
            hands=((),) * len(stacks),
        )

    def with_seat(self, stack: int, usual_bet: int) -> Self:
        return replace(
            self,
            starting_stacks=(*self.starting_stacks, stack),
            usual_bets=(*self.usual_bets, min(usual_bet, stack - stack % self.bet_unit)),
            to_bet=(*self.to_bet, len(self.hands)),
            hands=(*self.hands, ()),
        )

    # The state of the round

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.phase is Phase.PLAY:
            for seat in range(len(self.hands)):
                if self.turn(seat) is not None:
                    return (seat,)
        return self.to_bet

    @property
    def over(self) -> bool:
        return self.phase is Phase.PAID

    @property
    def under_way(self) -> bool:
        return self.phase is not Phase.BETS

    @property
    def pause(self) -> float:
        return _CARD_SECONDS

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(map(self._stack, range(len(self.hands))))

    def net(self, seat: int) -> int:
        """What a seat won in a finished round, or less than 0 if it lost."""
        return sum(hand.net(self.dealer) for hand in self.hands[seat])

    def turn(self, seat: int) -> int | None:
        """Which of a seat's hands is the next to be played."""
        for index, hand in enumerate(self.hands[seat]):
            if not hand.done:
                return index
        return None

    def bets(self, seat: int) -> range:
        """The amounts that a seat may bet."""
        return range(self.least, self.starting_stacks[seat] + 1, self.bet_unit)

    def still_in(self, seat: int) -> bool:
        return bool(self.hands[seat])

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, hole=(), shoe=())

    # Choices

    def legal(self, seat: int) -> list[Move]:
        if self.phase is Phase.BETS:
            ends = sorted({self.least, self.bets(seat)[-1]})
            return [Move(Act.AGAIN), *(Move(Act.BET, amount) for amount in ends), Move(Act.PASS)]
        plays = (Act.HIT, Act.STAND, Act.DOUBLE, Act.SPLIT)
        return [Move(kind) for kind in plays if not self._why_not(seat, kind)]

    def cost(self, seat: int, move: Move) -> int:
        """The chips that a legal move takes from the seat's stack."""
        if move.kind in (Act.DOUBLE, Act.SPLIT):
            return self.in_hand(seat).bet
        if move.kind == Act.AGAIN:
            return self.usual_bets[seat]
        return move.amount if move.kind == Act.BET else 0

    def is_all_in(self, seat: int, move: Move) -> bool:
        """Whether a legal move stakes so much that what is left is less than a bet."""
        cost = self.cost(seat, move)
        return cost > 0 and self._stack(seat) - cost < self.least

    def in_hand(self, seat: int) -> Hand:
        """The hand that a waiting seat is playing."""
        index = self.turn(seat)
        assert index is not None
        return self.hands[seat][index]

    def _stack(self, seat: int) -> int:
        if self.over:
            return self.starting_stacks[seat] + self.net(seat)
        return self.starting_stacks[seat] - sum(hand.bet for hand in self.hands[seat])

    def _why_not(self, seat: int, kind: str) -> Message | None:
        if kind in (Act.HIT, Act.STAND):
            return None
        if kind not in (Act.DOUBLE, Act.SPLIT):
            return say("The cards are dealt: hit, stand, double or split.")
        hand, split = self.in_hand(seat), kind == Act.SPLIT
        if len(hand.cards) > 2:
            if split:
                return say("You can split only on a hand's first two cards.")
            return say("You can double only on a hand's first two cards.")
        if split and PIPS[hand.cards[0]] != PIPS[hand.cards[1]]:
            return say("You can split only two cards of equal value.")
        if split and len(self.hands[seat]) == MOST_HANDS:
            return say("You can split to {most} hands at most.", most=MOST_HANDS)
        if self._stack(seat) >= hand.bet:
            return None
        if split:
            return say("It takes another {bet} chips to split.", bet=hand.bet)
        return say("It takes another {bet} chips to double.", bet=hand.bet)

    # The players' moves

    def _apply(self, seat: int, move: Move, rng: Random) -> Self:
        if self.phase is Phase.BETS:
            game = self._bet(seat, move)
            return game if game.to_bet else game._dealt(rng)
        if reason := self._why_not(seat, move.kind):
            raise CardsError(reason)
        return self._play(seat, move.kind)

    def _bet(self, seat: int, move: Move) -> Self:
        to_bet = tuple(other for other in self.to_bet if other != seat)
        if move.kind == Act.PASS:
            return replace(self, to_bet=to_bet, log=(*self.log, Event(Act.PASS, seat)))
        if move.kind not in (Act.BET, Act.AGAIN):
            raise CardsError(say("There are no cards yet. Bet first."))
        amount, bets = self.cost(seat, move), self.bets(seat)
        if not bets[0] <= amount <= bets[-1]:
            raise CardsError(say("Bet from {least} to {most}.", least=bets[0], most=bets[-1]))
        if amount not in bets:
            raise CardsError(
                say(
                    "Bets are even numbers, to pay 3 to 2. Try {less} or {more}.",
                    less=amount - 1,
                    more=amount + 1,
                )
            )
        return replace(
            self,
            to_bet=to_bet,
            usual_bets=put(self.usual_bets, seat, amount),
            hands=put(self.hands, seat, (Hand((), amount, from_split=False, done=False),)),
            log=(*self.log, Event(Act.BET, seat, amount)),
        )

    def _dealt(self, rng: Random) -> Self:
        """Two cards to each bet, and then the dealer's two."""
        bettors = [seat for seat, own in enumerate(self.hands) if own]
        if not bettors:
            return replace(self, phase=Phase.PAID)
        cards, hands, log = shoe.shuffled(MOST_HANDS * len(bettors), rng), self.hands, self.log
        for seat in bettors:
            two, cards = cards[:2], cards[2:]
            hands = put(hands, seat, (_hand(two, hands[seat][0].bet, from_split=False),))
            log += (Event(Act.DEAL, seat, cards=two),)
        return replace(
            self,
            phase=Phase.PEEK if PIPS[cards[0]] in (1, 10) else _next_phase(hands),
            hands=hands,
            dealer=cards[:1],
            hole=cards[1:2],
            shoe=cards[2:],
            log=(*log, Event(Act.DEAL, DEALER, cards=cards[:1])),
        )

    def _play(self, seat: int, kind: str) -> Self:
        own, index, rest = self.hands[seat], self.turn(seat), self.shoe
        assert index is not None
        hand = own[index]
        if kind == Act.SPLIT:
            aces = PIPS[hand.cards[0]] == 1
            pairs = zip(hand.cards, rest[:2], strict=True)
            after = [_hand(two, hand.bet, from_split=True, last_card=aces) for two in pairs]
            events = [Event(kind, seat, hand.bet, hand.cards)]
            events += [Event(Act.DEAL, seat, cards=each.cards) for each in after]
            rest = rest[2:]
        else:
            cards = hand.cards
            if kind != Act.STAND:
                cards, rest = (*cards, rest[0]), rest[1:]
            bet = 2 * hand.bet if kind == Act.DOUBLE else hand.bet
            after = [_hand(cards, bet, hand.from_split, last_card=kind != Act.HIT)]
            events = [Event(kind, seat, bet, cards)]
        hands = put(self.hands, seat, (*own[:index], *after, *own[index + 1 :]))
        log = (*self.log, *events)
        return replace(self, phase=_next_phase(hands), hands=hands, shoe=rest, log=log)

    # The dealer's moves

    def step(self) -> Self:
        if self.phase is Phase.PEEK and not is_natural(self.dealer + self.hole):
            log = (*self.log, Event(Act.PEEK, DEALER))
            return replace(self, phase=_next_phase(self.hands), log=log)
        if self.hole:
            kind, dealer, rest = Act.TURN_UP, self.dealer + self.hole, self.shoe
        else:
            kind, dealer, rest = Act.HIT, (*self.dealer, self.shoe[0]), self.shoe[1:]
        draws = total(dealer).points < DEALER_STANDS and self._contested()
        game = replace(
            self,
            phase=Phase.DEALER if draws else Phase.PAID,
            dealer=dealer,
            hole=(),
            shoe=rest if draws else (),
            log=(*self.log, Event(kind, DEALER, cards=dealer)),
        )
        return game if draws else game._without_ruinous_bets()

    def _without_ruinous_bets(self) -> Self:
        """Whoever went broke starts again from the least bet, not from the one that broke them."""
        pairs = zip(self.usual_bets, self.stacks, strict=True)
        usual = tuple(bet if stack >= self.least else self.least for bet, stack in pairs)
        return replace(self, usual_bets=usual)

    def _contested(self) -> bool:
        """Whether the dealer's total can still change any result."""
        hands = (hand for own in self.hands for hand in own)
        return any(not hand.natural and not total(hand.cards).bust for hand in hands)
