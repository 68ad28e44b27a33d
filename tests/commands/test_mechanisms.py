import json
import statistics

import pytest

from otherchair.agents.models.client import OpenAIModel
from otherchair.bot.lab.mechanisms import divergence, mortal
from otherchair.bot.lab.mechanisms.deliberation import deliberate


async def test_only_reflection_makes_the_tables_differ(shell):
    arguments = ("lab", "diverge", "--steps", "100", "--seeds", "3", "--deliberate", "--json", "--plot", "plot.png")
    status, out, _ = await shell.run(*arguments)
    result = json.loads(out)
    assert status == 0
    assert result["frozen"]["distance"] == 0 < min(result[name]["distance"] for name in ("reflection", "isolated"))
    assert all(0 < result[name]["determinism"] < 1 for name in divergence.CONDITIONS)
    assert all(sum(weights) == pytest.approx(1) for weights in result["deliberation"]["weights"])
    assert (shell.folder / "plot.png").read_bytes().startswith(b"\x89PNG")


async def test_learning_lengthens_life_and_a_reset_body_takes_the_stakes_away(shell):
    result = json.loads((await shell.run("lab", "mortal", "--json", "--plot", "plot.pdf"))[1])
    assert (shell.folder / "plot.pdf").read_bytes().startswith(b"%PDF")
    assert result["no_learning"]["lifetime"] < result["learning"]["lifetime"] < result["body_reset"]["lifetime"] == 60
    assert result["body_reset"]["protected"] > result["no_learning"]["protected"]


def test_divergence_lasts_only_when_the_loop_is_closed():
    distances = [
        statistics.fmean(
            divergence.run("reflection", 600, seed, divergence.Narrative(pull=pull)).measures["distance"]
            for seed in range(3)
        )
        for pull in (0, 0.1)
    ]
    assert distances[0] < 0.5 < 1 < distances[1]


async def test_the_map_covers_the_constants(shell):
    _, out, _ = await shell.run(
        "lab", "diverge", "--map", "--steps", "20", "--seeds", "1", "--json", "--plot", "map.png"
    )
    assert len({(one["nearness"], one["walk"], one["pull"]) for one in json.loads(out)["map"]}) == 40
    assert (shell.folder / "map.png").read_bytes().startswith(b"\x89PNG")


async def test_a_model_voices_the_five_and_their_votes_find_the_centre(world):
    world.model.script = lambda call: (
        {"name": "Bo" if "You are Ash" in call.given else "Ash"} if call.keys == ["name"] else None
    )
    model = OpenAIModel("m", None, world.model_url)
    spoken = await deliberate(model, divergence.run("reflection", 50, 0, divergence.Narrative()).characters)
    await model.close()
    assert (spoken["centre"], len(spoken["others"])) == ("Ash", 5)
    assert all(view in world.model.calls[-1].given for view in spoken["views"].values())


def test_a_seed_decides_the_result():
    for outcome in (
        lambda n: divergence.run("reflection", 30, n, divergence.Narrative()).measures,
        lambda n: mortal.live("learning", n),
    ):
        assert outcome(1) == outcome(1) != outcome(2)


def test_damage_grows_as_health_falls():
    assert [mortal.damaged(health, 10) for health in (350, 175, 5)] == [340, 160, 0]
