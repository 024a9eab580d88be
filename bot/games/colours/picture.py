"""The picture of Colours: the seats round the top card, and at the end everybody's cards."""

from msgspec.structs import replace

from bot.games import matching, pictures
from bot.games.colours.faces import InForce, Printed
from bot.games.scene import Scene
from bot.ui.pictures.canvas import INK, PAPER, RED
from bot.ui.pictures.faces import Laid, Lying, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Tag
from bot.ui.pictures.piles import Fan, Pile
from bot.ui.pictures.seats import Seat, ring
from bot.ui.reply import Picture
from bot.ui.words import card_count
from cards.games.colours.rules import CAUGHT, DRAWS, LAST_CARD, NAME, ROTATE, SWAP, Colours, worth
from cards.games.matching import DRAW, PASS, PENALTY, PLAY, SKIP
from cards.pieces import Pieces
from cards.words import NOTHING, Message, number, say, say_n

_CLOTH = Cloth((78, 62, 112), oval=True)  # none of the four colours
_MOST_WITH_DETAIL = 8  # lines of the score sheet. Any more are too thin for two rows of words.


def lying(cards: Pieces) -> Lying:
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


def _seat(scene: Scene, game: Colours, at: int, total: int) -> Seat:
    return replace(
        pictures.seat_of(scene, at),
        score=pictures.points(total) if game.target > 1 else NOTHING,
        backs=game.counts[at],
        counted=True,
        note=_note(game, at),
    )


def _middle(scene: Scene, game: Colours) -> list[Placed]:
    """The stock and the top card, or else the whole stack of Draw cards, with their sum."""
    pieces: list[Placed] = [(matching.direction(game), (150 if game.players > 6 else 116, 186))]
    if game.owed:
        stack = lying(game.discards[-(game.owed // DRAWS[game.top.face.rank]) :][-4:])
        told = say_n("{n} card to draw.", "{n} cards to draw.", game.owed)
        pieces += [
            (Fan(stack, 92 if len(stack) < 3 else 76, 152, say("On the pile")), (298, 182)),
            (Tag(drawn_as(number(game.owed, signed=True), told), RED, size=44), (222, 176)),
        ]
    else:
        top = Pile(Laid(Printed(game.top.face)), 92, drawn_as(NOTHING, say("Top card")))
        pieces += [(top, (304, 182)), (matching.stock(game), (214, 176))]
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


def _result(scene: Scene, game: Colours) -> Picture:
    def detail(hand: Pieces) -> Message:
        return (
            card_count(len(hand)) if game.target == 1 else say("worth {points}", points=worth(hand))
        )

    lines = [
        replace(line, cards=lying(hand), detail=detail(hand))
        if hand
        else replace(line, detail=say("went out"))
        for line, hand in zip(pictures.score_lines(scene, game), game.hands, strict=True)
    ]
    if game.players > _MOST_WITH_DETAIL:
        lines = [replace(line, detail=NOTHING) for line in lines]
    people = tuple(scene.people[seat] for seat in game.hand_winners)
    banner = pictures.takes_the_hand(people, say("Nobody could move") if game.blocked else NOTHING)
    return pictures.sheet(scene, banner, lines, pictures.goal(scene, game.target), _CLOTH)


def picture(scene: Scene) -> Picture:
    game = scene.deal.game
    assert isinstance(game, Colours)
    if game.over:
        return _result(scene, game)
    seats = ring([_seat(scene, game, *each) for each in enumerate(game.totals)], scene.seat or 0)
    hand = None if scene.seat is None else _hand(game, scene.seat)
    return pictures.table(scene, [*_middle(scene, game), *seats], hand, _CLOTH)
