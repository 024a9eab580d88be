"""The picture of crazy eights: the seats round the top card, and at the end everybody's cards."""

from msgspec.structs import replace

from bot.games import matching, pictures
from bot.games.scene import Scene
from bot.ui.pictures.canvas import RED, TEAL
from bot.ui.pictures.faces import Laid, Lying, laid
from bot.ui.pictures.felt import Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Tag
from bot.ui.pictures.seats import ring
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from cards.card import Card, Rank
from cards.games.eights.basics import ACTION_CARDS
from cards.games.eights.rules import Eights
from cards.words import say

_CLOTH = Cloth(TEAL, oval=True)
_ACTIONS: dict[Rank, Icon | str] = {Rank.TWO: "+2", Rank.QUEEN: Icon.SKIP, Rank.ACE: Icon.REVERSE}


def _laid(game: Eights, card: Card) -> Laid:
    action = _ACTIONS.get(card.rank) if ACTION_CARDS.key in game.house else None
    return Laid(card, power=Icon.STAR if card.rank is Rank.EIGHT else action)


def _note(game: Eights, seat: int) -> Tag | None:
    return Tag(say("last card"), RED) if game.counts[seat] == 1 else None


def _hand(scene: Scene, game: Eights, seat: int) -> Lying:
    hand = game.hands[seat]
    playable = game.playable(seat) if seat in game.waiting else hand
    new = game.log[-1].cards if game.has_drawn else ()
    return tuple(
        replace(_laid(game, c), dim=c not in playable, picked=c in scene.picked, new=c in new)
        for c in hand
    )


def picture(scene: Scene, game: Eights) -> Picture:
    if game.over:
        return matching.score_sheet(scene, game, laid, _CLOTH)
    seats = [pictures.shedding_seat(scene, game, at, _note(game, at)) for at in range(game.players)]
    pieces: list[Placed] = [
        matching.top_card(_laid(game, game.top)),
        (Plaque(game.suit, drawn_as(game.suit, say("Suit in force")), 96), (402, 176)),
        matching.stock(game),
        matching.direction(game),
        *ring(seats, scene.seat or 0),
    ]
    hand = None if scene.seat is None else _hand(scene, game, scene.seat)
    return pictures.table(scene, pieces, hand, _CLOTH)
