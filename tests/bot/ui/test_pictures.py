"""The kit that every picture is made from."""

import io
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.deck.pictures.faces import lying
from bot.ui.pictures import canvas, hands
from bot.ui.pictures.canvas import RED, SMALL, WIDTH, clear, fitted
from bot.ui.pictures.faces import Laid, corner_of, grouped, laid, sprite
from bot.ui.pictures.felt import MIDDLE, TALLEST, drawn_as, picture
from bot.ui.pictures.labels import Tag
from bot.ui.pictures.piles import Fan, Hand
from bot.ui.pictures.portraits import Who, portrait
from bot.ui.pictures.results import Banner, Line, Sheet
from bot.ui.pictures.seats import NARROW, WIDE, Seat, ring
from bot.ui.pictures.signs import Icon
from cards import Deck
from cards.pieces import BUILT_IN, Piece
from cards.tables.values import new_computer
from cards.words import ENGLISH, NOTHING, Language, just, say

CARDS = tuple(Deck())
ANN, BO = Who(1, "Ann"), Who(2, "Bo")
TAROT = lying(Piece(*each) for each in enumerate(BUILT_IN["tarot"]))


def alone(piece, at=(MIDDLE, 150), size=(WIDTH, 300)):
    drawn = clear(size)
    piece.paint(drawn, at)
    return drawn.image


def assert_all_differ(images):
    drawn = [image.tobytes() for image in images]
    assert len(set(drawn)) == len(drawn) > 1


def variants(thing, **changes):
    """The thing, and then with each field changed in turn. No field may be left out."""
    assert set(changes) == set(thing.__struct_fields__)
    return [thing, *(replace(thing, **{name: value}) for name, value in changes.items())]


@pytest.mark.parametrize("width", [NARROW, WIDE])
def test_every_field_of_a_seat_is_drawn(width):
    flags = dict.fromkeys(("counted", "dealer", "turn", "out", "won", "holding"), True)
    seats = variants(
        Seat(ANN, just(9), backs=2, width=width),
        who=BO,
        score=just(8),
        badge=Tag(just(1)),
        note=Tag(just(1)),
        backs=3,
        cards=laid(CARDS[:2]),
        side=RED,
        width=width - 4,
        **flags,
    )
    assert_all_differ(map(alone, seats))


@pytest.mark.parametrize("height", [46, 72, 150])
def test_every_field_of_a_score_sheet_is_drawn(height):
    plain = Line((ANN,), 10, 5, cards=laid(CARDS[:2]))
    lines = variants(
        plain,
        people=(ANN, BO),
        total=11,
        points=6,
        detail=say("crib"),
        cards=(),
        won=True,
        title=just(1),
    )
    assert_all_differ(alone(Sheet((line,), NOTHING, 26 + height)) for line in lines)


def test_every_field_of_a_banner_is_drawn():
    plain = Banner(say("Gin!"), people=(ANN,))
    changes = {"title": say("Undercut!"), "detail": just(1), "emblem": Icon.STAR, "height": 184}
    assert_all_differ(map(alone, variants(plain, people=(BO,), **changes)))


@pytest.mark.parametrize("face", [CARDS[0], TAROT[0].face])
@pytest.mark.parametrize("count", [2, 4, 13, 19, 26])
def test_a_card_shows_its_state_even_at_the_back_of_a_hand(face, count):
    flags = dict.fromkeys(("dim", "gold", "picked", "new"), True)
    *states, _, _ = variants(
        Laid(face), face=CARDS[51], power="+2", **flags, cut_off=True, apart=True
    )
    rest = laid(CARDS[1:count])
    assert_all_differ(alone(Hand((card, *rest)), (MIDDLE, 190)) for card in states)


@pytest.mark.parametrize("width", [44, 112])
def test_a_corner_is_enough_to_tell_every_card(width):
    box = 0, 0, 4 + corner_of(width), 4 + width
    assert_all_differ(sprite(Laid(card), width).crop(box) for card in (*CARDS, None))


@pytest.mark.parametrize("count", [1, 4, 13, 19, 26])
def test_most_of_a_badge_shows_on_every_card_of_a_hand(count):
    for at in range(count):
        cards = [Laid(card, power="+2" if card is CARDS[at] else None) for card in CARDS[:count]]
        colours = alone(Hand(tuple(cards)), (MIDDLE, 190)).getcolors(10**6)
        purple = sum(n for n, (r, g, b, _) in colours if b > r + 40 and r > g + 30)
        assert purple > 130, at


def test_a_hand_of_any_size_fits_and_shows_every_corner():
    for count in (1, 2, 3, 4, 5, 13, 18, 19, 36, 40, 52):
        hand = Hand(laid(CARDS[:count]))
        drawn = alone(hand, (400, 20), (800, 20 + hand.height)).getchannel("a")
        left, _, right, _ = drawn.point(lambda cover: cover > 200).getbbox()
        assert (left >= 100, right <= 700, hand.height) == (True, True, 110), count
    width, places = Fan(laid(CARDS[:13]), 124, 572).layout()
    assert width >= 112
    assert min(b - a for a, b in pairwise(places)) >= corner_of(width)


