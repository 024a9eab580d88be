"""/initiative: who acts first in a fight."""

import re

from discord import app_commands

from bot.commands.request import Buttons, Commands, Interaction, Request, responding
from bot.commands.tabletop import people, showing
from bot.views.tabletop import initiative as views
from bot.views.text import short_name
from cards import CardsError
from cards.english import quoted
from cards.tabletop import dealing
from cards.tabletop.initiative import Fight, Fighter, UnrankedError

MOST_FIGHTERS = 20
MOST_DRAWS = 4
_DRAWS = re.compile(r"(?:^|\s+)[x×]\s?([0-9]{1,4})(?:\s+|$)", re.IGNORECASE)


def _with_draws(fighter: Fighter, draws: str) -> Fighter:
    if not 1 <= int(draws) <= MOST_DRAWS:
        raise CardsError(f"x{draws} is too many or too few. Each may draw 1 to {MOST_DRAWS} cards.")
    return Fighter(fighter.id, fighter.name, int(draws))


def _fighters(text: str) -> list[Fighter]:
    """Commas and mentions part the names. A person's name is left empty."""
    people.check_no_role(text)
    fighters: list[Fighter] = []
    for at, part in enumerate(people.MENTION.split(text)):
        if at % 2:
            fighters.append(Fighter(int(part), "", 1))
            continue
        for entry in re.split(r"[,;\n]", part):
            for place, word in enumerate(_DRAWS.split(entry.strip())):
                if place % 2 and not fighters:
                    raise CardsError(f"Put {quoted('x' + word)} after a name.")
                if place % 2:
                    fighters[-1] = _with_draws(fighters[-1], word)
                elif word not in ("", "and", "&"):
                    fighters.append(Fighter(None, short_name(word), 1))
    if not 1 <= len(fighters) <= MOST_FIGHTERS or any((f.id or 0) >= 1 << 63 for f in fighters):
        raise CardsError(f"Give 1 to {MOST_FIGHTERS} mentions or names, with commas between names.")
    return fighters


@app_commands.command(description="Deal a card to each fighter, and list who acts first")
@app_commands.describe(names="Mentions and names, such as: @Ann @Bo x2, Goblins, Orc chief")
async def initiative(interaction: Interaction, names: str) -> None:
    async with responding(interaction, "/initiative @Ann @Bo x2, Goblins, Orc chief") as to:
        fighters = _fighters(names)
        pings = tuple(dict.fromkeys(fighter.id for fighter in fighters if fighter.id))
        known = {player.id: player.name for player in await people.named(to, pings)}
        named = (Fighter(f.id, known[f.id], f.draws) if f.id else f for f in fighters)
        await _deal(to, interaction.id, Fight(tuple(named), round=0, joker_out=False), pings)


async def _deal(to: Request, key: int, after: Fight | int, pings: tuple[int, ...] = ()) -> None:
    decks = to.app.tabletop.decks
    async with showing.offering_a_shuffle(to):
        try:
            change = await decks.fight(to.channel, key, people.player(to), after)
        except UnrankedError as error:
            await to.send(views.unranked(str(error)))
            return
        reply = views.public(change.result, key, change.mat.pack, pings)
        if not await showing.answer(to, change, reply):
            await decks.rewind_fight(to.channel, key, change.result)


async def next_round(to: Request, key: str, after: str) -> None:
    """Deal the round after the one that the button is on, once only."""
    await _deal(to, int(key), int(after))


async def add_jokers(to: Request) -> None:
    """Shuffle two jokers into the channel's deck."""
    me, tabletop = people.player(to), to.app.tabletop
    change = await tabletop.decks.move(
        to.channel, lambda mat: dealing.add_jokers(mat, me, to.app.rng)
    )
    tabletop.changed(to, to.channel, change)
    await to.send(views.jokers_added(me.name))


COMMANDS: Commands = [initiative]
BUTTONS: Buttons = {"fight": next_round, "jokers": add_jokers}
