"""Puts the bot together. Every command and every test goes through here."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import structlog

from otherchair.agents.cast.agent import Stage
from otherchair.agents.cast.cast import Cast, Roles
from otherchair.agents.engine.services import Services
from otherchair.agents.library.analyser import Analyser
from otherchair.agents.library.library import Library
from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.models.encoder_files import DownloadFailed
from otherchair.agents.reader.reader import Reader
from otherchair.agents.routing.orchestrator import Orchestrator
from otherchair.agents.routing.safety_answers import countries_in
from otherchair.agents.tasks import Background, cancelled
from otherchair.bot.adapters.base import SHARED_LANE, Adapter, PlatformError, Submit
from otherchair.bot.app.own_files import slips_in_files
from otherchair.bot.app.process_roles import Duty
from otherchair.bot.app.resources import in_daemon_thread, model_client, open_store, scrub_file
from otherchair.bot.app.store_watch import StoreWatch
from otherchair.bot.app.study import open_study
from otherchair.bot.locales import FluentStrings
from otherchair.bot.pipeline.consumer import Consumer
from otherchair.bot.pipeline.delivery import Delivery
from otherchair.bot.pipeline.door import Door
from otherchair.bot.pipeline.inboxes import Inboxes
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.bot.pipeline.intake.attachments import Attachments
from otherchair.bot.pipeline.intake.backfill import Forgetful, catch_up
from otherchair.bot.pipeline.intake.direct import Intake
from otherchair.bot.pipeline.load_watch import watch_load
from otherchair.bot.pipeline.scheduler import Scheduler
from otherchair.bot.pipeline.token_budget import DailyBudget
from otherchair.bot.pipeline.worker import Worker
from otherchair.bot.settings import Settings
from otherchair.bot.settings.operation import MONITOR_OFF
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.language import is_third_language
from otherchair.safety.gate import Gate
from otherchair.safety.helplines import Helplines
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.store import Store
from otherchair.storage.token_usage import Spending

if TYPE_CHECKING:
    from otherchair.agents.models.client import OpenAIModel

log = structlog.get_logger()

_FINISH_WORK_SECONDS = 5
_FINISH_SENDING_SECONDS = 2
_TOTALS_SECONDS = 180
_LONGEST_BACKOFF = 300


@dataclass(frozen=True)
class Parts:
    """What is injected."""

    adapters: Sequence[Adapter]
    strings: FluentStrings
    encoder: Callable[[], Embedder]
    """May block for as long as a download takes."""
    encoder_is_near: bool = True
    """It loads in a moment, so it is worth waiting for rather than screening by rules alone."""
    lane: str = SHARED_LANE
    """Any other lane is this process's own, and is removed with it."""
    clock: Callable[[], datetime] = partial(datetime.now, UTC)  # noqa: RUF009
    chance: Random = field(default_factory=Random)
    roles: Roles = field(default_factory=Roles)
    duties: Collection[Duty] = tuple(Duty)
    """A process that is no gateway is given no adapters."""
    unattended: bool = False
    """It serves /health and /metrics, sheds load, and outlasts a download that fails."""


@dataclass(frozen=True)
class Bot:
    store: Store
    services: Services
    scheduler: Scheduler
    tasks: Sequence[asyncio.Task[None]]
    drainers: Sequence[Consumer]
    asked_to_stop: asyncio.Event = field(default_factory=asyncio.Event)

    async def until_stopped(self) -> None:
        """Ends when an adapter has no more input or the bot is asked to stop, and raises if any part fails."""
        finishing = asyncio.create_task(self._finish_when_asked())
        try:
            finished, _ = await asyncio.wait([finishing, *self.tasks], return_when=asyncio.FIRST_COMPLETED)
            for task in finished:
                task.result()
        finally:
            await cancelled(finishing)

    async def _finish_when_asked(self) -> None:
        """The adapters listen to the end, so that help is still given meanwhile."""
        await self.asked_to_stop.wait()
        log.info("Stopping: finishing the work in hand.")
        for job, seconds in (("work", _FINISH_WORK_SECONDS), ("send", _FINISH_SENDING_SECONDS)):
            await asyncio.gather(*(drainer.finish(seconds) for drainer in self.drainers if drainer.job == job))


