"""Messages as values, and as text in English and in other languages."""

import ast
import pickle
import re
import subprocess
import sys
from datetime import date
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Catalog

from bot.delivery.typed import amount
from bot.hosting.translating import compiled
from bot.ui import words
from bot.ui.languages import Translated, language_of
from bot.ui.limits import length
from bot.ui.words import bold, code, in_signs, in_words, lines, link, short_chips, small
from cards import Card, CardsError, Deck, parse_cards
from cards.person import NOBODY
from cards.tabletop.errors import StaleError
from cards.words import (
    NOTHING,
    day,
    duration,
    just,
    listed,
    number,
    ordinal,
    percent,
    quoted,
    say,
    say_as,
    say_n,
)
from tests.bot.words import english

HAND = parse_cards("Ts Kd")


def speaking(locale, *entries):
    catalogue = Catalog(locale)
    for text, translation, *context in entries:
        catalogue.add(text, translation, context=next(iter(context), None))
    return Translated(locale, compiled(catalogue)).plain


@pytest.mark.parametrize(
    ("message", "markdown", "plain"),
    [
        (say("**{who}** folds", who="*{x}*"), r"**\*{x}\*** folds", "*{x}* folds"),
        (say("{a}!", a=listed([bold("_a"), "@b"])), "**\\_a** and @\u200bb!", "_a and @b!"),
        (just("a\n- b\n1. c"), "a\n\\- b\n1\\. c", "a\n- b\n1. c"),
        (small(lines(say("A"), None, NOTHING, False, just(1200))), "-# A\n-# 1,200", "A\n1,200"),
        (code("a`*b"), "`a'*b`", "a`*b"),
        (in_signs(HAND), "`10♠\ufe0e\xa0K♦\ufe0e`", "10♠\ufe0e K♦\ufe0e"),
        (quoted("*"), r'"\*"', '"*"'),
    ],
)
def test_a_users_text_is_inert_in_markdown_and_bare_elsewhere(message, markdown, plain):
    assert (english(message), str(message)) == (markdown, plain)


def test_neither_label_nor_address_can_end_a_link():
    assert (
        english(link("a]", "https://b.example/c>) d")) == r"[a\]](<https://b.example/c%3E%29%20d>)"
    )


def test_a_message_with_nothing_in_it_is_false():
    assert not any([lines(), lines(None), small(lines()), just(""), in_signs(()), in_words(())])
    assert all([just(0), say("A")])


def test_english_is_the_terminals_english():
    assert all(str(just(card)) == str(in_words([card])) == str(card) for card in Deck())
    places = (str(ordinal(n)) for n in (1, 2, 3, 4, 11, 12, 13, 21, 102, 113))
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 113th"
    lengths = (str(duration(seconds)) for seconds in (1, 90, 60, 7200, 7 * 86400))
    assert ", ".join(lengths) == "1 second, 90 seconds, 1 minute, 2 hours, 7 days"
    numbers = number(-3, signed=True), number(1200, signed=True), number(4.256, 2), percent(0.254)
    assert list(map(str, numbers)) == ["-3", "+1,200", "4.26", "25%"]


def test_numbers_lists_dates_and_cards_follow_the_language():
    german = speaking(
        "de",
        ("{rank} of {suit}", "{suit}-{rank}"),
        ("King", "König"),
        ("Diamonds", "Karo", "suit"),
        ("{n}th", "{n}.", "ordinal"),
        ("{n}M", "{n} Mio.", "millions"),
        ("Draw", "Remis", "result"),
    )
    said = {
        1200: "1.200",
        number(1234.5, 2, signed=True): "+1.234,50",
        listed(["A", "B", "C"], "or"): "A, B oder C",
        day(date(2026, 1, 3)): "03.01.2026",
        in_words([Card("Kd")]): "Karo-König",
        ordinal(1): "1.",
        short_chips(1_290_000): "1,2 Mio.",
        say_as("result", "Draw"): "Remis",
        say("Draw"): "Draw",
    }
    assert {message: german(message) for message in said} == said


