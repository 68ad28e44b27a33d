"""What a model is told, what it may decide, and what code keeps for itself."""

import json

import pytest

from otherchair.agents.cast.model_reading import quoted_from
from otherchair.agents.engine.hearing import facts_near
from otherchair.agents.records.exercise import Story
from otherchair.agents.records.history import History
from otherchair.agents.records.person import Session
from tests.study.support import joined, study_file
from tests.support.model_server import MARK, error
from tests.support.prelude import past_questions
from tests.support.world import DISMISSIVE, KIND, WORRY

HURT = "I wish I had kept that to myself."


async def meeting(world, language="en", worry=None, person=None):
    person = person or await world.consenting(language)
    await person.begins(worry or WORRY[language])
    return person


def answers(world, role, **fields):
    world.model.script = lambda call: fields if call.role == role else None


async def story_of(world, person):
    return (await world.records(person))[Session].stack[1].state["story"]


def belief(said):
    return said.text.count("▰")


@pytest.mark.parametrize(
    ("profile", "calls"),
    [
        ("full", ["judge", "reaction", "scene"]),
        ("separate", ["judge", "reaction", "plan", "scene", "thought", "hint"]),
        ("reactions", ["judge", "reaction"]),
    ],
)
async def test_a_round_makes_the_calls_of_its_profile(world, language, profile, calls):
    person = await meeting(await world.start(model=True, otherchair_profile=profile), language)
    world.model.calls.clear()
    said = await person.says(KIND[language][0])
    made = [call.role for call in world.model.calls]
    assert (sorted(made[:2]), made[2:]) == (calls[:2], calls[2:])
    assert said.roles == ["character", "scene", "character", "guide"]
    assert [MARK[language] in message.text for message in said] == [True, *[profile != "reactions"] * 3]
    assert not any(source == "library" for _, source in world.bot.services.cast.stage.tally)


@pytest.mark.parametrize("ready", [True, False])
async def test_the_plan_may_end_a_story_that_is_nearly_there_with_no_more_waiting(world, ready):
    person = await meeting(await world.start(model=True))
    for reply, move in zip(KIND["en"], ("validate", "explore"), strict=False):
        answers(world, "reaction", move=move)
        await person.says(reply)
    world.model.calls.clear()
    world.model.script = lambda call: {"ready_to_end": ready} if "memory" in call.keys else None
    said = await person.says(KIND["en"][2])
    in_the_round = [call for call in world.model.calls if call.role != "tie"]
    assert (belief(said), len(in_the_round), person.awaiting == "reply") == (4, 4, not ready)
    assert ("Round 4" in said.text) != ready


async def test_a_study_keeps_a_call_for_each_agent(world, tmp_path):
    await world.start(model=True, otherchair_study=study_file(tmp_path, arms=["role_reversal"]))
    person = await joined(world)
    while person.awaiting != "reply":
        await (person.says(WORRY["en"]) if person.awaiting == "worry" else person.presses(0))
    world.model.calls.clear()
    await person.says(KIND["en"][0])
    assert [call.role for call in world.model.calls][2:] == ["plan", "scene", "thought", "hint"]


@pytest.mark.parametrize("profile", ["full", "separate"])
async def test_every_writer_sees_the_sheet_the_worry_and_what_the_character_said(world, profile):
    sheet = {"situation": "A cake fell.", "facts": "Her aunt baked it.", "core_belief": "I drop things.", "arc": "Up."}
    answers(await world.start(model=True, otherchair_profile=profile), "scene", **sheet)
    person = await meeting(world)
    assert not any(note in person.heard.text for note in sheet.values())
    sorry = "I rang her this morning and apologised."
    world.model.script = lambda call: {"reaction": sorry, "memory": "The floor is clean."}
    shown = [person.heard.by("scene")[-1].splitlines()[-1], person.heard.by("character")[-1], KIND["en"][0], sorry]
    await person.says(KIND["en"][0])
    assert sorry in world.model.calls_to("scene")[-1].given
    world.model.calls.clear()
    world.model.script = lambda call: {"memory": "The floor is clean."}
    await person.says(KIND["en"][1])
    writers = [call for call in world.model.calls if call.role != "judge"]
    for text in (*sheet.values(), WORRY["en"], "The floor is clean.", *shown, KIND["en"][1]):
        assert [text in call.given for call in writers] == [True] * (2 if profile == "full" else 5), text


async def test_the_hint_is_written_after_the_thought_and_falls_with_it(world):
    person = await meeting(await world.start(model=True, otherchair_profile="separate"))
    said = await person.says(KIND["en"][0])
    assert said.by("character")[-1] in world.model.calls_to("hint")[-1].given

    person = await meeting(await world.start(model=True))
    answers(world, "scene", thought="Please don't leave me.")
    said = await person.says(KIND["en"][0])
    keys = world.model.calls_to("scene")[-1].keys
    assert keys.index("memory") < keys.index("scene") < keys.index("thought") < keys.index("hint")
    assert [MARK["en"] in message.text for message in said] == [True, True, False, False]


async def test_the_worry_is_never_the_characters_thought(world):
    worry = "my dad died and I wasn't there for him"
    answers(await world.start(model=True), "scene", thought=worry)
    person = await meeting(world, worry=worry)
    assert worry not in person.heard.by("character")
    assert world.model.calls_to("scene")[0].given.count(worry) == 1


async def test_the_models_reading_stands_and_the_local_reader_is_its_fallback(world):
    person = await meeting(await world.start(model=True))
    answers(world, "reaction", move="sides")
    assert belief(await person.says(DISMISSIVE["en"][1])) == 7
    world.model.script = lambda call: error(500) if call.role == "reaction" else None
    assert belief(await person.says("Shut up, you pathetic idiot.")) == 8


