"""Standard distributions. SciPy is slow to import, so it is loaded when needed."""

from statistics import NormalDist


def normal_quantile(confidence: float) -> float:
    """The half width of a two-sided interval, in standard deviations."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


def student_quantile(degrees: int, confidence: float) -> float:
    """The half width of a two-sided interval, in standard errors."""
    from scipy import special

    return float(special.stdtrit(degrees, (1 + confidence) / 2))


def gamma_quantile(shape: float, share: float) -> float:
    from scipy import special

    return float(special.gammaincinv(shape, share))


def beta_share(a: float, b: float, below: float) -> float:
    from scipy import special

    return float(special.betainc(a, b, below))
