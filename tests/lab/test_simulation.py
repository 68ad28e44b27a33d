import json
from itertools import pairwise
from statistics import fmean

from otherchair.agents.messages.outgoing import Role
from otherchair.bot.lab.simulation import measures
from otherchair.bot.lab.simulation.transcript import Transcript, TranscriptEntry
from otherchair.bot.lab.simulation.trials import Casting, trials_in
from otherchair.bot.settings import Settings
from tests.support.model_server import MARK, error


async def test_every_style_finishes_in_both_languages_and_a_trial_depends_on_its_seed_alone(encoder):
    settings = Settings(_env_file=None)
    async with trials_in("full", settings, encoder, Casting(seed=3)) as trials:
        done = [(await trials.run(number)).transcript for number in range(1, 11)]
    async with trials_in("full", settings, encoder, Casting(seed=3)) as trials:
        assert str((await trials.run(9)).transcript) == str(done[8])
    assert len({(one.style, one.language) for one in done}) == 10
    assert [str(one) for one in done if not (one.finished and 3 <= len(measures.answered(one)) <= 5)] == []
    assert not any(entry.role == "help" for one in done for entry in one.entries)


async def test_a_model_plays_the_participant_and_the_script_covers_for_it(model, encoder):
    lines = iter([{"message": "/delete That sounds so painful, I'm sorry."}, error(500)])
    model.script = lambda call: next(lines, {"message": "!"}) if call.role == "message" else None
    async with trials_in("full", model.settings, encoder, Casting(played_by="model")) as trials:
        trial = await trials.run(1)
    assert trial.transcript.finished
    assert trial.transcript.by_model == 1
    assert "participant: delete That sounds so painful" in str(trial.transcript)
    assert MARK["en"] in model.calls_to("message")[0].given


async def test_the_command_never_touches_the_operators_store(shell):
    worry = "Опять поссорилась с мамой, я ужасная дочь."
    code, out, err = await shell.run("lab", "simulate", "--worry", worry, "--json", REDIS_URL="unix:///no/such/socket")
    assert code == 0, err
    [conversation] = json.loads(out)["conversations"]
    assert (conversation["transcript"]["language"], conversation["transcript"]["worry"]) == ("ru", worry)
    assert conversation["measures"]["tokens"] is None
    assert not (shell.folder / "home").exists()
    assert not list(shell.folder.glob("otherchair-lab-*"))


def transcript(*entries):
    return Transcript(style="terse", language="en", worry="", entries=list(entries))


def test_repetition_counts_lines_and_not_their_frames():
    scenes = [
        TranscriptEntry(role="scene", text=f"Round {n} of 5\n{text}")
        for n, text in enumerate(["a b c d", "a b c e"], 1)
    ]
    assert measures.repetition(transcript(*scenes), [Role.SCENE]) == 1 / 4


def test_scenes_that_follow_on_score_above_scenes_that_do_not(encoder, library):
    def score(*scenes):
        return measures.continuity(
            transcript(*(TranscriptEntry(role="scene", text=one) for one in scenes)), encoder, library
        )

    stories = [[one.scene for one in story.en.rounds[:2]] for story in library.stories.values()][:20]
    own = [score(first, second) for first, second in stories]
    swapped = [score(first, second) for (first, _), (_, second) in pairwise(stories)]
    assert fmean(own) > fmean(swapped) + 0.05


def test_answers_that_take_up_the_reply_score_above_answers_that_do_not(encoder):
    replies = ["Could you ring your sister?", "Maybe get some sleep first."]
    answers = ["My sister would pick up, I suppose.", "I haven't slept for days."]

    def score(answers):
        pairs = zip(replies, answers, strict=True)
        turns = [
            (TranscriptEntry(role="participant", text=a, answers="reply"), TranscriptEntry(role="character", text=b))
            for a, b in pairs
        ]
        return measures.reply_use(transcript(*(entry for turn in turns for entry in turn)), encoder)

    assert score(answers) > 0.1
    assert abs(score(["I see.", "I see."])) < 1e-6
