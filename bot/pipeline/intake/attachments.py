"""Voice notes and pictures wait in a queue of their own, so that a slow model delays nobody's text."""

import asyncio
from collections.abc import Coroutine, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

import structlog

from otherchair.agents.cast.viewer import described
from otherchair.agents.engine.services import Services
from otherchair.agents.flows.start.attachments import may_be_read, within_limits
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.models.port import ModelFailure
from otherchair.agents.models.speech import speech_in
from otherchair.agents.records.person import Profile
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.base import Adapter, Submit, TryAgain, Undeliverable
from otherchair.bot.pipeline.consumer import Consumer, Nudge
from otherchair.safety.verdict import Language
from otherchair.storage.errors import LeaseLost, StoreUnavailable, Unreadable
from otherchair.storage.lease import Changes, Lease
from otherchair.storage.records import Records
from otherchair.storage.store import Admission, Store

log = structlog.get_logger()

_A_MINUTE = 10
_AT_ONCE = 16
_PATIENCE_SECONDS = 120
_TYPING_EVERY = 4


class Transcriber(Protocol):
    async def transcribe(self, audio: bytes, filename: str) -> str:
        """Raises only `ModelFailure`."""


class Viewer(Protocol):
    async def describe(self, jpeg: bytes, request: str) -> str:
        """Raises only `ModelFailure`."""


@runtime_checkable
class KeepsAttachments(Adapter, Protocol):
    async def attachment(self, reference: str) -> tuple[bytes, str]:
        """The file, and for audio a name that tells its format. Fails as `send` does."""


class Attachments:
    def __init__(
        self,
        store: Store,
        services: Services,
        adapters: Sequence[Adapter],
        transcriber: Transcriber | None,
        viewer: Viewer | None,
    ) -> None:
        self._store, self._services, self._transcriber, self._viewer = store, services, transcriber, viewer
        self._adapters = {
            one.lane: one for one in adapters if (transcriber or viewer) and isinstance(one, KeepsAttachments)
        }
        self._slots = asyncio.Semaphore(_AT_ONCE)

    async def divert(self, arrival: Arrival, records: Records) -> bool:
        """Takes an attachment off intake's hands if it may be read. Its words come back as the same event."""
        event = arrival.event
        # An alarming caption is answered now.
        if event.route.lane not in self._adapters or arrival.verdict.alarming:
            return False
        if not (within_limits(event) and may_be_read(event, records[Profile], self._services)):
            return False
        admission = await self._store.enqueue(
            self._store.conversation(f"voice:{event.conversation}"),
            event.id,
            arrival.dumped(),
            work_lane=_lane(event.route.lane),
            send_lane=event.route.lane,
            per_minute=_A_MINUTE,
        )
        return admission in (Admission.ACCEPTED, Admission.DUPLICATE)

    def jobs(self, submit: Submit) -> list[Coroutine[Any, Any, None]]:
        drain = partial(self._drain, submit)
        return [Consumer(self._store, "work", _lane(lane), drain).run() for lane in self._adapters]

    async def _drain(self, submit: Submit, lease: Lease, _nudge: Nudge) -> None:
        while entry := (snapshot := await self._store.snapshot(lease.conversation)).first:
            try:
                await self._read(submit, Arrival.loaded(self._store.open(lease.conversation, entry.sealed)).event)
            except (StoreUnavailable, LeaseLost):
                raise
            except Exception as error:
                log.error("An attachment was dropped so that the next can be read.", exc_info=error)
            await lease.commit(Changes(lane="none", messages=()), snapshot.epoch, entry)
        await lease.forget()

    async def _read(self, submit: Submit, event: Event) -> None:
        profile = await self._profile_allowing(event)
        words = await self._words(event, profile.language) if profile else ""
        try:
            # They may have deleted their data meanwhile. Intake then screens `text`, and keeps none of it.
            kept = words if await self._profile_allowing(event) else ""
        except StoreUnavailable:
            # The words must still be screened: intake answers a crisis from memory.
            kept = words
        read = {"heard": kept, "unreadable": not words} if event.recording else {"seen_in_picture": kept}
        rest = {"recording": None, "picture": None, "text": f"{event.text}\n{words}".strip()}
        # Validated afresh, so that a server's words are cleaned like anyone's.
        event = Event.model_validate(event.model_dump() | read | rest)
        while not await submit([event]):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def _profile_allowing(self, event: Event) -> Profile | None:
        records = (await self._store.snapshot(self._store.conversation(event.conversation))).records
        try:
            return records[Profile] if may_be_read(event, records[Profile], self._services) else None
        except Unreadable:
            return None

    async def _words(self, event: Event, language: Language) -> str:
        """Empty if none could be made out. The file lives only as long as this call."""
        adapter = self._adapters[event.route.lane]
        typing = asyncio.create_task(_keep_typing(adapter, event))
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS), self._slots:
                if event.recording and self._transcriber:
                    return speech_in(
                        await self._transcriber.transcribe(*await _fetched(adapter, event.recording.reference))
                    )
                assert event.picture
                assert self._viewer
                picture, _ = await _fetched(adapter, event.picture.reference)
                return await described(self._viewer.describe, picture, language)
        except (ModelFailure, TryAgain, Undeliverable, TimeoutError) as error:
            log.warning("An attachment could not be read.", reason=str(error) or type(error).__name__)
            return ""
        finally:
            await cancelled(typing)


async def _fetched(adapter: KeepsAttachments, reference: str) -> tuple[bytes, str]:
    try:
        return await adapter.attachment(reference)
    except TryAgain as refusal:
        await asyncio.sleep(refusal.after or 0.5)
        return await adapter.attachment(reference)


async def _keep_typing(adapter: Adapter, event: Event) -> None:
    while True:
        await adapter.typing(event.route)
        await asyncio.sleep(_TYPING_EVERY)


def _lane(adapter_lane: str) -> str:
    """Named when it held only voice notes, and stored under that name."""
    return f"voice-{adapter_lane}"
