from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cards import CardsError
from cards.events.times import readings

BERLIN = ZoneInfo("Europe/Berlin")
FRIDAY_MORNING = datetime(2027, 1, 1, 10, 7, tzinfo=BERLIN)


def read(text, now=FRIDAY_MORNING):
    moments = readings(text, now.timestamp(), BERLIN)
    return " or ".join(f"{datetime.fromtimestamp(each, BERLIN):%d %b %H:%M}" for each in moments)


MEANINGS = {
    "01 Jan 10:37": "in 30 minutes|30m|in half an hour|en 30 minutos|dentro de media hora|"
    "daqui a 30 minutos|em 30 min|in 30 Minuten|dans 30 minutes",
    "01 Jan 11:37": "in 1.5 hours|in 1 hour 30 minutes|dans 1h30|in 90 minutes",
    "01 Jan 12:07": "in 2h|in 2 hours|en 2 horas|dans 2 heures|in 2 Stunden",
    "01 Jan 12:00": "noon|12:00|12pm|today at noon|à midi",
    "01 Jan 20:00": "Friday 20:00|8pm|8 PM|8 p.m.|20h|tonight at 8|this evening at 8|fri, 8pm|"
    "esta noche a las 8|el viernes a las 8 de la tarde|hoje às 20h|sexta-feira 20:00|"
    "heute Abend um 8|am Freitag um 20.00 Uhr|ce soir à 20 h|vendredi 20h|1 January 20:00|"
    "<t:1798830000:F>|8pm friday|um 8 am Abend",
    "02 Jan 20:30": "tomorrow 8:30pm|mañana a las 20:30|amanhã às 20h30|morgen um 20:30 Uhr|"
    "demain à 20h30|Saturday 20:30|no sábado às 20:30|2027-01-02 20:30|Jan 2 8:30pm",
    "02 Jan 08:00": "8am|8 am|08:00|mañana a las 8 de la mañana|tomorrow morning at 8",
    "02 Jan 00:00": "tonight at 12|12am tonight|Friday night at 12|a las 12 de la noche|"
    "hoje às 12 da noite|heute Abend um 12",
    "03 Jan 01:30": "tomorrow night at 1:30|Saturday night at 01:30|Saturday night 1:30am",
    "02 Jan 12:00": "tomorrow at 12 in the afternoon|um 12 am Samstag",
    "03 Jan 20:00": "in 2 days at 8pm|pasado mañana a las 20:00|übermorgen 20 Uhr",
    "08 Jan 09:00": "Friday 9am|8 de enero 09:00|8. Januar 09:00|le 8 janvier à 09h|8.1.2027 09:00",
    "08 Jan 20:00": "next Friday 8pm",
    "25 Jan 20:00": "25/1 20:00|1/25 8pm",
    "02 Jan 08:00 or 02 Jan 20:00": "tomorrow at 8|morgen um 8 Uhr|tomorrow 8:00",
    "02 Jan 20:00 or 01 Feb 20:00": "1/2 20:00",
    "02 Jan 20:00 or 09 Jan 20:00": "next Saturday 20:00|el próximo sábado 20:00|"
    "samedi prochain 20h|nächsten Samstag 20 Uhr|sábado que vem 20h",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_times_as_people_type_them(meaning):
    typed = MEANINGS[meaning].split("|")
    assert {text: read(text) for text in typed} == dict.fromkeys(typed, meaning)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *[(text, "cannot read") for text in ("", "banana", "Friday", "tomorrow", "8", "25:00")],
        *[(text, "cannot read") for text in ("8pm EST", "friday 8pm EST", "March 8pm", "8pm 9pm")],
        *[(text, "has passed") for text in ("today 9am", "yesterday 8pm", "<t:1000>", "now")],
        *[(text, "next 60 days") for text in ("1 June 20:00", "in 9999 hours", "<t:99999999999>")],
    ],
)
def test_what_is_no_start_is_refused_with_its_reason(text, why):
    with pytest.raises(CardsError, match=why):
        read(text)


def test_after_midnight_it_is_still_the_same_night():
    now = datetime(2027, 1, 2, 0, 20, tzinfo=BERLIN)
    assert read("tonight at 1", now) == read("Friday night at 1", now) == "02 Jan 01:00"
    assert read("tonight at 8", now) == "02 Jan 20:00"


def test_a_change_of_the_clocks():
    before = datetime(2027, 10, 30, 20, tzinfo=BERLIN)
    first, second = readings("tomorrow 02:30", before.timestamp(), BERLIN)
    assert second - first == 3600
    assert read("tomorrow 20:00", before) == "31 Oct 20:00"
    assert read("in 24 hours", before) == "31 Oct 19:00"
