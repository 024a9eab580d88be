"""The rules of gin rummy for a newcomer, and something true that speaks for the computer's move."""

from collections.abc import Sequence
from random import Random

from bot.games.chances import how_often
from bot.games.examples import Example, illustrated
from bot.games.gin.view import LABELS
from bot.games.scene import Hint
from bot.games.teaching import Lesson, Teacher, advised, as_good
from bot.ui.words import in_signs
from cards.card import parse_cards
from cards.games.game import Move
from cards.games.gin.basics import GAME_BONUS, Act
from cards.games.gin.computer import Computer, Discard, computer_for
from cards.games.gin.masks import BIT, deadwood, deadwood_after_discard, melds_with
from cards.games.gin.rules import BIG_GIN, END_BONUSES, OKLAHOMA, Gin, bonuses
from cards.words import Message, say, say_n, sentences

_CLOSE = 0.15  # points a hand
_SURPRISING = 3  # points of deadwood that a discard keeps, beyond the least
_RISKY = 0.2  # a chance of an undercut
EXAMPLE = Example(
    parse_cards("5H 6H 7H 9C 9D 9S 4C"),
    None,
    say("Two melds, and 4 deadwood. Against 15, it scores 11."),
)


class GinTeacher(Teacher[Gin]):
    @classmethod
    def lesson(cls, house: Sequence[str], target: int | None) -> Lesson:
        aim = say(
            "Make **melds**: 3 or 4 alike, or a run of 3 or more in a suit, ace low. The rest is "
            "**deadwood**: an ace 1, a J, Q or K 10, others their number."
        )
        turn = say("Draw, or take the top discard (**upcard**). Then discard another card.")
        knock = say("With deadwood of 10 or less, you may **knock** to end the hand.")
        if OKLAHOMA.key in house:
            knock = say(
                "With no more deadwood than the first upcard (0 for an ace), you may **knock**."
            )
        score = say(
            "Your rival sheds cards that fit your melds (**lays off**). You score their deadwood "
            "less yours. If theirs is no more than yours, they **undercut**, and score the "
            "difference and {undercut}. No deadwood is **gin**: {gin} more, and no lay-offs. "
            "With 2 cards left to draw, nobody scores. First to {target} wins.",
            undercut=bonuses(house).undercut,
            gin=bonuses(house).gin,
            target=target or Gin.usual_target,
        )
        big = BIG_GIN.key in house and say(
            "Gin with all 11 cards is {bonus}.", bonus=bonuses(house).big_gin
        )
        end = END_BONUSES.key in house and say(
            # Translators: {game} and {hand} are numbers of points.
            "But first add {game} for getting there (double if your rival has 0), and {hand} for "
            "each hand won. The higher total wins.",
            game=GAME_BONUS,
            hand=bonuses(house).hand,
        )
        return illustrated(aim, sentences(turn, knock), sentences(score, end, big), EXAMPLE)

    def hint(self, rng: Random) -> Hint:
        """A hinted knock is the one that the Knock button makes, which is as good as any."""
        move = self.strong_move(rng)
        if move.kind == Act.KNOCK:
            move = self.game.best_knock(self.seat) or move
        return Hint(move, advice(self.game, self.seat, move))


def advice(game: Gin, seat: int, move: Move) -> Message:
    computer = computer_for(game, seat)
    if not game.discarding:
        return _beginning(game, computer, move)
    left = game.deadwood_after(seat)
    least, (best, *others) = min(left.values()), computer.choices(left)
    if not least:
        bonus = game.bonuses.big_gin if game.big_gin else game.bonuses.gin
        return say("**Gin**: you have no deadwood, which earns {bonus} more.", bonus=bonus)
    if move.kind == Act.KNOCK:
        return advised(say("Knock"), _why_knock(computer, least, best))
    if least <= game.knock_limit:
        reason = _why_wait(computer, least, best)
    elif others:
        reason = _why_discard(best, _expected(best, others))
    else:
        reason = say("any other card would break a meld")
    return advised(say("Discard {cards}", cards=in_signs(move.cards)), reason)


