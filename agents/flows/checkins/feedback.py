"""Scores in plain words, with no more made of them than they bear."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from babel.numbers import format_decimal

from otherchair.agents.engine.turn import Turn
from otherchair.agents.library.questionnaires import MOOD_FORMS, Questionnaire, questionnaires
from otherchair.agents.messages.outgoing import GAP, Part, phrase
from otherchair.agents.records.checkins import CheckinState, Response, Responses, changes
from otherchair.safety.verdict import Language

_HARD_IN_A_ROW = 3
_SUGGEST_EVERY = timedelta(days=7)


def forms_of(turn: Turn) -> Mapping[str, Questionnaire]:
    return questionnaires(turn.services.options.questionnaires)


def number(value: float, language: Language) -> str:
    return format_decimal(value, "0.##", locale=language)


def size_of(change: float, small_below: float) -> str:
    if not round(change, 2):
        return "same"
    return f"{'small-' if round(abs(change), 4) < round(small_below, 4) else ''}{'rise' if change > 0 else 'fall'}"


def feedback(turn: Turn, given: Sequence[Response]) -> list[Part]:
    """On responses that have just been stored."""
    if given[0].moment == "before":
        # Seeing the opening scores would colour the closing answers.
        scored = any(one.scores for one in given)
        return [phrase("checkin-noted" if scored else "checkin-noted-partly"), *_suggestion(turn, given)]
    if not any(one.scores for one in given):
        return [phrase("checkin-noted-partly")]
    forms, parts = forms_of(turn), list[Part]([phrase("checkin-result", moment=given[0].moment)])
    openings = {one.pairing: one for one in turn.records[Responses].openings(given[0].exercise)}
    gains: list[float] = []
    for response in given:
        form, before = forms[response.form], openings.get(response.pairing)
        parts += [_line(turn, form, scale, before, response) for scale in form.scales]
        moved = changes(before, response) if before else {}
        gains += [form.scales[scale].gain(change) / form.small_below(scale) for scale, change in moved.items()]
    notes = [note.said_in(turn.language) for one in given if one.scores and (note := forms[one.form].note)]
    return [*parts, *_verdict(gains), *([GAP, *notes] if notes else []), *_suggestion(turn, given)]


def shown_score(response: Response, form: Questionnaire, scale: str, language: Language) -> dict[str, str | int]:
    """A mood is shown everywhere as its mean rating, which the short form and the long have in common."""
    per = len(form.items_of(scale)) if response.form in MOOD_FORMS else 1
    low, high = (bound // per for bound in form.bounds(scale))
    return {
        "score": number(round(response.scores[scale] / per, 1 if per > 1 else 2), language),
        "low": low,
        "high": high,
    }


def _line(turn: Turn, form: Questionnaire, scale: str, before: Response | None, response: Response) -> Part:
    language, (lowest, highest) = turn.language, form.bounds(scale)
    title = form.scales[scale].said_in(language)
    if scale not in response.scores:
        return phrase("checkin-unscored", scale=title)
    values = shown_score(response, form, scale, language)
    if before and scale in before.scores:
        size = size_of(changes(before, response)[scale], form.small_below(scale))
        earlier = shown_score(before, form, scale, language)["score"]
        return phrase("checkin-change", scale=title, earlier=earlier, size=size, **values)
    fifth = min(4, int(5 * (response.scores[scale] - lowest) / (highest - lowest)))
    return phrase("checkin-score", scale=title, level=fifth, **values)


def _verdict(gains: Sequence[float]) -> list[Part]:
    """Each gain is in units of the smallest change that is not called small."""
    if not gains:
        return []
    if min(gains) <= -1:
        return [GAP, phrase("checkin-mixed" if max(gains) >= 1 else "checkin-worse")]
    if sum(gains) < 0:
        return [GAP, phrase("checkin-slightly-worse")]
    return [GAP, phrase("checkin-better" if max(gains) >= 1 else "checkin-steady")]


def _suggestion(turn: Turn, given: Sequence[Response]) -> list[Part]:
    state, forms = turn.records[CheckinState], forms_of(turn)
    if state.suggested_at and turn.now - state.suggested_at < _SUGGEST_EVERY:
        return []
    # By the scale's name, so that a run goes on across the short form and the long.
    runs: dict[str, list[bool]] = {}
    for one in turn.records[Responses].given:
        for name, score in one.scores.items():
            scale = forms[one.form].scales.get(name) if one.form in forms else None
            if scale and scale.concern is not None:
                runs.setdefault(name, []).append(scale.gain(score - scale.concern) <= 0)
    if not any(sum(runs.get(name, [])[-_HARD_IN_A_ROW:]) == _HARD_IN_A_ROW for one in given for name in one.scores):
        return []
    state.suggested_at = turn.now
    return [GAP, phrase("checkin-talk-to-someone")]
