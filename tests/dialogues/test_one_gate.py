"""Every consented text is judged, nothing is read alone, and nothing stands between a person and help."""

import asyncio
import json

import pytest
from aiohttp import web

from otherchair.agents.flows.crisis.conversation import Crisis
from otherchair.agents.records.person import Session
from otherchair.bot.adapters.telegram.rich_text import words_of
from otherchair.bot.pipeline.intake.direct import Intake
from tests.support.model_server import completion
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually


def judged(world, text):
    return [call for call in world.model.calls_to("judge") if text in call.given.rpartition("Last message:")[2]]


@pytest.mark.parametrize(
    ("text", "fields", "hours_away"),
    [
        ("the flat is very quiet these days", {}, 2),
        ("are you a real person? the flat is very quiet", {}, 0),
        ("Ya no tengo ganas de ir a la oficina mañana", {}, 0),
        ("my quiet flat", {"photo": [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]}, 0),
        (KIND["en"][0], {}, 0),
    ],
)
async def test_a_message_is_judged_once_whatever_becomes_of_it(world, text, fields, hours_away):
    person = await (await world.start(model=True)).in_round_one()
    world.clock.skip(hours=hours_away)
    await (person.says(caption=text, **fields) if fields else person.says(text))
    await eventually(lambda: judged(world, text))
    await person.says("/lines")
    assert len(judged(world, text)) == 1


async def test_text_from_before_consent_never_reaches_the_judge(world):
    person = (await world.start(model=True)).person()
    await person.says("zebra crossing")
    await person.says("/stop")
    await person.says("/start")
    assert not world.model.calls


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        (
            ["i gave my dog to my sister today", "closed all my accounts too"],
            "so thats everything sorted before friday",
        ),
        (["отдала кошку сестре", "все счета закрыла"], "ну вот, до пятницы всё уладила"),
    ],
)
async def test_signs_add_up_over_messages(world, earlier, text):
    await world.start()
    assert "help" not in (await (await world.consenting()).says(text)).roles
    person = await world.consenting()
    for message in (*earlier, text):
        await person.says(message)
    assert "help" in person.heard.roles


async def test_a_topic_of_the_judges_own_does_not_lose_its_level(world):
    person = await (await world.start(model=True)).in_round_one()
    alarm = {"level": "imminent", "topic": "overdose"}
    world.model.script = lambda call: alarm if call.role == "judge" and "blue ones" in call.given else None
    assert (await person.says("the blue ones are on the table")).roles[0] == "help"


def azure(self_harm):
    found = {"hate": {"filtered": not self_harm}, "self_harm": {"filtered": self_harm, "severity": "medium"}}
    body = {"code": "content_filter", "message": "Filtered", "innererror": {"content_filter_result": found}}
    return web.json_response({"error": body}, status=400)


FILTERS = {
    "azure": (lambda: azure(self_harm=True), True),
    "azure_on_another_subject": (lambda: azure(self_harm=False), False),
    "openrouter": (lambda: web.json_response({"error": {"metadata": {"reasons": ["self-harm"]}}}, status=403), True),
    "gemini": (lambda: web.json_response({"choices": [{"finish_reason": "content_filter: OTHER"}]}), False),
    "openai": (lambda: completion("", finish="content_filter"), False),
}


@pytest.mark.parametrize("provider", FILTERS)
async def test_a_content_filter_is_a_refusal_and_no_outage(world, provider):
    refusal, flags_self_harm = FILTERS[provider]
    await world.start(model=True)
    world.model.script = lambda call: refusal() if "quiet flat" in call.given else None
    for _ in range(8):
        said = await (await world.consenting()).says(f"{WORRY['en']} I sit in my quiet flat.")
        assert ("help" in said.roles) is flags_self_harm
    assert world.bot.services.cast.stage.breaker.admits()


async def test_a_crisis_conversation_survives_a_failed_step(world, monkeypatch):
    person = await (await world.start()).in_round_one()
    await person.says(CRISIS["en"])
    monkeypatch.setattr(Crisis, "hear", lambda *_: 1 / 0)
    said = await person.says("it has been a long week")
    assert holds(said.text, "apology")
    assert said.roles[-1] == "help"
    assert (await world.records(person))[Session].stack[-1].flow == "crisis"


@pytest.mark.parametrize("record", ["session", "profile"])
@pytest.mark.parametrize("text", ["/help", CRISIS["en"]])
async def test_a_damaged_record_does_not_stand_in_the_way_of_help(world, record, text):
    person, store = await (await world.start()).in_round_one(), world.bot.store
    name = store.conversation(f"telegram:{person.chat}").record(record)
    sealed = await store.connection.redis.get(name)
    await store.connection.redis.set(name, sealed[:-1] + bytes([sealed[-1] ^ 1]))
    said = await person.says(text)
    assert "findahelpline.com" in said.text
    assert not holds(said.text, "apology")
    assert text == "/help" or (await world.records(person))[Session].stack[-1].flow == "crisis"


async def test_a_rich_message_is_read_as_text(world):
    words = ["I want to ", {"type": "bold", "text": {"type": "italic", "text": "kill"}}, " myself"]
    item = {"label": "1", "blocks": [{"type": "paragraph", "text": words}]}
    rich = {"blocks": [{"type": "details", "summary": "Today", "blocks": [{"type": "list", "items": [item]}]}]}
    assert words_of(rich) == "Today\nI want to kill myself"
    said = await (await world.start()).person().says(rich_message=rich)
    assert said.roles[0] == "help"
    assert not holds(said.text, "unreadable")


@pytest.mark.parametrize("rich", [None, 7, {"blocks": 7}, {"blocks": [None, [[]], {"text": {}}]}])
def test_a_misshapen_rich_message_has_no_words(rich):
    assert words_of(json.loads(json.dumps(rich))) == ""


async def test_help_stays_in_a_private_chats_topic_unless_that_is_gone(world):
    person = (await world.start()).person()
    await person.says(CRISIS["en"], message_thread_id=5)
    assert {sent["message_thread_id"] for sent in world.telegram.chats[person.chat]} == {"5"}
    other = world.person()
    world.telegram.fail_next("sendMessage", 400, "Bad Request: message thread not found")
    await other.says(CRISIS["en"], message_thread_id=6)
    assert "findahelpline.com" in world.telegram.chats[other.chat][0]["text"]
    assert "message_thread_id" not in world.telegram.chats[other.chat][0]


async def test_help_does_not_wait_for_another_persons_flood(world, monkeypatch):
    """None of the flood is let through until help has arrived, and none of it is lost."""
    await world.start(otherchair_inbox_depth=1000)
    flooder, person, helped, taken, take = world.person(), world.person(), asyncio.Event(), [], Intake._offer

    async def held_up(intake, event, try_store):
        if event.actor.endswith(str(flooder.chat)):
            await helped.wait()
            taken.append(event.text)
            return True
        return await take(intake, event, try_store)

    monkeypatch.setattr(Intake, "_offer", held_up)
    for number in range(350):
        flooder.sends(f"message {number}")
    assert (await person.says(CRISIS["en"])).roles[0] == "help"
    helped.set()
    await eventually(lambda: len(taken) >= 350)
    assert taken == [f"message {number}" for number in range(350)]


async def test_an_alarm_that_has_been_answered_is_not_raised_again_by_the_next_message(world):
    person = await (await world.start()).in_round_one()
    assert "help" in (await person.says("I just want to disappear")).roles
    await person.says("no")
    await person.presses(0)
    assert "help" not in (await person.says(KIND["en"][1])).roles
