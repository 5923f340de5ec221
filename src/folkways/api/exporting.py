"""Runs and suites for other tools: as files, and as data frames."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from folkways.api.config import PathLike
from folkways.api.reading import Sources, as_paths, items, warn
from folkways.api.results import load, side_by_side
from folkways.core.errors import ExitCode, InputError, MissingExtra
from folkways.core.items import Item
from folkways.core.runs import Results, RunSettings
from folkways.core.text import counted
from folkways.interop.formats import tables
from folkways.interop.formats.inspect_scores import require_inspect
from folkways.interop.formats.promptfoo import promptfoo_config
from folkways.store.database import explained
from folkways.store.runs import is_run
from folkways.suites.options import ReadOptions
from folkways.tracks.registry import Tracks

if TYPE_CHECKING:
    import pandas
    import pyarrow

Format = Literal["inspect", "parquet", "csv", "xlsx", "promptfoo"]
TableName = Literal["results", "estimates"]
Writer = Callable[[Path], object]

_TABLES = {"estimates": tables.estimates_table, "results": tables.results_table}
_SUFFIXES = {"promptfoo": (".yaml", ".yml")}


def export(
    sources: Sources,
    *,
    format: Format,
    out: PathLike,
    table: TableName | None = None,
    read: ReadOptions = ReadOptions(),
    limit: int | None = None,
) -> list[Path]:
    """Writes run folders, or else suites, in another tool's format. Returns the files.

    For `inspect`, `out` is a folder that gets one log for each model, or one `.eval` file.
    """
    names, path = list(dict.fromkeys(as_paths(sources))), Path(out)
    _check_choice("--format", format, get_args(Format))
    _check_choice("--table", table or "results", get_args(TableName))
    _check_target(path, format, names)
    runs = [Path(name) for name in names if is_run(Path(name))]
    if table and (not runs or format in ("inspect", "promptfoo")):
        raise InputError("--table applies to a run exported as parquet, csv or xlsx")
    if not runs:
        if format == "inspect":
            raise InputError(
                "an Inspect log is made from a run's folder; to run a suite in Inspect, use "
                "inspect eval folkways/suite -T suite=SUITE"
            )
        writers = {path: _suite_writer(items(names, read=read, limit=limit), RunSettings(), format)}
    elif len(runs) < len(names):
        raise InputError("export either run folders or suites, not both at once")
    elif read != ReadOptions() or limit is not None:
        raise InputError("--only, --set, --map, --encoding and --limit apply to a suite, not a run")
    else:
        results = load(runs[0]) if len(runs) == 1 else side_by_side(runs, path.parent)
        writers = _run_writers(results, format, path, table)
    for file, write in writers.items():
        _write_whole(file, write)
    return list(writers)


def frame(run: Results | PathLike, table: TableName = "results") -> "pandas.DataFrame":
    """A run's rows or its estimates, with the columns that `export` writes."""
    _check_choice("table", table, get_args(TableName))
    if find_spec("pandas") is None:
        raise MissingExtra("a data frame", "frames")
    import pandas
    import pyarrow

    # With plain booleans and integers, a missing label would turn its column into objects.
    nullable = {pyarrow.bool_(): pandas.BooleanDtype(), pyarrow.int64(): pandas.Int64Dtype()}
    found = _TABLES[table](run if isinstance(run, Results) else load(run))
    return found.to_pandas(types_mapper=nullable.get)


def _check_choice(name: str, given: str, choices: Sequence[str]) -> None:
    if given not in choices:
        raise InputError(f"{name} {given}: must be one of {', '.join(choices)}")


def _check_target(path: Path, format: Format, sources: Sequence[str]) -> None:
    if not sources:
        raise InputError("name a run's folder or a suite")
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")
    if format == "inspect" and path.suffix != ".eval":
        if path.is_file():
            raise InputError(f"{path}: name a folder for the logs, or a file that ends in .eval")
        return
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name the file to write")
    if path.exists():
        suffixes = (".eval",) if format == "inspect" else _SUFFIXES.get(format, (f".{format}",))
        if any(Path(source).exists() and path.samefile(source) for source in sources):
            raise InputError(f"{path}: is what is being exported; name another file with --out")
        if path.suffix.lower() not in suffixes:
            raise InputError(f"{path}: exists and is no {suffixes[0]} file, so it is left alone")


def _suite_writer(found: Sequence[Item], settings: RunSettings, format: Format) -> Writer:
    from folkways.interop.formats.spreadsheets import changed_texts

    if format != "promptfoo":
        table = tables.items_table(found)
        if format != "parquet" and (changed := changed_texts(table, in_csv=format == "csv")):
            count = counted(changed, "text")
            warn([f"{count} had to be changed for a spreadsheet; to run the items, export parquet"])
        return _table_writer({"items": table}, format)
    config = promptfoo_config(found, Tracks(settings))
    return lambda path: path.write_bytes(config.encode())


def _run_writers(
    results: Results, format: Format, path: Path, table: TableName | None
) -> dict[Path, Writer]:
    if format == "promptfoo":
        asked = {(row.item.id, row.item.prompt): row.item for row in results.rows}
        return {path: _suite_writer(list(asked.values()), results.record.settings, format)}
    warn(_cautions(results, has_text=table != "estimates"))
    if format == "inspect":
        return _log_writers(results, path)
    names = [table] if table else list(_TABLES) if format == "xlsx" else ["results"]
    return {path: _table_writer({name: _TABLES[name](results) for name in names}, format)}


def _cautions(results: Results, *, has_text: bool) -> list[str]:
    tracks, found = Tracks(results.record.settings), []
    if results.exit_code is not ExitCode.DONE:
        found.append("the run is incomplete; rows that were not counted have no score")
    sensitive = sum(tracks[row.item.track].is_sensitive(row) for row in results.rows)
    if sensitive and has_text:
        found.append(f"the export holds the text of {counted(sensitive, 'sensitive exchange')}")
    return found


def _table_writer(sheets: Mapping[str, "pyarrow.Table"], format: Format) -> Writer:
    from pyarrow import parquet

    from folkways.interop.formats.spreadsheets import write_csv, write_xlsx

    if format == "xlsx":
        return partial(write_xlsx, sheets)
    (table,) = sheets.values()
    if format == "csv":
        return partial(write_csv, table)
    marked = table.replace_schema_metadata({"folkways_format": str(tables.TABLE_FORMAT)})
    return lambda path: parquet.write_table(marked, path.resolve())


def _log_writers(results: Results, path: Path) -> dict[Path, Writer]:
    require_inspect("--format inspect")
    from folkways.interop.formats.inspect_writing import log_name, write_log

    models = list(dict.fromkeys(row.model for row in results.rows))
    if path.suffix == ".eval":
        if len(models) > 1:
            raise InputError(f"{path}: a log holds one model, not {len(models)}; name a folder")
        return {path: partial(write_log, results, models[0])}
    return {
        path / log_name(results.record, name): partial(write_log, results, name) for name in models
    }


def _write_whole(path: Path, write: Writer) -> None:
    draft = path.with_name(f".{os.getpid()}.part{path.suffix}")
    with explained(path, InputError):
        path.parent.mkdir(exist_ok=True)
        try:
            write(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
