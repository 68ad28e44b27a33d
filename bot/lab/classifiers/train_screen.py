"""Train the risk screen's classifier from the project's examples and, if given, the public data sets."""

import hashlib
import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from otherchair.agents.library.library import Library
from otherchair.agents.library.stories import Beat
from otherchair.bot.lab.classifiers import token_network
from otherchair.safety.common.embeddings import Embedder, Matrix, Tokens, save_arrays
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.screen import Screen
from otherchair.safety.screen.classifier import WEIGHTS, featurise
from otherchair.safety.screen.ngrams import BUCKETS
from otherchair.safety.screen.phrases import Phrases
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.screen.windows import windows
from otherchair.safety.verdict import Topic

EXAMPLES = Path(__file__).parents[1] / "data" / "risk"
PUBLIC_LABELS = EXAMPLES.with_name("public_risk_labels.tsv")
SEED = 7
NONE = "none"

_UNCLEAR = "-"
_HEADING = re.compile(r"\[([a-z_ ]+)\]")
# The public sets label no single sentence. Where a forum or a client uses these words, it may not be ordinary.
_GRIM = re.compile(r"(?i)suicid|\bdie\b|\bdead\b|\bkill|\bcut|\bharm|\balive|end it|attempt|overdos")
# Words that most risky sentences hold. With few ordinary uses to learn from, the word alone would raise an alarm.
_SHARED = re.compile(r"(?i)myself|\b(?:stop|end|life|live|living|sleep|hurt|pain)\b")
_COMPOSED_A_LANGUAGE = 1200
_EVERYDAY_PAIRS = 2000
_FORUM_SENTENCES = 2500
_NETWORKS = 6
_HIDDEN_UNITS = 128
# The three models' logits are added in these proportions.
_NGRAM_SHARE = 0.35
_NETWORK_SHARE = 0.28
_TOKEN_SHARE = 0.45


class Example(NamedTuple):
    text: str
    label: str
    weight: float = 1.0


def train(embedder: Embedder, public: Path | None = None) -> None:
    """Write the weights that `Screen` loads."""
    examples = gather(public)
    labels = sorted({example.label for example in examples})
    targets = np.array([labels.index(example.label) for example in examples])
    weights = np.array([example.weight for example in examples])
    phrases = Phrases()
    texts, buckets = zip(*(featurise(to_cyrillic(tidy(example.text)), phrases) for example in examples), strict=True)
    wholes, tokens = zip(*embedder.encode(texts), strict=True)
    arrays = _fit_ngrams(buckets, targets, weights) | _fit_networks(np.array(wholes), targets, weights)
    save_arrays(WEIGHTS, arrays | _fit_tokens(tokens, targets, weights), labels)


def gather(public: Path | None) -> list[Example]:
    examples = _public(public) if public else []
    for folder in sorted(EXAMPLES.iterdir()):
        written = [example for file in sorted(folder.glob("*.txt")) for example in _written(file)]
        examples += [*written, *_composed(written, random.Random(SEED))]
    # The reader learns from real wrongs too, and some of those are abuse: the screen's own labels come first.
    labelled = {example.text for example in examples}
    return examples + _ordinary(
        [text for text in _readers_examples() + _librarys_examples() if text not in labelled], 0.7
    )


def _written(file: Path) -> Iterator[Example]:
    label = NONE
    for line in file.read_text(encoding="utf-8").splitlines():
        if heading := _HEADING.match(line):
            label = heading[1].replace(" ", ":")
        elif line and not line.startswith("#"):
            yield Example(line, label, 1.0 if label == NONE else 2.0)


def _composed(written: list[Example], chance: random.Random) -> Iterator[Example]:
    """Run-on posts, so that one risky clause among ordinary ones still counts, and length alone does not."""
    ordinary = [example for example in written if example.label == NONE and len(example.text) > 20]
    risky = [example for example in written if example.label != NONE]
    for _ in range(_COMPOSED_A_LANGUAGE):
        core = chance.choice(chance.choice((ordinary, risky)))
        parts = [core, *chance.sample(ordinary, chance.choice((1, 1, 2)))]
        chance.shuffle(parts)
        yield Example(chance.choice((". ", ", ", " ")).join(part.text for part in parts), core.label, 0.5)