@dataclass(frozen=True)
class _Pipeline:
    intake: Intake
    attachments: Attachments
    allow_list: AllowList
    delivery: Delivery
    door: Door
    worker: Worker
    scheduler: Scheduler
    workers: Sequence[Consumer]
    senders: Mapping[Adapter, Consumer]

    @property
    def drainers(self) -> list[Consumer]:
        return [*self.workers, *self.senders.values()]


@asynccontextmanager
async def running(settings: Settings, parts: Parts) -> AsyncIterator[Bot]:
    # Read before the store is opened, so that a faulty file is named at once.
    library = Library(settings.otherchair_stories)
    helplines = Helplines(settings.otherchair_helplines, settings.otherchair_country)
    questionnaires(settings.options.questionnaires)
    for warning in (*helplines.warnings, *slips_in_files(settings)):
        log.warning(warning)
    async with AsyncExitStack() as closing:
        store, background = await closing.enter_async_context(open_store(settings)), Background()
        closing.push_async_callback(scrub_file, settings, store)
        services = await _build_services(settings, parts, store, library, helplines, background, closing)
        pipeline = _build_pipeline(settings, parts, store, services, background, closing)
        if parts.lane != SHARED_LANE:
            closing.push_async_callback(_remove_lanes, pipeline.drainers)
        closing.push_async_callback(background.close)
        watch = StoreWatch(store, None if settings.redis_url else settings.otherchair_home / "store")
        background.start(watch.run())
        tasks, working = await _start_jobs(parts, store, services, pipeline, background)
        closing.push_async_callback(cancelled, *tasks)
        if parts.unattended and settings.otherchair_monitor != MONITOR_OFF:
            from otherchair.bot.app.health import Monitor
            from otherchair.bot.app.metrics import Metrics

            metrics = Metrics(store, services, pipeline.worker, pipeline.drainers)
            await closing.enter_async_context(Monitor(watch, metrics, working).serving(settings.otherchair_monitor))
        yield Bot(store, services, pipeline.scheduler, tasks, pipeline.drainers)


async def _build_services(
    settings: Settings,
    parts: Parts,
    store: Store,
    library: Library,
    helplines: Helplines,
    background: Background,
    closing: AsyncExitStack,
) -> Services:
    gate = Gate()
    closing.callback(gate.close)
    tokens = settings.otherchair_person_tokens, settings.otherchair_total_tokens
    budget = DailyBudget(Spending(store.connection), parts.clock, background, *tokens)
    model = _model(settings, settings.otherchair_model, closing)
    stage = Stage(model, gate, settings.otherchair_model_timeout, settings.otherchair_model_calls, budget)
    return Services(
        library=library,
        analyser=Analyser(),
        cast=Cast(stage, background, parts.roles, settings.otherchair_profile),
        gate=gate,
        helplines=helplines,
        strings=parts.strings,
        chance=parts.chance,
        provider=settings.provider,
        options=settings.options,
        study=await open_study(settings.options, store, serving=True),
    )


def _build_pipeline(
    settings: Settings, parts: Parts, store: Store, services: Services, background: Background, closing: AsyncExitStack
) -> _Pipeline:
    scrub = partial(scrub_file, settings, store)
    delivery = Delivery(store, parts.adapters, parts.clock, settings.pace, background, services.load)
    transcriber = _model(settings, settings.otherchair_transcription_model, closing)
    viewer = _model(settings, settings.otherchair_vision_model, closing)
    attachments = Attachments(store, services, parts.adapters, transcriber, viewer)
    allow_list = AllowList(settings.otherchair_allowed, services.helplines)
    inboxes = Inboxes(store, parts.lane, settings.otherchair_messages_per_minute)
    intake = Intake(inboxes, services, delivery, parts.clock, allow_list, attachments.divert)
    # Flows reach intake only through this, and intake itself needs nothing of it.
    orchestrator = Orchestrator(replace(services, report_late_alarm=intake.late_alarm))
    door = Door(services.gate.being_screened)
    worker = Worker(store, orchestrator, parts.clock, scrub, door)
    return _Pipeline(
        intake=intake,
        attachments=attachments,
        allow_list=allow_list,
        delivery=delivery,
        door=door,
        worker=worker,
        scheduler=Scheduler(inboxes, allow_list, parts.clock, scrub),
        workers=[Consumer(store, "work", parts.lane, worker.drain)] if Duty.WORKER in parts.duties else [],
        senders={one: Consumer(store, "send", one.lane, partial(delivery.drain, one)) for one in parts.adapters},
    )


