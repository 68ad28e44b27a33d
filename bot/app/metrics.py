"""What Prometheus is told. Every label is a word from the code, never anything of a person's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from otherchair.agents.engine.services import Services
from otherchair.bot.pipeline.consumer import Consumer
from otherchair.bot.pipeline.worker import Worker
from otherchair.storage.store import Admission, Store

_SOURCES = ("model", "library")
_RULINGS = ("judged", "unjudged")


class Metrics(Collector):
    def __init__(self, store: Store, services: Services, worker: Worker, drainers: Sequence[Consumer]) -> None:
        self._store = store
        self._stage, self._load = services.cast.stage, services.load
        self._worker = worker
        self._drainers = drainers
        self._gauges: list[Metric] = []
        self._registry = CollectorRegistry(auto_describe=False)
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    async def page(self, parts: Mapping[str, bool]) -> bytes:
        """`parts` says which are working."""
        backlog = {(one.job, one.lane_kind): await one.wakeups.backlog() for one in self._drainers if parts["redis"]}
        self._gauges = [
            _gauge("up", "1 if the part is working.", ["part"], {(name,): up for name, up in parts.items()}),
            _gauge("backlog", "Wake-ups waiting or in hand, across all processes.", ["job", "lane"], backlog),
        ]
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        stage, tally = self._stage, self._stage.tally
        busy = {(one.job, one.lane_kind): one.busy_with for one in self._drainers}
        events = {(str(outcome),): self._store.admissions[outcome] for outcome in Admission}
        steps = {(outcome,): count for outcome, count in self._worker.steps.items()}
        lines = {key: count for key, count in tally.items() if key[1] in _SOURCES}
        failures = {key: count for key, count in tally.items() if key[1] not in (*_SOURCES, *_RULINGS)}
        rulings = {(outcome,): tally["judge", outcome] for outcome in _RULINGS}
        yield from self._gauges
        yield _gauge("conversations", "Conversations that this process has in hand.", ["job", "lane"], busy)
        shed = {("written_lines",): self._load.busy, ("new_exercises_wait",): self._load.full}
        yield _gauge("shedding", "1 while this work is being shed.", ["how"], shed)
        yield _counter(
            "study_crises", "Crisis conversations of people in a study.", [], {(): self._worker.study_crises}
        )
        yield _counter("events", "Events offered to an inbox.", ["outcome"], events)
        yield _counter("steps", "Steps of conversations.", ["outcome"], steps)
        yield _counter("model_lines", "Story lines, by who wrote them.", ["agent", "source"], lines)
        yield _counter("model_failures", "Model calls that gave nothing usable.", ["agent", "reason"], failures)
        yield _counter("judge_turns", "Turns that the risk judge was to read.", ["outcome"], rulings)
        yield _counter("model_calls", "Model calls made.", [], {(): stage.calls})
        yield _counter("model_seconds", "Time spent in model calls.", [], {(): stage.seconds})
        yield _counter("model_tokens", "Tokens as the server counts them, or else estimated.", [], {(): stage.tokens})
        yield _gauge("model_calls_open", "Model calls under way.", [], {(): stage.slots.in_use})


def _gauge(name: str, about: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"otherchair_{name}", about, labels=labels), values)


def _counter(name: str, about: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(CounterMetricFamily(f"otherchair_{name}", about, labels=labels), values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[Any, float]) -> Metric:
    for labels, value in values.items():
        family.add_metric(labels, value)
    return family
