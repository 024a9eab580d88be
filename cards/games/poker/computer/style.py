"""How often a player does each thing: a sound player's rate, adjusted by their habits.

A habit is a log-odds offset from the sound rate: above 0, the player does that thing more often.
Each decision that we see moves it by how surprising the decision was, as in an Elo rating, so old
hands fade by themselves. A player's usual sizes of raise are kept too, as running means.

    open, skip          raises, or folds, in an unraised first round
    reraise, yield      raises, or folds, against a raise in the first round
    bet, raise, fold    does each in a later round
    tire                folds in a later round, after paying in the one before
    retreat, abandon    folds when their own usual, or huge, bet is raised
    shove, overbet      makes a raise a huge one, in the first round or later
    bluff, overbluff    shows nothing when a usual, or huge, last bet is called
    pat                 takes no cards at the draw
"""

from math import exp
from typing import NamedTuple

from cards.games.game import Habits
from cards.games.poker.acts import Act
from cards.games.poker.computer.history import Action, BettingHistory, Spot

SHORT_STACK = 13  # big blinds, at or under which a first raise is all in
_LEARNING_RATE = 0.15
_NEWCOMER = 25  # hands; a newcomer's habits move up to four times as fast
_KNOWN = 200  # hands, after which no more are counted
_BOLD = {"raise", "reraise", "bluff", "overbluff"}
_RARE = _BOLD | {"tire", "retreat", "abandon", "shove", "overbet", "pat"}
_HUGE = 1.5  # a raise this many times a player's usual size is huge
CROWDED = 4  # with this many players, each is seldom seen after the first round of betting
_LEAST, _MOST = -4.0, 7.0


def lean(habit: str, habits: Habits) -> float:
    """A habit, with what the player's others suggest of it: they are seen far more often."""
    own = habits.get(habit, 0)
    seldom_opens, seldom_bets = (min(max(-habits.get(h, 0), 0), 1.5) for h in ("open", "bet"))
    if habit in ("bluff", "overbluff"):  # the bets that are missing are the bluffs
        return own - 0.7 * seldom_opens - 2 * seldom_bets
    if habit in _BOLD:
        return own - 0.7 * seldom_opens
    if habit == "bet":
        return own - 0.4 * seldom_opens
    if habit == "fold" and min(own, habits.get("skip", 0)) > -0.5:  # not one who calls instead
        return own + 0.6 * seldom_opens
    if habit == "tire":
        return own + min(0, habits.get("fold", 0))
    return own


class Rate(NamedTuple):
    """A habit's name, and how often a sound player does that thing in some spot."""

    habit: str
    sound: float

    def of(self, habits: Habits) -> float:
        """How often a player with these habits does it."""
        odds = self.sound / (1 - self.sound) * exp(lean(self.habit, habits))
        return odds / (1 + odds)


STANDING_PAT = Rate("pat", 0.02)


def raising(spot: Spot) -> Rate:
    """Betting or raising, as a share of the hands that the player may hold."""
    if spot.street:
        if spot.raises:
            return Rate("raise", 0.12 / spot.rivals**0.5)
        return Rate("bet", (0.5 if spot.in_position else 0.36) / spot.rivals**0.5)
    if spot.raises:
        return Rate("reraise", 0.16 / spot.rivals**0.7)
    share = 0.84 / spot.rivals
    if spot.big_blind:
        share *= 0.4
    elif spot.depth <= SHORT_STACK:
        share *= (6 / spot.depth) ** 0.5
    elif spot.rivals == 1 and not spot.in_position:
        share *= 0.65
    return Rate("open", min(share, 0.95))


def folding(spot: Spot, habits: Habits) -> Rate:
    """Folding. Against a raise, the sound rate is the one at which a bluff breaks even."""
    if not spot.raises:
        return Rate("skip", max(0.02, 0.9 - 1.1 * raising(spot).sound))
    share = min(spot.break_even, 0.98)
    if spot.raises > 1 and spot.has_raised:
        # Giving up small bets says nothing of huge ones, which may be the player's good hands.
        habit = "abandon" if is_huge(spot, spot.own_size, habits) else "retreat"
        return Rate(habit, share * 0.85 ** (spot.raises - 1))  # each raise shows more strength
    if spot.street:
        return Rate("tire" if spot.invested else "fold", share)
    if spot.big_blind and spot.raises == 1:
        share **= 2  # it has a good price, and cards to come
    return Rate("yield", share)


