"""Hints and lessons at hearts, spades and euchre, held to the real rules."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.euchre import teacher as euchre
from bot.games.hearts import teacher as hearts
from bot.games.spades import teacher as spades
from bot.ui.words import with_sign
from cards import Card, Rank, Suit, parse_cards
from cards.games.computers import strong_move
from cards.games.euchre.basics import PACK
from cards.games.euchre.rules import Euchre
from cards.games.game import Event, Move
from cards.games.hearts.rules import Hearts
from cards.games.spades.counting import certain_tricks
from cards.games.spades.rules import Spades
from cards.games.tricks.rules import Trick
from tests.bot.club import labels, text
from tests.bot.games.reading import small_lines
from tests.cards.games.hearts import position
from tests.cards.games.test_hearts_computer import moon_at_trick_nine, with_hand

ADVICE = {Hearts: hearts.advice, Spades: spades.advice, Euchre: euchre.advice}
QUEEN, JACK = Card("QS"), Card("JD")


def dealt(rules, **changes):
    return replace(rules.start(4, Random(0)), **changes)


def endings(game, seat, move):
    """Every way in which the trick can end, with the cards that the others really hold."""
    game = game.apply(seat, move, Random(0))
    if not game.trick:
        return [game]
    (after,) = game.waiting
    return [end for reply in game.legal(after) for end in endings(game, after, reply)]


def takers(game, seat, move):
    return {end.winner(end.tricks[-1]) for end in endings(game, seat, move)}


def points(cards):
    return sum(13 if card is QUEEN else card.suit is Suit.HEARTS for card in cards)


def ahead(game, seat, move):
    return game.winner(game.apply(seat, move, Random(0)).tricks[-1])


def kept(game, seat, move):
    return [card for card in game.hands[seat] if card not in move.cards]


def cost(game, card):
    return game.suit_of(card) is game.trump, game.rank_of(card)


def on_nil(game, seat):
    return game.bids[seat] == 0 and not game.won_by(seat)


class Said:
    """A hint, with the whole deal to check it against. `other` is the card that it names next."""

    def __init__(self, game, seat, move, hint):
        self.g, self.seat, self.move, self.hint = game, seat, move, hint
        reason = hint.partition(": ")[2]
        named = sorted(
            (c for c in game.hands[seat] if with_sign(c) in reason),
            key=lambda c: reason.index(with_sign(c)),
        )
        self.card, self.other = (*move.cards, None)[0], (*named, None)[0]
        self.named = named
        self.o = Move(move.kind, cards=(self.other,))

    def ahead(self, move):
        return ahead(self.g, self.seat, move)

    def takers(self, move):
        return takers(self.g, self.seat, move)

    def left_in(self, suit):
        return sum(
            self.g.suit_of(c).name.lower() == suit for c in kept(self.g, self.seat, self.move)
        )

    def void(self, seat, card):
        return all(self.g.suit_of(c) is not self.g.suit_of(card) for c in self.g.hands[seat])

    def top(self, card):
        hands = (hand for seat, hand in enumerate(self.g.hands) if seat != self.seat)
        suit = [c for hand in hands for c in hand if self.g.suit_of(c) is self.g.suit_of(card)]
        return all(self.g.rank_of(c) < self.g.rank_of(card) for c in suit)

    @property
    def cheaper(self):
        return cost(self.g, self.card) < cost(self.g, self.other)

    @property
    def higher(self):
        return self.g.rank_of(self.card) > self.g.rank_of(self.other)

    @property
    def scorers(self):
        return {seat for seat in range(4) if points(self.g.taken(seat))}

    def needs(self, seat):
        return self.g.contract(seat % 2) - self.g.towards_contract(seat % 2)

    def wins(self, move):
        return self.ahead(move) == self.seat


# Each certain claim, and its check from a `Said` and whatever the pattern caught.
CERTAIN = {
    "only card": lambda h: h.g.legal(h.seat) == [h.move],
    "as good|close call": lambda h: h.named[-1] in set(h.g.choice(h.seat).cards) - {h.card},
    "as good": lambda h: h.wins(h.move) == h.wins(Move("play", cards=(h.named[-1],))),
    "sure to win": lambda h: h.takers(h.move) == {h.seat},
    "left to trump": lambda h: not h.g.trick and cost(h.g, h.card)[0] > cost(h.g, h.other)[0],
    "rival may trump": lambda h: h.void(h.seat ^ 1, h.other) or h.void(h.seat ^ 3, h.other),
    "partner may trump|partner can discard": lambda h: h.void(h.seat ^ 2, h.card),
    "top card": lambda h: h.top(h.card),
    "follow higher": lambda h: h.top(h.other) and not h.top(h.card),
    "best so far|can take a point": lambda h: h.wins(h.move) and not h.wins(h.o),
    "partner is ahead": lambda h: h.ahead(h.move) == h.seat ^ 2 and h.wins(h.o),
    "for a later trick": lambda h: h.cheaper or h.wins(h.o) > h.wins(h.move),
    "neither can win": lambda h: h.cheaper and h.seat not in h.takers(h.move) | h.takers(h.o),
    "cannot win": lambda h: h.seat not in h.takers(h.move) and h.wins(h.o),
    "yet loses": lambda h: h.higher and h.seat not in h.takers(h.move),
    "wins too": lambda h: h.higher and h.takers(h.move) == h.takers(h.o) == {h.seat},
    r"(?:frees you to trump|you discard on|with no|have no|run out of) (\w+s)": lambda h, s: (
        not h.left_in(s)
    ),
    r"leaves (\d) in (\w+)": lambda h, n, suit: h.left_in(suit) == int(n),
    "weakest": lambda h: all(cost(h.g, h.card) <= cost(h.g, c) for c in h.g.hands[h.seat]),
    r"must take its (\d+)": lambda h, n: not h.wins(h.move) and points([h.card]) == int(n),
    "diamond jack": lambda h: all(JACK in e.taken(h.seat) for e in endings(h.g, h.seat, h.move)),
    "kept, it could": lambda h: h.card.code in ("KS", "AS") and QUEEN not in h.g.played,
    "force out": lambda h: (
        h.card.suit is Suit.SPADES and QUEEN not in h.g.played + h.g.hands[h.seat]
    ),
    "is clean": lambda h: (
        h.takers(h.move) == {h.seat} and not points(h.g.trick.cards + h.move.cards)
    ),
    "spade queen costs": lambda h: QUEEN in h.move.cards,
    "risky spade": lambda h: {QUEEN, Card("KS"), Card("AS")} & set(h.move.cards),
    "cannot take this": lambda h: not any(map(h.wins, h.g.legal(h.seat))),
    "high spade": lambda h: {Card("KS"), Card("AS")} & set(h.move.cards),
    "high cards": lambda h: sum(card.rank >= Rank.TEN for card in h.move.cards) > 1,
    "Shoot the moon": lambda h: h.scorers <= {h.seat},
    "Stop the moon": lambda h: len(h.scorers) == 1 and h.seat not in h.scorers,
    "give a point away": lambda h: points([h.other]) and not points([h.card]) and not h.wins(h.o),
    "another rival a point": lambda h: points([h.card]) and h.ahead(h.move) not in h.scorers,
    "to win one|cover with later": lambda h: h.cheaper,
    "to duck with|easier to duck than|play under them": lambda h: h.higher,
    "Keep your nil": lambda h: on_nil(h.g, h.seat),
    "Cover the nil": lambda h: on_nil(h.g, h.seat ^ 2),
    "Break the nil": lambda h: on_nil(h.g, h.seat ^ 1) or on_nil(h.g, h.seat ^ 3),
    "Reach your bid": lambda h: 0 < h.needs(h.seat) <= len(h.g.hands[h.seat]),
    "Beat their bid": lambda h: 0 < h.needs(h.seat + 1) <= len(h.g.hands[h.seat]),
    "Avoid bags": lambda h: h.needs(h.seat) <= len(h.g.hands[h.seat]),
    "Give them bags": lambda h: h.needs(h.seat) > len(h.g.hands[h.seat]) >= h.needs(h.seat + 1),
    "Take spare": lambda h: all(not 0 < h.needs(s) <= len(h.g.hands[h.seat]) for s in (0, 1)),
    "is easier to duck\\.": lambda h: h.cheaper and h.wins(h.o),
    "beats your partner": lambda h: h.wins(h.move) and h.ahead(h.o) == h.seat ^ 2,
    "take their trick": lambda h: on_nil(h.g, h.ahead(h.move)) and h.wins(h.o),
    "Euchre them|Take a trick": lambda h: h.g.maker % 2 != h.seat % 2,
    "Take 3|Take all": lambda h: h.g.maker % 2 == h.seat % 2,
    r"expect (\S+) tricks, but a missed bid": lambda h, n: float(n) >= h.move.amount + 0.5,
    "must bid 4": lambda h: h.move.amount + h.g.bids[h.seat ^ 2] == 4,
    "as dealer you must": lambda h: Move("pass") not in h.g.legal(h.seat),
}
# Each quoted chance, and whether it came true, from the finished deal, the seat and the trick.
SAMPLED = {
    "takes none": lambda g, s, t: g.winner(g.tricks[t]) != s or not points(g.tricks[t].cards),
    "your side takes it": lambda g, s, t: g.winner(g.tricks[t]) % 2 == s % 2,
    "it loses a": lambda g, s, t: g.winner(g.tricks[t]) != s,
    "makes its bid|makes it a|It works": lambda g, s, t: (
        g.towards_contract(s % 2) >= g.contract(s % 2)
    ),
    "take no trick": lambda g, s, t: not g.won_by(s),
    "tricks it needs|[Yy]ou take 3": lambda g, s, t: g.makers_took >= 3,
    "take all 5": lambda g, s, t: g.makers_took == 5,
    "then score only": lambda g, s, t: g.points[1 - s % 2] > 0,
}
# What a hand that was played another way would have shown, which this one cannot.
UNSEEN = (
    "fall short|if you pass|likelier|more risk|more hearts|takes about"
    "|later tricks|at this score|unseen cards"
)


def check_hints(rules, seeds, effort=0.1):
    """Returns how often each claim came, and each quoted chance with its outcome."""
    met, forecasts = Counter(), {claim: [] for claim in SAMPLED}
    for seed in seeds:
        house = [rule.key for rule in rules.house_rules if seed % 3 == 2]
        game, said = rules.start(4, rng := Random(seed), house=house), []
        while not game.over:
            view = game.seen_by(seat := game.waiting[0])
            move = strong_move(view, seat, rng, effort=effort)
            hint = str(ADVICE[rules](view, seat, move, rng)).replace("**", "")
            assert small_lines(f"💡 {hint}") <= 2, hint
            assert all(with_sign(card) in hint for card in move.cards)
            known = [claim for claim in (*CERTAIN, *SAMPLED, UNSEEN) if re.search(claim, hint)]
            assert known, hint
            met.update(known)
            for claim in CERTAIN.keys() & known:
                caught = re.search(claim, hint).groups()
                assert CERTAIN[claim](Said(game, seat, move, hint), *caught), hint
            said += [(claim, hint, seat, len(game.finished)) for claim in SAMPLED.keys() & known]
            game = game.apply(seat, move, rng)
        for claim, hint, seat, trick in said:
            if expected := re.search(r"expect (\S+) tricks", hint):
                assert abs(float(expected[1]) - len(game.won_by(seat))) < 4, hint
            odds = re.search(r"(\d+) times? in (\d+)", hint)
            chance = int(odds[1]) / int(odds[2]) if odds else 0.98 if "always" in hint else 0.02
            forecasts[claim].append((chance, SAMPLED[claim](game, seat, trick)))
    return met, forecasts


def hint_for(game, cards, kind="play"):
    seat = game.waiting[0]
    move = Move(kind, cards=parse_cards(cards))
    return str(ADVICE[type(game)](game.seen_by(seat), seat, move, Random(0)))


def test_a_pass_for_the_moon_names_the_plan_and_the_risk():
    game = with_hand("AH KH QH JH TH AS KS QS AC KC 4C 3D 2D", hand=1)
    assert re.search(r"Shoot the moon: .* costs about \d+", hint_for(game, "4C 3D 2D", "pass"))


def test_a_discard_that_keeps_a_stopper_says_so():
    assert "Stop the moon" in hint_for(moon_at_trick_nine("AH 9H 5H 7S 8S"), "7S")


def test_a_pass_names_the_suit_that_it_empties_beside_the_high_spade():
    game = with_hand("6C TC 2D 4D 9D KD 2S 9S TS AS 2H TH JH", hand=1)
    assert "shed a risky spade, and run out of clubs" in hint_for(game, "6C TC AS", "pass")


def test_touching_cards_are_as_good():
    hint = hint_for(
        position("", "3C 4C 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD", "", "", played="2C"), "3C"
    )
    assert f"{with_sign(Card('4C'))} is just as good" in hint


def test_a_card_that_ducks_is_not_called_as_good_as_one_that_goes_ahead():
    played = "2C 3C 4C AC  5C 6C 7C 8C  9C TC JC QC  AS 2S 3S 4S  KS 5S 6S QS  7S JS 8S 9S"
    game = position(*["2D 9D 5H TH JH KH"] * 4, played=f"{played}  KD 3D 4D AD  8D 5D")
    assert "it cannot win, unlike" in hint_for(game, "2D")


def at_spades(bids, tricks, hand):
    """Seat 1 holds this hand, and is to play to the last of these tricks."""
    log = tuple(Event("bid", seat, bid) for seat, bid in enumerate(bids))
    hands = ((), parse_cards(hand), (), ())
    return dealt(Spades, log=log, leader=tricks[0].seats[0], tricks=tuple(tricks), hands=hands)


def test_a_card_under_the_lead_is_not_said_to_help_a_nil_duck():
    game = at_spades(
        (5, 1, 0, 4), [Trick((0,), (Card("KD"),))], "4C 9C TC KC 2D 7D 2S JS QH 9H TH 3H 5C"
    )
    assert "neither can win" in hint_for(game, "2D")


def test_cards_that_all_lose_are_said_to():
    game = at_spades(
        (3, 1, 2, 4), [Trick((0,), (Card("AD"),))], "4C 9C TC KC 2D 3D 2S JS QH 9H TH 3H 5C"
    )
    assert re.search(r"you cannot take this trick\. .* is as good", hint_for(game, "2D"))


def test_a_card_with_four_above_it_is_not_said_to_be_saved():
    game = at_spades(
        (3, 1, 2, 4), [Trick((0,), (Card("3H"),))], "2C 3C 5C TC 4D 6D 7D 8D 9D 2S 3S 4S 5S"
    )
    hint = hint_for(replace(game, leader=1, tricks=()), "4D")
    assert "saves" not in hint


def test_a_side_that_has_its_bid_is_not_told_to_make_it():
    played = (
        "AS KS QS JS, TS 8S 7S 6S, 5S 4S 3S 2S, AH KH QH JH, TH 9H 8H 7H, 6H 5H 4H 3H, "
        "AC QC JC TC, 9C 8C 7C 6C, 5C 4C 3C 2C, AD KD QD JD, 2H TD 9D 8D"
    )
    tricks, leader = [], 1
    for winner, cards in zip((1, 1, 1, 3, 3, 3, 0, 0, 0, 0, 0), played.split(","), strict=True):
        seats = tuple((leader + n) % 4 for n in range(4))
        tricks.append(Trick(seats, tuple(parse_cards(cards)[seat - winner] for seat in seats)))
        leader = winner
    game = at_spades((4, 1, 1, 4), [*tricks, Trick((0,), (Card("9S"),))], "KC 7D")
    assert "Take spare tricks: your side takes about 7.0 tricks" in hint_for(game, "KC")


def test_emptying_a_suit_is_no_reason_when_nobody_else_has_it():
    clubs = "2C AC 3C 4C  QC 5C 6C 7C  JC 8C 9C TC"
    game = position("", "KC AH 2D 3D 4D 5D 2S 3S 4S 5S", "", "", played=clubs)
    assert "discard" not in hint_for(game, "KC")


@pytest.mark.exhaustive
@pytest.mark.parametrize("rules", ADVICE)
def test_every_decision_has_a_short_hint_whose_reason_is_true(rules):
    met, _ = check_hints(rules, range(4 if rules is Euchre else 1))
    assert len(met) >= 6


@pytest.mark.exhaustive
@pytest.mark.parametrize(("rules", "hands"), [(Hearts, 8), (Spades, 6), (Euchre, 20)])
def test_what_hints_forecast_happens_about_as_often_as_they_say(rules, hands):
    _, forecasts = check_hints(rules, range(hands))
    for reason, pairs in forecasts.items():
        expected, came = sum(chance for chance, _ in pairs), sum(true for _, true in pairs)
        spread = sum(chance * (1 - chance) for chance, _ in pairs) ** 0.5
        assert abs(came - expected) <= 3 * spread + 0.03 * len(pairs), reason


def test_a_nil_is_given_a_lower_chance_than_the_play_outs_show():
    hand = parse_cards("4C 8C 9C QC 5D 7D JD 2H 9H TH KH 7S TS")
    game = dealt(Spades, dealer=3, hands=(hand, (), (), ()))
    (judged,) = spades.search_for(game, 0).judged_bids(Random(0), 0.3, among=(0,))
    hint = str(spades.advice(game, 0, Move("bid", 0), Random(0)))
    times, tries = map(int, re.search(r"(\d+) times? in (\d+)", hint).groups())
    assert judged.made - 0.2 < times / tries < judged.made - 0.05


def test_a_spades_bid_below_the_tricks_expected_says_why():
    low = 0
    for seed in range(10):
        game = Spades.start(4, rng := Random(seed))
        (seat,) = game.waiting
        hint = str(ADVICE[Spades](game.seen_by(seat), seat, Move("bid", 1), rng))
        if certain_tricks(game.hands[seat]):
            continue
        over = float(re.search(r"expect (?:only )?(\d+\.\d)", hint)[1]) - 1
        assert over == 0.5 or ("a missed bid costs more" in hint) == (over > 0.5), hint
        low += over > 0.5
    assert low


def test_a_pass_on_a_hand_that_would_mostly_succeed_says_what_is_at_stake():
    likely = 0
    for seed in range(30):
        game = Euchre.start(4, rng := Random(seed))
        (seat,) = game.waiting
        hint = str(ADVICE[Euchre](game.seen_by(seat), seat, Move("pass"), rng))
        if re.search(r"short (of 3 tricks )?about (1 time in [234]|2 times in 5)", hint):
            likely += 1
            assert hint.endswith("risking 2 to win 1.")
            assert small_lines(f"💡 {hint}") <= 2
    assert likely


def test_a_stuck_dealer_with_a_poor_hand_is_told_why_it_names_a_suit():
    passes = tuple(Event("pass", turn % 4) for turn in range(7))
    hands = ((), (), (), parse_cards("9C TD 9H TS QS"))
    game = dealt(Euchre, dealer=3, log=passes, hands=hands, turned_up=parse_cards("AS"))
    move = strong_move(game, 3, Random(0))
    assert "as dealer you must" in str(ADVICE[Euchre](game, 3, move, Random(0)))


def test_the_pictured_tricks_are_won_and_scored_as_the_lessons_say():
    examples = [(dealt(Hearts), trick) for trick in hearts.TRICKS]
    examples += [(dealt(Spades), spades.TRICK), (dealt(Euchre, made=Suit.HEARTS), euchre.TRICK)]
    for game, example in examples:
        assert example.cards[game.winner(Trick((0, 1, 2, 3), example.cards))] is example.winner
    costly = hearts.TRICKS[1]
    parts = dealt(Hearts, tricks=(Trick((0, 1, 2, 3), costly.cards),)).scoring(1)
    heart, queen = (part.points for part in parts)
    assert numbers(str(costly.words)) == [queen + heart, queen, heart]


def numbers(words):
    return list(map(int, re.findall(r"-?\d+", words)))


def test_the_pictured_trumps_are_all_of_them_in_order():
    game = dealt(Euchre, made=Suit.HEARTS)
    trumps = [card for card in PACK if game.suit_of(card) is Suit.HEARTS]
    assert euchre.TRUMPS.cards == tuple(sorted(trumps, key=game.rank_of, reverse=True))


def test_the_pictured_bids_score_as_the_lesson_says():
    for line in str(spades.SCORES.words).split(". "):
        bid, took, *_, score = numbers(line)
        ours, theirs = (Trick((0, 1, 2, 3), parse_cards(c)) for c in ("AC 2C 3C 4C", "2C AC 3C 4C"))
        log = tuple(Event("bid", seat, bid // 2) for seat in range(4))
        game = dealt(Spades, log=log, tricks=(ours,) * took + (theirs,) * (13 - took))
        assert game.points[0] == score


@pytest.mark.parametrize(
    ("rules", "lesson", "words"),
    [
        (Hearts, hearts.HeartsTeacher.lesson, "-10"),
        (Spades, spades.SpadesTeacher.lesson, "least bid"),
        (Euchre, euchre.EuchreTeacher.lesson, "new deal"),
    ],
)
def test_a_lesson_has_the_tables_target_and_house_rule(rules, lesson, words):
    usual, changed = lesson((), 17), lesson([rule.key for rule in rules.house_rules], 17)
    assert "17" in str(usual.aim)
    assert words in f"{changed.turn} {changed.score}"
    assert words not in f"{usual.turn} {usual.score}"
    assert usual.picture.jpeg().startswith(b"\xff\xd8")


async def test_every_spades_bid_has_a_button_and_a_very_high_one_asks_first(club):
    await club.start("spades", computers=3)
    await club.press(club.ann, "My cards")
    await club.settle()
    assert labels(club.view(club.ann))[:14] == ["Nil", *map(str, range(1, 14))]
    before = club.stored.deal.game.bids
    await club.tap(club.ann, "12")
    assert "If your side falls short" in text(club.view(club.ann))
    assert club.stored.deal.game.bids == before
    await club.tap(club.ann, "Bid 12")
    assert 12 in club.stored.deal.game.bids.values()


async def play_with(club, game, rule):
    await club.slash("play")
    await club.pick_game(club.ann, game)
    await club.choose(club.ann, f"Turn on: {rule}")
    await club.tap(club.ann, "Play now")


async def test_a_blind_nil_is_offered_before_any_card_is_dealt_and_asks_first(club, monkeypatch):
    deal, behind = Spades._dealt, {"dealer": 3, "sheet": ((0, 100),)}
    monkeypatch.setattr(Spades, "_dealt", lambda game, rng: deal(replace(game, **behind), rng))
    await play_with(club, "spades", "Blind nil")
    await club.settle()
    assert labels(club.view(club.ann))[:2] == ["See my cards", "Blind nil"]
    assert not any(club.stored.deal.game.hands)
    await club.tap(club.ann, "Hint")
    assert "a blind nil works only" in text(club.view(club.ann))
    await club.tap(club.ann, "Blind nil")
    assert "loses 200" in text(club.view(club.ann))
    await club.tap(club.ann, "Bid blind nil")
    game, seat = club.stored.deal.game, club.stored.seat_of(club.ann.id)
    assert (game.bids[seat], game.nil_points(seat), len(game.hands[seat])) == (0, 200, 13)


@pytest.mark.parametrize(
    ("hand", "picks"), [("9C 9D 9H JS AS", ()), ("9C 9D 9H 9S AS", ("9♣", "9♦", "9♥"))]
)
async def test_three_low_cards_are_swapped_from_the_bidding(club, monkeypatch, hand, picks):
    own = parse_cards(hand)
    rest = tuple(card for card in PACK if card not in own)

    def rigged(game, rng):
        hands = (own, rest[:5], rest[5:10], rest[10:15])
        return replace(game, dealer=3, hands=hands, turned_up=rest[15:16], kitty=rest[16:])

    monkeypatch.setattr(Euchre, "_dealt", rigged)
    await play_with(club, "euchre", "Three nines")
    await club.tap(club.ann, *(f"{pick}.*" for pick in picks), "Swap 9s and 10s")
    assert set(club.stored.deal.game.hands[0]) == {*own[3:], *rest[16:]}
    assert "Swap 9s and 10s" not in labels(club.view(club.ann))
    await club.tap(club.ann, "Pass")
    assert club.stored.deal.game.passes
