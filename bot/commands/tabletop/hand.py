"""/hand, and the buttons of a player's private view."""

from collections.abc import Callable

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.commands.tabletop import people
from bot.views.tabletop.hand import MENU_LENGTH, Page, Panel
from cards import CardsError
from cards.tabletop import moves, rounds
from cards.tabletop.mat import Mat, RepeatedError, Verb
from cards.tabletop.record import Player
from cards.tabletop.rounds import Round

_RETURNS = (Verb.RETURN_TOP, Verb.RETURN_MIDDLE, Verb.RETURN_BOTTOM)


@app_commands.command(description="Open your hand in private, to play, pass and draw cards")
async def hand(interaction: Interaction) -> None:
    async with responding(interaction) as to:
        await open_hand(to)


async def open_hand(to: Request) -> None:
    """With no cards picked."""
    who = to.person.id
    await _arrange(to, lambda mat: moves.pick(mat, who, drop=mat.picked_by(who)), Page.CARDS)


async def _arrange(to: Request, pick: Callable[[Mat], Mat], page: Page) -> None:
    change = await to.app.tabletop.decks.move(to.channel, pick)
    to.app.tabletop.show_hand(to, to.channel, change.before.message, Panel(page))


async def _act(to: Request, verb: Verb, seen: str, move: Callable[[Mat], Mat]) -> None:
    """A refusal is said in the view itself, since a new message would push the view away."""
    tabletop, channel, who = to.app.tabletop, to.channel, to.person.id

    def checked(mat: Mat) -> Mat:
        mat.check_tap(who, verb, int(seen))
        return move(mat)

    try:
        change = await tabletop.decks.move(channel, checked)
    except RepeatedError:
        panel = Panel()
    except moves.NothingPickedError as error:
        panel = Panel(Page.PICK, str(error))
    except CardsError as error:
        panel = Panel(note=str(error))
    else:
        tabletop.show_hand(to, channel, change.before.message, Panel())
        tabletop.changed(to, channel, change, announce=True)
        return
    tabletop.show_hand(to, channel, (await tabletop.decks.look(channel)).message, panel)


async def _recipient(to: Request, who: int) -> Player:
    if people.resolved(to, who).get("bot"):
        raise CardsError("A bot cannot hold cards. Pass them to a person.")
    if seat := (await to.app.tabletop.decks.look(to.channel)).mat.layout.seat_of(who):
        return seat.player
    return (await people.named(to, [who]))[0]


async def _shows_down(to: Request) -> bool:
    """Show on a whole hand that a round is waiting for does what the round's own Show does."""
    tabletop, channel, me = to.app.tabletop, to.channel, people.player(to)
    if (key := tabletop.round_of(channel, me.id)) is None:
        return False

    def shown(mat: Mat, held: Round) -> tuple[Mat, Round]:
        if not held.scored or 0 < len(mat.picked_by(me.id)) < len(mat.seat_for(me).hand):
            raise CardsError("Only some cards are to be shown.")
        return rounds.show(mat, held, me)

    try:
        change = await tabletop.decks.in_round(channel, key, shown)
    except CardsError:
        return False
    tabletop.show_hand(to, channel, change.before.message, Panel())
    tabletop.round_changed(to, channel, key, change.before.message)
    tabletop.changed(to, channel, change)
    return True


async def move(to: Request, name: str, seen: str, target: str = "") -> None:
    """A move with the picked cards, if it needs any. `target` is whom to pass them to."""
    verb, me = Verb(name), people.player(to)
    if verb is Verb.SHOW and await _shows_down(to):
        return
    recipient = await _recipient(to, int(target)) if target else None

    def made(mat: Mat) -> Mat:
        picked = mat.picked_by(me.id)
        if recipient:
            return moves.pass_to(mat, me, picked, recipient)
        if verb in _RETURNS:
            return moves.put_back(mat, me, picked, verb, to.app.rng)
        if verb in moves.WITH_CARDS:
            return moves.WITH_CARDS[verb](mat, me, picked)
        return moves.WITHOUT_CARDS[verb](mat, me)

    await _act(to, verb, seen, made)


async def play_one(to: Request, seen: str, _menu: str, card: str) -> None:
    """A card chosen from a large hand's menu."""
    await _act(to, Verb.PLAY, seen, lambda mat: moves.play(mat, people.player(to), (int(card),)))


async def take(to: Request, seen: str, _menu: str, *cards: str) -> None:
    """Cards chosen from the table."""
    me, wanted = people.player(to), tuple(map(int, cards))
    await _act(to, Verb.TAKE_TABLE, seen, lambda mat: moves.take_from_table(mat, me, wanted))


async def pick(to: Request, card: str) -> None:
    """Add a card to those picked."""
    await _arrange(to, lambda mat: moves.pick(mat, to.person.id, add=[int(card)]), Page.CARDS)


async def drop(to: Request, card: str) -> None:
    """Put a picked card back among the rest."""
    await _arrange(to, lambda mat: moves.pick(mat, to.person.id, drop=[int(card)]), Page.CARDS)


async def pick_in_menu(to: Request, menu: str, *cards: str) -> None:
    """Replace the picks among one menu's cards."""
    me, start = people.player(to), int(menu) * MENU_LENGTH

    def picked(mat: Mat) -> Mat:
        listed = mat.pack.sorted(mat.seat_for(me).hand)[start : start + MENU_LENGTH]
        return moves.pick(mat, me.id, add=map(int, cards), drop=[card.number for card in listed])

    await _arrange(to, picked, Page.PICK)


async def turn_to(to: Request, page: str) -> None:
    """Show the choices that a move needs."""
    await _arrange(to, lambda mat: mat, Page(page))


COMMANDS: Commands = [hand]
BUTTONS: Buttons = {
    "held": open_hand,
    "held-move": move,
    "held-one": play_one,
    "held-table": take,
    "held-pick": pick,
    "held-drop": drop,
    "held-menu": pick_in_menu,
    "held-page": turn_to,
}
