from datetime import UTC, datetime, timedelta

from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.records.checkins import Response, Responses

START = datetime(2026, 3, 1, 20, tzinfo=UTC)
SELF_KINDNESS = """\
title: {en: Self-kindness, ru: Доброта к себе}
question: {en: "How often is this true of you?", ru: "Как часто это про вас?"}
answers:
  - {value: 0, en: never, ru: никогда}
  - {value: 4, en: always, ru: всегда}
scales:
  kindness: {en: Kindness, ru: Доброта, score: mean, small_below: 0.5}
items:
  - {id: patient, scale: kindness, en: I am patient with my mistakes., ru: Я терпеливо отношусь к своим ошибкам.}
  - {id: harsh, scale: kindness, reversed: true, en: I call myself names., ru: Я себя обзываю.}
"""


def mood(positive, negative):
    """The short form's ten answers, as they would be typed."""
    items = questionnaires()["panas-10"].items
    return " ".join(str(positive if "positive" in item.scale else negative) for item in items)


def response(moment, positive, negative, day=0, form="panas-10", language="en"):
    """With one rating for every item of a scale. A day's responses share an exercise."""
    items = questionnaires()[form].items
    answers = {item.id: positive if item.scale[0] in ("positive", "kindness") else negative for item in items}
    return Response(
        form=form,
        moment=moment,
        exercise=None if moment == "alone" else f"exercise {day}",
        at=START + timedelta(days=day, minutes=0 if moment == "before" else 10),
        language=language,
        answers=answers,
        scores=questionnaires()[form].scores(answers),
        whole=True,
    )


async def records_of(person):
    store = person.world.bot.store
    return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records


async def responses_of(person):
    return (await records_of(person))[Responses].given
