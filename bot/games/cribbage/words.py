"""What happened in a hand of cribbage, as players say it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.games.record import Record
from bot.games.scored import side_names
from bot.games.statistics import Sums
from bot.ui.words import in_signs, labelled, phrases, rank_sign
from cards.cribbage import Combo, Kind, pegging
from cards.cribbage.scoring import Rules, score_as
from cards.cribbage.words import NUMBERS
from cards.cribbage.words import name as combo_name
from cards.games.cribbage.rules import TARGET, Act, Crib
from cards.games.game import Event
from cards.words import Argument, Message, joined, just, listed, say, say_n

KEPT = 4  # cards in a hand, once the rest are laid away
SHOWS = (Act.SHOW, Act.CRIB)


def combos(show: Event) -> tuple[Combo, ...]:
    return score_as(show.cards, Rules.CRIB if show.kind == Act.CRIB else Rules.STANDARD).combos


def called(combo: Combo, times: int = 1) -> Message:
    """Such as "a pair" or "two runs of three"."""
    size = len(combo.cards)
    if combo.kind is Kind.PAIR and size > 2:
        return say("three of a kind") if size == 3 else say("four of a kind")
    if times == 1:
        return combo_name(combo)
    count = NUMBERS[times]
    if combo.kind is Kind.RUN:
        return say("{count} runs of {size}", count=count, size=NUMBERS[size])
    if combo.kind is Kind.PAIR:
        return say("{count} pairs", count=count)
    return say("{count} fifteens", count=count)


def _alike(scored: Iterable[Combo]) -> Iterable[list[Combo]]:
    alike: dict[Message, list[Combo]] = {}
    for combo in scored:
        alike.setdefault(called(combo), []).append(combo)
    return alike.values()


def in_brief(scored: Iterable[Combo]) -> Message:
    """Such as "two fifteens, a pair"."""
    return joined(", ", [called(each[0], len(each)) for each in _alike(scored)]) or say("no score")


def itemised(scored: Iterable[Combo], with_sums: bool = False) -> Message:
    """Such as "two fifteens for 4, a pair for 2". A newcomer misreads the usual running total.

    `with_sums` adds the ranks that make each fifteen, as in "two fifteens for 4 (A+5+9, 5+J)".
    """
    parts = []
    for each in _alike(scored):
        what, points = called(each[0], len(each)), sum(combo.points for combo in each)
        part = say("{combination} for {total}", combination=what, total=points)
        if with_sums and each[0].kind is Kind.FIFTEEN:
            sums = ", ".join("+".join(map(rank_sign, combo.cards)) for combo in each)
            part = say("{text} ({detail})", text=part, detail=sums)
        parts.append(part)
    return joined(", ", parts) or say("no score")


def owner(show: Event, names: Sequence[Argument]) -> Message:
    name = names[show.seat]
    return say("{player}'s crib", player=name) if show.kind == Act.CRIB else just(name)


def told(events: Iterable[Event], names: Sequence[Argument]) -> list[Message]:
    """A sentence for each event, but one for the cut, and one for all who say go together."""
    said = []
    for kind, run in groupby(events, lambda event: event.kind):
        if kind == Act.GO:
            who = [names[event.seat] for event in run]
            said.append(
                say_n(
                    "{players} cannot play", "{players} cannot play", len(who), players=listed(who)
                )
            )
        elif kind == Act.CUT:
            cuts = listed(joined(" ", [names[event.seat], in_signs(event.cards)]) for event in run)
            said.append(say("The lowest card deals: {cuts}", cuts=cuts))
        else:
            said += [_told(event, names) for event in run]
    return said


def _told(event: Event, names: Sequence[Argument]) -> Message:
    name, cards = names[event.seat], event.cards
    match event.kind:
        case Act.STARTER if event.amount:
            return say(
                "The starter is {card}: a Jack gives {player} two for his heels",
                card=in_signs(cards),
                player=name,
            )
        case Act.STARTER:
            return say("The starter is {card}", card=in_signs(cards))
        case Act.PLAY:
            card, count = in_signs(cards[-1:]), pegging.count(cards)
            played = say("{player} plays {card} ({count})", player=name, card=card, count=count)
            return labelled(played, itemised(pegging.pegs(cards))) if event.amount else played
        case Act.PEG_GO:
            return say("{player} pegs one for the go, as last to play", player=name)
        case Act.LAST_CARD:
            return say("{player} pegs one for last card", player=name)
    return say(
        "{hand} scores {points} with {cards}: {count}",
        hand=owner(event, names),
        points=event.amount,
        cards=in_signs(cards[:KEPT]),
        count=itemised(combos(event), with_sums=True),
    )


def skunk(points: int, target: int) -> Message | None:
    """A skunk is a loss by over 30. Only the full board has room for a double one."""
    if target == TARGET and target - points > 60:
        return say("double skunked")
    return say("skunked") if target - points > 30 else None


def scores(game: Crib, names: Sequence[Argument]) -> Message:
    parts = []
    for side, points in zip(side_names(game, names), game.front, strict=True):
        score, shame = joined("\xa0", [side, points]), game.decided and skunk(points, game.target)
        parts.append(say("{text} ({detail})", text=score, detail=shame) if shame else score)
    return say("Score: {scores}", scores=joined(", ", parts))


def scored_by(game: Crib, side: int, events: Iterable[Event]) -> int:
    return sum(event.amount for event in events if game.side(event.seat) == side)


class CribbageRecord(Record[Crib]):
    def summary(self) -> Message:
        game = self.game
        if game.decided:
            return scores(game, self.names)
        return listed(
            say("{side} scored {points}", side=name, points=scored_by(game, side, game.log))
            for side, name in enumerate(side_names(game, self.names))
        )

    def title(self) -> Message:
        game, seat = self.game, self.scene.seat
        if seat is None:
            return self.summary()
        points = scored_by(game, game.side(seat), game.log)
        total = say("you scored {points}", points=points)
        if len(game.front) < len(self.names):
            total = say("your side scored {points}", points=points)
        shows = (
            say("{points} in the crib", points=show.amount)
            if show.kind == Act.CRIB
            else say("{points} in hand", points=show.amount)
            for show in game.shows
            if show.seat == seat
        )
        return joined(", ", [total, *shows])

    def log(self) -> list[Message]:
        """Each count up to 31 is one line."""
        game, names = self.game, self.full_names
        text = told((event for event in game.log if event.kind == Act.CUT), names)
        text.append(say("{player} deals", player=names[game.dealer]))
        text += [
            say("{player} lays away {cards}", player=names[seat], cards=in_signs(cards))
            for seat, cards in enumerate(game.laid)
            if cards
        ]
        runs: list[list[Event]] = []
        for event in game.log:
            if event.kind in (Act.STARTER, *SHOWS) or (
                event.kind == Act.PLAY and not event.cards[1:]
            ):
                runs.append([event])
            elif event.kind != Act.CUT:
                runs[-1].append(event)
        return [*text, *(phrases(*told(run, names)) for run in runs), scores(game, names)]

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        means = phrases(
            n["hand counts"] and say("hand {mean}", mean=n.mean("hand", "hand counts")),
            n["crib counts"] and say("crib {mean}", mean=n.mean("crib", "crib counts")),
            n["pegging counts"] and say("pegging {mean}", mean=n.mean("pegging", "pegging counts")),
        )
        yield n.lead(means and say("Mean points: {means}", means=means))
