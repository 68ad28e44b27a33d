"""Reminders when the bot was down, the person was away, or what they asked for cannot be done."""

from datetime import timedelta

import pytest

from otherchair.agents.records.reminder import Reminder
from tests.reminders.support import later, reminded, set_clock
from tests.study.support import joined, study_file
from tests.support.wording import holds


@pytest.mark.parametrize("asked", ["every 15 minutes", "20 minutes from now", "на 15 минут"])
async def test_a_length_of_time_is_refused_with_the_reason(world, asked):
    await world.start()
    assert holds((await (await world.consenting()).says(f"/remind {asked}")).text, "remind-unknown-interval")


async def test_a_shared_location_gets_an_answer_that_helps(world):
    await world.start()
    person = await world.consenting()
    await person.says("/remind every evening at 8ish")
    assert holds((await person.says(location={"latitude": 1.5, "longitude": 2.5})).text, "remind-no-location")
    await person.says("Kraków")
    reminder = (await world.records(person))[Reminder]
    assert (reminder.schedule.at.hour, reminder.zone) == (20, "Europe/Warsaw")


async def test_the_time_on_their_clock_is_read_as_of_when_they_wrote_it(world):
    set_clock(world, "2027-01-15T12:00")
    await world.start()
    person = await world.consenting()
    await person.says("/remind 9pm")
    await world.stop()
    written = int(world.clock().timestamp())
    updates = [person.sends(text, date=written) for text in ("hello?", "hm", "are you there", "17:30")]
    world.clock.skipped += timedelta(hours=3)
    await world.start()
    said = await person.waits_for(*updates)
    assert sum(holds(message.text, "remind-ask-place") for message in said) == 1
    assert (await world.records(person))[Reminder].zone == "UTC+05:30"


async def test_a_reminder_comes_again_when_its_person_is_back_on_the_list(world):
    set_clock(world, "2027-01-15T12:00")
    await world.start()
    person = await reminded(world)
    await world.start(otherchair_allowed=frozenset(["1"]))
    for hours in (5, 24, 24, 24):
        await later(world, hours=hours)
    assert not person.news()
    await world.start()
    await later(world, days=1)
    assert [message.unprompted for message in person.news()] == [True]


async def test_someone_off_the_list_can_still_withdraw(world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path))
    person = await joined(world)
    await world.start(otherchair_study=study_file(tmp_path), otherchair_allowed=frozenset(["1"]))
    await person.says("/withdraw")
    assert holds((await person.presses(0)).text, "study-withdrawn")


async def test_someone_who_unblocks_the_bot_hears_that_their_reminder_stopped(world):
    set_clock(world, "2027-01-15T12:00")
    await world.start()
    person = await reminded(world)
    world.telegram.blocked.add(person.chat)
    await later(world, hours=5)
    await later(world, minutes=1)
    world.telegram.blocked.clear()
    assert [holds((await person.says("/start")).text, "remind-was-stopped") for _ in range(2)] == [True, False]
