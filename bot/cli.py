"""The `card-dealer` program. Imports wait until a command needs them, so `--help` is instant."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from bot.errors import SetupError
from bot.hosting import config, logs
from cards import __version__
from cards.english import counted


def _id(text: str) -> int:
    if number := config.discord_id(text):
        return number
    raise argparse.ArgumentTypeError(
        "a Discord id is a number: turn on Developer Mode, right-click, and choose Copy ID"
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="card-dealer",
        description="With no command, run the bot on Discord, with the settings in .env.",
    )
    parser.add_argument("--version", action="version", version=f"card-dealer {__version__}")
    parser.add_argument(
        "--or-playground", action="store_true", help="start the playground if no token is set"
    )
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    playground = commands.add_parser(
        "playground", help="try the bot in a browser, with no token or account"
    )
    playground.add_argument(
        "--keep", metavar="FILE", type=Path, help="keep the games in this file, and go on from it"
    )
    commands.add_parser("setup", help="save the bot's token, and get the link that invites it")
    check = commands.add_parser(
        "check", help="test the token, the install settings and the database"
    )
    check.add_argument(
        "--channel", metavar="ID", type=_id, help="instead, try each kind of screen in this channel"
    )
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", metavar="FILE", type=Path, help="a new file")
    forget = commands.add_parser("forget", help="remove a person's or a server's records")
    forget.add_argument("id", metavar="ID", type=_id, help="their Discord id")
    return parser


def _playground(keep: Path | None = None) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise SetupError(
            "The playground is an optional extra. In a clone of the project, run:\n"
            'pip install ".[playground]"'
        )
    from bot import playground

    logs.configure("WARNING")
    playground.run(keep)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command == "playground":
        _playground(arguments.keep)
        return
    settings = config.load()
    if arguments.command == "setup":
        from bot.hosting.setup import setup

        logs.configure("ERROR")
        setup(settings)
    elif arguments.command == "check" and arguments.channel:
        from bot.hosting.trial import trial

        logs.configure("ERROR")
        if not asyncio.run(trial(settings, arguments.channel)):
            raise SetupError("Unless a permission is missing, please report what is marked FIX.")
    elif arguments.command == "check":
        from bot.hosting.check import check

        logs.configure("ERROR")
        if not asyncio.run(check(settings)):
            raise SetupError("Mend what is marked FIX, and check again.")
    elif arguments.command == "backup":
        from bot.store.file import backup

        backup(settings.database, arguments.file)
        print(f"Copied {settings.database} to {arguments.file}.")
    elif arguments.command == "forget":
        from bot.server.transactions.forget import forget

        records = forget(settings.database, arguments.id)
        print(f"Removed {arguments.id} from {counted(records, 'record')}.")
    elif arguments.or_playground and not settings.token:
        print(
            "DISCORD_TOKEN is not set, so this is the playground. For Discord, stop it and run:",
            f"{sys.argv[0]} setup\n{config.misnamed() or ''}".strip(),
        )
        _playground()
    else:
        from bot.hosting.serve import serve

        logs.configure(settings.log_level)
        asyncio.run(serve(settings))


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _run(_parser().parse_args(argv))
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # before the bot has taken over the signal
        pass
    return 0
