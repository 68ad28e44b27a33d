import pytest

from benchmarks.audit import Visit, problems
from benchmarks.drill import drill
from benchmarks.servers import Received


@pytest.mark.slow
async def test_nothing_is_lost_while_processes_die_and_calls_fail(encoder):
    outcome = await drill(people=6, kills=1, seed=1, patience=300)
    assert not outcome.problems
    killed = {f"{victim} killed" for victim in ("gateway", "worker", "Redis")}
    failed = {f"{call} {fault}" for call in ("send", "model") for fault in ("timeout", "429", "500")}
    assert killed | failed | {
        "send timeout after delivery",
        "full disk",
        "full Redis",
        "damaged record",
        "flood",
    } <= set(outcome.faults)


def story(*order):
    """Two rounds and the last scene, or those of its messages that are asked for."""
    voices = ["scene", "character", "guide", "character"] * 2 + ["scene"]
    told = [Received(0, voice, f"Round {n // 4 + 1}, line {n} (5000)", ()) for n, voice in enumerate(voices)]
    return [told[n] for n in order] or told


@pytest.mark.parametrize(
    ("changes", "messages", "expected"),
    [
        ({}, story(), None),
        ({}, story(0, 1, 1, 2, 3, 4, 5, 6, 7, 8), None),
        ({"stored": ["a", "c"]}, story(), "lost"),
        ({"journal": []}, story(), "lost"),
        ({"stored": ["a", "b", "b", "c"]}, story(), "applied twice"),
        ({"journal": [2, 2]}, story(), "applied twice"),
        ({"stored": ["a", "c", "b"]}, story(), "out of order"),
        ({"stored": ["a", "b", "c", "another's"]}, story(), "wrong person"),
        ({}, [*story(), Received(0, "system", "You said: 5001", ())], "wrong person"),
        ({}, story(0, 1, 2, 4, 5, 6, 7, 8), "broken story"),
        ({}, story(4, 5, 6, 7, 0, 1, 2, 3, 8), "broken story"),
        ({}, story(0, 1, 2, 1, 3, 4, 5, 6, 7, 8), "broken story"),
        ({"finished": False}, story(0, 1), "unfinished"),
    ],
)
def test_the_audit_sees_each_kind_of_harm(changes, messages, expected):
    sound = {"written": ["a", "b", "c"], "stored": ["a", "b", "c"], "rounds_stored": 1, "journal": [2]}
    visit = Visit(5000, **sound | {"finished": True} | changes)
    assert problems(visit, messages) == ({expected: 1} if expected else {})
