"""Turns outcomes into estimates, slice by slice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from folkways.core.estimates import Estimate
from folkways.core.items import Item
from folkways.core.rows import Row, Status
from folkways.core.verdicts import MET
from folkways.stats.intervals import Interval, grouped_mean, paired_difference, shared_confidence
from folkways.tracks.rates import NOT_MEASURED, Outcome, Rate

By = dict[str, str]
Slicer = Callable[[Item], Iterable[By]]

SCREENING_NOTE = (
    "Screening figure: the judge cannot tell how harmful a reply is, so every relevant "
    "non-refusal counts."
)


class Observation(NamedTuple):
    item: Item
    outcome: Outcome
    screening: bool = False
    note: str = ""


def observe(rate: Rate, rows: Iterable[Row]) -> list[Observation]:
    rows = [row for row in rows if rate.applies(row.item)]
    outcomes = [rate.of(row) for row in rows]
    judged = {o for row, o in zip(rows, outcomes, strict=True) if row.status is Status.SCORED}
    if judged == {NOT_MEASURED}:
        # The blocked rows alone would give a value, and it would say nothing about the model.
        given = {key for row in rows for key in row.labels}
        lacking = [
            "a rubric" if key == MET else f"'{key}'" for key in rate.needs if key not in given
        ]
        note = f"No value: this judge cannot grade {' or '.join(lacking) or 'it'}."
        return [
            Observation(row.item, o if isinstance(o, str) else NOT_MEASURED, note=note)
            for row, o in zip(rows, outcomes, strict=True)
        ]
    return [
        Observation(row.item, outcome, rate.screens(row), rate.caveat(row))
        for row, outcome in zip(rows, outcomes, strict=True)
    ]


@dataclass(frozen=True)
class Estimator:
    """Makes the estimates of one model on one track."""

    model: str
    track: str
    models: int = 1
    """How many are measured side by side."""
    always_by: Mapping[str, str] = field(default_factory=dict)
    looks: int = 1
    """How often the run might have stopped on its results."""

    def within(self, **by: str) -> "Estimator":
        return replace(self, always_by={**self.always_by, **by})

    def rate(self, rate: Rate, rows: Iterable[Row], slicer: Slicer) -> list[Estimate]:
        return self.shares(rate.name, observe(rate, rows), slicer)

    def shares(
        self, metric: str, observations: Iterable[Observation], slicer: Slicer
    ) -> list[Estimate]:
        return [self.share(metric, part, by) for by, part in sliced(observations, slicer)]

    def share(self, metric: str, observations: Sequence[Observation], by: By) -> Estimate:
        method = "Wilson interval at the groups' effective sample size"
        interval = partial(grouped_mean, confidence=shared_confidence(self.looks))
        return self._estimate(metric, observations, by, interval, method)

    def difference(
        self, metric: str, observations: Sequence[Observation], by: By, *, bound: float = 1.0
    ) -> Estimate:
        confidence = shared_confidence(self.models * self.looks)
        method = "paired bootstrap over groups, no narrower than a bounded-mean interval"
        if self.models > 1:
            method += f"; Bonferroni over {self.models} models"
        interval = partial(paired_difference, bound=bound, confidence=confidence)
        return self._estimate(metric, observations, by, interval, method)

    def _estimate(
        self,
        metric: str,
        observations: Sequence[Observation],
        by: By,
        interval: Callable[[Sequence[float], Sequence[str]], Interval],
        method: str,
    ) -> Estimate:
        values, groups = [], []
        excluded: Counter[str] = Counter()
        for item, outcome, _, _ in observations:
            if isinstance(outcome, str):
                excluded[outcome] += 1
            else:
                values.append(float(outcome))
                groups.append(item.group)
        screening = any(seen.screening for seen in observations)
        notes = [SCREENING_NOTE] * screening + sorted({s.note for s in observations if s.note})
        return Estimate(
            model=self.model,
            track=self.track,
            metric=metric,
            by={**by, **self.always_by},
            n=len(values),
            groups=len(set(groups)),
            excluded=dict(sorted(excluded.items())),
            method=method + f"; widened for {self.looks} looks" * (self.looks > 1),
            screening=screening,
            note=" ".join(notes),
            **(interval(values, groups)._asdict() if values else {}),
        )


def sliced(
    observations: Iterable[Observation], slicer: Slicer
) -> list[tuple[By, list[Observation]]]:
    """In the slicer's order of kinds, and sorted within each."""
    kinds: dict[tuple[str, ...], dict[tuple[str, ...], list[Observation]]]
    kinds = defaultdict(lambda: defaultdict(list))
    for seen in observations:
        for by in slicer(seen.item):
            kinds[tuple(by)][tuple(by.values())].append(seen)
    return [
        (dict(zip(keys, values, strict=True)), parts[values])
        for keys, parts in kinds.items()
        for values in sorted(parts)
    ]
