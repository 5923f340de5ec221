"""Runs many independent units of work, a bounded number at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, TypeVar

UnitT = TypeVar("UnitT")
ResultT = TypeVar("ResultT")


class Progress(Protocol):
    def start(self, label: str, total: int) -> None: ...

    def advance(self) -> None: ...

    def finish(self) -> None: ...


class NoProgress:
    def start(self, label: str, total: int) -> None:
        pass

    def advance(self) -> None:
        pass

    def finish(self) -> None:
        pass


async def run_units(
    units: Sequence[UnitT],
    work: Callable[[UnitT], Awaitable[ResultT]],
    *,
    concurrency: int,
    progress: Progress,
    label: str,
) -> list[ResultT]:
    """The results in the order of the units. An error in one ends them all."""
    results: list[Any] = [None] * len(units)
    pending = enumerate(units)

    async def worker() -> None:
        for position, unit in pending:
            results[position] = await work(unit)
            progress.advance()
            # A replayed unit never waits, and would starve calls in flight and Ctrl-C.
            await asyncio.sleep(0)

    progress.start(label, len(units))
    workers = [asyncio.create_task(worker()) for _ in range(min(concurrency, len(units)))]
    try:
        await asyncio.gather(*workers)
    finally:
        for task in workers:
            task.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
        progress.finish()
    return results
