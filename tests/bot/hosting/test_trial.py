"""`card-dealer check --channel`, against the loopback server."""

import asyncio
import signal

from bot.delivery.outgoing import Payload
from bot.hosting.samples import samples
from bot.ui.languages import translations
from tests.bot.words import english
from tests.loopback import payloads
from tests.loopback.rest import Fault
from tests.loopback.server import until

CHANNEL = "123456789012345678"
SCREENS = len(samples()) * (1 + len(translations()))


def test_no_sample_can_be_pressed_or_notifies_anybody():
    controls = []
    for reply in samples().values():
        sent = Payload(reply, can_attach=True).arguments(editing=False)
        assert sent["silent"]
        message = {"components": sent["view"].to_components() if "view" in sent else []}
        controls += [part for part in payloads.parts(message) if "custom_id" in part]
    assert len(controls) > 30
    assert all(control["disabled"] for control in controls)


def test_the_samples_show_the_daily_deal_and_an_event_to_its_end():
    shown = {name: english(reply.text) for name, reply in samples().items()}
    assert "**Ann** won yesterday" in shown["the daily post"]
    assert "1st of 1" in shown["the daily standings"]
    assert "organised by Ann" in shown["an event's sign-up"]
    assert shown["an event's podium"].count("**") == 4  # the two winning partners


def made(loopback, method):
    return sum(line.startswith(method) for line in loopback.rest.requests)


async def trial(loopback):
    status, report = await loopback.run("check", "--channel", CHANNEL)
    for private in (payloads.TOKEN, CHANNEL, str(loopback.folder), "Traceback"):
        assert private not in report
    assert list(loopback.folder.iterdir()) == []
    return status, report


async def test_each_screen_is_posted_edited_and_deleted_in_each_language(loopback):
    status, report = await trial(loopback)
    assert (status, report.count("\nok ")) == (0, 1 + len(translations())), report
    assert [made(loopback, method) for method in ("POST", "PATCH", "DELETE")] == [SCREENS] * 3
    assert (loopback.rest.messages, loopback.rest.notifications) == ({}, [])
    assert f"as the median of {3 * SCREENS}" in report


async def test_each_refusal_is_reported_in_discords_words_and_the_rest_is_tried(loopback):
    loopback.rest.faults += [Fault("PATCH", 400, 50035, times=2), Fault("DELETE", 403, 50013)]
    status, report = await trial(loopback)
    assert status == 1
    assert "FIX  Editing /settings (en): HTTP 400, code 50035: injected" in report
    assert "Deleting /help (en): HTTP 403, code 50013: injected If that message" in report
    assert (made(loopback, "POST"), len(loopback.rest.messages)) == (SCREENS, 1)


async def test_a_channel_that_is_closed_to_the_bot_is_tried_once(loopback):
    loopback.rest.faults.append(Fault("POST", 403, 50001, times=99))
    status, report = await trial(loopback)
    assert (status, "View Channel" in report, made(loopback, "POST")) == (1, True, 1)


async def test_ctrl_c_leaves_nothing_behind(loopback):
    loopback.rest.faults.append(Fault("PATCH", delay=1))
    arguments = ["check", "--channel", CHANNEL]
    process = await loopback.spawn("bot", arguments, {}, stdout=asyncio.subprocess.PIPE)
    await until(lambda: loopback.rest.messages)
    process.send_signal(signal.SIGINT)
    assert b"Stopped before the end" in (await process.communicate())[1]
    assert (loopback.rest.messages, made(loopback, "POST")) == ({}, 1)
