"""Fetches players' avatars from Discord's CDN, in the background, for the pictures of tables."""

import asyncio
import logging

import discord
from PIL import Image

from bot.delivery.failures import DISCORD_ERRORS
from bot.delivery.work import BackgroundWork
from bot.ui.pictures import portraits
from bot.ui.pictures.portraits import Avatar

log = logging.getLogger(__name__)
_SECONDS = 3
RETRY_SECONDS = 120  # after a failure, their first press this much later tries again
# The ways in which Pillow refuses a file
_UNFIT = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)


def _now() -> float:
    return asyncio.get_running_loop().time()


def notice(user: discord.User | discord.Member, work: BackgroundWork) -> None:
    """Fetch a person's avatar if it is new to us.

    One that they chose for a single server is not used, since it would show in the others too.
    """
    held = portraits.avatars.get(user.id)
    if not user.avatar:
        if held:
            portraits.forget(user.id)
    elif not held or held.key != user.avatar.key or held.retry_at <= _now():
        portraits.avatars[user.id] = held = Avatar(user.avatar.key)
        work.start(_fetch(user.avatar, held))


async def _fetch(asset: discord.Asset, into: Avatar) -> None:
    """It fills `into` and not the cache, so somebody who is forgotten meanwhile stays so."""
    try:
        async with asyncio.timeout(_SECONDS):
            png = await asset.replace(size=portraits.AVATAR_SIZE, format="png").read()
        into.file = await asyncio.to_thread(portraits.checked, png)
    except (*DISCORD_ERRORS, *_UNFIT) as error:
        into.retry_at = _now() + RETRY_SECONDS
        log.debug("An avatar could not be used: %s", type(error).__name__)
