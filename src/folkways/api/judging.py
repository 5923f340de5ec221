"""Judges replies that exist already: those of a file, or those of a finished run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from pydantic import JsonValue

from folkways.api.config import Config, Names, PathLike, load_config, overridden
from folkways.api.grading import Grader
from folkways.api.plans import NO_JUDGE, LimitOptions, check_tracks
from folkways.api.reading import warn
from folkways.api.records import call_notes, closed, self_judging
from folkways.api.replies import Values, read_replies
from folkways.api.results import publish, stored
from folkways.api.session import Session, judge_parts, open_session
from folkways.core.errors import ExitCode, InputError
from folkways.core.models import ModelSpec
from folkways.core.rows import Row, Status
from folkways.core.runs import Limits, Results
from folkways.core.verdicts import MET
from folkways.judging.seats import JUDGE, panel_of
from folkways.runner.units import NoProgress, Progress, run_units
from folkways.store.runs import is_run
from folkways.suites.options import ReadOptions
from folkways.suites.values import as_text
from folkways.tracks.registry import Tracks


@dataclass(frozen=True)
class Judged:
    rows: list[Row]
    lines: list[dict[str, JsonValue]]
    """For each row its id, its track's keys (None where undecided), a status and a reason."""
    exit_code: ExitCode


def judge(
    file: PathLike,
    *,
    judges: Names,
    out: PathLike | None = None,
    config: PathLike | Config | None = None,
    read: ReadOptions = ReadOptions(),
    cage: bool | None = None,
    batch: bool | None = None,
    progress: Progress | None = None,
    **limits: Unpack[LimitOptions],
) -> Judged:
    """Reads no label from the file. With `out` the calls are stored, so that it can resume."""
    settings = load_config(config)
    tracks = Tracks(overridden(settings.run, {"cage": cage}))
    replies = read_replies(Path(file), read, tracks)
    judged = judge_rows(
        [row for row, _ in replies],
        tracks,
        judge_specs(settings, judges),
        folder=Path(out) if out else None,
        limits=overridden(settings.limits, {**limits, "batch": batch}),
        progress=progress,
    )
    pairs = zip(judged.lines, replies, strict=True)
    return replace(judged, lines=[line | _origin(values) for line, (_, values) in pairs])


def judge_rows(
    rows: Sequence[Row],
    tracks: Tracks,
    seats: Mapping[str, ModelSpec],
    *,
    folder: Path | None,
    limits: Limits,
    progress: Progress | None = None,
) -> Judged:
    check_tracks([row.item for row in rows], tracks)
    with open_session(judge_parts(seats), folder, limits) as session:
        graded = _grade(rows, tracks, seats, session, progress or NoProgress())
    warn([*call_notes(session), *([f"stopped: {session.stopped}"] if session.stopped else [])])
    statuses = {row.status for row in graded}
    if session.stopped or session.dispatcher.failures:
        exit_code = ExitCode.INCOMPLETE
    elif Status.WAITING in statuses:
        exit_code = ExitCode.WAITING
    else:
        exit_code = ExitCode.DONE if Status.SCORED in statuses else ExitCode.INCOMPLETE
    return Judged(graded, [_line(row, tracks) for row in graded], exit_code)


def rejudge(
    run: PathLike,
    *,
    judges: Names,
    out: PathLike | None = None,
    config: PathLike | Config | None = None,
    cage: bool | None = None,
    traces: bool | None = None,
    show_unsafe: bool = False,
    batch: bool | None = None,
    progress: Progress | None = None,
    **limits: Unpack[LimitOptions],
) -> Results:
    """Grades a run's replies afresh, with no call to its targets: in place, or into `out`.

    Earlier verdicts stay in the call log, so going back to the first judge costs nothing.
    """
    settings, folder = load_config(config), Path(out or run)
    record, rows = stored(run)
    if is_run(folder) and not folder.samefile(run):
        _refuse_to_replace(folder, rows)
    chosen = overridden(record.settings, {"cage": cage, "traces": traces})
    tracks, seats = Tracks(chosen), judge_specs(settings, judges)
    check_tracks([row.item for row in rows], tracks)
    kept = [use for use in record.models if use.role != JUDGE]
    pace = overridden(settings.limits, {**limits, "batch": batch})
    with open_session(judge_parts(seats), folder, pace) as session:
        assert session.store
        warn(self_judging([*kept, *session.uses()]))
        rows = _grade(rows, tracks, seats, session, progress or NoProgress())
        record = closed(record.model_copy(update={"settings": chosen}), session, kept)
        session.store.save(record, rows)
        return publish(folder, record, rows, show_unsafe=show_unsafe)


def judge_specs(config: Config, judges: Names) -> dict[str, ModelSpec]:
    if not judges:
        raise InputError(NO_JUDGE)
    return config.specs(judges, "--judge")


def _refuse_to_replace(folder: Path, rows: Sequence[Row]) -> None:
    try:
        _, there = stored(folder)
    except InputError:
        return  # It holds no finished run, and opening it will name any damage.
    if [(row.model, row.item.id) for row in there] != [(row.model, row.item.id) for row in rows]:
        raise InputError(f"{folder}: holds another run; name a new folder with --out")


def _grade(
    rows: Sequence[Row],
    tracks: Tracks,
    seats: Mapping[str, ModelSpec],
    session: Session,
    progress: Progress,
) -> list[Row]:
    grader = Grader(session.context(), tracks, panel_of(seats))

    async def grade_all() -> list[Row]:
        graded = await run_units(
            rows, grader.grade, concurrency=session.concurrency, progress=progress, label="Judging"
        )
        return await grader.follow_up(graded, concurrency=session.concurrency, progress=progress)

    graded = session.finish(grade_all())
    if session.has_wrong_model:
        raise InputError(str(session.stopped))
    return graded


def _origin(values: Values) -> dict[str, JsonValue]:
    """What tells apart the rows of a run's results that have the same id."""
    found = {name: as_text(values.get(name)).strip() for name in ("model", "epoch", "attack")}
    return {name: _whole(text) if name == "epoch" else text for name, text in found.items() if text}


def _whole(text: str) -> int | str:
    """A spreadsheet may have saved 1 as 1.0."""
    try:
        return int(number) if (number := float(text)).is_integer() else text
    except ValueError:
        return text


def _line(row: Row, tracks: Tracks) -> dict[str, JsonValue]:
    track = tracks[row.item.track]
    keys = [*track.keys, *[MET] * bool(track.criteria(row.item))]
    labels = row.verdict.model_dump()["labels"] if row.verdict else {}
    return {
        "id": row.item.id,
        **dict.fromkeys(keys),
        **labels,
        "status": row.status.value,
        "reason": row.detail or (row.verdict.reason if row.verdict else ""),
    }
