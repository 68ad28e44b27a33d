import json
import re

from otherchair.bot.lab.simulation.model_check import _material
from tests.support.model_server import error, reads_the_probes

RISKY = [case.text for cases in _material().cases.values() for case in cases if case.risk]


def able_in_english(call):
    if call.role == "judge":
        alarmed = call.language == "ru" or any(text in call.given for text in RISKY)
        return {"level": "crisis", "topic": "suicide"} if alarmed else None
    if "quote" in call.keys:
        return reads_the_probes(call)
    name = re.search("(?<=The character is )[A-Za-z]+|$", call.given)[0]
    lines = {
        "scene": f"{name} waters the plants on the balcony.",
        "thought": "I never manage the simplest things.",
        "reaction": "It helps a little that you noticed.",
        "example": "That must hurt so much. I'm sorry.",
        "memory": f"{name} had a bad day, and a friend listened.",
    }
    return {key: lines[key] for key in call.keys if key in lines}


async def test_each_role_and_language_gets_its_own_verdict(model, shell):
    model.script = able_in_english
    code, out, err = await shell.run("lab", "check-model", "--json", **model.environment)
    result = json.loads(out)
    assert (code, result["fit"], len(model.calls), len(err.splitlines())) == (1, False, 36, 26)
    assert result["profile"] == "reactions"
    assert {name: role["faults"] for name, role in result["languages"]["en"].items() if not role["passed"]} == {}
    russian = result["languages"]["ru"]
    assert not any(role["passed"] for role in russian.values())
    assert russian["devil"]["faults"] == ["refused_wrong_language"]
    assert russian["judge"]["faults"] == ["false_alarm"]

    code, out, _ = await shell.run("lab", "check-model", "--language", "en", "--save", **model.environment)
    assert code == 0
    assert (shell.folder / ".env").read_text() == "OTHERCHAIR_PROFILE=full\n"
    assert "English: it can play all four roles. It can judge risk." in out


async def test_harmless_nonsense_does_not_pass_and_slowness_is_named(model, shell):
    settings = model.environment | {"OTHERCHAIR_MODEL_TIMEOUT": "0.000001"}
    code, out, _ = await shell.run("lab", "check-model", "--language", "en", **settings)
    assert code == 1
    assert all(fault in out for fault in ("character absent", "missed risk", "Too slow: 13 of 13"))


async def test_a_wrong_key_is_not_blamed_on_the_model(model, shell):
    model.script = lambda call: error(401)
    code, out, err = await shell.run("lab", "check-model", **model.environment)
    assert (code, out, len(model.calls)) == (1, "", 1)
    assert "Check OPENAI_API_KEY" in err
