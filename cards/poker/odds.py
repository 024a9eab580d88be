"""Hold'em equity: how often each hand wins, over every board that can still come."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations

from cards.card import (
    Card,
    Cards,
    CardsLike,
    as_cards,
    check_count,
    check_distinct,
    parse_hands,
    unseen,
)
from cards.errors import CardsError
from cards.poker.lookup import strength

MAX_HANDS = 9
WHOLE_POT = 2520  # splits evenly between any number of winners up to nine


@dataclass(frozen=True, slots=True)
class Equity:
    """One hand's results, in boards, and its share of the pot from 0 to 1."""

    wins: int
    ties: int
    losses: int
    share: float


@dataclass(frozen=True, slots=True)
class Odds:
    """All that is shown for a question about odds."""

    hands: tuple[Cards, ...]
    board: Cards
    equities: tuple[Equity, ...]
    outs: tuple[Cards, ...]
    opponents: int = 0  # unknown hands
    margin: float = 0.0  # of a sampled share, at 95% confidence; 0 if exact


def _check(hands: Sequence[Cards], board: Cards) -> None:
    for number, hand in enumerate(hands, 1):
        check_count(hand, [2], f"hand {number}" if len(hands) > 1 else "a Hold'em hand")
    check_count(board, (0, 3, 4, 5), "the board")
    check_distinct([*chain(*hands), *board])


def _leaders(hands: Sequence[Cards], board: Cards) -> list[int]:
    strengths = [strength(hand + board) for hand in hands]
    best = max(strengths)
    return [seat for seat, value in enumerate(strengths) if value == best]


def enumerate_boards(hands: Sequence[Cards], board: Cards) -> tuple[Equity, ...]:
    """The plain way, which is quick enough once the flop is out."""
    wins, ties, pots = ([0] * len(hands) for _ in range(3))
    boards = 0
    for rest in combinations(unseen(chain(board, *hands)), 5 - len(board)):
        leaders = _leaders(hands, board + rest)
        boards += 1
        for seat in leaders:
            (wins if len(leaders) == 1 else ties)[seat] += 1
            pots[seat] += WHOLE_POT // len(leaders)
    return tuple(_equity(*row, boards) for row in zip(wins, ties, pots, strict=True))


def _equity(wins: int, ties: int, pots: int, boards: int) -> Equity:
    return Equity(wins, ties, boards - wins - ties, pots / (WHOLE_POT * boards))


def equity(hands: str | Iterable[CardsLike], board: CardsLike = ()) -> tuple[Equity, ...]:
    """The exact equity of two to nine hands on a board of 0, 3, 4 or 5 cards."""
    holes = parse_hands(hands) if isinstance(hands, str) else [as_cards(hand) for hand in hands]
    known = as_cards(board)
    if not 2 <= len(holes) <= MAX_HANDS:
        raise CardsError(f"Odds take 2 to {MAX_HANDS} hands, not {len(holes)}.")
    _check(holes, known)
    if known:
        return enumerate_boards(holes, known)
    from cards.poker import preflop  # NumPy is slow to import

    return tuple(_equity(*row) for row in preflop.count(holes))


def outs(hands: Sequence[Cards], board: Cards) -> tuple[Cards, ...]:
    """For each hand that trails on the flop or turn, the next cards that put it ahead alone."""
    found: list[list[Card]] = [[] for _ in hands]
    if len(board) in (3, 4):
        ahead = _leaders(hands, board)
        for card in sorted(unseen(chain(board, *hands)), reverse=True):
            first, *others = _leaders(hands, (*board, card))
            if not others and first not in ahead:
                found[first].append(card)
    return tuple(map(tuple, found))


def odds(hands: Sequence[Cards], board: Cards, opponents: int | None = None) -> Odds:
    """Known hands against each other, or one hand against unknown ones."""
    if len(hands) != 1:
        if opponents is not None:
            raise CardsError("Opponents goes with one hand alone. Leave it out, or give one hand.")
        return Odds(tuple(hands), board, equity(hands, board), outs(hands, board))
    opponents = 1 if opponents is None else opponents
    if not 1 <= opponents < MAX_HANDS:
        raise CardsError(f"Opponents can be 1 to {MAX_HANDS - 1}, not {opponents}.")
    _check(hands, board)
    from cards.poker import unknown

    row, margin = unknown.count(hands[0], board, opponents)
    return Odds(tuple(hands), board, (_equity(*row),), ((),), opponents, margin)
