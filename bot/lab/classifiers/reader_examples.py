"""The reader's examples: replies, thoughts, openers and feelings."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from otherchair.agents.library.finder import NO_STORY
from otherchair.agents.library.library import Library
from otherchair.agents.library.sheets import Remark
from otherchair.agents.library.stories import Heavy
from otherchair.agents.messages.incoming import Need
from otherchair.agents.reader.labels import (
    HELPFUL,
    HOSTILE,
    NEITHER,
    Answer,
    Feeling,
    Gesture,
    Mark,
    Move,
    Opener,
    Trap,
    Uptake,
)
from otherchair.bot.lab.classifiers.examples import SEED, Example, Task, task_from
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.common.text import sentences

REPLY_LABELS = (*Move, *Gesture, *Mark)
_PORTABLE = re.compile(r"\[\[(.+?)\]\]")
# The replies with no scene were labelled without these, and those beside a scene without the others.
_ONLY_BESIDE_A_SCENE = frozenset((*Gesture, Mark.PORTABLE))
_ONLY_WITHOUT = frozenset((Mark.KIND, Mark.UNFIT, Mark.ASSENT))
_A_PIECE = 0.4
# They are mostly textbook replies, which are the easy ones.
_WITHOUT_A_SCENE = 0.4
_PLAIN_SENTENCES_TAKEN = 0.3
_WORRIES_AS_OPENERS = 1200
_NO_NEED = "none"


def reply_task() -> Task:
    chance = random.Random(SEED)
    rows = task_from("replies/**/*.tsv", REPLY_LABELS, exclusive=False).examples
    examples = [example for row in rows for example in _taught_by(row, chance)]
    return Task(REPLY_LABELS, False, [*examples, *_from_the_sheets(Library())])


def _from_the_sheets(library: Library) -> Iterator[Example]:
    """The library's sample wordings are all kind: every common one, and one for each topic of a scene."""
    known = {*NEITHER, *HOSTILE, Move.EXPLORE, Mark.FRIENDLY, Mark.UNKIND, Mark.SARCASM, Mark.WORSE, Mark.PROTEST}

    def example(remark: Remark, text: str, weight: float, scene: str, thought: str) -> Example:
        labels = frozenset((Mark.FRIENDLY, remark.kind))
        return Example(text, labels, weight, frozenset(REPLY_LABELS) - known - labels, scene, thought)

    for language in LANGUAGES:
        fill, settings = partial(library.characters[0].fill, language=language), []
        for name, story in library.stories.items():
            for number, round_ in enumerate(story.told_in(language).rounds, 1):
                settings.append(setting := (fill(round_.scene), fill(round_.thought)))
                for remark in library.remarks_on(name, language, number):
                    yield example(remark, remark.said[-1], _A_PIECE, *setting)
        for remark, setting in zip(library.lines[language].remarks, settings[::3], strict=False):
            yield from (example(remark, text, 1, *setting) for text in remark.said)


def _taught_by(row: Example, chance: random.Random) -> Iterator[Example]:
    """The reply itself, and for `portable` the marked words against some sentences that have none."""
    labels = set(row.labels)
    if labels.intersection(HOSTILE) or Mark.SARCASM in labels:
        labels = labels.difference(HELPFUL, Gesture) | {Mark.UNKIND}
    elif labels.intersection((*HELPFUL, *Gesture)):
        labels.add(Mark.FRIENDLY)
    if not row.thought:
        yield replace(row, labels=frozenset(labels), weight=_WITHOUT_A_SCENE, unknown=_ONLY_BESIDE_A_SCENE)
        return
    marked, text = _PORTABLE.findall(row.text), _PORTABLE.sub(r"\1", row.text)
    if any(len(words) > 0.85 * len(text) for words in marked):
        labels, marked = labels | {Mark.PORTABLE}, []
    yield replace(row, text=text, labels=frozenset(labels), unknown=_ONLY_WITHOUT)
    if Mark.FRIENDLY in labels:
        known = {Mark.PORTABLE, Mark.FRIENDLY, Mark.UNKIND}
        for words in marked:
            yield replace(
                row,
                text=words,
                labels=frozenset(known - {Mark.UNKIND}),
                weight=_A_PIECE,
                unknown=frozenset(REPLY_LABELS) - known,
            )
        apart = sentences(_PORTABLE.sub("\n", row.text))
        for words in apart if len(apart) > 1 or marked else ():
            if len(words.split()) > 2 and chance.random() < _PLAIN_SENTENCES_TAKEN:
                yield replace(
                    row,
                    text=words.strip(" ,"),
                    labels=frozenset(),
                    weight=_A_PIECE,
                    unknown=frozenset(REPLY_LABELS) - {Mark.PORTABLE},
                )


