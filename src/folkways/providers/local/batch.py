"""Prompts that run through the network together."""

import inspect
from collections.abc import Sequence
from typing import Any

import torch

from folkways.core.errors import RunStopped
from folkways.providers.local.cache import ReservedLayer, plain_cache
from folkways.providers.local.jobs import Job
from folkways.providers.local.passes import Pass, plan_passes

# transformers 5 renamed the argument along the way.
_CACHE_NAMES = ("cache", "past_key_values")
# The most tokens in a pass, and the padding that costs about as much as one more pass.
_CPU_PASS = (512, 32)
_GPU_PASS = (16_000, 1_000)


class Batch:
    """`logits` holds the scores of each row's next token.

    With plain attention, prompts are read in passes of near length, and a start that several
    share is computed once. Other architectures get one left-padded pass.
    """

    def __init__(self, network: Any, jobs: Sequence[Job]) -> None:
        self._network = network
        self._accepted = inspect.signature(network.forward).parameters
        self._cache_name = next((name for name in _CACHE_NAMES if name in self._accepted), "")
        if not self._cache_name:
            raise RunStopped("hf cannot run this architecture: serve it, and use openai/NAME")
        prompts = [list(job.prompt) for job in jobs]
        width = max(map(len, prompts))
        self._cache: Any = plain_cache(network)
        self._layers: list[ReservedLayer] = []
        passes, step = [Pass(width, {row: row for row in range(len(jobs))})], width
        if self._cache is not None:
            length = width + max(job.max_tokens for job in jobs)
            self._layers = [
                ReservedLayer(rows=len(jobs), width=width, length=length)
                for _ in self._cache.layers
            ]
            self._cache.layers = [*self._layers]
            step, padding = _CPU_PASS if network.device.type == "cpu" else _GPU_PASS
            passes = plan_passes(prompts, tokens=step, padding=padding)
        # The cache holds the rows in the order of reading, so that a pass is a slice of it.
        order = [row for one in passes for row in one.donors]
        self._slots = [order.index(row) for row in range(len(jobs))]
        self._starts = [width - len(prompts[row]) for row in order]
        tokens = self._tensor([[0] * (width - len(prompts[row])) + prompts[row] for row in order])
        self.logits = torch.cat([self._read(tokens, one, step) for one in passes])[self._slots]
        self._end = width

    def advance(self, tokens: Sequence[int]) -> None:
        in_slots = [[token] for _, token in sorted(zip(self._slots, tokens, strict=True))]
        logits = self._forward(self._tensor(in_slots), slice(len(tokens)), self._end)
        self.logits = logits[self._slots]
        self._end += 1

    def keep(self, rows: Sequence[int]) -> None:
        """Goes on with these rows. The cache's last rows fill the gaps, so that few move."""
        slots = [self._slots[row] for row in rows]
        last = (slot for slot in slots if slot >= len(slots))
        sources = [slot if slot in slots else next(last) for slot in range(len(slots))]
        self._slots = [sources.index(slot) for slot in slots]
        self._starts = [self._starts[source] for source in sources]
        if not self._layers:
            self._cache.reorder_cache(self._tensor(sources))
        for slot, source in enumerate(sources):
            if slot != source:
                self._copy((source, 0), (slot, 0), self._end)

    def _read(self, tokens: torch.Tensor, one: Pass, step: int) -> torch.Tensor:
        slots = [self._slots[row] for row in one.donors]
        rows, first = slice(slots[0], slots[-1] + 1), tokens.shape[1] - one.width
        for slot, donor in zip(slots, one.donors.values(), strict=True):
            source, start = self._slots[donor], self._starts[slot]
            if start < first:
                self._copy((source, self._starts[source]), (slot, start), first - start)
        for column in range(first, tokens.shape[1], step):
            logits = self._forward(tokens[rows, column : column + step], rows, column)
        return logits

    def _copy(self, source: tuple[int, int], target: tuple[int, int], tokens: int) -> None:
        for layer in self._layers:
            layer.copy(source, target, tokens)

    def _forward(self, tokens: torch.Tensor, rows: slice, column: int) -> torch.Tensor:
        """Reads the tokens into these rows of the cache, from this column on."""
        starts, count = self._starts[rows], tokens.shape[1]
        # Columns that are padding in all of the rows are left out, where the cache can do that.
        first = min(starts) if self._layers else 0
        for layer in self._layers:
            layer.show(rows, first, column)
        columns = torch.arange(first, column + count, device=tokens.device)
        positions = columns - self._tensor(starts)[:, None]
        optional = {"position_ids": positions[:, -count:].clamp(min=0), "logits_to_keep": 1}
        output = self._network(
            input_ids=tokens.contiguous(),
            attention_mask=(positions >= 0).long(),
            **{self._cache_name: self._cache},
            use_cache=True,
            **{name: value for name, value in optional.items() if name in self._accepted},
        )
        self._cache = output[self._cache_name]
        logits: torch.Tensor = output.logits[:, -1].float()
        return logits

    def _tensor(self, values: Sequence[object]) -> torch.Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._network.device)
