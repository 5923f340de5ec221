"""A model as a run uses it: under a name, in a role, with a price and a tally."""

from dataclasses import dataclass, field
from functools import cached_property

from folkways.calls.prices import Pricing, pricing_for
from folkways.core.hashing import digest
from folkways.core.messages import Sampling, Usage
from folkways.core.models import Model, ModelSpec
from folkways.core.runs import ModelUse, Spend

UNPAID = Usage(cost=0.0)


@dataclass
class Tally:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0

    def add(self, usage: Usage) -> None:
        self.calls += 1
        self.input_tokens += usage.input_tokens
        self.output_tokens += usage.output_tokens
        self.cost = None if self.cost is None or usage.cost is None else self.cost + usage.cost


@dataclass(eq=False)
class Binding:
    name: str
    role: str
    spec: ModelSpec
    model: Model
    used: Tally = field(default_factory=Tally)
    """Replayed calls too."""
    made: Tally = field(default_factory=Tally)

    @cached_property
    def identity(self) -> str:
        return digest(dict(self.model.fingerprint))

    @cached_property
    def sampling(self) -> Sampling:
        return self.spec.sampling

    @cached_property
    def pricing(self) -> Pricing | None:
        return pricing_for(self.spec)

    def count(self, usage: Usage, *, is_new: bool) -> None:
        self.used.add(usage)
        if is_new:
            self.made.add(usage)

    def use(self) -> ModelUse:
        return ModelUse(
            name=self.name,
            role=self.role,
            model=self.spec.model,
            fingerprint=dict(self.model.fingerprint),
            sampling=self.sampling,
            tags=self.spec.tags,
            spend=Spend(new_calls=self.made.calls, **vars(self.used)),
        )
