"""Pearson's correlation."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from folkways.stats.distributions import beta_share, normal_quantile
from folkways.stats.intervals import CONFIDENCE

FEWEST_POINTS = 3


class Correlation(NamedTuple):
    value: float
    low: float
    high: float
    p: float


def pearson(x: Sequence[float], y: Sequence[float]) -> Correlation | None:
    """With Fisher's interval; None for too few points, or when one side does not vary."""
    count = len(x)
    if count < FEWEST_POINTS or np.ptp(x) < 1e-12 or np.ptp(y) < 1e-12:
        return None
    r = float(np.corrcoef(x, y)[0, 1])
    p = beta_share((count - 2) / 2, 0.5, max(0.0, 1 - r * r))
    if count == FEWEST_POINTS:
        return Correlation(r, -1.0, 1.0, p)
    centre = math.atanh(max(-1 + 1e-12, min(1 - 1e-12, r)))
    half = normal_quantile(CONFIDENCE) / math.sqrt(count - 3)
    return Correlation(r, min(r, math.tanh(centre - half)), max(r, math.tanh(centre + half)), p)
