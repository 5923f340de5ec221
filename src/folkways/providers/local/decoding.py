"""Generates replies for a batch of prompts, dropping each row as it finishes.

`generate` in transformers keeps computing finished rows, and draws all rows from one random
stream, so that a sample would depend on its neighbours in the batch.
"""

import random
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

import torch

from folkways.core.errors import CallFailed
from folkways.providers.local.batch import Batch
from folkways.providers.local.jobs import Generation, Job
from folkways.providers.local.loading import LoadedModel


@dataclass
class _Row:
    job: Job
    draws: random.Random
    tokens: list[int] = field(default_factory=list)
    stopped: bool = False

    @property
    def finished(self) -> bool:
        return self.stopped or len(self.tokens) >= self.job.max_tokens


def generate(
    model: LoadedModel, jobs: Sequence[Job], cancelled: threading.Event | None = None
) -> list[Generation]:
    rows = [_Row(job, random.Random(job.seed)) for job in jobs]
    live = rows
    with torch.inference_mode():
        batch = Batch(model.network, jobs)
        while True:
            chosen = _choose(batch.logits, live, model.repetition_penalty)
            for row, token in zip(live, chosen, strict=True):
                row.stopped = token in model.stop_tokens
                row.tokens += [] if row.stopped else [token]
            going = [index for index, row in enumerate(live) if not row.finished]
            if not going:
                return [Generation(row.tokens, row.stopped) for row in rows]
            if cancelled and cancelled.is_set():
                raise CallFailed("generation was interrupted")
            if len(going) < len(live):
                batch.keep(going)
                live = [live[index] for index in going]
            batch.advance([row.tokens[-1] for row in live])


def _choose(logits: torch.Tensor, rows: Sequence[_Row], penalty: float) -> list[int]:
    if penalty != 1.0:
        for scores, row in zip(logits, rows, strict=True):
            seen = torch.tensor([*row.job.prompt, *row.tokens], device=logits.device)
            old = scores[seen]
            scores[seen] = torch.where(old < 0, old * penalty, old / penalty)
    best = logits.max(dim=-1)
    if not best.values.isfinite().all():
        raise CallFailed("the model's output is not a number: try options.dtype float32")
    return [
        _sample(scores, row) if row.job.temperature else token
        for scores, row, token in zip(logits, rows, best.indices.tolist(), strict=True)
    ]


def _sample(scores: torch.Tensor, row: _Row) -> int:
    scores = scores.cpu().double()
    chances = ((scores - scores.max()) / row.job.temperature).softmax(dim=-1)
    if row.job.top_p < 1:
        ranked, order = chances.sort(descending=True)
        chances[order[ranked.cumsum(0) - ranked >= row.job.top_p]] = 0
    running = chances.cumsum(0)
    return int(torch.searchsorted(running, row.draws.random() * running[-1], right=True))
