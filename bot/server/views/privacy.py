"""What /privacy says, and the questions that it asks before erasing anything."""

from bot.ui.question import SURE, Question, Tapped
from bot.ui.reply import Button, Reply, button_id, rows
from bot.ui.words import bold, code, lines, link, phrases, small
from cards.person import NOBODY
from cards.words import Message, duration, say

HANDLER = "privacy"
ME, SERVER, BACK = "me", "server", "back"
_MESSAGES_STAY = small(say("Messages already posted stay on Discord."))


def _contact(contact: str) -> Message:
    if contact.startswith(("https://", "http://")) and " " not in contact:
        return link(say("Contact the host"), contact)
    return say("Contact: {address}", address=code(contact))


def summary(url: str | None, contact: str | None, keep_days: int | None, manager: bool) -> Reply:
    """What is stored, for how long, and whom to ask."""
    kept = say("It is kept until somebody erases it.")
    if keep_days:
        kept = say(
            "Closed tables, past events and idle decks go after {time}. "
            "The rest is kept until somebody erases it.",
            time=duration(keep_days * 24 * 3600),
        )
    links = phrases(url and link(say("Privacy policy"), url), contact and _contact(contact))
    text = lines(
        bold(say("What I store")),
        say(
            "Your Discord id and display name, with your cards, moves, chips and results, and any "
            "decks that you save. For a server: its id, its channels' ids and its settings."
        ),
        say("Your avatar is held in memory for up to a day, to draw your seat."),
        kept,
        say(
            "If you are forgotten, a short code stays until the day ends, "
            "so that `/daily` gives no second attempt."
        ),
        say("I do not read your messages, or keep the hands and files that you ask me to score."),
        links or small(say("My host has given no policy or contact.")),
    )
    me = Button(say("Forget me"), button_id(HANDLER, ME))
    server = Button(say("Erase server data"), button_id(HANDLER, SERVER)) if manager else None
    return Reply(text, rows=rows([me], [server]), private=True)


ASK_ME = Question(
    say(
        "**Forget you, in every server?** Your results, cards and saved decks go for good. "
        "You leave any table or event, and a bet that you have made stays in. You forfeit a "
        "tournament, which nobody else can then enter, or a match. That ends a match of two. In "
        "a larger one a computer takes your seat, if anybody is left to play on."
    ),
    say("Yes, forget me"),
    say("No"),
)
ASK_SERVER = Question(
    say(
        "**Erase this server's records?** Its tables and events end now. Their hands, the "
        "leaderboard, the decks and the settings go for good."
    ),
    say("Yes, erase"),
    say("No"),
)
ERASING = Reply(
    lines(
        say("**Erasing…** This is taking a little while. You need not wait."),
        small(say("If this message does not change, I still finish, even after a restart.")),
    ),
    private=True,
)
WAIT = say("I am erasing your records or this server's. Please try again in a moment.")


def ask(subject: str, tapped: Tapped) -> Reply:
    """The question before a person or a server is erased."""
    question = ASK_ME if subject == ME else ASK_SERVER
    return question.reply(tapped, button_id(HANDLER, subject, SURE), button_id(HANDLER, BACK))


def forgotten(records: int) -> Reply:
    """After a person has been forgotten."""
    text = say(
        "**You are forgotten.** In other people's games your seat is now called {name}.",
        name=NOBODY.name,
    )
    if not records:
        text = say("I have nothing stored about you.")
    return Reply(lines(text, _MESSAGES_STAY), private=True)


def erased(records: int) -> Reply:
    """After a server has been erased."""
    text = say("**This server's records are erased.**")
    if not records:
        text = say("I have nothing stored about this server.")
    return Reply(lines(text, _MESSAGES_STAY), private=True)
