"""Reads a gate policy, and checks it against the tracks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from folkways.api.config import PathLike
from folkways.api.reading import warn
from folkways.core.errors import InputError, validation_problems
from folkways.core.items import Item
from folkways.signoff.policy import Policy, policy_problems
from folkways.signoff.scopes import covers
from folkways.signoff.stopping import stopping_problems, stopping_warnings
from folkways.suites.yaml_files import read_yaml_as
from folkways.tracks.registry import Tracks

PolicySource = PathLike | Mapping[str, Any]


def read_policy(policy: PolicySource) -> tuple[Policy, str]:
    """With its file's name, if it has one."""
    if not isinstance(policy, Mapping):
        return read_yaml_as(Path(policy), Policy), str(policy)
    try:
        return Policy.model_validate(policy), ""
    except ValidationError as error:
        raise InputError(*(f"policy: {p}" for p in validation_problems(error))) from error


def stopping_policy(
    source: PolicySource, items: Sequence[Item], tracks: Tracks, limit: int | None
) -> Policy:
    policy, name = read_policy(source)
    there = {item.culture for item in items}
    named = {*policy.cultures, *(culture for rule in policy.rules for culture in rule.cultures)}
    within = f" within --limit {limit}" if limit else ""
    problems = [
        *policy_problems(policy, tracks),
        *stopping_problems(policy),
        *(
            f"the suite has no item for {culture}{within}"
            for culture in sorted(named)
            if not any(covers(culture, other) for other in there)
        ),
    ]
    if problems:
        raise InputError(*(f"{name or 'policy'}: {problem}" for problem in problems))
    warn(stopping_warnings(policy, items, tracks))
    return policy