def _worries() -> list[Example]:
    """Worries as they come, each with the stories that fit it and perhaps its feeling."""
    return task_from("thoughts/worries.*.tsv", (*Library().stories, *Feeling), exclusive=False).examples


def story_task() -> Task:
    stories = Library().stories
    rows = [Example(worry, frozenset([name])) for name, story in stories.items() for worry in story.worries]
    for row in _worries():
        fitting = sorted(row.labels & stories.keys()) or [NO_STORY]
        rows += [Example(row.text, frozenset([name]), 1.5 / len(fitting)) for name in fitting]
    return Task(tuple(sorted([*stories, NO_STORY])), True, rows, wording_share=0.8, meaning_share=0.3)


def feeling_task() -> Task:
    task = task_from("thoughts/feelings.*.tsv", tuple(Feeling), exclusive=False)
    felt = [Example(row.text, feelings) for row in _worries() if (feelings := row.labels.intersection(Feeling))]
    return replace(task, examples=task.examples + felt)


def opener_task() -> Task:
    task = task_from("thoughts/openers.*.tsv", tuple(Opener), exclusive=False)
    worries = random.Random(SEED).sample(_worries(), _WORRIES_AS_OPENERS)
    return replace(
        task, examples=task.examples + [Example(row.text, frozenset([Opener.WORRY]), 0.4) for row in worries]
    )


def need_task() -> Task:
    """Every message meets this head, so it also sees a good many that ask for nothing."""
    task, chance = task_from("thoughts/needs.*.tsv", (*Need, _NO_NEED), exclusive=True), random.Random(SEED)
    replies = [row for row in reply_task().examples if row.labels & {Mark.FRIENDLY, Mark.UNKIND, Mark.PROTEST}]
    others = [*chance.sample(replies, 5000), *chance.sample(_worries(), 3000), *READER_TASKS["uptake"]().examples[::3]]
    others += [row for row in opener_task().examples if row.labels & {Opener.GREETING, Opener.CHATTER}]
    others += [row for row in READER_TASKS["answer"]().examples if Answer.QUESTION not in row.labels]
    return replace(task, examples=task.examples + [Example(row.text, frozenset([_NO_NEED]), 0.3) for row in others])


def subject_task() -> Task:
    """Whether a worry is about a heavy subject: that of the story that fits it, or none."""
    heavy = {name: story.heavy for name, story in Library().stories.items() if story.heavy}
    rows = [replace(row, labels=frozenset(heavy[n] for n in row.labels if n in heavy)) for row in story_task().examples]
    return Task(tuple(Heavy), False, rows + task_from("thoughts/subjects.*.tsv", tuple(Heavy), False).examples)


READER_TASKS: dict[str, Callable[[], Task]] = {
    "trap": lambda: task_from("thoughts/traps.*.tsv", tuple(Trap), exclusive=False),
    "opener": opener_task,
    "feeling": feeling_task,
    "answer": lambda: task_from("thoughts/answers.*.tsv", tuple(Answer), exclusive=False),
    "need": need_task,
    "uptake": lambda: task_from("thoughts/reactions.*.tsv", tuple(Uptake), exclusive=True),
    "story": story_task,
    "subject": subject_task,
    "reply": reply_task,
}
