import ast as python
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.flows.crisis.knowledge import Step
from otherchair.agents.flows.crisis.listening import COMPLAINTS, FEELINGS, OBSTACLES, REQUESTS
from otherchair.agents.flows.crisis.safety_plan import PARTS
from otherchair.agents.messages.outgoing import phrase
from otherchair.bot.adapters.messages import LONGEST_MESSAGE, split, utf16_length
from otherchair.bot.locales import FOLDER
from tests.support.wording import entries
from tests.support.world import STRINGS

ROOT = Path(__file__).parent.parent
SOURCE = {
    path: path.read_text(encoding="utf-8")
    for top in ("bot", "agents", "safety", "storage")
    for path in (ROOT / top).rglob("*.py")
}


def keys(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)]
    return sorted(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))


def test_every_string_exists_in_both_languages_and_renders(library):
    assert keys("en") == keys("ru")
    names = {name for path in FOLDER.rglob("*.ftl") for name in re.findall(r"\$(\w+)", path.read_text("utf-8"))}
    values = dict.fromkeys(names, 3) | library.characters[0].forms("ru")
    assert all(STRINGS.text(phrase(key, **values), language) for key in keys("en") for language in ("en", "ru"))


def spellings(node):
    """A pattern for each text that an expression can give, as far as the source shows."""
    match node:
        case python.Constant(value=str(text)):
            return [re.escape(text)]
        case python.IfExp():
            return spellings(node.body) + spellings(node.orelse)
        case python.JoinedStr():
            return ["".join((spellings(part) or [".+"])[0] for part in node.values)]
    return []


def keys_named(code):
    for node in python.walk(python.parse(code)):
        match node:
            case python.Call(func=python.Name("phrase"), args=[key, *_]):
                yield from spellings(key)
            case python.Call(func=python.Attribute(attr="_about" | "anyhow" | "fresh"), args=[_, key, *_]):
                yield from spellings(key)
            case python.Assign(targets=[python.Name("key")], value=key):
                yield from (one for one in spellings(key) if "-" in one)
            case python.Call(func=python.Name("button"), args=[*_, label]):
                yield from (f"button-{one.lstrip('/')}" for one in spellings(label))


def test_every_string_that_the_code_names_exists():
    named, known = {key for code in SOURCE.values() for key in keys_named(code)}, "\n".join(keys("en"))
    assert len(named) > 100
    assert not [key for key in named if not re.search(f"^{key}(-1)?$", known, re.MULTILINE)]


def test_every_crisis_string_whose_key_is_put_together_exists():
    named = {f"ask-{step}-1" for step in set(get_args(Step)) - {"paper"}}
    named |= {f"heard-{sign}-1" for sign in (*OBSTACLES, *REQUESTS, *COMPLAINTS, *FEELINGS)}
    named |= {f"keep-{calm}{danger}-1" for calm in ("", "calmer-") for danger in ("near", "acted")}
    # Stored questions name these.
    named |= {f"crisis-{step}" for step in ("direct", "safe", "sure", "follow_up", "back")} | {"check-question"}
    named |= {f"crisis-support-{turn}" for turn in range(3)}
    named |= {f"plan-{part}{title}" for part in PARTS for title in ("", "-title")}
    assert named <= set(keys("en"))


@pytest.mark.parametrize(("count", "form"), [(1, "1 оценка"), (3, "3 оценки"), (11, "11 оценок"), (21, "21 оценка")])
def test_russian_plurals(count, form):
    assert form in STRINGS.text(phrase("checkin-wrong-count", given=count, left=2), "ru")


@given(st.lists(st.tuples(st.sampled_from(["a", "я", "😀", " ", "\n", "word "]), st.integers(1, 2500)), max_size=6))
def test_long_text_is_split_without_loss(runs):
    text = "".join(piece * times for piece, times in runs).strip()
    pieces = list(split(text))
    assert all(utf16_length(piece) <= LONGEST_MESSAGE for piece in pieces)
    assert all(pieces) or not text
    assert "".join("".join(pieces).split()) == "".join(text.split())
