"""The ending: their worry beside their own words, what they type there, a small step, and what is kept."""

import pytest

from otherchair.agents.records.person import Journal
from tests.support.model_server import MARK
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY

OWN_LINE = {"en": "maybe. i did fix it within an hour", "ru": "может быть. я же всё исправил в тот же день"}
STEP = {"en": "tell my manager what happened", "ru": "написать начальнику как всё было"}
QUESTIONS = {
    "en": [
        "who else checked it?",
        "what did your boss say",
        "how long have you worked there?",
        "and then what?",
        "when was this?",
    ],
    "ru": [
        "а кто ещё проверял?",
        "что сказал начальник?",
        "давно ты там работаешь?",
        "а потом что?",
        "когда это было?",
    ],
}


async def at_the_other_chair(world, language="en", replies=None, worry=None, **settings):
    await world.start(otherchair_checkins=False, **settings)
    person = await world.consenting(language)
    await person.begins(worry or WORRY[language])
    await person.plays(replies or KIND[language])
    return person


async def presses(person, action):
    return await person.waits_for(person.taps(next(one for one in person.buttons.values() if one.startswith(action))))


async def entry_of(person):
    return (await person.world.records(person))[Journal].entries[-1]


async def test_their_worry_and_their_words_stand_side_by_side_and_their_answer_is_kept(world, language):
    person = await at_the_other_chair(world, language)
    handed_back = person.heard[-1]
    assert handed_back.role == "character"
    assert WORRY[language] in handed_back.text
    said = await person.says(OWN_LINE[language])
    assert OWN_LINE[language] in said.text
    assert holds(said.text, "offer-to-keep")
    assert holds((await presses(person, "keep")).text, "saved")

    *to_character, own = (await entry_of(person)).lines
    assert own == OWN_LINE[language]
    assert to_character
    assert all(line in handed_back.text and line in " ".join(KIND[language]) for line in to_character)
    assert WORRY[language] not in " ".join((await world.stored()).values())


async def test_the_worry_is_kept_only_by_choice_and_can_be_read_exported_and_deleted(world, language):
    person = await at_the_other_chair(world, language)
    await presses(person, "keep")
    assert person.awaiting == "text"
    await presses(person, "skip")
    await presses(person, "small_step")
    await person.says(STEP[language])
    await presses(person, "with_worry")

    data, page = [message.file.content for message in await person.says("/export") if message.file]
    for shown in ((await person.says("/journal")).text, data, page):
        assert WORRY[language] in shown
        assert STEP[language] in shown
    await presses(person, "choose")
    await presses(person, "line_a")
    await presses(person, "erase")
    stored = " ".join((await world.stored()).values())
    assert WORRY[language] not in stored
    assert STEP[language] in stored
    await person.says("/delete")
    await person.presses(0)
    assert STEP[language] not in " ".join((await world.stored()).values())


@pytest.mark.parametrize(
    ("language", "typed", "answer"),
    [
        ("en", "Not really. That first one is just me saying I shouted.", "uptake-no"),
        ("ru", "нет, это вообще не про меня", "uptake-no"),
        ("en", "ok im actually tearing up", "uptake-moved"),
        ("ru", "да, реву сижу", "uptake-moved"),
        ("en", "easier to say it to him than believe it myself", "uptake-doubt"),
        ("ru", "ему-то легко сказать, а про себя не верится", "uptake-doubt"),
        ("en", "no im still a useless idiot and everyone knows it", "uptake-harsh"),
    ],
)
async def test_what_is_typed_is_understood_and_is_no_keepsake(world, language, typed, answer):
    person = await at_the_other_chair(world, language)
    assert holds((await person.says(typed)).text, answer)
    await person.says("/stop")
    lines = (await entry_of(person)).lines
    assert typed not in lines
    assert bool(lines) == (answer != "uptake-no")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "i didnt wreck their childhood. im still their dad and i turn up"),
        ("ru", "я не мог знать. прости меня, саня"),
    ],
)
async def test_an_answer_with_harsh_words_in_it_can_be_a_line(world, language, typed):
    person = await at_the_other_chair(world, language)
    await presses(person, "keep")
    await person.says(typed)
    await presses(person, "keep")
    assert (await entry_of(person)).lines[-1] == typed


async def test_what_was_not_taken_for_a_line_can_be_kept_all_the_same(world):
    person = await at_the_other_chair(world)
    await presses(person, "keep")
    await person.says("my boss is on holiday until friday")
    await presses(person, "keep_draft")
    await presses(person, "keep.")
    assert (await entry_of(person)).lines[-1] == "my boss is on holiday until friday"


async def test_with_no_line_to_give_back_they_are_told_what_they_did_and_asked_for_their_own(world, language):
    person = await at_the_other_chair(world, language, QUESTIONS[language])
    asked = person.heard[-1].text
    assert holds(asked, "did-explore")
    assert WORRY[language] in asked
    assert person.awaiting == "text"
    assert holds((await presses(person, "example")).text, "other-chair-guide")
    await person.says(OWN_LINE[language])
    await presses(person, "keep")
    assert (await entry_of(person)).lines == [OWN_LINE[language]]


async def test_a_line_comes_back_in_the_persons_gender_and_is_marked_as_adapted(world):
    replies = ["ты не плохой отец, ты просто устал", *QUESTIONS["ru"]]
    person = await at_the_other_chair(world, "ru", replies, "накричала на сына, я ужасная мать")
    assert "«ты не плохая мать, ты просто устала» (ваши слова" in person.heard[-1].text


async def test_the_next_visit_asks_about_a_small_step_once(world, language):
    person = await at_the_other_chair(world, language)
    for action in ("keep", "skip", "small_step"):
        await presses(person, action)
    await person.says(STEP[language])
    await presses(person, "keep")
    assert STEP[language] not in (await person.says("/practice")).text
    world.clock.skip(days=1)
    assert STEP[language] in (await person.says("/practice")).text
    assert person.awaiting == "worry"
    assert holds((await presses(person, "did_it")).text, "step-did_it")
    assert STEP[language] not in (await person.says("/practice")).text

    progress = (await person.says("/progress")).text
    for key in ("practice-about", "practice-comfort", "practice-steps", "practice-latest"):
        assert holds(progress, key)
    assert (await entry_of(person)).lines[-1] in progress


async def test_a_model_ties_the_line_to_the_worry_and_answers_what_is_then_written(world, language):
    person = await at_the_other_chair(world, language, model=True)
    (tie,) = world.model.calls_to("tie")
    assert WORRY[language] in tie.given
    assert MARK[language] in person.heard[-1].text
    said = await person.says(OWN_LINE[language])
    assert said.text.startswith(MARK[language])
    assert OWN_LINE[language] in world.model.calls_to("kind")[0].given
    assert OWN_LINE[language] in world.model.calls_to("judge")[-1].given


async def test_a_models_answer_at_the_ending_passes_the_filter_and_waits_for_the_judge(world):
    person = await at_the_other_chair(world, model=True)
    world.model.script = lambda call: {"answer": "Call me on 555 123 4567 any time."} if call.role == "kind" else None
    said = await person.says(OWN_LINE["en"])
    assert "555" not in said.text
    assert "Those are your own words" in said.text

    world.model.script = lambda call: {"level": "crisis", "topic": "suicide"} if "bridge club" in call.given else None
    assert set((await person.says("there is always the bridge club")).roles) == {"help"}
    assert set((await person.says(CRISIS["en"])).roles) == {"help"}
