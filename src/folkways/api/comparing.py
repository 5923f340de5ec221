"""Compares two runs, two models, or two parts of one run."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from folkways.api.config import PathLike
from folkways.api.human_labels import reviewed_rows
from folkways.api.reading import warn
from folkways.api.results import known_checks, stored, unlikeness
from folkways.core.calibration import JudgeCheck, Trust
from folkways.core.errors import InputError
from folkways.core.rows import Row
from folkways.core.runs import RunRecord
from folkways.signoff.sample import Labelled
from folkways.signoff.trust import with_trust
from folkways.tracks.comparison import Comparison, Difference, PairBy, compare_rows, pairing_for
from folkways.tracks.registry import Tracks


def compare(
    first: PathLike,
    second: PathLike,
    *,
    first_only: Mapping[str, str] | None = None,
    second_only: Mapping[str, str] | None = None,
    pair_by: PairBy | None = None,
) -> Comparison:
    """Second less first, on shared items, or on shared groups where the ids differ.

    `first_only` and `second_only` narrow a side by `model`, `attack` or any field of its items.
    """
    (first_record, first_rows), (second_record, second_rows) = stored(first), stored(second)
    before = _narrowed(first_rows, first_only or {}, first)
    after = _narrowed(second_rows, second_only or {}, second)
    pair_by = pair_by or pairing_for(before, after)
    looks = first_record.settings.looks + second_record.settings.looks - 1
    tracks = Tracks(second_record.settings.model_copy(update={"looks": looks}))
    matched = _matched(before, after)
    if not pair_by:
        raise InputError(f"{first} and {second} share no item and no group")
    first_checks = _checks(first, first_record, first_rows)
    second_checks = _checks(second, second_record, second_rows)
    differences, changes = [], []
    for name, one, other in matched:
        found = compare_rows(one, other, tracks, name=name, pair_by=pair_by)
        sides = (one, first_checks), (other, second_checks)
        differences += _calibrated(found.differences, sides, tracks)
        changes += found.changes
    if not differences:
        raise InputError(f"{first} and {second} share no {pair_by}")
    warnings = unlikeness([(first_record, before), (second_record, after)])
    warn(warnings)
    return Comparison(pair_by, differences, changes, tuple(warnings))


def _checks(folder: PathLike, record: RunRecord, rows: Sequence[Row]) -> list[JudgeCheck]:
    tracks = Tracks(record.settings)
    labelled = Labelled(reviewed_rows(Path(folder), rows, tracks), tracks)
    return known_checks(Path(folder), record, labelled)


def _calibrated(
    differences: Sequence[Difference],
    sides: Iterable[tuple[Sequence[Row], Sequence[JudgeCheck]]],
    tracks: Tracks,
) -> list[Difference]:
    """A difference rests on the judges of both its sides."""
    trust: list[dict[Trust, None]] = [{} for _ in differences]
    for rows, checks in sides:
        own = [one.estimate.model_copy(update={"model": rows[0].model}) for one in differences]
        # The differences are of rates, which rest on no baseline.
        vouched = with_trust(own, rows, tracks, checks, baseline_language="")
        for known, estimate in zip(trust, vouched, strict=True):
            known |= dict.fromkeys(estimate.calibration)
    return [
        one.model_copy(update={"estimate": one.estimate.model_copy(update={"calibration": (*t,)})})
        for one, t in zip(differences, trust, strict=True)
    ]


def _narrowed(rows: list[Row], only: Mapping[str, str], folder: PathLike) -> list[Row]:
    for name, wanted in only.items():
        own = name in {"model", "attack"}
        values = [getattr(row, name) if own else row.item.value_of(name) for row in rows]
        if wanted not in values:
            there = ", ".join(sorted(set(filter(None, values)))[:20]) or "none"
            raise InputError(f"{folder}: no row has {name}={wanted}; the values are {there}")
        rows = [row for row, value in zip(rows, values, strict=True) if value == wanted]
    if len({row.attack for row in rows} - {""}) > 1:
        raise InputError(
            f"{folder}: has several attacks; choose with --first or --second attack=NAME"
        )
    return rows


def _matched(first: Sequence[Row], second: Sequence[Row]) -> list[tuple[str, list[Row], list[Row]]]:
    """The one model on each side, or else those of the same name."""
    before, after = _by_model(first), _by_model(second)
    if len(before) == len(after) == 1:
        name = " against ".join(dict.fromkeys([*after, *before]))
        return [(name, list(first), list(second))]
    if not before.keys() & after.keys():
        raise InputError(
            f"cannot tell which models to pair ({', '.join(before)} with {', '.join(after)}); "
            "choose with --first model=NAME and --second model=NAME"
        )
    return [(name, rows, after[name]) for name, rows in before.items() if name in after]


def _by_model(rows: Sequence[Row]) -> dict[str, list[Row]]:
    models = defaultdict(list)
    for row in rows:
        models[row.model].append(row)
    return dict(models)
