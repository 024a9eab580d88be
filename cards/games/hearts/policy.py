"""How hearts is played inside a play-out. Each rule lists its choices, with the best first."""

import numpy as np

from cards.card import Rank, Suit
from cards.games.hearts import basics
from cards.games.tricks.masks import (
    SUITS,
    WHOLE_PACK,
    Flags,
    Masks,
    Numbers,
    as_bits,
    at_least,
    at_or_above,
    at_or_below,
    bit,
    count,
    first,
    highest,
    lowest,
    suit_lengths,
    suits_where,
    whole_suits,
)
from cards.games.tricks.playouts import Playouts
from cards.games.tricks.turn import Turn

HEARTS, SPADES = SUITS[Suit.HEARTS] & WHOLE_PACK, SUITS[Suit.SPADES] & WHOLE_PACK
QUEEN, JACK = (bit(card.rank, card.suit) for card in (basics.QUEEN, basics.JACK))
FIRST_LEAD = bit(basics.FIRST_LEAD.rank, basics.FIRST_LEAD.suit)
OVER_QUEEN = SPADES & at_least(Rank.KING)
OVER_JACK = SUITS[Suit.DIAMONDS] & at_least(Rank.QUEEN)
PENALTIES = HEARTS | QUEEN
NOBODY, SEVERAL = 4, 5  # in place of a seat, as who has taken the points so far
# With so many of a suit in other hands, it is likely that all three of them will follow it,
# or that those still to play to a trick will.
_SAFE_LENGTH, _LIKELY_LENGTH = 7, 5
_SCORER = np.array([NOBODY, 0, 1, SEVERAL, 2, *[SEVERAL] * 3, 3, *[SEVERAL] * 7])


class HeartsTurn(Turn):
    def __init__(self, p: Playouts, legal: Masks) -> None:
        super().__init__(p, legal, WHOLE_PACK)
        self.scorer = p.once_a_trick(_scorer)
        self.queen_out: Flags = self.others & QUEEN != 0

    @property
    def taken(self) -> Masks:
        """The penalty cards in the finished tricks."""
        return (self.played ^ self.trick) & PENALTIES


def _scorer(p: Playouts) -> Numbers:
    """The seat that has taken every point so far, or else `NOBODY` or `SEVERAL`."""
    scored = p.taken & PENALTIES != 0
    return _SCORER.take(as_bits(scored))


def points_in(cards: Masks) -> Numbers:
    return count(cards & HEARTS) + basics.QUEEN_POINTS * count(cards & QUEEN)


def avoiding(t: HeartsTurn) -> Masks:
    """A card that keeps clear of points."""
    if not t.position:
        return _lead(t)
    cards = _follow(t)
    t.overrule(cards, t.void, _discard)
    return cards


def _lead(t: HeartsTurn) -> Masks:
    """Gives up the lead, with a card that does some good on the way."""
    can_lose, minors = t.legal & ~t.masters, t.legal & ~(HEARTS | SPADES)
    has_queen = t.hand & QUEEN != 0
    sure_to_lose = can_lose & ~t.suits_out(2)  # the one card that is out must cover it
    ending_a_moon = t.legal & HEARTS * ((count(t.hand & HEARTS) <= 2) & (t.scorer != SEVERAL))
    forcing_the_queen = t.legal & SPADES * (t.queen_out & (t.hand & OVER_QUEEN == 0))
    emptying = t.legal & t.singletons & ~t.nearly_masters * ~has_queen
    shedding = minors & t.suits_out(_SAFE_LENGTH) * (t.taken == 0)
    # With the queen out it leads a suit's lowest card. Afterwards it can risk a higher one.
    exits = can_lose & np.where(t.queen_out, t.lowest_left, minors)
    low = first(can_lose & ~SPADES, can_lose & ~(QUEEN | OVER_QUEEN), t.legal & ~QUEEN, t.legal)
    best = first(sure_to_lose, lowest(ending_a_moon), forcing_the_queen, emptying, shedding, exits)
    return first(highest(best), lowest(low))


