"""Reads the suites that a command names into one list of items."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import InputError
from folkways.core.items import Item, Payloads
from folkways.suites import limits
from folkways.suites.formats.objects import NOT_AN_OBJECT
from folkways.suites.formats.sheets import Table
from folkways.suites.hub import HUB_PREFIX, download
from folkways.suites.layouts.reading import KNOWN_COLUMNS, Reading, holds_items, read_items
from folkways.suites.merging import merged
from folkways.suites.options import ReadOptions
from folkways.suites.packs import (
    MANIFEST,
    STARTER_FOLDER,
    is_pack,
    pack_items,
    read_pack,
    starter_packs,
)
from folkways.suites.places import parse_culture
from folkways.suites.selection import select
from folkways.suites.tables import SUFFIXES, filled, missing_column, read_tables
from folkways.suites.values import column_name, is_blank

STARTER = "starter"
BUILT_SUITE = "suite.jsonl"
BUILD_RECORD = "funnel.json"
SHIPPED_FOLDER = STARTER_FOLDER.parent / "suites"
_NO_SUITE = (
    "holds a build that has written no suite; its `folkways build` command, run again, says why"
)


@dataclass(frozen=True)
class Suite:
    items: list[Item]
    sources: tuple[str, ...]
    """As they were named, but an `hf:` source with the commit that was read."""
    warnings: tuple[str, ...] = ()


def load_suite(sources: Sequence[str], options: ReadOptions, payloads: Payloads) -> Suite:
    """Raises InputError with the problems of all sources, or if no item is left."""
    loader = _Loader(options, payloads)
    resolved = tuple(loader.read_source(os.fspath(source)) for source in sources)
    loader.check_options_were_used()
    reading = loader.reading
    items = merged(reading.found, reading.problems)
    limits.refuse(list(dict.fromkeys(reading.problems)))
    if not items:
        raise InputError("No suite was named: give a file, a folder, starter or hf:OWNER/NAME")
    items = select(items, options.only, payloads, reading.warnings)
    return Suite(items, resolved, tuple(dict.fromkeys(reading.warnings)))


def shipped_suites() -> dict[str, Path]:
    """The suites that come with Folkways beside `starter`, by name."""
    return {path.stem: path for path in sorted(SHIPPED_FOLDER.glob("*.jsonl"))}


class _Loader:
    def __init__(self, options: ReadOptions, payloads: Payloads) -> None:
        self.options = options
        self.payloads = payloads
        self.reading = Reading()
        self._first_table: Table | None = None
        self._mapped: set[str] = set()
        self._left_blank: set[str] = set()

    def read_source(self, source: str) -> str:
        found, problems = len(self.reading.found), len(self.reading.problems)
        name, _, part = source.rstrip("/").partition("/")
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib raises for ~nobody)
        shipped = name in {STARTER, *shipped_suites()} and not (part and path.suffix)
        with self._collecting():
            if shipped and path.exists():
                self.reading.warnings.append(
                    f"{source} is the shipped suite; for the folder of that name, write ./{source}"
                )
            if source.startswith(HUB_PREFIX):
                folder, source = download(source, offline=self.options.offline)
                self._read_folder(folder)
            elif shipped and name == STARTER:
                self._read_starter(part)
            elif shipped:
                self._read_shipped(name, part)
            else:
                self._read_path(source, path)
        if (len(self.reading.found), len(self.reading.problems)) == (found, problems):
            cause = _NO_SUITE if _is_a_build(path) else "holds no items"
            self.reading.problems.append(f"{source}: {cause}")
        return source

    def check_options_were_used(self) -> None:
        if self._first_table:
            self.reading.problems[:0] = [
                missing_column(field, column, self._first_table)
                for field, column in self.options.map.items()
                if column_name(field) not in self._mapped
            ]
        self.reading.warnings += [
            f"--set {name}={value} changed nothing: it only fills what a file lacks"
            for name, value in self.options.set.items()
            if column_name(name) not in self._left_blank
        ]

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.reading.problems += error.problems
        except OSError as error:
            self.reading.problems.append(f"{error.filename}: {error.strerror}")

    def _read_starter(self, culture: str) -> None:
        packs = starter_packs()
        with suppress(ValueError):
            culture = culture and parse_culture(culture)
        if culture and culture not in packs:
            raise InputError(
                f"{STARTER}/{culture}: no such pack; there are {', '.join(packs)}, and "
                "`folkways build local` writes a suite for another country"
            )
        for folder in [packs[culture]] if culture else packs.values():
            with self._collecting():
                self._read_pack(folder)

    def _read_shipped(self, name: str, language: str) -> None:
        whole = _Loader(ReadOptions(), self.payloads)
        whole._read_file(shipped_suites()[name])
        limits.refuse(whole.reading.problems)
        items = [item for _, item in whole.reading.found]
        try:
            kept = select(items, {"language": [language]} if language else {}, self.payloads, [])
        except InputError as error:
            languages = ", ".join(sorted({item.language for item in items}))
            raise InputError(f"{name}/{language}: {name} is written in {languages}") from error
        self.reading.found += [(name, item) for item in kept]

    def _read_path(self, source: str, path: Path) -> None:
        if not source or not path.exists():
            names = ", ".join([STARTER, *shipped_suites()])
            raise InputError(
                f"{source}: no such file or folder, nor a shipped suite ({names}) or hf:OWNER/NAME"
            )
        if path.is_dir():
            self._read_folder(path)
        elif path.suffix in (".yaml", ".yml"):
            raise InputError(f"{path}: to read a pack, name the folder that holds its {MANIFEST}")
        else:
            self._read_file(path)

    def _read_pack(self, folder: Path) -> None:
        self.reading.found += [(str(folder), item) for item in pack_items(read_pack(folder))]

    def _read_folder(self, folder: Path, above: tuple[Path, ...] = ()) -> None:
        if (folder / BUILT_SUITE).is_file():
            self._read_file(folder / BUILT_SUITE)
        elif is_pack(folder):
            self._read_pack(folder)
        elif (folder / "results.jsonl").is_file() and (folder / "summary.json").is_file():
            self.reading.warnings.append(f"{folder}: left out, since it holds the results of a run")
        elif (real := folder.resolve()) not in above:
            self.reading.warnings += [f"{folder}: {_NO_SUITE}"] * _is_a_build(folder)
            for path in sorted(folder.iterdir()):
                # Excel's lock files, and what macOS adds to an archive.
                if path.name.startswith((".", "~$", "__MACOSX")):
                    continue
                with self._collecting():
                    if path.is_dir():
                        self._read_folder(path, (*above, real))
                    elif path.suffix.lower() in SUFFIXES:
                        self._read_file(path, among_others=True)

    def _read_file(self, path: Path, *, among_others: bool = False) -> None:
        tables = read_tables(path, self.options, KNOWN_COLUMNS, self.reading.warnings)
        # Layouts read folder names. Links stay as they are: in the hub's cache they lead to blobs.
        located = Path(os.path.abspath(path))  # noqa: PTH100
        useful = [holds_items(table, located) for table in tables]
        for table, is_useful in zip(tables, useful, strict=True):
            self._first_table = self._first_table or table
            if is_useful or not (among_others or any(useful)) or _is_broken_suite(table):
                self._note_use_of_options(table)
                read_items(table, located, self.options, self.payloads, self.reading)
            else:
                self.reading.warnings.append(
                    f"{table.place}: left out, since it has no prompt column "
                    "(--map prompt=COLUMN names one)"
                )

    def _note_use_of_options(self, table: Table) -> None:
        self._mapped |= table.mapped
        self._left_blank |= {
            name
            for name in filled({}, self.options.set)
            if any(is_blank(row.values.get(name)) for row in table.rows)
        }


def _is_a_build(folder: Path) -> bool:
    return os.path.isfile(folder / BUILD_RECORD)  # noqa: PTH113 (pathlib raises for a long name)


def _is_broken_suite(table: Table) -> bool:
    """A file that cannot be parsed, or has a track but no prompt, is not to be passed over."""
    unparsed = any(not problem.endswith(NOT_AN_OBJECT) for problem in table.problems)
    return "track" in table.columns or (unparsed and not table.rows)
