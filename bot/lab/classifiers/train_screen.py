"""Train the gate's heads: risk, what is said in a crisis conversation, and harm in a model's lines."""

from pathlib import Path

from otherchair.bot.lab.classifiers.fit_head import fit, keep
from otherchair.bot.lab.classifiers.gate_examples import gate_tasks
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.screen.classifier import WEIGHTS


def train(embedder: Embedder, public: Path | None = None, out: Path | None = None, only: str | None = None) -> None:
    for name, gather in gate_tasks(public).items():
        if only in (None, name):
            task = gather()
            keep(fit(task, embedder.embed(task.texts)).dumped(), (out or WEIGHTS) / f"{name}.safetensors")
