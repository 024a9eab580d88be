"""`card-dealer setup`: from a token to an invite link, with nothing to tick in the Portal."""

import asyncio
import os
from getpass import getpass

import discord

from bot.delivery.failures import DISCORD_ERRORS, cause
from bot.delivery.invite import invite_link
from bot.errors import SetupError
from bot.hosting import config, installation
from bot.hosting.token import WHERE_TO_GET_ONE, log_in
from cards.english import printable

_NOTHING_CHANGED = "Nothing was changed."


def _asked_token(saved: str | None) -> str:
    print(WHERE_TO_GET_ONE)
    keep = ", or just press Enter to keep the one you have" if saved else ""
    typed = getpass(f"Paste the token and press Enter{keep}. It will not be shown: ")
    if not (token := config.tidy_token(typed) or saved):
        raise SetupError(f"No token was given. {_NOTHING_CHANGED}")
    return token


async def _agreed(app: discord.AppInfo, changes: list[str]) -> None:
    print(f"\nDiscord accepts the token, for {printable(app.name, 40)}. I will:")
    print(*(f"- {change}" for change in changes), sep="\n")
    answer = await asyncio.to_thread(input, "Every other setting stays. Go ahead? [Y/n] ")
    if answer.strip().lower() not in ("", "y", "yes"):
        raise SetupError(_NOTHING_CHANGED)


async def _set_up(token: str, server: int | None) -> None:
    async with discord.Client(intents=discord.Intents.none()) as client:
        app = await log_in(client, token)
        missing = installation.missing(app)
        readers = "whoever can open that folder" if os.name == "nt" else "only you"
        saving = f"Save the token in {config.FILE.resolve()}, which {readers} can read."
        await _agreed(app, [saving, *missing])
        config.save_token(token)
        try:
            app = await installation.mend(client, app) if missing else app
        except DISCORD_ERRORS as error:
            raise SetupError(
                f"The token is saved, but Discord did not take the install settings "
                f"({cause(error)}). Run this again, or set them in the Developer Portal: "
                f"{installation.BY_HAND}"
            ) from None
    print(f"\nOpen this link, and pick your server:\n{invite_link(app.id, server)}\n")
    for problem in installation.problems(app):
        print(f"Still to do: {problem}")
    if config.tidy_token(os.environ.get("DISCORD_TOKEN", "")) not in ("", token):
        print("Remove DISCORD_TOKEN from your environment, or it is used instead of this token.")
    print("Then start the bot from this folder: the same command, without the word setup.")


def setup(settings: config.Settings) -> None:
    if note := config.misnamed():
        print(note)
    try:
        asyncio.run(_set_up(_asked_token(settings.token), settings.server))
    except EOFError:
        raise SetupError(f"This asks questions: run it in a terminal. {_NOTHING_CHANGED}") from None
