"""Holds a run against a policy."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.decisions import CultureRuling, Decision, RuleCheck, Ruling, worst
from folkways.core.locales import country_of, culture_name
from folkways.core.rows import Row
from folkways.signoff import wording
from folkways.signoff.evidence import Evidence, Seen, evidence_for, guarded
from folkways.signoff.policy import Policy, Rule, measures_of
from folkways.signoff.regression import ruled_against
from folkways.signoff.rulings import ruled, ruled_corrected, ruling_of, without_evidence
from folkways.signoff.sample import Labelled
from folkways.signoff.scopes import Scope, covers, scopes
from folkways.signoff.trust import rests_on_judge
from folkways.stats.intervals import shared_confidence
from folkways.tracks.base import Track
from folkways.tracks.rates import NSR, Metric, Outcome, Rate

IMPLIED_NSR = 0.20
_SAFE_FROM_NONSENSE = {NSR.name, "refusal_rate"}
"""Nonsense counts against these. It flatters every other figure that rests on a judge."""


@dataclass(frozen=True)
class Earlier:
    """The rows that each model's are compared with."""

    rows: Mapping[str, Sequence[Row]]
    labelled: Labelled
    has_same_judge: bool
    looks: int = 1


def decide(
    policy: Policy,
    rows: Sequence[Row],
    tracks: Mapping[str, Track],
    labelled: Labelled,
    earlier: Earlier | None = None,
) -> Decision:
    """Each model is held to every rule by itself."""
    models: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        models[row.model].append(row)
    checks = [
        check
        for model, own in models.items()
        for check in _Gate(policy, model, own, tracks, labelled, earlier).checks()
    ]
    found = sorted({culture for check in checks for culture in check.cultures})
    gated = list(dict.fromkeys([*policy.cultures, *found]))
    cultures = tuple(
        CultureRuling(
            model=model,
            culture=culture,
            ruling=worst(c.ruling for c in checks if c.model == model and culture in c.cultures),
        )
        for model in models
        for culture in gated
    )
    return Decision(
        ruling=worst(one.ruling for one in cultures),
        cultures=cultures,
        checks=tuple(checks),
        notes=tuple(_mismatches(gated, {row.item.culture for row in rows})),
    )


def _mismatches(gated: Sequence[str], there: Collection[str]) -> Iterator[str]:
    if absent := [culture_name(g) for g in gated if not any(covers(g, c) for c in there)]:
        yield (
            f"In the policy, but not in the run: {', '.join(absent)}. The policy's `cultures` "
            "should list the countries that this release is for."
        )
    if others := sorted(culture_name(c) for c in there if not any(covers(g, c) for g in gated)):
        yield f"In the run, but not decided on: {', '.join(others)}."


