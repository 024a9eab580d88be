"""Keeps the catalogues of translations up to date with the source.

`python -m bot.hosting.translating`, which is `make translations`, writes the template, brings
each language's catalogue into line with it, and compiles them. Given languages, such as `it`, it
does only those, and begins any that is new.
"""

import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from discord.app_commands import TranslationContextLocation as Place

from bot.hosting.extracting import messages_in
from bot.hosting.features import COMMANDS
from bot.hosting.registration import TEXT_KINDS
from bot.ui import limits
from bot.ui.languages import CATALOGUES

_ROOT = Path(__file__).parents[2]


def _command_texts() -> Iterator[tuple[str, Place, str]]:
    for command in COMMANDS:
        yield command.description, Place.command_description, f"/{command.name}"
        for option in command.parameters:
            where = f"/{command.name} {option.display_name}"
            yield option.description, Place.parameter_description, where
            yield from ((choice.name, Place.choice_name, where) for choice in option.choices)


def template() -> Catalog:
    """Every message in the source and every text of a command, with no translations."""
    catalogue = Catalog(project="Card Dealer", fuzzy=False)
    for path in sorted([*_ROOT.glob("bot/**/*.py"), *_ROOT.glob("cards/**/*.py")]):
        # No line numbers, or every edit of the source would change every catalogue.
        where = [(path.relative_to(_ROOT).as_posix(), 0)]
        for text, context, notes, _ in messages_in(path.read_text("utf-8")):
            catalogue.add(text, locations=where, auto_comments=notes, context=context)
    for text, place, command in _command_texts():
        note = f"For {command}. At most {limits.COMMAND_TEXT} characters."
        catalogue.add(text, auto_comments=[note], context=TEXT_KINDS[place])
    return catalogue


def read(path: Path) -> Catalog:
    """The catalogue in a .po file, whose name is its language."""
    return pofile.read_po(io.BytesIO(path.read_bytes()), path.stem)


def compiled(catalogue: Catalog) -> bytes:
    """What its .mo file should hold."""
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(catalogue: Catalog, path: Path) -> None:
    """Writes a template, or a .po file with its .mo."""
    for message in catalogue:
        message.flags.discard("python-format")  # which Babel takes "95% confidence" to be
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    if path.suffix == ".po":
        path.with_suffix(".mo").write_bytes(compiled(read(path)))


def main(names: Sequence[str] = ()) -> None:
    messages = template()
    write(messages, CATALOGUES / "messages.pot")
    for path in [CATALOGUES / f"{name}.po" for name in names] or CATALOGUES.glob("*.po"):
        new = Catalog(path.stem, project="Card Dealer", header_comment="", fuzzy=False)
        catalogue = read(path) if path.exists() else new
        catalogue.update(messages, update_creation_date=False)
        write(catalogue, path)
    print(f"{len(messages)} messages are in {CATALOGUES / 'messages.pot'}")


if __name__ == "__main__":
    main(sys.argv[1:])
