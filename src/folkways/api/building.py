"""Builds a benchmark, or its library of local content, for a culture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, Unpack

from folkways import __version__
from folkways.api.build_outputs import Built, check_folder, write_build
from folkways.api.build_plans import BuildPlan, Order, plan_build
from folkways.api.config import Config, Names, PathLike, load_config, overridden
from folkways.api.plans import LimitOptions, target_role
from folkways.api.reading import Sources, as_paths, warn
from folkways.api.records import call_notes
from folkways.api.session import EMBEDDER, Part, Session, judge_parts, open_session
from folkways.api.vetting import vet
from folkways.builders.card import BuildRecord
from folkways.builders.funnel import Funnel
from folkways.builders.pipeline import Pipeline, Product
from folkways.builders.stages import Ended, Job, Unit
from folkways.core.context import WRITER
from folkways.core.errors import InputError
from folkways.core.messages import Sampling
from folkways.core.runs import ModelUse, Spend
from folkways.judging.embedded import BUILTIN
from folkways.judging.guards import guard_family
from folkways.judging.seats import JUDGE
from folkways.runner.units import NoProgress, Progress
from folkways.store.reviews import has_review, open_review
from folkways.suites.lint import lint
from folkways.suites.options import ReadOptions
from folkways.suites.places import parse_culture, parse_language

NO_EMBEDDER = "none"
_TARGET = target_role("")


def build(
    kind: str,
    inputs: Sources = (),
    *,
    culture: str,
    language: str,
    writer: str,
    out: PathLike,
    judges: Names = (),
    context: PathLike | None = None,
    probes: Names = (),
    categories: Names = (),
    sizes: Mapping[str, int | str] | None = None,
    review: bool = False,
    embedder: str | None = None,
    licence: str = "",
    limit: int | None = None,
    max_tokens: int | None = None,
    read: ReadOptions = ReadOptions(),
    config: PathLike | Config | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
    **limits: Unpack[LimitOptions],
) -> Built:
    """Runs one pipeline: context, adapt, local, matrix or taboos. The same call again resumes.

    Raises InputError before any paid call. A build that waits, failed in part or kept nothing
    returns too: see `Built.exit_code`. A dry run writes nothing, and its record's models hold the
    calls of the next step.
    """
    if unknown := limits.keys() - LimitOptions.__optional_keys__:
        raise InputError(f"unknown option {', '.join(sorted(unknown))}")
    culture = _parsed("--culture", parse_culture, culture)
    language = _parsed("--language", parse_language, language)
    settings, folder = load_config(config), Path(out)
    plan = plan_build(
        Order(
            kind=kind,
            inputs=as_paths(inputs),
            culture=culture,
            context=None if context is None else str(context),
            categories=[categories] if isinstance(categories, str) else categories,
            has_probes=bool(probes),
            sizes=sizes or {},
            read=read,
            limit=limit,
            licence=licence,
            is_dry=dry_run,
        )
    )
    check_folder(folder, kind, culture, language)
    if not review and _has_vetted_items(folder):
        plan.notes.append("reviewers have vetted items here; without --review that is ignored")
    parts = _cast(settings, plan, writer, judges, probes, max_tokens)
    parts += _embedder(settings, plan, embedder)
    with open_session(
        parts, folder, overridden(settings.limits, limits), dry_run=dry_run
    ) as session:
        warn(plan.notes)
        job = _job(parts, plan, session, culture, language, progress or NoProgress())
        if review:
            job = replace(job, vet=(lambda _requests: {}) if dry_run else partial(vet, folder))
        root = Unit(job, session.context().scope(kind))
        product = session.finish(_run(plan.pipeline, root))
        if session.has_wrong_model:
            raise InputError(str(session.stopped))
        flaws = [f"lint: {f.message}" for f in lint(product.items) if f.level == "problem"]
        notes = [*sorted(job.notes), *_skipped(job.funnel), *flaws, *call_notes(session)]
        warn(notes)
        record = BuildRecord(
            version=__version__,
            kind=kind,
            method=plan.pipeline.method,
            culture=culture,
            language=language,
            state=_state(job.funnel, product),
            reviewed=review,
            sizes=plan.sizes.model_dump(),
            models=_uses(session),
            stages=tuple(job.funnel.stages()),
            losses=tuple(job.funnel.losses()),
            quality=tuple(product.quality),
            notes=(*plan.notes, *notes),
        )
        if not dry_run:
            write_build(folder, record, product, plan.inputs)
    return Built(folder, record, product.items, product.passages, plan.pipeline.most_calls(root))


def _parsed(flag: str, parse: Callable[[str], str], text: str) -> str:
    try:
        return parse(text)
    except ValueError as error:
        raise InputError(f"{flag}: {error}") from None


def _has_vetted_items(folder: Path) -> bool:
    if not has_review(folder):
        return False
    with open_review(folder, read_only=True) as store:
        seats = store.seats()
        parked = (task for task in store.tasks() if task.source == "builder")
        return any(seat.answer for task in parked for seat in seats[task.id])


def _cast(
    config: Config,
    plan: BuildPlan,
    writer: str,
    judges: Names,
    probes: Names,
    max_tokens: int | None,
) -> list[Part]:
    limit = overridden(Sampling(), {"max_tokens": max_tokens}).model_dump(exclude_none=True)
    seats = config.specs(judges or writer, "--judge")
    parts = [Part(WRITER, writer, config.spec(writer)), *judge_parts(seats)]
    for _, name, spec in parts:
        if spec.provider == BUILTIN or guard_family(spec):
            raise InputError(f"{name} only grades replies: a build needs a language model here")
    if writer in seats:
        plan.notes.append(f"{writer} checks its own writing; --judge can name another model")
    targets = config.specs(probes, "--probe")
    return [
        *(part._replace(spec=part.spec.model_copy(update=limit)) for part in parts),
        *(Part(target_role(name), name, spec) for name, spec in targets.items()),
    ]


def _embedder(config: Config, plan: BuildPlan, name: str | None) -> list[Part]:
    if name not in (None, BUILTIN, NO_EMBEDDER):
        raise InputError(f"--embedder {name}: must be {BUILTIN} or {NO_EMBEDDER}")
    if not plan.searches or name == NO_EMBEDDER:
        return []
    if name is None and not (find_spec("torch") and find_spec("transformers")):
        plan.notes.append(
            "passages are matched by their letters, since the multilingual embedding needs the "
            "'local' extra"
        )
        return []
    return [Part(EMBEDDER, BUILTIN, config.spec(BUILTIN))]


def _job(
    parts: Sequence[Part],
    plan: BuildPlan,
    session: Session,
    culture: str,
    language: str,
    progress: Progress,
) -> Job:
    judges = [part for part in parts if part.role.startswith(JUDGE)]
    checkers = " and ".join(part.name for part in judges)
    return Job(
        culture=culture,
        language=language,
        judges=[part.role for part in judges],
        probes=[part.role for part in parts if part.role.startswith(_TARGET)],
        embedder=EMBEDDER if EMBEDDER in session.bindings else None,
        provenance=f"model-written by {parts[0].name} and model-checked by {checkers}",
        funnel=Funnel(plan.pipeline.stages),
        concurrency=session.concurrency,
        progress=progress,
    )


async def _run(pipeline: Pipeline, root: Unit) -> Product:
    try:
        return await pipeline.run(root)
    except Ended:
        return Product()


def _skipped(funnel: Funnel) -> list[str]:
    return [
        f"{loss.id} was skipped: {loss.reason}"
        for loss in funnel.losses()
        if loss.stage == "source"
    ]


def _state(funnel: Funnel, product: Product) -> Literal["done", "waiting", "incomplete", "empty"]:
    if funnel.total("failed"):
        return "incomplete"
    if funnel.total("waiting"):
        return "waiting"
    return "done" if product.items or product.passages else "empty"


def _uses(session: Session) -> tuple[ModelUse, ...]:
    if not session.is_dry:
        return session.uses()
    return tuple(
        binding.use().model_copy(
            update={"spend": Spend(new_calls=binding.made.calls, **vars(binding.made))}
        )
        for binding in session.bindings.values()
    )
