"""Fetch the encoder's published weights once, add our tuning, and convert them for CTranslate2 without PyTorch."""

import hashlib
import json
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from filelock import FileLock

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
FILES = ("config.json", "tokenizer.json", "model.safetensors")
DOWNLOAD_BYTES = 479_723_763
TUNING = Path(__file__).with_name("tuning.safetensors")
"""The change that `lab tune-encoder` made to the published weights."""

OnProgress = Callable[[int], None]
"""Told how many bytes have arrived so far."""


class EncoderUnavailable(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"The local encoder is not available: {reason}. Put {', '.join(FILES)} from "
            f"https://huggingface.co/{REPOSITORY} in a folder, and set OTHERCHAIR_ENCODER_DIR to it."
        )


class DownloadFailed(EncoderUnavailable):
    """It may work the next time."""


def converted_folder() -> Path:
    return platformdirs.user_cache_path("otherchair") / f"encoder-{REVISION[:12]}-{_tuning_digest()}"


@cache
def _tuning_digest() -> str:
    return hashlib.sha256(TUNING.read_bytes()).hexdigest()[:12]


def published(source: Path | None = None, on_progress: OnProgress = lambda _: None) -> Path:
    """The folder of the published files: `source`, or a download."""
    return _checked(source) if source else _download(on_progress)


def prepare(source: Path | None = None, on_progress: OnProgress = lambda _: None) -> Path:
    """The folder that `Encoder` opens, made from `source` or a download if it is not there yet."""
    target = converted_folder()
    if target.is_dir():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.is_dir():
                _convert(published(source, on_progress), target)
    except OSError as error:
        raise EncoderUnavailable(f"{target.parent} cannot be written ({error.strerror})") from error
    return target


def _checked(source: Path) -> Path:
    if missing := [name for name in FILES if not (source / name).is_file()]:
        raise EncoderUnavailable(f"{source} has no {missing[0]}")
    return source


def _download(on_progress: OnProgress) -> Path:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    arrived = 0

    class Relay(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(disable=True)
            self.update(options.get("initial", 0))

        def update(self, n: int = 1) -> None:
            nonlocal arrived
            arrived += n
            on_progress(min(arrived, DOWNLOAD_BYTES))

    try:
        paths = [hf_hub_download(REPOSITORY, name, revision=REVISION, tqdm_class=Relay) for name in FILES]
    except Exception as error:
        raise DownloadFailed(f"the download failed ({type(error).__name__})") from error
    if arrived:
        # Some files may have been in the cache already.
        on_progress(DOWNLOAD_BYTES)
    return Path(paths[0]).parent


def _convert(source: Path, target: Path) -> None:
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        config = json.loads((source / "config.json").read_text(encoding="utf-8"))
        spec = _specification(config, _tuned(load_file(source / "model.safetensors"), load_file(TUNING)))
    except (SafetensorError, KeyError, ValueError) as error:
        raise EncoderUnavailable(f"the files in {source} are damaged or belong to another model") from error
    # Built aside and renamed, so that a folder that exists is whole.
    partial = target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    spec.save(str(partial))
    shutil.copyfile(source / "tokenizer.json", partial / "tokenizer.json")
    partial.rename(target)


def _tuned(weights: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """A matrix gains the product of its `up` and `down`, and a vector gains its namesake."""
    for name, change in changes.items():
        if name.endswith(".up"):
            matrix = name.removesuffix(".up")
            weights[matrix] = weights[matrix] + change.astype(np.float32) @ changes[f"{matrix}.down"].astype(np.float32)
        elif not name.endswith(".down"):
            weights[name] = weights[name] + change
    return weights


def _specification(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    from ctranslate2.specs import common_spec, transformer_spec

    if (config["vocab_size"], config["hidden_size"]) != (250_037, 384):
        raise ValueError("the trained heads fit one encoder only")

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    # The model is fed token ids, so its vocabulary only has to be the right size.
    spec.register_vocabulary([str(token) for token in range(config["vocab_size"])])
    spec.config.unk_token = "3"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    return spec