def oversizing(spot: Spot) -> Rate:
    """How often a raise is huge. Small bluffs say nothing of big bets, so it is kept apart."""
    return Rate("overbet", 0.25) if spot.street else Rate("shove", 0.12)


def _sizing(spot: Spot) -> tuple[str, float]:
    """The habit that holds a player's usual size of raise, and the size over which any is huge."""
    return ("bet_size", 1.2) if spot.street else ("open_size", 2.5)


def is_huge(spot: Spot, size: float, habits: Habits) -> bool:
    """Whether a raise is far more than the pot calls for, or than this player tends to make."""
    if not spot.street and spot.depth <= SHORT_STACK + 3:
        return False
    habit, most = _sizing(spot)
    usual = max(habits.get(habit, most), 0.5)  # an ordinary bet is never huge
    return size > min(most, _HUGE * usual)


def bluffing(action: Action, habits: Habits) -> Rate:
    """The share of such raises that are bluffs. At the sound rate, a call breaks even."""
    if not action.spot.street:
        return Rate("bluff", 0.12)
    size = min(max(action.size, 0.25), 1.0)
    value = (1 + size) / (1 + 2 * size)
    balanced = 1 - value ** (1 + action.spot.to_come / 2)  # more with more rounds to come
    habit = "overbluff" if is_huge(action.spot, action.size, habits) else "bluff"
    return Rate(habit, balanced / (1 + action.spot.raises) / action.spot.rivals**0.5)


def how_often(action: Action, habits: Habits) -> float:
    """The share of their hands with which a player would make a raise like this one."""
    share = raising(action.spot).of(habits)
    if is_huge(action.spot, action.size, habits):
        share *= oversizing(action.spot).of(habits)
    return max(share, 0.01)


def learned(habits: Habits, history: BettingHistory, seat: int, bluffed: bool | None) -> Habits:
    """The habits after a finished deal. `bluffed` is None if the hand stayed hidden."""
    hands = habits.get("hands", 0)
    updated = {**habits, "hands": min(hands + 1, _KNOWN)}
    seen: list[tuple[Rate, bool]] = []
    actions = [action for action in history.actions if action.spot.seat == seat]
    for action in actions:
        spot, raised = action.spot, action.kind == Act.RAISE
        if spot.to_call:
            seen.append((folding(spot, habits), action.kind == Act.FOLD))
        if raised or spot.to_call < spot.depth * history.blind / 2:  # else too short to raise
            seen.append((raising(spot), raised))
        if raised and spot.depth > SHORT_STACK + 3:
            seen.append((oversizing(spot), is_huge(action.spot, action.size, habits)))
            updated.update(_usual_size(action, updated))
    if bluffed is not None and history.raiser == seat and actions[-1].kind == Act.RAISE:
        seen.append((bluffing(actions[-1], habits), bluffed))
    if seat in history.drew:
        seen.append((STANDING_PAT, history.drew[seat] == 0))

    for rate, did in seen:
        pace = _LEARNING_RATE * (1 + 3 * _NEWCOMER / (_NEWCOMER + hands))
        if rate.habit in _RARE:  # there are few chances to see it
            pace *= 2
        elif rate.habit in ("bet", "fold") and len(history.stacks) >= CROWDED:
            pace *= 1.7
        step = pace * (did - rate.of(updated))
        if rate.habit == "tire" and updated.get("fold", 0) < 0:  # then a call is more of the same
            step /= 2
            updated["fold"] = _moved(updated["fold"], step)
        updated[rate.habit] = _moved(updated.get(rate.habit, 0), step)
    return updated


def _moved(habit: float, step: float) -> float:
    return round(min(max(habit + step, _LEAST), _MOST), 3)


def _usual_size(action: Action, habits: Habits) -> Habits:
    """The player's usual size, moved towards that of this raise."""
    habit, most = _sizing(action.spot)
    size = min(action.size, most)
    usual = habits.get(habit, size)
    return {habit: round(usual + _LEARNING_RATE * (size - usual), 3)}
