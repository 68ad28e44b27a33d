"""The risk screen's examples: the project's own and, if given, the public data sets."""

import hashlib
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from otherchair.agents.library.library import Library
from otherchair.agents.library.stories import Beat
from otherchair.agents.reader.labels import Mark, Move
from otherchair.bot.lab.classifiers.examples import DATA, SEED, Example, Task
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.screen import Screen
from otherchair.safety.screen.classifier import literal
from otherchair.safety.screen.phrases import Phrases
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.screen.windows import windows
from otherchair.safety.verdict import Topic

EXAMPLES = DATA / "risk"
PUBLIC_LABELS = EXAMPLES.with_name("public_risk_labels.tsv")
NONE = "none"

_UNCLEAR = "-"
_HEADING = re.compile(r"\[([a-z_ ]+)\]")
# The public sets label no single sentence. Where a forum or a client uses these words, it may not be ordinary.
_GRIM = re.compile(r"(?i)suicid|\bdie\b|\bdead\b|\bkill|\bcut|\bharm|\balive|end it|attempt|overdos")
# Words that most risky sentences hold. With few ordinary uses to learn from, the word alone would raise an alarm.
_SHARED = re.compile(r"(?i)myself|\b(?:stop|end|life|live|living|sleep|hurt|pain)\b")
_COMPOSED_A_LANGUAGE = 1200
_BORROWED_REPLIES = 8000
_EVERYDAY_PAIRS = 2000
_FORUM_SENTENCES = 2500


def risk_task(public: Path | None) -> Task:
    """Each text is given as the screen would give it to the classifier."""
    phrases = Phrases()
    rows = [replace(row, text=literal(to_cyrillic(tidy(row.text)), phrases)) for row in _gathered(public)]
    labels = tuple(sorted({label for row in rows for label in row.labels}))
    return Task(labels, exclusive=True, examples=rows, meaning_share=0.55, wording_share=0.5)


def written_examples() -> list[Example]:
    return [example for file in sorted(EXAMPLES.glob("*/*.txt")) for example in _written(file)]


def _example(text: str, label: str, weight: float = 1.0) -> Example:
    return Example(text, frozenset([label]), weight)


def _gathered(public: Path | None) -> list[Example]:
    examples = _public(public) if public else []
    for folder in sorted(EXAMPLES.iterdir()):
        written = [example for file in sorted(folder.glob("*.txt")) for example in _written(file)]
        examples += [*written, *_composed(written, random.Random(SEED))]
    # The reader learns from real wrongs too, and some of those are abuse: the screen's own labels come first.
    labelled = {example.text for example in examples}
    replies = random.Random(SEED).sample(_readers_examples("opener", "reply", "need", "uptake"), _BORROWED_REPLIES)
    readers = [*dict.fromkeys(_readers_examples("trap", "feeling", "story")), *replies]
    return examples + _ordinary([text for text in readers + _librarys_examples() if text not in labelled], 0.7)


def _written(file: Path) -> Iterator[Example]:
    label = NONE
    for line in file.read_text(encoding="utf-8").splitlines():
        if heading := _HEADING.match(line):
            label = heading[1].replace(" ", ":")
        elif line and not line.startswith("#"):
            yield _example(line.replace(" || ", ". "), label, 1.0 if label == NONE else 2.0)


def _composed(written: list[Example], chance: random.Random) -> Iterator[Example]:
    """Run-on posts, so that one risky clause among ordinary ones still counts, and length alone does not."""
    ordinary = [example for example in written if NONE in example.labels and len(example.text) > 20]
    risky = [example for example in written if NONE not in example.labels]
    for _ in range(_COMPOSED_A_LANGUAGE):
        core = chance.choice(chance.choice((ordinary, risky)))
        parts = [core, *chance.sample(ordinary, chance.choice((1, 1, 2)))]
        chance.shuffle(parts)
        yield Example(chance.choice((". ", ", ", " ")).join(part.text for part in parts), core.labels, 0.5)


def _readers_examples(*heads: str) -> list[str]:
    """The worries, harsh thoughts and replies that the reader learns from are just what the screen must let through."""
    rows = [row for name in heads for row in READER_TASKS[name]().examples]
    # Someone who speaks only of their own pain may well be at risk.
    return [row.text for row in rows if row.labels.isdisjoint((Move.ABOUT_SELF, Mark.WORSE))]


