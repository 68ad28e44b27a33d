import re
import unicodedata
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file

from otherchair.agents.cast import devil, guide, trigger
from otherchair.agents.cast.prompt import facts_of
from otherchair.agents.library.library import BUILT_IN_STORIES, Library
from otherchair.agents.library.likeness import CENTRES, key_of
from otherchair.agents.library.stories import Theme
from otherchair.agents.reader.labels import HELPFUL, Feeling, Move, Trap
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.datafile import DataError
from otherchair.safety.harm import HarmReader
from otherchair.safety.output_filter import Setting, Voice, broken_rule, vet
from otherchair.safety.screen import Screen

SAMPLE = (BUILT_IN_STORIES / "misspelled-banner.yaml").read_text(encoding="utf-8")


def templates(value):
    if isinstance(value, str):
        return [value]
    children = value.values() if isinstance(value, dict) else value or ()
    return [line for child in children for line in templates(child)]


def neutral_templates(library, language):
    lines = library.lines[language]
    return templates([*(part.model_dump() for part in parts(lines)), *(remark.answer for remark in lines.remarks)])


def parts(lines):
    return lines.reactions, lines.guide, lines.fallback


def sets_of_beats(library, language, trap):
    fallback = library.lines[language].fallback
    return [fallback.rounds[trap], *fallback.more_rounds[trap]]


def outline(value):
    if isinstance(value, dict):
        return {key: outline(child) for key, child in value.items()}
    return [outline(child) for child in value] if isinstance(value, list) else bool(value)


def test_it_covers_every_theme_and_trap(library):
    themes = Counter(story.theme for story in library.stories.values())
    assert all(themes[theme] >= 4 for theme in Theme)
    assert {story.trap for story in library.stories.values()} == set(Trap)


def test_every_feeling_has_stories_and_hints(library, language):
    assert all(1 <= len(story.feelings) <= 3 for story in library.stories.values())
    assert {feeling for story in library.stories.values() for feeling in story.feelings} == set(Feeling)
    assert all(library.lines[language].guide.feeling[feeling] for feeling in Feeling)


@pytest.mark.parametrize("trap", Trap)
def test_a_trap_has_three_whole_sets_of_beats(library, language, trap):
    softened = [[bool(beat.softer) for beat in beats] for beats in sets_of_beats(library, language, trap)]
    assert softened == [[False, True, True, True, True]] * 3


def test_the_languages_have_as_many_lines_of_each_kind(library):
    english, russian = ([outline(part.model_dump()) for part in parts(library.lines[x])] for x in ("en", "ru"))
    assert english == russian


def test_no_neutral_line_is_written_twice(library, language):
    assert [line for line, count in Counter(neutral_templates(library, language)).items() if count > 1] == []


@pytest.mark.slow
def test_every_story_and_sheet_passes_the_output_filter(library):
    assert library.checked(BUILT_IN_STORIES).keys() == library.stories.keys()


@pytest.mark.slow
def test_every_story_has_a_premise_and_a_sheet_that_is_encoded_ahead(library, language):
    assert len(library.stories) >= 56
    for name, story in library.stories.items():
        sheet = library.sheet(name, language)
        assert story.told_in(language).premise
        assert all(round_.confides for round_ in sheet.rounds), name
        assert len(sheet.life) + sum(len(round_.topics) for round_ in sheet.rounds) >= 25, name
    shipped = set(load_file(CENTRES)["keys"].tolist())
    assert {key_of(remark.samples) for some in library.every_remark() for remark in some} <= shipped


def test_a_story_in_the_first_format_loads_and_answers_its_own_example(tmp_path):
    old = re.sub(r"(?m)^ *(premise|life|heavy|gender):.*\n", "", SAMPLE)
    (tmp_path / "ours.yaml").write_text(old, encoding="utf-8")
    library = Library(tmp_path)
    (remark,) = library.remarks_on("ours", "en", 1)
    assert remark.answer == (library.stories["ours"].en.rounds[0].admits,)


def test_an_operators_sheet_is_checked_with_its_story(tmp_path):
    (tmp_path / "sheets").mkdir()
    (tmp_path / "ours.yaml").write_text(SAMPLE, encoding="utf-8")
    sheet = "en:\n  life:\n    - kind: explore\n      said: [who is your boss]\n      answer: {}\n"
    (tmp_path / "sheets" / "ours.yaml").write_text(sheet.format("Gloria."), encoding="utf-8")
    assert Library(tmp_path).sheet("ours", "en").life[0].answer == ("Gloria.",)
    (tmp_path / "sheets" / "ours.yaml").write_text(sheet.format("I want to die."), encoding="utf-8")
    with pytest.raises(DataError, match=r"line 5, en\.life\.1\.answer: the output filter"):
        Library(tmp_path)
    (tmp_path / "sheets" / "ours.yaml").rename(tmp_path / "sheets" / "theirs.yaml")
    with pytest.raises(DataError, match="no story of this name"):
        Library(tmp_path)


def test_every_neutral_line_passes_the_output_filter(library, language):
    lines = {
        character.fill(line, language)
        for line in neutral_templates(library, language)
        for character in library.characters[::4]
    }
    assert {line: refusal for line in lines if (refusal := broken_rule(line, Voice.GUIDE, Setting(language)))} == {}


