"""The rules of hearts for a newcomer, and the reasons for the computer's moves."""

from collections.abc import Sequence
from random import Random

from bot.games.chances import how_often
from bot.games.examples import Example, illustrated
from bot.games.scene import Hint
from bot.games.teaching import Lesson, Teacher
from bot.games.tricks.teacher import (
    Pair,
    Reasons,
    card_hint,
    notable,
    planned,
    reviewed,
    to_lose,
)
from bot.ui.words import in_signs
from cards.card import Card, Cards, Rank, Suit, parse_cards
from cards.games.game import SUIT_NAMES, Move, without
from cards.games.hearts import policy
from cards.games.hearts.basics import JACK, MOON, QUEEN, penalty
from cards.games.hearts.computer import search_for
from cards.games.hearts.passing import risk_of_moon
from cards.games.hearts.rules import JACK_RULE, MOON_OFF, PASS, Hearts
from cards.games.hearts.search import HeartsSearch
from cards.games.tricks.certain import with_card
from cards.games.tricks.masks import count
from cards.words import Message, say, say_n, sentences

TRICKS = (
    Example(
        parse_cards("5C KC AD 9C"),
        Card("KC"),
        say("A club came first, so the highest club takes the trick."),
    ),
    Example(
        parse_cards("4S AS QS 7H"),
        Card("AS"),
        say("The ace takes 14 points: 13 for the queen and 1 for the heart."),
    ),
)


class HeartsTeacher(Teacher[Hearts]):
    @classmethod
    def lesson(cls, house: Sequence[str], target: int | None) -> Lesson:
        aim = say(
            "Take few points. When somebody reaches {target}, the lowest score wins.",
            target=target or Hearts.usual_target,
        )
        turn = say(
            "Most hands start by passing 3 cards. Then each plays one card, in the first card's "
            "suit if they can. The highest of that suit (ace high) takes this **trick**, and "
            "starts the next. The 2 of clubs starts. No points go on the first trick, and no "
            "heart starts one until points have been played."
        )
        score = sentences(
            say("Each heart you take is 1, and the spade queen 13."),
            JACK_RULE.key in house and say("The diamond jack is -10."),
            say("Take all 26 (**shoot the moon**) and you score -26 instead.")
            if MOON_OFF.key in house
            else say("Take all 26 (**shoot the moon**) and the others get 26 instead."),
        )
        return illustrated(aim, turn, score, *TRICKS)

    def hint(self, rng: Random) -> Hint:
        move = self.strong_move(rng)
        return Hint(move, advice(self.game, self.seat, move, rng))

    def review(self, rng: Random) -> Message:
        return reviewed(self.game, self.seat, search_for, rng)


_AVOID, _SHOOT, _STOP = say("Avoid points"), say("Shoot the moon"), say("Stop the moon")
_A_REAL_CHANCE = 0.25  # of a moon, from which it is the plan to shoot it or to stop it


def advice(game: Hearts, seat: int, move: Move, rng: Random) -> Message:
    search = search_for(game, seat)
    if move.kind != PASS:
        return card_hint(search, move.cards[0], _explained, rng)
    passing = say("Pass {cards}", cards=in_signs(game.in_order(move.cards)))
    if (risk := risk_of_moon(search, game.passing_by, move.cards, rng)) is None:
        return planned(passing, _AVOID, _for_pass(game.hands[seat], move.cards))
    reason = say("keep your winners. A miss costs about {points}", points=round(risk))
    return planned(passing, _SHOOT, reason)


def _for_pass(hand: Cards, passed: Cards) -> Message:
    kept = without(hand, passed)
    left, suit = min((sum(c.suit is card.suit for c in kept), card.suit.name) for card in passed)
    name = SUIT_NAMES[Suit[suit]]
    high_spade = QUEEN not in hand and any(map(_catches_the_queen, passed))
    if (QUEEN in passed or high_spade) and not left and Suit[suit] is not Suit.SPADES:
        return say("shed a risky spade, and run out of {suit}", suit=name)
    if QUEEN in passed:
        return say("the spade queen costs 13 if you take it")
    if high_spade:
        return say("a high spade can take the queen, for 13")
    if not left:
        return say("with no {suit}, you can discard on them", suit=name)
    if left > 2 and sum(card.rank >= Rank.TEN for card in passed) >= 2:
        return say("high cards take tricks, and so points")
    return say("it leaves {count} in {suit}, so you run out sooner", count=left, suit=name)