def _beginning(game: Gin, computer: Computer, move: Move) -> Message:
    if Act.TAKE not in game.ways_to_begin:
        return game.must_draw()
    hand, card, upcard = computer.hand, BIT[game.pile[-1]], in_signs(game.pile[-1:])
    now, after = deadwood(hand), deadwood_after_discard(hand | card, keeping=card)
    melds, outs = melds_with(hand, card), computer.prospects(hand).outs.bit_count()
    if move.kind == Act.TAKE:
        if not after:
            reason = say("it gives you gin")
        elif melds:
            reason = say(
                "it melds, so deadwood can fall from {now} to {after}", now=now, after=after
            )
        else:
            reason = say(
                "cut your deadwood. It can fall from {now} to {after}", now=now, after=after
            )
        return advised(say("Take {card}", card=upcard), reason)
    if melds:
        reason = say("to meld {card}, you would give up better chances", card=upcard)
    elif after >= now:
        reason = say("{card} would not lower your deadwood", card=upcard)
    elif outs:
        reason = say_n(
            "look for a meld. {card} makes none, and {n} unseen card would",
            "look for a meld. {card} makes none, and {n} unseen cards would",
            outs,
            card=upcard,
        )
    else:
        reason = say("{card} would only swap one deadwood card for another", card=upcard)
    return advised(LABELS[move.kind], reason)


def _why_knock(computer: Computer, least: int, otherwise: Discard) -> Message:
    often = how_often(1 - computer.outlook(least).undercut_chance)
    if computer.draws_left < 2:
        return say(
            "it is your last turn, and {left} deadwood wins {often}", left=least, often=often
        )
    if computer.knock_wins_match(least):
        return say("it should win you the game, so you need no bonus")
    if computer.catches_them_cold:
        return say("strike early. Your rival has had no time to make melds")
    if not otherwise.kept.gin_outs:
        return say("gin is far off, and {left} deadwood wins {often}", left=least, often=often)
    return say("gin is a long shot, and {left} deadwood wins {often}", left=least, often=often)


def _why_wait(computer: Computer, least: int, choice: Discard) -> Message:
    last, risk = computer.draws_left < 2, computer.outlook(least).undercut_chance
    if not last and (outs := choice.kept.gin_outs.bit_count()):
        return say_n(
            "wait for gin, which {n} unseen card gives you",
            "wait for gin, which {n} unseen cards give you",
            outs,
        )
    if last or risk > _RISKY or not choice.kept.outs:
        return say("wait, as a knock is undercut {often}", often=how_often(risk))
    return say_n(
        "build towards gin, as {n} unseen card would meld",
        "build towards gin, as {n} unseen cards would meld",
        choice.kept.outs.bit_count(),
    )


def _expected(best: Discard, others: Sequence[Discard]) -> Discard:
    """The discard to set it against: the next best, unless a player would throw a higher card."""
    highest = min(others, key=lambda choice: choice.kept.deadwood)
    return highest if best.kept.deadwood - highest.kept.deadwood >= _SURPRISING else others[0]


def _why_discard(best: Discard, second: Discard) -> Message:
    """What most sets a discard above another."""
    ours, theirs, other = best.kept, second.kept, in_signs([second.card])
    if best.worth - second.worth < _CLOSE:
        return as_good(other)
    leads = {part: worth - second.worths[part] for part, worth in best.worths.items()}
    leads["danger"] += leads.pop("burden")  # a risky card that is kept must go some time
    more = ours.outs.bit_count() - theirs.outs.bit_count()
    match max(leads, key=leads.__getitem__):
        case "loose":
            return say("keep {card}, which leaves more of your cards melded", card=other)
        case "deadwood" if ours.deadwood > theirs.deadwood:
            return say("keep {card} for now, as rivals throw high cards first", card=other)
        case "deadwood":
            less = theirs.deadwood - ours.deadwood
            return say(
                "cut your deadwood. It leaves {less} less than {card}", less=less, card=other
            )
        case "danger" if best.danger < second.danger:
            return say("play safe. Your rival is less likely to meld it than {card}", card=other)
        case "danger":
            return say("shed risks early. {card} is safer to throw later", card=other)
        case "reach" if more <= 0:
            return say("build melds. {card} has better chances with two draws", card=other)
        case "gin_bonus":
            return say("play for gin, which is likelier if you keep {card}", card=other)
        case _ if more > 0:
            return say_n(
                "build melds. {n} unseen card will meld, but {fewer} if you throw {card}",
                "build melds. {n} unseen cards will meld, but {fewer} if you throw {card}",
                ours.outs.bit_count(),
                fewer=theirs.outs.bit_count(),
                card=other,
            )
    return say("build melds. By keeping {card}, a draw melds more on average", card=other)
