"""A table's outcome in words. Game over, /history and its files all say it from here."""

from cards.tables.outcome import Ending, Exit, Outcome, Place, Unranked, Verdict
from cards.tables.table import Table
from cards.words import NOTHING, Message, just, listed, number, ordinal, say, say_n, sentences

UNRANKED = {
    Unranked.COMPUTER: say("Unranked: a computer is playing."),
    Unranked.SHORT: say("Unranked: the game is to less than the usual score."),
    Unranked.REMOVAL: say("Unranked: a player was removed."),
    Unranked.EVENT: say("The tournament counts as a whole, not table by table."),
    Unranked.UNFINISHED: say("Unranked: it was not played to a result."),
    Unranked.OLD_RULE: say("Unranked: such a game did not count at the time."),
}
NOBODY_WON = say("Nobody won.")


def _exit(table: Table, outcome: Outcome, why: Exit) -> Message:
    """Who did not play to the end, for this reason."""
    names = [table.players[place.player].name for place in outcome.places if place.exit is why]
    if not names:
        return NOTHING
    n, players = len(names), listed(names)
    if why is Exit.LEFT:
        return say_n(
            "{players} left, and forfeited.", "{players} left, and forfeited.", n, players=players
        )
    if why is Exit.REMOVED:
        return say_n(
            "{players} had to leave, and lost.",
            "{players} had to leave, and lost.",
            n,
            players=players,
        )
    if table.format.misses_allowed == 1:
        return say_n(
            "{players} missed a whole hand, and forfeited.",
            "{players} missed a whole hand, and forfeited.",
            n,
            players=players,
        )
    return say_n(
        "{players} ran out of time {misses} times, and forfeited.",
        "{players} ran out of time {misses} times, and forfeited.",
        n,
        players=players,
        misses=table.format.misses_allowed,
    )


def how(table: Table) -> Message:
    """Why it ended, and whether it counted."""
    outcome, told = table.outcome, []
    assert outcome
    if outcome.ending is Ending.MERGED:
        told.append(say("The tournament went on at its other tables."))
    elif outcome.ending is Ending.ABANDONED and not table.private:
        # A private game is abandoned only when its one player leaves, which needs no telling.
        told.append(say("The table closed because nobody was playing."))
    elif outcome.ending is Ending.AGREED:
        told.append(say("The players agreed to call it off."))
    elif outcome.ending is Ending.ENDED and table.ended_by:
        told.append(say("{player} ended the table.", player=table.ended_by.name))
    elif outcome.ending is Ending.ENDED:
        told.append(say("It was ended."))
    if table.deal and not table.deal.game.over and not table.format.ends_in_mid_hand:
        told.append(say("The unfinished hand's bets were returned."))
    told += [_exit(table, outcome, why) for why in Exit]
    obvious = Unranked.COMPUTER, Unranked.EVENT
    if table.format.contest and outcome.unranked and outcome.unranked not in obvious:
        told.append(UNRANKED[outcome.unranked])
    return sentences(*told)


def rank(table: Table, place: Place) -> Message:
    """Such as "2nd". Where nobody won the contest, or any chips, nobody is first."""
    assert table.outcome
    ahead = not table.format.contest and any((p.chips or 0) > 0 for p in table.outcome.places)
    decided = table.outcome.winners or table.ending is Ending.MERGED
    return ordinal(place.rank) if decided or ahead else NOTHING


def chips(table: Table, place: Place) -> Message:
    """Those held at the end of a tournament, or won in a cash game."""
    if place.chips is None:
        return NOTHING
    if table.format.contest:
        return say_n("{n} chip", "{n} chips", place.chips)
    return number(place.chips, signed=True)


def for_player(table: Table, who: int | None) -> Message:
    """How a table went for one person."""
    player = table.player(who)
    if not table.outcome:
        forfeited = player and player.entry.gave_up
        return say("still open, but you forfeited") if forfeited else say("still open")
    place = table.outcome.place_of(table.index_of(who))
    if place and not table.format.contest:
        return say("{amount} chips", amount=chips(table, place))
    if place and place.exit:
        return say("you forfeited, and lost")
    if table.ending is Ending.PLAYED:
        return say("finished")
    if not place and table.outcome.unranked is Unranked.EVENT:
        return say("you moved to another table")
    if not place or place.verdict is Verdict.NONE:
        return say("unfinished")
    if place.verdict is Verdict.WON:
        return say("you won, as a stand-in") if place.stood_in else say("you won")
    if place.stood_in:
        return say("you lost, as a stand-in")
    places = table.outcome.places
    if table.outcome.unranked is Unranked.EVENT:
        return say("you lost, in {place} place", place=ordinal(place.rank))
    if place.rank > 1 and len({each.rank for each in places}) > 2:
        return say("you lost, {place} of {players}", place=ordinal(place.rank), players=len(places))
    return say("you lost")


def in_words(table: Table) -> list[Message]:
    """The end and every place, as lines of a history."""
    if not table.outcome or not table.deal:
        return []
    places = [
        sentences(rank(table, place), just(table.players[place.player].name), chips(table, place))
        for place in table.outcome.places
    ]
    if table.ending is Ending.PLAYED:
        return [say("Game over.")]
    ranked = table.outcome.winners or not table.format.ends_in_mid_hand
    return [sentences(say("Game over."), how(table)), *(places if ranked else [NOBODY_WON])]
