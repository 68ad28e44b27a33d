"""Joining a study, and leaving it."""

import pytest

from otherchair.agents.messages.outgoing import phrase
from tests.study.support import CODE, STUDY, answers, rows_of, study_file
from tests.support.world import STRINGS, eventually


async def joined(you):
    await you.commands("join", code=CODE)
    assert STUDY["consent"][you.language] in (await you.presses(0)).text
    await you.presses(0)
    return you


@pytest.mark.parametrize("where", ["member", "person"])
async def test_joining_answering_and_withdrawing(world, tmp_path, language, where):
    await world.start(otherchair_study=study_file(tmp_path, arms=["role_reversal"]))
    you, words = await joined(getattr(world, where)(language)), lambda key: STRINGS.text(phrase(key), language)
    await answers(you, "4 2")
    assert [(row.status, row.value) for row in await rows_of(world)][:2] == [("in_progress", 4), ("in_progress", 2)]

    await you.commands("withdraw")
    await you.presses(words("button-study-stay"))
    assert (await rows_of(world))[0].value == 4
    await you.commands("withdraw")
    assert words("study-withdrawn") in (await you.presses(words("button-study-leave"))).text
    assert [(row.status, row.value) for row in await rows_of(world)] == [("withdrawn", None)]
    assert '"belief"' not in str(await world.stored())
    assert not world.public()


@pytest.mark.parametrize("where", ["member", "person"])
async def test_a_follow_up_comes_by_direct_message(world, tmp_path, where):
    await world.start(otherchair_study=study_file(tmp_path, arms=["no_dialogue"], wait_minutes=0))
    you = await joined(getattr(world, where)())
    await answers(you, "4 2")
    await answers(you, "5 5")
    await world.skip(days=7)
    await world.bot.scheduler.tick()
    await eventually(lambda: any("next questions" in message.content for message in you.direct_messages))
    await you.goes_to_direct_messages().presses("Go to the questions")
    assert STUDY["debrief"]["en"] in (await answers(you, "3 3")).text
    assert [row.value for row in await rows_of(world)] == [4, 2, 5, 5, 3, 3]
    assert not world.public()


async def test_once_personal_features_are_off_nobody_joins_and_a_participant_can_still_leave(world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path))
    you = await joined(world.member())
    await answers(you, "4 2")
    await world.start(personal=False, otherchair_study=study_file(tmp_path))
    newcomer = await world.person().consents()
    assert STRINGS.text(phrase("not-personal"), "en") in (await newcomer.says(f"/join {CODE}")).text

    await you.commands("withdraw")
    await you.presses("Leave and erase")
    assert [row.status for row in await rows_of(world)] == ["withdrawn"]
