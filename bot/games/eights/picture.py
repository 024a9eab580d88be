"""The picture of crazy eights: the seats round the top card, and at the end everybody's cards."""

from msgspec.structs import replace

from bot.games import matching, pictures
from bot.games.scene import Scene
from bot.ui.pictures.canvas import PAPER, RED, TEAL
from bot.ui.pictures.faces import Laid, Lying, laid
from bot.ui.pictures.felt import Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Tag
from bot.ui.pictures.piles import Pile
from bot.ui.pictures.seats import Seat, ring
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from cards.card import Card, Rank
from cards.games.eights.basics import ACTION_CARDS, worth
from cards.games.eights.rules import Eights
from cards.words import NOTHING, say

_CLOTH = Cloth(TEAL, oval=True)
_ACTIONS: dict[Rank, Icon | str] = {Rank.TWO: "+2", Rank.QUEEN: Icon.SKIP, Rank.ACE: Icon.REVERSE}


def _laid(game: Eights, card: Card) -> Laid:
    action = _ACTIONS.get(card.rank) if ACTION_CARDS.key in game.house else None
    return Laid(card, power=Icon.STAR if card.rank is Rank.EIGHT else action)


def _seat(scene: Scene, game: Eights, at: int, total: int) -> Seat:
    count = game.counts[at]
    return replace(
        pictures.seat_of(scene, at),
        score=pictures.points(total),
        backs=count,
        counted=True,
        note=Tag(say("last card"), RED, PAPER) if count == 1 else None,
    )


def _hand(scene: Scene, game: Eights, seat: int) -> Lying:
    hand = game.hands[seat]
    playable = game.playable(seat) if seat in game.waiting else hand
    new = game.log[-1].cards if game.has_drawn else ()
    return tuple(
        replace(_laid(game, c), dim=c not in playable, picked=c in scene.picked, new=c in new)
        for c in hand
    )


def _result(scene: Scene, game: Eights) -> Picture:
    lines = [
        replace(line, cards=laid(hand), detail=say("worth {points}", points=worth(hand)))
        if hand
        else replace(line, detail=say("went out"))
        for line, hand in zip(pictures.score_lines(scene, game), game.hands, strict=True)
    ]
    people = tuple(scene.people[seat] for seat in game.hand_winners)
    banner = pictures.takes_the_hand(people, say("Nobody could move") if game.blocked else NOTHING)
    return pictures.sheet(scene, banner, lines, pictures.goal(scene, game.target), _CLOTH)


def picture(scene: Scene) -> Picture:
    game = scene.deal.game
    assert isinstance(game, Eights)
    if game.over:
        return _result(scene, game)
    seats = [_seat(scene, game, *each) for each in enumerate(game.totals)]
    pieces: list[Placed] = [
        (Pile(_laid(game, game.top), 92, drawn_as(NOTHING, say("Top card"))), (304, 182)),
        (Plaque(game.suit, drawn_as(game.suit, say("Suit in force")), 96), (402, 176)),
        (matching.stock(game), (214, 176)),
        (matching.direction(game), (150 if len(seats) > 6 else 116, 186)),
        *ring(seats, scene.seat or 0),
    ]
    hand = None if scene.seat is None else _hand(scene, game, scene.seat)
    return pictures.table(scene, pieces, hand, _CLOTH)
