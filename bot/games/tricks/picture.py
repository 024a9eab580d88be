"""Four seats round a trick, and at the end the score sheet. Each game says what its seats show."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games import pictures
from bot.games.scene import Scene
from bot.ui.pictures.canvas import MINT, SHADE, Canvas, Colour, Point
from bot.ui.pictures.faces import Laid, Lying
from bot.ui.pictures.felt import MIDDLE, Cloth, Piece, Placed, Show, drawn_as, facts
from bot.ui.pictures.labels import Words
from bot.ui.pictures.piles import Play, Plays
from bot.ui.pictures.portraits import Who
from bot.ui.pictures.results import Banner, Line, faces, names
from bot.ui.pictures.seats import BOTTOM, SIDE_COLOURS, Seat
from bot.ui.reply import Picture
from cards.card import Card, Cards
from cards.games.tricks.rules import SEATS, Trick, TrickGame
from cards.words import NOTHING, Message, say

CENTRE, TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT = (MIDDLE, 168), (104, 52), (510, 54), (498, 272)
# Clockwise from the bottom, as the play goes: each seat, and its card with the angle that it has.
_SEATS = ((MIDDLE, BOTTOM + 2), (94, 162), (MIDDLE, 56), (506, 162))
_PLAYED = (((298, 204), 2), ((230, 170), -8), ((298, 144), -2), ((370, 170), 8))
_CLOTH = Cloth(oval=True)
_LAST_TRICK = Words(drawn_as(say("Last trick"), NOTHING), 160)


class Side(Piece, frozen=True):
    """A partnership's faces and score."""

    people: tuple[Who, ...]
    colour: Colour
    total: int
    note: Message

    def paint(self, canvas: Canvas, at: Point) -> None:
        x, y = at
        canvas.plate(at, (196, 44), SHADE)
        faces(canvas, self.people, (x - 92, y), 30, self.colour)
        width = canvas.write(self.total, (x - 32, y), 28, room=52, align="left")
        canvas.write(self.note, (x + 90, y + 1), ink=MINT, room=116 - width, align="right")

    def told(self, show: Show) -> Message:
        return facts(names(self.people), pictures.points(self.total), self.note)


def sides(scene: Scene, game: TrickGame, notes: Sequence[Message]) -> list[Placed]:
    """The viewer's side is above the other."""
    first, (x, y) = game.side(scene.seat or 0), TOP_LEFT
    return [
        (Side(pictures.side_of(scene, s), SIDE_COLOURS[s], game.totals[s], notes[s]), (x, level))
        for s, level in ((first, y - 24), (1 - first, y + 24))
    ]


def seat_of(scene: Scene, game: TrickGame, seat: int) -> Seat:
    out = seat not in game.playing
    return replace(
        pictures.seat_of(scene, seat),
        backs=0 if out else game.hand_size - len(game.played_by(seat)),
        side=pictures.side_colour(scene, seat),
        dealer=seat == game.dealer,
        out=out,
        width=176,
    )


def _laid(game: TrickGame, card: Card) -> Laid:
    """A card that has changed its suit, as a bower does, bears its new one."""
    return Laid(card, power=None if game.suit_of(card) is card.suit else game.suit_of(card))


def _plays(game: TrickGame, trick: Trick) -> dict[int, Laid]:
    """The card that is winning is gold."""
    best = game.winner(trick)
    plays = zip(trick.seats, trick.cards, strict=True)
    return {seat: replace(_laid(game, card), gold=seat == best) for seat, card in plays}


def _earlier(scene: Scene, game: TrickGame, trick: Trick, width: int, room: int) -> Plays:
    plays = tuple((scene.people[seat], card) for seat, card in _plays(game, trick).items())
    taker = scene.people[game.winner(trick)].name
    return Plays(plays, width, room, say("{player} took the last trick.", player=taker))


def _hand(scene: Scene, game: TrickGame, seat: int, received: Cards) -> Lying:
    playable = hand = game.hands[seat]
    if seat not in game.playing:
        playable = ()
    elif game.leader is not None and seat in game.waiting:
        playable = game.choice(seat).cards
    new = () if game.played_by(seat) else received
    return tuple(
        replace(_laid(game, c), dim=c not in playable, picked=c in scene.picked, new=c in new)
        for c in hand
    )


def table(
    scene: Scene, game: TrickGame, seats: Sequence[Seat], own: list[Placed], received: Cards = ()
) -> Picture:
    """`own` is what else the game has on the table. A full trick stays until the next is led."""
    bottom, pieces = scene.seat or 0, own.copy()
    pieces += [(seats[(bottom + step) % SEATS], at) for step, at in enumerate(_SEATS)]
    played = _plays(game, game.tricks[-1]) if game.tricks else {}
    for step in (1, 2, 3, 0):  # in this order, no card covers another's corner
        if card := played.get(seat := (bottom + step) % SEATS):
            at, angle = _PLAYED[step]
            pieces.append((Play(scene.people[seat], card, 84, angle), at))
    if game.tricks[1:]:
        pieces.append((_LAST_TRICK, (94, 228)))
        pieces.append((_earlier(scene, game, game.tricks[-2], 44, 160), (94, 274)))
    hand = None if scene.seat is None else _hand(scene, game, scene.seat, received)
    return pictures.table(scene, pieces, hand, _CLOTH)


def sheet(
    scene: Scene, game: TrickGame, lines: Sequence[Line], banner: Banner, cloth: Cloth = _CLOTH
) -> Picture:
    caption = pictures.goal(scene, game.target)
    if not game.tricks:
        return pictures.sheet(scene, banner, lines, caption, cloth)
    last = _earlier(scene, game, game.tricks[-1], 44, 200)
    foot: list[Placed] = [(_LAST_TRICK, (140, 34)), (last, (324, 33))]
    return pictures.sheet(scene, banner, lines, caption, cloth, foot, below=78)
