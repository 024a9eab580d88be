"""The picture of spades."""

from msgspec.structs import replace

from bot.games import pictures
from bot.games.scene import Scene
from bot.games.tricks import picture as tricks
from bot.ui.pictures.felt import Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Words
from bot.ui.pictures.results import Banner, names
from bot.ui.pictures.seats import Seat
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from bot.ui.words import lines, phrases
from cards.games.spades.basics import BLIND_POINTS, NIL
from cards.games.spades.rules import Spades
from cards.games.tricks.rules import SEATS
from cards.words import Message, say, say_as, say_n


def _bags(game: Spades, side: int) -> Message:
    """Bags count as they are taken. Ten are paid for when the hand ends."""
    bags = game.bags_now(side) if game.over else game.bags[side] + game.new_bags(side)
    return say_n("{n} bag", "{n} bags", bags)


def _seat(scene: Scene, game: Spades, at: int) -> Seat:
    seat, took = tricks.seat_of(scene, game, at), len(game.won_by(at))
    if at not in game.bids:
        return seat
    bid = game.bids[at] or say_as("a bid of no tricks", "nil")
    if game.nil_points(at) == BLIND_POINTS:
        bid = say_as("a blind nil", "blind")
    if game.leader is None:
        return replace(seat, score=say("bid {bid}", bid=bid))
    short = say_as("tricks taken, of those bid", "{took} of {bid}", took=took, bid=bid)
    if not game.bids[at]:
        short = say("{bid}, took {took}", bid=bid, took=took) if took else say("bid {bid}", bid=bid)
    return replace(seat, score=drawn_as(short, say("bid {bid}, took {took}", bid=bid, took=took)))


def _result(scene: Scene, game: Spades) -> Picture:
    sheet = []
    for side, line in enumerate(pictures.score_lines(scene, game)):
        bid, took = game.contract(side), game.towards_contract(side)
        nils = [s for s in (side, side + 2) if game.bids[s] == NIL]
        detail = phrases(
            bid and say("bid {bid}, took {took}", bid=bid, took=took),
            *(say("nil failed") if game.won_by(seat) else say("nil made") for seat in nils),
            _bags(game, side),
        )
        sheet.append(replace(line, detail=detail))
    banner = pictures.takes_the_hand(pictures.winners(sheet))
    if not banner.people:
        banner = Banner(say("Neither side gains"))
    if made := [s for s, bid in game.bids.items() if bid == NIL and not game.won_by(s)]:
        people = tuple(scene.people[seat] for seat in made)
        detail = say_n(
            "{players} took no trick", "{players} took no trick", len(made), players=names(people)
        )
        banner = Banner(say("Nil made!"), detail, people, Icon.STAR)
    return tricks.sheet(scene, game, sheet, banner)


def picture(scene: Scene, game: Spades) -> Picture:
    if game.over:
        return _result(scene, game)
    own: list[Placed] = tricks.sides(scene, game, [_bags(game, 0), _bags(game, 1)])
    own.append(pictures.goal_in_corner(scene, game.target))
    if game.leader is None and game.bids:
        own.append((Plaque(sum(game.bids.values()), say("Bid so far"), 200), tricks.CENTRE))
    elif game.leader is not None and scene.seat is not None:
        ours, theirs = (
            max(0, game.contract(side) - game.towards_contract(side))
            for side in (game.side(scene.seat), game.side(scene.seat + 1))
        )
        needs = lines(
            say("We need {tricks}", tricks=ours), say("They need {tricks}", tricks=theirs)
        )
        own.append((Words(needs, 180, most=2, size=24), tricks.BOTTOM_RIGHT))
    return tricks.table(scene, game, [_seat(scene, game, seat) for seat in range(SEATS)], own)
