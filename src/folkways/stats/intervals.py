"""Intervals for means whose observations come in correlated groups."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from folkways.stats.distributions import gamma_quantile, normal_quantile, student_quantile

CONFIDENCE = 0.95
RESAMPLES = 4000
_RESAMPLES_AT_ONCE = 200
_FEW_EVENTS = 3

Floats = NDArray[np.float64]


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def shared_confidence(chances: int) -> float:
    """Of each of several intervals that are to hold all at once (Bonferroni)."""
    return 1 - (1 - CONFIDENCE) / chances


def group_totals(values: Sequence[float], groups: Sequence[Hashable]) -> tuple[Floats, Floats]:
    """The sum and the size of each group."""
    numbers: dict[Hashable, int] = {}
    index = [numbers.setdefault(group, len(numbers)) for group in groups]
    return np.bincount(index, weights=values).astype(float), np.bincount(index).astype(float)


def wilson(rate: float, size: float, confidence: float = CONFIDENCE) -> Interval:
    """Wilson's score interval. `size` may be an effective, fractional one.

    With very few events it covers too seldom, so the near bound is then the Poisson one
    (Brown, Cai and DasGupta, 2001).
    """
    z = normal_quantile(confidence)
    centre = (rate + z * z / (2 * size)) / (1 + z * z / size)
    half = z * math.sqrt(rate * (1 - rate) / size + (z / (2 * size)) ** 2) / (1 + z * z / size)

    def near_bound(share: float, bound: float) -> float:
        events = share * size
        if events <= 0:
            return 0.0
        if events <= _FEW_EVENTS + 1e-9:
            return min(bound, gamma_quantile(events, 1 - confidence) / size)
        return bound

    low = near_bound(rate, centre - half)
    high = 1 - near_bound(1 - rate, 1 - centre - half)
    return Interval(rate, max(0.0, low), min(1.0, high))


def effective_size(sums: Floats, sizes: Floats, confidence: float = CONFIDENCE) -> float:
    """How many independent observations the groups are worth: from their number to the rows'.

    The spread between groups decides. A group of all ones and one of all zeros are added to it,
    since a sample with few events cannot show how alike a group's members are. With no events
    the result is therefore the number of groups.
    """
    total = float(sizes.sum())
    typical = float(sizes @ sizes) / total
    if typical == 1 or len(sizes) == 1:
        return total / typical
    rate = float(sums.sum()) / total
    added = 2 * typical * (rate**2 + (1 - rate) ** 2)
    between = float(((sums - rate * sizes) ** 2).sum()) + typical * added
    independent = total * rate * (1 - rate) + added
    few_groups = student_quantile(len(sizes) - 1, confidence)
    design_effect = between / independent * (few_groups / normal_quantile(confidence)) ** 2
    return total / min(max(design_effect, 1.0), typical)


def grouped_mean(
    values: Sequence[float], groups: Sequence[Hashable], confidence: float = CONFIDENCE
) -> Interval:
    """The mean of values between 0 and 1, with Wilson's interval at the effective size."""
    sums, sizes = group_totals(values, groups)
    rate = min(1.0, math.fsum(values) / len(values))
    return wilson(rate, effective_size(sums, sizes, confidence), confidence)


def paired_difference(
    differences: Sequence[float],
    groups: Sequence[Hashable],
    *,
    bound: float = 1.0,
    confidence: float = CONFIDENCE,
) -> Interval:
    """The mean of paired differences within ±`bound`, by a bootstrap over groups.

    A bootstrap is too sure of itself with few groups and collapses when they all agree. So the
    interval is never narrower than one that allows for a group at either bound.
    """
    sums, sizes = group_totals(differences, groups)
    mean = math.fsum(differences) / len(differences)
    tail = (1 - confidence) / 2
    low, high = np.quantile(_resampled_means(sums, sizes), [tail, 1 - tail])
    floor = _bounded_mean(sums, sizes, bound, confidence)
    return Interval(
        mean,
        max(-bound, min(float(low), floor.low, mean)),
        min(bound, max(float(high), floor.high, mean)),
    )


def _resampled_means(sums: Floats, sizes: Floats) -> Floats:
    order = np.lexsort((sizes, sums))  # The order of the rows must not move the interval.
    sums, sizes = sums[order], sizes[order]
    generator = np.random.default_rng(0)
    means = []
    for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE):
        drawn = generator.integers(len(sums), size=(_RESAMPLES_AT_ONCE, len(sums)))
        means.append(sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1))
    return np.concatenate(means)


def _bounded_mean(sums: Floats, sizes: Floats, bound: float, confidence: float) -> Interval:
    z = normal_quantile(confidence)
    means = sums / sizes
    groups = float(sizes.sum() ** 2 / (sizes @ sizes))
    if np.ptp(means) < 1e-12:
        # Wilson's bound on the share of groups unlike any seen, taken at either extreme.
        mean, unseen = float(means[0]), z * z / (groups + z * z)
        return Interval(mean, mean - unseen * (bound + mean), mean + unseen * (bound - mean))
    # One more group at each bound, as in Agresti and Min's interval for matched pairs.
    means = np.append(means, [-bound, bound])
    weights = np.append(sizes, [sizes.sum() / groups] * 2)
    weights /= weights.sum()
    centre = float(weights @ means)
    half = z * float(np.linalg.norm(weights * (means - centre)))
    return Interval(centre, centre - half, centre + half)
