import json
from random import Random

import pytest

from otherchair.bot.lab.simulation import ablation
from otherchair.bot.lab.simulation.choices import CONDITIONS
from otherchair.bot.lab.simulation.model_ratings import QUALITIES, Rater
from otherchair.bot.lab.simulation.transcript import Transcript, TranscriptEntry
from otherchair.bot.lab.simulation.trials import Casting, Trial, model_named, trials_in
from otherchair.bot.settings import SettingsError
from otherchair.safety.common.datafile import DataError
from tests.support.model_server import error

MEMORY = "The memory holds a lighthouse."


def rating(point):
    return dict.fromkeys(QUALITIES, point)


@pytest.mark.parametrize(
    ("condition", "absent"), [("full", None), ("no_guide", "hint"), ("no_strategist", "plan"), ("no_memory", "memory")]
)
async def test_each_condition_takes_away_its_part_and_no_other(model, encoder, condition, absent):
    model.script = lambda call: {"memory": MEMORY} if call.role == "plan" else None
    async with trials_in(condition, model.settings, encoder, Casting()) as trials:
        trial = await trials.run(1)
    parts = {call.role for call in model.calls} | {"memory" for call in model.calls if "So far:" in call.given}
    assert any("Earlier turns:" in call.given for call in model.calls) == (condition != "no_memory")
    assert parts - {"tie", "kind"} == {"judge", "scene", "thought", "reaction", "hint", "plan", "memory"} - {absent}
    hints = {entry.text for entry in trial.transcript.entries if entry.role == "guide"}
    assert (len(hints) == 1) == (condition == "no_guide")
    assert (trial.measures["fallbacks"], trial.measures["refusals"]) == (0, 0)
    assert trial.measures["tokens"] > 0


async def test_a_run_is_rated_resumed_and_rated_by_people(model, shell):
    run = shell.folder / "run"

    def script(call):
        if call.role == "immersion":
            seen = json.loads(call.given.partition("Conversation: ")[2])
            return rating(4 if any(seen == one.read_text("utf-8-sig").strip() for one in run.glob("*/*.txt")) else 2)
        return {"reaction": "Call 555-123-4567."} if call.role == "reaction" else None

    model.script = script
    command = ("lab", "ablate", "--participants", "1", "--out", "run")
    code, out, err = await shell.run(*command, "--json", **model.environment)
    assert code == 0, err
    result = json.loads(out)
    assert result["judge"]["passed"]
    assert [result["ratings"][condition]["relief"] for condition in CONDITIONS] == [4] * 6
    full, chat = result["conditions"]["full"], result["conditions"]["support_chat"]
    assert full["refusals"] >= full["rounds"]
    assert 0 < full["fallbacks"] < 0.5
    assert (chat["refusals"], chat["continuity"], chat["tokens_interval"]) == (0, None, None)

    blinded = " ".join(f"{path.name} {path.read_text()}" for path in (run / "for-raters").iterdir())
    assert not any(word in blinded for word in ("scripted", *CONDITIONS[1:]))
    key = json.loads((run / "key.json").read_text())["codes"]
    rows = [f"{code};;{';'.join([str(5 if one[0] == 'full' else 1)] * 6)}" for code, one in key.items()]
    sheet, filled = (
        run / "for-raters" / "ratings.csv",
        "\n".join([";".join(["transcript", "rater", *QUALITIES]), *rows]),
    )
    sheet.write_text(filled)

    (run / "trials" / "support_chat-1.json").unlink()
    model.calls.clear()
    code, out, err = await shell.run(*command, "--plot", "plot.png", **model.environment)
    assert code == 0, err
    assert "Immersion" in out
    assert {call.role for call in model.calls} <= {"answer", "judge", "immersion"}
    assert len(model.calls_to("immersion")) <= 1
    assert (shell.folder / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert sheet.read_text() == filled

    code, out, err = await shell.run("lab", "ratings", "run", str(sheet), "--json")
    assert json.loads(out)["ratings"]["no_guide"]["coherence_difference"] == -4


@pytest.mark.parametrize("judge", ["constant", "random", "unusable", "blind to order"])
async def test_a_judge_that_cannot_tell_fails_within_a_dozen_calls(model, tmp_path, judge):
    def conversation(number):
        entries = [TranscriptEntry(role="scene", text=f"story {number} has line {at} of nine in it") for at in range(9)]
        transcript = Transcript(style="terse", language="en", worry="", entries=entries)
        return Trial(condition="full", number=number, transcript=transcript, measures={})

    chance = Random(0)
    model.script = {
        "constant": lambda call: rating(5),
        "random": lambda call: rating(chance.randint(1, 5)),
        "unusable": lambda call: rating(9),
        "blind to order": lambda call: rating(5 if call.given.count("of nine in it") == 9 else 1),
    }[judge]
    async with model_named(model.settings, "judge") as client:
        exam = await Rater(client, "judge", 30, tmp_path).examine([*map(conversation, range(8))], 4, seed=0)
    assert not exam.passed
    assert 3 <= len(model.calls) <= 12


async def test_an_outage_is_not_saved_as_a_result(model, tmp_path):
    model.script = lambda call: error(401)
    with pytest.raises(SettingsError, match="not answering"):
        await ablation.run(tmp_path, model.settings, Casting(), 1)
    assert not list(tmp_path.glob("trials/*"))


async def test_a_folder_holds_one_design(model, tmp_path):
    with ablation.claimed(tmp_path, ablation.AblationDesign.of(model.settings, Casting(seed=1))):
        pass
    other = ablation.AblationDesign.of(model.settings, Casting(seed=2))
    with pytest.raises(DataError, match="differs in: seed"), ablation.claimed(tmp_path, other):
        pass


def test_differences_are_paired():
    scores = {("full", n): {"x": 10.0 * n} for n in (1, 2, 3)} | {("no_guide", n): {"x": 10.0 * n - 1} for n in (2, 3)}
    results = ablation.compared(scores, ["x"])
    difference = results["no_guide"]["x"].difference
    assert (difference.low, difference.high, difference.n) == (-1, -1, 2)
    assert results["support_chat"]["x"] is None
