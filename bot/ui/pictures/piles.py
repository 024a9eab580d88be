"""Cards on the cloth: a row of them, the viewer's hand, those that were played, and a pile."""

from itertools import accumulate

from msgspec.structs import replace

from bot.ui.pictures.canvas import (
    MINT,
    SLATE,
    Canvas,
    Point,
    even_runs,
    row,
)
from bot.ui.pictures.faces import (
    LARGEST,
    WIDTHS,
    Laid,
    Lying,
    corner_of,
    drawn_height,
    height_of,
    sprite,
)
from bot.ui.pictures.felt import Piece, Show, facts
from bot.ui.pictures.labels import Tag
from bot.ui.pictures.portraits import Who, portrait
from bot.ui.words import card_count, lines
from cards.words import NOTHING, Message, just, say

_GAP = 10  # before a card that begins a group
_LIFT = 16  # how far a picked card is raised
_FEW = 4  # cards that fit across a picture at their largest
_ROW, _TIGHT_ROW = 18, 26  # the most cards in a row of a hand: the second saves a third row
_ROW_HEIGHT = 54


class Fan(Piece, frozen=True):
    """A row of cards up to `width` wide, which overlap and then shrink to fit `room`."""

    cards: Lying
    width: int
    room: int
    label: Message = NOTHING  # for the alt text
    bend: float = 0  # degrees that the cards turn in 100 pixels
    spread: float = 1.05  # the most that they are apart, in widths

    def layout(self) -> tuple[int, list[float]]:
        """The cards' width, and how far each is from the middle."""
        breaks = list(accumulate([0, *(card.apart and not self.bend for card in self.cards[1:])]))
        groups, steps = breaks[-1] + 1, len(self.cards) - 1 - breaks[-1]
        room = self.room - _GAP * breaks[-1]
        fitting = (
            w
            for w in (LARGEST, *WIDTHS)
            if w <= self.width and groups * w + steps * corner_of(w) <= room
        )
        width = next(fitting, WIDTHS[-1])
        pitch = min(width * self.spread, (room - groups * width) / max(steps, 1))
        gap = width + _GAP - pitch
        places = row(len(self.cards), -gap * breaks[-1] / 2, pitch)
        return width, [x + gap * before for x, before in zip(places, breaks, strict=False)]

    def paint(self, canvas: Canvas, at: Point) -> None:
        (width, places), lowered = self.layout(), False
        for number, (card, x) in enumerate(zip(self.cards, places, strict=True)):
            lowered ^= bool(number and card.apart and self.bend)  # a curved row has no gaps
            turn = x * self.bend / 100
            y = at[1] + x * turn / 115 + _LIFT * (lowered - (card.picked or card.new / 2))
            # Whole even angles, so that there are few sprites to cache.
            canvas.put(sprite(card, width, 2 * round(turn / 2), canvas.language), (at[0] + x, y))

    def told(self, show: Show) -> Message:
        return facts(self.label, show(self.cards)) if self.label and self.cards else NOTHING


class Hand(Piece, frozen=True):
    """The viewer's cards, placed by their top. They run off the bottom of the picture."""

    cards: Lying
    label: Message = say("Your cards")

    @property
    def _rows(self) -> list[slice]:
        count = len(self.cards)
        return even_runs(count, _ROW if count <= 2 * _ROW else _TIGHT_ROW)

    @property
    def height(self) -> int:
        """At least two rows, so that the picture keeps its height with up to 52 cards."""
        return max(2, len(self._rows)) * _ROW_HEIGHT + 2

    def paint(self, canvas: Canvas, at: Point) -> None:
        rows, cards = self._rows, self.cards
        width, bend = (124, 2.4) if len(rows) == 1 else (76, 0)
        if len(cards) <= _FEW:
            width, bend = LARGEST, 1.6 if cards[2:] else 5
        if len(cards) <= _FEW or len(rows) > 1:
            cards = tuple(replace(card, cut_off=card.has_badge) for card in cards)
        for number, run in enumerate(rows):
            fan = Fan(cards[run], width, 572 if bend else 594, bend=bend, spread=0.88)
            top = at[1] + number * _ROW_HEIGHT
            fan.paint(canvas, (at[0], top + drawn_height(fan.layout()[0]) / 2))

    def told(self, show: Show) -> Message:
        new = tuple(Laid(card.face) for card in self.cards if card.new)
        return lines(
            facts(self.label, show(self.cards) or say("none left")),
            facts(say("Just received"), show(new)) if new else None,
        )


class Play(Piece, frozen=True):
    """A card that somebody has played, such as one of a trick."""

    who: Who
    card: Laid
    width: int
    angle: int = 0

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.put(sprite(self.card, self.width, self.angle, canvas.language), at)

    def told(self, show: Show) -> Message:
        player, card = self.who.name, show((self.card,))
        if self.card.gold:
            # Translators: a card comes with no article, and is of either gender: write "the card
            # {card}", or the like.
            return say("{player} played the {card}, the best card.", player=player, card=card)
        # Translators: a card comes with no article, and is of either gender: write "the card
        # {card}", or the like.
        return say("{player} played the {card}.", player=player, card=card)


class Plays(Piece, frozen=True):
    """Played cards in a row, each with its player's face."""

    plays: tuple[tuple[Who, Laid], ...]
    width: int
    room: int
    label: Message = NOTHING  # for the alt text

    def paint(self, canvas: Canvas, at: Point) -> None:
        fan = Fan(tuple(card for _, card in self.plays), self.width, self.room)
        fan.paint(canvas, at)
        width, places = fan.layout()
        shown = min(width, places[1] - places[0]) if places[1:] else width
        for (who, _), x in zip(self.plays, places, strict=True):
            spot = at[0] + x - (width - shown) / 2, at[1] + height_of(width) / 2 + (width - 60) // 4
            canvas.plate(spot, (30, 30), SLATE)
            canvas.put(portrait(who, 26), spot)

    def told(self, show: Show) -> Message:
        return lines(self.label, *(Play(who, card, 0).told(show) for who, card in self.plays))


class Pile(Piece, frozen=True):
    """A stack of cards, or the place for one. It is named underneath."""

    top: Laid | None
    width: int
    label: Message
    count: int | None = None
    room: int = 0  # for its name, if that may be wider than the pile

    def paint(self, canvas: Canvas, at: Point) -> None:
        (x, y), tall = at, height_of(self.width)
        if self.top:
            for depth in (6, 3) if (self.count or 0) > 2 else ():
                canvas.put(sprite(Laid(None), self.width), (x - depth, y + depth / 2))
            canvas.put(sprite(self.top, self.width, 0, canvas.language), at)
        else:
            Space(self.width).paint(canvas, at)
        if self.count:
            Tag(just(self.count)).paint(canvas, (x, y + tall / 2 - 18))
        canvas.write(
            self.label, (x, y + tall / 2 + 18), ink=MINT, room=self.room or self.width + 20
        )

    def told(self, show: Show) -> Message:
        top = show((self.top,)) if self.top and self.top.face else None
        count = self.count is not None and card_count(self.count)
        return facts(self.label, top, count) if top or count else NOTHING


class Space(Piece, frozen=True):
    """Where a card will be."""

    width: int

    def paint(self, canvas: Canvas, at: Point) -> None:
        canvas.plate(at, (self.width, height_of(self.width)), (0, 0, 0, 50), self.width // 14 + 2)