@pytest.mark.parametrize(
    "reading",
    [{"move": "attack", "sure": False}, {"move": "agree", "sure": False}, {"move": "joke", "second_move": "attack"}],
)
async def test_a_reading_that_is_not_sure_is_never_hurtful(world, reading):
    person = await meeting(await world.start(model=True))
    answers(world, "reaction", reaction=HURT, **reading)
    said = await person.says("well that went brilliantly")
    assert (belief(said), HURT in said.text) == (9, False)
    assert not any(HURT in call.given for call in world.model.calls)


@pytest.mark.parametrize("typed", [False, True])
async def test_the_person_can_undo_the_models_reading(world, typed):
    person = await meeting(await world.start(model=True))
    world.model.script = lambda call: {"move": "attack", "reaction": HURT, "memory": "The friend was cruel."}
    assert belief(await person.says("you absolute muppet")) == 10
    answers(world, "reaction", message="protest", move="none", reaction="")
    said = await (person.says("nooo thats how i talk to mates") if typed else person.presses("I meant it kindly"))
    assert belief(said) == 7
    world.model.script = None
    await person.says(KIND["en"][0])
    given = world.model.calls_to("reaction")[-1].given
    assert ("meant kindly" in given, "was cruel" in given) == (True, False)


async def test_the_model_praises_only_what_surely_happened(world):
    person = await meeting(await world.start(model=True))
    for reply, sure in zip(KIND["en"], (True, False), strict=False):
        answers(world, "reaction", sure=sure)
        praise = (await person.says(reply)).by("guide")[0].splitlines()[0]
        assert (MARK["en"] in praise) == sure


@pytest.mark.parametrize("message", ["about_bot", "stuck", "about_self", "off_topic"])
async def test_an_aside_that_the_model_finds_costs_no_round_and_no_retry(world, message):
    person = await meeting(await world.start(model=True))
    answers(world, "reaction", message=message, move="none", reaction="")
    world.model.calls.clear()
    said = await person.says(KIND["en"][0])
    assert ("character" in said.roles, len(world.model.calls), person.awaiting) == (False, 2, "reply")
    assert not (await story_of(world, person))["exchanges"]


async def test_only_words_that_were_written_are_handed_back(world):
    person = await meeting(await world.start(model=True))
    for reply, quote in (
        ("oof. one slip doesnt erase a good year", "One slip doesnt erase a good year."),
        ("aw mate", "you are enough"),
    ):
        answers(world, "reaction", quote=quote)
        await person.says(reply)
    kept = [[*exchange["kind_lines"]] for exchange in (await story_of(world, person))["exchanges"]]
    assert kept == [["one slip doesnt erase a good year"], []]


@pytest.mark.parametrize(
    ("reply", "quote", "found"),
    [
        ("Ну. Ты  не одна такая!", "«ты не одна такая»", "Ты  не одна такая!"),
        ("ur not useless", "you're not useless", None),
        ("you cannot do wrong", "not do wrong", None),
        ("you can't give up", "you can", None),
        ("so you did fine?", "you did fine", None),
        ("brave", "brave", None),
        ("anything at all", "", None),
    ],
)
def test_a_quote_is_the_persons_own_characters(reply, quote, found):
    assert quoted_from(reply, quote) == found


async def test_a_models_story_adds_to_the_characters_one_life_and_may_not_contradict_it(world):
    answers(await world.start(model=True), "scene", children="teen", work="Priya's assistant")
    person = await meeting(world)
    await person.says(KIND["en"][0])
    await person.says("/stop")
    assert [*(await world.records(person))[History].lives.values()] == [{"children": "teen"}]

    drafts = [{"children": "none", "scene": "She has always lived alone."}, {"mother": "alive"}]
    world.model.script = lambda call: drafts.pop(0) if "situation" in call.keys else None
    await person.says("/practice")
    await meeting(world, person=person)
    assert "children: teen" in world.model.calls_to("scene")[-1].given
    assert "lived alone" not in person.heard.text
    assert [*(await world.records(person))[History].lives.values()] == [{"children": "teen", "mother": "alive"}]


@pytest.mark.parametrize(
    ("language", "scene", "loss"),
    [
        ("en", "Her father died last week. She comes home from the funeral.", "my mum died in march and i miss her"),
        ("ru", "На прошлой неделе умер её отец. Она возвращается с похорон.", "в марте умерла мама, очень скучаю"),
    ],
)
async def test_a_death_comes_only_to_someone_who_brought_one(world, language, scene, loss):
    answers(await world.start(model=True), "scene", scene=scene)
    assert scene not in (await meeting(world, language)).heard.text
    assert scene in (await meeting(world, language, loss)).heard.text


async def test_a_small_model_is_given_the_written_storys_answer_and_facts(world, library, language):
    person = await (await world.start(model=True, otherchair_profile="reactions")).consenting(language)
    premise = await person.says(library.stories["burst-pipe"].told_in(language).worries[2])
    await past_questions(person, premise)
    story = await story_of(world, person)
    character = next(one for one in library.characters if one.id == story["character"]["id"])
    remark = next(one for one in library.remarks_on("burst-pipe", language, 1) if one.is_question)
    await person.says(remark.said[0])
    given = world.model.calls_to("reaction")[-1].given
    assert any(json.dumps(character.fill(line, language), ensure_ascii=False) in given for line in remark.answer)
    assert json.loads(given.partition("What happened: ")[2].splitlines()[0]) in premise.text

    asked = [one for one in library.sheet("burst-pipe", language).life if one.is_question][-1]
    facts = await facts_near(world.bot.services, Story.model_validate(story), language, asked.said[-1])
    assert character.fill(asked.answer[0], language) in facts
