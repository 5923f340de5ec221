"""A run's database: its call log, its record and its rows."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from folkways.core.errors import InputError, validation_problems
from folkways.core.items import Item
from folkways.core.records import compacted
from folkways.core.rows import Row, compacted_row
from folkways.core.runs import RunRecord
from folkways.store.call_writer import Call, CallWriter
from folkways.store.database import Schema, connect, explained, transaction

DATABASE = "run.db"
SCHEMA = Schema(
    application_id=0x464F4C4B,
    migrations=(
        """
        CREATE TABLE calls (
            key TEXT PRIMARY KEY,
            model TEXT NOT NULL,
            request TEXT NOT NULL,
            result TEXT NOT NULL,
            cost REAL,
            made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        );
        CREATE TABLE run (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            record TEXT,
            under_way INTEGER NOT NULL
        );
        INSERT INTO run VALUES (1, NULL, 0);
        CREATE TABLE rows (position INTEGER PRIMARY KEY, row TEXT NOT NULL)
        """,
    ),
)


class RunStore:
    """Is a `CallLog`."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._writer = CallWriter(connection, path)

    def get(self, key: str) -> str | None:
        with explained(self._path):
            found = self._connection.execute(
                "SELECT result FROM calls WHERE key = ?", (key,)
            ).fetchone()
        return found[0] if found else None

    async def put(
        self, key: str, result: str, *, model: str, request: str, cost: float | None
    ) -> str:
        written = await self._writer.write(Call(key, model, request, result, cost))
        return result if written else self.get(key) or result

    def spent(self) -> float:
        with explained(self._path):
            return float(self._connection.execute("SELECT total(cost) FROM calls").fetchone()[0])

    def set_under_way(self, under_way: bool) -> bool:
        """While it is set, the stored rows describe an earlier plan and are not handed out.

        Returns what it was before.
        """
        with explained(self._path):
            before = self._connection.execute("SELECT under_way FROM run").fetchone()[0]
            self._connection.execute("UPDATE run SET under_way = ?", (under_way,))
        return bool(before)

    def save(self, record: RunRecord, rows: Sequence[Row]) -> None:
        with explained(self._path), transaction(self._connection):
            self._connection.execute("DELETE FROM rows")
            self._connection.executemany(
                "INSERT INTO rows (row) VALUES (?)", ((row.model_dump_json(),) for row in rows)
            )
            self._connection.execute(
                "UPDATE run SET record = ?, under_way = 0", (record.model_dump_json(),)
            )

    def load(self) -> tuple[RunRecord, list[Row]]:
        with explained(self._path, InputError), self._connection:
            self._connection.execute("BEGIN")
            record, under_way = self._connection.execute(
                "SELECT record, under_way FROM run"
            ).fetchone()
            if under_way:
                raise InputError(
                    f"{self._path.parent}: the run is still going or was killed; "
                    "run its command again to finish it"
                )
            if record is None:
                raise InputError(f"{self._path.parent}: holds stored calls, but no run")
            stored = self._connection.execute("SELECT row FROM rows ORDER BY position")
            try:
                rows = list(_sharing_items(Row.model_validate_json(row) for (row,) in stored))
                return RunRecord.model_validate_json(record), rows
            except ValidationError as error:
                raise InputError(
                    f"{self._path}: damaged, or written by a newer version of Folkways "
                    f"({validation_problems(error)[0]})"
                ) from error


def _sharing_items(rows: Iterable[Row]) -> Iterator[Row]:
    """An item is stored with each model and epoch that was asked it, but held once."""
    items: dict[str, Item] = {}
    for row in rows:
        first = items.setdefault(row.item.id, row.item)
        if first is not row.item and first == row.item:
            row = row.model_copy(update={"item": first})
        else:
            compacted(row.item)
        yield compacted_row(row)


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Creates the folder if need be, and holds it against other processes."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file, but the output must be a folder")
    lock = FileLock(folder / ".lock", blocking=False)
    with explained(folder, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            held = lock.acquire()
        except Timeout:
            raise InputError(f"{folder}: another Folkways process is using this folder") from None
    with held:
        yield


@contextmanager
def writing(folder: Path) -> Iterator[RunStore]:
    with holding(folder), closing(connect(folder / DATABASE, SCHEMA)) as connection:
        yield RunStore(connection, folder / DATABASE)


def is_run(folder: Path) -> bool:
    return (folder / DATABASE).is_file()


@contextmanager
def reading(folder: Path) -> Iterator[RunStore]:
    if not is_run(folder):
        raise InputError(f"{folder}: not a run folder, since it has no {DATABASE}")
    with closing(connect(folder / DATABASE, SCHEMA, read_only=True)) as connection:
        yield RunStore(connection, folder / DATABASE)
