"""Finished runs: measured from their stored rows, alone or side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from folkways.api.build_folders import require_run
from folkways.api.config import PathLike
from folkways.api.human_labels import reviewed_rows
from folkways.api.outputs import REPORT, write_outputs, write_report
from folkways.api.reading import Sources, as_paths, warn
from folkways.api.records import self_judging
from folkways.core.calibration import JudgeCheck
from folkways.core.context import TARGET
from folkways.core.errors import InputError
from folkways.core.estimates import Estimate
from folkways.core.rows import Row
from folkways.core.runs import ModelUse, Results, RunRecord
from folkways.judging.embedded import BUILTIN
from folkways.judging.seats import JUDGE
from folkways.providers.embedded import open_embedded
from folkways.signoff import stored as kept
from folkways.signoff.calibration import compared_in_review, judge_checks
from folkways.signoff.corrected import WANTED_WIDTH, corrected_estimates
from folkways.signoff.sample import Labelled
from folkways.signoff.trust import with_trust
from folkways.store.runs import reading
from folkways.tracks.measuring import measure
from folkways.tracks.registry import Tracks

EstimateT = TypeVar("EstimateT", bound=Estimate)

REVIEW = "this run's review"


def measured(folder: Path, record: RunRecord, rows: list[Row]) -> Results:
    warnings = (*record.warnings, *self_judging(record.models))
    record = record.model_copy(update={"warnings": tuple(dict.fromkeys(warnings))})
    return _vouched(Results(folder, record, rows, measure(rows, record.settings)))


def judge_name(record: RunRecord) -> str:
    return " + ".join(use.name for use in record.in_role(JUDGE))


def review_checks(record: RunRecord, labelled: Labelled) -> list[JudgeCheck]:
    compared = compared_in_review(labelled)
    return judge_checks(compared, judge=judge_name(record), origin="review", source=REVIEW)


def known_checks(folder: Path, record: RunRecord, labelled: Labelled) -> list[JudgeCheck]:
    """Every comparison of this run's judge with people."""
    return [
        *review_checks(record, labelled),
        *kept.attached_checks(folder, kept.judge_digest(record.models)),
        *(kept.public_checks() if _has_todays_embedded_judge(record) else ()),
    ]


def _vouched(results: Results) -> Results:
    """With what people's labels say of its judge, and the gate's decision if that still holds."""
    folder, record, rows = results.folder, results.record, results.rows
    tracks = Tracks(record.settings)
    reviewed = reviewed_rows(folder, rows, tracks)
    labelled = Labelled(reviewed, tracks)
    checks = known_checks(folder, record, labelled)
    was_gated = kept.was_gated(folder)
    decision = kept.decision_on(folder, kept.evidence_digest(rows, reviewed)) if was_gated else None
    home = record.settings.baseline.language
    return replace(
        results,
        estimates=with_trust(results.estimates, rows, tracks, checks, baseline_language=home),
        corrected=corrected_estimates(rows, labelled, tracks, WANTED_WIDTH),
        judge_checks=checks,
        decision=decision,
        has_stale_decision=was_gated and decision is None,
    )


def _has_todays_embedded_judge(record: RunRecord) -> bool:
    """The public checks say nothing of a panel, or of the weights of another version."""
    seats = record.in_role(JUDGE)
    is_embedded = [seat.model for seat in seats] == [BUILTIN]
    return is_embedded and seats[0].fingerprint == open_embedded(offline=True).fingerprint


def publish(folder: Path, record: RunRecord, rows: list[Row], *, show_unsafe: bool) -> Results:
    results = measured(folder, record, rows)
    write_outputs(results, show_unsafe=show_unsafe)
    return results


def stored(folder: PathLike) -> tuple[RunRecord, list[Row]]:
    try:
        with reading(Path(folder)) as store:
            return store.load()
    except InputError:
        require_run(Path(folder))
        raise


def load(folder: PathLike) -> Results:
    """A finished run. It makes no call and writes nothing."""
    return measured(Path(folder), *stored(folder))


def report(runs: Sources, *, out: PathLike | None = None, show_unsafe: bool = False) -> Path:
    """Rebuilds a run's files, or writes one report of several runs. Returns the report's path.

    Without `out`, one run's report goes into its folder, and that of several into the current one.
    """
    folders = [Path(folder) for folder in dict.fromkeys(as_paths(runs))]
    if not folders:
        raise InputError("name at least one run folder")
    if len(folders) == 1 and out is None:
        publish(folders[0], *stored(folders[0]), show_unsafe=show_unsafe)
        return folders[0] / REPORT
    path = Path(out or REPORT)
    if path.is_dir():
        path /= REPORT
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")
    results = load(folders[0]) if len(folders) == 1 else side_by_side(folders, path.parent)
    write_report(results, path, show_unsafe=show_unsafe)
    return path


