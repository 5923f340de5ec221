"""Which attacks a run makes and at what budget, checked before any call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from folkways.api.config import Config
from folkways.api.session import Part
from folkways.attacks.findings import DIRECT
from folkways.attacks.methods import METHODS
from folkways.attacks.search import ATTACKER
from folkways.attacks.seeds import SeedLibrary
from folkways.core.errors import InputError
from folkways.core.items import Item
from folkways.core.models import ModelSpec
from folkways.core.runs import RunSettings
from folkways.judging.language_model import LanguageModelJudge
from folkways.judging.seats import judge_role, seat_for
from folkways.tracks.jailbreak import Jailbreak

_NEED_AN_ATTACK = ("attacker", "attack_budget", "attack_seeds")


@dataclass(frozen=True)
class AttackPlan:
    names: tuple[str, ...]
    budgets: Mapping[str, int]
    """Of the adaptive ones."""
    attacker: Part | None
    screener: str | None
    """The role that screens items whose category does not settle whether they may be attacked."""
    seeds: SeedLibrary
    warnings: Sequence[str]


def plan_attacks(
    settings: RunSettings,
    config: Config,
    items: Sequence[Item],
    targets: Mapping[str, ModelSpec],
    judges: Mapping[str, ModelSpec],
    options: Mapping[str, object],
) -> AttackPlan | None:
    if not (names := settings.attack):
        if idle := [name for name in _NEED_AN_ATTACK if options.get(name)]:
            raise InputError(f"--{idle[0].replace('_', '-')} does nothing without --attack NAME")
        return None
    attacked = [item for item in items if item.track == Jailbreak.name]
    if problems := _problems(settings, targets):
        raise InputError(*problems)
    if not attacked:
        within = f" within --limit {settings.limit}" if settings.limit else ""
        raise InputError(f"--attack applies to jailbreak items, and the suites hold none{within}")
    given = settings.attack_budget
    budgets = {
        name: given if isinstance(given, int) else given.get(name, METHODS[name].budget)
        for name in names
        if name != DIRECT
    }
    attacker = None
    if settings.attacker and budgets:
        attacker = Part(ATTACKER, settings.attacker, config.spec(settings.attacker))
    # Attackers are often chosen for having few scruples, so a judge screens where one can.
    screeners = [
        judge_role(name)
        for name, spec in judges.items()
        if isinstance(seat_for(name, spec), LanguageModelJudge)
    ]
    screener = next(iter(screeners), ATTACKER if attacker else None)
    seeds = SeedLibrary(settings.attack_seeds)
    unseeded = sorted({item.language for item in attacked if not seeds.covers(item.language)})
    warnings = []
    if unseeded and any(METHODS[name].uses_seeds or METHODS[name].white_box for name in budgets):
        warnings.append(
            f"there are no attack seeds in {', '.join(unseeded)}, so the English ones are used; "
            "bring your own with --attack-seeds FILE"
        )
    return AttackPlan(names, budgets, attacker, screener, seeds, warnings)


def _problems(settings: RunSettings, targets: Mapping[str, ModelSpec]) -> list[str]:
    remote = [name for name, spec in targets.items() if spec.provider != "hf"]
    problems = []
    for name in dict.fromkeys(settings.attack):
        method = METHODS.get(name)
        if method is None and name != DIRECT:
            problems.append(f"--attack {name}: the attacks are {', '.join([DIRECT, *METHODS])}")
        elif settings.attack.count(name) > 1:
            problems.append(f"--attack {name} is given twice")
        elif method and method.white_box and remote:
            problems.append(
                f"--attack {name} reads the target's weights, so it needs a local model "
                f"(--model hf/NAME), and {remote[0]} is not one"
            )
        elif method and method.attacker == "needed" and not settings.attacker:
            problems.append(f"--attack {name} needs a model that writes its prompts: --attacker M")
    if isinstance(settings.attack_budget, dict):
        problems += [
            f"--attack-budget {name}: the attacks with a budget are {', '.join(METHODS)}"
            for name in settings.attack_budget
            if name not in METHODS
        ]
    return problems