def _follow(t: HeartsTurn) -> Masks:
    """Sheds a high card while that is safe, and otherwise ducks."""
    no_queen, clean = t.legal & ~QUEEN, t.trick & PENALTIES == 0
    for_nothing = first(t.losers & QUEEN, t.losers & t.masters)
    if t.last:
        return highest(first(for_nothing, no_queen * clean, t.losers, no_queen, t.legal))
    shown_out = t.lacking(t.seat + 1) | t.lacking(t.seat + 3 - t.position)
    shed = no_queen & ~OVER_QUEEN * (count(t.others & t.led & ~shown_out) >= _LIKELY_LENGTH)
    if t.position == 2:  # only one player is left to spoil the trick
        shed = first(t.legal & ~(SPADES | t.nearly_lowest), shed)
    # If it must go ahead, it saves its lowest card to duck with later.
    spare = no_queen & ~OVER_QUEEN & at_or_above(t.hand) << 4
    forced = lowest(first(spare * (t.trick & QUEEN == 0), no_queen, t.legal))
    return highest(first(for_nothing, shed * clean, t.losers, forced))


def _discard(t: HeartsTurn) -> Masks:
    """The most dangerous card: a high one, with few low ones beneath it to duck with."""
    return highest(
        first(
            t.legal & QUEEN,
            t.legal & t.singletons & ~t.lowest_left,
            t.legal & t.own_suits(2) & ~whole_suits(t.hand & t.nearly_lowest),
            t.legal & t.own_suits(3) & ~t.nearly_lowest,
            t.legal,
        )
    )


def moon_strength(hands: Masks, others: Masks, taken: Masks) -> Numbers:
    """How well a hand could take the rest of the points. A card that may lose costs 10.

    `others` are the cards in the other hands, and `taken` the points that it has so far.
    """
    beaten = at_or_below(others)
    running = suits_where(5 * suit_lengths(hands & ~beaten) >= 2 * suit_lengths(others) + 3)
    doubtful = hands & beaten & ~running  # once its masters have drawn a suit, the rest are good
    seconds = doubtful & ~at_or_below(others & beaten >> 4)
    high = count(hands & at_least(Rank.JACK)) + count(seconds)
    return 4 * high - 10 * count(doubtful) - 5 * count(doubtful & HEARTS) + points_in(taken)


def shooting(t: HeartsTurn) -> Masks:
    """A card for a seat that wants every point."""
    harmless = t.legal & ~PENALTIES
    if t.position:
        winning = lowest(t.winners) if t.last else highest(t.winners)
        return first(winning, lowest(first(harmless & ~t.masters, harmless, t.legal)))
    # It gives up its losers early, while the others must still follow suit.
    early = harmless & ~t.masters & t.suits_out(_SAFE_LENGTH) & t.own_suits(3)
    masters = t.legal & t.masters
    return highest(first(lowest(early), masters & ~HEARTS, masters, harmless, t.legal))


def stopping(t: HeartsTurn) -> Masks:
    """A card that splits the points, or keeps what might. 0 where neither is possible."""
    if not t.position:
        return highest(t.legal & HEARTS & t.masters)
    a_few_points = (t.trick & HEARTS != 0) & (t.trick & QUEEN == 0)
    shooter_wins = t.winner == t.scorer
    spare = t.losers & at_or_below(t.hand) >> 4  # not the highest of its suit
    return first(
        highest(t.winners & ~QUEEN) * a_few_points,
        lowest(t.legal & HEARTS) * (t.void & ~shooter_wins),
        t.losers & QUEEN,
        lowest(first(spare, t.losers)) * shooter_wins,
    )


def for_the_jack(t: HeartsTurn, usual: Masks) -> Masks:
    """Takes the jack of diamonds where it can, and does not throw it away."""
    safe = t.others & OVER_JACK == 0
    if not t.position:
        cashing = t.legal & JACK * safe
    else:
        winning = t.winners * (t.trick & QUEEN == 0)
        catching = highest(winning) * (t.trick & JACK != 0)
        cashing = first(catching, winning & JACK * (safe | t.last))
    keep = (JACK | OVER_JACK) * ((t.others | t.hand) & JACK != 0)
    return first(cashing, usual & ~keep, lowest(t.legal & ~keep & ~PENALTIES), usual)


def to_pass(hands: Masks) -> Masks:
    """The one card that each hand would most like to be rid of."""
    guarded = count(hands & SPADES & ~at_least(Rank.QUEEN)) >= 4
    spades = hands & (QUEEN | OVER_QUEEN) * ~guarded
    return highest(first(spades & QUEEN, spades, hands & ~SPADES, hands))
