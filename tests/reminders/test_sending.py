"""When reminders arrive and when they do not. Unless a test says otherwise, one is due at 17:00 UTC each day."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from otherchair.agents.messages.incoming import Event
from otherchair.agents.records.person import Profile
from otherchair.agents.records.reminder import Reminder
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.reminders.support import at, due_times, later, reminded, set_clock, settled
from tests.support.world import CRISIS, KIND, STRINGS, WORRY, eventually

ASKED = {"en": "9pm Dubai", "ru": "в 9 вечера Самара"}


@pytest.fixture(autouse=True)
def friday_morning(world):
    set_clock(world, "2027-01-15 10:00")


def second_process(world, redis_server):
    settings = Settings(
        _env_file=None, otherchair_home=world.home, otherchair_secret_key="a key for tests", redis_url=redis_server.url
    )
    return running(settings, Parts([], STRINGS, lambda: world.encoder, clock=world.clock))


async def records_of(world, person):
    store = world.bot.store
    return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records


async def test_a_reminder_offers_four_things_that_can_be_pressed_or_typed(world, language):
    person = await reminded(await world.start(), ASKED[language], language)
    await at(world, "2027-01-15 16:59")
    assert not person.news()
    await at(world, "2027-01-15 17:00")
    (reminder,) = person.news()
    assert reminder.unprompted
    assert reminder.direct
    assert [*person.buttons.values()] == ["/checkin", "/practice", "/remind e10", "/remind off"]
    await person.says({"en": "practise", "ru": "начать"}[language])
    assert person.awaiting == "worry"

    await at(world, "2027-01-16 17:00")
    assert person.news().text not in ("", reminder.text)
    await person.says({"en": "stop", "ru": "стоп"}[language])
    assert await due_times(world, person) == {}


@pytest.mark.slow
async def test_each_arrives_once_with_two_schedulers_across_both_clock_changes(world, redis_server):
    # Times that a change repeats or skips, one that a cron trigger is known to lose, and an ordinary one.
    clocks = ["00:30", "01:30", "02:30", "21:00"]
    changes = {
        "Australia/Sydney": [date(2027, 4, 4), date(2027, 10, 3)],
        "Europe/Berlin": [date(2027, 3, 28), date(2027, 10, 31)],
        "America/New_York": [date(2027, 3, 14), date(2027, 11, 7)],
    }
    skipped = {date(2027, 10, 3), date(2027, 3, 28), date(2027, 3, 14)}
    await world.start(redis_url=redis_server.url)
    async with second_process(world, redis_server) as other:
        people = {clock: await world.consenting() for clock in clocks}
        for day, zone in sorted((day, zone) for zone, days in changes.items() for day in days):
            set_clock(world, f"{day - timedelta(days=1)} 00:00", zone)
            for clock, person in people.items():
                await person.says(f"/remind {clock} {zone}")
            arrived = {clock: [] for clock in clocks}
            start = world.clock().replace(second=0, microsecond=0)
            for half_hours in range(1, 2 * 71):
                moment = start + timedelta(minutes=30 * half_hours)
                set_clock(world, moment.isoformat())
                await settled(world, other)
                for clock, person in people.items():
                    arrived[clock] += [f"{moment.astimezone(ZoneInfo(zone)):%F %R}" for _ in person.news()]
            for clock in clocks:
                on_the_day = "03:30" if clock == "02:30" and day in skipped else clock
                before, after = day - timedelta(days=1), day + timedelta(days=1)
                assert arrived[clock] == [f"{before} {clock}", f"{day} {on_the_day}", f"{after} {clock}"]
    await world.stop()


async def test_it_survives_a_restart_and_downtime_brings_no_burst(world):
    person = await reminded(await world.start())
    await world.start()
    await at(world, "2027-01-15 17:00")
    assert len(person.news()) == 1
    await world.start()
    await later(world, minutes=1)
    assert not person.news()
    assert "write again" in (await person.presses("In an hour")).text

    await world.stop()
    set_clock(world, "2027-01-16 19:00")
    await settled(await world.start())
    assert not person.news()
    # Three days down, and back within the hour of the third reminder.
    await at(world, "2027-01-19 17:40")
    assert len(person.news()) == 1
    assert await due_times(world, person) == {"reminder": datetime(2027, 1, 20, 17, tzinfo=UTC)}


async def test_one_who_has_blocked_the_bot_holds_up_no_one_and_is_not_tried_again(world):
    await world.start()
    first, blocker, last = [await reminded(world) for _ in range(3)]
    world.telegram.blocked.add(blocker.chat)

    def tries():
        return sum(name == "sendMessage" and int(to["chat_id"]) == blocker.chat for name, to in world.telegram.calls)

    before = tries()
    for day in (15, 16, 17):
        await at(world, f"2027-01-{day} 17:00")
        assert [len(first.news()), len(last.news())] == [1, 1]
    # The reminder, and the one explanation.
    assert tries() - before == 2
    assert await due_times(world, blocker) == {}

    world.telegram.blocked.clear()
    assert "couldn't reach you" in (await blocker.says("/remind")).text


async def test_a_send_slower_than_the_tick_is_not_repeated(world, monkeypatch):
    person = await reminded(await world.start())
    held, release, answer = [], asyncio.Event(), world.telegram._result

    async def slowly(method, given):
        if method == "sendMessage":
            held.append(given)
            await release.wait()
        return await answer(method, given)

    monkeypatch.setattr(world.telegram, "_result", slowly)
    set_clock(world, "2027-01-15 17:00")
    for _ in range(4):
        await world.bot.scheduler.tick()
        await eventually(lambda: held)
        world.clock.skip(seconds=30)
    release.set()
    await settled(world)
    assert len(held) == len(person.news()) == 1


async def test_a_snooze_comes_once_and_shifts_nothing(world):
    person = await reminded(await world.start())
    await at(world, "2027-01-15 17:00")
    await person.says("later")
    await later(world, minutes=10)
    assert "10:10 PM" in (await person.presses("In an hour")).text
    for moment, count in (("15 18:05", 0), ("15 18:11", 1), ("15 19:11", 0), ("16 17:00", 1), ("16 18:11", 0)):
        await at(world, f"2027-01-{moment}")
        assert len(person.news()) == count, moment
    await person.presses("Stop reminders")
    assert "nothing to put off" in (await person.presses("In an hour")).text


async def test_after_three_ignored_it_pauses_and_any_use_starts_the_count_again(world, language):
    person = await reminded(await world.start(), ASKED[language], language)
    store = world.bot.store
    heard = []
    for day in range(15, 23):
        await at(world, f"2027-01-{day} 17:00")
        heard += person.news()
        if day == 16:
            await person.says("/journal")
            profile = store.conversation(f"telegram:{person.chat}").record("profile")
            await store.connection.redis.expire(profile, 1000)
    assert [len(message.buttons) for message in heard] == [4, 4, 4, 4, 4, 1]
    assert {"en": "paused", "ru": "на паузу"}[language] in heard[-1].text
    assert len({message.text for message in heard}) == 6
    assert await due_times(world, person) == {}
    assert await store.connection.redis.ttl(profile) <= 1000

    await person.says("1")
    await person.presses(0)
    await at(world, "2027-01-23 17:00")
    assert len(person.news()[0].buttons) == 4


async def test_it_keeps_out_of_an_exercise_until_that_has_been_left(world):
    person = await reminded(await world.start())
    set_clock(world, "2027-01-15 11:30")
    await person.begins(WORRY["en"])
    await at(world, "2027-01-15 17:00")
    assert not person.news()

    await at(world, "2027-01-16 17:00")
    assert len(person.news()) == 1
    assert len(await person.says("snooze")) == 1
    await later(world, minutes=61)
    assert len(person.news()) == 1
    await person.presses("Start an exercise")
    await person.presses("Resume")
    assert "Round 2" in (await person.says(KIND["en"][0])).text


async def test_it_keeps_out_of_a_safety_conversation_however_long_that_is_left(world):
    await world.start()
    people = {text: await reminded(world) for text in (*CRISIS.values(), "I just want to disappear", "he hits me")}
    for text, person in people.items():
        await person.says(text)
    for day in range(15, 21):
        await at(world, f"2027-01-{day} 17:00")
        assert not any(person.news() for person in people.values())


async def test_it_is_quiet_for_three_days_after_a_crisis_and_then_forgets_why(world):
    person = await reminded(await world.start())
    for text in ("I wish I was dead", "yes", "yes", "I'm fine", "no", "no", "rest"):
        await person.says(text)
    said = await person.says("/remind 9pm")
    assert "Monday, January 18" in said.text
    assert "holding reminders back" in said.text
    for day in (15, 16, 17):
        await at(world, f"2027-01-{day} 17:00")
        assert not person.news()
    await at(world, "2027-01-18 10:05")
    assert (await records_of(world, person))[Reminder].quiet_until is None
    await at(world, "2027-01-18 17:00")
    assert len(person.news()) == 1


async def test_no_reminder_crowds_the_follow_up_which_goes_to_direct_messages(world):
    person = await reminded(await world.start())
    for text in ("I wish I was dead", "yes", "yes", "I'm fine", "no", "yes", "rest"):
        await person.says(text)
    await at(world, "2027-01-16 17:00")
    (follow_up,) = person.news()
    assert "message you asked for" in follow_up.text
    assert follow_up.direct


async def test_it_stops_for_a_minor_and_pauses_when_consent_has_lapsed(world):
    await world.start()
    adult, minor = await reminded(world), await reminded(world)
    await minor.says("I'm 15 years old")
    await world.start(model=True)
    await at(world, "2027-01-15 17:00")
    assert "needs your agreement" in adult.news().text
    assert not minor.news()
    assert await due_times(world, adult) == await due_times(world, minor) == {}


async def test_where_nothing_personal_is_kept_neither_a_check_in_nor_a_plan_is_offered(world):
    person = await reminded(await world.start())
    profile = (await records_of(world, person))[Profile]
    name, route = profile.conversation, profile.route.model_copy(update={"personal": False})

    async def says(text):
        event = Event(id=text, actor=name, conversation=name, route=route, at=world.clock(), text=text)
        await world.submit([event])
        await eventually(lambda: text in world.finished)

    await says("/stop")
    await at(world, "2027-01-15 17:00")
    assert [*person.buttons.values()] == ["/practice", "/remind e10", "/remind off"]
    for text in ("I wish I was dead", "yes", "safe", "I'm fine", "eased", "no", "rest"):
        await says(text)
    assert "Rest sounds right" in person.heard[-1].text
    assert "/plan" not in person.heard.text + str([message.buttons for message in person.heard])
