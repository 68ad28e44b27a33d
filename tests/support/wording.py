"""Finds a string in a text by its key, so that a check for its absence outlives a change of wording."""

from functools import cache

from fluent.syntax import ast, parse

from otherchair.bot.locales import FOLDER
from otherchair.safety.common.language import LANGUAGES


@cache
def entries(language):
    paths = sorted((FOLDER / language).glob("*.ftl"))
    return [entry for path in paths for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body]


@cache
def _fixed_words(key, language):
    """The longest stretch of the string that no value changes. An unknown key is an error."""
    message = {one.id.name: one for one in entries(language) if isinstance(one, ast.Message)}[key]
    texts = [one.value for one in message.value.elements if isinstance(one, ast.TextElement)]
    return max((line.strip() for text in texts for line in text.splitlines()), key=len)


def holds(text, key):
    return any(_fixed_words(key, language) in text for language in LANGUAGES)
