"""What Cheat and President, in which suits do not count, have in common on the screen."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from bot.games.scene import Scene
from bot.games.view import GameView
from bot.ui.hand import in_rows
from bot.ui.pictures.faces import Laid, Lying
from bot.ui.reply import Button, Rows, Style
from bot.ui.words import rank_sign
from cards.card import Card, Cards
from cards.games.dealt_out import DealtOutGame, by_rank
from cards.words import Message, just

G = TypeVar("G", bound=DealtOutGame)


def set_label(cards: Cards) -> Message:
    """Such as "K K"."""
    return just(" ".join(map(rank_sign, cards)))


def with_last(buttons: Sequence[Button], last: Button) -> Rows:
    """Up to fourteen buttons in rows, and then `last`, which has its own row if there is room."""
    return *in_rows(buttons[:10]), (*buttons[10:], last)


def held(scene: Scene, hand: Cards, dim: Collection[Card] = (), new: Cards = ()) -> Lying:
    return tuple(Laid(c, dim=c in dim, picked=c in scene.picked, new=c in new) for c in hand)


class DealtOutView(GameView[G]):
    def rank_buttons(self) -> list[Button]:
        """A button for each rank held, so that a hand of any size needs at most thirteen.

        A tap picks one more card of the rank. Once no more can be picked, it puts them all back,
        and the other ranks are off. A single pick is simply replaced.
        """
        scene, buttons = self.scene, []
        full = len(scene.picked) >= self.most_picked
        for cards in by_rank(self.game.hands[self.seat]).values():
            picked = tuple(card for card in cards if card in scene.picked)
            rest = [card for card in cards if card not in picked]
            more = bool(rest) and not (picked and full)
            codes = rest[0].code if more else "".join(card.code for card in picked)
            words = just(rank_sign(cards[0]) + "✓" * len(picked))
            arguments = scene.decision, codes, int(more)
            style: Style = "primary" if picked else "secondary"
            enabled = bool(picked) or not full or self.most_picked == 1
            buttons.append(scene.button(words, "pick", *arguments, style=style, enabled=enabled))
        return buttons
