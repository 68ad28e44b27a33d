"""Times and places as people type them, and when a schedule next falls."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from otherchair.agents.flows.reminders import parse_time, parse_zone
from otherchair.agents.records.reminder import WEEK, Schedule, rules
from otherchair.agents.routing.safety_answers import countries_in

WINTER, SUMMER = datetime(2027, 1, 15, 12, 5, tzinfo=UTC), datetime(2027, 7, 15, 12, 5, tzinfo=UTC)
MOMENTS = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001
CLOCKS = st.builds(time, st.integers(0, 23), st.integers(0, 59))
DAYS = st.sets(st.sampled_from(WEEK), min_size=1).map(lambda days: tuple(day for day in WEEK if day in days))

READINGS = {
    "en": {
        "21:00": ["9pm", "9 P.M.", "at nine in the evening", "21", "2100", "9 o'clock at night", "21h", "9ish pm"],
        "21:30": ["21:30", "21.30", "9:30pm", "9.30 pm", "930pm", "half past nine pm", "nine thirty pm"],
        "00:00": ["12am", "midnight", "24:00", "12 at night", "0:00"],
        "12:00": ["12pm", "noon", "12 noon"],
        "08:45": ["quarter to 9 am", "08:45", "eight forty-five in the morning"],
        "09:00 21:00": ["9", "at 9", "9:00", "nine"],
        "00:00 12:00": ["12", "12 in the morning"],
        "08:00 mon tue wed thu fri": ["weekdays 8am", "8am Mon-Fri", "Monday to Friday at 8 am", "8am except weekends"],
        "19:00 mon wed fri": ["mon, wed and fri at 7pm"],
        "10:00 mon fri sat sun": ["fri–mon 10am"],
        "sat sun": ["on weekends"],
    },
    "ru": {
        "21:00": ["в 9 вечера", "в девять вечера", "21 час", "в двадцать один", "вечером в 9", "в 21-00", "9 веч."],
        "08:30": ["8:30", "в 8.30", "полдевятого утра", "в половине девятого утра", "в 8 часов 30 минут утра"],
        "20:45": ["без четверти девять вечера", "без пятнадцати 9 вечера", "8:45 вечера"],
        "13:00": ["в час дня"],
        "00:30": ["полпервого ночи"],
        "23:00": ["в 11 ночи"],
        "02:00": ["в 2 ночи"],
        "00:00": ["в полночь", "в 12 ночи"],
        "09:00 21:00": ["в 9", "9", "в девять часов"],
        "02:30 14:30": ["в 2:30"],
        "08:30 mon tue wed thu fri": ["по будням в 8:30", "с понедельника по пятницу в 8:30", "в 8:30 по будням"],
        "21:00 mon wed": ["по понедельникам и по средам в 21:00", "пн, ср 21.00"],
        "20:00 mon tue wed thu fri sat": ["каждый день кроме воскресенья в 20:00"],
    },
}


def test_times_and_days(language):
    for expected, texts in READINGS[language].items():
        for text in texts:
            when = parse_time.read(text, language)
            assert when, text
            assert " ".join([*(f"{at:%H:%M}" for at in when.times), *when.days]) == expected, text


@pytest.mark.parametrize(
    "text",
    [
        *("", "25:00", "24:30", "9:75", "9:5", "13am", "9am pm", "-5", "9am and 9pm", "99999", "9" * 5000, "٩"),
        *("in 2 hours", "tomorrow at 9", "every other day", "not at 9pm", "weekends except sat and sun", "25.12.2026"),
        *("через 2 часа", "каждый час", "каждые 2 дня", "завтра в 9", "в 21 утра"),
        *("every 15 minutes", "20 minutes from now", "на 15 минут", "in 5 min", "каждые 10 минут", "15 minutes"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_one_repeating_time_is_refused(text, language):
    assert parse_time.read(text, language) is None


@given(CLOCKS, DAYS, st.sampled_from(["%H:%M", "%H.%M", "%I:%M %p", "%I.%M%p"]), st.sampled_from(["en", "ru"]))
def test_any_time_written_plainly_is_read_back(at, days, pattern, language):
    when = parse_time.read(f"{', '.join(days)} {at.strftime(pattern)}", language)
    assert when.days == days
    assert at in when.times
    assert len(when.times) == 1 or (language == "en" and "%p" not in pattern and 10 <= at.hour <= 12)


PLACES = {
    "Europe/Moscow": ["Москва", "я живу в Москве", "по московскому времени", "Питер", "в Нижнем Новгороде", "Kazan"],
    "Asia/Yekaterinburg": ["в Уфе", "Пермь", "из Челябинска", "г. Тюмень", "Екатеринбург, Россия"],
    "Europe/Kyiv": ["Kiev", "Kyiv", "Харьков", "во Львове", "Украина"],
    "Asia/Almaty": ["Астана", "Shymkent", "Казахстан"],
    "America/New_York": ["new york", "I'm in Boston", "Нью-Йорк", "EST", "Portland, Maine", "America/New_York"],
    "America/Chicago": ["Houston", "Paris, Texas", "Smallville, Kansas", "central time"],
    "America/Los_Angeles": ["Seattle", "Portland Oregon", "Сан-Франциско"],
    "America/Sao_Paulo": ["São Paulo", "Rio de Janeiro"],
    "Asia/Kolkata": ["Mumbai", "India", "Дели", "Hyderabad, India"],
    "Europe/Berlin": ["Berlin", "в Германии", "München", "Munchen"],
    "Australia/Sydney": ["Sydney", "в Сиднее"],
    "UTC+03:00": ["UTC+3", "+3", "gmt +03:00", "+0300"],
    "UTC+05:30": ["+5:30", "UTC+5.5", "+530"],
    "UTC+05:00": ["МСК+2", "+5"],
    "UTC+10:00": ["+10", "UTC+1000"],
    "UTC-08:00": ["UTC−8", "-8"],
    "UTC+00:00": ["UTC", "GMT"],
    "America/Los_Angeles America/New_York": ["Portland", "Вашингтон"],
    "America/New_York Asia/Tbilisi": ["Georgia"],
    "Asia/Almaty Asia/Kamchatka": ["Петропавловск"],
    "Asia/Karachi Asia/Kolkata": ["Hyderabad"],
    "": ["Narnia", "UTC+15", "-13", "3", "21-30", "I miss Paris", "in the", "", "../../etc/passwd"],
}


def test_places_and_offsets():
    for expected, texts in PLACES.items():
        for text in texts:
            assert " ".join(parse_zone.named(text, WINTER)) == expected, text


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *(
            (said, ())
            for said in ("у меня рак", "сам себе враг", "давай", "батя орал", "как дела", "im ok tho", "режу вену")
        ),
        *(("я в Кинешме", ("RU",)), ("im in winnipeg", ("CA",)), ("во Львове", ("UA",)), ("Cluj-Napoca", ("RO",))),
    ],
)
def test_a_city_is_found_in_a_sentence_and_an_everyday_word_is_none(text, found):
    assert countries_in(text) == found


def test_every_listed_name_finds_its_zone():
    for zone, names in parse_zone._places().names.items():
        for name in names.split(",") if "/" in zone else ():
            assert zone in parse_zone._zones_of(parse_zone.name_of(name)), name
            assert ZoneInfo(zone)


def test_every_country_fits_in_one_message_of_buttons():
    assert max(len(parse_zone._distinct(found, WINTER)) for found in parse_zone._by_country().values()) < 20


@given(st.sampled_from(parse_zone._every_zone()), MOMENTS, st.integers(-5, 5))
def test_a_clock_that_is_a_little_out_gives_its_offset(zone, now, error):
    local = now.astimezone(ZoneInfo(zone))
    found = parse_zone.showing([(local + timedelta(minutes=error)).time()], now)
    assert local.utcoffset() in [rules(one).utcoffset(None) for one in found]
    assert len({rules(one).utcoffset(None) % timedelta(days=1) for one in found}) == 1


def test_an_offset_suggests_the_places_whose_clocks_would_leave_it():
    assert parse_zone.changing_like("UTC+01:00", WINTER) == ["Europe/Berlin"]
    assert parse_zone.changing_like("UTC+01:00", SUMMER) == ["Europe/London"]
    assert parse_zone.changing_like("UTC+05:30", SUMMER) == []


@given(st.sampled_from(parse_zone._places().changing), CLOCKS, DAYS, MOMENTS)
@example("America/Nuuk", time(23, 30), WEEK, datetime(2027, 3, 1, tzinfo=UTC))
def test_a_year_of_reminders_has_one_for_each_chosen_day(name, at, days, start):
    zone, schedule = ZoneInfo(name), Schedule(at=at, days=days)
    moment = schedule.after(start, zone)
    assert timedelta() < moment - start <= timedelta(days=7, hours=1)
    first = (moment.astimezone(zone) - timedelta(hours=at.hour, minutes=at.minute)).date()
    late = 0
    for date in (first + timedelta(days=ahead) for ahead in range(360)):
        if WEEK[date.weekday()] in days:
            shift = moment.astimezone(zone).replace(tzinfo=None) - datetime.combine(date, at)
            assert shift in (timedelta(), timedelta(hours=1))
            late += bool(shift)
            moment = schedule.after(moment, zone)
    assert late <= 1