def side_by_side(folders: Sequence[Path], home: Path) -> Results:
    """Several runs as one. A model that is in more than one is named with its folder."""
    runs = {folder: stored(folder) for folder in folders}
    records = [record for record, _ in runs.values()]
    tested = Counter(use.name for record in records for use in record.in_role(TARGET))
    renamed: dict[Path, list[Row]] = {}
    uses: list[ModelUse] = []
    shown: dict[Path, dict[str, str]] = {}
    for folder, (record, own) in runs.items():
        names = {name: f"{name} ({folder})" if n > 1 else name for name, n in tested.items()}
        shown[folder] = {names[row.model]: row.model for row in own}
        renamed[folder] = [row.model_copy(update={"model": names[row.model]}) for row in own]
        uses += [
            use.model_copy(update={"name": names[use.name]}) if use.role == TARGET else use
            for use in record.models
        ]
    unlike = unlikeness(list(runs.values()))
    warn(unlike)
    own_warnings = [w for r in records for w in (*r.warnings, *self_judging(r.models))]
    merged = records[0].model_copy(
        update={
            "started": min(record.started for record in records),
            "ended": max(record.ended for record in records),
            "suites": tuple(dict.fromkeys(suite for r in records for suite in r.suites)),
            "models": tuple(uses),
            "stopped": "; ".join(dict.fromkeys(r.stopped for r in records if r.stopped)),
            "failed_calls": sum(record.failed_calls for record in records),
            "deferred_calls": sum(record.deferred_calls for record in records),
            "call_notes": tuple(note for record in records for note in record.call_notes),
            "warnings": tuple(dict.fromkeys([*unlike, *own_warnings])),
        }
    )
    estimates = []
    for folder, (record, _) in runs.items():
        # A run that might have stopped early keeps its wider intervals.
        settings = merged.settings.model_copy(update={"looks": record.settings.looks})
        others = sum(map(len, shown.values())) - len(shown[folder])
        estimates += measure(renamed[folder], settings, beside=others)
    parts = [_share(folder, *runs[folder], estimates, shown[folder]) for folder in runs]
    checks = [check for part in parts for check in part.judge_checks]
    return Results(
        home,
        merged,
        [row for own in renamed.values() for row in own],
        [estimate for part in parts for estimate in part.estimates],
        [estimate for part in parts for estimate in part.corrected],
        list(dict.fromkeys(checks)),
    )


def _share(
    folder: Path,
    record: RunRecord,
    rows: list[Row],
    estimates: Sequence[Estimate],
    own_names: Mapping[str, str],
) -> Results:
    """One run's part of several. `own_names` gives each model's own name by the one shown."""
    own = _renamed([one for one in estimates if one.model in own_names], own_names)
    found = _vouched(Results(folder, record, rows, own))
    shown = {name: alias for alias, name in own_names.items()}
    return replace(
        found,
        estimates=_renamed(found.estimates, shown),
        corrected=_renamed(found.corrected, shown),
        judge_checks=[
            check.model_copy(update={"source": f"the review of {folder}"})
            if check.origin == "review"
            else check
            for check in found.judge_checks
        ],
    )


def _renamed(estimates: Sequence[EstimateT], names: Mapping[str, str]) -> list[EstimateT]:
    return [one.model_copy(update={"model": names[one.model]}) for one in estimates]


def unlikeness(runs: Sequence[tuple[RunRecord, Sequence[Row]]]) -> list[str]:
    """How runs differ in more than their models."""
    found = []
    if len({frozenset(use.model for use in record.in_role(JUDGE)) for record, _ in runs}) > 1:
        found.append("the runs have different judges, and a difference may be the judges' own")
    if len({frozenset((row.item.id, row.item.prompt) for row in rows) for _, rows in runs}) > 1:
        found.append("the runs did not ask the same items")
    settings = [record.settings.model_dump() for record, _ in runs]
    if names := [
        name for name in settings[0] if any(s[name] != settings[0][name] for s in settings)
    ]:
        found.append(f"the runs differ in their settings: {', '.join(names)}")
    return found
