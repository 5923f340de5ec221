"""Paces the calls to one endpoint and keeps track of its health."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from folkways.core.errors import TransientFailure


class Pace:
    """Spreads an allowance evenly over each minute."""

    def __init__(self, per_minute: float) -> None:
        self._seconds_each = 60 / per_minute
        self._next_free = 0.0

    def book(self, amount: float) -> float:
        """Takes `amount` and says how many seconds to wait before using it."""
        now = time.monotonic()
        start = max(now, self._next_free)
        self._next_free = start + amount * self._seconds_each
        return start - now


class Endpoint:
    """Its window of calls in flight halves at a rate limit and grows back with each success."""

    def __init__(self, widest: int, requests: float | None, tokens: float | None) -> None:
        self.window = float(widest)
        self.answered = 0
        self.given_up_in_a_row = 0
        self._widest = widest
        self._in_flight = 0
        self._waiting = 0
        self._narrowings = 0
        self._freed = asyncio.Condition()
        self._requests = Pace(requests) if requests else None
        self._tokens = Pace(tokens) if tokens else None

    def wait_before(self, tokens: int) -> float:
        return max(
            self._requests.book(1) if self._requests else 0.0,
            self._tokens.book(tokens) if self._tokens else 0.0,
        )

    def count_further_tokens(self, tokens: int) -> None:
        if self._tokens and tokens > 0:
            self._tokens.book(tokens)

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        if not self._room():
            await self._wait_for_room()
        self._in_flight += 1
        narrowings = self._narrowings
        try:
            yield
        except TransientFailure as failure:
            # The calls that were in flight together hit the same limit: narrow once for them all.
            if failure.rate_limited and narrowings == self._narrowings:
                self._narrowings += 1
                self.window = max(1.0, self.window / 2)
            raise
        else:
            self.answered += 1
            self.given_up_in_a_row = 0
            self.window = min(self._widest, self.window + 2 / self.window)
        finally:
            self._in_flight -= 1
            if self._waiting:
                async with self._freed:
                    self._freed.notify(self._room())

    def _room(self) -> int:
        return max(0, int(self.window) - self._in_flight)

    async def _wait_for_room(self) -> None:
        self._waiting += 1
        try:
            async with self._freed:
                await self._freed.wait_for(self._room)
        finally:
            self._waiting -= 1
