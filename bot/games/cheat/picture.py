"""The picture of Cheat: the pile and the last claim, which is face down until it is called."""

from msgspec.structs import replace

from bot.games import dealt_out, pictures
from bot.games.cheat.words import so_many
from bot.games.scene import Scene
from bot.ui.pictures.canvas import DUSK, FELT, INK, PAPER, RED
from bot.ui.pictures.faces import Laid, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Plaque, Tag, Words
from bot.ui.pictures.piles import Fan, Pile
from bot.ui.pictures.seats import ring
from bot.ui.reply import Picture
from bot.ui.words import card_count, rank_sign
from cards.card import ALL_CARDS, Rank
from cards.games.cheat.rules import TAKE, Cheat, Claim
from cards.poker.words import plural
from cards.words import NOTHING, joined, listed, say

_CLOTH = Cloth(DUSK, oval=True)
_SIGNS = {card.rank: rank_sign(card) for card in ALL_CARDS}


def _note(game: Cheat, seat: int) -> Tag | None:
    """Who took the pile, until the next cards are laid."""
    if game.log and (last := game.log[-1]).kind == TAKE and last.seat == seat:
        return Tag(say("Took {count}", count=last.amount), RED)
    return None


def _next(ranks: tuple[Rank, ...]) -> Plaque:
    signs = joined(" ", [_SIGNS[rank] for rank in ranks])
    return Plaque(drawn_as(signs, listed(map(plural, ranks), "or")), say("Next"), 84)


def _middle(scene: Scene, game: Cheat, last: Claim | None) -> list[Placed]:
    """Even the claimant sees backs, so that a picture is safe to show."""
    pile = Pile(Laid(None) if game.in_pile else None, 60, say("Pile"), game.in_pile)
    if last and last.caller is not None and not game.mid_turn:
        verdict = Tag(say("Bluff!"), RED) if last.false else Tag(say("True!"), FELT)
        return [
            (Fan(laid(last.cards), 76, 196, say("Turned up"), spread=0.8), (226, 180)),
            (Words(so_many(last.size, last.rank), 144, size=24, ink=PAPER), (402, 152)),
            (replace(verdict, size=42, room=150), (402, 198)),
        ]
    pieces: list[Placed] = [(pile, (168, 168))]
    if not game.ending:
        pieces.append((_next(game.claimable), (432, 176)))
    if last and game.open_play:
        claim = so_many(last.size, last.rank)
        told = say("{player} claimed **{claim}**", player=scene.people[last.seat].name, claim=claim)
        pieces.append((Fan(laid([None] * last.size), 60, 150, spread=0.5), (MIDDLE, 168)))
        pieces.append((Tag(drawn_as(claim, told), PAPER, INK, 190, size=32), (MIDDLE, 244)))
    elif not last:
        pieces.append((Words(say("Aces start"), 160, size=26), (MIDDLE, 176)))
    return pieces


def _result(scene: Scene, game: Cheat) -> Picture:
    """No hand is shown, since it would tell of claims that nobody called."""
    lines = [
        replace(line, detail=card_count(count) if count else say("went out"))
        for line, count in zip(pictures.score_lines(scene, game), game.counts, strict=True)
    ]
    detail = NOTHING if 0 in game.counts else say("Fewest cards")
    banner = pictures.takes_the_hand((scene.people[game.winner],), detail)
    return pictures.sheet(scene, banner, lines, pictures.goal(scene, game.target), _CLOTH)


def picture(scene: Scene, game: Cheat) -> Picture:
    if game.over:
        return _result(scene, game)
    claims, first = game.claims(), scene.seat or 0
    seats = [pictures.shedding_seat(scene, game, at, _note(game, at)) for at in range(game.players)]
    pieces = [*_middle(scene, game, claims[-1] if claims else None), *ring(seats, first)]
    hand = None if scene.seat is None else dealt_out.held(scene, game.hands[scene.seat])
    return pictures.table(scene, pieces, hand, _CLOTH)
