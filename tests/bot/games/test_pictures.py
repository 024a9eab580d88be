"""Each game's picture, and its alt text."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.games.cribbage.picture import Board
from bot.ui.pictures.canvas import clear
from bot.ui.pictures.piles import Hand
from bot.ui.pictures.results import Banner
from bot.ui.pictures.signs import Icon
from cards import Card, Deck, parse_cards
from cards.games.cribbage.rules import Act
from cards.games.game import Event
from cards.games.tricks.rules import Trick
from cards.index import GAMES
from tests.bot.ui.test_views import nine_all_ins, view
from tests.cards.tables.seating import act, started
from tests.cards.tables.test_every_game import evening


def pieces(table, who, kind):
    placed = view(table, who).picture().subject[0]
    return [piece for piece, _ in placed if isinstance(piece, kind)]


def with_game(table, **changes):
    return replace(table, deal=replace(table.deal, game=replace(table.deal.game, **changes)))


def feat(table):
    (banner,) = pieces(table, None, Banner)
    return str(banner.title), [who.id for who in banner.people], banner.emblem


def id_at(table, seat):
    return table.dealt_into(table.deal)[seat].id


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("end", [0, -1])
def test_a_table_can_be_drawn_at_any_moment_and_fits_a_phone(name, end):
    size = GAMES[name].rules.sizes[end]
    tables = list(evening(name, None, size, 5, computers=size // 3, deals=1))
    for table in (*tables[:: len(tables) // 3 + 1], tables[-1]):
        public, own = (view(table, who).picture() for who in (None, 1))
        image = Image.open(io.BytesIO(own.jpeg()))
        assert (image.width, public.subject[1] <= image.height <= 440) == (600, True)
        assert len(str(own.alt)) <= 1024
        assert not pieces(table, None, Hand)


def test_only_cards_that_cannot_be_played_now_are_dimmed():
    checked = 0
    for table in evening("hearts", None, 4, 1, deals=1):
        game, seat = table.deal.game, table.seat_of(1)
        if game.leader is not None and not game.over:
            (hand,) = pieces(table, 1, Hand)
            lit = game.choice(seat).cards if seat in game.waiting else game.hands[seat]
            assert tuple(card.face for card in hand.cards if not card.dim) == lit
            checked += lit != game.hands[seat]
    assert checked


@pytest.mark.parametrize(("house", "powers"), [(("actions",), 4), ((), 1)])
def test_a_card_with_a_power_is_marked(house, powers):
    cards = parse_cards("2s Qs As 8s 5s")
    table = with_game(started("eights", 2), house=house, hands=(cards, cards))
    (hand,) = pieces(table, 1, Hand)
    assert len({card.power for card in hand.cards} - {None}) == powers
    assert (hand.cards[3].power, hand.cards[4].power) == (Icon.STAR, None)


def sweep(table, cards, **changes):
    """The table once seat 0 has taken every trick with the first suit of these."""
    suits = [[c for c in cards if c.suit is suit] for suit in dict.fromkeys(c.suit for c in cards)]
    tricks = tuple(Trick((0, 1, 2, 3), each) for each in zip(*suits, strict=True))
    return with_game(table, tricks=tricks, leader=0, hands=((),) * 4, **changes)


def test_a_moon_a_nil_and_a_march_are_feats():
    moon = sweep(started("hearts", 4), Deck().cards)
    assert feat(moon) == ("Shot the moon!", [id_at(moon, 0)], Icon.MOON)
    bids = tuple(Event("bid", seat, bid) for seat, bid in enumerate((9, 2, 0, 2)))
    nil = sweep(started("spades", 4), sorted(Deck(), key=lambda c: c.code[1] != "S"), log=bids)
    assert feat(nil) == ("Nil made!", [id_at(nil, 2)], Icon.STAR)
    cards = [Card(rank + suit) for suit in "SHDC" for rank in "9TQKA"]
    march = sweep(started("euchre", 4), cards, made=cards[0].suit, maker=0)
    assert feat(march) == ("A march!", [id_at(march, 0), id_at(march, 2)], Icon.STAR)


def test_a_gin_a_29_and_a_royal_flush_are_feats():
    hands = (
        parse_cards("As 2s 3s 4s 5h 6h 7h 9c 9d 9h"),
        parse_cards("2c 3c 4c 5c 6c Kd Kh Ks 2d Qh"),
    )
    knock = Event("knock", 0, cards=parse_cards("Jd"))
    gin = with_game(started("gin", 2), hands=hands, log=(knock, knock))
    assert feat(gin) == ("Gin!", [id_at(gin, 0)], Icon.STAR)
    show = Event(Act.SHOW, 1, 29, parse_cards("5c 5d 5h Js 5s"))
    best = with_game(started("cribbage", 2), starter=Card("5s"), log=(show,), asked=())
    assert feat(best) == ("A hand of 29!", [id_at(best, 1)], Icon.STAR)
    royal = act(started("holdem", 2), "call", *["check"] * 7)
    board = parse_cards("As Ks Qs Js Ts")
    royal = with_game(royal, board=board, hands=(parse_cards("2c 3d"), parse_cards("2d 3c")))
    assert feat(royal)[::2] == ("Royal Flush!", Icon.STAR)


def test_a_win_is_crowned_even_when_the_hand_is_shared_later():
    *_, table = evening("euchre", None, 4, 0, deals=None)
    winners = sorted(table.players[place.player].id for place in table.outcome.winners)
    _, people, emblem = feat(table)
    assert (sorted(people), emblem) == (winners, Icon.CROWN)
    assert view(table).looking_back(table.deal).picture() == view(table).picture()


def test_a_finished_hand_names_its_viewer_so_that_it_can_be_shared():
    table = act(started("holdem", 2), "fold")
    for who in (1, 2):
        told = str(view(table, who).picture().alt)
        (line,) = (line for line in told.splitlines() if line.startswith(f"Player {who}:"))
        assert all(str(card) in line for card in table.deal.game.hands[table.seat_of(who)])
        assert "You" not in told


def test_nine_shown_hands_and_every_pot_are_in_the_alt_text():
    table = nine_all_ins()
    told = str(view(table).picture().alt)
    assert len(told) <= 1024
    assert all(f"{pot.chips:,}" in told for pot in table.deal.game.pots)


@pytest.mark.parametrize("target", [61, 121])
def test_every_hole_has_a_place_of_its_own(target):
    drawn = set()
    for back in range(target):
        canvas = clear((600, 80))
        Board((target, 0), (back, 0), target).paint(canvas, canvas.centre)
        drawn.add(canvas.image.tobytes())
    assert len(drawn) == target
