"""/progress: the practice so far, a chart of the person's check-ins, and what they come to in words."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import tzinfo
from statistics import fmean

from babel.dates import format_date, format_skeleton

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.chart import Chart
from otherchair.agents.flows.checkins.chart_data import SCALES, condensed, mean_rating, occasions, scored_moods
from otherchair.agents.flows.checkins.feedback import forms_of, number, shown_score, size_of
from otherchair.agents.flows.checkins.practice import practice
from otherchair.agents.library.questionnaires import (
    MOOD_FORMS,
    SHORT_MOOD,
    TWO_QUESTIONS,
    Questionnaire,
    questionnaires,
)
from otherchair.agents.messages.outgoing import GAP, File, Part, Phrase, Role, Say, button, phrase
from otherchair.agents.records.checkins import Responses, changes
from otherchair.agents.records.reminder import local_zone
from otherchair.safety.verdict import Language

_FEW_PAIRS = 5
_LONGEST_CAPTION = 1000


class Progress(Flow):
    name = "progress"
    commands = ("progress",)
    personal = True

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        responses, zone = turn.records[Responses], local_zone(turn.records)
        summary = _summary(responses, forms_of(turn), turn.language, zone)
        others, practised = _other_forms(responses, forms_of(turn), turn.language), practice(turn)
        summary += [GAP, *others] if summary and others else others
        if chart := chart_of(responses, turn.text, turn.language, zone):
            if practised:
                turn.out.say(*practised)
            file = File.png("progress.png", await asyncio.to_thread(chart.png), chart.sketch())
            if (
                sum(len(turn.text(part) if isinstance(part, Phrase) else part) + 1 for part in summary)
                > _LONGEST_CAPTION
            ):
                turn.out.send(Say(Role.SYSTEM, summary[:1], file=file))
                turn.out.aside(Say(Role.SYSTEM, summary[1:]))
            else:
                turn.out.aside(Say(Role.SYSTEM, summary, file=file))
        else:
            parts = [*practised, GAP] if practised else []
            parts += [*summary, GAP, phrase("progress-no-moods")] if summary else [phrase("progress-empty")]
            turn.out.aside(Say(Role.SYSTEM, parts, buttons=[button("/checkin", "mood-check")]))


def chart_of(responses: Responses, text: Callable[[Phrase], str], language: Language, zone: tzinfo) -> Chart | None:
    if not (every := occasions(responses)):
        return None
    columns = condensed(every)
    skeleton = "yMMM" if (every[-1].at - every[0].at).days > 330 else "MMMd"
    dates = [format_skeleton(skeleton, column.at.astimezone(zone).date(), locale=language) for column in columns]
    notes = [phrase("chart-scale"), *([phrase("chart-averaged")] if len(columns) < len(every) else [])]
    return Chart(
        columns=columns,
        dates=[date.removesuffix("г.").strip() for date in dates],
        titles={scale: questionnaires()[SHORT_MOOD].scales[scale].said_in(language) for scale in SCALES},
        before=text(phrase("chart-before")),
        after=text(phrase("chart-after")),
        single=text(phrase("chart-single")),
        footnote="\n".join(map(text, notes)),
    )


def _summary(responses: Responses, forms: Mapping[str, Questionnaire], language: Language, zone: tzinfo) -> list[Part]:
    parts: list[Part] = []
    if moods := scored_moods(responses):
        since = format_date(moods[0].at.astimezone(zone), "long", locale=language).removesuffix("г.").strip()
        parts += [phrase("progress-count", count=len(moods), since=since), GAP, phrase("progress-latest")]
        for scale in moods[-1].scores:
            title = forms[moods[-1].form].scales[scale].said_in(language)
            parts.append(phrase("progress-rating", scale=title, rating=number(mean_rating(moods[-1], scale), language)))
    exercises = len({after.exercise for _, after in responses.pairs()})
    if lines := list(_mean_changes(responses, forms, language)):
        caution = phrase("progress-few" if exercises < _FEW_PAIRS else "progress-caution")
        ours = any(after.form == TWO_QUESTIONS for _, after in responses.pairs()) and forms[TWO_QUESTIONS].note
        notes = [ours.said_in(language)] if ours else []
        return [*parts, GAP, phrase("progress-pairs", count=exercises), *lines, GAP, *notes, caution]
    return [*parts, GAP, phrase("progress-no-pairs")] if moods else []


def _other_forms(responses: Responses, forms: Mapping[str, Questionnaire], language: Language) -> list[Part]:
    """The latest scores on the operator's own questionnaires."""
    latest = {
        one.form: one for one in responses.given if one.scores and one.form in forms.keys() - questionnaires().keys()
    }
    parts: list[Part] = []
    for name, one in latest.items():
        form, count = forms[name], sum(given.form == name for given in responses.given)
        parts.append(phrase("progress-form", title=form.title.said_in(language), count=count))
        for scale in filter(one.scores.__contains__, form.scales):
            shown = shown_score(one, form, scale, language)
            parts.append(phrase("page-score", scale=form.scales[scale].said_in(language), **shown))
    return parts


def _mean_changes(responses: Responses, forms: Mapping[str, Questionnaire], language: Language) -> Iterator[Part]:
    """The two mood forms are pooled as mean ratings, as in the chart."""
    rows: dict[tuple[str, str], list[tuple[float, float, float]]] = defaultdict(list)
    for before, after in responses.pairs():
        form = forms.get(after.form)
        for scale in changes(before, after):
            if form and scale in form.scales:
                per = len(form.items_of(scale)) if after.form in MOOD_FORMS else 1
                row = before.scores[scale] / per, after.scores[scale] / per, form.small_below(scale) / per
                rows[SHORT_MOOD if after.form in MOOD_FORMS else after.form, scale].append(row)
    for (name, scale), found in rows.items():
        earlier, later, small_below = (round(fmean(values), 1) for values in zip(*found, strict=True))
        yield phrase(
            "progress-change",
            scale=forms[name].scales[scale].said_in(language),
            earlier=number(earlier, language),
            later=number(later, language),
            size=size_of(later - earlier, small_below),
        )
