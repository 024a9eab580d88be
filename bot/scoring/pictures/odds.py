"""Odds: the board, and each player's share beside their cards or over their range's grid."""

from bot.ui.pictures.canvas import MINT, PAPER, SKY, WIDTH, Canvas, Colour, Point, row
from bot.ui.pictures.faces import height_of, laid
from bot.ui.pictures.felt import felt
from bot.ui.pictures.piles import Fan
from cards import Card, Rank, poker
from cards.poker.odds_words import percent
from cards.poker.ranges import Kind, hands_of
from cards.poker.results import Odds, PlayerOdds
from cards.poker.weights import FULL
from cards.words import Language

_MARGIN = 12
_BOARD_CARD, _BOARD_HEIGHT = 60, 92
_ROW, _ROW_CARD = 74, 52
_HEADING = 62
EMPTY = (8, 44, 30)  # the part of a bar that is not filled
_COLUMNS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 4, 7: 4, 8: 4, 9: 5}  # by players: two rows at most
_LARGEST_CELL, _LEAST_LETTERED = 20, 13
_RANKS = sorted(Rank, reverse=True)


def _winning_cards(odds: Odds) -> set[Card]:
    """The best five of each known hand that cannot lose on a full board."""
    if len(odds.board) < 5:
        return set()
    winners = [p.written.cards for p in odds.players if p.written.cards and not p.equity.losses]
    return {card for hand in winners for card in poker.evaluate(hand + odds.board).cards}


def _cards(
    canvas: Canvas, cards: tuple[Card, ...], centre: Point, width: int, gold: set[Card]
) -> None:
    Fan(laid(cards, gold), width, WIDTH).paint(canvas, centre)


def _bar(canvas: Canvas, box: tuple[int, int, int, int], share: float, colour: Colour) -> None:
    left, top, right, bottom = box
    canvas.image.paste(EMPTY, box)
    canvas.image.paste(colour, (left, top, left + round(share * (right - left)), bottom))


def _grid(canvas: Canvas, player: PlayerOdds, left: int, top: int, cell: int) -> None:
    """Pairs run down the diagonal, with suited hands above it and offsuit ones below."""
    inside = cell - cell // 8
    for at, rank in enumerate(_RANKS):
        if cell >= _LEAST_LETTERED:
            letter, along = str(Kind(rank, rank))[0], (at + 0.5) * cell
            for spot in (left + along, top - cell / 2), (left - cell / 2, top + along):
                canvas.write(letter, spot, cell)
        for across, other in enumerate(_RANKS):
            suits = "s" if rank > other else "o" if rank < other else ""
            hands = hands_of(Kind(max(rank, other), min(rank, other), suits))
            x, y = left + across * cell, top + at * cell
            # A cell is filled by its hands' mean weight in the range, unless none can be dealt.
            named = sum(map(player.written.weight, hands)) if hands & player.left.hands else 0
            colour = PAPER if rank == other else SKY if suits == "s" else MINT
            _bar(canvas, (x, y, x + inside, y + inside), named / (FULL * len(hands)), colour)


def _under_the_board(
    language: Language, odds: Odds, height: int, gold: set[Card]
) -> tuple[Canvas, int]:
    """A picture with the board at the top and `height` free pixels below, and where they begin."""
    top = _BOARD_HEIGHT if odds.board else _MARGIN
    canvas = felt(top + height + _MARGIN, language)
    _cards(canvas, odds.board, (WIDTH / 2, 4 + height_of(_BOARD_CARD) / 2), _BOARD_CARD, gold)
    return canvas, top


def _rows(language: Language, odds: Odds, gold: set[Card]) -> Canvas:
    canvas, top = _under_the_board(language, odds, _ROW * len(odds.players), gold)
    for at, player in enumerate(odds.players):
        y, share = top + _ROW * at + _ROW // 2, player.equity.share
        _cards(canvas, player.written.cards, (68, y), _ROW_CARD, gold)
        _bar(canvas, (136, y - 14, 456, y + 14), share, PAPER)
        canvas.write(percent(share), (526, y), 36, room=124)
    return canvas


def _panels(language: Language, odds: Odds, gold: set[Card]) -> Canvas:
    columns = _COLUMNS[len(odds.players)]
    pitch = (WIDTH - _MARGIN) // columns
    # On a full board the text is longer, since it says what each range has made.
    cell = min(_LARGEST_CELL if len(odds.board) < 5 else _LEAST_LETTERED, (pitch - 4) // 14)
    letters = cell if cell >= _LEAST_LETTERED else 0
    side = letters + 13 * cell
    height = _HEADING + side + 8
    canvas, top = _under_the_board(language, odds, height * -(-len(odds.players) // columns), gold)
    middles = row(columns, WIDTH / 2, pitch)
    for at, player in enumerate(odds.players):
        down, across = divmod(at, columns)
        x, y = int(middles[across]), top + down * height
        canvas.write(percent(player.equity.share), (x, y + 16), 34, room=side)
        if player.written.cards:
            centre = x, y + _HEADING + side / 2
            _cards(canvas, player.written.cards, centre, 6 * cell, gold)
        else:
            canvas.write(player.written.name, (x, y + 46), 22, MINT, side)
            _grid(canvas, player, x - side // 2 + letters, y + _HEADING + letters, cell)
    return canvas


def draw(language: Language, odds: Odds) -> bytes:
    """A row for each player if all their cards are known, and otherwise a panel each."""
    layout = _panels if odds.has_ranges else _rows
    return layout(language, odds, _winning_cards(odds)).jpeg()
