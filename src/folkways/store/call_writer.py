"""Writes the calls that end together in one transaction, since a commit costs more than a row."""

import asyncio
import sqlite3
from pathlib import Path
from typing import NamedTuple

from folkways.store.database import explained, transaction

_INSERT = "INSERT OR IGNORE INTO calls (key, model, request, result, cost) VALUES (?, ?, ?, ?, ?)"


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
        for (_, written), count in zip(queued, counts, strict=True):
            if not written.cancelled():
                written.set_result(count > 0)
