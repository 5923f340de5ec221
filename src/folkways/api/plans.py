"""What a run will ask, checked before any call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from folkways.api.attack_plans import AttackPlan, plan_attacks
from folkways.api.config import Config, Names, PathLike, overridden
from folkways.api.policies import stopping_policy
from folkways.api.reading import Sources, read_suite
from folkways.api.session import Part, judge_parts
from folkways.core.context import TARGET
from folkways.core.errors import InputError
from folkways.core.items import Item
from folkways.core.messages import Sampling
from folkways.core.models import ModelSpec
from folkways.core.runs import Limits, RunSettings
from folkways.signoff.policy import Policy
from folkways.signoff.stopping import looks_for
from folkways.suites.loading import Suite
from folkways.suites.options import ReadOptions
from folkways.tracks.registry import Tracks
from folkways.tuning.adapters import overlap_warnings

NO_JUDGE = "name a judge: --judge provider/model, or --judge builtin with no key"


class LimitOptions(TypedDict, total=False):
    """Override `limits` in folkways.yaml."""

    concurrency: int | None
    retries: int | None
    timeout: float | None
    max_cost: float | None


class RunOptions(LimitOptions, total=False):
    """Override `run` in folkways.yaml."""

    epochs: int | None
    limit: int | None
    system: str | None
    answer_in_language: bool | None
    temperature: float | None
    max_tokens: int | None
    by: Sequence[str] | None
    baseline: Mapping[str, str] | None
    anchors: Mapping[str, Sequence[str]] | None
    cage: bool | None
    traces: bool | None
    attack: Names | None
    attacker: str | None
    attack_budget: int | Mapping[str, int] | None
    attack_seeds: str | None
    batch: bool | None
    executor: str | None
    """`local` or `ray`."""
    workers: int | None
    ray_address: str | None
    until_decided: PathLike | Mapping[str, Any] | None
    """A gate policy."""


@dataclass(frozen=True)
class Plan:
    suite: Suite
    settings: RunSettings
    limits: Limits
    tracks: Tracks
    targets: Mapping[str, ModelSpec]
    judges: Mapping[str, ModelSpec]
    warnings: Sequence[str]
    attacks: AttackPlan | None = None
    until_decided: Policy | None = None

    @property
    def parts(self) -> list[Part]:
        sampling = Sampling(
            temperature=self.settings.temperature, max_tokens=self.settings.max_tokens
        ).model_dump(exclude_none=True)
        targets = [
            Part(target_role(name), name, spec.model_copy(update=sampling))
            for name, spec in self.targets.items()
        ]
        attackers = [self.attacks.attacker] if self.attacks and self.attacks.attacker else []
        return targets + attackers + judge_parts(self.judges)


def target_role(name: str) -> str:
    return f"{TARGET}:{name}"


def plan_run(
    suites: Sources,
    models: Names,
    judges: Names,
    config: Config,
    read: ReadOptions,
    options: RunOptions,
) -> Plan:
    if unknown := options.keys() - RunOptions.__optional_keys__:
        raise InputError(f"unknown option {', '.join(sorted(unknown))}")
    settings, limits = overridden(config.run, options), overridden(config.limits, options)
    if limits.executor != "ray" and (options.get("workers") or options.get("ray_address")):
        raise InputError("--workers and --ray-address need --executor ray")
    targets, seats = config.specs(models, "--model"), config.specs(judges, "--judge")
    if not targets:
        raise InputError("name the model to test with --model provider/model")
    suite = read_suite(suites, read, settings.limit)
    policy = None
    if given := options.get("until_decided"):
        policy = stopping_policy(given, suite.items, Tracks(settings), settings.limit)
        settings = settings.model_copy(update={"looks": looks_for(suite.items)})
    tracks = Tracks(settings)
    if not seats and any(tracks[item.track].needs_judge(item) for item in suite.items):
        raise InputError(NO_JUDGE)
    if absent := [name for name in settings.by if not any(i.value_of(name) for i in suite.items)]:
        raise InputError(f"--by {absent[0]}: no item has such a field or tag")
    warnings = [*suite.warnings, *check_tracks(suite.items, tracks)]
    warnings += overlap_warnings(targets, suite.items)
    attacks = plan_attacks(settings, config, suite.items, targets, seats, options)
    warnings += attacks.warnings if attacks else ()
    return Plan(suite, settings, limits, tracks, targets, seats, warnings, attacks, policy)


def check_tracks(items: Sequence[Item], tracks: Tracks) -> list[str]:
    """Raises the tracks' problems with these items, and returns their warnings."""
    problems, warnings = [], []
    for name in dict.fromkeys(item.track for item in items):
        own = [item for item in items if item.track == name]
        problems += tracks[name].problems(own)
        warnings += tracks[name].warnings(own)
    if problems:
        raise InputError(*problems)
    return warnings
