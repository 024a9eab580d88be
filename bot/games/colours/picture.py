"""The picture of Colours: the seats round the top card, and at the end everybody's cards."""

from collections.abc import Iterable

from bot.games import matching, pictures
from bot.games.colours.faces import InForce, Printed
from bot.games.scene import Scene
from bot.ui.pictures.canvas import INK, PAPER, RED
from bot.ui.pictures.faces import Laid, Lying, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Tag
from bot.ui.pictures.piles import Fan
from bot.ui.pictures.seats import ring
from bot.ui.reply import Picture
from cards.games.colours.rules import CAUGHT, DRAWS, LAST_CARD, NAME, ROTATE, SWAP, Colours
from cards.games.matching import DRAW, PASS, PENALTY, PLAY, SKIP
from cards.pieces import Piece
from cards.words import number, say, say_n

_CLOTH = Cloth((78, 62, 112), oval=True)  # none of the four colours


def _lying(cards: Iterable[Piece]) -> Lying:
    return laid(Printed(card.face) for card in cards)


def _note(game: Colours, seat: int) -> Tag | None:
    """What has befallen a seat since it last moved."""
    if seat == game.exposed:
        return Tag(say("No call yet"), PAPER, INK)
    if game.counts[seat] == 1 or (game.called and seat == game.turn):
        return Tag(say("Last card!"), RED)
    for event in reversed(game.log if seat != game.turn else game.log[-1:]):
        if event.kind == ROTATE or (event.kind == SWAP and seat in (event.seat, event.amount)):
            return Tag(say("New hand"))
        if event.seat != seat or event.kind == LAST_CARD:
            continue
        if event.kind == CAUGHT:
            return Tag(say("Caught!"), RED)
        if event.kind == PENALTY or (event.kind == DRAW and event.amount > 1):
            return Tag(say("Drew {count}", count=event.amount), PAPER, INK)
        if event.kind == SKIP:
            return Tag(say("Skipped"))
        if event.kind in (PLAY, DRAW, PASS):
            break
    return None


def _middle(scene: Scene, game: Colours) -> list[Placed]:
    """The stock and the top card, or else the whole stack of Draw cards, with their sum."""
    pieces = [matching.direction(game)]
    if game.owed:
        stack = _lying(game.discards[-(game.owed // DRAWS[game.top.face.rank]) :][-4:])
        told = say_n("{n} card to draw.", "{n} cards to draw.", game.owed)
        pieces += [
            (Fan(stack, 92 if len(stack) < 3 else 76, 152, say("On the pile")), (298, 182)),
            (Tag(drawn_as(number(game.owed, signed=True), told), RED, size=44), (222, 176)),
        ]
    else:
        pieces += [matching.top_card(Laid(Printed(game.top.face))), matching.stock(game)]
    if game.choosing != NAME:
        pieces.append((InForce(game.suit), (410, 176)))
    if (last := game.log[-1]).kind == CAUGHT:
        caught = say("{player} is caught!", player=scene.people[last.seat].name)
        pieces.append((Tag(caught, RED, room=340, size=34), (MIDDLE, 230)))
    return pieces


def _hand(game: Colours, seat: int) -> Lying:
    hand = game.hands[seat]
    playable = game.playable(seat) if seat in game.waiting and not game.choosing else hand
    return tuple(Laid(Printed(c.face), dim=c not in playable, new=c in game.drawn) for c in hand)


def picture(scene: Scene, game: Colours) -> Picture:
    if game.over:
        return matching.score_sheet(scene, game, _lying, _CLOTH)
    seats = [pictures.shedding_seat(scene, game, at, _note(game, at)) for at in range(game.players)]
    hand = None if scene.seat is None else _hand(game, scene.seat)
    return pictures.table(
        scene, [*_middle(scene, game), *ring(seats, scene.seat or 0)], hand, _CLOTH
    )