def _catches_the_queen(card: Card) -> bool:
    return card.suit is Suit.SPADES and card > QUEEN


def _explained(pair: Pair) -> tuple[Message, Reasons, Reasons]:
    search, moons = pair.search, policy.points_in(pair.end.taken) == MOON
    assert isinstance(search, HeartsSearch)
    if search.for_the_moon or pair.means(moons[pair.seat]).card >= 2 * _A_REAL_CHANCE:
        gain = pair.means(moons[pair.seat]).gain
        return (
            _SHOOT,
            _to_shoot(pair),
            iter([gain > 0 and say("{other} is likelier to let a point slip", other=pair.other)]),
        )
    if search.threat is not None:
        theirs = moons[search.threat]
        gain = pair.means(theirs).gain
        if gain <= -0.03 or (gain <= 0 and theirs.mean(axis=1).max() >= _A_REAL_CHANCE):
            risk = gain < 0 and say(
                "{other} makes it likelier that one rival takes all 26", other=pair.other
            )
            return _STOP, _to_stop(pair, search.threat), iter([risk])
    return _AVOID, _to_avoid(pair, search.jack_counts), _to_avoid_measured(pair)


def _to_shoot(pair: Pair) -> Reasons:
    other = pair.other
    yield pair.only(pair.sure) and say("it is sure to win, unlike {other}", other=other)
    yield (
        pair.ahead
        and not pair.other_ahead
        and say("it is the best so far, unlike {other}", other=other)
    )
    gives_none = pair.both_lose and pair.only(lambda card: not penalty([card]))
    yield gives_none and say("{other} would give a point away", other=other)
    yield pair.cheaper and say("it saves {other} for a later trick", other=other)


def _to_stop(pair: Pair, threat: int) -> Reasons:
    other, trick = pair.other, with_card(pair.view, pair.seat, pair.card)
    takes = pair.ahead and not pair.other_ahead and penalty(trick.cards) > 0
    yield takes and say("it can take a point, unlike {other}", other=other)
    to_another = (
        pair.both_lose and pair.winner != threat and pair.only(lambda card: penalty([card]) > 0)
    )
    yield to_another and say("it may give another rival a point")
    yield pair.cheaper and say("a rival has every point. Keep {other} to win one", other=other)


def _to_avoid(pair: Pair, jack_counts: bool) -> Reasons:
    view, card, other = pair.view, pair.card, pair.other
    trick = with_card(view, pair.seat, card)
    if jack_counts:
        takes = pair.only(lambda c: JACK in with_card(view, pair.seat, c).cards and pair.sure(c))
        yield takes and say("it takes the diamond jack, for -10")
    if not pair.ahead and (points := penalty([card])) > penalty([pair.worse]):
        yield say_n("a rival must take its {n} point", "a rival must take its {n} points", points)
    if QUEEN in pair.out(Suit.SPADES):
        risky = not pair.ahead and pair.only(_catches_the_queen)
        yield risky and say("kept, it could take the queen")
        forcing = pair.leading and pair.only(lambda c: c.suit is Suit.SPADES and c < QUEEN)
        yield forcing and say("it may force out the queen")
    free = len(trick.cards) == view.players and pair.ahead and not penalty(trick.cards)
    yield free and pair.higher and say("the trick is clean, so keep {other}", other=other)
    yield from to_lose(pair)


def _to_avoid_measured(pair: Pair) -> Reasons:
    other, clean = pair.other, pair.means(pair.comparison.gained & policy.PENALTIES == 0)
    yield notable(clean) and say(
        "it takes none {often}, more often than {other}", often=how_often(clean.card), other=other
    )
    queen = pair.means(pair.end.taken[pair.seat] & policy.QUEEN != 0)
    yield queen.gain <= -0.02 and say("{other} makes you likelier to take the queen", other=other)
    yield pair.higher and say("it sheds a higher card, and keeps {other} to duck with", other=other)
    hearts = pair.means(count(pair.end.taken[pair.seat] & policy.HEARTS))
    yield hearts.gain <= -0.1 and say("{other} leaves you taking more hearts later", other=other)
