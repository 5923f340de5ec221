"""An attention cache in memory that is set aside once. The usual one is copied for each token."""

import inspect
from typing import Any

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer


class ReservedLayer(DynamicLayer):
    """Prompts are padded on the left to `width` columns, and the replies go on to `length`."""

    def __init__(self, *, rows: int, width: int, length: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._size, self._width, self._length = rows, width, length
        self._stores: list[torch.Tensor] = []
        self.show(slice(rows), 0, 0)

    def show(self, rows: slice, start: int, end: int) -> None:
        """The network sees only these rows and columns, and adds its tokens at `end`."""
        self._rows, self._start, self._end = rows, start, end
        if self._stores:
            self.keys, self.values = (store[rows, :, start:end] for store in self._stores)

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        states = (key_states, value_states)
        if not self._stores:
            self.lazy_initialization(*states)
            self._stores = [self._reserve(new) for new in states]
        end = self._end + key_states.shape[2]
        for store, new in zip(self._stores, states, strict=True):
            store[self._rows, :, self._end : end] = new
        self.show(self._rows, self._start, end)
        assert self.keys is not None and self.values is not None
        return self.keys, self.values

    def copy(self, source: tuple[int, int], target: tuple[int, int], tokens: int) -> None:
        """Each place is a row and a first column."""
        (donor, first), (row, start) = source, target
        for store in self._stores:
            store[row, :, start : start + tokens] = store[donor, :, first : first + tokens]

    def _reserve(self, like: torch.Tensor) -> torch.Tensor:
        store = like.new_empty(self._size, like.shape[1], self._length, like.shape[3])
        # A mask does not hide a NaN that the memory happened to hold.
        store[:, :, : self._width] = 0
        return store


def plain_cache(network: Any) -> DynamicCache | None:
    """An empty cache, if each layer keeps every token's keys and values and nothing else."""
    takes_positions = "position_ids" in inspect.signature(network.forward).parameters
    if not takes_positions or getattr(network, "_is_stateful", False):
        return None
    cache = DynamicCache(config=network.config)
    return cache if {type(layer) for layer in cache.layers} == {DynamicLayer} else None


def tokens_in(memory: int, network: Any) -> int:
    """How many tokens fit into a cache of that many bytes, or 0 if that is not plain to see."""
    try:
        if (cache := plain_cache(network)) is None:
            return 0
        config = network.config.get_text_config()
        heads = config.num_attention_heads
        head_size = getattr(config, "head_dim", None) or config.hidden_size // heads
        numbers = 2 * len(cache.layers) * (getattr(config, "num_key_value_heads", None) or heads)
    except (AttributeError, RuntimeError):  # A config has no one size where its layers differ.
        return 0
    return int(memory // (numbers * head_size * network.dtype.itemsize))
