import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.messages.outgoing import phrase
from otherchair.bot.adapters.messages import LONGEST_MESSAGE, split, utf16_length
from otherchair.bot.locales import FOLDER
from tests.support.world import STRINGS

ROOT = Path(__file__).parent.parent
SOURCE = {
    path: path.read_text(encoding="utf-8")
    for top in ("bot", "agents", "safety", "storage")
    for path in (ROOT / top).rglob("*.py")
}


def keys(language):
    entries = [
        entry for path in (FOLDER / language).glob("*.ftl") for entry in parse(path.read_text(encoding="utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return sorted(entry.id.name for entry in entries if isinstance(entry, ast.Message))


def test_every_string_exists_in_both_languages_and_renders(library):
    assert keys("en") == keys("ru")
    names = {name for path in FOLDER.rglob("*.ftl") for name in re.findall(r"\$(\w+)", path.read_text("utf-8"))}
    values = dict.fromkeys(names, 3) | library.characters[0].forms("ru")
    assert all(STRINGS.text(phrase(key, **values), language) for key in keys("en") for language in ("en", "ru"))


def test_every_string_that_the_code_names_exists():
    code = "\n".join(SOURCE.values())
    named = {*re.findall(r'(?:phrase\(|_about\(turn, )"([\w-]+)"', code)}
    named |= {
        f"button-{label or action}" for action, label in re.findall(r'\bbutton\("/?([\w-]+)"(?:, "([\w-]+)"|\))', code)
    }
    assert len(named) > 100
    assert named <= set(keys("en"))


@pytest.mark.parametrize(("count", "form"), [(1, "1 оценка"), (3, "3 оценки"), (11, "11 оценок"), (21, "21 оценка")])
def test_russian_plurals(count, form):
    assert form in STRINGS.text(phrase("checkin-wrong-count", given=count, left=2), "ru")


def test_only_the_filter_makes_vetted_text():
    assert [path.name for path, code in SOURCE.items() if "Vetted(" in code] == ["output_filter.py"]


@given(st.lists(st.tuples(st.sampled_from(["a", "я", "😀", " ", "\n", "word "]), st.integers(1, 2500)), max_size=6))
def test_long_text_is_split_without_loss(runs):
    text = "".join(piece * times for piece, times in runs).strip()
    pieces = list(split(text))
    assert all(utf16_length(piece) <= LONGEST_MESSAGE for piece in pieces)
    assert all(pieces) or not text
    assert "".join("".join(pieces).split()) == "".join(text.split())