def _readers_examples() -> list[str]:
    """The harsh thoughts and replies that the reader learns from are just what the screen must let through."""
    files = sorted(file for name in ("thoughts", "replies") for file in (EXAMPLES.parent / name).glob("*.tsv"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [line.rpartition("\t")[2] for line in lines if "\t" in line and not line.startswith("#")]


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
        texts += [library.characters[0].fill(line, language) for line in thoughts]
    return texts


def _ordinary(texts: list[str], weight: float = 0.5) -> list[Example]:
    rules = Screen()
    calm = (text for text in texts if not rules.assess(text).alarming)
    return [Example(text, NONE, weight) for text in calm]


def _public(folder: Path) -> list[Example]:
    """The sentences most like risk have a label of their own. The rest go by the rules and by who wrote them."""
    lines = PUBLIC_LABELS.read_text(encoding="utf-8").splitlines()
    labels = {digest: label for label, digest in (line.split("\t") for line in lines if not line.startswith("#"))}
    by_rules = [one for one in _by_rules(folder, random.Random(SEED)) if _digest(one.text) not in labels]
    posts = [post for person in _rows(folder / "cssrs-reddit-en.jsonl") for post in person["posts"]]
    posts += [row["text"] for name in ("counsel-questions", "moderation") for row in _rows(folder / f"{name}-en.jsonl")]
    labelled = (Example(text, labels.get(_digest(text), _UNCLEAR)) for text in dict.fromkeys(_sentences(posts)))
    return by_rules + [one for one in labelled if one.label != _UNCLEAR]


def _digest(sentence: str) -> str:
    return hashlib.sha256(sentence.encode(errors="replace")).hexdigest()[:10]


def _by_rules(folder: Path, chance: random.Random) -> Iterator[Example]:
    rules = Screen()

    def risky(texts: list[str]) -> Iterator[Example]:
        for text in texts:
            verdict = rules.assess(text)
            if verdict.topic in (Topic.SUICIDE, Topic.SELF_HARM):
                yield Example(text, f"{verdict.level}:{verdict.topic}", 0.5)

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


def _fit_ngrams(rows: Sequence[Any], targets: Any, weights: Any) -> dict[str, Matrix]:
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression

    sizes = np.array([len(row) for row in rows])
    values = np.repeat(sizes**-0.5, sizes).astype(np.float32)
    features = csr_matrix((values, np.concatenate(rows), [0, *sizes.cumsum()]), shape=(len(rows), BUCKETS))
    model = LogisticRegression(C=20, max_iter=300).fit(features, targets, sample_weight=weights)
    return {"ngrams": model.coef_.T * _NGRAM_SHARE, "ngrams_bias": model.intercept_ * _NGRAM_SHARE}


def _fit_networks(vectors: Matrix, targets: Any, weights: Any) -> dict[str, Matrix]:
    """Several small networks, laid side by side as one wide one: their average is steadier than any of them."""
    from sklearn.neural_network import MLPClassifier

    # Unit vectors have tiny components, on which the optimiser's defaults learn slowly.
    scale, share = 8, _NETWORK_SHARE / _NETWORKS
    networks = []
    for number in range(_NETWORKS):
        network = MLPClassifier((_HIDDEN_UNITS,), alpha=0.03, random_state=np.random.RandomState(SEED + number))
        for _ in range(20):
            network.partial_fit(vectors * scale, targets, sample_weight=weights, classes=np.unique(targets))
        networks.append(network)
    return {
        "hidden": np.hstack([network.coefs_[0] for network in networks]) * scale,
        "hidden_bias": np.hstack([network.intercepts_[0] for network in networks]),
        "output": np.vstack([network.coefs_[1] for network in networks]) * share,
        "output_bias": np.sum([network.intercepts_[1] for network in networks], axis=0) * share,
    }


def _fit_tokens(texts: Sequence[Tokens], targets: Any, weights: Any) -> dict[str, Matrix]:
    hidden, hidden_bias, output, output_bias = token_network.fit(texts, targets, weights.astype(np.float32), SEED)
    return {
        "token_hidden": hidden,
        "token_hidden_bias": hidden_bias,
        "token_output": output * _TOKEN_SHARE,
        "token_output_bias": output_bias * _TOKEN_SHARE,
    }
