"""People's avatars and names in pictures, against SimCord's mock of the CDN."""

import asyncio
import io

import pytest
from PIL import Image

from bot.delivery.avatars import RETRY_SECONDS
from bot.ui.pictures import bands, portraits
from bot.ui.pictures.portraits import Who, known_as, portrait
from tests.bot.club import alt, attached, text

PINK = 255, 0, 255


def file(side=128, kind="PNG"):
    buffer = io.BytesIO()
    Image.new("RGB", (side, side), PINK).save(buffer, kind)
    return buffer.getvalue()


def member(club, data, **account):
    user = club.env.create_user("kenji_t", avatar="abc", **account)
    url = f"https://cdn.discordapp.com/avatars/{user.id}/abc.png?size=128"
    club.env.backend.cdn._blobs[url] = data
    club.members["kenji_t"] = club.server.add_member(user)
    return club.members["kenji_t"]


def has_avatar(who):
    red, green, blue, _ = portrait(Who(who.id, "K"), 46).getpixel((8, 23))
    return min(red, 255 - green, blue) > 240


@pytest.fixture(autouse=True)
def _nobody_is_known():
    yield
    portraits.avatars.clear()


async def test_a_seat_has_its_avatar_until_its_owner_is_forgotten(club):
    kenji = member(club, file())
    await club.start("holdem", kenji)
    image = Image.open(io.BytesIO((await attached(club.table))["cards.jpg"]))
    pink = sum(n for n, (r, g, b) in image.getcolors(10**6) if min(r, 255 - g, b) > 220)
    assert pink > 1000
    kept = portraits.avatars[kenji.id].file
    assert any(kept in key for key in portraits.with_faces)
    shown = list(bands.drawn.values())
    page = await club.slash("privacy", who=kenji)
    for label in ("Forget me", "Yes, forget me"):
        await kenji.click(page, label=label)
    assert kenji.id not in portraits.avatars
    assert not any(kept in key for key in portraits.with_faces)
    assert not set(map(id, shown)) & set(map(id, bands.drawn.values()))


@pytest.mark.parametrize(
    "data",
    [None, b"junk", file()[:60], file(129), file(kind="JPEG"), file() + bytes(100_000)],
    ids=["missing", "junk", "cut short", "too many pixels", "not a PNG", "too many bytes"],
)
async def test_an_avatar_that_is_unfit_leaves_an_initial(club, data):
    kenji = member(club, data)
    await club.slash("play", who=kenji, game="holdem")
    assert kenji.id in portraits.avatars
    assert not has_avatar(kenji)


async def test_a_slow_avatar_delays_nothing_and_is_fetched_once(club, monkeypatch):
    kenji, asked = member(club, None), []

    async def slowly(url):
        asked.append(url)
        await asyncio.sleep(2.5)
        return file()

    monkeypatch.setattr(club.env.bot.http, "get_from_cdn", slowly)
    await club.start("holdem", kenji)
    assert (len(asked), has_avatar(kenji), "kenji_t" in alt(club.table)) == (1, False, True)
    portraits.forget(kenji.id)
    await club.wait(3)
    assert not has_avatar(kenji)


async def test_a_failed_fetch_is_tried_again_later_and_a_good_one_is_not(club, monkeypatch):
    kenji, asked = member(club, None), []

    async def down_at_first(url):
        asked.append(url)
        if len(asked) == 1:
            raise TimeoutError
        return file()

    monkeypatch.setattr(club.env.bot.http, "get_from_cdn", down_at_first)
    for pause, fetches in ((0, 1), (5, 1), (RETRY_SECONDS, 2), (RETRY_SECONDS, 2)):
        await club.wait(pause)
        await club.slash("play", who=kenji, game="holdem")
        assert len(asked) == fetches


async def test_somebody_who_plays_nothing_has_no_avatar_fetched(club):
    await club.slash("evaluate", who=member(club, file()), cards="AsKsQsJsTs")
    assert not portraits.avatars


async def test_a_name_that_cannot_be_drawn_is_the_username_in_text_and_picture(club):
    await club.start("holdem", member(club, None, global_name="健二"))
    await club.press(club.ann, "Fold")
    shown = text(club.table).replace("\\", "")
    assert ("kenji_t" in shown, "kenji_t" in alt(club.table)) == (True, True)
    assert "健二" not in shown + alt(club.table)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Zoë", True),
        ("🔥 Ann", True),
        ("Annツ", True),
        ("𝓑𝓸𝓫", True),
        ("太郎 7", False),
        ("🔥", False),
    ],
)
def test_a_name_is_kept_if_most_of_it_can_be_drawn(name, kept):
    assert known_as(name, "user") == (name if kept else "user")


@pytest.mark.parametrize("forgotten", [True, False])
async def test_no_drawing_keeps_an_avatar_that_has_expired(club, forgotten):
    kenji = member(club, file())
    await club.slash("play", who=kenji, game="holdem")
    assert has_avatar(kenji)
    kept = portraits.avatars.pop(kenji.id).file
    if forgotten:
        portraits.forget(kenji.id)
    else:
        await club.wait(3600)
    assert not any(kept in key for key in portraits.with_faces)
