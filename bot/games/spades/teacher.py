"""The rules of spades for a newcomer, and the reasons for the computer's moves."""

from collections.abc import Sequence
from random import Random

from bot.games.examples import Example, illustrated
from bot.games.scene import Hint
from bot.games.teaching import Lesson, Teacher, advised
from bot.games.tricks.teacher import (
    Pair,
    Reasons,
    against_a_defence,
    card_hint,
    drawing_trumps,
    reviewed,
    side_tricks,
    to_lose,
    to_lose_measured,
    to_win,
    to_win_measured,
)
from cards.card import Card, parse_cards
from cards.games.game import Move
from cards.games.spades.basics import BID, BIG_POINTS, BLIND, LOOK, NIL
from cards.games.spades.computer import search_for
from cards.games.spades.counting import certain_tricks
from cards.games.spades.rules import BLIND_NIL, LEAST_FOUR, NO_NIL, TEN_FOR_200, Spades
from cards.games.spades.search import BidJudgement
from cards.games.tricks.certain import with_card
from cards.words import Message, number, say, sentences

TRICK = Example(
    parse_cards("KD AD 2S 5D"),
    Card("2S"),
    say("The third player has no diamonds. Their spade wins."),
)
SCORES = Example((), None, say("Bid 4 and take 6: 40 + 2 bags = 42. Bid 4 and take 3: -40."))


class SpadesTeacher(Teacher[Spades]):
    @classmethod
    def lesson(cls, house: Sequence[str], target: int | None) -> Lesson:
        aim = say(
            "Reach {target} with the partner across from you. At -200 you lose.",
            target=target or Spades.usual_target,
        )
        turn = say(
            "**Bid** how many tricks you will take. In a **trick** each plays one card, in the "
            "first card's suit if they can. The highest of that suit (ace high) takes it, but any "
            "spade (**trump**) beats it. No spade starts a trick until one has been played."
        )
        score = say(
            "Partners add their bids. Take that many for 10 each, or else lose 10 each. "
            "An extra trick (**bag**) is 1, but 10 bags cost 100."
        )
        nil = say("**Nil**, a bid of 0, wins 100 if you take none, or else loses 100.")
        if NO_NIL.key in house:
            nil = say("The least bid is 1.")
        score = sentences(
            score,
            nil,
            BLIND_NIL.key in house and say("100 behind, bid a **blind nil** unseen, for 200."),
            LEAST_FOUR.key in house and say("A side must bid at least 4."),
            TEN_FOR_200.key in house and say("Bids of 10 or more win or lose 200."),
        )
        return illustrated(aim, turn, score, TRICK, SCORES)

    def hint(self, rng: Random) -> Hint:
        move = self.strong_move(rng)
        return Hint(move, advice(self.game, self.seat, move, rng))

    def review(self, rng: Random) -> Message:
        return reviewed(self.game, self.seat, search_for, rng)


def advice(game: Spades, seat: int, move: Move, rng: Random) -> Message:
    search = search_for(game, seat)
    if move.kind in (BLIND, LOOK):
        often = against_a_defence(search.judged_blind(rng, 1)[0].made)
        if move.kind == LOOK:
            return advised(say("See my cards"), say("a blind nil works only {often}", often=often))
        return advised(
            say("Blind nil"), say("it works only {often}, but you are far behind", often=often)
        )
    if move.kind != BID:
        return card_hint(search, move.cards[0], _explained, rng)
    (bid,) = search.judged_bids(rng, 0.3, among=(move.amount,))
    if bid.bid == NIL:
        reason = say("you take no trick {often}, which wins 100", often=against_a_defence(bid.made))
        return advised(say("Bid nil"), reason)
    return advised(say("Bid {tricks}", tricks=bid.bid), _for_bid(game, seat, bid))


