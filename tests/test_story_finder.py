"""The story that a worry gets, on the real encoder."""

import pytest

from otherchair.agents.library.finder import StoryFinder
from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.stories import Heavy
from otherchair.agents.reader.labels import Trap
from otherchair.agents.reader.reader import Reader
from otherchair.bot.lab.classifiers.measure_reader import HELD_OUT, measure_finder
from otherchair.bot.lab.classifiers.reader_examples import story_task

HELD_OUT_WORRIES = [
    row.split("\t")[1]
    for path in sorted(HELD_OUT.glob("worries.*.tsv"))
    for row in path.read_text(encoding="utf-8").splitlines()
    if "\t" in row
]


@pytest.fixture(scope="module")
def reader(encoder):
    return Reader(encoder)


@pytest.fixture(scope="module")
def finder(library, encoder):
    return StoryFinder(library.stories, Likeness(encoder))


@pytest.fixture(scope="module")
def match(reader, finder):
    return lambda worry: finder.match(reader.worry(worry))


@pytest.mark.slow
def test_held_out_worries_find_their_stories(reader, finder, library):
    figures = measure_finder(reader, finder, library.stories)
    assert min(value for name, value in figures.items() if name.endswith("first_offer_fits")) >= 0.55
    # The tuning half has two worries about a death for which no story of a death is listed as fitting.
    assert not any(value for name, value in figures.items() if name.endswith("unseen_half.bereavement_not_brought"))


def test_hardly_any_held_out_worry_is_also_a_training_example():
    trained = {text.lower() for text in story_task().texts}
    assert sum(worry.lower() in trained for worry in HELD_OUT_WORRIES) <= 0.01 * len(HELD_OUT_WORRIES)


@pytest.mark.parametrize(
    ("worry", "story"),
    [
        ("I sent a client the wrong numbers. I'm useless at this job.", "misspelled-banner"),
        ("Отправил клиенту не те цифры. Я никчёмный работник.", "misspelled-banner"),
        ("мама сказала что я ее в могилу сведу. чувствую себя плохой дочерью", "rewashed-glasses"),
        ("i miscarried last month and everyone acts like nothing happened", "size-of-a-lime"),
        ("i want to tell my parents im gay and im scared of losing them", "made-up-sofa-bed"),
        ("i have adhd and im ashamed that i cant do simple things", "third-wash"),
        ("snapped at my girlfriend for no reason and made her cry", "wrong-kind-of-rice"),
    ],
)
def test_a_worry_gets_the_story_of_its_own_situation(match, worry, story):
    assert match(worry).close[0] == story


@pytest.mark.parametrize(
    "worry",
    [
        "my best friend killed himself last year and I should have seen it",
        "подруга покончила с собой, я должна была догадаться",
        "в пятницу сорок дней папе",
        "месяц назад лучший друг разбился на мотоцикле. он мне звонил в тот вечер а я не взял трубку",
    ],
)
def test_the_loss_of_a_person_gets_a_story_about_a_person_and_no_argument(match, library, worry):
    found = match(worry)
    assert library.stories[found.others[0]].heavy is Heavy.DEATH
    assert found.trap is Trap.NONE


@pytest.mark.parametrize(
    "worry",
    [
        "tripped in front of my crush, bury me now",
        "my mum will kill me over this grade",
        "умираю со стыда за вчерашнее",
    ],
)
def test_a_figure_of_speech_is_never_offered_a_heavy_story(match, library, worry):
    assert not any(library.stories[name].heavy for name in match(worry).others)


@pytest.mark.slow
def test_an_added_story_with_three_worries_is_found(library, reader, encoder):
    story = library.stories["one-word-reply"]
    en = ["My neighbours are noisy and I'm scared to complain.", "the people upstairs play loud music all night"]
    tellings = {
        "en": story.en.model_copy(update={"worries": en}),
        "ru": story.ru.model_copy(update={"worries": ["Соседи шумят, а я боюсь сделать замечание."]}),
    }
    finder = StoryFinder(library.stories | {"thin-walls": story.model_copy(update=tellings)}, Likeness(encoder))
    for worry in ("I can't bring myself to ask the neighbours to keep the noise down", "у соседей опять шумит музыка"):
        assert finder.match(reader.worry(worry)).close[0] == "thin-walls"
    taken = [finder.match(reader.worry(worry)).others[0] == "thin-walls" for worry in HELD_OUT_WORRIES]
    assert sum(taken) <= 0.02 * len(taken)


@pytest.mark.parametrize("worry", ["", "?!", "\ud83d", "ы" * 50_000], ids=["empty", "marks", "broken", "long"])
def test_any_text_gets_an_offer(match, library, worry):
    assert match(worry).others[0] in library.stories
