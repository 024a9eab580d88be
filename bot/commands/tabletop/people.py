"""The people whom a command mentions, and their names."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.commands.request import Request
from bot.delivery.failures import DISCORD_ERRORS
from bot.views.text import short_name
from cards import CardsError
from cards.english import quoted
from cards.tabletop.record import Player

MOST_PLAYERS = 10
MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_GROUP = re.compile(r"<@&[0-9]+>|@everyone|@here")
_LOOKUP_SECONDS = 2


def player(to: Request) -> Player:
    """Whoever asked."""
    return Player(to.person.id, to.person.name)


def check_no_role(text: str) -> None:
    """The bot has no intents, so it cannot list a role's members."""
    if _GROUP.search(text):
        raise CardsError(
            "That mentions a role, and I cannot see who is in a role. Mention each player instead."
        )


def mentioned(text: str) -> list[int]:
    """The ids in a list of mentions, once each."""
    check_no_role(text)
    if stray := [w for w in re.split(r"[\s,;&]+", MENTION.sub(" ", text)) if w not in ("", "and")]:
        raise CardsError(
            f"{quoted(stray[0])} is not a person. Type @ and pick each player from the list."
        )
    people = list(dict.fromkeys(map(int, MENTION.findall(text))))
    if not 1 <= len(people) <= MOST_PLAYERS or max(people) >= 1 << 63:
        raise CardsError(f"Mention 1 to {MOST_PLAYERS} people.")
    return people


def resolved(to: Request, who: int) -> dict[str, Any]:
    """What Discord sent about a person along with the command or the pick, if anything."""
    data: Any = to.interaction.data or {}
    known = data.get("resolved", {})
    return {
        **known.get("users", {}).get(str(who), {}),
        **known.get("members", {}).get(str(who), {}),
    }


async def _named(to: Request, who: int) -> Player:
    if who == to.person.id:
        return player(to)
    known = resolved(to, who)
    name = known.get("nick") or known.get("global_name") or known.get("username")
    if not name:
        with suppress(*DISCORD_ERRORS):
            async with asyncio.timeout(_LOOKUP_SECONDS):
                name = (await to.interaction.client.fetch_user(who)).display_name
    return Player(who, short_name(name or f"Player {who % 1000}"))


async def named(to: Request, people: Sequence[int]) -> list[Player]:
    """A mention that notifies nobody may show as a bare number, so messages use names."""
    return list(await asyncio.gather(*(_named(to, who) for who in people)))
