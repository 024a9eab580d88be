"""The picture of gin rummy: the stock and the upcard, and hands sorted into their melds."""

from msgspec.structs import replace

from bot.games import pictures
from bot.games.scene import Scene
from bot.ui.pictures.canvas import WINE
from bot.ui.pictures.faces import Laid, Lying, grouped, laid
from bot.ui.pictures.felt import Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Words
from bot.ui.pictures.piles import Pile
from bot.ui.pictures.results import Banner
from bot.ui.pictures.seats import ring
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from bot.ui.words import in_words, phrases
from cards.games.gin.basics import HAND_SIZE
from cards.games.gin.melds import Melded, best_melds
from cards.games.gin.rules import Gin
from cards.words import NOTHING, just, say

_CLOTH = Cloth(WINE, oval=True)


def _sorted(hand: Melded) -> Lying:
    """Cards that are melded or laid off are gold."""
    melds = (laid(cards, gold=cards) for cards in (*hand.melds, hand.laid_off))
    return grouped(*melds, laid(hand.unmatched))


def _result(scene: Scene, game: Gin) -> Picture:
    sheet, goal = pictures.score_lines(scene, game), pictures.goal(scene, game.target)
    if game.knocker is None:
        banner = pictures.takes_the_hand((), say("The stock ran out"))
        return pictures.sheet(scene, banner, sheet, goal, _CLOTH)
    for seat, hand in enumerate(game.shown):
        detail = phrases(
            say("deadwood {points}", points=hand.deadwood),
            len(hand.laid_off) and say("{cards} laid off", cards=len(hand.laid_off)),
        )
        sheet[seat] = replace(sheet[seat], cards=_sorted(hand), detail=detail)
    knocker, people = scene.people[game.knocker], pictures.winners(sheet)
    # Translators: a card comes with no article, and is of either gender: write "the card {card}",
    # or the like.
    last = say("{player} discarded the {card}", player=knocker.name, card=game.log[-1].cards[0])
    if game.big_gin:
        last = say("All 11 cards meld, counting {card}", card=game.log[-1].cards[0])
    banner = pictures.takes_the_hand(people)
    if not game.shown[game.knocker].deadwood:
        banner = Banner(say("Gin!"), banner.title, people, Icon.STAR)
    elif knocker not in people:
        banner = Banner(say("Undercut!"), banner.title, people)
    return pictures.sheet(scene, banner, sheet, last, _CLOTH)


def picture(scene: Scene, game: Gin) -> Picture:
    if game.over:
        return _result(scene, game)
    seats = [
        replace(
            pictures.seat_of(scene, seat),
            score=pictures.points(total),
            backs=HAND_SIZE + (game.discarding and seat in game.waiting),
            dealer=seat == game.dealer,
        )
        for seat, total in enumerate(game.totals)
    ]
    limit = say("Knock with {points} or less", points=game.knock_limit)
    pieces: list[Placed] = [
        (
            Pile(
                Laid(game.pile[-1]) if game.pile else None,
                92,
                drawn_as(NOTHING, say("Upcard")),
            ),
            (356, 180),
        ),
        (Pile(Laid(None), 92, drawn_as(NOTHING, say("Stock")), game.stock_left), (246, 180)),
        *ring(seats, scene.seat or 0),
        (Words(limit if game.knock_limit else say("Only gin may knock"), 150, most=2), (94, 34)),
        pictures.goal_in_corner(scene, game.target),
    ]
    if scene.seat is None:
        return pictures.table(scene, pieces, None, _CLOTH)
    melded = best_melds(game.hands[scene.seat])
    new = game.log[-1].cards if game.discarding else ()
    hand = tuple(
        replace(c, new=c.face in new, picked=c.face in scene.picked) for c in _sorted(melded)
    )
    told = phrases(just(melded.deadwood), in_words(melded.unmatched))
    deadwood = drawn_as(melded.deadwood, told)
    pieces.append((Plaque(deadwood, say("Deadwood")), (476, 178)))
    return pictures.table(scene, pieces, hand, _CLOTH)
