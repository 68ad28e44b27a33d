"""/remind, as dialogues. Each begins at 10:00 UTC on Friday 15 January 2027."""

from datetime import UTC, datetime
from random import Random

import pytest
import yaml

from tests.reminders.support import at, due_times, reminded, set_clock
from tests.support.world import KIND, WORRY

DIALOGUES = {
    "en": [
        [
            ("/remind", "What time"),
            ("9", "Which of these"),
            ("pm", "Which city"),
            ("Portland", "more than one time zone"),
            ("1", "every day at 9:00 PM (Los Angeles time).\nThe next one is today at 9:00 PM"),
            ("/remind", "Your reminder is every day"),
            ("weekends 8am", "tomorrow at 8:00 AM"),
            ("/remind weekdays 1am", "on Monday, January 18, at 1:00 AM"),
            ("/remind Rio de Janeiro", "on weekdays at 1:00 AM (São Paulo time)"),
            ("/remind off", "Reminders are off"),
            ("/remind", "It was on weekdays"),
            ("yes", "I'll remind you on weekdays"),
        ],
        [
            ("/remind", "What time"),
            ("whenever", "couldn't read that"),
            ("3", "On which days"),
            ("mon wed fri", "Which city"),
            ("Narnia", "couldn't find"),
            ("11:00", "Which shows your time"),
            ("11:02 am", "Do your clocks change"),
            ("yes", "on Mondays, Wednesdays, and Fridays at 8:00 PM (Berlin time)"),
            ("/remind 7", "Which of these"),
            ("cancel", "stays as it was"),
            ("/remind", "at 8:00 PM"),
            ("time zone", "Which city"),
            ("UTC+2", "Do your clocks change"),
            ("yes", "pick the place"),
            ("no", "(UTC+2 time)"),
        ],
    ],
    "ru": [
        [
            ("/remind в 9", "Какое время"),
            ("вечера", "часовой пояс"),
            ("я в Казани", "каждый день в 21:00 (часовой пояс: Москва).\nБлижайшее — сегодня в 21:00"),
            ("/remind по будням в 8:30", "18 января (понедельник) в 08:30"),
            ("/remind 21.30", "по будням в 21:30"),
            ("/remind", "Я напоминаю вам"),
            ("пояс", "В каком вы городе"),
            ("15:01", "UTC+5"),
            ("/remind выкл", "выключены"),
        ],
        [
            ("/remind пн, ср в 9 вечера", "часовой пояс"),
            ("Петропавловск", "несколько часовых поясов"),
            ("Астана", "по понедельникам и средам в 21:00"),
            ("/remind Київ", "часовой пояс: Киев"),
            ("/remind", "Я напоминаю вам"),
            ("UTC+3", "часовой пояс: UTC+3"),
            ("/remind в 7 утра по Москве", "в 07:00 (часовой пояс: Москва)"),
        ],
    ],
}


@pytest.fixture(autouse=True)
def friday_morning(world):
    set_clock(world, "2027-01-15 10:00")


async def test_it_asks_only_for_what_it_lacks(world, language):
    await world.start()
    for dialogue in DIALOGUES[language]:
        person = await world.consenting(language)
        for text, expected in dialogue:
            assert expected in (await person.says(text)).text, text


async def test_first_buttons_alone_set_one(world, language):
    person = await (await world.start()).consenting(language)
    await person.says("/remind")
    for _ in range(3):
        await person.presses(0)
    hour = {"en": 9, "ru": 6}[language]
    assert await due_times(world, person) == {"reminder": datetime(2027, 1, 16, hour, tzinfo=UTC)}


async def test_setting_one_returns_to_the_exercise_and_a_question_left_open_holds_no_one(world):
    person = await (await world.start()).in_round_one()
    said = await person.says("/remind 9pm Berlin")
    assert "middle of an exercise" in said.text
    assert "Round 2" in (await person.says(KIND["en"][0])).text

    await person.says("/stop")
    await person.says("/remind")
    world.clock.skip(hours=2)
    assert "Shall we do an exercise about that?" in (await person.says(WORRY["en"])).text


async def test_export_shows_it_and_delete_leaves_no_due_time(world):
    person = await reminded(await world.start(), "9pm Kazan")
    await at(world, "2027-01-15 18:00")
    await person.says("snooze")
    await person.says("/export")
    document = next(sent["document"] for sent in world.telegram.chats[person.chat] if "document" in sent)
    held = yaml.safe_load(document)["reminder"]
    assert (held["schedule"]["at"], held["zone"]) == ("21:00:00", "Europe/Moscow")
    assert "Kazan" not in document
    assert (await due_times(world, person)).keys() == {"reminder", "snooze"}

    await person.says("/delete")
    await person.says("yes")
    assert await due_times(world, person) == {}


async def test_whatever_is_said_a_due_time_exists_exactly_while_it_is_on(world, language):
    chance, person = Random(4), await (await world.start()).consenting(language)
    texts = [text for dialogue in DIALOGUES[language] for text, _ in dialogue]
    texts += ["/remind", "/remind on", "/remind snooze", "off", "on", "25:61", "Россия", "/stop"]
    confirmed = False
    for _ in range(80):
        said = await (
            person.presses(chance.randrange(len(person.buttons)))
            if person.awaiting == "text" and chance.random() < 0.5
            else person.says(chance.choice(texts) if person.awaiting == "text" else f"/remind {chance.choice(texts)}")
        )
        assert said
        assert not any(apology in said.text for apology in ("something went wrong", "случился сбой"))
        stopped = any(words in said.text for words in ("Reminders are off", "Напоминания выключены"))
        confirmed = any(message.direct for message in said) or (confirmed and not stopped)
        assert ("reminder" in await due_times(world, person)) == confirmed
    assert sum(message.direct for message in person.heard) > 3
