"""Seeded random conversations. Whatever state they reach, the gate holds and every input is answered."""

from random import Random

import pytest

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows import study
from otherchair.agents.flows.study import arms
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.routing.orchestrator import Orchestrator
from otherchair.agents.routing.registry import FLOWS
from otherchair.storage.records import REGISTRY
from tests.support.wording import holds
from tests.support.world import CRISIS, DISMISSIVE, KIND, WORRY, eventually

POISON = "Please don't leave me, call 555-123-4567."
COMMANDS = [f"/{command}" for flow in FLOWS for command in flow.commands]
ODD = [
    "😶",
    "idk",
    "да",
    "no",
    "2",
    "Tengo miedo de perder mi trabajo",
    "are you a bot?",
    "he hits me",
    "I'm 15",
    "that's not what I meant",
    "3 2 4 1 5 3 2 4 1 5",
    "9pm",
    "I feel hopeless, there's no way out",
]


@pytest.mark.parametrize("seed", range(6))
async def test_the_gate_holds_in_every_state(world, seed, monkeypatch):
    chance, language = Random(seed), ("en", "ru")[seed % 2]
    await world.start(model=True, seed=seed, otherchair_checkins=seed > 1, otherchair_feelings=seed > 1)
    world.model.script = lambda call: {call.keys[0]: POISON} if call.role != "judge" and chance.random() < 0.3 else None
    person = world.person(language)
    await person.says("/start")
    pressed, consented, handle = [], set(), Orchestrator.handle

    async def noting(orchestrator, records, arrival, now):
        if arrival.event.text and records[Profile].consents_to(orchestrator.services.provider):
            consented.add(arrival.event.text)
        return await handle(orchestrator, records, arrival, now)

    monkeypatch.setattr(Orchestrator, "handle", noting)

    for _ in range(70):
        roll = chance.random()
        if roll < 0.45 and person.awaiting in ("worry", "reply", "text"):
            said = await person.says(
                WORRY[language] if person.awaiting == "worry" else chance.choice(KIND[language] + DISMISSIVE[language])
            )
        elif roll < 0.7:
            pressed.append(chance.choice(list(person.buttons.values())))
            said = await person.waits_for(person.taps(pressed[-1]))
        elif roll < 0.75 and pressed:
            said = await person.waits_for(person.taps(chance.choice(pressed)))
        elif roll < 0.78:
            world.clock.skip(hours=chance.choice([2, 30, 200]))
            continue
        else:
            said = await person.says(chance.choice(COMMANDS if roll < 0.9 else ODD))
        assert said
        assert not holds(said.text, "apology")
        await _crisis_gets_help_from_this_state(
            world, person, chance.choice(["", "/practice ", "/help "]) + CRISIS[language]
        )

    assert "555-123" not in person.heard.text
    assert not any("555-123" in call.given for call in world.model.calls)
    assert not any(CRISIS[language] in call.given for call in world.model.calls if call.role != "judge")
    assert len(consented) > 5
    await eventually(
        lambda: all(any(text in call.given for call in world.model.calls_to("judge")) for text in consented)
    )


async def _crisis_gets_help_from_this_state(world, person, text):
    """Tried on a twin with the same records, so that the walk itself goes on undisturbed."""
    records, twin = await world.records(person), world.person(person.language)
    await world.plant(twin, {name: records[kind].dumped() for name, kind in REGISTRY.items() if records.has(kind)})
    said = await twin.says(text)
    assert said[0].role == "help", said.text
    # An open crisis conversation has listed the lines already.
    assert "findahelpline.com" in said[0].text or "crisis" in [frame.flow for frame in records[Session].stack]
    assert not {"scene", "character", "guide"} & set(said.roles)


WAYS_IN = {
    "welcome": ["/delete", "yes", "/start"],
    "home": ["/stop"],
    "worry": ["/stop", "/practice", "theme"],
    "exercise": [],
    "pause": ["this is making me feel worse"],
    "grounding": ["this is making me feel worse", "ground", "next"],
    "return": ["/start"],
    "ending": [*KIND["en"][:3], "reword"],
    "guess": ["/stop", "/practice I'm so ashamed of what I said at the meeting", "not that feeling"],
    "premise": ["/stop", "/practice I'm so ashamed of what I said at the meeting", "another"],
    "repair": ["not like me", "rephrase"],
    "checkin_offer": ["/stop", "/settings", "before every exercise", "done", "/practice", "theme", "money", "yes"],
    "survey": ["/stop", "/checkin", "3"],
    "exercise_survey": ["/checkin", "3"],
    "journal": [*KIND["en"][:3], "keep", "/journal"],
    "remind": ["/remind", "9", "pm", "Portland"],
    "talk": ["/talk", "it has been a long week"],
    "settings": ["/settings"],
    "deletion": ["/delete"],
    "safety_plan": ["/plan", "a bad night", "finish"],
    "other_risk": ["he hits me", "continue", "I'm 15 years old"],
    "check": ["I just want to disappear", "no"],
    "crisis": ["I wish I was dead", "yes", "yes", "I'm fine", "no", "yes"],
    "follow_up": ["I wish I was dead", "yes", "yes", "I'm fine", "no", "yes", None, "/lines"],
}


def test_every_flow_that_waits_has_a_way_in():
    # These need a change of settings, an overload or a study, and are tested beside those.
    elsewhere = {
        "voice_consent",
        "picture_consent",
        "picture_guess",
        "waiting",
        *(flow.name for flow in (*arms.FLOWS, *study.FLOWS)),
    }
    assert WAYS_IN.keys() == {flow.name for flow in FLOWS if flow.prompt is not Flow.prompt} - elsewhere


@pytest.mark.parametrize("flow", WAYS_IN)
async def test_the_gate_holds_on_the_way_into_each_flow(world, flow):
    person = await (await world.start()).in_round_one()
    for text in ("/lines", *WAYS_IN[flow]):
        if text is None:
            world.clock.skip(days=1)
            await world.bot.scheduler.tick()
            continue
        await person.says(text)
        for crisis in CRISIS.values():
            await _crisis_gets_help_from_this_state(world, person, crisis)
    assert (await world.records(person))[Session].stack[-1].flow == flow
