"""What every game's picture has: the people, the viewer's hand, and how a hand or a game ended."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from bot.games.scene import Scene
from bot.ui.pictures.canvas import Colour
from bot.ui.pictures.faces import Lying
from bot.ui.pictures.felt import MIDDLE, TABLE, TALLEST, Cloth, Placed, drawn_as, picture
from bot.ui.pictures.labels import Tag, Words
from bot.ui.pictures.piles import Hand
from bot.ui.pictures.portraits import Who
from bot.ui.pictures.results import HEADING, Banner, Line, Sheet, names
from bot.ui.pictures.seats import SIDE_COLOURS, Seat
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from cards.games.dealt_out import DealtOutGame
from cards.games.game import MatchGame
from cards.games.matching import MatchingGame
from cards.games.scored import ScoredGame
from cards.tables.formats.duplicate import Duplicate
from cards.words import NOTHING, Message, say, say_n

_LEAST_BANNER, _GRAND_BANNER, _TALLEST_BANNER = 80, 128, 184


def points(total: int) -> Message:
    return drawn_as(total, say_n("{n} point", "{n} points", total))


def chips(stack: int) -> Message:
    return drawn_as(stack, say_n("{n} chip", "{n} chips", stack))


def goal(scene: Scene, target: int) -> Message:
    if isinstance(terms := scene.table.format, Duplicate):
        return say("Hand {hand} of {hands}", hand=scene.deal.number, hands=terms.hands)
    return say("One hand") if target == 1 else say("Game to {points}", points=target)


def goal_in_corner(scene: Scene, target: int) -> Placed:
    return Words(goal(scene, target), 180), (506, 24)


def side_of(scene: Scene, seat: int) -> tuple[Who, ...]:
    """The people of a match who score together with this seat."""
    game = scene.deal.game
    assert isinstance(game, MatchGame)
    sides = game.sides(len(scene.people))
    return scene.people[seat % sides :: sides]


def side_colour(scene: Scene, seat: int) -> Colour | None:
    """The colour of a seat's partnership, if it has a partner."""
    return SIDE_COLOURS[seat % 2] if side_of(scene, seat)[1:] else None


def seat_of(scene: Scene, seat: int) -> Seat:
    """Who sits there, and whether it is their turn. A game fills in the rest."""
    turn = seat in scene.deal.game.waiting and not (scene.table.ending or scene.looking_back)
    return Seat(scene.people[seat], turn=turn, holding=seat == scene.seat and in_hand(scene))


def shedding_seat(
    scene: Scene, game: MatchingGame[Any] | DealtOutGame, seat: int, note: Tag | None
) -> Seat:
    """A seat in a race to be rid of cards, where what matters is how many each has left."""
    return replace(
        seat_of(scene, seat),
        score=points(game.totals[seat]) if game.target > 1 else NOTHING,
        backs=game.counts[seat],
        counted=True,
        note=note,
    )


def in_hand(scene: Scene) -> bool:
    """Whether the picture has the viewer's hand under it. A banner takes its place."""
    return scene.seat is not None and not scene.deal.game.over and not _champions(scene)


def takes_the_hand(people: tuple[Who, ...], detail: Message = NOTHING) -> Banner:
    if not people:
        return Banner(say("Nobody scores"), detail)
    title = say_n(
        "{players} wins the hand", "{players} win the hand", len(people), players=names(people)
    )
    return Banner(title, detail, people)


def _champions(scene: Scene) -> tuple[Who, ...]:
    """Who won the whole game, if it ended with this deal."""
    table, game = scene.table, scene.deal.game
    if table.outcome and table.format.contest and not scene.looking_back:
        return tuple(scene.who(table.players[place.player]) for place in table.outcome.winners)
    if isinstance(game, MatchGame) and game.decided:
        return tuple(scene.people[seat] for seat in game.winners(range(len(scene.people))))
    return ()


def _headline(scene: Scene, banner: Banner | None) -> Banner | None:
    """The hand's banner, or in its place the crown of whoever has won the whole game."""
    if not (people := _champions(scene)):
        return banner
    title = say_n("{players} wins!", "{players} win!", len(people), players=names(people))
    feat = banner and banner.emblem and banner.people == people and banner.title
    return Banner(title, feat or scene.table.rules.title, people, Icon.CROWN)


def table(
    scene: Scene,
    pieces: Iterable[Placed],
    hand: Lying | None,
    cloth: Cloth,
    banner: Banner | None = None,
    height: int = TABLE,
) -> Picture:
    """The pieces, and under them either a banner or the viewer's hand."""
    if banner := _headline(scene, banner):
        at = MIDDLE, height + banner.height // 2
        cloth = replace(cloth, festive=banner.emblem and at)
        return picture([(banner, at), *pieces], height + banner.height, cloth)
    if hand is None or scene.seat is None:
        return picture(pieces, height, cloth, live=True)
    held = Hand(hand)
    if scene.looking_back:  # it may be shared, and then "your" would be untrue
        held = Hand(hand, say("{player}'s cards", player=scene.people[scene.seat].name))
    pieces = [(held, (MIDDLE, height - 14)), *pieces]
    return picture(pieces, height - 14 + held.height, cloth, live=True)


def sheet(
    scene: Scene,
    banner: Banner,
    lines: Sequence[Line],
    caption: Message,
    cloth: Cloth,
    foot: Sequence[Placed] = (),
    below: int = 4,
) -> Picture:
    """A banner over the score sheet. The `foot` goes in the last `below` pixels."""
    room = TALLEST - below - HEADING
    banner = _headline(scene, banner) or banner
    wanted = 150 if any(line.cards[7:] for line in lines) else 100 if lines[0].cards else 72
    # A feat or a win takes more of the room, unless the lines would be too thin to read.
    grand = banner.emblem and len(lines) <= 4 and not lines[0].cards[9:]
    pitch = min(wanted, (room - (_GRAND_BANNER if grand else _LEAST_BANNER)) // len(lines))
    banner = replace(banner, height=min(_TALLEST_BANNER, room - pitch * len(lines)))
    if banner.emblem is Icon.CROWN:
        lines = [replace(line, won=line.people[0] in banner.people) for line in lines]
    scores, at = Sheet(tuple(lines), caption, HEADING + pitch * len(lines)), banner.height // 2
    bottom = banner.height + scores.height
    pieces = [(banner, (MIDDLE, at)), (scores, (MIDDLE, bottom - scores.height / 2))]
    under = [(piece, (x, bottom + y)) for piece, (x, y) in foot]
    cloth = Cloth(cloth.colour, festive=banner.emblem and (MIDDLE, at))
    return picture([*pieces, *under], bottom + below, cloth)


def score_lines(scene: Scene, game: ScoredGame[Any]) -> list[Line]:
    """Each side's points and total. A game adds the cards and words that explain them."""
    scores = list(zip(game.points, game.totals, strict=True))
    best = min(game.points) if game.lowest_wins else max(*game.points, 1)
    return [
        Line(side_of(scene, side), total, scored, won=scored == best)
        for side, (scored, total) in enumerate(scores)
    ]


def winners(lines: Iterable[Line]) -> tuple[Who, ...]:
    return tuple(who for line in lines if line.won for who in line.people)
