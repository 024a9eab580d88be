"""A table's message, a player's private view and the history, for any game.

Every function here is given a table from which its audience's hidden cards are already gone.
"""

from collections.abc import Sequence

from bot.views.reply import File, Reply
from bot.views.tables import crib, frame, poker
from bot.views.tables.scene import GameView, Scene
from bot.views.text import small
from cards.english import counted
from cards.tables.records import Hand

VIEWS: dict[str, GameView] = {"holdem": poker, "draw": poker, "cribbage": crib}


def public(scene: Scene) -> Reply:
    return VIEWS[scene.table.game].public(scene) if scene.table.hand else frame.lobby(scene)


def private(scene: Scene) -> Reply:
    if scene.seat is None:
        return Reply("You have no cards in this hand.", private=True)
    return VIEWS[scene.table.game].private(scene)


def history(scene: Scene, hands: Sequence[Hand]) -> Reply:
    if not hands:
        return Reply("No hand has finished at this table yet.", private=True)
    name, text = VIEWS[scene.table.game].history(scene, hands)
    which = "The latest " if hands[0].number > 1 else ""
    note = small("Cards that you did not see at the table are hidden.")
    files = (File(name, text.encode()),)
    return Reply(
        f"{which}{counted(len(hands), 'finished hand')}.\n{note}", files=files, private=True
    )
