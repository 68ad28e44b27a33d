"""What must hold of each parser for any text. The property tests and the fuzzer share it."""

import json
from datetime import UTC, datetime

from pydantic import TypeAdapter, ValidationError

from otherchair.agents.flows.checkins.parse_ratings import Misread, read_ratings
from otherchair.agents.flows.reminders import parse_time, parse_zone
from otherchair.agents.library.characters import Characters, Template
from otherchair.agents.library.library import BUILT_IN_STORIES
from otherchair.agents.records.reminder import rules
from otherchair.bot.adapters.telegram.rich_text import words_of
from otherchair.safety.common.datafile import load
from otherchair.safety.common.text import plain
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.screen.windows import windows

PIECES = [
    *[
        "0",
        "1",
        "5",
        "9",
        "12",
        "15",
        "24",
        "30",
        "45",
        "59",
        "99",
        ":",
        ".",
        "-",
        "+",
        ",",
        "/",
        ")",
        "²",
        "٩",
        "５",
        "−",
        "İ",
        "ß",
        "ё",
        "й",
        "́",
        "\u200d",
        "😭",
        "pm",
        "am",
        "half",
        "past",
        "to",
        "quarter",
        "noon",
    ],
    *[
        "midnight",
        "every",
        "except",
        "mon",
        "fri",
        "weekdays",
        "minutes",
        "без",
        "пол",
        "первого",
        "вечера",
        "ночи",
        "пн",
        "кроме",
        "час",
        "utc",
        "мск",
        "Paris",
        "в",
        "Москве",
    ],
    *(
        "{",
        "}",
        "|",
        "{name}",
        "{name:gen}",
        "{she|he}",
        "name:",
        "a little",
        "немного",
        "out of",
        "kms",
        "s3lf",
        "zhit",
        "ne hochu",
    ),
    *("[", "]", '{"text":', '{"blocks":', '{"type":"paragraph",', '"hello"', "null", "1e999", "\n", " ", " ", " "),
]
_NOW = datetime(2027, 1, 15, 12, 5, tzinfo=UTC)
_TEMPLATE = TypeAdapter(Template)
_CAST = load(BUILT_IN_STORIES.parent / "characters.yaml", Characters).characters


def times(text):
    for language in ("en", "ru"):
        when = parse_time.read(plain(text), language)
        assert when is None or [at.hour < 12 for at in when.times] in ([], [True], [False], [True, False])


def zones(text):
    assert all(parse_zone.label(zone, "ru") and rules(zone) for zone in parse_zone.named(plain(text), _NOW))
    assert all(len(code) == 2 for code in parse_zone.countries_of(plain(text)[:60]))


def ratings(text):
    read = read_ratings(plain(text), range(1, 6), {"a little": 2, "немного": 2, "not at all": 1}, {1, 3, 10}, {"maybe"})
    assert isinstance(read, Misread) or (len(read) in (1, 3, 10) and set(read) <= set(range(1, 6)))


def spelling(text):
    assert all(len(window) <= 260 for window in windows(to_cyrillic(tidy(plain(text)))))


def templates(text):
    try:
        template = _TEMPLATE.validate_python(text)
    except ValidationError:
        return
    assert not any({"{", "}"} & set(one.fill(template, language)) for one in _CAST[:2] for language in ("en", "ru"))


def rich_messages(text):
    try:
        tree = json.loads(text)
    except (ValueError, RecursionError):
        return
    assert isinstance(words_of(tree), str)


CHECKS = {check.__name__: check for check in (times, zones, ratings, spelling, templates, rich_messages)}
