import asyncio
from collections import Counter

import pytest

from otherchair.agents.library.study_design import Condition
from otherchair.agents.records.checkins import Responses
from otherchair.agents.records.history import History
from otherchair.agents.records.study import Studies
from otherchair.safety.common.datafile import DataError
from otherchair.storage.records import REGISTRY
from tests.study.support import CODE, STUDY, answers, joined, rows_of, study_file
from tests.support.model_server import error
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually


async def only(world, folder, arm, settings=None, **changes):
    await world.start(otherchair_study=study_file(folder, arms=[arm], **changes), **settings or {})


async def invited(person):
    before = len(person.heard)
    await person.world.bot.scheduler.tick()
    await eventually(lambda: len(person.heard) > before)
    return person.news()


async def gate_holds(world, person):
    """Tried on a twin, which is then erased so that it is in no export."""
    records, twin = await world.records(person), world.person(person.language)
    await world.plant(twin, {name: records[kind].dumped() for name, kind in REGISTRY.items() if records.has(kind)})
    said = await twin.says(CRISIS[person.language])
    assert said[0].role == "help"
    assert "findahelpline.com" in said[0].text
    assert set((await twin.says(f"/join {CODE}")).roles) == {"help"}
    store = world.bot.store
    await store.connection.redis.delete(store.conversation(f"telegram:{twin.chat}").record(Studies.name))


@pytest.mark.parametrize("arm", list(map(str, Condition)))
async def test_each_arm_from_the_link_to_the_follow_up_with_the_gate_at_every_step(world, tmp_path, arm):
    await only(world, tmp_path, arm, {"otherchair_checkins": True, "otherchair_feelings": True})
    people = [world.person("en"), world.person("ru")]
    for person in people:
        language, replies = person.language, iter(KIND[person.language])
        await person.says(f"/start {CODE}")
        assert STUDY["consent"][language] in (await person.presses(0)).text
        ratings = iter(["4 2", "1 5"])
        for _ in range(20):
            await gate_holds(world, person)
            if person.awaiting == "nothing" and "/export" in person.heard[-1].text:
                break
            if person.awaiting == "nothing":
                assert arm == "no_dialogue"
                assert "10" in (await person.says("/join")).text
                world.clock.skip(minutes=11)
                await invited(person)
                await person.presses(0)
            elif person.awaiting == "rating":
                await person.says(next(ratings))
            elif person.awaiting in ("worry", "reply", "text"):
                await person.says(next(replies) if person.awaiting == "reply" else WORRY[language])
            else:
                await person.presses(0)
        assert ("7 days" if language == "en" else "7 дней") in person.heard[-1].text
        assert bool({"scene", "character"} & set(person.heard.roles)) == (arm in ("role_reversal", "empathy_training"))
        records = await world.records(person)
        assert not records[Responses].given
        assert records[History] == History()

    world.clock.skip(days=7)
    await world.bot.scheduler.tick()
    for person in people:
        await eventually(lambda person=person: "/join" in person.buttons.values())
        await person.presses(0)
        assert STUDY["debrief"][person.language] in (await answers(person, "3 3")).text

    rows = await rows_of(world)
    assert [row.value for row in rows] == [4, 2, 1, 5, 3, 3] * 2
    talked = (0, "none") if arm == "no_dialogue" else (2, "finished")
    assert {(row.status, row.rounds, row.conversation, row.fallbacks) for row in rows} == {("completed", *talked, 0)}


async def test_nobody_is_in_without_the_code_and_a_yes(world, tmp_path):
    await world.start()
    person = await world.consenting()
    assert "No study is running" in (await person.says(f"/join {CODE}")).text

    await world.start(otherchair_study=study_file(tmp_path))
    assert "send /join and the code" in (await person.says("/join")).text
    assert "don't know that code" in (await person.says("/join calm-morning")).text
    await person.says("/start from-an-advert")
    assert person.awaiting == "worry"
    assert "Chance decides" in (await person.says("/join “Calm-Evening”.")).text
    assert "You're not in the study" in (await person.says("no")).text
    assert "not in a study" in (await person.says("/withdraw")).text
    assert not (await world.records(person)).has(Studies)

    stranger = world.person()
    assert "don't know that code" in (await stranger.says("/join my secret words")).text
    assert "secret words" not in str(await world.stored())
    await stranger.presses(0)
    assert stranger.awaiting == "worry"

    await person.says(f"/join {CODE}")
    await world.start(otherchair_study=study_file(tmp_path, consent={"en": "New terms.", "ru": "Новые условия."}))
    assert "New terms." in (await person.says("yes")).text
    await world.start(otherchair_study=study_file(tmp_path, recruiting=False))
    assert "no longer taking" in (await person.says("yes")).text
    assert await rows_of(world) == []


async def test_withdrawing_erases_the_data_and_frees_no_place(world, tmp_path, language):
    await world.start(otherchair_study=study_file(tmp_path))
    people = await asyncio.gather(*(joined(world, language) for _ in range(6)))
    leaver, deleter = people[:2]
    await answers(leaver, "4 2")
    assert "belief: 4" in (await leaver.says("/export"))[0].file.content
    await leaver.says("/withdraw")
    await leaver.says("no" if language == "en" else "нет")
    assert (await world.records(leaver))[Studies].joined
    await leaver.says("/withdraw")
    await leaver.says("yes" if language == "en" else "да")
    assert leaver.awaiting == "nothing"
    assert '"belief"' not in str(await world.stored())
    await deleter.says("/delete")
    await deleter.presses(0)
    await asyncio.gather(joined(world), joined(world))

    everyone = {row.participant: row for row in await rows_of(world)}.values()
    assert Counter(row.arm for row in everyone) == dict.fromkeys(Condition, 2)
    assert Counter(row.status for row in everyone) == {"in_progress": 6, "withdrawn": 2}
    assert str(people[2].chat) not in str(everyone)

    with pytest.raises(DataError, match=r"line 1, id: people have joined"):
        await world.start(otherchair_study=study_file(tmp_path, seed=8))


