"""Messages that call people to a table, and why a table may be stuck."""

from collections.abc import Sequence

from bot.views.reply import Button, Reply, button_id, rows
from bot.views.tables.scene import timestamp
from cards.tables.table import Table

_NO_ACCESS = 50001


def _call(table_id: int, people: Sequence[int], words: str) -> Reply:
    mentions = " ".join(f"<@{who}>" for who in people)
    button = Button("My cards", button_id("cards", table_id), "primary")
    return Reply(f"{mentions} {words}", rows=rows([button]), pings=tuple(people))


def turn(table_id: int, table: Table, deadline: float | None) -> Reply:
    words = f"it is your turn at {table.rules.title}."
    if deadline:
        words += f" Time is up {timestamp(deadline)}."
    return _call(table_id, [player.id for player in table.waiting], words)


def seated(table_id: int, table: Table, people: Sequence[int]) -> Reply:
    return _call(table_id, people, f"you have a seat at {table.rules.title}, from the next hand.")


def why_frozen(code: int) -> str:
    """Plain text, for Discord's code."""
    cure = "Ask a moderator to give me View Channel and Send Messages here."
    if code == _NO_ACCESS:
        cure = "In a private thread, mention me to let me in. Elsewhere I need View Channel."
    return f"Discord will not let me update the table's message. {cure}"
