"""The picture of euchre."""

from msgspec.structs import replace

from bot.games import pictures
from bot.games.scene import Scene
from bot.games.tricks import picture as tricks
from bot.ui.pictures.faces import Laid
from bot.ui.pictures.felt import Placed
from bot.ui.pictures.labels import Plaque, Words
from bot.ui.pictures.piles import Pile
from bot.ui.pictures.results import Banner, names
from bot.ui.pictures.seats import Seat
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from bot.ui.words import lines, phrases
from cards.games.euchre.basics import TO_MAKE
from cards.games.euchre.rules import Euchre
from cards.games.tricks.rules import SEATS
from cards.words import NOTHING, Message, say, say_as, say_n


def _took(game: Euchre, *seats: int) -> Message:
    return say_n("{n} trick", "{n} tricks", sum(len(game.won_by(seat)) for seat in seats))


def _role(game: Euchre) -> Message:
    return say_as("euchre", "alone") if game.alone else say_as("euchre", "makers")


def _seat(scene: Scene, game: Euchre, at: int) -> Seat:
    seat = tricks.seat_of(scene, game, at)
    if seat.out:
        return replace(seat, score=say("sits out"))
    if game.made:
        return replace(seat, score=_took(game, at))
    this_round = game.bidding[SEATS:] if game.turned_down else game.bidding
    passed = any(event.seat == at for event in this_round)
    return replace(seat, score=say_as("made no bid", "passed")) if passed else seat


def _result(scene: Scene, game: Euchre) -> Picture:
    sheet = pictures.score_lines(scene, game)
    if game.maker is None:
        return tricks.sheet(
            scene, game, sheet, pictures.takes_the_hand((), say("Everybody passed"))
        )
    makers, people = game.side(game.maker), pictures.winners(sheet)
    sheet = [
        replace(line, detail=phrases(side == makers and _role(game), _took(game, side, side + 2)))
        for side, line in enumerate(sheet)
    ]
    banner = pictures.takes_the_hand(people)
    if game.makers_took == game.hand_size:
        people = (scene.people[game.maker],) if game.alone else people
        detail = say_n(
            "{players} took all five", "{players} took all five", len(people), players=names(people)
        )
        title = say("A lone march!") if game.alone else say("A march!")
        banner = Banner(title, detail, people, Icon.STAR)
    elif game.makers_took < TO_MAKE:
        banner = Banner(say("Euchred!"), banner.title, people)
    return tricks.sheet(scene, game, sheet, banner)


def picture(scene: Scene, game: Euchre) -> Picture:
    if game.over:
        return _result(scene, game)
    roles, terms = [NOTHING, NOTHING], pictures.goal(scene, game.target)
    if game.maker is not None:
        roles[game.side(game.maker)] = _role(game)
        terms = lines(say("{player} made trumps", player=scene.people[game.maker].name), terms)
    own: list[Placed] = tricks.sides(scene, game, roles)
    own.append((Words(terms, 180, most=3), tricks.BOTTOM_RIGHT))
    turned = game.turned_up[0]
    if game.made:
        own.append((Plaque(game.made, say("Trumps")), tricks.TOP_RIGHT))
    if game.leader is None and not game.turned_down:
        own.append((Pile(Laid(turned), 92, say("Turned up")), (302, 156)))
    elif not game.made:
        own.append((Plaque(turned.suit, say("Turned down"), 180), tricks.CENTRE))
    seats = [_seat(scene, game, seat) for seat in range(SEATS)]
    picked_up = game.turned_up if scene.seat == game.dealer else ()
    return tricks.table(scene, game, seats, own, picked_up)