def test_groups_lie_apart():
    width, places = Fan(grouped(laid(CARDS[:3]), laid(CARDS[3:10])), 68, 400).layout()
    assert [b - a > width for a, b in pairwise(places)] == [False] * 2 + [True] + [False] * 6


@pytest.mark.parametrize("count", range(2, 11))
def test_seats_go_clockwise_from_the_viewer_and_never_overlap(count):
    placed = ring([Seat(Who(n, "W" * 12), just(n)) for n in range(count)], first=1)
    assert [seat.who.id for seat, _ in placed] == [*range(1, count), 0]
    centres = [complex(x - MIDDLE, y - 185) for _, (x, y) in placed]
    assert all((after / before).imag >= 0 for before, after in pairwise(centres))
    assert_none_overlap(placed)


def assert_none_overlap(placed):
    covered = Image.new("L", (WIDTH, TALLEST))
    for seat, at in placed:
        solid = alone(seat, at, covered.size).getchannel("a").point(lambda a: 255 * (a == 255))
        assert not ImageChops.darker(covered, solid).getbbox()
        covered = ImageChops.lighter(covered, solid)


@pytest.mark.parametrize("count", range(7, 11))
def test_winnings_cover_no_neighbours_cards_at_a_crowded_showdown(count):
    won = Tag(just(2400), chips=2400)
    seats = [Seat(Who(n, "W"), just(n), note=won, cards=laid(CARDS[:2])) for n in range(count)]
    assert_none_overlap(ring(seats))


@pytest.mark.parametrize("count", range(2, 7))
def test_the_longest_note_hides_nobodys_count_of_cards(count):
    note = Tag(just("W" * 30))
    seats = [Seat(Who(n, "W"), note=note, backs=13, counted=True) for n in range(count)]
    for seat, at in ring(seats):
        assert_all_differ(alone(replace(seat, backs=n), at, (WIDTH, TALLEST)) for n in (13, 14))


def test_each_computer_has_a_face_of_its_own():
    players = ()
    for _ in range(10):
        players += (new_computer(players),)
    assert_all_differ(portrait(Who(p.id, p.name, computer=True), 46) for p in players)


def test_alt_text_comes_from_the_pieces_and_gets_briefer_to_fit():
    def told(count):
        seat = Seat(ANN, drawn_as(3, say("{n} points", n=3)), cards=laid(CARDS[:2]), dealer=True)
        return str(picture([(seat, (0, 0))] * count, 100).alt).splitlines()

    assert told(1) == [f"Ann: 3 points, {CARDS[0]}, {CARDS[1]}, dealer."]
    assert len("\n".join(told(25))) <= 1024
    assert len(told(25)) == 25


def test_words_are_drawn_in_the_readers_language():
    class Shouted(Language):
        def translate(self, text, context=None):
            return text.upper()

    shown = picture([(Tag(say("folded")), (MIDDLE, 20))], 40)
    assert shown.jpeg() != shown.jpeg(Shouted())


def test_a_deal_is_a_jpeg_with_its_best_cards_marked():
    plain, marked = (hands.pictured([CARDS[:5]], [gold]).jpeg() for gold in ((), CARDS[:2]))
    image = Image.open(io.BytesIO(plain))
    assert (image.format, image.width, plain != marked) == ("JPEG", 560, True)


@pytest.mark.parametrize(
    ("amount", "room", "written"),
    [(10**9, 130, "1,000,000,000"), (10**9, 50, "1B"), (999_999, 44, "999K"), (12_599, 40, "12K")],
)
def test_an_amount_is_abridged_only_to_fit_and_never_rounded_up(amount, room, written):
    assert fitted(ENGLISH, amount, SMALL, room)[0] == written


@pytest.mark.parametrize(
    ("name", "room", "ending"),
    [("Computer 2", 58, "…2"), ("Computer 2's crib", 100, "…2's crib"), ("W" * 20, 100, "W…")],
)
def test_a_cut_name_keeps_a_short_ending(name, room, ending):
    cut, size = fitted(ENGLISH, name, SMALL, room)
    assert (cut[0], cut.endswith(ending), size >= 18) == (name[0], True, True)
    assert clear((1, 1)).measure(name, SMALL, room) <= room


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Nguyễn", "Zoë Nguyễn"),
        ("Zoe\u0308", "Zoë"),
        ("Ωμέγα Жанна", "Ωμέγα Жанна"),
        ("🔥 Ann ♠\ufe0f Lee 👩\u200d🚀", "Ann Lee"),
        ("𝓑𝓸𝓫", "Bob"),
        ("Bo\n\u202eb", "Bo b"),
        ("太郎 7", "7"),
        ("太郎", ""),
        ("-🔥-", ""),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert canvas.drawable(name) == drawn


def test_accents_are_drawn():
    assert len({canvas.lettering(text, 22, 99).tobytes() for text in "EÉÈËЖΩ\uffff"}) == 7
