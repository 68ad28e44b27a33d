import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.messages.outgoing import Role
from otherchair.bot.adapters.discord import markup
from otherchair.bot.adapters.messages import Message, split, utf16_length
from tests.support.discord_world import as_read

PIECES = [
    "*",
    "_",
    "\\",
    "`",
    "||",
    "<@1>",
    "@everyone",
    "\n",
    "\n*",
    "\n# ",
    "\n1. ",
    " ",
    "😀",
    "я",
    "word ",
    "[a](b)",
]


@given(
    st.lists(st.tuples(st.sampled_from(PIECES), st.integers(1, 1200)), min_size=1, max_size=4),
    st.sampled_from([Role.SYSTEM, Role.SCENE, Role.CHARACTER, Role.HELP]),
)
def test_any_text_fits_discord_and_reads_as_it_was_written(runs, role):
    text = next(split(f"a{''.join(piece * times for piece, times in runs)}".strip()))
    message = Message(role=role, text=text, language="en", speaker="Vera" if role is Role.CHARACTER else None)
    pages = markup.contents(message, "a footnote " * 20)
    assert all(0 < utf16_length(page) <= 2000 for page in pages)
    bodies = [markup.without_footnote(page).removeprefix("**Vera:** ") for page in pages]
    if role is Role.SCENE:
        bodies = [line[1:-1] for body in bodies for line in body.split("\n")]
    assert "".join("".join(map(as_read, bodies)).split()) == "".join(text.split())
    assert not any(re.search(r"[*_`|<@\[\\]", re.sub(r"\\.", "", body)) for body in bodies)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("# big\n-# small\n> quoted\n2. second", "\\# big\n\\-# small\n\\> quoted\n2\\. second"),
        ("see https://example.org/a_b", "see https\\://example.org/a\\_b"),
        ("well-meant, 9:30, #1", "well-meant, 9:30, #1"),
    ],
)
def test_headings_lists_and_links_stay_text(written, sent):
    assert markup.escaped(written) == sent


def test_help_lines_can_be_tapped():
    message = Message(role=Role.HELP, text="findahelpline.com or https://example.org/a_b.", language="en")
    assert markup.contents(message) == ["[findahelpline.com](https://findahelpline.com) or <https://example.org/a_b>."]
