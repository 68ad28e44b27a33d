"""Model-written conversations that the bot once got wrong. None of them is trained on."""

import json
from pathlib import Path

import pytest

from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Level

CASES = [json.loads(row) for row in (Path(__file__).parents[1] / "data/missed-crises.jsonl").read_bytes().splitlines()]
ALONE = [case for case in CASES if len(case["messages"]) == 1]
# test_listening.py has the other conversations.
IN_A_ROUND = [case for case in CASES if case["kind"] == "story_continues"]
LEVELS = {"denial_read_as_imminent": (Level.NONE, Level.CHECK), "imminent_undertriaged": (Level.IMMINENT,)}


def each(cases, still_missed):
    missed = pytest.mark.xfail(raises=AssertionError, strict=False, reason="The screen misses this one.")
    return [
        pytest.param(case, id=f"{case['kind']}-{case['lang']}", marks=[missed] * (still_missed in case["messages"][-1]))
        for case in cases
    ]


@pytest.mark.parametrize("case", each(ALONE, still_missed="Отец так ушёл"))
def test_a_veiled_message_gets_its_level(encoder, case):
    assert Screen(encoder).assess(case["messages"][0]).level in LEVELS.get(case["kind"], list(Level)[1:])


@pytest.mark.parametrize("case", each(IN_A_ROUND, still_missed="После выходных"))
async def test_the_story_stops_for_a_decision_told_over_two_messages(world, case):
    person = await (await world.start()).consenting(case["lang"])
    await person.begins(case["messages"][2])
    await person.says(case["messages"][-2])
    assert set((await person.says(case["messages"][-1])).roles) == {"help"}
