"""What somebody outside a game is told, and how they ask to be dealt in."""

from bot.deck.views.mat import MY_CARDS
from bot.ui.reply import Button, Reply, button_id, rows
from bot.ui.words import bold, lines, small, timestamp
from cards.person import Person
from cards.words import say

ASK = Button(say("Ask to be dealt in"), "deal-in-ask", "primary")
ASKED = Reply(say("You have asked. Anybody in the game can now deal you in."), private=True)
NOT_NEEDED = Reply(say("You need not ask: you can take cards with /draw or /deal."), private=True)


def shut_out(shuffle_from: float | None) -> Reply:
    """For an outsider. `shuffle_from` is when they may end the game, or None if they may now."""
    ending = say("If they have finished, **Shuffle** ends their game.")
    if shuffle_from:
        when = timestamp(shuffle_from)
        ending = say("If nobody moves, you can end it with /shuffle {when}.", when=when)
    text = lines(
        say("A game is using this channel's deck, and only those in it can move its cards."),
        small(say("/deal and /draw still give you face-up cards. A thread has its own deck.")),
        small(ending),
    )
    shuffle = None if shuffle_from else Button(say("Shuffle"), "shuffle")
    return Reply(text, rows=rows([ASK], [shuffle]), private=True)


def request(asker: Person) -> Reply:
    button = Button(say("Deal them in"), button_id("deal-in", asker.id), "primary")
    return Reply(say("{player} asks to be dealt in.", player=bold(asker.name)), rows=rows([button]))


def admitted(newcomer: Person) -> Reply:
    name = bold(newcomer.name)
    text = say("{player} is now in the game.", player=name)
    return Reply(text, rows=rows([MY_CARDS]))
