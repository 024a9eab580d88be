"""A finished hand of poker: its log, its replay and its file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.games.poker import words
from bot.games.record import Record
from bot.games.statistics import Sums, fact
from bot.ui.reply import File
from bot.ui.words import in_signs, lines, phrases, small, with_semicolons
from cards.games.facts import LUCK
from cards.games.game import Event
from cards.games.poker.acts import Act
from cards.games.poker.holdem import Holdem
from cards.games.poker.rules import Poker
from cards.games.poker.streets import streets
from cards.phh import writer
from cards.tables.values import Deal
from cards.words import Message, joined, just, listed, number, ordinal, say, say_n

_MOVES_A_LINE = 8  # a longer round goes on in the next, so that a page of the log fits a phone


class PokerRecord(Record[Poker]):
    gain = say("Chips")

    def summary(self) -> Message:
        shown = words.told(self.game, words.shown_by_choice(self.game), self.names)
        return phrases(words.won(self.game, self.names), *shown)

    def title(self) -> Message:
        game, seat = self.game, self.scene.seat
        if seat is None:
            return self.summary()
        net = game.stacks[seat] - game.starting_stacks[seat]
        if not game.still_in(seat):
            folded = say("you folded ({net})", net=net) if net else say("you folded")
            return phrases(folded, self.summary())
        if net <= 0:
            lost = say("you lost {chips}", chips=-net) if net else say("you broke even")
            return words.with_hand(game, seat, lost)
        chips = words.takings(game)[seat]
        won = say("you won {chips} when everyone folded", chips=chips)
        if game.shown:
            won = words.with_hand(game, seat, say("you won {chips}", chips=chips))
        # The pot held their own bets too, so the gain is given beside it.
        return say("{text} ({detail})", text=won, detail=number(net, signed=True))

    def size(self) -> float:
        return sum(pot.chips for pot in self.game.pots)

    def log(self) -> list[Message]:
        """A line for the stacks, for the viewer's cards, for each round and for each pot."""
        game, names = self.game, self.full_names
        stacks = (joined(" ", pair) for pair in zip(names, game.starting_stacks, strict=True))
        text = [
            say(
                "Stacks: {stacks}. {player} has the button.",
                stacks=with_semicolons(stacks),
                player=names[-1],
            )
        ]
        drew = {event.seat for event in game.log if event.kind == Act.EXCHANGE and event.amount}
        for seat, hand in enumerate(game.hands):
            if hand and seat not in game.face_up:
                name, cards = names[seat], in_signs(hand)
                after = say("{player} holds {cards} after the draw.", player=name, cards=cards)
                held = say("{player} holds {cards}.", player=name, cards=cards)
                text.append(after if seat in drew else held)
        text += [phrases(*words.told(game, events, names)) for events in self._rounds()]
        return text + list(map(self._payout, range(len(game.pots))))

    def _rounds(self) -> list[list[Event]]:
        rounds: list[list[Event]] = [[]]
        for event in self.game.log:
            before = rounds[-1][-1].kind if rounds[-1] else event.kind
            draw_begins_or_ends = (before == Act.EXCHANGE) != (event.kind == Act.EXCHANGE)
            if event.kind == Act.BOARD or draw_begins_or_ends or len(rounds[-1]) == _MOVES_A_LINE:
                rounds.append([])
            rounds[-1].append(event)
        return rounds

    def _payout(self, number: int) -> Message:
        game, names = self.game, self.full_names
        pot, which = game.pots[number], _pot_name(number, len(game.pots))
        first = pot.winners[0]
        text = say(
            "{player} wins {pot} of {chips}", player=names[first], pot=which, chips=pot.chips
        )
        if len(pot.winners) > 1:
            shares = listed(
                say("{text} ({detail})", text=names[s], detail=n) for s, n in pot.shares.items()
            )
            text = say(
                "{players} split {pot} of {chips}", players=shares, pot=which, chips=pot.chips
            )
        if len(pot.contenders) > 1:
            best = in_signs(words.shown_hands(game)[first].cards)
            text = joined(", ", [words.with_hand(game, first, text), best])
        return say("{result}: {reason}.", result=text, reason=words.why(game, number, names))

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield n.chips_won()


def _pot_name(number: int, pots: int) -> Message:
    # Translators: the object of "wins" or "split".
    if not number:
        return say("the main pot") if pots > 1 else say("the pot")
    return say("the {nth} side pot", nth=ordinal(number)) if pots > 2 else say("the side pot")


class HoldemRecord(PokerRecord):
    def stages(self) -> dict[Message, Deal]:
        assert isinstance(self.game, Holdem)
        deal = self.scene.deal
        return {words.STREETS[len(g.board)]: replace(deal, game=g) for g in streets(self.game)}

    def at_stage(self) -> Message:
        game, names = self.game, self.names
        start = max((at for at, e in enumerate(game.log) if e.kind == Act.BOARD), default=0)
        events = [event for event in game.log[start:] if event.kind != Act.SHOW]
        odds = phrases(
            *(joined("\xa0", [names[s], share]) for s, share in words.odds(game).items())
        )
        moves = words.told(game, events, names)
        if moves[_MOVES_A_LINE:]:  # so that it fits a phone. The log has them all.
            moves[:-_MOVES_A_LINE] = [just("…")]
        return lines(
            say("Pot {chips}", chips=game.betting.pot),
            small(odds and say("Odds of the hands shown: {odds}", odds=odds)),
            small(phrases(*moves)),
        )

    def file(self, deals: Sequence[Deal]) -> File:
        """In the PHH format, which is the same in every language."""
        sections = []
        for deal in deals:
            assert isinstance(deal.game, Holdem)
            names = list(map(str, self.looking_back(deal).full_names))
            sections.append(writer.section(deal.game, names, deal.number))
        return File("holdem.phhs", just("\n".join(sections)))

    @staticmethod
    def statistics(n: Sums) -> Iterator[Message]:
        yield n.chips_won()
        if n["all-ins"]:
            won, fair = n["all-in chips"], round(n.exact["all-in chips"] - n.exact[LUCK])
            luck = number(won - fair, signed=True)
            yield fact(
                say_n("{n} all-in", "{n} all-ins", n["all-ins"]),
                say_n("won {n} chip", "won {n} chips", won),
                say("The odds promised {chips}: luck {luck}", chips=fair, luck=luck),
            )
