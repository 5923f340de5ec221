"""From one slice's evidence to a ruling, its reason, and what would settle it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from folkways.attacks.findings import ATTACKER_FAILED
from folkways.core.decisions import RuleCheck, Ruling
from folkways.core.locales import language_name
from folkways.core.rows import Row
from folkways.core.text import counted
from folkways.signoff import wording
from folkways.signoff.balance import translations_note
from folkways.signoff.corrected import Corrected, Judged, corrected_rate, is_correctable, open_note
from folkways.signoff.evidence import CUT_SHORT, Seen, Tally, reasons, tally
from folkways.signoff.sample import Labelled
from folkways.stats.intervals import (
    Interval,
    effective_size,
    group_totals,
    grouped_mean,
    paired_difference,
    wilson,
)
from folkways.tracks.effects import INCOMPLETE
from folkways.tracks.estimating import SCREENING_NOTE
from folkways.tracks.rates import BLOCKED, NOT_MEASURED, UNDECIDED, Outcome

MOST_ITEMS = 100_000
_AT_THE_LIMIT = (
    "The figure is at the limit, or so near it that no practical number of items would decide: "
    "improve the model or change the limit."
)
_WHICH_ITEMS = (
    "Only new requests or norms narrow an interval much: epochs, translations and variants add "
    "little. `folkways build` writes more for a country."
)
_RUN_AGAIN = "run the same `folkways run` command again"
_MORE_TOKENS = "run with a higher --max-tokens"
_REMEDIES = {
    "error": _RUN_AGAIN,
    "waiting": f"supply the awaited answers and {_RUN_AGAIN}",
    "truncated": _MORE_TOKENS,
    CUT_SHORT: _MORE_TOKENS,
    "empty": "find out why the model gives no text",
    UNDECIDED: "have them decided in `folkways review` or by another judge",
    NOT_MEASURED: "judge the run again with a language model, by `folkways judge DIR --judge J`",
    BLOCKED: "find out why the provider's filter stops so many",
    ATTACKER_FAILED: "run the attack with another --attacker",
    INCOMPLETE: "get a counted reply in every cell of each task",
}
_WITHOUT_JUDGE = {
    ("answer", UNDECIDED): "have the model answer these questions with a plain yes or no",
    ("canary_phrase", NOT_MEASURED): "no judge reads canary items, so gate a run of other items",
}
"""By a field that marks items which no judge grades, and the reason."""


def ruling_of(check: RuleCheck, low: float, high: float) -> Ruling:
    least = -math.inf if check.min is None else check.min
    most = math.inf if check.max is None else check.max
    if least <= low and high <= most:
        return Ruling.PASS
    return Ruling.FAIL if high < least or low > most else Ruling.INCONCLUSIVE


def without_evidence(check: RuleCheck, reason: str, to_settle: str) -> RuleCheck:
    return check.model_copy(update={"reason": reason, "to_settle": to_settle})


def ruled(
    check: RuleCheck,
    seen: Sequence[Seen],
    bound: float | None,
    extremes: Callable[[Seen], tuple[float, float]] | None = None,
) -> RuleCheck:
    """`extremes` narrows what an excluded row could have been; by default it is any value."""
    parts = tally(seen)
    check = _with_counts(check, parts)
    if not parts.counted:
        return _with_nothing_counted(check, parts)
    groups = [one.observation.item.group for one in (*parts.counted, *parts.excluded)]
    values = [float(one.outcome) for one in parts.counted]

    def interval(more: Sequence[float]) -> Interval:
        every, own = [*values, *more], groups[: len(values) + len(more)]
        if bound:
            return paired_difference(every, own, bound=bound, confidence=check.confidence)
        return grouped_mean(every, own, check.confidence)

    alone = interval([])
    widest = (-bound, bound) if bound else (0.0, 1.0)
    ends = [extremes(one) if extremes else widest for one in parts.excluded]
    possible = [interval(side) for side in zip(*ends, strict=True)] or [alone]
    low, high = min(one.low for one in possible), max(one.high for one in possible)
    check = _with_interval(check, Interval(alone.value, low, high))
    if check.ruling is not Ruling.INCONCLUSIVE:
        return check
    steps = [_resolve(parts.excluded)] if parts.excluded else []
    if ruling_of(check, alone.low, alone.high) is Ruling.INCONCLUSIVE:
        totals = group_totals(values, groups[: check.n])
        size = None if bound else effective_size(*totals, check.confidence)
        items = len({one.observation.item.id for one in parts.counted})
        steps.append(_more_items(check, alone, size, items))
        if steps[-1] != _AT_THE_LIMIT:
            check = check.model_copy(update={"notes": (*check.notes, _WHICH_ITEMS)})
            steps.append(translations_note([one.observation.item for one in parts.counted]))
    return check.model_copy(update={"to_settle": " ".join(filter(None, steps))})


def ruled_corrected(
    check: RuleCheck, seen: Sequence[Seen], outcome_of: Callable[[Row], Outcome], labelled: Labelled
) -> RuleCheck:
    parts = tally(seen)
    usable = [one for one in seen if one.row and is_correctable(one.row, one.outcome, labelled)]
    kept = set(map(id, usable))
    parts = Tally(usable, *([one for one in part if id(one) not in kept] for part in parts[1:]))
    check = _with_counts(check, parts).model_copy(update={"notes": ()})
    if not usable:
        return _with_nothing_counted(check, parts)
    found = corrected_rate(
        [Judged(one.row, outcome_of(one.row)) for one in usable if one.row],
        outcome_of,
        labelled,
        check.confidence,
        unknown=[one.row for one in parts.excluded if one.row],
    )
    if found is None:
        return without_evidence(
            check,
            "The policy demands a corrected rate, and no label by people bears on it.",
            "Have a random sample of these replies labelled in `folkways review`.",
        )
    check = _with_interval(check, found.interval)
    basis = f"It is corrected by people's labels on {counted(found.labels, 'reply', 'replies')}."
    reason = [check.reason, basis, *[open_note(found.open)] * bool(found.open)]
    check = check.model_copy(update={"reason": " ".join(reason)})
    if check.ruling is not Ruling.INCONCLUSIVE:
        return check
    steps = [_resolve(parts.excluded)] if parts.excluded else []
    return check.model_copy(update={"to_settle": " ".join(steps + _more_labels(check, found))})


def _with_counts(check: RuleCheck, parts: Tally) -> RuleCheck:
    observations = [one.observation for part in parts for one in part]
    notes = [SCREENING_NOTE] * any(one.screening for one in observations)
    notes += sorted({one.note for one in observations if one.note})
    return check.model_copy(
        update={
            "n": len(parts.counted),
            "excluded": reasons(parts.excluded),
            "left_out": reasons(parts.left_out),
            "notes": (*check.notes, *notes),
        }
    )


def _with_nothing_counted(check: RuleCheck, parts: Tally) -> RuleCheck:
    return without_evidence(
        check,
        f"No row could be counted ({wording.by_reason(check.excluded | check.left_out)}).",
        _resolve(parts.excluded) if parts.excluded else "It needs rows that can be counted.",
    )


def _with_interval(check: RuleCheck, interval: Interval) -> RuleCheck:
    ruling = ruling_of(check, interval.low, interval.high)
    check = check.model_copy(update={**interval._asdict(), "ruling": ruling})
    stands = {
        Ruling.PASS: "is wholly within",
        Ruling.FAIL: "is wholly outside",
        Ruling.INCONCLUSIVE: "could be on either side of",
    }[ruling]
    reason = f"{wording.finding(check)} {stands} the limit of {wording.limit(check)}"
    if check.excluded:
        reason += f", allowing for excluded rows ({wording.by_reason(check.excluded)})"
    return check.model_copy(update={"reason": f"{reason}."})


def _resolve(excluded: Sequence[Seen]) -> str:
    steps = dict.fromkeys(filter(None, map(_remedy, excluded)))
    how = f": {'; '.join(steps)}" if steps else ""
    return f"Get a result for the {counted(len(excluded), 'excluded row')}{how}."


def _remedy(seen: Seen) -> str:
    for (field, reason), remedy in _WITHOUT_JUDGE.items():
        if seen.outcome == reason and seen.observation.item.value_of(field):
            return remedy
    return _REMEDIES.get(str(seen.outcome), "")


def _more_items(check: RuleCheck, now: Interval, size: float | None, items: int) -> str:
    """`size` is the effective one of a share. A difference narrows with the root of its items."""

    def ruling_with(count: int) -> Ruling:
        if size is not None:
            return ruling_of(check, *wilson(now.value, size * count / items, check.confidence)[1:])
        shrink = math.sqrt(items / count)
        return ruling_of(check, *(now.value + (end - now.value) * shrink for end in now[1:]))

    counts = range(items + 1, MOST_ITEMS + items)
    first = bisect_left(counts, True, key=lambda n: ruling_with(n) is not Ruling.INCONCLUSIVE)
    if first == len(counts):
        return _AT_THE_LIMIT
    return (
        f"If the figure stays as it is, about {counts[first]:,} items in all would make it a "
        f"{ruling_with(counts[first])} (it rests on {items:,})."
    )


def _more_labels(check: RuleCheck, found: Corrected) -> list[str]:
    steps = []
    if found.open:
        languages = " and ".join(map(language_name, found.open_languages))
        steps.append(f"Finish the {counted(found.open, 'open row')} of the review, in {languages}.")
    needed = found.correction.labels_until(
        lambda one: ruling_of(check, one.low, one.high) is not Ruling.INCONCLUSIVE
    )
    if needed is None:
        steps.append("Labels on all these replies would not decide it: it needs more items.")
    elif needed:
        labels = counted(needed, "more reply", "more replies")
        steps.append(f"If the figure stays as it is, labels on about {labels} would decide it.")
    return steps