def _for_bid(game: Spades, seat: int, bid: BidJudgement) -> Message:
    """Where the bid is not the tricks expected, it says why."""
    mean, often = number(bid.tricks, 1), against_a_defence(bid.made)
    partners, certain = game.bids.get(seat ^ 2), certain_tricks(game.hands[seat])
    if certain > bid.bid:
        return say("with your partner's bid, your side cannot take more")
    if certain == bid.bid:
        return say("your spades are sure of that. Your side makes its bid {often}", often=often)
    if bid.tricks < bid.bid - 0.5 and bid.bid == game.least_bid(partners) > 1:
        return say("expect only {mean} tricks, but your side must bid 4", mean=mean)
    if bid.tricks > bid.bid + 0.5:
        return say(
            "expect {mean} tricks, but a missed bid costs more than a spare trick", mean=mean
        )
    if bid.bid > 1 and game.contract_points((partners or 0) + bid.bid) == BIG_POINTS:
        return say("your side plays for 200, and makes it {often}", often=often)
    theirs = 1 - game.side(seat)
    going_out = game.totals[theirs] + game.contract_points(game.contract(theirs)) >= game.target
    if bid.tricks < bid.bid - 0.5 and bid.bid > 1 and going_out:
        return say("they may win this hand, so take a risk. It works {often}", often=often)
    if bid.tricks < bid.bid - 0.5:
        return say(
            "expect only {mean}, but your side makes its bid {often}", mean=mean, often=often
        )
    return say("expect {mean} tricks. Your side makes its bid {often}", mean=mean, often=often)


_TELLING = 0.02  # the least change in a rival nil's chance that makes it the plan


def _explained(pair: Pair) -> tuple[Message, Reasons, Reasons]:
    """A nil is the plan only if it is what this choice is about."""
    game, seat, other = pair.view, pair.seat, pair.other
    assert isinstance(game, Spades)
    on_nil = [s for s, bid in game.bids.items() if bid == NIL and not game.won_by(s)]
    survives = {s: pair.means(pair.end.tricks[s] == 0).gain for s in on_nil}
    side, left = game.side(seat), len(game.hands[seat])
    we_need, they_need = (game.contract(s) - game.towards_contract(s) for s in (side, 1 - side))
    both_set = min(we_need, they_need) > left
    tied = pair.card is pair.worse or both_set
    riskier = say("{other} puts the nil at more risk", other=other)
    if seat in on_nil:
        return say("Keep your nil"), to_lose(pair), iter([survives[seat] > 0 and riskier])
    if seat ^ 2 in on_nil and (both_set or pair.comparison.close or survives[seat ^ 2] > 0):
        return say("Cover the nil"), _to_cover(pair), iter([survives[seat ^ 2] > 0 and riskier])
    for rival in on_nil:
        breaks = survives[rival] <= -_TELLING
        if rival != seat ^ 2 and (tied or breaks):
            likelier = breaks and say("they are likelier to fail than with {other}", other=other)
            return say("Break the nil"), _to_break(pair, rival), iter([likelier])
    if both_set:
        return say("The score is settled"), to_win(pair), iter([])
    ours, theirs, gain = 0 < we_need <= left, 0 < they_need <= left, side_tricks(pair).gain
    if gain < 0 or not (gain or ours or (theirs and left - they_need <= 2)):
        plan = say("Avoid bags") if we_need <= left else say("Give them bags")
        return plan, to_lose(pair), to_lose_measured(pair)
    if not ours and not theirs:
        plan = say("Take spare tricks")
    elif drawing_trumps(pair):
        plan = say("Draw trumps")
    else:
        plan = say("Reach your bid") if ours else say("Beat their bid")
    return plan, to_win(pair), to_win_measured(pair)


def _to_cover(pair: Pair) -> Reasons:
    other, partner = pair.other, pair.seat ^ 2
    overtakes = pair.winner == partner and pair.ahead and not pair.other_ahead
    yield overtakes and say("it beats your partner, unlike {other}", other=other)
    void = pair.leading and pair.only(lambda card: pair.lacks(partner, card))
    yield void and say("your partner can discard on {suit}", suit=pair.suit)
    to_come = partner not in with_card(pair.view, pair.seat, pair.card).seats
    yield (
        to_come
        and pair.ahead
        and pair.higher
        and say("it is easier to duck than {other}", other=other)
    )
    yield pair.cheaper and say("keep {other} to cover with later", other=other)


def _to_break(pair: Pair, rival: int) -> Reasons:
    other = pair.other
    leaves = pair.winner == rival and not pair.ahead and pair.other_ahead
    yield leaves and say("{other} would take their trick", other=other)
    to_come = rival not in with_card(pair.view, pair.seat, pair.card).seats
    yield (
        to_come
        and pair.other_ahead
        and pair.cheaper
        and say("{other} is easier to duck", other=other)
    )
    yield pair.higher and say("it keeps {other} to play under them", other=other)
    yield pair.both_lose and pair.cheaper and say("neither can win, so keep {other}", other=other)
