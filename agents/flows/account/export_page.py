"""The readable half of /export: one page, in the person's language, with no internal names."""

from collections.abc import Iterator
from datetime import datetime
from html import escape

from babel.dates import format_datetime

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.feedback import forms_of, shown_score
from otherchair.agents.flows.crisis.safety_plan import PARTS
from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.records.checkins import Responses
from otherchair.agents.records.person import Journal, SafetyPlan
from otherchair.agents.records.reminder import Reminder, local_zone
from otherchair.agents.records.study import Studies
from otherchair.safety.common import countries

_PAGE = """<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Otherchair</title>
<style>body {{ font: 1rem/1.5 sans-serif; max-width: 40rem; margin: auto; padding: 1rem }}
p {{ white-space: pre-wrap }}</style>
</head><body>
{body}
</body></html>
"""

_Block = tuple[str, str]
"""A tag and its text."""


def export_page(turn: Turn) -> str:
    """Blocks."""
    blocks = [("h1", _said(turn, "page-title")), ("p", _said(turn, "page-intro"))]
    for title, section in (("journal", _journal), ("plan", _plan), ("checkins", _checkins), ("settings", _settings)):
        if found := list(section(turn)):
            blocks += [("h2", _said(turn, f"page-{title}")), *found]
    return _PAGE.format(
        language=turn.language, body="\n".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in blocks)
    )


def _journal(turn: Turn) -> Iterator[_Block]:
    for entry in reversed(turn.records[Journal].entries if turn.records.has(Journal) else []):
        yield "h3", _said(turn, "journal-entry", date=_when(turn, entry.at), about=_said(turn, f"about-{entry.theme}"))
        yield from [("p", _said(turn, "came-with", worry=entry.worry))] if entry.worry else []
        yield from (("p", _said(turn, "quote", line=line)) for line in entry.lines)
        yield from [("p", _said(turn, "your-step", step=entry.step))] if entry.step else []


def _plan(turn: Turn) -> Iterator[_Block]:
    answers = turn.records[SafetyPlan].answers if turn.records.has(SafetyPlan) else {}
    for part in filter(answers.__contains__, PARTS):
        yield from (("h3", _said(turn, f"plan-{part}-title")), ("p", answers[part]))


def _checkins(turn: Turn) -> Iterator[_Block]:
    forms, language = forms_of(turn), turn.language
    for one in reversed(turn.records[Responses].given if turn.records.has(Responses) else []):
        if not (form := forms.get(one.form)):
            continue
        yield "h3", f"{_when(turn, one.at)}: {form.title.said_in(language)}"
        for scale in filter(one.scores.__contains__, form.scales):
            yield (
                "p",
                _said(
                    turn,
                    "page-score",
                    scale=form.scales[scale].said_in(language),
                    **shown_score(one, form, scale, language),
                ),
            )
        answered = (item for item in form.items if item.id in one.answers)
        yield "p", "; ".join(f"{item.said_in(language)}: {one.answers[item.id]}" for item in answered)


def _settings(turn: Turn) -> Iterator[_Block]:
    profile, records = turn.profile, turn.records
    language = profile.language if profile.language_from == "choice" else "auto"
    yield "p", _said(turn, "settings", language=language, gender=profile.character_gender or "any")
    if profile.country:
        yield "p", _said(turn, "page-country", country=countries.name_of(profile.country, turn.language))
    if profile.consent:
        yield "p", _said(turn, "page-consent", date=_when(turn, profile.consent.at))
    if records.has(Reminder) and records[Reminder].next_at:
        yield "p", _said(turn, "page-reminder", date=_when(turn, records[Reminder].next_at or turn.now))
    for joined in records[Studies].joined.values() if records.has(Studies) else ():
        yield "p", _said(turn, "page-study", date=_when(turn, joined.joined_at))


def _said(turn: Turn, key: str, **values: str | int) -> str:
    return turn.text(phrase(key, **values))


def _when(turn: Turn, at: datetime) -> str:
    return format_datetime(at, "d MMMM y, HH:mm", tzinfo=local_zone(turn.records), locale=turn.language)
