"""Odds in words."""

from cards.english import counted
from cards.poker.odds import Equity, Odds


def percent(share: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def bar(share: float, width: int) -> str:
    return ("█" * round(share * width)).ljust(width, "░")


def _boards(result: Equity) -> int:
    return result.wins + result.ties + result.losses


def rates(result: Equity) -> str:
    boards = _boards(result)
    return f"win {percent(result.wins / boards)}, tie {percent(result.ties / boards)}"


def counts(result: Equity) -> str:
    losses = f"{result.losses:,} loss{'' if result.losses == 1 else 'es'}"
    return f"{counted(result.wins, 'win')}, {counted(result.ties, 'tie')}, {losses}"


def method(odds: Odds) -> str:
    total = _boards(odds.equities[0])
    if not odds.opponents:
        return f"Exact, over {counted(total, 'possible board')}."
    against = f"Against {counted(odds.opponents, 'unknown hand')}."
    if odds.margin:
        return (
            f"{against} Sampled from {total:,} deals: margin ±{odds.margin:.1%} at 95% confidence."
        )
    return f"{against} Exact, over {total:,} possible deals."
