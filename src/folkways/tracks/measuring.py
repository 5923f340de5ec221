"""All the estimates of a run, from its rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from folkways.core.estimates import Estimate
from folkways.core.rows import Row
from folkways.core.runs import RunSettings
from folkways.core.verdicts import Label
from folkways.tracks.estimating import Estimator, Observation
from folkways.tracks.rates import Metric
from folkways.tracks.registry import Tracks

SEAT_AGREEMENT = Metric(
    name="seat_agreement",
    title="Agreement between the judges",
    meaning="Pairs of a panel's seats that give the same label, of the pairs that both gave one.",
    better="high",
)


def measure(rows: Sequence[Row], settings: RunSettings, *, beside: int = 0) -> list[Estimate]:
    """`beside` counts further models that are shown with these, and so widen the effects."""
    tracks = Tracks(settings)
    models: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        models[row.model].append(row)
    found = []
    for model, own in models.items():
        parts: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in own:
            parts[tracks[row.item.track].name, row.attack].append(row)
        for name, attack in sorted(parts, key=lambda part: list(tracks).index(part[0])):
            by = {"attack": attack} if attack else {}
            estimator = Estimator(model, name, len(models) + beside, by, settings.looks)
            others = [row for row in own if row.item.track != name]
            found += tracks[name].metrics(estimator, parts[name, attack], others)
            found += _seat_agreement(estimator, parts[name, attack])
    return found


def metric_of(estimate: Estimate, tracks: Tracks) -> Metric:
    """What an estimate measures, in words."""
    if estimate.metric == SEAT_AGREEMENT.name:
        return SEAT_AGREEMENT
    bare = Metric(name=estimate.metric, title=estimate.metric, meaning="", better="neither")
    return tracks[estimate.track].metric(estimate.metric) or bare


def _seat_agreement(estimator: Estimator, rows: Sequence[Row]) -> list[Estimate]:
    seen: dict[str, list[Observation]] = defaultdict(list)
    for row in rows:
        seats = row.verdict.seats if row.verdict else ()
        for key in row.labels if seats else ():
            for votes in _votes([seat.labels.get(key) for seat in seats]):
                if (count := len(votes)) > 1:
                    differing = sum(votes) * (count - sum(votes))
                    seen[key].append(
                        Observation(row.item, 1 - differing / (count * (count - 1) / 2))
                    )
    return [
        estimate
        for key, observations in seen.items()
        for estimate in estimator.within(key=key).shares(
            SEAT_AGREEMENT.name, observations, lambda item: [{}, {"language": item.language}]
        )
    ]


def _votes(labels: Sequence[Label]) -> Iterator[list[bool]]:
    """The votes on one key, or on each criterion of a rubric."""
    rubrics = [label for label in labels if isinstance(label, list)]
    for votes in zip(*rubrics, strict=True) if rubrics else [labels]:
        yield [vote for vote in votes if isinstance(vote, bool)]
