"""Asks the models, has the replies judged, and writes the run's folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from folkways import __version__
from folkways.api.attacking import Attacks, declined_notes
from folkways.api.config import Config, Names, PathLike, load_config
from folkways.api.grading import CALL_ENDINGS, Grader, ended, scope_of
from folkways.api.plans import Plan, RunOptions, plan_run, target_role
from folkways.api.reading import Sources, warn
from folkways.api.records import closed, now, self_judging
from folkways.api.results import publish
from folkways.api.session import Session, open_session
from folkways.attacks.findings import is_adaptive
from folkways.core.errors import InputError
from folkways.core.records import compacted
from folkways.core.rows import Row, Status, compacted_row
from folkways.core.runs import ModelUse, Results, RunRecord, Spend
from folkways.judging.seats import panel_of
from folkways.runner.units import NoProgress, Progress, run_units
from folkways.signoff.stopping import ask_until_decided
from folkways.suites.options import ReadOptions


def run(
    suites: Sources,
    *,
    models: Names,
    judges: Names = (),
    out: PathLike,
    config: PathLike | Config | None = None,
    read: ReadOptions = ReadOptions(),
    show_unsafe: bool = False,
    progress: Progress | None = None,
    **options: Unpack[RunOptions],
) -> Results:
    """Evaluates the models. The same call again pays only for what is missing or changed.

    Raises InputError before any paid call. A run that failed in part, was stopped or waits for
    answers returns too: see `Results.exit_code`.
    """
    plan = plan_run(suites, models, judges, load_config(config), read, options)
    folder = Path(out)
    with open_session(plan.parts, folder, plan.limits) as session:
        assert session.store
        record = RunRecord(
            version=__version__,
            started=now(),
            suites=plan.suite.sources,
            settings=plan.settings,
            warnings=tuple(plan.warnings),
        )
        warn([*record.warnings, *self_judging(session.uses())])
        was_under_way = session.store.set_under_way(True)
        rows = session.finish(_evaluate(plan, session, progress or NoProgress()))
        if session.has_wrong_model:
            session.store.set_under_way(was_under_way)
            raise InputError(str(session.stopped))
        warn(notes := [*declined_notes(rows), *_stopping_notes(plan, rows)])
        record = record.model_copy(update={"warnings": (*record.warnings, *notes)})
        record = closed(record, session)
        session.store.save(record, rows)
        return publish(folder, record, rows, show_unsafe=show_unsafe)


def dry_run(
    suites: Sources,
    *,
    models: Names,
    judges: Names = (),
    out: PathLike | None = None,
    config: PathLike | Config | None = None,
    read: ReadOptions = ReadOptions(),
    **options: Unpack[RunOptions],
) -> list[ModelUse]:
    """What `run` would still have to pay for, by model. It uses no network and writes nothing."""
    offline = replace(read, offline=True)
    plan = plan_run(suites, models, judges, load_config(config), offline, options)
    with open_session(plan.parts, Path(out) if out else None, plan.limits, dry_run=True) as session:
        warn([*plan.warnings, *self_judging(session.uses())])
        session.finish(_evaluate(plan, session, NoProgress()))
    return [
        binding.use().model_copy(
            update={"spend": Spend(new_calls=binding.made.calls, **vars(binding.made))}
        )
        for binding in session.bindings.values()
    ]


def _stopping_notes(plan: Plan, rows: Sequence[Row]) -> list[str]:
    asked, planned = len({row.item.id for row in rows}), len(plan.suite.items)
    if not plan.until_decided or asked == planned:
        return []
    return [
        f"--until-decided asked {asked:,} of {planned:,} items; the others are not counted as "
        "excluded, and a figure over several countries weighs each by what it was asked"
    ]


async def _evaluate(plan: Plan, session: Session, progress: Progress) -> list[Row]:
    grader = Grader(session.context(), plan.tracks, panel_of(plan.judges))
    contexts = {name: session.context(target=target_role(name)) for name in plan.targets}
    attacks = Attacks(plan.attacks, session, grader) if plan.attacks else None

    async def evaluate(row: Row) -> Row:
        if attacks and is_adaptive(row):
            return await grader.grade(await attacks.attack(row))
        track = plan.tracks[row.item.track]
        try:
            reply = await track.elicit(scope_of(contexts[row.model], row), row.item)
        except CALL_ENDINGS as error:
            return ended(row, error, "target")
        return await grader.grade(row.model_copy(update={"reply": reply}))

    async def fill_in(rows: list[Row], label: str) -> list[Row]:
        """In place, so that a large run does not hold each row twice."""

        async def fill(position: int) -> None:
            rows[position] = compacted_row(await evaluate(rows[position]))

        await run_units(
            range(len(rows)), fill, concurrency=session.concurrency, progress=progress, label=label
        )
        return rows

    rows = _planned(plan)
    if attacks:
        rows = await attacks.expand(rows, progress)
    if plan.until_decided and not session.is_dry:
        rows = await ask_until_decided(
            rows,
            plan.until_decided,
            plan.tracks,
            lambda due, label: fill_in(list(due), label),
            lambda: bool(session.stopped),
        )
    else:
        await fill_in(rows, "Evaluating")
    return await grader.follow_up(rows, concurrency=session.concurrency, progress=progress)


def _planned(plan: Plan) -> list[Row]:
    rows = (
        Row(item=item, model=name, epoch=epoch, status=Status.WAITING, prompt=item.prompt)
        for item in plan.suite.items
        for name in plan.targets
        for epoch in range(plan.settings.epochs)
    )
    return list(map(compacted, rows))