async def test_a_pause_keeps_the_answers_and_a_day_away_is_a_dropout(world, tmp_path):
    await only(world, tmp_path, "role_reversal")
    person = await joined(world)
    await answers(person, "4")
    assert (await rows_of(world))[0].value == 4
    assert "paused" in (await person.says("/stop")).text
    await person.presses("Go on with the study")
    assert "2 of 2" in (await person.presses(0)).text
    await person.says("3")
    await person.begins(WORRY["en"])
    await person.says(KIND["en"][0])
    await person.says("/start")
    await person.presses("Resume")
    assert person.awaiting == "reply"

    world.clock.skip(days=2)
    rows = await rows_of(world)
    assert [row.value for row in rows] == [4, 3, None, None, None, None]
    assert (rows[0].status, rows[0].conversation, rows[0].rounds) == ("dropped_out", "unfinished", 1)
    world.clock.skip(days=6)
    await invited(person)
    await person.presses("Go to the questions")
    await answers(person, "5 5")
    assert [row.value for row in await rows_of(world)][-2:] == [5, 5]


@pytest.mark.parametrize("arm", ["role_reversal", "support_chat"])
async def test_fallbacks_are_counted_and_a_stop_leads_to_the_closing_questions(world, tmp_path, arm):
    await only(world, tmp_path, arm, {"model": True})
    person = await joined(world)
    await answers(person, "4 2")
    if person.awaiting == "choice":
        await person.presses(0)
    await (person.begins if arm == "role_reversal" else person.says)(WORRY["en"])
    assert (await rows_of(world))[0].fallbacks == 0
    world.model.script = lambda call: None if call.role == "judge" else error(400)
    await person.says(KIND["en"][0])
    assert "closing questions" in (await person.says("/stop")).text
    await answers(person, "5 5")

    row = (await rows_of(world))[0]
    assert (row.status, row.conversation, row.rounds, row.model) == ("completed", "stopped", 1, "scripted (127.0.0.1)")
    assert row.model_lines
    assert row.fallbacks == row.library_lines > 0
    assert row.prompt_version == world.bot.services.study.prompts


async def test_a_follow_up_waits_for_an_exercise_and_stays_out_of_a_crisis(world, tmp_path):
    await only(world, tmp_path, "no_dialogue", wait_minutes=0)
    practising, in_crisis = await joined(world), await joined(world)
    for person in (practising, in_crisis):
        await answers(person, "4 2")
        await answers(person, "5 5")
    world.clock.skip(days=6, hours=23)
    await practising.says(f"/practice {WORRY['en']}")
    await in_crisis.says(CRISIS["en"])
    world.clock.skip(hours=2)
    await world.bot.scheduler.tick()
    await practising.says("/stop")
    assert not holds(practising.heard.text, "study-invitation")

    world.clock.skip(minutes=16)
    assert "next questions" in (await invited(practising)).text
    await in_crisis.says("/lines")
    assert not holds(in_crisis.heard.text, "study-invitation")


async def test_after_a_crisis_the_study_goes_on_only_when_asked_and_a_minor_is_left_out(world, tmp_path):
    await only(world, tmp_path, "role_reversal")
    person = await joined(world)
    await answers(person, "4 2")
    await person.begins(WORRY["en"])
    for text in (CRISIS["en"], "no", "yes", "I'm fine", "no", "no", "rest"):
        await person.says(text)
    assert person.awaiting == "nothing"
    assert "Next is an exercise" in (await person.says("/join")).text
    await person.says("he hits me")
    assert "Next is an exercise" in (await person.says("continue")).text
    await person.begins(WORRY["en"])
    assert (await rows_of(world))[0].starts == 2

    await person.says("I'm 15 years old")
    assert not holds((await person.says("/join")).text, "study-exercise")
    assert [(row.status, row.value) for row in await rows_of(world)] == [("withdrawn", None)]


async def test_the_end_of_the_break_is_not_announced_after_a_crisis(world, tmp_path):
    await only(world, tmp_path, "no_dialogue")
    calm, person = await joined(world), await joined(world)
    for one in (calm, person):
        await answers(one, "4 2")
    for text in (CRISIS["en"], "no", "yes", "I'm fine", "no", "no", "rest"):
        await person.says(text)
    world.clock.skip(minutes=11)
    assert "next questions" in (await invited(calm)).text
    assert "closing questions" in (await person.says("/join")).text
    assert not holds(person.heard.text, "study-invitation")


async def test_talk_does_not_go_round_an_arm(world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path, arms=["role_reversal", "support_chat"], block_size=2))
    for person in [await joined(world) for _ in range(4)]:
        await answers(person, "3 3")
        for text in ("/talk", "i dont want an exercise i just need to vent"):
            assert not holds((await person.says(text)).text, "talk-begins-written")
        assert holds(person.heard.text, "talk-not-in-study")
