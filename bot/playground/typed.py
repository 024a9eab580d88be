"""A typed line, such as `/deal players: @Alice @Bob`, as a command and the values of its options.

Discord's composer does this as people type. SimCord's runs only what was picked from its list.
Commands come as SimCord lists them for its page, so a new one needs nothing here.
"""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cards import CardsError
from cards.english import listed, quoted

Command = Mapping[str, Any]
Option = Mapping[str, Any]

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_FOLDERS = (Path(), Path(__file__).parents[2] / "docs")
_TEXT_FILES = (".txt", ".csv", ".tsv")


def _find_command(line: str, commands: Sequence[Command]) -> tuple[Command, str]:
    """The command that `line` starts with, and the rest of the line."""
    for command in commands:
        if name := re.match(rf"/\s*{command['invocation']}(?!\S)", line, re.IGNORECASE):
            return command, line[name.end() :]
    word = line.split()[0]
    names = [f"/{command['invocation']}" for command in commands]
    near = [name for name in names if name.startswith(f"{word} ")]
    near = near or get_close_matches(word.lower(), names, 1)
    cure = f"Did you mean {listed(near, 'or')}?" if near else "Type /help for the list."
    raise CardsError(f"There is no command {quoted(word)}. {cure}")


def _split_options(text: str, command: Command) -> dict[str, str]:
    """What was typed for each option. Text with no name goes to the first option left over."""
    names = [option["name"] for option in command["options"]]
    if not names:
        if text.strip():
            raise CardsError(f"/{command['invocation']} takes no options. Send it by itself.")
        return {}
    unnamed, *parts = re.split(rf"(?i)\s({'|'.join(names)})\s*:", text)
    typed: dict[str, str] = {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name.lower() in typed:
            raise CardsError(f"{name}: is there twice. Give it once.")
        typed[name.lower()] = value.strip()
    if unnamed.strip():
        is_file = unnamed.strip().endswith(_TEXT_FILES)
        left_over = [
            option["name"]
            for option in command["options"]
            if option["name"] not in typed and (is_file or option["type"] != "attachment")
        ]
        if not left_over:
            raise CardsError(f"{quoted(unnamed.strip())} belongs to no option. Leave it out.")
        typed[left_over[0]] = unnamed.strip()
    return typed


def _choice(option: Option, text: str) -> str:
    """The choice that `text` is the name or value of, or else the only one that it is part of."""
    wanted, choices = text.casefold(), option["choices"]
    found = [c for c in choices if wanted in (c["name"].casefold(), str(c["value"]).casefold())]
    found = found or [choice for choice in choices if wanted in choice["name"].casefold()]
    if len(found) != 1:
        names = listed([choice["name"] for choice in choices], "or")
        raise CardsError(f"{option['name']}: takes {names}, not {quoted(text)}.")
    return str(found[0]["value"])


def _whole_number(option: Option, text: str) -> int:
    least, most = option.get("minValue"), option.get("maxValue")
    digits = text.replace(",", "")
    if not re.fullmatch(r"-?[0-9]{1,15}", digits):
        raise CardsError(f"{option['name']}: takes a whole number, not {quoted(text)}.")
    number = int(digits)
    if least is not None and number < least:
        raise CardsError(f"{option['name']}: is at least {least:,}.")
    if most is not None and number > most:
        raise CardsError(f"{option['name']}: is at most {most:,}.")
    return number


def _attachment(option: Option, name: str) -> tuple[str, bytes]:
    """A text file in the current folder, or a sample from the manual."""
    for folder in _FOLDERS:
        path = folder / name
        try:
            if path.suffix in _TEXT_FILES and path.resolve().is_relative_to(folder.resolve()):
                return path.name, path.read_bytes()
        except (OSError, ValueError):
            continue
    raise CardsError(
        f"There is no text file {quoted(name)} in the playground's folder. To attach a file from "
        f"elsewhere, pick the command from the list and choose its {option['name']} option."
    )


class Typist:
    """Reads lines for a server whose members have these names and ids."""

    def __init__(self, members: Mapping[str, int]) -> None:
        self._names = list(members)
        self._ids = {name.casefold(): user for name, user in members.items()}

    def read(self, line: str, commands: Sequence[Command]) -> tuple[Command, dict[str, object]]:
        """Raises CardsError, with a hint, for a line that cannot be run."""
        command, rest = _find_command(line, commands)
        typed = _split_options(rest, command)
        values = {}
        for option in command["options"]:
            if text := typed.get(option["name"]):
                values[option["name"]] = self._value(option, text)
            elif option["required"]:
                raise CardsError(
                    f"/{command['invocation']} needs {option['name']}: ({option['description']})."
                )
        return command, values

    def with_mentions(self, text: str) -> str:
        """`text`, with each member's @Name as Discord would send it."""

        def mention(name: re.Match[str]) -> str:
            user = self._ids.get(name[1].casefold())
            return f"<@{user}>" if user else name[0]

        return re.sub(r"@(\w+)", mention, text)

    def _value(self, option: Option, text: str) -> object:
        name, kind = option["name"], option["type"]
        if option.get("choices"):
            return _choice(option, text)
        if kind == "integer":
            return str(_whole_number(option, text))
        if kind == "attachment":
            return _attachment(option, text)
        if kind == "boolean":
            if text.lower() not in _BOOLEANS:
                raise CardsError(f"{name}: takes True or False, not {quoted(text)}.")
            return _BOOLEANS[text.lower()]
        if kind in ("user", "mentionable"):
            if not (user := self._ids.get(text.removeprefix("@").casefold())):
                raise CardsError(f"{name}: takes one of {listed(self._names, 'or')}.")
            return str(user)
        return self.with_mentions(text)