async def _start_jobs(
    parts: Parts, store: Store, services: Services, pipeline: _Pipeline, background: Background
) -> tuple[list[asyncio.Task[None]], Callable[[], dict[str, bool]]]:
    """The tasks whose end is the bot's, and a way to ask which parts are working."""
    jobs, loading, submit, stage = [], None, pipeline.intake.submit, services.cast.stage
    if pipeline.drainers:
        # Before the encoder, since loading it briefly takes twice the memory that it keeps.
        background.start(in_daemon_thread(partial(is_third_language, "warm the identifier up")))
        loading = background.start(_bring_in_encoder(parts, services), quiet=True)
        if parts.encoder_is_near:
            await loading
        background.start(in_daemon_thread(partial(countries_in, "и таблицу городов тоже")))
        jobs.append(_for_ever_after(loading))
    if Duty.SCHEDULER in parts.duties:
        jobs.append(pipeline.scheduler.run())
    for worker in pipeline.workers:
        await _refresh_totals(store, services)
        jobs += [_keep_totals_fresh(store, services), worker.run()]
        if parts.unattended:
            jobs.append(watch_load(services.load, services.gate, pipeline.door, pipeline.delivery.wait))
    jobs += pipeline.attachments.jobs(submit)
    for adapter in parts.adapters:
        if isinstance(adapter, Forgetful):
            background.start(catch_up(adapter, store, pipeline.allow_list, parts.clock))
    alive = set(pipeline.senders)
    jobs += [_attend(adapter, sender, submit, alive) for adapter, sender in pipeline.senders.items()]

    def working() -> dict[str, bool]:
        found = {sender.lane_kind: adapter in alive for adapter, sender in pipeline.senders.items()}
        found |= {"encoder": loading.done()} if loading else {}
        return found | ({"model": not stage.breaker.open} if stage.model and pipeline.workers else {})

    return [asyncio.create_task(job) for job in jobs], working


async def _attend(adapter: Adapter, sender: Consumer, submit: Submit, alive: set[Adapter]) -> None:
    """Runs one platform. If it cannot be used, what waits for it stays queued, and the other platforms carry on."""
    tasks = [asyncio.create_task(sender.run()), asyncio.create_task(adapter.listen(submit))]
    try:
        finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finished.pop().result()
    except PlatformError as error:
        alive.discard(adapter)
        if not alive:
            raise
        log.error(str(error), platform=sender.lane_kind)
        await cancelled(*tasks)
        await asyncio.Future()
    finally:
        await cancelled(*tasks)


def _model(settings: Settings, name: str | None, closing: AsyncExitStack) -> "OpenAIModel | None":
    if not name:
        return None
    model = model_client(settings, name)
    closing.push_async_callback(model.close)
    return model


async def _bring_in_encoder(parts: Parts, services: Services) -> None:
    def load() -> tuple[Reader, Likeness]:
        encoder = parts.encoder()
        services.gate.use(encoder)
        return Reader(encoder), Likeness(encoder)

    for failures in itertools.count():
        try:
            services.analyser.use(*await in_daemon_thread(load))
            return
        except DownloadFailed as error:
            if not parts.unattended:
                raise
            log.error(f"{error} Trying again; meanwhile risk is screened by rules alone, and exercises wait.")
            await asyncio.sleep(min(2**failures, _LONGEST_BACKOFF))


async def _keep_totals_fresh(store: Store, services: Services) -> None:
    while True:
        await asyncio.sleep(_TOTALS_SECONDS)
        await _refresh_totals(store, services)


async def _refresh_totals(store: Store, services: Services) -> None:
    with suppress(StoreUnavailable):
        services.totals.update(await store.counts())


async def _for_ever_after(task: asyncio.Task[None]) -> None:
    """Ends only if the task fails."""
    await task
    await asyncio.Future()


async def _remove_lanes(drainers: Sequence[Consumer]) -> None:
    with suppress(StoreUnavailable, TimeoutError):
        async with asyncio.timeout(2):
            for drainer in drainers:
                await drainer.wakeups.remove()
