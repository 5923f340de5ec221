"""Gives each core a batch of its own.

Cores that share one batch wait for each other after every step, and all stall when one is busy.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import TypeVar

import torch

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")

_MOST_PADDED = 3


class Lanes:
    def __init__(self, device: str) -> None:
        # Only under OpenMP does each thread have a thread count of its own.
        has_openmp = torch.backends.openmp.is_available()  # type: ignore[no-untyped-call]
        self.count: int = torch.get_num_threads() if device == "cpu" and has_openmp else 1
        self._pool = _single_threaded(self.count) if self.count > 1 else None

    def batches(self, lengths: Sequence[int], tokens: int) -> list[list[int]]:
        """Positions of rows, those of like length together, in batches of at most about `tokens`.

        Each lane gets as many tokens as the others.
        """
        total = sum(lengths)
        shares = -(-total // (tokens * self.count)) * self.count
        batches: list[list[int]] = []
        before, last_share = 0, -1
        for index in sorted(range(len(lengths)), key=lengths.__getitem__):
            share = (before + lengths[index] // 2) * shares // total
            # Attention pads, so one long row among many short ones would take much memory.
            if share != last_share or len(batches[-1]) * lengths[index] > _MOST_PADDED * tokens:
                batches.append([])
            batches[-1].append(index)
            before, last_share = before + lengths[index], share
        return batches

    def map(self, work: Callable[[JobT], ResultT], jobs: Sequence[JobT]) -> Iterable[ResultT]:
        return self._pool.map(work, jobs) if self._pool else map(work, jobs)


def _single_threaded(count: int) -> ThreadPoolExecutor:
    """Its threads end when it is collected."""
    pool, all_started = ThreadPoolExecutor(count, "folkways-encoder"), Barrier(count)

    def narrow(_: int) -> None:
        all_started.wait()
        torch.get_num_threads()  # A thread's first call sets it to the process's count.
        torch.set_num_threads(1)

    try:
        list(pool.map(narrow, range(count)))
    finally:
        all_started.abort()
        # The last count set is also the one that new threads start with.
        torch.set_num_threads(count)
    return pool
