"""The picture of hearts."""

from msgspec.structs import replace

from bot.games import pictures
from bot.games.hearts.words import points_in
from bot.games.scene import Scene
from bot.games.tricks import picture as tricks
from bot.ui.pictures.canvas import DUSK, PAPER, RED
from bot.ui.pictures.faces import laid
from bot.ui.pictures.felt import Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Tag, Words
from bot.ui.pictures.results import Banner
from bot.ui.pictures.seats import Seat
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from cards.games.hearts.rules import Hearts
from cards.games.tricks.rules import SEATS
from cards.words import number, say, say_as, say_n

# By how many seats to the left the cards go
_PASSES = {
    1: Plaque(Icon.LEFT, say("Pass 3 cards to the left"), 220),
    2: Plaque(Icon.UP, say("Pass 3 cards across"), 220),
    3: Plaque(Icon.RIGHT, say("Pass 3 cards to the right"), 220),
}


def _seat(scene: Scene, game: Hearts, at: int, total: int) -> Seat:
    seat = replace(tricks.seat_of(scene, game, at), score=pictures.points(total), dealer=False)
    if game.to_pass and at not in game.to_pass:
        return replace(seat, note=Tag(say_as("has passed cards in hearts", "ready")))
    if taken := points_in(game, game.taken(at)):
        told = say_n("took {n} point", "took {n} points", taken)
        return replace(seat, badge=Tag(drawn_as(number(taken, signed=True), told), RED, PAPER))
    return seat


def _result(scene: Scene, game: Hearts) -> Picture:
    lines = []
    for seat, line in enumerate(pictures.score_lines(scene, game)):
        counted = game.in_order(card for card in game.taken(seat) if points_in(game, (card,)))
        # Too many hearts to read are counted instead, beside the cards that are worth more.
        hearts = [card for card in counted if points_in(game, (card,)) == 1]
        if len(counted) > 9:
            counted = tuple(card for card in counted if card not in hearts[:-7])
            line = replace(line, detail=say_n("{n} heart", "{n} hearts", len(hearts)))
        lines.append(replace(line, cards=laid(counted)))
    if game.shooter is None:
        return tricks.sheet(scene, game, lines, pictures.takes_the_hand(pictures.winners(lines)))
    who = scene.people[game.shooter]
    detail = say("{player} took all 26 points", player=who.name)
    banner = Banner(say("Shot the moon!"), detail, (who,), Icon.MOON)
    return tricks.sheet(scene, game, lines, banner, Cloth(DUSK))


def picture(scene: Scene, game: Hearts) -> Picture:
    if game.over:
        return _result(scene, game)
    own: list[Placed] = [pictures.goal_in_corner(scene, game.target)]
    if game.to_pass and not scene.table.ending:
        own.append((_PASSES[game.passing_by], tricks.CENTRE))
    elif game.tricks:
        broken = say("Hearts are broken") if game.broken else say("Hearts are not broken")
        own.append((Words(broken, 130, most=2), tricks.BOTTOM_RIGHT))
    seats = [_seat(scene, game, *each) for each in zip(range(SEATS), game.totals, strict=True)]
    return tricks.table(
        scene, game, seats, own, () if scene.seat is None else game.received(scene.seat)
    )
