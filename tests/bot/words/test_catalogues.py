"""Every catalogue is whole, fits Discord, and is shipped."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from babel.messages import Catalog

from bot.hosting import translating
from bot.hosting.extracting import BUTTON, messages_in
from bot.hosting.features import COMMANDS
from bot.ui.languages import CATALOGUES, translations
from tests.bot.words import made_up
from tests.bot.words.faults import faults, size_of

NAMES = sorted({path.stem for path in CATALOGUES.glob("*.[pm]o")})


@pytest.mark.parametrize("name", NAMES)
def test_a_catalogue_has_no_fault(name):
    catalogue = translating.read(CATALOGUES / f"{name}.po")
    found = [f"{fault}: {each.id!r}" for each, fault in faults(catalogue, made_up.extracted())]
    assert not found, "See docs/languages.md\n" + "\n".join(found[:50])
    is_compiled = (CATALOGUES / f"{name}.mo").read_bytes() == translating.compiled(catalogue)
    assert is_compiled, "Run `make translations`"


def test_no_command_is_too_large_in_any_language():
    languages = [made_up.language(), *translations().values()]
    sizes = [size_of(command, language) for command in COMMANDS for language in languages]
    assert 500 < max(sizes) <= 8000  # Discord's limit on all the texts of one command


CARDS = ("One card", "{n} cards")


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("Press **Join** in /play, {who}", "{who}: **Los** in /play", None),
        (CARDS, ("{n} Karte", "{n} Karten"), None),
        ("Ace", None, "missing"),
        (CARDS, ("Karte", ""), "missing"),
        (CARDS, ("Karte", "Karten"), "wrong arguments"),
        (CARDS, ("Karte", "{n} Karten", "{n} Kartens"), "wrong number of plurals"),
        *(("{a}", text, "wrong arguments") for text in ("a", "{b}", "{a", "{a}{}", "{a:d}")),
        ("**Ace**", "**Ass", "unbalanced bold"),
        ("Use /play", "Nimm /spielen", "changed command"),
        ("Add `rules: crib`", "Mit `Regeln: crib`", "changed code"),
        ("A\nB", "A B", "changed lines"),
        ("Ace", "s" * 46, "over 45 characters"),
        ("Press **Join**", "Drück **Beitreten**", "the button is called **Los**"),
    ],
)
def test_each_kind_of_fault_is_found(english, text, fault):
    template, catalogue = Catalog(), Catalog("de")
    template.add("Join", auto_comments=[BUTTON])
    template.add(english)
    catalogue.add("Join", "Los")
    if text:
        catalogue.add(english, text)
    assert [found for _, found in faults(catalogue, template)] == [fault] * bool(fault)


def test_what_is_fuzzy_stale_or_past_a_noted_limit_is_found():
    template, catalogue = Catalog(), Catalog("de")
    template.add("Ace", auto_comments=["At most 2 characters."])
    catalogue.add("Ace", "Ass", flags=["fuzzy"])
    catalogue.add("Gone", "Weg")
    found = [fault for _, fault in faults(catalogue, template)]
    assert found == ["stale", "fuzzy", "over 2 characters"]


def test_messages_are_found_at_any_depth_with_their_notes():
    source = """
# Translators: one
# and two.
PAIR = (
    say("A {b}", b=link(say_as("c", "B"))),
)
Button(say_n("{n} D", "{n} Ds", count))
"""
    assert [found[:3] for found in messages_in(source)] == [
        ("A {b}", None, ["one and two."]),
        ("B", "c", ["one and two."]),
        (("{n} D", "{n} Ds"), None, [BUTTON]),
    ]


@pytest.mark.exhaustive
def test_a_wheel_built_from_what_git_holds_has_the_catalogues(tmp_path):
    source = tmp_path / "source"
    subprocess.run(["git", "checkout-index", "--all", f"--prefix={source}/"], check=True)
    shutil.rmtree(source / "tests")
    (source / "bot/locales/el.mo").write_bytes(translating.compiled(made_up.catalogue()))
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source]
    subprocess.run(build, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    script = "from bot.ui.languages import *; print(CATALOGUES, *sorted(translations()))"
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / "installed")
    folder = tmp_path / "installed/bot/locales"
    assert shown.decode().strip() == " ".join([str(folder), *sorted({"el", *NAMES})])
