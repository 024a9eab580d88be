"""What a table leaves behind: its history, and its players' results."""

from sqlite3 import Connection

from bot.store import standings, tables
from bot.store.tables import Sitting
from cards.tables.table import Table


def record(db: Connection, sitting: Sitting, before: Table) -> None:
    """Called for every change to a table, in that change's transaction."""
    table = sitting.table
    if table.last_finished and table.deals_finished > before.deals_finished:
        tables.add_deal(db, sitting.id, table.last_finished)
    if sitting.channel.in_server:
        for result in table.results_since(before):
            standings.add(db, sitting.channel.owner, result)
