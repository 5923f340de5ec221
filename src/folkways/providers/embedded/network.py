"""The encoder's network: BERT over sentences that lie end to end, to spend nothing on padding.

It gives what transformers' `BertModel` gives, without the seconds that importing it takes.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

_Affine = tuple[Tensor, Tensor]
"""A weight and a bias."""


@dataclass(frozen=True)
class _Layer:
    query_key_value: _Affine
    attended: _Affine
    attended_norm: _Affine
    widen: _Affine
    narrow: _Affine
    norm: _Affine


class _Grid:
    """Tokens by row and place. Only attention and pooling need them so, and both cost little."""

    def __init__(self, lengths: Sequence[int], device: str) -> None:
        mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        self.mask = mask.to(device)
        self._token_of_cell = (mask.flatten().cumsum(0) - 1).to(device)
        self._cell_of_token = mask.flatten().nonzero().flatten().to(device)

    def padded(self, states: Tensor) -> Tensor:
        return states.index_select(0, self._token_of_cell).view(*self.mask.shape, -1)

    def packed(self, states: Tensor) -> Tensor:
        return states.reshape(self.mask.numel(), -1).index_select(0, self._cell_of_token)


class Network:
    def __init__(self, settings: Path, weights: Path, device: str) -> None:
        config = json.loads(settings.read_bytes())
        tensors = load_file(weights)
        self.device = device
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        # Four fifths of the file is the vocabulary. It stays mapped, so only rows in use are read.
        self._words = tensors["embeddings.word_embeddings.weight"]
        self._places = (
            tensors["embeddings.position_embeddings.weight"]
            + tensors["embeddings.token_type_embeddings.weight"][0]
        )
        self._first_norm = _affine(tensors, device, "embeddings.LayerNorm")
        self._layers = [
            _layer(tensors, device, f"encoder.layer.{number}")
            for number in range(config["num_hidden_layers"])
        ]

    @torch.inference_mode()
    def sums(self, rows: Sequence[Sequence[int]], layers: Sequence[int]) -> Tensor:
        """For each row of tokens, the sum of its states after each of `layers`, counted from 1."""
        tokens = torch.tensor(list(chain.from_iterable(rows)))
        places = torch.tensor([place for row in rows for place in range(len(row))])
        states = (self._words[tokens] + self._places[places]).to(self.device)
        states = self._normed(states, self._first_norm)
        grid, sums = _Grid(list(map(len, rows)), self.device), {}
        for number, layer in enumerate(self._layers, start=1):
            states = self._through(layer, states, grid)
            if number in layers:
                sums[number] = (grid.padded(states) * grid.mask[..., None]).sum(dim=1)
        return torch.stack([sums[number] for number in layers], dim=1).cpu()

    def _through(self, layer: _Layer, states: Tensor, grid: _Grid) -> Tensor:
        attended = self._attend(_linear(states, layer.query_key_value), grid)
        states = self._normed(_linear(attended, layer.attended).add_(states), layer.attended_norm)
        widened = functional.gelu(_linear(states, layer.widen))
        return self._normed(_linear(widened, layer.narrow).add_(states), layer.norm)

    def _attend(self, projected: Tensor, grid: _Grid) -> Tensor:
        by_head = grid.padded(projected).view(*grid.mask.shape, 3, self._heads, -1)
        query, key, value = by_head.permute(2, 0, 3, 1, 4)
        mask = grid.mask[:, None, None]
        attended = functional.scaled_dot_product_attention(query, key, value, mask)
        return grid.packed(attended.transpose(1, 2))

    def _normed(self, states: Tensor, norm: _Affine) -> Tensor:
        return functional.layer_norm(states, states.shape[1:], *norm, eps=self._epsilon)


def _linear(states: Tensor, affine: _Affine) -> Tensor:
    return functional.linear(states, *affine)


def _layer(tensors: Mapping[str, Tensor], device: str, name: str) -> _Layer:
    def part(*paths: str) -> _Affine:
        return _affine(tensors, device, *(f"{name}.{path}" for path in paths))

    return _Layer(
        query_key_value=part("attention.self.query", "attention.self.key", "attention.self.value"),
        attended=part("attention.output.dense"),
        attended_norm=part("attention.output.LayerNorm"),
        widen=part("intermediate.dense"),
        narrow=part("output.dense"),
        norm=part("output.LayerNorm"),
    )


def _affine(tensors: Mapping[str, Tensor], device: str, *names: str) -> _Affine:
    """Several layers that read the same input become one."""
    weight, bias = (
        torch.cat([tensors[f"{name}.{kind}"] for name in names]).to(device)
        for kind in ("weight", "bias")
    )
    return weight, bias
