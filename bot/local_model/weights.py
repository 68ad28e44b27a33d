"""SmolLM3 from its makers' published files, in the form that llama.cpp runs. It needs no PyTorch."""

import json
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from filelock import FileLock
from gguf.utility import SafetensorsLocal
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
NAME = "smollm3-3b"
_SHARDS = ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors")
_PRECISION = gguf.GGMLQuantizationType.Q8_0
# The model's own way of chatting with thinking off, less the date, which would spoil the server's cache every day.
_CHAT = (
    "{%- for message in messages -%}{{ '<|im_start|>' + message.role + '\\n' }}"
    "{%- if message.role == 'system' -%}"
    "{{ '## Metadata\\n\\nReasoning Mode: /no_think\\n\\n## Custom Instructions\\n\\n' + message.content + '\\n\\n' }}"
    "{%- elif message.role == 'assistant' -%}{{ '<think>\\n\\n</think>\\n' + message.content + '<|im_end|>\\n' }}"
    "{%- else -%}{{ message.content + '<|im_end|>\\n' }}{%- endif -%}{%- endfor -%}"
    "{%- if add_generation_prompt -%}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}{%- endif -%}"
)


class WeightsUnavailable(Exception):
    pass


def prepared(folder: Path, tell: Callable[[str], None]) -> Path:
    """The converted model, made once. A download that was cut short is taken up again."""
    model, source = folder / f"{NAME}.gguf", folder / "download"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not model.exists():
            tell(f"Downloading {REPOSITORY} (6 GB, once) to {folder}.")
            try:
                for name in ("config.json", "tokenizer.json", "tokenizer_config.json", *_SHARDS):
                    hf_hub_download(REPOSITORY, name, local_dir=source)
            except Exception as error:
                raise WeightsUnavailable(f"{REPOSITORY} cannot be downloaded ({type(error).__name__}).") from error
            tell("Converting it to 8 bits.")
            _convert(source, draft := model.with_suffix(".part"))
            draft.replace(model)
            shutil.rmtree(source)
    return model


def _convert(source: Path, target: Path) -> None:
    config, writer = _read(source / "config.json"), gguf.GGUFWriter(target, "smollm3")
    writer.add_name(NAME)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_vocabulary(writer, source)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    def converted(tensor: tuple[str, NDArray[np.uint16]]) -> tuple[str, NDArray[Any]]:
        name, weights = tensor
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs, where the published model pairs each head's two halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        # A bfloat16 is the upper half of a float32.
        wide = np.left_shift(weights, 16, dtype=np.uint32).view(np.float32)
        return str(names.get_name(name, (".weight",))), wide if wide.ndim == 1 else gguf.quantize(wide, _PRECISION)

    with ThreadPoolExecutor(2) as threads:
        for name, weights in threads.map(converted, _tensors(source)):
            writer.add_tensor(name, weights, raw_dtype=None if weights.ndim == 1 else _PRECISION)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(source: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    for shard in _SHARDS:
        with SafetensorsLocal(source / shard) as tensors:
            for name, tensor in tensors.items():
                yield name, tensor.mmap_bytes().view(np.uint16).reshape(tensor.shape)


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = _read(source / "tokenizer.json")
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    texts, kinds = zip(*(tokens[number] for number in range(len(tokens))), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list(list(texts))
    writer.add_token_types(list(kinds))
    special = gguf.SpecialVocab(source, load_merges=True)
    special.chat_template, special.add_special_token["bos"] = _CHAT, False
    special.add_to_gguf(writer, quiet=True)


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))
