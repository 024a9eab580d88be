"""The computer at hearts."""

from dataclasses import replace
from random import Random

import pytest

from cards import Card, parse_cards
from cards.card import Rank, Suit, in_codes, unseen
from cards.games.computers import strong_move
from cards.games.hearts.basics import QUEEN, penalty
from cards.games.hearts.computer import search_for
from cards.games.hearts.passing import best_pass
from cards.games.hearts.rules import JACK_RULE
from cards.games.tricks.masks import mask
from cards.games.tricks.search import generator
from tests.cards.games.hearts import dealt, position


def move_of(game, seed=0):
    seat = game.waiting[0]
    return strong_move(game.seen_by(seat), seat, Random(seed))


def random_play(seed, hand=4):
    """Each position of a hand of random moves."""
    game, rng = dealt(seed, hand), Random(seed)
    while not game.over:
        yield game
        seat = game.waiting[0]
        game = game.apply(seat, rng.choice(game.legal(seat)), rng)


def queen_to_duck(seed):
    """Last to play under the queen, with spades above and below it, and no moon to be had."""
    rng = Random(seed)
    played = parse_cards("2C AC 3C 4C  KC 2H 5C 6C  2D 3H AD 3D")  # seats 1 and 3 have a heart each
    low = [card for card in unseen(()) if card.suit is Suit.SPADES and card < QUEEN]
    rng.shuffle(low)
    trick = rng.sample([QUEEN, *low[:2]], 3)
    spades = [low[2], Card(rng.choice(["KS", "AS"]))]
    rest = [card for card in unseen([*played, *trick, *spades]) if card.suit is not Suit.CLUBS]
    hand = spades + rng.sample([card for card in rest if card.suit is not Suit.DIAMONDS], 8)
    return position("", "", in_codes(hand), "", played=in_codes([*played, *trick]))


def could_duck_the_queen(game):
    """Last to play, with a card that takes the queen and one that does not, and no moon."""
    trick, seat = game.trick, game.waiting[0]
    if not trick or len(trick.cards) < 3 or QUEEN not in trick.cards:
        return False
    takes = {QUEEN in game.apply(seat, move, Random(0)).taken(seat) for move in game.legal(seat)}
    return len(takes) == 2 and sum(penalty(game.taken(other)) > 0 for other in range(4)) > 1


def check_ducks(spots):
    for game in spots:
        assert could_duck_the_queen(game)
        (seat,) = game.waiting
        for effort in (0, 1):
            move = search_for(game, seat).best_card(Random(0), effort)
            assert QUEEN not in game.apply(seat, move, Random(0)).taken(seat)


def test_last_to_play_it_ducks_the_queen():
    check_ducks(map(queen_to_duck, range(20)))


@pytest.mark.exhaustive
def test_it_ducks_the_queen_in_many_positions():
    met = [game for seed in range(600) for game in random_play(seed) if could_duck_the_queen(game)]
    assert len(met) > 10
    check_ducks([*met, *map(queen_to_duck, range(20, 150))])


def test_swapping_unseen_cards_changes_no_view_and_no_move():
    rng = Random(0)
    for game in list(random_play(5, hand=1))[::5]:
        seat = game.waiting[0]
        others = [card for s, hand in enumerate(game.hands) if s != seat for card in hand]
        rng.shuffle(others)
        hands = [
            h if s == seat else tuple(others.pop() for _ in h) for s, h in enumerate(game.hands)
        ]
        swapped = replace(game, hands=tuple(hands))
        assert swapped.seen_by(seat) == game.seen_by(seat)
        assert strong_move(swapped, seat, Random(0)) == move_of(game)


def test_it_remembers_where_its_pass_went():
    for hand, receiver in ((1, 1), (2, 3), (3, 2)):
        game = next(game for game in random_play(1, hand) if not game.to_pass)
        passed = mask(game, game.passed[0])
        assert (
            search_for(game, 0).deals(20, generator(Random(0)))[receiver] & passed == passed
        ).all()


