from collections.abc import Mapping, Sequence

from bot.views.reply import Reply, lines
from bot.views.text import bold, small
from cards.english import counted
from cards.tables.records import Row as Standing


def _record(standing: Standing, unit: str) -> str:
    return f"{counted(standing.wins, 'win')} in {counted(standing.played, unit)}"


def _board(title: str, entries: Sequence[str]) -> str:
    ranked = (f"{rank} · {entry}" for rank, entry in enumerate(entries, 1))
    return lines(f"### {title}", *ranked) if entries else ""


def leaderboard(chips: Sequence[Standing], matches: Mapping[str, Sequence[Standing]]) -> Reply:
    """One board for all the games played for chips, and one for each other game, by its title."""
    boards = lines(
        _board("Net chips", [f"{bold(s.name)} {s.chips:+,} · {_record(s, 'hand')}" for s in chips]),
        *(
            _board(title, [f"{bold(s.name)} · {_record(s, 'game')}" for s in standings])
            for title, standings in matches.items()
        ),
    )
    if not boards:
        return Reply("No results yet. Finish a hand at a `/play` table with no computer player.")
    return Reply(lines(boards, small("From this server's tables with no computer player.")))
