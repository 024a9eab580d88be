"""Face-up deals and draws from the channel's deck, and shuffles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.deck.pictures.faces import lying
from bot.deck.views import mat, words
from bot.ui.limits import TEXT
from bot.ui.pictures.hands import Group, pictured, side_by_side
from bot.ui.question import Question
from bot.ui.reply import Button, File, Picture, Reply, rows
from bot.ui.words import (
    bold,
    bullet,
    card_count,
    first_that_fits,
    in_words,
    labelled,
    lines,
    phrases,
    small,
    with_semicolons,
)
from cards.card import Cards
from cards.deck import NEW_DECK
from cards.person import Person
from cards.pieces import Pieces
from cards.poker import Evaluation
from cards.poker.ranking import making
from cards.poker.words import hand_block, named
from cards.tabletop.dealing import DealtHand
from cards.tabletop.packs import STANDARD, Pack, poker_hand
from cards.tabletop.spare import Left
from cards.tabletop.visible import VisibleMat
from cards.words import NOTHING, Argument, Message, listed, say, say_n, sentences

MOST_SHOWN = 10
_MOST_CARDS_SHOWN = 104
_NAMES_ROOM = 1500  # characters of a message that the names of its cards may take


def _plain(pieces: Pieces) -> Cards:
    return tuple([card for piece in pieces if (card := piece.card)])


def _numbered(hand: int) -> Message:
    return say("Hand {hand}", hand=hand)


def scoring(pieces: Pieces) -> Pieces:
    """The cards that make a poker hand what it is."""
    result = poker_hand(pieces)
    return tuple(piece for piece in pieces if result and piece.card in making(result))


def spread(hands: Sequence[Pieces], scored: bool = False) -> Picture:
    """Hands of any cards, with the scoring ones marked if they are `scored`."""
    groups = [
        Group(_numbered(at) if hands[1:] else NOTHING, lying(hand, scoring(hand) if scored else ()))
        for at, hand in enumerate(hands, 1)
    ]
    return side_by_side(groups, with_semicolons(map(words.in_full, hands)))


def one_hand(name: str, hand: DealtHand, left: Left, again: bool) -> Reply:
    """A hand face up. `again` offers five cards to the next person."""
    if result := poker_hand(hand.cards):
        made, body = named(result), in_words(_plain(hand.cards))
        drawing = pictured([_plain(hand.cards)], [making(result)])
    else:
        made, drawing = card_count(len(hand.cards)), spread([hand.cards])
        body = words.in_full(hand.cards, _NAMES_ROOM)
    head = lines(
        hand.new_deck and NEW_DECK, say("**{player}** dealt {hand}", player=name, hand=made), body
    )
    text, files = words.with_texts(head, hand.cards, words.remaining(left))
    return Reply(
        text, drawing, rows([Button(say("Deal me one"), "deal") if again else None]), files
    )


def _blocks(hands: Sequence[DealtHand]) -> Iterator[str]:
    """The hands as the `cards deal` program prints them. Only poker hands are named."""
    for number, hand in enumerate(hands, 1):
        if hand.new_deck:
            yield f"\n{NEW_DECK}\n"
        scored = poker_hand(hand.cards)
        block = hand_block(_plain(hand.cards)) if scored else "\n".join(map(str, hand.cards))
        yield f"\nHand drawn ({number}): \n{block}\n"


def several_hands(name: str, hands: Sequence[DealtHand], left: Left) -> Reply:
    """A few hands are shown. More come as a file, with a tally."""
    heading = say_n(
        "**{player}** dealt {n} hand.", "**{player}** dealt {n} hands.", len(hands), player=name
    )
    cards, footing = [card for hand in hands for card in hand.cards], words.remaining(left)
    few = len(hands) <= MOST_SHOWN and len(cards) <= _MOST_CARDS_SHOWN
    if few and (all(piece.card for piece in cards) or words.names_length(cards) <= _NAMES_ROOM):
        in_full, in_brief = (
            lines(
                heading,
                *(_listed(at, hand, show(hand.cards, TEXT)) for at, hand in enumerate(hands, 1)),
            )
            for show in (words.in_full, words.in_brief)
        )
        text, files = words.with_texts(
            first_that_fits(in_full, in_brief, room=TEXT - 150), cards, footing
        )
        return Reply(text, spread([hand.cards for hand in hands], scored=True), files=files)
    results = [poker_hand(hand.cards) for hand in hands]
    best = max(filter(None, results), default=None)
    head = lines(heading, _new_decks(sum(hand.new_deck for hand in hands)), _tally(results))
    if best:
        place = results.index(best) + 1
        head = lines(
            head,
            say("The best is hand {n}, {hand}", n=place, hand=named(best)),
            in_words(best.cards),
        )
    text, files = words.with_texts(head, cards, footing)
    report = File("hands.txt", "".join(_blocks(hands)).encode())
    drawing = pictured([best.cards], [making(best)]) if best else None
    return Reply(text, drawing, files=(report, *files))


def _listed(at: int, hand: DealtHand, cards: Message) -> Message:
    result = poker_hand(hand.cards)
    return lines(
        hand.new_deck and NEW_DECK, phrases(_numbered(at), named(result) if result else None), cards
    )


def _new_decks(count: int) -> Message:
    if count < 2:
        return NEW_DECK if count else NOTHING
    return say_n("Dealing a new deck. ({n} time)", "Dealing a new deck. ({n} times)", count)


def _tally(results: Sequence[Evaluation | None]) -> Message:
    made = Counter(result.category for result in results if result)
    counts: list[tuple[Argument, int]] = [*sorted(made.items(), reverse=True)]
    if made and None in results:
        counts.append((say("Unscored"), results.count(None)))
    return lines(*(bullet(labelled(*each)) for each in counts))


def drawn(name: str, cards: Pieces, left: Left) -> Reply:
    """Cards drawn face up."""
    head = say("{player} drew {cards}", player=bold(name), cards=words.in_full(cards, _NAMES_ROOM))
    text, files = words.with_texts(head, cards, words.remaining(left))
    return Reply(text, spread([cards]), files=files)


def last_game(losers: Sequence[Person], on_table: int) -> Message:
    """Whose old hands or tricks a deal has discarded, and what it has left on the table."""
    gone = say(
        "The old cards of {players} were discarded.", players=listed(map(words.name_of, losers))
    )
    kept = say_n(
        "The table still has {n} card from before.",
        "The table still has {n} cards from before.",
        on_table,
    )
    how = say("**Clear table** is under **More** on the mat (/deck).")
    return lines(gone if losers else None, sentences(kept, how) if on_table else None)


def too_few(cause: Message) -> Reply:
    """Says that too few cards are left, and offers a shuffle."""
    text = sentences(cause, say("Take fewer, or shuffle every card back in."))
    return Reply(text, rows=rows([Button(say("Shuffle"), "shuffle", "primary")]), private=True)


def shuffled(name: str, pack: Pack, understood: Message) -> Reply:
    """The answer to a shuffle. For a deck from a file, it adds what was `understood` of that."""
    done = say("**{player}** shuffled a new deck: {deck}.", player=name, deck=words.title(pack))
    if pack == STANDARD:
        done = say("**{player}** shuffled a new deck.", player=name)
    saved = understood and say(
        "It is saved here as **{deck}**, for the `deck` of /shuffle.", deck=pack.name
    )
    return Reply(lines(done, saved, small(words.in_deck(pack.size)), understood))


def saved_for_later(deck: str, understood: Message) -> Message:
    return lines(understood, say("Your deck is saved as **{deck}**.", deck=deck))


def ask_to_shuffle(visible: VisibleMat, news: Message = NOTHING) -> Question:
    """The question before a shuffle takes other people's cards."""
    text = lines(news, say("**Shuffle?** That takes every card back."), mat.in_play(visible))
    return Question(text, say("Yes, shuffle"), say("Cancel"))


def ask_to_deal(losers: Sequence[Person]) -> Question:
    """The question before a deal takes cards out of a game."""
    players = listed(map(words.name_of, losers))
    holding = say_n(
        "{players} still has cards.", "{players} still have cards.", len(losers), players=players
    )
    text = sentences(holding, say("A new deal discards their hands and tricks. Deal anyway?"))
    return Question(text, say("Yes, deal"), say("Cancel"))


def out_of_date(command: str) -> Reply:
    """In place of a question whose yes came too late."""
    text = say(
        "The cards have moved since I asked, so nothing was changed. Use {command} again.",
        command=command,
    )
    return Reply(text, private=True)


def removed(name: str, deck: str) -> Reply:
    return Reply(say("**{player}** removed the saved deck **{deck}**.", player=name, deck=deck))
