from collections.abc import Sequence

from bot.views.reply import Reply, lines
from bot.views.text import bold, small
from cards.english import counted
from cards.tables.records import Standing


def _record(standing: Standing, unit: str) -> str:
    return f"{counted(standing.wins, 'win')} in {counted(standing.played, unit)}"


def leaderboard(chips: Sequence[Standing], matches: Sequence[Standing]) -> Reply:
    if not chips and not matches:
        return Reply("No results yet. Finish a hand at a `/play` table with no computer player.")
    return Reply(
        lines(
            "### Net chips" if chips else None,
            *(
                f"{rank} · {bold(s.name)} {s.chips:+,} · {_record(s, 'hand')}"
                for rank, s in enumerate(chips, 1)
            ),
            "### Cribbage" if matches else None,
            *(
                f"{rank} · {bold(s.name)} · {_record(s, 'game')}"
                for rank, s in enumerate(matches, 1)
            ),
            small("From this server's tables with no computer player."),
        )
    )
