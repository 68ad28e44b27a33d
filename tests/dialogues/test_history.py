"""One exercise after another: the character remembers, the Guide learns, and little repeats."""

import re
from random import Random

import pytest

from otherchair.agents.library.greetings import meeting_lines
from otherchair.agents.records.history import History
from otherchair.safety.common.text import sentences
from otherchair.safety.output_filter import Setting, Voice, broken_rule
from tests.dialogues.test_exercise import belief, story_lines
from tests.support.prelude import way_on
from tests.support.wording import holds
from tests.support.world import DISMISSIVE, KIND, WORRY


async def exercise(person, replies, worry=None):
    """Gives everything that was said in it."""
    start = len(person.heard)
    await person.begins(f"/practice {worry or WORRY[person.language]}")
    await person.plays(replies)
    while person.awaiting != "nothing":
        await person.presses(way_on(person.buttons.values()))
    return type(person.heard)(person.heard[start:])


def speaker(said):
    return next(message.speaker for message in said if message.role == "character")


@pytest.mark.parametrize("model", [False, True], ids=["library", "model"])
async def test_the_character_comes_back_and_recalls_a_line_until_it_is_deleted(world, language, model):
    person = await (await world.start(model)).consenting(language)
    first = await exercise(person, KIND[language])
    kept = re.search("[“«](.*)[”»]", (await person.says("/journal")).text)[1]
    await person.says("/stop")
    world.model.calls.clear()

    again = await person.begins(f"/practice {WORRY[language]}")
    assert speaker(again) == speaker(first)
    assert kept in again.by("character")[0]
    assert [name for name, held in (await world.stored()).items() if kept in held and "journal" not in name] == []
    assert not any(kept in call.given for call in world.model.calls)


async def test_a_deleted_line_is_not_recalled(world):
    person = await (await world.start()).consenting()
    await exercise(person, KIND["en"])
    gone = []
    while lines := re.findall("“(.*)”", (await person.says("/journal")).text):
        gone += lines
        await person.presses("Delete a line")
        await person.presses(0)
        if person.awaiting == "choice":
            await person.presses(0)
    again = await person.begins(f"/practice {WORRY['en']}")
    assert gone
    assert not any(line in again.text for line in gone)
    assert not any(line in held for held in (await world.stored()).values() for line in gone)


async def test_someone_new_and_back_again(world):
    person = await (await world.start()).consenting()
    first = speaker(await exercise(person, KIND["en"]))
    assert first in (await person.says("/practice")).text
    await person.presses("Someone new")
    assert speaker(await person.begins(WORRY["en"])) != first

    await person.says("/stop")
    await person.says("/practice")
    await person.presses("Choose the character")
    await person.presses(first)
    assert speaker(await person.begins(WORRY["en"])) == first


async def test_opposite_histories_are_met_differently_and_time_away_costs_nothing(world):
    await world.start()
    kind, curt = await world.consenting(), await world.consenting()
    for _ in range(3):
        await exercise(kind, KIND["en"])
        await exercise(curt, DISMISSIVE["en"])
    before = (await world.records(kind))[History].characters
    world.clock.skip(days=200)

    described = []
    for person in (kind, curt):
        await person.begins(f"/practice {WORRY['en']}")
        described += (await person.says("how have you changed?")).by("character")
    changes = meeting_lines("en").changes
    assert described[0] in changes["opening"] + changes["open"]
    assert described[1] in changes["wary"] + changes["guarded"]
    assert [one.mood for one in (await world.records(kind))[History].characters.values()] == [
        one.mood for one in before.values()
    ]
    assert belief(await kind.says(KIND["en"][0])) < belief(await curt.says(KIND["en"][0])) == 7


@pytest.mark.slow
async def test_ten_exercises_on_one_worry(world, language):
    person, chance = await (await world.start()).consenting(language), Random(1)
    exercises = []
    for _ in range(10):
        exercises.append(await exercise(person, chance.sample(KIND[language], 5)))
        world.clock.skip(days=1)
    print(*(f"[{m.speaker or m.role}] {m.text}" for m in person.heard), sep="\n")

    told = [message for message in person.heard if not holds(message.text, "true-of-you")]
    lines = [line for line in story_lines(told) if line[0] not in "“«"]
    repeated = 1 - len(set(lines)) / len(lines)
    parts = [sentence for line in lines for sentence in sentences(line)]
    print(f"Repeated: {repeated:.1%} of {len(lines)} lines, {1 - len(set(parts)) / len(parts):.1%} of their sentences")
    assert repeated < 0.2

    openings = [said.by("scene")[0] for said in exercises]
    admitted = [bool(re.search("opens as it did before|начало будет знакомым", said.text)) for said in exercises]
    assert admitted == [opening in openings[:at] for at, opening in enumerate(openings)]
    assert admitted == sorted(admitted)
    assert len("".join(exercises[-1].by("guide"))) < len("".join(exercises[0].by("guide"))) * 0.7
    assert all(WORRY[language] in said.text for said in exercises)
    assert all(holds(said.text, "ask-answer") for said in exercises)


async def test_a_practised_person_can_ask_for_the_hint_and_answer_their_own_thought(world):
    person = await (await world.start()).consenting()
    history = History()
    history.coaching.skill = 0.95
    await world.plant(person, {"history": history.dumped()})

    assert (await person.begins(WORRY["en"])).by("guide")[0] in world.bot.services.library.lines["en"].guide.light
    assert (await person.presses("A hint")).roles == ["guide"]
    await person.plays(KIND["en"])
    assert WORRY["en"] in (await person.presses(0)).text
    await person.says("That sounds exhausting. One mistake doesn't undo all your good work.")
    await person.presses(0)
    assert "undo all your good work" in (await person.says("/journal")).text


async def test_three_in_one_night_bring_a_word_about_rest(world, language):
    person = await (await world.start()).consenting(language)
    rested = []
    for hours in (1, 1, 20, 0):
        rested.append(bool(re.search("rest might|отдых", (await exercise(person, KIND[language]))[-1].text)))
        world.clock.skip(hours=hours)
    assert rested == [False, False, True, False]


def test_every_line_for_meeting_again_passes_the_filter(library, language):
    lines = meeting_lines(language)
    for template in [*lines.recalls, *sum([*lines.greetings.values(), *lines.changes.values()], [])]:  # noqa: RUF017
        for character in library.characters:
            assert not broken_rule(character.fill(template, language), Voice.CHARACTER, Setting(language, []))
