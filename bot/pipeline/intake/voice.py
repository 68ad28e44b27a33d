"""Voice notes wait in a queue of their own, so that a slow transcription delays nobody, not even the speaker's text."""

import asyncio
from collections.abc import Coroutine, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

import structlog

from otherchair.agents.engine.services import Services
from otherchair.agents.flows.start.voice_consent import LONGEST_SECONDS, may_be_heard
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.models.port import ModelFailure
from otherchair.agents.records.person import Profile
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.base import Adapter, Submit, TryAgain, Undeliverable
from otherchair.bot.pipeline.consumer import Consumer, Nudge
from otherchair.storage.errors import LeaseLost, StoreUnavailable, Unreadable
from otherchair.storage.lease import Changes, Lease
from otherchair.storage.records import Records
from otherchair.storage.store import Admission, Store

log = structlog.get_logger()

_NOTES_A_MINUTE = 10
_AT_ONCE = 16
_PATIENCE_SECONDS = 60
_TYPING_EVERY = 4


class Transcriber(Protocol):
    async def transcribe(self, audio: bytes, filename: str) -> str:
        """Raises only `ModelFailure`."""


@runtime_checkable
class KeepsRecordings(Adapter, Protocol):
    async def recording(self, reference: str) -> tuple[bytes, str]:
        """The audio, and a file name that tells its format. Fails as `send` does."""


class VoiceNotes:
    def __init__(
        self, store: Store, services: Services, adapters: Sequence[Adapter], transcriber: Transcriber | None
    ) -> None:
        self._store = store
        self._services = services
        self._transcriber = transcriber
        self._adapters = {one.lane: one for one in adapters if transcriber and isinstance(one, KeepsRecordings)}
        self._slots = asyncio.Semaphore(_AT_ONCE)

    async def divert(self, arrival: Arrival, records: Records) -> bool:
        """Takes a voice note off intake's hands if it may be transcribed. Its words come back as the same event."""
        event = arrival.event
        # An alarming caption is answered now.
        if event.route.lane not in self._adapters or not event.recording or arrival.verdict.alarming:
            return False
        if event.recording.seconds > LONGEST_SECONDS or not may_be_heard(records[Profile], self._services):
            return False
        admission = await self._store.enqueue(
            self._store.conversation(f"voice:{event.conversation}"),
            event.id,
            arrival.dumped(),
            work_lane=_lane(event.route.lane),
            send_lane=event.route.lane,
            per_minute=_NOTES_A_MINUTE,
        )
        return admission in (Admission.ACCEPTED, Admission.DUPLICATE)

    def jobs(self, submit: Submit) -> list[Coroutine[Any, Any, None]]:
        drain = partial(self._drain, submit)
        return [Consumer(self._store, "work", _lane(lane), drain).run() for lane in self._adapters]

    async def _drain(self, submit: Submit, lease: Lease, _nudge: Nudge) -> None:
        while entry := (snapshot := await self._store.snapshot(lease.conversation)).first:
            try:
                await self._hear(submit, Arrival.loaded(self._store.open(lease.conversation, entry.sealed)).event)
            except (StoreUnavailable, LeaseLost):
                raise
            except Exception as error:
                log.error("A voice note was dropped so that the next can be heard.", exc_info=error)
            await lease.commit(Changes(lane="none", messages=()), snapshot.epoch, entry)
        await lease.forget()

    async def _hear(self, submit: Submit, event: Event) -> None:
        words = await self._words(event) if await self._allowed(event) else ""
        heard = {"recording": None, "heard": words, "unreadable": not words, "text": f"{event.text}\n{words}".strip()}
        # Validated afresh, so that a server's words are cleaned like anyone's.
        event = Event.model_validate(event.model_dump() | heard)
        try:
            allowed = await self._allowed(event)
        except StoreUnavailable:
            # The words must still be screened: intake answers a crisis from memory.
            allowed = True
        if not allowed:
            # They have deleted their data meanwhile. Intake screens `text`, and keeps none of it.
            event = event.model_copy(update={"heard": ""})
        while not await submit([event]):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def _allowed(self, event: Event) -> bool:
        records = (await self._store.snapshot(self._store.conversation(event.conversation))).records
        try:
            return may_be_heard(records[Profile], self._services)
        except Unreadable:
            return False

    async def _words(self, event: Event) -> str:
        """Empty if none could be made out. The audio lives only as long as this call."""
        assert self._transcriber
        assert event.recording
        adapter = self._adapters[event.route.lane]
        typing = asyncio.create_task(_keep_typing(adapter, event))
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS), self._slots:
                return await self._transcriber.transcribe(*await _fetched(adapter, event.recording.reference))
        except (ModelFailure, TryAgain, Undeliverable, TimeoutError) as error:
            log.warning("A voice note could not be transcribed.", reason=str(error) or type(error).__name__)
            return ""
        finally:
            await cancelled(typing)


async def _fetched(adapter: KeepsRecordings, reference: str) -> tuple[bytes, str]:
    try:
        return await adapter.recording(reference)
    except TryAgain as refusal:
        await asyncio.sleep(refusal.after or 0.5)
        return await adapter.recording(reference)


async def _keep_typing(adapter: Adapter, event: Event) -> None:
    while True:
        await adapter.typing(event.route)
        await asyncio.sleep(_TYPING_EVERY)


def _lane(adapter_lane: str) -> str:
    return f"voice-{adapter_lane}"
