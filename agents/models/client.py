"""The client for any OpenAI-compatible server. It learns a server's dialect from what the server rejects."""

import asyncio
import base64
import json
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import httpx2
import openai
from pydantic import BaseModel, ValidationError

from otherchair.agents.models.port import Answer, Dialogue, Filtered, Meter, ModelFailure, Unusable

_ANSWER_TOKENS = 400
_TOKENS_A_FIELD = 120
_THINKING_TOKENS = 4000
_BUSY_WAIT = 0.5
_BYTES_A_TOKEN = 4
_TRANSCRIBE_SECONDS = 30.0
_LARGEST_ANSWER = 1_000_000


@dataclass(frozen=True)
class _Dialect:
    reasoning: str | None = None
    store: bool = True
    temperature: bool = True
    limit_name: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    limit: int = _ANSWER_TOKENS
    format: Literal["json_schema", "json_object"] | None = "json_schema"

    def options(self, shape: type[BaseModel] | None, temperature: float) -> dict[str, Any]:
        fields = len(shape.model_fields) if shape else 0
        options: dict[str, Any] = {self.limit_name: max(self.limit, _TOKENS_A_FIELD * fields)}
        if self.reasoning:
            options["reasoning_effort"] = self.reasoning
        if self.store:
            options["store"] = False
        if self.temperature:
            options["temperature"] = temperature
        if shape and self.format:
            options["response_format"] = {"type": self.format}
        if shape and self.format == "json_schema":
            schema = {"name": shape.__name__.lower(), "strict": True, "schema": _flat_schema(shape)}
            options["response_format"]["json_schema"] = schema
        return options

    def with_plainer_format(self) -> "_Dialect":
        return replace(self, format="json_object" if self.format == "json_schema" else None)

    def without(self, complaint: str) -> "_Dialect":
        """Drops what a server's complaint names. Unchanged if it names nothing that was sent."""
        if self.store and re.search(r"\bstore\b", complaint):
            return replace(self, store=False)
        if self.limit_name == "max_tokens" and re.search("max_(completion_)?tokens", complaint):
            return replace(self, limit_name="max_completion_tokens", limit=_THINKING_TOKENS)
        if self.temperature and "temperature" in complaint:
            return replace(self, temperature=False)
        if self.reasoning and re.search("reasoning|thinking", complaint):
            return replace(self, reasoning=None)
        if re.search("response.format|json.schema|json.object|structured output", complaint):
            return self.with_plainer_format()
        return self


