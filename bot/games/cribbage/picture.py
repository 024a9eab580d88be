"""The picture of cribbage: the seats, the board and the play, and then the show."""

from functools import cache

from msgspec.structs import replace
from PIL import Image

from bot.games import pictures
from bot.games.cribbage import words
from bot.games.scene import Scene
from bot.ui.pictures.canvas import INK, OAK, PAPER, WALNUT, WOOD, Canvas, Point, clear, row
from bot.ui.pictures.faces import Laid, Lying, grouped, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Piece, Placed, Show, drawn_as
from bot.ui.pictures.labels import Plaque, Tag
from bot.ui.pictures.piles import Pile, Plays
from bot.ui.pictures.results import Banner, Line
from bot.ui.pictures.seats import SIDE_COLOURS, WIDE, Seat
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from cards.cribbage import pegging
from cards.cribbage.scoring import order
from cards.games.cribbage.rules import Act, Crib
from cards.games.game import clockwise
from cards.words import NOTHING, Message, say, say_as

_RARE = 20  # points in one hand
_BOARD = 588, 72
_SKUNKS = (31, 61)  # each line is just past the hole this far from home
_CLOTH = Cloth()


def _hole(points: int, side: int, sides: int, target: int) -> Point:
    """Where a side's peg stands, from the board's top left. The holes are in groups of five."""
    along = points - 1 + (points - 1) // 5 * 0.8
    x = 30 + along * 528 / (target - 2 + (target - 2) // 5 * 0.8)
    return 14 if points <= 0 else 574 if points >= target else x, row(sides, 46, 42 / sides)[side]


@cache
def _wood(sides: int, target: int) -> Image.Image:
    canvas = clear(_BOARD)
    canvas.plate(canvas.centre, _BOARD, WALNUT, 14)
    canvas.plate((canvas.centre[0], canvas.centre[1] - 2), (_BOARD[0] - 2, _BOARD[1] - 6), WOOD, 13)
    for side in range(sides):
        canvas.plate((canvas.centre[0], _hole(0, side, sides, target)[1]), (576, 12), OAK)
        for points in range(target + 1):
            size = (2, 5) if 0 < points < target else (8, 8)
            canvas.plate(_hole(points, side, sides, target), size, WALNUT)
    for points in range(30, target - 1, 30):
        x = _hole(points, 0, sides, target)[0] + 4
        if target - points in _SKUNKS:
            canvas.plate((x, 36), (2, 62), INK, 0)
        canvas.write(points, (x - 3, 14), ink=WALNUT, align="right")
    canvas.write(target, (580, 14), ink=INK, align="right")
    return canvas.image


class Board(Piece, frozen=True):
    """Each side's lane is filled as far as its front peg."""

    front: tuple[int, ...]
    back: tuple[int, ...]
    target: int
    goal: Message = NOTHING  # for the alt text

    def paint(self, canvas: Canvas, at: Point) -> None:
        sides = len(self.front)
        board = Canvas(_wood(sides, self.target).copy())
        for side, colour in enumerate(SIDE_COLOURS[:sides]):
            front, back = (
                _hole(pegs[side], side, sides, self.target) for pegs in (self.front, self.back)
            )
            y = round(front[1])
            board.image.paste((*colour, 255), (14, y - 3, round(front[0]), y + 3))
            for hole, size in (back, 12), (front, 20):
                board.plate(hole, (size, size), INK)
                board.plate(hole, (size - 4, size - 4), colour)
        canvas.put(board.image, at)

    def told(self, show: Show) -> Message:
        return self.goal


def _seat(scene: Scene, game: Crib, at: int) -> Seat:
    to_lay = game.to_lay if at in game.waiting and not game.starter else 0
    return replace(
        pictures.seat_of(scene, at),
        score=pictures.points(game.score(at)),
        badge=Tag(say_as("cribbage", "crib"), PAPER, INK) if at == game.dealer else None,
        note=Tag(say_as("cribbage", "go")) if at in game.said_go else None,
        backs=words.KEPT + to_lay - len(game.played[at]),
        side=SIDE_COLOURS[game.side(at)],
        holding=False,
        width=min(WIDE, 592 // len(game.hands) - 4),
    )


def _hand(scene: Scene, game: Crib, seat: int) -> Lying:
    playable = hand = game.hands[seat]
    if game.starter and seat in game.waiting:
        playable = tuple(pegging.playable(hand, game.pile))
    return tuple(
        Laid(card, dim=card not in playable, picked=card in scene.picked)
        for card in game.dealt(seat)
        if card in hand
    )


def _show(scene: Scene, game: Crib) -> Picture:
    """Hands that wait to be counted are there too, since everybody saw them played."""
    lines = []
    for show in game.shows:
        gold = [card for combo in words.combos(show) for card in combo.cards]
        cards = grouped(laid(show.cards[: words.KEPT], gold), laid([game.starter], gold))
        who = scene.people[show.seat]
        line = Line((who,), game.score(show.seat), show.amount, cards=cards)
        if show.kind == Act.CRIB:  # the dealer's name and total are on the line above
            whose = say("{player}'s crib", player=who.name)
            line = replace(line, total=None, title=drawn_as(say_as("cribbage", "The crib"), whose))
        lines.append(line)
    lines += [
        Line((scene.people[s],), game.score(s), cards=laid(sorted(game.played[s], key=order)))
        for s in clockwise(game.dealer, len(game.hands))[len(lines) :]
    ]
    best = max(game.shows, key=lambda show: show.amount)
    who = scene.people[best.seat]
    banner = Banner(say("The show"), say("Starter: {card}", card=game.starter or NOTHING))
    if best.amount >= _RARE:
        title = say("A hand of {points}!", points=best.amount)
        banner = Banner(title, say("Held by {player}", player=who.name), (who,), Icon.STAR)
    goal = pictures.goal(scene, game.target)
    if len(game.hands) > 2:  # their cards leave no room for the board
        return pictures.sheet(scene, banner, lines, goal, _CLOTH)
    board = Board(game.front, game.back, game.target), (MIDDLE, 40)
    return pictures.sheet(scene, banner, lines, goal, _CLOTH, [board], below=82)


def picture(scene: Scene, game: Crib) -> Picture:
    if game.shows:
        return _show(scene, game)
    count = len(game.hands)
    places = enumerate(row(count, MIDDLE, 592 // count))
    pieces: list[Placed] = [
        (
            Board(game.front, game.back, game.target, pictures.goal(scene, game.target)),
            (MIDDLE, 128),
        ),
        *((_seat(scene, game, seat), (x, 56)) for seat, x in places),
        (Pile(Laid(game.starter), 76, say("Starter")), (62, 232)),
    ]
    if game.starter:
        owners = {event.cards[-1]: event.seat for event in game.log if event.kind == Act.PLAY}
        plays = tuple((scene.people[owners[card]], Laid(card)) for card in game.pile)
        pieces.append((Plays(plays, 92, 360), (304, 238)))
        pieces.append(
            (Plaque(pegging.count(game.pile), say_as("cribbage", "Count"), 100), (542, 238))
        )
    else:
        crib = say("{player}'s crib", player=scene.people[game.dealer].name)
        laid_away = game.to_lay * (count - len(game.waiting))
        pile = Pile(Laid(None) if laid_away else None, 76, drawn_as(crib, NOTHING), room=300)
        pieces.append((pile, (MIDDLE, 232)))
    hand = None if scene.seat is None else _hand(scene, game, scene.seat)
    return pictures.table(scene, pieces, hand, _CLOTH)