def with_hand(cards, hand):
    own, rest = parse_cards(cards), unseen(parse_cards(cards))
    Random(0).shuffle(rest)
    game = replace(dealt(0, hand), hands=(own, *(tuple(rest[n::3]) for n in range(3))))
    return game if game.to_pass else game._begun()


@pytest.mark.parametrize("effort", [0, 1])
def test_it_passes_unguarded_high_spades_and_keeps_a_low_card_in_each_other_suit(effort):
    """The third card may be a low heart, which spoils the moon for whoever gets the spades."""
    game = with_hand("QS AS 2H 3H 4H 9H 2D 4D 6D KD 3C 4C 7C", hand=1)
    passed = set(best_pass(search_for(game, 0), game.passing_by, Random(0), effort))
    assert passed > set(parse_cards("QS AS"))
    assert not passed & set(parse_cards("2H 2D 4D 3C 4C"))


@pytest.mark.exhaustive
def test_it_shoots_the_moon_with_a_hand_that_can():
    game = with_hand("AH KH QH JH TH 9H AS KS QS AC KC AD 3D", hand=1)
    while not game.over:
        game = game.apply(game.waiting[0], move_of(game), Random(0))
    assert game.shooter == 0


@pytest.mark.parametrize(
    ("tricks", "card"), [("AS QS 2S 3S  KC 5C 6C 7C", "AD"), ("2S QS 3S 4S  5C 6C 7C KC", "2D")]
)
def test_it_takes_a_point_only_to_stop_a_moon(tricks, card):
    """Seat 1 has taken twelve hearts and is winning the last. Seat 1 or 2 has the queen."""
    hearts = "2C AC 3C 4C  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH"
    played = f"{hearts}  {tricks}  KD 3D JH"
    game = position("AD 2D 4D 5D 5S 6S 8C", "", "", "", played=played)
    assert move_of(game).cards == (Card(card),)


def moon_at_trick_nine(hand):
    """Seat 1 has every point so far, and leads the jack of clubs. Seat 2 has no club."""
    played = (
        "2C AC 3C 4C  KS QS 2S 3S  AS 4S 5S 6S  AD 2D 3D 4D  KD 5D 6D 7D"
        "  KC 2H 5C 6C  QC 3H 7C 8C  QD 8D 4H 9D  JC"
    )
    return position("", "", hand, "", played=played)


@pytest.mark.parametrize("hand", ["AH 9H 5H 7S 8S", "KH 6H 7H 9S TD"])
def test_it_keeps_the_heart_that_can_stop_a_moon(hand):
    game = moon_at_trick_nine(hand)
    assert all(move_of(game, seed).cards[0].rank < Rank.KING for seed in range(5))


# Seats 1 and 3 take a heart each, so that no moon can be shot. Seat 1 is then on lead.
NO_MOON = "2C 3C 4C AC  KC 5C 4H 6C  TS 8S AS 5H"


def test_it_takes_the_jack_of_diamonds_only_under_the_house_rule():
    hand, played = "AD 2D 3D 4D 5D 2H 3H 2S 3S 4S", f"{NO_MOON}  JD 8D 9H"
    assert move_of(position(hand, "", "", "", played=played)).cards == (Card("2D"),)
    game = position(hand, "", "", "", played=played, house=(JACK_RULE.key,))
    assert move_of(game).cards == (Card("AD"),)


@pytest.mark.parametrize(("totals", "dumps"), [((50, 90, 70, 70), True), ((60, 90, 55, 80), False)])
def test_it_gives_the_queen_to_end_the_match_only_if_it_would_win(totals, dumps):
    hand, played = "QS 2S 3S 4S 5S 6S 2H 3H 7C 8C", f"{NO_MOON}  QD 7D 8D"
    game = position(hand, "", "", "", played=played, totals=totals)
    assert (move_of(game).cards == (QUEEN,)) == dumps
