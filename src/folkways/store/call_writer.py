"""Writes the calls that end together in one transaction, since a commit costs more than a row."""

import asyncio
import sqlite3
from collections import deque
from pathlib import Path
from typing import NamedTuple

from folkways.store.database import explained, transaction

_INSERT = "INSERT OR IGNORE INTO calls (key, model, request, result, cost) VALUES (?, ?, ?, ?, ?)"
_HANDED_BACK_A_TURN = 4


class Call(NamedTuple):
    key: str
    model: str
    request: str
    result: str
    cost: float | None


class CallWriter:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._queued: list[tuple[Call, asyncio.Future[bool]]] = []
        self._committed: deque[tuple[asyncio.Future[bool], bool]] = deque()

    def write(self, call: Call) -> asyncio.Future[bool]:
        """Done once committed: False if the key was taken. Cancelling does not stop the write."""
        loop = asyncio.get_running_loop()
        if not self._queued:
            loop.call_soon(self._commit)
        self._queued.append((call, written := loop.create_future()))
        return written

    def _commit(self) -> None:
        queued, self._queued = self._queued, []
        try:
            with explained(self._path), transaction(self._connection):
                counts = [self._connection.execute(_INSERT, call).rowcount for call, _ in queued]
        except Exception as error:
            for _, written in queued:
                if not written.cancelled():
                    written.set_exception(error)
            return
        is_idle = not self._committed
        self._committed += [(w, count > 0) for (_, w), count in zip(queued, counts, strict=True)]
        if is_idle:
            self._hand_back()

    def _hand_back(self) -> None:
        # Let go all at once, each would send its next request only when the last is ready, and
        # so they would come back in a crowd again.
        for _ in range(min(_HANDED_BACK_A_TURN, len(self._committed))):
            written, is_first = self._committed.popleft()
            if not written.cancelled():
                written.set_result(is_first)
        if self._committed:
            asyncio.get_running_loop().call_soon(self._hand_back)