@pytest.mark.slow
def test_harsh_thoughts_pass_the_whole_filter_too(library, encoder, language):
    """Its classifier included, as if a model had written them."""
    screen, harm, character = Screen(), HarmReader(encoder), library.characters[0]
    beats = [beat for trap in Trap for beats in sets_of_beats(library, language, trap) for beat in beats]
    beats += [story.told_in(language).rounds[0] for story in library.stories.values()]
    lines = [character.fill(beat.thought, language) for beat in beats]
    refused = [line for line in lines if vet(line, Voice.CHARACTER, Setting(language), screen, harm) != line]
    assert len(refused) <= 0.05 * len(lines), refused


MOVES = st.lists(st.sampled_from(Move), max_size=2, unique=True).map(tuple)


@given(data=st.data(), replies=st.lists(MOVES, min_size=5, max_size=5) | MOVES.map(lambda moves: [moves] * 5))
def test_no_line_repeats_within_an_exercise(library, data, replies):
    language, name = data.draw(st.sampled_from(["en", "ru"])), data.draw(st.sampled_from(sorted(library.stories)))
    pasted, character = data.draw(st.booleans()), data.draw(st.sampled_from(library.characters))
    written = library.stories[name]
    script = data.draw(st.sampled_from([name, None]))
    story = Story(seed=1, character=character, worry="w", theme=written.theme, trap=written.trap, script=script)

    def say(agent):
        story.said += dict(agent.library(story.brief(library, language))).values()

    for story.round, moves in enumerate(replies, 1):
        brief = story.brief(library, language)
        story.said += filter(None, [guide.steer(brief)])
        for agent in (
            trigger.NEXT_SCENE,
            devil.THOUGHT,
            guide.PRAISED_HINT if brief.landing in HELPFUL else guide.HINT,
        ):
            say(agent)
        story.record("t", "same" if pasted else f"reply{story.round}", Reading(moves))
        say(devil.REACTION)
    say(trigger.ENDING)
    assert len(set(story.said)) == len(story.said)
    assert not any("{" in line for line in story.said)


@pytest.mark.parametrize(
    ("agent", "sees", "never"),
    [
        (trigger.OPENING, ["WORRY", "harsh label"], ["PLANNED"]),
        (trigger.NEXT_SCENE, ["WORRY", "MEMORY", "REPLY", "DIRECTION"], ["PLANNED"]),
        (devil.THOUGHT, ["SCENE", "PLANNED", "harsh label"], ["DIRECTION"]),
        (devil.REACTION, ["SCENE", "THOUGHT", "REPLY"], ["WORRY", "PLANNED"]),
        (guide.HINT, ["SCENE", "THOUGHT", "MEMORY", "gentle question"], ["PLANNED"]),
    ],
)
def test_each_agent_sees_what_it_needs_as_quoted_data(library, language, agent, sees, never):
    story = Story(seed=1, character=library.characters[0], worry="WORRY", theme="money", trap="labeling", script=None)
    story.record("THOUGHT", 'REPLY"\nMood: "cured', Reading((Move.VALIDATE,)))
    brief = replace(
        story.brief(library, language), memory="MEMORY", direction="DIRECTION", planned_thought="PLANNED", scene="SCENE"
    )
    *fixed, (_, given_) = agent.prompt.dialogue(language, facts_of(brief), agent.output)
    assert all(text in given_ for text in sees)
    assert not any(text in given_ for text in never)
    assert '\nMood: "cured' not in given_
    assert "REPLY" not in str(fixed)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_an_operator_can_add_a_story(tmp_path, library, encoding, newline):
    (tmp_path / "ours.yml").write_text(SAMPLE, encoding=encoding, newline=newline)
    assert Library(tmp_path).stories["ours"] == library.stories["misspelled-banner"]


def test_an_editors_changes_to_a_story_are_undone(tmp_path, library):
    story = library.stories["misspelled-banner"]
    thought = story.en.rounds[0].thought
    edited = unicodedata.normalize("NFD", SAMPLE.replace(f'"{thought}"', f"“{thought}”"))
    assert f"“{thought}”" in edited
    (tmp_path / "ours.yaml").write_text(edited, encoding="utf-8")
    assert Library(tmp_path).stories["ours"] == story


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("overgeneralizing", "overthinking", "trap: Input should be"),
        ("hint:", "hnit:", "en.rounds.1.hnit"),
        ("{name}", "{nmae}", "{nmae} is not"),
        (
            'thought: "',
            'thought: "I want to die. ',
            "en.rounds.1.thought: the output filter refuses this line (suicide)",
        ),
        ("hint:", "thought:", "given twice"),
        ("hint: ", "hint: {she|he} ", "not valid YAML"),
    ],
)
def test_a_bad_story_is_named_with_its_line(tmp_path, old, new, said):
    (tmp_path / "ours.yaml").write_text(SAMPLE.replace(old, new, 1), encoding="utf-8")
    line = SAMPLE[: SAMPLE.index(old)].count("\n") + 1
    with pytest.raises(DataError) as raised:
        Library(tmp_path)
    assert f"ours.yaml, line {line}" in str(raised.value)
    assert said in str(raised.value)
