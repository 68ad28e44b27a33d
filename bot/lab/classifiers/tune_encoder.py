"""Tune the encoder on every head's task at once, so that one pass over a text serves them all. Needs PyTorch."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn import functional

from otherchair.agents.models.encoder import token_ids
from otherchair.bot.lab.classifiers.examples import SEED, Example, Task
from otherchair.bot.lab.classifiers.low_rank_bert import LowRankBert
from otherchair.bot.lab.classifiers.tuning_mix import Alike, Share, sloppy

_RATE, _VECTOR_RATE, _HEAD_RATE = 7e-4, 2e-4, 4e-3
_WARM_UP = 60
# Unit vectors have tiny components, on which a head would learn slowly.
_SCALE = 12
_SHARPNESS = 14
_GROUPS, _OF_EACH = 6, 2
_REPORT_EVERY = 50
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class _Learner:
    """A throw-away head. The shipped ones are fitted afterwards, without PyTorch."""

    task: Task
    share: Share
    weights: Tensor
    bias: Tensor
    stream: Iterator[Example]

    def loss(self, examples: Sequence[Example], meanings: Tensor) -> Tensor:
        logits, labels = _SCALE * functional.dropout(meanings, 0.1) @ self.weights + self.bias, self.task.labels
        truth = torch.tensor([[float(label in one.labels) for label in labels] for one in examples])
        if self.task.exclusive:
            return functional.cross_entropy(logits, truth, reduction="sum", label_smoothing=0.02)
        counts = [
            [(label not in one.unknown) * self.share.stress.get(label, 1) for label in labels] for one in examples
        ]
        return functional.binary_cross_entropy_with_logits(logits, truth, torch.tensor(counts), reduction="sum")


def tune(
    source: Path,
    tasks: Mapping[str, tuple[Task, Share]],
    alike: Alike,
    steps: int,
    resume: Path | None,
    report: Callable[[str], None],
) -> bytes:
    """The change to the published weights in `source`, as the contents of a safetensors file."""
    # A resumed run must not meet the examples in the same order again.
    chance = random.Random(SEED + steps)
    torch.manual_seed(SEED)
    model, ids = LowRankBert(source), token_ids(source)
    if resume:
        model.resume(resume)
    learners = {name: _learner(task, share, chance) for name, (task, share) in tasks.items() if task.examples}
    changes = list(model.changes.values())
    optimiser = torch.optim.AdamW(
        [
            {"params": [change for change in changes if change.dim() == 2], "lr": _RATE},
            {"params": [change for change in changes if change.dim() == 1], "lr": _VECTOR_RATE},
            {"params": [part for one in learners.values() for part in (one.weights, one.bias)], "lr": _HEAD_RATE},
        ],
        betas=(0.9, 0.98),
        fused=True,
    )

    def falling(step: int) -> float:
        return min(1, 1.6 * (1 - step / steps))

    def rising_first(step: int) -> float:
        return min(falling(step), ((step + 1) / _WARM_UP) ** 2)

    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, [rising_first, rising_first, falling])
    families, seen = _endless(alike, chance), defaultdict[str, list[float]](list)
    for step in range(1, steps + 1):
        batches = {name: list(islice(one.stream, one.share.examples)) for name, one in learners.items()}
        pairs = _pairs(next(families), chance) if alike else []
        texts = [*(one.text for batch in batches.values() for one in batch), *pairs]
        sizes = [*map(len, batches.values()), len(pairs)]
        *meanings, paired = model([ids(sloppy(text, chance)) for text in texts]).split(sizes)
        losses = {name: learners[name].loss(batches[name], part) for name, part in zip(batches, meanings, strict=True)}
        losses |= {"alike": _contrast(paired)} if pairs else {}
        torch.stack(list(losses.values())).sum().div(len(texts)).backward()
        torch.nn.utils.clip_grad_norm_(changes, 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        for (name, loss), size in zip(losses.items(), sizes, strict=False):
            seen[name].append(loss.item() / size)
        if step % _REPORT_EVERY == 0:
            report(f"{step} of {steps}: " + ", ".join(f"{name} {fmean(seen.pop(name)):.2f}" for name in list(seen)))
    return model.dumped()


def _learner(task: Task, share: Share, chance: random.Random) -> _Learner:
    often = torch.tensor([sum(label in one.labels for one in task.examples) + 1.0 for label in task.labels])
    prior = often / (len(task.examples) + 2)
    bias = (prior.log() if task.exclusive else prior.logit()).requires_grad_()
    weights = torch.zeros(384, len(task.labels), requires_grad=True)
    # An example is met about as often as its weight says, so that no step is spent on one that barely counts.
    drawn = [one for one in task.examples for _ in range(int(one.weight * share.thinning + chance.random()))]
    return _Learner(task, share, weights, bias, _endless(drawn, chance))


def _endless(items: Sequence[_Item], chance: random.Random) -> Iterator[_Item]:
    while True:
        yield from chance.sample(items, len(items))


def _pairs(family: Sequence[Sequence[str]], chance: random.Random) -> list[str]:
    groups = chance.sample(family, min(_GROUPS, len(family)))
    return [text for group in groups for text in chance.sample(group, _OF_EACH)]


def _contrast(meanings: Tensor) -> Tensor:
    """Each text should be nearer to its neighbour in the list than to any other."""
    likeness = (_SHARPNESS * meanings @ meanings.T).fill_diagonal_(-1e4)
    return functional.cross_entropy(likeness, torch.arange(len(meanings)) ^ 1, reduction="sum")
