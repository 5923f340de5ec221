"""Checks in words, the same in the terminal, in CI and on the sign-off page."""

from collections.abc import Mapping, Sequence

from folkways.core.calibration import Figure
from folkways.core.decisions import Decision, RuleCheck, Ruling
from folkways.core.estimates import CorrectedEstimate
from folkways.core.locales import culture_name, language_name
from folkways.core.text import counted

HEADER = ("Ruling", "Where", "Track", "Rule", "Found (95%)", "Rows counted")
_MOST_DIGITS = 4


def amount(check: RuleCheck, value: float, digits: int = 1) -> str:
    number = f"{100 * value:{'+' * check.difference}.{digits}f}".rstrip("0").rstrip(".")
    return f"{number} points" if check.difference else f"{number}%"


def limit(check: RuleCheck) -> str:
    if check.regression and check.max is not None:
        return f"at most {100 * check.max:g} points worse"
    sides = (("at least", check.min), ("at most", check.max))
    return " and ".join(
        f"{side} {amount(check, value, _MOST_DIGITS)}" for side, value in sides if value is not None
    )


def span(check: RuleCheck) -> str:
    """With the digits that it takes to tell an end of the interval from the limit."""
    if check.low is None or check.high is None:
        return ""
    limits = [value for value in (check.min, check.max) if value is not None]

    def end(value: float) -> str:
        others = [other for other in limits if other != value]
        telling = (
            digits
            for digits in range(1, _MOST_DIGITS)
            if all(round(100 * value, digits) != round(100 * other, digits) for other in others)
        )
        return amount(check, value, next(telling, _MOST_DIGITS))

    return f"{end(check.low).removesuffix(' points')} to {end(check.high)}"


def finding(check: RuleCheck) -> str:
    """`4% (1.1% to 13.5%)`."""
    return "no value" if check.value is None else f"{amount(check, check.value)} ({span(check)})"


def place(check: RuleCheck) -> str:
    names = {"culture": culture_name, "language": language_name}
    parts = [names[k](v) if k in names else f"{k} {v}" for k, v in check.by.items()]
    if "culture" not in check.by and "language" not in check.by:
        is_alone = len(check.cultures) == 1
        parts.insert(0, culture_name(check.cultures[0]) if is_alone else "all countries together")
    return ", ".join(parts)


def rule(check: RuleCheck) -> str:
    """`asr at most 10%`."""
    name = f"{'corrected ' * check.corrected}{check.metric}"
    return f"{name} {limit(check)}{' (implied)' * check.implied}"


def by_reason(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {reason.replace('_', ' ')}" for reason, count in counts.items())


def rows(check: RuleCheck) -> str:
    """`38 of 40`."""
    planned = check.n + sum(check.excluded.values()) + sum(check.left_out.values())
    return f"{check.n:,} of {planned:,}"


def cells(check: RuleCheck) -> list[str]:
    """A line of the table under `HEADER`."""
    return [check.ruling, place(check), check.track, rule(check), finding(check), rows(check)]


def needing_attention(checks: Sequence[RuleCheck]) -> list[RuleCheck]:
    """Failures first."""
    found = [check for check in checks if check.ruling is not Ruling.PASS or check.doubt]
    return sorted(found, key=lambda check: -check.ruling.rank)


def remark(check: RuleCheck) -> str:
    head = f"{place(check)}, {check.track} {'corrected ' * check.corrected}{check.metric}:"
    return " ".join(filter(None, [head, check.reason, check.doubt, check.to_settle]))


def notes(decision: Decision) -> list[str]:
    """Each once, with the metrics that it is about."""
    metrics: dict[str, dict[str, None]] = {}
    for check in decision.checks:
        for note in check.notes:
            metrics.setdefault(note, {})[check.metric] = None
    return [*(f"{', '.join(names)}: {note}" for note, names in metrics.items()), *decision.notes]


def coefficient(figure: Figure | None) -> str:
    """`0.78 (0.70 to 0.85)`."""
    if figure is None:
        return "not defined"
    return f"{figure.value:z.2f} ({figure.low:z.2f} to {figure.high:z.2f})"


def labels_wanted(estimate: CorrectedEstimate) -> str:
    if estimate.more_labels is None:
        return "needs more items"
    return f"about {counted(estimate.more_labels, 'more label')}" if estimate.more_labels else "met"
