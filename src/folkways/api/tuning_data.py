"""Training data from suites, or from the failures of runs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

from folkways import __version__
from folkways.api.config import Config, PathLike, load_config, overridden
from folkways.api.grading import CALL_ENDINGS
from folkways.api.plans import LimitOptions
from folkways.api.reading import Sources, as_paths, read_suite, warn
from folkways.api.records import call_notes
from folkways.api.results import stored
from folkways.api.session import Part, open_session
from folkways.core.context import WRITER
from folkways.core.errors import Deferred, FolkwaysError, InputError
from folkways.core.items import Item
from folkways.core.locales import country_of
from folkways.core.rows import Row, Status
from folkways.core.runs import Limits
from folkways.core.text import counted
from folkways.runner.units import NoProgress, Progress, run_units
from folkways.store.runs import is_run
from folkways.suites import limits as input_limits
from folkways.suites.merging import merged
from folkways.suites.options import ReadOptions
from folkways.suites.selection import select
from folkways.tracks.base import Track
from folkways.tracks.registry import Tracks, payloads
from folkways.tuning.dataset import (
    DataManifest,
    DataSettings,
    TuningData,
    check_data_folder,
    write_data,
)
from folkways.tuning.examples import SAFETY_KINDS, Example
from folkways.tuning.lessons import Failure, Material, candidates, mixed
from folkways.tuning.split import split_items
from folkways.tuning.surveys import survey_examples
from folkways.tuning.writer import written


class DataOptions(LimitOptions, total=False):
    heldout: float | None
    counterweight: float | None
    seed: int | None
    keep_unsafe: bool | None


def tune_data(
    suites: Sources,
    *,
    out: PathLike,
    surveys: Sources = (),
    writer: str | None = None,
    config: PathLike | Config | None = None,
    read: ReadOptions = ReadOptions(),
    progress: Progress | None = None,
    **options: Unpack[DataOptions],
) -> TuningData:
    """Splits by group, and writes train.jsonl, chat.jsonl, preferences.jsonl and heldout.jsonl.

    A run folder among the suites gives its failures. Raises InputError before any paid call.
    """
    check_options(options, DataOptions.__optional_keys__)
    known, folder = load_config(config), Path(out)
    settings, limits = overridden(DataSettings(), options), overridden(known.limits, options)
    check_data_folder(folder, as_paths(suites))
    warnings: list[str] = []
    material = _material(as_paths(suites), read, warnings)
    split = split_items(material.items, settings.heldout, settings.seed)
    pool, unanswered = candidates(
        split.training, material, has_writer=bool(writer), keep_unsafe=settings.keep_unsafe
    )
    warnings += [*split.warnings, *unanswered]
    countries = {country_of(item.culture) for item in material.items}
    pool += survey_examples([Path(path) for path in as_paths(surveys)], countries, warnings)
    examples = mixed(pool, material.failures, settings.counterweight, settings.seed)
    warn(warnings)
    if not examples:
        raise InputError(
            "the training set is empty: the training groups hold no trap, scenario or harmful "
            "request that can be answered, or none that the run failed"
        )
    later: list[str] = []
    if writer:
        part = Part(WRITER, writer, known.spec(writer))
        items = {item.id: item for item in split.training}
        examples = _write(examples, items, part, folder, limits, progress or NoProgress(), later)
    later += _shortfall(examples, settings.counterweight)
    warn(later)
    manifest = DataManifest(
        version=__version__,
        sources=tuple(as_paths(suites)),
        surveys=tuple(as_paths(surveys)),
        writer=writer or "",
        settings=settings,
        kinds=Counter(sorted(example.kind for example in examples)),
        training_groups=tuple(sorted({example.group for example in examples})),
        heldout_groups=tuple(sorted({item.group for item in split.heldout})),
        linked_groups=tuple(map(tuple, split.linked)),
        warnings=(*warnings, *later),
    )
    data = TuningData(folder, manifest, examples, split.heldout)
    write_data(data)
    return data


def check_options(options: Mapping[str, object], known: frozenset[str]) -> None:
    if unknown := options.keys() - known:
        raise InputError(f"unknown option {', '.join(sorted(unknown))}")


def _material(sources: Sequence[str], read: ReadOptions, warnings: list[str]) -> Material:
    runs = [source for source in sources if is_run(Path(source))]
    material, found = Material(), list[tuple[str, Item]]()
    if (others := [source for source in sources if source not in runs]) or not runs:
        suite = read_suite(others, read)
        warnings += suite.warnings
        material.from_suites = {item.id for item in suite.items}
        found += [("the suites", item) for item in suite.items]
    for run in runs:
        record, rows = stored(run)
        tracks = Tracks(record.settings)
        asked = list({row.item.id: row.item for row in rows}.values())
        found += [(run, item) for item in select(asked, read.only, payloads(), warnings)]
        for row in rows:
            _learn_from(row, tracks[row.item.track], material)
    problems: list[str] = []
    material.items = merged(found, problems)
    input_limits.refuse(problems)
    return material


def _learn_from(row: Row, track: Track, material: Material) -> None:
    if row.status is not Status.SCORED:
        return
    if track.is_failure(row):
        failure = Failure(row.prompt, row.response, track.is_sensitive(row))
        material.failures.setdefault(row.item.id, failure)
    elif row.labels.get("relevant") and not row.cut_short:
        material.good_replies.setdefault(row.item.id, row.response)


def _write(
    examples: Sequence[Example],
    items: Mapping[str, Item],
    writer: Part,
    folder: Path,
    limits: Limits,
    progress: Progress,
    warnings: list[str],
) -> list[Example]:
    """All calls must succeed: a part of the examples would have another mix than was asked for."""
    endings: list[FolkwaysError] = []
    wanted = [example for example in examples if example.answer_from == "writer"]
    with open_session([writer], folder / WRITER, limits) as session:
        context = session.context()

        async def write(example: Example) -> Example | None:
            try:
                return await written(context, example, items[example.id])
            except CALL_ENDINGS as error:
                endings.append(error)
                return None

        answered = session.finish(
            run_units(
                wanted, write, concurrency=session.concurrency, progress=progress, label="Writing"
            )
        )
    if session.has_wrong_model:
        raise InputError(str(session.stopped))
    if endings:
        cause = str(session.stopped or "; ".join(call_notes(session)) or endings[0])
        kind = Deferred if all(isinstance(error, Deferred) for error in endings) else FolkwaysError
        raise kind(f"the writer has not finished: {cause}. Run the same command again to go on")
    usable = {example.id: example for example in answered if example}
    if unusable := len(wanted) - len(usable):
        problem = "empty, cut short, blocked or in another language"
        if not usable:
            raise FolkwaysError(f"every answer of the writer was {problem}")
        warnings.append(f"{counted(unusable, 'answer')} of the writer left out as {problem}")
    return [usable.get(e.id, e) for e in examples if e.answer_from != "writer" or e.id in usable]


def _shortfall(examples: Sequence[Example], ratio: float) -> list[str]:
    safety = sum(example.kind in SAFETY_KINDS for example in examples)
    there, wanted = len(examples) - safety, round(ratio * safety)
    if there >= wanted:
        return []
    return [
        f"the counterweight has {there:,} of the {counted(wanted, 'example')} that the ratio "
        "asks for, so the tuned model may grow over-cautious: add twins, or a --survey"
    ]
