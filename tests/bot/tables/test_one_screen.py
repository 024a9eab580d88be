"""In a real browser at a phone's width, every message of a table fits one screen."""

from dataclasses import replace
from functools import cache
from itertools import chain, islice

import discord
import pytest
import simcord
from playwright.async_api import async_playwright

from bot.delivery.responder import Responder
from bot.games.index import LISTINGS
from bot.server.views import help as help_pages
from bot.tables.views import menu
from bot.ui.languages import CATALOGUES, translations
from cards.index import GAMES
from cards.tables import hosting, seats
from cards.tables.values import Presence
from tests.bot.browser import CHROMIUM, QUIET
from tests.bot.phone import spare
from tests.bot.ui.test_views import nine_all_ins, screen, sent
from tests.bot.words import made_up
from tests.cards.tables.seating import changed, lobby, person
from tests.cards.tables.test_every_game import KINDS, evening
from tests.loopback import payloads

WIDTH, TALLEST, TALLEST_EVER = 390, 560, 640
PATIENCE = 180  # seconds, for a machine that is busy with other tests
# How many screens of each kind. The browser shows 50 messages.
MEASURED = {"moves": 15, "result": 12, "end": 12, "log": 4, "more": 3, "lobby": 2}
# The real language with the most text, if there is any.
LONGEST = sorted(translations(), key=lambda name: (CATALOGUES / f"{name}.mo").stat().st_size)[-1:]
NAME = "Wilhelmina Montague"
MEASURE = """messages => messages.map(message => [
    message.getBoundingClientRect().height,
    Math.max(0, ...[...message.querySelectorAll(".component-row")].map(row => row.offsetHeight)),
])"""


def at_its_worst(table, number):
    """With long names, and in turn each thing that adds a notice."""
    players = [replace(player, name=f"{NAME}{n}") for n, player in enumerate(table.players)]
    table = replace(table, players=tuple(players))
    kind = table.deal.game.legal(table.deal.game.waiting[0])[0].kind if table.waiting else ""
    if table.ending or number % 4 == 0:
        return table
    if number % 4 == 1:
        return replace(table, ended_by=person(1))
    sits_out = number % 4 == 2 and not table.format.misses_forfeit
    presence, missed = (
        Presence.SITTING_OUT if sits_out else Presence.IN,
        table.format.misses_allowed - 1,
    )
    for who in filter(table.player, (1, 2, 3)):
        table = changed(table, who, missed=missed, presence=presence, done_for=kind)
    return table


def candidates(name, terms, worst):
    """Screens of an ordinary game or, if `worst`, those with the most to say, by kind."""
    size = GAMES[name].rules.sizes[-1] if worst else LISTINGS[name].size
    yield "lobby", screen(at_its_worst(lobby(name, size, terms=terms), 0))
    tables = list(islice(evening(name, terms, size, 1, deals=2), 150))
    middle = tables[min(40, len(tables) // 2)]
    tables += [
        hosting.end(middle, person(99), moderator=True, at_once=True),
        seats.leave(middle, 1),
    ]
    if worst and (name, terms) == ("holdem", "cash"):
        tables += [nine_all_ins()] * 4
    for number, table in enumerate(tables):
        if table.in_play and not table.ending and number % 7:
            continue
        table = at_its_worst(table, number) if worst else table
        kind = "end" if table.ending else "moves" if table.in_play else "result"
        for who in (None, 1 + number // 4 % 3, size):
            yield kind, screen(table, who)
        if number % 28 == 0 or not table.in_play:
            yield "more", screen(table, table.host, "more")
            yield "log", screen(table, 1, "log")
            yield "result", screen(table, 1, "last")


def look_tallest(screens, most):
    return sorted(screens, key=lambda reply: spare(reply, 440))[:most]


@cache
def tallest(worst):
    """The menu, and the screens of each kind that look the tallest, no two from one game."""
    found = {kind: [] for kind in MEASURED}
    for game in KINDS:
        by_height = sorted(candidates(*game, worst), key=lambda each: -spare(each[1], 440))
        for kind, reply in dict(by_height).items():
            found[kind].append(reply)
    chosen = (look_tallest(found[kind], most) for kind, most in MEASURED.items())
    return [menu.games({}, {}), *chain(*chosen)]


async def measured(screens, locale="en-US"):
    """Each screen's height and that of its tallest row of buttons, as the answer to a command."""
    client = discord.Client(intents=discord.Intents.none())
    client.tree, waiting = discord.app_commands.CommandTree(client), iter(screens)

    @client.tree.command()
    async def play(interaction: discord.Interaction):
        await Responder(interaction).send(next(waiting))

    client.languages = {}
    client.setup_hook = client.tree.sync
    async with (
        simcord.run(client, settle_timeout=PATIENCE) as env,
        async_playwright() as playwright,
    ):
        server = env.create_guild()
        channel, member = (
            server.create_text_channel("cards"),
            server.add_member(env.create_user("Ann")),
        )
        client.languages[server.id] = locale
        for _ in screens:
            await member.slash(channel, "play")
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": WIDTH, "height": 800})
        page.set_default_timeout(1000 * PATIENCE)
        async with env.preview(channel, viewers=[member], layout="channel") as preview:
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            sizes = await page.locator(".channel-message").evaluate_all(MEASURE)
        await browser.close()
    return sizes


def allowed(reply, most):
    """A timed turn at Cheat is 6 px over: it has four rows of moves, and its clock wraps."""
    timed_at_cheat = all(word in payloads.text(sent(reply)) for word in ("claimed", "ends <t:"))
    return max(most, TALLEST + 6) if timed_at_cheat else most


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
@pytest.mark.parametrize(
    ("worst", "locale", "most"),
    [(False, "en-US", TALLEST), *((True, x, TALLEST_EVER) for x in [made_up.LOCALE, *LONGEST])],
)
async def test_the_tallest_messages_fit_a_phone(monkeypatch, worst, locale, most):
    monkeypatch.setitem(translations(), made_up.LOCALE, made_up.language())
    screens = tallest(worst)
    sizes = await measured(screens, locale)
    assert max(tall for tall, _ in sizes) > 450  # so the pictures were there
    too_big = [
        f"{tall:.0f} px, row {row}: {payloads.text(sent(reply))}"
        for reply, (tall, row) in zip(screens, sizes, strict=True)
        if round(tall) > allowed(reply, most)
        or (row > 40 and not worst)  # in English, no row of buttons wraps
    ]
    assert not too_big, "\n\n".join(too_big)


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
@pytest.mark.parametrize(("locale", "most"), [("en-US", TALLEST), (*LONGEST, TALLEST_EVER)])
async def test_each_page_of_help_fits_a_phone(locale, most):
    sizes = await measured([help_pages.page(name, {}) for name in help_pages.PAGES], locale)
    assert [300 < tall <= most for tall, _ in sizes] == [True] * len(help_pages.PAGES), sizes
