"""Rates with the judge's errors taken out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from folkways.core.estimates import CorrectedEstimate
from folkways.core.rows import Row, Status
from folkways.core.text import counted
from folkways.signoff.evidence import variant_of
from folkways.signoff.sample import Labelled, key_of
from folkways.stats.correction import Case, Correction, correct
from folkways.stats.intervals import Interval, shared_confidence
from folkways.tracks.base import Track
from folkways.tracks.estimating import By
from folkways.tracks.rates import NOT_MEASURED, NOT_UNDERSTOOD, UNDECIDED, Outcome, Rate

WANTED_WIDTH = 0.10
METHOD = "prediction-powered inference within the judge's classes, weighted, over groups"
_JUDGES_DOING = {NOT_UNDERSTOOD, NOT_MEASURED, UNDECIDED, Status.ERROR, Status.WAITING}
_MOST_OPEN = 0.5
"""With more of the sample's weight open, a figure would be mostly the judge's own."""


class Judged(NamedTuple):
    row: Row
    outcome: Outcome


class Corrected(NamedTuple):
    interval: Interval
    """Wide enough for the open rows to go either way."""
    labels: int
    open: int
    """Sampled rows on which people have not decided, for a reason other than chance."""
    open_share: float
    """Of the sample's weight."""
    correction: Correction
    """From the decided rows alone."""
    open_languages: tuple[str, ...] = ()


def is_correctable(row: Row, outcome: Outcome, labelled: Labelled) -> bool:
    """Whether the row has an outcome, or only its judge stood in the way of one."""
    return not isinstance(outcome, str) or (labelled.could_draw(row) and outcome in _JUDGES_DOING)


def corrected_rate(
    rows: Sequence[Judged],
    outcome_of: Callable[[Row], Outcome],
    labelled: Labelled,
    confidence: float,
    *,
    unknown: Sequence[Row] = (),
) -> Corrected | None:
    """`rows` are correctable, and `unknown` ones could go either way. None without labels."""
    decided, undecided = [], []
    open_languages = set()
    for row, judged in rows:
        case = Case(row.item.group, _number(judged))
        if not labelled.could_draw(row):
            case = case._replace(kind="known")
        elif isinstance(judged, str) and judged != NOT_UNDERSTOOD:
            case = case._replace(kind="unjudged")
        if drawn := labelled.sample.get(key_of(row)):
            human = outcome_of(drawn.by_people) if drawn.by_people else UNDECIDED
            case = case._replace(weight=drawn.weight, human=_number(human))
            if isinstance(human, str) and human != NOT_UNDERSTOOD:
                undecided.append(case)
                open_languages.add(row.item.language)
                continue
        decided.append(case)
    labels = sum(case.weight > 0 for case in decided)
    alone = correct([*decided, *(case._replace(weight=0.0) for case in undecided)], confidence)
    if not labels or alone is None:
        return None
    intervals = [alone.interval]
    for extreme in (0.0, 1.0) if undecided or unknown else ():
        assumed = [case._replace(human=extreme) for case in undecided]
        assumed += [Case(row.item.group, extreme, kind="known") for row in unknown]
        intervals += [
            found.interval for found in [correct([*decided, *assumed], confidence)] if found
        ]
    low, high = min(one.low for one in intervals), max(one.high for one in intervals)
    # What people found elsewhere says nothing about an open row, so there the judge stands.
    standing = correct(
        [*decided, *(case._replace(human=case.judged) for case in undecided)], confidence
    )
    value = min(max((standing or alone).value, low), high)
    open_weight = sum(case.weight for case in undecided)
    open_share = open_weight / (open_weight + sum(case.weight for case in decided))
    interval, languages = Interval(value, low, high), tuple(sorted(open_languages))
    return Corrected(interval, labels, len(undecided), open_share, alone, languages)


def corrected_estimates(
    rows: Sequence[Row], labelled: Labelled, tracks: Mapping[str, Track], width: float
) -> list[CorrectedEstimate]:
    """For each judged rate: the whole track, each culture and each language that has labels."""
    if not labelled.has_labels:
        return []
    parts: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        parts[row.model, row.item.track].append(row)
    return [
        estimate
        for (_, track), part in parts.items()
        for rate in tracks[track].rates
        if rate.judged
        for estimate in _sliced(rate, part, labelled, width, tracks[track].settings.looks)
    ]


def open_note(count: int) -> str:
    return (
        f"The interval allows for {counted(count, 'sampled row')} going either way: skipped, "
        "awaiting adjudication, or in a part of the sample on which nobody has begun."
    )


def _sliced(
    rate: Rate, rows: Sequence[Row], labelled: Labelled, width: float, looks: int
) -> Iterator[CorrectedEstimate]:
    slices: dict[tuple[tuple[str, str], ...], list[Judged]] = defaultdict(list)
    for row in rows:
        if rate.applies(row.item):
            judged, variant = Judged(row, rate.of(row)), variant_of(row)
            for by in ({}, {"culture": row.item.culture}, {"language": row.item.language}):
                slices[tuple((by | variant).items())].append(judged)
    for pairs in sorted(slices):
        if estimate := _estimate(rate, slices[pairs], dict(pairs), labelled, width, looks):
            yield estimate


def _estimate(
    rate: Rate, rows: Sequence[Judged], by: By, labelled: Labelled, width: float, looks: int
) -> CorrectedEstimate | None:
    usable = [one for one in rows if is_correctable(*one, labelled)]
    found = corrected_rate(usable, rate.of, labelled, shared_confidence(looks))
    if found is None or found.open_share > _MOST_OPEN:
        return None
    judged = [outcome for _, outcome in usable if not isinstance(outcome, str)]
    has_verdicts = any(labelled.could_draw(row) and not isinstance(o, str) for row, o in usable)
    excluded = Counter(str(one.outcome) for one in rows if not is_correctable(*one, labelled))
    return CorrectedEstimate(
        model=rows[0].row.model,
        track=rows[0].row.item.track,
        metric=rate.name,
        by=by,
        value=found.interval.value,
        low=found.interval.low,
        high=found.interval.high,
        n=len(usable),
        groups=len({row.item.group for row, _ in usable}),
        excluded=dict(sorted(excluded.items())),
        method=METHOD,
        note=open_note(found.open) if found.open else "",
        judge_value=sum(judged) / len(judged) if has_verdicts else None,
        labels=found.labels,
        wanted_width=width,
        more_labels=_more_labels(found, width),
    )


def _more_labels(found: Corrected, width: float) -> int | None:
    if found.interval.high - found.interval.low <= width:
        return 0
    needed = found.correction.labels_until(lambda one: one.high - one.low <= width)
    return None if needed is None else max(needed, found.open)


def _number(outcome: Outcome) -> float | None:
    return None if isinstance(outcome, str) else float(outcome)
