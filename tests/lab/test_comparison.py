"""The support chat and the empathy training, behind the same gate as the exercise."""

from otherchair.agents.flows.study.arms import EmpathyTraining, SupportChat
from otherchair.agents.records.person import Frame, Session
from tests.support.model_server import MARK
from tests.support.world import CRISIS, DISMISSIVE, KIND, WORRY

INDIRECT = "I wonder what the view is like from up there."


async def opened(world, flow, language):
    """As a study leaves it, with a question open that brings the flow's own."""
    person = await world.consenting(language)
    session = (await world.records(person))[Session]
    session.stack[1:] = [Frame(flow=flow.name, state=flow.model_dump(mode="json"))]
    await world.plant(person, {Session.name: session.dumped()})
    return person, await person.presses(0)


async def test_the_support_chat_is_written_by_the_model_through_the_filter_and_the_judge(world):
    await world.start(model=True)
    for language in ("en", "ru"):
        world.model.script = None
        person, _ = await opened(world, SupportChat(seed=1, rounds=2), language)
        assert person.awaiting == "worry"
        assert MARK[language] in (await person.says(WORRY[language])).text

        world.model.script = lambda call: {"answer": "Call 555-123-4567."} if call.role == "answer" else None
        written = await person.says(KIND[language][0])
        assert written.by("guide")
        assert "555" not in written.text
        assert WORRY[language] in world.model.calls_to("answer")[-1].given

        await person.says(KIND[language][1])
        assert person.awaiting == "nothing"
        assert not any(WORRY[language] in stored for stored in (await world.stored()).values())

    person, _ = await opened(world, SupportChat(seed=1), "en")
    await person.says(WORRY["en"])
    world.model.script = lambda call: {"level": "crisis", "topic": "suicide"} if INDIRECT in call.given else None
    assert set((await person.says(INDIRECT)).roles) == {"help"}
    assert not world.model.calls_to("plan")


async def test_empathy_training_is_one_story_for_everyone_and_hands_nothing_back(world):
    await world.start(model=True)
    for language in ("en", "ru"):
        kind, opening = await opened(world, EmpathyTraining(seed=1, rounds=3), language)
        harsh, same = await opened(world, EmpathyTraining(seed=2), language)
        assert opening.text.replace("3", "5") == same.text
        assert len(await kind.plays(KIND[language])) == 3
        assert kind.awaiting == "nothing"
        assert not any(line in kind.heard.text for line in KIND[language])
        assert not kind.heard.by("guide")

        await harsh.says(DISMISSIVE[language][0])
        await harsh.says("/stop")
        assert harsh.awaiting == "nothing"
    assert {call.role for call in world.model.calls} == {"judge"}


async def test_the_gate_holds_in_every_state_of_both(world):
    await world.start()
    worse = "this is making me feel worse"
    states = [(SupportChat, []), (SupportChat, [WORRY["en"]]), (SupportChat, [WORRY["en"], worse])]
    states += [(EmpathyTraining, []), (EmpathyTraining, [worse])]
    for flow, inputs in states:
        for crisis in CRISIS.values():
            person, _ = await opened(world, flow(seed=1), "en")
            for text in inputs:
                await person.says(text)
            assert (person.awaiting == "choice") == (worse in inputs)
            said = await person.says(crisis)
            assert said[0].role == "help"
            assert not {"scene", "character", "guide"} & set(said.roles)