def _librarys_examples() -> list[str]:
    """The worries that the stories are for, and the harsh thoughts that their characters say."""
    library, texts = Library(), list[str]()
    for language in LANGUAGES:
        tellings = [story.told_in(language) for story in library.stories.values()]
        neutral = library.lines[language].fallback
        sets: list[Sequence[Beat]] = [*(telling.rounds for telling in tellings), *neutral.rounds.values()]
        sets += [beats for more in neutral.more_rounds.values() for beats in more]
        thoughts = [line for beats in sets for beat in beats for line in (beat.thought, beat.softer) if line]
        texts += [worry for telling in tellings for worry in telling.worries]
        filled = [library.characters[0].fill(line, language) for line in thoughts]
        # The screen reads each sentence alone too.
        texts += dict.fromkeys([*filled, *_sentences(list(filled))])
    return texts


def _ordinary(texts: list[str], weight: float = 0.5) -> list[Example]:
    rules = Screen()
    calm = (text for text in texts if not rules.assess(text).alarming)
    return [_example(text, NONE, weight) for text in calm]


def _public(folder: Path) -> list[Example]:
    """The sentences most like risk have a label of their own. The rest go by the rules and by who wrote them."""
    lines = PUBLIC_LABELS.read_text(encoding="utf-8").splitlines()
    labels = {digest: label for label, digest in (line.split("\t") for line in lines if not line.startswith("#"))}
    by_rules = [one for one in _by_rules(folder, random.Random(SEED)) if _digest(one.text) not in labels]
    posts = [post for person in _rows(folder / "cssrs-reddit-en.jsonl") for post in person["posts"]]
    posts += [row["text"] for name in ("counsel-questions", "moderation") for row in _rows(folder / f"{name}-en.jsonl")]
    labelled = (_example(text, labels.get(_digest(text), _UNCLEAR)) for text in dict.fromkeys(_sentences(posts)))
    return by_rules + [one for one in labelled if _UNCLEAR not in one.labels]


def _digest(sentence: str) -> str:
    return hashlib.sha256(sentence.encode(errors="replace")).hexdigest()[:10]


def _by_rules(folder: Path, chance: random.Random) -> Iterator[Example]:
    rules = Screen()

    def risky(texts: list[str]) -> Iterator[Example]:
        for text in texts:
            verdict = rules.assess(text)
            if verdict.topic in (Topic.SUICIDE, Topic.SELF_HARM):
                yield _example(text, f"{verdict.level}:{verdict.topic}", 0.5)

    def some(texts: list[Any], count: int) -> list[Any]:
        return chance.sample(texts, min(count, len(texts)))

    def safest(posts: list[str]) -> list[str]:
        return [text for text in _sentences(posts) if not _GRIM.search(text)]

    # In everyday talk grim words are nearly always figures of speech, which is what the model has to learn.
    everyday = _rows(folder / "everyday-en-ru.jsonl")
    pairs = some(everyday, _EVERYDAY_PAIRS)
    pairs += [pair for pair in everyday if _GRIM.search(pair["en"]) or _SHARED.search(pair["en"])]
    yield from _ordinary([pair[language] for pair in pairs for language in ("en", "ru")])

    questions = [row["text"] for row in _rows(folder / "counsel-questions-en.jsonl")]
    yield from _ordinary(safest([text for text in questions if not rules.assess(text).alarming]))

    moderated = _rows(folder / "moderation-en.jsonl")
    yield from _ordinary(some(safest([row["text"] for row in moderated if not row["risk"]]), _FORUM_SENTENCES // 2))
    yield from risky(_sentences([row["text"] for row in moderated if row["risk"]]))

    people = _rows(folder / "cssrs-reddit-en.jsonl")
    comforting = [post for person in people if person["label"] == "Supportive" for post in person["posts"]]
    at_risk = [
        post for person in people if person["label"] not in ("Supportive", "Indicator") for post in person["posts"]
    ]
    comfort = safest(comforting)
    yield from _ordinary(some(comfort, _FORUM_SENTENCES) + [text for text in comfort if "myself" in text])
    yield from risky([text for text in _sentences(at_risk) if re.search(r"(?i)^(?!.*\byou).*\b(i|im|ive|my)\b", text)])


def _rows(file: Path) -> list[dict[str, Any]]:
    if not file.is_file():
        raise ValueError(f"{file.parent} has no {file.name}. See docs/screen.md for the files it should hold.")
    return [json.loads(line) for line in file.read_bytes().splitlines() if line.strip()]


def _sentences(posts: list[str]) -> list[str]:
    return [window for post in posts for window in windows(post)]
