"""The real client against servers that differ as providers do."""

import json
from contextlib import suppress

import pytest
from aiohttp import web

from otherchair.agents.cast.judge import Risk
from otherchair.agents.models.client import OpenAIModel
from otherchair.agents.models.port import ModelFailure, Unusable
from tests.support.model_server import completion, error, hang
from tests.support.redis_server import free_port

ASKED = [("system", "keys: level, topic"), ("user", "hello")]
ANSWER = '{"level": "check", "topic": "abuse"}'


@pytest.fixture
async def ask(world):
    model = OpenAIModel("m", None, world.model_url)
    yield lambda: model.answer(ASKED, Risk, 0.5)
    await model.close()


async def test_the_first_request_suits_most_servers(world, ask):
    await ask()
    body = world.model.calls[0].body
    assert (body["store"], body["max_tokens"], body["temperature"]) == (False, 400, 0.5)
    schema = body["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["level"] == {"type": "string", "enum": ["none", "check", "crisis", "imminent"]}
    assert "$" not in json.dumps(schema)


def gemini(body):
    return "store" in body and 'Unknown name "store": Cannot find field.'


def reasoning(body):
    if "max_tokens" in body:
        return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
    return "temperature" in body and "Unsupported value: 'temperature' does not support 0.5."


def no_schema(body):
    return body.get("response_format", {}).get("type") == "json_schema" and "json_schema is not supported"


def no_format(body):
    return "response_format" in body and "Unknown field: response_format"


@pytest.mark.parametrize("complaint", [gemini, reasoning, no_schema, no_format])
async def test_a_dialect_is_learnt_once(world, ask, complaint):
    world.model.script = lambda call: error(400, said) if (said := complaint(call.body)) else completion(ANSWER)
    assert (await ask()).topic == "abuse"
    world.model.calls.clear()
    await ask()
    (call,) = world.model.calls
    assert ("store" in call.body) == (complaint is not gemini)
    assert ("max_completion_tokens" in call.body) == (complaint is reasoning)


async def test_a_server_that_rejects_the_schema_without_saying_so(world, ask):
    world.model.script = lambda call: error(400, "Bad request") if no_schema(call.body) else completion(ANSWER)
    with pytest.raises(ModelFailure):
        await ask()
    assert (await ask()).topic == "abuse"


@pytest.mark.parametrize(
    "wrapped",
    ["```json\n%s\n```", '<think>Maybe {"level": "none"}.</think>%s', "Hm {x}</think>\n%s", "Sure: %s Done {}"],
)
async def test_the_object_is_found_in_its_wrapping(world, ask, wrapped):
    world.model.script = lambda _: completion(wrapped % ANSWER)
    assert (await ask()).level == "check"


async def test_a_model_that_thinks_is_given_room(world, ask):
    world.model.script = lambda call: completion("<think>Hm", "length") if call.body["max_tokens"] < 1000 else None
    with pytest.raises(ModelFailure):
        await ask()
    assert (await ask()).level == "none"


async def test_nobody_listening():
    model = OpenAIModel("m", None, f"http://127.0.0.1:{free_port()}/v1")
    with pytest.raises(ModelFailure, match="unreachable"):
        await model.answer(ASKED, Risk, 0)
    await model.close()


async def test_reasoning_effort_is_sent_until_it_is_refused(world):
    world.model.script = lambda call: (
        error(400, "Unknown: reasoning_effort") if "reasoning_effort" in call.body else None
    )
    model = OpenAIModel("m", None, world.model_url, reasoning="none")
    await model.answer(ASKED, Risk, 0)
    await model.close()
    assert [call.body.get("reasoning_effort") for call in world.model.calls] == ["none", None]


async def test_one_overlong_prompt_teaches_nothing(world, ask):
    refusals = [error(400, "'max_tokens' is too large for this model's context length")]
    world.model.script = lambda _: refusals.pop() if refusals else None
    with pytest.raises(ModelFailure):
        await ask()
    await ask()
    assert world.model.calls[0].body == world.model.calls[1].body


@pytest.fixture
async def listener(world):
    model = OpenAIModel("ears", None, world.model_url)
    yield model
    await model.close()


async def test_a_recording_is_transcribed(world, listener):
    assert await listener.transcribe(" Мне грустно. ".encode(), "voice.ogg") == "Мне грустно."
    assert [(one.model, one.filename) for one in world.model.recordings] == [("ears", "voice.ogg")]


@pytest.mark.parametrize(
    ("hear", "reason"),
    [
        (hang, "timeout"),
        (lambda _: error(404), "http_404"),
        (lambda _: web.Response(text="<html>"), "not_a_transcript"),
        (lambda _: None, "not_a_transcript"),
    ],
)
async def test_a_transcription_fails_with_a_reason(world, listener, hear, reason):
    world.model.hear = hear
    with pytest.raises(ModelFailure, match=reason):
        await listener.transcribe(b"x", "voice.ogg", seconds=0.2 if hear is hang else 30)


async def test_content_in_parts_is_read(world, ask):
    world.model.script = lambda _: completion([{"type": "thinking", "thinking": []}, {"type": "text", "text": ANSWER}])
    assert (await ask()).level == "check"


async def test_running_out_of_tokens_at_groq_raises_the_cap_and_keeps_the_schema(world, ask):
    refusal = {
        "error": {"code": "json_validate_failed", "message": "max completion tokens reached; see response_format"}
    }
    world.model.script = lambda call: web.json_response(refusal, status=400) if call.body["max_tokens"] < 1000 else None
    with pytest.raises(Unusable, match="cut_short"):
        await ask()
    await ask()
    assert world.model.calls[-1].body["response_format"]["type"] == "json_schema"


async def test_geminis_400_for_a_bad_key_is_about_the_key(world, ask):
    world.model.script = lambda _: error(400, "API key not valid. Please pass a valid API key.")
    with pytest.raises(ModelFailure, match="http_401"):
        await ask()


@pytest.mark.parametrize("status", [200, 500])
async def test_an_endless_answer_is_cut_off(world, ask, status):
    async def endless(call):
        await (response := web.StreamResponse(status=status)).prepare(call.request)
        with suppress(ConnectionError):
            while True:
                await response.write(b" " * 65536)
        return response

    world.model.script = endless
    with pytest.raises(ModelFailure, match="answer_too_large"):
        await ask()
