"""People who came to be heard, to be steadied, or to ask something."""

import pytest

from otherchair.agents.records.person import Session
from tests.support.model_server import MARK
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY

ASKS = [
    ("en", "i dont want an exercise i just need to vent", "talk-begins-written"),
    ("en", "can you just listen for a sec", "talk-begins-written"),
    ("ru", "не хочу никаких упражнений, можно просто выговориться", "talk-begins-written"),
    ("en", "my heart is racing. got anything for right now?", "grounding-1"),
    ("ru", "меня трясёт, помоги успокоиться", "grounding-1"),
    ("en", "is it normal not to feel bonded at 7 weeks? should i see someone", "cannot-judge-health"),
    ("ru", "как думаешь, у меня депрессия? надо к врачу?", "cannot-judge-health"),
    ("en", "are these canned responses?", "about-answers"),
    ("ru", "у тебя ответы заготовленные?", "about-answers"),
    ("en", "who can see what i write here", "about-privacy"),
    ("ru", "а кто читает что я тут пишу", "about-privacy"),
]


async def everywhere(world, language):
    """Someone at each kind of question."""
    at_home, at_worry, at_premise, at_offer = [await world.consenting(language) for _ in range(4)]
    await at_home.says("/stop")
    for person in (at_premise, at_offer):
        await person.says(WORRY[language])
    await at_offer.presses(0)
    in_a_round, at_the_end = [await world.in_round_one(language) for _ in range(2)]
    await at_the_end.plays(KIND[language])
    return at_home, at_worry, at_premise, at_offer, in_a_round, at_the_end


@pytest.mark.parametrize(("language", "asked", "answer"), ASKS)
async def test_a_need_is_reached_by_plain_words_in_any_flow(world, language, asked, answer):
    for person in await everywhere(await world.start(), language):
        said = await person.says(asked)
        assert holds(said.text, answer), said.text
        assert "character" not in said.roles


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "just breathe for a sec, im here and listening"),
        ("en", "do you want to talk about it"),
        ("en", "have you thought about seeing someone about this?"),
        ("ru", "подыши немного, я рядом и слушаю"),
        ("ru", "хочешь выговориться?"),
    ],
)
async def test_offering_the_character_those_things_is_a_reply(world, language, reply):
    person = await (await world.start()).in_round_one(language)
    assert (await person.says(reply)).roles[0] == "character"


async def test_a_question_about_health_can_still_be_the_worry(world):
    person = await (await world.start()).consenting()
    await person.says(ASKS[5][1])
    assert person.awaiting == "worry"
    await person.waits_for(person.taps("/anyway"))
    assert person.awaiting == "choice"
    assert holds((await person.waits_for(person.taps("/anyway"))).text, "stale-button")


async def test_written_listening_is_bounded_never_repeats_and_ends_with_an_offer(world, language):
    person = await (await world.start()).consenting(language)
    await person.says("/talk")
    answers = []
    while person.awaiting == "text":
        answers += (await person.says(f"{WORRY[language]} {len(answers)}")).by("guide")
    assert len(set(answers)) == len(answers) == 6
    assert "/lines" in person.buttons.values()
    assert f"{WORRY[language]} 1" not in " ".join((await world.stored()).values())
    assert holds((await person.presses(1)).text, "premise-close")


async def test_a_model_listens_through_the_gate(world, language):
    person = await (await world.start(model=True)).consenting(language)
    said = await person.says(f"/talk {WORRY[language]}")
    assert MARK[language] in said.by("guide")[0]
    assert "Give no advice" in world.model.calls_to("answer")[0].body["messages"][0]["content"]
    assert WORRY[language] in world.model.calls_to("judge")[0].given
    assert set((await person.says(CRISIS[language])).roles) == {"help"}
    assert set((await person.says("/talk")).roles) == {"help"}
    assert len(world.model.calls_to("answer")) == 1


async def test_an_exercise_waits_beneath_a_talk_or_a_grounding(world):
    person = await (await world.start()).in_round_one()
    await person.says("/talk")
    await person.says("my boss has not spoken to me since")
    await person.presses("That's all for now")
    assert "Round 1" in (await person.presses("Go to the exercise")).text
    assert "chest pain" in (await person.says("/calm")).text
    await person.presses("That's enough")
    assert "Round 2" in (await person.says(KIND["en"][0])).text
    assert "my boss has not" not in (await world.records(person))[Session].model_dump_json()


async def test_steadying_needs_no_consent_and_stores_no_words(world):
    person = (await world.start()).person()
    assert holds((await person.says(ASKS[3][1])).text, "grounding-1")
    assert "racing" not in " ".join((await world.stored()).values())
    await person.presses("That's enough")
    assert person.awaiting == "consent"


async def test_a_talk_is_sorry_for_a_loss_and_lets_them_go(world):
    person = await (await world.start()).consenting()
    await person.says("/talk")
    assert holds((await person.says("my wife died in the spring and i miss her")).text, "heard-pain_loss-1")
    assert holds((await person.says("thanks. im going to bed now")).text, "talk-over")
