"""Asks only until each country's rules are decided.

The rules are tried at a few looks, fixed before the first call, and every interval is widened as
if all of them were taken (Bonferroni). It then holds at whichever look the run stops.
"""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence

from folkways.core.decisions import Decision, RuleCheck, Ruling
from folkways.core.hashing import digest
from folkways.core.items import Item
from folkways.core.locales import country_of
from folkways.core.rows import Row, Status
from folkways.signoff.gate import decide
from folkways.signoff.policy import Policy, measures_of
from folkways.signoff.sample import Labelled
from folkways.signoff.scopes import covers
from folkways.tracks.matrix import Matrix
from folkways.tracks.registry import Tracks

_GROWTH = 1.5
_FEWEST_GROUPS = 30
"""A smaller first look would seldom decide, and would still widen every interval."""

Ask = Callable[[Sequence[Row], str], Awaitable[list[Row]]]
"""Evaluates planned rows, under a label for the progress bar."""


def stopping_problems(policy: Policy) -> list[str]:
    """Why a run cannot stop by this policy."""
    if any(rule.corrected or rule.max_regression is not None for rule in policy.rules):
        return ["`corrected` and `max_regression` rules are decided only after a run, by `gate`"]
    return []


def stopping_warnings(policy: Policy, items: Sequence[Item], tracks: Tracks) -> list[str]:
    """Why a run will save less than its user may expect."""
    asked = {item.track for item in items}
    found = [
        f"the suite has no item that measures {rule.metric}, so that rule cannot pass"
        for rule in policy.rules
        if not any(track.name in asked for track, _ in measures_of(rule, tracks))
    ]
    if looks_for(items) == 1:
        found.append(
            f"--until-decided cannot stop early: that takes {_FEWEST_GROUPS * _GROWTH:.0f} groups "
            "of one country and track, and this suite has fewer"
        )
    return found


def looks_for(items: Sequence[Item]) -> int:
    """The last look has every group, and each earlier one two thirds of the next."""
    largest = max(map(len, _strata(items)))
    return 1 + max(0, math.floor(math.log(largest / _FEWEST_GROUPS, _GROWTH)))


async def ask_until_decided(
    planned: Sequence[Row], policy: Policy, tracks: Tracks, ask: Ask, stopped: Callable[[], bool]
) -> list[Row]:
    """The rows that were asked, in the order of the plan."""
    settings = tracks[Matrix.name].settings
    items = list({row.item.id: row.item for row in planned}.values())
    first_look = _first_looks(items, settings.looks)
    has_baseline = {item.group for item in items if item.track == Matrix.name}
    asked: dict[int, Row] = {}
    design = decide(policy, planned, tracks, Labelled([], tracks))
    # The others have no row at all, and only mark where evidence is lacking.
    awaited = [check for check in design.checks if check.excluded]
    undecided = _undecided(design, awaited)
    for look in range(settings.looks):
        wanted = {
            position: row
            for position, row in enumerate(planned)
            if any(covers(culture, row.item.culture) for culture in undecided[row.model])
        }
        # Another country's effects need the baseline cells, whether or not that one is decided.
        shared = {(row.model, row.item.group) for row in wanted.values()}
        due = [
            position
            for position, row in enumerate(planned)
            if position not in asked and first_look[row.item.group] <= look
            if position in wanted
            or (
                row.item.group in has_baseline
                and row.item.culture == settings.baseline.culture
                and (row.model, row.item.group) in shared
            )
        ]
        if not due:
            continue
        label = f"Look {look + 1} of {settings.looks}"
        rows = await ask([planned[position] for position in due], label)
        asked.update(zip(due, rows, strict=True))
        if stopped() or any(row.status is Status.WAITING for row in rows):
            break
        so_far = decide(policy, list(asked.values()), tracks, Labelled([], tracks))
        undecided = _undecided(so_far, awaited)
    return [asked[position] for position in sorted(asked)]


def _undecided(decision: Decision, awaited: Sequence[RuleCheck]) -> Mapping[str, set[str]]:
    """The countries to go on with, by model. `awaited` are the checks that a whole run has.

    A pass counts only once each of them has been made: a rare category may not have come up yet.
    """
    made = set(map(_subject, decision.checks))
    rulings = {(one.model, one.culture): one.ruling for one in decision.cultures}
    for check in awaited:
        for culture in check.cultures if _subject(check) not in made else ():
            if rulings.get((check.model, culture)) is not Ruling.FAIL:
                rulings[check.model, culture] = Ruling.INCONCLUSIVE
    found = defaultdict(set)
    for (model, culture), ruling in rulings.items():
        if ruling is Ruling.INCONCLUSIVE:
            found[model].add(culture)
    for model, cultures in found.items():
        pools = [set(check.cultures) for check in awaited if check.model == model]
        pools += [{c, country_of(c)} for m, c in rulings if (m, country_of(c)) in rulings]
        # A figure over several would lean to those that are asked for longer, so they stop as one.
        while more := {c for pool in pools if pool & cultures for c in pool} - cultures:
            cultures |= more
    return found


def _subject(check: RuleCheck) -> tuple[object, ...]:
    return check.model, check.track, check.metric, frozenset(check.by.items())


def _strata(items: Sequence[Item]) -> list[list[str]]:
    """Groups with the same countries and tracks, in a seeded random order.

    Subdivisions go with their country. Each stratum is in the first look, so many small ones would
    outweigh the rest there.
    """
    kinds: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for item in items:
        kinds[item.group].add((country_of(item.culture), item.track))
    strata: dict[frozenset[tuple[str, str]], list[str]] = defaultdict(list)
    for group in sorted(kinds, key=digest):
        strata[frozenset(kinds[group])].append(group)
    return list(strata.values())


def _first_looks(items: Sequence[Item], looks: int) -> dict[str, int]:
    """For each group, the look from which on it is asked."""
    shares = [_GROWTH ** (look + 1 - looks) for look in range(looks)]
    return {
        group: next(look for look, share in enumerate(shares) if rank < share * len(stratum))
        for stratum in _strata(items)
        for rank, group in enumerate(stratum)
    }
