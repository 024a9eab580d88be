"""Which language each reader gets, and the way from the source to a catalogue and back."""

import re

import discord
import pytest
from babel.messages import pofile

from bot.delivery import outgoing
from bot.hosting import registration, translating
from bot.hosting.features import COMMANDS
from bot.ui import languages
from bot.ui.pictures.felt import felt
from bot.ui.reply import File, Picture, Reply
from cards.words import ENGLISH, say
from tests.bot.club import labels
from tests.bot.events.evening import Evening
from tests.bot.server.test_settings import a_manager
from tests.bot.words import made_up
from tests.bot.words.made_up import translated


@pytest.mark.parametrize("speaker", ["locale", "guild_locale"])
async def test_a_private_reply_follows_the_reader_and_a_public_one_the_server(
    club, locales, speaker
):
    locales.update({"locale": "ja", "guild_locale": "ja", speaker: made_up.LOCALE})
    private, public = await club.slash("privacy"), await club.slash("evaluate", cards="AsKsQsJsTs")
    assert (private.ephemeral, public.ephemeral) == (True, False)
    assert (translated("What I store") in private.content) == (speaker == "locale")
    assert (translated("Ace") in public.attachments[0].description) == (speaker == "guild_locale")


async def test_an_open_table_takes_a_new_language_at_once_and_keeps_it(club, locales):
    manager = a_manager(club)
    locales.update({"locale": "en-US", "guild_locale": "en-US"})
    await club.start("holdem", club.bo)
    table, view = club.table.id, club.view(club.ann).id

    def is_translated(message):
        (shown,) = (each for each in club.seen_by(club.ann) if each.id == message)
        return translated("More") in labels(shown)

    for choice, wanted in [("Ελληνικά", True), ("English", False)]:
        await club.slash("settings", manager)
        await club.choose(manager, choice)
        assert is_translated(table) == wanted
        if wanted:  # a restart closes the view
            assert is_translated(view)
        await club.restart()
        assert is_translated(table) == wanted


async def test_a_server_can_fix_one_language_for_private_and_public_replies(club, locales):
    async def is_translated():
        private = await club.slash("privacy")
        public = await club.slash("evaluate", cards="AsKsQsJsTs")
        ace = translated("Ace") in public.attachments[0].description
        return translated("What I store") in private.content, ace

    manager = a_manager(club)
    locales.update({"locale": "ja", "guild_locale": made_up.LOCALE})
    for choice, wanted in [("Ελληνικά", True), ("English", False)]:
        await club.slash("settings", manager)
        await club.choose(manager, choice)
        assert await is_translated() == (wanted, wanted)
        await club.restart()
        assert await is_translated() == (wanted, wanted)
    await club.slash("settings", manager)
    await club.choose(manager, "as in Discord")
    assert await is_translated() == (False, True)
    assert club.sql("SELECT * FROM settings") == []


async def test_an_events_messages_follow_a_change_of_the_servers_language(club, locales):
    def is_translated():
        return [translated("Withdraw") in labels(m) for m in club.seen_by(club.ann)]

    locales.update({"locale": "en-US", "guild_locale": "en-US"})
    await Evening(club).plan("gin", 1)
    assert is_translated() == [False, False]  # the event's message, and Ann's own page
    await club.slash("settings", manager := a_manager(club))
    await club.choose(manager, "Ελληνικά")
    assert is_translated() == [True, True]


async def test_descriptions_and_choices_are_translated_but_names_are_not(club, locales):
    command = next(command for command in COMMANDS if command.name == "settings")
    sent = await command.get_translated_payload(club.env.bot.tree, registration.CommandTranslator())
    pings = sent["options"][2]
    assert sent["description_localizations"]["el"] == translated(command.description)
    assert pings["description_localizations"]["el"] == translated(pings["description"])
    assert pings["choices"][0]["name_localizations"]["el"] == translated("on")
    assert not sent.get("name_localizations")
    assert not pings.get("name_localizations")
    await club.restart()
    assert club.env.bot.tree.translator


async def test_each_command_reads_cards_in_other_languages(club):
    four = "dame de cœur, as de picas, Kreuzbube e três de ouros"
    for name, option, rest, more in [
        ("evaluate", "cards", "5h", {}),
        ("cribbage", "cards", "5h", {}),
        ("discard", "cards", "5h 6h", {"crib": "mine"}),
        ("odds", "board", "5h", {"hands": "2c2d gegen 9c9d"}),
    ]:
        foreign, coded = [
            await club.slash(name, **{option: f"{cards} {rest}"}, **more)
            for cards in (four, "QH AS JC 3D")
        ]
        assert (foreign.ephemeral, foreign.content) == (False, coded.content)


async def test_a_picture_and_a_file_are_made_in_the_language_that_they_are_sent_in():
    def paint(language, words):
        picture = felt(40, language)
        picture.write(words, (300, 20))
        return picture.jpeg()

    async def uploads(payload):
        return [upload.data for upload in payload.uploads]

    ace = say("Ace")
    reply = Reply(ace, Picture.with_words(paint, ace, alt=ace), files=(File("a.txt", ace),))
    first, other, again = [
        await outgoing.deliver(reply, uploads, True, language=language)
        for language in (ENGLISH, made_up.language(), ENGLISH)
    ]
    assert first == again
    assert first[0] != other[0]
    assert (first[1], other[1].decode()) == (b"Ace", translated("Ace"))


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    for module in languages, translating:
        monkeypatch.setattr(module, "CATALOGUES", tmp_path)
    monkeypatch.setattr(translating, "template", made_up.extracted)
    languages.translations.cache_clear()
    yield tmp_path
    languages.translations.cache_clear()


def test_a_catalogue_is_kept_in_line_with_the_source_and_serves_each_locale_of_its_language(
    catalogues,
):
    path = catalogues / "es.po"
    path.write_text('msgid "Ace"\nmsgstr "As"\n\nmsgid "Zzzz"\nmsgstr "Z"\n', encoding="utf-8")
    translating.main()
    assert not re.search(r"\.py:\d", path.read_text("utf-8"))
    with path.open("rb") as file:
        catalogue = pofile.read_po(file)
    assert (catalogue["Ace"].string, catalogue["Forget me"].string) == ("As", "")
    assert "Zzzz" not in catalogue
    assert catalogue.get("on", "choice") is not None
    said = {
        each.value: languages.language_of(each.value).plain(say("Ace")) for each in discord.Locale
    }
    assert {locale for locale, text in said.items() if text == "As"} == {"es-ES", "es-419"}
    assert languages.language_of("es-ES").plain(say("Forget me")) == "Forget me"


def test_the_made_up_language_is_a_third_longer():
    text = "Messages already posted stay on Discord."
    assert len(translated(text)) == round(len(text) * 4 / 3)
    assert made_up.in_english(translated(text)) == text
