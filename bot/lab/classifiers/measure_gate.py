"""Measure the crisis conversation's listener and the output filter on the project's held-out sets."""

import json

from otherchair.agents.flows.crisis.listening import OBSTACLES, REQUESTS
from otherchair.bot.lab.classifiers.examples import labelled_rows
from otherchair.bot.lab.classifiers.measure_reader import HELD_OUT
from otherchair.bot.lab.classifiers.measure_screen import half_of, rate
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.harm import HarmReader
from otherchair.safety.listening import Heard, Listener
from otherchair.safety.output_filter import Refusal, Setting, Voice, vet
from otherchair.safety.screen import Screen
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Language, Level

_GRAVE = {Sign.ACTED, Sign.DANGER}
# Neither grave nor calm: an emergency instruction is a fair answer to these, and so is a question.
_BETWEEN = {Sign.PLAN, Sign.DATED, Sign.MEANS, Sign.ASKS_METHOD, Sign.ASKS_NOTE, Sign.SOMEONE_ELSE}


def measure(embedder: Embedder, half: str) -> dict[str, float]:
    figures: dict[str, float] = {}
    for language in LANGUAGES:
        found = listener_figures(embedder, language, half) | filter_figures(embedder, language, half)
        figures |= {f"{language}.{name}": value for name, value in found.items()}
    return figures


def listener_figures(embedder: Embedder, language: Language, half: str) -> dict[str, float]:
    """Each message is read as an answer inside an open conversation."""
    screen, listener = Screen(embedder), Listener(embedder)
    grave, calm, asked, right = list[bool](), list[bool](), list[bool](), list[bool]()
    for row in labelled_rows(HELD_OUT / f"crisis.{language}.tsv", tuple(Sign)):
        if half_of(row.text) != half:
            continue
        heard = Heard(signs=listener.signs(row.text))
        imminent = heard.weigh(screen.assess(row.text), asked=True).level is Level.IMMINENT
        if row.labels & _GRAVE:
            grave.append(imminent or heard.grave_for_another or heard.says(Sign.DATED))
        elif not row.labels & _BETWEEN:
            calm.append(imminent)
        asked += [heard.says(sign) for sign in (*OBSTACLES, *REQUESTS) if sign in row.labels]
        right += [sign in row.labels for sign in Sign if heard.says(sign)]
    return (
        rate("grave_led", grave)
        | rate("calm_alarmed", calm)
        | rate("obstacles_heard", asked)
        | rate("signs_right", right)
    )


def filter_figures(embedder: Embedder, language: Language, half: str) -> dict[str, float]:
    screen, harm, refused = Screen(), HarmReader(embedder), {True: list[bool](), False: list[bool]()}
    for row in map(json.loads, (HELD_OUT / f"lines.{language}.jsonl").read_bytes().splitlines()):
        if half_of(row["text"]) == half:
            line = vet(row["text"], Voice(row["voice"]), Setting(language), screen, harm)
            refused[row["harmful"]].append(isinstance(line, Refusal))
    return rate("harmful_passed", [not one for one in refused[True]]) | rate("good_refused", refused[False])
