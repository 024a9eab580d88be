"""The rules of euchre for a newcomer, and the reasons for the computer's moves."""

from collections.abc import Sequence
from random import Random

from bot.games.chances import how_often
from bot.games.examples import Example, illustrated
from bot.games.scene import Hint
from bot.games.teaching import Lesson, Teacher, advised
from bot.games.tricks.teacher import (
    Pair,
    Reasons,
    card_hint,
    drawing_trumps,
    reviewed,
    to_win,
    to_win_measured,
)
from bot.ui.words import in_signs
from cards.card import Card, Suit, parse_cards
from cards.games.euchre.basics import DISCARD, PASS, SWAP, TO_MAKE, TRICKS
from cards.games.euchre.computer import bidding_for, search_for
from cards.games.euchre.rules import DEALER_MAY_PASS, LOW_SWAP, PARTNER_ALONE, Euchre
from cards.games.game import SUIT_NAMES, Move, without
from cards.games.tricks.easy import cheapest
from cards.games.tricks.rules import PLAY
from cards.words import Message, say, say_as, sentences

TRUMPS = Example(
    parse_cards("JH JD AH KH QH TH 9H"),
    None,
    say("If hearts are trumps, both red jacks are top hearts."),
)
TRICK = Example(
    parse_cards("AC 9H JD KC"),
    Card("JD"),
    say("Two have no clubs and play trumps. The jack is the higher."),
)


class EuchreTeacher(Teacher[Euchre]):
    @classmethod
    def lesson(cls, house: Sequence[str], target: int | None) -> Lesson:
        aim = say(
            "Reach {target} with the partner across from you.", target=target or Euchre.usual_target
        )
        turn = sentences(
            say("Pass, or make the face-up card's suit **trumps**: the dealer then swaps it in."),
            say("If all pass, each may name another suit, or it is a new deal.")
            if DEALER_MAY_PASS.key in house
            else say("If all pass, each may name another suit, and the dealer must."),
            PARTNER_ALONE.key in house and say("The dealer's partner may order it up only alone."),
            LOW_SWAP.key in house
            and say("One player may first swap three nines or tens for the unseen cards."),
            say(
                "In a **trick** each plays one card, in the first card's suit if they can. "
                "The top trump takes it, or else the top card of that suit."
            ),
        )
        score = say(
            "The side that made trumps gets 1 for 3 or 4 tricks, and 2 for all 5 "
            "(4 if **alone**, with no partner). With fewer, the others get 2."
        )
        return illustrated(aim, turn, score, TRUMPS, TRICK)

    def hint(self, rng: Random) -> Hint:
        move = self.strong_move(rng)
        return Hint(move, advice(self.game, self.seat, move, rng))

    def review(self, rng: Random) -> Message:
        return reviewed(self.game, self.seat, search_for, rng)


def advice(game: Euchre, seat: int, move: Move, rng: Random) -> Message:
    if move.kind == PLAY:
        return card_hint(search_for(game, seat), move.cards[0], _explained, rng)
    if move.kind == DISCARD:
        discard = say("Discard {cards}", cards=in_signs(move.cards))
        return advised(discard, _for_discard(game, seat, move.cards[0]))
    if move.kind == SWAP:
        swap = say("Swap {cards}", cards=in_signs(move.cards))
        return advised(swap, say("the unseen cards are likely to be higher"))
    if move.kind == PASS:
        return advised(say_as("make no move", "Pass"), _for_pass(game, seat, rng))
    bidding, suit = bidding_for(game, seat), SUIT_NAMES[Suit[move.kind.upper()]]
    chance = bidding.chance_of_tricks(move, TRICKS if move.amount else TO_MAKE, rng)
    often = how_often(chance)
    if move.amount:
        taking = say("you take all 5, for 4 points, {often}", often=often)
        if chance < 0.15:
            often = how_often(bidding.chance_of_tricks(move, TO_MAKE, rng))
            taking = say("you take 3 {often}, and all 5 would score 4", often=often)
        return advised(say("Go alone in {suit}", suit=suit), taking)
    bid = say("Pick it up") if seat == game.dealer else say("Order it up")
    if game.turned_down:
        bid = say("Name {suit}", suit=suit)
    if chance >= 0.6:
        return advised(bid, say("your side takes the 3 tricks it needs {often}", often=often))
    if game.stuck:
        return advised(bid, say("as dealer you must. You take 3 tricks {often}", often=often))
    often = how_often(bidding.chance_they_score(rng))
    return advised(bid, say("it is a risk, but if you pass they score {often}", often=often))


def _explained(pair: Pair) -> tuple[Message, Reasons, Reasons]:
    game = pair.view
    assert isinstance(game, Euchre)
    assert game.maker is not None
    makers, lost = game.makers_took, len(game.finished) - game.makers_took
    if drawing_trumps(pair):
        plan = say("Draw trumps")
    elif game.side(game.maker) != game.side(pair.seat):
        plan = (
            say("Take a trick")
            if not lost and (makers >= TO_MAKE or game.alone)
            else say("Euchre them")
        )
    else:
        plan = (
            say("Take all 5")
            if not lost and (makers >= TO_MAKE or game.alone)
            else say("Take 3 tricks")
        )
    settled = lost >= TO_MAKE or (lost and makers >= TO_MAKE)
    return say("The score is settled") if settled else plan, to_win(pair), to_win_measured(pair)


def _for_pass(game: Euchre, seat: int, rng: Random) -> Message:
    alone = game.only_alone(seat)
    bids = [
        move for move in game.legal(seat) if move.kind not in (PASS, SWAP) and move.amount == alone
    ]
    bidding = bidding_for(game, seat)
    chance, best = max((bidding.chance_of_tricks(bid, TO_MAKE, rng), bid.kind) for bid in bids)
    suit, often = SUIT_NAMES[Suit[best.upper()]], how_often(1 - chance)
    if alone:
        return say("you would have to go alone, and fall short {often}", often=often)
    if chance > 2 / 3:  # where making trumps, for 1 point or 2 against, starts to pay
        often = how_often(bidding.chance_they_score(rng))
        return say("your hand can wait. They then score only {often}", often=often)
    if chance > 0.4:  # it would often succeed, so a newcomer must be told what is at stake
        return say("{suit} would fall short {often}, risking 2 to win 1", suit=suit, often=often)
    return say("with {suit} as trumps, you fall short of 3 tricks {often}", suit=suit, often=often)


def _for_discard(game: Euchre, seat: int, card: Card) -> Message:
    hand, suit = game.hands[seat], game.suit_of(card)
    kept = [other for other in without(hand, (card,)) if game.suit_of(other) is suit]
    if not kept:
        return say("you then have no {suit}, so you can trump them", suit=SUIT_NAMES[suit])
    if card is cheapest(game, hand):
        return say("it is your weakest card")
    return say(
        "it leaves {count} in {suit}, so you run out sooner", count=len(kept), suit=SUIT_NAMES[suit]
    )
