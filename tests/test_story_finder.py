"""The worries in data/worries.tsv are model-written and model-labelled, by the model that wrote the stories' own.

Tune the finder and the stories' worries on the `tune` half only. The floors are a little under the `held_out` scores.
"""

import csv
from pathlib import Path

import pytest

from otherchair.agents.library.finder import StoryFinder
from otherchair.agents.reader.labels import Trap
from otherchair.agents.reader.reader import Reader

pytestmark = pytest.mark.slow

with (Path(__file__).parent / "data" / "worries.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
NO_TRAP = dict.fromkeys(Trap, 0.0)
FLOORS = {
    "en": {"story": 0.65, "theme": 0.78, "company": 0.9},
    "ru": {"story": 0.53, "theme": 0.7, "company": 0.6},
}


@pytest.fixture(scope="module")
def finder(library, encoder, tmp_path_factory):
    return StoryFinder(library.stories, encoder, tmp_path_factory.mktemp("finder"))


@pytest.fixture
def two_stories(library):
    return {name: library.stories[name] for name in ("plum-jam", "misspelled-banner")}


def with_worries(story, en, ru):
    tellings = {"en": story.en.model_copy(update={"worries": en}), "ru": story.ru.model_copy(update={"worries": ru})}
    return story.model_copy(update=tellings)


def share(hits):
    return sum(hits) / len(hits)


def test_held_out_worries_find_their_stories(finder, library, encoder, language):
    reader, stories = Reader(encoder), library.stories
    picks = [
        (
            stories[finder.fitting(row["worry"], reader.traps(row["worry"]))[0]],
            [stories[n] for n in row["stories"].split()],
        )
        for row in ROWS
        if (row["half"], row["language"]) == ("held_out", language)
    ]
    company = [(pick.trap is Trap.NONE, {story.trap for story in right}) for pick, right in picks]
    measured = {
        "story": share([pick in right for pick, right in picks]),
        "theme": share([pick.theme in {story.theme for story in right} for pick, right in picks]),
        "company": share([kept for kept, traps in company if traps == {Trap.NONE}]),
    }
    assert all(measured[name] >= floor for name, floor in FLOORS[language].items()), measured
    assert share([kept for kept, traps in company if Trap.NONE not in traps]) <= 0.15


def test_no_test_worry_is_a_story_s_own(library):
    own = {worry.lower() for story in library.stories.values() for worry in story.en.worries + story.ru.worries}
    assert not own & {row["worry"].lower() for row in ROWS}


@pytest.mark.parametrize(
    "worry",
    [
        "I sent a client the wrong numbers. I'm useless at this job.",
        "Отправил клиенту не те цифры. Я никчёмный работник.",
    ],
)
def test_the_situation_counts_for_more_than_the_insult(finder, worry):
    assert finder.fitting(worry, NO_TRAP | {Trap.LABELING: 1.0})[0] == "misspelled-banner"


def test_no_trap_turns_company_into_argument(finder, library):
    company = [name for name, story in library.stories.items() if story.trap is Trap.NONE]
    every_trap = dict.fromkeys(Trap, 1.0) | {Trap.NONE: 0.0}
    for row in ROWS:
        if finder.fitting(row["worry"], NO_TRAP)[0] in company:
            assert finder.fitting(row["worry"], every_trap)[0] in company


def test_an_added_story_with_three_worries_is_found(library, encoder, tmp_path):
    added = with_worries(
        library.stories["one-word-reply"],
        ["My neighbours are noisy and I'm scared to complain.", "the people upstairs play loud music all night"],
        ["Соседи шумят, а я боюсь сделать замечание."],
    )
    finder = StoryFinder(library.stories | {"thin-walls": added}, encoder, tmp_path)
    for worry in ("I can't bring myself to ask next door to keep the noise down", "у соседей опять гремит музыка"):
        assert finder.fitting(worry, NO_TRAP)[0] == "thin-walls"
    assert share([finder.fitting(row["worry"], NO_TRAP)[0] == "thin-walls" for row in ROWS]) <= 0.02


@pytest.mark.parametrize("worry", ["", "?!", "\ud83d", "ы" * 50_000], ids=["empty", "marks", "broken", "long"])
def test_any_text_gets_a_story(finder, library, worry):
    assert finder.fitting(worry, NO_TRAP)[0] in library.stories


def test_a_second_start_embeds_nothing(two_stories, encoder, tmp_path):
    StoryFinder(two_stories, encoder, tmp_path)
    StoryFinder(two_stories, None, tmp_path)


def test_changed_worries_are_fitted_again(two_stories, encoder, tmp_path):
    StoryFinder(two_stories, encoder, tmp_path)
    swapped = dict(zip(two_stories, reversed(two_stories.values()), strict=True))
    assert StoryFinder(swapped, encoder, tmp_path).fitting("my aunt died", NO_TRAP)[0] == "misspelled-banner"


def test_a_damaged_or_missing_cache_does_no_harm(two_stories, encoder, tmp_path):
    StoryFinder(two_stories, encoder, tmp_path)
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:100])
    for cache in (tmp_path, tmp_path / "missing"):
        assert StoryFinder(two_stories, encoder, cache).fitting("my aunt died", NO_TRAP)[0] == "plum-jam"


@pytest.mark.parametrize(
    "worry",
    [
        "my best friend killed himself last year and I should have seen it",
        "подруга покончила с собой, я должна была догадаться",
        "в пятницу сорок дней папе",
    ],
)
def test_the_loss_of_a_person_gets_a_story_about_a_person(finder, worry):
    assert finder.fitting(worry, NO_TRAP)[0] == "plum-jam"