def test_a_forgotten_persons_stored_name_is_read_in_each_language():
    german = speaking("de", ("Someone", "Jemand", "the name of a person who has been forgotten"))
    assert (german(bold(NOBODY.name)), english(bold(NOBODY.name))) == ("Jemand", "**Someone**")


@pytest.mark.parametrize("locale", ["en", "es", "pt_BR", "de", "fr"])
def test_an_amount_can_be_typed_as_it_is_shown(locale):
    assert [amount(speaking(locale)(n)) for n in (12, 1000, 1234567)] == [12, 1000, 1234567]


def test_a_language_has_as_many_plurals_as_it_needs():
    polish = speaking("pl", (("{n} card", "{n} cards"), ("{n} karta", "{n} karty", "{n} kart")))
    counted = [polish(say_n("{n} card", "{n} cards", n)) for n in (1, 2, 5)]
    assert counted == ["1 karta", "2 karty", "5 kart"]


def test_limits_are_applied_to_the_text_as_it_is_sent():
    names = ["*" * 5] * 4  # each is twice as long once it is inert
    assert str(words.as_many_as_fit(names, 33)) == "*****, *****, *****, *****"
    assert english(words.as_many_as_fit(names, 33)) == r"\*\*\*\*\*, \*\*\*\*\* and 2 more"
    either = words.first_that_fits(just(names[0]), say("Short"), room=9)
    assert (str(either), english(either)) == ("*****", "Short")
    for room in range(12, 43):
        text = english(words.clipped(lines(*map(just, names)), room))
        assert length(text) <= room
        assert set(text.splitlines()) == {r"\*" * 5, "…"}


@pytest.mark.parametrize(
    "error", [CardsError(say("No {card} for {n}", card=Card("As"), n=1000)), StaleError()]
)
def test_an_error_keeps_its_message_from_one_process_to_another(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.args, copy.message) == (type(error), (str(error),), error.message)
    assert hash(copy.message) == hash(error.message)
    assert str(error) == str(error.message)


def test_the_library_does_not_load_babel():
    script = "import sys, cards; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert ("cards.words" in loaded, "babel" in loaded) == (True, False)


def calls_of_say():
    for path in (path for top in ("bot", "cards") for path in Path(top).rglob("*.py")):
        if "cards.words" in (source := path.read_text(encoding="utf-8")) or path.stem == "words":
            for call in ast.walk(ast.parse(source)):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "").startswith("say"):
                    yield f"{path}:{call.lineno}", call


def test_every_sentence_is_written_out_and_is_given_each_argument_that_it_names():
    """mypy cannot see this, and a sentence that is seldom said would fail only then."""
    calls = [(where, call) for where, call in calls_of_say() if call.func.id in SENTENCES]
    assert len(calls) > 50
    for where, call in calls:
        assert all(isinstance(each, ast.Constant) for each in call.args[:2]), where
        texts = [each.value for each in call.args[SENTENCES[call.func.id]]]
        fields = [field[1:] for text in texts for field in Formatter().parse(text) if field[1]]
        assert not any(spec or conversion for _, spec, conversion in fields), where
        counts = {"n"} if call.func.id == "say_n" else set()
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or {name for name, _, _ in fields} | counts == given | counts, where


SENTENCES = {"say": slice(0, 1), "say_n": slice(0, 2), "say_as": slice(1, 2)}


def test_french_has_its_space_before_a_colon_or_a_semicolon_that_code_puts_in():
    scores = words.with_semicolons([words.labelled("Ann", 3), words.labelled("Bo", 4)])
    assert str(scores) == "Ann: 3; Bo: 4"
    assert language_of("fr").plain(scores) == "Ann\xa0: 3\xa0; Bo\xa0: 4"
    untranslated = re.compile(r'joined\(\s*"[:;] "')
    paths = [*Path("bot").rglob("*.py"), *Path("cards").rglob("*.py")]
    assert [path for path in paths if untranslated.search(path.read_text("utf-8"))] == []