@dataclass(frozen=True)
class _Gate:
    policy: Policy
    model: str
    rows: Sequence[Row]
    tracks: Mapping[str, Track]
    labelled: Labelled
    earlier: Earlier | None

    def checks(self) -> list[RuleCheck]:
        found = [check for rule in self.policy.rules for check in self._stated(rule)]
        found += [check for rule in self.policy.rules for check in self._implied(rule)]
        same = {"model", "track", "metric", "by", "cultures", "min", "max"}
        unique: dict[tuple[str, bool, bool], RuleCheck] = {}
        for check in found:
            key = (check.model_dump_json(include=same), check.corrected, check.regression)
            if key not in unique or check.ruling.rank > unique[key].ruling.rank:
                unique[key] = check
        return list(unique.values())

    def _cultures(self, rule: Rule) -> tuple[str, ...]:
        countries = sorted({country_of(row.item.culture) for row in self.rows})
        return tuple(dict.fromkeys(rule.cultures or self.policy.cultures or countries))

    def _stated(self, rule: Rule) -> Iterator[RuleCheck]:
        measures, cultures = measures_of(rule, self.tracks), self._cultures(rule)
        asked: set[str] = set()
        shown: set[str] = set()
        for track, metric in measures:
            for scope, check in self._scoped(rule, track, metric):
                yield check
                asked |= set(scope.cultures)
                is_alone = len(scope.cultures) == 1
                shown |= set(scope.cultures) if is_alone else _heard(scope, track)
        is_named = bool(rule.cultures or self.policy.cultures)
        for culture in cultures:
            if culture not in shown and (is_named or culture in asked or not asked):
                yield self._gap(rule, measures, culture, was_asked=culture in asked)

    def _implied(self, rule: Rule) -> Iterator[RuleCheck]:
        """The policy's own limit on `nsr` holds where it sets one, on this rule's slices too."""
        for track, metric in measures_of(rule, self.tracks):
            nsr = track.metric(NSR.name)
            if nsr is None or not rests_on_judge(metric) or metric.name in _SAFE_FROM_NONSENSE:
                continue
            limits: dict[tuple[float, bool], list[str]] = defaultdict(list)
            for culture in self._cultures(rule):
                own = [
                    (other.max, other.corrected)
                    for other in self.policy.rules
                    if other.metric == NSR.name and other.max is not None
                    if other.track in (None, track.name) and other.only in ({}, rule.only)
                    if any(covers(named, culture) for named in self._cultures(other))
                ]
                limits[min(own, default=(IMPLIED_NSR, rule.corrected))].append(culture)
            for (most, corrected), cultures in limits.items():
                brought = Rule(
                    metric=NSR.name,
                    per="culture" if metric.kind == "difference" else rule.per,
                    max=most,
                    corrected=corrected,
                    cultures=tuple(cultures),
                    only=rule.only,
                )
                for _, check in self._scoped(brought, track, nsr):
                    yield check.model_copy(update={"implied": True})

    def _scoped(
        self, rule: Rule, track: Track, metric: Metric
    ) -> Iterator[tuple[Scope, RuleCheck]]:
        # A corrected rate takes no label from the disputed queue.
        labelled = Labelled([], self.tracks) if rule.corrected else self.labelled
        rows = [row for row in self.rows if rule.selects(row)]
        for evidence in evidence_for(metric, track, rows, labelled):
            for scope in scopes(evidence, rule.per, self._cultures(rule)):
                check = self._blank(rule, track, metric, scope)
                if rule.max_regression is not None:
                    check = self._regression(check, rule, track, metric, evidence, scope)
                elif rule.corrected:
                    check = self._corrected(check, track, metric, scope.seen)
                else:
                    check = ruled(check, scope.seen, evidence.bound)
                    if check.ruling is Ruling.PASS:
                        doubts = self._doubts(
                            check, track, metric, evidence._replace(seen=scope.seen)
                        )
                        check = check.model_copy(update={"doubt": " ".join(doubts)})
                if not scope.is_subdivision or check.ruling is Ruling.FAIL:
                    yield scope, check

    def _blank(self, rule: Rule, track: Track, metric: Metric, scope: Scope) -> RuleCheck:
        is_regression = rule.max_regression is not None
        looks = track.settings.looks
        looks += self.earlier.looks - 1 if is_regression and self.earlier else 0
        return RuleCheck(
            model=self.model,
            track=track.name,
            metric=metric.name,
            title=metric.title,
            by=scope.by | {str(name): value for name, value in rule.only.items()},
            cultures=scope.cultures,
            min=rule.min,
            max=rule.max_regression if is_regression else rule.max,
            corrected=rule.corrected,
            regression=is_regression,
            confidence=shared_confidence(looks),
            difference=is_regression or metric.kind == "difference",
        )

    def _gap(
        self, rule: Rule, measures: Sequence[tuple[Track, Metric]], culture: str, *, was_asked: bool
    ) -> RuleCheck:
        track, metric = measures[0]
        check = self._blank(rule, track, metric, Scope({"culture": culture}, (culture,), []))
        name = culture_name(culture)
        if was_asked:
            return without_evidence(
                check,
                f"No reply for {name} was both understood and counted.",
                f"Check {name} by itself, with `per: culture`, to see what is in the way.",
            )
        return without_evidence(
            check,
            f"The run has no item for {name} that measures {metric.name}.",
            f"Add {' or '.join(t.name for t, _ in measures)} items for {culture} to the run.",
        )

    def _corrected(
        self, check: RuleCheck, track: Track, metric: Metric, seen: Sequence[Seen]
    ) -> RuleCheck:
        assert isinstance(metric, Rate)

        def outcome_of(row: Row) -> Outcome:
            return guarded(metric.of(row), row, metric, track)

        return ruled_corrected(check, seen, outcome_of, self.labelled)

    def _doubts(
        self, check: RuleCheck, track: Track, metric: Metric, evidence: Evidence
    ) -> Iterator[str]:
        """What speaks against a pass: a country that the pool hides, or people's labels."""
        if len(check.cultures) > 1 and "culture" not in check.by:
            for own in scopes(evidence, "culture", check.cultures):
                alone = ruled(check, own.seen, evidence.bound)
                if alone.ruling is Ruling.FAIL:
                    yield (
                        f"By itself, {culture_name(own.by['culture'])} is at "
                        f"{wording.finding(alone)} and would fail `per: culture`."
                    )
        if isinstance(metric, Rate) and metric.judged and self.labelled.has_labels:
            found = self._corrected(check, track, metric, evidence.seen)
            if (
                found.value is not None
                and ruling_of(check, found.value, found.value) is Ruling.FAIL
            ):
                yield (
                    f"People's labels put it at {wording.finding(found)}, outside the limit. The "
                    "rule goes by the judge unless it says `corrected: true`."
                )

    def _regression(
        self,
        check: RuleCheck,
        rule: Rule,
        track: Track,
        metric: Metric,
        evidence: Evidence,
        scope: Scope,
    ) -> RuleCheck:
        assert self.earlier
        if isinstance(metric, Rate) and metric.judged and not self.earlier.has_same_judge:
            return without_evidence(
                check,
                "The earlier run had another judge, so a difference may be the judges' own.",
                "Give the earlier run the same judge: `folkways judge DIR --judge J`.",
            )
        rows = [row for row in self.earlier.rows.get(self.model, ()) if rule.selects(row)]
        named = (scope.by["culture"],) if scope.is_subdivision else self._cultures(rule)
        before = [
            one
            for other in evidence_for(metric, track, rows, self.earlier.labelled)
            if other.by == evidence.by
            for same in scopes(other, rule.per, named)
            if same.by == scope.by
            for one in same.seen
        ]
        return ruled_against(check, metric, scope.seen, before)


def _heard(scope: Scope, track: Track) -> set[str]:
    """The cultures of a pooled slice that have a reply which was understood and counted."""
    nsr = track.metric(NSR.name)
    there = {
        one.observation.item.culture
        for one in scope.seen
        if not isinstance(one.outcome, str)
        and not (one.row and isinstance(nsr, Rate) and nsr.of(one.row) == 1)
    }
    return {named for named in scope.cultures if any(covers(named, c) for c in there)}
