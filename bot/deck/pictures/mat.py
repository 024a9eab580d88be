"""The channel's mat: its players, the piles, the table and shown cards, with a hand below."""

from collections.abc import Sequence

from bot.deck.pictures.faces import lying
from bot.ui.pictures.canvas import WIDTH, even_runs, row
from bot.ui.pictures.faces import Laid
from bot.ui.pictures.felt import MIDDLE, Placed, picture
from bot.ui.pictures.hands import Group, spread
from bot.ui.pictures.labels import Tag, Words
from bot.ui.pictures.piles import Hand, Pile
from bot.ui.pictures.portraits import Who
from bot.ui.pictures.seats import WIDE, Seat
from bot.ui.reply import Picture
from bot.ui.words import card_count
from cards.tabletop.visible import VisibleMat
from cards.words import NOTHING, Message, just, say, say_n

_ACROSS, _MOST_SEATS = 4, 12
_PILES = 204, 150  # the size of the part that has the deck and the discards


def _seats(visible: VisibleMat, people: Sequence[Who]) -> tuple[list[Placed], int]:
    """The players' seats, and their height. Only in a single row is there room for their cards."""
    one_row, pieces = len(people) <= _ACROSS, list[Placed]()
    holders = list(zip(people, visible.holders, strict=True))[:_MOST_SEATS]
    y = 20 * (one_row and bool(people))
    for run in even_runs(len(holders), _ACROSS):
        some, pitch = holders[run], 592 // len(holders[run])
        for (who, holder), x in zip(some, row(len(some), MIDDLE, pitch), strict=True):
            tricks = Tag(say_n("{n} trick", "{n} tricks", holder.tricks)) if holder.tricks else None
            backs, width = holder.held * one_row, min(WIDE, pitch - 4)
            seat = Seat(who, card_count(holder.held), note=tricks, backs=backs, width=width)
            pieces.append((seat, (x, y + 34)))
        y += 60 + 20 * any(holder.tricks for _, holder in some)
    if more := len(people) - len(holders):
        pieces.append((Words(say("{n} more players", n=more), WIDTH), (MIDDLE, y + 14)))
    return pieces, y + 26 * bool(more)


def mat(visible: VisibleMat, names: dict[int, str], alt: Message, with_hand: bool) -> Picture:
    """The whole mat. `names` has each person's name as the font can draw it, by their id."""
    people = [Who(holder.player.id, names[holder.player.id]) for holder in visible.holders]
    pieces, top = _seats(visible, people)
    table = [Group(just(names[each.player.id]), lying(each.cards)) for each in visible.table]
    middle, room = (_PILES[0] + WIDTH) / 2, WIDTH - _PILES[0]
    laid, tall = spread(table, (middle, top + 6), _PILES[1], room, widest=76)
    stock, y = Laid(None) if visible.left else None, top + 66
    discard = lying([visible.top_discard])[0] if visible.discards else None
    pieces += [
        (Pile(stock, 76, say("Deck"), visible.left), (56, y)),
        (Pile(discard, 76, say("Discards"), visible.discards), (152, y)),
        *laid,
    ]
    top += max(_PILES[1], tall) + 6
    shown = [
        Group(say("{player} shows", player=who.name), lying(holder.face_up))
        for who, holder in zip(people, visible.holders, strict=True)
        if holder.face_up
    ]
    laid, tall = spread(shown, (MIDDLE, top), _PILES[1], widest=60)
    pieces, top = pieces + laid, top + tall
    cards = lying(visible.hand if with_hand else (), picked=visible.picked)
    if cards and visible.pack.ranked:
        hand = Hand(cards)
        return picture([*pieces, (hand, (MIDDLE, top + 16))], top + 16 + hand.height, alt=alt)
    laid, tall = spread([Group(NOTHING, cards)], (MIDDLE, top + 12), 240, widest=92)
    return picture(pieces + laid, top + tall + 12 * bool(cards), alt=alt)
