"""The picture of President: the seats round the cards to beat, and at the end their order."""

from msgspec.structs import replace

from bot.games import dealt_out, pictures
from bot.games.scene import Scene
from bot.ui.pictures.canvas import GOLD, INK, PAPER, RED, WINE
from bot.ui.pictures.faces import Lying, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Placed
from bot.ui.pictures.labels import Tag, Words
from bot.ui.pictures.piles import Fan
from bot.ui.pictures.results import Banner
from bot.ui.pictures.seats import Seat, ring
from bot.ui.reply import Picture
from cards.games.president.rules import GET, PLAY, President
from cards.words import Message, ordinal, say, say_as

_CLOTH = Cloth(WINE, oval=True)


def _place(at: int) -> Message:
    return ordinal(at + 1) if at else say_as("the first player out", "President")


def _seat(scene: Scene, game: President, at: int) -> Seat:
    note = None
    if at in game.out:
        place = game.out.index(at)
        note = Tag(_place(place), GOLD if place < 2 else PAPER, INK)
    elif at in game.passed:
        note = Tag(say("Passed"))
    elif game.swapping and game.last_order[0] == at:
        note = Tag(_place(0), PAPER, INK)
    elif game.to_beat and at == game.ahead:
        note = Tag(say("On top"), PAPER, INK)
    return replace(pictures.shedding_seat(scene, game, at, note), out=at in game.passed)


def _middle(scene: Scene, game: President) -> list[Placed]:
    """A cleared pile's last play stays in sight, small, until the next lead."""
    last = next((event for event in reversed(game.log) if event.kind == PLAY), None)
    pieces: list[Placed] = []
    if game.swapping:
        pieces.append((Words(say("Swapping cards"), 300, size=28), (MIDDLE, 182)))
    elif not last:
        leads = say("{player} leads", player=scene.people[game.turn].name)
        pieces.append((Words(leads, 300, size=28), (MIDDLE, 182)))
    elif game.to_beat:
        told = say("To beat, from {player}", player=scene.people[game.ahead].name)
        pieces.append((Fan(laid(game.to_beat), 92, 300, told, spread=0.7), (MIDDLE, 184)))
    else:
        won = say("{player} won the pile", player=scene.people[last.seat].name)
        pieces.append(
            (Fan(laid(last.cards, gold=last.cards), 60, 200, say("Cleared")), (MIDDLE, 172))
        )
        if not game.reversed:  # or its tag is there
            pieces.append((Words(won, 320, size=24), (MIDDLE, 232)))
    if game.reversed:
        pieces.append((Tag(say("Low beats high"), RED, room=200), (MIDDLE, 228)))
    return pieces


def _hand(scene: Scene, game: President, seat: int) -> Lying:
    hand = game.hands[seat]
    own = [event for event in game.log if event.seat == seat]
    started = any(event.kind == PLAY for event in own)
    new = tuple(card for event in own if event.kind == GET and not started for card in event.cards)
    if seat not in game.waiting or game.swapping:
        return dealt_out.held(scene, hand, new=new)
    ranks = {move.cards[0].rank for move in game.legal(seat) if move.cards}
    return dealt_out.held(scene, hand, [card for card in hand if card.rank not in ranks], new)


def _result(scene: Scene, game: President) -> Picture:
    lines = pictures.score_lines(scene, game)
    in_order = [replace(lines[seat], detail=_place(at)) for at, seat in enumerate(game.order)]
    first = scene.people[game.order[0]]
    banner = Banner(say("{player} is President", player=first.name), people=(first,))
    return pictures.sheet(scene, banner, in_order, pictures.goal(scene, game.target), _CLOTH)


def picture(scene: Scene, game: President) -> Picture:
    if game.over:
        return _result(scene, game)
    seats = ring([_seat(scene, game, at) for at in range(game.players)], scene.seat or 0)
    hand = None if scene.seat is None else _hand(scene, game, scene.seat)
    return pictures.table(scene, [*_middle(scene, game), *seats], hand, _CLOTH)
