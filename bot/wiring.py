"""Puts the bot together. Every command and every test goes through here."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from random import Random

import structlog

from otherchair.agents.cast.agent import Stage
from otherchair.agents.cast.cast import Cast, Roles
from otherchair.agents.insight import Insight
from otherchair.agents.library.finder import StoryFinder
from otherchair.agents.library.shelf import Library
from otherchair.agents.models.encoder_files import converted_folder
from otherchair.agents.models.port import Model
from otherchair.agents.orchestrator import Orchestrator
from otherchair.agents.reader.reader import Reader
from otherchair.agents.tasks import Background, cancelled
from otherchair.agents.turn import Services
from otherchair.bot.adapters.base import SHARED_LANE, Adapter, PlatformError, Submit
from otherchair.bot.delivery import Delivery
from otherchair.bot.draining import Drainer
from otherchair.bot.duties import Duty
from otherchair.bot.intake import Intake
from otherchair.bot.opening import in_daemon_thread, open_store, scrub_file
from otherchair.bot.scheduler import Scheduler
from otherchair.bot.settings import Settings
from otherchair.bot.strings import FluentStrings
from otherchair.bot.worker import Worker
from otherchair.safety.gate import Gate
from otherchair.safety.heads import Embedder
from otherchair.safety.helplines import Helplines
from otherchair.safety.language import is_third_language
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.store import Store

log = structlog.get_logger()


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


@dataclass(frozen=True)
class Bot:
    store: Store
    services: Services
    scheduler: Scheduler
    tasks: Sequence[asyncio.Task[None]]

    async def until_stopped(self) -> None:
        """Ends when an adapter has no more input, and raises if any part fails."""
        finished, _ = await asyncio.wait(self.tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in finished:
            task.result()


@asynccontextmanager
async def running(settings: Settings, parts: Parts) -> AsyncIterator[Bot]:
    library, helplines = Library(settings.otherchair_stories), Helplines(settings.otherchair_helplines)
    async with AsyncExitStack() as closing:
        store = await closing.enter_async_context(open_store(settings))
        scrub = partial(scrub_file, settings, store)
        closing.push_async_callback(scrub)
        gate, background, insight = Gate(), Background(), Insight(library.stories)
        closing.callback(gate.close)
        stage = Stage(_model(settings, closing), gate, settings.otherchair_model_timeout)
        services = Services(
            library=library,
            insight=insight,
            cast=Cast(stage, background, parts.roles),
            gate=gate,
            helplines=helplines,
            strings=parts.strings,
            chance=parts.chance,
            provider=settings.provider,
            report_late_alarm=lambda profile, verdict: intake.late_alarm(profile, verdict),
            options=settings.options,
        )
        delivery = Delivery(store, parts.adapters, parts.clock, settings.pace, background)
        intake: Intake = Intake(
            store, services, delivery, parts.lane, parts.clock, settings.otherchair_messages_per_minute
        )
        worker = Worker(store, Orchestrator(services), parts.clock, scrub)
        scheduler = Scheduler(store, intake, parts.clock, scrub)
        workers = [Drainer(store, "work", parts.lane, worker.drain)] if Duty.WORKER in parts.duties else []
        senders = {one: Drainer(store, "send", one.lane, partial(delivery.drain, one)) for one in parts.adapters}
        drainers = [*workers, *senders.values()]

        if parts.lane != SHARED_LANE:
            closing.push_async_callback(_remove_lanes, drainers)
        closing.push_async_callback(background.close)
        jobs = []
        if drainers:
            loading = background.start(_bring_in_encoder(parts, services), quiet=True)
            if parts.encoder_is_near:
                await loading
            background.start(in_daemon_thread(partial(is_third_language, "warm the identifier up")))
            jobs.append(_for_ever_after(loading))
        if Duty.SCHEDULER in parts.duties:
            jobs.append(scheduler.run())
        jobs += [drainer.run() for drainer in workers]
        alive = set(senders)
        jobs += [_attend(adapter, sender, intake.submit, alive) for adapter, sender in senders.items()]
        tasks = [asyncio.create_task(job) for job in jobs]
        closing.push_async_callback(cancelled, *tasks)
        yield Bot(store, services, scheduler, tasks)


async def _attend(adapter: Adapter, sender: Drainer, submit: Submit, alive: set[Adapter]) -> None:
    """Runs one platform. If it cannot be used, what waits for it stays queued, and the other platforms carry on."""
    tasks = [asyncio.create_task(sender.run()), asyncio.create_task(adapter.listen(submit))]
    try:
        finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finished.pop().result()
    except PlatformError as error:
        alive.discard(adapter)
        if not alive:
            raise
        log.error(str(error), platform=adapter.lane)
        await cancelled(*tasks)
        await asyncio.Future()
    finally:
        await cancelled(*tasks)


def _model(settings: Settings, closing: AsyncExitStack) -> Model | None:
    if not settings.otherchair_model:
        return None
    from otherchair.agents.models.client import OpenAIModel

    key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
    model = OpenAIModel(settings.otherchair_model, key, settings.openai_base_url, settings.otherchair_reasoning)
    closing.push_async_callback(model.close)
    return model


async def _bring_in_encoder(parts: Parts, services: Services) -> None:
    def load() -> tuple[Reader, StoryFinder]:
        encoder = parts.encoder()
        services.gate.use(encoder)
        return Reader(encoder), StoryFinder(services.library.stories, encoder, converted_folder())

    services.insight.use(*await in_daemon_thread(load))


async def _for_ever_after(task: asyncio.Task[None]) -> None:
    """Ends only if the task fails."""
    await task
    await asyncio.Future()


async def _remove_lanes(drainers: Sequence[Drainer]) -> None:
    with suppress(StoreUnavailable, TimeoutError):
        async with asyncio.timeout(2):
            for drainer in drainers:
                await drainer.wakeups.remove()
