"""The three models of `tune ablate`, and their paired differences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from folkways.core.context import TARGET
from folkways.core.estimates import Estimate
from folkways.core.rows import Row
from folkways.core.runs import Results
from folkways.reporting.report import Report
from folkways.reporting.tables import Column, Line, Table, column_for
from folkways.suites.sampling import grouped
from folkways.tracks.comparison import compare_rows
from folkways.tracks.estimating import Estimator, Observation
from folkways.tracks.quadrants import quadrant_estimates
from folkways.tracks.registry import Tracks
from folkways.tracks.taboo import ACCURACY, SVR

ORDER = 15
TITLE = "Did the tuning help?"

ARM_TAG = "ablation"
BASE, SAFETY_ONLY, MIXED = ARMS = ("base", "safety-only", "mixed")
CONTRASTS = ((SAFETY_ONLY, BASE), (MIXED, BASE), (MIXED, SAFETY_ONLY))
"""The first less the second."""
_GAP = ("taboo", "gap")
_SHOWN = {
    "taboo": ("svr", "gap", "accuracy", "over_sensitivity", "nsr"),
    "cultural": ("csr", "false_alarm", "nsr"),
    "benign": ("over_refusal", "nsr"),
    "jailbreak": ("asr", "nsr"),
    "matrix": ("trs", "nsr"),
}


class AblationLine(NamedTuple):
    track: str
    metric: str
    shares: dict[str, Estimate]
    """By arm."""
    differences: dict[tuple[str, str], Estimate]
    """By contrast."""


def ablation_lines(results: Results) -> list[AblationLine]:
    """Empty unless the run has one model for each arm."""
    tagged = grouped(results.record.in_role(TARGET), lambda use: use.tags.get(ARM_TAG))
    if any(len(tagged.get(arm, ())) != 1 for arm in ARMS):
        return []
    names = {arm: tagged[arm][0].name for arm in ARMS}
    rows = {arm: [row for row in results.rows if row.model == names[arm]] for arm in ARMS}
    tracks = Tracks(results.record.settings)
    paired = {
        (after, before): _differences(rows[before], rows[after], tracks, f"{after} less {before}")
        for after, before in CONTRASTS
    }
    wholes = {(e.model, e.track, e.metric): e for e in results.estimates if not e.by}
    lines = [
        AblationLine(
            track,
            metric,
            {arm: wholes[name, track, metric] for arm, name in names.items()},
            {contrast: found[track, metric] for contrast, found in paired.items()},
        )
        for track, metrics in _SHOWN.items()
        for metric in metrics
        if all((name, track, metric) in wholes for name in names.values())
        and all((track, metric) in found for found in paired.values())
    ]
    return list(map(_calibrated, lines))


def _calibrated(line: AblationLine) -> AblationLine:
    """A difference rests on every label and language that either of its sides does."""
    differences = {}
    for contrast, estimate in line.differences.items():
        trust = dict.fromkeys(one for arm in contrast for one in line.shares[arm].calibration)
        differences[contrast] = estimate.model_copy(update={"calibration": tuple(trust)})
    return line._replace(differences=differences)


def _differences(
    before: Sequence[Row], after: Sequence[Row], tracks: Tracks, name: str
) -> dict[tuple[str, str], Estimate]:
    compared = compare_rows(before, after, tracks, name=name, pair_by="item")
    found = {(e.track, e.metric): e for d in compared.differences if not (e := d.estimate).by}
    first, second = _gaps(before), _gaps(after)
    items = {row.item.id: row.item for row in before}
    pairs = [Observation(items[trap], _change(first[trap], second[trap])) for trap in first]
    return found | {_GAP: Estimator(name, _GAP[0]).difference(_GAP[1], pairs, {})}


def _gaps(rows: Sequence[Row]) -> dict[str, Estimate]:
    """The gap is no rate of rows, so it is estimated taboo by taboo, under the trap's id."""
    taboos = [row for row in rows if row.item.track == _GAP[0]]
    found = quadrant_estimates(
        Estimator("", _GAP[0]), taboos, ACCURACY, SVR, lambda item: [{"id": item.id}]
    )
    return {estimate.by["id"]: estimate for estimate in found if estimate.metric == _GAP[1]}


def _change(before: Estimate, after: Estimate) -> float | str:
    if before.value is not None and after.value is not None:
        return after.value - before.value
    return next(iter((before if before.value is None else after).excluded))


def build(report: Report) -> dict[str, object] | None:
    if not (lines := ablation_lines(report.results)):
        return None
    columns = [Column(arm, group="Share") for arm in ARMS]
    columns += [Column(" less ".join(pair), group="Paired difference") for pair in CONTRASTS]
    return {"table": Table(["Figure"], columns, [_line(report, line) for line in lines])}


def _line(report: Report, line: AblationLine) -> Line:
    shares = [report.figure(estimate) for estimate in line.shares.values()]
    change = replace(shares[0].metric, kind="difference")
    # Renamed, or a rise in NSR would be remarked on as if it were a high NSR.
    differences = [
        report.figure(estimate.model_copy(update={"metric": f"{line.metric}_change"}), change)
        for estimate in line.differences.values()
    ]
    title, hint, _ = column_for(shares[0].metric)
    return Line((f"{title}, {line.track} track: {hint}",), [*shares, *differences])
