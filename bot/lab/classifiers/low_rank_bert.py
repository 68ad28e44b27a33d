"""The encoder in PyTorch, frozen, with a small trainable change beside each layer. Only tuning imports this."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional

from otherchair.agents.models.encoder import MAX_TOKENS

_RANK = 24
# Where the processor has them, 16-bit products are twice as fast. Attention, sums and norms stay in 32 bits.
_PRODUCTS = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class LowRankBert(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._base = load_file(folder / "model.safetensors")
        self.changes: dict[str, nn.Parameter] = {}
        """By published name: a matrix gains `up @ down`, and a vector gains its namesake."""
        for name, weight in sorted(self._base.items()):
            if name.startswith("encoder.") and weight.dim() == 2:
                self._base[name] = weight.to(_PRODUCTS)
                self.changes[f"{name}.down"] = nn.Parameter(
                    torch.randn(_RANK, weight.shape[1]) / weight.shape[1] ** 0.5
                )
                self.changes[f"{name}.up"] = nn.Parameter(torch.zeros(weight.shape[0], _RANK))
            elif name.startswith("encoder."):
                self.changes[name] = nn.Parameter(torch.zeros_like(weight))

    def resume(self, path: Path) -> None:
        for name, change in load_file(path).items():
            self.changes[name].data.copy_(change)

    def dumped(self) -> bytes:
        return bytes(save({name: change.detach().half() for name, change in self.changes.items()}))

    def forward(self, texts: Sequence[Sequence[int]]) -> Tensor:
        """A unit vector for each list of token ids. Texts are packed into rows, so that little work goes on padding."""
        ids, places, owners = _packed(texts)
        base, sees = self._base, (owners[:, None, :, None] == owners[:, None, None, :])
        state = base["embeddings.word_embeddings.weight"][ids] + base["embeddings.position_embeddings.weight"][places]
        state = self._norm(state + base["embeddings.token_type_embeddings.weight"][0], "embeddings")
        for number in range(self._config["num_hidden_layers"]):
            at = f"encoder.layer.{number}"
            query, key, value = (
                self._linear(state, f"{at}.attention.self.{part}")
                .float()
                .unflatten(-1, (self._config["num_attention_heads"], -1))
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            attended = functional.scaled_dot_product_attention(query, key, value, sees).transpose(1, 2).flatten(2)
            state = self._norm(state + self._linear(attended, f"{at}.attention.output.dense"), f"{at}.attention.output")
            widened = functional.gelu(self._linear(state, f"{at}.intermediate.dense"))
            state = self._norm(state + self._linear(widened, f"{at}.output.dense"), f"{at}.output")
        sums = torch.zeros(len(texts) + 1, state.shape[-1]).index_add(0, owners.flatten(), state.flatten(0, 1))
        return functional.normalize(sums[:-1])

    def _vector(self, name: str) -> Tensor:
        return self._base[name] + self.changes.get(name, 0)

    def _linear(self, state: Tensor, name: str) -> Tensor:
        flat = state.flatten(0, 1).to(_PRODUCTS)
        frozen = functional.linear(flat, self._base[f"{name}.weight"], self._vector(f"{name}.bias").to(_PRODUCTS))
        down, up = (self.changes[f"{name}.weight.{part}"].to(_PRODUCTS) for part in ("down", "up"))
        return frozen.addmm_(flat @ down.T, up.T).unflatten(0, state.shape[:2])

    def _norm(self, state: Tensor, name: str) -> Tensor:
        gain, bias = self._vector(f"{name}.LayerNorm.weight"), self._vector(f"{name}.LayerNorm.bias")
        return functional.layer_norm(state, gain.shape, gain, bias, self._config["layer_norm_eps"])


def _packed(texts: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor, Tensor]:
    """Each cell's token, its place in its text, and which text it belongs to. Padding belongs to one past the last."""
    width = max(MAX_TOKENS // 2, *map(len, texts))
    rows: list[list[tuple[int, int, int]]] = []
    for owner in sorted(range(len(texts)), key=lambda at: -len(texts[at])):
        row = next((row for row in rows if len(row) + len(texts[owner]) <= width), None)
        if row is None:
            rows.append(row := [])
        row += [(token, place, owner) for place, token in enumerate(texts[owner])]
    cells = torch.tensor([row + [(0, 0, len(texts))] * (width - len(row)) for row in rows])
    return cells[..., 0], cells[..., 1], cells[..., 2]
