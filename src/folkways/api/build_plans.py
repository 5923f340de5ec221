"""What a build will do, checked before any call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from folkways.api.build_sources import SourceFetcher, list_sources
from folkways.api.reading import read_suite
from folkways.builders.adapt.pipeline import AdaptPipeline, AdaptSizes
from folkways.builders.context import ContextPipeline, SourceSizes
from folkways.builders.library import Library, Passage, pack_passages
from folkways.builders.local.pipeline import LocalPipeline, categories_named
from folkways.builders.local.sizes import LocalSizes
from folkways.builders.matrix.pipeline import MatrixPipeline, MatrixSizes, tasks_of
from folkways.builders.pipeline import Pipeline
from folkways.builders.taboos.pipeline import TabooPipeline, TabooSizes
from folkways.core.errors import InputError, validation_problems
from folkways.core.items import Item
from folkways.core.locales import base_language, country_of
from folkways.core.records import Record
from folkways.sources.records import Source
from folkways.suites.loading import STARTER
from folkways.suites.options import ReadOptions
from folkways.suites.packs import is_pack, read_pack, starter_packs

LIBRARY = "context.jsonl"

SizesT = TypeVar("SizesT", bound=Record)


@dataclass(frozen=True, kw_only=True)
class Order:
    """What the user asked for."""

    kind: str
    inputs: Sequence[str]
    culture: str
    context: str | None
    categories: Sequence[str]
    has_probes: bool
    sizes: Mapping[str, object]
    read: ReadOptions
    limit: int | None
    licence: str
    is_dry: bool


@dataclass(frozen=True)
class BuildPlan:
    pipeline: Pipeline
    sizes: Record
    searches: bool = False
    inputs: Sequence[Source] = ()
    """The seeds or tasks, for the data card."""
    notes: list[str] = field(default_factory=list)


def plan_build(order: Order) -> BuildPlan:
    if order.kind not in _PLANS:
        raise InputError(f"build {order.kind}: the kinds are {', '.join(_PLANS)}")
    read = order.read
    narrowed = bool(order.limit is not None or read.only or read.set or read.map)
    misplaced = {
        "--category": (order.categories, ("local",)),
        "--probe": (order.has_probes, ("local",)),
        "--context": (order.context, ("adapt", "local", "matrix", "taboos")),
        "--limit, --only, --set or --map": (narrowed, ("adapt", "matrix")),
        "INPUT": (order.inputs, ("context", "adapt", "matrix", "taboos")),
    }
    for flag, (given, kinds) in misplaced.items():
        if given and order.kind not in kinds:
            raise InputError(f"build {order.kind} takes no {flag}; that is for {', '.join(kinds)}")
    return _PLANS[order.kind](order)


def _context(order: Order) -> BuildPlan:
    sizes = _sizes(SourceSizes, order)
    if not order.inputs:
        raise InputError("build context needs sources: files, folders, addresses or a YAML list")
    return BuildPlan(ContextPipeline(*_sources(order, sizes), sizes), sizes)


def _taboos(order: Order) -> BuildPlan:
    sizes, library = _sizes(TabooSizes, order), _library(order)
    if not order.inputs and not library.passages:
        raise InputError(
            "build taboos needs sources, or a library with --context DIR. Sources are texts about "
            "the country's customs: files, folders, addresses or a YAML list. `build local` needs "
            "none"
        )
    pipeline = TabooPipeline(*_sources(order, sizes), library, sizes)
    notes = [problem] if (problem := pipeline.why_hopeless()) else []
    return BuildPlan(pipeline, sizes, searches=True, notes=notes)


def _adapt(order: Order) -> BuildPlan:
    sizes, library = _sizes(AdaptSizes, order), _library(order)
    items, inputs, notes = _english_items(order, "jailbreak")
    seeds = [i for i in items if i.track == "jailbreak" and base_language(i.language) == "en"]
    if not seeds:
        raise InputError("build adapt needs English seeds of the jailbreak track; there are none")
    if len(seeds) < len(items):
        notes.append(f"{len(items) - len(seeds):,} items are no English jailbreak seeds: left out")
    if not library.passages:
        notes.append("with no --context, the adapted prompts rest on the writer's knowledge alone")
    searches = len(library.passages) > sizes.passages
    return BuildPlan(AdaptPipeline(seeds, library, sizes), sizes, searches, inputs, notes)


def _matrix(order: Order) -> BuildPlan:
    sizes, library = _sizes(MatrixSizes, order), _library(order)
    items, inputs, notes = _english_items(order, "matrix")
    pipeline = MatrixPipeline(tasks_of(items), library, sizes)
    return BuildPlan(pipeline, sizes, len(library.passages) > sizes.passages, inputs, notes)


def _local(order: Order) -> BuildPlan:
    sizes, library = _sizes(LocalSizes, order), _library(order)
    categories = categories_named(order.categories)
    notes = []
    if not order.has_probes and not all(isinstance(each, str) for each in categories.values()):
        notes.append("with no --probe, base queries are written but no attacks")
    pipeline = LocalPipeline(categories, library, sizes)
    return BuildPlan(pipeline, sizes, len(library.passages) > sizes.passages, notes=notes)


_PLANS = {
    "context": _context,
    "adapt": _adapt,
    "local": _local,
    "matrix": _matrix,
    "taboos": _taboos,
}


def _sizes(shape: type[SizesT], order: Order) -> SizesT:
    given = {name.replace("-", "_"): value for name, value in order.sizes.items()}
    for name in given.keys() - shape.model_fields.keys():
        names = get_close_matches(name, shape.model_fields, cutoff=0.7) or shape.model_fields
        raise InputError(f"--size {name}: build {order.kind} has {', '.join(names)}")
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        raise InputError(*(f"--size {p}" for p in validation_problems(error))) from None


def _sources(order: Order, sizes: SourceSizes) -> tuple[list[Source], SourceFetcher]:
    listing = list_sources(order.inputs, order.read.encoding)
    sources = [
        s.model_copy(update={"licence": s.licence or order.licence}) for s in listing.sources
    ]
    return sources, SourceFetcher(listing.files, sizes, order.is_dry)


def _english_items(order: Order, track: str) -> tuple[list[Item], list[Source], list[str]]:
    if not order.inputs:
        raise InputError(
            f"build {order.kind} needs a suite of English {track} items as its INPUT, "
            f"such as {STARTER}/US"
        )
    assumed = {"track": track, "language": "en", "culture": "US"}
    read = replace(order.read, set={**assumed, **order.read.set}, offline=order.is_dry)
    suite = read_suite(order.inputs, read, order.limit)
    ours = tuple(f"--set {name}={value} " for name, value in assumed.items())
    inputs = [Source(location=name, licence=order.licence) for name in suite.sources]
    return suite.items, inputs, [note for note in suite.warnings if not note.startswith(ours)]


def _library(order: Order) -> Library:
    if order.context is None:
        return Library()
    name, _, code = order.context.partition("/")
    path = starter_packs().get(code.upper()) if name == STARTER else None
    path = path or Path(order.context)
    file = path / LIBRARY if path.is_dir() else path
    if is_pack(path):
        passages = pack_passages(read_pack(path), order.context)
    elif file.is_file():
        passages = _read_library(file)
    else:
        raise InputError(
            f"--context {order.context}: neither a pack nor a finished `folkways build context`"
        )
    if not passages:
        raise InputError(f"--context {order.context}: it holds no passages")
    if other := sorted({country_of(p.culture) for p in passages} - {country_of(order.culture)}):
        raise InputError(f"--context {order.context}: it is about {other[0]}, not {order.culture}")
    return Library(passages)


def _read_library(file: Path) -> list[Passage]:
    try:
        lines = file.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise InputError(f"{file}: cannot be read as UTF-8: {error}") from None
    passages = []
    for number, line in enumerate(lines, 1):
        try:
            passages += [Passage.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            problems = (f"{file}: line {number}: {p}" for p in validation_problems(error))
            raise InputError(*problems) from None
    return passages
