"""What hints say will happen, beside what does, when strong computers have the other seats."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import fmean

from benchmarks.arena import BLIND, STACK, margin
from benchmarks.measure import Figure
from bot.games.blackjack import teacher as blackjack
from bot.games.cribbage import teacher as cribbage
from bot.games.gin import teacher as gin
from bot.games.poker import teacher as poker
from cards.card import ALL_CARDS, unseen
from cards.cribbage.scoring import Rules, total
from cards.games.blackjack import hands
from cards.games.blackjack.computer import stands
from cards.games.blackjack.rules import Blackjack
from cards.games.computers import observed, strong_move
from cards.games.cribbage.computer import lay_aways, position_of
from cards.games.cribbage.rules import Crib
from cards.games.euchre.rules import Euchre
from cards.games.game import Habits, Move, without
from cards.games.gin.rules import Gin
from cards.games.hearts.rules import Hearts
from cards.games.poker.computer.draw import exchange
from cards.games.poker.computer.moves import decision_for
from cards.games.poker.computer.starts import worth_keeping
from cards.games.poker.draw import Draw
from cards.games.poker.holdem import Holdem
from cards.games.poker.rules import Poker
from cards.games.spades.rules import Spades
from cards.poker import Category, evaluate, strength
from tests.bot.games.test_trick_teaching import check_hints

Claim = tuple[str, float, float]  # what it is about, what was said, and what happened
_WITHIN = 0.07
_FEWEST = 150  # cases in a band, or it is mostly luck


def checked(what: str, cases: Sequence[tuple[float, float]], within: float = _WITHIN) -> Figure:
    """The worst gap between what was said and what happened, among up to three bands of cases."""
    ordered, count = sorted(cases, key=lambda case: case[0]), min(3, len(cases) // _FEWEST or 1)
    bands = [ordered[len(cases) * n // count : len(cases) * (n + 1) // count] for n in range(count)]
    gaps = max(([said - real for said, real in b] for b in bands), key=lambda g: abs(fmean(g)))
    pairs = ("said {:.2f}, was {:.2f}".format(*map(fmean, zip(*b, strict=True))) for b in bands)
    detail = f"±{margin(gaps):.2f} at 95%, {len(cases):,} hints; {'; '.join(pairs)}"
    return Figure(what, abs(fmean(gaps)), "{:.2f}", detail, most=within)


def quoted(words: str, text: object) -> float | None:
    """The chance that a hint gives straight after these words, if it does."""
    chance = r"about (?P<n>\d+) times? in (?P<of>\d+)|almost (?P<end>\w+)|(?P<percent>\d+)%"
    if not (said := re.search(f"(?:{words}) (?:{chance})", str(text))):
        return None
    if said["end"]:
        return float(said["end"] == "always")
    return int(said["n"]) / int(said["of"]) if said["n"] else int(said["percent"]) / 100


def _after_the_round(game: Poker, move: Move, habits: list[Habits], rng: Random) -> list[int]:
    """The rivals who are still in, if the player makes this move and then never folds."""
    seat = game.waiting[0]
    after = game.apply(seat, move, rng)
    while after.betting.queue and after.board == game.board:
        other = after.waiting[0]
        stay = Move("call" if after.betting.to_call else "check")
        reply = stay if other == seat else strong_move(after.seen_by(other), other, rng, habits)
        after = after.apply(other, reply, rng)
    return [other for other in after.betting.live if other != seat]


def _share(game: Poker, seat: int, rivals: list[int]) -> float:
    """Of the pot, if these players draw as usual and nobody folds."""
    stock, strengths = iter(game.stock), []
    board = (game.board + game.stock)[: game.board_size]
    for hand in (game.hands[each] for each in (seat, *rivals)):
        kept = worth_keeping(hand) if isinstance(game, Draw) and not game.has_drawn else hand
        strengths.append(strength((*kept, *(next(stock) for _ in hand[len(kept) :]), *board)))
    return (strengths[0] == max(strengths)) / strengths.count(max(strengths))


def _bet(
    game: Poker, move: Move, text: object, habits: list[Habits], rng: Random
) -> Iterator[Claim]:
    seat = game.waiting[0]
    if (said := quoted("(?:called|fold), you win|called wins", text)) is not None:
        bet = move if move.amount else Move("raise", game.betting.pot_raise(0.6))
        if rivals := _after_the_round(game, bet, habits, rng):
            yield "a called bet wins", said, _share(game, seat, rivals)
    elif (said := quoted("you win|and do", text)) is not None:
        stay = Move("call" if game.betting.to_call else "check")
        yield "staying in wins", said, _share(game, seat, _after_the_round(game, stay, habits, rng))


def _poker(rules: type[Poker], seats: int, deals: int) -> Iterator[Claim]:
    rng, habits = Random(100 + seats), list[Habits]([{}] * seats)
    for _ in range(deals):
        game = rules.start([STACK] * seats, BLIND, rng)
        while game.waiting:
            view = game.seen_by(seat := game.waiting[0])
            if game.betting.queue:
                move, text = poker.for_bet(decision_for(view, seat, rng, habits), view.betting)
                yield from _bet(game, move, text, habits, rng)
            else:
                move = strong_move(view, seat, rng)
            game = game.apply(seat, move, rng)
        seen = game.hurried().seen_by(None)
        learned = [observed(seen, seat, each) for seat, each in enumerate(habits)]
        habits = [*learned[1:], learned[0]]  # the button moves


def _draws(deals: int) -> Iterator[Claim]:
    rng = Random(1)
    for _ in range(deals):
        cards = rng.sample(ALL_CARDS, 10)
        hand = tuple(sorted(cards[:5], reverse=True))
        thrown = exchange(hand, rng)
        text = poker.for_draw(hand, Move("exchange", cards=thrown)).text
        made = evaluate((*without(hand, thrown), *cards[5 : 5 + len(thrown)])).category
        if (said := quoted("improves", text)) is not None:
            yield "the swap helps", said, made > evaluate(hand).category
        elif (said := quoted("comes", text)) is not None:
            yield "the swap helps", said, made >= Category.STRAIGHT


def _gin(deals: int) -> Iterator[Claim]:
    rng = Random(1)
    for _ in range(deals):
        game = Gin.start(2, rng)
        while not game.over:
            view = game.seen_by(seat := game.waiting[0])
            move = strong_move(view, seat, rng)
            if knock := game.best_knock(seat):
                text, won = gin.advice(view, seat, move), game.apply(seat, knock, rng).points[seat]
                if (said := quoted("wins", text)) is not None:
                    yield "a knock wins", said, won > 0
                elif (said := quoted("undercut", text)) is not None:
                    yield "a knock wins", 1 - said, won > 0
            game = game.apply(seat, move, rng)


def _finished(game: Blackjack, move: Move, rng: Random) -> Blackjack:
    """After this move, and then only hits and stands."""
    game = game.apply(0, move, rng)
    while game.waiting:
        enough = stands(game.in_hand(0).cards, game.dealer[0])
        game = game.apply(0, Move("stand" if enough else "hit"), rng)
    return game.hurried()


def _blackjack(deals: int) -> Iterator[Claim]:
    rng = Random(1)
    for _ in range(deals):
        game = Blackjack.start([STACK], BLIND, rng).apply(0, Move("again"), rng).hurried()
        if not game.waiting:
            continue
        move, text = blackjack.hint(game, 0)
        played, stood = _finished(game, move, rng), _finished(game, Move("stand"), rng)
        for what, words, happened in (
            ("the dealer busts", "a bust,|dealer busts", hands.total(stood.dealer).bust),
            ("a hit or a stand loses", "That loses", played.stacks[0] < STACK),
            ("a hit or a stand loses", r"on \d+ loses", stood.stacks[0] < STACK),
            ("a double wins", "card wins", played.stacks[0] > STACK),
        ):
            if (said := quoted(words, text)) is not None:
                yield what, said, happened


def _cribbage(deals: int) -> Iterator[Claim]:
    rng = Random(1)
    games = [Crib.start(2, rng) for _ in range(deals)]
    ways = [(g, s, lay_aways(g.hands[s], position_of(g, s))) for g in games for s in (0, 1)]
    for game, seat, (best, second, *_) in ways:
        hand, text = game.hands[seat], str(cribbage.hint(game.seen_by(seat), seat).text)
        if said := re.search(r"You average ([\d.]+)", text):
            kept, cuts = without(hand, best.cards), unseen(game.hands[0] + game.hands[1])
            real = fmean(total((*kept, cut), Rules.STANDARD) for cut in cuts)
            yield "points in the hand", float(said[1]), real
        elif said := re.search(r"It averages ([\d.]+) (more|less)", text):
            # What rivals laid away in other deals serves as well, and averages out the luck.
            laid = [w[0].cards for g, s, w in ways if g.owns_crib(s) != game.owns_crib(seat)]
            fitting = rng.sample([cards for cards in laid if not set(cards) & set(hand)], 100)
            rests = [(*cards, rng.choice(unseen(hand + cards))) for cards in fitting]
            made, other = (
                fmean(total(way.cards + rest, Rules.CRIB) for rest in rests)
                for way in (best, second)
            )
            gap = made - other if said[2] == "more" else other - made
            yield "points in the crib", float(said[1]), gap


def _figures(game: str, claims: Iterable[Claim], within: float = _WITHIN) -> Iterator[Figure]:
    cases = defaultdict(list)
    for what, said, happened in claims:
        cases[what].append((said, happened))
    for what in sorted(cases):
        yield checked(f"{game}: {what}", cases[what], within)


def chances() -> Iterator[Figure]:
    """the worst gap between a hint's figure and play. Crazy eights' hints quote none."""
    yield from _figures("Hold'em for two", _poker(Holdem, 2, 700))
    yield from _figures("Hold'em for six", _poker(Holdem, 6, 500))
    yield from _figures("draw", [*_poker(Draw, 3, 700), *_draws(4000)])
    yield from _figures("gin", _gin(600))
    yield from _figures("blackjack", _blackjack(4000))
    yield from _figures("cribbage", _cribbage(400), within=0.3)


def trick_chances() -> Iterator[Figure]:
    """the same for hearts, spades and euchre, with each certain claim checked along the way"""
    # `against_a_defence` was fitted to the first 200 deals of spades.
    for rules, seeds in (Hearts, range(100)), (Spades, range(200, 400)), (Euchre, range(600)):
        _, forecasts = check_hints(rules, seeds, effort=1)
        for claim, cases in forecasts.items():
            if len(cases) > 1:
                yield checked(f"{rules.name}: {claim.partition('|')[0]}", cases)
