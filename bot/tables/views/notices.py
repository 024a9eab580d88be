"""Messages that call people to a table, and those that say why a table is stuck or gone.

A call is a plain message, since only that has words in its notification.
"""

from collections.abc import Sequence

from bot.tables.views import outcome, terms
from bot.ui.reply import Button, Reply, Screen, button_id, rows
from bot.ui.words import bold, lines, mentions, small, timestamp
from cards.person import Person
from cards.tables.table import Table
from cards.words import Message, listed, say, say_n, sentences

NOT_YOURS = say("That is somebody else's private game.")
PINGS_OFF = say("This server has turned pings off.")
_ADVICE_BY_ERROR_CODE = {
    50001: say(  # Missing Access
        "In a private thread, mention me to let me in. Elsewhere I need View Channel, "
        "and in a voice channel Connect."
    ),
    50083: say("This thread is closed. Ask a moderator to open it."),
    160005: say("This thread is locked. Ask a moderator to unlock it."),
}


def _call(people: Sequence[int], words: Message, *buttons: Button) -> Reply:
    return Reply(sentences(mentions(people), words), rows=rows(buttons), pings=tuple(people))


def _my_cards(table_id: int) -> Button:
    return Button(say("My cards"), button_id("cards", table_id), "primary")


def _join(table_id: int, table: Table) -> Button:
    return Button(say("Join"), button_id("join", table_id, table.revision), "primary")


def invitation(table_id: int, table: Table, host: Person, people: Sequence[int]) -> Reply:
    words = say("**{host}** invites you to play {game}.", host=host.name, game=table.rules.title)
    decline = Button(say("Decline"), button_id("decline", table_id))
    return _call(people, lines(words, small(terms.to_join(table))), _join(table_id, table), decline)


def too_many_pings(in_all: int, to_one: int) -> Message:
    return say(
        "In 24 hours I ping one person {few} times for you, and send {many} in all.",
        few=to_one,
        many=in_all,
    )


def not_pinged(people: Sequence[Person], why: Message) -> Reply:
    kept = say_n(
        "I kept a seat for {players}, but sent no ping.",
        "I kept seats for {players}, but sent no ping.",
        len(people),
        players=listed(bold(person.name) for person in people),
    )
    return Reply(sentences(kept, why), private=True)


def declined(table: Table, person: Person, people: Sequence[int]) -> Reply:
    return _call(
        people,
        say(
            "**{player}** has declined to play {game}.", player=person.name, game=table.rules.title
        ),
    )


def turn(table_id: int, table: Table, people: Sequence[int], deadline: float | None) -> Reply:
    words = say("It is your turn at {game}.", game=table.rules.title)
    if deadline:
        words = sentences(words, say("Time is up {when}.", when=timestamp(deadline)))
    return _call(people, words, _my_cards(table_id))


def seated(table_id: int, table: Table, people: Sequence[int]) -> Reply:
    words = say("You have a seat at {game}, from the next hand.", game=table.rules.title)
    if all(table.seat_of(who) is not None for who in people):
        words = say("You have a seat at {game}.", game=table.rules.title)
    return _call(people, words, _my_cards(table_id))


def terms_changed(table_id: int, table: Table, people: Sequence[int]) -> Reply:
    words = say(
        "The terms of {game} have changed. Press **Join** to play under them.",
        game=table.rules.title,
    )
    return _call(people, lines(words, small(terms.to_join(table))), _join(table_id, table))


def ended(table: Table, people: Sequence[int]) -> Reply:
    assert table.outcome
    over = say("Your game of {game} is over.", game=table.rules.title)
    winners = [table.players[place.player].name for place in table.outcome.winners]
    won = say_n("{players} won.", "{players} won.", len(winners), players=listed(winners))
    return _call(people, sentences(over, won if winners else None, outcome.how(table)))


def asleep(table_id: int) -> Screen:
    """In place of a private view that can no longer be kept current."""
    text = say("This view has stopped updating. Press **My cards** to see the table as it is now.")
    return Screen(text, rows=rows([_my_cards(table_id)]), private=True)


def gone(private: bool) -> Screen:
    """In place of a running table whose record has been erased, or cannot be read."""
    text = say("**This table is closed.** Its record is gone. Open a new one with `/play`.")
    return Screen(text, private=private)


def now_private() -> Screen:
    """In place of the view of somebody who was watching a table when it left the channel."""
    return Screen(say("This table has left the channel, and is now a private game."), private=True)


def why_frozen(code: int) -> Message:
    """Why the table's message cannot be edited, from Discord's error code."""
    usual = say("Ask a moderator to give me View Channel and Send Messages here.")
    advice = _ADVICE_BY_ERROR_CODE.get(code, usual)
    return sentences(say("Discord will not let me update the table's message."), advice)
