"""The picture of blackjack, with the dealer above the seats. Everybody sees the same cards.

While bets are taken the last round stays on the felt, and each person's cards go as they bet.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import pictures
from bot.games.blackjack import words
from bot.games.scene import Scene
from bot.ui.pictures.canvas import (
    GOLD,
    INK,
    PAPER,
    RED,
    SHADE,
    SKY,
    SLATE,
    TEAL,
    Canvas,
    Point,
    Size,
    clear,
    row,
)
from bot.ui.pictures.faces import WIDTHS, Lying, height_of, laid
from bot.ui.pictures.felt import MIDDLE, TALLEST, Cloth, Piece, Placed, Show, drawn_as, facts
from bot.ui.pictures.felt import picture as on_cloth
from bot.ui.pictures.labels import Pot, Tag, Words
from bot.ui.pictures.piles import Fan, Space
from bot.ui.pictures.seats import WIDE, Seat
from bot.ui.reply import Picture
from bot.ui.words import with_semicolons
from cards.card import Cards
from cards.games.blackjack.hands import Hand, Verdict, is_natural, total
from cards.games.blackjack.rules import Blackjack, Phase
from cards.tables.values import Deal
from cards.words import NOTHING, Message, joined, just, number, say, say_as

_ONE_ROW = 3  # the most seats in a single row
_DEALER, _PLATE = 128, 58  # the heights of the dealer's part, and of a seat's name plate
_ROOM_FOR_A_WORD = 280  # under a narrower hand, only its chip tells the bet from the total


class Held(Struct, frozen=True):
    """A hand, its total, and its bet or what became of that."""

    cards: Lying
    count: Tag | None
    stake: Tag


class Spot(Piece, frozen=True):
    """A seat, under its hands."""

    seat: Seat
    hands: tuple[Held, ...]
    size: Size

    def paint(self, canvas: Canvas, at: Point) -> None:
        (x, y), width, height = at, self.size[0], self.size[1] - _PLATE
        count, middle = len(self.hands), y - _PLATE / 2
        self.seat.paint(canvas, (x, y + height / 2))
        if not self.hands:
            canvas.plate((x, middle), (72, 72), (*PAPER, 60))
            canvas.plate((x, middle), (66, 66), SHADE)
        elif width // count >= 140:
            for held, across in zip(self.hands, row(count, x, width // count), strict=True):
                _spread(canvas, held, (across, middle), (width // count, height))
        else:
            pitch = min(height // count, 72)
            for held, down in zip(self.hands, row(count, middle, pitch), strict=True):
                _strip(canvas, held, (x, down), (min(width, 300), pitch))

    def told(self, show: Show) -> Message:
        hands = (
            joined(
                ", ",
                filter(None, [show(h.cards), h.count.words if h.count else None, h.stake.words]),
            )
            for h in self.hands
        )
        seat = self.seat
        return facts(
            seat.who.name, seat.score, with_semicolons(hands), seat.turn and say("to move")
        )


def _spread(canvas: Canvas, held: Held, at: Point, size: Size) -> None:
    """The cards, as large as they can be, with their total and stake along the bottom."""
    (x, y), (width, height) = at, size
    if not held.count:
        Pot(held.stake.chips, just(held.stake.chips), min(width, 140)).paint(canvas, at)
        return
    most = next(each for each in WIDTHS[1:] if height_of(each) <= height - 12)
    fan = Fan(held.cards, most, width - 10, spread=0.7)
    tall = height_of(fan.layout()[0])
    text = 28 if width > 180 and tall > 100 else 20
    fan.paint(canvas, (x, y - 10))
    tag = replace(held.stake, room=width // 2, size=text)
    if tag.chips and width >= _ROOM_FOR_A_WORD:
        tag = replace(tag, words=say("bet {chips}", chips=tag.chips), room=width - 110)
    stake = tag.sprite(canvas.language)
    count = replace(held.count, room=width - stake.width - 6, size=text).sprite(canvas.language)
    level = min(y + tall / 2, y + height / 2 - text / 2 - 2)
    canvas.put(count, (x - stake.width / 2 - 1, level))
    canvas.put(stake, (x + count.width / 2 + 1, level))


def _strip(canvas: Canvas, held: Held, at: Point, size: Size) -> None:
    """One of several split hands: the tops of its cards, and then its total or its result."""
    (width, height), strip = size, clear(size, canvas.language)
    tags = (
        [held.count, held.stake]
        if width >= 190
        else [held.stake if not held.stake.chips else held.count]
    )
    for tag in reversed(tags):
        assert tag
        drawn = replace(tag, room=66, chips=0).sprite(canvas.language)
        strip.put(drawn, (width - drawn.width / 2 - 2, height / 2))
        width -= drawn.width + 2
    fan = Fan(held.cards, 44 if height > 40 else 36, width - 6, spread=0.8)
    fan.paint(strip, (width / 2, 1 + height_of(fan.layout()[0]) / 2))
    canvas.put(strip.image, at)


def _game(deal: Deal) -> Blackjack:
    assert isinstance(deal.game, Blackjack)
    return deal.game


def _count(cards: Cards, natural: bool, open_: bool = False) -> Tag:
    count = total(cards)
    if natural:
        return Tag(say_as("an ace and a ten", "Blackjack"), GOLD, INK)
    if count.bust:
        return Tag(drawn_as(count.points, say("bust {total}", total=count.points)), RED)
    if count.soft and open_:  # as a dealer calls it
        both = joined("/", (count.points - 10, count.points))
        return Tag(drawn_as(both, say("soft {total}", total=count.points)), PAPER, INK)
    return Tag(just(count.points), PAPER, INK)


def _held(game: Blackjack, hand: Hand, turn: bool) -> Held:
    stake = Tag(drawn_as(hand.bet, say("bet {chips}", chips=hand.bet)), chips=hand.bet)
    if not hand.cards:
        return Held((), None, stake)
    count = _count(hand.cards, hand.natural, open_=not (hand.done or game.over))
    net = hand.net(game.dealer) if game.over else 0
    if game.over:
        stake = Tag(say_as("a tie in blackjack", "push"))
        count = replace(count, words=drawn_as(count.words, words.why(hand, game.dealer)))
    if turn:
        told = say("{total}, to play", total=count.words)
        count = replace(count, words=drawn_as(count.words, told), colour=SKY)
    if net:
        told = say("won {chips}", chips=net) if net > 0 else say("lost {chips}", chips=-net)
        colours = (GOLD, INK) if net > 0 else (SLATE, PAPER)
        stake = Tag(drawn_as(number(net, signed=True), told), *colours)
    cards = laid(hand.cards, gold=hand.cards if net > 0 else ())
    return Held(cards, count, stake)


def _hands(deal: Deal | None, index: int) -> tuple[Held, ...]:
    if not deal or (seat := deal.seat_of(index)) is None:
        return ()
    game = _game(deal)
    turn = game.turn(seat) if game.phase is Phase.PLAY and seat in game.waiting else None
    return tuple(_held(game, hand, at == turn) for at, hand in enumerate(game.hands[seat]))


def _spot(scene: Scene, last: Deal | None, index: int, size: Size) -> Spot:
    game, at, player = _game(scene.deal), scene.deal.seat_of(index), scene.table.players[index]
    stack, hands = player.purse.chips, _hands(last, index)
    # A computer bets at once, so its last result stays until the deal.
    if at is not None and at not in game.to_bet and not (player.computer and hands):
        stack, hands = game.stacks[at], _hands(scene.deal, index)
    seat = Seat(scene.who(player)) if at is None else pictures.seat_of(scene, at)
    width = min(WIDE, size[0] - 4)
    own = PAPER if player.id == scene.viewer else None
    return Spot(replace(seat, score=pictures.chips(stack), side=own, width=width), hands, size)


def _pictured(scene: Scene, last: Deal | None) -> list[int]:
    """Who is in the picture. Whoever went broke in the last round is still there to see why."""
    indices = list(scene.deal.lineup)
    if last:
        everyone = [*last.lineup, *(index for index in indices if index not in last.lineup)]
        everyone = [index for index in everyone if index in indices or _hands(last, index)]
        if len(everyone) in Blackjack.sizes:
            return everyone
    return indices


def _dealer(cards: Cards, width: int, y: int) -> list[Placed]:
    if not cards:
        return [(Space(width), (x, y)) for x in row(2, MIDDLE, width + 6)]
    hand = laid((*cards, None) if len(cards) == 1 else cards)
    count = _count(cards, is_natural(cards))
    told = drawn_as(count.words, say("The dealer has {total}.", total=count.words))
    return [
        (Fan(hand, width, 220, say("Dealer"), spread=0.7), (MIDDLE, y)),
        (Words(drawn_as(say("Dealer"), NOTHING), 130), (MIDDLE + 170, y - 18)),
        (replace(count, words=told, size=28), (MIDDLE + 170, y + 14)),
    ]


def picture(scene: Scene) -> Picture:
    last = scene.table.previous
    if not (last and _game(last).dealer and not _game(scene.deal).under_way):
        last = None
    people = _pictured(scene, last)
    half = (len(people) + 1) // 2
    rows = [people] if len(people) <= _ONE_ROW else [people[:half], people[half:]]
    top = _DEALER + 44 * (len(rows) == 1)
    shown = _game(last or scene.deal)
    pieces = _dealer(shown.dealer, 76 if rows[1:] else 92, top // 2 - 2)
    if last:
        pieces.append(
            (Words(say("How hand {hand} ended", hand=last.number), 120, most=3), (94, 58))
        )
    height = (TALLEST - top - 4) // len(rows)
    for some, y in zip(rows, row(len(rows), (top + TALLEST - 4) / 2, height), strict=True):
        size = 592 // len(some), height
        places = zip(some, row(len(some), MIDDLE, size[0]), strict=True)
        pieces += [(_spot(scene, last, index, size), (x, y)) for index, x in places]
    feat = shown.over and any(
        hand.verdict(shown.dealer) is Verdict.NATURAL
        for own in shown.hands
        for hand in own
        if hand.cards
    )
    return on_cloth(pieces, TALLEST, Cloth(TEAL, arc=top, festive=(MIDDLE, 60) if feat else None))