class OpenAIModel:
    def __init__(
        self,
        name: str,
        api_key: str | None,
        base_url: str | None,
        reasoning: str | None = None,
        proxy: str | None = None,
    ) -> None:
        self._name = name
        shared: dict[str, Any] = {"event_hooks": {"response": [_limit_size]}, "trust_env": False}
        # Deadlines and retries belong to the caller. Local servers need no key, but the library insists on one.
        self._client = openai.AsyncOpenAI(
            api_key=api_key or "none",
            base_url=base_url,
            timeout=None,
            max_retries=0,
            # Uncompressed, so that the limit on an answer's size is a limit on memory too.
            default_headers={"Accept-Encoding": "identity"},
            # aiohttp takes less processor time, but only the library's own client knows SOCKS.
            http_client=(
                openai.DefaultAsyncHttpxClient(proxy=proxy, **shared)
                if proxy
                else openai.DefaultAioHttpClient(**shared)
            ),
        )
        self._dialect = _Dialect(reasoning)
        self._has_answered = False

    async def answer(
        self, dialogue: Dialogue, shape: type[Answer], temperature: float, meter: Meter | None = None
    ) -> Answer:
        messages = [{"role": role, "content": content} for role, content in dialogue]
        return _parsed(await self._complete(messages, shape, temperature, meter or Meter()), shape)

    async def _complete(
        self, messages: Sequence[Mapping[str, Any]], shape: type[BaseModel] | None, temperature: float, meter: Meter
    ) -> str:
        while True:
            dialect = self._dialect
            body = {"model": self._name, "messages": messages, **dialect.options(shape, temperature)}
            # A call that is abandoned is still paid for.
            meter.tokens = sum(_estimate(one["content"]) for one in messages if isinstance(one["content"], str))
            try:
                # The typed method spends more time checking its arguments than on the request.
                response = await self._client.post("/chat/completions", body=body, cast_to=bytes)
            except openai.APIStatusError as error:
                meter.tokens = 0
                self._learn_or_raise(dialect, error)
            except openai.OpenAIError as error:
                meter.tokens = 0
                raise _unanswered(error) from error
            else:
                self._has_answered = True
                return self._content(response, meter)

    async def transcribe(self, audio: bytes, filename: str, seconds: float = _TRANSCRIBE_SECONDS) -> str:
        """For a speech model. Servers tell the format from the file's name. Raises only `ModelFailure`."""
        try:
            async with asyncio.timeout(seconds):
                response = await self._client.audio.transcriptions.with_raw_response.create(
                    model=self._name, file=(filename, audio), response_format="json"
                )
        except TimeoutError:
            raise ModelFailure("timeout") from None
        except openai.APIStatusError as error:
            raise _failure(error) from None
        except openai.OpenAIError as error:
            raise _unanswered(error) from error
        try:
            return str.strip(json.loads(response.text)["text"])
        except (ValueError, LookupError, TypeError):
            raise ModelFailure("not_a_transcript") from None

    async def describe(self, jpeg: bytes, request: str) -> str:
        """For a vision model. Plain text, since the small ones cannot keep to a format. Raises only `ModelFailure`."""
        picture = {"url": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"}
        content = [{"type": "image_url", "image_url": picture}, {"type": "text", "text": request}]
        return await self._complete([{"role": "user", "content": content}], None, 0, Meter())

    async def close(self) -> None:
        await self._client.close()

    def _learn_or_raise(self, tried: _Dialect, error: openai.APIStatusError) -> None:
        status = error.status_code
        complaint = str(error.body).lower()
        if status in (400, 403) and re.search(r"content.?(filter|policy)|'reasons'|flagged", complaint):
            raise Filtered(_flags_self_harm(complaint))
        if status == 400 and re.search("api.key.(not.valid|invalid|expired)", complaint):
            # Gemini's way of saying 401.
            raise ModelFailure("http_401", retry_after=None)
        if "json_validate_failed" in complaint:
            # Groq's way of saying that this answer was bad, most often because the tokens ran out.
            self._dialect = replace(self._dialect, limit=_THINKING_TOKENS)
            raise Unusable("cut_short")
        if re.search("context (length|window|size)|too large", complaint):
            # It may name `max_tokens`, but it is about this one prompt.
            raise Unusable("prompt_too_long", retry_after=None)
        if status in (400, 422, 500, 501) and (learnt := tried.without(complaint)) != tried:
            if self._dialect == tried:
                self._dialect = learnt
            return
        if status in (400, 422):
            # Some servers do not say what they dislike, and most often it is the schema.
            if not self._has_answered and self._dialect == tried:
                self._dialect = tried.with_plainer_format()
            raise ModelFailure(f"http_{status}")
        raise _failure(error)

    def _content(self, body: bytes, meter: Meter) -> str:
        try:
            completion = json.loads(body.decode(errors="replace"))
            choice = completion["choices"][0]
            finish = str(choice.get("finish_reason"))
            if finish.startswith("content_filter"):
                raise Filtered(_flags_self_harm(str(choice).lower()))
            message = choice["message"]
            content = message.get("content") or ""
            if isinstance(content, list):
                content = "".join(part["text"] for part in content if part.get("type") == "text")
            spoken = re.sub(r"(?s)^.*</think>|<think>.*", "", content).strip()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            meter.tokens = 0
            raise ModelFailure("not_a_completion") from None
        meter.tokens = _reported(completion) or meter.tokens + _estimate(content)
        if message.get("refusal"):
            raise Unusable("refusal", retry_after=None)
        if finish == "length":
            if not spoken:
                # It spent the whole allowance on thinking.
                self._dialect = replace(self._dialect, limit=_THINKING_TOKENS)
            raise Unusable("cut_short")
        return spoken


class _Limited(httpx2.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > _LARGEST_ANSWER:
                raise ModelFailure("answer_too_large", retry_after=None)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _limit_size(response: httpx2.Response) -> None:
    response.stream = _Limited(response.stream)


def _unanswered(error: openai.OpenAIError) -> ModelFailure:
    cause = error.__cause__
    return cause if isinstance(cause, ModelFailure) else ModelFailure("unreachable", _BUSY_WAIT)


def _flags_self_harm(report: str) -> bool:
    """Azure lists every subject, each with whether it was `filtered`. Others list only those that they flagged."""
    return bool(re.search(r"self.?harm(?!': \{[^}]*'filtered': false)", report))


def _reported(completion: dict[str, Any]) -> int | None:
    match completion:
        case {"usage": {"total_tokens": int(tokens)}} if tokens > 0:
            return tokens
    return None


def _estimate(text: str) -> int:
    return len(text.encode(errors="replace")) // _BYTES_A_TOKEN


def _failure(error: openai.APIStatusError) -> ModelFailure:
    status = error.status_code
    if status == 429 or status >= 500:
        asked = error.response.headers.get("retry-after", "")
        return ModelFailure(f"http_{status}", float(asked) if asked.isdecimal() else _BUSY_WAIT)
    return ModelFailure(f"http_{status}", retry_after=None)


def _parsed(content: str, shape: type[Answer]) -> Answer:
    """Finds the object among fences and chatter."""
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(content, content.index("{"))
        return shape.model_validate(found)
    except (ValueError, RecursionError, ValidationError):
        raise Unusable("not_the_shape_asked_for") from None


@cache
def _flat_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """Only plain types and enums, which every server that takes a schema understands."""
    schema = shape.model_json_schema()
    properties = {}
    for name, described in schema["properties"].items():
        if reference := described.get("$ref"):
            described = schema["$defs"][reference.rpartition("/")[2]]
        properties[name] = {"type": "string"} | {key: described[key] for key in ("type", "enum") if key in described}
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
