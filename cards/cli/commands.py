"""A function for each command. Its docstring is its help, and it returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from random import Random

from cards.card import Card, in_codes
from cards.cli.files import reading, warn
from cards.cribbage.advice import read_dealt
from cards.cribbage.report import Level, Scored, score_text
from cards.cribbage.scoring import Rules
from cards.cribbage.written import take_whose_crib
from cards.deck import NEW_DECK, Deck, deal_in_turn
from cards.english import printable
from cards.errors import CardsError
from cards.poker import odds_words
from cards.poker.odds import odds as work_out_odds
from cards.poker.questions import caveats, hands_to_compare, odds_question
from cards.poker.words import evaluate_each, hand_block, verdict


def positive(text: str) -> int | None:
    """The whole number above 0 that `text` is, or None."""
    try:
        number = int(text)
    except ValueError:
        return None
    return number if number > 0 else None


def _ranks(cards: Iterable[Card]) -> str:
    return " ".join(card.code[0] for card in cards)


def deal(arguments: Namespace) -> int:
    """Deal five-card hands and name each."""
    count = arguments.hands
    while not count:
        if not (count := positive(input("How many hands should I deal? "))):
            print(" Positive number required. Try again!")
    rng = None if arguments.seed is None else Random(arguments.seed)
    for number, dealt in enumerate(deal_in_turn(Deck().shuffled(rng), count, rng), 1):
        if dealt.new_deck:
            sys.stdout.write(f"\n{NEW_DECK}\n")
        sys.stdout.write(f"\nHand drawn ({number}): \n{hand_block(dealt.hands[0])}\n")
    return 0


def evaluate(arguments: Namespace) -> int:
    """Name a poker hand of five to seven cards, or compare hands separated by "vs"."""
    text = " ".join(arguments.cards)
    hands = hands_to_compare(text)
    results = evaluate_each(hands)
    for note in caveats(text):
        warn(note)
    if len(hands) == 1:
        print(hand_block(hands[0]))
        return 0
    names = [f"Hand {number}" for number in range(1, len(hands) + 1)]
    for name, hand in zip(names, hands, strict=True):
        print(f"{name}:\n{hand_block(hand)}\n")
    print(verdict(names, results))
    return 0


def cribbage(arguments: Namespace) -> int:
    """Score a file of cribbage hands, one to a line."""
    failed, write = False, sys.stdout.write
    with reading(arguments.file) as text:
        for entry in score_text(text, Rules(arguments.rules)):
            if isinstance(entry, Scored):
                write(entry.report())
            else:
                failed |= entry.level is Level.ERROR
                warn(entry)
    return int(failed)


def odds(arguments: Namespace) -> int:
    """Work out Hold'em odds for hands or ranges separated by "vs", or for one against others."""
    hands, board, opponents = odds_question(
        " ".join(arguments.hands), " ".join(arguments.board), arguments.opponents
    )
    result = work_out_odds(hands, board, opponents)
    if board:
        print(f"Board: {in_codes(board)}")
    for player in result.players:
        equity, indent = player.equity, " " * 5
        if not player.written.cards:
            print(f"{player.written.name} ({odds_words.size(player)})")
        label = in_codes(player.written.cards) or indent
        bar, share = odds_words.bar(equity.share, 20), odds_words.percent(equity.share)
        print(f"{label}  {bar}  share {share}, {odds_words.rates(equity)}")
        if not result.weighted:
            print(f"{indent}  {odds_words.counts(equity)}")
        if made := odds_words.made(player, board):
            print(f"{indent}  {made}")
        if player.outs:
            print(f"{indent}  goes ahead with {in_codes(player.outs)}")
    print(odds_words.method(result))
    return 0


def discard(arguments: Namespace) -> int:
    """Rank the ways to lay away two of six cribbage cards, or one of five."""
    text, whose = take_whose_crib(" ".join(arguments.cards), arguments.crib)
    dealt, mine = read_dealt(text), whose != "theirs"
    show = in_codes if dealt.suited else _ranks
    print(f"Discard  Keep          Total    Hand  Range  {'My crib' if mine else 'Their crib'}")
    for c in dealt.choices(mine):
        print(
            f"{show(c.discard):9}{show(c.keep):13}{c.total:6.2f}  {c.hand:6.2f}  "
            f"{c.lowest:2}-{c.highest:<2}  {c.crib if mine else -c.crib:+.2f}"
        )
    print("Figures are mean points, and Range is the hand's lowest and highest.", dealt.caveat())
    return 0


def _replay_file(name: str, prefix: str) -> bool:
    """Whether every hand of the file could be played."""
    # Imported here, so that the other commands start faster.
    from cards.phh.history import MOST_CHARACTERS, load, other_finish
    from cards.phh.replay import replay as play

    played = True
    with reading(name) as text:
        histories = load(text.read(MOST_CHARACTERS + 1))
    for number, history in enumerate(histories, 1):
        hand = f"{prefix}Hand {number}"
        try:
            stacks, finished = play(history)
        except CardsError as error:
            played = False
            warn(f"{hand}: {error}")
            continue
        print(f"{hand}: {' '.join(stacks)}")
        if not finished:
            warn(f"{hand} stops before its end, so its pot is in nobody's stack.")
        if recorded := other_finish(history, stacks):
            warn(f"{hand} differs from its finishing_stacks, {recorded}. Rake would do that.")
    return played


def replay(arguments: Namespace) -> int:
    """Play no-limit Hold'em hand histories (PHH) and print the final stacks."""
    failed = False
    for name in arguments.files:
        prefix = f"{printable(name, 200)}: " if len(arguments.files) > 1 else ""
        try:
            failed |= not _replay_file(name, prefix)
        except CardsError as error:
            failed = True
            warn(f"{prefix}{error}")
    return int(failed)
