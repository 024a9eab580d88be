"""What the buttons of a table share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.commands.request import Request
from bot.dealer.turns import TableGoneError
from bot.live.running import Action
from bot.live.stage import Stage
from bot.views.reply import Button, Notice
from bot.views.tables.scene import Panel
from cards import CardsError

SURE = "sure"  # ends the id of the button that answers a question


def current_panel(to: Request, stage: Stage) -> Panel:
    """The page that was pressed, without what was said or asked on it."""
    panel = stage.panel(to.person.id)
    if not panel or to.public_message:
        return Panel(moderator=to.moderates)
    return replace(panel, said="", question=None)


@asynccontextmanager
async def refusing(to: Request, table_id: str) -> AsyncIterator[None]:
    """A refusal is said in the presser's private view, which is brought up to date with it."""
    try:
        yield
    except TableGoneError:
        raise
    except CardsError as error:
        stage = await to.app.tables.look(int(table_id))
        stage.tell(to, replace(current_panel(to, stage), said=str(error)))


async def press(to: Request, table_id: str, action: Action) -> None:
    async with refusing(to, table_id):
        stage = await to.app.tables.act(int(table_id), action)
        stage.answer(to)


def ask(to: Request, stage: Stage, panel: Panel, question: str, yes: str, target: str) -> None:
    """Ask before a step that cannot be undone. `target` is the id of the button that takes it."""
    button = Button(yes, f"{target}:{SURE}", "danger")
    stage.tell(to, replace(panel, question=Notice(question, button)))
